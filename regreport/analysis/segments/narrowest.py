"""Places overlap: a region fails with its one bad neighbourhood. This keeps those that are causes themselves."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import TypeVar

import numpy as np

from regreport.analysis.segments.places import Place, Suspect, first_by
from regreport.analysis.segments.tables import moments, over, squares_about
from regreport.batch import Codes
from regreport.engine.keys import Keys
from regreport.engine.statistic import Statistic
from regreport.engine.sums import Sums
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Sample

S = TypeVar("S", bound=Suspect)

_WEIGHED = 12  # places; one scan adds up the rows by which of them they are in
_GIVEN = 3
_STILL_THERE = 0.01  # the chance by which a place must still stand out, beside all others that are kept


def narrowest(
    sample: Sample, suspects: Sequence[S], value: PerRow, per: PerRow | None = None, given: Sequence[Place] = ()
) -> Statistic[list[S]]:
    """Takes the place that explains most of a value, then the one that explains most of what is left, and so on.

    What the `given` places explain is explained. Where all rows fail a limit alike, no place is a cause.
    """
    if not suspects or len(suspects) + len(given) == 1:
        return list(suspects)
    suspects = first_by(suspects, lambda each: each.strength, _WEIGHED)
    places = [*(each.place for each in suspects), *given[:_GIVEN]]

    def pattern(rows: Rows) -> Keys:
        bits = sum(place.holds(rows) * np.uint16(1 << bit) for bit, place in enumerate(places))
        return Keys(np.asarray(bits), 1 << len(places))

    sums = yield from moments(sample, (pattern,), value, per)
    patterns = np.flatnonzero(sums.rows)
    cells, fixed = sums[patterns], [*range(len(suspects), len(places))]

    def effect(bit: int, beside: Sequence[int], tail: float) -> float:
        """How much a place explains beside some others; 0 unless that is beyond chance."""
        strata = np.unique(patterns & sum(1 << each for each in (*beside, *fixed)), return_inverse=True)[1]
        pull, reach, variance = _regress(cells, strata, patterns >> bit & 1)
        margin = -NormalDist().inv_cdf(tail) * np.sqrt(variance * suspects[bit].inflation)
        return pull**2 / reach if reach and pull * suspects[bit].side > margin else 0.0

    kept: list[int] = []
    while True:
        effects = {bit: effect(bit, kept, each.tail if kept else _STILL_THERE) for bit, each in enumerate(suspects)}
        (best,) = first_by(list(effects), effects.__getitem__, 1)
        if not effects[best]:
            break
        kept.append(best)
    for bit in kept[:-1]:  # those that came later may explain an earlier one
        if not effect(bit, [each for each in kept if each != bit], _STILL_THERE):
            kept.remove(bit)
    return [suspects[bit] for bit in kept]


def _regress(cells: Sums, strata: Codes, inside: Codes) -> tuple[float, float, float]:
    """The value on being inside, within strata: the slope's numerator, its denominator, and the former's variance."""
    weight = np.bincount(strata, cells.bottom)
    level, share = (over(np.bincount(strata, each), weight)[strata] for each in (cells.top, cells.bottom * inside))
    lever = inside - share
    pull, reach = float(lever @ cells.top), float(lever**2 @ cells.bottom)
    return pull, reach, float(lever**2 @ squares_about(cells, level + lever * over(pull, reach)))
