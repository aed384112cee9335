"""Which way the page leans, given the decision: how the model stands to today's rule, and what step one advises."""

from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    is_ahead,
    margin_saves_as_much,
    outcome_key,
    proven_against,
    simple_rule,
)
from regreport.words.voice import Voice

UNPROVEN = ("too_close", "on_the_line", "no_bound")  # the reasons for which a requirement is left open
RULE_WINS = ("worse_than_baseline", "costlier_than_baseline", "worse_in_segment", "gain_too_small")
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
        return "matched" if margin_saves_as_much(evaluation) else "saves"
    if not evaluation.baseline:
        return {"better": "beats_guess", "unclear": "no_gain"}.get(outcome_key(simple_rule(evaluation)), "title")
    return "beats" if decision.reason("beats_baseline") else "title"


def rule_stays(evaluation: Evaluation) -> bool:
    chosen = evaluation.recommended
    return bool(chosen and chosen.role == "baseline")


def passes_but_rule_stays(evaluation: Evaluation) -> bool:
    return evaluation.decision.action == "use" and rule_stays(evaluation)


def stance_of(say: Voice, evaluation: Evaluation) -> str | None:
    """The key under `first_step`. None where the record's own first step is the decision."""
    decision = evaluation.decision
    code = decision.reasons[0].code
    standing = standing_of(say, evaluation)
    chosen = evaluation.recommended
    first = decision.steps[0].code if chosen and decision.steps else None
    ahead = standing in ("saves", "matched", "beats")
    usable_as_it_is = ahead or (decision.action in ("use", "improve") and standing not in ("level", "margin"))
    if decision.reason("adjust_it") or first in _OTHER_OPTIONS:
        return None
    if first == "adjust" and not usable_as_it_is and decision.action != "keep_current":
        return None
    if code in RULE_WINS:
        return "stay"
    if decision.action == "keep_current":
        return "do_not_use"
    if decision.action == "use" and not passes_but_rule_stays(evaluation):
        return "use"
    no_gain = standing == "level" and code in ("fails", "no_requirement", *UNPROVEN)
    if no_gain or rule_stays(evaluation):
        if not decision.reason("beats_baseline"):
            watching = evaluation.baseline and is_ahead(evaluation) and not decision.advises("measure_beside")
            return "stay_and_watch" if watching and code in (*UNPROVEN, "no_requirement") else "stay_for_now"
        return "stay_as_it_slips" if decision.reason("getting_worse") else "stay_though_ahead"
    if code == "fails":
        return "switch" if ahead else "not_yet"
    return "switch_unproven" if ahead and chosen and code in UNPROVEN else None
