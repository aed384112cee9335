"""Puts a trial to many places at once, allowing for their number.

Sums that take rows as independent clear nearly all places cheaply. Time and groups are looked at only for the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, combinations

import numpy as np

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS, Segmentation, Segments
from regreport.analysis.segments.means import Means, Trial, means_of, with_dependence
from regreport.analysis.segments.places import Failure, Place, Split, Untested
from regreport.analysis.segments.search import search
from regreport.analysis.segments.tables import over
from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, gather, together
from regreport.measures.facts import facts_of
from regreport.measures.rows import Rows, dot
from regreport.measures.sample import MIN_UNITS, Sample, shared
from regreport.measures.structure import MIN_ROWS

MOST_ONE_BY_ONE = 100  # segments that each get a statistic of their own

_PAIRED_COLUMNS = 8
_PAIR_CELLS = 5_000
_IN_ITS_SEGMENTS = 2.5  # standard errors by which a pair stands out in each of its two segments
_PER_COLUMN = 20  # about as many different places as a search tries
_LOOKS_BAD = 0.25  # the chance that a gate is held up by small segments that sit exactly on their limit
_LUMPY = 2  # the skewness of errors


def everywhere(
    segments: Segments, sample: Sample, trial: Trial, chance: float, but: Sequence[str] = ()
) -> Statistic[list[Failure]]:
    """Among the named columns and those that are searched, and in a relative trial among their pairs too.

    `sample` is some or all of the judged rows, and `chance` that of any false alarm.
    """
    named = [each for each in (yield from segments.varied()) if each.column not in but]
    families = [[Split.by(each) for each in named], _pairs(named) if trial.relative else []]
    shares = np.array([2, 1, 2]) * [*map(bool, families), bool(segments.searched)]
    *chances, for_search = chance * shares / (shares.sum() or 1)
    tests = [failures(segments, sample, splits, trial, share) for splits, share in zip(families, chances, strict=True)]
    return [*chain(*(yield from gather([*tests, _searched(segments, sample, trial, for_search)])))]


def _pairs(columns: Sequence[Segmentation]) -> list[Split]:
    pairs = combinations(columns[:_PAIRED_COLUMNS], 2)
    return [Split.by(a, b) for a, b in pairs if len(a.names) * len(b.names) <= _PAIR_CELLS]


def _searched(segments: Segments, sample: Sample, trial: Trial, chance: float) -> Statistic[list[Failure]]:
    if not segments.searched:
        return []
    places, unseen = yield from search(segments, sample, trial)
    splits, searched = list(map(Split.around, places)), _PER_COLUMN * len(segments.searched)

    def on_all_rows(failure: Failure) -> Statistic[Failure]:
        means = yield from means_of(segments, sample, failure.split.axes, trial)
        assert means
        return replace(failure, means=(yield from with_dependence(segments, sample, failure.split.axes, trial, means)))

    return (
        yield from gather(map(on_all_rows, (yield from failures(segments, unseen, splits, trial, chance, searched))))
    )


def failures(
    segments: Segments, sample: Sample, splits: Sequence[Split], trial: Trial, chance: float, searched: int = 1
) -> Statistic[list[Failure]]:
    tables, tried = yield from _tables(segments, sample, splits, trial)
    tail = chance / tried

    def test(split: Split, means: Means) -> Statistic[list[Failure]]:
        suspect = split.named.ravel() & (means.weight > 0) & trial.fails(means, tail)
        if split.named.ndim > 1 and suspect.any():
            suspect &= _in_both_segments(means, trial.side(means), split.named.shape)
        if not suspect.any():
            return []
        means = yield from with_dependence(segments, sample, split.axes, trial, replace(means, searched=searched))
        return Failure.among(split, means, trial, tail, suspect & trial.fails(means, tail))

    return [*chain(*(yield from gather(map(test, tables, tables.values()))))]


def gated(
    segments: Segments, sample: Sample, columns: Sequence[str], trial: Trial, chance: float
) -> Statistic[tuple[list[Failure], list[Untested]]]:
    """Every value of these columns, however rare. One that looks bad on too little data to prove it is not cleared."""
    splits = list(map(Split.by, (yield from gather(map(segments.each_value, columns)))))
    tables, tried = yield from _tables(segments, sample, splits, trial)
    tested = yield from gather(with_dependence(segments, sample, each.axes, trial, tables[each]) for each in tables)
    failed, untested = list[Failure](), list[Untested]()
    for split, means in zip(tables, tested, strict=True):
        defined = means.weight > 0
        fails = defined & trial.fails(means, chance / tried)
        failed += Failure.among(split, means, trial, chance / tried, fails)
        looks_bad = _looks_bad(means, trial, chance / tried, _LOOKS_BAD / tried)
        untested += [
            Untested(split.place(code), "plain" if defined[code] else "undefined", int(means.rows[code]))
            for code in np.flatnonzero((means.rows > 0) & ~fails & (looks_bad | ~defined)).tolist()
        ]
    return failed, untested


def _looks_bad(means: Means, trial: Trial, tail: float, lenient: float) -> Mask:
    """The less there is to test a segment on, the less it takes."""
    independent = replace(means, dependence=())
    like_others = replace(independent, freedom=np.full(len(means.rows), np.inf), variance=means.usual)
    few_clusters = np.any(
        [(each.variance > 0) & (each.clusters < MIN_UNITS - 0.5) for each in means.dependence], axis=0
    )
    return (
        few_clusters & trial.fails(independent, tail)
        | (means.units < MIN_ROWS - 0.5) & trial.fails(like_others, lenient)
        | (means.rows < MIN_SEGMENT_ROWS) & trial.fails(like_others, 0.5)
    )


def one_by_one(segments: Segments, columns: Sequence[str]) -> Statistic[tuple[list[tuple[Place, int]], list[Untested]]]:
    """For a gate on a metric that is no plain average: the values with their rows, and those that are too many."""
    splits = list(map(Split.by, (yield from gather(map(segments.each_value, columns)))))
    tables = yield from gather(segments.sample.sums_by(split.keys) for split in splits)
    places = [
        (split.place(code), int(sums.rows[code]))
        for split, sums in zip(splits, tables, strict=True)
        for code in np.flatnonzero(sums.rows).tolist()
    ]
    places.sort(key=lambda each: -each[1])
    return places[:MOST_ONE_BY_ONE], [Untested(place, "too_many", rows) for place, rows in places[MOST_ONE_BY_ONE:]]


def _tables(
    segments: Segments, sample: Sample, splits: Sequence[Split], trial: Trial
) -> Statistic[tuple[dict[Split, Means], int]]:
    """With the number of ways in which they give chance an opening."""
    found = yield from gather(means_of(segments, sample, split.axes, trial) for split in splits)
    tables = {split: means for split, means in zip(splits, found, strict=True) if means}
    places = sum(int(np.count_nonzero(split.named.ravel() * means.rows)) for split, means in tables.items())
    return tables, (places or 1) * len(trial.sides)


def _in_both_segments(means: Means, sides: Floats, shape: tuple[int, ...]) -> Mask:
    """A pair is news only where it is worse than the rest of each of its two segments."""
    cells = np.reshape([means.weight, means.weight * means.gap, means.weight**2 * means.variance], (3, *shape))
    stands_out = np.ones(len(sides), bool)
    for axis in (1, 2):
        weight, gap, variance = (cells.sum(axis=axis, keepdims=True) - cells).reshape(3, -1)
        margin = _IN_ITS_SEGMENTS * np.sqrt(means.variance + np.maximum(over(variance, weight**2), 0))
        stands_out &= (weight > 1e-9 * means.weight) & (sides * (means.gap - over(gap, weight)) > margin)
    return stands_out


@shared
def _is_lumpy(sample: Sample) -> Statistic[bool]:
    """Rare large actuals rule the errors, as with claims. A segment that has had none looks steadier than it is."""
    facts, (first, second, third) = yield from together(facts_of(sample), sample.ask(_powers))
    mean, square, cube = first / facts.rows, second / facts.rows, third / facts.rows
    skew, variance = cube - 3 * mean * square + 2 * mean**3, square - mean**2
    return facts.mostly_zero or bool(variance > 1e-6 * square and abs(skew) > _LUMPY * variance**1.5)


def _powers(rows: Rows) -> Floats:
    squares = rows.error**2
    return np.array([rows.error.sum(), squares.sum(), dot(squares, rows.error)])


def spread_for(sample: Sample) -> Statistic[Callable[[Floats, Floats, Floats], Floats]]:
    """For a trial against a limit."""
    return wider_spread if (yield from _is_lumpy(sample)) else _own_spread


def _own_spread(own: Floats, similar: Floats, rows: Floats) -> Floats:
    """A few rows can be alike by chance, so they are given two rows' worth of the spread of similar ones."""
    return np.maximum(own, similar * np.minimum(2 / rows, 1))


def wider_spread(own: Floats, similar: Floats, rows: Floats) -> Floats:
    return np.maximum(own, similar)
