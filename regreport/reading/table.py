"""What every file format and frame is turned into: named Arrow columns that are read on demand, in batches."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from operator import add
from typing import Any, Self, TypeVar

import numpy as np

from regreport import limits
from regreport.arrow import to_arrow
from regreport.batch import Codes, Mask
from regreport.engine.local import Local
from regreport.engine.source import BATCH_ROWS, Source
from regreport.errors import InputError, hint, quoted
from regreport.reading.cells.columns import Column, column_of
from regreport.reading.text import fold, tidy

HEAD_ROWS = 1_000
PARTITION_BIT = 40

K = TypeVar("K")
V = TypeVar("V")

ToArrow = Callable[[Any], Column]
Pointer = Callable[[int, str], InputError]  # from a row and what is wrong with its cell, the error that shows it


class TwoReadings(InputError):
    """Every cell can be read, but in two ways with different results."""


def merged(ours: Mapping[K, V], theirs: Mapping[K, V], merge: Callable[[Any, Any], V] = add) -> dict[K, V]:
    """The items of both mappings. Where they share a key, its values are merged."""
    return {**ours, **{key: merge(ours[key], value) if key in ours else value for key, value in theirs.items()}}


def summed(ours: V, theirs: V, **merges: Callable[[Any, Any], Any]) -> V:
    """Two profiles as one. Their fields add up, except those that are given a way to merge."""
    fields = vars(ours).items()
    return type(ours)(**{name: merges.get(name, add)(value, getattr(theirs, name)) for name, value in fields})


class FirstRows(dict[str, int]):
    """The first row that shows each feature, which leads back to the cell for a message. It adds up over chunks."""

    def note(self, feature: str, rows: Codes) -> None:
        if len(rows):
            first = int(rows.min())
            self[feature] = min(first, self.get(feature, first))

    def starting(self, prefix: str) -> list[tuple[int, str]]:
        """The rows and the rest of the features that start so, from the top."""
        return sorted((row, name.removeprefix(prefix)) for name, row in self.items() if name.startswith(prefix))

    def __add__(self, other: "FirstRows") -> "FirstRows":
        return FirstRows(merged(self, other, min))


@dataclass(frozen=True, eq=False)
class Chunk:
    """A batch of rows. On a cluster, a row's number holds its partition in the bits from PARTITION_BIT up."""

    columns: dict[str, Column]
    row: Codes

    def without(self, rows: Mask) -> Self:
        if not rows.any():
            return self
        keep = to_arrow(~rows)
        columns = {name: column.filter(keep) for name, column in self.columns.items()}
        return replace(self, columns=columns, row=self.row[~rows])


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    header: list[str]
    head: Callable[[str], Column]  # the first rows of a column, to recognise it by
    scan: Callable[[Sequence[str]], Source[Chunk]]
    row_word: str = "row"
    delimiter: str | None = None
    is_file: bool = True
    by_hand: bool = False  # text or a workbook, which people lay out with empty rows and notes
    shown_rows: Callable[[Codes], Codes] | None = None  # where it was reshaped: from its rows to the user's

    def __post_init__(self) -> None:
        if len(self.header) > limits.COLUMNS:
            raise InputError(f"{self.name} has {len(self.header):,} columns; the limit is {limits.COLUMNS:,}.")

    @cached_property
    def names(self) -> list[str]:
        return unique_names(self.header)

    def find(self, wanted: str) -> str | None:
        """The column of that name, whatever its letter case, stray spaces, and spaces for underscores."""
        for plain in (tidy, fold, lambda name: fold(name.replace("_", " "))):
            sought = plain(wanted)
            if matches := [name for name in self.header if plain(name) == sought]:
                break
        if len(matches) > 1:
            raise InputError(f"{self.name} has {len(matches)} columns called {quoted(wanted)}. Rename all but one.")
        return tidy(matches[0]) if matches else wanted if wanted in self.names else None

    def require(self, key: str, wanted: str) -> str:
        """The column that the spec names under this key."""
        if not (found := self.find(wanted)):
            raise self.no_such_column(key, wanted)
        return found

    def no_such_column(self, key: str, wanted: str) -> InputError:
        advice = hint(wanted, self.names, "Its columns are")
        return InputError(f"{key}: {self.name} has no column {quoted(wanted)}.{advice}")


def table_in_memory(
    name: str, header: list[str], columns: Any, count: int, convert: ToArrow = column_of, first_row: int = 1
) -> Table:
    """Of columns that can be sliced. A slice is converted only when it is read."""
    by_name = dict(zip(unique_names(header), columns, strict=True))

    def pieces(wanted: Sequence[str]) -> Iterator[list[Any]]:
        for start in range(0, count or 1, BATCH_ROWS):
            yield [by_name[each][start : start + BATCH_ROWS] for each in wanted]

    head = cache(lambda each: convert(by_name[each][:HEAD_ROWS]))
    return Table(name, header, head, scan_of(pieces, convert, first_row))


def scan_of(
    pieces: Callable[[Sequence[str]], Iterable[Sequence[Any]]], convert: ToArrow, first_row: int = 1
) -> Callable[[Sequence[str]], Source[Chunk]]:
    """From `pieces` that follow each other and hold the wanted columns."""

    def chunk(wanted: Sequence[str], piece: Sequence[Any], rows: range) -> Chunk:
        return Chunk(dict(zip(wanted, map(convert, piece), strict=True)), numbered(rows))

    def makers(wanted: Sequence[str]) -> Iterator[partial[Chunk]]:
        rows = range(first_row)
        for piece in pieces(wanted):
            rows = range(rows.stop, rows.stop + len(piece[0]))
            yield partial(chunk, wanted, piece, rows)

    return lambda wanted: Local(partial(makers, wanted))


def numbered(rows: range) -> Codes:
    return np.arange(rows.start, rows.stop, dtype=np.uint32 if rows.stop < 2**32 else np.int64)


def places_of(header: Sequence[str]) -> dict[str, int]:
    return {name: place for place, name in enumerate(unique_names(header))}


def unique_names(header: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for place, cell in enumerate(header, 1):
        name = tidy(cell) or f"column {place}"
        while seen.update([name]) or seen[name] > 1:
            name = f"{name} ({seen[name]})"
        names.append(name)
    return names
