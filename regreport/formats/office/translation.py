"""Each kind of plot as a Design. Unseen series carry the labels and shading that Office's charts lack."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from regreport.formats import colours
from regreport.formats.charts.drawing import Pen
from regreport.formats.charts.scales import Scale, Span, bar_reach, bar_span, line_spans, thinned
from regreport.formats.office.cells import number_format
from regreport.formats.office.design import Axis, Design, Labels, Series
from regreport.words.document import Bar, BarPlot, Chart, ColumnPlot, Line, LinePlot, Points, Ticks

_MARK = Pen(colours.INK, 1)
_WIDEST_TICK = 0.36  # of the frame
_HATCH = 2  # points between the turns of a zigzag


def natural_height(chart: Chart, size: float) -> float:
    plot = chart.plot
    if isinstance(plot, BarPlot):
        rows = len(plot.bars) + bool(plot.mark)
        return size * (2.4 * rows + (2 if plot.legend else 0) + (2.2 if plot.axis else 0) + 1)
    if isinstance(plot, ColumnPlot):
        return size * (12 + len(plot.legend) + bool(plot.axes[0]))
    return size * 18


def design_of(chart: Chart, width: float, height: float, size: float) -> Design:
    design = Design(width, height, size)
    match chart.plot:
        case BarPlot():
            _bars(design, chart.plot, chart.title)
        case ColumnPlot():
            _columns(design, chart.plot, chart.title)
        case LinePlot():
            _lines(design, chart.plot)
    design.series = design.series or [Series("scatter" if design.across.span else "bar", [None])]  # Office needs one
    return design


def _bars(design: Design, plot: BarPlot, title: str) -> None:
    """The mark comes first, as a bar in outline. Texts go inside the bars that have room, out of its line's way."""
    labels = [*(plot.mark[1:] if plot.mark else ()), *(bar.label for bar in plot.bars)]
    design.lying, design.gap = True, 25 if "" in labels else 45
    design.left = min(max(map(design.room, labels), default=0) + 1.5 * design.size, 0.44 * design.width)
    design.categories = [design.short(label, 0.62) or " " for label in labels]
    low, high = bar_span(plot)
    after = max((design.room(bar.text, True) for bar in plot.bars), default=0) + 1.5 * design.size
    unit = max(design.inner_width - after, after) / (high - low)
    design.upright = Axis(design.short(plot.axis), (low, high + after / unit))
    inside = [bool(plot.mark) and min([bar.value, *(bar.interval or ())]) * unit > after for bar in plot.bars]
    _tones(design, plot, " " if plot.legend else title, plot.bars, inside)
    if plot.mark:
        values = [plot.mark[0]] * (1 if design.stacked else len(labels))
        design.series.append(Series("bar", values, name=" " if plot.legend else plot.mark[1], mark=_MARK))


def _tones(design: Design, plot: BarPlot | ColumnPlot, title: str, bars: Sequence[Bar], inside: list[bool]) -> None:
    """A series for each tone, which has its bars' texts if it can. Otherwise they stand at each bar's far end."""
    skipped = len(design.categories) - len(bars)
    design.stacked = any(bar.parts for bar in bars)
    formats = {number_format(bar.text, bar.value) for bar in bars}
    shared = next((each.code for each in formats if each.exact), "") if len(formats) == 1 else ""
    left_over = [""] * len(bars)

    def series(values: Sequence[float | None], texts: Sequence[str] = (), labels: Labels | None = None) -> Series:
        shown = labels._replace(texts=[""] * skipped + list(texts)) if labels and any(texts) else None
        return Series("bar", [None] * skipped + list(values), labels=shown)

    for tone in dict.fromkeys(tone for bar in bars for tone in bar.stack):
        own = [place for place, bar in enumerate(bars) if tone in bar.stack]
        texts = [bar.text if tone in bar.stack else "" for bar in bars]
        labels: Labels | None = Labels((), "outEnd", colours.INK, True, format=shared)
        if all(inside[place] for place in own) and not design.stacked:
            labels = Labels((), "inBase", colours.ON_FILLS[tone], True, format=shared)
        elif design.stacked or any(bars[place].interval or bars[place].value < 0 for place in own):
            labels, left_over = None, [text or other for text, other in zip(texts, left_over, strict=True)]
        made, name = series([bar.stack.get(tone) for bar in bars], texts, labels), plot.legend.get(tone) or title
        design.series.append(
            replace(made, name=design.short(name), listed=tone in plot.legend, fill=colours.FILLS[tone])
        )
    if any(left_over):
        ends = [0 if design.stacked else bar_reach(bar) for bar in bars]
        design.series.append(series(ends, left_over, Labels((), "inBase" if design.stacked else "outEnd", bold=True)))
    if any(bar.interval for bar in bars) and not design.stacked:
        middles = series([sum(bar.interval) / 2 if bar.interval else None for bar in bars])
        reaches = [(bar.interval[1] - bar.interval[0]) / 2 if bar.interval else 0 for bar in bars]
        design.series.append(replace(middles, whiskers=[0] * skipped + reaches))


def _columns(design: Design, plot: ColumnPlot, title: str) -> None:
    bars = plot.bars or [Bar("", 0)]
    count, (low, high) = len(bars), bar_span(plot)
    design.categories, design.gap = [bar.label or " " for bar in bars], 12 if plot.x_ticks else 45
    ticks = plot.x_ticks or [(place + 0.5, bar.label) for place, bar in enumerate(bars)]
    if not plot.x_ticks:
        high += (high - low) * 0.2  # for the bars' texts
    ticks, (low, _) = _frame(design, plot, ticks, (0, count), (low, high))
    room = design.inner_width / count
    if plot.x_ticks or any(design.room(bar.text, True) > room for bar in bars):
        bars = [replace(bar, text="") for bar in bars]
    _tones(design, plot, title, bars, [False] * count)
    if plot.mark:
        design.series.append(Series("line", [plot.mark[0]] * count, (), design.short(plot.mark[1]), True, pen=_MARK))
    texts, shifts = [""] * count, [0.0] * count
    for at, text in ticks:
        place = min(int(at), count - 1)  # a label belongs to a bar's middle, and is moved from there to its tick
        texts[place], shifts[place] = text, (at - place - 0.5) * room
    design.series.append(Series("line", [low] * count, labels=_as_ticks(design, texts, shifts)))


def _as_ticks(design: Design, texts: Sequence[str], shifts: Sequence[float]) -> Labels:
    """A little lower than usual, clear of the other axis' first label."""
    moves = [(round(shift / design.width, 4), round(0.4 * design.size / design.height, 4)) for shift in shifts]
    return Labels(texts, "b", colours.MUTED, shifts=moves)


def _lines(design: Design, plot: LinePlot) -> None:
    (start, end), span = line_spans(plot)
    ticks, (low, high) = _frame(design, plot, plot.x_ticks, (start, end), span)
    design.across = design.across._replace(span=(start, end))

    def series(points: Points, name: str = "", pen: Pen | None = None) -> Series:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        return Series("scatter", ys, xs, design.short(name, 0.35) or " ", bool(name), pen=pen)

    for line in plot.lines:
        colour = colours.STROKES[line.tone]
        made = series(line.points, line.label, Pen(colour, design.size / 6, line.dashed))
        design.series.append(replace(made, dot=colour if line.dots or len(line.points) == 1 else None))
        if line.band:
            zigzag = _hatching(line, Scale((start, end), 0, design.inner_width))
            design.series.append(series(zigzag, pen=Pen(colour, 2 * _HATCH, opacity=0.15)))
    if plot.mark:
        design.series.append(series([(start, plot.mark[0]), (end, plot.mark[0])], plot.mark[1], _MARK))
    if plot.zone:
        first, last = (min(max(edge, start), end) for edge in plot.zone[:2])
        outline = [(first, low), (first, high), (last, high), (last, low)]
        design.series.append(series(outline, plot.zone[2], Pen(colours.MUTED, 0.75, True)))
    for x, y, text in plot.spots:
        fits = (end - x) / (end - start) * design.inner_width + design.right > design.room(text) + design.size
        labels = Labels([f" {design.short(text, 0.5)} "], "r" if fits else "l")
        design.series.append(replace(series([(x, y)]), dot=colours.INK, labels=labels))
    if ticks:
        labels = _as_ticks(design, [text for _, text in ticks], [0] * len(ticks))
        design.series.append(replace(series([(x, low) for x, _ in ticks]), labels=labels))


def _hatching(line: Line, x: Scale) -> Points:
    """A zigzag between the band's edges, which a broad pen fills."""
    xs, *edges = zip(*line.band, strict=True)
    places = np.linspace(xs[0], xs[-1], int(abs(x(xs[-1]) - x(xs[0])) / _HATCH) + 2)
    return [(float(at), float(np.interp(at, xs, edges[step % 2]))) for step, at in enumerate(places)]


def _frame(design: Design, plot: ColumnPlot | LinePlot, x_ticks: Ticks, x_span: Span, span: Span) -> tuple[Ticks, Span]:
    """Sets both axes. Gives the ticks across that have room, and the upright span, which has to start at a tick."""
    (low, high), ticks = span, sorted(plot.y_ticks)
    if step := min((b - a for (a, _), (b, _) in pairwise(ticks) if b > a), default=0):
        step = float(f"{step * math.ceil((high - low) / step * 2.4 * design.size / design.height):.10g}")
        low = ticks[0][0] - math.ceil(round((ticks[0][0] - low) / step, 6)) * step
    title = design.short(plot.axes[1], (design.height - 2 * design.size) / design.width)
    design.across = Axis(design.short(plot.axes[0], 0.9))
    design.upright = Axis(title, (low, high), step, _tick_format(ticks))

    x_ticks = [(at, design.short(text, _WIDEST_TICK)) for at, text in x_ticks]
    near = Scale(x_span, 0, design.width / 2)  # a tick is at least this far from the plot's left edge
    labels = max((design.room(design.short(text, 0.3)) for _, text in ticks), default=0)
    halves = [(design.room(text) / 2 + design.size, near(at)) for at, text in x_ticks]
    design.left = max([labels + design.size * (1.5 + 2 * bool(title)), *(half - at for half, at in halves)])
    design.right = max([design.size, *(half - near.end + at for half, at in halves)])
    kept = thinned(x_ticks, Scale(x_span, 0, design.inner_width), lambda text: design.room(text) + design.size)
    return kept, (low, high)


def _tick_format(ticks: Ticks) -> str:
    """That of the tick with the most decimals, unless their words differ, as "5 too low" and "5 too high" do."""
    codes = [number_format(text, value).code.split(";") for value, text in ticks if value]
    if len({"".join(filter(str.isalpha, code[-1])) for code in codes}) != 1:
        return "General"
    return ";".join(max(codes, key=lambda code: (code[0].count("0"), len(code))))
