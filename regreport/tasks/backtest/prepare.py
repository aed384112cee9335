"""Gives the rows of forecasts what the analysis needs: steps ahead, their actual's identity, scales, a simple rule."""

import logging
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from operator import add

import numpy as np

from regreport.analysis.selection import Part, is_judged, select
from regreport.batch import TEST, TRAIN, Batch, Dataset, Floats
from regreport.engine.source import Source
from regreport.engine.statistic import Statistic, together
from regreport.engine.sums import Sums
from regreport.errors import InputError
from regreport.measures.metrics import requirements
from regreport.measures.sample import Sample, measure
from regreport.measures.windows import is_backtest
from regreport.record.backtest import Step
from regreport.spec import Spec
from regreport.spec.columns import Forecast
from regreport.tasks.backtest.calendar import Calendar, survey
from regreport.tasks.backtest.past import Past
from regreport.tasks.backtest.series import Whole, by_series, starts, times_of

log = logging.getLogger(__name__)

SIMPLE_RULE = "seasonal_naive"


@dataclass(frozen=True)
class Prepared:
    data: Dataset
    spec: Spec
    by_series: bool = False  # each batch holds whole series
    step: Step = "step"
    from_zero: bool = False
    simple_rule: bool = False


@dataclass(frozen=True)
class _Plan:
    forecast: Forecast
    part: Part
    calendar: Calendar
    shift: int
    with_past: bool
    rule: str | None  # the name of the simple rule, if one is wanted


def prepare(data: Dataset, spec: Spec, history: Source[Batch] | None = None) -> Prepared:
    """Other data comes back as it is, at no cost."""
    columns, forecast = spec.columns, spec.forecast or Forecast()
    _check(data, spec, forecast)
    wanted = {id for each in (spec, *spec.each_target()) for id in (each.headline, *dict(requirements(each)))}
    asked = history is not None or is_backtest(spec) or bool(spec.forecast or wanted & {"mase", "rmsse"})
    with_past = history is not None or bool(columns.time and columns.split)
    if not (columns.horizon or is_backtest(spec) or with_past):
        return Prepared(data, spec)
    part, trained_before = measure(data, spec, _selected)
    with_past = history is not None or (with_past and (trained_before or (asked and part != "all")))
    if not (columns.horizon or is_backtest(spec) or with_past):
        return Prepared(data, spec)

    wholes = by_series(data, history)
    calendar, lead = Calendar(), np.inf
    if columns.time:
        seen, lead = wholes.reduce(partial(_survey, data.dated), lambda a, b: (a[0] + b[0], min(a[1], b[1])))
        calendar = Calendar.of(seen, data.dated, lead if np.isfinite(lead) else 1)
    before, at, after = wholes.reduce(partial(_count_nearest, calendar), add)
    shift = int(not before and at > after / 2)
    if shift:
        log.warning("The data counts its first step ahead as 0. The report and forecast.horizon count it as 1.")
    name = SIMPLE_RULE + "_" * (SIMPLE_RULE in data.models)
    rule = name if with_past and asked and not columns.baseline else None
    done = wholes.map(partial(_finish, _Plan(forecast, part, calendar, shift, with_past, rule))).keep()
    counts = done.reduce(lambda each: each[1], add)
    if forecast.horizon and counts["other_horizons"] and not counts["kept"]:
        raise InputError(f"forecast.horizon: no forecast was made {forecast.horizon} steps ahead.")

    has_rule = bool(rule and counts["ruled"])
    left_out = Counter({reason: counts[reason] for reason in ("before_cutoff", "other_horizons")})
    data = replace(
        data,
        batches=done.map(lambda each: each[0]),
        models=[*data.models, name] if has_rule else data.models,
        set_aside=dict(Counter(data.set_aside) + left_out),
        folds=None if counts["repeats"] else data.folds,  # folds that share their actuals agree by construction
    )
    if has_rule:
        spec = spec.model_copy(update={"columns": columns.model_copy(update={"baseline": name})})
    # A horizon of the user's own may count anything, and one window that is shorter than the gaps has its own unit.
    named = not columns.horizon and (counts["further"] or not np.isfinite(lead) or _is_one_step(calendar, lead))
    return Prepared(data, spec, True, calendar.step if named else "step", bool(shift), has_rule)


def _is_one_step(calendar: Calendar, lead: float) -> bool:
    return calendar.kind == "working_days" or lead >= 0.9 * calendar.size * (
        28 * 86_400 if calendar.kind == "months" else 1
    )


def _check(data: Dataset, spec: Spec, forecast: Forecast) -> None:
    columns = spec.columns
    if forecast.horizon and not (columns.horizon or is_backtest(spec)):
        raise InputError(
            "forecast.horizon: the data does not say how far ahead each forecast was made. "
            "Name columns.horizon, or columns.cutoff and columns.time."
        )
    if forecast.periods and not (columns.time and data.dated):
        raise InputError("forecast.periods needs a column of dates. Name it as columns.time.")


def _selected(everything: Sample) -> Statistic[tuple[Part, bool]]:
    """Which part is judged, and whether the training rows end before it begins, as a forecast's do."""
    selection = yield from select(everything)
    if not (selection.training and everything.spec.columns.time):
        return selection.part, False
    end, start = yield from together(
        selection.training.ask(lambda rows: np.fmax.reduce(times_of(rows.batch)), np.fmax),
        selection.judged.ask(lambda rows: np.fmin.reduce(times_of(rows.batch)), np.fmin),
    )
    return selection.part, end is not None and start is not None and bool(end < start)


def _survey(dated: bool, whole: Whole) -> tuple[Sums, float]:
    """With the shortest time from a cutoff to what it forecasts."""
    batch = whole.batch
    times = times_of(batch) if whole.history is None else np.append(times_of(batch), times_of(whole.history))
    leads = np.zeros(0) if batch.cutoff is None else times_of(batch) - batch.cutoff
    return survey(times, whole.gaps(), dated), float(leads.min(initial=np.inf, where=leads > 0))


def _steps_ahead(calendar: Calendar, batch: Batch) -> Floats | None:
    if batch.horizon is not None:
        return np.where(np.isfinite(batch.horizon), np.ceil(batch.horizon), np.nan)
    return None if batch.cutoff is None or batch.time is None else calendar.steps_ahead(batch.time, batch.cutoff)


def _count_nearest(calendar: Calendar, whole: Whole) -> Floats:
    """The forecasts that are less than 0, 0 and 1 steps ahead."""
    batch = whole.batch
    if (ahead := _steps_ahead(calendar, batch)) is None:
        return np.zeros(3)
    ahead = ahead[np.isfinite(batch.predicted) & (True if batch.split is None else batch.split != TRAIN)]
    return np.array([np.count_nonzero(which) for which in (ahead < 0, ahead == 0, ahead == 1)], float)


def _finish(plan: _Plan, whole: Whole) -> tuple[Batch, Counter[str]]:
    batch, counts = whole.batch, Counter[str]()
    judged = is_judged(batch, plan.part)
    held_back = (
        np.zeros(len(batch), bool) if batch.split is None else batch.split < (TEST if plan.part == "test" else 1)
    )
    dropped = np.zeros(len(batch), bool)
    if (ahead := _steps_ahead(plan.calendar, batch)) is not None:
        batch = replace(batch, horizon=(ahead := ahead + plan.shift))
        early = (ahead < 1) & ~held_back
        other = (ahead != plan.forecast.horizon) & ~early & ~held_back if plan.forecast.horizon else dropped
        dropped = early | other
        judged, held_back = judged & ~dropped, held_back | early
        counts.update(before_cutoff=int(early.sum()), other_horizons=int(other.sum()), further=int((ahead > 1).sum()))
        if batch.time is not None:
            made = plan.calendar.before(batch.time, ahead) if batch.cutoff is None else batch.cutoff
            first = starts(whole.series(batch), batch.time)
            batch = replace(batch, cutoff=made, event=np.cumsum(first) - 1)
            counts["repeats"] = int(np.count_nonzero(starts(made) & ~first & judged))
    counts["kept"] = int(np.count_nonzero(~dropped & ~held_back))
    if plan.with_past and len(batch):
        past, season = Past(whole, plan.calendar, judged, held_back), plan.forecast.season or 1
        scale, square_scale = past.scales(season)
        batch = replace(batch, scale=scale, square_scale=square_scale)
        if plan.rule:
            naive = past.seasonal_naive(season, batch)
            batch = replace(batch, models=batch.models | {plan.rule: naive})
            counts["ruled"] = int(np.count_nonzero(np.isfinite(naive) & judged))
    if batch.horizon is not None and dropped.any():
        batch = batch.take(~dropped)
    return batch, counts
