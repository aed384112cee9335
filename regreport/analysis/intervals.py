"""Averages with their uncertainty, allowing for time and groups. docs/metrics.md gives the method in words."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri, stdtrit

from regreport.analysis.fingerprint import shuffled_parts
from regreport.analysis.rows import Chunk, PerRow, Rows
from regreport.analysis.structure import MIN_UNITS, Structure
from regreport.parallel import sums_by
from regreport.predictions import Floats
from regreport.record.figures import Range

_RARE = 10  # with fewer hits or misses than this, a share cannot show how much its rows depend on each other
_JACKKNIFE_PARTS = 20
_GROUP_SKEW = 1.5


def critical(freedom: float, tail: float) -> float:
    """How many standard errors chance exceeds with probability `tail`."""
    return float(-stdtrit(max(freedom, 1.0), tail))


@dataclass(frozen=True)
class Average:
    value: float
    se: float
    independent_se: float  # if the rows were independent
    structure: Structure

    @property
    def inflation(self) -> float:
        """How many rows tell as much as one independent row."""
        return (self.se / self.independent_se) ** 2 if self.independent_se > 0 else 1.0

    def margin(self, tail: float = 0.025) -> float:
        return critical(self.structure.units - 1, tail) * self.se

    def interval(self) -> Range | None:
        return None if self.structure.shortage() else (self.value - self.margin(), self.value + self.margin())

    def positive_interval(self) -> Range | None:
        """For a loss. A sample that missed the rare large errors looks both better and steadier than it is, so the
        bounds are set on a log scale and the upper one leans further out."""
        if self.structure.shortage():
            return None
        reach = self.margin() / self.value if self.value > 0 else 0.0
        upward = reach * self.caution()
        return self.value * math.exp(-reach), self.value * math.exp(min(upward + upward**2 / 2, 20))

    def caution(self) -> float:
        """How much further out the unfavourable bound goes with few groups, which can easily all be good ones.

        It is the first Edgeworth term for a t statistic, at a skewness that is usual among groups' errors.
        """
        if not self.structure.groups:
            return 1.0
        count = self.structure.groups.effective
        t = critical(count - 1, 0.025)
        return 1 + _GROUP_SKEW * (2 * t**2 + 1) / (6 * math.sqrt(count) * t)


def average(rows: Rows, value: PerRow, per: PerRow | None = None) -> Average:
    """The weighted sum of `value` over that of `per`, which is 1 unless given. One pass over the rows."""
    structure = rows.truth.structure
    partitions = structure.partitions

    def work(chunk: Chunk) -> Floats:
        top = chunk.weighed(value(chunk))
        bottom = chunk.weighed(per(chunk)) if per else chunk.weight
        total = top.sum()
        if bottom is None:
            sums = [[total, len(top), _dot(top, top), total, len(top)]]
        else:
            sums = [[total, bottom.sum(), _dot(top, top), _dot(top, bottom), _dot(bottom, bottom)]]
        for partition in partitions:
            codes = partition.codes[chunk.part]
            sums.append(sums_by(codes, top, partition.size))  # type: ignore[arg-type]
            sums.append(sums_by(codes, bottom, partition.size) if per else np.zeros(0))  # type: ignore[arg-type]
        return np.concatenate(sums)

    sums = rows.sum(work, max([0, *(partition.size for partition in partitions)]))
    top, bottom, top_top, top_bottom, bottom_bottom = map(float, sums[:5])
    ratio = top / bottom
    independent = max(top_top - 2 * ratio * top_bottom + ratio**2 * bottom_bottom, 0) * _bessel(structure.rows)
    variance, rest = independent, sums[5:]
    for partition in partitions:
        tops, rest = rest[: partition.size], rest[partition.size :]
        bottoms, rest = (rest[: partition.size], rest[partition.size :]) if per else (partition.weights, rest)
        pull = tops - ratio * bottoms
        spread = _dot(pull, pull)
        if partition.kind == "times":  # neighbouring blocks can still resemble each other
            spread += 2 * max(_dot(pull[1:], pull[:-1]), 0)
        variance += max(spread * _bessel(partition.effective) - independent, 0)
    return Average(ratio, math.sqrt(variance) / bottom, math.sqrt(independent) / bottom, structure)


def _dot(left: Floats, right: Floats) -> float:
    return float(np.einsum("i,i", left, right))  # not BLAS, whose own threads would fight ours


def _bessel(count: float) -> float:
    return count / (count - 1) if count > 1.001 else 1.0


def share_interval(rows: Rows, share: Average, tail: float = 0.025, covered: float = 1.0) -> Range | None:
    """Wilson's bounds on the effective number of rows, of which the share speaks for the part `covered`."""
    structure, p = share.structure, min(max(share.value, 0.0), 1.0)
    count = structure.rows * covered
    if structure.shortage(MIN_UNITS) or count < MIN_UNITS - 0.5:
        return None
    effective = min(count / share.inflation, p * (1 - p) / share.se**2 if 0 < p < 1 and share.se else count)
    if structure.partitions and min(p, 1 - p) * count < _RARE:
        effective = min(effective, count / average(rows, lambda chunk: chunk.miss).inflation)
    z = critical(structure.units - 1, tail) if structure.partitions else float(-ndtri(tail))

    def bound(distance: float) -> float:
        pull = distance**2 / effective
        return (p + pull / 2 + math.copysign(math.sqrt(pull * p * (1 - p) + pull**2 / 4), distance)) / (1 + pull)

    return min(max(bound(-z * share.caution()), 0.0), p), max(min(bound(z), 1.0), p)


def jackknife(rows: Rows, statistic: Callable[[np.ndarray], float | None]) -> float | None:
    """The 95% margin of a statistic that is not a sum, from leaving out one part of the rows at a time."""
    structure = rows.truth.structure
    if structure.shortage():
        return None
    partitions = [partition.codes % _JACKKNIFE_PARTS for partition in structure.partitions]
    variance = 0.0
    for codes in partitions or [shuffled_parts(rows, _JACKKNIFE_PARTS)]:
        values = [statistic(codes != part) for part in np.unique(codes)]
        if len(values) < 2 or None in values:
            return None
        variance += float(np.var(np.array(values))) * (len(values) - 1)
    return critical(min(structure.units, _JACKKNIFE_PARTS) - 1, 0.025) * math.sqrt(variance)
