"""The whole report as a Word file, in real styles, with tables and charts that a reviewer can edit and comment on."""

import io
from collections.abc import Sequence
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt

from regreport.formats import colours, lettering
from regreport.formats.office import word
from regreport.formats.office.common import describe, runs
from regreport.words.document import Block, Chart, Charts, Document, Heading, Listing, Paragraph, Question, Table

_CHART_SHARE = 0.63  # of the page's width, for a chart with something beside it


def to_docx(doc: Document) -> bytes:
    writer = _Writer(doc)
    writer.page_one()
    for section in doc.sections:
        if section.id == "appendix" and doc.brand.sign_off:
            writer.sign_off(doc.brand.sign_off)
        writer.section_title(section.title)
        for block in section.blocks:
            writer.block(block)
    describe(writer.file.part.package, doc)
    content = io.BytesIO()
    writer.file.save(content)
    return content.getvalue()


class _Writer:
    """Appends to the file or, where a method is given one, to a table's `cell`."""

    def __init__(self, doc: Document) -> None:
        self.doc = doc
        self.file = word.blank(doc)
        self.width = word.PAPER[doc.brand.page_size][0] - 2 * word.MARGIN
        self._styles = {style.name: style.style_id for style in self.file.styles}  # python-docx looks them up slowly
        self._new_page = bool(doc.summary.questions or doc.summary.steps)  # page one stands alone

    def page_one(self) -> None:
        doc = self.doc
        summary = doc.summary
        self.text(doc.brand.organisation or "", "Title")
        title = self._paragraph(None, "Title")
        title.add_run(doc.title)
        if doc.subtitle:
            word.mute(title.add_run(f" · {doc.subtitle}"))
        word.as_decision(self.text(summary.verdict, "Heading 1", colour=colours.INK), colours.rule(summary.signal))
        self.text(summary.reasons, "Subtitle")
        if summary.tiles:
            labels, figures = word.grid(self.file, [self.width / len(summary.tiles)] * len(summary.tiles), 2).rows
            for tile, above, below in zip(summary.tiles, labels.cells, figures.cells, strict=True):
                self.text(tile.label, "Label", cell=above)
                self.text(tile.value, "Figure", cell=below)
                for note in tile.notes:
                    self.text(note, "Note", cell=below)
        for remark in doc.remarks:
            self.text(remark.text, "Remark", remark.lead)
        if summary.steps:
            word.shade(self.text(doc.language.say("page.steps"), "Heading 2"))
        for step in summary.steps:
            word.shade(self.text(step.text, "List Number", step.lead))
        if summary.table:
            self.table(summary.table)
        for question in summary.questions:
            self.question(question)
        self.text(doc.language.sentences(*summary.notes), "Note")

    def question(self, question: Question) -> None:
        heading = self.text(question.answer, "Heading 2", question.ask, colours.INK)
        if question.ask:
            word.mute(heading.runs[0])
        under = beside = None
        if question.charts:
            under, beside = self._abreast(_CHART_SHARE)
        for chart in question.charts:
            self.chart(chart, under, "Note")
            self.text(chart.note, "Note", cell=under)
        if question.table:
            self.table(question.table, beside, "Note")
        for text in question.text:
            self.text(text, cell=under if question.table else beside)

    def section_title(self, title: str) -> None:
        self.text(title, "Heading 1").paragraph_format.page_break_before = self._new_page or None
        self._new_page = False

    def block(self, block: Block) -> None:
        match block:
            case Paragraph():
                self.text(block.text, lead=block.lead)
            case Heading():
                self.text(block.text, "Heading 2")
            case Listing():
                self.text(block.text, "Listing")
            case Table():
                self.table(block)
            case Charts():
                for start in range(0, len(block.charts), 2):
                    self.row_of_charts(block.charts[start : start + 2])

    def text(self, text: str, style: str = "Normal", lead: str = "", colour: str = "", cell: Any = None) -> Any:
        """Adds a paragraph and gives it, unless it would be empty."""
        if not text and not lead:
            return None
        paragraph = self._paragraph(cell, style)
        for words, bold in runs(lead, text):
            run = paragraph.add_run(words)
            run.bold = bold or None
            if colour:
                run.font.color.rgb = word.rgb(colour)
        return paragraph

    def _paragraph(self, cell: Any, style: str) -> Any:
        """A new paragraph, or the empty one that ends a cell."""
        if cell and not len(cell.paragraphs[-1]._p):
            paragraph = cell.paragraphs[-1]
        else:
            paragraph = (cell or self.file).add_paragraph()
        paragraph._p.style = self._styles[style]
        return paragraph

    def _abreast(self, share: float) -> Any:
        """Two cells side by side, of which the first has this share of the width."""
        return word.grid(self.file, [share * self.width, (1 - share) * self.width]).rows[0].cells

    def row_of_charts(self, charts: Sequence[Chart]) -> None:
        """A chart that is alone has its note beside it."""
        cells = self._abreast(0.5 if len(charts) == 2 else _CHART_SHARE)
        for chart, cell in zip(charts, cells, strict=False):
            self.chart(chart, cell, "Caption")
            if len(charts) == 2:
                self.text(chart.note, "Note", cell=cell)
            else:
                self.text(chart.note, "Remark", cell=cells[1])

    def chart(self, chart: Chart, cell: Any, title_style: str) -> None:
        if title := self.text(chart.title, title_style, cell=cell):
            title.paragraph_format.keep_with_next = False  # or Word would keep all rows of charts on one page
        word.add_chart(self._paragraph(cell, "Normal"), chart, self.doc, cell.width.pt - 14)

    def table(self, table: Table, within: Any = None, caption_style: str = "Caption") -> None:
        if not table.visible:
            return
        self.text(table.caption, caption_style, cell=within)
        rows = [table.head, *table.visible]
        widths = lettering.column_widths(table, within.width.pt - 6 if within else self.width, word.TABLE_SIZE)
        grid = word.grid(within or self.file, widths, len(rows), "Report")
        grid._tbl.tblPr.append(word.element("tblCaption", val=(table.caption or table.name)[:255]))
        grid._tbl.tr_lst[0].trPr.append(word.element("tblHeader"))
        for number, (row, texts) in enumerate(zip(grid.rows, rows, strict=True), -1):  # the head is row -1
            for column, (cell, text) in enumerate(zip(row.cells, texts, strict=False)):
                paragraph = self._paragraph(cell, "Table Text")
                run = paragraph.add_run(text)
                decision = colours.of_decision(text)
                if number < 0:
                    word.mute(run)
                elif decision or number in table.marked:
                    run.bold = True
                    run.font.color.rgb = word.rgb(decision or colours.INK)
                if column not in table.prose:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                elif column:
                    paragraph.paragraph_format.left_indent = Pt(5)  # clear of the figures at its left
                if number < min(2, len(rows) - 2) and not within:
                    paragraph.paragraph_format.keep_with_next = True
        self.text(table.note or " ", "Note", cell=within)  # Word joins tables that have nothing between them

    def sign_off(self, roles: Sequence[str]) -> None:
        say = self.doc.language.say
        self.section_title(say("page.sign_off"))
        head = [say(f"page.{name}") for name in ("role", "name", "signature", "date")]
        self.table(Table("", head, [[role, "", "", ""] for role in roles], prose=range(4)))
        grid = self.file.tables[-1]
        word.set_widths(grid, [self.width / 4] * 4)
        for row in grid.rows[1:]:
            row.height = Pt(30)
