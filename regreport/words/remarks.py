"""The remarks that qualify the heading."""

from collections.abc import Iterator
from functools import partial

from regreport.record.schema import Evaluation
from regreport.words.content import Point
from regreport.words.findings import evidence
from regreport.words.first_step import exceptions_to
from regreport.words.options import WORTH_TELLING
from regreport.words.stance import RUNS_UNPROVEN, Stance, lost_comparison, passes_but_rule_stays
from regreport.words.steps import hides_total, reason_text, these_groups
from regreport.words.voice import Voice
from regreport.words.weak_spots import key_of

# Remarks without which the heading would mislead, and those that page one makes if it has the room.
MUST_BE_SAID = ("accepted_doubt", "segment_worse_than_baseline", "getting_worse", "measure_rewards_nothing")
_WORTH_SAYING = ("better_rival", "segment_looks_worse")
_IMPLIED_BY = {  # reasons, steps and stances that make a remark needless
    "getting_worse": ("fails_lately", "unclear_lately", "collapsed"),
    "segment_worse_than_baseline": ("stay", "run_beside", "add_margin", "exception"),
    "segment_looks_worse": ("stay", "run_beside", "add_margin"),
    "measure_rewards_nothing": ("hold", "outdone"),
    "better_rival": ("rival",),
}


def remarks(say: Voice, evaluation: Evaluation, stance: Stance | None) -> Iterator[Point]:
    decision = evaluation.decision
    yield Point("banner", partial(_scope, say, evaluation), essential=True)
    if stance in RUNS_UNPROVEN and (few := evaluation.finding("too_few_rows")):
        yield Point("banner", partial(evidence, say, evaluation, few), key_of(few), essential=True)
    said: set[object] = {stance, *(reason.code for reason in decision.reasons), *(step.code for step in decision.steps)}
    said.add(evaluation.recommended and evaluation.recommended.role)
    if lost_comparison(evaluation) and not evaluation.rewards_nothing(evaluation.headline.metric):
        said.add("outdone")
    if exceptions_to(evaluation, stance):
        said.add("exception")
    for reason in decision.reasons:
        if reason.code in (*MUST_BE_SAID, *_WORTH_SAYING) and said.isdisjoint(_IMPLIED_BY.get(reason.code, ())):
            remark = partial(reason_text, say, evaluation, reason)
            if reason.code != "measure_rewards_nothing" or not _total_is_sound(evaluation):
                yield Point("banner", remark, reason.code, essential=reason.code in MUST_BE_SAID)


def _total_is_sound(evaluation: Evaluation) -> bool:
    return hides_total(evaluation) and abs(evaluation.metrics["bias"].value or 0) < WORTH_TELLING


def _scope(say: Voice, evaluation: Evaluation) -> str | None:
    """What a pass speaks of, where that is less than a reader would assume."""
    data = evaluation.data
    if evaluation.decision.action != "use" or passes_but_rule_stays(evaluation):
        return None
    if data.speaks_of == "these_periods":
        return say("sure.these_periods")
    if data.group_is != "fixed" or (data.groups or 0) < 2:
        return None
    return say("sure.fixed", these=these_groups(say, evaluation))
