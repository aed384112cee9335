"""Whether the evaluation itself can be believed. A stake above 1 puts these steps before any saving."""

from typing import Any

import numpy as np

from regreport.analysis.findings.case import CHANCE, ENOUGH_ROWS, CannotRun, Case, figures
from regreport.analysis.intervals import average, share_interval
from regreport.analysis.metrics import METRICS
from regreport.analysis.rows import Rows
from regreport.analysis.selection import HELD_BACK
from regreport.record.figures import Finding

_OVERFIT = 1.3
_LEAKED = 0.05  # share of the judged rows
_TOO_GOOD = 0.9999  # R²
_MANY_EXCLUDED = 0.05


def worse_than_constant(case: Case) -> list[Finding]:
    constant = case.comparisons[-1]
    if constant.interval is None:
        raise CannotRun("too_little_data" if case.data.shortage else "not_comparable")
    unit = case.metrics[case.headline.metric].unit
    if constant.outcome != "worse" or constant.value is None or constant.model_value is None or unit == "signed":
        return []
    if abs(constant.value - constant.model_value) < 0.01 * abs(constant.value):
        return []
    facts = figures(
        guess=(constant.guess, "target"), model=(constant.model_value, unit), constant=(constant.value, unit)
    )
    follows = (case.metrics["r2"].value or 0) > 0  # then the data is in order, and the measure favours a constant
    return [Finding(code="worse_than_constant", variant="measure" if follows else "plain", stake=2, figures=facts)]


def overfit(case: Case) -> list[Finding]:
    if case.training is None:
        raise CannotRun("no_training_rows")
    usable = np.isfinite(case.training.actual) & np.isfinite(case.training.predicted)
    if case.training.weight is not None:
        usable &= case.training.weight > 0
    if np.count_nonzero(usable) < ENOUGH_ROWS:
        raise CannotRun("no_training_rows")
    case.need_rows()
    both = Rows.of(case.training.take(usable), case.rows.spec), case.rows
    trained, judged = (average(rows, lambda c: c.miss) for rows in both)
    if trained.structure.shortage():
        raise CannotRun("too_little_data")
    # Misses that only keep pace with larger values in the judged rows are no sign of memorising.
    before, after = (rows.mean(lambda c: np.abs(c.actual)) for rows in both)
    growth = max(after / before, 1) if before and case.data.mean_actual else 1
    margin = np.hypot(growth * trained.margin(CHANCE), judged.margin(CHANCE))
    if judged.value <= max(_OVERFIT * growth * trained.value, growth * trained.value + margin):
        return []
    facts = figures(train=(trained.value, "target"), test=(judged.value, "target"))
    return [Finding(code="overfit", stake=0.05, figures=facts)]


def time_leak(case: Case) -> list[Finding]:
    """Each group may have its own cut-off; a group that was not trained on is held to the latest of all."""
    time, training = case.rows.truth.time, case.training
    if time is None or not case.rows.truth.timeline:
        raise CannotRun("no_time")
    if training is None or training.time is None or np.isnan(training.time).all():
        raise CannotRun("no_training_rows")
    cutoff: Any = np.nanmax(training.time)
    if training.group:
        latest = np.full(len(training.group.names), np.nan)
        np.fmax.at(latest, training.group.codes, training.time)
        cutoff = np.where(np.isnan(latest), cutoff, latest)[case.rows.truth.group]
    share = float(np.mean(time <= cutoff))
    return [Finding(code="time_leak", stake=3, figures=figures(share=(share, "percent")))] if share >= _LEAKED else []


def interval_miscalibrated(case: Case) -> list[Finding]:
    stated, metric = case.rows.spec.columns.interval, METRICS["coverage"]
    if stated is None or case.metrics["coverage"].value is None:
        raise CannotRun("no_model_ranges")
    if stated.level is None:
        raise CannotRun("no_stated_level")
    assert metric.loss and metric.per
    held = average(case.rows, metric.loss, metric.per)
    bounds = share_interval(case.rows, held, CHANCE, case.rows.mean(metric.per))
    if bounds is None:
        raise CannotRun("too_little_data")
    if bounds[0] <= stated.level <= bounds[1] or abs(held.value - stated.level) < min(0.03, (1 - stated.level) / 2):
        return []
    narrow = held.value < stated.level
    facts = figures(held=(held.value, "share"), level=(stated.level, "share"))
    variant = "narrow" if narrow else "wide"
    return [Finding(code="interval_miscalibrated", variant=variant, stake=0.1 if narrow else 0.01, figures=facts)]


def suspiciously_perfect(case: Case) -> list[Finding]:
    rows, r2 = case.rows, case.metrics["r2"].value
    if len(rows) < 3:
        raise CannotRun("too_little_data")
    if not case.mae:
        return [Finding(code="suspiciously_perfect", variant="exact", stake=4)]
    if r2 is None:
        raise CannotRun("constant_actuals")
    # Whole numbers and round prices are often hit exactly; values with many decimals are not.
    copied = rows.count(lambda c: (c.error == 0) & (np.abs(c.actual * 100 - np.rint(c.actual * 100)) > 1e-3))
    if copied >= max(0.2 * len(rows), 10):
        facts = figures(share=(copied / len(rows), "percent"))
        return [Finding(code="suspiciously_perfect", variant="copied", stake=4, figures=facts)]
    if r2 > _TOO_GOOD and len(rows) >= 10:
        return [Finding(code="suspiciously_perfect", stake=4, figures=figures(ratio=(np.sqrt(1 - r2), "percent")))]
    return []


def too_few_rows(case: Case) -> list[Finding]:
    data = case.data
    if not data.shortage and data.rows_used >= ENOUGH_ROWS:
        return []
    variant = "weights" if data.shortage == "rows" and data.rows_used >= ENOUGH_ROWS else data.shortage or "rows"
    count = {"groups": data.groups, "times": data.time_blocks}.get(data.shortage or "", data.rows_used)
    return [Finding(code="too_few_rows", variant=variant, stake=1.5, figures=figures(count=(count, "count")))]


def rows_excluded(case: Case) -> list[Finding]:
    lost = sum(count for reason, count in case.data.excluded.items() if reason not in HELD_BACK)
    if not lost:
        return []
    share = lost / (lost + case.data.rows_used)
    facts = figures(count=(lost, "count"), share=(share, "percent"))
    return [Finding(code="rows_excluded", stake=1 + share if share >= _MANY_EXCLUDED else 0, figures=facts)]
