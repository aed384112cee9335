"""One name for each column: in the spec, among the predictions and among the actuals."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from regreport.errors import InputError, hint, quoted
from regreport.reading.roles.roles import Roles
from regreport.reading.roles.times import may_be_cutoff, may_be_time
from regreport.reading.table import Chunk, Table, unique_names
from regreport.reading.text import fold, once

_NAMING_COLUMNS = re.compile(
    r"columns\.(?!group_is).+|cost\..+\.column|gate\.(no_worse_in|meet_in_each)|report\.top\.by|forecast\.(levels|stages)"
)
_NAMING_MODELS = {"columns.predicted", "columns.baseline", "forecast.stages"}  # in a long table, these may be labels


def respelt(roles: Roles, models: list[str] | None) -> Roles:
    """With the spec's names spelt as in the data. `models` are a long table's labels; None until those are known."""
    homes = dict.fromkeys(["columns.predicted", "columns.model", "columns.quantile"], roles.table)
    homes["columns.actual"] = roles.actuals

    def find(key: str, name: str) -> str:
        tables = [homes[key]] if key in homes else [roles.table, roles.actuals]
        found = once(table.find(name) for table in tables)
        if key in _NAMING_MODELS:
            alike = [label for label in models or [] if fold(label) == fold(name)]
            found += [name] if models is None or name in alike else alike
            if models and not found:
                problem = f"{quoted(name)} is neither a column nor a value of {quoted(roles.columns.model)}."
                raise InputError(f"{key}: {problem}{hint(name, models, 'The models are')}")
        if not found:
            raise tables[0].no_such_column(key.removesuffix(".column"), name)
        return found[0]

    def walk(value: Any, key: str) -> Any:
        if isinstance(value, BaseModel):
            given = {
                field: walk(getattr(value, field), f"{key}.{field}".lstrip(".")) for field in value.model_fields_set
            }
            return value.model_copy(update=given)
        if key == "labels" and value:  # these may also name what is no column
            return {roles.table.find(name) or roles.actuals.find(name) or name: value[name] for name in value}
        if isinstance(value, dict):  # each target's own keys are spelt like the shared ones
            return {name: walk(item, "" if key == "outputs" else key) for name, item in value.items()}
        if isinstance(value, list):
            items = [walk(item, key) for item in value]
            return once(items) if all(isinstance(item, str) for item in items) and key != "report.sign_off" else items
        is_name = isinstance(value, str) and _NAMING_COLUMNS.fullmatch(key)
        return find(key, value) if is_name and (key, value) != ("columns.segments", "auto") else value

    return replace(roles, spec=walk(roles.spec, ""), each=roles.each and find("--each", roles.each))


def aligned(roles: Roles) -> Roles:
    """With one name for each column that both tables have.

    Where each table has one column of dates that the other lacks, and the key needs it, those are one column too.
    """
    table = roles.table
    actuals = roles.actuals

    def dates_only_in(table: Table, other: Table) -> list[str]:
        found = [name for name in table.names if not other.find(name) and may_be_time(name, table.head(name))]
        named = [name for name in found if name in map(table.find, roles.columns.keys)]
        return named or [name for name in found if not may_be_cutoff(name) and name != roles.columns.cutoff] or found

    new = {name: table.find(name) for name in actuals.names}
    ours = dates_only_in(table, actuals)
    theirs = dates_only_in(actuals, table)
    if len(ours) == len(theirs) == 1:
        if theirs[0] in map(actuals.find, roles.columns.keys):
            table = _renamed(table, {ours[0]: theirs[0]})
        elif ours[0] in map(table.find, roles.columns.keys) or not roles.columns.keys:
            new[theirs[0]] = ours[0]
    return replace(roles, table=table, actuals=_renamed(actuals, new))


def _renamed(table: Table, new: Mapping[str, str | None]) -> Table:
    header = [new.get(name) or cell for name, cell in zip(table.names, table.header, strict=True)]
    old = dict(zip(unique_names(header), table.names, strict=True))

    def scan(wanted: Any) -> Any:
        chunks = table.scan([old[name] for name in wanted])
        return chunks.map(lambda chunk: Chunk({name: chunk.columns[old[name]] for name in wanted}, chunk.row))

    return replace(table, header=header, head=lambda name: table.head(old[name]), scan=scan)
