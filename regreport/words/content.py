"""What each kind of report is made of, before `compose` frames it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from regreport.words.document import Block, Paragraph, Question, Section, Tile

Part = TypeVar("Part")


class Banner(NamedTuple):
    title: str
    text: str


class Content(NamedTuple):
    banner: Banner
    tiles: Sequence[Tile]
    questions: Sequence[Question]
    steps: Sequence[Paragraph]
    notes: Sequence[str]
    sections: Sequence[Section]  # after page one
    appendix: Sequence[Block]  # its start


def present(*parts: Part | None) -> list[Part]:
    """A sentence, chart or table that does not apply is None or empty, and is left out."""
    return [part for part in parts if part]
