"""Segments, and pairs of them, whose rows cost more than other rows of similar predicted size.

Sums by segment and size find the candidates cheaply; the costliest few then get a full test that allows for time,
groups and the number of segments tried.
"""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.special import ndtri

from regreport.analysis.findings.case import CannotRun, Case, figures
from regreport.analysis.intervals import average, critical
from regreport.analysis.rows import Chunk
from regreport.analysis.segments import Segmentation
from regreport.predictions import Codes, Floats, Mask
from regreport.record.figures import Finding

_CHANCE = {1: 0.02, 2: 0.01}  # of any false alarm among all single segments, and among all pairs
_WORSE_BY = 1.25
_ADDS = 0.01  # share of the total cost
_LEAST_ROWS = 10
_PAIRED_COLUMNS = 8
_PAIR_CELLS = 5_000
_TESTED = 8
_REPORTED = 5


@dataclass(frozen=True)
class Candidate:
    where: tuple[tuple[Segmentation, int], ...]
    added: float

    def holds(self, part: slice) -> Mask:
        return np.logical_and.reduce([segment.codes[part] == code for segment, code in self.where])

    def lies_in(self, other: "Candidate") -> bool:
        return all(any(a is b and i == j for a, i in self.where) for b, j in other.where)


def weak_segment(case: Case) -> list[Finding]:
    usable = [segment for segment in case.segments if len(segment.names) > 1]
    if not usable:
        raise CannotRun("no_segments")
    case.need_rows(50)
    if not case.costs.total:
        return []
    pairs = [p for p in combinations(usable[:_PAIRED_COLUMNS], 2) if len(p[0].names) * len(p[1].names) <= _PAIR_CELLS]
    found: list[tuple[Candidate, Finding]] = []
    for family in ([(segment,) for segment in usable], pairs):
        cells = sum(math.prod(len(segment.names) for segment in columns) for columns in family)
        tail = _CHANCE[len(family[0])] / cells if family else 0
        candidates = [candidate for columns in family for candidate in _screen(case, columns, tail)]
        singles = [candidate for candidate, _ in found]
        for candidate in sorted(candidates, key=lambda candidate: -candidate.added)[:_TESTED]:
            # A pair is news only where it stands out within the single segments that are already named.
            is_news = all(_test(case, candidate, tail, among) for among in singles if candidate.lies_in(among))
            if is_news and (finding := _test(case, candidate, tail)):
                found.append((candidate, finding))
    return sorted((finding for _, finding in found), key=lambda finding: -finding.stake)[:_REPORTED]


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom > 0)


def _screen(case: Case, columns: tuple[Segmentation, ...], tail: float) -> list[Candidate]:
    sizes, shape = case.sizes, [len(segment.names) for segment in columns]

    def cell(chunk: Chunk) -> Codes:
        index = columns[0].codes[chunk.part].astype(np.intp)
        for segment in columns[1:]:
            index = index * len(segment.names) + segment.codes[chunk.part]
        return index * sizes.count + sizes.codes[chunk.part]

    def values(chunk: Chunk) -> list[Floats]:
        severity = sizes.severity(chunk)
        return [severity, severity**2, chunk.cost]

    table = case.rows.tally(cell, math.prod(shape) * sizes.count, values).reshape(5, -1, sizes.count)
    others = table.sum(axis=1, keepdims=True) - table
    count, weight, severity, squares, cost = table * (others[0] >= _LEAST_ROWS / 2)
    usual = _ratio(others[2], others[1])
    observed, expected = severity.sum(axis=1), (weight * usual).sum(axis=1)
    added = cost.sum(axis=1) * (1 - _ratio(expected, observed))
    spread = _ratio(squares.sum(axis=1), weight.sum(axis=1)) - _ratio(observed, weight.sum(axis=1)) ** 2
    noise = np.sqrt(_ratio(np.maximum(spread, 0), count.sum(axis=1))) * weight.sum(axis=1)
    promising = (count.sum(axis=1) >= _LEAST_ROWS) & (observed > _WORSE_BY * expected)
    promising &= (added >= _ADDS * case.costs.total) & (observed - expected > -0.8 * ndtri(tail) * noise)
    candidates = [
        Candidate(tuple(zip(columns, map(int, np.unravel_index(index, shape)), strict=True)), added[index])
        for index in np.flatnonzero(promising)
    ]
    return [c for c in candidates if all(segment.names[code] is not None for segment, code in c.where)]


def _test(case: Case, candidate: Candidate, tail: float, among: Candidate | None = None) -> Finding | None:
    rows, sizes = case.rows, case.sizes
    bounded = bool(rows.spec.acceptable_error)

    def cell(chunk: Chunk) -> Codes:
        """By size: the other rows, then the segment's, then those that take no part."""
        side = candidate.holds(chunk.part).view(np.uint8) + (2 * ~among.holds(chunk.part) if among else 0)
        return side * sizes.count + sizes.codes[chunk.part]

    cells = rows.each(cell, np.uint8)
    table = rows.tally(
        cells,
        3 * sizes.count,
        lambda c: [sizes.severity(c), c.cost, c.miss, c.actual, c.acceptable if bounded else c.miss],
    ).reshape(-1, 3, sizes.count)
    others, whole = table[:, 0], table[:, 1].sum(axis=1)
    own = table[:, 1] * (others[0] >= _LEAST_ROWS / 2)
    count, weight, observed = own[:3].sum(axis=1)
    similar = (_ratio(others, others[1]) * own[1]).sum(axis=1)  # what other rows of the same sizes would add up to
    expected = similar[2]
    if count < _LEAST_ROWS or observed <= _WORSE_BY * expected or own[3].sum() <= similar[3]:
        return None

    usual, gap = _ratio(others[2], others[1]), (observed - expected) / weight
    contrast = np.concatenate([-_ratio(own[1], others[1]), own[1] > 0, 0 * usual]) * rows.truth.total_weight / weight
    centre = np.concatenate([usual, usual * observed / expected if expected else usual + gap, usual])
    noise = average(rows, lambda c: contrast[cells[c.part]] * (sizes.severity(c) - centre[cells[c.part]]))
    variance = max(noise.se**2, noise.independent_se**2 + _shared_luck(case, cells, contrast, centre))
    if gap <= critical(min(noise.structure.units, count) - 1, tail) * math.sqrt(variance):
        return None

    everything = table.sum(axis=(1, 2))
    has_volume = case.data.mean_actual is not None
    (first, first_code), *second = candidate.where
    facts = figures(
        count=(whole[0], "count"),
        cost_share=(whole[3] / everything[3], "percent"),
        volume_share=(whole[5] / everything[5] if has_volume else whole[1] / everything[1], "percent"),
        cost=(own[3].sum() / weight, "cost"),
        similar_cost=(similar[3] / weight, "cost"),
        miss=(own[4].sum() / weight, "target"),
        similar_miss=(similar[4] / weight, "target"),
        within=(own[6].sum() / weight if bounded else None, "share"),
        similar_within=(similar[6] / weight if bounded else None, "share"),
    )
    return Finding(
        code="weak_segment",
        variant="plain" if rows.spec.cost else "miss",
        column=first.column,
        value=first.names[first_code],
        and_column=second[0][0].column if second else None,
        and_value=second[0][0].names[second[0][1]] if second else None,
        stake=(own[3].sum() - similar[3]) / everything[3],
        figures=facts,
    )


def _shared_luck(case: Case, cells: Codes, contrast: Floats, centre: Floats) -> float:
    """The variance that comes from a segment sitting in few groups or stretches of time.

    Its own rows cannot show that, since a segment in one bad week looks steadily bad. How much the other rows'
    groups or weeks differ from each other can.
    """
    rows, sizes = case.rows, case.sizes

    def values(chunk: Chunk) -> list[Floats]:
        cell = cells[chunk.part]
        outside = cell < sizes.count
        left = (sizes.severity(chunk) - centre[cell]) * outside
        return [contrast[cell], outside, left, chunk.weighed(left**2)]  # type: ignore[list-item]

    variance = 0.0
    for partition in rows.truth.structure.partitions:
        _, _, pull, weight, left, squares = rows.tally(partition.codes, partition.size, values)
        between = max((left**2 - squares).sum() / (weight**2).sum(), 0)
        variance += between * ((pull / rows.truth.total_weight) ** 2).sum()
    return variance
