"""Puts a trial to every value of a gate's columns."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS, Segments
from regreport.analysis.segments.dependence import with_dependence
from regreport.analysis.segments.means import Means, Trial
from regreport.analysis.segments.places import Failure, Place, Split, Tested, Untested
from regreport.analysis.segments.trials import tables_of
from regreport.batch import Mask
from regreport.engine.statistic import Statistic, gather
from regreport.measures.sample import MIN_UNITS, Sample
from regreport.measures.structure import MIN_ROWS

MOST_ONE_BY_ONE = 100  # segments that each get a statistic of their own

_LOOKS_BAD = 0.25  # the chance that a gate is held up by small segments that sit exactly on their limit


def split_by_value(segments: Segments, column: str) -> Statistic[Split]:
    return Split.by((yield from segments.each_value(column)))


def gated(
    segments: Segments, sample: Sample, columns: Sequence[str], trial: Trial, chance: float
) -> Statistic[Tested[Failure]]:
    """Every value of these columns, however rare. One that looks bad on too little data to prove it is not cleared."""
    splits = yield from gather(split_by_value(segments, column) for column in columns)
    tables, tried = yield from tables_of(segments, sample, splits, trial)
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
    return Tested(failed, untested)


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
    splits = yield from gather(split_by_value(segments, column) for column in columns)
    tables = yield from gather(segments.sample.sums_by(split.keys) for split in splits)
    places = [
        (split.place(code), int(sums.rows[code]))
        for split, sums in zip(splits, tables, strict=True)
        for code in np.flatnonzero(sums.rows).tolist()
    ]
    places.sort(key=lambda each: -each[1])
    return places[:MOST_ONE_BY_ONE], [Untested(place, "too_many", rows) for place, rows in places[MOST_ONE_BY_ONE:]]
