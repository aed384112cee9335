"""Which row of a sheet or text file names the columns, among titles and export details."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from regreport.reading import names
from regreport.reading.text import fold, is_gap

SEARCHED_ROWS = 60
_NUMBER = re.compile(r"[\[(]?\s*[-+−]?[^\w\s]?\s*[\d.,' \u00a0\u202f]*\d(e[-+]?\d+)?\s*\S{0,3}[\])]?", re.IGNORECASE)


class _Score(NamedTuple):
    """How much a row is like a header, in the order of importance."""

    known: int
    cells: int
    all_text: bool
    order: int  # its index, negated if it has numbers: the last row of text wins, or else the first row


def find_header(rows: Sequence[Sequence[Any]], expected: Collection[str]) -> tuple[int, int]:
    """The header's index, and how many of its names are expected or familiar.

    It is the row with most such names, and among equals the fullest one above the first row of numbers.
    """
    wanted = {fold(name) for name in expected}
    filled = [[text for cell in row[:500] if not is_gap(text := str(cell).strip())] for row in rows]
    widest = max(map(len, filled), default=0)
    scores: list[_Score] = []
    for index, cells in enumerate(filled):
        numbers = sum(map(looks_like_number, cells))
        known = sum(_is_familiar(cell, wanted) for cell in cells) if len(cells) > 1 else 0
        if numbers and known == 1:  # as in a planner's row of Actual
            known = 0
        is_data = numbers >= 2 or (numbers == 1 and len(cells) == widest > 2)
        if is_data and scores and max(scores).cells > 1 and known < 2:
            break
        scores.append(_Score(known, len(cells), not numbers, -index if numbers else index))
    return (abs(max(scores).order), max(scores).known) if scores else (0, 0)


def has_units_row(body: Sequence[Sequence[Any]]) -> bool:
    """Whether the first row below the header has units or dashes above the numbers, and nothing above the labels."""
    above = {True: list[str](), False: []}  # by whether a number stands below
    for cell, below in zip(*[*body, [], []][:2], strict=False):
        above[looks_like_number(str(below))].append(str(cell))
    units = list(filter(None, above[True]))
    are_units = all(cell == "-" or not (is_gap(cell) or re.search("[0-9]", cell)) for cell in units)
    return len(units) > 1 and are_units and set(above[False]) == {""}


def looks_like_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip()[:40]))


def _is_familiar(cell: str, wanted: Collection[str]) -> bool:
    if fold(cell) in wanted:
        return True
    short = len(cell) < 60 and cell.casefold() != "true" and not re.search(r"[;\t]|,\S", cell)
    return short and (names.is_actual(cell) or names.is_predicted(cell) or names.may_be_actual(cell))
