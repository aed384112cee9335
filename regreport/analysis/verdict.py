"""The required metrics, if the rows without a prediction were misses."""

from dataclasses import replace

import numpy as np

from regreport.analysis.metrics import METRICS
from regreport.analysis.rows import Rows, allowances
from regreport.decision.verdict import requirements
from regreport.record.figures import Estimate


def if_all_missed(rows: Rows, everything: Rows) -> dict[str, Estimate]:
    pessimistic = _as_misses(rows, everything)
    return {name: METRICS[name].estimate(pessimistic) for name, _ in requirements(rows.spec)}


def _as_misses(rows: Rows, everything: Rows) -> Rows:
    """Gives each unanswered row the largest miss seen, on the costlier side, and at least an unacceptable one."""
    actual = everything.truth.actual
    over, under = rows.spec.pricing.prices
    miss, too_high = rows.misses.values[-1], over > under
    if rows.spec.acceptable_error:
        above, below = allowances(rows.spec.acceptable_error, actual)
        too_high = bool(np.isinf(below).all() or (too_high and np.isfinite(above).all()))
        miss = np.maximum(miss, (above if too_high else below) * 1.001 + 1e-5 * np.abs(actual) + 1e-30)
    stand_in = actual + miss if too_high else actual - miss
    return replace(everything, predicted=np.where(np.isfinite(everything.predicted), everything.predicted, stand_in))
