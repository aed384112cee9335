"""Which columns of which table make each field of a batch, and how they are converted."""

import logging
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import add
from typing import NamedTuple

from regreport import limits
from regreport.errors import InputError, listed
from regreport.reading import convert
from regreport.reading.cells.dates import Clock, holds_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.convert import Converter
from regreport.reading.join import ACTUAL, BLANK_SLOT, CASE, JOIN_KEY, TIME, VALUE, Field
from regreport.reading.names import is_code
from regreport.reading.profile import Label, Needs, ParsedTable
from regreport.reading.roles import Roles, copies, resolve_by_profile
from regreport.reading.roles.splits import exclusion_code, split_code
from regreport.reading.table import Table, TwoReadings
from regreport.reading.text import once

log = logging.getLogger(__name__)

Parsed = dict[Table, ParsedTable]  # the predictions first

_ROLES = ("time", "cutoff", "horizon", "weight", "group", "fold", "output", "split", "exclude", "model", "quantile")
_AMOUNTS = ("actual", "models", "amounts", "lower", "upper", "value")  # the fields in the target's unit
_LIMITS = {"fold": limits.FOLDS, "output": limits.OUTPUTS}


class Use(NamedTuple):
    """Columns that make one field."""

    field: Field
    table: Table
    columns: Label


@dataclass(frozen=True, eq=False)
class Plan:
    roles: Roles
    parsed: Parsed
    converters: dict[Table, dict[Field, Converter]]
    amounts: list[tuple[ParsedTable, str]]  # the actual first, then the predictions
    unit: str | None
    dated: bool


def uses(roles: Roles) -> list[Use]:
    columns = roles.columns
    present = roles.table.names + roles.actuals.names  # unlike a long table's models and levels
    fields = {("models", name): [name] for name in roles.models if name in present}
    fields |= {("amounts", name): [name] for name in columns.of("quantiles")}
    fields |= {(side, ""): [name] for side, name in zip(("lower", "upper"), columns.of("interval"), strict=False)}
    if pivot := roles.pivot:
        others = {field: fields[field] for field in fields if field not in pivot.fields}
        fields = {VALUE: [pivot.value], CASE: pivot.keys} | others
    fields |= {(role, ""): columns.of(role) for role in _ROLES}
    fields |= {("costs", name): [name] for name in roles.spec.cost_columns}
    fields |= {("labels", name): parts for name, parts in roles.labels.items()}
    fields |= {("segments", name): [name] for name in roles.segments}
    fields |= {("key", ""): columns.keys, ("id", ""): columns.keys if roles.spec.report.show_ids else []}
    found = [Use(ACTUAL, roles.actuals, (roles.actual,))]
    found += [Use(field, _home(roles, label), tuple(label)) for field, label in fields.items() if label]
    if roles.joined:
        found += [Use(JOIN_KEY, table, join_key(roles)) for table in (roles.table, roles.actuals)]
        if columns.time in _shared(roles):  # to date the truths that have no prediction
            found.append(Use(TIME, roles.actuals, (columns.time,)))
    return found


def _home(roles: Roles, label: list[str]) -> Table:
    for table in roles.table, roles.actuals:
        if all(name in table.names for name in label):
            return table
    raise InputError(f"The columns {listed(label)} make one key, so they must all be in one table.")


def _shared(roles: Roles) -> list[str]:
    return [name for name in roles.actuals.names if name in roles.table.names]


def join_key(roles: Roles) -> Label:
    if not roles.columns.keys:
        raise InputError(
            f"To pair the predictions with {roles.actuals.name}, name their key in the spec as columns.id. "
            f"The columns that both have: {listed(_shared(roles)) or 'none'}."
        )
    keys = [table.require("columns.id", name) for name in roles.columns.keys for table in (roles.table, roles.actuals)]
    return tuple(once(keys, set(roles.columns.of("output")).intersection(_shared(roles))))


def _dated_key(roles: Roles) -> list[str]:
    """The columns of a join's key that pair by the time they stand for, however it is spelt."""
    key = join_key(roles) if roles.joined else ()
    return [name for name in key if holds_dates(roles.table.head(name)) or holds_dates(roles.actuals.head(name))]


def _needs(roles: Roles, table: Table) -> Needs:
    """Each candidate for a role is profiled as whatever it may become, so that one scan is enough."""
    own = [use for use in uses(roles) if use.table is table]

    def columns(*fields: str) -> list[str]:
        return once(*(use.columns for use in own if use.field[0] in fields))

    def candidates(*kinds: str) -> list[str]:
        return [name for name in once(*map(roles.candidates.__getitem__, kinds)) if name in table.names]

    open_ended = once(columns("segments"), candidates("split", "time", "group", "segment", "label", "input"))
    numbers = [name for name in open_ended if holds_numbers(table.head(name))]
    counted = once(open_ended, columns("group", "split", "exclude", "model", "quantile", *_LIMITS))
    labels: dict[Label, int | None] = {(name,): limits.SEGMENT_VALUES for name in counted}
    labels |= {use.columns: None for use in own if use.field[0] in ("group", "labels")}
    limited = {name: limits.SEGMENT_VALUES for name in columns("segments") if is_code(name) or name not in numbers}
    limited |= {name: most for role, most in _LIMITS.items() for name in columns(role)}
    sampled, drawn_by = copies.sampled_columns(roles) if table is roles.table else ([], [])
    return Needs(
        amounts=columns(*_AMOUNTS),
        numbers=once(columns("weight", "horizon", "costs"), numbers),
        times=once(columns("time", "cutoff"), candidates("time"), _dated_key(roles)),
        labels=labels,
        keys=once(columns("key", "join key"), candidates("key")),
        limited=limited,
        sampled=sampled,
        drawn_by=drawn_by,
        has_actual=table is roles.actuals,
    )


def profile_tables(roles: Roles) -> tuple[Roles, Parsed]:
    """One scan of each table, and one more of a wide table whose cases repeat for no known reason."""
    tables = dict.fromkeys([roles.table, roles.actuals])
    parsed = {table: ParsedTable(table, _needs(roles, table), roles.spec.input) for table in tables}
    ours = parsed[roles.table].profile
    roles = replace(roles, counts=parsed[roles.actuals].profile.counts | ours.counts, sample=ours.sample)
    if wider := copies.with_more_labels(roles):
        del parsed
        return profile_tables(wider)
    return roles, parsed


def plan_reading(roles: Roles) -> Plan:
    roles, parsed = profile_tables(roles)
    roles = resolve_by_profile(roles)
    for role in "time", "cutoff":
        try:
            if role in roles.detected and not roles.spec.review:
                _clock(roles, parsed, roles.detected[role])
        except TwoReadings:
            raise
        except InputError as error:  # nobody named the column, and it has a cell that is no date
            log.warning("The date column was not used. %s", error)
            detected = {other: name for other, name in roles.detected.items() if other != role}
            roles = replace(roles.put(**{role: None}), detected=detected)
    return plan_of(roles, parsed)


def _clock(roles: Roles, parsed: Parsed, name: str, table: Table | None = None) -> Clock:
    """The time and the cutoff share their order of day and month, and are both dates or both steps."""
    times = roles.columns.of("time", "cutoff")
    beside = reduce(add, (parsed[roles.owner(each)].profile.times[each] for each in times))
    first = parsed[roles.owner(times[0])].clock(times[0], beside)
    return parsed[table or roles.owner(name)].clock(name, beside, first.dated)


def plan_of(roles: Roles, parsed: Parsed) -> Plan:
    """Every fault that one column shows is raised here."""
    converters: dict[Table, dict[Field, Converter]] = {table: {} for table in parsed}
    amounts = []
    for use in uses(roles):
        name = use.columns[0]
        try:
            converters[use.table][use.field] = _converter(roles, parsed, use)
        except InputError:
            is_searched = use.field[1] in roles.searched and name not in roles.breakdowns
            if not (is_searched or (use.field == TIME and use.table is not roles.owner(name))):
                raise
        if use.field[0] in _AMOUNTS:
            amounts.append((parsed[use.table], name))
    dated = any(_clock(roles, parsed, name).dated for name in roles.columns.of("time", "cutoff")[:1])
    return Plan(roles, parsed, converters, amounts, convert.unit(*amounts), dated)


def _converter(roles: Roles, parsed: Parsed, use: Use) -> Converter:
    table = parsed[use.table]
    label = use.columns
    name = label[0]
    match kind := use.field[0]:
        case "costs":
            return convert.cost(table, name)
        case "weight":
            return convert.weights(table, name)
        case "horizon":
            return convert.horizon(table, name)
        case "time" | "cutoff":
            return convert.times(name, _clock(roles, parsed, name, use.table))
        case "group":
            return convert.groups(table, label)
        case "fold" | "output" | "labels":
            return convert.labels(table, label, _LIMITS.get(kind))
        case "segments":
            return convert.segment(table, name, as_names=name in roles.hidden)
        case "split":
            problem = "is not train, validation or test. Relabel it, or set columns.split: null to judge every row."
            return convert.meanings(table, label, partial(split_code, name), problem)
        case "exclude":
            problem = "is neither yes nor no, as the values of columns.exclude must be. 1 and 0 will do too."
            return convert.meanings(table, label, exclusion_code, problem)
        case "model" | "quantile" if roles.pivot:
            slots = roles.pivot.slots[kind]
            return convert.meanings(table, label, lambda each: slots.get(each, BLANK_SLOT), merge_case=True)
        case "join key":
            other = next(each for each in parsed.values() if each is not table)
            return convert.key(label, {each: table.key_clock(each, other) for each in _dated_key(roles)})
        case "key":
            return convert.key(label, {})
        case "case":
            return convert.case(label)
        case "id":
            return convert.ids(label)
    return convert.numbers(table, name)
