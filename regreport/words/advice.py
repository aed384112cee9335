"""The decision in words: the banner from its reasons, and its steps. Nothing is decided here."""

from regreport.record.decision import About, Reason, ReasonCode, Step
from regreport.record.figures import Adjustment
from regreport.record.schema import Evaluation
from regreport.words.accuracy import spread
from regreport.words.document import Paragraph
from regreport.words.findings import evidence, finding_part
from regreport.words.notes import dependence
from regreport.words.places import segments, when, where
from regreport.words.prices import dearer_side
from regreport.words.requirements import limit_of, target_of
from regreport.words.rivals import name_of
from regreport.words.tiles import saved
from regreport.words.voice import Voice

_SENTENCES = 3  # under the banner's title, beside those that must be there
MUST_BE_SAID = ("adjust_it", "accepted_doubt", "segment_worse_than_baseline")
_IN_TITLE: tuple[ReasonCode, ...] = ("beats_baseline", "level_with_baseline")
_SAID_ONCE = (
    "fails",
    "too_close",
    "on_the_line",
    "no_bound",
    "undefined",
    "meets",
    "passes_gate",
)  # question one has all


def banner(say: Voice, evaluation: Evaluation) -> tuple[str, str]:
    """Its title and its text."""
    decision = evaluation.decision
    first, *others = decision.reasons
    key = _variant(say, evaluation, first)
    others = [each for each in others if each.code not in (*_IN_TITLE, *_SAID_ONCE)]
    chosen = [each for at, each in enumerate(others, 1) if at < _SENTENCES or each.code in MUST_BE_SAID]
    title = say(f"banner.{key}.title", **slots_of(say, evaluation, first))
    texts = [say(f"banner.{key}.text", **slots_of(say, evaluation, first))]
    if decision.reason("adjust_it"):
        title, texts = say("banner.adjust_it.title"), [say("word.lead", text=say(f"banner.as_it_is.{decision.action}"))]
    texts += [reason_text(say, evaluation, each) for each in chosen]
    return title, say.join(*dict.fromkeys(texts))


def _variant(say: Voice, evaluation: Evaluation, reason: Reason) -> str:
    """A title may also say how the model stands to today's rule. One that is getting worse is not to be preferred."""
    decision = evaluation.decision
    against = None if decision.reason("getting_worse", "fails_lately") else decision.reason(*_IN_TITLE)
    own = f"{reason.code}.{against.code if against else ''}"
    return own if f"banner.{own}.title" in say.language else reason.code


def reason_text(say: Voice, evaluation: Evaluation, reason: Reason) -> str:
    text = say(f"banner.{reason.code}.text", **slots_of(say, evaluation, reason))
    return say.join(text, _caution(say, evaluation)) if reason.code == "adjust_it" else text


def slots_of(say: Voice, evaluation: Evaluation, about: About) -> dict[str, object]:
    """Whatever a reason or a step is about, in words."""
    requirement, finding, shortfalls = about.requirement, about.finding, about.shortfalls or []
    required = requirement or next(iter(shortfalls), None)
    metric = required.metric if required else evaluation.headline.metric
    rival = next((each for each in evaluation.comparisons if each.name == about.name), None)
    data, estimate = evaluation.data, evaluation.metrics[metric]
    slots: dict[str, object] = {
        "metric": say.metric(metric),
        "value": say.listing(say.measure(metric, each.estimate.value) for each in shortfalls) or say.figure(metric),
        "name": name_of(say, rival) if rival else say.name(about.name or ""),
        "counted": say.rows(data.rows_used),
        "left_out": say.rows(data.excluded.get("missing_prediction", 0)),
        "shortage": say(f"shortage.{data.shortage or 'rows'}"),
        "why": say(f"unavailable.{estimate.unavailable}") if estimate.unavailable else "",
    }
    if required:
        slots |= {"limit": limit_of(say, metric, required.target), "goal": target_of(say, metric, required.target)}
    if finding:
        slots |= {"fault": finding_part(say, evaluation, finding, "title"), "where": where(say, finding)}
    if shortfalls:
        slots["where"] = segments(say, shortfalls[0].column or "", [each.value or "" for each in shortfalls])
        slots["when"] = when(say, evaluation, [each.span for each in shortfalls if each.span][:1])
    if rival:
        slots |= {"ours": say.measure(metric, rival.model_value), "theirs": say.measure(metric, rival.value)}
    if evaluation.adjustment:
        slots["change"] = _change(say, evaluation.adjustment, "doing")
    return slots


def step_paragraph(say: Voice, evaluation: Evaluation, step: Step) -> Paragraph:
    if step.code == "remedy" and step.finding:
        lead, advice = (finding_part(say, evaluation, step.finding, part) for part in ("step", "advice"))
        return Paragraph(say.join(evidence(say, evaluation, step.finding, lead), advice), lead)
    slots, adjustment = slots_of(say, evaluation, step), evaluation.adjustment
    lead = f"step.{step.code}.lead"
    if step.code in ("adjust", "weigh_adjustment", "no_margin") and adjustment:
        warned = step.code == "no_margin" or evaluation.decision.reason("adjust_it")
        text = say.join(
            adjustment_trial(say, adjustment, step.code != "no_margin"), None if warned else _caution(say, evaluation)
        )
        return Paragraph(text, say(lead, **slots, order=_change(say, adjustment, "do")))
    variant, needed = "text", step.requirement.rows_needed if step.requirement else None
    within = spread(say, evaluation)
    if step.code == "more_data":
        variant = _more_data(evaluation, step)
        times = say.amount((needed or 0) / evaluation.data.rows_used, "times")
        slots |= {"needed": say.rows(needed or 0), "times": times}
    elif step.code in ("set_target", "close_gap") and within:
        variant, slots = "with_spread", slots | within
    elif step.code == "recheck" and step.requirement:
        variant = "with_requirement"
    elif step.shortfalls and step.shortfalls[0].metric == "within":
        variant = "within"
    return Paragraph(say(f"step.{step.code}.{variant}", **slots), say(lead, **slots))


def told(say: Voice, evaluation: Evaluation, step: Step) -> str:
    """What a step says of its finding, in the words in which other parts of the report would repeat it."""
    finding = step.finding
    return (
        say.join(evidence(say, evaluation, finding), finding_part(say, evaluation, finding, "advice"))
        if finding
        else ""
    )


def _more_data(evaluation: Evaluation, step: Step) -> str:
    """Where rows depend on each other, more of them help only if they bring new groups or a longer period."""
    data, requirement = evaluation.data, step.requirement
    if data.shortage in ("groups", "times"):
        return f"least_{data.shortage}"
    if not requirement or not requirement.rows_needed:
        return "text"
    return "least_rows" if requirement.reason == "no_interval" else dependence(data)


def _change(say: Voice, adjustment: Adjustment, form: str) -> str:
    if adjustment.kind == "add":
        key, amount = "add" if adjustment.amount > 0 else "subtract", say.given(abs(adjustment.amount), "target")
    else:
        key, amount = "raise" if adjustment.amount > 1 else "lower", say.given(abs(adjustment.amount - 1), "percent", 6)
    change = say(f"adjustment.{form}.{key}", amount=amount)
    for name, bound in (("floor", adjustment.floor), ("ceiling", adjustment.ceiling)):
        if bound is not None and form == "do":
            change = say(f"adjustment.{name}", change=change, bound=say.given(bound, "level"))
    return change


def _caution(say: Voice, evaluation: Evaluation) -> str:
    """An adjustment away from the dearer side is a safety margin; any other is a correction."""
    adjustment = evaluation.adjustment
    upward = adjustment and adjustment.amount > (adjustment.kind == "multiply")
    cautious = say.spec.pricing.uneven and dearer_side(say) in (None, "low" if upward else "high")
    return say("adjustment.caution.margin" if cautious else "adjustment.caution.correction")


def adjustment_trial(say: Voice, adjustment: Adjustment, named: bool = False) -> str:
    """What the change did to the cost and, in the same sentence, to each requirement that it made worse.

    With `named`, the sentence before has said what the change is.
    """
    effects = [
        say(
            "adjustment.effect",
            metric=say.metric(each.metric),
            before=say.measure(each.metric, each.before),
            after=say.measure(each.metric, each.after),
        )
        for each in adjustment.worsens
    ]
    slots = {
        "trial": say(f"adjustment.trial.{adjustment.trial}"),
        "change": say("adjustment.this") if named else _change(say, adjustment, "doing"),
        "what": say("adjustment.squared") if adjustment.measure == "mse" else say("adjustment.burden"),
        "share": say.amount(adjustment.saving / (adjustment.cost_before or 1), "percent"),
        "effects": say.listing(effects),
    }
    key = "saved" if adjustment.recommended else "useless"
    if adjustment.recommended and say.currency and adjustment.measure == "cost":
        key, slots["amount"] = (
            "money",
            saved(say, adjustment.saving, adjustment.interval, adjustment.saving_per_year)[0],
        )
    return say(f"adjustment.{key}{'_but' * bool(effects)}", **slots)
