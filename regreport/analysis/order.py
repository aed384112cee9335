"""What needs more than sums: quantiles, ranks and bins. A weight of 2 is a row that stands twice."""

import math
from dataclasses import dataclass

import numpy as np

from regreport.parallel import PIECE, fill, once, pieces
from regreport.predictions import Codes, Floats

_SAMPLE = 40_000


def whole_numbers(values: Floats) -> bool:
    return all(pieces(len(values), lambda part: bool(np.all(values[part] == np.rint(values[part])))))


def rounded(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def round_step(least: float) -> float:
    """The smallest of 1, 2, 2.5 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 2.5, 5, 10) if step * power >= least * (1 - 1e-9))


def bucket(values: Floats, edges: Floats) -> Codes:
    """How many of the (at most 255) edges each value has reached."""

    def count(part: slice) -> Codes:
        codes = np.zeros(len(values[part]), np.uint8)
        for edge in edges:
            codes += (values[part] >= edge).view(np.uint8)
        return codes

    return fill(len(values), count, np.uint8)


def cuts(ordered: Floats, shares: Floats) -> Floats:
    """Edges for `bucket` that leave these shares of sorted values below them. Equal values stay together."""
    edges = np.unique(ordered[np.minimum((shares * len(ordered) + 1e-9).astype(int), len(ordered) - 1)])
    return edges[edges > ordered[0]]


def even_cuts(ordered: Floats, parts: int) -> Floats:
    return cuts(ordered, np.arange(1, parts) / parts)


@dataclass(frozen=True)
class Sorted:
    values: Floats
    reach: Floats | None  # the running total of weight

    @classmethod
    def of(cls, values: Floats, weight: Floats | None) -> "Sorted":
        """`values` is used up."""
        if weight is None:
            values.sort()
            return cls(values, None)
        order = np.argsort(values)
        return cls(values[order], np.cumsum(weight[order]))

    @once
    def _counts(self) -> bool:
        return self.reach is None or whole_numbers(self.reach)

    def quantile(self, share: float) -> float:
        """NumPy's default for counts; for fractional weights, the value at which that share of weight is reached."""
        last = len(self.values) - 1
        if self.reach is not None and not self._counts:
            goal = share * self.reach[-1]
            near = np.searchsorted(self.reach, [goal * (1 - 1e-12), goal * (1 + 1e-12)])
            return float(self.values[np.minimum(near, last)].mean())
        position = share * (last if self.reach is None else self.reach[-1] - 1)
        around = np.array([math.floor(position), math.floor(position) + 1], float)
        places = around.astype(int) if self.reach is None else np.searchsorted(self.reach, around, "right")
        low, high = self.values[np.minimum(places, last)]
        return float(low + (high - low) * (position - around[0]))

    def share_up_to(self, limits: Floats) -> Floats:
        count = np.searchsorted(self.values, limits, "right")
        if self.reach is None:
            return count / len(self.values)
        return np.where(count > 0, self.reach[count - 1], 0) / self.reach[-1]


def sort_with_places(values: Floats) -> tuple[Codes, Floats]:
    """`argsort` and the sorted values. NumPy sorts integers several times faster than it finds their order, so each
    value's leading bits and its place are packed into one. Values that differ only further down are mended after."""
    places = (1 << len(values).bit_length()) - 1

    def packed(part: slice) -> Codes:
        bits = (values[part] + 0.0).view(np.int64)
        rising = bits ^ ((bits >> 63) & np.iinfo(np.int64).max)
        return rising & ~places | np.arange(part.start, part.start + len(bits))

    order = fill(len(values), packed, np.int64)
    order.sort()
    order &= places
    ordered = fill(len(values), lambda part: values[order[part]])
    if (ordered[1:] < ordered[:-1]).any():
        mended = np.argsort(ordered, kind="stable")  # quick on values that are nearly in order
        return order[mended], ordered[mended]
    return order, ordered


def ranked(values: Floats, weight: Floats | None) -> tuple[Floats, Floats]:
    """Ranks with a mean of 0 and a mean square of 1, and the sorted values. Equal values share their middle place."""
    order, ordered = sort_with_places(values)
    reach = None if weight is None else np.concatenate([[0], np.cumsum(weight[order])])
    total = len(values) if reach is None else reach[-1]
    result = np.empty(len(values))

    def place(part: slice) -> float:
        run = ordered[part]
        starts = np.flatnonzero(np.concatenate([[True], run[1:] != run[:-1]]))
        bounds = np.append(starts + part.start, np.searchsorted(ordered, run[-1], "right"))
        bounds[0] = np.searchsorted(ordered, run[0], "left")  # a run of ties can reach into the next pieces
        weighed = bounds if reach is None else reach[bounds]
        middle = (weighed[:-1] + weighed[1:]) / (2 * total) - 0.5
        placed = result[order[part]] = np.repeat(middle, np.diff(starts, append=len(run)))
        return float((placed**2 if weight is None else placed**2 * weight[order[part]]).sum())

    spread = math.sqrt(sum(pieces(len(values), place)) / total)
    result /= spread or 1
    return result, ordered


def nth_smallest(values: Floats, place: int) -> float:
    """Counting from 0. In a long array, a sample tells between which two values to look."""
    if len(values) > PIECE:
        sample = np.sort(values[:: len(values) // _SAMPLE])
        near = place * len(sample) // len(values) + np.array([-1, 1]) * _SAMPLE // 100
        low, high = np.concatenate([[-np.inf], sample, [np.inf]])[np.clip(near, 0, len(sample) + 1)]

        def sift(part: slice) -> tuple[int, Floats]:
            run = values[part]
            return int(np.count_nonzero(run < low)), run[(run >= low) & (run <= high)]

        below, between = zip(*pieces(len(values), sift), strict=True)
        if 0 <= place - sum(below) < sum(map(len, between)):
            values, place = np.concatenate(between), place - sum(below)
    return float(np.partition(values, place)[place])


def tipping_point(values: Floats, weight: Floats | None, share: float) -> float:
    """The least value with `share` of the weight at or below it: where a lopsided absolute loss is smallest."""
    if weight is None:
        return nth_smallest(values, min(max(math.ceil(share * len(values) - 1e-9) - 1, 0), len(values) - 1))
    goal = share * weight.sum() * (1 - 1e-12)
    while len(values) > 10_000:  # narrow down by sums, which is far cheaper than sorting everything
        pivots = np.quantile(values[:: len(values) // 2_000], np.linspace(0, 1, 17)[1:-1])
        codes = bucket(values, pivots)
        totals = np.bincount(codes, weight)
        chosen = min(int(np.searchsorted(np.cumsum(totals), goal)), len(totals) - 1)
        inside = codes == chosen
        if not 0 < np.count_nonzero(inside) < len(values):
            break
        values, weight, goal = values[inside], weight[inside], goal - totals[:chosen].sum()
    order = np.argsort(values)
    return float(values[order[min(int(np.searchsorted(np.cumsum(weight[order]), goal)), len(values) - 1)]])
