"""Text, properties and measures that Word, PowerPoint and Excel files have in common."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from regreport.formats import colours, lettering
from regreport.words.document import Document, Table

FONT = "Arial"

_ILLEGAL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def legal(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _ILLEGAL.sub(" ", text.replace("\r\n", "\n"))


def runs(bold: str, text: str) -> list[tuple[str, bool]]:
    """A paragraph that may start in bold, as its pieces and whether each is bold."""
    pieces = [(f"{bold} " if bold and text else bold, True), (text, False)]
    return [(legal(words), is_bold) for words, is_bold in pieces if words]


def decision_colour(cell: str) -> str | None:
    """Of a table's cell that names a decision."""
    action = getattr(cell, "action", "")
    return colours.STATUS[action][0] if action else None


def language_tag(doc: Document) -> str:
    """Such as en-US: Office wants the country too."""
    locale = doc.language.locale
    return "-".join(filter(None, [locale.language, locale.territory]))


def drop_parts(relations: Any, unwanted: Callable[[str], bool]) -> list[str]:
    """A part is saved only if something refers to it. Drops the relations of unwanted types, and gives their keys."""
    keys = [key for key, relation in relations.items() if unwanted(relation.reltype)]
    for key in keys:
        relations.pop(key)
    return keys


def describe(package: Any, doc: Document) -> None:
    """A Word or PowerPoint file names the report, and keeps nothing that describes the file it was made from."""
    relations = package.rels if hasattr(package, "rels") else package._rels
    drop_parts(relations, lambda kind: not kind.endswith("/officeDocument"))
    about = package.core_properties
    about.title, about.subject = legal(doc.title)[:255], legal(doc.summary.verdict)[:255]
    about.author = about.last_modified_by = legal(doc.brand.organisation or "")[:255]
    about.created = about.modified = doc.created
    about.language = language_tag(doc)


def column_widths(table: Table, room: float, size: float) -> Sequence[float]:
    """Figures keep their line and words stay whole, as far as there is room; longer texts share the rest."""
    least, most = [], []
    for place, column in enumerate(zip(table.head, *table.visible, strict=False)):
        head, *cells = column
        pieces = [word for cell in column for word in cell.split()] if place in table.prose else head.split() + cells
        least.append(_room(pieces, size, ems=11))
        most.append(_room(column, size, ems=60))
    share = min(max((room - sum(least)) / (sum(most) - sum(least) or 1), 0), 1)
    widths = [low + share * (high - low) for low, high in zip(least, most, strict=True)]
    return [width * room / sum(widths) for width in widths]


def _room(texts: Sequence[str], size: float, ems: float) -> float:
    """For the widest of them, up to so many ems, and a cell's margins."""
    return min(max((lettering.width(text, size, True) for text in texts), default=0), ems * size) + 1.4 * size
