"""Errors that get worse as time goes on."""

import math

import numpy as np

from regreport.analysis.findings.case import CHANCE, CannotRun, Case, figures
from regreport.analysis.intervals import critical
from regreport.predictions import Floats
from regreport.record import Finding

_GROWTH = 1.25  # from the start of the trend line to its end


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
    if not _rises(tamed / weight):
        return []
    if rows.span[0] >= 0 and size.all() and not _rises(tamed / size):
        return []
    third = max(count // 3, 1)
    early, late = miss[:third].sum() / weight[:third].sum(), miss[-third:].sum() / weight[-third:].sum()
    if late <= 1.1 * early:
        return []
    facts = figures(early=(early, "target"), late=(late, "target"))
    return [Finding(code="drifts_over_time", stake=max(1 - early / case.mae, 0), figures=facts)]


def _rises(values: Floats) -> bool:
    place = np.linspace(-0.5, 0.5, len(values))
    slope = float(place @ values / (place @ place))
    left = values - values.mean() - slope * place
    variance = (left @ left + 2 * max(left[1:] @ left[:-1], 0)) / (len(values) - 2)
    start, end = values.mean() - slope / 2, values.mean() + slope / 2
    margin = critical(len(values) - 2, CHANCE) * math.sqrt(variance / (place @ place))
    return bool(slope > margin and end > _GROWTH * start)
