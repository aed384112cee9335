"""Page one as an e-mail: plain text, HTML for an inbox with its pictures by Content-ID, and the report attached."""

import base64
import re
import struct
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from pathlib import Path

from regreport.formats.charts.pictures import to_png
from regreport.formats.outputs import Outputs
from regreport.formats.templating import fill
from regreport.words.document import Document

_DOMAIN = "regreport.invalid"  # the default would give away this machine's name
_LOGO_BOX = (160, 44)


def render(outputs: Outputs) -> bytes:
    message = outputs.mail()
    message["X-Unsent"] = "1"  # mail programs then open it as a draft
    return message.as_bytes()


def to_mail(doc: Document, attachment: bytes, templates: Path | None = None) -> EmailMessage:
    """Without sender or recipients. The attachment is the PDF, or the HTML report where no PDF can be made."""
    pictures = {make_msgid("chart", _DOMAIN): to_png(chart.plot) for chart in doc.summary.charts}
    sources = [f"cid:{name[1:-1]}" for name in pictures]
    logo = None
    if doc.logo:
        name = make_msgid("logo", _DOMAIN)
        pictures[name] = base64.b64decode(doc.logo)
        width, height = struct.unpack(">II", pictures[name][16:24])  # from the PNG's header
        width = min(_LOGO_BOX[0], width * _LOGO_BOX[1] // max(height, 1))
        logo = {"source": f"cid:{name[1:-1]}", "width": max(width, 1)}

    message = EmailMessage(SMTP.clone(cte_type="7bit", refold_source="none"))
    subject = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", doc.subject).split())
    # Header folds more reliably than the policy does. Left plain, =?...?= in a title would be decoded by the reader.
    plain = subject.isascii() and "=?" not in subject
    message.set_raw("Subject", Header(subject, "us-ascii" if plain else "utf-8", header_name="Subject").encode())
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=_DOMAIN)
    message.set_content(fill("mail.txt", doc, templates))
    message.add_alternative(fill("mail.html", doc, templates, sources=sources, logo=logo), subtype="html")
    body = message.get_body(("html",))
    assert body
    for place, (name, picture) in enumerate(pictures.items(), 1):
        body.add_related(picture, "image", "png", cid=name, filename=f"picture-{place}.png", disposition="inline")
    kind = ("application", "pdf") if attachment.startswith(b"%PDF") else ("text", "html")
    message.add_attachment(attachment, *kind, filename=f"report.{kind[1]}")
    return message
