"""What batches note of their cells. It adds up in any order, and leads back to the cell for a message."""

from collections.abc import Callable, Mapping
from operator import add
from typing import Any, TypeVar

from regreport.batch import Codes
from regreport.errors import InputError

K = TypeVar("K")
V = TypeVar("V")

Pointer = Callable[[int, str], InputError]  # from a row and what is wrong with its cell, the error that shows it


def merged(ours: Mapping[K, V], theirs: Mapping[K, V], merge: Callable[[Any, Any], V] = add) -> dict[K, V]:
    """Of both. Where they share a key, its values are merged."""
    return {**ours, **{key: merge(ours[key], value) if key in ours else value for key, value in theirs.items()}}


class Seen(dict[str, int]):
    """The first row that shows each trait. It adds up over batches in any order."""

    def note(self, trait: str, rows: Codes) -> None:
        if len(rows):
            first = int(rows.min())
            self[trait] = min(first, self.get(trait, first))

    def starting(self, prefix: str) -> list[tuple[int, str]]:
        """The rows and the rest of the traits that start so, from the top."""
        return sorted((row, trait.removeprefix(prefix)) for trait, row in self.items() if trait.startswith(prefix))

    def __add__(self, other: "Seen") -> "Seen":
        return Seen(merged(self, other, min))
