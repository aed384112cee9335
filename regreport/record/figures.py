"""What the analysis measures. Nothing here says whether the model is good enough."""

from typing import Literal

from regreport.record.backtest import Backtest, Horizon, Level, Quantiles, Stage
from regreport.record.costs import Costliest, Costs
from regreport.record.data import Data
from regreport.record.estimates import (
    Comparison,
    Estimate,
    Folds,
    Headline,
    Shortfall,
)
from regreport.record.findings import Check, Finding
from regreport.record.options import Adjustment, Flip, League, Margin, Option, OtherPick, Remainder, WhatIf
from regreport.record.review import Review
from regreport.record.series import Ranking, Series
from regreport.schema import Value


class Figures(Value):
    """One target's results, or the scale-free summary of several."""

    data: Data
    headline: Headline
    metrics: dict[str, Estimate]
    findings: list[Finding] = []
    checks: list[Check] = []
    comparisons: list[Comparison] = []
    adjustment: Adjustment | None
    options: list[Option] = []
    margin: Margin | None = None
    what_if: list[WhatIf] = []
    flips: list[Flip] = []
    other_pick: OtherPick | None = None
    costs: Costs | None = None
    league: League | None = None
    ranking: Ranking | None = None
    folds: Folds | None = None
    series: Series | None = None
    top: list[Costliest] | None = None
    shortfalls: list[Shortfall] = []
    remainders: list[Remainder] = []
    at_worst: dict[str, Estimate] | None = None  # the required metrics, if rows without a prediction were bad misses
    backtest: Backtest | None = None
    horizons: list[Horizon] = []
    levels: list[Level] = []
    stages: list[Stage] = []
    quantiles: Quantiles | None = None
    previous_actual: Comparison | None = None  # for a single series with no baseline; no decision rests on it
    review: Review | None = None

    def finding(self, *codes: str) -> Finding | None:
        """The first with one of these codes."""
        return next((each for each in self.findings if each.code in codes), None)

    def compared_with(self, role: Literal["baseline", "constant"]) -> Comparison | None:
        return next((each for each in self.comparisons if each.role == role), None)

    @property
    def baseline(self) -> Comparison | None:
        """The comparison with today's rule."""
        return self.compared_with("baseline")

    @property
    def recommended(self) -> Option | None:
        return next((each for each in self.options if each.recommended), None)

    @property
    def saves_beside_the_headline(self) -> bool:
        """Whether the model is proven cheaper than today's rule, by costs that the headline ignores."""
        bounds = self.baseline and self.baseline.saving_interval
        return bool(self.headline.ignores_costs and bounds and bounds[0] > 0 and not self.rewards_nothing("cost"))

    def rewards_nothing(self, metric: str) -> bool:
        """Whether predicting nothing would do as well on this metric."""
        return any(each.code == "measure_rewards_nothing" and each.metric == metric for each in self.findings)
