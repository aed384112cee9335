"""The PDF's pages. Type is made smaller where that keeps page one on one page, or saves a nearly empty last page.

Each try is a layout by WeasyPrint, and the template's anchors show where page one and the whole report came to end.
"""

from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

_PAGE_ONE_END, _END = "page-one-end", "end"
_PAGE_ONE_SCALES, _SMALLEST = (1, 0.96, 0.92, 0.87, 0.82, 0.76, 0.7, 0.6), 0.5
_LATER_SCALES = (0.94, 0.88)
_CAN_BE_SAVED, _NEARLY_EMPTY = 0.22, 0.33  # of a page's height, its top margin included
_NOTES_TOGETHER = "#appendix > h3:first-of-type { break-before: page }"


class _Source:
    """HTML that is parsed once, to be laid out at several sizes."""

    def __init__(self, html: str, fonts: Any, options: dict[str, Any]) -> None:
        self._parsed = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}, fail_on_errors=True))
        self._fonts, self._options = fonts, options

    def lay_out(self, first: float, later: float = 1, rule: str = "") -> Any:
        """With the type of page one, and that of the later pages, at these scales."""
        sizes = f".page-one {{ font-size: {first}rem !important }} main {{ font-size: {later}rem }} "
        return self._parsed.render(self._fonts, stylesheets=[CSS(string=sizes + rule)], **self._options)


def paginated(html: str, options: dict[str, Any]) -> Any:
    """WeasyPrint's document. Page one is tried alone, which is quick, but a style further down can still change it."""
    fonts = FontConfiguration()
    whole = _Source(html, fonts, options)
    top, end, _ = html.partition(f'<div id="{_PAGE_ONE_END}"></div>')
    page_one = _Source(top + end, fonts, options) if end else None
    for scale in _PAGE_ONE_SCALES:
        if page_one and _spills(page_one.lay_out(scale)):
            continue
        laid_out = whole.lay_out(scale)
        if not _spills(laid_out):
            return _with_fuller_last_page(whole, scale, laid_out)
    return _with_fuller_last_page(whole, _SMALLEST, whole.lay_out(_SMALLEST))


def _spills(laid_out: Any) -> bool:
    return any(_PAGE_ONE_END in page.anchors for page in laid_out.pages[1:])


def _with_fuller_last_page(whole: _Source, first: float, laid_out: Any) -> Any:
    """A nearly empty last page that cannot be saved gets all the text that follows the appendix's tables."""
    *earlier, last = laid_out.pages
    if not earlier or _END not in last.anchors:
        return laid_out
    filled = last.anchors[_END][1] / last.height
    if filled < _CAN_BE_SAVED:
        runs_on = _PAGE_ONE_END not in earlier[0].anchors
        for later in _LATER_SCALES:
            smaller = whole.lay_out(later if runs_on else first, later)
            if len(smaller.pages) == len(earlier):
                return smaller
    if filled < _NEARLY_EMPTY and "appendix" in last.anchors and len(earlier) > 1:
        balanced = whole.lay_out(first, rule=_NOTES_TOGETHER)
        if len(balanced.pages) == len(laid_out.pages):
            return balanced
    return laid_out
