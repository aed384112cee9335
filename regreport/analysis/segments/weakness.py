"""Places whose misses are larger than those of other rows of similar predicted size, or lean to one side.

Both are tested on errors as multiples of the usual miss at their size, so that no rule for costs can fake or hide them.
"""

import numpy as np

from regreport.analysis.segments.columns import Segments
from regreport.analysis.segments.means import Means, Trial
from regreport.analysis.segments.narrowest import narrowest
from regreport.analysis.segments.places import Failure, Place
from regreport.analysis.segments.trials import everywhere, wider_spread
from regreport.analysis.sizes import sizes_of
from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, known, together
from regreport.measures.facts import facts_of
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Sample, shared
from regreport.measures.structure import structure_of

LEAST_ROWS = 50

_LEAST_IN_PLACE = 10
_WEAK_CHANCE, _LEAN_CHANCE = 0.02, 0.006  # of any false alarm. The first test is cautious, and stays far below its own
_CUT = 4  # usual misses; a few outliers make no weak spot
_WORSE_BY = 0.15
_LEAN = 0.25  # of the usual error's standard deviation


@shared
def scaled_error(sample: Sample) -> Statistic[PerRow]:
    sizes = yield from sizes_of(sample)
    return lambda rows: rows.error / sizes.usual(rows)


@shared
def weak_places(sample: Sample, segments: Segments) -> Statistic[list[Failure]]:
    scaled = yield from scaled_error(sample)

    def severity(rows: Rows) -> Floats:
        return np.minimum(np.abs(rows.once(scaled)), _CUT)

    def fails(means: Means, tail: float) -> Mask:
        least = np.maximum(means.margin(tail), _WORSE_BY * (means.value - means.gap))
        return (means.gap > least) & (means.rows >= _LEAST_IN_PLACE)

    return (yield from _causes(segments, Trial(severity, fails, _midway_spread, relative=True), _WEAK_CHANCE))


def _midway_spread(own: Floats, similar: Floats, rows: Floats) -> Floats:
    """Larger misses also spread more. Taking the spread halfway is much like testing their logarithm."""
    return np.maximum(np.sqrt(own * similar), similar) + own / rows


@shared
def leaning_places(sample: Sample, segments: Segments) -> Statistic[list[Failure]]:
    def fails(means: Means, tail: float) -> Mask:
        return (np.abs(own_lean(means)) > np.maximum(means.margin(tail), _LEAN)) & (means.rows >= _LEAST_IN_PLACE)

    trial = Trial((yield from scaled_error(sample)), fails, wider_spread, sides=(1, -1), relative=True)
    return (yield from _causes(segments, trial, _LEAN_CHANCE))


def own_lean(means: Means) -> Floats:
    """What similar rows do not share. A segment that is right on average has none, however the others lean."""
    return np.clip(means.gap, np.minimum(means.value, 0), np.maximum(means.value, 0))


def _causes(segments: Segments, trial: Trial, chance: float) -> Statistic[list[Failure]]:
    sample = segments.sample
    facts, structure = yield from together(facts_of(sample), structure_of(sample))
    few = facts.rows < LEAST_ROWS or structure.shortage()
    found = yield from known([]) if few else everywhere(segments, sample, trial, chance)
    return (yield from narrowest(sample, found, trial.value))


def finer_places(segments: Segments) -> Statistic[list[Place]]:
    """The weak and leaning places that are no value of a named column. Such a value may fail only through them."""
    weak, leaning = yield from together(
        weak_places(segments.sample, segments), leaning_places(segments.sample, segments)
    )
    places = [each.place for each in weak + leaning]
    return [each for each in places if len(each.conditions) > 1 or each.conditions[0].column in segments.searched]
