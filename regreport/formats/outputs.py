"""One document in whichever formats are asked for, each made at most once."""

import logging
from email.message import EmailMessage
from functools import cached_property
from pathlib import Path

from regreport.errors import InputError, NoPango
from regreport.words.document import Document

log = logging.getLogger(__name__)


class Outputs:
    def __init__(
        self, doc: Document, templates: Path | None, record: bytes | None = None, issued: bytes | None = None
    ) -> None:
        """`issued` is the PDF as it went out, where there is one."""
        self.doc, self._templates, self._record, self._issued = doc, templates, record, issued

    @cached_property
    def html(self) -> str:
        from regreport.formats.html import to_html

        log.debug("Drawing the report")
        return to_html(self.doc, self._templates)

    @cached_property
    def pdf(self) -> bytes:
        from regreport.formats.pdf import to_pdf

        if self._issued:
            return self._issued
        html = self.html
        log.debug("Laying out the PDF")
        return to_pdf(html, self.doc, self._record)

    def mail(self) -> EmailMessage:
        from regreport.formats.mail import to_mail

        try:
            attachment = self.pdf
        except NoPango as error:
            log.warning("The e-mail carries the report as HTML. %s", error)
            attachment = self.html.encode()
        return to_mail(self.doc, attachment, self._templates)

    def content(self, extension: str) -> bytes:
        from regreport.formats.templating import fill

        match extension:
            case ".html":
                return self.html.encode()
            case ".pdf":
                return self.pdf
            case ".md":
                return fill("summary.md", self.doc, self._templates).encode()
            case ".eml":
                message = self.mail()
                message["X-Unsent"] = "1"  # mail programs then open it as a draft
                return message.as_bytes()
        raise InputError(f"This report cannot be written as {extension}.")
