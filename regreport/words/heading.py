"""The heading of page one, and the line under it."""

from regreport.record.schema import Evaluation
from regreport.words.accuracy import deciding_range
from regreport.words.comparisons import (
    gains_once_adjusted,
    is_ahead,
    is_behind,
    is_slight,
    margin_is_ahead,
    outcome_key,
    simple_rule,
)
from regreport.words.content import Banner
from regreport.words.prices import saved
from regreport.words.requirements import by_urgency, is_close, is_met_as_measured, passes, unmet
from regreport.words.stance import (
    SMALL_LEADS,
    UNPROVEN,
    measure_in_question,
    neither_will_do,
    passes_but_rule_stays,
    rule_stays,
    stance_of,
    standing_of,
)
from regreport.words.steps import reason_text
from regreport.words.voice import Voice, badness

# The headings that several reasons share.
_SHARED = dict.fromkeys(("meets", "passes_gate"), "passed")
_SHARED |= dict.fromkeys(("fails", "too_close", "no_requirement"), "open")
_SHARED |= dict.fromkeys(("worse_than_baseline", "costlier_than_baseline"), "beaten")
_TIES = ("level", "behind", "dearer", "promising")
_WHO_PASSES = {(True, True): "both", (True, False): "model", (False, True): "rule", (False, False): "neither"}


def banner(say: Voice, evaluation: Evaluation) -> Banner:
    """The decision with its money, and under it the range of what the decision rests on."""
    decision = evaluation.decision
    code = "adjust_it" if decision.reason("adjust_it") else decision.reasons[0].code
    if code in UNPROVEN:
        code = "too_close"
    standing = standing_of(say, evaluation)
    stance = stance_of(say, evaluation)
    variant = _variant(evaluation, standing)
    is_notional = variant == "saves" and say.rule == "simple"  # nobody need be using that rule, so no budget gains
    if is_notional:
        variant = "beats"
    names = (variant, "beats") if variant in SMALL_LEADS else (variant,)
    keys = [
        f"banner.{group}.{name}" for group in (stance, code, _SHARED.get(code)) for name in names if name != "title"
    ]
    if stance in ("use_if_strict", "bar_is_low"):
        return Banner(say(f"banner.{stance}.title"), _beside_the_guess(say, evaluation))
    key = next((key for key in keys if key in say.language), None)
    rule = evaluation.baseline
    outcome = _as_measured(evaluation)
    in_percent = (say.spec.judge_by == "percent" or not say.unit) and evaluation.metrics["wape"].value is not None
    slots = {"miss": say.figure("wape" if in_percent else "mae"), "standing": say(f"banner.switch_unproven.{outcome}")}
    if key == "banner.beaten.loses" and decision.advises("add_margin"):
        key = "banner.beaten.loses_to_margin"
    if key and rule and rule.saving and variant in ("saves", "loses"):
        amount, span = saved(say, rule.saving, rule.saving_interval, rule.saving_per_year)
        by_year = "" if rule.saving_per_year is None else "_a_year"
        return Banner(say(key, money=amount, **slots), say(f"sure.{standing}{by_year}", span=span))
    title = say.first(key or f"banner.{code}.{outcome}", f"banner.{code}.title", **slots)
    if is_notional and rule and rule.saving:
        amount, _ = saved(say, rule.saving, rule.saving_interval, rule.saving_per_year)
        return Banner(title, say("sure.costs_less", money=amount))
    if stance == "switch_unproven" and variant == "beats":
        return Banner(title, say("sure.ahead_but_short" if unmet(evaluation) else "sure.ahead"))
    return Banner(title, _line_under(say, evaluation, code, variant if key else ""))


def _as_measured(evaluation: Evaluation) -> str:
    if missed := unmet(evaluation):
        return "near" if all(is_close(evaluation, each) for each in missed) else "missed"
    return "open" if evaluation.decision.reason("no_bound") else "passed"


def _line_under(say: Voice, evaluation: Evaluation, code: str, variant: str) -> str:
    """Under a heading without money. `variant` is empty where the heading is its reason's plain one."""
    decision = evaluation.decision
    if variant == "margin_stays" and margin_is_ahead(evaluation):
        return say("under.margin_ahead")
    if variant == "no_gain":
        return _beside_the_guess(say, evaluation)
    if code == "too_little_data" and evaluation.verdict.requirements:
        return say("sure.too_little.met" if is_met_as_measured(evaluation) else "sure.too_little.missed")
    if variant in _TIES and (at_stake := _at_stake(say, evaluation)):
        return at_stake
    if f"under.{variant}" in say.language and (variant != "slightly" or code in ("meets", "too_close")):
        return say.first(f"under.{variant}_{decision.action}", f"under.{variant}")
    if variant == "ahead" and (metric := _rule_leads_on(evaluation)):
        return say("sure.rule_leads", metric=say.metric(metric))
    if code in ("doubt", "no_skill"):
        return reason_text(say, evaluation, decision.reasons[0])
    if code == "worse_than_baseline":
        return say("sure.behind")
    if code == "worse_than_constant" and (guess := evaluation.compared_with("constant")):
        metric = say.metric(evaluation.headline.metric)
        return say("sure.guess_wins", guess=say.amount(guess.guess, "level"), metric=metric)
    no_switch = code == "baseline_too_close" or _SHARED.get(code) == "open" or passes_but_rule_stays(evaluation)
    if no_switch and standing_of(say, evaluation) == "level":
        return _why_no_switch(say, evaluation, variant)
    if code == "no_requirement" and variant == "beats_guess":
        has_share = say.unit and say.spec.judge_by != "percent" and evaluation.metrics["wape"].value is not None
        return say.join(say("sure.miss_share", share=say.figure("wape")) if has_share else None, say("sure.no_limit"))
    if code in ("fails", "too_close", "meets", "no_requirement") and (known := deciding_range(say, evaluation)):
        if say.unit_of(known[0]) == "score":  # its range means nothing to a manager
            known = deciding_range(say, evaluation, "mae")
        return say("sure.figure", result=say.result(*known)) if known else ""
    return ""


def _rule_leads_on(evaluation: Evaluation) -> str | None:
    """A requirement that the model is not shown to meet, and on which it does no better than today's rule."""
    for each in by_urgency(evaluation):
        own = evaluation.metrics[each.metric].value
        theirs = simple_rule(evaluation).their(each.metric)
        if (
            each.status != "meets"
            and own is not None
            and theirs is not None
            and badness(each.metric, theirs) <= badness(each.metric, own)
        ):
            return each.metric
    return None


def _at_stake(say: Voice, evaluation: Evaluation) -> str | None:
    """Where the cost decides and the test does not: the range of what a switch would bring, from loss to saving."""
    rule = evaluation.baseline
    if not rule or not rule.saving_per_year_interval or not say.yearly or evaluation.headline.metric != "cost":
        return None
    low, high = rule.saving_per_year_interval
    if not low < 0 < high:
        return None
    return say("sure.either_way", loss=say.amount(-low, "total"), saving=say.amount(high, "total"))


def _beside_the_guess(say: Voice, evaluation: Evaluation) -> str:
    guess = simple_rule(evaluation)
    if guess.outcome == "better":
        return say("sure.guess.beaten")
    return say("sure.guess.wins" if is_behind(evaluation) else "sure.level.plain")


def _variant(evaluation: Evaluation, standing: str) -> str:
    """Which of a reason's headings fits."""
    if evaluation.decision.advises("add_margin") and (
        standing in ("margin", "level") or passes_but_rule_stays(evaluation)
    ):
        return "margin_stays"
    if gains_once_adjusted(evaluation):
        return "adjusted"
    if neither_will_do(evaluation) and (standing == "level" or measure_in_question(evaluation)):
        return "neither" if evaluation.baseline else "and_fails"
    if measure_in_question(evaluation):
        return "by_measure"
    if passes_but_rule_stays(evaluation):
        return "rule_ahead" if is_behind(evaluation) else "rule_stays"
    if rule_stays(evaluation) and standing in ("beats", "saves", *SMALL_LEADS):
        return "ahead"
    if evaluation.decision.action == "no_requirement" and not evaluation.baseline:
        if outcome_key(simple_rule(evaluation)) == "orders":
            return "orders"
        if standing == "beats_guess" and is_slight(evaluation):
            return "barely"
    return _how_level(evaluation) if standing == "level" else standing


def _how_level(evaluation: Evaluation) -> str:
    """A model that is not shown to differ from today's rule may be `promising`, `behind`, or closer yet `dearer`."""
    rule = evaluation.baseline
    if not rule or evaluation.decision.action == "use":
        return "level"
    if not is_behind(evaluation):
        return "promising" if is_ahead(evaluation) else "level"
    theirs = rule.their("mae")
    closer = evaluation.headline.metric == "cost" and (theirs or 0) > (evaluation.metrics["mae"].value or 0)
    return "dearer" if closer else "behind"


def _why_no_switch(say: Voice, evaluation: Evaluation, variant: str) -> str:
    """Neither is proven better, so what a reader needs to know is which of the two meets the requirement."""
    rule = evaluation.baseline
    if not rule or not rule.interval or not rule.interval[0] < 0 <= rule.interval[1]:
        return ""
    if variant == "promising":
        return say("sure.level.promising")
    if variant == "neither" and is_behind(evaluation):
        return say("sure.level.behind")
    theirs = passes(evaluation, rule)
    if theirs is None or variant == "neither":
        return say("sure.level.plain")
    ours = is_met_as_measured(evaluation)
    return say(f"sure.level.{_WHO_PASSES[ours, theirs]}")
