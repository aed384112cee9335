"""A plot as PNG, since mail programs do not show SVG. The caller's matplotlib settings neither matter nor change."""

import io
import threading
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D

from regreport.formats.charts.drawing import FONT_SIZE
from regreport.formats.charts.plots import draw
from regreport.formats.fonts import families_for
from regreport.words.document import Plot

_SETTINGS: dict[Any, Any] = {
    **{key: value for key, value in matplotlib.rcParamsDefault.items() if not key.startswith("backend")},
    "text.parse_math": False,
    "text.hinting": "no_hinting",
    "font.size": FONT_SIZE,
}
_ALIGN = {"start": "left", "middle": "center", "end": "right"}
_DPI = 216
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's settings are global


def to_png(plot: Plot) -> bytes:
    drawing, output = draw(plot), io.BytesIO()
    with _ONE_AT_A_TIME, matplotlib.rc_context(_SETTINGS):
        figure = Figure(figsize=(drawing.width / 72, max(drawing.height, 1) / 72))
        page = Affine2D().scale(1, -1).translate(0, drawing.height).scale(_DPI / 72)
        for pen, outlines in drawing.paths:
            style: dict[str, Any] = {"color": pen.colour, "alpha": pen.opacity, "linewidth": pen.width}
            style |= {"fill": not pen.width, "linestyle": "--" if pen.dashed else "-", "joinstyle": "round"}
            for points in outlines:
                figure.add_artist(Polygon(points, closed=not pen.width, transform=page, **style))
        families = families_for("".join(text.text for text in drawing.texts))
        for text in drawing.texts:
            style = {"ha": _ALIGN[text.anchor], "color": text.colour, "weight": "bold" if text.bold else "normal"}
            figure.text(text.x, text.y, text.text, transform=page, family=families, **style)
        figure.savefig(output, format="png", dpi=_DPI, metadata={"Software": None})
    return output.getvalue()
