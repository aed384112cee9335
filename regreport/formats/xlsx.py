"""The report as a workbook: a summary sheet, then a sheet for each table, whose figures are numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from regreport.formats import colours, lettering
from regreport.formats.logo import logo_in
from regreport.formats.office.cells import Book, number_format
from regreport.words.document import Cell, Document, Table

_SUMMARY_WIDTHS = (190, 150, 330)  # points
_PIXELS = 4 / 3  # in a point
_SIZE = 10
_WIDEST = 300
_LONGEST_NAME = 31
_PAPER_CODES = {"A4": 9, "Letter": 1}


def to_xlsx(doc: Document) -> bytes:
    blocks = [doc.summary.table, *(question.table for question in doc.summary.questions)]
    blocks += [block for section in doc.sections for block in section.blocks if isinstance(block, Table)]
    tables = [table for table in blocks if table and table.rows]
    wishes = [table.name or table.caption or table.head[0] for table in tables]
    first, *names = _sheet_names([doc.language.say("page.summary"), *wishes])
    book = Book(doc)
    _summary(book, _sheet(book, doc, first), doc, dict(zip(names, tables, strict=True)))
    for name, table in zip(names, tables, strict=True):
        _table(book, _sheet(book, doc, name), doc, _with_ranges_split(table, doc))
    return book.close()


def _with_ranges_split(table: Table, doc: Document) -> Table:
    columns: list[Sequence[str]] = []
    prose = []
    for place, (title, *cells) in enumerate(zip(table.head, *table.rows, strict=False)):
        ends = [getattr(cell, "ends", ()) for cell in cells]
        if place in table.prose:
            prose.append(len(columns))
        if place in table.prose or not any(ends):
            columns.append([title, *cells])
        else:
            pairs = [pair or (cell, "") for pair, cell in zip(ends, cells, strict=True)]
            columns += zip(
                [doc.language.say(f"page.{end}", column=title) for end in ("from", "to")], *pairs, strict=True
            )
    head, *rows = zip(*columns, strict=True)
    return replace(table, head=head, rows=rows, prose=prose)


def _sheet_names(wishes: Sequence[str]) -> list[str]:
    """Names that are short, different, and without what Excel refuses, which includes the name History."""
    names: list[str] = []
    for wish in wishes:
        stem = " ".join(re.sub(r"[\[\]:*?/\\'\U00010000-\U0010ffff]", " ", wish).split())
        if len(stem) > _LONGEST_NAME:
            stem = stem[: _LONGEST_NAME - 1].rsplit(" ", 1)[0] + "…"
        name = stem
        count = 0
        while name.lower() in ["", "history", *map(str.lower, names)]:
            count += 1
            name = f"{stem[: _LONGEST_NAME - 4]} {count + (stem in names)}".strip()
        names.append(name)
    return names


def _sheet(book: Book, doc: Document, name: str) -> Any:
    sheet = book.workbook.add_worksheet(name)
    sheet.set_paper(_PAPER_CODES[doc.brand.page_size])
    sheet.fit_to_pages(1, 0)
    footer = lettering.shortened(doc.brand.footer or doc.title, 480, 8)[:120].replace("&", "&&")
    sheet.set_footer(f"&L&8 {footer}&R&8&P / &N")
    sheet.set_header("&L&A")
    return sheet


def _height(text: str, room: float, size: float = _SIZE, bold: bool = False) -> float:
    """Spreadsheets do not make merged cells taller by themselves."""
    return min(max(len(lettering.wrapped(text, room * 0.92 - 6, size, bold)), 1) * size * 1.35 + 4, 409)


def _summary(book: Book, sheet: Any, doc: Document, tables: dict[str, Table]) -> None:
    summary = doc.summary
    say = doc.language.say
    accent = colours.readable(doc.brand.accent)
    sheet.hide_gridlines(2)
    sheet.set_header("")
    for column, width in enumerate(_SUMMARY_WIDTHS):
        sheet.set_column_pixels(column, column, round(width * _PIXELS))
    row = 0

    def line(*cells: tuple[str, dict[str, Any]]) -> None:
        """Writes a row of texts with their styles. The last cell reaches to the right edge."""
        nonlocal row
        if not any(text for text, _ in cells):
            return
        heights = []
        for column, (text, style) in enumerate(cells):
            last = column == len(cells) - 1
            style = {"text_wrap": True, "valign": "top", "align": "left", **style}
            style["indent"] = min(column, 1)
            if last and column < 2:
                sheet.merge_range(row, column, row, 2, "", book.format(**style))
            book.write(sheet, row, column, text, **style)
            room = sum(_SUMMARY_WIDTHS[column:]) if last else _SUMMARY_WIDTHS[column]
            heights.append(_height(text, room - 8, style.get("font_size", _SIZE), "bold" in style))
        sheet.set_row(row, max(heights))
        row += 1

    bold = {"bold": True}
    muted = {"font_color": colours.MUTED}
    heading = bold | {"font_size": 12, "font_color": accent}
    if logo := logo_in(doc, 130, 40):
        scale = logo.scale * _PIXELS
        options = {"image_data": logo.picture, "description": say("page.logo"), "x_scale": scale, "y_scale": scale}
        sheet.insert_image(0, 0, "logo.png", options)
        sheet.set_row(0, logo.height + 6)
        row += 1
    line((doc.brand.organisation or "", bold | {"font_color": accent}))
    line((doc.title, heading))
    line((doc.subtitle, muted))
    row += 1
    ink, tint = colours.STATUS[summary.signal]
    line((summary.verdict, bold | {"font_size": 16, "font_color": ink, "bg_color": tint}))
    line((summary.reasons, {"bg_color": tint}))
    row += 1
    for tile in summary.tiles:
        line((tile.label, {}), (_rounded(tile.value), bold | {"font_size": 11}), (" · ".join(tile.notes), muted))
    if summary.tiles:
        row += 1
    for remark in doc.remarks:
        line((remark.lead, bold), (remark.text, {}))
    if summary.steps:
        line((say("page.steps"), heading))
    for step in summary.steps:
        line((step.lead, bold), (step.text, {}))
    for question in summary.questions:
        row += 1
        line((question.ask, muted), (question.answer, bold))
        for chart in question.charts:
            line((chart.title, muted), (doc.language.sentences(chart.gist, chart.note), {}))
        for text in question.text:
            line(("", {}), (text, {}))
    if tables:
        row += 1
        line((say("page.sheets"), heading))
    for name, table in tables.items():
        caption = "" if table.caption == name else table.caption
        line((name, bold), ("\n".join(filter(None, [caption, table.note])), {}))
    row += 1
    line((doc.language.sentences(*summary.notes), muted))
    line((doc.brand.footer or "", muted))


def _rounded(figure: str) -> str:
    """A figure with the digits that page one shows, so that the figure to repeat is the same everywhere."""
    value = getattr(figure, "value", None)
    if not isinstance(value, int | float) or number_format(figure, value).exact:
        return figure
    first = re.search(r"\d[\d.,]*|$", figure)
    digits = re.sub(r"\D", "", first[0] if first else "").strip("0")
    return Cell(figure, float(f"{value:.{len(digits) or 1}g}"))


def _table(book: Book, sheet: Any, doc: Document, table: Table) -> None:
    widths = []
    sides = []
    head = {"bold": True, "font_color": colours.WHITE, "bg_color": colours.readable(doc.brand.accent)}
    for place, (title, *cells) in enumerate(zip(table.head, *table.rows, strict=False)):
        needed = [
            min(lettering.width(title, _SIZE, True), 110),
            *(lettering.width(cell, _SIZE, True) for cell in cells),
        ]
        widths.append(min(max(needed) + 45, _WIDEST))
        sheet.set_column_pixels(place, place, round(widths[-1] * _PIXELS))
        side = {"align": "left", "indent": 1} if place in table.prose else {"align": "right", "indent": 2}
        sides.append(side | {"text_wrap": True, "valign": "vcenter"})  # the indent leaves room for a filter's button
    for number, row in enumerate([table.head, *table.rows]):
        for place, (cell, side) in enumerate(zip(row, sides, strict=False)):
            look = {"bold": number - 1 in table.marked} if number else head
            if decision := colours.of_decision(cell):
                look = {"bold": True, "font_color": decision}
            book.write(sheet, number, place, cell, **side, **look)
        sheet.set_row(
            number, max(_height(cell, width - 22, bold=True) for cell, width in zip(row, widths, strict=False))
        )
    sheet.autofilter(0, 0, len(table.rows), len(table.head) - 1)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    if sum(widths) > 520:
        sheet.set_landscape()
