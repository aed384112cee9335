"""The one number that makes a loss smallest: a constant guess, an addition or a multiplier."""

import numpy as np

from regreport.analysis.order import tipping_point
from regreport.analysis.rows import Rows, allowances
from regreport.parallel import pieces
from regreport.predictions import Floats
from regreport.spec import Cost


def cheapest(rows: Rows, cost: Cost, base: Floats | None = None, slope: Floats | None = None) -> float:
    """The x for which predicting `base + x * slope` costs least. Left out, the base is 0 and the (positive) slope 1."""
    over, under = cost.prices
    weight = rows.truth.weight
    ideal = rows.truth.actual if base is None else rows.truth.actual - base  # the x that would be exact for each row
    ideal = ideal if slope is None else ideal / slope
    if cost.shape == "per_miss":
        assert rows.spec.acceptable_error
        above, below = (
            side / (1 if slope is None else slope) for side in allowances(rows.spec.acceptable_error, rows.truth.actual)
        )
        return _fewest_misses(ideal - below, ideal + above, weight, over, under)
    if slope is not None:
        weight = (slope if cost.shape == "linear" else slope**2) * (1 if weight is None else weight)
    if cost.shape == "linear":
        return tipping_point(ideal, weight, under / (over + under))
    return _expectile(ideal, weight, over, under)


def best_constant(rows: Rows, metric: str) -> float:
    """The single guess that does best on this metric; where that has no closed form, best under the costs."""
    actual, weight = rows.truth.actual, rows.truth.weight
    if metric in ("rmse", "mse", "r2", "adjusted_r2", "mean_error"):
        return rows.truth.mean
    if metric == "mape":
        return tipping_point(actual, (1 if weight is None else weight) / np.abs(actual), 0.5)
    if metric == "rmsle":
        return float(np.expm1(np.average(np.log1p(actual), weights=weight)))
    if metric == "max_ae":
        return sum(rows.truth.span) / 2
    own_loss = {"mae": Cost(), "wape": Cost(), "within": Cost(shape="per_miss")}
    cost, tolerance = own_loss.get(metric, rows.spec.pricing), rows.spec.acceptable_error
    # Where one side is free, any absurdly cautious guess is perfect. The median is a guess that someone might make.
    one_sided = 0 in cost.prices or (cost.shape == "per_miss" and tolerance and None in tolerance.sides)
    return cheapest(rows, Cost() if one_sided else cost)


def _expectile(values: Floats, weight: Floats | None, over: float, under: float) -> float:
    """Newton's method on a piecewise quadratic, which ends once no row changes side."""
    if not over or not under:
        return float(values.min() if over else values.max())
    guess = float(values.mean())

    def pull(part: slice) -> Floats:
        gap = values[part] - guess
        price = np.where(gap < 0, over, under) * (1 if weight is None else weight[part])
        return np.array([(price * gap).sum(), (price * np.abs(gap)).sum(), price.sum()])

    for _ in range(100):
        net, gross, total = np.sum(list(pieces(len(values), pull)), axis=0)
        guess += float(net / total)
        if abs(net) <= 1e-10 * gross:
            break
    return guess


def _fewest_misses(lows: Floats, highs: Floats, weight: Floats | None, over: float, under: float) -> float:
    """Each row accepts an x between its low and its high. The cost only falls at a low, so one of those is best."""

    def ordered(ends: Floats) -> tuple[Floats, Floats]:
        if weight is None:
            return np.sort(ends), np.arange(len(ends) + 1.0)
        order = np.argsort(ends)
        return ends[order], np.concatenate([[0], np.cumsum(weight[order])])

    (lows, low_reach), (highs, high_reach) = ordered(lows), ordered(highs)
    if np.isinf(lows[0]):
        return float(highs[0])

    def best(part: slice) -> tuple[float, float]:
        x = lows[part]
        passed = np.searchsorted(highs, x - 1e-15 * np.abs(x), "left")
        costs = over * high_reach[passed] + under * (low_reach[-1] - low_reach[1:][part])
        return float(costs.min()), float(x[costs.argmin()])

    _, start = min(pieces(len(lows), best))
    end = highs[min(int(np.searchsorted(highs, start - 1e-15 * abs(start))), len(highs) - 1)]
    return float((start + end) / 2) if start < end < np.inf else start
