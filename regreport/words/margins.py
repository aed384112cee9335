"""What a margin on today's rule would do, and a saving that comes at the expense of a requirement."""

import math

from regreport.record.options import Adjustment
from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    NOTABLE,
    margin_at_a_price,
    margin_saves_as_much,
    margin_tried,
)
from regreport.words.document import Paragraph
from regreport.words.options import WORTH_TELLING, gain_of, not_advised, saves_already, shift_text, withheld_for
from regreport.words.prices import in_money, saved
from regreport.words.voice import Voice, badness

_SMALL_PART = 1 / 3  # of the model's saving; a margin that saves less is no rival


def margin_matters(evaluation: Evaluation) -> bool:
    """Whether a margin on today's rule would save a good part of what the model does."""
    rule = evaluation.baseline
    return bool(evaluation.margin and rule and evaluation.margin.saving >= _SMALL_PART * (rule.saving or 0) > 0)


def margin_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    """What today's rule could gain by itself, where the model is said to be ahead of it."""
    margin = evaluation.margin
    rule = evaluation.baseline
    decision = evaluation.decision
    if not margin or not rule or not decision.reason("beats_baseline") or decision.advises("add_margin"):
        return None
    change = shift_text(say, margin, "doing", "rival.baseline")
    metric = evaluation.headline.metric
    caveat = say("margin.unconfirmed") if decision.reason("margin_is_enough") else None
    if caveat and (outdone := _outdone_in_trial(evaluation)):
        return say("margin.outdone", change=shift_text(say, outdone, "doing", "rival.baseline"))
    if not say.currency or margin.saving <= 0:
        if not caveat and math.isclose(margin.value or 0, rule.value or 0, rel_tol=WORTH_TELLING):
            return None
        before, after = (say.measure(metric, value) for value in (rule.value, margin.value))
        sentence = say("margin.metric", change=change, metric=say.metric(metric), before=before, after=after)
        trails = badness(metric, margin.value or 0) > badness(metric, rule.model_value or 0)
        return say.join(sentence, caveat or (say("margin.behind") if margin.outcome == "better" and trails else None))
    if costly := _tempting_margin(evaluation):
        matters = caveat or margin_saves_as_much(evaluation)
        if not matters or evaluation.finding("worse_than_constant"):  # then it is for the appendix
            return None
        amount, _ = saved(say, costly.saving, costly.interval, costly.saving_per_year)
        change = shift_text(say, costly, "doing", "shift.rule")
        return say("margin.at_a_price", change=change, amount=amount, metric=say.metric(costly.worsens[0].metric))
    key = "of_that" if margin_matters(evaluation) else "only"
    if caveat or margin_saves_as_much(evaluation):
        key = "saves"
    return say.join(say(f"margin.{key}", change=change, amount=in_money(say, margin.saving)), caveat)


def _outdone_in_trial(evaluation: Evaluation) -> Adjustment | None:
    """The margin on today's rule, if on the held-out rows the model as it is did better."""
    values = {(each.role, bool(each.adjustment)): each.value for each in evaluation.options}
    own = values.get(("model", False))
    theirs = values.get(("baseline", True))
    metric = evaluation.headline.metric
    if own is None or theirs is None or badness(metric, own) >= badness(metric, theirs):
        return None
    return margin_tried(evaluation)


def _tempting_margin(evaluation: Evaluation) -> Adjustment | None:
    """One that would bring a good part of the model's proven saving, at the expense of a requirement."""
    claimed = evaluation.decision.reason("beats_baseline")
    return margin_at_a_price(evaluation) if claimed and margin_matters(evaluation) else None


def costly_margin(say: Voice, evaluation: Evaluation) -> Paragraph | None:
    """A margin on today's rule that would save much, and why it is not advised."""
    margin = _tempting_margin(evaluation)
    return not_advised(say, evaluation, margin, "rival.baseline") if margin and say.currency else None


def trade_off(say: Voice, evaluation: Evaluation, shift: Adjustment | None) -> str | None:
    """A notable saving that the model or today's rule could make, at the expense of a requirement."""
    if not shift or not shift.worsens or not say.currency or shift.saving < NOTABLE * shift.cost_before:
        return None
    on_rule = shift == margin_tried(evaluation)
    change = shift_text(say, shift, "doing", "rival.baseline" if on_rule else "shift.every")
    first = shift.worsens[0]
    is_share = say.unit_of(first.metric) == "share"
    kind = "narrow" if withheld_for(evaluation, shift) == "narrow" else "points" if is_share else "worsens"
    points = say.amount(100 * abs(first.after - first.before), "plain")
    gain = gain_of(say, evaluation, shift, further=not on_rule and saves_already(evaluation))
    return say.join(
        say("trade_off.gain", change=change, gain=gain),
        say(f"trade_off.{kind}", metric=say.metric(first.metric), points=points),
    )
