"""The HTML as PDF/A-3a, with the record attached; and the record out of such a PDF."""

import contextlib
import io
import logging
import sys
import threading
from collections.abc import Iterator
from typing import Any

from regreport.errors import InputError, NoPango
from regreport.formats.fonts import missing_font
from regreport.words.document import Document

RECORD_NAME = "regreport.json"

_SCALES = (0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5)
_END_OF_PAGE_ONE = "page-one-end"
_INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "install MSYS2 from msys2.org, then run in its shell: pacman -S mingw-w64-x86_64-pango",
}
_INSTALL_PANGO_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (Debian, Ubuntu), "
    "sudo dnf install pango (Fedora) or apk add pango (Alpine)"
)


def _weasyprint() -> Any:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import weasyprint
    except OSError:
        install = _INSTALL_PANGO.get(sys.platform, _INSTALL_PANGO_LINUX)
        raise NoPango(f"A PDF needs the Pango library, which is missing. Install it: {install}.") from None
    return weasyprint


@contextlib.contextmanager
def _every_glyph() -> Iterator[None]:
    """WeasyPrint draws a box for a character that no font has, and only logs it."""
    missing: list[str] = []
    thread = threading.get_ident()

    def notice(entry: logging.LogRecord) -> bool:
        if str(entry.msg).startswith(".notdef") and entry.thread == thread and isinstance(entry.args, tuple):
            missing.append(str(entry.args[0]))
            return False
        return entry.levelno >= level

    logger = logging.getLogger("weasyprint")
    level, own_level, muted = logger.getEffectiveLevel(), logger.level, logger.disabled
    logger.addFilter(notice)
    logger.setLevel(min(level, logging.WARNING))
    logger.disabled = False
    try:
        yield
    finally:
        logger.removeFilter(notice)
        logger.setLevel(own_level)
        logger.disabled = muted
    if missing:
        raise missing_font(missing[0], "PDF")


def to_pdf(html: str, doc: Document, record: bytes | None = None) -> bytes:
    weasyprint = _weasyprint()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import FatalURLFetchingError, URLFetcher

    fetcher, fonts = URLFetcher(allowed_protocols={"data"}, fail_on_errors=True), FontConfiguration()
    options: dict[str, Any] = {"pdf_variant": "pdf/a-3a", "pdf_tags": True}

    def lay_out(scale: float = 1, alone: bool = False) -> Any:
        rules = f".page-one {{ font-size: {scale}rem !important }}" + "main > :not(.page-one) { display: none }" * alone
        source = weasyprint.HTML(string=html, url_fetcher=fetcher)
        return source.render(fonts, stylesheets=[weasyprint.CSS(string=rules)], **options)

    def overflows(pages: Any) -> bool:
        return any(_END_OF_PAGE_ONE in page.anchors for page in pages.pages[1:])

    try:
        with _every_glyph():
            pages = lay_out()
            if overflows(pages):
                pages = lay_out(next((scale for scale in _SCALES if not overflows(lay_out(scale, True))), _SCALES[-1]))
            if record:
                about = {
                    "description": doc.language.say("page.record"),
                    "created": doc.created,
                    "modified": doc.created,
                }
                options["attachments"] = [
                    weasyprint.Attachment(string=record, name=RECORD_NAME, relationship="Source", **about)
                ]
            return pages.write_pdf(**options)
    except FatalURLFetchingError as error:
        raise InputError(f"A template refers to a file or address, but only data: URLs are read. {error}") from None


def record_in(pdf: bytes, name: str) -> bytes:
    from pypdf import PdfReader

    try:
        attached = PdfReader(io.BytesIO(pdf)).attachments.get(RECORD_NAME)
    except Exception as error:  # a damaged file can make pypdf raise almost anything
        raise InputError(f"{name} is a damaged PDF ({error}).") from None
    if not attached:
        raise InputError(f"{name} holds no regreport record. Was it made by regreport, and not printed or scanned?")
    return attached[0]
