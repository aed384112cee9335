"""The rows that were read and judged."""

from typing import Literal

from regreport.record.estimates import Range, Scope
from regreport.schema import Value

# The reasons in `excluded` that are a gap in the data. All others leave rows out by design.
_GAPS = ("missing_split", "missing_actual", "infinite_actual", "missing_weight", "missing_time", "missing_prediction")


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
    speaks_of: Scope | None = None  # what the intervals are about; absent before format 3
    group_is: Literal["sample", "fixed"] | None = None  # as stated, or as the input shows
    mean_actual: float | None = None  # None where actuals are negative, so that a share of it would mislead
    crossed_bounds: int | None = None
    constant_prediction: bool = False
    below_zero: float | None = None  # the lowest prediction, where it is well below zero and no actual is
    zero_share: float | None = None  # of the actuals

    @property
    def dates(self) -> Range | None:
        """The period, where its ends are dates."""
        return self.period if self.dated else None

    @property
    def missing(self) -> int:
        """How many rows should have been judged, but lack a value."""
        return sum(self.excluded.get(reason, 0) for reason in _GAPS)

    @property
    def unanswered(self) -> int:
        """How many rows were left out for lack of a prediction."""
        return self.excluded.get("missing_prediction", 0)
