"""Page one on one slide, without its charts: the decision, the figures, the answers and the steps."""

from collections.abc import Sequence
from typing import NamedTuple

from regreport.formats import colours
from regreport.formats.logo import logo_in
from regreport.formats.office.fitting import Box, Words, height_of, largest_scale
from regreport.formats.office.slide import Slide

_LEAST_GAP, _MOST_GAP = 8, 22


class _Row(NamedTuple):
    name: str
    columns: Sequence[Sequence[Words]]
    shares: Sequence[float]

    def height(self, body: Box, scale: float) -> float:
        boxes = body.across(*self.shares)
        return max(
            (height_of(words, box.width, scale) for words, box in zip(self.columns, boxes, strict=True)), default=0
        )


def fill_first(slide: Slide) -> None:
    doc, summary = slide.doc, slide.doc.summary
    top, body = slide.body.cut(28, 6)
    if logo := logo_in(doc, 120, top.height):
        place = Box(top.left + top.width - logo.width, top.top, logo.width, logo.height)
        slide.picture(place, logo.picture, doc.language.say("page.logo"))
        top = top._replace(width=top.width - logo.width - 12)
    slide.text(top, [Words(doc.subtitle, size=14, colour=slide.muted, tight=True)], "Subject")

    ink, tint = colours.STATUS[summary.action]
    banner = [Words("", summary.verdict, 22, ink, tight=True), Words(summary.reasons, "", 15, colours.INK)]
    rows = _rows(slide)

    def heights(scale: float) -> list[float]:
        return [height_of(banner, body.width - 32, scale) + 14 * scale, *(row.height(body, scale) for row in rows)]

    scale = largest_scale(lambda scale: sum(heights(scale)) + len(rows) * _LEAST_GAP <= body.height)
    first, *others = heights(scale)
    gap = min((body.height - first - sum(others)) / len(rows), _MOST_GAP)
    top, body = body.cut(first, gap)
    slide.banner(top, banner, ink, tint, scale)
    for row, height in zip(rows, others, strict=True):
        band, body = body.cut(height, gap * bool(height))
        for words, box in zip(row.columns, band.across(*row.shares), strict=True):
            slide.text(box, words, row.name, scale)


def _rows(slide: Slide) -> list[_Row]:
    doc, summary, muted = slide.doc, slide.doc.summary, slide.muted
    tiles = [
        [
            Words(tile.label, "", 13, muted, tight=True),
            Words("", tile.value, 28 if len(tile.value) < 20 else 20, tight=True),
            Words(" · ".join(tile.notes), "", 12, muted),
        ]
        for tile in summary.tiles
    ]
    answers = []
    for question in summary.questions:
        answers += [Words(question.ask, "", 13, muted, tight=True), Words("", question.answer, 15)]
    steps = [Words(step.text, step.lead, 15, numbered=True) for step in summary.steps]
    if steps:
        steps.insert(0, Words("", doc.language.say("page.steps"), 16, slide.accent))
    notes = [Words(remark.text, remark.lead, 13) for remark in doc.remarks]
    notes.append(Words(doc.language.sentences(*summary.notes), "", 11, muted, tight=True))
    columns = [column for column in (answers, steps) if column]
    return [
        _Row("Figure", tiles, [1] * len(tiles)),
        _Row("Summary", columns, [2, 3][: len(columns)]),
        _Row("Notes", [notes], [1]),
    ]
