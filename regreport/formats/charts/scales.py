"""What each axis of a plot reaches over, and which of its ticks have room. The same in pages and in Office's charts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from regreport.words.document import BarPlot, ColumnPlot, LinePlot, Ticks

Span = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    span: Span
    start: float
    end: float

    def __call__(self, value: float) -> float:
        low, high = self.span
        return self.start + (self.end - self.start) * (min(max(value, low), high) - low) / (high - low)


def _span(values: Iterable[float]) -> Span:
    low, *_, high = sorted([*values] * 2 or [0, 1])
    return (low, high) if low < high else (low, low + (abs(low) or 1))


def bar_span(plot: BarPlot | ColumnPlot) -> Span:
    """An interval may be cut off, so that a wide one does not flatten the bars."""
    values = [0, *(bar.value for bar in plot.bars), *(plot.mark[:1] if plot.mark else ())]
    if isinstance(plot, ColumnPlot):
        values += [value for value, _ in plot.y_ticks]
    low, high = _span(values)
    ends = [end for bar in plot.bars for end in bar.interval or ()]
    return _span([low, high, *(min(max(end, 2 * low - high), 2 * high - low) for end in ends)])


def line_spans(plot: LinePlot) -> tuple[Span, Span]:
    points = [point for line in plot.lines for point in line.points] + [(x, y) for x, y, _ in plot.spots]
    points += [(x, y) for line in plot.lines for x, *ends in line.band for y in ends]
    across = [x for x, _ in points] + [x for x, _ in plot.x_ticks]
    upright = [y for _, y in points] + [y for y, _ in [*plot.y_ticks, *([plot.mark] if plot.mark else [])]]
    return _span(across), _span(upright)


def thinned(ticks: Ticks, scale: Scale, room: Callable[[str], float]) -> Ticks:
    """Every nth tick, so that no two labels touch. Ticks that mirror each other keep their middle one."""
    ticks = sorted(tick for tick in ticks if scale.span[0] <= tick[0] <= scale.span[1])
    for step in range(1, len(ticks)):
        kept = ticks[len(ticks) // 2 % step if len(ticks) % 2 else 0 :: step]
        if all(
            abs(scale(b) - scale(a)) >= (room(first) + room(second)) / 2 for (a, first), (b, second) in pairwise(kept)
        ):
            return kept
    return ticks[:1]
