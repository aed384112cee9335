"""The whole report as a Word file, in real styles, with tables and charts that a reviewer can edit and comment on."""

import io
from collections.abc import Sequence
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt

from regreport.formats import colours
from regreport.formats.office import word
from regreport.formats.office.common import column_widths, decision_colour, describe, drop_parts, legal, runs
from regreport.formats.office.translation import natural_height
from regreport.formats.outputs import Outputs
from regreport.words.document import Block, Chart, Charts, Document, Heading, Listing, Paragraph, Table

_CHART_SIZE = 8
_SMALLEST = 0.7
_FULL = 0.97  # of a page, as Word's lines may break differently

_Column = Sequence[tuple[str, str] | Chart]  # charts, and texts with their styles


def render(outputs: Outputs) -> bytes:
    """Page one is set smaller where it would not fit. If it still does not, or is short, no page break follows it."""
    doc = outputs.doc
    writer, room = _Writer(doc), _FULL * (word.PAPER[doc.brand.page_size][1] - word.MARGIN - word.FOOT)
    scale, height = 1.0, writer.page_one(1)
    runs_on = doc.summary.table and not doc.sections  # a list that is the whole file
    while height > room and scale > _SMALLEST and not runs_on:
        scale = max(min(scale * (room / height) ** 0.7, scale - 0.02), _SMALLEST)
        height = writer.page_one(scale)
    new_page = room / 2 < height <= room
    for section in doc.sections:
        if section.id == "appendix" and doc.brand.sign_off:
            writer.sign_off(doc.brand.sign_off, new_page)
            new_page = False
        writer.heading(section.title, new_page)
        new_page = False
        for block in section.blocks:
            writer.block(block)
    describe(writer.file.part.package, doc)
    content = io.BytesIO()
    writer.file.save(content)
    return content.getvalue()


class _Writer:
    """Keeps count of how tall its content is."""

    def __init__(self, doc: Document) -> None:
        self.doc, self.file, self.scale, self.height = doc, word.blank(doc), 1.0, 0.0
        self.width = word.PAPER[doc.brand.page_size][0] - 2 * word.MARGIN
        self._styles = {style.name: style.style_id for style in self.file.styles}  # python-docx looks them up slowly

    def page_one(self, scale: float) -> float:
        """Starts the file afresh, and gives the height."""
        self.file.element.body.clear_content()
        drop_parts(self.file.part.rels, lambda kind: kind.endswith("/chart"))
        self.scale, self.height = scale, 0
        self._banner()
        self._summary()
        self.scale = 1
        return self.height

    def _banner(self) -> None:
        doc = self.doc
        self.text("", lead=doc.brand.organisation or "", colour=colours.readable(doc.brand.accent))
        self.text(doc.title, "Title")
        self.text(doc.subtitle, "Subtitle")
        ink, tint = colours.STATUS[doc.summary.action]
        written = [self.text(doc.summary.verdict, "Heading 1", colour=ink), self.text(doc.summary.reasons)]
        banner = [paragraph for paragraph in written if paragraph]
        banner[-1].paragraph_format.space_after = Pt(10)
        for paragraph in banner:
            word.shade(paragraph, tint, ink)
        self.height += 22

    def _summary(self) -> None:
        doc, summary = self.doc, self.doc.summary
        for remark in doc.remarks:
            self.block(remark)
        self.abreast([[(tile.label, "Note")] for tile in summary.tiles])
        self.abreast([[(tile.value, "Figure"), *((note, "Note") for note in tile.notes)] for tile in summary.tiles])
        if summary.table:
            self.table(summary.table)
        for question in summary.questions:
            heading = self.text(question.answer, "Heading 2", lead=question.ask)
            if heading and question.ask:
                heading.runs[0].bold, heading.runs[0].font.color.rgb = False, word.rgb(colours.MUTED)
            self.charts(question.charts, question.text)
            if question.table:
                self.table(question.table)
            if len(question.charts) != 1:
                for text in question.text:
                    self.text(text)
        if summary.steps:
            self.text(doc.language.say("page.steps"), "Heading 2")
        for step in summary.steps:
            self.text(step.text, "List Number", step.lead)
        self.text(doc.language.sentences(*summary.notes), "Note")

    def heading(self, title: str, new_page: bool) -> None:
        self.text(title, "Heading 1").paragraph_format.page_break_before = new_page or None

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
                self.charts(block.charts)

    def text(self, text: str, style: str = "Normal", lead: str = "", colour: str = "", cell: Any = None) -> Any:
        """A paragraph at the end of the file or of a table's cell, unless it would be empty."""
        if not text and not lead:
            return None
        paragraph = self._paragraph(cell, style)
        for words, bold in runs(lead, text):
            run = paragraph.add_run(words)
            if bold:
                run.bold = True
            if colour:
                run.font.color.rgb = word.rgb(colour)
        if self.scale < 1:
            word.set_size(style, self.scale, paragraph.paragraph_format, [run.font for run in paragraph.runs])
        self.height += word.height_in(style, f"{lead} {text}", cell.width.pt - 6 if cell else self.width, self.scale)
        return paragraph

    def _paragraph(self, cell: Any, style: str) -> Any:
        fresh = cell and not len(cell.paragraphs[0]._p)
        paragraph = cell.paragraphs[0] if fresh else (cell or self.file).add_paragraph()
        paragraph._p.style = self._styles[style]
        return paragraph

    def abreast(self, columns: Sequence[_Column]) -> None:
        if not columns:
            return
        width, top, bottom = self.width / len(columns), self.height, self.height
        for cell, items in zip(word.grid(self.file, [width] * len(columns)).rows[0].cells, columns, strict=True):
            self.height = top
            for item in items:
                if isinstance(item, Chart):
                    size = word.half_points(_CHART_SIZE * self.scale)
                    height = natural_height(item, size)
                    word.add_chart(self._paragraph(cell, "Normal"), item, self.doc, width - 8, height, size)
                    self.height += height + 3
                else:
                    self.text(*item, cell=cell)
            for paragraph in cell.paragraphs:  # or Word would keep all rows of charts on one page
                paragraph.paragraph_format.keep_with_next = False
            bottom = max(bottom, self.height)
        self.height = bottom

    def charts(self, charts: Sequence[Chart], texts: Sequence[str] = ()) -> None:
        """Two to a row. One that is alone has beside it the texts, or else its note."""
        for start in range(0, len(charts), 2):
            pair = charts[start : start + 2]
            columns: list[_Column] = [[(chart.title, "Caption"), chart, (chart.note, "Note")] for chart in pair]
            if len(pair) == 1 and texts:
                columns.append([(text, "Beside") for text in texts])
            elif len(pair) == 1:
                columns = [[(pair[0].title, "Caption"), pair[0]], [(pair[0].note, "Beside")]]
            self.abreast(columns)

    def table(self, table: Table) -> None:
        if not table.visible:
            return
        self.text(table.caption, "Caption")
        rows = [table.head, *table.visible]
        grid = word.grid(self.file, column_widths(table, self.width, word.TABLE_SIZE * self.scale), len(rows), "Report")
        grid._tbl.tblPr.append(word.element("tblCaption", val=legal(table.caption)[:255]))
        grid._tbl.tr_lst[0].trPr.append(word.element("tblHeader"))
        for number, (row, texts) in enumerate(zip(grid.rows, rows, strict=True), -1):
            is_head, top, bottom = number < 0, self.height, self.height
            for column, (cell, text) in enumerate(zip(row.cells, texts, strict=False)):
                self.height, decision = top, decision_colour(text)
                colour = decision or (colours.MUTED if is_head else "")
                plain, bold = ("", text) if is_head or number in table.marked or decision else (text, "")
                paragraph = self.text(plain, "Table Text", bold, colour, cell) or self._paragraph(cell, "Table Text")
                if column not in table.prose:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                if number < min(2, len(rows) - 2):
                    paragraph.paragraph_format.keep_with_next = True
                bottom = max(bottom, self.height)
            self.height = bottom
        self.text(table.note or " ", "Note")  # Word joins tables that have nothing between them

    def sign_off(self, roles: Sequence[str], new_page: bool) -> None:
        say = self.doc.language.say
        self.heading(say("page.sign_off"), new_page)
        head = [say(f"page.{name}") for name in ("role", "name", "signature", "date")]
        self.table(Table("", head, [[role, "", "", ""] for role in roles], prose=range(4)))
        grid = self.file.tables[-1]
        for column in grid.columns:
            column.width = Pt(self.width / 4)
            for cell in column.cells:
                cell.width = column.width
        for row in grid.rows[1:]:
            row.height = Pt(30)
