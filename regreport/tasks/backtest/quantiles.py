"""Whether each quantile forecast holds its level, and which is the cheapest to act on."""

from typing import Literal

import numpy as np

from regreport.analysis.lead import outcome_of, paired
from regreport.engine.statistic import Statistic, gather, together
from regreport.measures import rows as per_row
from regreport.measures.forecasts import has_quantiles
from regreport.measures.intervals import TAIL, average, share_interval
from regreport.measures.order import rounded
from regreport.measures.rows import PerRow
from regreport.measures.sample import Sample
from regreport.record.backtest import Quantile, Quantiles

_MATTERS = 0.01  # a level that is missed by less holds, however many rows prove the gap


def quantiles_of(whole: Sample) -> Statistic[Quantiles | None]:
    named = whole.spec.columns.quantiles
    if not named:
        return None
    rows, all_rows = yield from together(whole.count(has_quantiles), whole.count())
    if not rows:
        return None
    sample, tail = whole if rows == all_rows else whole.where(has_quantiles), TAIL / len(named)
    each, point_cost = yield from together(
        gather(_quantile(sample, level, name, tail) for level, name in named.items()), sample.mean(per_row.cost)
    )
    best = min(each, key=lambda quantile: rounded(quantile.cost, 11))
    cheaper = rounded(best.cost, 11) < rounded(point_cost, 11)
    lead = (yield from paired(sample, sample.predicting(_column(best.name)), per_row.cost)) if cheaper else None
    over, under = sample.spec.pricing.prices or (0, 0)
    return Quantiles(
        rows=rows,
        each=each,
        point_cost=point_cost,
        cheapest=best.level if cheaper else None,
        clear=outcome_of(lead, tail) == "worse",
        ideal=under / (over + under) if over and under and sample.spec.pricing.shape == "linear" else None,
    )


def _column(name: str) -> PerRow:
    return lambda rows: rows.batch.amounts[name]


def _quantile(sample: Sample, level: float, name: str, tail: float) -> Statistic[Quantile]:
    """Where actuals tie with it, as zeros do, it holds if its level lies between the shares below and up to it."""
    column = _column(name)
    up_to, cost = yield from together(
        average(sample, lambda rows: np.less_equal(rows.actual, column(rows))),
        sample.predicting(column).mean(per_row.cost),
    )
    interval, strict = yield from gather(share_interval(sample, up_to, each) for each in (TAIL, tail))
    status: Literal["holds", "too_low", "too_high", "too_little"] = "holds" if strict else "too_little"
    if strict and strict[1] < level and level - up_to.value > _MATTERS:
        status = "too_low"
    elif strict and strict[0] > level:
        below = yield from average(sample, lambda rows: np.less(rows.actual, column(rows)))
        least, _ = (yield from share_interval(sample, below, tail)) or (0, 1)
        status = "too_high" if least > level and below.value - level > _MATTERS else "holds"
    return Quantile(level=level, name=name, share=up_to.value, interval=interval, status=status, cost=cost)
