"""Rows by the size of their prediction, and the miss that is usual at each size.

Size is always the prediction's: binned by the actual, even a faultless model looks too low for large values.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from regreport.analysis.order import bucket, cuts
from regreport.analysis.rows import Chunk, Rows
from regreport.parallel import pieces
from regreport.predictions import Codes, Floats

_BIN_ROWS = 40
_FAR_OUT = 3  # standard deviations
_THIRD_QUARTILE = 1.1503  # of the size of a standard normal error


@dataclass(frozen=True)
class Sizes:
    codes: Codes
    count: int
    usual: NDArray[np.float32]  # for each row, the standard deviation that ordinary errors of its size have...
    unit: float  # ...as a multiple of this, so that single precision serves at any scale

    @classmethod
    def of(cls, rows: Rows) -> "Sizes":
        parts = min(max(len(rows) // _BIN_ROWS, 1), 10)
        # Skewed values spread widest at the top, so the top tenth is cut further as the rows allow.
        top = [share for share in (0.96, 0.99, 0.998) if (1 - share) * len(rows) >= _BIN_ROWS]
        edges = cuts(rows.ordered, np.array([*(np.arange(1, parts) / parts), *top]))
        codes, count = bucket(rows.predicted, edges), len(edges) + 1
        bounds = np.array([0, *np.searchsorted(rows.ordered, edges), len(rows)])
        centres = rows.ordered[(bounds[:-1] + bounds[1:]) // 2]
        unit = rows.mean(lambda chunk: chunk.miss) or 1.0
        scales = _scales(rows, codes, count, unit)

        def usual(chunk: Chunk) -> Floats:
            scale = np.interp(chunk.predicted, centres, scales)
            for end, outward in ((0, -1), (-1, 1)):  # where errors fan out, they go on doing so past the last bin
                if scales[end] > 1.5 * np.median(scales) and centres[end] * outward > 0:
                    scale *= np.maximum(chunk.predicted / centres[end], 1)
            return np.minimum(scale, 1e30)

        return cls(codes, count, rows.each(usual, np.float32), unit)

    def surprise(self, chunk: Chunk) -> Floats:
        """Each miss, in standard deviations of the ordinary errors of its size."""
        return chunk.miss / self.unit / self.usual[chunk.part]

    def severity(self, chunk: Chunk) -> Floats:
        """Each row's cost, with the effect of its size taken out. Squared, one outlier would drown all evidence."""
        power = {"linear": 1, "quadratic": 2, "per_miss": 0}[chunk.rows.spec.pricing.shape]
        usual = self.usual[chunk.part].astype(float)
        return chunk.cost / (np.maximum(usual, chunk.miss / (_FAR_OUT * self.unit)) if power == 2 else usual) ** power


def _scales(rows: Rows, codes: Codes, count: int, unit: float) -> Floats:
    """From the third quartile of the misses in each bin, which outliers do not move."""

    def split(part: slice) -> list[NDArray[np.float32]]:
        misses = (Chunk(rows, part).miss / unit).astype(np.float32)[np.argsort(codes[part], kind="stable")]
        return np.split(misses, np.cumsum(np.bincount(codes[part], minlength=count))[:-1])

    scales = []
    for runs in zip(*pieces(len(rows), split), strict=True):
        misses = np.concatenate(runs)
        place = len(misses) * 3 // 4
        misses.partition(place)
        scale = float(misses[place]) / _THIRD_QUARTILE
        # Where most rows are exact, as with intermittent demand, the quartile says nothing about the others.
        scales.append(scale if scale > 1e-12 else max(float(np.sqrt(np.mean(misses.astype(float) ** 2))), 1e-12))
    return np.array(scales)
