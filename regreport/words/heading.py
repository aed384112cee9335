"""The heading of page one, and the line under it."""

from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.words.accuracy import deciding_range, is_met_as_measured
from regreport.words.comparisons import (
    is_ahead,
    is_behind,
    margin_at_a_price,
)
from regreport.words.content import RANGE, Banner
from regreport.words.prices import saved
from regreport.words.stance import UNPROVEN, passes_but_rule_stays, rule_stays, stance_of, standing_of
from regreport.words.steps import reason_text
from regreport.words.voice import Voice

# The headings that several reasons share.
_SHARED = dict.fromkeys(("meets", "passes_gate"), "passed")
_SHARED |= dict.fromkeys(("fails", "too_close", "no_requirement"), "open")
_SHARED |= dict.fromkeys(("worse_than_baseline", "costlier_than_baseline"), "beaten")


def banner(say: Voice, evaluation: Evaluation) -> Banner:
    """The decision with its money, and under it the range of what the decision rests on."""
    decision = evaluation.decision
    code = "adjust_it" if decision.reason("adjust_it") else decision.reasons[0].code
    if code in UNPROVEN:
        code = "too_close"
    standing = standing_of(say, evaluation)
    variant = {"matched": "beats", "level": _how_level(evaluation)}.get(standing, standing)
    if rule_stays(evaluation) and variant in ("beats", "saves"):
        variant = "ahead"
    if passes_but_rule_stays(evaluation):
        variant = "margin_stays" if decision.advises("add_margin") else "rule_stays"
    keys = [f"banner.{group}.{variant}" for group in (stance_of(say, evaluation), code, _SHARED.get(code))]
    key = next((key for key in keys if key in say.language), None)
    rule = evaluation.baseline
    as_measured = say(f"banner.switch_unproven.{'passed' if is_met_as_measured(evaluation) else 'missed'}")
    if key and rule and rule.saving and variant in ("saves", "loses"):
        amount, span = saved(say, rule.saving, rule.saving_interval, rule.saving_per_year)
        is_notional = standing == "saves" and say.rule == "simple"  # nobody need be using that rule
        money = say("sure.over", money=amount) if is_notional else amount
        by_year = "" if rule.saving_per_year is None else "_a_year"
        return Banner(say(key, money=money, standing=as_measured), say(f"sure.{standing}{by_year}", span=span))
    in_percent = (say.spec.judge_by == "percent" or not say.unit) and evaluation.metrics["wape"].value is not None
    title = say(key or f"banner.{code}.title", miss=say.figure("wape" if in_percent else "mae"), standing=as_measured)
    if key and (standing, variant) == ("matched", "beats"):
        return Banner(title, say("sure.by_accuracy" if margin_at_a_price(evaluation) else "sure.needs_margin"))
    if code in ("doubt", "no_skill"):
        return Banner(title, reason_text(say, evaluation, decision.reasons[0]))
    if code == "worse_than_constant":
        return Banner(title, _range_of_lead(say, evaluation, evaluation.compared_with("constant")))
    if code in ("worse_than_baseline", "baseline_too_close") or (standing == "level" and _SHARED.get(code) == "open"):
        return Banner(title, _range_of_lead(say, evaluation, rule))
    if code in ("fails", "too_close", "meets", "no_requirement") and (known := deciding_range(say, evaluation)):
        return Banner(title, say("sure.figure", result=say.result(*known)), RANGE)
    return Banner(title, "")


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


def _range_of_lead(say: Voice, evaluation: Evaluation, rule: Comparison | None) -> str:
    """How far the model is behind today's rule or a fixed guess. A range that spans zero is told without figures."""
    metric = evaluation.headline.metric
    if not rule or not rule.interval or rule.interval[0] >= 0:
        return ""
    worst, best = rule.interval
    if best >= 0:
        return say("sure.not_better" if is_behind(evaluation) else "sure.by_chance")
    if say.unit_of(metric) in ("share", "percent"):  # a gap in points puzzles, and step one says that it is no chance
        return ""
    low, high = (say.amount(-end, say.size_unit(metric)) for end in (best, worst))
    if metric == "cost":
        low = say.at_scale(metric, -best, brief=True)
        high = say.at_scale(metric, -worst)
    return say("sure.behind", span=say.range(low, high), metric=say.metric(metric))
