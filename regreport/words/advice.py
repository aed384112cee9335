"""The decision in words: the heading, the lines under it, and the steps. Nothing is decided here."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from regreport.record.decision import OPTION_STEPS, About, Reason, Step
from regreport.record.estimates import Comparison, Shortfall
from regreport.record.schema import Evaluation
from regreport.words.accuracy import deciding_range
from regreport.words.comparisons import (
    is_behind,
    margin_at_a_price,
    margin_saves_as_much,
    name_of,
    outcome_key,
    proven_against,
    simple_rule,
)
from regreport.words.content import RANGE, Banner, Point
from regreport.words.document import Paragraph
from regreport.words.findings import evidence, finding_part
from regreport.words.options import option_step
from regreport.words.places import holidays_in, lately, segments, where
from regreport.words.prices import saved
from regreport.words.requirements import limit_of, target_of
from regreport.words.voice import Voice
from regreport.words.weak_spots import Spot, all_fall_short, failing_segments, key_of, weakness_of, worst_holidays

# Remarks without which the heading would mislead, and those that page one makes if it has the room.
MUST_BE_SAID = ("accepted_doubt", "segment_worse_than_baseline", "getting_worse", "measure_rewards_nothing")
_WORTH_SAYING = ("better_rival", "segment_looks_worse")
# The headings that several reasons share.
_SHARED = dict.fromkeys(("meets", "passes_gate"), "passed")
_SHARED |= dict.fromkeys(("fails", "too_close", "no_requirement"), "open")
_SHARED |= dict.fromkeys(("worse_than_baseline", "costlier_than_baseline"), "beaten")
_GOOD_STEPS = 2  # beat three
_SLIGHT_LEAN = 0.02  # of the real total; a reader takes less for rounding
_UNPROVEN = ("too_close", "on_the_line", "no_bound")  # the reasons for which a requirement is left open
_ON_SEGMENTS = ("check_by_hand", "improve_segment")
_OTHER_OPTIONS = ("add_margin", "use_quantile", "switch")  # steps that recommend something else than this model
_RULE_WINS = ("worse_than_baseline", "costlier_than_baseline", "worse_in_segment", "gain_too_small")
_IMPLIED_BY = {  # reasons, steps and stances that make a remark needless
    "getting_worse": ("fails_lately", "unclear_lately", "collapsed"),
    "segment_worse_than_baseline": (*_RULE_WINS, "stay_for_now"),
    "better_rival": ("switch",),
}


def _standing(say: Voice, evaluation: Evaluation) -> str:
    """How the model stands to today's rule, as far as a heading may say so. A decline forbids any boast."""
    decision = evaluation.decision
    rule = proven_against(evaluation)
    saving = (rule.saving or 0) if rule and say.currency else 0
    if saving < 0:
        return "loses"
    if decision.reason("level_with_baseline") and not saving:
        return "level"
    if decision.reason("margin_is_enough"):
        return "margin"
    if decision.reason("getting_worse"):
        return "slipping"
    if saving:
        return "matched" if margin_saves_as_much(evaluation) else "saves"
    if not evaluation.baseline:
        return {"better": "beats_guess", "unclear": "no_gain"}.get(outcome_key(simple_rule(evaluation)), "title")
    return "beats" if decision.reason("beats_baseline") else "title"


def banner(say: Voice, evaluation: Evaluation) -> Banner:
    """The decision with its money, and under it the range of what the decision rests on."""
    decision = evaluation.decision
    code = "adjust_it" if decision.reason("adjust_it") else decision.reasons[0].code
    if code in _UNPROVEN:
        code = "too_close"
    standing = _standing(say, evaluation)
    variant = {"matched": "beats", "level": _how_level(evaluation)}.get(standing, standing)
    if _rule_stays(evaluation) and variant in ("beats", "saves"):
        variant = "ahead"
    if passes_but_rule_stays(evaluation):
        variant = "margin_stays" if decision.advises("add_margin") else "rule_stays"
    keys = [f"banner.{group}.{variant}" for group in (_stance(say, evaluation), code, _SHARED.get(code))]
    key = next((key for key in keys if key in say.language), None)
    rule = evaluation.baseline
    if key and rule and rule.saving and variant in ("saves", "loses"):
        amount, span = saved(say, rule.saving, rule.saving_interval, rule.saving_per_year)
        is_notional = standing == "saves" and say.rule == "simple"  # nobody need be using that rule
        money = say("sure.over", money=amount) if is_notional else amount
        by_year = "" if rule.saving_per_year is None else "_a_year"
        return Banner(say(key, money=money), say(f"sure.{standing}{by_year}", span=span))
    in_percent = (say.spec.judge_by == "percent" or not say.unit) and evaluation.metrics["wape"].value is not None
    title = say(key or f"banner.{code}.title", miss=say.figure("wape" if in_percent else "mae"))
    if key and (standing, variant) == ("matched", "beats"):
        return Banner(title, say("sure.by_accuracy" if margin_at_a_price(evaluation) else "sure.needs_margin"))
    if code in ("doubt", "no_skill"):
        return Banner(title, reason_text(say, evaluation, decision.reasons[0]))
    if code == "worse_than_constant":
        return Banner(title, _range_of_lead(say, evaluation, evaluation.compared_with("constant")))
    if code in ("worse_than_baseline", "baseline_too_close") or (standing == "level" and _SHARED.get(code) == "open"):
        return Banner(title, _range_of_lead(say, evaluation, rule))
    if code in ("fails", "too_close", "meets", "no_requirement") and (known := deciding_range(say, evaluation)):
        return Banner(title, say("sure.figure", result=say.result(*known)), RANGE)
    return Banner(title, "")


def _rule_stays(evaluation: Evaluation) -> bool:
    chosen = evaluation.recommended
    return bool(chosen and chosen.role == "baseline")


def passes_but_rule_stays(evaluation: Evaluation) -> bool:
    return evaluation.decision.action == "use" and _rule_stays(evaluation)


def _how_level(evaluation: Evaluation) -> str:
    """A model that is not shown to differ from today's rule may still be `behind`, or closer and yet `dearer`."""
    rule = evaluation.baseline
    if not rule or evaluation.decision.action == "use" or not is_behind(evaluation):
        return "level"
    theirs = rule.theirs.metrics.get("mae") if rule.theirs else None
    closer = evaluation.headline.metric == "cost" and (theirs or 0) > (evaluation.metrics["mae"].value or 0)
    return "dearer" if closer else "behind"


def _range_of_lead(say: Voice, evaluation: Evaluation, rule: Comparison | None) -> str:
    """How far the model is behind today's rule or a fixed guess. A range that spans zero is told without figures."""
    metric = evaluation.headline.metric
    if not rule or not rule.interval or rule.interval[0] >= 0:
        return ""
    worst, best = rule.interval
    if best >= 0:
        return say("sure.may_be_level" if worst + best < 0 else "sure.may_be_ahead")
    low, high = (say.amount(-end, say.size_unit(metric)) for end in (best, worst))
    if metric == "cost":
        low = say.at_scale(metric, -best, brief=True)
        high = say.at_scale(metric, -worst)
    return say("sure.behind", span=say.range(low, high), metric=say.metric(metric))


def decision_points(say: Voice, evaluation: Evaluation, spots: Sequence[Spot] = ()) -> Iterator[Point]:
    """The steps, of which the first is the decision, and the remarks that qualify the heading."""
    decision = evaluation.decision
    steps = [step for step in decision.steps if not _is_slight_lean(evaluation, step)]
    if decision.action == "no_requirement" and not decision.reason("getting_worse"):  # the heading asks for a limit
        steps.sort(key=lambda step: step.code != "set_target")
    if stance := _stance(say, evaluation):
        short = failing_segments(evaluation) if stance in ("use", "switch", "not_yet") else []
        if stance == "switch" and short and all_fall_short(evaluation, short[0]):  # then no part can be relied on
            short = []
        if stance == "use" and spots:  # a red bar gets a step, even where its shortfall could be chance
            short = short or list(spots[0].short)
        merged = next((step for step in steps if short and step.code in _ON_SEGMENTS), None)
        phrase = partial(_decision_step, say, evaluation, stance, short, merged)
        yield Point("steps", phrase, weakness_of(short[0]) if short else None, essential=True)
        steps = [step for step in steps if step is not merged]
    on_holidays = stance and worst_holidays(say, evaluation) and not evaluation.finding("bad_stretch")
    has_better_step = on_holidays or any(step.code not in ("recheck", "weigh_adjustment") for step in steps)
    if has_better_step or passes_but_rule_stays(evaluation):
        steps = [step for step in steps if step.code != "recheck"]
    if on_holidays:
        yield Point("steps", lambda: Paragraph(say("step.holiday_days.text"), say("step.holiday_days.lead")))
    for place, step in enumerate(steps):
        first = not place and not stance
        phrase = partial(step_paragraph, say, evaluation, step)
        key = _subject_of(evaluation, step)
        if step.code == "on_the_line" and (spot := next((each for each in spots if each.where), None)):
            phrase = partial(_starting_with, say, evaluation, step, spot)
            key = spot.keys[0]
        is_third = place + bool(stance) >= _GOOD_STEPS
        if is_third and step.code == "remedy" and step.finding and step.finding.code == "weak_segment":
            continue  # the finding says as much
        is_a_trade = step.code == "weigh_adjustment" and not first  # which is not recommended
        yield Point("costs" if is_a_trade else "steps", phrase, key, essential=first)
    yield Point("banner", partial(_scope, say, evaluation), essential=True)
    said = {stance, *(reason.code for reason in decision.reasons), *(step.code for step in decision.steps)}
    for reason in decision.reasons:
        if reason.code in (*MUST_BE_SAID, *_WORTH_SAYING) and said.isdisjoint(_IMPLIED_BY.get(reason.code, ())):
            remark = partial(reason_text, say, evaluation, reason)
            yield Point("banner", remark, reason.code, essential=reason.code in MUST_BE_SAID)


def _subject_of(evaluation: Evaluation, step: Step) -> Hashable:
    """The key of the finding whose evidence a step gives."""
    if step.code in _ON_SEGMENTS and step.shortfalls:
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
    return say("sure.fixed", these=_these_groups(say, evaluation))


def _these_groups(say: Voice, evaluation: Evaluation) -> str:
    """Such as "these 46 stores"."""
    return say("sure.these", count=evaluation.data.groups or 0, groups=say.groups)


def _stance(say: Voice, evaluation: Evaluation) -> str | None:
    """The key under `first_step`. None where the record's own first step is the decision."""
    decision = evaluation.decision
    code = decision.reasons[0].code
    standing = _standing(say, evaluation)
    chosen = evaluation.recommended
    first = decision.steps[0].code if chosen and decision.steps else None
    ahead = standing in ("saves", "matched", "beats")
    usable_as_it_is = ahead or (decision.action in ("use", "improve") and standing not in ("level", "margin"))
    if decision.reason("adjust_it") or first in _OTHER_OPTIONS:
        return None
    if first == "adjust" and not usable_as_it_is and decision.action != "keep_current":
        return None
    if code in _RULE_WINS:
        return "stay"
    if decision.action == "keep_current":
        return "do_not_use"
    if decision.action == "use" and not passes_but_rule_stays(evaluation):
        return "use_level" if standing == "level" else "use"
    no_gain = standing == "level" and code in ("fails", "no_requirement", *_UNPROVEN)
    if no_gain or _rule_stays(evaluation):
        if not decision.reason("beats_baseline"):
            return "stay_for_now"
        return "stay_as_it_slips" if decision.reason("getting_worse") else "stay_though_ahead"
    if code == "fails":
        return "switch" if ahead else "not_yet"
    return "switch_unproven" if ahead and chosen and code in _UNPROVEN else None


def _decision_step(
    say: Voice, evaluation: Evaluation, stance: str, short: list[Shortfall], step: Step | None
) -> Paragraph:
    """`short` are the segments that miss a requirement, and `step` is what the record advises for them."""
    if short:
        step = step or Step(code="improve_segment", shortfalls=short)
        kind = "watch" if short[0].unclear and step.code != "check_by_hand" else step.code
        lead = say.first(
            f"first_step.{stance}.{kind}", f"first_step.{stance}.improve_segment", **_slots(say, evaluation, step)
        )
        return Paragraph(step_paragraph(say, evaluation, step).text, lead)
    reason = evaluation.decision.reasons[0]
    keys = [key for key in (f"first_step.{stance}.text", f"banner.{reason.code}.text") if key in say.language]
    text = say(keys[0], **_slots(say, evaluation, reason)) if keys else ""
    replaces = stance == "use" and say.rule == "stated" and evaluation.decision.reason("beats_baseline")
    return Paragraph(text, say(f"first_step.{stance}.{'ahead' if replaces else 'lead'}"))


def reason_text(say: Voice, evaluation: Evaluation, reason: Reason) -> str:
    return say(f"banner.{reason.code}.text", **_slots(say, evaluation, reason))


def step_paragraph(say: Voice, evaluation: Evaluation, step: Step) -> Paragraph:
    if step.code in OPTION_STEPS:
        return option_step(say, evaluation, step)
    if step.code == "remedy" and (finding := step.finding):
        lead = finding_part(say, evaluation, finding, "step")
        if finding.code == "bad_stretch" and (names := holidays_in(say, finding.spans or ())):
            lead = say("step.holidays", names=say.some(names))
        if finding.doubt:  # its evidence has a question of its own
            return Paragraph(finding_part(say, evaluation, finding, "advice"), lead)
        return Paragraph(evidence(say, evaluation, finding), lead)
    slots = _slots(say, evaluation, step) | _step_slots(say, step)
    variants = _variants(evaluation, step)
    stem = f"step.{step.code}"
    lead = say.first(*(f"{stem}.lead_{variant}" for variant in variants), f"{stem}.lead", **slots)
    if step.code in _ON_SEGMENTS:
        stem = "step.segment"
    text = say.first(*(f"{stem}.{variant}" for variant in variants), f"{stem}.text", **slots)
    return Paragraph(text, lead)


def _variants(evaluation: Evaluation, step: Step) -> list[str]:
    """The special sentences that fit a step, the most specific first. It gets the first that its code has."""
    shortfall = step.shortfalls[0] if step.shortfalls else None
    test = step.further_test
    fits = {
        "yearly_rest": step.workload and step.workload.per_year and evaluation.verdict.status != "meets",
        "yearly_workload": step.workload and step.workload.per_year,
        "workload": step.workload,
        "unsure": shortfall and shortfall.unclear and shortfall.column,
        "instead": step.instead,
        f"few_{evaluation.data.shortage}": not (test and (test.days or test.groups)),
        "sized": _rows_needed(step),
        "level": evaluation.decision.reason("level_with_baseline"),
    }
    return [variant for variant, holds in fits.items() if holds]


def _slots(say: Voice, evaluation: Evaluation, about: About) -> dict[str, object]:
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
        "these": _these_groups(say, evaluation),
        "left_out": say.rows(evaluation.data.unanswered),
    }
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


def _step_slots(say: Voice, step: Step) -> dict[str, object]:
    test = step.further_test
    slots: dict[str, object] = {"size": say.rows(_rows_needed(step))}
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
