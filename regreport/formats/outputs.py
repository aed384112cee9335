"""One document in whichever formats are asked for, each made at most once."""

import logging
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from regreport.errors import InputError, NoPango
from regreport.formats import EXTENSIONS
from regreport.words.document import Document

if TYPE_CHECKING:
    from email.message import EmailMessage

log = logging.getLogger(__name__)


class Outputs:
    def __init__(
        self,
        doc: Document,
        templates: Path | None,
        record: bytes | None = None,
        issued: bytes | None = None,
        slides_template: Path | None = None,
    ) -> None:
        """`issued` is the PDF as it went out, where there is one."""
        self.doc, self.templates, self.slides_template = doc, templates, slides_template
        self._record = record
        self.finished_pdf = issued  # or the one that has been drawn since

    @cached_property
    def html(self) -> str:
        from regreport.formats.html import to_html

        log.debug("Drawing the report")
        return to_html(self.doc, self.templates)

    @property
    def pdf(self) -> bytes:
        from regreport.formats.pdf import to_pdf

        if not self.finished_pdf:
            html = self.html
            log.debug("Laying out the PDF")
            self.finished_pdf = to_pdf(html, self.doc, self._record)
        return self.finished_pdf

    def mail(self) -> "EmailMessage":
        from regreport.formats.eml import to_mail

        try:
            attachment = self.pdf
        except NoPango as error:
            log.warning("The e-mail carries the report as HTML. %s", error)
            attachment = self.html.encode()
        return to_mail(self.doc, attachment, self.templates)

    def content(self, extension: str) -> bytes:
        if extension not in EXTENSIONS:
            raise InputError(f"This report cannot be written as {extension}.")
        return import_module(f"regreport.formats{extension}").render(self)
