"""A chart as SVG for pages, or as PNG for e-mail. The caller's matplotlib settings neither matter nor change."""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup, escape
from matplotlib.figure import Figure
from matplotlib.text import Text

from regreport.formats import colours, plots
from regreport.formats.fonts import families_for
from regreport.words.document import Chart

_SETTINGS: dict[Any, Any] = {
    **{key: value for key, value in matplotlib.rcParamsDefault.items() if not key.startswith("backend")},
    "svg.fonttype": "none",
    "text.parse_math": False,
    "text.color": colours.INK,
    "font.size": plots.FONT_SIZE,
    "font.family": "DejaVu Sans",
}
_FAMILIES = "Liberation Sans, Arial, Helvetica, Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif"
_PNG_DPI = 160
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's settings are global


@contextmanager
def _drawn(chart: Chart, name: str | None = None) -> Iterator[Figure]:
    with _ONE_AT_A_TIME, matplotlib.rc_context(_SETTINGS | {"svg.hashsalt": name}):
        figure = Figure(figsize=(plots.WIDTH / 72, plots.HEIGHT / 72))
        plots.draw(chart.plot, figure)
        yield figure


def to_svg(chart: Chart, name: str) -> Markup:
    """`name` is unique on the page. The text stays text, in the page's own fonts."""
    output = io.StringIO()
    with _drawn(chart, name) as figure, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(output, format="svg", transparent=True)
    body = output.getvalue().split("</metadata>")[1]
    body = re.sub(r"<style.*?</style>|\s*(?=\n)", "", body, flags=re.DOTALL)
    body = re.sub(r"<[^>]+>", _tidy_tag, re.sub(r">\n\s*<", "><", body))
    box = f"0 0 {plots.WIDTH} {plots.HEIGHT}"
    return Markup(f'<svg viewBox="{box}" role="img" font-family="{_FAMILIES}"><title>{escape(chart.alt)}</title>{body}')


def _tidy_tag(match: re.Match[str]) -> str:
    """Group ids would repeat from chart to chart, WeasyPrint complains of SVG in `style`, and two decimals will do."""

    def as_attributes(style: re.Match[str]) -> str:
        pairs = (rule.split(": ") for rule in style[1].split("; "))
        return " ".join(f'{name}="{value}"' for name, value in pairs if name != "font-family")

    tag = re.sub(r'^<g id="[^"]*"| transform="rotate\(-?0 [^"]*"', lambda found: "<g" * (found[0][0] == "<"), match[0])
    tag = re.sub(r'style="([^"]*)"', as_attributes, re.sub(r"\s*\n([A-Za-z]) ?", r"\1", tag).replace("\n", " "))
    return re.sub(r"(\.\d\d)\d+", r"\1", tag)


def to_png(chart: Chart) -> bytes:
    output = io.BytesIO()
    with _drawn(chart) as figure:
        texts = figure.findobj(Text)
        families = families_for("".join(text.get_text() for text in texts))
        for text in texts:
            text.set_fontfamily(families)
        figure.savefig(output, format="png", dpi=_PNG_DPI, metadata={"Software": None})
    return output.getvalue()
