"""A report as plain text and plot data, ready for any format. Templates receive a Document as `doc`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import ClassVar, Literal

from regreport.spec.model import Report
from regreport.words.language import Language

Mark = tuple[float, str]  # a place on an axis, and its label
Ticks = Sequence[Mark]
Points = Sequence[tuple[float, float]]
# Each colour has one meaning: the judged model (dark), anything else (grey), too low, too high, and trouble (red).
Tone = Literal["strong", "plain", "low", "high", "trouble"]


class Cell(str):
    """A table cell's text, with the number or date behind it for a workbook. A plain `str` is a cell of words."""

    value: float | date | None
    action: str  # gives the cell that decision's colour
    ends: Sequence[str]  # of a range; a workbook gives each a column

    def __new__(
        cls, text: str, value: float | date | None = None, action: str = "", ends: Sequence[str] = ()
    ) -> "Cell":
        cell = super().__new__(cls, text)
        cell.value = value
        cell.action = action
        cell.ends = ends
        return cell

    @property
    def number(self) -> float:
        """0 for a date, or where there is no figure."""
        return self.value if isinstance(self.value, float | int) else 0


@dataclass(frozen=True)
class Bar:
    label: str
    value: float  # a negative one lies on the other side of zero
    text: str = ""  # the value in words
    tone: Tone = "plain"
    parts: Mapping[Tone, float] = field(default_factory=dict)  # of a column, stacked in this order up to its value

    @property
    def stack(self) -> Mapping[Tone, float]:
        return self.parts or {self.tone: self.value}


@dataclass(frozen=True)
class BarPlot:
    """A few lying bars, each with its label and its text."""

    bars: Sequence[Bar]
    axis: str = ""  # what the bars measure, unless the chart's title says it
    mark: Mark | None = None  # a line across the bars, such as the requirement


@dataclass(frozen=True)
class Callout:
    """Words that stand over a run of columns, such as "Christmas" or "3% too low"."""

    text: str
    first: int  # the index of the run's first column
    last: int  # and of its last, which belongs to the run
    tone: Tone = "plain"


@dataclass(frozen=True)
class ColumnPlot:
    """Standing bars of one width, in order: a histogram, or a figure by day."""

    bars: Sequence[Bar]
    x_ticks: Ticks = ()  # bar i stands from i to i + 1. Without ticks, each bar shows its own label and text.
    y_ticks: Ticks = ()
    axes: tuple[str, str] = ("", "")  # across, upright
    mark: Mark | None = None
    callouts: Sequence[Callout] = ()  # the most important first; one that finds no room is left out


@dataclass(frozen=True)
class Line:
    label: str
    points: Points
    tone: Tone = "strong"
    dashed: bool = False
    dots: bool = False
    band: Sequence[tuple[float, float, float]] = ()  # x, lowest, highest: shaded in the line's tone


@dataclass(frozen=True)
class LinePlot:
    """Lines, each named at its end. The axes reach over all points, bands and ticks."""

    lines: Sequence[Line]
    x_ticks: Ticks
    y_ticks: Ticks
    axes: tuple[str, str] = ("", "")  # across, upright
    mark: Mark | None = None  # a level line, such as the requirement


Plot = BarPlot | ColumnPlot | LinePlot


@dataclass(frozen=True)
class Chart:
    title: str  # the finding. Under a question, whose answer is the finding, it says what is measured, or is empty.
    alt: str
    plot: Plot
    note: str = ""  # under the chart

    @property
    def gist(self) -> str:
        """The chart in words, to follow its title where there is no picture."""
        return self.alt.removeprefix(self.title).lstrip(".。 ")


@dataclass(frozen=True)
class Charts:
    """Charts, two to a row. A chart that is alone in its row has its note beside it."""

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
    rows: Sequence[Sequence[str]]  # a figure or a date is a Cell
    prose: Collection[int] = (0,)  # the columns that hold words, not figures
    marked: Collection[int] = ()  # rows
    note: str = ""
    name: str = ""  # a word or two for its sheet in a workbook, where the caption is a sentence
    shown: int | None = None  # how many rows pages show; a workbook has all, and with 0 only it has the table
    slide: bool = False  # whether it gets a slide, titled with its caption, which must then be a statement

    @property
    def visible(self) -> Sequence[Sequence[str]]:
        return self.rows[: self.shown]


Block = Charts | Paragraph | Heading | Listing | Table


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Tile:
    label: str
    value: str  # a Cell, where it is one figure
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Question:
    """A row of page one, and a slide titled with question and answer.

    Beside the chart stands the table, or else the text. Other text goes underneath.
    """

    ask: str
    answer: str
    charts: Sequence[Chart] = ()  # one, or none
    text: Sequence[str] = ()  # paragraphs
    table: Table | None = None
    joins: bool = False  # the chart of the question before it serves it too


@dataclass(frozen=True, kw_only=True)
class Summary:
    """Page one, which is also the body of the e-mail. It holds no row-level data."""

    action: str  # the decision
    held_back: bool = False  # the model passes, yet the page does not simply advise using it
    status: str = "no_target"  # whether it is accurate enough
    verdict: str  # the heading
    reasons: str  # the line under it
    headline: str  # the headline figure as one line, for a subject
    tiles: Sequence[Tile] = ()  # at most three
    table: Table | None = None  # under the tiles, for an overview
    questions: Sequence[Question] = ()
    steps: Sequence[Paragraph] = ()
    notes: Sequence[str] = ()

    @property
    def signal(self) -> str:
        """The action whose colour stands beside the heading. Green would be read as "go"."""
        return "test_more" if self.held_back else self.action

    @property
    def charts(self) -> list[Chart]:
        return [chart for question in self.questions for chart in question.charts]

    @property
    def answers(self) -> list[Paragraph]:
        return [Paragraph(question.answer, question.ask) for question in self.questions]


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
    byline: str = ""  # who owns the model, and when it was evaluated
    period: str = ""  # what it covers, such as "September 2023"; with the title, it names an e-mail's attachment

    @property
    def subject(self) -> str:
        """The decision in one line, with the headline figure unless it has a figure of its own."""
        line = self.language.say("mail.subject", title=self.title, verdict=self.summary.verdict)
        if any(map(str.isdigit, self.summary.verdict)):
            return line
        return self.language.say("mail.with_figure", line=line, headline=self.summary.headline)
