"""What each axis of a plot reaches over, and where its labels have room. The same in pages and in Office's charts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from regreport.formats import colours
from regreport.formats.charts.drawing import FONT_SIZE, LEADING, Anchor, Scale, Span, Text, wrapped
from regreport.words.document import BarPlot, ColumnPlot, LinePlot, Ticks


def _span(values: Sequence[float]) -> Span:
    low = min(values, default=0)
    high = max(values, default=1)
    return low, high if low < high else low + (abs(low) or 1)


def bar_span(plot: BarPlot | ColumnPlot) -> Span:
    """The values along the bars."""
    values = [0, *(bar.value for bar in plot.bars)]
    if plot.mark:
        values.append(plot.mark[0])
    if isinstance(plot, ColumnPlot):
        values += [value for value, _ in plot.y_ticks]
    return _span(values)


def line_spans(plot: LinePlot) -> tuple[Span, Span]:
    points = [point for line in plot.lines for point in line.points]
    points += [(x, y) for line in plot.lines for x, *ends in line.band for y in ends]
    across = [x for x, _ in [*points, *plot.x_ticks]]
    upright = [y for _, y in points] + [y for y, _ in plot.y_ticks]
    if plot.mark:
        upright.append(plot.mark[0])
    return _span(across), _span(upright)


def tick_labels(ticks: Ticks, x: Scale, edges: Span) -> list[Text]:
    """Labels for every nth tick, so that no two touch. Ticks that mirror each other keep their middle one."""
    labels = [
        Text("".join(wrapped(text, 0.45 * (edges[1] - edges[0]), 1)), x(at), 0, "middle", colours.MUTED).within(*edges)
        for at, text in sorted(ticks)
        if x.span[0] <= at <= x.span[1]
    ]
    middle = len(labels) // 2 if len(labels) % 2 else 0
    for step in range(1, len(labels)):
        kept = labels[middle % step :: step]
        if not any(one.touches(other) for one, other in pairwise(kept)):
            return kept
    return labels[:1]


def callout_labels(plot: ColumnPlot, x: Scale, y: Scale, top: float) -> list[Text]:
    """Each callout over its columns, clear of all columns, of the mark and of the callouts before it."""
    placed: list[Text] = []
    for callout in plot.callouts:
        words = "".join(wrapped(callout.text, (x.end - x.start) / 2, 1, True))
        start = x(callout.first)
        end = x(callout.last + 1)
        sides: list[tuple[float, Anchor]] = [((start + end) / 2, "middle"), (end, "end"), (start, "start")]
        for lift, (at, anchor) in product((3, 3 + LEADING), sides):
            label = Text(words, at, 0, anchor, colours.TEXTS[callout.tone], True).within(x.start, x.end)
            left, right = label.span
            under = [bar for index, bar in enumerate(plot.bars) if left < x(index + 1) and x(index) < right]
            baseline = y(max([0, *(bar.value for bar in under)])) - lift
            if plot.mark and baseline - FONT_SIZE < y(plot.mark[0]) < baseline + 3:
                baseline = y(plot.mark[0]) - 3
            label = replace(label, y=baseline)
            if baseline - FONT_SIZE >= top and not any(map(label.touches, placed)):
                placed.append(label)
                break
    return placed
