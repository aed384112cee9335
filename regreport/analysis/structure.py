"""Which rows are not independent: those in one stretch of time, and those in one group."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.analysis.order import bucket, even_cuts
from regreport.parallel import once, totals_by
from regreport.predictions import Codes, Floats

MIN_UNITS = 5  # independent rows, groups or stretches of time, for any interval
MIN_ROWS = 20  # for an interval of an average; a share has Wilson's bounds from MIN_UNITS on

Shortage = Literal["rows", "groups", "times"]


@dataclass(frozen=True)
class Partition:
    kind: Literal["groups", "times"]
    codes: Codes
    weights: Floats

    @classmethod
    def of(cls, kind: Literal["groups", "times"], codes: Codes, weight: Floats | None) -> "Partition":
        return cls(kind, codes, totals_by(codes, weight, int(codes.max()) + 1))

    @property
    def size(self) -> int:
        return len(self.weights)

    @once
    def used(self) -> int:
        return int(np.count_nonzero(self.weights))

    @once
    def effective(self) -> float:
        return effective_count(self.weights)


def effective_count(weight: Floats) -> float:
    """Kish's count: n for equal weights, less when a few carry most."""
    return float(weight.sum() ** 2 / np.einsum("i,i", weight, weight))


@dataclass(frozen=True)
class Timeline:
    span: tuple[float, float]
    block_edges: Floats
    chart_edges: Floats

    @classmethod
    def of(cls, time: Floats) -> "Timeline | None":
        """None when the column says nothing: it is empty, or holds one moment."""
        ordered = np.sort(time)
        ordered = ordered[: np.searchsorted(ordered, np.inf)]
        if not len(ordered) or ordered[0] == ordered[-1]:
            return None
        new = ordered[1:] != ordered[:-1]
        moments = int(np.count_nonzero(new)) + 1

        def edges(parts: int) -> Floats:
            return ordered[1:][new] if moments <= parts else even_cuts(ordered, parts)

        # Blocks must outlast the errors' memory, so a short series gets fewer of them rather than shorter ones.
        return cls((ordered[0], ordered[-1]), edges(min(max(moments // 20, 8), 20)), edges(30))


def time_codes(time: Floats, edges: Floats) -> Codes:
    """Rows without a time form one part after all others."""
    codes = bucket(time, edges)
    codes[np.isnan(time)] = len(edges) + 1
    return codes


@dataclass(frozen=True)
class Structure:
    rows: float  # effective, given the weights
    blocks: Partition | None
    groups: Partition | None

    @property
    def partitions(self) -> list[Partition]:
        return [partition for partition in (self.blocks, self.groups) if partition]

    @property
    def units(self) -> float:
        return min([self.rows, *(partition.effective for partition in self.partitions)])

    def shortage(self, least_rows: int = MIN_ROWS) -> Shortage | None:
        """What there is too little of for an interval. Half a unit of grace lets five slightly unequal parts pass."""
        if self.rows < least_rows - 0.5:
            return "rows"
        return next((part.kind for part in self.partitions if part.effective < MIN_UNITS - 0.5), None)
