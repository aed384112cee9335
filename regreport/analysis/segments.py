"""Segment columns as categories: numbers are binned, and values with under five rows are pooled."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from regreport.analysis.order import bucket, even_cuts, rounded
from regreport.parallel import fill, totals_by
from regreport.predictions import Codes, Floats, Labels

MIN_SEGMENT_ROWS = 5
_BINS = 5


@dataclass(frozen=True)
class Segmentation:
    column: str
    codes: Codes
    names: list[str | None]  # None is the pool of small segments, and comes last

    @classmethod
    def of(cls, column: str, values: Labels | Floats) -> "Segmentation":
        labels = values if isinstance(values, Labels) else _binned(values)
        counts = totals_by(labels.codes, None, len(labels.names))
        shown = counts >= MIN_SEGMENT_ROWS
        names: list[str | None] = [name for name, keep in zip(labels.names, shown, strict=True) if keep]
        if shown.all():
            return cls(column, labels.codes, names)
        recode = np.where(shown, np.cumsum(shown) - 1, len(names))
        codes = fill(len(labels.codes), lambda part: recode[labels.codes[part]], np.min_scalar_type(len(names)))
        return cls(column, codes, [*names, None] if counts[~shown].any() else names)


def _binned(values: Floats) -> Labels:
    """Fifths, at round edges. The labels use signs that read the same in any language."""
    ordered = np.sort(values[~np.isnan(values)])
    exact = even_cuts(ordered, _BINS) if len(ordered) else ordered
    exact = exact[np.isfinite(exact)]
    edges = exact
    for digits in range(2, 16):  # the fewest digits that leave the fifths about as they are
        edges = np.array([rounded(edge, digits) for edge in exact])
        moved = np.searchsorted(ordered, edges) - np.searchsorted(ordered, exact)
        if len(set(edges)) == len(exact) and (np.abs(moved) <= len(ordered) / 25).all():
            break
    texts = [np.format_float_positional(edge, trim="-") for edge in edges]
    names = [f"< {texts[0]}", *(f"{a} – {b}" for a, b in pairwise(texts)), f"≥ {texts[-1]}"] if texts else ["*"]
    codes = bucket(values, edges)
    codes[np.isnan(values)] = len(names)
    return Labels(codes, [*names, ""])
