"""Named sums, in total or by key."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Sums(SimpleNamespace):
    """Numbers or arrays, by name. Indexing picks the same entries of each."""

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def __getitem__(self, which: Any) -> "Sums":
        return self.map(lambda values: values[which])

    def map(self, change: Callable[[Any], Any]) -> "Sums":
        return Sums(**{name: change(value) for name, value in vars(self).items()})


class Keys:
    """A code below `size` for each row of a batch, to add up by."""

    def __init__(self, codes: NDArray[Any], size: int) -> None:
        self.codes, self.size = codes.astype(np.intp, copy=False), size
        changes = codes[1:] != codes[:-1]
        in_runs = np.count_nonzero(changes) < len(codes) // 16  # as when sorted by time; runs add up ten times faster
        self._starts = np.append(0, np.flatnonzero(changes) + 1) if in_runs else None

    def sums(self, values: NDArray[np.float64] | None = None) -> NDArray[np.float64]:
        """Of the values, or of the rows."""
        if self._starts is None:
            return np.bincount(self.codes, values, self.size).astype(float, copy=False)
        runs = (
            np.diff(self._starts, append=len(self.codes)) if values is None else np.add.reduceat(values, self._starts)
        )
        return np.bincount(self.codes[self._starts], runs, self.size).astype(float, copy=False)


def bucket(values: NDArray[np.float64], edges: NDArray[np.float64]) -> NDArray[np.uint8]:
    """How many of the (at most 255) rising edges each value has reached; NaN has reached none.

    With so few edges, comparing with each is several times faster than a binary search.
    """
    low, high = values.min(initial=np.inf), values.max(initial=-np.inf)  # with a NaN among them, no edge is skipped
    codes = np.full(len(values), np.count_nonzero(edges <= low), np.uint8)
    for edge in edges[~((edges <= low) | (edges > high))]:
        codes += (values >= edge).view(np.uint8)
    return codes
