"""Which metric leads the report. The business decides, never which number looks best."""

import numpy as np

from regreport.analysis.rows import Rows
from regreport.record.figures import Estimate, Headline
from regreport.spec import Spec

_FITS_SHAPE = {"quadratic": {"cost", "rmse", "mse", "r2"}, "per_miss": {"cost", "within"}}


def choose_headline(rows: Rows, metrics: dict[str, Estimate]) -> Headline:
    spec = rows.spec
    (wish, metric, reason), *later = _rules_that_fit(rows, metrics)
    overridden = [
        other_wish
        for other_wish, other_metric, _ in later
        if other_wish and other_metric != metric and not (metric == "cost" and other_wish == "shape")
    ]
    wanted = None
    if metrics[metric].value is None:
        wanted, metric, reason = metric, "mae", "undefined"
    return Headline(
        metric=metric,
        value=metrics[metric].value,
        interval=metrics[metric].interval,
        reason=reason,
        wanted=wanted,
        overridden=overridden,
        disagrees_with_costs=wish == "headline" and _disagrees(spec, metric),
    )


def _rules_that_fit(rows: Rows, metrics: dict[str, Estimate]) -> list[tuple[str | None, str, str]]:
    """In order of precedence: the wish in the spec, the metric that it leads to, and the reason's code."""
    spec, cost = rows.spec, rows.spec.pricing
    rules: list[tuple[object, str | None, str, str]] = [
        (spec.headline, "headline", spec.headline or "", "chosen"),
        (spec.purpose == "rank", "rank", "spearman", "rank"),
        (spec.purpose == "explain", "explain", "r2", "explain"),
        (cost.currency or cost.uneven, "costs", "cost", "uneven_costs" if cost.uneven else "money"),
        (cost.shape == "quadratic", "shape", "rmse", "big_misses"),
        (cost.shape == "per_miss", "shape", "within", "per_miss"),
    ]
    if spec.judge_by == "percent":
        rules.append((True, "percent", *_percent_metric(rows, metrics)))
    rules.append((spec.acceptable_error and not spec.cost, None, "within", "acceptable_error"))
    rules.append((True, None, "mae", "default"))
    return [(wish, metric, reason) for fits, wish, metric, reason in rules if fits]


def _percent_metric(rows: Rows, metrics: dict[str, Estimate]) -> tuple[str, str]:
    low, high = rows.truth.span
    if low < 0 < high:
        return "mae", "percent_both_signs"
    mape = metrics["mape"].value
    if mape is None:
        return "wape", "percent_zero_actuals"
    # The smallest 1% is at least one row; where rows tie for its last place, each counts in part.
    places = max(len(rows) // 100, 1)
    cut = abs(rows.truth.ordered[places - 1 if low > 0 else -places])
    counts, _, caused = rows.tally(
        lambda c: (np.abs(c.actual) >= cut).view(np.uint8) + (np.abs(c.actual) > cut),
        3,
        lambda c: [c.miss / np.abs(c.actual)],
    )
    smallest = caused[0] + caused[1] * (places - counts[0]) / counts[1]
    # In a short file one row is far more than 1%, so there it must really be tiny.
    if smallest > caused.sum() / 4 and (len(rows) >= 100 or cut < abs(rows.truth.ordered[len(rows) // 2]) / 10):
        return "wape", "percent_tiny_actuals"
    return "mape", "percent"


def _disagrees(spec: Spec, metric: str) -> bool:
    cost = spec.pricing
    return (cost.uneven and metric != "cost") or metric not in _FITS_SHAPE.get(cost.shape, {metric})
