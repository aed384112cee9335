"""The report as a few slides, each titled with a statement: the decision, the questions, then the first details."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regreport.formats import colours
from regreport.formats.charts.drawing import FONT_SIZE
from regreport.formats.charts.plots import draw
from regreport.formats.logo import logo_in
from regreport.formats.office.boxes import Box, Words, height_of, largest_scale, row_heights
from regreport.formats.office.common import describe
from regreport.formats.office.master import BUILT_IN, empty_deck, master_for
from regreport.formats.office.slide import Slide
from regreport.words.document import BarPlot, Chart, Charts, Document, Paragraph, Question, Table

_MOST_SLIDES = 7  # only the tables that ask for a slide, or run on, can make it more
_GAP = 20  # points between the parts of a slide


def to_pptx(doc: Document, templates: Path | None, slides_template: Path | None) -> bytes:
    deck = _Deck(doc, slides_template or master_for(doc, templates))
    deck.decision()
    if doc.summary.table:
        deck.table(doc.summary.table.caption, doc.summary.table)
    for question in doc.summary.questions:
        deck.question(question)
    about = next((section for section in doc.sections if section.id == "about"), None)
    for detail in _details(doc, _MOST_SLIDES - len(deck.file.slides) - bool(about)):
        if isinstance(detail, Chart):
            deck.chart(detail.title, detail)
        else:
            deck.table(detail.caption, detail)
    if about:
        deck.prose(about.title, [block for block in about.blocks if isinstance(block, Paragraph)])
    describe(deck.file.part.package, doc)
    content = io.BytesIO()
    deck.file.save(content)
    return content.getvalue()


def _details(doc: Document, room: int) -> list[Chart | Table]:
    """The later pages' tables that ask for a slide, and as many of their charts as then have room."""
    blocks = [block for section in doc.sections for block in section.blocks]
    room -= sum(isinstance(block, Table) and block.slide for block in blocks)
    chosen: list[Chart | Table] = []
    for block in blocks:
        if isinstance(block, Table) and block.slide:
            chosen.append(block)
        elif isinstance(block, Charts):
            chosen += block.charts[: max(room, 0)]
            room -= len(block.charts)
    return chosen


class _Band(NamedTuple):
    """Columns of text across the first slide."""

    name: str
    columns: Sequence[Sequence[Words]]
    padding: float = 0
    gap: float = _GAP  # under it

    def boxes(self, room: Box) -> list[tuple[Sequence[Words], Box]]:
        return list(zip(self.columns, room.across(*[1] * len(self.columns)), strict=True))

    def height(self, room: Box, scale: float) -> float:
        heights = [height_of(words, box.width - 2 * self.padding, scale) for words, box in self.boxes(room)]
        return max(heights) + self.padding


def _bands(doc: Document, muted: str | None) -> list[_Band]:
    summary = doc.summary
    bands = [_Band("Reasons", [[Words(summary.reasons, size=20, tight=True)]])]
    if summary.tiles:
        labels = [[Words(tile.label, size=17, tight=True)] for tile in summary.tiles]
        figures = [
            [Words("", tile.value, 32, tight=True), *(Words(note, "", 16, muted, tight=True) for note in tile.notes)]
            for tile in summary.tiles
        ]
        bands += [_Band("Label", labels, gap=0), _Band("Figure", figures)]
    if summary.steps:
        heading = Words("", doc.language.say("page.steps"), 20, colours.INK)
        steps = [Words(step.text, step.lead, 19, colours.INK, numbered=True) for step in summary.steps]
        bands.append(_Band("Steps", [[heading, *steps]], padding=_GAP))
    bare = [each for each in summary.questions if not (each.charts or each.table or each.text)]  # they get no slide
    notes = [
        *(Words(question.answer, question.ask, 16) for question in bare),
        *(Words(remark.text, remark.lead, 16) for remark in doc.remarks),
        Words(doc.language.sentences(*summary.notes), "", 12, muted, tight=True),
        Words(doc.subtitle and f"· {doc.subtitle}", doc.title, 12, muted, tight=True),
    ]
    return [*bands, _Band("Notes", [notes], gap=0)]


class _Deck:
    def __init__(self, doc: Document, master: Path) -> None:
        self.doc = doc
        self.file, self.layout = empty_deck(master)
        self.own_master = master != BUILT_IN
        # Sizes of type are for a slide of 960 by 540 points. On a smaller one they shrink, but less than it does.
        self.zoom = min(self.file.slide_width.pt / 960, self.file.slide_height.pt / 540) ** 0.7

    def slide(self, title: str) -> Slide:
        return Slide(self.file, self.layout, self.doc, title, self.own_master)

    def decision(self) -> None:
        """The top of page one, on a slide that stands alone."""
        slide = self.slide(self.doc.summary.verdict)
        slide.rule(colours.rule(self.doc.summary.signal))
        body = slide.body
        if logo := logo_in(self.doc, 120, 28):
            body, foot = body.cut(body.height - logo.height)
            place = foot._replace(left=foot.left + foot.width - logo.width, width=logo.width)
            slide.picture(place, logo.picture, self.doc.language.say("page.logo"))
        bands = _bands(self.doc, slide.muted)
        scale = largest_scale(lambda at: sum(band.height(body, at) + band.gap * at for band in bands) <= body.height)
        for band in bands:
            room, body = body.cut(band.height(body, scale), band.gap * scale)
            for words, box in band.boxes(room):
                slide.text(box, words, band.name, scale, band.padding)

    def question(self, question: Question) -> None:
        title = self.doc.language.sentences(question.ask, question.answer)
        for chart in question.charts:
            self.chart(title, chart, question.text, question.table)
        if question.table and not question.charts:
            self.table(title, question.table, question.text)
        elif question.text and not question.charts:
            self.prose(title, [Paragraph(text) for text in question.text])

    def prose(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        slide = self.slide(title)
        slide.text(slide.body, [Words(each.text, each.lead, 20 * self.zoom) for each in paragraphs], "Text")

    def chart(self, title: str, chart: Chart, texts: Sequence[str] = (), table: Table | None = None) -> None:
        """A slide with a chart, and beside it the table and the texts."""
        slide = self.slide(title)
        box = slide.body
        words = [Words(text, size=18 * self.zoom) for text in (*texts, chart.note) if text]
        if words or table:
            box, beside = box.across(2, 1)
            if table:
                size = self._table_size(table, beside._replace(height=beside.height * 0.7))
                top, beside = beside.cut(sum(row_heights(table, beside.width, size)), _GAP)
                slide.table(top, table, range(len(table.visible)), size)
                words.insert(0, Words(table.note, size=14 * self.zoom))
            slide.text(beside, words, "Text")
        if chart.title not in ("", title):
            top, box = box.cut(26 * self.zoom)
            slide.text(top, [Words(chart.title, size=16 * self.zoom, colour=slide.muted, tight=True)], "Chart title")
        size = round(16 * self.zoom)
        if isinstance(chart.plot, BarPlot):  # a few bars would be blocks if they filled the slide
            box = box._replace(height=min(box.height, 2.3 * draw(chart.plot).height * size / FONT_SIZE))
        slide.chart(box, chart, size)

    def table(self, title: str, table: Table, texts: Sequence[str] = ()) -> None:
        """A table, on as many slides as it takes."""
        notes = [Words(text, size=16 * self.zoom) for text in (*texts, table.note)]
        start = 0
        while start < len(table.visible):
            slide = self.slide(title)
            body = slide.body
            box, _ = body.cut(body.height - min(height_of(notes, body.width), body.height / 3) - _GAP)
            size = self._table_size(table, box)
            used, *heights = row_heights(table, box.width, size)
            end = start
            while end < len(heights) and (end == start or used + heights[end] <= box.height):
                used += heights[end]
                end += 1
            box, foot = body.cut(used, _GAP)
            slide.table(box, table, range(start, end), size)
            slide.text(foot, notes, "Note")
            start = end

    def _table_size(self, table: Table, box: Box) -> float:
        """The largest size of type at which the table fits the box, or else the smallest that can be read."""
        sizes = [size * self.zoom * min(7 / len(table.head), 1) for size in (18, 16, 14, 12)]
        return next((size for size in sizes if sum(row_heights(table, box.width, size)) <= box.height), sizes[-1])
