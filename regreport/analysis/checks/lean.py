"""A lean to one side that is both real and costly. On the cheap side it may be a deliberate margin."""

from dataclasses import dataclass

import numpy as np

from regreport.analysis.adjustment import aims_at_mean
from regreport.analysis.checks.case import CHANCE, Case, Findings, check, figures
from regreport.engine.statistic import Statistic, gather, together
from regreport.measures import rows as per_row
from regreport.measures.facts import facts_of
from regreport.measures.intervals import average
from regreport.measures.order import order_of
from regreport.measures.rows import PerRow
from regreport.measures.sample import Sample, between, shared
from regreport.record.figures import Finding

_COSTLY = 0.015  # share of the cost that taking the lean away must save
_COSTLY_IN_PART = 0.05  # ...of the cost of the rows concerned, where it is confined to one size
_OFF_THE_TOTAL = 0.05  # share of the actuals' sum, where that sum is what matters
_ROWS_FOR_PARTS = 150


@dataclass(frozen=True)
class _Part:
    variant: str
    sample: Sample
    lean: float
    edge: float | None = None


@check()
def runs_high(case: Case) -> Findings:
    return _lean(case, "runs_high", 1)


@check()
def runs_low(case: Case) -> Findings:
    return _lean(case, "runs_low", -1)


def _lean(case: Case, code: str, side: int) -> Findings:
    case.need_rows()
    parts = [_Part("plain", case.sample, case.facts.mean_error), *(yield from _ends(case.sample))]
    found = yield from gather(_judge(case, code, part) for part in parts if part.lean * side > 0)
    return [finding for finding in found if finding][:1]


@shared
def _ends(sample: Sample) -> Statistic[list[_Part]]:
    """Leans in opposite directions cancel out overall, so the highest and the lowest fifth are tried too."""
    facts, table = yield from together(facts_of(sample), order_of(sample, per_row.predicted).histogram)
    low, high = table.around([0.2 + 1e-9, 0.8 + 1e-9])
    if facts.rows < _ROWS_FOR_PARTS or not table.low[0] < low < high:
        return []
    sums = yield from sample.sums_by(
        between(per_row.predicted, np.array([low, high])), error=per_row.error, squared=per_row.squared
    )
    parts = [
        (2, _Part("large", sample.where(lambda rows: rows.predicted >= high), sums.error[2] / sums.weight[2], high)),
        (0, _Part("small", sample.where(lambda rows: rows.predicted < low), sums.error[0] / sums.weight[0], low)),
    ]
    # Only a lean of two standard errors, and a twentieth of a standard deviation, is worth the scans that follow.
    stands_out = sums.error**2 > sums.squared * sums.weight * np.maximum(4 / sums.rows, 0.05**2)
    return [part for place, part in parts if stands_out[place]]


def _judge(case: Case, code: str, part: _Part) -> Statistic[Finding | None]:
    """Where the cost favours zero, taking anything off saves some of it. There the total decides."""
    sample, lean = part.sample, part.lean
    error, to_mean = yield from together(average(sample, per_row.error, None), aims_at_mean(case.sample))
    if not error.enough or abs(lean) <= error.margin(CHANCE if part.edge is None else CHANCE / 2):
        return None
    facts = figures(lean=(abs(lean), "target"), edge=(part.edge, "level"))
    own = yield from facts_of(sample)
    if to_mean and case.facts.has_volume:
        off = abs(lean) * own.weight / (case.facts.actual.mean * case.facts.weight)
        facts |= figures(off=(off, "percent"))
        variant = "total" if part.edge is None else part.variant
        return Finding(code=code, variant=variant, stake=min(off, 1), figures=facts) if off >= _OFF_THE_TOTAL else None
    whole, there, without, mae = yield from gather(
        [
            case.sample.mean(per_row.cost),
            sample.mean(per_row.cost),
            sample.mean(_cost_without(lean)),
            sample.mean(per_row.miss),
        ]
    )
    stake = (there - without) * own.weight / (whole * case.facts.weight) if whole else 0
    if stake < _COSTLY or (part.edge is not None and without > (1 - _COSTLY_IN_PART) * there):
        return None
    facts |= figures(mae=(mae if part.edge is None else None, "target"), saving=(stake, "percent"))
    return Finding(code=code, variant=part.variant, stake=stake, figures=facts)


def _cost_without(lean: float) -> PerRow:
    return lambda rows: rows.pricing(rows.error - lean)
