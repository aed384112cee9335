"""The first question: is it accurate enough?"""

import math
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from regreport.record.decision import Reason, Requirement
from regreport.record.schema import Evaluation
from regreport.words.comparisons import bar_name, simple_rule
from regreport.words.content import present
from regreport.words.document import Bar, BarPlot, Callout, Cell, Chart, ColumnPlot, Question, Tone
from regreport.words.language import capital
from regreport.words.plots import bar_chart, better_axis, metric_bar
from regreport.words.requirements import (
    by_urgency,
    is_close,
    is_met,
    is_met_as_measured,
    is_open,
    is_past,
    limit_of,
    required_mark,
    requirement_on,
    tolerance,
)
from regreport.words.rounding import round_ticks
from regreport.words.slices import beside_the_whole
from regreport.words.stance import lost_comparison, one_chart_serves, stance_of
from regreport.words.tiles import compared_by
from regreport.words.voice import ROWS_FOR_SPREAD, Voice, badness

_TOUCHES = 0.002  # of a limit


def accuracy_question(say: Voice, evaluation: Evaluation) -> Question:
    """Without a requirement, the question is how accurate it is."""
    requirements = by_urgency(evaluation)
    if not requirements:
        chart = _histogram(say, evaluation)
        spread = nine_in_ten(say, evaluation)
        answer = say("answer.spread", amount=spread) if spread else capital(say.result("mae", say.figure("mae")))
        return Question(say("question.how_accurate"), answer, present(chart))
    ask = say("question.accurate")
    if partly := _in_part(evaluation):
        chart = beside_the_whole(say, evaluation, partly.shortfalls or [])
        return Question(ask, _answer_in_part(say, partly), [chart])
    first = requirements[0]
    # The histogram counts rows, so it would not add up to a weighted share; and it shows no close call.
    close_call = first.status == "unclear" and not lost_comparison(evaluation)
    counted = first.metric == "within" and not close_call and not say.spec.columns.weight
    chart = _histogram(say, evaluation) if counted else None
    joins = one_chart_serves(evaluation, compared_by(say, evaluation))
    if not chart and not joins:
        chart = _requirement_chart(say, evaluation, first)
    return Question(ask, _answer(say, evaluation, first), present(chart), joins=joins)


def _in_part(evaluation: Evaluation) -> Reason | None:
    """A segment or the latest period that falls short, where the verdict on all rows would mislead."""
    reason = evaluation.decision.reason("fails_lately", "fails_in_segment", "unclear_lately")
    if not reason or not reason.shortfalls or evaluation.verdict.status == "fails":
        return None
    return reason if reason.code != "fails_in_segment" or is_met_as_measured(evaluation) else None


def _answer_in_part(say: Voice, reason: Reason) -> str:
    part = (reason.shortfalls or [])[0]
    result = say.result(part.metric, say.measure(part.metric, part.estimate.value), poor=True)
    past = is_past(part.metric, part.estimate.value or 0, part.target)
    key = "near_lately" if reason.code == "unclear_lately" and not past else reason.code
    return say(f"answer.{key}", result=result, need=limit_of(say, part.metric, part.target, "need"))


def _answer(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str:
    metric = requirement.metric
    value = evaluation.metrics[metric].value
    slots = {
        "metric": say.metric(metric),
        "result": say.result(metric, say.figure(metric), poor=requirement.status == "fails"),
        "need": limit_of(say.on_axes(), metric, requirement.target, "need"),
    }
    if is_open(requirement) or requirement.reason == "no_interval":
        side = "met" if is_met(evaluation, requirement) else "missed"
        return say(f"answer.{side}_{'just' if is_close(evaluation, requirement) else 'here'}", **slots)
    status = requirement.status
    if status == "unclear":
        why = evaluation.metrics[metric].unavailable
        return say(f"answer.{requirement.reason}", why=why and say(f"unavailable.{why}"), **slots)
    if status == "meets" and evaluation.decision.action == "keep_current":
        return say("answer.outdone", **slots)
    too_far = 1 - (value or 0)
    one_in = round(1 / too_far) if too_far else 0
    # "1 in 5" must be near the truth, and clearly more than the requirement allows.
    if (
        (metric, status) == ("within", "fails")
        and abs(one_in * too_far - 1) < 0.08
        and 1 < one_in < 0.9 / (1.001 - requirement.target)
    ):
        return say("answer.one_in", number=one_in)
    return say(f"answer.{status}", **slots)


def _elsewhere(say: Voice, evaluation: Evaluation) -> str:
    """What the intervals speak of."""
    keys = f"requirement.elsewhere.{evaluation.data.speaks_of}", "requirement.elsewhere.plain"
    return say.first(*keys, groups=say.groups)


def _requirement_chart(say: Voice, evaluation: Evaluation, requirement: Requirement) -> Chart | None:
    """The model against the line, beside the ends of its range that matter, or else the yardstick."""
    metric = requirement.metric
    estimate = evaluation.metrics[metric]
    if estimate.value is None:
        return None
    bars = [metric_bar(say, say("chart.tested"), metric, estimate.value, dark=True)]
    rule = simple_rule(evaluation)
    range_tells_little = lost_comparison(evaluation) or requirement.reason == "no_bound"
    is_telling = not rule.rows and not (rule.role == "constant" and say.has_side(metric))
    if range_tells_little and is_telling and (theirs := rule.their(metric)) is not None:
        bars = [replace(bars[0], label=say("rival.model")), metric_bar(say, bar_name(say, rule), metric, theirs)]
    elif estimate.interval and (say.has_side(metric) or deciding_range(say, evaluation)):
        best, worst = sorted(estimate.interval, key=lambda end: badness(metric, end))
        if not is_met(evaluation, requirement) and not say.has_side(metric):
            bars.append(metric_bar(say, say("chart.best_case"), metric, best))
        if requirement.status != "fails":  # the good end alone would look like selling
            bars.append(metric_bar(say, say("chart.worst_case"), metric, worst))
    plot = BarPlot(bars, mark=required_mark(say, evaluation, metric))
    return bar_chart(say, better_axis(say, metric), plot)


def nine_in_ten(say: Voice, evaluation: Evaluation) -> Cell | None:
    """The miss that nine in ten stay within, in the terms that the model is judged in."""
    curve = evaluation.series.curve if evaluation.series else None
    if not curve or evaluation.data.rows_used < ROWS_FOR_SPREAD or not curve.nine_tenths:
        return None
    return say.amount(curve.nine_tenths, "percent" if curve.relative else "target")


def _histogram(say: Voice, evaluation: Evaluation) -> Chart | None:
    """Coloured are the unacceptable misses or, where none is defined, the largest tenth."""
    series = evaluation.series
    if not series or not nine_in_ten(say, evaluation):
        return None
    histogram = series.histogram
    bounded = bool(say.spec.acceptable_error)
    ends_too_soon = histogram.edges[-1] < series.curve.nine_tenths  # before the miss that it is to show
    if ends_too_soon and not bounded:
        return None
    unit = "lean" if histogram.relative else "signed"
    bars = []
    for (low, high), fine, other in zip(pairwise(histogram.edges), histogram.acceptable, histogram.other, strict=True):
        count = fine + other
        if not bounded:
            other = count if abs(low + high) / 2 > min(series.curve.nine_tenths, histogram.edges[-2]) else 0
        side: Tone = "low" if low + high < 0 else "high"
        label = say("word.span", low=say.given(low, unit), high=say.given(high, unit))
        bars.append(Bar(label, count, say.count(count), parts={"plain": count - other, side: other}))

    last = len(bars) - 1
    edge = len(bars) // 4
    callouts = [Callout(say("chart.nine_in_ten"), edge + 1, last - edge - 1)]
    if bounded:
        callouts = [replace(callouts[0], text=say("chart.acceptable", share=say.figure("within")))]
        # The three shares have the same decimals, and add up to 100.
        rest = 100 - say.rounded(evaluation.metrics["within"].value or 0, "share")
        low_share = (rest * histogram.too_low / ((histogram.too_low + histogram.too_high) or 1)).quantize(rest)
        sides: list[tuple[Tone, Decimal, int]] = [("low", low_share, 0), ("high", rest - low_share, last - edge)]
        for side, share, start in sides:
            if share:
                text = say("chart.too", side=say.side(side), share=say.given(float(share) / 100, "share"))
                callouts.append(Callout(text, start, start + edge, side))
    edges = histogram.edges
    size = round_ticks(0, edges[-1], 6)[-1]
    under = min(size, 1) if histogram.relative else size  # "250% too low" would be taken for a misprint
    brief = say.on_axes()
    named = (-under, brief.given(-under, unit)), (0, say("word.exact")), (size, brief.given(size, unit))
    ticks = [(len(bars) * (error - edges[0]) / (edges[-1] - edges[0]), text) for error, text in named]
    alt = say("chart.histogram", parts=say.listing(callout.text for callout in callouts))
    return Chart("", alt, ColumnPlot(bars, ticks, callouts=callouts))


def what_counts(say: Voice, evaluation: Evaluation) -> str:
    """What "acceptable" means, and what the requirement leaves out."""
    acceptable = say.spec.acceptable_error
    only_percent = acceptable and all(side and side.absolute is None for side in acceptable.sides)
    required = [each.metric for each in by_urgency(evaluation)]
    metrics = dict.fromkeys([*required[:1], evaluation.headline.metric])
    return say.join(
        say("tolerance.means", tolerance=tolerance(say)) if acceptable else None,
        say("tolerance.assumed", share=say.given(acceptable.required, "share"))
        if acceptable and acceptable.share is None
        else None,
        say("tolerance.zeros") if only_percent and evaluation.metrics["mape"].unavailable == "zero_actuals" else None,
        say("tolerance.total_only", miss=say.figure("mae")) if required and all(map(say.has_side, required)) else None,
        say("tolerance.two_percentages") if {"mape", "wape"} <= set(metrics) else None,
    )


def deciding_range(say: Voice, evaluation: Evaluation) -> tuple[str, Cell] | None:
    """The metric that decides, and its range, unless that is vast or is a lean's, whose ends may lie on two sides."""
    metric = next((each.metric for each in by_urgency(evaluation)), evaluation.headline.metric)
    bounds = evaluation.metrics[metric].interval
    if not bounds or say.has_side(metric) or evaluation.decision.reason("no_bound"):
        return None
    limit = requirement_on(evaluation, metric)
    if limit and any(math.isclose(end, limit.target, rel_tol=_TOUCHES) for end in bounds):  # "15.01%" would jar
        return None
    low, high = (say.at_scale(metric, end) for end in bounds)
    return None if low == high else (metric, say.range(low, high))


def unsettled(say: Voice, evaluation: Evaluation) -> str | None:
    """Why the measured figure does not settle the requirement."""
    first = next(iter(by_urgency(evaluation)), None)
    if not first or not is_open(first) or _in_part(evaluation):
        return None
    if lost_comparison(evaluation) or stance_of(evaluation) == "switch":  # nothing hangs on more than this test
        return None
    side = "missed"
    if is_met(evaluation, first):
        side = "no_bound" if first.reason == "no_bound" else "met"
    return say(f"requirement.unclear.{side}", elsewhere=_elsewhere(say, evaluation))


def rule_fails_too(say: Voice, evaluation: Evaluation) -> str | None:
    """Where the model clearly fails, its figure shows that beside the rule's. If the rule stays, step one says it."""
    decision = evaluation.decision
    if not decision.reason("rule_fails_too") or evaluation.verdict.status == "fails" or lost_comparison(evaluation):
        return None
    first = by_urgency(evaluation)[0]
    theirs = simple_rule(evaluation).their(first.metric)
    if theirs is None or not is_past(first.metric, theirs, first.target):
        return None
    return say("requirement.rule_fails" if is_met(evaluation, first) else "requirement.rule_fails_too")


def other_requirements(say: Voice, evaluation: Evaluation) -> str | None:
    """The first has the answer, and the appendix has them all."""
    measured = [each for each in by_urgency(evaluation)[1:] if evaluation.metrics[each.metric].value is not None]
    results = [each.status if is_met(evaluation, each) else "fails" for each in measured]
    if not results or (results[0] != "fails" and (lost_comparison(evaluation) or evaluation.verdict.status == "fails")):
        return None  # nothing hangs on a pass
    metrics = [say.metric(each.metric) for each, result in zip(measured, results, strict=True) if result == results[0]]
    key = "only" if results[0] == "meets" and evaluation.verdict.status != "meets" else results[0]
    return say(f"requirement.others.{key}", metrics=say.some(metrics, 2))


def why_this_measure(say: Voice, evaluation: Evaluation) -> str | None:
    """Why the headline was chosen, unless the spec asked for it outright or it is the default."""
    headline = evaluation.headline
    metric = say.metric(headline.metric)
    if headline.wanted:
        why = say(f"unavailable.{evaluation.metrics[headline.wanted].unavailable}")
        return say("why.undefined", metric=metric, wanted=say.metric(headline.wanted), why=why)
    key = f"why.{headline.reason}"
    return say(key, metric=metric) if key in say.language else None
