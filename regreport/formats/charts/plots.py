"""Each kind of plot, laid out as a Drawing. Marks are labelled where they are, and no label leaves the picture."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.formats import colours
from regreport.formats.charts.drawing import LEADING, WIDE, Anchor, Drawing, Pen, Scale, Span, width, wrapped
from regreport.formats.charts.scales import bar_span, callout_labels, line_spans, tick_labels
from regreport.words.document import Bar, BarPlot, ColumnPlot, LinePlot, Plot, Ticks, Tone

_COLUMNS_HEIGHT = 78  # with the labels above them
_LINES_HEIGHT = 92
_MARK = Pen(colours.INK, 0.8)
_AXIS = Pen(colours.MUTED, 0.4)
_HALO = Pen(colours.WHITE, 2)  # under a line, so that it shows on a dark bar too
_THINNEST = 0.6  # a bar that is not zero stays visible


def draw(plot: Plot, room: float = WIDE, taller: float = 0) -> Drawing:
    """`room` is the width, and `taller` is added to the height of columns or lines."""
    drawing = Drawing(room)
    match plot:
        case BarPlot():
            _bars(drawing, plot)
        case ColumnPlot():
            _columns(drawing, plot, _COLUMNS_HEIGHT + taller)
        case LinePlot():
            _lines(drawing, plot, _LINES_HEIGHT + taller)
    return drawing


def _stacked(bar: Bar, scale: Scale) -> list[tuple[str, float, float]]:
    """The colour of each part of a bar, and where it starts and ends."""
    parts = []
    start = scale(0)
    for tone, value in bar.stack.items():
        if length := scale(value) - scale(0):
            end = start + length / abs(length) * max(abs(length), _THINNEST)
            parts.append((colours.FILLS[tone], start, end))
            start = end
    return parts


def _bars(drawing: Drawing, plot: BarPlot) -> None:
    """Lying bars. Those below zero go to the left, and have their text there."""
    labels = [wrapped(bar.label, 0.38 * drawing.width, 2, bar.tone == "strong") for bar in plot.bars]
    left = max((width(line, True) for label in labels for line in label), default=0) + 6
    texts = ["".join(wrapped(bar.text, 0.36 * drawing.width, 1, True)) for bar in plot.bars]
    rooms = [(bar.value < 0, width(text, True) + 6) for bar, text in zip(plot.bars, texts, strict=True)]
    before = max((room for negative, room in rooms if negative), default=0)
    after = max((room for negative, room in rooms if not negative), default=2)
    x = Scale(bar_span(plot), left + before, drawing.width - after)
    mark = x(plot.mark[0]) if plot.mark else None
    if plot.mark:
        drawing.write(wrapped(plot.mark[1], drawing.width - 2, 1), x(plot.mark[0]), 5, "middle")
        drawing.height = 11
    top = drawing.height
    thickness = {1: 20, 2: 17, 3: 14, 4: 12}.get(len(plot.bars), 10.5)
    for bar, label, text in zip(plot.bars, labels, texts, strict=True):
        pitch = max(thickness * 1.36, LEADING * len(label) + 1)
        y = drawing.height + pitch / 2
        drawing.write(label, left - 5, y, "end", bold=bar.tone == "strong")
        for colour, start, end in _stacked(bar, x):
            drawing.box(colour, start, y - thickness / 2, end, y + thickness / 2)
        _bar_text(drawing, bar, text, x, y, mark)
        drawing.height += pitch
    if x.span[0] < 0:
        drawing.trace(_AXIS, [(x(0), top), (x(0), drawing.height)])
    if mark is not None:
        for pen in (_HALO, _MARK):
            drawing.trace(pen, [(mark, top - 1), (mark, drawing.height + 1)])
    drawing.height += 2
    _axis_title(drawing, plot.axis, (x.start + x.end) / 2, "middle")


def _bar_text(drawing: Drawing, bar: Bar, text: str, x: Scale, y: float, mark: float | None) -> None:
    """A bar's figure, after its end. Where the mark would cross it there: inside the bar, or else beyond the mark."""
    side = -1 if bar.value < 0 else 1
    anchor: Anchor = "end" if bar.value < 0 else "start"
    room = width(text, True) + 6
    distance = side * (x(bar.value) - x(0))  # from zero to the text
    colour = colours.INK
    if mark is not None and distance <= (to_mark := side * (mark - x(0))) < distance + room:
        if distance > room:
            distance -= room
            colour = colours.ON_FILLS[bar.tone]
        else:
            distance = to_mark
    drawing.write([text], x(0) + side * (distance + 3), y, anchor, colour, bar.tone != "plain")


def _whisker(drawing: Drawing, start: tuple[float, float], end: tuple[float, float]) -> None:
    """An upright range, with a cap at each end."""
    drawing.trace(_MARK, [start, end])
    for x, y in (start, end):
        drawing.trace(_MARK, [(x - 2, y), (x + 2, y)])


def _axis_title(drawing: Drawing, text: str, x: float, anchor: Anchor) -> None:
    """Writes it under all that is drawn so far."""
    if lines := wrapped(text, drawing.width - 2, 2):
        drawing.write(lines, x, drawing.height + LEADING * len(lines) / 2 + 0.5, anchor, colours.MUTED)
        drawing.height += LEADING * len(lines) + 2


def _frame(
    drawing: Drawing,
    plot: ColumnPlot | LinePlot,
    spans: tuple[Span, Span],
    height: float,
    headroom: float,
    names: Sequence[tuple[float, str, Tone]] = (),
) -> tuple[Scale, Scale]:
    """Draws the upright axis, and at the right the `names` of some heights and of the mark. Gives both scales."""
    _axis_title(drawing, plot.axes[1], 0, "start")
    if plot.mark:
        names = [*names, (*plot.mark, "strong")]
    labels = [(value, wrapped(name, 0.2 * drawing.width, 2), tone) for value, name, tone in names if name]
    right = max((width(line) + 6 for _, lines, _ in labels for line in lines), default=2)
    ticks = [(value, wrapped(text, 70, 1)) for value, text in sorted(plot.y_ticks)]
    left = max((width(line) + 5 for _, lines in ticks for line in lines), default=0)
    to_place = sum(LEADING * len(lines) + 1 for _, lines, _ in labels)
    free = drawing.height
    drawing.height += max(height, to_place, 2 * headroom)
    x = Scale(spans[0], left, drawing.width - right)
    y = Scale(spans[1], drawing.height, free + headroom)
    drawing.scales = (x, y)

    last_tick = y.start + 2 * LEADING
    for value, lines in ticks:
        if last_tick - y(value) > LEADING + 2:
            drawing.trace(Pen(colours.RULE, 0.4), [(x.start, y(value)), (x.end, y(value))])
            drawing.write(lines, left - 4, y(value), "end", colours.MUTED)
            last_tick = y(value)
    # Names keep their order, each as near its height as the others let it be.
    for value, lines, tone in sorted(labels, key=lambda label: -label[0]):
        size = LEADING * len(lines) + 1
        start = max(free, min(y(value) - size / 2, y.start + 3 - to_place))
        drawing.write(lines, x.end + 4, start + size / 2, "start", colours.TEXTS[tone])
        free = start + size
        to_place -= size
    return x, y


def _foot(drawing: Drawing, plot: ColumnPlot | LinePlot, x: Scale, y: Scale, ticks: Ticks) -> None:
    """Draws the mark, the line of zero, and the axis across."""
    if plot.mark:
        drawing.trace(_MARK, [(x.start, y(plot.mark[0])), (x.end + 2, y(plot.mark[0]))])
    drawing.trace(_AXIS, [(x.start, y(0)), (x.end, y(0))])
    drawing.texts += [replace(label, y=y.start + 11) for label in tick_labels(ticks, x, (0, drawing.width))]
    drawing.height += 14 if ticks else 4
    _axis_title(drawing, plot.axes[0], (x.start + x.end) / 2, "middle")


def _columns(drawing: Drawing, plot: ColumnPlot, height: float) -> None:
    headroom = 12 if plot.callouts or not plot.x_ticks else 5
    x, y = _frame(drawing, plot, ((0, max(len(plot.bars), 1)), bar_span(plot)), height, headroom)
    gap = (x(1) - x(0)) * (0.07 if plot.x_ticks else 0.16)
    for index, bar in enumerate(plot.bars):
        for colour, start, end in _stacked(bar, y):
            drawing.box(colour, x(index) + gap, start, x(index + 1) - gap, end)
    drawing.texts += callout_labels(plot, x, y, y.end - headroom)
    _foot(drawing, plot, x, y, plot.x_ticks or _label_columns(drawing, plot, x, y))


def _label_columns(drawing: Drawing, plot: ColumnPlot, x: Scale, y: Scale) -> Ticks:
    """Writes each column's text above it, and its label below. Labels that lack the room are given back as ticks."""
    room = x(1) - x(0)
    if not plot.callouts and all(width(bar.text, True) < room for bar in plot.bars):
        for index, bar in enumerate(plot.bars):
            height = y(max(bar.value, 0)) - 6
            if plot.mark and abs(y(plot.mark[0]) - height) < 5:
                height = y(plot.mark[0]) - 6
            drawing.write([bar.text], x(index + 0.5), height, "middle", bold=bar.tone != "plain")
    if room <= 40 and any(width(word) >= room - 3 for bar in plot.bars for word in bar.label.split()):
        return [(index + 0.5, bar.label) for index, bar in enumerate(plot.bars)]
    labels = [wrapped(bar.label, room - 3, 3) for bar in plot.bars]
    for index, lines in enumerate(labels):
        drawing.write(lines, x(index + 0.5), y.start + 3 + LEADING * len(lines) / 2, "middle", colours.MUTED)
    drawing.height += LEADING * max(map(len, labels), default=0)
    return ()


def _lines(drawing: Drawing, plot: LinePlot, height: float) -> None:
    lines = [line for line in plot.lines if line.points]
    names = [(line.points[-1][1], line.label, line.tone) for line in lines]
    x, y = _frame(drawing, plot, line_spans(plot), height, 5, names)
    for line in lines:
        edge = [(x(at), y(low)) for at, low, _ in line.band] + [(x(at), y(high)) for at, _, high in line.band][::-1]
        if len(line.band) > 1:
            drawing.trace(Pen(colours.STROKES[line.tone], opacity=0.18), edge)
        elif edge:
            _whisker(drawing, *edge)
    for line in lines:
        points = [(x(across), y(up)) for across, up in line.points]
        drawing.trace(Pen(colours.STROKES[line.tone], 1.4, line.dashed), points)
        if line.dots or len(points) == 1:
            for point in points:
                drawing.dot(colours.STROKES[line.tone], *point)
    _foot(drawing, plot, x, y, plot.x_ticks)
