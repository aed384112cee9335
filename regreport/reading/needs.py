"""Which columns each table must yield for the roles, and the survey that settles the roles still open."""

from typing import NamedTuple

from regreport import limits
from regreport.errors import InputError, listed
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.join import ACTUAL, VALUE, Field
from regreport.reading.names import is_code
from regreport.reading.parsing import Label, Needs
from regreport.reading.roles import Roles
from regreport.reading.roles.times import may_be_time
from regreport.reading.sheet import Sheet
from regreport.reading.table import Table
from regreport.reading.text import once


def sheets_of(roles: Roles) -> list[Sheet]:
    """The table of predictions and, if there is one, that of the actuals."""
    if roles.joined and not roles.columns.keys:
        shared = [name for name in roles.table.names if roles.actuals.find(name)]
        raise InputError(
            f"To pair the predictions with {roles.actuals.name}, name their key in the spec as columns.id. "
            f"The columns that both have: {listed(shared) or 'none'}."
        )
    return [
        Sheet(table, needs_of(roles, table), roles.spec.input, roles.surveyor, has_actual=table is roles.actuals)
        for table in ([roles.table, roles.actuals] if roles.joined else [roles.table])
    ]


class KeyPart(NamedTuple):
    """A column of the key on which the two tables are joined."""

    name: str
    other: str  # its name in the other table
    dated: bool  # it is paired by the time that it stands for, however each table spells it


def join_key(roles: Roles, table: Table) -> list[KeyPart]:
    """As this one of the two tables sees it."""
    output = roles.columns.output
    shared = [output] if output and output in roles.table.names and roles.actuals.find(output) else []
    parts = []
    for ours in once(roles.columns.keys, shared):
        theirs = roles.actuals.require("columns.id", ours)
        dated = holds_dates(roles.table.head(ours)) or holds_dates(roles.actuals.head(theirs))
        parts.append(KeyPart(ours, theirs, dated) if table is roles.table else KeyPart(theirs, ours, dated))
    return parts


def owner_of(roles: Roles, label: Label) -> Table:
    for table in (roles.owner(label[0]), roles.actuals):
        if set(label) <= set(table.names):
            return table
    raise InputError(f"columns.group: {listed(label)} must all be in one table.")


def amounts_of(roles: Roles) -> dict[Field, tuple[Table, str]]:
    """The columns in the target's unit. The truth and a prediction may go by one name, each in its own table."""
    columns = roles.columns
    named: dict[Field, str | None] = {VALUE: roles.value}
    named |= {("models", name): name for name in roles.models if name not in roles.pivoted}
    if columns.interval:
        named |= {("lower", ""): columns.interval.lower, ("upper", ""): columns.interval.upper}
    named |= {("amounts", name): name for name in (columns.quantiles or {}).values()}
    found = {ACTUAL: (roles.actuals, str(columns.actual))}
    for field, name in named.items():
        if name and (name in roles.table.names or name in roles.actuals.names):
            found[field] = roles.table if name in roles.table.names else roles.actuals, name
    return found


def needs_of(roles: Roles, table: Table, settled: bool = False) -> Needs:
    """Until the roles are `settled`, a candidate is surveyed for each use that it could get."""
    columns = roles.columns

    def own(*names: str | None) -> list[str]:
        return [name for name in once(names) if name in table.names and roles.owner(name) is table]

    candidates = [] if settled else own(*roles.candidates)
    open_ended = own(*candidates, *roles.segments)
    numeric = [name for name in open_ended if holds_numbers(table.head(name))]
    times = own(columns.time, columns.cutoff, *(name for name in candidates if may_be_time(name, table.head(name))))
    keys = own(*columns.keys, *roles.pivot_keys)
    if roles.joined:
        parts = join_key(roles, table)
        keys += [part.name for part in parts]
        times += [part.name for part in parts if part.dated]
    small = own(*open_ended, columns.fold, columns.output, columns.split, columns.model)
    labels: dict[Label, int | None] = {(name,): limits.SEGMENT_VALUES for name in small}
    labels |= {(name,): None for name in own(*roles.labels)}
    if (group := tuple(columns.groups)) and owner_of(roles, group) is table:
        labels[group] = None
    amounts = once(name for owner, name in amounts_of(roles).values() if owner is table)
    numbers = own(columns.weight, columns.horizon, *roles.spec.cost_columns, *numeric)
    named = [name for name in own(*roles.breakdowns) if name not in (*amounts, *numbers) or is_code(name)]
    limited = dict.fromkeys(named, limits.SEGMENT_VALUES)  # other segments are amounts, which get binned
    limited |= dict.fromkeys(own(columns.fold), limits.FOLDS) | dict.fromkeys(own(columns.output), limits.OUTPUTS)
    return Needs(amounts, numbers, once(times), labels, keys, candidates, limited)
