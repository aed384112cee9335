"""Binned series for the charts and tables. A million rows weigh the same as a thousand."""

import math
from itertools import pairwise

import numpy as np

from regreport.analysis.order import Sorted, bucket, even_cuts, round_step, rounded
from regreport.analysis.rows import Chunk, Rows
from regreport.analysis.segments import MIN_SEGMENT_ROWS, Segmentation
from regreport.analysis.structure import time_codes
from regreport.parallel import pieces
from regreport.predictions import Codes, Floats, Predictions
from regreport.record.figures import Curve, Histogram, Scatter, Series, Slice, WorstCase

_CELLS = 36
_SEGMENTS_LISTED = 100
_WORST_LISTED = 5


def build_series(rows: Rows, data: Predictions, segments: list[Segmentation]) -> Series:
    relative = rows.spec.judge_by == "percent" and rows.truth.span[0] > 0
    misses = Sorted.of(rows.each(lambda c: c.miss / c.actual), rows.truth.weight) if relative else rows.misses
    return Series(
        histogram=_histogram(rows, misses.values, relative),
        scatter=_scatter(rows),
        curve=_curve(misses, relative),
        by_prediction=_by_size(rows, rows.predicted, rows.ordered),
        by_actual=_by_size(rows, rows.truth.actual, rows.truth.ordered),
        by_time=_by_time(rows),
        segments={segment.column: _by_segment(rows, segment) for segment in segments},
        worst=_worst(rows, data),
    )


def _histogram(rows: Rows, misses: Floats, relative: bool) -> Histogram:
    """The range holds 98% of the rows, and at most six times the usual miss, so outliers cannot flatten it."""
    usual, most = misses[int(0.75 * len(misses))], misses[int(0.98 * len(misses))]
    step = round_step((min(most, 6 * usual) or most or misses[-1] or 1) / 12)
    side = max(math.ceil((min(most, 6 * usual) or most or misses[-1]) / step - 1e-9), 3)
    bounded = bool(rows.spec.acceptable_error)

    def bar(chunk: Chunk) -> Codes:
        """Bars close on their outer edge, as the acceptable error does; exact rows get a code of their own."""
        miss = chunk.miss / chunk.actual if relative else chunk.miss
        outward = np.clip(np.ceil(miss / step - 1e-9), chunk.miss > 0, side + 1)
        return (side + 1 + np.copysign(outward, chunk.error)).astype(np.intp) * 2 + (bounded and chunk.acceptable)

    counts = rows.tally(bar, 4 * side + 6, lambda chunk: [])[0].astype(int).reshape(-1, 2)
    low, exact, high = counts[: side + 1], counts[side + 1], counts[side + 2 :]
    clipped = bool(low[0].any()), bool(high[-1].any())
    bars = np.concatenate([low[1:], high[:-1]])
    bars[0] += low[0]
    bars[-1] += high[-1]
    bars[side - 1] += [0, exact.sum() // 2]
    bars[side] += [0, exact.sum() - exact.sum() // 2]
    return Histogram(
        edges=[rounded(step * index, 6) for index in range(-side, side + 1)],
        acceptable=bars[:, 1].tolist(),
        other=bars[:, 0].tolist(),
        clipped=clipped,
        relative=relative,
        too_low=low[:, 0].sum(),
        too_high=high[:, 0].sum(),
    )


def _scatter(rows: Rows) -> Scatter:
    trim = len(rows) // 200
    low = min(rows.ordered[trim], rows.truth.ordered[trim])
    high = max(rows.ordered[-1 - trim], rows.truth.ordered[-1 - trim])
    step = round_step(max(high - low, 1e-12 * abs(high)) / 20 or 0.1)
    low, high = math.floor(low / step) * step, (math.floor(high / step) + 1) * step

    def cell(chunk: Chunk) -> Codes:
        x, y = (
            np.clip((v - low) * (_CELLS / (high - low)) + 1, 0, _CELLS + 1).astype(np.intp)
            for v in (chunk.actual, chunk.predicted)
        )
        return y * (_CELLS + 2) + x

    counts = rows.tally(cell, (_CELLS + 2) ** 2, lambda chunk: [])[0].reshape(_CELLS + 2, -1)[1:-1, 1:-1]
    shades = np.ceil(9 * np.sqrt(counts / max(counts.max(), 1))).astype(int)
    lines = ["".join(map(str, line)) for line in shades]
    return Scatter(span=(low, high), cells=_CELLS, shades=lines, outside=len(rows) - int(counts.sum()))


def _curve(misses: Sorted, relative: bool) -> Curve:
    nine_tenths = misses.quantile(0.9)
    end = min(misses.quantile(0.99), 3 * nine_tenths) or misses.values[-1] or 1.0
    limits = np.arange(41.0, dtype=np.float64) * round_step(end / 40)
    points = [(rounded(x, 6), round(y, 4)) for x, y in zip(limits, misses.share_up_to(limits), strict=True)]
    return Curve(relative=relative, points=points, half=misses.quantile(0.5), nine_tenths=nine_tenths)


def _totals(rows: Rows, codes: Codes, size: int) -> Floats:
    bounded = bool(rows.spec.acceptable_error)
    return rows.tally(codes, size, lambda c: [c.miss, c.error, c.cost, c.actual, *([c.acceptable] if bounded else [])])


def _slice(rows: Rows, totals: Floats, everything: Floats, **names: object) -> Slice:
    count, weight, miss, error, cost, actual, *acceptable = totals
    has_volume = rows.truth.span[0] >= 0 and rows.truth.span[1] > 0
    return Slice(
        rows=int(count),
        mae=miss / weight,
        mean_error=error / weight,
        cost=cost / weight,
        cost_share=cost / everything[4] if everything[4] else 0,
        volume_share=actual / everything[5] if has_volume else weight / everything[1],
        within=acceptable[0] / weight if acceptable else None,
        wape=miss / actual if has_volume and actual else None,
        **names,
    )


def _by_size(rows: Rows, values: Floats, ordered: Floats) -> list[Slice]:
    if len(rows) < 10 * MIN_SEGMENT_ROWS:
        return []
    edges = even_cuts(ordered, 5)
    totals = _totals(rows, bucket(values, edges), len(edges) + 1)
    spans = pairwise([ordered[0], *edges, ordered[-1]])
    digits = 3 + max(0, round(math.log10(max(abs(ordered[-1]) / (ordered[-1] - ordered[0] or np.inf), 1))))
    return [
        _slice(rows, each, totals.sum(axis=1), span=(rounded(low, digits), rounded(high, digits)))
        for each, (low, high) in zip(totals.T, spans, strict=True)
    ]


def _by_time(rows: Rows) -> list[Slice]:
    timeline, time = rows.truth.timeline, rows.truth.time
    if timeline is None or time is None:
        return []
    totals = _totals(rows, time_codes(time, timeline.chart_edges), len(timeline.chart_edges) + 2)
    spans = pairwise([timeline.span[0], *timeline.chart_edges, timeline.span[1]])
    return [
        _slice(
            rows, each, totals.sum(axis=1), span=span, actual=each[5] / each[1], predicted=(each[5] + each[3]) / each[1]
        )
        for each, span in zip(totals.T[:-1], spans, strict=True)
    ]


def _by_segment(rows: Rows, segment: Segmentation) -> list[Slice]:
    """The costliest segments in the order of their names, then all others in one line."""
    totals = _totals(rows, segment.codes, len(segment.names))
    everything = totals.sum(axis=1)
    named = [code for code in np.argsort(-totals[4], kind="stable") if segment.names[code] is not None]
    listed = sorted(named[:_SEGMENTS_LISTED])
    slices = [_slice(rows, totals[:, code], everything, label=segment.names[code]) for code in listed]
    rest = np.delete(totals, np.array(listed, int), axis=1).sum(axis=1)
    return [*slices, _slice(rows, rest, everything)] if rest[0] else slices


def _worst(rows: Rows, data: Predictions) -> list[WorstCase]:
    def costliest(part: slice) -> list[tuple[float, float, float, float, int]]:
        chunk = Chunk(rows, part)
        cost = chunk.weighed(chunk.cost)
        least = np.partition(cost, -_WORST_LISTED)[-_WORST_LISTED] if len(cost) > _WORST_LISTED else 0
        near = np.flatnonzero((cost >= least) & (cost > 0))
        near = near[np.lexsort((chunk.predicted[near], chunk.actual[near], chunk.miss[near], cost[near]))]
        return [
            (cost[i], chunk.miss[i], chunk.actual[i], chunk.predicted[i], -int(part.start + i))
            for i in near[-_WORST_LISTED:]
        ]

    ranked = sorted((case for cases in pieces(len(rows), costliest) for case in cases), reverse=True)
    show = rows.spec.report.show_ids
    return [
        WorstCase(
            row=int(data.row[-index]),
            actual=actual,
            predicted=predicted,
            cost=cost,
            id=data.id_of(int(data.row[-index])) if show and data.id_of else None,
            group=data.group.names[data.group.codes[-index]] if show and data.group else None,
        )
        for cost, _, actual, predicted, index in ranked[:_WORST_LISTED]
    ]
