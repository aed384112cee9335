"""What one scan tells about a sample, and most statistics need first."""

from dataclasses import dataclass

import numpy as np

from regreport.batch import EPSILON, Floats, Mask
from regreport.engine.statistic import Statistic
from regreport.engine.sums import Sums
from regreport.measures.rows import Rows
from regreport.measures.sample import Sample, shared


@dataclass(frozen=True, eq=False)
class Extent:
    low: float
    high: float
    weight: float
    above: float  # the weighted sum, with `low` taken off first to keep the digits of values on a large offset

    @classmethod
    def of(cls, rows: Rows, values: Floats) -> "Extent":
        low = float(values.min())
        weight = len(rows) if rows.weight is None else float(rows.weight.sum())
        return cls(low, float(values.max()), weight, float(rows.weighed(values - low).sum()))

    def __add__(self, other: "Extent") -> "Extent":
        low = min(self.low, other.low)
        above = sum(each.above + (each.low - low) * each.weight for each in (self, other))
        return Extent(low, max(self.high, other.high), self.weight + other.weight, above)

    @property
    def mean(self) -> float:
        return self.low + self.above / self.weight

    @property
    def varies(self) -> bool:
        return self.high - self.low > 4 * EPSILON * max(abs(self.low), abs(self.high))


@dataclass(frozen=True, eq=False)
class Facts:
    rows: int
    weight: float
    effective_rows: float  # Kish's count: all rows for equal weights, fewer when a few carry most
    weights_are_counts: bool
    actual: Extent
    predicted: Extent
    mean_error: float
    mae: float
    max_ae: float
    zeros: int  # among the actuals
    both_zero: int
    with_range: int

    @property
    def cases(self) -> float:
        """Whole weights count repeated rows (frequency weights). The scale of any others means nothing."""
        return self.weight if self.weights_are_counts else self.rows

    @property
    def has_volume(self) -> bool:
        """A share of the actuals' total means something."""
        return self.actual.low >= 0 and self.actual.high > 0

    @property
    def predicts_a_constant(self) -> bool:
        """But for dust, as full regularisation leaves it, or the slightly different means of cross-validation."""
        scale = min(self.mae, self.actual.high - self.actual.low, abs(self.predicted.mean))
        return not self.predicted.varies or self.predicted.high - self.predicted.low < scale / 10

    @property
    def predicts_below_zero(self) -> bool:
        """By over a tenth of the average actual, none of which is negative."""
        return self.has_volume and self.predicted.low < -self.actual.mean / 10

    @property
    def mostly_zero(self) -> bool:
        return self.rows > self.zeros > self.rows / 2


@shared
def facts_of(sample: Sample) -> Statistic[Facts]:
    sums = yield from sample.ask(_survey)
    return Facts(
        rows=round(sums.rows),
        weight=sums.actual.weight,
        effective_rows=sums.actual.weight**2 / sums.weight_squares,
        weights_are_counts=not sums.fractional,
        actual=sums.actual,
        predicted=sums.predicted,
        mean_error=sums.error / sums.actual.weight,
        mae=sums.abs_error.mean,
        max_ae=sums.abs_error.high,
        zeros=sums.zeros,
        both_zero=sums.both_zero,
        with_range=sums.with_range,
    )


def has_range(rows: Rows) -> Mask:
    lower = rows.batch.lower
    upper = rows.batch.upper
    return np.zeros(len(rows), bool) if lower is None or upper is None else ~(np.isnan(lower) | np.isnan(upper))


def _survey(rows: Rows) -> Sums:
    weight = rows.weight
    zero = rows.actual == 0
    return Sums(
        rows=len(rows) if rows.share is None else rows.share.sum(),
        weight_squares=len(rows) if weight is None else rows.product(weight, weight),
        fractional=0 if weight is None else np.count_nonzero(weight != np.rint(weight)),
        actual=Extent.of(rows, rows.actual),
        predicted=Extent.of(rows, rows.predicted),
        abs_error=Extent.of(rows, rows.abs_error),
        error=float(rows.weighed(rows.error).sum()),
        zeros=int(np.count_nonzero(zero)),
        both_zero=int(np.count_nonzero(zero & (rows.predicted == 0))),
        with_range=int(np.count_nonzero(has_range(rows))),
    )
