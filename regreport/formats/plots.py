"""Each kind of plot, drawn on matplotlib axes. Margins are fixed, since the reader's fonts decide how wide text is."""

import re
import unicodedata
from collections.abc import Sequence
from functools import singledispatch
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from regreport.formats import colours
from regreport.words.document import BarPlot, DensityPlot, HistogramPlot, LinePlot, Plot, Ticks, WinnerPlot

WIDTH, HEIGHT = 250, 152  # points
FONT_SIZE = 8

_LETTER = 4.4  # points; an average letter's width
_TONES = {"strong": colours.STRONG, "plain": colours.PLAIN}


def _width(text: str) -> float:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@" for letter in text)
    return (len(text) + 0.85 * wide + 0.2 * sum(map(str.isupper, text))) * _LETTER


def _fitted(text: str, room: float) -> str:
    """The middle goes, since long names often differ only at the end."""
    text = " ".join(text.split())
    for keep in range(min(len(text), 100), 2, -1):
        short = text if keep == len(text) else f"{text[: keep - keep // 3]}…{text[-(keep // 3) :]}"
        if _width(short) <= room:
            return short
    return text[:3]


def _axes(figure: Figure, left: float, bottom: float, right: float = 4, top: float = 4) -> Axes:
    axes = figure.add_axes((left / WIDTH, bottom / HEIGHT, 1 - (left + right) / WIDTH, 1 - (bottom + top) / HEIGHT))
    axes.set_axis_off()  # ticks are drawn as plain text, which is several times faster
    return axes


def _write(axes: Axes, text: str, x: float, y: float, dx: float = 0, dy: float = 0, **style: Any) -> None:
    """At a point in the data, moved by some points."""
    if text:
        axes.annotate(text, (x, y), (dx, dy), textcoords="offset points", annotation_clip=False, **style)


def _caption(figure: Figure, text: str, x: float, y: float, align: str = "center") -> None:
    figure.text(x / WIDTH, y / HEIGHT, _fitted(text, WIDTH * 1.12), ha=align, color=colours.MUTED)


def _position(axes: Axes, x: float) -> float:
    """In points from the figure's left edge."""
    (left, right), box = axes.get_xlim(), axes.get_position()
    return (box.x0 + box.width * (x - left) / (right - left)) * WIDTH


def _x_axis(axes: Axes, ticks: Ticks, title: str) -> None:
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    xs, ys = [left, right, np.nan], [bottom, bottom, np.nan]
    for x, text in ticks:
        if left <= x <= right:
            xs, ys = [*xs, x, x, np.nan], [*ys, bottom, bottom - (top - bottom) * 0.02, np.nan]
            at, half = _position(axes, x), _width(text) / 2
            align, shift = (
                ("right", WIDTH - 1 - at) if at + half > WIDTH else ("left", 1 - at) if at < half else ("center", 0)
            )
            _write(axes, text, x, bottom, shift, -11, ha=align, color=colours.MUTED)
    axes.plot(xs, ys, color=colours.MUTED, linewidth=0.6, clip_on=False)
    if title:
        _caption(axes.figure, title, WIDTH / 2, 3)  # type: ignore[arg-type]


def _framed(figure: Figure, x: Ticks, y: Ticks, titles: tuple[str, str], box: tuple[float, ...]) -> Axes:
    """Axes over the box (left, right, bottom, top), with grid lines, and the upright title lying on top."""
    axes = _axes(figure, max(_width(text) for _, text in y) + 8, 26 if titles[0] else 15, 6, 15)
    axes.set(xlim=box[:2], ylim=box[2:])
    y = [(value, text) for value, text in y if box[2] <= value <= box[3]]
    axes.hlines([value for value, _ in y], box[0], box[1], colours.RULE, linewidth=0.4, zorder=0.5)
    for value, text in y:
        _write(axes, text, box[0], value, -4, -2.5, ha="right", color=colours.MUTED)
    _x_axis(axes, x, titles[0])
    _caption(figure, titles[1], 0, HEIGHT - 8, "left")
    return axes


def _boxes(axes: Axes, boxes: Sequence[tuple[float, float, float, float]], colour: object, zorder: float = 1) -> None:
    corners = [[(x0, y0), (x1, y0), (x1, y1), (x0, y1)] for x0, x1, y0, y1 in boxes]
    axes.add_collection(PolyCollection(corners, facecolors=colour, linewidths=0, zorder=zorder), autolim=False)


@singledispatch
def draw(plot: Plot, figure: Figure) -> None:
    raise NotImplementedError


@draw.register
def _histogram(plot: HistogramPlot, figure: Figure) -> None:
    axes, edges = _axes(figure, 4, 26, top=24), plot.edges
    tallest = max(fine + other for fine, other in zip(plot.acceptable, plot.other, strict=True)) or 1
    boxes, fills = [], []
    for left, right, fine, other in zip(edges, edges[1:], plot.acceptable, plot.other, strict=False):
        gap, side = (right - left) * 0.06, colours.LOW if left + right < 0 else colours.HIGH
        for base, count, fill in ((0, fine, colours.PLAIN), (fine, other, side)):
            if count:
                boxes.append((left + gap, right - gap, base, base + max(count, tallest * 0.008)))
                fills.append(fill)
    _boxes(axes, boxes, fills)
    axes.set(xlim=(edges[0] * 1.12, edges[-1] * 1.12), ylim=(0, tallest * 1.02))
    _x_axis(axes, plot.ticks, plot.axis)
    labels = ((plot.low, 4, "left", colours.LOW_TEXT), (plot.middle, WIDTH / 2, "center", colours.MUTED))
    for lines, x, align, colour in (*labels, (plot.high, WIDTH - 4, "right", colours.HIGH)):
        for place, line in enumerate(lines):
            y = 1 - (9 + 10 * place) / HEIGHT
            figure.text(x / WIDTH, y, _fitted(line, 88), ha=align, color=colour, weight="bold")


@draw.register
def _bars(plot: BarPlot, figure: Figure) -> None:
    """Each label stands above its bar, where it has the whole width."""
    top = 12 if plot.mark else 2
    axes, room = _axes(figure, 1, 14, max(_width(bar.text) for bar in plot.bars) + 10, top), HEIGHT - 14 - top
    pitch = min(room / len(plot.bars), 46)
    longest = max(*(bar.value for bar in plot.bars), plot.mark[0] if plot.mark else 0) or 1
    axes.set(xlim=(0, longest), ylim=(room, 0))
    boxes = []
    for place, bar in enumerate(plot.bars):
        start, end = place * pitch + 10.5, (place + 1) * pitch - min(pitch / 8, 6)
        boxes.append((0.0, max(bar.value, longest * 0.004), start, end))
        weight = "bold" if bar.tone == "strong" else "normal"
        _write(axes, _fitted(bar.label, WIDTH - 20), 0, start, 0, 2.5, weight=weight)
        crossed = (
            plot.mark
            and bar.value > longest / 3
            and 0 <= (plot.mark[0] - bar.value) / longest * WIDTH < _width(bar.text) + 10
        )
        inside = {"ha": "right", "color": "white" if bar.tone == "strong" else colours.INK} if crossed else {}
        _write(axes, bar.text, bar.value, (start + end) / 2, -3 if crossed else 4, -2.8, weight=weight, **inside)
    _boxes(axes, boxes, [_TONES[bar.tone] for bar in plot.bars])
    if plot.mark:
        at, label = plot.mark
        axes.plot([at, at], [0, pitch * len(plot.bars)], color=colours.INK, linewidth=0.8, dashes=(3, 2), clip_on=False)
        _write(axes, label, at, 0, 0, 3, ha="right" if at > longest / 2 else "left")
    _caption(figure, plot.axis, 1, 3 + room - pitch * len(plot.bars), "left")


@draw.register
def _density(plot: DensityPlot, figure: Figure) -> None:
    low, high = plot.span
    axes = _framed(figure, plot.ticks, plot.ticks, plot.axes, (low, high, low, high))
    if plot.band:
        actual, lowest, highest = zip(*plot.band, strict=True)
        axes.fill_between(actual, lowest, highest, color=colours.BAND, linewidth=0, zorder=0.2)
    size = (high - low) / len(plot.shades)
    for shade in range(1, 10):  # one path for each shade, and one box for each run of it, keep the file small
        runs = [(*run.span(), y) for y, line in enumerate(plot.shades) for run in re.finditer(f"{shade}+", line)]
        corners = [[(a, y), (b, y), (b, y + 1), (a, y + 1), (np.nan, np.nan)] for a, b, y in runs]
        if runs:
            xs, ys = (low + np.array(corners) * size).reshape(-1, 2).T
            axes.fill(xs, ys, color=colours.STRONG, alpha=0.12 + 0.097 * shade, linewidth=0)
    axes.plot(plot.span, plot.span, color=colours.INK, linewidth=0.6)
    style: dict[str, Any] = {"weight": "bold", "bbox": {"facecolor": "white", "linewidth": 0, "pad": 1}}
    _write(axes, plot.high, low, high, 4, -11, color=colours.HIGH, **style)
    _write(axes, plot.low, high, low, -2, 5, color=colours.LOW_TEXT, ha="right", **style)


@draw.register
def _lines(plot: LinePlot, figure: Figure) -> None:
    xs, ys = zip(*(point for line in plot.lines for point in line.points), strict=True)
    ys += tuple(value for value, _ in plot.y_ticks)
    spare = (max(ys) - min(ys)) * 0.04 or abs(max(ys)) or 1
    named = any(line.label for line in plot.lines)
    box = (min(xs), max(xs), min(ys) - spare * (4 if named else bool(min(ys))), max(ys) + spare)
    axes = _framed(figure, plot.x_ticks, plot.y_ticks, plot.axes, box)
    if plot.limit:
        end = min(plot.limit[0], box[1])
        _boxes(axes, [(box[0], end, box[2], box[3])], colours.BAND, zorder=0.2)
        _write(axes, plot.limit[1], box[0], box[2], 12, 4, color=colours.STATUS["meets"][0])
    right = float(WIDTH - 6)
    for place, line in reversed(list(enumerate(plot.lines))):
        colour = colours.STRONG if line.tone == "strong" else "#8492a1"
        dashes = (4, 2) if line.tone != "strong" and place % 2 else ()
        axes.plot(*zip(*line.points, strict=True), color=colour, linewidth=1.4, dashes=dashes)
        if line.label:  # a sample of the line and its name, in a row along the bottom of the plot
            label = _fitted(line.label, 170 / len(plot.lines) - 10)
            right -= _width(label)
            y = (axes.get_position().y0 * HEIGHT + 4) / HEIGHT
            figure.text(right / WIDTH, y, label, color=colours.INK if line.tone == "strong" else colours.MUTED)
            sample = [(right - 13) / WIDTH, (right - 3) / WIDTH], [y + 0.018] * 2
            axes.plot(*sample, color=colour, linewidth=1.4, dashes=dashes, transform=figure.transFigure, clip_on=False)
            right -= 20
    for x, y, label in plot.spots:
        axes.plot([x], [y], "o", color=colours.INK, markersize=4)
        fits = (box[1] - x) / (box[1] - box[0]) * (WIDTH - 40) > _width(label) + 6
        _write(axes, label, x if fits else box[1], y, 5 * fits, -10 - 4 * (not fits), ha="left" if fits else "right")


@draw.register
def _winners(plot: WinnerPlot, figure: Figure) -> None:
    axes, room, count = _axes(figure, 1, 26, 1, 13), HEIGHT - 39, len(plot.columns)
    axes.set(xlim=(-0.5, count - 0.5), ylim=(room, 0))
    pitch, (own, own_label) = room / len(plot.names), plot.own
    levels = [(place + 0.5) * pitch + 4 for place in range(len(plot.names))]
    _boxes(axes, [(own - 0.4, own + 0.4, 0, room)], colours.STATUS["no_target"][1], zorder=0.2)
    _write(axes, own_label, own, 0, 0, 4, ha="left" if own < 1 else "right" if own > count - 2 else "center")
    axes.hlines(levels, -0.5, count - 0.5, colours.RULE, linewidth=0.6)
    for name, level in zip(plot.names, levels, strict=True):
        _write(axes, _fitted(name, WIDTH - 20), -0.5, level, 0, 6.5)
    for clear, fill in ((True, colours.STRONG), (False, "white")):
        dots = [(column, levels[name]) for column, (name, wins) in enumerate(plot.winners) if wins == clear]
        if dots:
            axes.plot(*zip(*dots, strict=True), "o", color=colours.STRONG, markerfacecolor=fill, markersize=7)
    _x_axis(axes, list(enumerate(plot.columns)), "")
    figure.text(1 / WIDTH, 3 / HEIGHT, plot.sides[0], color=colours.HIGH)
    figure.text(1 - 1 / WIDTH, 3 / HEIGHT, plot.sides[1], color=colours.LOW_TEXT, ha="right")
