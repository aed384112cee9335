"""The ways of acting on the predictions, what each would cost, and how far the choice hangs on the prices."""

from typing import Literal

import numpy as np

from regreport.batch import Floats
from regreport.record.estimates import Estimate, Outcome, Range
from regreport.schema import Value

MOST_NAMED = 3  # segments in one reason or step

Role = Literal["model", "baseline", "rival", "quantile"]

# Why an adjustment is not recommended. docs/costs.md explains each.
Withheld = Literal["no_gain", "unsteady", "too_short", "capped", "worsens", "breaks", "other_option"]


class Effect(Value):
    """A metric without and with an adjustment."""

    metric: str
    before: float
    after: float


class Shift(Value):
    """One fixed change to every prediction."""

    kind: Literal["add", "multiply"]
    amount: float
    floor: float | None = None  # the changed predictions stop at these bounds
    ceiling: float | None = None

    @property
    def direction(self) -> int:
        """1 if it raises the predictions, -1 if it lowers them, and 0 if it changes nothing."""
        return int(np.sign(self.amount - (1 if self.kind == "multiply" else 0)))

    def apply(self, predicted: Floats) -> Floats:
        """
        >>> Shift(kind="add", amount=-3, floor=0).apply(np.array([1.0, 10.0])).tolist()
        [0.0, 7.0]
        """
        moved = predicted + self.amount if self.kind == "add" else predicted * self.amount
        if self.floor is None and self.ceiling is None:
            return moved
        return np.clip(moved, self.floor, self.ceiling)


class Adjustment(Shift):
    """A shift that was chosen on some rows, and how it did on the rows that were held out."""

    saving: float  # per row
    recommended: bool
    interval: Range | None
    trial: Literal["later", "groups", "rows"]  # which rows were held out
    trial_rows: int
    cost_before: float
    withheld: Withheld | None = None
    saving_per_year: float | None = None
    saving_per_year_interval: Range | None = None
    measure: Literal["cost", "mse"] = "cost"  # of `saving` and `cost_before`; mse where it only removes the bias
    worsens: list[Effect] = []
    value: float | None = None  # of the headline metric, on all rows
    total: Effect | None = None  # on all rows: `bias`, or `mean_error` where the actuals have no meaningful total
    outcomes: dict[str, Outcome] = {}  # of the adjusted method, against the others that the decision rests on
    after: dict[str, Estimate] = {}  # the required metrics, adjusted


class Option(Value):
    """A rule that can be run. All options are priced on the same rows, none of which chose an adjustment."""

    name: str  # of its column
    role: Role
    adjustment: Adjustment | None
    value: float | None  # of the headline metric
    recommended: bool
    rows: int
    metrics: dict[str, float | None]  # the headline and the required ones
    level: float | None = None  # of a quantile forecast
    outcomes: dict[str, Outcome] = {}  # of a rival or a quantile, against the judged model and today's rule

    def beats(self, name: str) -> bool:
        """Whether it is better than that method as it is, beyond chance. An adjustment must have held in its trial."""
        if self.adjustment is None:
            return self.outcomes.get(name) == "better"
        return self.adjustment.recommended and (name == self.name or self.adjustment.outcomes.get(name) == "better")


class Margin(Shift):
    """Today's rule at its best: the shift is chosen on all rows in hindsight, which favours the rule."""

    saving: float  # of cost per row, over the rule as it is
    value: float | None  # of the headline metric
    outcome: Outcome  # of the judged model at its best, against the rule with this margin
    model_saving: float  # of cost per row, between the same two


class WhatIf(Value):
    """The saving per row over today's rule, were every cost of too low `under_times` as large."""

    under_times: float
    saving: float


class Flip(Value):
    """The judged model and another method cost the same where every cost of too low is `under_times` as large."""

    name: str
    under_times: float
    model_cheaper: Literal["above", "below"]


class OtherPick(Value):
    """A usual measure that prefers another method than the headline does."""

    metric: str
    name: str
    instead_of: str
    extra_cost: float  # per row, of following it
    headline: Effect  # of `instead_of`, and of `name`


class Remainder(Value):
    """The rows that are left without the values of one column that fail a requirement."""

    column: str
    rows: int
    metrics: dict[str, float | None]  # the required ones


class Cheapest(Value):
    ratio: float  # price of too low over price of too high
    name: str
    clear: bool


class League(Value):
    """Only in records of formats 1 and 2. `flips` took its place."""

    rows: int
    by_cost_ratio: list[Cheapest] = []
