"""Puts a trial to many places at once, allowing for their number.

Sums that take rows as independent clear nearly all places cheaply. Time and groups are looked at only for the rest.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations

import numpy as np

from regreport.analysis.segments.columns import Segmentation, Segments
from regreport.analysis.segments.dependence import with_dependence
from regreport.analysis.segments.means import Means, Trial, means_of
from regreport.analysis.segments.places import Failure, Split
from regreport.analysis.segments.search import search
from regreport.analysis.segments.tables import over
from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, gather, together
from regreport.engine.sums import Sums
from regreport.measures.sample import Sample

_PAIRED_COLUMNS = 8
_PAIR_CELLS = 5_000
_IN_ITS_SEGMENTS = 2.5  # standard errors by which a pair stands out in each of its two segments
_PER_COLUMN = 20  # about as many different places as a search tries


def everywhere(
    segments: Segments, sample: Sample, trial: Trial, chance: float, but: Sequence[str] = ()
) -> Statistic[list[Failure]]:
    """Among the named columns and those that are searched, and in a relative trial among their pairs too.

    `sample` is some or all of the judged rows, and `chance` that of any false alarm.
    """
    named = [each for each in (yield from segments.varied()) if each.column not in but]
    singles, pairs = [Split.by(each) for each in named], _pairs(named) if trial.relative else []
    # Of the chance, single segments and the search each get two parts, and pairs one.
    part = chance / (2 * bool(singles) + bool(pairs) + 2 * bool(segments.searched) or 1)
    found = yield from together(
        failures(segments, sample, singles, trial, 2 * part),
        failures(segments, sample, pairs, trial, part),
        _searched(segments, sample, trial, 2 * part),
    )
    return [*chain(*found)]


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

    confirmed = yield from failures(segments, unseen, splits, trial, chance, searched)
    return (yield from gather(map(on_all_rows, confirmed)))


def failures(
    segments: Segments, sample: Sample, splits: Sequence[Split], trial: Trial, chance: float, searched: int = 1
) -> Statistic[list[Failure]]:
    tables, tried = yield from tables_of(segments, sample, splits, trial)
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


def tables_of(
    segments: Segments, sample: Sample, splits: Sequence[Split], trial: Trial
) -> Statistic[tuple[dict[Split, Means], int]]:
    """With the number of ways in which they give chance an opening."""
    found = yield from gather(means_of(segments, sample, split.axes, trial) for split in splits)
    tables = {split: means for split, means in zip(splits, found, strict=True) if means}
    places = sum(int(np.count_nonzero(split.named.ravel() * means.rows)) for split, means in tables.items())
    return tables, (places or 1) * len(trial.sides)


def _in_both_segments(means: Means, sides: Floats, shape: tuple[int, ...]) -> Mask:
    """A pair is news only where it is worse than the rest of each of its two segments."""
    pairs = Sums(weight=means.weight, gap=means.weight * means.gap, variance=means.weight**2 * means.variance)

    def stands_out(axis: int) -> Mask:
        rest = pairs.map(lambda each: (each.reshape(shape).sum(axis=axis, keepdims=True) - each.reshape(shape)).ravel())
        margin = _IN_ITS_SEGMENTS * np.sqrt(means.variance + np.maximum(over(rest.variance, rest.weight**2), 0))
        return (rest.weight > 1e-9 * means.weight) & (sides * (means.gap - over(rest.gap, rest.weight)) > margin)

    return stands_out(0) & stands_out(1)
