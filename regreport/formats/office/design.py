"""A plot in the terms of Office's charts: series and two axes. Unseen series carry the labels that those lack."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from regreport.formats import colours, lettering
from regreport.formats.charts.drawing import Pen
from regreport.formats.charts.scales import Scale, Span, bar_span, line_spans, thinned
from regreport.formats.office.cells import number_format
from regreport.words.document import BarPlot, Chart, ColumnPlot, LinePlot, Points, Ticks

_MARK = Pen(colours.INK, 1)


class Labels(NamedTuple):
    texts: Sequence[str]
    place: Literal["inBase", "outEnd", "b", "l", "r", "t"]
    colour: str = colours.INK
    bold: bool = False
    format: str = ""  # with a number format they follow the data, and the texts are not used


@dataclass(frozen=True, eq=False)
class Series:
    kind: Literal["bar", "line", "scatter"]
    values: Sequence[float | None]
    xs: Sequence[float] = ()
    name: str = " "
    listed: bool = False  # in the legend
    fill: str | None = None
    pen: Pen | None = None
    dot: str | None = None
    labels: Labels | None = None
    whiskers: Sequence[float] = ()  # how far they reach to each side
    mark: Pen | None = None  # outlines its first bar, and where bars are not stacked runs on as a line


class Axis(NamedTuple):
    title: str = ""
    span: Span | None = None  # an axis of categories has none
    step: float = 0  # between ticks, if it shows any
    format: str = "General"


@dataclass
class Design:
    width: float
    height: float
    size: float  # of its type
    series: list[Series] = field(default_factory=list)
    categories: Sequence[str] = ()
    across: Axis = field(default_factory=Axis)  # lying bars turn both axes round
    upright: Axis = field(default_factory=Axis)
    lying: bool = False
    stacked: bool = False
    gap: int = 45  # between bars, in percent of one
    left: float = 0  # the room for labels beside the plot
    right: float = 0

    @property
    def legend(self) -> list[str]:
        return [series.name for series in self.series if series.listed]

    @property
    def inner_width(self) -> float:
        return self.width - self.left - self.right

    @property
    def area(self) -> tuple[float, float, float, float]:
        """The plot's left, top, width and height, as shares of the frame's."""
        widest = max(map(self.room, self.legend), default=0) + self.size * (7 if self.across.span else 2.5)
        rows = math.ceil(len(self.legend) / max(self.width // widest, 1))
        top = min(self.size * (0.7 + bool(rows) * (0.4 + 1.5 * rows)), self.height / 2)
        bottom = self.size * (
            0.3 + 2.2 * bool(self.upright.title) if self.lying else 2.2 + 1.8 * bool(self.across.title)
        )
        return (
            self.left / self.width,
            top / self.height,
            self.inner_width / self.width,
            max(1 - (top + bottom) / self.height, 0.1),
        )

    def room(self, text: str, bold: bool = False) -> float:
        return lettering.width(text, self.size, bold)

    def short(self, text: str, share: float = 0.75) -> str:
        """To this share of the frame's width."""
        return lettering.shortened(" · ".join(text.splitlines()), share * self.width, self.size)


def natural_height(chart: Chart, size: float) -> float:
    plot = chart.plot
    if isinstance(plot, BarPlot):
        return size * (2.4 * (len(plot.bars) + bool(plot.mark)) + 2 * bool(plot.legend) + 2.2 * bool(plot.axis) + 1)
    return size * (13 if isinstance(plot, ColumnPlot) else 18)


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
    """The mark comes first, as a bar in outline."""
    labels = [*(plot.mark[1:] if plot.mark else ()), *(bar.label for bar in plot.bars)]
    design.lying, design.gap = True, 25 if "" in labels else 45
    design.left = min(max(map(design.room, labels), default=0) + 1.5 * design.size, 0.44 * design.width)
    design.categories = [design.short(label, 0.62) or " " for label in labels]
    (low, high), after = (
        bar_span(plot),
        max((design.room(bar.text, True) for bar in plot.bars), default=0) + 1.5 * design.size,
    )
    per_unit = max(design.inner_width - after, after) / (high - low)
    design.upright = Axis(design.short(plot.axis), (low, high + after / per_unit))
    _tones(design, plot, title, [bar.text for bar in plot.bars], per_unit if plot.mark else 0)
    if plot.mark:
        values = [plot.mark[0]] * (1 if design.stacked else len(labels))
        design.series.append(Series("bar", values, name=" " if plot.legend else plot.mark[1], mark=_MARK))


def _tones(design: Design, plot: BarPlot | ColumnPlot, title: str, texts: Sequence[str], per_unit: float = 0) -> None:
    """A series for each tone. Where the length of a unit is given, texts go into the bars that have room."""
    bars, skipped = plot.bars, len(design.categories) - len(plot.bars)
    design.stacked = any(bar.parts for bar in bars)
    formats = {number_format(text, bar.value) for text, bar in zip(texts, bars, strict=True)}
    shared = min(formats).code if len(formats) == 1 and min(formats).exact else ""
    apart = design.stacked or any(bar.interval or bar.value < 0 for bar in bars)

    def padded(values: Sequence[float | None]) -> list[float | None]:
        return [None] * skipped + list(values)

    for tone in dict.fromkeys(tone for bar in bars for tone in bar.stack):
        own = [""] * skipped + [text * (bar.tone == tone) for text, bar in zip(texts, bars, strict=True)]
        inside = all(
            bar.value * per_unit > design.room(bar.text, True) + design.size for bar in bars if bar.tone == tone
        )
        labels = Labels(
            own, "inBase" if inside else "outEnd", colours.ON_FILLS[tone] if inside else colours.INK, True, shared
        )
        name = design.short(plot.legend.get(tone) or title)
        values = padded([bar.stack.get(tone) for bar in bars])
        design.series.append(
            Series(
                "bar",
                values,
                (),
                name,
                tone in plot.legend,
                colours.FILLS[tone],
                labels=labels if any(own) and not apart else None,
            )
        )
    if apart and any(texts):
        ends = [0 if design.stacked else max(0, bar.value, *(bar.interval or ())) for bar in bars]
        labels = Labels([""] * skipped + list(texts), "inBase" if design.stacked else "outEnd", bold=True)
        design.series.append(Series("bar", padded(ends), labels=labels))
    if any(bar.interval for bar in bars) and not design.stacked:
        middles = [sum(bar.interval) / 2 if bar.interval else None for bar in bars]
        reaches = [(bar.interval[1] - bar.interval[0]) / 2 if bar.interval else 0 for bar in bars]
        design.series.append(Series("bar", padded(middles), whiskers=[0] * skipped + reaches))


def _columns(design: Design, plot: ColumnPlot, title: str) -> None:
    count, (low, high) = len(plot.bars) or 1, bar_span(plot)
    design.categories, design.gap = [bar.label or " " for bar in plot.bars] or [" "], 12 if plot.x_ticks else 45
    low, _ = _frame(design, plot, (low, high + (high - low) * 0.2 * (not plot.x_ticks)))
    room = design.inner_width / count
    shown = not plot.x_ticks and all(design.room(bar.text, True) < room for bar in plot.bars)
    _tones(design, plot, title, [bar.text * shown for bar in plot.bars])
    if plot.mark:
        design.series.append(Series("line", [plot.mark[0]] * count, (), design.short(plot.mark[1]), True, pen=_MARK))
    texts = [""] * count
    for at, text in _ticks(
        design, plot.x_ticks or [(n + 0.5, bar.label) for n, bar in enumerate(plot.bars)], (0, count)
    ):
        place = min(int(at), count - 1)  # a label stands under a bar's middle; spaces move it to its tick
        spaces = "\u00a0" * round(2 * abs(at - place - 0.5) * room / design.room(" "))
        texts[place] = text + spaces if at < place + 0.5 else spaces + text
    design.series.append(Series("line", [low] * count, labels=Labels(texts, "b", colours.MUTED)))


def _lines(design: Design, plot: LinePlot) -> None:
    (start, end), span = line_spans(plot)
    low, high = _frame(design, plot, span)
    design.across = design.across._replace(span=(start, end))

    def add(
        points: Points, name: str = "", pen: Pen | None = None, dot: str | None = None, labels: Labels | None = None
    ) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        design.series.append(
            Series("scatter", ys, xs, design.short(name, 0.35) or " ", bool(name), None, pen, dot, labels)
        )

    for line in plot.lines:
        colour = colours.STROKES[line.tone]
        add(
            line.points,
            line.label,
            Pen(colour, design.size / 6, line.dashed),
            colour if line.dots or len(line.points) == 1 else None,
        )
        if line.band:
            outline = [(x, y) for x, y, _ in line.band] + [(x, y) for x, _, y in line.band][::-1]
            add([*outline, outline[0]], pen=Pen(colours.PLAIN, 0.75))
    if plot.mark:
        add([(start, plot.mark[0]), (end, plot.mark[0])], plot.mark[1], _MARK)
    if plot.zone:
        first, last = (min(max(edge, start), end) for edge in plot.zone[:2])
        add([(first, low), (first, high), (last, high), (last, low)], plot.zone[2], Pen(colours.MUTED, 0.75, True))
    for x, y, text in plot.spots:
        fits = (end - x) / (end - start) * design.inner_width + design.right > design.room(text) + design.size
        add([(x, y)], dot=colours.INK, labels=Labels([design.short(text, 0.5)], "r" if fits else "l"))
    if ticks := _ticks(design, plot.x_ticks, (start, end)):
        add([(x, low) for x, _ in ticks], labels=Labels([text for _, text in ticks], "b", colours.MUTED))


def _frame(design: Design, plot: ColumnPlot | LinePlot, span: Span) -> Span:
    """Sets both axes, and gives the upright one's span, which has to start at a tick."""
    (low, high), ticks = span, sorted(plot.y_ticks)
    if step := min((b - a for (a, _), (b, _) in pairwise(ticks) if b > a), default=0):
        step = float(f"{step * math.ceil((high - low) / step * 2.4 * design.size / design.height):.10g}")
        low = ticks[0][0] - math.ceil(round((ticks[0][0] - low) / step, 6)) * step
    title = design.short(plot.axes[1], (design.height - 2 * design.size) / design.width)
    design.across, design.upright = (
        Axis(design.short(plot.axes[0])),
        Axis(title, (low, high), step, _tick_format(ticks)),
    )
    overhang = max((design.room(design.short(text, 0.25)) for _, text in plot.x_ticks), default=0) / 2 + design.size
    labels = max((design.room(design.short(text, 0.3)) for _, text in ticks), default=0) + design.size * (
        1.5 + 2 * bool(title)
    )
    design.left, design.right = max(labels, overhang), overhang
    return low, high


def _ticks(design: Design, ticks: Ticks, span: Span) -> Ticks:
    short = [(at, design.short(text, 0.25)) for at, text in ticks]
    return thinned(short, Scale(span, 0, design.inner_width), lambda text: design.room(text) + design.size)


def _tick_format(ticks: Ticks) -> str:
    """That of the tick with the most decimals, unless their words differ, as "5 too low" and "5 too high" do."""
    codes = [number_format(text, value).code.split(";") for value, text in ticks if value]
    if len({"".join(filter(str.isalpha, code[-1])) for code in codes}) != 1:
        return "General"
    return ";".join(max(codes, key=lambda code: (code[0].count("0"), len(code))))
