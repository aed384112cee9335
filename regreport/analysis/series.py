"""The spread of the errors, and the worst rows. A million rows weigh the same as a thousand."""

import math
from collections.abc import Sequence
from heapq import nlargest
from operator import itemgetter
from typing import Any

import numpy as np

from regreport.batch import Codes, Floats
from regreport.engine.keys import Keys, signs
from regreport.engine.statistic import Statistic
from regreport.measures import rows as per_row
from regreport.measures.facts import facts_of
from regreport.measures.order import Order, order_of, rounded
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Sample
from regreport.record.series import Curve, Histogram, WorstCase

_WORST_LISTED = 5  # few enough to look into one by one


def _error_sizes(sample: Sample) -> Statistic[tuple[PerRow, Order]]:
    """The absolute or the relative error, in the terms that the model is judged in."""
    relative = sample.spec.judge_by == "percent" and (yield from facts_of(sample)).actual.low > 0
    error_size = per_row.relative_error if relative else per_row.abs_error
    return error_size, order_of(sample, error_size)


def _round_step(least: float) -> float:
    """The smallest of 1, 2, 2.5 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 2.5, 5, 10) if step * power >= least * (1 - 1e-9))


def histogram_of(sample: Sample) -> Statistic[Histogram]:
    """The range holds 98% of the rows, and at most six times the usual error, so outliers cannot flatten it."""
    error_size, order = yield from _error_sizes(sample)
    table = yield from order.histogram
    usual, most = yield from order.nth((np.array([0.75, 0.98]) * table.sums.rows.sum()).astype(int))
    reach = min(most, 6 * usual) or most or table.high[-1]
    step = _round_step((reach or 1) / 12)
    side = max(math.ceil(reach / step - 1e-9), 3)
    bounded = bool(sample.spec.acceptable_error)

    def bars_of(rows: Rows) -> Keys:
        """Bars close on their outer edge, as the acceptable error does; exact rows get a code of their own."""
        outward = np.clip(np.ceil(error_size(rows) / step - 1e-9), 1, side + 1).astype(np.int8)
        bar = side + 1 + outward * signs(rows.error)
        return Keys(bar * 2 + (bounded and rows.acceptable), 4 * side + 6)

    counts = yield from sample.ask(lambda rows: bars_of(rows).sums())
    other, acceptable = counts.astype(int).reshape(-1, 2).T

    def bars(counts: Codes, exact: int) -> list[int]:
        inner = np.delete(counts, side + 1)[1:-1]
        np.add.at(inner, [0, -1, side - 1, side], [counts[0], counts[-1], exact // 2, exact - exact // 2])
        return inner.tolist()

    return Histogram(
        edges=[rounded(step * index, 6) for index in range(-side, side + 1)],
        acceptable=bars(acceptable, acceptable[side + 1] + other[side + 1]),
        other=bars(other, 0),
        clipped=(bool(other[0] + acceptable[0]), bool(other[-1] + acceptable[-1])),
        relative=error_size is per_row.relative_error,
        too_low=other[: side + 1].sum(),
        too_high=other[side + 2 :].sum(),
    )


def curve_of(sample: Sample) -> Statistic[Curve]:
    error_size, order = yield from _error_sizes(sample)
    half, nine_tenths, nearly_all = yield from order.quantiles([0.5, 0.9, 0.99])
    table = yield from order.histogram
    limits = np.arange(41.0) * _round_step((min(nearly_all, 3 * nine_tenths) or table.high[-1] or 1.0) / 40)
    shares = np.append(0, np.cumsum(table.weight))[np.searchsorted(table.low, limits, "right")] / table.weight.sum()
    points = [(rounded(x, 6), round(y, 4)) for x, y in zip(limits, shares, strict=True)]
    relative = error_size is per_row.relative_error
    return Curve(relative=relative, points=points, half=half, nine_tenths=nine_tenths, largest=table.high[-1])


def _worst_of_each(events: Codes, size: Floats) -> Codes:
    """1 for the first of the largest in each run of one event, else 0."""
    largest = np.zeros(events[-1] + 1)
    np.maximum.at(largest, events, size)
    positions = np.flatnonzero(size == largest.take(events))
    return np.bincount(positions[np.diff(events[positions], prepend=-1) > 0], minlength=len(size))


def worst_cases(sample: Sample, groups: Sequence[str] | None) -> Statistic[list[WorstCase]]:
    """The costliest rows; without a stated cost, the largest errors in the terms that the model is judged in."""
    show = sample.spec.report.show_ids
    error_size, _ = yield from _error_sizes(sample)
    harm = per_row.cost if sample.spec.cost else error_size

    def worst(rows: Rows) -> list[tuple[tuple[float, ...], Any, WorstCase]]:
        batch = rows.batch
        size = rows.weighed(harm(rows))
        if batch.event is not None:  # of the forecasts of one actual, only the worst
            size = size * _worst_of_each(batch.event, size)
        least = np.partition(size, -_WORST_LISTED)[-_WORST_LISTED] if len(size) > _WORST_LISTED else 0
        near = np.flatnonzero((size >= least) & (size > 0))
        time = np.zeros(len(rows)) if batch.time is None else batch.time
        keys = np.nan_to_num(
            [each[near] for each in (size, rows.abs_error, rows.actual, rows.predicted, time, batch.row)]
        )
        keys[-1] *= -1

        def case(at: int) -> WorstCase:
            return WorstCase(
                row=batch.row[at],
                actual=rows.actual[at],
                predicted=rows.predicted[at],
                cost=rows.cost[at] * (1 if rows.weight is None else rows.weight[at]),
                id=batch.id[at].as_py() if show and batch.id is not None else None,
                time=time[at] if batch.time is not None and np.isfinite(time[at]) else None,
            )

        return [
            (tuple(keys[:, each]), None if batch.group is None else batch.group[near[each]], case(int(near[each])))
            for each in np.lexsort(keys[::-1])[: -_WORST_LISTED - 1 : -1]
        ]

    found = yield from sample.ask(worst, lambda a, b: nlargest(_WORST_LISTED, a + b, key=itemgetter(0)))
    return [case.model_copy(update={"group": groups[code] if show and groups else None}) for _, code, case in found]
