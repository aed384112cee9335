"""Each metric in each cross-validation fold, with the mean and spread over folds."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import fdtri

from regreport.analysis.metrics import METRICS
from regreport.analysis.rows import Rows
from regreport.predictions import Codes, Labels
from regreport.record.figures import Fold, Folds, Spread


def members(labels: Labels) -> Iterator[tuple[str, Codes]]:
    """Each label that occurs, with the positions of its rows."""
    counts = np.bincount(labels.codes, minlength=len(labels.names))
    runs = np.split(np.argsort(labels.codes, kind="stable"), np.cumsum(counts)[:-1])
    return ((name, run) for name, run in zip(labels.names, runs, strict=True) if len(run))


def spread_of(values: Sequence[float | None]) -> Spread:
    """A mean over only some of the folds would not be the mean over folds, so one gap leaves none."""
    if None in values:
        return Spread(mean=None, sd=None)
    known = np.array(values)
    return Spread(mean=known.mean(), sd=known.std(ddof=1) if len(known) > 1 else None)


def by_fold(rows: Rows, labels: Labels) -> Folds:
    each = []
    for name, positions in members(labels):
        fold = rows.take(positions)
        each.append(Fold(name=name, rows=len(fold), metrics={id: m.value(fold) for id, m in METRICS.items()}))
    spreads = {id: spread_of([fold.metrics[id] for fold in each]) for id in METRICS}
    return Folds(count=len(each), metrics=spreads, each=each, beyond_chance=_differ(rows, labels))


def _differ(rows: Rows, labels: Labels) -> bool:
    """A one-way analysis of variance of the misses."""
    table = rows.tally(labels.codes, len(labels.names), lambda chunk: [chunk.miss, chunk.miss**2])
    _, weight, miss, squares = table[:, table[0] > 0]
    between = float((weight * (miss / weight - miss.sum() / weight.sum()) ** 2).sum())
    within, freedom = (
        float((squares - miss**2 / weight).sum()),
        (len(weight) - 1, rows.truth.structure.rows - len(weight)),
    )
    if min(freedom) < 1:
        return False
    return bool(between * freedom[1] > fdtri(*freedom, 0.95) * within * freedom[0])
