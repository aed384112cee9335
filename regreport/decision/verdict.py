"""Whether the model meets the business's requirements, and nothing else."""

import math
from collections.abc import Iterable
from decimal import ROUND_CEILING, Context

from regreport.measures.metric import Metric
from regreport.measures.metrics import METRICS, requirements
from regreport.measures.sample import MIN_UNITS
from regreport.measures.structure import MIN_ROWS
from regreport.record.data import Data
from regreport.record.decision import Requirement, Verdict, VerdictStatus
from regreport.record.estimates import Estimate, Range
from regreport.record.figures import Figures
from regreport.spec import Spec

_HOPELESS = 100  # times today's rows; past this, more data is not the answer
_Z_SQUARED = 3.84  # of a 95% interval
FOR_POWER = ((1.96 + 0.84) / 1.96) ** 2  # (z(0.975) + z(0.8))² / z(0.975)²: times the rows, for 80% power and not 50%
_MOST_UNANSWERED = 0.1  # beyond this share, the answered rows say too little about how bad the others could be


def overall(statuses: Iterable[str], doubted: bool = False) -> VerdictStatus:
    present = set(statuses)
    status: VerdictStatus = next((each for each in ("fails", "unclear", "meets") if each in present), "no_target")
    return "unclear" if doubted and status == "meets" else status


def many_unanswered(data: Data) -> bool:
    return data.unanswered > _MOST_UNANSWERED * (data.unanswered + data.rows_used)


def verdict_of(figures: Figures, spec: Spec, doubted: bool) -> Verdict:
    judged = []
    for metric, target in requirements(spec):
        result = judge(metric, target, figures.metrics.get(metric), figures.data)
        if result.status == "meets" and doubted:
            result = Requirement(metric=metric, target=target, status="unclear", reason="doubt")
        elif not figures.data.rows_used or (result.status == "meets" and _hangs_on_unanswered(result, figures)):
            result = Requirement(metric=metric, target=target, status="unclear", reason="missing_predictions")
        judged.append(result)
    return Verdict(status=overall(result.status for result in judged), requirements=judged)


def settled_if_fixed(requirement: Requirement, figures: Figures) -> bool:
    """Whether `columns.group_is: fixed` would settle a requirement that its interval leaves open."""
    if requirement.status != "unclear" or requirement.reason not in ("interval", "no_interval", "no_bound"):
        return False
    interval = figures.metrics[requirement.metric].if_fixed
    return bool(interval and METRICS[requirement.metric].status(requirement.target, interval) != "unclear")


def provable(requirement: Requirement, figures: Figures) -> Requirement | None:
    """A round limit that this test shows to be met, on a metric that is less at the mercy of a heavy tail."""
    for id in ("mae", "median_ae"):
        estimate = figures.metrics.get(id)
        if id == requirement.metric or not estimate or not estimate.interval or estimate.heavy_tail:
            continue
        if limit := estimate.interval[1]:
            return Requirement(metric=id, target=_round_up(limit), status="meets", reason="interval")
    return None


def _hangs_on_unanswered(met: Requirement, figures: Figures) -> bool:
    """A row without a prediction can at worst be unacceptable, but the size of its error has no such bound."""
    if not figures.data.unanswered:
        return False
    if METRICS[met.metric].is_hard(met.target) or (met.metric != "within" and many_unanswered(figures.data)):
        return True
    return judge(met.metric, met.target, (figures.at_worst or {}).get(met.metric), figures.data).status != "meets"


def judge(id: str, target: float, estimate: Estimate | None, data: Data) -> Requirement:
    metric = METRICS[id]
    if estimate is None or estimate.value is None:
        return Requirement(metric=id, target=target, status="unclear", reason="undefined")
    value = estimate.value
    interval = estimate.interval
    if metric.is_hard(target):
        return Requirement(metric=id, target=target, status=metric.status(target, (value, value)), reason="hard_limit")
    if interval is None and not data.shortage:
        return Requirement(metric=id, target=target, status="unclear", reason="no_bound")
    if interval is None:
        least = _rows_for_interval(metric, target, value)
        needed = least if least > data.rows_used else None
        return Requirement(metric=id, target=target, status="unclear", reason="no_interval", rows_needed=needed)
    status = metric.status(target, interval)
    if status == "unclear" and estimate.heavy_tail:
        return Requirement(metric=id, target=target, status=status, reason="no_bound")
    if status == "meets" and math.isclose(metric.badness(value), metric.badness(target), rel_tol=1e-9):
        return Requirement(metric=id, target=target, status=status, reason="on_limit")
    needed = _rows_to_settle(metric, target, value, interval, data.rows_used) if status == "unclear" else None
    return Requirement(metric=id, target=target, status=status, reason="interval", rows_needed=needed)


def excess(id: str, target: float, value: float | None) -> float:
    """How far the value is on the wrong side of its limit, as a share of the limit; negative on the right side."""
    badness = METRICS[id].badness
    return (badness(value or 0) - badness(target)) / (abs(target) or 1)


def _rows_for_interval(metric: Metric, target: float, value: float) -> int:
    if metric.unit != "share":
        return MIN_ROWS
    if value == target:
        return MIN_UNITS
    return math.ceil(_round_up(max(FOR_POWER * _Z_SQUARED * target * (1 - target) / (value - target) ** 2, MIN_UNITS)))


def _rows_to_settle(metric: Metric, target: float, value: float, interval: Range, rows: int) -> int | None:
    """The rows at which a new test clears the target with 80% power, if the truth is the measured value."""
    target = math.copysign(target, value) if metric.better == "zero" else target
    bound = interval[1] if target > value else interval[0]
    if abs(value - target) * math.sqrt(_HOPELESS) * 2 <= abs(value - bound) or value == target:
        return None
    factor = ((value - bound) / (value - target)) ** 2
    if metric.unit == "share" and 0 < bound < 1:  # Wilson's equation, solved at the target instead of at the bound
        factor *= target * (1 - target) / (bound * (1 - bound))
    return max(math.ceil(_round_up(max(rows * factor * FOR_POWER, 1))), rows + 1) if factor <= _HOPELESS else None


def _round_up(value: float) -> float:
    """To two significant digits."""
    return float(Context(prec=2, rounding=ROUND_CEILING).create_decimal(value))
