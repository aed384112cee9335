"""Each reason and each step of a decision, in words. Its code chooses the sentences."""

import math

from regreport.record.decision import OPTION_STEPS, About, Reason, Step
from regreport.record.schema import Evaluation, Record
from regreport.words.comparisons import is_ahead, name_of
from regreport.words.document import Paragraph
from regreport.words.findings import evidence, finding_part
from regreport.words.language import as_datetime
from regreport.words.options import option_step
from regreport.words.places import holidays_in, lately, segments, where
from regreport.words.requirements import is_met, limit_of, rule_passes, target_of, unmet
from regreport.words.stance import lost_comparison
from regreport.words.voice import Voice

ON_SEGMENTS = ("check_by_hand", "improve_segment")
SETTLING = ("more_data", "on_the_line", "say_group_is")
_OLD = 3  # years


def these_groups(say: Voice, evaluation: Evaluation) -> str:
    """Such as "these 46 stores"."""
    return say("sure.these", count=evaluation.data.groups or 0, groups=say.groups)


def hides_total(evaluation: Evaluation) -> bool:
    """Whether the measure favours zeros without being won by them, so that the total is what a reader must know."""
    finding = evaluation.finding("measure_rewards_nothing")
    return bool(finding and finding.variant == "in_part" and evaluation.metrics["bias"].value is not None)


def reason_text(say: Voice, evaluation: Evaluation, reason: Reason) -> str:
    if reason.code == "measure_rewards_nothing" and hides_total(evaluation):
        metric = say.metric((reason.finding and reason.finding.metric) or evaluation.headline.metric)
        return say("banner.measure_rewards_nothing.total", off=say.figure("bias"), metric=metric)
    return say(f"banner.{reason.code}.text", **slots_of(say, evaluation, reason))


def step_paragraph(say: Voice, evaluation: Evaluation, step: Step) -> Paragraph:
    if step.code in OPTION_STEPS:
        return option_step(say, evaluation, step)
    if step.code == "remedy" and (finding := step.finding):
        lead = finding_part(say, evaluation, finding, "step")
        if finding.code == "bad_stretch" and (names := holidays_in(say, finding.spans or ())):
            lead = say("step.holidays", names=say.some(names))
        is_told = finding.doubt or (finding.code == "worse_than_constant" and finding.variant != "measure")
        if is_told:  # a question gives the evidence
            return Paragraph(finding_part(say, evaluation, finding, "advice"), lead)
        return Paragraph(evidence(say, evaluation, finding), lead)
    slots = slots_of(say, evaluation, step) | step_slots(say, step)
    variants = _variants(evaluation, step)
    stem = f"step.{step_code(evaluation, step)}"
    lead = say.first(*(f"{stem}.lead_{variant}" for variant in variants), f"{stem}.lead", **slots)
    if step.code in ON_SEGMENTS:
        stem = "step.segment"
    text = say.first(*(f"{stem}.{variant}" for variant in variants), f"{stem}.text", **slots)
    return Paragraph(text, lead)


def _ended_long_ago(evaluation: Evaluation) -> bool:
    """Whether the report was made well after the test's last year."""
    if not isinstance(evaluation, Record) or not evaluation.data.dates:
        return False
    return evaluation.created.year - as_datetime(evaluation.data.dates[1]).year > _OLD


def step_code(evaluation: Evaluation, step: Step) -> str:
    """A further test of a model that is no gain on today's rule, or that fell short, would not get it into use."""
    enough_data = not evaluation.data.shortage and not evaluation.finding("too_few_rows")
    if step.code not in SETTLING or not step.requirement or not enough_data:
        return step.code
    if evaluation.decision.reason("level_with_baseline") and not is_ahead(evaluation):
        return "keep_rule"
    return step.code if is_met(evaluation, step.requirement) else "close_gap"


def _variants(evaluation: Evaluation, step: Step) -> list[str]:
    """The special sentences that fit a step, the most specific first. It gets the first that its code has."""
    shortfall = step.shortfalls[0] if step.shortfalls else None
    test = step.further_test
    fits = {
        "old": _ended_long_ago(evaluation),
        "yearly_rest": step.workload and step.workload.per_year and evaluation.verdict.status != "meets",
        "yearly_workload": step.workload and step.workload.per_year,
        "workload": step.workload,
        "unsure": shortfall and shortfall.unclear and shortfall.column,
        "instead": step.instead,
        "order": evaluation.headline.reason == "rank",
        "unmet": step.code == "recheck" and unmet(evaluation),
        "running": step.requirement and not lost_comparison(evaluation),
        "gap": step.requirement and not is_met(evaluation, step.requirement),
        f"few_{evaluation.data.shortage}": not (test and (test.days or test.groups)),
        "sized": _rows_needed(step),
        "unproven": step.code == "recheck" and evaluation.verdict.status == "unclear",
        "rule_passes": rule_passes(evaluation),
        "dated": evaluation.data.dated,
    }
    return [variant for variant, holds in fits.items() if holds]


def slots_of(say: Voice, evaluation: Evaluation, about: About) -> dict[str, object]:
    """Whatever a reason or a step is about, in words."""
    finding = about.finding
    shortfalls = about.shortfalls or []
    required = about.requirement or next(iter(shortfalls), None)
    metric = required.metric if required else (finding and finding.metric) or evaluation.headline.metric
    values = sorted((say.measure(metric, each.estimate.value) for each in shortfalls), key=lambda cell: cell.value or 0)
    value = values[0] if values else say.figure(metric)
    if values and values[0] != values[-1]:
        value = say.span(values[0], values[-1])
    slots: dict[str, object] = {
        "metric": say.metric(metric),
        "value": value,
        "result": say.result(metric, value, poor=True),
        "these": these_groups(say, evaluation),
        "left_out": say.rows(evaluation.data.unanswered),
        "wait": say.wait,
    }
    if dates := evaluation.data.dates:
        slots["year"] = say.language.date(as_datetime(dates[1]), "year")
    if required:
        slots["need"] = limit_of(say, metric, required.target, "need")
        slots["goal"] = target_of(say, metric, required.target)
    if finding:
        slots |= {"fault": finding_part(say, evaluation, finding, "title"), "where": where(say, finding)}
    if shortfalls:
        slots["where"] = segments(say, shortfalls[0].column or "", [each.value or "" for each in shortfalls])
        slots["when"] = lately(say, evaluation, [each.span for each in shortfalls if each.span])
    if rival := next((each for each in evaluation.comparisons if each.name == about.name), None):
        slots["name"] = name_of(say, rival)
        slots["ours"] = say.at_scale(metric, rival.model_value)
        slots["theirs"] = say.at_scale(metric, rival.value)
    return slots


def _rows_needed(step: Step) -> int:
    if step.further_test:
        return step.further_test.rows
    return (step.requirement and step.requirement.rows_needed) or 0


def _rounded_up(rows: int) -> int:
    """A test is planned for about 100 rows, not 99."""
    return math.ceil(rows / 10) * 10


def step_slots(say: Voice, step: Step) -> dict[str, object]:
    test = step.further_test
    slots: dict[str, object] = {"size": say.rows(_rounded_up(_rows_needed(step)))}
    if test and test.days:
        slots["size"] = say.duration(test.days)
    elif test and test.groups:
        slots["size"] = say("word.new_groups", count=test.groups)
    if work := step.workload:
        slots["share"] = say.amount(work.share, "share")
        slots["yearly"] = say.amount(work.per_year, "plain")
    if other := step.instead:
        slots |= {"other": say.metric(other.metric), "other_limit": limit_of(say, other.metric, other.target)}
    return slots
