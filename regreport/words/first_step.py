"""Step one, which is the decision itself, with what qualifies it."""

from collections.abc import Sequence
from functools import partial

from regreport.record.decision import Step
from regreport.record.estimates import Shortfall
from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.words.accuracy import nine_in_ten
from regreport.words.backtest.horizons import ahead, limited_reach
from regreport.words.comparisons import is_ahead, is_behind
from regreport.words.content import Point
from regreport.words.document import Paragraph
from regreport.words.findings import evidence
from regreport.words.places import where
from regreport.words.requirements import by_urgency, is_near, is_past, limit_of, passes
from regreport.words.stance import Stance, has_lead, neither_will_do
from regreport.words.steps import ON_SEGMENTS, reason_text, slots_of, step_paragraph, step_slots
from regreport.words.tiles import compared_by
from regreport.words.voice import Voice
from regreport.words.weak_spots import (
    Spot,
    all_fall_short,
    failing_segments,
    is_outdone,
    key_of,
    weakness_of,
)

_MOST_EXCEPTIONS = 2


def first_step(
    say: Voice, evaluation: Evaluation, stance: Stance, steps: Sequence[Step], spots: Sequence[Spot]
) -> tuple[Point, Step | None]:
    """With the one of the record's steps that it takes in, if any."""
    short = _singled_out(evaluation, stance, spots)
    merged = next((step for step in steps if short and step.code in ON_SEGMENTS), None)
    if exceptions := exceptions_to(evaluation, stance):
        phrase = partial(_all_except, say, evaluation, stance, exceptions)
        return Point("steps", phrase, key_of(exceptions[0]), essential=True), merged
    phrase = partial(_decision_step, say, evaluation, stance, short, merged)
    return Point("steps", phrase, weakness_of(short[0]) if short else None, essential=True), merged


def _decision_step(
    say: Voice, evaluation: Evaluation, stance: str, short: list[Shortfall], step: Step | None
) -> Paragraph:
    """`short` are the segments that miss a requirement, and `step` is what the record advises for them."""
    if short:
        step = step or Step(code="improve_segment", shortfalls=short)
        kind = "watch" if short[0].unclear and step.code != "check_by_hand" else step.code
        lead = say.first(
            f"first_step.{stance}.{kind}", f"first_step.{stance}.improve_segment", **slots_of(say, evaluation, step)
        )
        return Paragraph(step_paragraph(say, evaluation, step).text, lead)
    if stance == "guide":
        return _as_a_guide(say, evaluation)
    text = _why(say, evaluation, stance)
    if stance in ("trial", "switch") and (reach := limited_reach(evaluation)):
        return Paragraph(text, say(f"first_step.{stance}.reach", ahead=ahead(say, evaluation, reach)))
    lead = "lead"
    if stance == "use" and say.rule == "stated" and evaluation.decision.reason("beats_baseline"):
        lead = "mostly" if evaluation.decision.reason("segment_worse_than_baseline") else "ahead"
    if stance == "do_without" and evaluation.decision.advises("adjust"):
        lead = "as_it_is"
    return Paragraph(text, say(f"first_step.{stance}.{lead}", wait=say.wait))


def _as_a_guide(say: Voice, evaluation: Evaluation) -> Paragraph:
    if say.spec.purpose == "rank":
        return Paragraph("", say("first_step.guide.rank"))
    if spread := nine_in_ten(say, evaluation):
        return Paragraph(say("first_step.guide.text"), say("first_step.guide.lead", miss=spread))
    return Paragraph("", say("first_step.trial.lead", wait=say.wait))


def _why(say: Voice, evaluation: Evaluation, stance: str) -> str:
    decision = evaluation.decision
    reason = decision.reasons[0]
    if stance in ("use", "switch"):
        return ""
    if stance == "stay" and reason.code != "worse_in_segment" and (text := _how_the_rule_does(say, evaluation)):
        return text
    if stance == "do_without" and neither_will_do(evaluation):
        return say("first_step.hold.text")
    if decision.action == "keep_current" and stance != "ask":
        return reason_text(say, evaluation, reason)
    sized = next((step for step in decision.steps if step.code == "measure_beside" and step.further_test), None)
    if stance == "run_beside" and sized:
        return say("first_step.run_beside.sized", **step_slots(say, sized))
    if stance == "stay" and (has_lead(evaluation) or is_ahead(evaluation)):
        return say("first_step.stay.ahead")
    if stance == "hold" and reason.code != "fails":
        return say("first_step.hold.unproven")
    return say(f"first_step.{stance}.text", wait=say.wait)


def _how_the_rule_does(say: Voice, evaluation: Evaluation) -> str | None:
    """Against the first requirement that it misses, or else the first of all."""
    rule = evaluation.baseline
    if not rule or passes(evaluation, rule) is None:
        return None
    required = by_urgency(evaluation)
    missed = [each for each in required if is_past(each.metric, rule.their(each.metric) or 0, each.target)]
    metric, target = next((each.metric, each.target) for each in (*missed, *required))
    poor = not all(is_near(rule.their(each.metric), each.target) for each in missed)
    result = say.result(metric, say.measure(metric, rule.their(metric)), poor=poor)
    need = limit_of(say.on_axes(), metric, target, "need")
    key = "meets" if not missed else "better" if is_behind(evaluation) else "fails"
    return say(f"first_step.stay.{key}", metric=say.metric(compared_by(say, evaluation)), result=result, need=need)


def _singled_out(evaluation: Evaluation, stance: str, spots: Sequence[Spot]) -> list[Shortfall]:
    """The segments that step one warns of. In a model that passes, a red bar counts even if it could be chance."""
    short = failing_segments(evaluation)
    if stance == "use":
        return short or [each for spot in spots[:1] for each in spot.short]
    if (
        stance == "switch_with_checks" and short and all_fall_short(evaluation, short[0])
    ):  # then no part can be relied on
        return []
    return short if stance in ("switch_with_checks", "hold") and not is_outdone(evaluation, short) else []


def exceptions_to(evaluation: Evaluation, stance: str | None) -> list[Finding]:
    """The one or two segments in which today's rule should stay, although the model replaces it."""
    found = [each for each in evaluation.findings if each.code == "segment_worse_than_baseline"]
    replaces = stance in ("use", "switch_with_checks") and evaluation.decision.reason("beats_baseline")
    short = {(each.column, each.value) for each in failing_segments(evaluation)}
    covers = short <= {(each.column, each.value) for each in found}
    return found if replaces and covers and len(found) <= _MOST_EXCEPTIONS else []


def _all_except(say: Voice, evaluation: Evaluation, stance: str, findings: list[Finding]) -> Paragraph:
    places = say.listing(sorted((where(say, each) for each in findings), key=len))  # a clause reads best at the end
    text = say("first_step.both_worse") if findings[1:] else evidence(say, evaluation, findings[0])
    return Paragraph(text, say(f"first_step.{stance}.except", where=places))
