"""Which way the page leans, given the decision: how the model stands to today's rule, and what step one advises."""

from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    gains_once_adjusted,
    guess_keeps_up,
    is_ahead,
    is_slight,
    margin_at_a_price,
    margin_saves_as_much,
    outcome_key,
    proven_against,
    simple_rule,
)
from regreport.words.requirements import by_urgency, guess_passes, is_met_as_measured, passes
from regreport.words.voice import Voice

UNPROVEN = ("too_close", "on_the_line", "no_bound")  # the reasons for which a requirement is left open
RULE_WINS = ("worse_than_baseline", "costlier_than_baseline", "worse_in_segment", "gain_too_small")
SMALL_LEADS = ("slightly", "matched", "guess_level")  # leads that a heading qualifies
_OTHER_OPTIONS = ("add_margin", "use_quantile", "switch")  # steps that recommend something else than this model


def standing_of(say: Voice, evaluation: Evaluation) -> str:
    """How the model stands to today's rule, as far as a heading may say so. A decline forbids any boast."""
    decision = evaluation.decision
    rule = proven_against(evaluation)
    saving = (rule.saving or 0) if rule and say.currency else 0
    if saving < 0:
        return "loses"
    if decision.reason("level_with_baseline") and not saving:
        return "level"
    if decision.reason("margin_is_enough"):
        return "margin"
    if decision.reason("getting_worse"):
        return "slipping"
    if saving:
        return "matched" if margin_saves_as_much(evaluation) and not margin_at_a_price(evaluation) else "saves"
    if not evaluation.baseline:
        if _no_gain_on_guess(evaluation):
            return "no_gain"
        return "beats_guess" if outcome_key(simple_rule(evaluation)) == "better" else "title"
    if not decision.reason("beats_baseline"):
        return "title"
    if (
        decision.action in ("improve", "no_requirement")
        and guess_keeps_up(evaluation)
        and not is_ahead(evaluation, "constant")
    ):
        return "guess_level"
    return "slightly" if is_slight(evaluation) else "beats"


def _no_gain_on_guess(evaluation: Evaluation) -> bool:
    return outcome_key(simple_rule(evaluation)) == "unclear" and not is_ahead(evaluation)


def measure_in_question(evaluation: Evaluation) -> bool:
    """A fixed guess wins on the headline, although the model can tell high from low."""
    finding = evaluation.finding("worse_than_constant")
    return bool(finding and finding.variant == "measure" and evaluation.decision.reasons[0].code == finding.code)


def rule_stays(evaluation: Evaluation) -> bool:
    chosen = evaluation.recommended
    return bool(chosen and chosen.role == "baseline")


def lost_comparison(evaluation: Evaluation) -> bool:
    """Whether the comparison turns the model down, so that little hangs on its accuracy."""
    if evaluation.decision.action == "keep_current" or evaluation.decision.advises("add_margin"):
        return True
    if not evaluation.baseline:
        return _no_gain_on_guess(evaluation) and evaluation.decision.action != "use"
    return rule_stays(evaluation) and not evaluation.decision.reason("beats_baseline") and not is_ahead(evaluation)


def neither_will_do(evaluation: Evaluation) -> bool:
    """Whether a model that is turned down clearly fails a requirement, and any rule of today misses one too."""
    rule = evaluation.baseline
    both_fail = evaluation.verdict.status == "fails" and (not rule or passes(evaluation, rule) is False)
    return bool(both_fail and lost_comparison(evaluation) and not evaluation.decision.advises("add_margin"))


def one_chart_serves(evaluation: Evaluation) -> bool:
    """Whether the comparison's chart, with the requirement's line in it, also shows how accurate the model is."""
    deciding = [each.metric for each in by_urgency(evaluation)[:1]]
    rule = simple_rule(evaluation)
    is_drawn = not rule.rows and rule.value is not None and rule.model_value is not None
    return lost_comparison(evaluation) and is_drawn and deciding == [evaluation.headline.metric] != ["within"]


def passes_but_rule_stays(evaluation: Evaluation) -> bool:
    return evaluation.decision.action == "use" and rule_stays(evaluation)


def _gains_little(evaluation: Evaluation, standing: str) -> bool:
    """Too little to urge a switch to a model that fails. A proven saving of the model's own is never that."""
    return standing == "guess_level" or (standing not in ("saves", "matched") and is_slight(evaluation))


def is_held_back(evaluation: Evaluation) -> bool:
    """Whether a model passes, and yet the page does not simply advise using it."""
    return evaluation.decision.action == "use" and (rule_stays(evaluation) or guess_passes(evaluation))


def stance_of(say: Voice, evaluation: Evaluation) -> str | None:
    """The key under `first_step`. None where the record's own first step is the decision."""
    decision = evaluation.decision
    code = decision.reasons[0].code
    standing = standing_of(say, evaluation)
    chosen = evaluation.recommended
    first = decision.steps[0].code if chosen and decision.steps else None
    ahead = standing in ("saves", "beats", *SMALL_LEADS)
    improvable = decision.action == "improve" and standing not in ("level", "margin")
    usable_as_it_is = ahead or (decision.action == "use" and not gains_once_adjusted(evaluation)) or improvable
    if decision.reason("adjust_it") or first in _OTHER_OPTIONS:
        return None
    if first == "adjust" and not usable_as_it_is and decision.action != "keep_current":
        return None
    if code in RULE_WINS:
        return "stay"
    if measure_in_question(evaluation) and guess_passes(evaluation) and is_met_as_measured(evaluation):
        return "bar_is_low"
    if decision.action == "keep_current":
        return "stay_for_now" if measure_in_question(evaluation) and rule_stays(evaluation) else "do_not_use"
    if decision.action == "use" and not passes_but_rule_stays(evaluation):
        return "use_if_strict" if guess_passes(evaluation) else "use"
    no_gain = standing == "level" and code in ("fails", "no_requirement", *UNPROVEN)
    if no_gain or rule_stays(evaluation):
        if not decision.reason("beats_baseline"):
            watching = evaluation.baseline and is_ahead(evaluation) and not decision.advises("measure_beside")
            return "stay_and_watch" if watching and code in (*UNPROVEN, "no_requirement") else "stay_for_now"
        if decision.reason("getting_worse"):
            return "stay_as_it_slips"
        return "stay_and_compare" if standing == "margin" else "stay_though_ahead"
    if standing == "no_gain" and code in ("fails", "no_requirement", *UNPROVEN):
        return "bar_is_low" if guess_passes(evaluation) and is_met_as_measured(evaluation) else "do_without"
    if code == "fails":
        return "not_yet" if not ahead else "improve_first" if _gains_little(evaluation, standing) else "switch"
    if not chosen or code not in UNPROVEN:
        return None
    if ahead:
        return "switch_unproven"
    if not is_met_as_measured(evaluation):
        return None if evaluation.baseline else "not_yet"
    return "on_trial" if standing == "beats_guess" else None
