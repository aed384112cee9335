"""A Document with every kind of block and plot, made by hand so that the formats are tested apart from the words."""

import base64
import io
import math
import subprocess
import zipfile
from dataclasses import replace
from datetime import UTC, date, datetime
from xml.etree import ElementTree

from PIL import Image

from regreport.formats.outputs import Outputs
from regreport.spec import Report
from regreport.words.document import (
    Bar,
    BarPlot,
    Callout,
    Cell,
    Chart,
    Charts,
    ColumnPlot,
    Document,
    Heading,
    Line,
    LinePlot,
    Listing,
    Paragraph,
    Question,
    Section,
    Summary,
    Table,
    Tile,
)
from regreport.words.language import Language
from tests.helpers import program

LONG = "Northern distribution centre, refrigerated goods and other perishables, weekend shift"
CHINESE = "华北区域配送中心冷藏货物及其他易腐商品周末夜间班次的第二条生产线"
REQUIRED = (0.9, "required: 90%")


def logo():
    picture = io.BytesIO()
    Image.new("RGB", (480, 160), "teal").save(picture, "png")
    return base64.b64encode(picture.getvalue()).decode()


def plots(name):
    counts = [1, 2, 4, 9, 25, 70, 260, 640, 620, 270, 130, 80, 40, 30, 18, 40]
    histogram = [
        Bar(
            f"from {25 * (place - 8)}",
            count,
            parts={"plain": count * (5 < place < 10), side: count * (not 5 < place < 10)},
        )
        for place, (count, side) in enumerate(zip(counts, ["low"] * 8 + ["high"] * 8, strict=True))
    ]
    days = [0.75 if day in (54, 55, 56, 57, 85, 86) else 0.18 + 0.15 * math.sin(day * 1.7) for day in range(92)]
    segments = {name: 0.57, "Morning rush": 0.66, "Late evening": 0.85, "Midday": 0.06, "Night": 0.96}
    steps = [(step, 20 + 3 * step) for step in range(1, 9)]
    return {
        "misses": ColumnPlot(
            histogram,
            [(0, "200 bikes too low"), (8, "exact"), (16, "200 bikes too high")],
            callouts=[
                Callout("79% acceptable", 6, 9),
                Callout("3% too low", 0, 5, "low"),
                Callout("18% too high", 10, 15, "high"),
            ],
        ),
        "costs": BarPlot(
            [Bar("Today's rule", 990, "$990"), Bar(name, 640, "$640"), Bar("This model", 530, "$530", "strong")]
        ),
        "days": ColumnPlot(
            [Bar(f"Day {day}", share, tone="trouble" if share > 0.5 else "plain") for day, share in enumerate(days, 1)],
            [(0, "October"), (31, "November"), (61, "December")],
            mark=(0.5, "half"),
            callouts=[Callout("Thanksgiving", 54, 57, "trouble"), Callout("Christmas", 85, 86, "trouble")],
        ),
        "segments": BarPlot(
            [
                Bar(label, share, f"{share:.0%}", "trouble" if share < 0.7 else "plain")
                for label, share in segments.items()
            ],
            mark=REQUIRED,
        ),
        "gains": BarPlot(
            [
                Bar(name, 12, "12% too high", "high"),
                Bar("Night", -5, "5% too low", "low"),
            ],
            "Average lean",
        ),
        "leans": ColumnPlot([Bar("Week 1", -0.15, "−15%", "low"), Bar("Week 2", 0.15, "+15%", "high")]),
        "steps": LinePlot(
            [
                Line("This model", steps, dots=True, band=[(x, y - 3, y + 3) for x, y in steps]),
                Line(name, [(x, 43) for x, _ in steps], "plain", dashed=True),
            ],
            [(x, str(x)) for x, _ in steps],
            [(y, str(y)) for y in range(0, 60, 10)],
            ("Weeks ahead", "Average miss, in bikes"),
            mark=(30, "Required: 30"),
        ),
        "folds": ColumnPlot([Bar(f"Part {n}", 30 + n, f"{30 + n}") for n in range(1, 6)]),
    }


def document(name="Evening rush", language="en", rows=12, **brand):
    """`name` stands wherever a user's text can."""
    chart = {
        key: Chart(f"The {key} of {name}", f"A picture of the {key}.", plot, "Each mark is many hours." * (place > 5))
        for place, (key, plot) in enumerate(plots(name).items())
    }
    table = Table(
        f"The worst hours of {name}",
        ["Segment", "Day", "Hours", "Acceptable", "Cost of errors", "Lean", "Decision"],
        [
            [
                name if row == 0 else f"Segment {row}",
                Cell(f"{row % 28 + 1} Oct 2011", date(2011, 10, row % 28 + 1)),
                Cell(f"{1200 + row:,}", 1200 + row),
                Cell("57.2%", 0.5718),
                Cell("$1.2 million", 1_234_000.0),
                Cell("−3.5 bikes", -3.52),
                Cell("Improve", action="improve"),
            ]
            for row in range(rows)
        ],
        prose=(0, 6),
        marked=[1],
        note="A note under the table.",
        name="Worst hours",
    )
    only_in_workbook = Table("Every day", ["Day", "Hours"], [["Kept for the workbook", Cell("24", 24)]], shown=0)
    summary = Summary(
        action="improve",
        status="fails",
        verdict="This model would save about $460,000 a year, but is not yet accurate enough to run unchecked",
        reasons="We are 95% sure that the saving is between $190,000 and $730,000, if the year is like the test.",
        headline="cost of errors: $60 an hour",
        tiles=[
            Tile("Cost of errors", Cell("$530,000 a year", 531_234.5), ["today: $990,000"]),
            Tile(f"Acceptable in {name}", Cell("79%", 0.788), ["today: 71%; required: 90%"]),
            Tile("Average miss", Cell("37 bikes", 37.2), ["today: 50; average demand: 142"]),
        ],
        questions=[
            Question(
                "Is it accurate enough?",
                "Not yet: one prediction in five is too far off",
                [replace(chart["misses"], title="")],
                [
                    "Acceptable means within 50 bikes or 20% of real demand.",
                    "We judge by cost, because a missing bike costs four times as much as a spare one.",
                ],
            ),
            Question(
                "Does it beat today's rule?",
                "Yes: it nearly halves the cost of errors",
                [chart["costs"]],
                ["Today's rule repeats the same hour last week. Simply adding 25 bikes to it would save only $84,000."],
                Table(
                    "",
                    ["If a missing bike costs", "it saves"],
                    [[f"${price}", Cell(f"${price * 115_000:,}", price * 115_000)] for price in (2, 4, 8)],
                    marked=[1],
                    name="What if",
                ),
            ),
            Question(
                "Where does it go wrong?",
                f"On holidays, and in {name}",
                [chart["days"]],
                ["Around holidays, 6 in 10 predictions were too far off."],
            ),
        ],
        steps=[
            Paragraph("There, 4 in 10 predictions are too far off.", f"Switch, but do not rely on it in {name}."),
            Paragraph("Its errors cost $150,000 a year.", "Improve the morning rush first."),
            Paragraph("On those days it ran 81 bikes an hour too high.", "Teach the model about holidays."),
        ],
        notes=["Twelve rows were left out."],
    )
    detail = [Charts([chart[key] for key in ("segments", "gains", "leans", "steps", "folds")]), table, only_in_workbook]
    appendix = [
        Heading("Method"),
        Paragraph("Intervals allow for time. " * 12, "Chance."),
        Listing(f"title: {name}\ncost:\n  over: 1"),
    ]
    return Document(
        language=Language(language),
        title=f"Demand in {name}",
        subtitle="tested October to December 2011",
        created=datetime(2024, 5, 6, 7, 8, 9, tzinfo=UTC),
        summary=summary,
        sections=[Section("detail", "In more detail", detail), Section("appendix", "Appendix", appendix)],
        remarks=[Paragraph(brand["note"], "Note:")] if "note" in brand else [],
        brand=Report(**brand),
        logo=logo() if brand else None,
        period="October to December 2011",
    )


def crowded(name, language="en", **brand):
    """With all the branding there is, on the shorter paper."""
    look = {"organisation": "Example Logistics", "footer": "Confidential", "accent": "#1f4e79", "page_size": "Letter"}
    return document(name, language, 30, note=f"{name}. " * 3, sign_off=["Model owner", name], **look | brand)


def made(doc, extension, **options):
    return io.BytesIO(Outputs(doc, options.pop("templates", None), **options).content(extension))


def parts(file):
    """Every part of an Office file by name, with those of the workbooks inside it."""
    found = {}
    with zipfile.ZipFile(file) as package:
        for name in package.namelist():
            found[name] = package.read(name)
            if name.endswith(".xlsx"):
                found |= {f"{name}/{inner}": part for inner, part in parts(io.BytesIO(found[name])).items()}
    return found


def words_in(pdf):
    """For each page: its width, its height, and each word with its left, top, right and bottom."""
    listing = subprocess.run([program("pdftotext"), "-bbox", pdf, "-"], capture_output=True, check=True).stdout
    return [
        (
            float(page.get("width")),
            float(page.get("height")),
            [(word.text, *(float(word.get(edge)) for edge in ("xMin", "yMin", "xMax", "yMax"))) for word in page],
        )
        for page in ElementTree.fromstring(listing).iterfind(".//{*}page")
    ]
