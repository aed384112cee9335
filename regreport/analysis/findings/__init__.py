"""Findings. Each needs both evidence beyond chance and a size that matters; docs/findings.md gives the rules.

To add one: write its function, list it here, and give it sentences in every catalogue under templates/locales.
"""

from collections.abc import Callable

from regreport.analysis.findings import drift, lean, shape, validity, weak_segments, worst_rows
from regreport.analysis.findings.case import CannotRun, Case
from regreport.record.figures import Check, Finding

__all__ = ["CHECKS", "Case", "diagnose"]

CHECKS: list[Callable[[Case], list[Finding]]] = [
    lean.runs_high,
    lean.runs_low,
    shape.heavy_tail,
    shape.error_grows_with_size,
    validity.worse_than_constant,
    shape.poor_ranking,
    weak_segments.weak_segment,
    worst_rows.worst_rows_share_trait,
    drift.drifts_over_time,
    validity.overfit,
    validity.time_leak,
    validity.interval_miscalibrated,
    validity.suspiciously_perfect,
    validity.too_few_rows,
    validity.rows_excluded,
]


def diagnose(case: Case) -> tuple[list[Finding], list[Check]]:
    """A check's code is its function's name."""
    findings, checks = [], []
    for check in CHECKS:
        try:
            found = check(case)
        except CannotRun as obstacle:
            checks.append(Check(code=check.__name__, status="not_run", reason=str(obstacle)))
        else:
            findings += found
            checks.append(Check(code=check.__name__, status="found" if found else "passed"))
    return findings, checks
