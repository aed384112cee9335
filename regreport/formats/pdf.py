"""The HTML as PDF/A-3a, with the record attached; and the record out of such a PDF."""

import contextlib
import io
import sys
from typing import Any

from regreport.errors import InputError, NoPango
from regreport.formats.fonts import missing_font
from regreport.formats.outputs import Outputs
from regreport.words.document import Document

RECORD_NAME = "regreport.json"

_PAGE_ONE_END = "page-one-end"
_PAGE_ONE_SCALES = (1, 0.96, 0.92, 0.87, 0.82, 0.76, 0.7, 0.6, 0.5)
_LATER_SCALES = (0.94, 0.88)
_CAN_BE_SAVED, _NEARLY_EMPTY = 0.22, 0.33  # of a page's height, its top margin included
_NOTES_TOGETHER = "#appendix > h3:first-of-type { break-before: page }"
_INSTALL_PANGO = {
    "darwin": (
        "brew install pango. If your Python is not Homebrew's, also set "
        'DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib". In a conda environment: conda install -c conda-forge pango'
    ),
    "win32": (
        "conda install -c conda-forge pango; or install MSYS2 from msys2.org, run pacman -S mingw-w64-x86_64-pango "
        r"in its shell, and set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\mingw64\bin"
    ),
}
_INSTALL_PANGO_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (Debian, Ubuntu), "
    "sudo dnf install pango (Fedora) or apk add pango (Alpine); without root, conda install -c conda-forge pango"
)


def render(outputs: Outputs) -> bytes:
    return outputs.pdf


def _weasyprint() -> Any:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import weasyprint
    except OSError:
        install = _INSTALL_PANGO.get(sys.platform, _INSTALL_PANGO_LINUX)
        raise NoPango(
            f"A PDF needs the Pango library, which is missing. Install it: {install}. "
            "Or write the report as .docx, which needs no system library."
        ) from None
    return weasyprint


def to_pdf(html: str, doc: Document, record: bytes | None = None) -> bytes:
    weasyprint = _weasyprint()
    from weasyprint.urls import FatalURLFetchingError

    options: dict[str, Any] = {"pdf_variant": "pdf/a-3a", "pdf_tags": True}
    if record:
        about = {"description": doc.language.say("page.record"), "created": doc.created, "modified": doc.created}
        options["attachments"] = [
            weasyprint.Attachment(string=record, name=RECORD_NAME, relationship="Source", **about)
        ]
    try:
        laid_out = _paginated(html, options)
        pdf = laid_out.write_pdf(**options)
    except FatalURLFetchingError as error:
        raise InputError(f"A template refers to a file or address, but only data: URLs are read. {error}") from None
    if missing := [code for font in laid_out.fonts.values() for code in font.missing]:  # drawn as boxes
        raise missing_font(chr(missing[0]), "PDF")
    return pdf


def _paginated(html: str, options: dict[str, Any]) -> Any:
    """Type is made smaller where that keeps page one on one page, or saves a last page that is nearly empty.

    A last page that cannot be saved gets all the text that follows the appendix's tables.
    """
    from weasyprint import CSS, HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

    fetcher, fonts = URLFetcher(allowed_protocols={"data"}, fail_on_errors=True), FontConfiguration()

    def lay_out(first: float = 1, later: float = 1, rule: str = "") -> Any:
        sizes = f".page-one {{ font-size: {first}rem !important }} main {{ font-size: {later}rem }} "
        return HTML(string=html, url_fetcher=fetcher).render(fonts, stylesheets=[CSS(string=sizes + rule)], **options)

    def fits(first: float) -> bool:
        pages = lay_out(first, rule="main > :not(.page-one) { display: none }").pages
        return not any(_PAGE_ONE_END in page.anchors for page in pages[1:])

    first = next(filter(fits, _PAGE_ONE_SCALES), _PAGE_ONE_SCALES[-1]) if _PAGE_ONE_END in html else 1
    laid_out = lay_out(first)
    *earlier, last = laid_out.pages
    filled = last.anchors["end"][1] / last.height if earlier and "end" in last.anchors else 1
    runs_on = not earlier or _PAGE_ONE_END not in earlier[0].anchors
    for later in _LATER_SCALES if filled < _CAN_BE_SAVED else ():
        smaller = lay_out(later if runs_on else first, later)
        if len(smaller.pages) == len(earlier):
            return smaller
    if filled < _NEARLY_EMPTY and "appendix" in last.anchors and len(earlier) > 1:
        balanced = lay_out(first, rule=_NOTES_TOGETHER)
        if len(balanced.pages) == len(laid_out.pages):
            return balanced
    return laid_out


def record_in(pdf: bytes, name: str) -> bytes:
    from pypdf import PdfReader

    try:
        attached = PdfReader(io.BytesIO(pdf)).attachments.get(RECORD_NAME)
    except Exception as error:  # a damaged file can make pypdf raise almost anything
        raise InputError(f"{name} is a damaged PDF ({error}).") from None
    if not attached:
        raise InputError(f"{name} holds no regreport record. Was it made by regreport, and not printed or scanned?")
    return attached[0]
