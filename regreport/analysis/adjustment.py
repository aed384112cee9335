"""The addition or multiplier that lowers the cost most: chosen on half of the rows, scored on the other half."""

from typing import Literal

import numpy as np

from regreport.analysis.compare import outcome_of, paired
from regreport.analysis.costs import per_year
from regreport.analysis.fingerprint import shuffled_parts
from regreport.analysis.metrics import METRICS
from regreport.analysis.optimum import cheapest
from regreport.analysis.order import rounded
from regreport.analysis.rows import Rows, Truth
from regreport.analysis.structure import MIN_ROWS
from regreport.decision.verdict import requirements
from regreport.predictions import Floats, Mask
from regreport.record.figures import Adjustment, Effect

Kind = Literal["add", "multiply"]

_WORTH_IT = 0.01  # share of the cost; a smaller saving is not worth a change, however certain


def find_adjustment(rows: Rows, headline: str) -> Adjustment | None:
    if len(rows) < 2 * MIN_ROWS or not rows.mean_cost:
        return None
    held_back, trial = _halves(rows)
    if not MIN_ROWS / 2 <= np.count_nonzero(held_back) <= len(rows) - MIN_ROWS / 2:
        return None
    kind, amount = _choose(_bare(rows, ~held_back))
    before = rows.take(held_back)
    after = before.predicting(_apply(before.predicted, kind, amount))
    saving = paired(after, before, lambda chunk: chunk.cost)
    interval = saving.interval()
    worsens = []
    for name in dict.fromkeys([*(name for name, _ in requirements(rows.spec)), headline]):
        metric = METRICS[name]
        old, new = metric.value(before), metric.value(after)
        if (
            name != "cost"
            and old is not None
            and new is not None
            and metric.badness(new) > metric.badness(old) + 1e-9 * abs(old)
        ):
            worsens.append(Effect(metric=name, before=old, after=new))
    return Adjustment(
        kind=kind,
        amount=amount,
        saving=saving.value,
        recommended=outcome_of(interval) == "better" and saving.value >= _WORTH_IT * before.mean_cost,
        interval=interval,
        trial=trial,
        trial_rows=len(before),
        cost_before=before.mean_cost,
        saving_per_year=per_year(before, saving.value),
        worsens=worsens,
    )


def _halves(rows: Rows) -> tuple[Mask, Literal["later", "groups", "rows"]]:
    structure = rows.truth.structure
    if blocks := structure.blocks:
        middle = np.abs(np.cumsum(blocks.weights) - blocks.weights.sum() / 2).argmin()
        return blocks.codes > middle, "later"
    if groups := structure.groups:
        held_back = np.zeros(groups.size, bool)
        held_back[np.random.default_rng(0).permutation(np.flatnonzero(groups.weights))[::2]] = True
        return held_back[groups.codes], "groups"
    return shuffled_parts(rows, 2) == 1, "rows"


def _bare(rows: Rows, which: Mask) -> Rows:
    """Choosing needs no time, groups or ranges, so they are not copied."""
    truth = Truth(rows.truth.actual, rows.truth.weight, precision=rows.truth.precision)
    return Rows(rows.spec, truth, rows.predicted).take(which)


def _apply(predicted: Floats, kind: Kind, amount: float) -> Floats:
    return predicted + amount if kind == "add" else predicted * amount


def _choose(rows: Rows) -> tuple[Kind, float]:
    """Amounts are rounded before the trial, so that the figure in the report is the one that was scored."""
    cost = rows.spec.pricing
    options: list[tuple[Kind, float]] = [("add", rounded(cheapest(rows, cost, base=rows.predicted), 2))]
    if rows.span[0] >= 0 and rows.span[1] > 0:
        positive = rows if rows.span[0] > 0 else rows.take(rows.predicted > 0)
        factor = cheapest(positive, cost, slope=positive.predicted)
        if factor > 0.01:
            options.append(("multiply", round(1 + rounded(factor - 1, 2), 12)))
    return min(options, key=lambda option: rows.mean(lambda c: c.predicting(_apply(c.predicted, *option)).cost))
