"""The needed columns of one table: parsed once, cleared of rows that are no data, and profiled as a whole.

Each chunk is profiled by itself, and the profiles add up in any order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from operator import add
from typing import Any

import numpy as np
import pyarrow.compute as pc

from regreport import limits
from regreport.arrow import to_numpy
from regreport.batch import Codes
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import (
    Column,
    as_text,
    blank,
    decoded,
    encoded,
    first_of_each,
    is_text,
)
from regreport.reading.cells.conventions import NumberProfile
from regreport.reading.cells.dates import Clock, TimeProfile
from regreport.reading.cells.keys import as_integers
from regreport.reading.cells.labels import Coding, ValueCounts, combined
from regreport.reading.cells.numbers import Style, cast_if_plain
from regreport.reading.roles.survey import Survey, SurveyRequest
from regreport.reading.summary_rows import Hints, MarkedChunk, Marker
from regreport.reading.summary_search import EDGE_ROWS
from regreport.reading.table import PARTITION_BIT, Chunk, FirstRows, Pointer, Table, merged, summed
from regreport.reading.text import once
from regreport.spec import Input

Label = tuple[str, ...]  # one column, or several that name a thing together


@dataclass(frozen=True, eq=False)
class Needs:
    """The columns, by what they are to be read as. One may serve in several ways."""

    amounts: list[str] = field(default_factory=list)  # in the target's unit: the actual and the prediction first
    numbers: list[str] = field(default_factory=list)
    times: list[str] = field(default_factory=list)
    labels: dict[Label, int | None] = field(default_factory=dict)  # with the most values that each may have
    keys: list[str] = field(default_factory=list)
    limited: dict[str, int] = field(default_factory=dict)  # labels that are refused beyond this many values
    survey: SurveyRequest = field(default_factory=SurveyRequest)  # of the columns whose use is unknown as yet

    @property
    def names(self) -> list[str]:
        return once(self.amounts, self.numbers, self.times, *self.labels, self.keys)


@dataclass(frozen=True, eq=False)
class ParsedChunk(MarkedChunk):
    seen: dict[str, FirstRows]  # what the text showed, of columns that are now numbers
    extent: Mapping[int, int]  # the last position in its partition

    def label(self, label: Label) -> Column:
        return self.columns[label[0]] if len(label) == 1 else combined([self.columns[name] for name in label])


@dataclass(frozen=True, eq=False)
class TableProfile:
    rows: int
    extents: Mapping[int, int]  # the last position in each partition
    numbers: dict[str, NumberProfile]
    times: dict[str, TimeProfile]
    labels: dict[Label, ValueCounts]
    survey: Survey
    hints: Hints

    def __add__(self, other: "TableProfile") -> "TableProfile":
        extents = partial(merged, merge=max)
        return summed(self, other, extents=extents, numbers=merged, times=merged, labels=merged)


class ParsedTable:
    """Unless it is taken `as_it_is`, the table loses its empty rows, notes and summary rows."""

    def __init__(self, table: Table, needs: Needs, settings: Input, *, as_it_is: bool = False) -> None:
        self.table = table
        self.settings = settings
        self.needs = needs
        self.set_aside = Counter[str]()
        marker = None if as_it_is else Marker(table, settings, needs.amounts, needs.times, once(*needs.labels))
        raw = table.scan(once(needs.names, marker.searched if marker else []))
        parsed = raw.map(partial(_parse, needs, settings.decimal, marker))
        guard = partial(_within_limits, table.name, needs.limited, defaultdict(set))
        self.chunks: Source[ParsedChunk] = parsed.map(guard).keep()
        self._profile()
        if marker:
            self._leave_out_summaries(marker)
        if not len(self):
            found = "holds totals" if self.set_aside["total_rows"] else "has column names"
            raise InputError(f"{table.name} {found}, but no rows.")

    def _profile(self) -> None:
        self.profile: TableProfile = self.chunks.reduce(partial(_profile_chunk, self.needs, self.settings), add)

    def _leave_out_summaries(self, marker: Marker) -> None:
        styles = {name: self.style(name) or Style() for name in self.needs.amounts[:2]}
        labels = {label[0]: each.texts for label, each in self.profile.labels.items() if len(label) == 1 and each.texts}
        rows, self.set_aside = marker.left_out(self.chunks, self.profile.hints, styles, labels, self.place)
        if rows:
            self.chunks = self.chunks.map(partial(_without, np.array(rows)))
            self._profile()

    def __len__(self) -> int:
        return self.profile.rows

    def hand_over(self) -> Source[ParsedChunk]:
        """The chunks for one last scan, which frees them. No cell can be quoted after that."""
        chunks = self.chunks.drained()
        del self.chunks
        return chunks

    def require(self, needs: Needs) -> None:
        """Profiles the table again if a column has come to be needed in a way that was not foreseen."""
        known = self.profile
        labels = all(
            label in known.labels and (known.labels[label].most == most or known.labels[label].texts is not None)
            for label, most in needs.labels.items()
        )
        if not (labels and known.numbers.keys() >= {*needs.numbers} and known.times.keys() >= {*needs.times}):
            self.needs = needs
            self._profile()

    def style(self, name: str, dash: str | None = None) -> Style | None:
        """How the column writes its numbers; None where its decimal mark is open."""
        numbers = self.profile.numbers
        beside = [numbers[other] for other in self.needs.amounts if other != name]
        return numbers[name].style(beside, self.settings.decimal, dash or self.settings.dash, self.table.delimiter)

    def checked_style(self, name: str, dash: str | None = None) -> Style:
        self.profile.numbers[name].check_cells(self.pointer(name))
        return self.profile.numbers[name].check_mark(self.style(name, dash), self.pointer(name))

    def doubtful_dash(self, name: str) -> int | None:
        """The first row whose dash is taken for a gap, but could as well be a zero."""
        return None if self.settings.dash else self.profile.numbers[name].first_gap_dash(self.checked_style(name))

    def clock(self, name: str, beside: TimeProfile | None = None, named_as: str | None = None) -> Clock:
        """A column that goes with one of dates is `named_as` a date, which makes 45292 a spreadsheet's day."""
        return self.profile.times[name].clock(named_as or name, self.settings.date_format, self.pointer(name), beside)

    def coding(self, label: Label, most: int | None, merge_case: bool = False) -> Coding:
        counts = self.profile.labels[label]
        if counts.texts is None or (most and len(counts.texts) > most):
            raise _too_many_values(self.table.name, label[0], most or limits.SEGMENT_VALUES)
        return counts.coding(merge_case)

    @property
    def numbering(self) -> Callable[[Codes], Codes]:
        """From the rows as chunks have them to the rows as the user counts them."""
        extents = self.profile.extents
        starts = np.cumsum([0, *(extents.get(part, 0) for part in range(max(extents, default=0)))])
        return self.table.shown_rows or partial(_count_through, starts)

    def text(self, name: str, row: int) -> str:
        def found(chunk: ParsedChunk) -> str:
            text = "".join(as_text(chunk.columns[name].filter(chunk.row == row)).drop_null().to_pylist())
            return text.replace(".", ",") if "only ," in chunk.seen.get(name, ()) else text

        return self.chunks.reduce(found, max)

    def first_row(self, name: str, texts: Column | None = None) -> int:
        """The first row that holds one of these texts, or the first of all."""

        def found(chunk: ParsedChunk) -> float:
            values, rows = first_of_each(chunk.columns[name], chunk.row)
            if texts is not None:
                rows = rows[to_numpy(pc.is_in(as_text(values), texts))]
            return min(rows.tolist(), default=np.inf)

        return int(self.chunks.reduce(found, min))

    def place(self, row: int) -> str:
        return f"{self.table.row_word} {self.numbering(np.array([row]))[0]}"

    def pointer(self, name: str) -> Pointer:
        def point(row: int, problem: str) -> InputError:
            place = f"{self.table.name}, {self.place(row)}, column {quoted(name)}"
            return InputError(f"{place}: {quoted(self.text(name, row))} {problem}")

        return point


def _parse(needs: Needs, decimal: str | None, marker: Marker | None, raw: Chunk) -> ParsedChunk:
    """Makes the columns small, since they are stored, and drops the rows that are surely no data."""
    if marker and marker.by_hand:
        raw = raw.without(blank(list(raw.columns.values())))
    columns = dict(raw.columns)
    seen = {}
    labels = set(once(*needs.labels))
    for name in needs.names:
        column = columns[name]
        if name in labels or (name in needs.times and is_text(column)):
            columns[name] = encoded(column)
        elif name in needs.keys:
            columns[name] = as_integers(column)
        else:
            columns[name], seen[name] = cast_if_plain(column, raw.row, decimal)
    chunk = ParsedChunk(columns, raw.row, seen, dict(divmod(int(last), 1 << PARTITION_BIT) for last in raw.row[-1:]))
    if marker:
        chunk = marker(chunk)
    return replace(chunk, columns={name: chunk.columns[name] for name in needs.names})


def _profile_chunk(needs: Needs, settings: Input, chunk: ParsedChunk) -> TableProfile:
    """Until the whole column has settled the decimal mark, a value such as 1,200 is read with the likelier one."""
    numbers = {}
    amounts = np.zeros(0)
    for name in once(needs.amounts, needs.numbers):
        column = decoded(chunk.columns[name]) if name in needs.amounts else chunk.columns[name]
        profile, values = NumberProfile.of(*first_of_each(column, chunk.row), Style(settings.decimal or "."))
        numbers[name] = profile + NumberProfile(chunk.seen.get(name, FirstRows()))
        if name in needs.amounts[:1]:
            amounts = values
    return TableProfile(
        rows=len(chunk.row),
        extents=chunk.extent,
        numbers=numbers,
        times={name: TimeProfile.of(chunk.columns[name], chunk.row, settings.date_format) for name in needs.times},
        labels={label: ValueCounts.of(chunk.label(label), most) for label, most in needs.labels.items()},
        survey=needs.survey(chunk.columns, amounts, chunk.row),
        hints=chunk.hints,
    )


def _without(rows: Any, chunk: ParsedChunk) -> ParsedChunk:
    return chunk.without(np.isin(chunk.row, rows))


def _count_through(starts: Codes, row: Codes) -> Codes:
    if len(starts) == 1:
        return row
    row = row.astype(np.int64)
    return starts[row >> PARTITION_BIT] + (row & ((1 << PARTITION_BIT) - 1))


def _too_many_values(table: str, name: str, most: int) -> InputError:
    return InputError(
        f"{table}: column {quoted(name)} has more than {most:,} different values, "
        "the limit for its use here. Is it an id or free text?"
    )


def _within_limits(
    table: str, limited: Mapping[str, int], seen: dict[str, set[str]], chunk: ParsedChunk
) -> ParsedChunk:
    """Stops a scan as soon as a column of labels is surely past its limit.

    `seen` gathers only the chunks that pass through one process, so the profile has the last word. Rows that may yet
    prove to be summaries do not count: the marked ones, and a file's first and last.
    """
    for name, most in limited.items():
        if not seen[name].issuperset(as_text(chunk.columns[name].dictionary).to_pylist()):
            marked = np.concatenate([chunk.row[:0], *chunk.marks.values()])
            seen[name].update(as_text(_without(marked, chunk).columns[name].unique()).to_pylist())
        if len(seen[name]) > most + EDGE_ROWS:
            raise _too_many_values(table, name, most)
    return chunk
