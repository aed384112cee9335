"""The judged rows, and the per-row quantities that every total is a weighted sum of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from regreport.analysis.order import Sorted, ranked
from regreport.analysis.structure import Partition, Structure, Timeline, effective_count, time_codes
from regreport.parallel import fill, once, pieces, sums_by, together
from regreport.predictions import Codes, Floats, Mask, Predictions
from regreport.spec import AcceptableError, Spec

A = TypeVar("A", bound=NDArray[Any])
PerRow = Callable[["Chunk"], Any]

EPSILON = float(np.finfo(np.float64).eps)


def _part(values: A | None, which: Any) -> A | None:
    return None if values is None else values[which]


@dataclass(frozen=True, eq=False)
class Truth:
    """What every model that is judged on these rows shares."""

    actual: Floats
    weight: Floats | None = None
    time: Floats | None = None
    group: Codes | None = None
    precision: float = EPSILON

    def take(self, which: Mask | Codes) -> "Truth":
        parts = (_part(self.weight, which), _part(self.time, which), _part(self.group, which))
        return Truth(self.actual[which], *parts, self.precision)

    @once
    def total_weight(self) -> float:
        return float(len(self.actual) if self.weight is None else self.weight.sum())

    @once
    def span(self) -> tuple[float, float]:
        return float(self.actual.min()), float(self.actual.max())

    @once
    def varies(self) -> bool:
        low, high = self.span
        return high - low > 4 * EPSILON * max(abs(low), abs(high))

    @once
    def has_zero(self) -> bool:
        return not self.actual.all()

    @once
    def mean(self) -> float:
        low = self.span[0]  # taken off first, which keeps the digits of values that sit on a large offset

        def add(part: slice) -> float:
            above = self.actual[part] - low
            return float((above if self.weight is None else above * self.weight[part]).sum())

        return low + sum(pieces(len(self.actual), add)) / self.total_weight

    @once
    def ordered(self) -> Floats:
        return np.sort(self.actual)

    @once
    def ranks(self) -> Floats:
        ranks, vars(self)["ordered"] = ranked(self.actual, self.weight)
        return ranks

    @once
    def timeline(self) -> Timeline | None:
        return None if self.time is None else Timeline.of(self.time)

    @once
    def structure(self) -> Structure:
        blocks = groups = None
        if self.time is not None and self.timeline:
            blocks = Partition.of("times", time_codes(self.time, self.timeline.block_edges), self.weight)
        if self.group is not None:
            groups = Partition.of("groups", self.group, self.weight)
        if blocks and groups and groups.used == 1:
            groups = None  # one series: its time blocks say all that there is to say
        return Structure(len(self.actual) if self.weight is None else effective_count(self.weight), blocks, groups)


@dataclass(frozen=True, eq=False)
class Rows:
    spec: Spec
    truth: Truth
    predicted: Floats
    lower: Floats | None = None
    upper: Floats | None = None

    @classmethod
    def of(cls, data: Predictions, spec: Spec) -> "Rows":
        group = data.group.codes if data.group else None
        truth = Truth(data.actual, data.weight, data.time, group, data.precision)
        return cls(spec, truth, data.predicted, data.lower, data.upper)

    def __len__(self) -> int:
        return len(self.predicted)

    def take(self, which: Mask | Codes) -> "Rows":
        bounds = _part(self.lower, which), _part(self.upper, which)
        return Rows(self.spec, self.truth.take(which), self.predicted[which], *bounds)

    def predicting(self, predicted: Floats | float) -> "Rows":
        """The same rows with another model's predictions, or with one guess for all."""
        return replace(self, predicted=np.broadcast_to(predicted, len(self)))

    def sum(self, work: PerRow, cells: int = 0) -> Any:
        """The sum of `work` over all chunks."""
        return sum(pieces(len(self), lambda part: work(Chunk(self, part)), cells))

    def each(self, value: PerRow, dtype: DTypeLike = np.float64) -> NDArray[Any]:
        return fill(len(self), lambda part: value(Chunk(self, part)), dtype)

    def mean(self, value: PerRow) -> float:
        return float(self.sum(lambda chunk: chunk.weighed(value(chunk)).sum())) / self.truth.total_weight

    def count(self, condition: PerRow) -> int:
        return int(self.sum(lambda chunk: np.count_nonzero(condition(chunk))))

    def tally(self, codes: Codes | PerRow, size: int, values: Callable[["Chunk"], Sequence[Any]]) -> Floats:
        """For each code: its rows, its weight, and then the weighted sum of each value."""

        def work(chunk: Chunk) -> Floats:
            index = (codes(chunk) if callable(codes) else codes[chunk.part]).astype(np.intp, copy=False)
            rows = sums_by(index, None, size)
            weight = rows if chunk.weight is None else sums_by(index, chunk.weight, size)
            return np.array([rows, weight, *(sums_by(index, chunk.weighed(v), size) for v in values(chunk))])

        return self.sum(work, size)

    def find_order(self) -> None:
        """Does the sorts that the analysis will ask for, on several cores at once."""
        wanted = [(self, "ranks"), (self.truth, "ranks"), (self.truth, "structure"), (self, "misses")]
        together(len(self), *(partial(getattr, holder, name) for holder, name in wanted))

    def forget_order(self) -> None:
        """Frees the sorted copies and ranks, each as long as the data. They come back when next asked for."""
        for holder in (self, self.truth):
            for name in ("misses", "ordered", "ranks"):
                vars(holder).pop(name, None)

    @once
    def span(self) -> tuple[float, float]:
        return float(self.predicted.min()), float(self.predicted.max())

    @once
    def mean_error(self) -> float:
        return self.mean(lambda chunk: chunk.error)

    @once
    def mean_cost(self) -> float:
        return self.mean(lambda chunk: chunk.cost)

    @once
    def acceptable(self) -> Mask:
        """Kept whole, since it is small, often needed, and slow to work out."""
        return self.each(lambda chunk: chunk.accepts(), np.bool_)

    @once
    def misses(self) -> Sorted:
        return Sorted.of(self.each(lambda chunk: chunk.miss), self.truth.weight)

    @once
    def ordered(self) -> Floats:
        return np.sort(self.predicted)

    @once
    def ranks(self) -> Floats:
        ranks, vars(self)["ordered"] = ranked(self.predicted, self.truth.weight)
        return ranks


class Chunk:
    """A run of rows, short enough that its temporaries stay in the cache."""

    def __init__(self, rows: Rows, part: slice) -> None:
        self.rows = rows
        self.part = part
        self.actual = rows.truth.actual[part]
        self.predicted = rows.predicted[part]
        self.weight = _part(rows.truth.weight, part)
        self._as_predicted = True

    def predicting(self, predicted: Floats) -> "Chunk":
        other = Chunk(self.rows, self.part)
        other.predicted, other._as_predicted = predicted, False
        return other

    def weighed(self, values: Any) -> Floats:
        return np.asarray(values, float) if self.weight is None else values * self.weight

    @once
    def error(self) -> Floats:
        return self.predicted - self.actual

    @once
    def miss(self) -> Floats:
        return np.abs(self.error)

    @once
    def acceptable(self) -> Mask:
        return self.rows.acceptable[self.part] if self._as_predicted else self.accepts()

    def accepts(self) -> Mask:
        assert self.rows.spec.acceptable_error
        over, under = allowances(self.rows.spec.acceptable_error, self.actual)
        # The boundary is included, although 1.1 - 1.0 > 0.1 in floating point.
        slack = self.rows.truth.precision * (np.abs(self.actual) + np.abs(self.predicted) + self.miss)
        if over is under:
            return self.miss - slack <= over
        return (self.error - slack <= over) & (-self.error - slack <= under)

    @once
    def damage(self) -> Floats:
        """The cost at a price of 1."""
        shape = self.rows.spec.pricing.shape
        return (
            self.miss
            if shape == "linear"
            else self.error**2
            if shape == "quadratic"
            else (~self.acceptable).astype(float)
        )

    @once
    def standard_ranks(self) -> tuple[Floats, Floats]:
        return self.rows.truth.ranks[self.part], self.rows.ranks[self.part]

    def cost_at(self, over: float, under: float) -> Floats:
        if over == under:
            return self.damage * over
        if self.rows.spec.pricing.shape == "linear":  # the same as below, in half the time
            return np.maximum(self.error * over, self.error * -under)
        return self.damage * np.array([under, over]).take((self.error > 0).view(np.uint8))

    @once
    def cost(self) -> Floats:
        return self.cost_at(*self.rows.spec.pricing.prices)


def allowances(acceptable: AcceptableError, actual: Floats) -> tuple[Any, Any]:
    """How far too high, and how far too low, a prediction of each actual may be."""
    over, under = acceptable.sides

    def allowance(bounds: Any) -> Any:
        if bounds is None:
            return np.inf
        if bounds.relative is None:
            return bounds.absolute
        return np.maximum(bounds.absolute or 0.0, bounds.relative * np.abs(actual))

    above = allowance(over)
    return above, above if over is under else allowance(under)
