"""A Document with every kind of block and plot, made by hand so that the formats are tested apart from the words."""

import base64
import io
import math
import subprocess
import zipfile
from datetime import UTC, date, datetime
from xml.etree import ElementTree

from PIL import Image

from regreport.formats.outputs import Outputs
from regreport.spec import Report
from regreport.words.document import (
    Bar,
    BarPlot,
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
REQUIRED = (0.9, "Required: 90%")
SHARES = [(0, "0%"), (0.5, "50%"), (1, "100%")]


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
    days = [0.25 if day in (55, 56, 57, 85) else 0.82 + 0.15 * math.sin(day * 1.7) for day in range(92)]
    costs = [("This model", 30, 30), (name, 38, 35), ("Today's rule", 84, 29)]
    segments = {name: 0.57, "Morning rush": 0.66, "Late evening": 0.79, "Midday": 0.06, "Night": 0.96}
    steps = [(step, 20 + 3 * step) for step in range(1, 9)]
    return {
        "share": BarPlot([Bar("This model", 0.79, "79%", "strong"), Bar(name, 0.71, "71%")], mark=REQUIRED),
        "misses": ColumnPlot(
            histogram,
            [(0, "200+ low"), (4, "100 low"), (8, "exact"), (12, "100 high"), (16, "200+ high")],
            legend={"low": "Far too low\n74 hours", "high": "Far too high\n392 hours"},
        ),
        "costs": BarPlot(
            [Bar(label, low + high, f"${low + high}", parts={"low": low, "high": high}) for label, low, high in costs],
            legend={"low": "Too low", "high": "Too high"},
        ),
        "segments": BarPlot(
            [
                Bar(label, share, f"{share:.0%}", "strong" if share < 0.7 else "plain")
                for label, share in segments.items()
            ],
            mark=REQUIRED,
        ),
        "days": ColumnPlot(
            [Bar(f"Day {day + 1}", share, tone="strong" if share < 0.5 else "plain") for day, share in enumerate(days)],
            [(0, "1 Oct"), (31, "1 Nov"), (61, "1 Dec")],
            SHARES,
            mark=REQUIRED,
        ),
        "gains": BarPlot(
            [
                Bar(name, 12, "+12 bikes", "high", interval=(8, 16)),
                Bar("Night", -5, "−5 bikes", "low", interval=(-9, -1)),
            ],
            "Average lean",
        ),
        "pairs": BarPlot(
            [
                Bar(name, 0.54, "54%", "strong"),
                Bar("", 0.51, "51%"),
                Bar("Night", 0.1, "10%", "strong"),
                Bar("", 0.2, "20%"),
            ],
            legend={"strong": "Share of cost", "plain": "Share of demand"},
        ),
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
        "price": LinePlot(
            [Line("", [(-100, 400), (-20, 80), (-20, 0), (0, 0)], "low"), Line("", [(0, 0), (100, 100)], "high")],
            [(-100, "100 too low"), (0, "exact"), (100, "100 too high")],
            [(0, "$0"), (200, "$200"), (400, "$400")],
            spots=[(-50, 200, "50 too low: $200"), (50, 50, "50 too high: $50")],
            zone=(-20, 20, "Acceptable"),
        ),
        "folds": ColumnPlot([Bar(f"Part {n}", 30 + n, f"{30 + n}", interval=(26 + n, 34 + n)) for n in range(1, 6)]),
    }


def document(name="Evening rush", language="en", rows=12, **brand):
    """`name` stands wherever a user's text can."""
    chart = {
        key: Chart(f"The {key} of {name}", f"A picture of the {key}.", plot, "Each mark is many hours." * (place > 6))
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
        verdict="Better than today's rule, but not yet good enough to run unchecked",
        reasons=f"Prefer it to today's rule, and have a planner check {name}.",
        headline="cost of errors: $60 an hour",
        tiles=[
            Tile(
                "Saving over today's rule",
                Cell("$460,000 a year", 461_234.5),
                ["likely $190,000 to $730,000, if the rest of the year is like these months"],
            ),
            Tile(
                "Its errors still cost",
                Cell("$60 an hour", 60.2),
                ["chosen because a missing bike costs four times as much as a spare one"],
            ),
            Tile(f"Acceptable in {name}", Cell("79%", 0.788), ["within 50 bikes or 20% of demand", "you require 90%"]),
        ],
        questions=[
            Question(
                "Is it accurate enough?",
                "Not yet. One prediction in five is too far off.",
                [chart["share"], chart["misses"]],
            ),
            Question(
                "Does it beat today's rule?",
                "Yes. It nearly halves the cost of errors.",
                [chart["costs"]],
                [
                    "Today's rule repeats the same hour of last week.",
                    "The model misses by 37 bikes on average, about a quarter of an hour's demand.",
                ],
            ),
            Question("Where does it go wrong?", f"In {name}, and on four days.", [chart["segments"], chart["days"]]),
        ],
        steps=[
            Paragraph("Only 57% of its predictions are acceptable.", f"Check {name} by hand."),
            Paragraph(
                "Only 32% were acceptable then, against 83% on other days. Holidays may be missing from its inputs.",
                "Find out what was different on 24 to 27 November.",
            ),
        ],
        notes=["“Likely” means 95% sure."],
    )
    detail = [Charts([chart[key] for key in ("gains", "pairs", "steps", "price", "folds")]), table, only_in_workbook]
    appendix = [
        Heading("Method"),
        Paragraph("Intervals allow for time. " * 12, "Chance."),
        Listing(f"title: {name}\ncost:\n  over: 1"),
    ]
    return Document(
        language=Language(language),
        title=f"Demand in {name}",
        subtitle="Gradient boosting 1.0 · tested on 2,201 hours, October to December 2011",
        created=datetime(2024, 5, 6, 7, 8, 9, tzinfo=UTC),
        summary=summary,
        sections=[Section("detail", "In more detail", detail), Section("appendix", "Appendix", appendix)],
        remarks=[Paragraph(brand["note"], "Note:")] if "note" in brand else [],
        brand=Report(**brand),
        logo=logo() if brand else None,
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
