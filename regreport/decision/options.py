"""Which one of the priced options to run. The action stays that of the judged model as it is."""

from collections.abc import Collection, Sequence

from regreport.decision.verdict import judge
from regreport.measures.metrics import METRICS
from regreport.measures.order import rounded
from regreport.record.decision import BARS_TO_SWITCHING, LEADS_TO, Action, Reason, ReasonCode, Step, Verdict
from regreport.record.figures import Figures
from regreport.record.options import Adjustment, Option, Withheld
from regreport.spec import Spec

_NOTICEABLE = 0.005  # share of a metric's value; less is the noise of a few rows
_AS_GOOD = 0.8  # of the model's gain over today's rule; the rest hardly pays for running a model


def recommend(figures: Figures, verdict: Verdict, action: Action, codes: Collection[ReasonCode]) -> Figures:
    """The figures with one option recommended, or none. Every other adjustment says why it is not.

    `codes` are those of all reasons, with `adjust_it` if the model's adjustment would reverse the action.
    """
    best = _best(figures, verdict, action, codes)

    def settled(option: Option) -> Option:
        adjustment = option.adjustment
        if option is best and adjustment:
            adjustment = adjustment.model_copy(update={"recommended": True, "withheld": None})
        elif adjustment:
            as_it_is = next(each for each in figures.options if each.name == option.name)
            adjustment = _withhold(adjustment, "breaks" if _breaks(option, as_it_is, verdict) else "other_option")
        return option.model_copy(update={"recommended": option is best, "adjustment": adjustment})

    options = [settled(each) for each in figures.options]
    own = next((each.adjustment for each in options if each.role == "model" and each.adjustment), None)
    return figures.model_copy(
        update={"options": options, "adjustment": own or _withhold(figures.adjustment, "other_option")}
    )


def while_capped(figures: Figures) -> Figures:
    """A shift makes up for predictions that are stuck at a cap only as long as the actuals stay where they were."""
    adjustment = _withhold(figures.adjustment, "capped")
    options = [
        each.model_copy(update={"adjustment": adjustment}) if each.role == "model" and each.adjustment else each
        for each in figures.options
    ]
    return figures.model_copy(update={"adjustment": adjustment, "options": options})


def _withhold(adjustment: Adjustment | None, why: Withheld) -> Adjustment | None:
    """One that is withheld already keeps its first reason."""
    if adjustment is None or not adjustment.recommended:
        return adjustment
    return adjustment.model_copy(update={"recommended": False, "withheld": why})


def _best(figures: Figures, verdict: Verdict, action: Action, codes: Collection[ReasonCode]) -> Option | None:
    """The action names the model or today's rule. Another option must beat that one beyond chance; the best wins."""
    as_they_are = {each.role: each for each in figures.options if not each.adjustment}
    model = as_they_are.get("model")
    rule = as_they_are.get("baseline")
    if model is None:
        return None
    may_run = not any(code in BARS_TO_SWITCHING for code in codes)
    leads = "beats_baseline" in codes or ("level_with_baseline" in codes and figures.saves_beside_the_headline)
    earns_switch = may_run and leads and "falls_back" not in codes
    takes_over = action == "use" and not _rule_will_do(figures, verdict, codes)
    incumbent = model if rule is None or takes_over or earns_switch else rule
    safe = [each for each in figures.options if each.value is not None and not _breaks(each, incumbent, verdict)]
    if figures.rewards_nothing(figures.headline.metric):  # a lead on it proves nothing
        safe = [each for each in safe if each.adjustment and each.name == incumbent.name]
    if "worse_than_constant" in codes and _guess_beats_margin(figures):
        safe = [each for each in safe if not (each.role == "baseline" and each.adjustment)]
    margin = next((each for each in safe if each.role == "baseline" and each.adjustment), None)
    if rule and margin and "margin_is_enough" in codes:
        if action != "use" and margin.beats(rule.name):
            return margin
        if "beats_baseline" in codes and _matches_model(margin, rule, figures):
            return margin
    own_may_run = may_run or "adjust_it" in codes or _draws_level_with_constant(figures, codes)
    challengers = [
        each for each in safe if each.beats(incumbent.name) and (own_may_run or each.role in ("baseline", "rival"))
    ]
    if challengers:
        badness = METRICS[figures.headline.metric].badness
        return min(challengers, key=lambda each: (rounded(badness(each.value or 0), 11), each.role != "baseline"))
    return incumbent if incumbent is rule or may_run else None


def _rule_will_do(figures: Figures, verdict: Verdict, codes: Collection[ReasonCode]) -> bool:
    """Whether a switch has nothing to offer: today's rule meets every requirement too, and is not shown to be worse."""
    if "level_with_baseline" not in codes or "passes_gate" in codes or figures.rewards_nothing(figures.headline.metric):
        return False
    rule = figures.baseline
    meets = (
        rule and (value := rule.their(each.metric)) is not None and METRICS[each.metric].meets(each.target, value)
        for each in verdict.requirements
    )
    return all(meets)


def _guess_beats_margin(figures: Figures) -> bool:
    """Tuning today's rule is no advice where, even at its best, it stays behind one fixed guess."""
    guess = figures.compared_with("constant")
    if not guess or guess.value is None or not figures.margin or figures.margin.value is None:
        return False
    badness = METRICS[figures.headline.metric].badness
    return badness(guess.value) < badness(figures.margin.value)


def _matches_model(margin: Option, rule: Option, figures: Figures) -> bool:
    """Whether today's rule with a margin gains about as much, on the held-out rows, as any option that could be run.

    The model's proven gain then vouches for the margin, whose own trial has only half of the rows.
    """
    badness = METRICS[figures.headline.metric].badness
    runnable = [each for each in figures.options if not each.adjustment or each.adjustment.recommended]
    least = min(badness(each.value) for each in runnable if each.value is not None)
    today = badness(rule.value or 0)
    return today - badness(margin.value or 0) >= _AS_GOOD * (today - least) > 0


def _draws_level_with_constant(figures: Figures, codes: Collection[ReasonCode]) -> bool:
    """Only a constant beats the model, and no longer does once the model is adjusted."""
    constant = figures.compared_with("constant")
    objections = {code for code in codes if code in LEADS_TO}
    if objections != {"worse_than_constant"} or not (constant and figures.adjustment):
        return False
    return figures.adjustment.outcomes.get(constant.name) == "unclear"


def _breaks(option: Option, reference: Option, verdict: Verdict) -> bool:
    """Whether it is worse than the reference on a requirement that is not met, or that it then does not clear."""
    for requirement in verdict.requirements:
        metric = METRICS[requirement.metric]
        old, new = (each.metrics.get(metric.id) for each in (reference, option))
        if old is None or new is None or metric.badness(new) <= metric.badness(old) + _NOTICEABLE * abs(old):
            continue
        tried = option.adjustment.after.get(metric.id) if option.adjustment else None
        bounds = (tried and tried.interval) or (new, new)
        if requirement.status != "meets" or metric.status(requirement.target, bounds) != "meets":
            return True
    return False


def adjusting_reverses(figures: Figures, verdict: Verdict, spec: Spec, reasons: Sequence[Reason]) -> bool:
    """Whether the adjusted model, on the held-out rows, clears everything that decided the action.

    Its segments and stretches of time are not judged again, so reasons that concern only those count neither way.
    """
    adjustment = figures.adjustment
    if not adjustment or not adjustment.recommended:
        return False
    meets = all(
        judge(each.metric, each.target, adjustment.after.get(each.metric), figures.data).status == "meets"
        for each in verdict.requirements
    )

    def cleared(reason: Reason) -> bool:
        if reason.code in ("worse_than_baseline", "baseline_too_close") and spec.gating.least_gain:
            return False  # the trial shows a lead, and not its size
        if reason.code in ("worse_than_baseline", "worse_than_constant", "baseline_too_close"):
            return adjustment.outcomes.get(reason.name or "") == "better"
        return meets and reason.code in ("fails", "too_close", "on_the_line")

    whole = [reason for reason in reasons if not reason.shortfalls and reason.code != "worse_in_segment"]
    return bool(whole) and all(map(cleared, whole))


def option_step(option: Option | None) -> Step | None:
    """What to do to run it. The model and today's rule, as they are, need no step."""
    if option is None:
        return None
    if option.adjustment:
        return Step(code="adjust") if option.role == "model" else Step(code="add_margin", name=option.name)
    if option.role == "quantile":
        return Step(code="use_quantile", name=option.name)
    return Step(code="switch", name=option.name) if option.role == "rival" else None
