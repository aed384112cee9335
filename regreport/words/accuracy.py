"""The first question: is it accurate enough?"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from regreport.record.decision import Requirement
from regreport.record.schema import Evaluation
from regreport.words.document import Bar, BarPlot, Chart, ColumnPlot, Line, LinePlot, Question, Tile, Tone
from regreport.words.language import capital
from regreport.words.plots import MOSTLY, bar_chart, bar_length, better_axis, metric_bar, number_ticks
from regreport.words.prices import dearer_side
from regreport.words.requirements import by_urgency, required_mark, stated, tolerance
from regreport.words.rounding import round_ticks
from regreport.words.voice import ROWS_FOR_SPREAD, Voice

_OTHERS_TOLD = 2
_TICK_LENGTH = 22


def accuracy_question(say: Voice, evaluation: Evaluation, tiles: Sequence[Tile]) -> Question:
    requirements, on_tiles = by_urgency(evaluation), [note for tile in tiles for note in tile.notes]
    first = _requirement_chart(say, evaluation, requirements[0]) if requirements else curve_chart(say, evaluation)
    shown = {tile.label for tile in tiles}
    others = [each for each in requirements if say.label(each.metric) not in shown or each.reason == "undefined"]
    acceptable = say.spec.acceptable_error
    only_percent = acceptable and all(side and side.absolute is None for side in acceptable.sides)
    text = say.join(
        say("tolerance.means", tolerance=tolerance(say)) if acceptable and tolerance(say) not in on_tiles else None,
        say("tolerance.zeros") if only_percent and evaluation.metrics["mape"].unavailable == "zero_actuals" else None,
        *(stated(say, evaluation, each) for each in others[:_OTHERS_TOLD]),
        say("requirement.more", count=len(others) - _OTHERS_TOLD) if len(others) > _OTHERS_TOLD else None,
    )
    charts = [chart for chart in (first, histogram_chart(say, evaluation)) if chart]
    return Question(say("question.acceptable"), _answer(say, evaluation), charts, [text] if text else [])


def _answer(say: Voice, evaluation: Evaluation) -> str:
    decision, status, requirements = evaluation.decision, evaluation.verdict.status, by_urgency(evaluation)
    if decision.action == "check_data":
        return say("answer.doubted")
    if status != "fails" and (partly := decision.reason("fails_lately", "fails_in_segment", "unclear_lately")):
        return say(f"answer.{partly.code}")
    opening = say("word.lead", text=say(f"verdict.{status}"))
    if not requirements:
        return say.join(opening, say("answer.no_target"))
    first = requirements[0]
    if status == "meets":  # the weakest pass is the one to tell
        first = next((each for each in requirements if each.reason != "interval"), first)
    if status == "fails" and first.metric == "within" and (how_many := _too_far(say, evaluation, first)):
        return say.join(opening, how_many)
    reason = first.reason if first.reason not in ("interval", "hard_limit") else f"{first.reason}.{status}"
    return say.join(opening, say(f"answer.{reason}", metric=say.metric(first.metric)))


def _too_far(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str | None:
    """As "one in five", where that is near the truth, and more than the requirement allows."""
    share = 1 - (evaluation.metrics["within"].value or 0)
    if share > MOSTLY:
        return say("answer.most_too_far" if share < 1 else "answer.all_too_far")
    one_in = round(1 / share) if share else 0
    if not one_in or abs(one_in * share - 1) > 0.12 or 1 / one_in < 1.1 * (1 - requirement.target):
        return None
    return say("answer.one_in", number=one_in)


def _requirement_chart(say: Voice, evaluation: Evaluation, requirement: Requirement) -> Chart | None:
    """On the headline the second question compares the methods, so there the model stands alone."""
    metric, estimate, rule = requirement.metric, evaluation.metrics[requirement.metric], evaluation.baseline
    if estimate.value is None:
        return None
    theirs = rule.theirs.metrics.get(metric) if rule and rule.theirs else None
    alone = theirs is None or metric == evaluation.headline.metric
    if alone and not estimate.value:
        return None
    drawable = all(bar_length(metric, bound) == bound for bound in estimate.interval or ())
    interval = estimate.interval if drawable and (alone or requirement.status == "unclear") else None
    bars = [replace(metric_bar(say, say("rival.model"), metric, estimate.value, True), interval=interval)]
    bars += [] if alone else [metric_bar(say, capital(say("rival.baseline")), metric, theirs)]
    fewer = say("chart.rule_rows", counted=say.rows(rule.rows)) if rule and rule.rows and not alone else ""
    plot = BarPlot(bars, fewer or (say("chart.whisker") if interval else ""), required_mark(say, evaluation, metric))
    return bar_chart(say, better_axis(say, metric), plot)


def histogram_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    if not evaluation.series or not evaluation.metrics["mae"].value or evaluation.data.rows_used < ROWS_FOR_SPREAD:
        return None
    histogram, bounded = evaluation.series.histogram, bool(say.spec.acceptable_error)
    edges, unit = histogram.edges, "lean" if histogram.relative else "signed"
    bars = []
    for (low, high), fine, other in zip(pairwise(edges), histogram.acceptable, histogram.other, strict=True):
        side: Tone = "low" if low + high < 0 else "high"
        label = say("word.span", low=say.given(low, unit), high=say.given(high, unit))
        bars.append(Bar(label, fine + other, say.count(fine + other), parts={"plain": fine, side: other}))
    size = round_ticks(0, 0.8 * edges[-1], 6)[-1]
    texts: list[str] = [say.given(-size, unit), say("word.exact"), say.given(size, unit)]
    if max(map(len, texts)) > _TICK_LENGTH:  # the legend names the sides too
        texts[::2] = [say.given(size, "percent" if histogram.relative else "target")] * 2
    places = (len(bars) * (at - edges[0]) / (edges[-1] - edges[0]) for at in (-size, 0, size))
    ticks = list(zip(places, texts, strict=True))
    counts: dict[Tone, int] = {"low": histogram.too_low, "high": histogram.too_high}
    kind = "bounded" if bounded else "plain"
    legend: dict[Tone, str] = {
        side: say(f"chart.histogram.{kind}.legend", side=say(f"word.side.{side}"), counted=say.rows(count), count=count)
        for side, count in counts.items()
    }
    if any(histogram.acceptable):
        legend["plain"] = say("word.acceptable" if bounded else "word.exact")
    most, total = max(counts, key=counts.__getitem__), sum(counts.values())
    lean: str = most if counts[most] > MOSTLY * total else "both" if min(counts.values()) else "none"
    title = say(f"chart.histogram.{kind}.{lean}{'_all' * (0 < counts[most] == total)}")
    if bounded and 0 < total < ROWS_FOR_SPREAD:
        title = say("chart.histogram.handful", count=total)
    elif lean in counts and (dearer := dearer_side(say)):
        title = say("chart.histogram.dearer" if lean == dearer else "chart.histogram.cheaper", title=title)
    axis = say("chart.histogram.clipped") if any(histogram.clipped) else ""
    alt = say("chart.histogram.alt", **{side: legend[side].replace("\n", ", ") for side in counts})
    return Chart(title, alt, ColumnPlot(bars, ticks, axes=(axis, ""), legend=legend))


def spread(say: Voice, evaluation: Evaluation) -> dict[str, str] | None:
    """The misses that half and nine in ten of the predictions stay within, in the terms that the model is judged in."""
    curve = evaluation.series.curve if evaluation.series else None
    if not curve or evaluation.data.rows_used < ROWS_FOR_SPREAD or not curve.nine_tenths:
        return None
    unit = "percent" if curve.relative else "target"
    return {"half": say.amount(curve.half, unit), "most": say.amount(curve.nine_tenths, unit)}


def curve_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    if not evaluation.series or not (within := spread(say, evaluation)):
        return None
    curve, acceptable = evaluation.series.curve, say.spec.acceptable_error
    zone = None
    if acceptable and not acceptable.over and not acceptable.under:  # only a single bound is a stretch of this axis
        own, other = (acceptable.absolute, acceptable.relative)[:: -1 if curve.relative else 1]
        zone = (0, min(own, curve.points[-1][0]), say("word.acceptable")) if own and other is None else None
    unit = "percent" if curve.relative else "plain"
    plot = LinePlot(
        lines=[Line("", curve.points)],
        x_ticks=number_ticks(say, 0, curve.points[-1][0], unit),
        y_ticks=[(share, say.given(share, "share")) for share in (0, 0.5, 1)],
        axes=(say.axis("chart.curve.miss", unit), say("chart.curve.share")),
        spots=[
            (curve.half, 0.5, say("chart.curve.half", amount=within["half"])),
            (curve.nine_tenths, 0.9, say("chart.curve.most")),
        ],
        zone=zone,
    )
    return Chart(say("chart.curve.title", amount=within["most"]), say("chart.curve.alt", **within), plot)
