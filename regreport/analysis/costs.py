"""What the errors cost: too high against too low, in total and over a year."""

import numpy as np

from regreport.analysis.order import nth_smallest
from regreport.analysis.rows import Rows
from regreport.record.figures import Costs, Estimate, Side


def per_year(rows: Rows, per_row: float) -> float | None:
    """A mean cost as money over a year. With weights, one prediction stands for the mean weight of a row."""
    cost = rows.spec.pricing
    if not cost.currency or cost.volume is None:
        return None
    return per_row * rows.truth.total_weight / len(rows) * cost.volume


def summarise_costs(rows: Rows, mean: Estimate) -> Costs:
    counts, weights, costs, misses = rows.tally(
        lambda c: (c.error >= 0).view(np.uint8) + (c.error > 0), 3, lambda c: [c.cost, c.miss]
    )
    under, over = (
        Side(
            rows=int(counts[side]),
            total=costs[side],
            per_row=costs[side] / weights.sum(),
            mean_miss=misses[side] / weights[side] if counts[side] else None,
            per_year=per_year(rows, costs[side] / weights.sum()),
        )
        for side in (0, 2)
    )
    low, high = (per_year(rows, bound) for bound in mean.interval) if mean.interval else (None, None)
    return Costs(
        total=costs.sum(),
        over=over,
        under=under,
        worst_percent_share=_worst_percent_share(rows),
        per_year=per_year(rows, rows.mean_cost),
        per_year_interval=None if low is None or high is None else (low, high),
    )


def _worst_percent_share(rows: Rows) -> float | None:
    count = round(len(rows) / 100)
    if len(rows) < 100 or not rows.mean_cost:
        return None
    costs = rows.each(lambda chunk: chunk.weighed(chunk.cost))
    least = nth_smallest(costs, len(costs) - count)
    above = costs[costs > least]
    return float((above.sum() + (count - len(above)) * least) / costs.sum())
