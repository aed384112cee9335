"""The decision on one target."""

from regreport.decision.findings import by_importance
from regreport.decision.further_test import within_reach
from regreport.decision.options import adjusting_reverses, recommend, while_capped
from regreport.decision.reasons import deciding, doubts, further_bars, is_gated, objections, remarks
from regreport.decision.steps import next_steps
from regreport.decision.verdict import verdict_of
from regreport.record.decision import Decision, Reason
from regreport.record.figures import Figures
from regreport.record.schema import Evaluation
from regreport.spec import Spec


def decide(figures: Figures, spec: Spec) -> Evaluation:
    figures = figures.model_copy(update={"findings": by_importance(figures, spec)})
    doubted = bool(doubts(figures, spec))
    if doubted:  # an adjustment would paper over the mistake
        figures = figures.model_copy(update={"adjustment": None, "options": [], "margin": None, "other_pick": None})
    elif figures.finding("capped"):
        figures = while_capped(figures)
    verdict = within_reach(verdict_of(figures, spec, doubted), figures.data, spec)
    found = objections(figures, verdict, spec)
    action, reasons = deciding(found, bool(verdict.requirements), is_gated(spec))
    reasons += further_bars(figures, found, reasons)
    if adjusting_reverses(figures, verdict, spec, reasons):
        reasons.append(Reason(code="adjust_it"))
    reasons += remarks(figures, verdict, spec, action)
    figures = recommend(figures, verdict, action, {reason.code for reason in reasons})
    if not (figures.adjustment and figures.adjustment.recommended):  # another option does better still
        reasons = [reason for reason in reasons if reason.code != "adjust_it"]
    steps = next_steps(figures, verdict, spec, action, reasons)
    return Evaluation(**dict(figures), verdict=verdict, decision=Decision(action=action, reasons=reasons, steps=steps))
