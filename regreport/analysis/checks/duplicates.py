"""Rows that are there more than once, which makes a test look larger and surer than it is."""

import numpy as np

from regreport.analysis.checks.case import Case, Findings, check, figures
from regreport.analysis.checks.subsample import SIZE, Sketch, all_but_actual, observation_keys, sketch_of, subsample_of
from regreport.batch import Floats
from regreport.engine.hashing import hash_rows
from regreport.engine.statistic import Statistic, together
from regreport.measures import rows as per_row
from regreport.measures.order import rounded
from regreport.record.findings import Finding

_WITH_ID = 0.05  # share of copies that matters
_WITHOUT_ID = 0.1  # real tables have some equal rows
_VARIED = 10  # distinct errors; fewer come from a design, in which rows are equal by nature


@check(doubt=True)
def duplicate_rows(case: Case) -> Findings:
    case.need_rows(6, interval=False)
    by_id, by_values = yield from together(_share_by_id(case), _share_by_values(case))
    total = case.facts.rows
    copies = (by_id or by_values) * total
    if not copies or (yield from _predicts_cases_again(case)):
        return []
    facts = figures(count=(round(copies) if total <= SIZE else rounded(copies, 2), "count"), total=(total, "count"))
    return [Finding(code="duplicate_rows", variant="id" if by_id else "plain", figures=facts)]


def _predicts_cases_again(case: Case) -> Statistic[bool]:
    """Whether each group is one case with several predictions, as in repeated cross-validation.

    The intervals count such a case once, and some of its predictions may well coincide.
    """
    if not case.sample.spec.columns.group:
        return False
    sketch = yield from sketch_of(
        case.sample,
        SIZE / case.facts.rows,
        lambda rows: rows.batch.group,
        lambda rows: [np.asarray(rows.batch.group), rows.actual, rows.predicted],
    )
    if not sketch:
        return False
    groups = len(np.unique(sketch.values[0]))
    cases = np.unique(sketch.values[:2], axis=1).shape[1]
    return bool(cases <= 1.1 * groups < len(sketch))


def _share_by_id(case: Case) -> Statistic[float]:
    if not case.sample.spec.columns.id:
        return 0
    named = case.sample.where(lambda rows: rows.batch.key != 0)
    count, sketch = yield from together(
        named.count(),
        sketch_of(
            named,
            SIZE / case.facts.rows,
            lambda rows: rows.batch.key,
            lambda rows: [hash_rows([np.asarray(rows.batch.key), *observation_keys(rows.batch)]), rows.actual],
        ),
    )
    if not sketch or _by_chance(sketch):
        return 0
    share = _copies(sketch.counts) * count / case.facts.rows
    return share if share >= max(_WITH_ID, 3 / case.facts.rows) else 0


def _share_by_values(case: Case) -> Statistic[float]:
    """It goes by how many distinct rows recur, so that one common row, such as 100 against 100, proves nothing."""
    subsample = yield from subsample_of(case.sample)
    recurring = subsample.repeats > 1
    if recurring.mean() < _WITHOUT_ID or recurring.sum() < _VARIED:
        return 0
    if len(np.unique(np.round(np.abs(subsample.error) / (case.facts.max_ae or 1), 9))) < _VARIED:
        return 0
    if np.gcd.reduce(subsample.repeats.astype(int)) > 1:  # each row is there twice, or each ten times
        return _copies(subsample.repeats)
    levels = np.unique(subsample.actual, return_counts=True)[1]
    is_coarse = len(levels) < _VARIED and len(np.unique(subsample.predicted)) < len(subsample.predicted) / 2
    if is_coarse or levels.max() > len(subsample.actual) / 2:
        return 0  # rows that share a prediction then mostly share the actual too
    sketch = yield from sketch_of(
        case.sample, SIZE / case.facts.rows, per_row.predicted, lambda rows: [all_but_actual(rows), rows.actual]
    )
    return 0 if not sketch or len(sketch) < _VARIED or _by_chance(sketch) else _copies(subsample.repeats)


def _by_chance(sketch: Sketch) -> bool:
    """Where rows are equal by chance, others differ in nothing but the actual. The first column holds all the rest."""
    other_actuals = len(sketch) - len(np.unique(sketch.values[0]))
    return bool(other_actuals > 0.1 * np.count_nonzero(sketch.counts > 1))


def _copies(repeats: Floats) -> float:
    """The share of the rows that are copies, given how often each distinct row occurs."""
    return float(1 - len(repeats) / repeats.sum())
