"""What was decided from the figures."""

from typing import Literal

from regreport.schema import Value

Status = Literal["meets", "fails", "unclear"]


class Requirement(Value):
    metric: str
    target: float
    status: Status
    reason: Literal["interval", "hard_limit", "no_interval", "undefined", "missing_predictions"]
    rows_needed: int | None = None


class Verdict(Value):
    status: Literal["meets", "fails", "unclear", "no_target"]
    requirements: list[Requirement] = []
