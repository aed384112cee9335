"""Excel and OpenDocument workbooks, read as they show."""

import io
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import python_calamine
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from regreport.errors import InputError, hint, listed, quoted
from regreport.reading.sources.cell_formats import Place, excel_percentages, open_document_formats
from regreport.reading.sources.header import SEARCHED_ROWS, find_header, has_units_row
from regreport.reading.sources.origin import Origin
from regreport.reading.table import Table, table_in_memory
from regreport.reading.text import fold
from regreport.spec import Input


def workbook_table(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    content = origin.start()
    is_excel = b"opendocument" not in content[:100]
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        titles = [title for title in book.sheet_names if not settings.sheet or fold(title) == fold(settings.sheet)]
        # From its version 0.12, calamine wants to be asked for merged cells.
        options = {"load_merged_cells": is_excel} if hasattr(python_calamine, "MergedCellsNotLoaded") else {}
        sheets = [book.get_sheet_by_name(title, **options) for title in titles]
    except CalamineError as error:
        raise InputError(f"{origin.name} is not a workbook that can be read ({error}).") from None
    if settings.sheet and not sheets:
        others = hint(settings.sheet, book.sheet_names, "Its sheets are")
        raise InputError(f"input.sheet: {origin.name} has no sheet {quoted(settings.sheet)}.{others}")
    sheet, index = _find_sheet(sheets, expected, origin.name)
    try:
        if is_excel:
            formats = excel_percentages(content, sheet.name), sheet.merged_cell_ranges or []
        else:
            formats = open_document_formats(content, sheet.name)
    except Exception as error:  # each of three libraries has its own kinds
        raise InputError(f"The cell formats of {origin.name} cannot be read ({error}). Save it anew.") from None
    cells = _as_shown(sheet, *formats, settings.decimal or ".")
    header = [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells[index]]
    index += 1 + has_units_row(cells[index + 1 : index + 3].tolist())
    table = table_in_memory(origin.name, header, cells[index:].T, len(cells) - index, first_row=index + 1)
    return replace(table, by_hand=True)


def _find_sheet(sheets: list[CalamineSheet], expected: Collection[str], name: str) -> tuple[CalamineSheet, int]:
    """The one whose header looks most like the data's, and that header's index."""
    tops = [(sheet, sheet.to_python(skip_empty_area=False, nrows=SEARCHED_ROWS)) for sheet in sheets]
    headers = [(sheet, *find_header(rows, expected)) for sheet, rows in tops if rows]
    if not headers:
        raise InputError(f"{name} is empty.")
    enough = min(max(known for _, _, known in headers), 2)
    best = [(sheet, index) for sheet, index, known in headers if known >= enough]
    if len(best) > 1:
        raise InputError(
            f"{name} has several sheets that could hold the data: {listed(sheet.name for sheet, _ in best)}. "
            "Name one in the spec as input.sheet."
        )
    return best[0]


def _as_shown(sheet: CalamineSheet, percent: list[Place], merged: list[tuple[Place, Place]], mark: str) -> Any:
    """Its cells, with percentages as text, and a merged cell's value in each of its rows."""
    cells = np.array(sheet.to_python(skip_empty_area=False), object)
    for place in percent:  # a cell that shows 85% holds 0.85
        with suppress(IndexError):  # a format beyond the last value
            if type(cells[place]) in (int, float):
                # Three decimals get a fourth, or their mark could be one for thousands.
                cells[place] = re.sub(r"\.\d{3}$", r"\g<0>0", f"{cells[place] * 100:.15g}").replace(".", mark) + "%"
    for (top, column), (bottom, _) in merged:
        with suppress(IndexError):
            cells[top : bottom + 1, column] = cells[top, column]
    return cells
