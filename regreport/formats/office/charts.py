"""Each kind of plot as a chart that the reader can edit in Word or PowerPoint.

Columns and lines take their layout from the page's drawing, whose texts become the data labels of unseen series.
"""

from collections.abc import Sequence
from dataclasses import replace

from regreport.formats import colours, lettering
from regreport.formats.charts.drawing import FONT_SIZE, Drawing, Pen, Text
from regreport.formats.charts.plots import draw
from regreport.formats.charts.scales import bar_span
from regreport.formats.office.cells import number_format
from regreport.formats.office.native import Design, Label, Series
from regreport.words.document import Bar, BarPlot, Chart, ColumnPlot, LinePlot, Points

_MARK = Pen(colours.INK, 1.25)


def design_of(chart: Chart, width: float, height: float, size: float) -> Design:
    """The chart for a frame and type of these measures, in points."""
    plot = chart.plot
    if isinstance(plot, BarPlot):
        return _bars(plot, chart.title or plot.axis, width / size, height / size)
    zoom = size / FONT_SIZE
    spare = height / zoom - draw(plot, width / zoom).height
    drawing = draw(plot, width / zoom, taller=spare)
    x, y = drawing.scales
    ticks = sorted({value for value, _ in plot.y_ticks})
    frame = Design(
        series=(),
        area=(
            x.start / drawing.width,
            y.end / drawing.height,
            (x.end - x.start) / drawing.width,
            (y.start - y.end) / drawing.height,
        ),
        span=y.span,
        grid_step=ticks[1] - ticks[0] if len(ticks) > 1 and ticks[0] == y.span[0] else 0,  # a grid starts at the foot
    )
    if isinstance(plot, ColumnPlot):
        return _columns(plot, chart.title or plot.axes[1], drawing, frame)
    return _lines(plot, drawing, frame, size / 6)


def _by_tone(bars: Sequence[Bar], name: str) -> list[Series]:
    """A series for each tone, so that colours stay with their meaning."""
    tones = dict.fromkeys(tone for bar in bars for tone in bar.stack)
    return [Series("bar", [bar.stack.get(tone) for bar in bars], name, fill=colours.FILLS[tone]) for tone in tones]


def _bars(plot: BarPlot, name: str, width: float, height: float) -> Design:
    """Lying bars, in a frame that is measured in ems. A mark gets an empty first row, for its label."""
    bars = [replace(bar, parts={}) for bar in plot.bars or [Bar("", 0)]]
    left = min(max(lettering.width(bar.label, 1) for bar in bars) + 1.5, 0.42 * width)
    low, high = bar_span(plot)
    text_room = min(max(lettering.width(bar.text, 1, True) for bar in bars) + 1.5, width / 4)
    sides = 2 if low < 0 else 1
    margin = (high - low) * text_room / max(width - left - sides * text_room, 1)

    def label(bar: Bar) -> Label:
        """A bar's text: after its end, or inside it if the mark would cross the text there."""
        if plot.mark and margin < bar.value <= plot.mark[0] < bar.value + margin:
            return Label(bar.text, "inEnd", colours.ON_FILLS[bar.tone], bar.tone != "plain")
        return Label(bar.text, bold=bar.tone != "plain")

    formats = {number_format(bar.text, bar.value) for bar in bars}
    shared = formats.pop()
    alike = not formats and not any(label(bar).position == "inEnd" for bar in bars)
    if plot.mark:
        bars.insert(0, Bar("", 0, tone=bars[0].tone))
    series = _by_tone(bars, name or " ")
    if plot.mark:
        series = [replace(each, values=[None, *each.values[1:]]) for each in series]
    if shared.exact and alike:  # then the labels can follow the data
        series = [replace(each, number_format=shared.code) for each in series]
    else:
        labels = {row: label(bar) for row, bar in enumerate(bars) if bar.text}
        series.append(Series("bar", [bar.value for bar in bars], labels=labels))
    if plot.mark:
        value, text = plot.mark
        name_of_mark = Label(
            lettering.shortened(text, (width - left) / 2, 1), "inEnd" if value > high / 2 else "outEnd"
        )
        series.append(Series("bar", [value] * len(bars), text or " ", labels={0: name_of_mark}, across=_MARK))
    foot = min(2.2 if plot.axis else 0.3, height / 2)
    return Design(
        series=series,
        area=(left / width, 0.01, 0.99 - left / width, 0.99 - foot / height),
        span=(low - margin if low < 0 else 0, high + margin),
        categories=[lettering.shortened(" ".join(bar.label.split()), 0.62 * width, 1) or " " for bar in bars],
        axis_title=lettering.shortened(plot.axis, 0.9 * width, 1),
        lying=True,
    )


def _label(text: Text, drawing: Drawing, x: float, y: float) -> Label:
    """A drawing's text as the label of the point at these values."""
    across, upright = drawing.scales
    right = (sum(text.span) / 2 - across(x)) / drawing.width
    down = (text.y - 0.35 * FONT_SIZE - upright(y)) / drawing.height
    return Label(text.text, "ctr", text.colour, text.bold, (round(right, 4), round(down, 4)))


def _columns(plot: ColumnPlot, name: str, drawing: Drawing, frame: Design) -> Design:
    bars = plot.bars or [Bar("", 0)]
    series = _by_tone(bars, name or " ")
    if plot.mark:
        series.append(Series("line", [plot.mark[0]] * len(bars), plot.mark[1] or " ", pen=_MARK))
    # Each text hangs on the foot of the nearest column. A series has one label for each, so several may be needed.
    x, y = drawing.scales
    layers: list[dict[int, Label]] = []
    for text in drawing.texts:
        column = min(int(x.value_at(text.x)), len(bars) - 1)
        if all(column in layer for layer in layers):
            layers.append({})
        free = next(layer for layer in layers if column not in layer)
        free[column] = _label(text, drawing, column + 0.5, y.span[0])
    series += [Series("line", [y.span[0]] * len(bars), labels=layer) for layer in layers]
    return replace(
        frame,
        series=series,
        categories=[bar.label or " " for bar in bars],
        stacked=any(bar.parts for bar in bars),
        gap=16 if plot.x_ticks else 47,
    )


def _lines(plot: LinePlot, drawing: Drawing, frame: Design, thickness: float) -> Design:
    def scatter(points: Points, name: str = "", pen: Pen | None = None) -> Series:
        return Series("scatter", [up for _, up in points], name or " ", [across for across, _ in points], pen=pen)

    x, y = drawing.scales
    series = []
    for line in plot.lines:
        colour = colours.STROKES[line.tone]
        drawn = scatter(line.points, line.label, Pen(colour, thickness, line.dashed))
        series.append(replace(drawn, dots=line.dots or len(line.points) == 1))
        if line.band:
            outline = [(at, low) for at, low, _ in line.band] + [(at, high) for at, _, high in line.band][::-1]
            series.append(scatter([*outline, outline[0]], pen=Pen(colour, 0.75, opacity=0.4)))
    if plot.mark:
        series.append(scatter([(end, plot.mark[0]) for end in x.span], plot.mark[1], _MARK))
    anchors = [(x.value_at(text.x), y.value_at(text.y)) for text in drawing.texts]
    labels = {index: _label(text, drawing, *anchors[index]) for index, text in enumerate(drawing.texts)}
    series.append(replace(scatter(anchors), labels=labels))
    return replace(frame, series=series, x_span=x.span)
