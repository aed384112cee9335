"""How the errors are spread: outliers, fanning out with size, and the order of the predictions."""

import numpy as np

from regreport.analysis.findings.case import CHANCE, CannotRun, Case, figures
from regreport.analysis.intervals import average
from regreport.analysis.order import bucket, even_cuts
from regreport.analysis.rows import Chunk
from regreport.predictions import Floats
from regreport.record.figures import Finding

_FAR = 4.5  # standard deviations; a normal error gets there once in 150,000 rows
_ALONE = 8  # so far out that one row is evidence
_FAR_SHARE = 0.2  # of the size-adjusted squared error, in the far rows
_FANS_OUT = 1.5
_USEFUL_ORDER = {"rank": 0.5, "other": 0.3}  # rank correlation


def heavy_tail(case: Case) -> list[Finding]:
    """Misses are measured against others of their size, so errors that merely grow with size are not outliers."""
    case.need_rows(100)
    rows, sizes = case.rows, case.sizes

    def work(chunk: Chunk) -> Floats:
        surprise = sizes.surprise(chunk)
        far, squared = surprise > _FAR, chunk.weighed(surprise**2)
        alone = np.count_nonzero(surprise > _ALONE)
        return np.array(
            [np.count_nonzero(far), alone, squared[far].sum(), squared.sum(), chunk.weighed(chunk.cost)[far].sum()]
        )

    far, alone, far_squared, squared, far_cost = rows.sum(work)
    if (far < 3 and not alone) or far_squared < _FAR_SHARE * squared or not far_cost:
        return []
    stake = far_cost / case.costs.total
    if stake < max(0.02, 2 * far / len(rows)):
        return []
    facts = figures(
        count=(far, "count"),
        total=(len(rows), "count"),
        share=(stake, "percent"),
        worst_share=(case.costs.worst_percent_share, "percent"),
        ratio=((case.metrics["rmse"].value or 0) / case.mae, "score"),
    )
    return [Finding(code="heavy_tail", stake=stake, figures=facts)]


def error_grows_with_size(case: Case) -> list[Finding]:
    case.need_rows(100)
    rows, sizes = case.rows, case.sizes
    magnitude = rows.predicted if rows.span[0] >= 0 else np.abs(rows.predicted)
    edges = even_cuts(rows.ordered if rows.span[0] >= 0 else np.sort(magnitude), 5)
    if not len(edges):
        raise CannotRun("constant_predictions")
    codes = bucket(magnitude, edges[[0, -1]])

    def tamed(chunk: Chunk) -> Floats:
        """An outlier counts as a large ordinary miss."""
        return np.minimum(chunk.miss, sizes.usual[chunk.part].astype(float) * (_FAR * sizes.unit))

    _, weight, ordinary, miss, size = rows.tally(codes, 3, lambda c: [tamed(c), c.miss, magnitude[c.part]])
    (small, _, large), (small_miss, _, large_miss) = (total / np.maximum(weight, 1e-300) for total in (ordinary, miss))
    if large <= _FANS_OUT * small or large_miss <= _FANS_OUT * small_miss:
        return []
    contrast = np.array([-1 / weight[0], 0, 1 / weight[2]]) * weight.sum()
    centre = np.array([small, 0, large])
    noise = average(rows, lambda c: contrast[codes[c.part]] * (tamed(c) - centre[codes[c.part]]))
    if large - small <= noise.margin(CHANCE):
        return []
    in_proportion = size[0] > 0 and miss[2] / size[2] <= 1.25 * miss[0] / size[0]
    variant = "plain" if not in_proportion else "expected" if rows.spec.judge_by == "percent" else "in_proportion"
    facts = figures(small=(small_miss, "target"), large=(large_miss, "target"))
    return [Finding(code="error_grows_with_size", variant=variant, figures=facts)]


def poor_ranking(case: Case) -> list[Finding]:
    case.need_rows()
    order, ranking = case.metrics["spearman"], case.ranking
    if order.unavailable == "constant_actuals":
        raise CannotRun("constant_actuals")
    if order.interval is None:
        return [Finding(code="poor_ranking", variant="constant", stake=0.5)]
    for_ranking = case.rows.spec.purpose == "rank"
    if order.interval[1] >= _USEFUL_ORDER["rank" if for_ranking else "other"]:
        return []
    facts = figures(score=(order.value, "score"))
    if ranking:
        facts |= figures(found=(ranking.top_found, "share"), chance=(ranking.by_chance, "share"))
    return [
        Finding(
            code="poor_ranking", variant="top" if ranking else "plain", stake=0.5 if for_ranking else 0.1, figures=facts
        )
    ]
