"""The heading of page one, and the line under it."""

from regreport.record.decision import BARS_TO_SWITCHING
from regreport.record.schema import Evaluation
from regreport.words.accuracy import deciding_range
from regreport.words.comparisons import (
    gains_once_adjusted,
    is_ahead,
    is_behind,
    is_closer_yet_dearer,
    margin_saves_as_much,
    outcome_key,
    proven_against,
    simple_rule,
)
from regreport.words.content import Banner
from regreport.words.prices import saved
from regreport.words.requirements import is_met_as_measured, is_met_or_close, limit_of, requirement_on, rule_passes
from regreport.words.stance import (
    ON_ACCURACY,
    UNPROVEN,
    Stance,
    first_that_fits,
    has_lead,
    measure_in_question,
    neither_will_do,
    stance_of,
)
from regreport.words.steps import reason_text, these_groups
from regreport.words.tiles import compared_by
from regreport.words.voice import Voice

_PASSES = ("meets", "passes_gate")
_RULE_WINS = ("worse_than_baseline", "costlier_than_baseline")
_TIES: tuple[str, ...] = ("neither", "passes_too", "no_gain", "behind", "dearer", "promising")
_TIES += ("like_a_guess", "bar_is_low", "rule_meets")


def banner(say: Voice, evaluation: Evaluation) -> Banner:
    """The decision with its money, and under it the range of what the decision rests on."""
    key = _heading_key(evaluation)
    in_percent = (say.spec.judge_by == "percent" or not say.unit) and evaluation.metrics["wape"].value is not None
    slots = {"miss": say.figure("wape" if in_percent else "mae")}
    rule = proven_against(evaluation)
    if not (rule and rule.saving and say.currency):
        return Banner(say(f"banner.{key}.title", **slots), _line_under(say, evaluation, key))
    outcome = "saves" if rule.saving > 0 else "loses"
    flatters = rule.saving > 0 and (evaluation.decision.reason("getting_worse") or margin_saves_as_much(evaluation))
    if flatters or f"banner.{key}.{outcome}" not in say.language:
        return Banner(say(f"banner.{key}.title", **slots), _line_under(say, evaluation, key))
    amount, span = saved(say, rule.saving, rule.saving_interval, rule.saving_per_year)
    if outcome == "saves" and say.rule == "simple":  # nobody need be using that rule, so no budget gains
        return Banner(say(f"banner.{key}.title", **slots), say("sure.costs_less", money=amount))
    by_year = "" if rule.saving_per_year is None else "_a_year"
    return Banner(say(f"banner.{key}.{outcome}", money=amount, **slots), say(f"sure.{outcome}{by_year}", span=span))


def _heading_key(evaluation: Evaluation) -> str:
    """Most reasons say all by themselves, and so have a heading under their own code."""
    decision = evaluation.decision
    code = decision.reasons[0].code
    stance = stance_of(evaluation)
    is_open = code in (*ON_ACCURACY, *_PASSES) or (code == "fails_in_segment" and stance == "stay")
    nothing_will_do = neither_will_do(evaluation) and (is_open or measure_in_question(evaluation))
    lead_lasts = has_lead(evaluation) and not decision.reason("margin_is_enough")
    overriding = {
        "adjust_it": decision.reason("adjust_it"),
        "bar_is_low": stance == "ask",
        "adjust_rule": decision.advises("add_margin") and (is_open or code in _RULE_WINS) and not lead_lasts,
        "neither": nothing_will_do and evaluation.baseline,
        "unfit": nothing_will_do,
    }
    return first_that_fits(overriding) or (is_open and _by_comparison(evaluation, stance)) or code


def _by_comparison(evaluation: Evaluation, stance: Stance | None) -> str | None:
    decision = evaluation.decision
    code = decision.reasons[0].code
    leads = has_lead(evaluation)
    slips = decision.reason("getting_worse")
    stays = stance == "stay" or decision.advises("add_margin")
    bar = decision.reason(*BARS_TO_SWITCHING)
    rule_meets = rule_passes(evaluation) and not is_met_as_measured(evaluation)
    is_narrow = is_met_or_close(evaluation)
    if code in _PASSES:
        passing = {
            "use_adjusted": gains_once_adjusted(evaluation),
            "passes_too": stays,
            "use_slipping": slips,
            "use_ahead": code == "meets" and evaluation.baseline and leads,
        }
        return first_that_fits(passing)
    short_of_passing = {
        "switch_adjusted": gains_once_adjusted(evaluation),
        "promising": stance == "run_beside",
        "slipping": slips and (is_ahead(evaluation) if stays else code == "no_requirement"),
        bar.code if bar else "falls_back": stays and leads and (bar or is_narrow or not rule_meets),
        "rule_meets": stays and rule_meets and not is_narrow,
        "dearer": stays and is_closer_yet_dearer(evaluation),
        "behind": stays and is_behind(evaluation),
        "no_gain": stays,
        "barely": stance == "do_without" and leads,
        "like_a_guess": stance == "do_without",
        "switch_with_checks": stance == "switch_with_checks",
        "switch_unlimited": stance == "switch" and code == "no_requirement",
        "switch": stance == "switch" and is_met_as_measured(evaluation),
        "switch_though_short": stance == "switch",
        "trial": stance == "trial" and is_met_as_measured(evaluation),
        "trial_though_short": stance == "trial",
        "too_close": code in UNPROVEN and is_met_as_measured(evaluation),
        "fell_short": code in UNPROVEN,
        "fails": code == "fails",
        "orders": stance == "guide" and outcome_key(simple_rule(evaluation)) == "orders",
        "guide": stance == "guide",
    }
    return first_that_fits(short_of_passing)


def _line_under(say: Voice, evaluation: Evaluation, key: str) -> str:
    """Under a heading without money."""
    reason = evaluation.decision.reasons[0]
    if key == "doubt":
        return reason_text(say, evaluation, reason)
    if key == "too_little_data" and evaluation.data.shortage == "groups":
        return say("sure.too_little.groups", these=these_groups(say, evaluation), groups=say.groups)
    if key == "too_little_data" and evaluation.verdict.requirements:
        return say("sure.too_little.met" if is_met_as_measured(evaluation) else "sure.too_little.missed")
    if key in _TIES and outcome_key(simple_rule(evaluation)) == "unclear":
        level = "sure.ahead" if is_ahead(evaluation) else "sure.behind" if is_behind(evaluation) else "sure.level"
        return _at_stake(say, evaluation) or _both_met(say, evaluation, key) or say.first(f"banner.{key}.tie", level)
    if key in ("worse_than_constant", "bar_is_low") and (guess := evaluation.compared_with("constant")):
        metric = say.metric(compared_by(say, evaluation))
        return say("sure.guess_wins", guess=say.amount(guess.guess, "level"), metric=metric)
    if margin_saves_as_much(evaluation) and evaluation.decision.advises("adjust") and has_lead(evaluation):
        return say("sure.needs_margin")
    if key in ("baseline_too_close", "gain_too_small") and (least := say.spec.gating.least_gain):
        return say("sure.least_gain", least=say.given(least, "percent"))
    if key == "adjust_rule" and not evaluation.decision.reason("margin_is_enough"):
        return ""
    if f"banner.{key}.line" in say.language:
        return say(f"banner.{key}.line")
    known = deciding_range(say, evaluation) if reason.code in (*ON_ACCURACY, "meets", "worse_than_constant") else None
    if known and (required := requirement_on(evaluation, known[0])) and required.status != "meets":
        need = limit_of(say, required.metric, required.target, "need")
        return say("sure.figure_beside", result=say.result(*known), need=need)
    return say("sure.figure", result=say.result(*known)) if known else ""


def _both_met(say: Voice, evaluation: Evaluation, key: str) -> str | None:
    """Where today's rule stays and neither is proven better."""
    both_met = rule_passes(evaluation) and is_met_as_measured(evaluation)
    return say("sure.both_met") if both_met and key != "promising" else None


def _at_stake(say: Voice, evaluation: Evaluation) -> str | None:
    """Where the cost decides and the test does not: the range of what a switch would bring, from loss to saving."""
    rule = evaluation.baseline
    if not rule or not rule.saving_per_year_interval or not say.yearly or evaluation.headline.metric != "cost":
        return None
    low, high = rule.saving_per_year_interval
    if not low < 0 < high:
        return None
    if is_ahead(evaluation):
        return say("sure.probably_saves", saving=say.amount(rule.saving_per_year, "total"))
    return say("sure.either_way", loss=say.amount(-low, "total"), saving=say.amount(high, "total"))
