"""The binned data that charts and tables are drawn from."""

from typing import Literal

from pydantic import Field

from regreport.record.estimates import (
    Range,
)
from regreport.schema import Value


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
    largest: float | None = None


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
    label: str | None = None  # "" is a blank cell; absent in a segment table, it is the pool of small segments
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
    searched: list[str] = []  # the columns in which `segments: auto` looked
