"""What the page advises doing with the model. It follows the record's action and recommended option."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from regreport.record.decision import StepCode
from regreport.record.schema import Evaluation
from regreport.words.comparisons import NOTABLE, gains_once_adjusted, is_ahead, lead_over, outcome_key, simple_rule
from regreport.words.requirements import by_urgency, guess_passes, is_met_as_measured, is_met_or_close, passes

Key = TypeVar("Key")
Stance = Literal[
    "use", "switch", "switch_with_checks", "run_beside", "stay", "trial", "guide", "hold", "do_without", "ask"
]

UNPROVEN = ("too_close", "on_the_line", "no_bound")  # the reasons for which a requirement is left open
ON_ACCURACY = ("fails", "no_requirement", *UNPROVEN)  # those that leave the choice to the comparison
RUNS_UNPROVEN = ("switch", "trial")
_OTHER_OPTIONS: tuple[StepCode, ...] = ("add_margin", "use_quantile", "switch")  # than this model


def first_that_fits(fits: Mapping[Key, object]) -> Key | None:
    return next((key for key, holds in fits.items() if holds), None)


def stance_of(evaluation: Evaluation) -> Stance | None:
    """None where the record's own first step is the decision: to run another option, or to mend the test."""
    decision = evaluation.decision
    if evaluation.doubted or decision.reason("adjust_it") or decision.advises(*_OTHER_OPTIONS):
        return None
    if gains_once_adjusted(evaluation):
        return None
    code = decision.reasons[0].code
    is_met = is_met_as_measured(evaluation)
    is_near = code != "fails" and is_met_or_close(evaluation)
    leads = has_lead(evaluation)
    is_free = code == "no_requirement" and not decision.reason("getting_worse")
    fits: dict[Stance, object]
    if evaluation.baseline:
        no_lead = code in ON_ACCURACY and not leads
        could_pass = is_near and not decision.reason("getting_worse", "falls_back")
        fits = {
            "run_beside": no_lead and is_ahead(evaluation) and could_pass,
            "stay": no_lead or decision.action == "keep_current" or rule_stays(evaluation),
            "use": decision.action == "use",
            "switch_with_checks": code == "fails",
            "switch": code in UNPROVEN or is_free,
        }
    else:
        no_lead = code in ON_ACCURACY and outcome_key(simple_rule(evaluation)) == "unclear"
        fits = {
            "use": decision.action == "use",
            "ask": guess_passes(evaluation) and is_met and (no_lead or measure_in_question(evaluation)),
            "do_without": decision.action == "keep_current" or no_lead or (is_free and _gains_little(evaluation)),
            "trial": code in UNPROVEN and leads and is_near,
            "hold": code == "fails" or (code in UNPROVEN and not is_met),
            "guide": is_free and leads,
        }
    return first_that_fits(fits)


def _gains_little(evaluation: Evaluation) -> bool:
    return 0 < lead_over(evaluation, simple_rule(evaluation)) < NOTABLE


def has_lead(evaluation: Evaluation) -> bool:
    """Beyond chance: over today's rule or, without one, over a fixed guess."""
    if not evaluation.baseline:
        return outcome_key(simple_rule(evaluation)) in ("better", "orders")
    return bool(evaluation.decision.reason("beats_baseline") or evaluation.saves_beside_the_headline)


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
    stance = stance_of(evaluation)
    return stance in ("do_without", "ask") or (stance == "stay" and not has_lead(evaluation))


def neither_will_do(evaluation: Evaluation) -> bool:
    """Whether a model that is turned down misses a requirement: as today's rule does or, without one, clearly."""
    rule = evaluation.baseline
    both_fail = evaluation.verdict.status == "fails"
    if rule:
        both_fail = passes(evaluation, rule) is False and (both_fail or not is_met_or_close(evaluation))
    return bool(both_fail and lost_comparison(evaluation) and not evaluation.decision.advises("add_margin"))


def one_chart_serves(evaluation: Evaluation, metric: str) -> bool:
    """Whether the comparison's chart of this metric, with the requirement's line, also shows its accuracy."""
    deciding = [each.metric for each in by_urgency(evaluation)[:1]]
    rule = simple_rule(evaluation)
    is_drawn = not rule.rows and rule.value is not None and rule.model_value is not None
    return lost_comparison(evaluation) and is_drawn and deciding == [metric] != ["within"]


def passes_but_rule_stays(evaluation: Evaluation) -> bool:
    return evaluation.decision.action == "use" and rule_stays(evaluation)
