"""The charts of one target: their titles, which state the finding, and their labels."""

from collections.abc import Sequence
from itertools import pairwise

from regreport.record.figures import Series, Slice
from regreport.record.schema import Evaluation
from regreport.spec.model import Bounds
from regreport.words.document import Bar, BarPlot, Chart, DensityPlot, HistogramPlot, Line, LinePlot, Ticks
from regreport.words.findings import where
from regreport.words.rounding import round_ticks
from regreport.words.verdict import direction, targets_on
from regreport.words.voice import ROWS_FOR_SPREAD, Voice

_MOST_BARS = 5
_DAY = 86_400


def series_of(evaluation: Evaluation) -> Series:
    assert evaluation.series
    return evaluation.series


def bar_chart(say: Voice, title: str, plot: BarPlot, note: str = "") -> Chart:
    values = say.listing(say("word.pair", name=bar.label, value=bar.text) for bar in plot.bars)
    return Chart(title, say("chart.bars", axis=plot.axis, values=values), plot, note)


def better_axis(say: Voice, metric: str) -> str:
    return say(f"chart.better.{direction(metric)}", metric=say.label(metric))


def number_ticks(say: Voice, low: float, high: float, unit: str = "plain", across: bool = False) -> Ticks:
    """Side by side, long figures leave room for fewer ticks."""
    ticks = [(value, say.given(value, unit, 15)) for value in round_ticks(low, high)]
    longest = max(len(text) for _, text in ticks)
    return ticks[:: 1 + longest * len(ticks) // 44] if across else ticks


def histogram_chart(say: Voice, evaluation: Evaluation) -> Chart:
    histogram, within = series_of(evaluation).histogram, evaluation.metrics["within"].value
    middle = evaluation.data.rows_used - histogram.too_low - histogram.too_high
    if not evaluation.metrics["mae"].value:
        title = say("chart.histogram.exact")
        one_bar = {"edges": [-1, -0.05, 0.05, 1], "acceptable": [0, middle, 0], "other": [0, 0, 0]}
        histogram = histogram.model_copy(update=one_bar)
    elif within is None:
        half = say.amount(series_of(evaluation).curve.half, "percent" if histogram.relative else "target")
        title = say(
            "chart.histogram.half" if evaluation.data.rows_used >= ROWS_FOR_SPREAD else "chart.histogram.plain",
            half=half,
        )
    else:
        share = say.amount(1 - within, "share", [1 - target for target in targets_on(evaluation, "within")])
        title = say("chart.histogram.too_far" if within < 1 else "chart.histogram.all_fine", share=share)
    end = histogram.edges[-1]
    step = next(tick for tick in round_ticks(0, end, 3) if tick)
    sizes = [size for size in (step, 2 * step) if size <= end]
    unit = "percent" if histogram.relative else "plain"
    sizes = sizes if len(say.given(sizes[-1], unit)) <= 4 else sizes[-1:]
    sizes = sizes if evaluation.metrics["mae"].value else []
    ticks = [(0.0, say("chart.histogram.zero"))]
    for side, sign in (("low", -1), ("high", 1)):
        ticks += [(sign * size, say(f"chart.histogram.{side}", number=say.given(size, unit))) for size in sizes]
    low, high, fine = (say.rows(count) for count in (histogram.too_low, histogram.too_high, middle))
    axis = say("chart.histogram.relative") if histogram.relative else say.axis("chart.histogram.axis")
    plot = HistogramPlot(
        edges=histogram.edges,
        acceptable=histogram.acceptable,
        other=histogram.other,
        ticks=ticks,
        axis=say("chart.histogram.clipped", axis=axis) if any(histogram.clipped) else axis,
        low=[say("word.too_low" if within is None else "chart.histogram.far_low"), low],
        middle=[say("word.exact" if within is None else "word.acceptable"), fine] if middle else [],
        high=[say("word.too_high" if within is None else "chart.histogram.far_high"), high],
    )
    alt = say(f"chart.histogram.alt{'_bounded' * (within is not None)}", low=low, high=high, fine=fine)
    return Chart(title, alt, plot)


def scatter_chart(say: Voice, evaluation: Evaluation) -> Chart:
    scatter, acceptable = series_of(evaluation).scatter, say.spec.acceptable_error
    low, high = scatter.span
    band = []
    if acceptable:
        over, under = acceptable.sides

        def allowed(bounds: Bounds | None, actual: float) -> float:
            return max(bounds.absolute or 0, (bounds.relative or 0) * abs(actual)) if bounds else high - low

        actuals = [low + (high - low) * place / 40 for place in range(41)]
        band = [(actual, actual - allowed(under, actual), actual + allowed(over, actual)) for actual in actuals]
    axes = say.axis("chart.scatter.actual", level=True), say.axis("chart.scatter.predicted", level=True)
    ticks = number_ticks(say, low, high, across=True)
    plot = DensityPlot(scatter.span, scatter.shades, band, ticks, axes, say("word.too_low"), say("word.too_high"))
    costs, rows = evaluation.costs, evaluation.data.rows_used
    assert costs
    shares = {"low": say.amount(costs.under.rows / rows, "share"), "high": say.amount(costs.over.rows / rows, "share")}
    note = say.join(
        say("chart.scatter.note"),
        say("chart.scatter.band") if band else None,
        say("chart.scatter.outside", counted=say.rows(scatter.outside)) if scatter.outside else None,
    )
    return Chart(say("chart.scatter.title", **shares), say("chart.scatter.alt"), plot, note)


def curve_chart(say: Voice, evaluation: Evaluation) -> Chart:
    curve, acceptable = series_of(evaluation).curve, say.spec.acceptable_error
    unit = "percent" if curve.relative else "target"
    half, most = (say.amount(value, unit) for value in (curve.half, curve.nine_tenths))
    limit = None
    if acceptable and not acceptable.over and not acceptable.under:  # only a single bound is a line on this axis
        own, other = (acceptable.absolute, acceptable.relative)[:: -1 if curve.relative else 1]
        limit = (own, say("word.acceptable")) if own and other is None else None
    plot = LinePlot(
        lines=[Line("", curve.points)],
        x_ticks=number_ticks(say, 0, curve.points[-1][0], "percent" if curve.relative else "plain", across=True),
        y_ticks=[(share, say.given(share, "share")) for share in (0, 0.25, 0.5, 0.75, 1)],
        axes=(
            say("chart.curve.relative") if curve.relative else say.axis("chart.curve.miss"),
            say("chart.curve.share"),
        ),
        spots=[
            (curve.half, 0.5, say("chart.curve.half", amount=half)),
            (curve.nine_tenths, 0.9, say("chart.curve.most", amount=most)),
        ],
        limit=limit,
    )
    return Chart(say("chart.curve.title", amount=most), say("chart.curve.alt", half=half, most=most), plot)


def segment_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """The weakest segment beside its siblings; where that would hide its weakness, beside rows of its own size."""
    finding = evaluation.finding("weak_segment")
    if not finding:
        return None
    title = say("chart.segment.title", where=where(say, finding))
    slices = [each for each in series_of(evaluation).segments.get(finding.column or "", []) if each.label is not None]
    ranked = sorted(slices, key=lambda each: -each.mae if each.within is None else each.within)
    if finding.and_column or not ranked or ranked[0].label != finding.value or ranked[0].within == 1:
        metric, name = ("cost", "cost") if say.currency else ("mae", "miss")
        own, similar = finding.figures[name], finding.figures[f"similar_{name}"]
        if own.value <= similar.value:
            return None
        texts = say.amounts([own.value, similar.value], own.unit)
        bars = [
            Bar(where(say, finding), own.value, texts[0], "strong"),
            Bar(say("chart.segment.similar"), similar.value, texts[1]),
        ]
        return bar_chart(say, title, BarPlot(bars, say.label(metric)))
    required = targets_on(evaluation, "within")
    bars = [
        Bar(
            each.label or say("word.blank"),
            each.mae if each.within is None else each.within,
            say.amount(each.mae, "target") if each.within is None else say.amount(each.within, "share", required),
            "strong" if each is ranked[0] else "plain",
        )
        for each in ranked[:_MOST_BARS]
    ]
    mark = (required[0], say("chart.segment.required", share=say.given(required[0], "share"))) if required else None
    axis = say.label("mae" if ranked[0].within is None else "within")
    if len(ranked) > _MOST_BARS:
        axis = say("chart.segment.lowest", metric=axis, shown=_MOST_BARS, count=len(ranked))
    return bar_chart(say, title, BarPlot(bars, axis, mark))


def time_ticks(say: Voice, evaluation: Evaluation, start: float, end: float) -> Ticks:
    if not evaluation.data.dated:
        return number_ticks(say, start, end, across=True)
    return [(moment, _moment(say, evaluation, moment)) for moment in (start, (start + end) / 2, end)]


def _moment(say: Voice, evaluation: Evaluation, moment: float) -> str:
    start, end = evaluation.data.period or (0, 0)
    if not evaluation.data.dated:
        return say("chart.time.step", number=say.given(moment, "plain"))
    style = "tick_time" if end - start < 3 * _DAY else "tick_day" if end - start < 360 * _DAY else "tick_month"
    return say.language.date(moment, style)


def time_charts(say: Voice, evaluation: Evaluation) -> list[Chart]:
    """The miss over time, then actual and predicted over time."""
    slices = [each for each in series_of(evaluation).by_time if each.span]
    if len(slices) < 3:
        return []
    starts = [each.span[0] for each in slices if each.span]
    ticks = time_ticks(say, evaluation, starts[0], starts[-1])

    def plot(lines: Sequence[Line], axis: str, from_zero: bool) -> LinePlot:
        values = [value for line in lines for _, value in line.points] + [0] * from_zero
        return LinePlot(lines, ticks, number_ticks(say, min(values), max(values)), ("", axis))

    def line(key: str, values: Sequence[float | None]) -> Line:
        points = list(zip(starts, (value or 0 for value in values), strict=True))
        return Line(say(key) if key else "", points, "plain" if key == "chart.time.predicted" else "strong")

    status = next((check.status for check in evaluation.checks if check.code == "drifts_over_time"), "not_run")
    misses = [each.mae for each in slices]
    least, most = (say.amount(value, "target") for value in (min(misses), max(misses)))
    widest = max(slices, key=lambda each: abs(each.mean_error))
    levels = [
        line("chart.time.actual", [each.actual for each in slices]),
        line("chart.time.predicted", [each.predicted for each in slices]),
    ]
    return [
        Chart(
            say(f"chart.time.{status}"),
            say("chart.time.miss_alt", least=least, most=most),
            plot([line("", misses)], say.axis("chart.time.miss"), True),
        ),
        Chart(
            say(
                "chart.time.levels",
                when=_moment(say, evaluation, starts[slices.index(widest)]),
                lean=say.amount(widest.mean_error, "signed"),
            ),
            say("chart.time.levels_alt"),
            plot(levels, say.axis("chart.time.level", level=True), False),
        ),
    ]


def size_labels(say: Voice, slices: Sequence[Slice]) -> list[str]:
    spans = [[say.given(bound, "level") for bound in each.span] for each in slices if each.span]
    return [
        low if low == high else say.between("word.span_below" if place < len(spans) else "word.span", low, high)
        for place, (low, high) in enumerate(spans, 1)
    ]


def size_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    slices = series_of(evaluation).by_prediction
    rising = all(smaller.mae < larger.mae for smaller, larger in pairwise(slices))
    if not slices or not rising or not evaluation.finding("error_grows_with_size"):
        return None
    labels = [say("chart.size.predicted", span=label) for label in size_labels(say, slices)]
    bars = [Bar(label, each.mae, say.amount(each.mae, "target")) for label, each in zip(labels, slices, strict=True)]
    return bar_chart(say, say("chart.size.title"), BarPlot(bars, say.label("mae")))
