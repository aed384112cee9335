"""What calamine does not tell of a sheet: which cells show as percentages and, in OpenDocument, which are merged."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import product
from xml.etree.ElementTree import Element, fromstring

Place = tuple[int, int]  # row and column, from 0

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def excel_percentages(content: bytes, title: str) -> list[Place]:
    if not content.startswith(b"PK"):
        import xlrd

        book = xlrd.open_workbook(file_contents=content, formatting_info=True, on_demand=True, logfile=io.StringIO())
        keys = {key for key, code in book.format_map.items() if _is_percent(code.format_str)}
        percent = [style.format_key in keys for style in book.xf_list]
        sheet = book.sheet_by_name(title)
        return [at for at in product(range(sheet.nrows), range(sheet.ncols)) if percent[sheet.cell_xf_index(*at)]]
    if not re.search(rb'numFmtId="(9|10)"|formatCode="[^"]*%', _part(content, "xl/styles.xml")):
        return []
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"), closing(load_workbook(io.BytesIO(content), read_only=True)) as book:
        (sheet := book[title]).reset_dimensions()
        cells = (cell for row in sheet.iter_rows() for cell in row)
        return [(cell.row - 1, cell.column - 1) for cell in cells if _is_percent(cell.number_format)]


def open_document_formats(content: bytes, title: str) -> tuple[list[Place], list[tuple[Place, Place]]]:
    """The percentages, and the first and last cell of each merged stretch of a column."""
    percent: list[Place] = []
    merged = []
    if re.search(b'"percentage"|rows-spanned', markup := _part(content, "content.xml")):
        sheets = {sheet.get(f"{_TABLE}name"): sheet for sheet in fromstring(markup).iter(f"{_TABLE}table")}
        for rows, line in _repeated(sheets[title].iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _repeated(line, "columns"):
                if cell.get(_VALUE_TYPE) == "percentage":
                    percent += product(rows, columns)
                if span := cell.get(f"{_TABLE}number-rows-spanned"):
                    merged.append(((rows[0], columns[0]), (rows[0] + int(span) - 1, columns[0])))
    return percent, merged


def _repeated(elements: Iterable[Element], direction: str) -> Iterator[tuple[range, Element]]:
    """Each with the rows or columns that it stands for."""
    places = range(0)
    for element in elements:
        places = range(places.stop, places.stop + int(element.get(f"{_TABLE}number-{direction}-repeated", 1)))
        yield places, element


def _part(content: bytes, name: str) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        return package.read(name) if name in package.namelist() else b""


def _is_percent(code: str | None) -> bool:
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", code or "")
