"""A report as plain text and plot data, ready for any format. Templates receive a Document as `doc`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import ClassVar, Literal

from regreport.spec.model import Report
from regreport.words.language import Language

Ticks = Sequence[tuple[float, str]]
Points = Sequence[tuple[float, float]]
Tone = Literal["strong", "plain"]


@dataclass(frozen=True)
class HistogramPlot:
    edges: Sequence[float]
    acceptable: Sequence[int]
    other: Sequence[int]
    ticks: Ticks
    axis: str
    low: Sequence[str]  # lines of a label
    middle: Sequence[str]
    high: Sequence[str]


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class BarPlot:
    bars: Sequence[Bar]
    axis: str
    mark: tuple[float, str] | None = None


@dataclass(frozen=True)
class DensityPlot:
    span: tuple[float, float]
    shades: Sequence[str]
    band: Sequence[tuple[float, float, float]]  # an actual, and the lowest and highest acceptable prediction
    ticks: Ticks
    axes: tuple[str, str]
    low: str
    high: str


@dataclass(frozen=True)
class Line:
    label: str
    points: Points
    tone: Tone = "strong"


@dataclass(frozen=True)
class LinePlot:
    lines: Sequence[Line]
    x_ticks: Ticks
    y_ticks: Ticks
    axes: tuple[str, str]
    spots: Sequence[tuple[float, float, str]] = ()
    limit: tuple[float, str] | None = None  # everything left of this is shaded


@dataclass(frozen=True)
class WinnerPlot:
    names: Sequence[str]
    columns: Sequence[str]
    winners: Sequence[tuple[int, bool]]  # in each column: which name, and whether it wins clearly
    own: tuple[int, str]
    sides: tuple[str, str]


Plot = HistogramPlot | BarPlot | DensityPlot | LinePlot | WinnerPlot


@dataclass(frozen=True)
class Chart:
    title: str
    alt: str
    plot: Plot
    note: str = ""


@dataclass(frozen=True)
class Charts:
    kind: ClassVar = "charts"
    charts: Sequence[Chart]


@dataclass(frozen=True)
class Paragraph:
    kind: ClassVar = "paragraph"
    text: str
    lead: str = ""


@dataclass(frozen=True)
class Heading:
    kind: ClassVar = "heading"
    text: str


@dataclass(frozen=True)
class Listing:
    kind: ClassVar = "listing"
    text: str


@dataclass(frozen=True)
class Table:
    kind: ClassVar = "table"
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    prose: Collection[int] = (0,)  # the columns that hold words, not figures
    marked: Collection[int] = ()  # rows
    note: str = ""


Block = Charts | Paragraph | Heading | Listing | Table


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Summary:
    """Page one, which is also the body of the e-mail. It holds no row-level data."""

    status: str  # chooses the colour
    verdict: str
    reasons: str
    headline: str  # as one line, for a subject or a terminal
    advice: str = ""
    tiles: Sequence[Tile] = ()
    why: Paragraph | None = None
    charts: Sequence[Chart] = ()
    table: Table | None = None
    answers: Sequence[Paragraph] = ()
    steps: Sequence[Paragraph] = ()
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Document:
    language: Language
    title: str
    subtitle: str
    created: datetime
    summary: Summary
    sections: Sequence[Section] = ()
    remarks: Sequence[Paragraph] = ()  # on page one: what changed, and the author's note
    brand: Report = field(default_factory=Report)
    logo: str | None = None

    @property
    def subject(self) -> str:
        summary = self.summary
        return self.language.say("mail.subject", title=self.title, verdict=summary.verdict, headline=summary.headline)
