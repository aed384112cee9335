"""The decision on one target."""

from regreport.decision.findings import by_importance
from regreport.decision.reasons import adjusting_reverses, deciding, doubts, is_gated, objections, remarks
from regreport.decision.steps import next_steps
from regreport.decision.verdict import verdict_of
from regreport.record.decision import Decision, Reason
from regreport.record.figures import Figures
from regreport.record.schema import Evaluation
from regreport.spec import Spec


def decide(figures: Figures, spec: Spec) -> Evaluation:
    figures = figures.model_copy(update={"findings": by_importance(figures, spec)})
    doubted = bool(doubts(figures, spec))
    if doubted and figures.adjustment:  # it would paper over the mistake
        figures = figures.model_copy(update={"adjustment": None})
    verdict = verdict_of(figures, spec, doubted)
    action, reasons = deciding(objections(figures, verdict, spec), bool(verdict.requirements), is_gated(spec))
    if adjusting_reverses(figures, verdict, reasons):
        reasons.append(Reason(code="adjust_it"))
    reasons += remarks(figures, spec, action)
    steps = next_steps(figures, verdict, spec, action, reasons)
    return Evaluation(**dict(figures), verdict=verdict, decision=Decision(action=action, reasons=reasons, steps=steps))
