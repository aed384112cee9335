"""A lean to one side that is both real and costly. On the cheap side it may be a deliberate margin."""

import numpy as np

from regreport.analysis.findings.case import CHANCE, Case, figures
from regreport.analysis.intervals import average
from regreport.analysis.order import bucket, even_cuts
from regreport.record.figures import Finding

_COSTLY = 0.015  # share of the cost that taking the lean away must save
_COSTLY_IN_PART = 0.05  # ...of the cost of the rows concerned, where it is confined to one size


def runs_high(case: Case) -> list[Finding]:
    return _lean(case, "runs_high", 1)


def runs_low(case: Case) -> list[Finding]:
    return _lean(case, "runs_low", -1)


def _lean(case: Case, code: str, side: int) -> list[Finding]:
    case.need_rows()
    rows = case.rows
    if not rows.mean_cost:
        return []
    lean = rows.mean_error
    if lean * side > 0:
        saving = 1 - rows.mean(lambda c: c.predicting(c.predicted - lean).cost) / rows.mean_cost
        if saving >= _COSTLY and abs(lean) > average(rows, lambda c: c.error).margin(CHANCE):
            facts = figures(lean=(abs(lean), "target"), mae=(case.mae, "target"), saving=(saving, "percent"))
            return [Finding(code=code, stake=saving, figures=facts)]
    return _lean_by_size(case, code, side)


def _lean_by_size(case: Case, code: str, side: int) -> list[Finding]:
    """Leans in opposite directions at the two ends cancel out overall, so the lowest and highest fifth are tried."""
    rows = case.rows
    edges = even_cuts(rows.ordered, 5)
    if len(rows) < 150 or len(edges) < 2:
        return []
    codes = bucket(rows.predicted, edges[[0, -1]])
    _, weight, error, cost = rows.tally(codes, 3, lambda c: [c.error, c.cost])
    leans = error / np.maximum(weight, 1e-300)
    for part, variant, edge in ((2, "large", edges[-1]), (0, "small", edges[0])):
        if leans[part] * side <= 0:
            continue
        inside, lean = codes == part, leans[part]
        saved = rows.mean(lambda c: (c.cost - c.predicting(c.predicted - lean).cost) * inside[c.part]) * weight.sum()  # noqa: B023
        if saved < max(_COSTLY * cost.sum(), _COSTLY_IN_PART * cost[part]):
            continue
        there = rows.take(inside)
        if not there.truth.structure.shortage() and abs(lean) > average(there, lambda c: c.error).margin(CHANCE / 2):
            stake = saved / cost.sum()
            facts = figures(lean=(abs(lean), "target"), edge=(edge, "target"), saving=(stake, "percent"))
            return [Finding(code=code, variant=variant, stake=stake, figures=facts)]
    return []
