"""Excel and OpenDocument workbooks, read as they show."""

import io
import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from regreport.errors import InputError, did_you_mean, listed, quoted
from regreport.reading.sources.cell_formats import cell_formats
from regreport.reading.sources.header import SEARCHED_ROWS, find_header
from regreport.reading.sources.origin import Origin
from regreport.reading.table import Table, listed_table
from regreport.reading.text import fold
from regreport.spec import Input


def workbook_table(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    try:
        with origin.open() as stream:
            content = stream.read()
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        titles = [title for title in book.sheet_names if not settings.sheet or fold(title) == fold(settings.sheet)]
        tells_merged = b"opendocument" not in content[:100]
        sheets = {title: book.get_sheet_by_name(title, load_merged_cells=tells_merged) for title in titles}
    except CalamineError as error:
        raise InputError(f"{origin.name} is not a workbook that can be read ({error}).") from None
    if settings.sheet and not sheets:
        hint = did_you_mean(settings.sheet, book.sheet_names) or f" Its sheets are {listed(book.sheet_names)}."
        raise InputError(f"input.sheet: {origin.name} has no sheet {quoted(settings.sheet)}.{hint}")
    tops = {title: sheet.to_python(skip_empty_area=False, nrows=SEARCHED_ROWS) for title, sheet in sheets.items()}
    headers = {title: find_header(rows, expected) for title, rows in tops.items() if rows}
    if not headers:
        raise InputError(f"{origin.name} is empty.")
    best = max(min(known, 2) for _, known in headers.values())
    title, *others = (title for title, (_, known) in headers.items() if min(known, 2) == best)
    if others:
        raise InputError(
            f"{origin.name} has several sheets that could hold the data: {listed([title, *others])}. "
            "Name one in the spec as input.sheet."
        )
    rows: list[list[Any]] = sheets[title].to_python(skip_empty_area=False)
    try:
        formats = cell_formats(content, title)
    except Exception as error:  # each of three libraries has its own kinds
        raise InputError(f"The cell formats of {origin.name} cannot be read ({error}). Save it anew.") from None
    for row, column in formats.percent:
        if row < len(rows) and column < len(rows[row]) and type(rows[row][column]) in (int, float):
            rows[row][column] = _as_percent(rows[row][column], settings.decimal or ".")
    for (top, column), (bottom, _) in sheets[title].merged_cell_ranges if tells_merged else formats.merged:
        for cells in rows[top + 1 : bottom + 1] if column < len(rows[0]) else ():
            cells[column] = rows[top][column]
    index = headers[title][0]
    header = [f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in rows[index]]
    columns = list(zip(*rows[index + 1 :], strict=True)) or [()] * len(header)
    return replace(listed_table(origin.name, header, columns, index + 2), by_hand=True)


def _as_percent(fraction: float, mark: str) -> str:
    """A cell that shows 85% holds 0.85. Three decimals get a fourth, or their mark could be one for thousands."""
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{fraction * 100:.15g}").replace(".", mark) + "%"
