"""The decision in words: the banner from its reasons, and its steps. Nothing is decided here."""

from regreport.record.decision import ADJUSTING, About, Decision, Reason, ReasonCode, Step
from regreport.record.schema import Evaluation
from regreport.words import adjustment
from regreport.words.comparisons import catch, name_of
from regreport.words.content import Banner
from regreport.words.distribution import spread
from regreport.words.document import Paragraph
from regreport.words.findings import evidence, finding_part
from regreport.words.notes import dependence
from regreport.words.places import segments, when, where
from regreport.words.requirements import limit_of, target_of
from regreport.words.voice import Voice
from regreport.words.weaknesses import bad_times, missing_the_limit, weak_places

MUST_BE_SAID = ("doubt", "adjust_it", "accepted_doubt", "segment_worse_than_baseline", "getting_worse")
_SAID_ELSEWHERE = ("beats_baseline", "level_with_baseline", "passes_gate")
_IMPLIED_BY: dict[ReasonCode, list[ReasonCode]] = {
    "getting_worse": ["fails_lately"],
    "segment_worse_than_baseline": ["worse_than_baseline"],
}
_FURTHER = 2  # sentences after the first, beside those that must be said


def banner(say: Voice, evaluation: Evaluation) -> Banner:
    title, text = _opening(say, evaluation)
    further = [reason_text(say, evaluation, reason) for reason in _further_reasons(evaluation.decision)]
    return Banner(title, say.join(*dict.fromkeys([text, *further])))


def _opening(say: Voice, evaluation: Evaluation) -> Banner:
    """From the first reason."""
    decision, first = evaluation.decision, evaluation.decision.reasons[0]
    slots = _slots(say, evaluation, first)
    if decision.reason("adjust_it"):
        return Banner(say("banner.adjust_it.title"), say(f"banner.as_it_is.{decision.action}", **slots))
    key = f"banner.{first.code}"
    # A title may also say how the model stands to today's rule, unless a decline or the costs say otherwise.
    mixed = decision.reason("getting_worse") or catch(evaluation) == "cheaper"
    against = None if mixed else decision.reason("beats_baseline", "level_with_baseline")
    if against and f"{key}.{against.code}.title" in say.language:
        key = f"{key}.{against.code}"
    text = say(f"{key}.text", **slots)
    if f"{key}.text_nowhere" in say.language and not (weak_places(say, evaluation) or bad_times(evaluation)):
        text = say(f"{key}.text_nowhere", **slots)
    if first.code == "doubt" and first.finding:
        text = say.join(text, evidence(say, evaluation, first.finding))
    if decision.action == "use" and (places := missing_the_limit(say, evaluation)):
        text = say.join(say("banner.exception", where=places), text if key.endswith("level_with_baseline") else None)
    return Banner(say(f"{key}.title", **slots), text)


def _further_reasons(decision: Decision) -> list[Reason]:
    """Further requirements are left to the first question."""
    others = [each for each in decision.reasons[1:] if not each.requirement and each.code not in _SAID_ELSEWHERE]
    others = [each for each in others if not decision.reason(*_IMPLIED_BY.get(each.code, ()))]
    room = 0 if decision.reason("adjust_it") else _FURTHER
    chosen = [each for at, each in enumerate(others) if at < room or each.code in MUST_BE_SAID]
    return sorted(chosen, key=lambda each: each.code != "adjust_it")


def reason_text(say: Voice, evaluation: Evaluation, reason: Reason) -> str:
    return say(f"banner.{reason.code}.text", **_slots(say, evaluation, reason))


def _slots(say: Voice, evaluation: Evaluation, about: About) -> dict[str, object]:
    """Whatever a reason or a step is about, in words."""
    finding, shortfalls, data = about.finding, about.shortfalls or [], evaluation.data
    required = about.requirement or next(iter(shortfalls), None)
    metric = required.metric if required else (finding and finding.metric) or evaluation.headline.metric
    needed = (about.requirement and about.requirement.rows_needed) or 0
    slots: dict[str, object] = {
        "metric": say.metric(metric),
        "value": say.listing(say.measure(metric, each.estimate.value) for each in shortfalls) or say.figure(metric),
        "name": "",
        "left_out": say.rows(data.unanswered),
        "shortage": say(f"shortage.{data.shortage or 'rows'}"),
        "needed": say.rows(needed),
        "times": say.amount(needed / (data.rows_used or 1), "times"),
        **(spread(say, evaluation) or {}),
    }
    if required:
        slots |= {"limit": limit_of(say, metric, required.target), "goal": target_of(say, metric, required.target)}
    if finding:
        slots |= {"fault": finding_part(say, evaluation, finding, "title"), "where": where(say, finding)}
    if shortfalls:
        slots["where"] = segments(say, shortfalls[0].column or "", [each.value or "" for each in shortfalls])
        slots["when"] = when(say, evaluation, [each.span for each in shortfalls if each.span][:1])
    if rival := next((each for each in evaluation.comparisons if each.name == about.name), None):
        ours, theirs = (say.measure(metric, value) for value in (rival.model_value, rival.value))
        slots |= {"name": name_of(say, rival), "ours": ours, "theirs": theirs}
    if fixed := evaluation.adjustment:
        slots |= {"change": adjustment.change(say, fixed), "order": adjustment.change(say, fixed, "do")}
        slots["caution"] = adjustment.caution(say, evaluation, fixed)
    return slots


def step_paragraph(say: Voice, evaluation: Evaluation, step: Step, said: str = "") -> Paragraph:
    """`said` is the text of the banner and of the steps before."""
    if step.code == "remedy" and step.finding:
        lead, advice = (finding_part(say, evaluation, step.finding, part) for part in ("step", "advice"))
        why = evidence(say, evaluation, step.finding, lead)
        return Paragraph(say.join(*(text for text in (why, advice) if text not in said)), lead)
    slots, fixed = _slots(say, evaluation, step), evaluation.adjustment
    variants = _variants(evaluation, step, with_spread="half" in slots)
    if step.code in ADJUSTING and fixed:
        advised = step.code != "no_margin"
        unwarned = advised and not evaluation.decision.reason("adjust_it")
        then = adjustment.result(say, evaluation, fixed) if advised else None
        caution = adjustment.caution(say, evaluation, fixed) if unwarned else None
        text = say.join(adjustment.trial(say, fixed, named=advised), then, caution)
    else:
        text = say.first(*(f"step.{step.code}.{variant}" for variant in (*variants, "text")), **slots)
    leads = [f"step.{step.code}.lead_{variant}" for variant in variants]
    return Paragraph(text, say.first(*leads, f"step.{step.code}.lead", **slots))


def _variants(evaluation: Evaluation, step: Step, with_spread: bool) -> list[str]:
    """The special texts that fit a step, the most specific first. It gets the first that its code has.

    Where rows depend on each other, more of them help only if they bring new groups or a longer period.
    """
    data, requirement, shared = evaluation.data, step.requirement, len(step.outputs or ()) > 1
    needed = requirement and requirement.rows_needed
    fits = {
        f"least_{data.shortage}": data.shortage in ("groups", "times") or needed,
        dependence(data): needed,
        "with_spread": with_spread and not shared,
        "with_requirement": requirement and not shared,
        "within": step.shortfalls and step.shortfalls[0].metric == "within",
        "level": evaluation.decision.reason("level_with_baseline"),
    }
    return [variant for variant, holds in fits.items() if holds]


def told(say: Voice, evaluation: Evaluation, step: Step) -> str:
    """What a step says of its finding, in the words in which other parts of the report would repeat it."""
    if not step.finding:
        return ""
    return say.join(evidence(say, evaluation, step.finding), finding_part(say, evaluation, step.finding, "advice"))
