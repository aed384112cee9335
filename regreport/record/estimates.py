"""Metrics with their intervals, and comparisons between models."""

from typing import Literal

from regreport.schema import Value

Range = tuple[float, float]
Outcome = Literal["better", "worse", "unclear"]
Scope = Literal["new_rows", "new_groups", "other_times", "these_periods"]  # what an interval speaks of
Unit = Literal["target", "level", "signed", "squared", "cost", "share", "percent", "score", "count", "times"]


class Estimate(Value):
    value: float | None
    unit: Unit
    interval: Range | None = None
    unavailable: str | None = None
    widened: bool | None = None  # the interval allows for a huge error that the test has not met
    heavy_tail: bool | None = None  # most of the interval does
    to_pass: Range | None = None  # only before format 3: a wider interval that a pass had to clear
    if_fixed: Range | None = None  # where a requirement is left open, the interval under `columns.group_is: fixed`


class Headline(Value):
    metric: str
    value: float | None
    interval: Range | None
    reason: str
    wanted: str | None = None  # the metric that the rules chose, where it is undefined here
    overridden: list[str] = []
    disagrees_with_costs: bool = False

    @property
    def ignores_costs(self) -> bool:
        """Costs were given, but a lead on this metric need not be a saving."""
        return self.disagrees_with_costs or "costs" in self.overridden


class Standing(Value):
    """How one side of a comparison does on the rows that both cover."""

    metrics: dict[str, float | None]  # the headline, those that are required, `within` and `mae`
    over: float  # cost per row, from being too high
    under: float


class Comparison(Value):
    name: str
    role: Literal["baseline", "rival", "constant"]
    value: float | None
    outcome: Outcome
    model_value: float | None  # the judged model on the same rows
    interval: Range | None = None  # of the judged model's lead; `outcome` also allows for several rivals
    saving: float | None = None  # per row, by using the judged model
    saving_interval: Range | None = None
    saving_per_year: float | None = None
    guess: float | None = None
    rows: int | None = None  # that both cover, where those are not all
    saving_per_year_interval: Range | None = None
    theirs: Standing | None = None
    ours: Standing | None = None
    at_worst: Outcome | None = None  # if the rows that the judged model left out were bad misses
    if_fixed: Outcome | None = None  # where `columns.group_is: fixed` would settle an unclear outcome
    only_by_zeros: bool = False  # the judged model leads only where it predicts nothing

    def their(self, metric: str) -> float | None:
        return self.theirs.metrics.get(metric) if self.theirs else None


class Spread(Value):
    mean: float | None
    sd: float | None


class Fold(Value):
    name: str
    rows: int
    metrics: dict[str, float | None]


class Folds(Value):
    count: int
    metrics: dict[str, Spread]
    each: list[Fold]
    beyond_chance: bool  # their average misses differ by more than their sizes explain


class Shortfall(Value):
    """Some of the rows fail a requirement beyond chance, allowing for the number of parts that were tried."""

    metric: str
    target: float
    estimate: Estimate
    rows: int
    column: str | None = None  # with `value`, a segment
    value: str | None = None
    span: Range | None = None  # instead, the latest stretch of time after a proven decline
    # A segment fails as measured, in too few weeks or groups for proof. A stretch is neither likely to fail nor shown
    # to pass.
    unclear: bool | None = None
