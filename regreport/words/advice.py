"""Which steps page one gives, and in what order."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from regreport.record.decision import Step
from regreport.record.schema import Evaluation
from regreport.words.comparisons import NOTABLE, guess_beats_rule, margin_at_a_price
from regreport.words.content import RIVALS, Point
from regreport.words.document import Paragraph
from regreport.words.findings import is_slight_lean
from regreport.words.first_step import first_step
from regreport.words.margins import trade_off
from regreport.words.options import gains_little
from regreport.words.remarks import remarks
from regreport.words.requirements import guess_passes, rule_passes, unmet
from regreport.words.stance import (
    RUNS_UNPROVEN,
    Stance,
    has_lead,
    lost_comparison,
    measure_in_question,
    neither_will_do,
    passes_but_rule_stays,
    stance_of,
)
from regreport.words.steps import (
    ON_SEGMENTS,
    SETTLING,
    hides_total,
    step_code,
    step_paragraph,
)
from regreport.words.voice import Voice
from regreport.words.weak_spots import (
    Spot,
    is_outdone,
    key_of,
    most_fall_short,
    weakness_of,
    worst_holidays,
)
from regreport.words.what_if import confirm_price, near_flip

_GOOD_STEPS = 2  # beat three
_SAYS_AS_MUCH = ("weak_segment", "segment_leans")  # findings that can stand in for their step
_SAID_BY_STANCE = {  # steps that add nothing
    "run_beside": ("measure_beside", *SETTLING, "no_bound"),
    "do_without": ("set_target", *SETTLING),
}
# Once a model is to run, its results will tell what a further test or another measure would.
_LEFT_TO_USE = ("no_bound", "more_data", "on_the_line")
_ON_A_RUNNING_MODEL = (*SETTLING, *ON_SEGMENTS, "no_bound", "remedy", "retrain", "close_gap", "keep_rule", "recheck")
_CALLS_TO_IMPROVE = ("on_the_line", "keep_rule", "close_gap")


def decision_points(say: Voice, evaluation: Evaluation, spots: Sequence[Spot] = ()) -> Iterator[Point]:
    """The steps, of which the first is the decision, and the remarks that qualify the heading."""
    stance = stance_of(evaluation)
    steps = _worth_telling(say, evaluation, stance)
    merged = None
    if stance:
        first, merged = first_step(say, evaluation, stance, steps, spots)
        yield first
        steps = [step for step in steps if step is not merged]
    flip = near_flip(evaluation) if say.priced and not evaluation.doubted else None
    if flip:
        yield Point("steps" if stance else "costs", partial(confirm_price, say, flip))
    elif stance == "stay" and not _prices_are_odd(evaluation):
        yield Point(RIVALS, partial(trade_off, say, evaluation, margin_at_a_price(evaluation)))
    pressing = {
        "holiday_days": stance and _fails_on_holidays(say, evaluation),
        "tighten": stance == "ask",
        "stricter": stance == "use" and guess_passes(evaluation),
        "odd_prices": stance and _prices_are_odd(evaluation) and not any(step.code == "adjust" for step in steps),
    }
    yield from _plain_steps(say, evaluation, pressing)
    if not (steps or flip or merged):
        steps = _last_resort(evaluation, stance)
    settling = [step for step in steps if step.code in _LEFT_TO_USE and stance in RUNS_UNPROVEN]
    steps = [step for step in steps if step not in settling]
    spot = next((each for each in spots[: 1 + bool(evaluation.finding("bad_stretch"))] if each.where), None)
    for before, step in enumerate(steps, start=bool(stance) + bool(stance and flip)):
        if before < _GOOD_STEPS or not _can_wait(evaluation, step):
            yield _step_point(say, evaluation, step, spot, is_first=not before)
    if settling:
        recheck = settling[0].model_copy(update={"code": "recheck"})
        yield Point("steps", partial(step_paragraph, say, evaluation, recheck), carried_over=False)
    closing = {
        "shelve": [step.code for step in steps] == ["add_margin"],
        "compare": stance == "hold" and has_lead(evaluation) and len(steps) < _GOOD_STEPS,
    }
    yield from (point._replace(carried_over=False) for point in _plain_steps(say, evaluation, closing))
    if evaluation.decision.advises("say_group_is"):
        yield Point("appendix", partial(say, "step.say_group_is.how"))
    yield from remarks(say, evaluation, stance)


def _plain_steps(say: Voice, evaluation: Evaluation, fits: Mapping[str, object]) -> Iterator[Point]:
    """Steps that the record does not hold, by their key."""
    guess = evaluation.compared_with("constant")
    for key in (key for key, holds in fits.items() if holds):
        text = say(f"step.{key}.text", guess=say.amount(guess.guess if guess else None, "level"))
        yield Point("steps", partial(Paragraph, text, say(f"step.{key}.lead")))


def _prices_are_odd(evaluation: Evaluation) -> bool:
    """A fixed guess is cheaper than a model that can tell high from low."""
    finding = evaluation.finding("worse_than_constant")
    return bool(finding and finding.variant == "measure" and evaluation.headline.metric == "cost")


def _step_point(say: Voice, evaluation: Evaluation, step: Step, spot: Spot | None, *, is_first: bool) -> Point:
    """`spot` is the first weak spot that lies in segments."""
    phrase = partial(step_paragraph, say, evaluation, step)
    is_own = step in evaluation.decision.steps and step_code(evaluation, step) == step.code
    point = Point("steps", phrase, _subject_of(evaluation, step), is_first, carried_over=is_own and not step.finding)
    if spot and _starts_with(evaluation, step, spot):
        return point._replace(phrase=partial(_starting_with, say, evaluation, step, spot), key=spot.keys[0])
    if is_first or not _is_fine_tuning(evaluation, step):
        return point
    if step.code == "adjust":
        return point._replace(place="costs")
    if choice := trade_off(say, evaluation, evaluation.adjustment):
        return point._replace(place="costs", phrase=lambda: choice)
    return point._replace(place="appendix")


def _starts_with(evaluation: Evaluation, step: Step, spot: Spot) -> bool:
    """Whether the step calls for improving the model, and this spot is the place to begin."""
    if step_code(evaluation, step) not in _CALLS_TO_IMPROVE or _needs_no_work(evaluation):
        return False
    return step.code == "on_the_line" or not (spot.short and most_fall_short(evaluation, spot.short[0]))


def _worth_telling(say: Voice, evaluation: Evaluation, stance: Stance | None) -> list[Step]:
    """Routine advice is for a page that has no other, on a model that is to run."""
    if stance == "ask":
        return []
    decision = evaluation.decision
    if decision.advises("add_margin"):
        return [step for step in decision.steps if step.code not in _ON_A_RUNNING_MODEL]
    needless = _SAID_BY_STANCE.get(stance or "", ())
    if stance == "do_without" and evaluation.finding("too_few_rows"):  # more data could still speak for the model
        needless = ("set_target",)
    steps = [step for step in decision.steps if step.code not in needless]
    if decision.action == "use":
        steps = [step for step in steps if not (step.finding and is_slight_lean(evaluation, step.finding))]
    if hides_total(evaluation) and stance != "hold":  # the line under the heading gives the total
        steps = [step for step in steps if not step.finding or step.finding.code != "measure_rewards_nothing"]
    if stance and unmet(evaluation):  # a step on one segment would puzzle beside a worse one
        steps = [
            step
            for step in steps
            if step.code != "improve_segment" or not is_outdone(evaluation, step.shortfalls or [])
        ]
    if lost_comparison(evaluation):
        steps = [step for step in steps if not _is_beside_the_point(evaluation, step)]
    has_other = any(step.code != "recheck" and not _is_fine_tuning(evaluation, step) for step in steps)
    if has_other or passes_but_rule_stays(evaluation) or (stance and _fails_on_holidays(say, evaluation)):
        return [step for step in steps if step.code != "recheck"]
    return steps


def _is_beside_the_point(evaluation: Evaluation, step: Step) -> bool:
    """For a model that is turned down: how to use or measure it, one of many segments that fail, or needless work."""
    if step.code in ON_SEGMENTS and step.shortfalls:
        return most_fall_short(evaluation, step.shortfalls[0])
    if step.code == "adjust":
        return bool(stance_of(evaluation)) and _prices_are_odd(evaluation)
    if step.code in ("no_bound", "weigh_adjustment") or (step.code == "close_gap" and _needs_no_work(evaluation)):
        return True
    code = step.finding and step.finding.code
    if code == "worse_than_constant" and measure_in_question(evaluation):
        return _prices_are_odd(evaluation)  # which has a step of its own
    if code == "worse_than_constant":
        return bool(guess_beats_rule(evaluation, NOTABLE))
    return code == "poor_ranking" and step.code == "remedy"


def _last_resort(evaluation: Evaluation, stance: Stance | None) -> list[Step]:
    """What to do about the model, where the record's steps leave nothing to tell."""
    if stance in ("switch_with_checks", "hold", "do_without") or (stance == "stay" and neither_will_do(evaluation)):
        return [Step(code="close_gap", requirement=next(iter(unmet(evaluation)), None))]
    return [Step(code="keep_rule")] if stance == "stay" and lost_comparison(evaluation) else []


def _can_wait(evaluation: Evaluation, step: Step) -> bool:
    """Whether a third step is not worth its room: the model is turned down, or its finding says as much."""
    if lost_comparison(evaluation):
        return True
    return bool(step.code == "remedy" and step.finding and step.finding.code in _SAYS_AS_MUCH)


def _needs_no_work(evaluation: Evaluation) -> bool:
    return lost_comparison(evaluation) and rule_passes(evaluation)


def _is_fine_tuning(evaluation: Evaluation, step: Step) -> bool:
    """An adjustment that is not recommended, or that gains too little for a manager's attention."""
    return step.code == "weigh_adjustment" or (step.code == "adjust" and gains_little(evaluation.adjustment))


def _fails_on_holidays(say: Voice, evaluation: Evaluation) -> bool:
    """On single days, which no finding covers."""
    return bool(worst_holidays(say, evaluation)) and not evaluation.finding("bad_stretch")


def _subject_of(evaluation: Evaluation, step: Step) -> Hashable:
    """The key of the finding whose evidence a step gives."""
    if step.code in ON_SEGMENTS and step.shortfalls:
        return weakness_of(step.shortfalls[0])
    finding = evaluation.finding("drifts_over_time") if step.code in ("retrain", "watch_latest") else step.finding
    return finding and key_of(finding)


def _starting_with(say: Voice, evaluation: Evaluation, step: Step, spot: Spot) -> Paragraph:
    """A call to improve the model says where to begin."""
    return replace(step_paragraph(say, evaluation, step), text=say("step.on_the_line.start", where=spot.where))
