"""Charts and tables of parts of the data: segments, stretches of time and sizes."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal
from statistics import fmean, median

from regreport.record.estimates import Shortfall
from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.record.series import Slice
from regreport.words.document import Bar, BarPlot, Callout, Chart, ColumnPlot, Line, LinePlot, Mark, Table, Ticks, Tone
from regreport.words.findings import side_of
from regreport.words.language import as_datetime, capital
from regreport.words.parts import LEAN, LEAST_ROWS, MEASURED_BY, contrast, named_parts, shown_by, value_in
from regreport.words.places import bounds_of, holidays_in, in_order, moment, name_and_money, segment_label
from regreport.words.plots import (
    BARS_ON_PAGE_ONE,
    bar_chart,
    better_axis,
    metric_bar,
    metric_ticks,
    number_ticks,
    without_outlier,
)
from regreport.words.requirements import is_past, required_mark, requirement_on
from regreport.words.voice import Voice, badness

_OUTLIER = 3  # times the next bar
_NEAR = 0.8  # of the average bar of a bad stretch
_NAMED = 3  # holidays in a chart
_ROWS_A_BAR = 3  # with fewer, bars over time would show single rows, which page one never does
_STUB = 0.1  # of the usual rows of a bar; a last bar with fewer, such as a year's first week, would mislead
_STANDS_OUT = 1.5  # times the average miss of all rows


def _bar(say: Voice, label: str, metric: str, value: float | None, *, trouble: bool = False) -> Bar:
    """A lean lies on its own side of zero, in that side's colour where it is the trouble."""
    bar = metric_bar(say, label, metric, value)
    if say.has_side(metric):
        side: Tone = "low" if (value or 0) < 0 else "high"
        return replace(bar, value=value or 0, tone=side if trouble else "plain")
    return replace(bar, tone="trouble") if trouble else bar


def drawn_parts(evaluation: Evaluation, column: str, metric: str, weak: Collection[str | None]) -> list[Slice]:
    """The weak segments, the largest that passes, those past the limit, and then the largest of the others."""
    limit = requirement_on(evaluation, metric)
    parts = [part for part in named_parts(evaluation, column) if part.label in weak or part.rows >= LEAST_ROWS]
    parts.sort(key=lambda part: -part.volume_share)
    fine = [part for part in parts if not (limit and is_past(metric, value_in(part, metric) or 0, limit.target))]
    parts.sort(key=lambda part: (part.label not in weak, part not in fine[:1], part in fine))
    return parts[:BARS_ON_PAGE_ONE]


def _column_chart(say: Voice, evaluation: Evaluation, column: str, metric: str, weak: Collection[str | None]) -> Chart:
    """Amounts in their order, and other segments the worst first. Beside a limit, red is all that is past it."""
    parts = named_parts(evaluation, column)
    drawn = drawn_parts(evaluation, column, metric, weak)
    drawn.sort(key=lambda part: -badness(metric, value_in(part, metric) or 0))
    if not any(say.labels_value(column, part.label or "") and not bounds_of(part.label) for part in drawn):
        order = in_order([part.label for part in drawn])
        drawn.sort(key=lambda part: order.index(part.label) if order else 0)
    line = _line(say, evaluation, metric)
    limit = requirement_on(evaluation, metric)
    bars = []
    for part in drawn:
        value = value_in(part, metric) or 0
        trouble = is_past(metric, value, limit.target) if limit else part.label in weak
        bars.append(_bar(say, _bar_label(say, column, part.label), metric, value, trouble=trouble))
    title = say("chart.by", metric=_measured(say, metric), column=name_and_money(say, column)[0])
    return bar_chart(
        say, title, BarPlot(bars, _not_shown(say, [p for p in parts if p not in drawn], metric, line), line)
    )


def _not_shown(say: Voice, parts: Sequence[Slice], metric: str, line: Mark | None) -> str:
    """Without the count of those past the line, a reader would take the red bars for all of them."""
    past = sum(is_past(metric, value_in(part, metric) or 0, line[0]) for part in parts) if line else 0
    key = "some_small" if all(part.rows < LEAST_ROWS for part in parts) else "some_short" if past else "some_of"
    return say(f"chart.{key}", count=past if key == "some_short" else len(parts)) if parts else ""


def _measured(say: Voice, metric: str) -> str:
    if say.has_side(metric):
        return say("chart.lean")
    return better_axis(say, metric) if metric == "cost" and say.priced else say.metric(metric)


def shortfalls_chart(say: Voice, evaluation: Evaluation, short: Sequence[Shortfall]) -> Chart:
    """Segments that miss a requirement: among the others of their column, or else beside the whole."""
    column = short[0].column or ""
    metric = short[0].metric
    values = {each.value for each in short}
    parts = named_parts(evaluation, column)
    if (
        values < {part.label for part in parts if part.label in values or part.rows >= LEAST_ROWS}
        and shown_by(say, evaluation, parts, metric) == metric
    ):
        return _column_chart(say, evaluation, column, metric, values)
    return beside_the_whole(say, evaluation, short)


def beside_the_whole(say: Voice, evaluation: Evaluation, short: Sequence[Shortfall]) -> Chart:
    """Segments or the latest period, which miss a requirement, and the whole test."""
    metric = short[0].metric
    column = short[0].column
    line = _line(say, evaluation, metric)
    values = {
        segment_label(say, each.value, column) if column else say("chart.latest"): each.estimate.value or 0
        for each in short
    }
    bars = [
        _bar(say, label, metric, value, trouble=not line or is_past(metric, value, line[0]))
        for label, value in values.items()
    ]
    bars.append(metric_bar(say, say("chart.whole"), metric, evaluation.metrics[metric].value, dark=True))
    title = capital(_measured(say, metric))
    if column:
        title = say("chart.by", metric=title, column=say.words(column))
    return bar_chart(say, title, BarPlot(bars, mark=line))


def _bar_label(say: Voice, column: str, value: str | None) -> str:
    """A bare number beside a bar would be taken for its value."""
    label = segment_label(say, value, column)
    if not label.isdigit():
        return label
    name, unit = say.language.name_and_unit(say.words(column))
    unit = say.language.counted(say.words(column)).partition(" of ")[0] or unit
    return say.language.quantity(Decimal(label), unit) if unit else say("word.pair", name=capital(name), value=label)


def _line(say: Voice, evaluation: Evaluation, metric: str) -> Mark | None:
    """A limit on a lean would take a line on each side."""
    return None if say.has_side(metric) else required_mark(say, evaluation, metric)


def column_chart_for(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart | None:
    """A finding's segment among the others of its column, if it is the worst there, and past any limit."""
    parts = named_parts(evaluation, finding.column)
    if finding.code not in ("weak_segment", "segment_leans") or finding.and_column or len(parts) < 2:
        return None
    wish = LEAN if finding.code == "segment_leans" else contrast(say, evaluation, finding).metric
    metric = shown_by(say, evaluation, parts, wish)
    chart = _column_chart(say, evaluation, finding.column or "", metric, [finding.value])
    assert isinstance(chart.plot, BarPlot)
    worst = max(chart.plot.bars, key=lambda bar: badness(metric, bar.value))
    return (
        chart if worst.tone != "plain" and worst.label == _bar_label(say, finding.column or "", finding.value) else None
    )


def finding_chart(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart | None:
    """A segment's own figure beside the one that it was judged against, or a fault of the predictions by size."""
    if finding.code in ("runs_high", "runs_low") and "edge" not in finding.figures and evaluation.data.mean_actual:
        return _averages_chart(say, evaluation, finding)
    if finding.code in ("runs_high", "runs_low", "capped"):
        return _lean_by_size(say, evaluation, finding)
    if finding.code == "segment_leans":
        return _lean_chart(say, evaluation, finding)
    if finding.code == "weak_segment":
        metric, own, other, against = contrast(say, evaluation, finding)
        labels = _short_label(say, finding), say(f"chart.{against}")
    elif finding.column and "baseline" in finding.figures:
        metric = finding.metric or evaluation.headline.metric
        own, other = (finding.figures[name].value for name in ("model", "baseline"))
        labels = say("rival.model"), say("rival.baseline")
    else:
        return None
    bars = [_bar(say, labels[0], metric, own, trouble=True), _bar(say, capital(labels[1]), metric, other)]
    is_worse = badness(metric, bars[0].value) > badness(metric, bars[1].value)
    return bar_chart(say, better_axis(say, metric), BarPlot(bars)) if is_worse else None


def _averages_chart(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart:
    real = evaluation.data.mean_actual or 0
    predicted = real + (evaluation.metrics["mean_error"].value or 0)
    texts = say.amounts([real, predicted], "level")
    bars = [
        Bar(say("chart.actual"), real, texts[0]),
        Bar(say("column.predicted"), predicted, texts[1], "low" if finding.code == "runs_low" else "high"),
    ]
    return bar_chart(say, say("chart.level"), BarPlot(bars))


def _short_label(say: Voice, finding: Finding) -> str:
    """For a bar, under a heading that names the segment."""
    return say("chart.this_group") if finding.and_column else _bar_label(say, finding.column or "", finding.value or "")


def _lean_chart(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart | None:
    """The finding has the lean's size, and its variant the side."""
    metric = "bias" if finding.variant.endswith("percent") else "mean_error"
    lean = abs(finding.figures["lean"].value) * (-1 if side_of(finding.code, finding.variant) == "low" else 1)
    whole = evaluation.metrics[metric].value or 0
    bars = [
        _bar(say, _short_label(say, finding), metric, lean, trouble=True),
        _bar(say, say("chart.whole"), metric, whole),
    ]
    return bar_chart(say, capital(say("chart.lean")), BarPlot(bars)) if abs(lean) > abs(whole) else None


def time_chart(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart | None:
    """The finding's stretches in red, if they stand out. Tall is bad, so `within` is drawn as its opposite."""
    series = evaluation.series
    parts = series.by_time if series else []
    if not series or len(parts) < 3 or (usual_rows := median(part.rows for part in parts)) < _ROWS_A_BAR:
        return None
    last_start = parts[-1].span[0] if parts[-1].span else 0
    if parts[-1].rows < _STUB * usual_rows and all(start < last_start - 1 for start, _ in finding.spans or ()):
        parts = parts[:-1]
    timeline = [(part.span, part) for part in parts if part.span]
    leans = finding.variant in ("lean", "high", "low")
    metric = shown_by(say, evaluation, parts, LEAN if leans else MEASURED_BY.get(finding.variant))
    if metric != "within" and badness(metric, 1) < 0:
        metric = "mae"
    runs = {
        span: [
            at
            for at, ((start, end), _) in enumerate(timeline)
            if span[0] < end and (start <= span[1] or finding.by_cutoff)
        ]
        for span in finding.spans or ()
    }
    inside = {at for run in runs.values() for at in run}
    bars = []
    for at, ((start, _), part) in enumerate(timeline):
        value = value_in(part, metric) or 0
        label = moment(say, evaluation, start, "tick_time" if series.time_step == "hour" else "short_date")
        bars.append(_bar(say, label, metric, 1 - value if metric == "within" else value, trouble=at in inside))
    sizes = [[abs(bar.value) for at, bar in enumerate(bars) if (at in inside) == bad] for bad in (True, False)]
    if not all(sizes) or fmean(sizes[0]) <= fmean(sizes[1]):
        return None

    worst = max(bars, key=lambda bar: abs(bar.value))
    if finding.code == "drifts_over_time" and worst.tone == "plain":  # the eye would see no decline
        return None
    bars, note = without_outlier(say, bars, _OUTLIER)
    # Holidays are named over their stretch, and over any other bar that comes near it.
    named = inside if holidays_in(say, [*runs]) else set()
    tall = {
        (start, end - 1): [at]
        for at, ((start, end), _) in enumerate(timeline)
        if at not in named and abs(bars[at].value) > fmean(sizes[0]) * _NEAR
    }
    callouts: dict[str, Callout] = {}
    for span, run in (runs | tall).items():
        for name in holidays_in(say, [span])[:1] if run else ():
            if named and not say.has_side(metric):
                bars[run[0]] = replace(bars[run[0]], tone="trouble")
            callouts.setdefault(name, Callout(name, run[0], run[-1], bars[run[0]].tone))
    begins = evaluation.data.period[0] if evaluation.data.period else 0
    line = None if metric == "within" else _line(say, evaluation, metric)
    if line and any((bar.value > line[0]) != (bar.tone == "trouble") for bar in bars):  # red is all that is past a line
        line = None
    heights = [0, *(bar.value for bar in bars), *(line[:1] if line else ())]
    levels = metric_ticks(say, metric, max(heights), bottom=min(heights), most=3)
    plot = ColumnPlot(bars, _time_ticks(say, evaluation, [max(span[0], begins) for span, _ in timeline]), levels)
    measured = say("rival.unacceptable") if metric == "within" else _with_unit(say, metric)
    title = say("chart.time.title", metric=measured, step=say(f"period.{series.time_step or 'step'}.by"))
    alt = say("chart.time.alt", worst=worst.text, when=worst.label)
    return Chart(title, alt, replace(plot, mark=line, callouts=[*callouts.values()][:_NAMED]), note)


def _with_unit(say: Voice, metric: str) -> str:
    """For a chart whose axis has bare numbers."""
    name = _measured(say, metric)
    in_units = (say.size_unit(metric) == "target" or (metric == "cost" and say.costs_are_misses)) and say.miss_unit
    return say("unit.axis", title=name, unit=say.miss_unit) if in_units else name


def _time_ticks(say: Voice, evaluation: Evaluation, starts: Sequence[float]) -> Ticks:
    """At the start of each month where there are a few, and otherwise evenly."""
    months = [f"{as_datetime(start):%Y-%m}" if evaluation.data.dated else start for start in starts]
    firsts = [at for at, month in enumerate(months) if not at or month != months[at - 1]]
    places = firsts if 3 <= len(firsts) <= 4 else sorted({0, len(starts) // 2, len(starts) - 1})
    return [(at, moment(say, evaluation, starts[at])) for at in places]


def _by_size(say: Voice, parts: Sequence[Slice], metric: str, bad: Collection[int]) -> Chart:
    bars = [
        _bar(say, say.amount(part.predicted, "level"), metric, value_in(part, metric), trouble=at in bad)
        for at, part in enumerate(parts)
    ]
    heights = [0, *(bar.value for bar in bars)]
    ticks = [(0, say("chart.lowest")), (len(bars), say("chart.highest"))]
    plot = ColumnPlot(bars, ticks, metric_ticks(say, metric, max(heights), bottom=min(heights), most=3))
    alt = say("chart.by_size_alt", metric=say.metric(metric), lowest=bars[0].text, highest=bars[-1].text)
    return Chart(say("chart.by_size", metric=_with_unit(say, metric)), alt, plot)


def _tenths(evaluation: Evaluation) -> list[Slice]:
    """Direction is judged by size of the prediction: by size of the real value, a faultless model seems to lean too."""
    parts = evaluation.series.tenths if evaluation.series else []
    return parts if len(parts) >= 3 else []


def _lean_by_size(say: Voice, evaluation: Evaluation, finding: Finding) -> Chart | None:
    """Only the predictions that the finding is about are coloured, and the tallest bar must be one of them."""
    parts = _tenths(evaluation)
    if not parts:
        return None
    metric = shown_by(say, evaluation, parts, LEAN)
    meant = list(range(len(parts)))
    if edge := finding.figures.get("edge"):
        meant = [at for at in meant if ((parts[at].predicted or 0) < edge.value) == (finding.variant == "small")]
    tallest = max(range(len(parts)), key=lambda at: abs(value_in(parts[at], metric) or 0))
    return _by_size(say, parts, metric, meant) if tallest in meant else None


def size_chart(say: Voice, evaluation: Evaluation) -> tuple[str, Chart] | None:
    """The end of the predictions, `lowest` or `highest`, at which the misses stand out, and their chart."""
    parts = _tenths(evaluation)
    if not parts:
        return None
    metric = shown_by(say, evaluation, parts, evaluation.headline.metric)
    if badness(metric, 1) < 0 or say.has_side(metric):
        metric = "mae"
    values = [value_in(part, metric) or 0 for part in parts]
    worst = values.index(max(values))
    if worst not in (0, len(parts) - 1) or values[worst] <= _STANDS_OUT * max(fmean(values), values[-1 - worst]):
        return None
    share, overall = parts[worst].wape, evaluation.metrics["wape"].value
    in_proportion = worst and share is not None and overall and share <= _STANDS_OUT * overall
    if in_proportion:  # larger values have larger misses, which is no news
        return None
    return "highest" if worst else "lowest", _by_size(say, parts, metric, [worst])


def tenths_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """The real values beside the predictions, from the lowest of these to the highest."""
    parts = _tenths(evaluation)
    if not parts:
        return None
    real = [(at, part.actual or 0) for at, part in enumerate(parts)]
    predicted = [(at, part.predicted or 0) for at, part in enumerate(parts)]
    lines = [Line(say("chart.actual"), real, "plain", dots=True), Line(say("column.predicted"), predicted, dots=True)]
    heights = [height for _, height in (*real, *predicted)]
    ticks = [(0, say("chart.lowest")), (len(parts) - 1, say("chart.highest"))]
    lowest, highest = (say.amount(part.actual, "level") for part in (parts[0], parts[-1]))
    alt = say("chart.by_size_alt", metric=say("chart.real_average"), lowest=lowest, highest=highest)
    title = say("chart.by_size", metric=say.axis("chart.level", "level"))
    return Chart(title, alt, LinePlot(lines, ticks, number_ticks(say, min(heights), max(heights), most=3)))


def slice_table(say: Voice, evaluation: Evaluation, name: str, labels: Sequence[str], parts: Sequence[Slice]) -> Table:
    """Every part with all its figures, for the workbook."""
    wanted = [shown_by(say, evaluation, parts), evaluation.headline.metric, "mae", "wape", "mean_error", "bias"]
    metrics = [id for id in dict.fromkeys(wanted) if any(value_in(part, id) is not None for part in parts)]
    head = [name, *say.columns("count", "volume_share", "cost_share"), *map(say.label, metrics)]
    rows = [
        [
            label,
            say.count(part.rows),
            *(say.amount(share, "share") for share in (part.volume_share, part.cost_share)),
            *(say.measure(id, value_in(part, id)) for id in metrics),
        ]
        for label, part in zip(labels, parts, strict=True)
    ]
    return Table(say("faults.by", name=name), head, rows, name=name, shown=0)
