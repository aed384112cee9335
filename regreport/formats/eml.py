"""Page one as an e-mail: plain text, HTML for an inbox with its pictures by Content-ID, and the report attached."""

import re
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from pathlib import Path

from regreport.formats.charts.pictures import to_png
from regreport.formats.logo import logo_in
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
    pictures: dict[str, bytes] = {}  # by Content-ID

    def source(kind: str, picture: bytes) -> str:
        name = make_msgid(kind, _DOMAIN)
        pictures[name] = picture
        return f"cid:{name.strip('<>')}"

    sources = [source("chart", to_png(chart.plot)) for chart in doc.summary.charts]
    logo = None
    if sized := logo_in(doc, *_LOGO_BOX):
        logo = {"source": source("logo", sized.picture.getvalue()), "width": max(round(sized.width), 1)}

    message = EmailMessage(SMTP.clone(cte_type="7bit", refold_source="none"))
    message.set_raw("Subject", _encoded(doc.subject))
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


def _encoded(subject: str) -> str:
    """Header folds more reliably than the policy does. Left plain, =?...?= would be decoded by the reader."""
    line = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", subject).split())
    plain = line.isascii() and "=?" not in line
    return Header(line, "us-ascii" if plain else "utf-8", header_name="Subject").encode()
