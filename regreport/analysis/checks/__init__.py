"""Findings. Each needs both evidence beyond chance and a size that matters; docs/findings.md gives the rules.

To add one: write its function, list it here, and give it sentences in every catalogue under templates/locales.
"""

from regreport.analysis.checks import (
    evidence,
    gates,
    lean,
    perfect,
    ranges,
    ranking,
    spread,
    training,
    weak_spots,
    worst_rows,
)
from regreport.analysis.checks.case import CannotRun, Case, Check
from regreport.engine.statistic import Statistic, gather
from regreport.record import figures
from regreport.record.figures import Finding

__all__ = ["CHECKS", "Case", "diagnose"]

CHECKS: list[Check] = [
    perfect.suspiciously_perfect,
    training.time_leak,
    lean.runs_high,
    lean.runs_low,
    spread.heavy_tail,
    spread.error_grows_with_size,
    evidence.worse_than_constant,
    ranking.poor_ranking,
    weak_spots.weak_segment,
    weak_spots.segment_leans,
    worst_rows.worst_rows_share_trait,
    gates.segment_worse_than_baseline,
    gates.segment_untested,
    training.overfit,
    ranges.interval_miscalibrated,
    evidence.too_few_rows,
    evidence.rows_excluded,
]


def diagnose(case: Case) -> Statistic[tuple[list[Finding], list[figures.Check]]]:
    results = yield from gather(_run(check, case) for check in CHECKS)
    return [finding for found, _ in results for finding in found], [status for _, status in results]


def _run(check: Check, case: Case) -> Statistic[tuple[list[Finding], figures.Check]]:
    try:
        found = yield from check.run(case)
    except CannotRun as obstacle:
        return [], figures.Check(code=check.code, status="not_run", reason=str(obstacle))
    found = [finding.model_copy(update={"doubt": check.doubt}) for finding in found]
    return found, figures.Check(code=check.code, status="found" if found else "passed")
