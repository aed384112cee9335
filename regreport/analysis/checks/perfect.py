"""Results that are too good to be true."""

import math

import numpy as np

from regreport.analysis.checks.case import CannotRun, Case, Findings, check, figures
from regreport.engine.statistic import together
from regreport.record.figures import Finding

_TOO_GOOD = 0.9999  # R²


@check(doubt=True)
def suspiciously_perfect(case: Case) -> Findings:
    rows = case.facts.rows
    if rows < 3:
        raise CannotRun("too_little_data")
    if not case.facts.largest_miss:
        return [Finding(code="suspiciously_perfect", variant="exact")]
    if not case.facts.actual.varies:
        raise CannotRun("constant_actuals")
    r2, copied = yield from together(
        case.estimate("r2"),
        case.sample.count(lambda c: (c.error == 0) & (np.abs(c.actual * 100 - np.rint(c.actual * 100)) > 1e-3)),
    )
    if copied >= max(0.2 * rows, 10):
        return [
            Finding(code="suspiciously_perfect", variant="copied", figures=figures(share=(copied / rows, "percent")))
        ]
    if r2.value and r2.value > _TOO_GOOD and rows >= 10:
        return [Finding(code="suspiciously_perfect", figures=figures(ratio=(math.sqrt(1 - r2.value), "percent")))]
    return []
