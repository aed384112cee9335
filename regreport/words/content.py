"""What each kind of report is made of, before `compose` frames it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, TypeVar

from regreport.words.document import Block, Paragraph, Question, Section, Table, Tile

Part = TypeVar("Part")

# The questions go by their order on page one. A point for "costs", "detail" or "appendix" is never on that page.
ACCURACY = 0
RIVALS = 1
WHERE = 2
Place = Literal["banner", "steps", "notes", "costs", "detail", "appendix"] | int
Phrased = str | Paragraph | Table


class Point(NamedTuple):
    """Something that a report could say. It is phrased only when its turn comes, as None if it does not apply."""

    place: Place
    phrase: Callable[[], Phrased | None]
    key: Hashable = None  # what it is about: of the points with one key, only the first is made
    essential: bool = False  # page one has it, whatever room is left
    carried_over: bool = True  # without room it goes to a later page; otherwise it is left unsaid


class Banner(NamedTuple):
    title: str
    text: str


class Content(NamedTuple):
    banner: Banner
    tiles: Sequence[Tile]
    questions: Sequence[Question]
    steps: Sequence[Paragraph] = ()
    notes: Sequence[str] = ()
    sections: Sequence[Section] = ()  # after page one
    appendix: Sequence[Block] = ()  # its start
    points: Sequence[Point] = ()  # the most important first
    deciding: int = ACCURACY  # the question that stands first on the page


def present(*parts: Part | None) -> list[Part]:
    """A sentence, chart or table that does not apply is None or empty, and is left out."""
    return [part for part in parts if part]
