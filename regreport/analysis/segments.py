"""Segment columns as categories: amounts are binned, and values with under five rows are pooled."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from regreport.batch import Codes, Floats
from regreport.engine.statistic import Statistic
from regreport.engine.sums import Keys, bucket
from regreport.measures.order import order_of, rounded
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Keying, Sample

MIN_SEGMENT_ROWS = 5
_BINS = 5


@dataclass(frozen=True, eq=False)
class Segmentation:
    column: str
    keys: Keying
    names: list[str | None]  # None is the pool of small segments, and comes last


def segmentation(sample: Sample, column: str, labels: Sequence[str] | None) -> Statistic[Segmentation]:
    def values(rows: Rows) -> Any:
        return rows.batch.segments[column]

    codes, labels = (yield from _binned(sample, values)) if labels is None else (values, labels)
    size = len(labels)
    counts = (yield from sample.sums_by(lambda rows: Keys(codes(rows), size))).rows
    shown = counts >= MIN_SEGMENT_ROWS
    names: list[str | None] = [label for label, keep in zip(labels, shown, strict=True) if keep]
    recode = np.where(shown, np.cumsum(shown) - 1, len(names))
    names += [None] if counts[~shown].any() else []
    return Segmentation(column, lambda rows: Keys(recode.take(codes(rows)), len(names)), names)


def _binned(sample: Sample, values: PerRow) -> Statistic[tuple[PerRow, list[str]]]:
    """Fifths, at round edges. The labels use signs that read the same in any language."""
    order = order_of(sample, values, weighed=False)
    exact, table = (yield from order.even_cuts(_BINS)), (yield from order.histogram)
    below = np.append(0, np.cumsum(table.sums.rows))
    edges: Floats = exact
    for digits in range(2, 16):  # the fewest digits that leave the fifths about as they are
        edges = np.array([rounded(edge, digits) for edge in exact])
        moved = below[np.searchsorted(table.low, edges)] - below[np.searchsorted(table.low, exact)]
        if len(set(edges)) == len(exact) and (np.abs(moved) <= below[-1] / 25).all():
            break
    texts = [np.format_float_positional(edge, trim="-") for edge in edges]
    names = [f"< {texts[0]}", *(f"{a} – {b}" for a, b in pairwise(texts)), f"≥ {texts[-1]}"] if texts else ["*"]

    def codes(rows: Rows) -> Codes:
        bins = bucket(values(rows), edges)
        bins[np.isnan(values(rows))] = len(names)
        return bins

    return codes, [*names, ""]
