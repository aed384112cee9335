"""The places, times and kinds of prediction where the model goes wrong. An answer names only what its chart shows."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from regreport.record.estimates import Estimate, Shortfall
from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.record.series import Slice
from regreport.words import slices
from regreport.words.content import present
from regreport.words.document import Bar, BarPlot, Chart, ColumnPlot
from regreport.words.findings import faults, finding_part
from regreport.words.parts import CLEARLY, LEAST_ROWS, named_parts, value_in
from regreport.words.places import holiday_on, holidays_in, segments, when, where
from regreport.words.requirements import by_urgency, is_past, unmet
from regreport.words.voice import Voice, badness, direction

_HOLIDAYS_TOLD = 3  # different ones among the five worst cases
_NEGLIGIBLE = 0.01  # of the cost
_OUT_OF_PROPORTION = 1.5  # times its share of the volume
_WORTH_A_SENTENCE = 0.05  # of the cost
_MOST = 0.75  # of the volume
_NOISE = 1e-9
_NAMED = 2  # segments in a heading


@dataclass(frozen=True)
class Spot:
    """A place, a time or a kind of prediction where the model goes wrong."""

    answer: str  # to the question, or the title of its chart on a later page
    chart: Chart
    keys: Sequence[Hashable]  # of the findings that it shows
    text: str = ""  # one more fact that the chart holds
    where: str = ""  # its segments, as they stand in a sentence
    short: Sequence[Shortfall] = ()  # where they miss a requirement

    @property
    def adds_to_its_sentence(self) -> bool:
        """Two bars hold only the two figures that a later page says anyway."""
        return not isinstance(self.chart.plot, BarPlot) or len(self.chart.plot.bars) > 2

    @property
    def titled(self) -> Chart:
        """On a later page the title states the finding, and what is measured moves into the plot."""
        plot = self.chart.plot
        if isinstance(plot, BarPlot):
            plot = replace(plot, axis=" · ".join(present(self.chart.title, plot.axis)))
        else:
            plot = replace(plot, axes=("", self.chart.title))
        return Chart(self.answer, self.chart.alt, plot, self.chart.note or self.text)


def key_of(finding: Finding) -> Hashable:
    return finding.code, finding.column, finding.value, finding.and_column, finding.and_value


def weakness_of(part: Shortfall) -> Hashable:
    """A segment that misses a requirement need not be called weak as well."""
    return "weak_segment", part.column, part.value, None, None


def title_of(say: Voice, evaluation: Evaluation, finding: Finding) -> str:
    """Without its full stop, to serve as an answer or a chart's title."""
    return finding_part(say, evaluation, finding, "title").rstrip(".。")


def worst_holidays(say: Voice, evaluation: Evaluation) -> list[str]:
    """The holidays among the worst cases, if they are most of them. Single days are too short to be a bad stretch."""
    worst = evaluation.series.worst if evaluation.series else []
    names = list(dict.fromkeys(present(*(holiday_on(say, case.time) for case in worst))))
    return names if len(names) >= _HOLIDAYS_TOLD else []


def weak_spots(say: Voice, evaluation: Evaluation) -> list[Spot]:
    """Those that a chart can show: bad times, segments that miss a requirement, then the other findings."""
    if not evaluation.series or evaluation.data.rows_used < LEAST_ROWS or not evaluation.metrics["mae"].value:
        return []
    found = faults(evaluation)
    short = failing_segments(evaluation)
    if worst_holidays(say, evaluation) and not short and not any(each.column or each.spans for each in found):
        return []
    spots = present(*(_time_spot(say, evaluation, each) for each in found if each.spans))[:1]
    spots += present(_failing_spot(say, evaluation, short, found))
    shown = {key for spot in spots for key in spot.keys}
    drawn = {each.column for each in short}
    for finding in found:
        if finding.spans or key_of(finding) in shown:
            continue
        by_column = None if finding.column in drawn else slices.column_chart_for(say, evaluation, finding)
        if by_column:
            drawn.add(finding.column)
        if chart := by_column or slices.finding_chart(say, evaluation, finding):
            title = title_of(say, evaluation, finding)
            text = _shares(say, evaluation, finding.column, [finding.value]) if by_column else ""
            if {"cost_share", "volume_share"} <= set(finding.figures):
                text = _of_the_whole(say, finding.figures["cost_share"].value, finding.figures["volume_share"].value)
            if all(spot.chart != chart for spot in spots):  # faults by size share one
                spots.append(Spot(title, chart, [key_of(finding)], text, where(say, finding)))
    # A finding without a chart still matters more than what was only measured, unless its chart would belie it.
    if spots or any("edge" not in each.figures for each in found):
        return spots
    return present(_failing_spot(say, evaluation, _far_past_the_limit(evaluation), []), _size_spot(say, evaluation))[:1]


def failing_segments(evaluation: Evaluation) -> list[Shortfall]:
    """The worst segments that miss one requirement, and by more than the whole does. They share a column."""
    decision = evaluation.decision
    for about in (*decision.reasons, *decision.steps):
        if about.shortfalls and about.shortfalls[0].column:
            return about.shortfalls
    for requirement in by_urgency(evaluation):
        metric = requirement.metric
        whole = badness(metric, evaluation.metrics[metric].value or 0)
        short = [
            each
            for each in evaluation.shortfalls
            if each.column and each.metric == metric and badness(metric, _best_case(metric, each.estimate)) > whole
            if not (requirement.status == "fails" and _is_negligible(evaluation, each))
        ]
        short.sort(key=lambda each: -badness(metric, each.estimate.value or 0))
        if short:
            return [each for each in short if each.column == short[0].column][:_NAMED]
    return []


def _is_negligible(evaluation: Evaluation, short: Shortfall) -> bool:
    """Too small a part of the cost to be where a failing model goes wrong."""
    parts = [part for part in named_parts(evaluation, short.column) if part.label == short.value]
    return any(part.cost_share < _NEGLIGIBLE for part in parts)


def _far_past_the_limit(evaluation: Evaluation) -> list[Shortfall]:
    """Of the segments that are well past a limit on misses as measured, the one with most at stake."""
    columns = evaluation.series.segments if evaluation.series else {}
    for requirement in by_urgency(evaluation):
        metric = requirement.metric
        whole = evaluation.metrics[metric]
        least = max(requirement.target, CLEARLY * (whole.value or 0))
        past = [
            (column, part)
            for column in columns
            for part in named_parts(evaluation, column)
            if part.rows >= LEAST_ROWS and part.metrics.get(metric, 0) > least
        ]
        if past and direction(metric) == "lower":
            column, part = max(past, key=lambda each: each[1].cost_share - each[1].volume_share)
            estimate = Estimate(value=part.metrics[metric], unit=whole.unit)
            return [
                Shortfall(
                    metric=metric,
                    target=requirement.target,
                    estimate=estimate,
                    rows=part.rows,
                    column=column,
                    value=part.label,
                    unclear=True,
                )
            ]
    return []


def _best_case(metric: str, estimate: Estimate) -> float:
    return min(estimate.interval or [estimate.value or 0], key=lambda bound: badness(metric, bound))


def _failing_spot(say: Voice, evaluation: Evaluation, short: list[Shortfall], found: list[Finding]) -> Spot | None:
    if not short:
        return None
    column = short[0].column or ""
    values = [each.value or "" for each in short]
    label = segments(say, column, values)
    keys = [key_of(each) for each in found if each.column == column and each.value in values and not each.and_column]
    chart = slices.shortfalls_chart(say, evaluation, short)
    bars = chart.plot.bars if isinstance(chart.plot, BarPlot) else []
    others_too = sum(bar.tone not in ("plain", "strong") for bar in bars) > len(short)
    side = say("word.high" if (short[0].estimate.value or 0) > 0 else "word.low")
    answer = say(f"answer.{_how_it_fails(say, evaluation, short, bars, others_too)}", where=label, side=side)
    if evaluation.verdict.status != "meets" and is_outdone(evaluation, short):
        return Spot(answer, chart, [])
    text = _unproven(say, evaluation, short) if others_too else ""
    text = text or _shares(say, evaluation, column, values)
    return Spot(answer, chart, [weakness_of(short[0]), *keys], text, label, short)


def _how_it_fails(
    say: Voice, evaluation: Evaluation, short: list[Shortfall], bars: Sequence[Bar], others_too: bool
) -> str:
    """The answer's key. `others_too` says that the chart marks more segments than are named."""
    metric = short[0].metric
    if say.has_side(metric):  # "falls short" would be read as too low
        sides = {(each.estimate.value or 0) > 0 for each in short}
        return "off_among" if others_too or len(sides) > 1 else "off"
    if not others_too:
        has_more = len(bars) < len(named_parts(evaluation, short[0].column))
        return "failing_most" if has_more and unmet(evaluation) else "failing"
    if is_outdone(evaluation, short):
        return "failing_every" if all_fall_short(evaluation, short[0]) else "failing_among"
    if any(bar.tone != "trouble" for bar in bars):
        return "failing_most"
    return "failing_all" if all_fall_short(evaluation, short[0]) else "failing_widely"


def is_outdone(evaluation: Evaluation, short: Sequence[Shortfall]) -> bool:
    """Whether another segment looks worse than those that are proven to fall short. To name these would puzzle."""
    if not short:
        return False
    metric = short[0].metric
    worst = max(badness(metric, each.estimate.value or 0) for each in short)
    parts = [part for part in named_parts(evaluation, short[0].column) if part.rows >= LEAST_ROWS]
    parts = [part for part in parts if value_in(part, metric) is not None]
    return any(badness(metric, value_in(part, metric) or 0) > worst + _NOISE for part in parts)


def _falls_short(part: Slice, limit: Shortfall) -> bool:
    return is_past(limit.metric, value_in(part, limit.metric) or 0, limit.target)


def all_fall_short(evaluation: Evaluation, first: Shortfall) -> bool:
    return all(_falls_short(part, first) for part in named_parts(evaluation, first.column))


def most_fall_short(evaluation: Evaluation, first: Shortfall) -> bool:
    parts = named_parts(evaluation, first.column)
    return sum(part.volume_share for part in parts if _falls_short(part, first)) > _MOST


def _unproven(say: Voice, evaluation: Evaluation, short: list[Shortfall]) -> str:
    """Why the other red bars of a model that passes get no step."""
    first = short[0]
    proven = {each.value for each in (*short, *evaluation.shortfalls) if each.column == first.column}
    drawn = slices.drawn_parts(evaluation, first.column or "", first.metric, [each.value for each in short])
    past = [part.label or "" for part in drawn if part.label not in proven and _falls_short(part, first)]
    if not past or evaluation.verdict.status != "meets":
        return ""
    return say("faults.also_unsure", where=segments(say, first.column or "", past))


def _shares(say: Voice, evaluation: Evaluation, column: str | None, values: Sequence[str | None]) -> str:
    parts = [part for part in named_parts(evaluation, column) if part.label in values]
    return _of_the_whole(say, sum(part.cost_share for part in parts), sum(part.volume_share for part in parts))


def _of_the_whole(say: Voice, cost: float, volume: float) -> str:
    """A segment's share of the cost means little without its share of the volume."""
    total_matters = say.currency or say.spec.purpose == "total" or "wape" in (say.spec.targets or {})
    if cost <= max(_OUT_OF_PROPORTION * volume, _WORTH_A_SENTENCE) or not (total_matters and say.adds_up):
        return ""
    return say("faults.shares", cost=say.amount(cost, "share"), share=say.amount(volume, "share"))


def _time_spot(say: Voice, evaluation: Evaluation, finding: Finding) -> Spot | None:
    spans = finding.spans or []
    chart = slices.time_chart(say, evaluation, finding)
    if not chart:
        return None
    callouts = chart.plot.callouts if isinstance(chart.plot, ColumnPlot) else ()
    if names := holidays_in(say, spans):
        drawn = [callout.text for callout in sorted(callouts, key=lambda callout: callout.first)]
        answer = say("answer.holidays", names=say.some(list(dict.fromkeys([*drawn, *names]))))
    elif finding.code != "bad_stretch":
        answer = say("answer.since", when=when(say, evaluation, [(spans[0][0], spans[0][0])]))
    elif len(spans) <= _NAMED:
        answer = title_of(say, evaluation, finding)
    else:
        answer = say("answer.many_times", count=len(spans))
    return Spot(answer, chart, [key_of(finding)])


def _size_spot(say: Voice, evaluation: Evaluation) -> Spot | None:
    """No fault, but where the misses are largest, if that is at one end of the predictions."""
    found = slices.size_chart(say, evaluation)
    if not found:
        return None
    end, chart = found
    answer = say(f"answer.size.{end}")
    return Spot(answer, chart, [("error_grows_with_size", None, None, None, None)], chart.alt)
