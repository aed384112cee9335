"""Which rows are not independent: those in one stretch of time, and those in one group."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.batch import Floats
from regreport.engine.statistic import Statistic, gather, together
from regreport.engine.sums import Keys, bucket
from regreport.measures.facts import facts_of
from regreport.measures.order import order_of
from regreport.measures.rows import Rows, dot
from regreport.measures.sample import MIN_UNITS, Keying, Sample, shared

MIN_ROWS = 20  # for an interval of an average; a share has Wilson's bounds from MIN_UNITS on

Kind = Literal["groups", "times"]
Shortage = Literal["rows", "groups", "times"]


@dataclass(frozen=True)
class Timeline:
    span: tuple[float, float]
    moments: int  # distinct times, or many thousands where there are too many to count
    block_edges: Floats


@dataclass(frozen=True)
class Partition:
    kind: Kind
    keys: Keying
    weights: Floats

    @property
    def used(self) -> int:
        return int(np.count_nonzero(self.weights))

    @property
    def effective(self) -> float:
        return float(self.weights.sum()) ** 2 / dot(self.weights, self.weights)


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


def time(rows: Rows) -> Floats:
    assert rows.batch.time is not None
    return rows.batch.time


def by_time(edges: Floats) -> Keying:
    """Rows without a time form one part after all others."""

    def keys(rows: Rows) -> Keys:
        codes = bucket(time(rows), edges)
        codes[np.isnan(time(rows))] = len(edges) + 1
        return Keys(codes, len(edges) + 2)

    return keys


def time_cuts(sample: Sample, parts: int) -> Statistic[Floats]:
    """Edges of stretches with equally many rows, or of each moment where there are no more than that."""
    times = order_of(sample.truth, time, weighed=False)
    moments = (yield from times.histogram).low
    return moments[1:] if len(moments) <= parts else (yield from times.even_cuts(parts))


@shared
def timeline_of(sample: Sample) -> Statistic[Timeline | None]:
    """None when time says nothing: there is no such column, or it is empty, or it holds one moment."""
    if not sample.spec.columns.time:
        return None
    times = yield from order_of(sample.truth, time, weighed=False).histogram
    if len(times) < 2:
        return None
    # Blocks must outlast the errors' memory, so a short series gets fewer of them rather than shorter ones.
    edges = yield from time_cuts(sample, min(max(len(times) // 20, 8), 20))
    return Timeline((float(times.low[0]), float(times.high[-1])), len(times), edges)


@shared
def keyings_of(sample: Sample) -> Statistic[dict[Kind, Keying]]:
    """How to add up by block and by group. It is known a scan before the Structure."""
    if sample.same_rows_as:
        return (yield from keyings_of(sample.truth))
    keyings: dict[Kind, Keying] = {}
    if timeline := (yield from timeline_of(sample)):
        keyings["times"] = by_time(timeline.block_edges)
    if groups := sample.groups:
        keyings["groups"] = lambda rows: Keys(np.asarray(rows.batch.group), groups)
    return keyings


@shared
def structure_of(sample: Sample) -> Statistic[Structure]:
    if sample.same_rows_as:
        return (yield from structure_of(sample.truth))
    facts, partitions = yield from together(facts_of(sample), _partitions(sample))
    blocks, groups = partitions.get("times"), partitions.get("groups")
    # With one series, its time blocks say all that there is to say.
    return Structure(facts.effective_rows, blocks, None if blocks and groups and groups.used == 1 else groups)


def _partitions(sample: Sample) -> Statistic[dict[Kind, Partition]]:
    keyings = yield from keyings_of(sample)
    totals = yield from gather(map(sample.sums_by, keyings.values()))
    return {kind: Partition(kind, keyings[kind], sums.weight) for kind, sums in zip(keyings, totals, strict=True)}
