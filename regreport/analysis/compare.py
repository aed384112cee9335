"""The judged model against its rivals, today's rule and the best constant guess, row for row."""

from typing import Literal

import numpy as np

from regreport.analysis.costs import per_year
from regreport.analysis.intervals import Average, average, jackknife
from regreport.analysis.metrics import METRICS, Metric
from regreport.analysis.optimum import best_constant
from regreport.analysis.rows import Chunk, PerRow, Rows
from regreport.errors import InputError, listed
from regreport.predictions import Floats
from regreport.record.figures import Cheapest, Comparison, League, Outcome, Range

_RATIOS = (1 / 10, 1 / 5, 1 / 3, 1 / 2, 1, 2, 3, 5, 10)


def compare(rows: Rows, models: dict[str, Floats], headline: str) -> tuple[list[Comparison], League]:
    """`models` holds the judged one first. All are scored on the rows that they all cover."""
    judged, *others = models
    covered = np.ones(len(rows), bool)
    for name in others:
        covered &= np.isfinite(models[name])
    if not covered.any():
        raise InputError(f"No judged row has a value in all of {listed(models)}, so they cannot be compared.")
    if not covered.all():
        rows, models = rows.take(covered), {name: values[covered] for name, values in models.items()}
    # A ranking has nothing to say about a constant, and a metric may not exist on the rows that are left.
    metric = METRICS[headline]
    own = metric.value(rows)
    comparisons = []
    for name in others:
        role: Literal["baseline", "rival"] = "baseline" if name == rows.spec.columns.baseline else "rival"
        comparisons.append(_against(name, role, rows, rows.predicting(models[name]), metric, own))
    guess = best_constant(rows, headline)
    constant = _against("constant", "constant", rows, rows.predicting(guess), metric, own)
    comparisons.append(constant.model_copy(update={"guess": guess}))
    by_ratio = _by_cost_ratio(rows, {judged: rows.predicted} | {name: models[name] for name in others})
    return comparisons, League(rows=len(rows), by_cost_ratio=by_ratio)


def outcome_of(advantage: Range | None) -> Outcome:
    return "unclear" if not advantage else "better" if advantage[0] > 0 else "worse" if advantage[1] < 0 else "unclear"


def paired(rows: Rows, other: Rows, loss: PerRow) -> Average:
    """How much more of this loss the other model has."""
    return average(rows, lambda chunk: np.subtract(loss(Chunk(other, chunk.part)), loss(chunk), dtype=float))


def _against(
    name: str,
    role: Literal["baseline", "rival", "constant"],
    rows: Rows,
    other: Rows,
    metric: Metric,
    own: float | None,
) -> Comparison:
    value = None if metric.id == "coverage" else metric.value(other)
    saving = paired(rows, other, lambda chunk: chunk.cost)
    if metric.id == "spearman" and value is None:  # no order at all: the model wins if its order beats chance
        advantage = metric.estimate(rows).interval
    elif own is None or value is None:
        advantage = None
    elif metric.id == "cost":
        advantage = saving.interval()
    else:
        advantage = _advantage(rows, other, metric, metric.badness(value) - metric.badness(own))
    return Comparison(
        name=name,
        role=role,
        value=value,
        outcome=outcome_of(advantage),
        model_value=own,
        interval=advantage,
        saving=saving.value,
        saving_interval=saving.interval(),
        saving_per_year=per_year(rows, saving.value),
    )


def _advantage(rows: Rows, other: Rows, metric: Metric, gap: float) -> Range | None:
    """The interval of the judged model's lead, in the metric's own unit."""
    if metric.loss and metric.better != "zero":
        difference = paired(rows, other, metric.loss)
        bounds = difference.interval()
        if bounds is None or not difference.value:
            return bounds
        scale = gap / difference.value  # from the per-row loss to the metric, which keeps zero at zero
        low, high = sorted(bound * scale for bound in bounds)
        return low, high

    def lead(kept: np.ndarray) -> float | None:
        ours, theirs = metric.value(rows.take(kept)), metric.value(other.take(kept))
        return None if ours is None or theirs is None else metric.badness(theirs) - metric.badness(ours)

    margin = jackknife(rows, lead)
    return None if margin is None else (gap - margin, gap + margin)


def _by_cost_ratio(rows: Rows, models: dict[str, Floats]) -> list[Cheapest]:
    """Which model is cheapest as too low becomes dearer than too high, and whether it leads beyond chance."""
    over, under = rows.spec.pricing.prices
    if len(models) < 2 or not over or not under:
        return []
    scored = {name: rows.predicting(values) for name, values in models.items()}
    sides = {name: each.tally(lambda c: c.error > 0, 2, lambda c: [c.damage])[2] for name, each in scored.items()}
    own = under / over
    winners = []
    for ratio in sorted({own, *(ratio for ratio in _RATIOS if not 0.85 < ratio / own < 1.18)}):
        first, second = sorted(sides, key=lambda name: sides[name][0] * ratio + sides[name][1])[:2]
        lead = paired(scored[first], scored[second], lambda chunk: chunk.cost_at(1, ratio))  # noqa: B023
        winners.append(Cheapest(ratio=ratio, name=first, clear=outcome_of(lead.interval()) == "better"))
    return winners
