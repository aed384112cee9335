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

    from regreport.formats.pagination import paginated

    options: dict[str, Any] = {"pdf_variant": "pdf/a-3a", "pdf_tags": True}
    if record:
        about = {"description": doc.language.say("page.record"), "created": doc.created, "modified": doc.created}
        options["attachments"] = [
            weasyprint.Attachment(string=record, name=RECORD_NAME, relationship="Source", **about)
        ]
    try:
        laid_out = paginated(html, options)
        pdf = laid_out.write_pdf(**options)
    except FatalURLFetchingError as error:
        raise InputError(f"A template refers to a file or address, but only data: URLs are read. {error}") from None
    if missing := [code for font in laid_out.fonts.values() for code in font.missing]:  # drawn as boxes
        raise missing_font(chr(missing[0]), "PDF")
    return pdf


def record_in(pdf: bytes, name: str) -> bytes:
    from pypdf import PdfReader

    try:
        attached = PdfReader(io.BytesIO(pdf)).attachments.get(RECORD_NAME)
    except Exception as error:  # a damaged file can make pypdf raise almost anything
        raise InputError(f"{name} is a damaged PDF ({error}).") from None
    if not attached:
        raise InputError(f"{name} holds no regreport record. Was it made by regreport, and not printed or scanned?")
    return attached[0]
