"""A chart in Office's terms: series and two axes, in a frame that is measured in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from regreport.formats import colours, lettering
from regreport.formats.charts.drawing import Pen
from regreport.formats.charts.scales import Span


class Labels(NamedTuple):
    texts: Sequence[str]
    place: Literal["inBase", "outEnd", "b", "l", "r", "t"]
    colour: str = colours.INK
    bold: bool = False
    shifts: Sequence[tuple[float, float]] = ()  # of each text from its place, as shares of the frame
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
        top = min(self.size * (0.7 + self._legend_ems), self.height / 2)
        bottom = self.size * ((0.3 if self.lying else 2.2) + 2 * bool(self.foot))
        height = max(1 - (top + bottom) / self.height, 0.1)
        return self.left / self.width, top / self.height, self.inner_width / self.width, height

    @property
    def _legend_ems(self) -> float:
        """Its height. Entries that do not fit one row are set in columns as wide as the widest."""
        entries = [self.room(name) + self.size * (7 if self.across.span else 4.2) for name in self.legend]
        if not entries:
            return 0
        room = 0.95 * self.width
        rows = 1 if sum(entries) <= room else math.ceil(len(entries) / max(room // max(entries), 1))
        return 0.4 + 1.5 * rows

    @property
    def foot(self) -> str:
        return (self.upright if self.lying else self.across).title

    @property
    def foot_corner(self) -> tuple[float, float]:
        """Left alone, a title would lie on the labels that stand in for ticks."""
        room = self.room(self.foot) + self.size
        left = min(self.left + (self.inner_width - room) / 2, self.width - room)
        return max(left, 0) / self.width, 1 - 1.9 * self.size / self.height

    def room(self, text: str, bold: bool = False) -> float:
        return lettering.width(text, self.size, bold)

    def short(self, text: str, share: float = 0.75) -> str:
        """To this share of the frame's width."""
        return lettering.shortened(" · ".join(text.splitlines()), share * self.width, self.size)
