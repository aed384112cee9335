"""What speaks against using the model, and the action that follows from it."""

from collections.abc import Iterable, Iterator, Sequence

from regreport.decision.findings import stands
from regreport.decision.further_test import SMALL_TEST
from regreport.decision.verdict import excess, many_unanswered
from regreport.measures.metrics import METRICS, requirements
from regreport.record.decision import (
    ACTIONS,
    BARS_TO_SWITCHING,
    LEADS_TO,
    Action,
    Reason,
    ReasonCode,
    Requirement,
    Verdict,
)
from regreport.record.estimates import Comparison, Shortfall
from regreport.record.figures import Figures
from regreport.record.options import MOST_NAMED
from regreport.spec import Spec

_SOME_SKILL = 0.1  # of R²; chance alone hardly gets a useless model there


def deciding(objections: Iterable[Reason], required: bool, gated: bool) -> tuple[Action, list[Reason]]:
    """The first action that has a reason, with its reasons."""
    passed: list[ReasonCode] = ["meets"] if required else []
    passed += ["passes_gate"] if gated else []
    reasons = [*objections] or [Reason(code=code) for code in passed] or [Reason(code="no_requirement")]
    action = min((LEADS_TO[reason.code] for reason in reasons), key=ACTIONS.index)
    own = [reason for reason in reasons if LEADS_TO[reason.code] == action]
    return action, sorted(own, key=lambda reason: [*LEADS_TO].index(reason.code))


def is_gated(spec: Spec) -> bool:
    """`gate.accept` asks nothing of the model."""
    return bool(spec.gating.beat_baseline or spec.gating.columns)


def objections(figures: Figures, verdict: Verdict, spec: Spec) -> list[Reason]:
    found = [
        *doubts(figures, spec),
        *_outdone(figures, spec),
        *unmet(figures, verdict, spec),
        *_unproven(figures, spec),
    ]
    decline = figures.finding("drifts_over_time")
    if decline and decline.variant == "collapse" and not any(each.code == "fails_lately" for each in found):
        found.append(Reason(code="collapsed", finding=decline))
    if not found and (verdict.requirements or is_gated(spec)) and shows_no_skill(figures):
        found.append(Reason(code="no_skill"))
    return found


def further_bars(figures: Figures, found: Sequence[Reason], reasons: Sequence[Reason]) -> list[Reason]:
    """A lead over today's rule can earn a switch short of a pass. So whatever would bar a pass must still be heard."""
    leads = figures.baseline and figures.baseline.outcome == "better"
    if not leads or any(each.code in BARS_TO_SWITCHING for each in reasons) or not found:
        return []
    bars = [each for each in found if each.code in BARS_TO_SWITCHING]
    return [*bars, Reason(code="no_skill")] if shows_no_skill(figures) else bars


def shows_no_skill(figures: Figures) -> bool:
    """Shuffled or useless predictions can meet a loose limit. They beat no constant, and put no rows in order."""
    constant = figures.compared_with("constant")
    r2 = figures.metrics.get("r2")
    spearman = figures.metrics.get("spearman")
    if not constant or constant.outcome == "better" or not r2 or r2.value is None:
        return False
    if spearman and spearman.interval and spearman.interval[0] > 0:
        return False
    rare_events = (figures.data.zero_share or 0) > 0.5  # even a sound model of those explains very little
    return r2.value <= (0 if rare_events else _SOME_SKILL)


def doubts(figures: Figures, spec: Spec) -> list[Reason]:
    return [Reason(code="doubt", finding=finding) for finding in figures.findings if stands(finding, spec)]


def _outdone(figures: Figures, spec: Spec) -> Iterator[Reason]:
    """Something simpler does better. On a measure that rewards predicting nothing, that condemns nobody."""
    baseline = figures.baseline
    constant = figures.compared_with("constant")
    unfair = figures.finding("measure_rewards_nothing")
    fair = not figures.rewards_nothing(figures.headline.metric)
    if figures.data.constant_prediction and figures.data.rows_used > 1:
        yield Reason(code="constant_prediction")
    if baseline and baseline.outcome == "worse":
        yield Reason(code="worse_than_baseline" if fair else "comparison_unfair", name=baseline.name)
    elif baseline and not unfair and spec.cost and baseline.saving_interval and baseline.saving_interval[1] < 0:
        yield Reason(code="costlier_than_baseline", name=baseline.name)
    elif baseline and baseline.interval and max(baseline.interval[1], 0) < needed_lead(figures, spec):
        yield Reason(code="gain_too_small", name=baseline.name)
    if constant and figures.finding("worse_than_constant") and not _guess_is_no_option(figures, constant, spec):
        yield Reason(code="worse_than_constant", name=constant.name)
    if hollow := next((each for each in (baseline, constant) if each and each.only_by_zeros), None):
        yield Reason(code="only_by_zeros", name=hollow.name)
    for finding in figures.findings:
        if finding.code == "segment_worse_than_baseline" and finding.column in spec.gating.no_worse_in:
            yield Reason(code="worse_in_segment", finding=finding)


def _guess_is_no_option(figures: Figures, guess: Comparison, spec: Spec) -> bool:
    """A guess that wins at the expense of a requirement must not keep a rule in place that the model beats."""
    if not figures.baseline or figures.baseline.outcome != "better":
        return False
    for id, target in requirements(spec):
        metric = METRICS[id]
        theirs = guess.their(id)
        ours = figures.metrics[id].value
        if theirs is None or ours is None or metric.meets(target, theirs):
            continue
        if metric.badness(ours) < metric.badness(theirs):
            return True
    return False


def needed_lead(figures: Figures, spec: Spec) -> float:
    """`gate.beat_baseline`'s least gain, in the headline's unit. The loss of a score is its distance from 1."""
    baseline = figures.baseline
    if baseline is None or baseline.value is None:
        return 0.0
    is_score = METRICS[figures.headline.metric].better == "higher"
    return spec.gating.least_gain * (1 - baseline.value if is_score else abs(baseline.value))


def unmet(figures: Figures, verdict: Verdict, spec: Spec) -> Iterator[Reason]:
    """The requirements that fail, or are not shown to be met."""
    for requirement in verdict.requirements:
        if code := _why_not(requirement, figures):
            yield Reason(code=code, requirement=requirement)
    if lately := worst_parts([each for each in figures.shortfalls if each.span and not each.unclear]):
        yield Reason(code="fails_lately", shortfalls=lately)
    elif lately := worst_parts([each for each in figures.shortfalls if each.span]):
        yield Reason(code="unclear_lately", shortfalls=lately)
    for column in spec.gating.meet_in_each:
        if failing := worst_parts([each for each in figures.shortfalls if each.column == column]):
            yield Reason(code="fails_in_segment", shortfalls=failing)


def _why_not(requirement: Requirement, figures: Figures) -> ReasonCode | None:
    if requirement.status != "unclear":
        return "fails" if requirement.status == "fails" else None
    match requirement.reason:
        case "interval":
            small = figures.data.rows_used < SMALL_TEST or figures.finding("too_few_rows")
            return "too_close" if requirement.rows_needed or small else "on_the_line"
        case "no_interval":
            return "too_little_data"
        case "missing_predictions" | "undefined" | "no_bound":
            return requirement.reason
    return None


def worst_parts(shortfalls: Sequence[Shortfall]) -> list[Shortfall]:
    """The part that falls shortest, and the next few of the same column and requirement."""
    ranked = sorted(shortfalls, key=lambda each: -excess(each.metric, each.target, each.estimate.value))
    return [each for each in ranked if (each.column, each.metric) == (ranked[0].column, ranked[0].metric)][:MOST_NAMED]


def _unproven(figures: Figures, spec: Spec) -> Iterator[Reason]:
    baseline = figures.baseline
    gate = spec.gating
    if figures.data.shortage:
        yield Reason(code="too_little_data")
    elif gate.needs_baseline and not (baseline and baseline.value is not None):
        yield Reason(code="no_comparison")
    elif baseline and gate.beat_baseline and _lead_is_open(baseline, needed_lead(figures, spec)):
        yield Reason(code="baseline_too_close", name=baseline.name)
    elif baseline and gate.needs_baseline and _lead_hangs_on_unanswered(figures, baseline, bool(gate.beat_baseline)):
        yield Reason(code="missing_predictions", name=baseline.name)
    if untested := figures.finding("segment_untested"):
        yield Reason(code="segment_untested", finding=untested)


def _lead_is_open(baseline: Comparison, needed: float) -> bool:
    if baseline.outcome == "better" and baseline.interval:
        return baseline.interval[0] < needed
    return baseline.outcome == "unclear"


def _lead_hangs_on_unanswered(figures: Figures, baseline: Comparison, must_win: bool) -> bool:
    if not figures.data.unanswered:
        return False
    lost = baseline.at_worst != "better" if must_win else baseline.at_worst == "worse"
    return lost or many_unanswered(figures.data)


def remarks(figures: Figures, verdict: Verdict, spec: Spec, action: Action) -> Iterator[Reason]:
    """What page one must say as well. While a doubt stands, the figures bear no remark."""
    for finding in figures.findings:
        if finding.doubt and not stands(finding, spec):
            yield Reason(code="accepted_doubt", finding=finding)
    if action == "check_data":
        return
    if unfair := figures.finding("measure_rewards_nothing"):
        yield Reason(code="measure_rewards_nothing", finding=unfair)
    if decline := figures.finding("drifts_over_time"):
        yield Reason(code="getting_worse", finding=decline)
    if baseline := figures.baseline:
        yield from _on_baseline(figures, baseline, verdict, action)
    for finding in figures.findings:
        if finding.code == "segment_worse_than_baseline" and finding.column not in spec.gating.no_worse_in:
            yield Reason(code="segment_worse_than_baseline", finding=finding)
            break
    if suspected := figures.finding("segment_looks_worse"):
        yield Reason(code="segment_looks_worse", finding=suspected)
    if rival := _better_rival(figures):
        yield Reason(code="better_rival", name=rival.name)


def _on_baseline(figures: Figures, baseline: Comparison, verdict: Verdict, action: Action) -> Iterator[Reason]:
    """How the model stands to today's rule, and that rule to a requirement which the model does not meet."""
    if action != "keep_current":
        if baseline.outcome == "better" and not _lead_hangs_on_unanswered(figures, baseline, must_win=True):
            yield Reason(code="beats_baseline", name=baseline.name)
        elif baseline.outcome != "worse" and baseline.value is not None:
            yield Reason(code="level_with_baseline", name=baseline.name)
        if _falls_back(figures, baseline, verdict):
            yield Reason(code="falls_back", name=baseline.name)
    margin = figures.margin
    fair = not figures.rewards_nothing(figures.headline.metric)
    if margin and margin.outcome != "better" and baseline.interval and fair:
        yield Reason(code="margin_is_enough", name=baseline.name)
    for requirement in verdict.requirements:
        value = baseline.their(requirement.metric)
        missed = value is not None and not METRICS[requirement.metric].meets(requirement.target, value)
        if missed and requirement.status != "meets":
            yield Reason(code="rule_fails_too", name=baseline.name, requirement=requirement)
            break


def _falls_back(figures: Figures, rule: Comparison, verdict: Verdict) -> bool:
    """Whether the model's worst shortfall is larger than that of today's rule. As measured, on the rows of both."""
    ours = theirs = 0.0
    for each in verdict.requirements:
        own = rule.ours.metrics.get(each.metric) if rule.ours else figures.metrics[each.metric].value
        other = rule.their(each.metric)
        if own is not None and other is not None:
            ours = max(ours, excess(each.metric, each.target, own))
            theirs = max(theirs, excess(each.metric, each.target, other))
    return ours > theirs


def _better_rival(figures: Figures) -> Comparison | None:
    if figures.rewards_nothing(figures.headline.metric):
        return None
    beaten_by = [each for each in figures.comparisons if each.role == "rival" and each.outcome == "worse"]
    return min(beaten_by, key=lambda each: sum(each.interval or ()), default=None)
