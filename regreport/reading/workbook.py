"""Excel and OpenDocument workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Sequence
from contextlib import closing

from python_calamine import CalamineError, CalamineWorkbook

from regreport.errors import InputError, did_you_mean, listed, quoted
from regreport.reading.header import SEARCHED_ROWS, find_header
from regreport.reading.origin import Origin
from regreport.reading.table import HEAD_ROWS, Cells, Table, column_of, fold, unique_names
from regreport.spec import Input


def workbook_table(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    try:
        with origin.open() as stream:
            content = stream.read()
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        titles = [title for title in book.sheet_names if not settings.sheet or fold(title) == fold(settings.sheet)]
        sheets = {
            title: book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            for title in titles
        }
    except CalamineError as error:
        raise InputError(f"{origin.name} is not a workbook that can be read ({error}).") from None
    if settings.sheet and not sheets:
        hint = did_you_mean(settings.sheet, book.sheet_names) or f" Its sheets are {listed(book.sheet_names)}."
        raise InputError(f"input.sheet: {origin.name} has no sheet {quoted(settings.sheet)}.{hint}")
    headers = {title: find_header(rows[:SEARCHED_ROWS], expected) for title, rows in sheets.items() if rows}
    if not headers:
        raise InputError(f"{origin.name} is empty.")
    best = max(min(known, 2) for _, known in headers.values())
    title, *others = (title for title, (_, known) in headers.items() if min(known, 2) == best)
    if others:
        raise InputError(
            f"{origin.name} has several sheets that could hold the data: {listed([title, *others])}. "
            "Name one in the spec as input.sheet."
        )
    index = headers[title][0]
    header = [f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in sheets[title][index]]
    body = sheets[title][index + 1 :]
    for place in _percent_columns(content, title, index + 2, len(header)):
        for row in body:
            if type(row[place]) in (int, float):
                row[place] = f"{row[place] * 100:.15g}%"  # type: ignore[operator]
    places = {name: place for place, name in enumerate(unique_names(header))}

    def load(wanted: Sequence[str], numeric: Collection[str]) -> Cells:
        columns = {name: column_of(row[places[name]] for row in body) for name in wanted}
        return Cells(columns, range(index + 2, index + 2 + len(body)))

    return Table(origin.name, header, lambda name: column_of(row[places[name]] for row in body[:HEAD_ROWS]), load, True)


def _percent_columns(content: bytes, title: str, first_row: int, width: int) -> list[int]:
    """A cell that shows 85% holds 0.85, but must read as it does in a CSV file. calamine tells no formats."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return []
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        styles = package.read("xl/styles.xml") if "xl/styles.xml" in package.namelist() else b""
    if not re.search(rb'numFmtId="(9|10)"|formatCode="[^"]*%', styles):
        return []
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(content), True, data_only=True)) as book,
    ):
        rows = list(book[title].iter_rows(first_row, first_row + SEARCHED_ROWS, 1, width))
        formats = [
            [cell.number_format for cell in cells if type(cell.value) in (int, float)]
            for cells in zip(*rows, strict=True)
        ]
    shown = [["%" in re.sub(r'"[^"]*"|\\.', "", code) for code in column] for column in formats]
    return [place for place, column in enumerate(shown) if sum(column) > len(column) / 2]
