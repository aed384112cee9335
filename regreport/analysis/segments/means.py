"""Every segment's mean of a value per row, and how far chance could move it. All tests of segments rest on this."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS
from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, gather
from regreport.engine.sums import Keys, Sums
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Keying, Sample
from regreport.measures.structure import Kind

_CELLS = 1 << 18  # of a table by segment and group; beyond this, groups share cells
_LEAST_CLUSTERS = 23
_OWN_DEPENDENCE = 0.02  # a segment's own few blocks or groups count once they differ by more than this chance


@dataclass(frozen=True, eq=False)
class Trial:
    """A question that is put to every segment."""

    value: PerRow
    fails: Callable[["Means", float], Mask]  # given how often chance may do as much on one side
    variance: Callable[[Floats, Floats, Floats], Floats]  # from a segment's own spread, similar rows', and its rows
    per: PerRow | None = None  # the mean is the sum of `value` over that of `per`
    sides: tuple[int, ...] = (1,)  # on which a mean can be bad
    relative: bool = False  # a mean is held against other rows of similar predicted size, and not against a limit

    def side(self, means: "Means") -> Floats:
        return np.sign(means.value) if len(self.sides) > 1 else np.full(len(means.value), self.sides[0])


@dataclass(frozen=True)
class Means:
    """One entry for each segment."""

    rows: Floats
    units: Floats  # the effective rows, given their weights
    freedom: Floats
    weight: Floats
    value: Floats
    gap: Floats  # by how much it exceeds that of similar rows
    variance: Floats  # of the value, or of the gap in a relative trial, if the rows were independent
    usual: Floats  # the variance of the value, if its rows spread like similar ones
    squares: Floats  # the sum of its rows' squared pulls on the value
    dependence: tuple[tuple[Floats, Floats], ...] = ()  # further variance, with its degrees of freedom
    searched: int = 1  # segments that were tried on other rows, which share their weeks and groups with these

    def margin(self, tail: float) -> Floats:
        own = _critical(self.freedom, tail) ** 2 * self.variance
        shared = (_critical(freedom, tail / self.searched) ** 2 * more for more, freedom in self.dependence)
        return np.where(self.freedom > 0.5, np.sqrt(sum(shared, own)), np.inf)

    def inflation(self, tail: float) -> Floats:
        """How many rows tell as much as one independent row."""
        known = replace(self, freedom=np.maximum(self.freedom, 1))
        return np.maximum(over(known.margin(tail), replace(known, dependence=()).margin(tail)) ** 2, 1)


def _critical(freedom: Floats, tail: float) -> Floats:
    from scipy.special import stdtrit

    distinct, places = np.unique(np.clip(np.rint(freedom), 1, 300), return_inverse=True)  # the function is slow
    return -stdtrit(distinct, tail)[places]


def over(top: Any, bottom: Any) -> Floats:
    """0 where there is nothing to divide by."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=np.greater(bottom, 0))


def crossed(first: Keying, second: Keying) -> Keying:
    def keys(rows: Rows) -> Keys:
        outer, inner = rows.once(first), rows.once(second)
        return Keys(outer.codes * inner.size + inner.codes, outer.size * inner.size)

    return keys


def moments(sample: Sample, keys: Keying, value: PerRow, per: PerRow | None, squares: bool = True) -> Statistic[Sums]:
    """By key, the weighted sums of `value` (`top`) and of `per` (`bottom`), and of their products."""

    def work(rows: Rows) -> Sums:
        total = keys(rows).sums
        top, bottom = rows.weighed(rows.once(value)), rows.weighed(per(rows)) if per else rows.weight
        sums = Sums(rows=total(), top=total(top))
        sums.bottom = sums.rows if bottom is None else total(bottom)
        if squares:
            sums.top_top = total(top * top)
            sums.top_bottom = sums.top if bottom is None else total(top * bottom)
            sums.bottom_bottom = sums.rows if bottom is None else total(bottom * bottom)
        return sums

    return (yield from sample.ask(work))


def squares_about(sums: Sums, mean: Floats) -> Floats:
    """What is left of equal sums is rounding, and would depend on how the rows were cut into batches."""
    left = sums.top_top - 2 * mean * sums.top_bottom + mean**2 * sums.bottom_bottom
    return np.where(left > 1e-12 * sums.top_top, left, 0)


def by_size(sums: Sums, segments: int) -> tuple[Sums, Sums]:
    """From sums by segment and size: a line for each segment, and one for all other rows.

    Where a segment has a size all but to itself, it is held against itself, and so does not stand out.
    """
    own = sums.map(lambda cells: cells.reshape(segments, -1))
    apart = own.rows.sum(axis=0) - own.rows >= MIN_SEGMENT_ROWS
    return own, own.map(lambda cells: cells.sum(axis=0) - cells * apart)


def means_of(sample: Sample, keys: Keying, segments: int, sizes: Keying, trial: Trial) -> Statistic[Means | None]:
    """As if the rows were independent. None if there are none."""
    if (sums := (yield from moments(sample, crossed(keys, sizes), trial.value, trial.per))) is None:
        return None
    cells, others = by_size(sums, segments)
    own = cells.map(lambda each: each.sum(axis=1))
    value, units = over(own.top, own.bottom), over(own.bottom**2, own.bottom_bottom)
    similar = over(others.top, others.bottom)
    theirs, squares = squares_about(others, similar), squares_about(own, value)
    usual = over((over(theirs, others.bottom_bottom) * cells.bottom_bottom).sum(axis=1), own.bottom**2)
    variance = trial.variance(over(squares * units, own.bottom**2 * (units - 1)), usual, np.maximum(units, 1))
    if trial.relative:
        variance = variance + over((over(cells.bottom, others.bottom) ** 2 * theirs).sum(axis=1), own.bottom**2)
    gap = value - over((similar * cells.bottom).sum(axis=1), own.bottom)
    return Means(own.rows, units, units - 1, own.bottom, value, gap, variance, usual, squares)


def with_dependence(
    sample: Sample, keys: Keying, means: Means, trial: Trial, clusters: dict[Kind, Keying]
) -> Statistic[Means]:
    """Allows for rows that share their luck with others of their stretch of time, or of their group."""
    segments = len(means.rows)
    most = max(_CELLS // segments, _LEAST_CLUSTERS)

    def allowance(kind: Kind) -> Statistic[tuple[Floats, Floats]]:
        whole = clusters[kind]

        def folded(rows: Rows) -> Keys:
            each = rows.once(whole)
            return each if each.size <= most else Keys(each.codes % most, most)

        sums = yield from moments(sample, crossed(keys, folded), trial.value, trial.per, squares=False)
        return _dependence(sums.map(lambda cells: cells.reshape(segments, -1)), means, kind, trial.relative)

    return replace(means, dependence=tuple((yield from gather(map(allowance, clusters)))))


def _dependence(cells: Sums, means: Means, kind: Kind, relative: bool) -> tuple[Floats, Floats]:
    """The largest of up to three estimates of the further variance, with its degrees of freedom.

    A segment's own few clusters give a noisy one, which would hide real faults if it always counted. So it counts only
    where it is clear, and otherwise all segments of the column are taken to be alike.
    """
    from scipy.special import chdtrc

    shares = over(cells.bottom, means.weight[:, None])
    pulls = cells.top - means.value[:, None] * cells.bottom
    crowding, independent = (shares**2).sum(axis=1), means.squares
    freedom = np.where(means.squares > 0, np.round(np.maximum(over(1, crowding) - 1, 0), 9), 0)
    estimates = []
    if relative:  # a week that is bad for everyone moves no gap
        size = over(means.weight, means.weight.sum() - means.weight)
        estimates.append(_shared_luck(cells, means, shares))
        pulls = pulls - size[:, None] * (pulls.sum(axis=0) - pulls)
        independent = independent + size**2 * (independent.sum() - independent)
    ratio = over((pulls**2).sum(axis=1), independent * (1 - crowding) * (freedom > 0))
    clear = (freedom > 2.5) & (chdtrc(np.maximum(freedom, 1), ratio * freedom) < _OWN_DEPENDENCE)
    neighbours = over(2 * (pulls[:, 1:] * pulls[:, :-1]).sum(axis=1), independent) * (kind == "times")
    estimates.append((means.variance * clear * np.maximum(ratio - 1 + np.maximum(neighbours, 0), 0), freedom))

    together = means.units * crowding  # rows of a segment in one cluster: dependence grows with them
    say = freedom * together**2
    slope = over((freedom * together * (ratio - 1)).sum(), say.sum())
    slope = slope + max(over((freedom * together * neighbours).sum(), say.sum()), 0) if slope > 0 else 0
    alone = (freedom == 0) & (kind == "groups") & (not relative)  # then it is that very group that is judged
    pooled = over(say.sum() ** 2, (say * together**2).sum())
    estimates.append((means.variance * slope * together * ~alone, np.full(len(ratio), pooled)))

    variances, freedoms = np.array(estimates).swapaxes(0, 1)
    largest = variances.argmax(axis=0), np.arange(len(ratio))
    return variances[largest], freedoms[largest]


def _shared_luck(cells: Sums, means: Means, shares: Floats) -> tuple[Floats, Floats]:
    """The variance that comes from a segment's sitting in few groups or stretches of time.

    Its own rows cannot show that, since a segment in one bad week looks steadily bad. How much the other rows' groups
    or weeks differ from each other can.
    """
    others = cells.map(lambda each: each.sum(axis=0) - each)
    weight, crowding = others.bottom.sum(axis=1), (others.bottom**2).sum(axis=1)
    pulls = others.top - over(others.top.sum(axis=1), weight)[:, None] * others.bottom
    freedom = over(weight**2, crowding) - 1
    spread = over((pulls**2).sum(axis=1) * (freedom + 1), freedom) - (means.squares.sum() - means.squares)
    uneven = ((shares - over(others.bottom, weight[:, None])) ** 2).sum(axis=1)
    return over(np.maximum(spread, 0), crowding) * uneven, freedom
