import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from pptx import Presentation
from pptx.util import Pt

from regreport import InputError
from tests.formats.documents import LONG, crowded, document, made, parts


def texts(slide):
    return " ".join(shape.text_frame.text for shape in slide.shapes if shape.has_text_frame)


@pytest.fixture(scope="module")
def deck():
    return Presentation(made(crowded(LONG), ".pptx"))


def test_the_first_slide_stands_alone_and_each_question_is_titled_with_its_answer(deck):
    summary = crowded(LONG).summary
    answers = [question.answer for question in summary.questions]
    said = [summary.verdict, *answers, *(tile.value for tile in summary.tiles), *(step.text for step in summary.steps)]
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert all(text in texts(deck.slides[0]) for text in said)
    assert [slide.shapes.title.text for slide in deck.slides][1:4] == answers


def test_a_chart_is_native_and_its_workbook_holds_what_it_shows(deck):
    frame = next(shape for shape in deck.slides[2].shapes if shape.has_chart)
    plot = frame.chart.plots[0]
    assert [(series.name, series.values) for series in plot.series][:2] == [
        ("Too low", (30, 38, 84)),
        ("Too high", (30, 35, 29)),
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(frame.chart.part.chart_workbook.xlsx_part.blob))["Data"]
    assert [cell.value for cell in sheet["B"]] == ["Too low", 30, 38, 84]
    assert [cell.value for cell in sheet["A"]][1:] == list(plot.categories)
    assert frame.element.xpath(".//@descr") == ["A picture of the costs."]


def test_a_long_table_runs_over_slides_and_no_shape_leaves_its_slide(deck):
    shapes = [shape for slide in deck.slides for shape in slide.shapes]
    firsts = [row.cells[0].text for shape in shapes if shape.has_table for row in shape.table.rows]
    assert [text for text in firsts if text != "Segment"] == [LONG, *(f"Segment {row}" for row in range(1, 30))]
    assert firsts.count("Segment") > 1
    assert max(shape.top + shape.height for shape in shapes) <= deck.slide_height
    assert max(shape.left + shape.width for shape in shapes) <= deck.slide_width


@pytest.fixture
def company():
    """A deck in use: with a slide, its notes, an author, and a link to that slide from the master."""
    own = Presentation()
    own.slide_width, own.core_properties.author = Pt(800), "SECRET author"
    own.slide_master.name = "Company master"
    slide = own.slides.add_slide(own.slide_layouts[1])
    slide.shapes.title.text = slide.notes_slide.notes_text_frame.text = "SECRET plans"
    own.slide_master.shapes[0].click_action.target_slide = slide
    own.save("company.pptx")
    return Path("company.pptx")


def test_a_company_deck_gives_its_master_and_nothing_else(company):
    file = made(document(), ".pptx", slides_template=company)
    deck = Presentation(file)
    assert (deck.slide_master.name, deck.slide_width) == ("Company master", Pt(800))
    assert {slide.slide_layout.name for slide in deck.slides} == {"Title Only"}
    assert deck.slides[0].shapes.title.text == "Demand in Evening rush"
    assert not [name for name, part in parts(file).items() if b"SECRET" in part or b"hlinkClick" in part]


def test_a_potx_serves_too_and_a_stored_record_finds_it_among_the_templates(company, caplog):
    Path("own").mkdir()
    with zipfile.ZipFile("own/slides_template.pptx", "w") as template:
        for name, part in parts(company).items():
            template.writestr(name, part.replace(b"presentation.main+xml", b"template.main+xml"))
    doc = document(slides_template="company.pptx", rows=1)
    assert Presentation(made(doc, ".pptx", templates=Path("own"))).slide_master.name == "Company master"
    assert not caplog.messages
    assert Presentation(made(doc, ".pptx")).slide_master.name != "Company master"  # a record names no file to read
    assert "--templates" in caplog.text


@pytest.mark.parametrize(
    ("content", "said"), [(None, "Cannot read the slides template"), (b"text", "not a PowerPoint")]
)
def test_a_missing_or_wrong_template_is_named(content, said):
    if content:
        Path("own.pptx").write_bytes(content)
    with pytest.raises(InputError, match=said):
        made(document(), ".pptx", slides_template=Path("own.pptx"))
