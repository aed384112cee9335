"""The next steps: the recommended option, what answers the reasons for the action, then the rest by their stakes."""

from collections.abc import Iterable, Iterator, Sequence

from regreport.decision.findings import importance
from regreport.decision.further_test import for_lead, for_requirement
from regreport.decision.options import option_step
from regreport.decision.reasons import is_gated, needed_lead, shows_no_skill, worst_parts
from regreport.decision.verdict import excess, provable, settled_if_fixed
from regreport.measures.metrics import METRICS
from regreport.record.decision import (
    MOST_STEPS,
    OPTION_STEPS,
    Action,
    Reason,
    ReasonCode,
    Step,
    StepCode,
    Verdict,
    Workload,
)
from regreport.record.estimates import Estimate, Shortfall
from regreport.record.figures import Figures
from regreport.record.findings import Finding
from regreport.spec import Spec

_FAILING_SEGMENT = 0.8  # on the scale of stakes: it comes before all but the largest savings
_SLIGHT = 0.05  # a remedy with a smaller stake does not bring a failing model to its requirement
_GOOD_STEPS = 2  # lesser steps only fill up to this many
_MOST_BY_HAND = 0.5  # of the rows; beyond that the model saves nobody any work

_ANSWERS: dict[ReasonCode, StepCode] = {
    "doubt": "remedy",
    "constant_prediction": "fix_constant",
    "worse_than_baseline": "keep_rule",
    "costlier_than_baseline": "keep_rule",
    "gain_too_small": "close_gap",
    "only_by_zeros": "fix_zeros",
    "worse_in_segment": "remedy",
    "fails_lately": "retrain",
    "collapsed": "remedy",
    "fails_in_segment": "improve_segment",
    "no_skill": "find_signal",
    "unclear_lately": "watch_latest",
    "too_little_data": "more_data",
    "missing_predictions": "missing_predictions",
    "undefined": "undefined",
    "no_bound": "no_bound",
    "too_close": "more_data",
    "on_the_line": "on_the_line",
    "baseline_too_close": "measure_beside",
    "no_comparison": "no_comparison",
    "segment_untested": "remedy",
}

_LEANS = ("runs_high", "runs_low")
_ON_MORE_DATA = ("more_data", "on_the_line", "measure_beside", "too_few_rows")

# A step that is taken makes these others, or the remedies of these findings, needless or contradictory.
_RULES_OUT: dict[str, Sequence[str]] = {
    "fix_constant": ("worse_than_constant", "poor_ranking", "weak_segment", *_LEANS),
    "find_signal": ("worse_than_constant", "poor_ranking", "weak_segment", *_LEANS),
    "adjust": ("worse_than_constant",),
    "capped": ("heavy_tail", *_LEANS),
    "retrain": ("drifts_over_time", "bad_stretch"),
    "missing_predictions": ("rows_excluded", "measure_beside"),
    "check_by_hand": ("bad_stretch",),  # the other rows pass
    "no_bound": ("heavy_tail",),
    "weak_segment": ("worst_rows_share_trait",),
    "watch_latest": ("drifts_over_time", *_ON_MORE_DATA),
} | dict.fromkeys(("say_group_is", *_ON_MORE_DATA), _ON_MORE_DATA)


def next_steps(figures: Figures, verdict: Verdict, spec: Spec, action: Action, reasons: Sequence[Reason]) -> list[Step]:
    if action == "check_data":
        return distinct(answers(reasons))
    codes = {reason.code for reason in reasons}
    chosen = [step] if (step := option_step(figures.recommended)) else []
    first = [*chosen]
    if cap := figures.finding("capped"):  # no amount of further data would mend it
        first.append(Step(code="remedy", finding=cap))
    if figures.finding("poor_ranking") and "constant_prediction" not in codes and shows_no_skill(figures):
        first.append(Step(code="find_signal"))  # shuffled or useless, whatever else decided the action
    if "adjust_it" not in codes:
        first += [_detailed(step, figures, verdict, spec) for step in answers(reasons)]
    staked = sorted(_staked(figures, verdict, spec, action, "adjust_it" in codes), key=lambda each: -each[0])
    steps = distinct([*first, *(step for stake, step in staked if stake >= _SLIGHT)])
    no_cause_found = all(step.code in OPTION_STEPS or step in chosen for step in steps)
    if no_cause_found and reasons[0].code == "fails" and "adjust_it" not in codes:
        steps.insert(len(chosen), Step(code="close_gap", requirement=reasons[0].requirement))
    if verdict.status == "no_target" and not is_gated(spec) and "constant_prediction" not in codes:
        steps = [*steps[: MOST_STEPS - 1], Step(code="set_target")]
    slight = [step for stake, step in staked if stake < _SLIGHT and action != "use"]
    filled = distinct([*steps, *slight, *_routine(figures, verdict, spec, action, codes)])
    return filled[: max(len(steps), _GOOD_STEPS)]


def answers(reasons: Iterable[Reason]) -> list[Step]:
    """Each reason that has a step of its own passes on to it what it is about."""
    return [Step(**dict(reason) | {"code": _ANSWERS[reason.code]}) for reason in reasons if reason.code in _ANSWERS]


def distinct(steps: Iterable[Step]) -> list[Step]:
    """The first few, with one step of each kind and one for each segment."""
    chosen: list[Step] = []
    covered: set[object] = set()
    for step in steps:
        kind = step.finding.code if step.finding else step.code
        parts = [step.finding] if step.finding else step.shortfalls or []
        segments = {(part.column, part.value) for part in parts if part.column}
        if kind not in covered and not (segments and segments <= covered):
            chosen.append(step)
            covered |= {kind, *segments, *_RULES_OUT.get(kind, ())}
    return chosen[:MOST_STEPS]


def _detailed(step: Step, figures: Figures, verdict: Verdict, spec: Spec) -> Step:
    """An answer with its size or its workload, or a quicker way to settle the matter."""
    requirement = step.requirement
    baseline = figures.baseline
    if step.code == "improve_segment":
        return _on_segments(step.shortfalls or [], figures, verdict, spec)
    if requirement and step.code in ("more_data", "on_the_line") and settled_if_fixed(requirement, figures):
        return Step(code="say_group_is", requirement=requirement)
    if step.code == "more_data":
        return step.model_copy(update={"further_test": for_requirement(requirement, figures.data, spec)})
    if requirement and step.code == "no_bound":
        return step.model_copy(update={"instead": provable(requirement, figures)})
    if baseline and step.code == "measure_beside":
        if baseline.if_fixed:
            return Step(code="say_group_is", name=baseline.name)
        return _beside_the_rule(figures, spec) or Step(code="close_gap", name=baseline.name)
    return step


def _beside_the_rule(figures: Figures, spec: Spec) -> Step | None:
    """None where no feasible test would show the model's lead."""
    baseline = figures.baseline
    test = baseline and for_lead(baseline, needed_lead(figures, spec), figures.data, spec)
    return Step(code="measure_beside", name=baseline.name, further_test=test) if baseline and test else None


def _staked(
    figures: Figures, verdict: Verdict, spec: Spec, action: Action, reversed_by_adjusting: bool
) -> Iterator[tuple[float, Step]]:
    """Steps with the share of the cost that each could remove. Only a model that is to run needs care in places."""
    adjustment = figures.adjustment
    held = bool(adjustment and adjustment.withheld in (None, "breaks", "other_option"))
    role = figures.recommended and figures.recommended.role
    rule_stays = role == "baseline"
    runs = role in ("model", "quantile") or (action == "use" and not rule_stays)
    if adjustment and adjustment.withheld == "breaks" and role == "model":
        yield max(adjustment.saving / adjustment.cost_before, _SLIGHT), Step(code="weigh_adjustment")
    if runs and not reversed_by_adjusting and (failing := _failing_segments(figures)):
        yield _FAILING_SEGMENT, _on_segments(failing, figures, verdict, spec)
    leaning = {(each.column, each.value) for each in figures.findings if each.code == "segment_leans"}
    for finding in figures.findings:
        needless = (
            finding.code == "weak_segment" and (finding.column, finding.value) in leaning,  # the lean is its cause
            finding.code in _LEANS and finding.variant in ("plain", "total") and held,
            finding.code == "segment_worse_than_baseline" and (reversed_by_adjusting or rule_stays),
            finding.code == "worse_than_constant" and action != "keep_current",
            finding.code == "heavy_tail" and not _could_turn(finding, figures, verdict),
        )
        if not any(needless) and (stake := importance(finding, spec)):
            yield stake, Step(code="remedy", finding=finding)


def _could_turn(finding: Finding, figures: Figures, verdict: Verdict) -> bool:
    """Whether an unmet limit on the size of errors would be met without the finding's share of them."""
    for requirement in verdict.requirements:
        metric = METRICS[requirement.metric]
        value = figures.metrics[requirement.metric].value
        if requirement.status == "meets" or metric.better != "lower" or value is None:
            continue
        if metric.meets(requirement.target, value * (1 - finding.stake)):
            return True
    return False


def _failing_segments(figures: Figures) -> list[Shortfall]:
    """Where the whole fails, so do most segments. Only those that are clearly worse than the whole are singled out."""

    def stands_out(part: Shortfall) -> bool:
        metric = METRICS[part.metric]
        whole = figures.metrics[part.metric].value
        bounds = part.estimate.interval
        if whole is None or bounds is None or metric.meets(part.target, whole):
            return True
        return metric.status(whole, bounds) == "fails"

    return worst_parts([part for part in figures.shortfalls if part.column and stands_out(part)])


def _on_segments(failing: list[Shortfall], figures: Figures, verdict: Verdict, spec: Spec) -> Step:
    """Checks by hand are advised only if the other rows then meet every requirement. They do not serve a total."""
    column = failing[0].column
    rows = figures.data.rows_used
    rest = next((each for each in figures.remainders if each.column == column), None)
    named = {each.value for each in failing}
    names_all = all(each.value in named for each in figures.shortfalls if each.column == column)
    on_totals = METRICS[failing[0].metric].better == "zero" or spec.purpose == "total"
    if rest and names_all and not on_totals and rest.rows >= (1 - _MOST_BY_HAND) * rows:
        value = rest.metrics[failing[0].metric]
        passes = (
            _clears(each.metric, each.target, rest.metrics[each.metric], figures.metrics[each.metric])
            for each in verdict.requirements
        )
        if value is not None and all(passes):
            share = 1 - rest.rows / rows
            volume = spec.pricing.volume
            workload = Workload(rows=rows - rest.rows, share=share, per_year=volume and share * volume, rest=value)
            return Step(code="check_by_hand", shortfalls=failing, workload=workload)
    return Step(code="improve_segment", shortfalls=failing)


def _clears(id: str, target: float, value: float | None, whole: Estimate) -> bool:
    """Whether a value meets the limit with as much room for chance as the whole test needs."""
    metric = METRICS[id]
    if value is None or whole.value is None:
        return False
    if metric.is_hard(target):
        return metric.meets(target, value)
    if whole.interval is None:
        return False
    low, high = (value + bound - whole.value for bound in whole.interval)
    return metric.status(target, (low, high)) == "meets"


def _routine(figures: Figures, verdict: Verdict, spec: Spec, action: Action, codes: set[ReasonCode]) -> Iterator[Step]:
    open_race = "level_with_baseline" in codes and action not in ("improve", "use")
    if open_race and (step := _beside_the_rule(figures, spec)):
        yield step
    if action == "use":
        nearest = max(
            verdict.requirements,
            key=lambda each: excess(each.metric, each.target, figures.metrics[each.metric].value),
            default=None,
        )
        yield Step(code="recheck", requirement=nearest)
