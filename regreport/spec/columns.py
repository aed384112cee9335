"""The keys that say what the data's columns are."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, field_validator, model_validator

from regreport import limits
from regreport.errors import quoted
from regreport.schema import Value
from regreport.spec.values import KEYWORD, Name, Names, OneOrMore, Share, fraction, keyword

# Unlike a segment or a part of the id, a column with one of these roles is not taken for another.
EXCLUSIVE_ROLES = (
    "actual", "predicted", "baseline", "model", "quantile", "time", "group", "weight", "exclude", "split", "fold",
    "output", "interval", "cutoff", "horizon", "quantiles",
)  # fmt: skip

_Segments = Annotated[
    Annotated[Literal["auto"], KEYWORD, Tag("<auto>")] | Annotated[Names, Tag("<names>")],
    Discriminator(lambda value: "<auto>" if keyword(value) == "auto" else "<names>"),
]


class Interval(Value):
    lower: Name
    upper: Name
    level: Share | None = Field(None, description="Share of actuals that the model's ranges claim to hold.")


class Columns(Value):
    actual: Name | None = None
    predicted: OneOrMore | None = Field(None, description="In a list, the first is judged and the rest are rivals.")
    baseline: Name | None = Field(None, description="Today's rule or human judgement.")
    model: Name | None = Field(None, description="Names the model of each row, in a table with a row for each.")
    quantile: Name | None = Field(None, description="Gives the level of each row, in a table with a row for each.")
    id: OneOrMore | None = Field(None, description="Names a row; also the key for --actuals.")
    time: Name | None = Field(None, description="Found by itself unless this is null.")
    group: OneOrMore | None = Field(None, description="Rows that are not independent: one series, customer or site.")
    group_is: Annotated[Literal["sample", "fixed"], KEYWORD] | None = Field(
        None, description="Whether the groups are a sample of others like them, or the very ones that matter."
    )
    segments: _Segments | None = Field(None, description="Where to look for weak spots; auto searches every column.")
    weight: Name | None = None
    exclude: Name | None = Field(None, description="Yes for the rows that are left out on purpose, such as stock-outs.")
    split: Name | None = Field(None, description="train, validation or test. Found by itself unless this is null.")
    fold: Name | None = None
    output: Name | None = Field(None, description="Names the target of each row, when there are several.")
    interval: Interval | None = None
    cutoff: Name | None = Field(None, description="When the forecast was made.")
    horizon: Name | None = Field(None, description="How many steps ahead the forecast was made.")
    quantiles: dict[float, Name] | None = Field(None, description="Levels and their columns, as {10%: p10, 90%: p90}.")

    @field_validator("quantiles", mode="before")
    @classmethod
    def _read_levels(cls, quantiles: Any) -> Any:
        if quantiles is None:
            return None
        if not isinstance(quantiles, dict):
            raise ValueError("give each column its level, as in {10%: p10, 90%: p90}.")
        levels = [fraction(level) for level in quantiles]
        if not all(0 < level < 1 for level in levels):
            raise ValueError("a quantile's level lies between 0% and 100%, as in {10%: p10, 90%: p90}.")
        if len(set(levels)) < len(levels) or len(set(map(str, quantiles.values()))) < len(levels):
            raise ValueError("give each level and each column once.")
        if len(levels) > limits.MODELS:
            raise ValueError(f"the limit is {limits.MODELS} quantiles.")
        return dict(sorted(zip(levels, quantiles.values(), strict=True))) or None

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
        return _as_names(self.predicted)

    @property
    def keys(self) -> list[str]:
        return _as_names(self.id)

    @property
    def groups(self) -> list[str]:
        return _as_names(self.group)

    @property
    def named_segments(self) -> list[str]:
        """Empty under `segments: auto`."""
        return self.segments if isinstance(self.segments, list) else []

    @property
    def named(self) -> set[str]:
        """Every column that has a role."""
        return {*self.of(*EXCLUSIVE_ROLES, "id"), *self.named_segments}

    def of(self, *roles: str) -> list[str]:
        """The columns that have these roles."""
        return [name for role in roles for name in _as_names(getattr(self, role))]

    @property
    def is_backtest(self) -> bool:
        """Each row says what time it forecasts, and when it was made."""
        return bool(self.time and (self.cutoff or self.horizon))

    @property
    def has_steps(self) -> bool:
        """Each row tells how many steps ahead it was made."""
        return bool(self.horizon) or self.is_backtest


def _as_names(value: str | list[str] | dict[float, str] | Interval | None) -> list[str]:
    if isinstance(value, Interval):
        return [value.lower, value.upper]
    if isinstance(value, dict):
        return list(value.values())
    return [value] if isinstance(value, str) else value or []
