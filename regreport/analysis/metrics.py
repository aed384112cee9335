"""Every metric, defined once. Most are a weighted sum of a per-row loss, over a sum of another per-row value."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.analysis import ranking
from regreport.analysis.intervals import Average, average, jackknife, share_interval
from regreport.analysis.rows import Chunk, PerRow, Rows
from regreport.predictions import Floats, Mask
from regreport.record.figures import Estimate, Range, Unit

Condition = tuple[str, Callable[[Rows], bool]]  # a reason, and when it makes a metric undefined


@dataclass(frozen=True)
class Metric:
    id: str
    unit: Unit
    better: Literal["lower", "higher", "zero"] = "lower"
    loss: PerRow | None = None
    per: PerRow | None = None
    finish: Callable[[float, Rows], float] = lambda ratio, rows: ratio
    quantile: float | None = None  # of the miss, instead of a loss
    direct: Callable[[Rows], float] | None = None  # instead of either
    undefined: tuple[Condition, ...] = ()

    def unavailable(self, rows: Rows) -> str | None:
        return next((reason for reason, applies in self.undefined if applies(rows)), None)

    def value(self, rows: Rows) -> float | None:
        if self.unavailable(rows):
            return None
        if self.loss:
            return self.finish(rows.mean(self.loss) / (rows.mean(self.per) if self.per else 1), rows)
        return self.direct(rows) if self.direct else rows.misses.quantile(self.quantile or 0)

    def badness(self, value: float) -> float:
        """The value turned so that lower is always better."""
        return {"lower": value, "higher": -value, "zero": abs(value)}[self.better]

    def estimate(self, rows: Rows) -> Estimate:
        if self.loss and not self.unavailable(rows):
            ratio = average(rows, self.loss, self.per)
            return Estimate(value=self.finish(ratio.value, rows), unit=self.unit, interval=self._bounds(rows, ratio))
        value = self.value(rows)
        if value is None:
            return Estimate(value=None, unit=self.unit, unavailable=self.unavailable(rows))
        return Estimate(value=value, unit=self.unit, interval=self._order_bounds(rows, value))

    def _bounds(self, rows: Rows, ratio: Average) -> Range | None:
        if self.unit == "share":
            return share_interval(rows, ratio, covered=rows.mean(self.per) if self.per else 1.0)
        bounds = ratio.interval() if self.better == "zero" else ratio.positive_interval()
        if bounds is None:
            return None
        low, high = sorted(self.finish(bound, rows) for bound in bounds)
        return low, high

    def _order_bounds(self, rows: Rows, value: float) -> Range | None:
        if self.quantile:  # Woodruff: bound the share of rows below the quantile, and read the bounds off the misses
            below = average(rows, lambda chunk: chunk.miss <= value)
            reach = below.margin() if below.se else 3.7 / below.structure.rows
            if below.structure.shortage() or (1 - self.quantile) * below.structure.rows < 3.7:
                return None
            low, high = max(self.quantile - reach, 0), min(self.quantile + reach, 1)
            return rows.misses.quantile(low), rows.misses.quantile(high)
        if self.id == "ndcg" and self.id in (rows.spec.headline, *(rows.spec.targets or {})):  # too slow to do unasked
            margin = jackknife(rows, lambda kept: self.value(rows.take(kept)))
            return None if margin is None else (max(value - margin, 0), min(value + margin, 1))
        return None


def _squared(chunk: Chunk) -> Floats:
    return chunk.error**2


def _spread(chunk: Chunk) -> Floats:
    return (chunk.actual - chunk.rows.truth.mean) ** 2


def _root(ratio: float, rows: Rows) -> float:
    return math.sqrt(ratio)


def _adjusted(ratio: float, rows: Rows) -> float:
    count = rows.truth.total_weight
    return 1 - ratio * (count - 1) / (count - (rows.spec.model.features or 0) - 1)


def _rank_gap(chunk: Chunk) -> Floats:
    """With both sets of ranks scaled to a mean square of 1, half their mean squared gap is 1 less the correlation."""
    actual, predicted = chunk.standard_ranks
    return (actual - predicted) ** 2


def _rank_spread(chunk: Chunk) -> Floats:
    actual, predicted = chunk.standard_ranks
    return actual**2 + predicted**2


def _has_bounds(chunk: Chunk) -> Mask:
    assert chunk.rows.lower is not None and chunk.rows.upper is not None
    return ~(np.isnan(chunk.rows.lower[chunk.part]) | np.isnan(chunk.rows.upper[chunk.part]))


def _covered(chunk: Chunk) -> Mask:
    """A range whose bounds are crossed holds nothing."""
    assert chunk.rows.lower is not None and chunk.rows.upper is not None
    return (chunk.rows.lower[chunk.part] <= chunk.actual) & (chunk.actual <= chunk.rows.upper[chunk.part])


def _both_zero(rows: Rows) -> bool:
    return rows.truth.has_zero and rows.count(lambda chunk: (chunk.actual == 0) & (chunk.predicted == 0)) > 0


_CONSTANT: Condition = ("constant_actuals", lambda rows: not rows.truth.varies)
_ALL_ZERO: Condition = ("all_actuals_zero", lambda rows: rows.truth.span == (0, 0))
_NEGATIVE: Condition = ("negative_actuals", lambda rows: rows.truth.span[0] < 0)

METRICS = {
    metric.id: metric
    for metric in (
        Metric("cost", "cost", loss=lambda c: c.cost),
        Metric(
            "within", "share", "higher", loss=lambda c: c.acceptable,
            undefined=(("no_acceptable_error", lambda rows: not rows.spec.acceptable_error),),
        ),
        Metric("mae", "target", loss=lambda c: c.miss),
        Metric("rmse", "target", loss=_squared, finish=_root),
        Metric("mse", "squared", loss=_squared),
        Metric("median_ae", "target", quantile=0.5),
        Metric("p90_ae", "target", quantile=0.9),
        Metric("max_ae", "target", direct=lambda rows: float(rows.misses.values[-1])),
        Metric("mean_error", "signed", "zero", loss=lambda c: c.error),
        Metric("error_sd", "target", loss=lambda c: (c.error - c.rows.mean_error) ** 2, finish=_root),
        Metric(
            "r2", "score", "higher", loss=_squared, per=_spread, finish=lambda ratio, rows: 1 - ratio,
            undefined=(_CONSTANT,),
        ),
        Metric(
            "adjusted_r2", "score", "higher", loss=_squared, per=_spread, finish=_adjusted,
            undefined=(
                ("no_feature_count", lambda rows: rows.spec.model.features is None),
                _CONSTANT,
                ("too_many_features", lambda rows: rows.truth.total_weight <= (rows.spec.model.features or 0) + 1),
            ),
        ),
        Metric(
            "mape", "percent", loss=lambda c: c.miss / np.abs(c.actual),
            undefined=(("zero_actuals", lambda rows: rows.truth.has_zero),),
        ),
        Metric(
            "smape", "percent", loss=lambda c: 2 * c.miss / (np.abs(c.actual) + np.abs(c.predicted)),
            finish=lambda ratio, rows: min(ratio, 2), undefined=(("both_zero", _both_zero),),
        ),
        Metric("wape", "percent", loss=lambda c: c.miss, per=lambda c: np.abs(c.actual), undefined=(_ALL_ZERO,)),
        Metric(
            "rmsle", "score", loss=lambda c: (np.log1p(c.predicted) - np.log1p(c.actual)) ** 2, finish=_root,
            undefined=(_NEGATIVE, ("negative_predictions", lambda rows: rows.span[0] < 0)),
        ),
        Metric(
            "spearman", "score", "higher", loss=_rank_gap, per=_rank_spread,
            finish=lambda ratio, rows: max(1 - ratio, -1),
            undefined=(_CONSTANT, ("constant_predictions", lambda rows: rows.span[0] == rows.span[1])),
        ),
        Metric(
            "ndcg", "score", "higher", direct=ranking.ndcg,
            undefined=(_NEGATIVE, _ALL_ZERO, ("one_row", lambda rows: len(rows) < 2)),
        ),
        Metric(
            "coverage", "share", "higher", loss=_covered, per=_has_bounds,
            undefined=(("no_model_ranges", lambda rows: rows.lower is None or not rows.count(_has_bounds)),),
        ),
    )
}  # fmt: skip


def estimate_all(rows: Rows) -> dict[str, Estimate]:
    return {name: metric.estimate(rows) for name, metric in METRICS.items()}
