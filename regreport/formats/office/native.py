"""A chart in Office's terms, which are series and two axes; and its files: the XML, and a workbook of its figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from jinja2 import Environment, StrictUndefined, Template
from xlsxwriter.utility import xl_col_to_name

from regreport.formats import colours
from regreport.formats.charts.drawing import Pen, Span
from regreport.formats.office.cells import Book
from regreport.formats.office.common import language_tag
from regreport.words.document import Document

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
_PENS = {"axis": Pen(colours.MUTED, 0.5), "grid": Pen(colours.RULE, 0.5)}


class Label(NamedTuple):
    """A data label with a text of its own."""

    text: str
    position: Literal["ctr", "inEnd", "outEnd"] = "outEnd"
    colour: str = colours.INK
    bold: bool = False
    shift: tuple[float, float] | None = None  # from its position, as shares of the frame


@dataclass(frozen=True, eq=False)
class Series:
    """One without fill or pen is unseen, and only carries labels or a line across."""

    kind: Literal["bar", "line", "scatter"]
    values: Sequence[float | None]
    name: str = " "
    xs: Sequence[float] = ()
    fill: str | None = None
    pen: Pen | None = None
    dots: bool = False
    labels: Mapping[int, Label] = field(default_factory=dict)  # by the index of the point
    number_format: str = ""  # of labels that follow the data
    across: Pen | None = None  # a line through the ends of lying bars


@dataclass(frozen=True, kw_only=True)
class Design:
    series: Sequence[Series]
    area: tuple[float, float, float, float]  # the plot's left, top, width and height, as shares of the frame's
    span: Span  # of the values
    categories: Sequence[str] = ()
    x_span: Span | None = None  # in place of categories
    axis_title: str = ""  # under lying bars
    grid_step: float = 0
    lying: bool = False
    stacked: bool = False
    gap: int = 40  # between bars, in percent of one


class ChartFiles(NamedTuple):
    xml: bytes  # it knows the workbook as its first relationship
    workbook: bytes


class _Column(NamedTuple):
    head: str
    reference: str
    values: Sequence[str | float | None]


def files_of(design: Design, doc: Document, size: float) -> ChartFiles:
    """`size` is that of the type, in points."""
    book = Book(doc)
    sheet = book.workbook.add_worksheet("Data")
    indices = count()
    rows = max(len(series.values) for series in design.series)  # LibreOffice mixes up series of unequal length

    def column(name: str, values: Sequence[str | float | None]) -> _Column:
        cells = [float(f"{value:.10g}") if isinstance(value, float) else value for value in values]
        index = next(indices)
        for row, cell in enumerate([name, *cells]):
            book.write(sheet, row, index, cell)
        letter = xl_col_to_name(index)
        reference = f"Data!${letter}$2:${letter}${rows + 1}"
        return _Column(f"Data!${letter}$1", reference, cells + [None] * (rows - len(cells)))

    categories = column("", design.categories) if design.categories else None
    columns = [(categories or column("", series.xs), column(series.name, series.values)) for series in design.series]
    sheet.set_column(0, next(indices), 18)
    xml = _template().render(
        design=design, columns=columns, size=size, language=language_tag(doc), colours=colours, pens=_PENS
    )
    return ChartFiles(_DECLARATION + xml.strip().encode(), book.close())


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(Path(__file__).with_name("chart.xml").read_text("utf-8"))
