"""Segment columns as subgroups: amounts are binned, and values with under five rows are pooled."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

from regreport.batch import Floats, Mask
from regreport.engine.distribution import Distribution
from regreport.engine.keys import Keys, bins
from regreport.engine.statistic import Shared, Statistic, gather
from regreport.measures.order import rounded
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Keying, Sample

T = TypeVar("T")

MIN_SEGMENT_ROWS = 5  # the mean of fewer would all but show a row
_NOISE = 1e-6
_BINS = 5  # of amounts: as many as a chart shows at a glance


@dataclass(frozen=True, eq=False)
class Condition:
    column: str
    value: str | None
    holds: PerRow


@dataclass(frozen=True, eq=False)
class Subgroup:
    """The rows that meet one or two conditions: a segment, or a pair of them."""

    conditions: tuple[Condition, ...]

    def holds(self, rows: Rows) -> Mask:
        return reduce(np.logical_and, (each.holds(rows) for each in self.conditions))

    def keys(self, rows: Rows) -> Keys:
        """1 inside, and 0 outside."""
        return Keys(self.holds(rows).view(np.uint8), 2)

    @property
    def tested(self) -> Mask:
        return np.array([False, True])

    def subgroup(self, code: int) -> "Subgroup":
        return self

    @property
    def label(self) -> tuple[str | None, ...]:
        """The same for a subgroup however it was found."""
        return tuple(part for each in self.conditions for part in (each.column, each.value))

    @property
    def names(self) -> dict[str, Any]:
        """As the record has them."""
        return dict(zip(("column", "value", "and_column", "and_value"), self.label, strict=False))


@dataclass(frozen=True, eq=False)
class Segmentation:
    column: str
    keys: Keying
    names: Sequence[str | None]  # None is the pool of small segments, and comes last

    @property
    def tested(self) -> Mask:
        return np.array([name is not None for name in self.names])

    def subgroup(self, code: int) -> Subgroup:
        keys = self.keys
        return Subgroup((Condition(self.column, self.names[code], lambda rows: rows.once(keys).codes == code),))


Partition = Segmentation | Subgroup  # `keys` puts each row in a cell, and those that are `tested` are a `subgroup`


def first_by(items: Iterable[T], size: Callable[[T], float], most: int | None = None) -> list[T]:
    """The largest first. Sizes that differ only by the rounding of sums keep their order."""
    return sorted(items, key=lambda item: -rounded(size(item), 9))[:most]


class Segments:
    """The segment columns of the judged rows. A column's labels are None where it holds amounts."""

    def __init__(self, sample: Sample, labels: Mapping[str, Sequence[str] | None]) -> None:
        self.sample = sample
        self._labels = labels
        asked = {*sample.spec.columns.named_segments, *sample.spec.gate_columns}
        auto = sample.spec.columns.segments == "auto"
        self.searched = {column: names for column, names in labels.items() if auto and column not in asked}
        self.named = Shared(gather(self._pooled(column) for column in labels if column not in self.searched))

    def __bool__(self) -> bool:
        return bool(self._labels)

    def varied(self) -> Statistic[list[Segmentation]]:
        """The named columns that have segments to compare."""
        return [each for each in (yield from self.named) if len(each.names) > 1]

    def each_value(self, column: str) -> Shared[Segmentation]:
        """With none pooled, as a gate needs them."""
        return self.sample.kept((Segmentation, column), lambda: Shared(self._unpooled(column)))

    def _unpooled(self, column: str) -> Statistic[Segmentation]:
        codes = _cells(column)
        names = self._labels[column]
        if names is None:
            codes, names = yield from _binned(self.sample, column)
        size = len(names)
        return Segmentation(column, lambda rows: Keys(codes(rows), size), names)

    def _pooled(self, column: str) -> Statistic[Segmentation]:
        whole = yield from self.each_value(column)
        keys = whole.keys
        counts = (yield from self.sample.sums_by(keys)).rows
        shown = counts >= MIN_SEGMENT_ROWS
        if shown.all():
            return whole
        names = [name for name, keep in zip(whole.names, shown, strict=True) if keep]
        recode = np.where(shown, np.cumsum(shown) - 1, len(names))
        names += [None] if counts[~shown].any() else []
        return Segmentation(column, lambda rows: Keys(keys(rows).look_up(recode), len(names)), names)


def _cells(column: str) -> PerRow:
    return lambda rows: rows.batch.segments[column]


def _binned(sample: Sample, column: str) -> Statistic[tuple[PerRow, list[str]]]:
    values = _cells(column)
    edges = _fifths((yield from sample.ask(lambda rows: Distribution.of(values(rows)))))
    names = [range_label(low, high) for low, high in pairwise([-np.inf, *edges, np.inf])]
    return lambda rows: bins(values(rows), edges), [*names, ""]


def _fifths(table: Distribution) -> Floats:
    """Edges get printed, so they are rounded even where that moves a row or two, rather than give a row's value."""
    if not len(table):
        return np.zeros(0)
    exact = np.unique(table.after(np.arange(1, _BINS) / _BINS))
    exact = exact[exact > table.low[0]]
    for digits in range(2, 16):  # the fewest that leave the fifths about as they are
        edges = np.array([rounded(edge, digits) for edge in exact])
        moved = np.abs(table.rows_below(edges) - table.rows_below(exact))
        is_noise = np.abs(edges - exact) <= _NOISE * (exact - table.low[0])  # as in 2.0999999
        if (is_noise | (moved <= max(table.sums.rows.sum() / 25, 2))).all():
            break
    return with_full_bins(table, edges)


def with_full_bins(table: Distribution, edges: Floats) -> Floats:
    """A bin with under five rows joins its neighbour."""
    kept = []
    last = 0.0
    count = table.sums.rows.sum()
    for edge, below in zip(edges, table.rows_below(edges), strict=True):
        if min(below - last, count - below) >= MIN_SEGMENT_ROWS:
            kept.append(edge)
            last = below
    return np.array(kept)


def range_label(low: float, high: float) -> str:
    """In signs that read the same in any language."""
    start, end = (np.format_float_positional(edge, trim="-") for edge in (low, high))
    if math.isinf(low):
        return "*" if math.isinf(high) else f"< {end}"
    return f"≥ {start}" if math.isinf(high) else f"{start} – {end}"
