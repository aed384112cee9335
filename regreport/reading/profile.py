"""The needed columns of one table: parsed once, cleared of rows that are no data, and profiled as a whole.

Each chunk is profiled by itself, and the profiles add up in any order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from operator import add, or_
from typing import Any, Self

import numpy as np

from regreport.batch import Codes
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import Column, as_text, blank, decoded, encoded, first_of_each, is_text
from regreport.reading.cells.conventions import NumberProfile
from regreport.reading.cells.dates import Clock, TimeProfile
from regreport.reading.cells.keys import as_integers
from regreport.reading.cells.labels import ValueCounts, combined
from regreport.reading.cells.numbers import Style, cast_if_plain
from regreport.reading.row_sample import NO_ROWS, RowSample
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
    numbers: Sequence[str] = ()
    times: list[str] = field(default_factory=list)
    labels: dict[Label, int | None] = field(default_factory=dict)  # with the most values to count of each
    limited: dict[str, int] = field(default_factory=dict)  # labels that are refused beyond this many values
    keys: Sequence[str] = ()
    sampled: Sequence[str] = ()
    summed: Sequence[str] = ()  # labels that get sums of the actuals by value as well
    drawn_by: list[str] | None = None  # the keys that choose the sample's rows, beside the actual; None for no sample
    has_actual: bool = False  # as the first of the amounts

    @property
    def names(self) -> list[str]:
        return once(self.amounts, self.numbers, self.times, *self.labels, self.keys, self.sampled)


@dataclass(frozen=True, eq=False)
class ParsedChunk(MarkedChunk):
    seen: dict[str, FirstRows]  # what the text showed, of columns that are now numbers
    extent: Counter[int]  # the last position in its partition

    def label(self, label: Label) -> Column:
        return self.columns[label[0]] if len(label) == 1 else combined([self.columns[name] for name in label])


@dataclass(frozen=True, eq=False)
class TableProfile:
    rows: int
    extents: Counter[int]  # the last position in each partition
    numbers: dict[str, NumberProfile]
    times: dict[str, TimeProfile]
    labels: dict[Label, ValueCounts]
    sample: RowSample
    hints: Hints

    def __add__(self, other: Self) -> Self:
        return summed(self, other, extents=or_, numbers=merged, times=merged, labels=merged)

    @property
    def counts(self) -> dict[str, ValueCounts]:
        """Of the labels in one column."""
        return {label[0]: counts for label, counts in self.labels.items() if len(label) == 1}


class ParsedTable:
    """Unless it is taken `as_it_is`, the table loses its empty rows, notes and summary rows."""

    def __init__(self, table: Table, needs: Needs, settings: Input, *, as_it_is: bool = False) -> None:
        self.table = table
        self.settings = settings
        self.set_aside = Counter[str]()
        self._marker = None if as_it_is else Marker(table, settings, needs.amounts, needs.times, once(*needs.labels))
        self._left_out: list[int] = []
        self.read(needs)
        if self._marker:
            styles = {name: self.style(name) or Style() for name in needs.amounts[:2]}
            labels = {name: counts.texts for name, counts in self.profile.counts.items() if counts.complete}
            actuals = self.profile.numbers[needs.amounts[0]]
            self._left_out, self.set_aside = self._marker.left_out(
                self.chunks, self.profile.hints, actuals, styles, labels, self.place
            )
        if self._left_out:
            self._profile_rest(self.chunks)
        if not self.profile.rows:
            found = "holds totals" if self.set_aside["total_rows"] else "has column names"
            raise InputError(f"{table.name} {found}, but no rows.")

    def read(self, needs: Needs) -> None:
        """A later call, for more columns, leaves out the same rows, and neither searches nor warns again."""
        self.needs = needs
        raw = self.table.scan(once(needs.names, self._marker.searched if self._marker else []))
        parsed = raw.map(partial(_parse, needs, self._marker))
        self._profile_rest(parsed.map(partial(_within_limits, self.table.name, needs.limited, defaultdict(set))).keep())

    def _profile_rest(self, chunks: Source[ParsedChunk]) -> None:
        rows = self._left_out
        self.chunks = chunks.map(lambda chunk: chunk.without(np.isin(chunk.row, rows))) if rows else chunks
        self.profile = self._profile(self.needs)

    def _profile(self, needs: Needs) -> TableProfile:
        return self.chunks.reduce(partial(_profile_chunk, needs, self.settings), add)

    def hand_over(self) -> Source[ParsedChunk]:
        """The chunks for one last scan, which frees them. No cell can be quoted after that."""
        chunks = self.chunks.drained()
        del self.chunks
        return chunks

    def with_zeros(self) -> Self:
        """The same table, with each dash read as 0."""
        other = copy(self)
        other.settings = self.settings.model_copy(update={"dash": "zero"})
        return other

    def style(self, name: str) -> Style | None:
        """How the column writes its numbers; None where its decimal mark is open."""
        numbers = self.profile.numbers
        beside = [numbers[other] for other in self.needs.amounts if other != name]
        return numbers[name].style(beside, self.settings.decimal, self.settings.dash, self.table.delimiter)

    def dash_question(self, name: str) -> InputError | None:
        """Where a dash is taken for a gap, but could as well be a zero."""
        row = not self.settings.dash and self.profile.numbers[name].first_gap_dash(self.style(name) or Style())
        problem = (
            "could be a zero, as accountants write it, or a missing value, and the answer depends on it. "
            "Say which in the spec: input.dash: zero or missing."
        )
        return self.pointer(name)(row, problem) if row else None

    def clock(self, name: str, beside: TimeProfile | None = None, dated: bool | None = None) -> Clock:
        """Whether it must be `dated` follows from the other times. Beside dates, 45292 is a spreadsheet's day."""
        named_as = "date" if dated else name
        clock = self.profile.times[name].clock(named_as, self.settings.date_format, self.pointer(name), beside)
        if dated not in (None, clock.dated):
            raise InputError(
                f"{self.table.name}: {quoted(name)} and the time of the predictions must both be dates or both steps."
            )
        return clock

    def key_clock(self, name: str, other: Self) -> Clock:
        """For a key that is paired with the other table's column of that name."""
        theirs = other.profile.times[name]
        return self.profile.times[name].key_clock(self.settings.date_format, self.pointer(name), theirs)

    def counts(self, label: Label, most: int | None = None) -> ValueCounts:
        """Of all of the label's values, which takes another scan if the profile has only some."""
        counts = self.profile.labels.get(label)
        if counts and most and not (counts.complete and len(counts.cells) <= most):
            raise _too_many_values(self.table.name, label[0], most)
        return counts if counts and counts.complete else self._profile(Needs(labels={label: None})).labels[label]

    @property
    def numbering(self) -> Callable[[Codes], Codes]:
        """From the rows as chunks have them to the rows as the user counts them."""
        extents = self.profile.extents
        starts = np.cumsum([0, *(extents[part] for part in range(max(extents, default=0)))])
        return self.table.shown_rows or partial(_count_through, starts)

    def place(self, row: int) -> str:
        return f"{self.table.row_word} {self.numbering(np.array([row]))[0]}"

    def pointer(self, name: str) -> Pointer:
        def point(row: int, problem: str) -> InputError:
            text = self.chunks.reduce(partial(_text, name, row), max)
            return InputError(f"{self.table.name}, {self.place(row)}, column {quoted(name)}: {quoted(text)} {problem}")

        return point

    def refuse(self, name: str, problem: str, *features: str) -> None:
        """Raises the problem at the first of the column's numbers that shows one of these features."""
        seen = self.profile.numbers[name].seen
        if rows := [seen[feature] for feature in features if feature in seen]:
            raise self.pointer(name)(min(rows), problem)


def _parse(needs: Needs, marker: Marker | None, raw: Chunk) -> ParsedChunk:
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
            columns[name], seen[name] = cast_if_plain(column, raw.row)
    extent = Counter(dict(divmod(int(last), 1 << PARTITION_BIT) for last in raw.row[-1:]))
    chunk = ParsedChunk(columns, raw.row, seen, extent)
    if marker:
        chunk = marker(chunk)
    return replace(chunk, columns={name: chunk.columns[name] for name in needs.names})


def _profile_chunk(needs: Needs, settings: Input, chunk: ParsedChunk) -> TableProfile:
    """Until the whole column has settled the decimal mark, a value such as 1,200 is read with the likelier one."""
    row = chunk.row
    numbers = {}
    actual = np.ones(len(row))
    for name in once(needs.amounts, needs.numbers):
        is_actual = needs.has_actual and name == needs.amounts[0]
        column = decoded(chunk.columns[name]) if is_actual else chunk.columns[name]
        profile, values = NumberProfile.of(*first_of_each(column, row), Style(settings.decimal or "."))
        numbers[name] = profile + NumberProfile(chunk.seen.get(name, FirstRows()))
        if is_actual:
            actual = values
    telling = np.isfinite(actual) & (actual != 0)  # too many rows share a zero by chance
    sums: list[Any] = [None]
    if needs.summed:
        sums += [telling, np.log(np.where(telling, np.abs(actual), 1))]
    cells = {name: chunk.columns[name] for name in needs.sampled}
    return TableProfile(
        rows=len(row),
        extents=chunk.extent,
        numbers=numbers,
        times={name: TimeProfile.of(chunk.columns[name], row, settings.date_format) for name in needs.times},
        labels={
            label: ValueCounts.of(chunk.label(label), row, most, sums if label[0] in needs.summed else [None])
            for label, most in needs.labels.items()
        },
        sample=NO_ROWS if needs.drawn_by is None else RowSample.of(cells, actual, telling, needs.drawn_by),
        hints=chunk.hints,
    )


def _text(name: str, row: int, chunk: ParsedChunk) -> str:
    """A cell as it was written, if it is in this chunk."""
    text = "".join(as_text(chunk.columns[name].filter(chunk.row == row)).drop_null().to_pylist())
    return text.replace(".", ",") if "only ," in chunk.seen.get(name, ()) else text


def _count_through(starts: Codes, row: Codes) -> Codes:
    if len(starts) == 1:
        return row
    partition, position = np.divmod(row.astype(np.int64), 1 << PARTITION_BIT)
    return starts[partition] + position


def _too_many_values(table: str, name: str, most: int) -> InputError:
    return InputError(
        f"{table}: column {quoted(name)} has more than {most:,} different values, "
        "the limit for its use here. Is it an id or free text?"
    )


def _within_limits(
    table: str, limited: Mapping[str, int], seen: dict[str, set[str]], chunk: ParsedChunk
) -> ParsedChunk:
    """Stops a scan as soon as a column of labels is past its limit, even if each has a row of totals.

    `seen` gathers only the chunks that pass through one process, so the profile has the last word.
    """
    for name, most in limited.items():
        seen[name].update(as_text(chunk.columns[name].unique()).to_pylist())
        if len(seen[name]) > 2 * most + EDGE_ROWS:
            raise _too_many_values(table, name, most)
    return chunk
