"""Text, properties and measures that Word, PowerPoint and Excel files have in common."""

import base64
import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from regreport.formats import lettering
from regreport.words.document import Document, Table

FONT = "Arial"

_ILLEGAL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Logo(NamedTuple):
    picture: io.BytesIO
    width: float
    height: float
    scale: float  # points a pixel


def legal(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _ILLEGAL.sub(" ", text.replace("\r\n", "\n"))


def language_tag(doc: Document) -> str:
    """Such as en-US: Office wants the country too."""
    locale = doc.language.locale
    return "-".join(filter(None, [locale.language, locale.territory]))


def describe(package: Any, doc: Document) -> None:
    """A Word or PowerPoint file names the report, and keeps nothing that describes the file it was made from."""
    relations = package.rels if hasattr(package, "rels") else package._rels
    for key, relation in list(relations.items()):
        if not relation.reltype.endswith("/officeDocument"):
            relations.pop(key)
    about = package.core_properties
    about.title, about.subject = legal(doc.title)[:255], legal(doc.summary.verdict)[:255]
    about.author = about.last_modified_by = legal(doc.brand.organisation or "")[:255]
    about.created = about.modified = doc.created
    about.language = language_tag(doc)


def logo_in(doc: Document, width: float, height: float) -> Logo | None:
    """The logo, as large as it can be within a box."""
    from PIL import Image

    if not doc.logo:
        return None
    picture = io.BytesIO(base64.b64decode(doc.logo))
    with Image.open(picture) as image:
        scale = min(width / image.width, height / image.height)
        return Logo(picture, image.width * scale, image.height * scale, scale)


def column_widths(table: Table, room: float, size: float) -> Sequence[float]:
    """Figures keep their line and words stay whole, as far as there is room; longer texts share the rest."""
    least, most = [], []
    for place, column in enumerate(zip(table.head, *table.visible, strict=False)):
        broken = column if place in table.prose else column[:1]
        pieces = [word for cell in broken for word in cell.split()] + [*column[len(broken) :]]
        least.append(
            min(max((lettering.width(piece, size, True) for piece in pieces), default=0), 11 * size) + 1.4 * size
        )
        most.append(min(max(lettering.width(cell, size, True) for cell in column), 60 * size) + 1.4 * size)
    share = min(max((room - sum(least)) / (sum(most) - sum(least) or 1), 0), 1)
    widths = [low + share * (high - low) for low, high in zip(least, most, strict=True)]
    return [width * room / sum(widths) for width in widths]
