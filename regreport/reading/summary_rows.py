"""Rows that are no predictions: totals, subtotals and other summaries, and notes below the table.

"Total" could be a customer and "Average" a rating, so a label only marks a row. `summary_search` holds the marked rows
against their numbers, and what that leaves open raises the question of `input.totals`.
"""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from operator import add, or_
from typing import Any, TypeVar

import numpy as np
import pyarrow.compute as pc

from regreport import limits
from regreport.arrow import to_arrow, to_numpy
from regreport.batch import Mask
from regreport.engine.source import Source
from regreport.errors import InputError, listed, quoted
from regreport.reading.cells.columns import (
    Column,
    as_text,
    blank,
    by_value,
    encoded,
    is_text,
    letters_of,
    matches,
    places_by_value,
    texts_of,
)
from regreport.reading.cells.conventions import NumberProfile
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.keys import hash_cells
from regreport.reading.cells.numbers import Style, holds_numbers, read_numbers
from regreport.reading.summary_search import ANY_WORD, MARKING, SUM_OR_MEAN, Marks, Search
from regreport.reading.table import Chunk, Table, summed
from regreport.reading.text import once, tidy
from regreport.spec import Input

log = logging.getLogger(__name__)

SEARCHED_ROWS = 5_000_000  # the search holds about 100 bytes a row
_SEARCHED_COLUMNS = 30  # the first ones, besides those that label the data
_LONGEST_LABEL = 100  # bytes, on average; beyond them a column is prose
_MOST_LEVELS = 5  # a column with a grand total adds up to it twice, and once more for each level of subtotals
_COMMON = {"n", "sd"}  # also for no, north and South Dakota: these count only beside other summaries
_PROSE = r"\pL\pL.* \S|```|："


@dataclass(frozen=True, eq=False)
class Hints:
    """What a chunk has lost already, and whether the table is worth the search. The hints of its chunks add up."""

    summaries: Counter[str]  # by their labels
    headers: int
    notes: list[int]  # the rows that look like notes
    last_row: int  # of the others
    rows: int
    labels: frozenset[str]  # some of those that marked a row; a blank for rows without any

    def __add__(self, other: "Hints") -> "Hints":
        return summed(self, other, last_row=max, labels=or_)


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkedChunk(Chunk):
    marks: Marks = field(default_factory=dict)
    hints: Any = 0  # Hints once it is marked; until then, what adds up to nothing


C = TypeVar("C", bound=MarkedChunk)


class Marker:
    """Marks each chunk's rows by their labels, in any process, and then says which rows of the table are no data."""

    def __init__(
        self, table: Table, settings: Input, amounts: list[str], times: list[str], labels: Iterable[str]
    ) -> None:
        """The `amounts` start with the actual and the prediction. The `labels` group the rows."""

        def may_label(head: Column) -> bool:
            return is_text(head) and as_text(head).nbytes < _LONGEST_LABEL * (len(head) + 1)

        leading = [name for name in table.names[:_SEARCHED_COLUMNS] if table.by_hand or may_label(table.head(name))]
        self.searched = once(leading, labels, amounts, times)
        self.texts = [name for name in self.searched if table.by_hand and not holds_numbers(table.head(name)[:100])]
        self.name = table.name
        self.is_file = table.is_file
        self.by_hand = table.by_hand
        self.amounts = amounts
        self.times = times
        self.dates = [name for name in times if holds_dates(table.head(name))]
        self.named = settings.totals
        self.mark = settings.decimal or "."  # with which the columns are profiled

    def __call__(self, chunk: C) -> C:
        """Without the header again, where files were put together, and without what is surely a summary."""
        actual = self.amounts[0]
        headers = matches(chunk.columns[actual], f"^{re.escape(actual)}$")
        chunk = chunk.without(headers)
        marks: Marks = {}
        if self.texts and (unlabelled := blank([chunk.columns[name] for name in self.texts])).any():
            marks["", ""] = chunk.row[unlabelled]
        summaries = Counter[str]()
        for name in [name for name in self.searched if self.named != [] and is_text(chunk.columns[name])]:
            column = chunk.columns[name]
            worded = by_value(column, _worded)
            sure = self._sure(name, column, worded)
            if (worded | sure).any():
                marks |= _marks(chunk, name, worded & ~sure)
                summaries.update(as_text(column.filter(to_arrow(sure))).to_pylist())
                chunk = chunk.without(sure)
        notes = self._notes(chunk)
        hints = Hints(
            summaries=summaries,
            headers=int(headers.sum()),
            notes=chunk.row[notes].tolist(),
            last_row=int(chunk.row[: np.count_nonzero(~notes)][-1:].sum()),
            rows=len(chunk.row),
            labels=frozenset(islice((label for _, label in marks if label.lower() not in _COMMON), 20)),
        )
        return replace(chunk, marks=marks, hints=hints)

    def _sure(self, name: str, column: Column, worded: Mask) -> Mask:
        """The labels in input.totals, any summary's word among dates, and one for a sum or a mean among amounts."""
        patterns = [re.sub(r"\\\*(?=.)|(?<=.)\\\*", ".*", re.escape(tidy(label))) for label in self.named or []]
        if name in self.amounts and worded.any():
            patterns.append(f".*({SUM_OR_MEAN}).*")
        sure = worded & (name in self.dates)
        return sure | matches(column, rf"(?i)^\s*({'|'.join(patterns)})\s*$") if patterns else sure

    def _notes(self, chunk: Chunk) -> Mask:
        """The chunk's last rows, as long as they have prose in the first column and nothing beside it."""
        first, *others = (chunk.columns[name] for name in once(self.searched, chunk.columns))
        if not (self.by_hand and others and blank([column[-1:] for column in others]).any()):
            return np.zeros(len(first), bool)
        return np.logical_and.accumulate((blank(others) & matches(first, _PROSE))[::-1])[::-1]

    def left_out(
        self,
        chunks: Source[C],
        hints: Hints,
        actuals: NumberProfile,
        styles: Mapping[str, Style],
        labels: Mapping[str, Column],
        place: Callable[[int], str],
    ) -> tuple[list[int], Counter[str]]:
        """The rows that the chunks must yet lose, and the number of all that are no data, by reason.

        `styles` are those of the actual and the prediction, and `labels` the different values of each label column.
        """
        notes = [row for row in hints.notes if row > hints.last_row]
        parents = {name: paths for name, texts in labels.items() if len(paths := _parent_paths(texts))}
        multiple = abs(actuals.total) / (actuals.peak or np.nan)  # 2 if one row is the sum of the others
        misread = styles[self.amounts[0]].mark != self.mark and bool(actuals.seen.starting("either"))
        unlabelled = self.is_file and (multiple < _MOST_LEVELS or misread)
        found: dict[int, str] = {}
        if self.named != [] and hints.rows > SEARCHED_ROWS:
            doubts = once(sorted(hints.labels), *(paths.to_pylist() for paths in parents.values()))
            if unlabelled and np.isclose(multiple, range(2, _MOST_LEVELS), 1e-5).any():
                doubts = doubts or [f"{actuals.peak:.15g}"]
            self._ask(doubts and f"those with {listed(doubts)}", "The table is too large to check their numbers")
        elif self.named != [] and hints.last_row and (hints.labels or parents or unlabelled):
            excerpts = chunks.reduce(partial(self._excerpt, parents, styles, notes), add)
            found, doubtful = Search(excerpts).run(unlabelled)
            self._ask(_described(Counter(), doubtful, place), "Their numbers do not settle it")
        if told := _described(hints.summaries, found, place):
            log.warning("%s: left out as summary rows: %s.", self.name, told)
        if lines := len(notes) + hints.headers:
            log.info("%s: left out as notes or repeated headers: %s of its lines.", self.name, f"{lines:,}")
        return [*notes, *found], +Counter(total_rows=hints.summaries.total() + len(found), note_rows=lines)

    def _excerpt(
        self, parents: Mapping[str, Column], styles: Mapping[str, Style], notes: list[int], chunk: MarkedChunk
    ) -> list[tuple[Any, Marks]]:
        """A chunk's share of the search: its numbers by row and time, and its marks."""
        import pandas as pd

        chunk = chunk.without(np.isin(chunk.row, notes))
        marks = dict(chunk.marks)
        for name, paths in parents.items():
            marks |= _marks(chunk, name, to_numpy(pc.is_in(as_text(chunk.columns[name]), paths)))
        numbers = pd.DataFrame(
            np.transpose([read_numbers(chunk.columns[name], styles[name]) for name in styles]), chunk.row
        )
        time = hash_cells(chunk.columns[self.times[0]]) >> 12 if self.times else 0  # exact as a float
        return [(numbers.where(numbers.abs() <= limits.MAGNITUDE).assign(time=time), marks)]

    def _ask(self, rows: Any, reason: str) -> None:
        if rows and self.named is None:
            raise InputError(
                f"{self.name}: some rows could be totals or other summaries: {rows}. {reason}. List the labels of "
                "summary rows in the spec, as in input: {totals: [Total]}, or write input: {totals: []} if every row "
                "is to be judged."
            )
        if rows:
            log.warning("%s: judged, since input.totals does not name them: %s.", self.name, rows)


def _worded(column: Column) -> Mask:
    """The cells with a word for a summary. One search of all their bytes mostly shows that there is none."""
    texts = as_text(column)
    letters, edges = letters_of(texts)
    if letters.max(initial=0) >= ord("A"):
        words = "(?i)" + ANY_WORD.replace("|n|", "|")  # that letter is in most texts
        if (np.diff(edges) == 1).any() or matches(texts_of(letters, edges[[0, -1]]), words)[0]:
            return matches(encoded(texts), MARKING)
    return np.zeros(len(column), bool)


def _marks(chunk: Chunk, name: str, marked: Mask) -> Marks:
    """The `marked` rows by their labels in this column."""
    rows = chunk.row[marked]
    labels = as_text(chunk.columns[name].filter(to_arrow(marked)))
    return {(name, label): rows[places] for label, places in places_by_value(labels)}


def _parent_paths(labels: Column) -> Column:
    """The upper levels of a hierarchy, such as total/N beside total/N/Na. A hierarchy branches somewhere."""
    parents = pc.replace_substring_regex(labels.filter(pc.match_substring(labels, "/")), r"/[^/]*$", "")
    parents = parents.filter(pc.is_in(parents, labels))
    return parents.unique() if len(parents.unique()) < len(parents) else parents[:0]


def _described(counts: Counter[str], rows: Mapping[int, str], place: Callable[[int], str]) -> str:
    """The `rows` and the `counts` of further ones by their labels, or else by their places."""
    parts = [
        f"{count:,} labelled {quoted(label)}" for label, count in (counts + Counter(rows.values())).items() if label
    ]
    parts += map(place, islice((row for row, label in rows.items() if not label), 11))
    return ", ".join(parts[:10]) + " and more" * (len(parts) > 10)
