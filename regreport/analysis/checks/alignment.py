"""Two columns that no longer belong together row by row. The rows' order in the file is never looked at."""

import math
from dataclasses import dataclass

import numpy as np

from regreport.analysis.checks.case import CHANCE, CannotRun, Case, Findings, check, figures
from regreport.analysis.checks.pairing import pairing_of
from regreport.batch import Codes, Floats, Mask
from regreport.engine.distribution import Distribution
from regreport.engine.statistic import Statistic, gather, together
from regreport.measures import rows as per_row
from regreport.measures.intervals import average
from regreport.measures.order import order_of
from regreport.measures.ranking import ranks_of
from regreport.measures.rows import Rows
from regreport.measures.structure import time
from regreport.record.figures import Finding

_LEAST = 30  # values, or steps in time
_POINTS = 20_000  # that are compared with their neighbours in time
_MOST_STEPS = 12  # of a shift; a time zone can be that far off
_LONGEST_SEASON = 168
_CLOSER = 0.4  # of the errors' variance, that may be left once the shift is undone


@check(doubt=True)
def rows_misaligned(case: Case) -> Findings:
    if case.facts.rows < _LEAST:
        raise CannotRun("too_little_data")
    case.need_variety()
    course, unrelated, both_sorted = yield from together(_course(case), _unrelated(case), _both_sorted(case))
    if course and course.repeats_the_past():
        return []
    if course and (steps := course.shift()):
        variant = "early" if steps > 0 else "late"
        return [Finding(code="rows_misaligned", variant=variant, figures=figures(count=(abs(steps), "count")))]
    if course and course.has_one_sorted_column():
        return [Finding(code="rows_misaligned", variant="one_sorted")]
    if both_sorted or unrelated:
        return [Finding(code="rows_misaligned", variant="both_sorted" if both_sorted else "plain")]
    return []


def _unrelated(case: Case) -> Statistic[bool]:
    """A model that knows little stays near the average. These vary as the actuals do, yet say nothing about them."""
    facts, sample, pairing = case.facts, case.sample, (yield from pairing_of(case.sample))
    alike = 0.4 < pairing.spread < 2 and facts.mean_error**2 < pairing.actual_variance / 2
    if not alike or pairing.correlation > 0.5:
        return False
    order, (rank, _), zeros = yield from together(
        case.estimate("spearman"), ranks_of(sample, per_row.predicted), sample.count(lambda rows: rows.predicted == 0)
    )
    if not order.interval or order.interval[0] > 0.1 or (order.value or 0) > 0.3:
        return False
    if zeros > facts.rows / 2:  # the last value of a slow mover is just as unrelated to its next
        return False
    overshoot = yield from average(sample, lambda rows: (rows.error - facts.mean_error) * rank(rows))
    # Unrelated columns overshoot by the whole of the predictions' swing, and a sound model by none of it.
    swing = yield from sample.mean(lambda rows: (rows.predicted - facts.predicted.mean) * rank(rows))
    return overshoot.value > max(overshoot.margin(CHANCE / 2), 0.6 * swing)


def _both_sorted(case: Case) -> Statistic[bool]:
    """Sorted each by itself, the columns agree in their order far better than their misses would allow."""
    pairing = yield from pairing_of(case.sample)
    if not 0.1 / case.facts.rows < 1 - pairing.correlation**2 < 0.5:
        return False
    values = per_row.actual, per_row.predicted
    order, tables = yield from together(
        case.estimate("spearman"), gather(order_of(case.sample, value).histogram for value in values)
    )
    if (order.value or 0) < 0.995 or min(map(len, tables)) < _LEAST or not _is_irregular(tables[1].low):
        return False

    def out_of_order(rows: Rows) -> Mask:
        (first, last), (own_first, own_last) = map(_places, tables, (rows.actual, rows.predicted))
        return (first >= own_last) | (own_first >= last)

    return not (yield from case.sample.count(out_of_order))


def _places(table: Distribution, values: Floats) -> tuple[Floats, Floats]:
    """From where to where each value stands among the sorted rows."""
    bins, reach = np.searchsorted(table.high, values), np.append(0, np.cumsum(table.sums.rows))
    return reach[bins], reach[bins + 1]


def _is_irregular(rising: Floats) -> bool:
    """Sorted values lie at gaps of any size. A trend, or a running total, rises in like steps."""
    gaps = np.diff(np.unique(rising))
    return len(gaps) >= _LEAST - 1 and np.mean(np.abs(np.diff(gaps)) / (gaps[1:] + gaps[:-1])) > 0.3


@dataclass(frozen=True)
class _Course:
    """Series after series, each in the order of time."""

    series: Floats
    time: Floats
    actual: Floats
    predicted: Floats

    def pairs(self, steps: int, since: float = -np.inf) -> tuple[Codes, Codes]:
        """The places that have another so many steps later in their series, and those others."""
        places = np.arange(max(-steps, 0), len(self.series) - max(steps, 0))
        places = places[(self.series[places] == self.series[places + steps]) & (self.time[places] >= since)]
        return places, places + steps

    def repeats_the_past(self) -> bool:
        """Giving the last value again is a poor model, but a real one."""
        close = 1e-3 * self.actual.std()
        return any(
            len(now) >= _LEAST / 2 and np.mean(np.abs(self.predicted[now] - self.actual[then]) <= close) > 0.9
            for now, then in map(self.pairs, range(-1, -_LONGEST_SEASON - 1, -1))
        )

    def shift(self) -> int:
        """The steps from a prediction to the actual that it fits. A lost row shifts only those after it."""
        for since in np.quantile(self.time, [0, 0.7]):
            left = {steps: self._left(steps, since) for steps in (-1, *range(1, _MOST_STEPS + 1))}
            steps = min(left, key=left.__getitem__)
            if left[steps] < _CLOSER and (steps > 0 or self._is_late(since)):
                return steps
        return 0

    def _left(self, steps: int, since: float) -> float:
        now, other = self.pairs(steps, since)
        if len(now) < _LEAST / 1.5:
            return math.inf
        shifted, as_is = (_robust_variance(self.predicted[now] - self.actual[each]) for each in (other, now))
        return shifted / as_is * math.exp(2 / math.sqrt(len(now))) if as_is else math.inf

    def _is_late(self, since: float) -> bool:
        """Honest forecasts also lie near the last actual. But a sound one's errors cannot be foreseen, and a simple
        one's gap to the last actual follows from the past."""
        now, before = self.pairs(-1, since)
        predicted, step = self.predicted[now], self.predicted[now] - self.predicted[before]
        error, gap = predicted - self.actual[now], predicted - self.actual[before]
        foreseen = max(abs(_correlation(error, each)) for each in (predicted, step))
        follows = max(abs(_correlation(gap, each)) for each in (predicted, step))
        return foreseen > max(0.2, 4 / math.sqrt(len(now))) and follows < 0.2 + 2 / math.sqrt(len(now))

    def has_one_sorted_column(self) -> bool:
        """One only ever rises or falls, by fits and starts, while the other goes up and down by far more."""
        if self.series[0] != self.series[-1] or not 0.5 < self.predicted.std() / (self.actual.std() or np.inf) < 2:
            return False
        for one, other in ((self.actual, self.predicted), (self.predicted, self.actual)):
            steps = np.diff(one)
            if (steps.min(initial=0) >= 0 or steps.max() <= 0) and _is_irregular(one):
                return _correlation(one, other) ** 2 < 0.7
        return False


def _robust_variance(values: Floats) -> float:
    return float(np.abs(values - np.median(values)).mean() ** 2)


def _correlation(one: Floats, other: Floats) -> float:
    one, other = one - one.mean(), other - other.mean()
    return float((one * other).mean() / (one.std() * other.std() or np.inf))


def _course(case: Case) -> Statistic[_Course | None]:
    """The latest times of some of the series, which keeps it small however many rows there are."""
    sample, timeline, rows = case.sample, case.timeline, case.facts.rows
    if timeline is None:
        return None
    times = yield from order_of(sample, time, weighed=False).histogram
    series = case.structure.groups.used if case.structure.groups else 1
    every = max(min(rows // _POINTS, series // 20), 1)
    kept = max(np.searchsorted(np.cumsum(times.sums.rows[::-1]), _POINTS * every), 200 if len(times) < _POINTS else 1)
    start, end = times.low[-kept:][0], timeline.span[1]

    def work(rows: Rows) -> Distribution:
        group = np.zeros(len(rows), np.intp) if series == 1 else np.asarray(rows.batch.group, np.intp)
        chosen = np.flatnonzero((time(rows) >= start) & (group % every == 0))
        key = group[chosen] // every + (time(rows)[chosen] - start) / (2 * (end - start) or 1)
        return Distribution.of(key, actual=rows.actual[chosen], predicted=rows.predicted[chosen])

    table = yield from sample.ask(work)
    if table.shift or len(table) < _LEAST / 1.5:
        return None
    return _Course(
        table.low // 1, table.low % 1, *(each / table.sums.rows for each in (table.sums.actual, table.sums.predicted))
    )
