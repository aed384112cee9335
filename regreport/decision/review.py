"""The decision on a model in use. Its period's figures are facts, so only the change is judged against chance."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from regreport.decision.reasons import deciding, is_gated
from regreport.decision.single import decide
from regreport.decision.steps import answers, distinct
from regreport.measures.estimator import t_critical
from regreport.measures.metrics import METRICS, requirements
from regreport.record.decision import LEADS_TO, Action, Decision, Reason, Step
from regreport.record.estimates import Comparison, Estimate, Outcome, Shortfall
from regreport.record.figures import Figures
from regreport.record.hotspots import at_stake, excess_costs, named, rises
from regreport.record.review import TREND_PERIODS, PeriodFigures, Review
from regreport.record.schema import Evaluation
from regreport.spec import Spec

# Chosen on the working half of benchmarks/real, where an unchanged model must be called changed in at most 5%.
_ALPHA = 0.02  # on each side
_PRIOR_MOVEMENT = 0.1  # of the log loss from one period to the next, beyond the noise of its rows
_PRIOR_DF = 6  # the prior counts as so many earlier movements
_LEAST_OFFSET = 0.25  # standard errors, added to each loss so that one lucky period has no huge negative log
_MANY_MISSING = 0.1  # of the rows: with so many left out, the totals are no longer those of the period

# These ask for more evidence, or for a constant that only hindsight knows. Neither bears on a period that is over.
_MOOT = {
    "constant_prediction",
    "no_skill",
    "unclear_lately",
    "too_little_data",
    "segment_untested",
    "comparison_unfair",
}
_STEPS_FOR_ANY_MODEL = ("remedy", "retrain", "improve_segment", "missing_predictions", "set_target")


def decide_review(figures: Figures, spec: Spec) -> Evaluation:
    assert figures.review
    review = with_trend(figures.review, figures.review.trend, figures.headline.metric)
    ordinary = decide(_as_measured(figures, spec), spec)
    objections = [each for each in ordinary.decision.reasons if each.code in LEADS_TO and each.code not in _MOOT]
    action, reasons = deciding(objections, bool(ordinary.verdict.requirements), is_gated(spec))
    reasons += [each for each in ordinary.decision.reasons if each.code not in LEADS_TO]
    figures = figures.model_copy(update={"review": review, "findings": ordinary.findings})
    if action == "check_data":
        steps = answers(reasons)
    else:
        usual = [step for step in ordinary.decision.steps if step.code in _STEPS_FOR_ANY_MODEL]
        # One period's findings are suspicions. They are told, but give a model that is on track no step.
        steps = [*_first_steps(action, reasons[0]), *_further_steps(figures, spec, [] if action == "use" else usual)]
    decision = Decision(action=action, reasons=reasons, steps=distinct(steps))
    return Evaluation(**dict(figures), verdict=ordinary.verdict, decision=decision)


def review_of_targets(outputs: Mapping[str, Evaluation]) -> Review | None:
    """Several targets share their period. Together they have got worse if any has, and better if all have."""
    reviews = [each.review for each in outputs.values() if each.review]
    if not reviews:
        return None
    changes = {each.change for each in reviews}
    change: Outcome = "worse" if "worse" in changes else "better" if changes == {"better"} else "unclear"
    return Review(span=reviews[0].span, previous=None, change=change, later=reviews[0].later)


def _as_measured(figures: Figures, spec: Spec) -> Figures:
    """The figures with each interval shrunk to its value, so that the ordinary rules go by what was measured."""
    comparisons = [_gate_by_value(each, figures.headline.metric, spec) for each in figures.comparisons]
    return figures.model_copy(
        update={
            "metrics": {id: _exact(each.value, id) for id, each in figures.metrics.items()},
            "at_worst": {id: _exact(each.value, id) for id, each in (figures.at_worst or {}).items()},
            "comparisons": comparisons,
            "shortfalls": [
                *(each for each in figures.shortfalls if each.span and not each.unclear),
                *_segments_past_a_limit(figures, spec),
            ],
            "data": figures.data.model_copy(update={"shortage": None, "constant_prediction": False}),
        }
    )


def _exact(value: float | None, metric: str) -> Estimate:
    return Estimate(value=value, unit=METRICS[metric].unit, interval=None if value is None else (value, value))


def _gate_by_value(comparison: Comparison, metric: str, spec: Spec) -> Comparison:
    """Under `gate.beat_baseline` the lead is a requirement. Otherwise only a loss beyond chance raises an alarm."""
    if comparison.role != "baseline" or not spec.gating.beat_baseline:
        return comparison
    if comparison.value is None or comparison.model_value is None:
        return comparison
    lead = METRICS[metric].badness(comparison.value) - METRICS[metric].badness(comparison.model_value)
    outcome = "better" if lead > 0 else "worse"
    return comparison.model_copy(update={"outcome": outcome, "interval": (lead, lead)})


def _segments_past_a_limit(figures: Figures, spec: Spec) -> Iterator[Shortfall]:
    segments = figures.series.segments if figures.series else {}
    for column in spec.gating.meet_in_each:
        for part in segments.get(column, []):
            for metric, target in requirements(spec):
                value = part.metrics.get(metric)
                if part.label is not None and value is not None and not METRICS[metric].meets(target, value):
                    estimate = _exact(value, metric)
                    yield Shortfall(
                        metric=metric, target=target, estimate=estimate, rows=part.rows, column=column, value=part.label
                    )


def _first_steps(action: Action, reason: Reason) -> list[Step]:
    if action == "use":
        return [Step(code="carry_on")]
    if action == "no_requirement":
        return [Step(code="set_target")]
    if reason.code in ("worse_than_baseline", "costlier_than_baseline", "gain_too_small"):
        return [Step(code="beat_rule", name=reason.name)]
    if reason.code == "fails":
        return [Step(code="close_gap", requirement=reason.requirement)]
    return answers([reason])


def _further_steps(figures: Figures, spec: Spec, usual: Sequence[Step]) -> list[Step]:
    """By the share of the period's cost that is at stake. The usual steps that have no such figure come last."""
    total = (figures.costs and figures.costs.total) or math.inf
    staked = [(step.finding.stake if step.finding else 0, step) for step in usual]
    advised = {(step.finding.column, step.finding.value) for step in usual if step.finding}
    if (gaps := figures.finding("rows_excluded")) and (gaps.figures["share"].value or 0) >= _MANY_MISSING:
        staked.append((math.inf, Step(code="remedy", finding=gaps)))  # every other figure hangs on them
    for stage in figures.stages:
        if harm := stage.harm:
            staked.append((-harm.total_saving / total, Step(code="limit_stage", name=stage.name)))
            advised.add((harm.column, harm.value))
    excess = excess_costs(figures, spec)
    if figures.review and figures.review.change == "worse" and (risen := rises(figures, spec)):
        staked.append((at_stake(risen) / total, Step(code="look_into_movers")))
    elif not {(each.column, each.value) for each in named(excess)} <= advised:
        staked.append((at_stake(excess) / total, Step(code="fix_items")))
    return [step for _, step in sorted(staked, key=lambda each: -each[0])]


def with_trend(review: Review, trend: Sequence[PeriodFigures], metric: str) -> Review:
    """The review with this trend, which ends with its own period, and with the change that the trend shows."""
    trend = list(trend[-TREND_PERIODS:])
    previous = trend[-2].metrics.get(metric) if len(trend) > 1 else None
    change = "unclear"
    if previous is not None and metric in trend[-1].metrics:
        change = latest_change([each for each in trend if metric in each.metrics], metric)
    return review.model_copy(update={"trend": trend, "previous": previous, "change": change})


def latest_change(trend: Sequence[PeriodFigures], metric: str) -> Outcome:
    """Whether the last period moved by more than periods usually do: a moderated t-test (Smyth 2004).

    With L a period's loss, each movement is d = log L(i) - log L(i-1), and has the prior variance v(i) + v(i-1) + τ².
    v is the sampling variance of log L. For z = d / √prior, and k earlier movements,

        t = z(last) / √((df₀ + Σ z²) / (df₀ + k)),    with df₀ + k degrees of freedom.

    So a long trend is judged by its own ups and downs, and two periods by the noise of their rows.
    """
    values = np.array([each.metrics[metric] for each in trend])
    loss = 1 - values if METRICS[metric].better == "higher" else np.abs(values)
    se = np.array([each.se or 0.0 for each in trend])
    if not loss.any():
        return "unclear"
    # A few rows cannot show their own spread. The log of one miss has a variance of about 1.
    least_variance = 1 / np.array([each.rows for each in trend])
    # The same offset for every period keeps the log of a loss near 0 from swamping the other movements.
    loss += max(np.median(se), loss.mean() * np.sqrt(least_variance.mean()) * _LEAST_OFFSET)
    sampling = np.maximum((se / loss) ** 2, least_variance)
    z = np.diff(np.log(loss)) / np.sqrt(sampling[1:] + sampling[:-1] + _PRIOR_MOVEMENT**2)
    df = _PRIOR_DF + len(z) - 1
    t = z[-1] / np.sqrt((_PRIOR_DF + np.sum(z[:-1] ** 2)) / df)
    if abs(t) <= t_critical(df, _ALPHA):
        return "unclear"
    return "worse" if t > 0 else "better"
