"""What the analysis measures. Nothing here says whether the model is good enough."""

from typing import Literal

from pydantic import Field

from regreport.record.backtest import Backtest, Horizon, Level, Quantiles, Stage
from regreport.schema import Value

Range = tuple[float, float]
Outcome = Literal["better", "worse", "unclear"]
Unit = Literal["target", "level", "signed", "squared", "cost", "share", "percent", "score", "count", "times"]


class Estimate(Value):
    value: float | None
    unit: Unit
    interval: Range | None = None
    unavailable: str | None = None
    heavy_tail: bool | None = None  # most of the interval allows for a huge miss that the test has not met
    to_pass: Range | None = None  # what a pass must clear, where the rows are too few to show such a tail


class Data(Value):
    rows_read: int
    rows_used: int
    excluded: dict[str, int]
    fingerprint: str
    actuals_fingerprint: str  # equal when two evaluations were made on the same test rows
    source: str | None = None  # a file's name, never its folder
    judged: Literal["all", "test", "validation"] = "all"
    detected: dict[str, str] = {}  # role: column, where the spec did not name it
    period: Range | None = None
    dated: bool = False  # times are seconds since 1970, not the user's own step numbers
    time_blocks: int | None = None
    groups: int | None = None
    shortage: Literal["rows", "groups", "times"] | None = None  # why there are no intervals
    mean_actual: float | None = None  # None where actuals are negative, so that a share of it would mislead
    crossed_bounds: int | None = None
    constant_prediction: bool = False
    zero_share: float | None = None  # of the actuals

    @property
    def dates(self) -> Range | None:
        """The period, where its ends are dates."""
        return self.period if self.dated else None

    @property
    def unanswered(self) -> int:
        """How many rows were left out for lack of a prediction."""
        return self.excluded.get("missing_prediction", 0)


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


class Side(Value):
    rows: int
    total: float
    per_row: float
    mean_miss: float | None
    per_year: float | None = None


class CostCurve(Value):
    """What one row costs, from far too low to far too high. A jump has a point on each side."""

    points: list[Range]  # an error, and its cost
    actual: float | None = None  # of the typical row that is drawn, where rows differ in what a miss costs


class Costs(Value):
    total: float
    over: Side
    under: Side
    worst_percent_share: float | None = None
    per_year: float | None = None
    per_year_interval: Range | None = None
    curve: CostCurve | None = None


class Figure(Value):
    value: float
    unit: Unit


class Finding(Value):
    code: str
    variant: str = "plain"  # chooses among the code's sentences
    column: str | None = None
    value: str | None = None
    and_column: str | None = None
    and_value: str | None = None
    spans: list[Range] | None = None  # the stretches of time that it is about
    metric: str | None = None  # that it is about, where that need not be the headline
    doubt: bool = False  # it puts the test itself in question
    stake: float = 0  # the share of the cost that a remedy could remove
    figures: dict[str, Figure] = {}


class Check(Value):
    code: str
    status: Literal["passed", "found", "not_run"]
    reason: str | None = None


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
    only_by_zeros: bool = False  # the judged model leads only where it predicts nothing


class Cheapest(Value):
    ratio: float  # price of too low over price of too high
    name: str
    clear: bool


class League(Value):
    rows: int
    by_cost_ratio: list[Cheapest] = []


class Effect(Value):
    metric: str
    before: float
    after: float


class Adjustment(Value):
    kind: Literal["add", "multiply"]
    amount: float
    saving: float
    recommended: bool
    interval: Range | None
    trial: Literal["later", "groups", "rows"]
    trial_rows: int
    cost_before: float
    saving_per_year: float | None = None
    worsens: list[Effect] = []
    measure: Literal["cost", "mse"] = "cost"  # of `saving` and `cost_before`; mse where the cost favours zero
    saving_per_year_interval: Range | None = None
    floor: float | None = None  # the few predictions that would pass this bound stop at it
    ceiling: float | None = None
    outcomes: dict[str, Outcome] = {}  # of the adjusted model, against what beats the model as it is
    after: dict[str, Estimate] = {}  # the required metrics, adjusted; like `outcomes`, on the trial rows

    @property
    def changes_nothing(self) -> bool:
        return self.amount == (0 if self.kind == "add" else 1)


class Histogram(Value):
    edges: list[float] = Field(min_length=2)  # of the error; the outer bars also hold everything beyond them
    acceptable: list[int]
    other: list[int]
    clipped: tuple[bool, bool]
    relative: bool  # errors are shares of the actual
    too_low: int
    too_high: int


class Scatter(Value):
    span: Range
    cells: int = Field(ge=1)
    shades: list[str]  # a string per predicted value; a digit per actual value: 0 is empty, 9 is fullest
    outside: int


class Curve(Value):
    relative: bool
    points: list[Range] = Field(min_length=2)  # a miss, and the share of rows within it
    half: float
    nine_tenths: float


class Slice(Value):
    """Totals of some of the rows: a segment, a range of sizes or a stretch of time."""

    rows: int
    mae: float
    mean_error: float
    cost: float
    cost_share: float
    volume_share: float
    within: float | None = None
    wape: float | None = None
    label: str | None = None  # "" is a blank cell; absent in a segment table, it is the pool of all others
    span: Range | None = None  # of sizes, of times, or of a segment column that holds amounts
    actual: float | None = None
    predicted: float | None = None
    bias: float | None = None  # errors over actuals, where `wape` has a value
    metrics: dict[str, float] = {}  # the headline and the required metrics, where they are averages over rows


class WorstCase(Value):
    row: int
    actual: float
    predicted: float
    cost: float
    id: str | None = None
    group: str | None = None
    time: float | None = None


class Ranking(Value):
    top_found: float  # share of the true top tenth that is in the predicted top tenth
    by_chance: float


class Series(Value):
    histogram: Histogram
    scatter: Scatter | None = None  # only in records of format 1
    curve: Curve
    by_prediction: list[Slice]
    by_actual: list[Slice]
    by_time: list[Slice]
    segments: dict[str, list[Slice]]
    worst: list[WorstCase]
    tenths: list[Slice] = []  # by size of the prediction
    time_step: Literal["hour", "day", "week", "month", "year"] | None = None  # of `by_time`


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
    unclear: bool | None = None  # that stretch is neither likely to fail nor shown to pass


class Costliest(Value):
    """The total cost of the rows with one value of `report.top.by`."""

    value: str
    cost: float
    over: float
    under: float


class Figures(Value):
    """One target's results, or the scale-free summary of several."""

    data: Data
    headline: Headline
    metrics: dict[str, Estimate]
    findings: list[Finding] = []
    checks: list[Check] = []
    comparisons: list[Comparison] = []
    adjustment: Adjustment | None
    costs: Costs | None = None
    league: League | None = None
    ranking: Ranking | None = None
    folds: Folds | None = None
    series: Series | None = None
    top: list[Costliest] | None = None
    shortfalls: list[Shortfall] = []
    at_worst: dict[str, Estimate] | None = None  # the required metrics, if rows without a prediction were bad misses
    backtest: Backtest | None = None
    horizons: list[Horizon] = []
    levels: list[Level] = []
    stages: list[Stage] = []
    quantiles: Quantiles | None = None
    previous_actual: Comparison | None = None  # for a single series with no baseline; no decision rests on it

    def finding(self, *codes: str) -> Finding | None:
        """The first with one of these codes."""
        return next((each for each in self.findings if each.code in codes), None)

    def compared_with(self, role: Literal["baseline", "constant"]) -> Comparison | None:
        return next((each for each in self.comparisons if each.role == role), None)

    @property
    def baseline(self) -> Comparison | None:
        """The comparison with today's rule."""
        return self.compared_with("baseline")

    def rewards_nothing(self, metric: str) -> bool:
        """Whether predicting nothing would do as well on this metric."""
        return any(each.code == "measure_rewards_nothing" and each.metric == metric for each in self.findings)
