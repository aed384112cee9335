"""The report as slides: one that stands alone, one for each question, then the details. The appendix stays out."""

import io
from collections.abc import Sequence
from itertools import groupby

from regreport.formats import colours
from regreport.formats.office.design import natural_height
from regreport.formats.office.common import describe, logo_in
from regreport.formats.office.master import BUILT_IN, empty_deck, master_for
from regreport.formats.office.slide import Box, Slide, Words, height_of, row_heights, scale_for
from regreport.formats.outputs import Outputs
from regreport.words.document import Chart, Charts, Paragraph, Question, Section, Table

_CHART_SIZE, _TABLE_SIZE = 14, 13


def render(outputs: Outputs) -> bytes:
    deck, summary = _Deck(outputs), outputs.doc.summary
    deck.first()
    if summary.table:
        deck.table(summary.table, summary.table.caption)
    for question in summary.questions:
        deck.question(question)
    for section in outputs.doc.sections:
        if section.id != "appendix":
            deck.section(section)
    describe(deck.deck.part.package, outputs.doc)
    content = io.BytesIO()
    deck.deck.save(content)
    return content.getvalue()


class _Deck:
    def __init__(self, outputs: Outputs) -> None:
        self.doc, master = outputs.doc, master_for(outputs)
        self.deck, self.layout = empty_deck(master)
        # On a company's master, which may be dark, text keeps the master's colours.
        self.muted, self.accent = (
            (colours.MUTED, colours.readable(self.doc.brand.accent)) if master == BUILT_IN else (None, None)
        )
        self.zoom = min(self.deck.slide_width.pt / 960, self.deck.slide_height.pt / 540) ** 0.7

    def slide(self, title: str, line: str = "") -> tuple[Slide, Box]:
        """With a line under its title; and the room that is left."""
        slide = Slide(self.deck, self.layout, self.doc, title, self.accent)
        top, rest = slide.body.cut(24 * self.zoom, 8)
        slide.text(top, [Words(line, size=17 * self.zoom, colour=self.muted, tight=True)], "Subject")
        return slide, rest if line else slide.body.cut(0, 12)[1]

    def first(self) -> None:
        doc, summary = self.doc, self.doc.summary
        slide = self.slide(doc.title)[0]
        top, body = slide.body.cut(28, 6)
        if logo := logo_in(doc, 120, top.height):
            picture, width, height, _ = logo
            slide.picture(
                Box(top.left + top.width - width, top.top, width, height), picture, doc.language.say("page.logo")
            )
            top = top._replace(width=top.width - width - 12)
        slide.text(top, [Words(doc.subtitle, size=14, colour=self.muted, tight=True)], "Subject")

        ink, tint = colours.STATUS[summary.action or summary.status]
        banner = [Words("", summary.verdict, 22, ink, tight=True), Words(summary.reasons, "", 15, colours.INK)]
        tiles = [
            [
                Words(tile.label, "", 13, self.muted, tight=True),
                Words("", tile.value, 28 if len(tile.value) < 20 else 20, tight=True),
                Words(" · ".join(tile.notes), "", 12, self.muted),
            ]
            for tile in summary.tiles
        ]
        answers = [
            words
            for each in summary.questions
            for words in (Words(each.ask, "", 13, self.muted, tight=True), Words("", each.answer, 14))
        ]
        steps = [Words(step.text, step.lead, 14, numbered=True) for step in summary.steps]
        steps = [Words("", doc.language.say("page.steps"), 15, self.accent), *steps] if steps else []
        notes = [Words(remark.text, remark.lead, 12) for remark in doc.remarks]
        notes.append(Words(doc.language.sentences(*summary.notes), "", 11, self.muted, tight=True))
        columns = [column for column in (answers, steps) if column]
        rows = [
            ("Figure", tiles, [1] * len(tiles)),
            ("Summary", columns, [2, 3][: len(columns)]),
            ("Notes", [notes], [1]),
        ]

        def heights(scale: float) -> list[float]:
            return [height_of(banner, body.width - 32, scale) + 14 * scale] + [
                max(
                    (height_of(cell, box.width, scale) for cell, box in zip(cells, body.across(*shares), strict=True)),
                    default=0,
                )
                for _, cells, shares in rows
            ]

        scale = next(
            (percent / 100 for percent in range(108, 30, -4) if sum(heights(percent / 100)) + 24 <= body.height), 0.3
        )
        first, *others = heights(scale)
        gap = min((body.height - first - sum(others)) / 3, 22)
        top, body = body.cut(first, gap)
        slide.banner(top, banner, ink, tint, scale)
        for (name, cells, shares), height in zip(rows, others, strict=True):
            row, body = body.cut(height, gap * bool(height))
            for cell, box in zip(cells, row.across(*shares), strict=True):
                slide.text(box, cell, name, scale)

    def question(self, question: Question) -> None:
        if question.charts or not question.table:
            self.charts(question.answer, question.ask, question.charts, question.text)
        if question.table:
            self.table(question.table, question.answer, question.ask, () if question.charts else question.text)

    def section(self, section: Section) -> None:
        for is_text, blocks in groupby(section.blocks, lambda block: not isinstance(block, Charts | Table)):
            if is_text:
                self.prose(
                    section.title,
                    [
                        Words(block.text, block.lead) if isinstance(block, Paragraph) else Words("", block.text)
                        for block in blocks
                    ],
                )
                continue
            for block in blocks:
                if isinstance(block, Table):
                    self.table(block, block.caption)
                elif isinstance(block, Charts):
                    for chart in block.charts:
                        self.charts(chart.title, "", [chart], ())

    def charts(self, title: str, line: str, charts: Sequence[Chart], texts: Sequence[str]) -> None:
        """Text stands beside a single chart, and under two."""
        slide, body = self.slide(title, line)
        words = [Words(text, size=18 * self.zoom) for text in [*texts, *(chart.note for chart in charts)] if text]
        if len(charts) > 1:
            words = [each._replace(size=15 * self.zoom) for each in words]
            body, beside = body.cut(body.height - min(height_of(words, body.width) + 8, body.height / 4), 8)
            boxes = body.across(*[1] * len(charts))
        else:
            *boxes, beside = body.across(5, 3) if charts and words else [body] * (1 + len(charts))
        slide.text(beside, words, "Text")
        captions = [[Words("", chart.title * (chart.title != title), 16 * self.zoom)] for chart in charts]
        above = min(max((height_of(caption, boxes[0].width) for caption in captions), default=0), body.height / 5)
        for chart, caption, box in zip(charts, captions, boxes, strict=True):
            top, box = box.cut(above)
            slide.text(top, caption, "Chart title", scale_for(caption, top))
            size = round(_CHART_SIZE * self.zoom * min(box.height / natural_height(chart, _CHART_SIZE * self.zoom), 1))
            slide.chart(box._replace(height=min(box.height, 2.2 * natural_height(chart, size))), chart, size)

    def table(self, table: Table, title: str, line: str = "", texts: Sequence[str] = ()) -> None:
        """Over as many slides as it takes, each about as full as the others."""
        start, size = 0, _TABLE_SIZE * self.zoom * min(8 / len(table.head), 1)
        notes = [Words(text, size=size, colour=self.muted) for text in (*texts, table.note)]
        while start < len(table.visible):
            slide, body = self.slide(title, line)
            body, foot = body.cut(body.height - min(height_of(notes, body.width), body.height / 3) - 8, 8)
            head, *heights = row_heights(table, body.width, size)
            slides_left = -(-sum(heights[start:]) // (body.height - head))
            share, end = sum(heights[start:]) / slides_left, start + 1
            while (
                end < len(heights)
                and sum(heights[start:end]) < share - 0.1
                and head + sum(heights[start : end + 1]) <= body.height
            ):
                end += 1
            slide.table(body, table, range(start, end), size)
            slide.text(foot._replace(top=min(foot.top, body.top + head + sum(heights[start:end]) + 12)), notes, "Note")
            start = end

    def prose(self, title: str, paragraphs: list[Words]) -> None:
        while paragraphs:
            slide, body = self.slide(title)
            count = max(
                sum(height_of(paragraphs[:end], body.width) <= body.height for end in range(1, len(paragraphs) + 1)), 1
            )
            slide.text(body, paragraphs[:count], "Text")
            paragraphs = paragraphs[count:]
