"""A Word file's styles and page, and what python-docx has no call for: charts, fields and the look of tables."""

from collections.abc import Sequence
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from regreport.formats import colours, lettering
from regreport.formats.office.common import FONT, language_tag, legal, logo_in
from regreport.formats.office.native import native
from regreport.words.document import Chart, Document

PAPER = {"A4": (595.3, 841.9), "Letter": (612, 792)}
MARGIN, FOOT = 45, 54
LEADING, TABLE_SIZE = 1.28, 8

_CHINESE_FONT = "Microsoft YaHei"
_STYLES = {  # size, bold, colour, and the space before and after, in points
    "Normal": (9.5, False, colours.INK, 0, 4),
    "Title": (19, True, "accent", 0, 2),
    "Subtitle": (9.5, False, colours.MUTED, 0, 7),
    "Heading 1": (13, True, "accent", 12, 4),
    "Heading 2": (11.5, True, "accent", 8, 3),
    "Caption": (9, True, colours.INK, 5, 2),
    "List Number": (9.5, False, colours.INK, 0, 2),
    "Header": (7.5, False, colours.MUTED, 0, 0),
    "Footer": (7.5, False, colours.MUTED, 0, 0),
    "Beside": (9.5, False, colours.INK, 5, 0),
    "Figure": (16, True, colours.INK, 0, 0),
    "Note": (8, False, colours.MUTED, 1, 1),
    "Table Text": (TABLE_SIZE, False, colours.INK, 1.5, 1.5),
    "Listing": (7.5, False, colours.INK, 0, 4),
}
_RULE = f'w:val="single" w:sz="4" w:color="{colours.RULE[1:]}"'
_TABLE_STYLE = f"""<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="Report">
<w:name w:val="Report"/><w:basedOn w:val="TableNormal"/><w:tblPr>
<w:tblBorders><w:bottom {_RULE}/><w:insideH {_RULE}/></w:tblBorders>
<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>"""
_CHART = f"""<w:drawing {nsdecls("w", "wp", "a", "c", "r")}><wp:inline><wp:extent cx="{{}}" cy="{{}}"/><wp:docPr/>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart"><c:chart r:id="{{}}"/>
</a:graphicData></a:graphic></wp:inline></w:drawing>"""


def rgb(colour: str) -> RGBColor:
    return RGBColor.from_string(colour[1:].upper())


def element(tag: str, **values: object) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in values.items()})


def _half_points(size: float) -> float:
    return round(2 * size) / 2


def height_in(style: str, text: str, width: float, scale: float) -> float:
    size, bold, _, before, after = _STYLES[style]
    lines = len(lettering.wrapped(text, width * 0.98, _half_points(size * scale), bold))
    return scale * (lines * size * LEADING + before + after) * bool(lines)


def set_size(style: str, scale: float, spacing: Any, fonts: Sequence[Any]) -> None:
    """Gives a style, or a paragraph and its runs, that style's measures times `scale`."""
    size, _, _, before, after = _STYLES[style]
    spacing.space_before, spacing.space_after = Pt(before * scale), Pt(after * scale)
    spacing.line_spacing = Pt(size * scale * LEADING)  # exactly, since Chinese fonts ask for much more
    for font in fonts:
        font.size = Pt(_half_points(size * scale))


def blank(doc: Document) -> Any:
    """With the report's paper, header, footer, language and styles."""
    file = docx.Document()
    for key, relation in list(file.part.rels.items()):
        if relation.reltype.endswith(("/stylesWithEffects", "/customXml")):
            del file.part.rels[key]
    for setting in file.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")  # or Word opens it as a file of 2010
    styles = file.styles
    for unused in styles.element.xpath("w:style[@w:type='table'][not(@w:default)]"):
        styles.element.remove(unused)
    styles.element.append(parse_xml(_TABLE_STYLE))
    script = "eastAsia" if doc.language.locale.language in ("zh", "ja", "ko") else "val"
    languages = {qn("w:eastAsia"): "zh-CN", qn(f"w:{script}"): language_tag(doc)}
    styles.element.xpath("w:docDefaults//w:lang")[0].attrib.update(languages)
    for name, (_, bold, colour, _, _) in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs | w:pPr/w:contextualSpacing"):
            inherited.getparent().remove(inherited)
        style.font.name, style.font.bold = "Courier New" if name == "Listing" else FONT, bold
        style.font.color.rgb = rgb(colours.readable(doc.brand.accent) if colour == "accent" else colour)
        style.element.rPr.rFonts.set(qn("w:eastAsia"), _CHINESE_FONT)
        set_size(name, 1, style.paragraph_format, [style.font])
    theme = file.part.part_related_by(RELATIONSHIP_TYPE.THEME)  # charts take their font from it
    for old, new in (("Cambria", FONT), ("Calibri", FONT), ("宋体", _CHINESE_FONT)):
        theme._blob = theme.blob.replace(old.encode(), new.encode())
    styles["Caption"].paragraph_format.keep_with_next = True
    _set_page(file, doc)
    return file


def _set_page(file: Any, doc: Document) -> None:
    page, (width, height) = file.sections[0], PAPER[doc.brand.page_size]
    page.page_width, page.page_height = Pt(width), Pt(height)
    page.left_margin = page.right_margin = page.top_margin = Pt(MARGIN)
    page.bottom_margin, page.header_distance, page.footer_distance = Pt(FOOT), Pt(16), Pt(24)
    header, footer = page.header.paragraphs[0], page.footer.paragraphs[0]
    for paragraph in (header, footer):
        paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(width - 2 * MARGIN), WD_TAB_ALIGNMENT.RIGHT)
    if logo := logo_in(doc, 110, 24):
        header.paragraph_format.line_spacing = 1.0
        picture = header.add_run("\t").add_picture(logo.picture, Pt(logo.width))
        picture._inline.docPr.set("descr", doc.language.say("page.logo"))
    footer.add_run(
        f"{legal(doc.brand.footer or lettering.shortened(doc.title, 400, 7.5))}\t{doc.language.say('page.number')} "
    )
    footer._p.append(element("fldSimple", instr="PAGE"))
    footer._p[-1].append(footer.add_run("1")._r)


def grid(file: Any, widths: Sequence[float], rows: int = 1, style: str | None = None) -> Any:
    """A table with columns of these widths, whose rows stay whole. Without a style it only lays things out."""
    table = file.add_table(rows, len(widths), style)
    table.autofit = False
    if not style:
        margins = element("tblCellMar")
        margins.extend([element("left", w=0, type="dxa"), element("right", w=120, type="dxa")])
        table._tbl.tblPr.find(qn("w:tblLook")).addprevious(margins)
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Pt(width)
    for row in table._tbl.tr_lst:
        row.get_or_add_trPr().append(element("cantSplit"))
        for cell, width in zip(row.tc_lst, widths, strict=True):
            cell.width = Pt(width)
    return table


def shade(paragraph: Any, tint: str, edge: str) -> None:
    """A band of colour with a bar at its left. Paragraphs in a row join into one."""
    paragraph.paragraph_format.left_indent = Pt(13)
    borders = element("pBdr")
    for side, colour, size, space in (("top", tint, 4, 6), ("left", edge, 36, 8), ("bottom", tint, 4, 6)):
        borders.append(element(side, val="single", sz=size, space=space, color=colour[1:]))
    later = paragraph._p.xpath("w:pPr/w:spacing | w:pPr/w:ind")[0]
    later.addprevious(borders)
    later.addprevious(element("shd", val="clear", color="auto", fill=tint[1:]))


def add_chart(paragraph: Any, chart: Chart, doc: Document, width: float, height: float, size: float) -> None:
    made, package = native(chart, doc, width, height, size), paragraph.part.package
    part = Part(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, made.xml, package)
    data = Part(package.next_partname("/word/embeddings/data%d.xlsx"), CONTENT_TYPE.SML_SHEET, made.workbook, package)
    part.relate_to(data, RELATIONSHIP_TYPE.PACKAGE)
    drawing = parse_xml(_CHART.format(Pt(width), Pt(height), paragraph.part.relate_to(part, RELATIONSHIP_TYPE.CHART)))
    # The logo in the header has id 1.
    about = {"id": str(paragraph.part.next_id + 1), "name": legal(chart.title), "descr": legal(chart.alt)}
    drawing.find(f".//{qn('wp:docPr')}").attrib.update(about)
    paragraph.add_run()._r.append(drawing)
    paragraph.paragraph_format.line_spacing, paragraph.paragraph_format.space_after = 1.0, 0
