"""Keywords that are declared elsewhere. Those modules import the spec, so they are imported only when needed."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic_core import core_schema

from regreport.spec.values import keyword, not_one_of

if TYPE_CHECKING:
    from regreport.measures.metric import Metric


def metrics() -> dict[str, "Metric"]:
    from regreport.measures.metrics import METRICS

    return METRICS


def _doubts() -> list[str]:
    from regreport.analysis.checks import CHECKS

    return [check.code for check in CHECKS if check.doubt]


@dataclass(frozen=True)
class _OneOf:
    choices: Callable[[], Collection[str]]

    def _check(self, value: Any) -> Any:
        choices = list(self.choices())
        if keyword(value) not in choices:
            raise ValueError(not_one_of(value, choices))
        return keyword(value)

    def __get_pydantic_core_schema__(self, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(self._check, core_schema.str_schema())

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        return {"enum": list(self.choices()), "type": "string"}


MetricId = Annotated[str, _OneOf(metrics)]
Doubt = Annotated[str, _OneOf(_doubts)]
