"""How well the predictions pick out the top tenth."""

import math

import numpy as np
from scipy.special import expi

from regreport.analysis.order import Sorted, sort_with_places, whole_numbers
from regreport.analysis.rows import Rows
from regreport.predictions import Floats
from regreport.record.figures import Ranking

_EXACT = 10_000
_DISCOUNTS = np.concatenate([[0], np.cumsum(1 / np.log2(np.arange(2, _EXACT + 2)))])


def _discount_up_to(places: Floats) -> Floats:
    """The sum of 1 / log2(place + 1); far down the list, by the integral, which is then right to ten digits."""
    beyond = expi(np.log(np.maximum(places, _EXACT) + 1.5)) - expi(math.log(_EXACT + 1.5))
    return np.interp(places, np.arange(_EXACT + 1), _DISCOUNTS) + math.log(2) * beyond


def _counts(rows: Rows) -> tuple[Floats | None, float]:
    """How many places each row takes in a list, and how many make up the top tenth."""
    weight = rows.truth.weight
    if weight is not None and not whole_numbers(weight):
        weight = weight / weight.mean()
    return weight, float(math.ceil((len(rows) if weight is None else weight.sum()) / 10 - 1e-9))


def _cut(score: Floats, ordered: Floats, weight: Floats | None, places: float) -> float:
    """The lowest score that still reaches into the top places."""
    if weight is None:
        return float(ordered[-int(places)])
    falling = Sorted.of(-score, weight)
    assert falling.reach is not None
    return float(-falling.values[min(int(np.searchsorted(falling.reach, places)), len(score) - 1)])


def _discounted_gain(score: Floats, ordered: Floats, gain: Floats, weight: Floats | None, places: float) -> float:
    """Rows with equal scores share their gains, as in scikit-learn."""
    top = np.flatnonzero(score >= _cut(score, ordered, weight, places))
    top = top[sort_with_places(-score[top])[0]]
    level = score[top]
    starts = np.flatnonzero(np.concatenate([[True], level[1:] != level[:-1]]))
    counts = np.ones(len(top)) if weight is None else weight[top]
    taken = np.add.reduceat(counts, starts)
    discounts = np.diff(_discount_up_to(np.minimum(np.cumsum(taken), places)), prepend=0)
    return float((np.add.reduceat(gain[top] * counts, starts) / taken * discounts).sum())


def ndcg(rows: Rows) -> float:
    weight, places = _counts(rows)
    actual = rows.truth.actual
    found = _discounted_gain(rows.predicted, rows.ordered, actual, weight, places)
    return min(found / _discounted_gain(actual, rows.truth.ordered, actual, weight, places), 1.0)


def top_tenth(rows: Rows) -> Ranking | None:
    """Ties in the predictions share the last places; a row that ties with the true top tenth belongs to it."""
    if len(rows) < 20 or not rows.truth.varies:
        return None
    weight, places = _counts(rows)
    true_cut = _cut(rows.truth.actual, rows.truth.ordered, weight, places)
    cut = _cut(rows.predicted, rows.ordered, weight, places)
    if true_cut == rows.truth.span[0]:
        return None
    _, totals, hits = rows.tally(
        lambda chunk: (chunk.predicted >= cut).view(np.uint8) + (chunk.predicted > cut),
        3,
        lambda chunk: [chunk.actual >= true_cut],
    )
    room = places * (rows.truth.total_weight / (len(rows) if weight is None else weight.sum()))
    found = hits[2] + hits[1] * (room - totals[2]) / totals[1]
    return Ranking(top_found=min(found / room, 1), by_chance=hits.sum() / totals.sum())
