"""The report as one HTML file, which is also what the PDF is made from."""

from pathlib import Path

from markupsafe import Markup

from regreport.formats.pictures import to_svg
from regreport.formats.templating import fill
from regreport.words.document import Chart, Document


def to_html(doc: Document, templates: Path | None = None) -> str:
    drawn = 0

    def svg(chart: Chart) -> Markup:
        nonlocal drawn
        drawn += 1
        return to_svg(chart, f"chart{drawn}")

    return fill("report.html", doc, templates, svg=svg)
