"""A chart that the reader can edit in Word or PowerPoint: its XML, and the workbook that holds what it shows."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined, Template
from xlsxwriter.utility import xl_col_to_name

from regreport.formats import colours
from regreport.formats.charts.drawing import Pen
from regreport.formats.office.cells import Book
from regreport.formats.office.common import language_tag, legal
from regreport.formats.office.translation import design_of
from regreport.words.document import Chart, Document

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
_PENS = {"axis": Pen(colours.MUTED, 0.5), "grid": Pen(colours.RULE, 0.5), "whisker": Pen(colours.STROKES["plain"], 1.5)}


class Native(NamedTuple):
    xml: bytes  # it knows the workbook as its first relationship
    workbook: bytes


class _Column(NamedTuple):
    head: str
    reference: str
    values: Sequence[str | float | None]


def native(chart: Chart, doc: Document, width: float, height: float, size: float, font_scale: float = 1) -> Native:
    """For a frame and type of these measures, in points. `font_scale` shrinks the type, but not the room for it."""
    design, book = design_of(chart, width, height, size), Book(doc)
    sheet, places = book.workbook.add_worksheet("Data"), count()
    rows = max((len(series.values) for series in design.series), default=1)  # LibreOffice mixes up unequal series

    def column(name: str, values: Sequence[str | float | None]) -> _Column:
        cells = [legal(value) if isinstance(value, str) else value and float(f"{value:.10g}") for value in values]
        letter = xl_col_to_name(place := next(places))
        for row, cell in enumerate([name, *cells]):
            book.write(sheet, row, place, cell)
        return _Column(
            f"Data!${letter}$1", f"Data!${letter}$2:${letter}${rows + 1}", cells + [None] * (rows - len(cells))
        )

    shared = column(design.across.title, design.categories) if design.categories else None
    columns = [
        (shared or column(design.across.title, series.xs), column(series.name, series.values))
        for series in design.series
    ]
    sheet.set_column(0, next(places), 18)
    xml = _template().render(
        design=design,
        columns=columns,
        size=design.size * font_scale,
        language=language_tag(doc),
        colours=colours,
        pens=_PENS,
    )
    return Native(_DECLARATION + legal(xml).strip().encode(), book.close())


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(Path(__file__).with_name("chart.xml").read_text("utf-8"))
