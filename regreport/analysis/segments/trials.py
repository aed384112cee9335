"""Puts a trial to many places at once, allowing for their number.

Sums that take rows as independent clear nearly all places cheaply. Time and groups are looked at only for the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, combinations

import numpy as np

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS, Segmentation, Segments
from regreport.analysis.segments.means import Means, Trial, means_of, over, with_dependence
from regreport.analysis.segments.places import Failure, Place, Split, Untested
from regreport.analysis.segments.search import search
from regreport.analysis.sizes import sizes_of
from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, gather, together
from regreport.measures.facts import facts_of
from regreport.measures.rows import Rows
from regreport.measures.sample import MIN_UNITS, Sample, shared
from regreport.measures.structure import MIN_ROWS, keyings_of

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
    splits = list(map(Split.around, places))
    return (yield from failures(segments, unseen, splits, trial, chance, _PER_COLUMN * len(segments.searched)))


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
        clusters = yield from keyings_of(segments.sample)
        means = yield from with_dependence(sample, split.keys, replace(means, searched=searched), trial, clusters)
        return Failure.among(split, means, trial, tail, suspect & trial.fails(means, tail))

    return [*chain(*(yield from gather(map(test, tables, tables.values()))))]


def gated(
    segments: Segments, sample: Sample, columns: Sequence[str], trial: Trial, chance: float
) -> Statistic[tuple[list[Failure], list[Untested]]]:
    """Every value of these columns, however rare. One that looks bad on too little data to prove it is not cleared."""
    splits = list(map(Split.by, (yield from gather(map(segments.each_value, columns)))))
    (tables, tried), clusters = yield from together(
        _tables(segments, sample, splits, trial), keyings_of(segments.sample)
    )
    tested = yield from gather(with_dependence(sample, each.keys, tables[each], trial, clusters) for each in tables)
    failed, untested = list[Failure](), list[Untested]()
    for split, means in zip(tables, tested, strict=True):
        defined, plenty = means.weight > 0, np.full(len(means.rows), np.inf)
        fails = defined & trial.fails(means, chance / tried)
        failed += Failure.among(split, means, trial, chance / tried, fails)
        few_rows = means.units < MIN_ROWS - 0.5
        few = few_rows | np.any(
            [(more > 0) & (freedom < MIN_UNITS - 1.5) for more, freedom in means.dependence], axis=0
        )
        as_if_known = replace(
            means,
            freedom=plenty,
            variance=np.where(few_rows, means.usual, means.variance),
            dependence=tuple((more, plenty) for more, _ in means.dependence),
        )
        looks_bad = few & trial.fails(as_if_known, _LOOKS_BAD / tried)
        looks_bad |= (means.rows < MIN_SEGMENT_ROWS) & trial.fails(as_if_known, 0.5)
        untested += [
            Untested(split.place(code), "plain" if defined[code] else "undefined", int(means.rows[code]))
            for code in np.flatnonzero((means.rows > 0) & ~fails & (looks_bad | ~defined)).tolist()
        ]
    return failed, untested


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
    if not splits:
        return {}, 1
    sizes = yield from sizes_of(segments.sample)
    found = yield from gather(means_of(sample, split.keys, split.named.size, sizes.keys, trial) for split in splits)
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
    facts, sizes = yield from together(facts_of(sample), sizes_of(sample))
    if facts.mostly_zero:
        return True

    def powers(rows: Rows) -> Floats:
        scaled = (rows.error - facts.mean_error) / sizes.usual(rows)
        squared = scaled * scaled
        return np.array([squared.sum(), (squared * scaled).sum()])

    second, third = (yield from sample.ask(powers)) / facts.rows
    return bool(abs(third) > _LUMPY * second**1.5)


def spread_for(sample: Sample) -> Statistic[Callable[[Floats, Floats, Floats], Floats]]:
    """For a trial against a limit."""
    return wider_spread if (yield from _is_lumpy(sample)) else _own_spread


def _own_spread(own: Floats, similar: Floats, rows: Floats) -> Floats:
    """A few rows can be alike by chance, so they are given two rows' worth of the spread of similar ones."""
    return np.maximum(own, similar * np.minimum(2 / rows, 1))


def wider_spread(own: Floats, similar: Floats, rows: Floats) -> Floats:
    return np.maximum(own, similar)
