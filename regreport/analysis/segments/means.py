"""Every segment's mean of a value per row, and how far chance could move it. All tests of segments rest on this."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from regreport.analysis.segments.columns import Segments
from regreport.analysis.segments.tables import has_others, lines, over, similar_rows, squares_about, table
from regreport.analysis.sizes import sizes_of
from regreport.batch import Floats, Mask
from regreport.engine.keys import Keys
from regreport.engine.statistic import Statistic, gather
from regreport.engine.sums import Sums
from regreport.measures.rows import PerRow
from regreport.measures.sample import Keying, Sample
from regreport.measures.structure import Kind, Partition, structure_of
from regreport.structs import struct

_CELLS = 1 << 17  # of a table by segment and group; beyond this, groups share cells
_LEAST_CLUSTERS = 23
_OWN_DEPENDENCE = 0.02  # a segment's own few blocks or groups count once they differ by more than this chance


@struct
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


@struct
class Dependence:
    """What blocks of time, or groups, add. One entry for each segment."""

    variance: Floats
    freedom: Floats
    clusters: Floats  # the effective number that the segment sits in


@struct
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
    dependence: tuple[Dependence, ...] = ()
    searched: int = 1  # segments that were tried on other rows, which share their weeks and groups with these

    def margin(self, tail: float) -> Floats:
        own = _critical(self.freedom, tail) ** 2 * self.variance
        shared = (_critical(each.freedom, tail / self.searched) ** 2 * each.variance for each in self.dependence)
        return np.where(self.freedom > 0.5, np.sqrt(sum(shared, own)), np.inf)

    def inflation(self, tail: float) -> Floats:
        """How many rows tell as much as one independent row."""
        known = replace(self, freedom=np.maximum(self.freedom, 1))
        return np.maximum(over(known.margin(tail), replace(known, dependence=()).margin(tail)) ** 2, 1)


def _critical(freedom: Floats, tail: float) -> Floats:
    from scipy.special import stdtrit

    distinct, places = np.unique(np.clip(np.rint(freedom), 1, 300), return_inverse=True)  # the function is slow
    return -stdtrit(distinct, tail)[places]


def means_of(segments: Segments, sample: Sample, axes: tuple[Keying, ...], trial: Trial) -> Statistic[Means | None]:
    """As if the rows were independent. None if there are none."""
    sizes = yield from sizes_of(segments.sample)
    if not (sums := (yield from table(segments, sample, (*axes, sizes.keys), trial.value, trial.per))):
        return None
    cells = lines(sums, sums.rows[..., 0].size)
    others = similar_rows(cells)
    own = cells.map(lambda each: each.sum(axis=1))
    value, units = over(own.top, own.bottom), over(own.bottom**2, own.bottom_bottom)
    similar = over(others.top, others.bottom)
    theirs, squares = squares_about(others, similar), squares_about(own, value)
    usual = over((over(theirs, others.bottom_bottom) * cells.bottom_bottom).sum(axis=1), own.bottom**2)
    variance = trial.variance(over(squares * units, own.bottom**2 * (units - 1)), usual, np.maximum(units, 1))
    if trial.relative:
        variance = variance + over((over(cells.bottom, others.bottom) ** 2 * theirs).sum(axis=1), own.bottom**2)
    if len(trial.sides) > 1:  # unlike a miss, a lean can be held against rows of any size
        similar = np.where(has_others(cells), similar, over(_others(own.top), _others(own.bottom))[:, None])
    gap = value - over((similar * cells.bottom).sum(axis=1), own.bottom)
    return Means(own.rows, units, units - 1, own.bottom, value, gap, variance, usual, squares)


def with_dependence(
    segments: Segments, sample: Sample, axes: tuple[Keying, ...], trial: Trial, means: Means
) -> Statistic[Means]:
    """Allows for rows that share their luck with others of their stretch of time, or of their group."""
    structure, count = (yield from structure_of(segments.sample)), len(means.rows)

    def of(partition: Partition) -> Statistic[Dependence]:
        keys, most = partition.keys, max(_CELLS // count, _LEAST_CLUSTERS)
        folded = keys if len(partition.weights) <= most else lambda rows: Keys(rows.once(keys).codes % most, most)
        sums = yield from table(segments, sample, (*axes, folded), trial.value, trial.per)
        return _dependence(lines(sums, count), means, partition.kind, trial)

    found = yield from gather(map(of, structure.partitions))
    if structure.blocks:  # as in `Structure.variance`
        unseen = (structure.blocks.stretch - 1) * found[0].variance - (found[1].variance if structure.groups else 0)
        found[0] = replace(found[0], variance=found[0].variance + np.maximum(unseen, 0))
    return replace(means, dependence=tuple(found))


def _dependence(cells: Sums, means: Means, kind: Kind, trial: Trial) -> Dependence:
    """The largest of three estimates: from the segment's own clusters, from all segments', and from the other rows'.

    A segment's own few clusters give a noisy one, which would hide real faults if it always counted. So it counts only
    where it is clear, and otherwise all segments of the column are taken to be alike.
    """
    from scipy.special import chdtrc

    shares = over(cells.bottom, means.weight[:, None])
    pulls = cells.top - means.value[:, None] * cells.bottom
    crowding, independent = (shares**2).sum(axis=1), means.squares
    together = means.units * crowding  # a segment's rows in one cluster: dependence grows with them
    freedom = np.where(means.squares > 0, np.round(np.maximum(over(1, crowding) - 1, 0), 9), 0)
    if trial.relative:  # a week that is bad for everyone moves no gap
        size = over(means.weight, _others(means.weight))
        pulls, independent = pulls - size[:, None] * _others(pulls), independent + size**2 * _others(independent)
    ratio = over((pulls**2).sum(axis=1), independent * (1 - crowding) * (freedom > 0))
    neighbours = over(2 * (pulls[:, 1:] * pulls[:, :-1]).sum(axis=1), independent) * (kind == "times")

    clear = (freedom > 2.5) & (chdtrc(np.maximum(freedom, 1), ratio * freedom) < _OWN_DEPENDENCE)
    own = clear * np.maximum(ratio - 1 + np.maximum(neighbours, 0), 0), freedom

    say = freedom * together**2
    slope, further = (over((freedom * together) @ each, say.sum()) for each in (ratio - 1, neighbours))
    pooled = together * (slope + np.maximum(further, 0)) * (slope > 0), over(say.sum() ** 2, say @ together**2)

    luck = _shared_luck(cells, means, together, kind)
    if not trial.relative:  # against a limit, other segments that fail as well must not excuse this one
        luck = luck[0] * (freedom < 2.5), luck[1]
    elif len(trial.sides) == 1:  # the luck of a size is lopsided: it reaches further up than down
        luck = luck[0] * np.maximum(over(means.value, means.value - means.gap), 1), luck[1]

    estimates = np.array([np.broadcast_arrays(*each) for each in (own, pooled, luck)])
    factor, freedom = estimates[estimates[:, 0].argmax(axis=0), :, np.arange(len(ratio))].T
    judged_itself = (crowding > 1 - 1e-9) & (kind == "groups") & (not trial.relative)  # the segment is one group
    return Dependence(means.variance * factor * ~judged_itself, freedom, over(1, crowding))


def _shared_luck(cells: Sums, means: Means, together: Floats, kind: Kind) -> tuple[Floats, Floats]:
    """What a segment's sitting in few groups or stretches of time adds to its variance, as a multiple of that.

    Its own rows cannot show it, since a segment in one bad week looks steadily bad. How much the other rows' groups
    or weeks differ from each other can.
    """
    others, weight = cells.map(_others), _others(means.weight)
    shares = over(others.bottom, weight[:, None])
    pulls = others.top - others.top.sum(axis=1, keepdims=True) * shares
    clusters = over(1, (shares**2).sum(axis=1))
    inflation = over((pulls**2).sum(axis=1) * clusters, _others(means.squares) * (clusters - 1))
    in_cluster = over(_others(means.units), clusters)
    uneven = means.units * ((over(cells.bottom, means.weight[:, None]) - shares) ** 2).sum(axis=1)  # 1 if at random
    if kind == "times":  # a short run within a block is as alike as the whole block
        uneven = uneven + np.maximum(uneven - 2, 0) * np.maximum(over(in_cluster, together) - 1, 0)
    return over(np.maximum(inflation - 1, 0), in_cluster) * uneven, clusters - 1


def _others(each: Floats) -> Floats:
    return each.sum(axis=0) - each
