"""Whether the model meets the business's requirements, and on nothing else."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

import numpy as np

from regreport.analysis.metrics import METRICS, Metric
from regreport.analysis.order import rounded
from regreport.analysis.rows import Rows, allowances
from regreport.analysis.structure import MIN_ROWS, MIN_UNITS
from regreport.record.decision import Requirement, Status, Verdict
from regreport.record.figures import Estimate, Range
from regreport.spec import Spec

_HOPELESS = 100  # times today's rows; past this, more data is not the answer


def requirements(spec: Spec) -> list[tuple[str, float]]:
    within = [("within", spec.acceptable_error.required)] if spec.acceptable_error else []
    return list(dict.fromkeys([*within, *(spec.targets or {}).items()]))


def overall(statuses: Iterable[str]) -> Literal["meets", "fails", "unclear", "no_target"]:
    present = set(statuses)
    return next((status for status in ("fails", "unclear", "meets") if status in present), "no_target")


def decide(rows: Rows, metrics: dict[str, Estimate], with_unanswered: Rows | None = None) -> Verdict:
    """`with_unanswered` also holds the rows that have an actual but no prediction."""
    judged = []
    pessimistic = _as_misses(rows, with_unanswered) if with_unanswered else None
    for name, target in requirements(rows.spec):
        metric = METRICS[name]
        result = judge(metric, target, metrics[name], len(rows))
        if result.status == "meets" and pessimistic:
            again = judge(metric, target, metric.estimate(pessimistic), len(pessimistic))
            if result.reason == "hard_limit" or again.status != "meets":
                result = Requirement(metric=name, target=target, status="unclear", reason="missing_predictions")
        judged.append(result)
    return Verdict(status=overall(result.status for result in judged), requirements=judged)


def judge(metric: Metric, target: float, estimate: Estimate, rows: int) -> Requirement:
    result = Requirement(metric=metric.id, target=target, status="unclear", reason="undefined")
    if estimate.value is None:
        return result
    if metric.id == "max_ae" or (metric.unit == "share" and target == 1):
        status = _status(metric, target, (estimate.value, estimate.value))
        return result.model_copy(update={"status": status, "reason": "hard_limit"})
    if estimate.interval is None:
        least = MIN_UNITS if metric.unit == "share" else MIN_ROWS
        if metric.unit == "share" and estimate.value != target:
            least = max(least, _round_up(3.84 * target * (1 - target) / (estimate.value - target) ** 2))
        return result.model_copy(update={"reason": "no_interval", "rows_needed": least if least > rows else None})
    status = _status(metric, target, estimate.interval)
    needed = _rows_needed(metric, target, estimate.value, estimate.interval, rows) if status == "unclear" else None
    return result.model_copy(update={"status": status, "reason": "interval", "rows_needed": needed})


def _status(metric: Metric, target: float, interval: Range) -> Status:
    best, worst = sorted(metric.badness(bound) for bound in interval)
    if metric.better == "zero" and interval[0] < 0 < interval[1]:
        best = 0
    limit = metric.badness(target) + 1e-12 * abs(target)  # inclusive, whatever the last binary digit says
    return "meets" if worst <= limit else "fails" if best > limit else "unclear"


def _rows_needed(metric: Metric, target: float, value: float, interval: Range, rows: int) -> int | None:
    """How many rows would pull the interval clear of the target, if the value stayed as it is."""
    target = math.copysign(target, value) if metric.better == "zero" else target
    bound = interval[1] if target > value else interval[0]
    if abs(value - target) * math.sqrt(_HOPELESS) * 2 <= abs(value - bound) or value == target:
        return None
    factor = ((value - bound) / (value - target)) ** 2
    if metric.unit == "share" and 0 < bound < 1:  # Wilson's equation, solved at the target instead of at the bound
        factor *= target * (1 - target) / (bound * (1 - bound))
    return max(_round_up(rows * factor), rows + 1) if factor <= _HOPELESS else None


def _round_up(count: float) -> int:
    near = rounded(count, 2)
    return math.ceil(near if near >= count else near + 10.0 ** (math.floor(math.log10(count)) - 1))


def _as_misses(rows: Rows, everything: Rows) -> Rows:
    """Gives each unanswered row the largest miss seen, on the costlier side, and at least an unacceptable one."""
    actual = everything.truth.actual
    over, under = rows.spec.pricing.prices
    miss, too_high = rows.misses.values[-1], over > under
    if rows.spec.acceptable_error:
        above, below = allowances(rows.spec.acceptable_error, actual)
        too_high = bool(np.isinf(below).all() or (too_high and np.isfinite(above).all()))
        miss = np.maximum(miss, (above if too_high else below) * 1.001 + 1e-5 * np.abs(actual) + 1e-30)
    stand_in = actual + miss if too_high else actual - miss
    return replace(everything, predicted=np.where(np.isfinite(everything.predicted), everything.predicted, stand_in))
