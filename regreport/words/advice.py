"""Which steps and remarks page one gives, and in what order. Nothing is decided here."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from regreport.record.decision import Step
from regreport.record.estimates import Shortfall
from regreport.record.schema import Evaluation
from regreport.words.content import Point
from regreport.words.document import Paragraph
from regreport.words.stance import RULE_WINS, passes_but_rule_stays, stance_of
from regreport.words.steps import ON_SEGMENTS, reason_text, slots_of, step_paragraph, these_groups
from regreport.words.voice import Voice
from regreport.words.weak_spots import Spot, all_fall_short, failing_segments, key_of, weakness_of, worst_holidays

# Remarks without which the heading would mislead, and those that page one makes if it has the room.
MUST_BE_SAID = ("accepted_doubt", "segment_worse_than_baseline", "getting_worse", "measure_rewards_nothing")
_WORTH_SAYING = ("better_rival", "segment_looks_worse")
_GOOD_STEPS = 2  # beat three
_SAYS_AS_MUCH = ("weak_segment", "segment_leans")  # findings that can stand in for their step
_SLIGHT_LEAN = 0.02  # of the real total; a reader takes less for rounding
_IMPLIED_BY = {  # reasons, steps and stances that make a remark needless
    "getting_worse": ("fails_lately", "unclear_lately", "collapsed"),
    "segment_worse_than_baseline": (*RULE_WINS, "stay_for_now", "stay_and_watch"),
    "better_rival": ("switch",),
}


def decision_points(say: Voice, evaluation: Evaluation, spots: Sequence[Spot] = ()) -> Iterator[Point]:
    """The steps, of which the first is the decision, and the remarks that qualify the heading."""
    stance = stance_of(say, evaluation)
    steps = _worth_telling(say, evaluation, stance)
    if stance:
        short = _singled_out(evaluation, stance, spots)
        merged = next((step for step in steps if short and step.code in ON_SEGMENTS), None)
        phrase = partial(_decision_step, say, evaluation, stance, short, merged)
        yield Point("steps", phrase, weakness_of(short[0]) if short else None, essential=True)
        steps = [step for step in steps if step is not merged]
    if stance and _fails_on_holidays(say, evaluation):
        yield Point("steps", lambda: Paragraph(say("step.holiday_days.text"), say("step.holiday_days.lead")))
    for before, step in enumerate(steps, start=bool(stance)):
        if before >= _GOOD_STEPS and step.code == "remedy" and step.finding and step.finding.code in _SAYS_AS_MUCH:
            continue
        phrase = partial(step_paragraph, say, evaluation, step)
        key = _subject_of(evaluation, step)
        if step.code == "on_the_line" and (spot := next((each for each in spots if each.where), None)):
            phrase = partial(_starting_with, say, evaluation, step, spot)
            key = spot.keys[0]
        is_a_trade = step.code == "weigh_adjustment" and before  # which is not recommended
        yield Point("costs" if is_a_trade else "steps", phrase, key, essential=not before)
    yield from _remarks(say, evaluation, stance)


def _worth_telling(say: Voice, evaluation: Evaluation, stance: str | None) -> list[Step]:
    """Routine advice is for a page that has no other, on a model that is to run."""
    decision = evaluation.decision
    steps = [step for step in decision.steps if not _is_slight_lean(evaluation, step)]
    if decision.action == "no_requirement" and not decision.reason("getting_worse"):  # the heading asks for a limit
        steps.sort(key=lambda step: step.code != "set_target")
    has_other = any(step.code not in ("recheck", "weigh_adjustment") for step in steps)
    if has_other or passes_but_rule_stays(evaluation) or (stance and _fails_on_holidays(say, evaluation)):
        return [step for step in steps if step.code != "recheck"]
    return steps


def _fails_on_holidays(say: Voice, evaluation: Evaluation) -> bool:
    """On single days, which no finding covers."""
    return bool(worst_holidays(say, evaluation)) and not evaluation.finding("bad_stretch")


def _singled_out(evaluation: Evaluation, stance: str, spots: Sequence[Spot]) -> list[Shortfall]:
    """The segments that step one warns of. In a model that passes, a red bar counts even if it could be chance."""
    short = failing_segments(evaluation)
    if stance == "use":
        return short or [each for spot in spots[:1] for each in spot.short]
    if stance == "switch" and short and all_fall_short(evaluation, short[0]):  # then no part can be relied on
        return []
    return short if stance in ("switch", "not_yet") else []


def _remarks(say: Voice, evaluation: Evaluation, stance: str | None) -> Iterator[Point]:
    decision = evaluation.decision
    yield Point("banner", partial(_scope, say, evaluation), essential=True)
    said = {stance, *(reason.code for reason in decision.reasons), *(step.code for step in decision.steps)}
    for reason in decision.reasons:
        if reason.code in (*MUST_BE_SAID, *_WORTH_SAYING) and said.isdisjoint(_IMPLIED_BY.get(reason.code, ())):
            remark = partial(reason_text, say, evaluation, reason)
            yield Point("banner", remark, reason.code, essential=reason.code in MUST_BE_SAID)


def _subject_of(evaluation: Evaluation, step: Step) -> Hashable:
    """The key of the finding whose evidence a step gives."""
    if step.code in ON_SEGMENTS and step.shortfalls:
        return weakness_of(step.shortfalls[0])
    finding = evaluation.finding("drifts_over_time") if step.code in ("retrain", "watch_latest") else step.finding
    return finding and key_of(finding)


def _starting_with(say: Voice, evaluation: Evaluation, step: Step, spot: Spot) -> Paragraph:
    """A call to improve the model says where to begin."""
    return replace(step_paragraph(say, evaluation, step), text=say("step.on_the_line.start", where=spot.where))


def _is_slight_lean(evaluation: Evaluation, step: Step) -> bool:
    """In a model that passes, that is a finding for a later page."""
    bias = evaluation.metrics["bias"].value
    leans = (
        step.finding is not None and step.finding.code in ("runs_high", "runs_low") and step.finding.variant == "plain"
    )
    return leans and bias is not None and abs(bias) < _SLIGHT_LEAN and evaluation.decision.action == "use"


def _scope(say: Voice, evaluation: Evaluation) -> str | None:
    """What a pass speaks of, where that is less than a reader would assume."""
    data = evaluation.data
    if evaluation.decision.action != "use":
        return None
    if data.speaks_of == "these_periods":
        return say("sure.these_periods")
    if data.group_is != "fixed" or (data.groups or 0) < 2:
        return None
    return say("sure.fixed", these=these_groups(say, evaluation))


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
    reason = evaluation.decision.reasons[0]
    keys = [key for key in (f"first_step.{stance}.text", f"banner.{reason.code}.text") if key in say.language]
    text = say(keys[0], **slots_of(say, evaluation, reason)) if keys else ""
    decision = evaluation.decision
    wins_everywhere = decision.reason("beats_baseline") and not decision.reason("segment_worse_than_baseline")
    replaces = stance == "use" and say.rule == "stated" and wins_everywhere
    return Paragraph(text, say(f"first_step.{stance}.{'ahead' if replaces else 'lead'}"))
