"""The options in words: their table, and an adjustment with its trial."""

import math

from regreport.measures.metrics import METRICS
from regreport.record.decision import Step
from regreport.record.options import Adjustment, Option, Shift
from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    gains_once_adjusted,
    margin_tried,
    proven_against,
)
from regreport.words.document import Paragraph, Table
from regreport.words.language import capital
from regreport.words.prices import dearer_side, saved
from regreport.words.requirements import by_urgency, is_past, rule_passes
from regreport.words.voice import Voice, badness

_SLIGHT = 0.1  # of a metric; the figures of so small a change, on part of the test, would only jar with page one
_TYPICAL = 0.2
_LISTED = 8
_DRASTIC = -1 / 3  # the predictions' total would be that far under the real one
WORTH_TELLING = 0.05  # share by which a shift changes the headline, or puts the total off


def _size(say: Voice, shift: Shift) -> str:
    if shift.kind == "add":
        return say.given(abs(shift.amount), "target")
    return say.given(abs(shift.amount - 1), "percent", digits=6)


def shift_text(say: Voice, shift: Shift, form: str, what: str = "shift.every") -> str:
    """`form` is `do` or `doing`, and `what` the key of that which is changed."""
    up, down = ("add", "subtract") if shift.kind == "add" else ("raise", "lower")
    return say(f"shift.{form}.{up if shift.direction > 0 else down}", amount=_size(say, shift), what=say(what))


def _order(say: Voice, shift: Shift, what: str) -> str:
    """With the bound that it moves towards, since the rule cannot be run without it."""
    text = shift_text(say, shift, "do", what)
    bound = shift.ceiling if shift.direction > 0 else shift.floor
    if bound is None or (bound == 0 and shift.kind == "multiply"):
        return text
    return say("shift.ceiling" if shift.direction > 0 else "shift.floor", change=text, bound=say.given(bound, "level"))


def _option_name(say: Voice, option: Option) -> str:
    if option.level is not None:
        return say("option.quantile", level=say.given(option.level, "share"))
    if option.role == "rival":
        return say.words(option.name)
    name = say("option.model" if option.role == "model" else "rival.baseline")
    shift = option.adjustment
    if shift is None:
        return name
    if option.role == "baseline" and not option.recommended:  # page one gives the margin that is best in hindsight
        return say("rival.adjusted")
    return say("option.plus" if shift.direction > 0 else "option.minus", name=name, amount=_size(say, shift))


def _tabled_options(say: Voice, evaluation: Evaluation) -> list[Option]:
    """The best first. Without costs, a table would mostly repeat the comparison of the methods as they are."""
    metric = evaluation.headline.metric
    best = evaluation.recommended
    has_news = say.priced or (best and (best.adjustment or best.role == "rival"))
    valued = [each for each in evaluation.options if each.value is not None]
    ranked = sorted(valued, key=lambda each: badness(metric, each.value or 0))
    return ranked if has_news and len({each.name for each in ranked}) > 1 else []


def _backs_advice(evaluation: Evaluation) -> bool:
    """Otherwise the table would repeat page one's comparison with other figures, and only a workbook has it."""
    best = evaluation.recommended
    return bool(best and (best.adjustment or best.role in ("rival", "quantile")))


def options_table(say: Voice, evaluation: Evaluation) -> Table | None:
    ranked = _tabled_options(say, evaluation)
    if not ranked:
        return None
    metric = evaluation.headline.metric
    best = evaluation.recommended
    spare = [each for each in ranked if each.role == "quantile" and not each.recommended][1:]
    ranked.sort(key=lambda each: each in spare)
    rows = [
        [
            capital(_option_name(say, each)),
            say.measure(metric, each.value),
            _remark(say, evaluation, each, ahead=best in ranked[place + 1 :]),
        ]
        for place, each in enumerate(ranked)
    ]
    shown = min(len(rows) - len(spare), _LISTED)
    trial = next((each.adjustment.trial for each in evaluation.options if each.adjustment), None)
    return Table(
        caption=say("option.on_part" if trial else "option.sheet"),
        head=[say("option.column"), say.label(metric), say("option.remark")],
        rows=rows,
        prose=(0, 2),
        marked=[place for place, each in enumerate(ranked) if each.recommended],
        note=say.join(trial and say(f"adjustment.method.{trial}"), say.unlisted(len(rows) - shown)),
        name=say("option.sheet"),
        shown=shown if _backs_advice(evaluation) else 0,
    )


def _remark(say: Voice, evaluation: Evaluation, option: Option, ahead: bool) -> str:
    """An option that is listed `ahead` of the recommended one says why it is not that."""
    if option.recommended:
        return say("option.recommended")
    if option.adjustment and (ahead or option.adjustment.withheld not in ("other_option", None)):
        return _why_withheld(say, evaluation, option.adjustment)
    return say("option.withheld.other_option") if ahead else ""


def _why_withheld(say: Voice, evaluation: Evaluation, adjustment: Adjustment) -> str:
    metric = adjustment.worsens[0].metric if adjustment.worsens else "cost"
    return say(f"option.withheld.{withheld_for(evaluation, adjustment)}", metric=say.metric(metric))


def withheld_for(evaluation: Evaluation, adjustment: Adjustment) -> str:
    key: str = adjustment.withheld or "other_option"
    limits = {each.metric: each.target for each in evaluation.verdict.requirements}
    met = [
        METRICS[each.metric].meets(limits[each.metric], each.after)
        for each in adjustment.worsens
        if each.metric in limits
    ]
    if key == "breaks" and adjustment.worsens:
        return "narrow" if met and all(met) else "worsens"
    return key


def option_step(say: Voice, evaluation: Evaluation, step: Step) -> Paragraph:
    """For the codes in `OPTION_STEPS`."""
    option = evaluation.recommended
    if option and step.code == "use_quantile":
        metric = evaluation.headline.metric
        own, point = (say.measure(metric, each.value) for each in (option, evaluation.options[0]))
        text = say("option.use_quantile.text", metric=say.metric(metric), own=own, point=point)
        return Paragraph(text, say("option.use_quantile.lead", name=_option_name(say, option)))
    adjustment = option.adjustment if option and step.code == "add_margin" else evaluation.adjustment
    assert adjustment
    if step.code == "no_margin":
        return Paragraph(say("adjustment.useless"), say("adjustment.lead.no_margin"))
    if step.code == "weigh_adjustment":
        return not_advised(say, evaluation, adjustment)
    if _is_drastic(adjustment):
        text = say(
            "adjustment.drastic", change=shift_text(say, adjustment, "doing"), result=_total_after(say, adjustment)
        )
        return Paragraph(text, say("adjustment.lead.drastic"))
    held_up = say("adjustment.held_up_at_a_price" if adjustment.worsens else "adjustment.held_up")
    total = None if _hardly_moves_total(adjustment) else _total(say, adjustment)
    if step.code == "add_margin":  # its gain is among the figures at the top
        text = _then_meets(say, evaluation, adjustment) or held_up
    elif gains_once_adjusted(evaluation):  # and so is this one's
        text = say.join(held_up, total)
    else:
        text = say.join(trial_result(say, evaluation, adjustment, saves_already(evaluation)), total)
    away_from = "low" if adjustment.direction > 0 else "high"
    key: str = step.code
    if gains_once_adjusted(evaluation):
        key = "with_model"
    elif key == "adjust":
        key = "small" if gains_little(adjustment) else "dearer" if dearer_side(say) == away_from else "plain"
    order = _order(say, adjustment, "shift.its" if step.code == "add_margin" else "shift.every")
    return Paragraph(text, say(f"adjustment.lead.{key}", change=order, side=say.side(away_from)))


def saves_already(evaluation: Evaluation) -> bool:
    rule = proven_against(evaluation)
    return bool(rule and (rule.saving or 0) > 0)


def _then_meets(say: Voice, evaluation: Evaluation, adjustment: Adjustment) -> str | None:
    """No figure on page one tells whether today's rule, once adjusted, is accurate enough."""
    first = next(iter(by_urgency(evaluation)), None)
    if not first or first.metric == evaluation.headline.metric or rule_passes(evaluation):
        return None
    tried = adjustment.after.get(first.metric)
    if not tried or tried.value is None:
        return None
    poor = is_past(first.metric, tried.value, first.target)
    result = say.result(first.metric, say.measure(first.metric, tried.value), poor=poor)
    return say("adjustment.then_misses" if poor else "adjustment.then_meets", result=result)


def option_caveats(say: Voice, evaluation: Evaluation) -> Paragraph | None:
    """What steps and table leave unsaid of the model's adjustment: what to beware of, or why it is not advised."""
    adjustment = evaluation.adjustment
    decision = evaluation.decision
    tabled = _tabled_options(say, evaluation) and _backs_advice(evaluation)
    if adjustment and decision.advises("adjust"):
        method = None if tabled else say(f"adjustment.method.{adjustment.trial}")
        total = _total(say, adjustment) if _hardly_moves_total(adjustment) else None
        return Paragraph(say.join(method, total, say("adjustment.only_once")), say("adjustment.lead.caveats"))
    if adjustment is None or tabled or decision.advises("no_margin", "weigh_adjustment"):
        return None
    if not adjustment.recommended and adjustment.withheld in ("no_gain", None):
        return Paragraph(say("adjustment.useless")) if say.priced else None
    return not_advised(say, evaluation, adjustment)


def not_advised(say: Voice, evaluation: Evaluation, adjustment: Adjustment, what: str = "shift.every") -> Paragraph:
    """A gain that is in doubt is not told as a fact."""
    why = withheld_for(evaluation, adjustment)
    text = say("word.lead", text=_why_withheld(say, evaluation, adjustment))
    if adjustment.worsens:
        text = say.join(
            trial_result(say, evaluation, adjustment), None if why == "worsens" else text, _total(say, adjustment)
        )
    return Paragraph(text, say("adjustment.lead.withheld", change=shift_text(say, adjustment, "doing", what)))


def trial_result(say: Voice, evaluation: Evaluation, adjustment: Adjustment, further: bool = False) -> str:
    """What it saved and, in the same sentence, the first requirement that it made worse."""
    gain = gain_of(say, evaluation, adjustment, further)
    if not adjustment.worsens:
        return say("adjustment.saved", gain=gain)
    slight = all(
        math.isclose(each.before, each.after, rel_tol=_SLIGHT) and say.unit_of(each.metric) != "share"
        for each in adjustment.worsens
    )
    if adjustment.recommended and (slight or evaluation.verdict.status == "meets"):
        return say("adjustment.saved_slightly" if slight else "adjustment.saved_and_passed", gain=gain)
    first = adjustment.worsens[0]
    if say.unit_of(first.metric) in ("target", "cost") and first.before:
        # The trial's own figures would jar with those of the whole test.
        rise = say.amount(first.after / first.before - 1, "share")
        return say("adjustment.saved_and_raised", gain=gain, metric=say.metric(first.metric), share=rise)
    if say.unit_of(first.metric) in ("share", "percent"):
        points = say.amount(100 * abs(first.after - first.before), "plain")
        return say("adjustment.saved_and_lost", gain=gain, metric=say.metric(first.metric), points=points)
    before, after = (say.measure(first.metric, value) for value in (first.before, first.after))
    return say("adjustment.saved_but", gain=gain, metric=say.metric(first.metric), before=before, after=after)


def gain_of(say: Voice, evaluation: Evaluation, adjustment: Adjustment, further: bool) -> str:
    """`further` sets it apart from the model's own saving."""
    if adjustment.measure == "mse":  # a share of the squared errors would match no figure on the page
        return say("adjustment.gain.errors")
    if adjustment.saving_per_year is None or not _is_typical(evaluation, adjustment):
        return say("adjustment.gain.cost", share=say.amount(adjustment.saving / adjustment.cost_before, "share"))
    amount, _ = saved(say, adjustment.saving, adjustment.interval, adjustment.saving_per_year)
    return say("adjustment.gain.further" if further else "adjustment.gain.money", amount=amount)


def _is_typical(evaluation: Evaluation, adjustment: Adjustment) -> bool:
    """Whether errors cost about as much in the trial as in the whole test. If not, its money belies page one's."""
    whole = evaluation.metrics["cost"].value or 0
    if evaluation.baseline and adjustment == margin_tried(evaluation):
        whole += evaluation.baseline.saving or 0
    return math.isclose(adjustment.cost_before, whole, rel_tol=_TYPICAL)


def gains_little(adjustment: Adjustment | None) -> bool:
    return bool(adjustment and adjustment.saving < WORTH_TELLING * adjustment.cost_before)


def _hardly_moves_total(adjustment: Adjustment) -> bool:
    """Then the total is left to a later page."""
    total = adjustment.total
    return bool(total and total.metric == "bias" and abs(total.after) < WORTH_TELLING)


def _is_drastic(adjustment: Adjustment) -> bool:
    """A shift that all but gives up predicting, as a flat charge on one side can make it, puts the costs in doubt."""
    return bool(adjustment.total and adjustment.total.metric == "bias" and adjustment.total.after < _DRASTIC)


def _total_after(say: Voice, adjustment: Adjustment) -> str:
    total = adjustment.total
    return say.result(total.metric, say.measure(total.metric, total.after)) if total else ""


def _total(say: Voice, adjustment: Adjustment) -> str | None:
    return say("adjustment.total", result=_total_after(say, adjustment)) if adjustment.total else None
