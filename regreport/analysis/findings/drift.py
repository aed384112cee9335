"""Errors that get worse as time goes on: steadily, or all at once near the end."""

import math

import numpy as np

from regreport.analysis.findings.case import CHANCE, CannotRun, Case, figures
from regreport.analysis.intervals import critical
from regreport.predictions import Floats
from regreport.record.figures import Finding

_GROWTH = 1.25  # from the start of the trend line to its end
_JUMP = 2
_URGENT = 0.9  # as a stake: the latest errors are the ones to come


def drifts_over_time(case: Case) -> list[Finding]:
    """Misses that only keep pace with a growing business are not getting worse."""
    rows = case.rows
    blocks, timeline = rows.truth.structure.blocks, rows.truth.timeline
    if blocks is None or timeline is None:
        raise CannotRun("no_time")
    case.need_rows(60)
    count = len(timeline.block_edges) + 1
    if count < 5:
        raise CannotRun("too_little_data")
    cap = 3 * rows.misses.quantile(0.95) or np.inf  # so that a few outliers are not a trend
    totals = rows.tally(blocks.codes, count + 1, lambda c: [np.minimum(c.miss, cap), c.miss, np.abs(c.predicted)])
    _, weight, tamed, miss, size = totals[:, :count]
    views = [tamed / weight, *([tamed / size] if rows.span[0] >= 0 and size.all() else [])]
    third = max(count // 3, 1)

    def compared(variant: str, first: int, last: int, stake: float) -> list[Finding]:
        early, late = miss[:first].sum() / weight[:first].sum(), miss[-last:].sum() / weight[-last:].sum()
        facts = figures(
            early=(early, "target"), late=(late, "target"), part=(weight[-last:].sum() / weight.sum(), "percent")
        )
        stake = max(stake, 1 - early / case.mae)
        return (
            [Finding(code="drifts_over_time", variant=variant, stake=stake, figures=facts)]
            if late > 1.1 * early
            else []
        )

    for last in range(third, 0, -1):
        if all(_jumps(view, last, CHANCE / third) for view in views):
            return compared("recent", count - last, last, _URGENT)
    return compared("plain", third, third, 0) if all(map(_rises, views)) else []


def _jumps(values: Floats, last: int, tail: float) -> bool:
    """Every one of the last blocks lies far above those before. A trend line would hardly notice."""
    before, after = values[:-last], values[-last:]
    margin = critical(len(before) - 1, tail) * before.std(ddof=1) * math.sqrt(1 + 1 / len(before))
    return bool(after.min() > max(_JUMP * before.mean(), before.mean() + margin))


def _rises(values: Floats) -> bool:
    place = np.linspace(-0.5, 0.5, len(values))
    slope = float(place @ values / (place @ place))
    left = values - values.mean() - slope * place
    variance = (left @ left + 2 * max(left[1:] @ left[:-1], 0)) / (len(values) - 2)
    start, end = values.mean() - slope / 2, values.mean() + slope / 2
    margin = critical(len(values) - 2, CHANCE) * math.sqrt(variance / (place @ place))
    return bool(slope > margin and end > _GROWTH * start)
