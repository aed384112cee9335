"""Every column that a spec names, spelt as the file spells it."""

from typing import Any

from pydantic import BaseModel

from regreport.reading.roles.choice import Choice
from regreport.reading.table import Table
from regreport.spec import Column, Spec
from regreport.spec.columns import SINGLE_ROLES

_KEYS = {
    *(f"columns.{role}" for role in (*SINGLE_ROLES, "predicted", "id", "group", "segments", "quantiles")),
    "columns.interval.lower", "columns.interval.upper", "gate.no_worse_in", "gate.meet_in_each", "report.top.by",
    "forecast.levels", "forecast.stages",
}  # fmt: skip
_MAY_BE_LABELS = {"columns.predicted", "columns.baseline", "forecast.stages"}  # of the model column in a long table


def respelt(choice: Choice, long: bool) -> Spec:
    """If the table may be `long`, a model that is no column is left as it is, since it may be a label."""
    homes = {"columns.actual": [choice.actuals], "columns.predicted": [choice.table], "columns.id": [choice.table]}

    def find(key: str, name: str) -> str:
        tables: list[Table] = homes.get(key, [choice.table, choice.actuals])
        found = next(filter(None, (table.find(name) for table in tables)), None)
        if not found and not (long and key in _MAY_BE_LABELS):
            raise tables[0].no_such_column(key, name)
        return found or name

    def walk(value: Any, key: str) -> Any:
        if key == "columns.segments" and choice.columns.segments == "auto":
            return value
        if isinstance(value, Column):
            return Column(column=find(key, value.column))
        if isinstance(value, BaseModel):
            changed = {field: walk(item, f"{key}.{field}".lstrip(".")) for field, item in value}
            return value.model_copy(update={f: item for f, item in changed.items() if item != getattr(value, f)})
        if isinstance(value, dict):  # each target's own keys are spelt like the shared ones
            return {name: walk(item, "" if key == "outputs" else key) for name, item in value.items()}
        if isinstance(value, list):
            items = [walk(item, key) for item in value]
            return list(dict.fromkeys(items)) if key in _KEYS and key != "forecast.levels" else items
        return find(key, value) if isinstance(value, str) and key in _KEYS else value

    spec: Spec = walk(choice.spec, "")
    if spec.labels:
        own = [*choice.actuals.names, *choice.table.names]
        spelt = {name.casefold(): name for name in own}
        labels = {name if name in own else spelt.get(name.casefold(), name): text for name, text in spec.labels.items()}
        spec = spec.model_copy(update={"labels": labels})
    return spec
