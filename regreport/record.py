"""The record: every number, finding and chart series of one evaluation, and nothing that grows with the rows.

Analysis writes it; pages, mail and the archive read nothing else. Users store it, so a change here must leave
tests/fixtures/v1 readable. docs/record.md describes the keys.
"""

import hashlib
import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AwareDatetime, Field, ValidationError, model_validator

from regreport.errors import InputError
from regreport.schema import Value
from regreport.spec import MetricId, Spec
from regreport.spec.values import STORED
from regreport.version import __version__

FORMAT_VERSION = 1

_BASE64_PNG = r"^iVBORw0KGgoA([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"

Range = tuple[float, float]
Status = Literal["meets", "fails", "unclear"]
Outcome = Literal["better", "worse", "unclear"]
Unit = Literal["target", "signed", "squared", "cost", "share", "percent", "score", "count", "times"]


class Estimate(Value):
    value: float | None
    unit: Unit
    interval: Range | None = None
    unavailable: str | None = None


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


class Headline(Value):
    metric: str
    value: float | None
    interval: Range | None
    reason: str
    wanted: str | None = None  # the metric that the rules chose, where it is undefined here
    overridden: list[str] = []
    disagrees_with_costs: bool = False


class Requirement(Value):
    metric: str
    target: float
    status: Status
    reason: Literal["interval", "hard_limit", "no_interval", "undefined", "missing_predictions"]
    rows_needed: int | None = None


class Verdict(Value):
    status: Literal["meets", "fails", "unclear", "no_target"]
    requirements: list[Requirement] = []


class Side(Value):
    rows: int
    total: float
    per_row: float
    mean_miss: float | None
    per_year: float | None = None


class Costs(Value):
    total: float
    over: Side
    under: Side
    worst_percent_share: float | None = None
    per_year: float | None = None
    per_year_interval: Range | None = None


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
    stake: float = 0  # the share of the cost that a remedy could remove; orders the next steps
    figures: dict[str, Figure] = {}


class Check(Value):
    code: str
    status: Literal["passed", "found", "not_run"]
    reason: str | None = None


class Comparison(Value):
    name: str
    role: Literal["baseline", "rival", "constant"]
    value: float | None
    outcome: Outcome
    model_value: float | None  # the judged model on the same rows
    interval: Range | None = None  # of the judged model's advantage on the headline
    saving: float | None = None  # per row, by using the judged model
    saving_interval: Range | None = None
    saving_per_year: float | None = None
    guess: float | None = None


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
    span: Range | None = None
    actual: float | None = None
    predicted: float | None = None


class WorstCase(Value):
    row: int
    actual: float
    predicted: float
    cost: float
    id: str | None = None
    group: str | None = None


class Ranking(Value):
    top_found: float  # share of the true top tenth that is in the predicted top tenth
    by_chance: float


class Series(Value):
    histogram: Histogram
    scatter: Scatter
    curve: Curve
    by_prediction: list[Slice]
    by_actual: list[Slice]
    by_time: list[Slice]
    segments: dict[str, list[Slice]]
    worst: list[WorstCase]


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


class Evaluation(Value):
    """One target's results, or the scale-free summary of several."""

    data: Data
    headline: Headline
    verdict: Verdict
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

    def finding(self, *codes: str) -> Finding | None:
        """The first with one of these codes."""
        return next((each for each in self.findings if each.code in codes), None)


class Method(Value):
    """One way of filling missing values."""

    name: str
    score: Estimate
    against_simple: Outcome
    against_best: Outcome | None  # None for the best
    attributes: dict[str, dict[str, float | None]] = {}
    metrics: dict[str, float] = {}
    unfilled: int = 0
    changed: int = 0
    settings: list[str] = []  # chosen in each fold


class Rate(Value):
    rate: float
    scores: dict[str, Spread]  # by method, over folds
    attributes: dict[str, dict[str, dict[str, float | None]]]  # method, attribute, metric: the mean over folds


class Imputation(Value):
    evidence: Literal["hidden_cells", "experiment", "downstream"]
    cells: int
    methods: list[Method] = Field(min_length=1)
    simple: Method  # the mean, or the commonest value
    best: str
    rates: list[Rate] = []
    fold_count: int | None = None
    seed: int | None = None
    label: str | None = None
    classifier: str | None = None


class Previous(Value):
    id: str
    created: AwareDatetime
    status: Literal["meets", "fails", "unclear", "no_target"]
    value: float | None  # of today's headline metric; None where the two figures do not mean the same
    differences: list[str]


class Record(Evaluation):
    format_version: Literal[1]
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    created: AwareDatetime
    tool_version: str
    versions: dict[str, str] = {}
    spec: Spec
    outputs: dict[str, Evaluation] | None = None
    imputation: Imputation | None = None
    previous: Previous | None = None
    logo: Annotated[str, Field(pattern=_BASE64_PNG)] | None = None

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        """The parts that the pages of this kind of evaluation are drawn from."""
        whole = self.headline.metric in self.metrics
        if self.imputation:
            whole &= self.imputation.best in [method.name for method in self.imputation.methods]
        else:
            for each in (self.outputs or {"": self}).values():
                named = {each.headline.metric, *get_args(MetricId), *(r.metric for r in each.verdict.requirements)}
                whole &= bool(each.series and each.costs and each.comparisons) and named <= set(each.metrics)
        if not whole:
            raise ValueError("some of its figures are missing")
        return self

    @property
    def model_name(self) -> str:
        """The name under which the archive follows this model; empty when the spec gives none."""
        return " ".join((self.spec.model.name or self.spec.title or "").split())

    def to_json(self) -> bytes:
        return self.model_dump_json(indent=1).encode() + b"\n"


def new_record(evaluation: Evaluation, spec: Spec, **parts: Any) -> Record:
    identity = json.dumps([evaluation.data.fingerprint, spec.model_dump(), parts.get("logo")], sort_keys=True)
    return Record(
        **dict(evaluation),
        **parts,
        format_version=1,
        id=hashlib.sha256(identity.encode()).hexdigest()[:16],
        created=datetime.now(UTC),
        tool_version=__version__,
        spec=spec,
    )


def parse_record(content: bytes, name: str) -> Record:
    try:
        plain = json.loads(content)
    except (ValueError, RecursionError):
        plain = None
    version = plain.get("format_version") if isinstance(plain, dict) else None
    if not isinstance(version, int):
        raise InputError(f"{name} is not a regreport record. Give a .json or .pdf file that regreport wrote.")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{name} has record format {version}, which is newer than this regreport ({__version__}) reads. "
            "Upgrade regreport to open it."
        )
    try:
        record = Record.model_validate(plain, context=STORED)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(
            f"{name} is damaged: {'.'.join(map(str, error['loc'])) or 'record'}: {error['msg']}."
        ) from None
    return record
