"""The report as slides: one that stands alone, one for each question, then the details. The appendix stays out."""

import io
import math
from collections.abc import Sequence
from dataclasses import replace

from regreport.formats import lettering
from regreport.formats.office.common import describe
from regreport.formats.office.first_slide import fill_first
from regreport.formats.office.fitting import Box, Words, height_of, row_heights
from regreport.formats.office.master import BUILT_IN, empty_deck, master_for
from regreport.formats.office.slide import Slide
from regreport.formats.office.translation import natural_height
from regreport.formats.outputs import Outputs
from regreport.words.document import Chart, Charts, Paragraph, Question, Section, Table

_CHART_SIZE = 14
_SHORT_NOTE = 41  # ems; it goes under the title, and leaves its chart the whole width
_TABLE_SIZES = (18, 16, 14, 12)


def render(outputs: Outputs) -> bytes:
    deck, summary = _Deck(outputs), outputs.doc.summary
    first, _ = deck.slide(outputs.doc.title)
    fill_first(first)
    if summary.table:
        deck.table(summary.table, summary.table.caption)
    for question in summary.questions:
        deck.question(question)
    deck.details([section for section in outputs.doc.sections if section.id != "appendix"])
    describe(deck.deck.part.package, outputs.doc)
    content = io.BytesIO()
    deck.deck.save(content)
    return content.getvalue()


class _Deck:
    def __init__(self, outputs: Outputs) -> None:
        self.doc, master = outputs.doc, master_for(outputs)
        self.deck, self.layout = empty_deck(master)
        self.plain = master != BUILT_IN
        self.zoom = min(self.deck.slide_width.pt / 960, self.deck.slide_height.pt / 540) ** 0.7

    def slide(self, title: str, line: str = "") -> tuple[Slide, Box]:
        """With a line under its title; and the room that is left."""
        slide = Slide(self.deck, self.layout, self.doc, title, self.plain)
        top, rest = slide.body.cut(24 * self.zoom, 8)
        slide.text(top, [Words(line, size=17 * self.zoom, colour=slide.muted, tight=True)], "Subject")
        return slide, rest if line else slide.body.cut(0, 12)[1]

    def question(self, question: Question) -> None:
        """One that has only its answer needs no slide, as the first has that."""
        if question.charts or (question.text and not question.table):
            self.charts(question.answer, question.ask, question.charts, question.text)
        if question.table:
            self.table(question.table, question.answer, question.ask, () if question.charts else question.text)

    def details(self, sections: Sequence[Section]) -> None:
        """A slide for each chart and table. The sections' paragraphs are gathered after them, as each has few."""
        prose: dict[str, list[Words]] = {}
        for section in sections:
            for block in section.blocks:
                match block:
                    case Table():
                        self.table(block, block.caption)
                    case Charts():
                        for chart in block.charts:
                            line = chart.note if lettering.width(chart.note, 1) < _SHORT_NOTE else ""
                            self.charts(chart.title, line, [replace(chart, note="") if line else chart], ())
                    case Paragraph():
                        prose.setdefault(section.title, []).append(Words(block.text, block.lead, 18 * self.zoom))
        paragraphs = [words for each in prose.values() for words in each]
        title = next(iter(prose)) if len(prose) == 1 else self.doc.language.say("page.also")
        while paragraphs:
            slide, body = self.slide(title)
            count = 1
            while count < len(paragraphs) and height_of(paragraphs[: count + 1], body.width) <= body.height / 0.8:
                count += 1
            slide.text(body, paragraphs[:count], "Text")
            paragraphs = paragraphs[count:]

    def charts(self, title: str, line: str, charts: Sequence[Chart], texts: Sequence[str]) -> None:
        """Text stands beside a single chart, and under two."""
        slide, body = self.slide(title, line)
        words = [Words(text, size=18 * self.zoom) for text in [*texts, *(chart.note for chart in charts)] if text]
        if len(charts) > 1:
            words = [each._replace(size=15 * self.zoom) for each in words]
            body, beside = body.cut(body.height - min(height_of(words, body.width) + 8, body.height / 4), 8)
            boxes = body.across(*[1] * len(charts))
        elif charts and words:
            *boxes, beside = body.across(5, 3)
        else:
            boxes, beside = [body] * len(charts), body
        slide.text(beside, words, "Text")
        captions = [[Words("", "" if chart.title == title else chart.title, 16 * self.zoom)] for chart in charts]
        above = min(max((height_of(caption, boxes[0].width) for caption in captions), default=0), body.height / 5)
        largest = (_CHART_SIZE + 2 if len(charts) == 1 else _CHART_SIZE) * self.zoom
        for chart, caption, box in zip(charts, captions, boxes, strict=True):
            top, box = box.cut(above)
            slide.text(top, caption, "Chart title")
            size = round(min(box.height / natural_height(chart, 1), largest))
            slide.chart(box._replace(height=min(box.height, 1.9 * natural_height(chart, size))), chart, size)

    def table(self, table: Table, title: str, line: str = "", texts: Sequence[str] = ()) -> None:
        """Over as many slides as it takes."""
        start, size = 0, 0.0
        notes = [Words(text, size=14 * self.zoom) for text in (*texts, table.note)]
        while start < len(table.visible):
            slide, body = self.slide(title, line)
            body, foot = body.cut(body.height - min(height_of(notes, body.width), body.height / 3) - 8, 8)
            size = size or self._table_size(table, body)
            head, *heights = row_heights(table, body.width, size)
            end = start + _even_share(heights[start:], body.height - head)
            slide.table(body, table, range(start, end), size)
            slide.text(foot._replace(top=min(foot.top, body.top + head + sum(heights[start:end]) + 12)), notes, "Note")
            start = end

    def _table_size(self, table: Table, box: Box) -> float:
        """The largest at which it fits the box, and its columns are not squeezed."""
        sizes = [size * self.zoom * min(8 / len(table.head), 1) for size in _TABLE_SIZES]
        lines = 1.3 * len(table.visible) + 2
        fitting = (
            size for size in sizes if sum(row_heights(table, box.width, size)) <= min(box.height, 2 * size * lines)
        )
        return next(fitting, sizes[-1])


def _even_share(heights: Sequence[float], room: float) -> int:
    """How many of these rows go on the next slide, so that each slide is about as full as the others."""
    share, count = sum(heights) / math.ceil(sum(heights) / room), 1
    while count < len(heights) and sum(heights[:count]) < share - 0.1 and sum(heights[: count + 1]) <= room:
        count += 1
    return count
