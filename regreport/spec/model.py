"""Every key of the spec, with its rules. The descriptions become the JSON Schema that editors show."""

import codecs
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from regreport import limits
from regreport.errors import quoted
from regreport.schema import Value
from regreport.spec.values import (
    AS_LIST,
    Amount,
    Fraction,
    Limit,
    Name,
    OneOrMore,
    Prose,
    Share,
    fraction,
    keyword,
    number,
)

MetricId = Literal[
    "cost", "within", "mae", "rmse", "mse", "median_ae", "p90_ae", "max_ae", "mean_error", "error_sd",
    "r2", "adjusted_r2", "mape", "smape", "wape", "rmsle", "spearman", "ndcg", "coverage",
]  # fmt: skip
_FRACTIONS = {"within", "r2", "adjusted_r2", "mape", "smape", "wape", "spearman", "ndcg", "coverage"}
_SIGNED = {"r2", "adjusted_r2", "spearman"}
_KEYWORD = BeforeValidator(keyword)

DEFAULT_SHARE = 0.9


class Model(Value):
    name: Name | None = Field(None, description="The archive follows a model over time by this name.")
    version: Name | None = None
    owner: Name | None = None
    features: int | None = Field(None, ge=0, le=10**9, description="Number of inputs, for adjusted R².")


class Target(Value):
    name: Name | None = Field(None, description="What is predicted, such as demand.")
    unit: Name | None = Field(None, description="Its unit, such as bikes or USD.")
    row: Name | None = Field(None, description="What one row is, such as hour.")
    rows: Name | None = Field(None, description="The plural of row, where it is irregular.")


class Cost(Value):
    over: Amount | None = Field(None, description="Price of predicting one unit too high.")
    under: Amount | None = Field(None, description="Price of predicting one unit too low.")
    currency: Name | None = Field(None, description="Such as USD. Without it the prices are relative severities.")
    shape: Annotated[Literal["linear", "quadratic", "per_miss"], _KEYWORD] = "linear"
    volume: Amount | None = Field(None, description="Predictions a year, for a yearly figure.")

    @model_validator(mode="after")
    def _check_sides(self) -> Self:
        if self.currency and (self.over is None or self.under is None):
            raise ValueError(f"with a currency, give both sides. Add '{'over' if self.over is None else 'under'}'.")
        if self.over == 0 and self.under == 0:
            raise ValueError("over and under are both 0, so no error would cost anything. Give one of them a price.")
        return self

    @property
    def prices(self) -> tuple[float, float]:
        """The price of too high and of too low."""
        return 1.0 if self.over is None else self.over, 1.0 if self.under is None else self.under

    @property
    def uneven(self) -> bool:
        return self.prices[0] != self.prices[1]


class Bounds(Value):
    absolute: Amount | None = Field(None, description="A miss up to this many units is acceptable.")
    relative: Fraction | None = Field(None, description="A miss up to this share of the actual is acceptable.")

    @property
    def given(self) -> bool:
        return self.absolute is not None or self.relative is not None


class AcceptableError(Bounds):
    share: Share | None = Field(None, description="Share of rows that must be acceptable; 90% when left out.")
    over: Bounds | None = Field(None, description="Bounds of its own for predictions that are too high.")
    under: Bounds | None = Field(None, description="Bounds of its own for predictions that are too low.")

    @model_validator(mode="after")
    def _check_bounds(self) -> Self:
        if not any(self.sides) or any(side and not side.given for side in (self.over, self.under)):
            raise ValueError("say what miss is acceptable, such as absolute: 50 or relative: 20%.")
        return self

    @property
    def sides(self) -> tuple[Bounds | None, Bounds | None]:
        """The bounds for too high and for too low; None where any miss is acceptable."""
        shared = Bounds.model_construct(absolute=self.absolute, relative=self.relative) if self.given else None
        return self.over or shared, self.under or shared

    @property
    def required(self) -> float:
        return DEFAULT_SHARE if self.share is None else self.share


class Interval(Value):
    lower: Name
    upper: Name
    level: Share | None = Field(None, description="Share of actuals that the model's ranges claim to hold.")


class Columns(Value):
    actual: Name | None = None
    predicted: OneOrMore | None = Field(None, description="In a list, the first is judged and the rest are rivals.")
    baseline: Name | None = Field(None, description="Today's rule or human judgement.")
    id: OneOrMore | None = Field(None, description="Names a row; also the key for --actuals.")
    time: Name | None = Field(None, description="A sole date column is used unless this is null.")
    group: Name | None = Field(None, description="Rows that are not independent: one series, customer or site.")
    segments: Annotated[list[Name], Field(max_length=limits.SEGMENT_COLUMNS), AS_LIST] | None = None
    weight: Name | None = None
    split: Name | None = Field(None, description="train, validation or test. Found by itself unless this is null.")
    fold: Name | None = None
    output: Name | None = Field(None, description="Names the target of each row, when there are several.")
    interval: Interval | None = None

    @model_validator(mode="after")
    def _check_models(self) -> Self:
        names = [name.casefold() for name in (*self.models, self.baseline) if name]
        if twice := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"{quoted(min(twice))} is named twice among predicted and baseline.")
        if len(self.models) > limits.MODELS:
            raise ValueError(f"the limit is {limits.MODELS} predicted columns.")
        return self

    @property
    def models(self) -> list[str]:
        return [self.predicted] if isinstance(self.predicted, str) else self.predicted or []

    @property
    def keys(self) -> list[str]:
        return [self.id] if isinstance(self.id, str) else self.id or []


class Report(Value):
    show_ids: bool = Field(False, description="Show the id and group of the worst cases.")
    page_size: Annotated[Literal["A4", "Letter"], BeforeValidator(lambda size: str(size).capitalize())] = "A4"
    logo: Prose | None = Field(None, description="A PNG, JPEG, GIF or WebP file, relative to the spec.")
    accent: str | None = Field(None, pattern=r"^#([0-9a-fA-F]{3}){1,2}$", description='A colour such as "#1f4e79".')
    organisation: Name | None = None
    footer: Name | None = None
    note: Prose | None = None
    intended_use: Prose | None = None
    limitations: Prose | None = None
    sign_off: Annotated[list[Name], Field(max_length=12), AS_LIST] | None = None


class Input(Value):
    encoding: Name | None = None
    delimiter: str | None = Field(None, description='One character, or "tab".')
    decimal: Literal[".", ","] | None = None
    date_format: Name | None = Field(None, description='Such as "%d/%m/%Y".')
    sheet: Name | None = None

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            codecs.lookup(name or "utf-8")
            "x".encode(name or "utf-8")
        except (LookupError, ValueError):
            raise ValueError(f"{quoted(name)} is not an encoding. Try utf-8, utf-16, cp1252 or gbk.") from None
        return name

    @field_validator("delimiter")
    @classmethod
    def _one_character(cls, text: str | None) -> str | None:
        text = "\t" if text in ("tab", "\\t") else text
        if text is not None and (len(text) != 1 or not text.isascii() or text in '"\r\n\0'):
            raise ValueError('write one character in quotes, such as ";", or the word tab.')
        return text


class Business(Value):
    """What can differ from one target to the next."""

    target: Target = Field(default_factory=Target)
    purpose: Annotated[Literal["predict", "rank", "explain"], _KEYWORD] | None = None
    judge_by: Annotated[Literal["units", "percent"], _KEYWORD] | None = None
    headline: Annotated[MetricId, _KEYWORD] | None = Field(None, description="Overrides the choice of headline.")
    cost: Cost | None = None
    acceptable_error: AcceptableError | None = None
    targets: dict[Annotated[MetricId, _KEYWORD], Limit] | None = Field(None, description="Further requirements.")

    @field_validator("targets", mode="before")
    @classmethod
    def _read_targets(cls, targets: Any, info: ValidationInfo) -> Any:
        if not isinstance(targets, dict):
            return targets
        read = {}
        for metric, value in targets.items():
            try:
                read[metric] = fraction(value, info) if keyword(metric) in _FRACTIONS else number(value)
                if read[metric] < 0 and keyword(metric) not in _SIGNED:
                    raise ValueError("a limit on the size of errors cannot be negative.")
            except ValueError as error:
                raise ValueError(f"{metric}: {error}") from None
        return read

    @property
    def pricing(self) -> Cost:
        """The cost of errors; where the spec is silent, every unit off counts 1."""
        return self.cost or Cost()


class Spec(Business):
    """A regreport spec. Every key is optional."""

    title: Name | None = None
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}([_-][a-z0-9]{2,8})?$"), _KEYWORD] = "en"
    model: Model = Field(default_factory=Model)
    columns: Columns = Field(default_factory=Columns)
    outputs: dict[Name, Business] | None = Field(None, description="With several targets: what differs for each.")
    report: Report = Field(default_factory=Report)
    input: Input = Field(default_factory=Input, description="Only needed when a file is ambiguous.")

    @model_validator(mode="after")
    def _check_per_miss(self) -> Self:
        for spec in [self.for_output(name) for name in self.outputs or {}] or [self]:
            if spec.pricing.shape == "per_miss" and not spec.acceptable_error:
                raise ValueError("cost.shape: per_miss prices each unacceptable row, so add an acceptable_error.")
        return self

    def for_output(self, name: str) -> Self:
        """The spec of one target among several."""
        own = (self.outputs or {}).get(name) or Business()
        changes = {key: value for key, value in own if value is not None}
        target = self.target.model_copy(update={"name": name, **own.target.model_dump()})
        return self.model_copy(update={**changes, "target": target, "outputs": None})
