"""Each kind of plot, laid out as a Drawing. Marks are labelled where they are, and no label leaves the picture."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from regreport.formats import colours
from regreport.formats.charts.drawing import LEADING, WIDTH, Anchor, Drawing, Pen, Text, width, wrapped
from regreport.formats.charts.scales import Scale, Span, bar_reach, bar_span, line_spans, thinned
from regreport.words.document import Bar, BarPlot, ColumnPlot, LinePlot, Plot, Points, Ticks, Tone

_COLUMNS_HEIGHT, _LINES_HEIGHT = 104, 128
_MARK, _WHISKER = Pen(colours.INK, 0.8), Pen(colours.INK, 0.7)
_HALO = Pen(colours.WHITE, 1.9)  # under a line, so that it shows on a dark bar too
_THINNEST = 0.6  # a bar that is not zero stays visible


def draw(plot: Plot) -> Drawing:
    match plot:
        case BarPlot():
            return _bars(plot)
        case ColumnPlot():
            return _columns(plot)
        case LinePlot():
            return _lines(plot)


def _one_line(text: str, room: float, bold: bool = False) -> str:
    return "".join(wrapped(text, room, 1, bold))


def _stacked(bar: Bar, scale: Scale) -> list[tuple[str, float, float]]:
    """Each part's colour, and where it starts and ends."""
    parts, start = [], scale(0)
    for tone, value in bar.stack.items():
        if length := scale(value) - scale(0):
            end = start + length / abs(length) * max(abs(length), _THINNEST)
            parts.append((colours.FILLS[tone], start, end))
            start = end
    return parts


def _key(drawing: Drawing, legend: Mapping[Tone, str], left: float) -> None:
    """A row of colours and their names, from `left` if there is room."""
    names = {tone: _one_line(name, WIDTH / len(legend) - 18, True) for tone, name in legend.items()}
    x = min(left, WIDTH - sum(width(name, True) + 18 for name in names.values()))
    for tone, name in names.items():
        drawing.box(colours.FILLS[tone], x, drawing.height + 2, x + 6, drawing.height + 8)
        drawing.write([name], x + 9, drawing.height + 5, "start", colours.TEXTS[tone], True)
        x += width(name, True) + 18
    if legend:
        drawing.height += 12


def _bars(plot: BarPlot) -> Drawing:
    drawing = Drawing()
    labels = [wrapped(bar.label, 104, 2) for bar in plot.bars]
    left = max((width(line) for label in labels for line in label), default=0) + 6
    after = min(max((width(bar.text, True) for bar in plot.bars), default=0), 90) + 6
    scale = Scale(bar_span(plot), left, WIDTH - after)
    _key(drawing, plot.legend, left)
    if plot.mark:
        drawing.write(wrapped(plot.mark[1], WIDTH - 2, 1), scale(plot.mark[0]), drawing.height + 5, "middle")
        drawing.height += 11
    top, paired = drawing.height, any(not bar.label for bar in plot.bars[1:])
    thickness = 9 if paired else {1: 28, 2: 19, 3: 14}.get(len(plot.bars), 11)
    for place, (bar, label) in enumerate(zip(plot.bars, labels, strict=True)):
        partner = place + 1 < len(plot.bars) and not plot.bars[place + 1].label
        pitch = thickness + 1 if paired and (partner or not label) else max(thickness * 1.36, LEADING * len(label) + 2)
        if paired and label:
            drawing.height += 5
        y = drawing.height + pitch / 2
        drawing.write(label, left - 5, y + partner * pitch / 2, "end")
        for colour, start, end in _stacked(bar, scale):
            drawing.box(colour, start, y - thickness / 2, end, y + thickness / 2)
        if bar.interval:
            _whisker(drawing, *((scale(end), y) for end in bar.interval))
        _bar_text(drawing, bar, scale, y, scale(plot.mark[0]) if plot.mark else None)
        drawing.height += pitch
    if scale.span[0] < 0:
        drawing.trace(Pen(colours.MUTED, 0.5), [(scale(0), top), (scale(0), drawing.height)])
    if plot.mark:
        for pen in (_HALO, _MARK):
            drawing.trace(pen, [(scale(plot.mark[0]), top - 1), (scale(plot.mark[0]), drawing.height + 1)])
    drawing.height += 2
    _caption(drawing, plot.axis, (left + WIDTH - after) / 2, "middle")
    return drawing


def _bar_text(drawing: Drawing, bar: Bar, scale: Scale, y: float, mark: float | None) -> None:
    """After the bar; but where a mark may cross there, in the bar if it fits, or else beyond the mark."""
    text = wrapped(bar.text, 90, 1, True)
    room = width("".join(text), True) + 6
    ends = [scale(value) for value in (bar.value, *(bar.interval or ()))]
    x = max(scale(0), *ends)
    if mark is not None and not bar.parts and min(*ends, mark) - scale(0) > room:
        drawing.write(text, scale(0) + 3, y, "start", colours.ON_FILLS[bar.tone], True)
    else:
        drawing.write(text, (mark if mark is not None and x <= mark < x + room else x) + 3, y, bold=True)


def _whisker(drawing: Drawing, start: tuple[float, float], end: tuple[float, float]) -> None:
    drawing.trace(_HALO._replace(width=3.6), [start, end])
    drawing.trace(_WHISKER, [start, end])
    dx, dy = (0, 2) if start[1] == end[1] else (2, 0)
    for x, y in (start, end):
        drawing.trace(_WHISKER, [(x - dx, y - dy), (x + dx, y + dy)])


def _caption(drawing: Drawing, text: str, x: float, anchor: Anchor) -> None:
    """Under all that is drawn so far."""
    lines = wrapped(text, WIDTH - 2, 2)
    drawing.write(lines, x, drawing.height + LEADING * len(lines) / 2 + 0.5, anchor, colours.MUTED)
    drawing.height += LEADING * len(lines) + 2 * bool(lines)


def _frame(
    drawing: Drawing, plot: ColumnPlot | LinePlot, spans: tuple[Span, Span], names: Sequence[tuple[float, str, Tone]]
) -> tuple[Scale, Scale]:
    """The upright axis with its title lying on top; and at the right, the names of some heights and of the mark."""
    _caption(drawing, plot.axes[1], 0, "start")
    if plot.mark:
        names = [*names, (*plot.mark, "strong")]
    labels = [
        (value, wrapped(name, 58 if isinstance(plot, LinePlot) else 42, 3 if len(names) < 4 else 2), tone)
        for value, name, tone in names
        if name
    ]
    right = max((width(line) + 3 for _, lines, _ in labels for line in lines), default=0) + 4
    ticks = [(value, _one_line(text, 80)) for value, text in plot.y_ticks]
    left = max((width(text) + 3 for _, text in ticks), default=0) + 2
    top = drawing.height + (10 if isinstance(plot, ColumnPlot) and not plot.x_ticks else 5)
    drawing.height = max((_LINES_HEIGHT if isinstance(plot, LinePlot) else _COLUMNS_HEIGHT) - 13, top + 56)
    x, y = Scale(spans[0], left, WIDTH - right), Scale(spans[1], drawing.height, top)
    for value, text in thinned(ticks, y, lambda _: LEADING + 2):
        drawing.trace(Pen(colours.RULE, 0.4), [(x.start, y(value)), (x.end, y(value))])
        drawing.write([text], left - 4, y(value), "end", colours.MUTED)
    floor, below = drawing.height + 4, sum(LEADING * len(lines) + 2 for _, lines, _ in labels)
    free = top - 5  # names keep their order, each as near its height as the others let it be
    for value, lines, tone in sorted(labels, key=lambda label: -label[0]):
        size = LEADING * len(lines) + 2
        start = max(free, min(y(value) - size / 2, floor - below))
        drawing.write(lines, x.end + 4, start + size / 2, "start", colours.TEXTS[tone])
        free, below = start + size, below - size
    return x, y


def _foot(drawing: Drawing, plot: ColumnPlot | LinePlot, x: Scale, y: Scale, ticks: Ticks) -> None:
    if plot.mark:
        drawing.trace(_MARK, [(x.start, y(plot.mark[0])), (x.end + 2, y(plot.mark[0]))])
    axis = Pen(colours.MUTED, 0.5)
    drawing.trace(axis, [(x.start, y.start), (x.end, y.start)])
    written: list[Text] = []
    for value, label in thinned(ticks, x, lambda text: width(text) + 8):
        text = drawing.inside(Text(_one_line(label, 120), x(value), y.start + 11.5, "middle", colours.MUTED))
        if not written or not text.touches(written[-1]):
            drawing.trace(axis, [(x(value), y.start), (x(value), y.start + 2)])
            written.append(text)
    drawing.texts += written
    drawing.height += 14 if ticks else 4
    _caption(drawing, plot.axes[0], (x.start + x.end) / 2, "middle")


def _sides(drawing: Drawing, legend: Mapping[Tone, str]) -> None:
    """Too low at the left and too high at the right, each in its colour."""
    places: dict[Tone, tuple[float, Anchor]] = {"low": (0, "start"), "high": (WIDTH, "end")}
    middle = min(sum(width(name, True) for tone, name in legend.items() if tone not in places), WIDTH / 3)
    labels = {
        tone: wrapped(name, (WIDTH - middle) / 2 - 6 if tone in places else middle + 1, 3, True)
        for tone, name in legend.items()
    }
    for tone, lines in labels.items():
        x, anchor = places.get(tone, (WIDTH / 2, "middle"))
        drawing.write(lines, x, LEADING * len(lines) / 2 + 1, anchor, colours.TEXTS[tone], True)
    drawing.height = LEADING * max(map(len, labels.values()))


def _columns(plot: ColumnPlot) -> Drawing:
    drawing = Drawing()
    if {"low", "high"} & set(plot.legend) and not {"strong", "plain"} <= set(plot.legend):
        _sides(drawing, plot.legend)
    else:
        _key(drawing, plot.legend, 0)
    x, y = _frame(drawing, plot, ((0, max(len(plot.bars), 1)), bar_span(plot)), [])
    room = x(1) - x(0)
    gap = room * (0.06 if plot.x_ticks else 0.16)
    for place, bar in enumerate(plot.bars):
        for colour, start, end in _stacked(bar, y):
            drawing.box(colour, x(place) + gap, start, x(place + 1) - gap, end)
        if bar.interval:
            _whisker(drawing, *((x(place + 0.5), y(end)) for end in bar.interval))
    _foot(drawing, plot, x, y, plot.x_ticks or _label_columns(drawing, plot.bars, x, y))
    return drawing


def _label_columns(drawing: Drawing, bars: Sequence[Bar], x: Scale, y: Scale) -> Ticks:
    """Each one's text above it, and its label below. Labels that lack the room are given back as ticks."""
    room = x(1) - x(0)
    if all(width(bar.text, True) < room for bar in bars):
        for place, bar in enumerate(bars):
            drawing.write([bar.text], x(place + 0.5), y(bar_reach(bar)) - 6, "middle", bold=True)
    if room <= 40 and any(width(word) >= room - 3 for bar in bars for word in bar.label.split()):
        return [(place + 0.5, bar.label) for place, bar in enumerate(bars)]
    labels = [wrapped(bar.label, room - 3, 3) for bar in bars]
    for place, lines in enumerate(labels):
        drawing.write(lines, x(place + 0.5), y.start + 3 + LEADING * len(lines) / 2, "middle", colours.MUTED)
    drawing.height += 4 + LEADING * max(map(len, labels), default=0)
    return ()


def _lines(plot: LinePlot) -> Drawing:
    drawing, lines = Drawing(), [line for line in plot.lines if line.points]
    x, y = _frame(drawing, plot, line_spans(plot), [(line.points[-1][1], line.label, line.tone) for line in lines])
    if plot.zone:
        start, end = x(plot.zone[0]), x(plot.zone[1])
        drawing.paths.insert(0, (Pen(colours.BAND), [[(start, y.start), (end, y.start), (end, y.end), (start, y.end)]]))
    for line in lines:
        edge = [(x(at), y(low)) for at, low, _ in line.band] + [(x(at), y(high)) for at, _, high in line.band][::-1]
        if len(line.band) > 1:
            drawing.trace(Pen(colours.STROKES[line.tone], opacity=0.18), edge)
        elif edge:
            _whisker(drawing, *edge)
    inked: list[tuple[float, float]] = []
    for line in lines:
        points = [(x(across), y(up)) for across, up in line.points]
        drawing.trace(Pen(colours.STROKES[line.tone], 1.4, line.dashed), points)
        if line.dots or len(points) == 1:
            for point in points:
                drawing.dot(colours.STROKES[line.tone], *point)
        inked += _along(points)
    _label_spots_and_zone(drawing, plot, x, y, inked)
    _foot(drawing, plot, x, y, plot.x_ticks)
    return drawing


def _along(points: Points) -> Points:
    """Places on a line, at most three points apart in either direction."""
    places = []
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = int(max(abs(x1 - x0), abs(y1 - y0)) / 3) + 1
        places += [(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(steps)]
    return places


def _label_spots_and_zone(drawing: Drawing, plot: LinePlot, x: Scale, y: Scale, inked: Points) -> None:
    def hidden(choice: Text) -> int:
        return sum(choice.covers(*point) for point in inked) + 20 * sum(map(choice.touches, drawing.texts))

    def label(text: str, places: Sequence[tuple[float, float, Anchor]], colour: str = colours.INK) -> None:
        """At the first of the places where it hides least."""
        short = _one_line(text, x.end - x.start)
        choices = [drawing.inside(Text(short, *place, colour)) for place in places if y.end + 2 < place[1] < y.start]
        if text and choices:
            drawing.texts.append(min(choices, key=hidden))

    for across, up, text in plot.spots:
        at, height = x(across), y(up)
        drawing.dot(colours.INK, at, height, 2.6)
        sides: list[tuple[float, Anchor]] = [(at + 5, "start"), (at - 5, "end"), (at, "middle")]
        label(text, [(side, height + shift, anchor) for shift in (11, -5, 20, -14) for side, anchor in sides])
    if plot.zone:
        start, end, text = x(plot.zone[0]), x(plot.zone[1]), plot.zone[2]
        sides = [((start + end) / 2, "middle"), (start + 3, "start")]
        label(text, [(at, up, anchor) for up in (y.end + 9, y.start - 4) for at, anchor in sides], colours.MUTED)
