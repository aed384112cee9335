"""One name for each column: the spec and the table of the actuals take the spelling of the predictions' table."""

import re
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from regreport.errors import InputError, hint, quoted
from regreport.reading.roles.roles import Roles
from regreport.reading.roles.times import may_be_cutoff, may_be_time
from regreport.reading.table import Chunk, Table
from regreport.reading.text import fold, once

_NAMING_COLUMNS = re.compile(
    r"columns\.(?!group_is).+|cost\..+\.column|gate\.(no_worse_in|meet_in_each)|report\.top\.by|forecast\.(levels|stages)"
)
_NAMING_MODELS = {"columns.predicted", "columns.baseline", "forecast.stages"}  # in a long table, these may be labels


def respelt(roles: Roles, models: list[str] | None) -> Roles:
    """With the spec's names spelt as in the data. `models` are a long table's labels; None until those are known."""
    homes = {"columns.actual": [roles.actuals], "columns.predicted": [roles.table]}

    def find(key: str, name: str) -> str:
        tables = homes.get(key, [roles.table, roles.actuals])
        found = once(table.find(name) for table in tables)
        if key in _NAMING_MODELS:
            found += [name] if models is None else [label for label in models if fold(label) == fold(name)]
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
        if isinstance(value, dict):  # each target's own keys are spelt like the shared ones
            return {name: walk(item, "" if key == "outputs" else key) for name, item in value.items()}
        if isinstance(value, list):
            items = [walk(item, key) for item in value]
            return once(items) if all(isinstance(item, str) for item in items) and key != "report.sign_off" else items
        is_name = isinstance(value, str) and _NAMING_COLUMNS.fullmatch(key)
        return find(key, value) if is_name and (key, value) != ("columns.segments", "auto") else value

    spec = walk(roles.spec, "")
    if spec.labels:
        own = roles.actuals.names + roles.table.names
        spelt = {name.casefold(): name for name in own} | {name: name for name in own}
        labels = {spelt.get(name) or spelt.get(name.casefold(), name): text for name, text in spec.labels.items()}
        spec = spec.model_copy(update={"labels": labels})
    return replace(roles, spec=spec, each=roles.each and find("--each", roles.each))


def aligned(roles: Roles) -> Roles:
    """With the columns that both tables have under the predictions' names.

    Where each table has one column of dates that the other lacks, and the key needs it, those are one column too.
    """
    if not roles.joined:
        return roles
    table = roles.table
    keys = roles.columns.keys

    def dates_only_in(table: Table, other: Table) -> list[str]:
        found = [name for name in table.names if not other.find(name) and may_be_time(name, table.head(name))]
        named = [name for name in found if name in keys]
        return named or [name for name in found if not may_be_cutoff(name) and name != roles.columns.cutoff] or found

    new = {name: table.find(name) or name for name in roles.actuals.names if name != roles.actual}
    ours = dates_only_in(table, roles.actuals)
    theirs = dates_only_in(roles.actuals, table)
    if len(ours) == len(theirs) == 1 and (not keys or set(ours + theirs) & set(keys)):
        new[theirs[0]] = ours[0]
    for role in ("id", "time"):
        if theirs and theirs[0] in (named := roles.columns.of(role)):
            renamed = once(new.get(name, name) for name in named)
            roles = roles.put(**{role: renamed if role == "id" else renamed[0]})
    return replace(roles, actuals=_renamed(roles.actuals, new))


def _renamed(table: Table, new: dict[str, str]) -> Table:
    header = [new.get(name, name) for name in table.names]
    old = dict(zip(header, table.names, strict=True))

    def scan(wanted: Any) -> Any:
        chunks = table.scan([old[name] for name in wanted])
        return chunks.map(lambda chunk: Chunk({name: chunk.columns[old[name]] for name in wanted}, chunk.row))

    return replace(table, header=header, head=lambda name: table.head(old[name]), scan=scan)
