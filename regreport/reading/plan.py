"""Which columns of which table make each field of a batch, and how they are converted."""

import logging
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import add

from regreport import limits
from regreport.errors import InputError, listed
from regreport.reading import convert
from regreport.reading.cells.conventions import shared_unit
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
_MEASURES = {"weight": convert.weights, "horizon": convert.horizon, "costs": convert.cost}  # in units of their own
_LIMITS = {"fold": limits.FOLDS, "output": limits.OUTPUTS}


@dataclass(frozen=True, eq=False)
class Plan:
    roles: Roles
    parsed: Parsed
    converters: dict[Table, dict[Field, Converter]]
    amounts: list[tuple[ParsedTable, str]]  # the actual first, then the predictions
    unit: str | None
    dated: bool

    @property
    def names(self) -> dict[Field, list[str] | None]:
        """Of each field's codes."""
        return {field: each.names for own in self.converters.values() for field, each in own.items()}


def _fields(roles: Roles, table: Table) -> dict[Field, Label]:
    """The fields that this table gives, each with its columns. The amounts come first."""
    columns = roles.columns
    several = {
        "models": roles.models,
        "amounts": columns.of("quantiles"),
        "costs": roles.spec.cost_columns,
        "segments": roles.segments,
    }
    named = {(kind, name): [name] for kind in several for name in several[kind]}
    if pivot := roles.pivot:
        named = {VALUE: [pivot.value], CASE: pivot.keys} | {key: named[key] for key in named if key not in pivot.fields}
    named |= {(side, ""): [name] for side, name in zip(("lower", "upper"), columns.of("interval"), strict=False)}
    named |= {(role, ""): columns.of(role) for role in _ROLES}
    named |= {("labels", name): parts for name, parts in roles.labels.items()}
    named |= {("key", ""): columns.keys, ("id", ""): columns.keys if roles.spec.report.show_ids else []}
    fields: dict[Field, Label] = {ACTUAL: (roles.actual,)} if table is roles.actuals else {}
    for field, label in named.items():
        homes = [each for each in (roles.table, roles.actuals) if all(name in each.names for name in label)]
        if not homes and len(label) > 1:  # a single name is a long table's label, until the pivot is known
            raise InputError(f"The columns {listed(label)} make one key, so they must all be in one table.")
        if label and table in (homes if field == TIME else homes[:1]):  # a truth with no prediction has a time too
            fields[field] = tuple(label)
    return fields | {JOIN_KEY: _join_key(roles)} if roles.joined else fields


def _join_key(roles: Roles) -> Label:
    shared = [name for name in roles.actuals.names if name in roles.table.names]
    if not roles.columns.keys:
        raise InputError(
            f"To pair the predictions with {roles.actuals.name}, name their key in the spec as columns.id. "
            f"The columns that both have: {listed(shared) or 'none'}."
        )
    keys = [table.require("columns.id", name) for name in roles.columns.keys for table in (roles.table, roles.actuals)]
    return tuple(once(keys, {roles.columns.output}.intersection(shared)))


def _dated_key(roles: Roles) -> list[str]:
    """The columns of a join's key that pair by the time they stand for, however it is spelt."""
    key = _join_key(roles) if roles.joined else ()
    return [name for name in key if holds_dates(roles.table.head(name)) or holds_dates(roles.actuals.head(name))]


def _needs(roles: Roles, table: Table) -> Needs:
    """Each candidate for a role is profiled as whatever it may become, so that one scan is enough."""
    fields = _fields(roles, table)

    def columns(*kinds: str) -> list[str]:
        return once(*(fields[field] for field in fields if field[0] in kinds))

    def candidates(*kinds: str) -> list[str]:
        return [name for name in once(*map(roles.candidates.__getitem__, kinds)) if name in table.names]

    open_ended = once(columns("segments"), candidates("split", "time", "group", "segment", "label", "input"))
    numbers = [name for name in open_ended if holds_numbers(table.head(name))]
    counted = once(open_ended, columns("group", "split", "exclude", "model", "quantile", *_LIMITS))
    labels: dict[Label, int | None] = {(name,): limits.SEGMENT_VALUES for name in counted}
    labels |= {fields[field]: None for field in fields if field[0] in ("group", "labels")}
    limited = {name: limits.SEGMENT_VALUES for name in columns("segments") if is_code(name) or name not in numbers}
    limited |= {name: most for role, most in _LIMITS.items() for name in columns(role)}
    sampled, drawn_by = copies.sampled_columns(roles) if table is roles.table else ([], None)
    return Needs(
        amounts=columns(*_AMOUNTS),
        numbers=once(columns(*_MEASURES), numbers),
        times=once(columns("time", "cutoff"), candidates("time"), _dated_key(roles)),
        labels=labels,
        keys=once(columns("key", "join key"), candidates("key")),
        limited=limited,
        sampled=sampled,
        summed=candidates("label", "input"),
        drawn_by=drawn_by,
        has_actual=table is roles.actuals,
    )


def profile_tables(roles: Roles) -> tuple[Roles, Parsed]:
    """One scan of each table, and one more of a wide table whose cases repeat for no known reason."""
    tables = dict.fromkeys([roles.table, roles.actuals])
    parsed = {table: ParsedTable(table, _needs(roles, table), roles.spec.input) for table in tables}
    ours = parsed[roles.table]
    if inputs := copies.unexamined_inputs(roles, ours.profile.sample):
        roles = replace(roles, candidates=roles.candidates | {"input": inputs})
        ours.read(_needs(roles, roles.table))
    counts = parsed[roles.actuals].profile.counts | ours.profile.counts
    return replace(roles, counts=counts, sample=ours.profile.sample), parsed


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
    amounts: list[tuple[ParsedTable, str]] = []
    for table in reversed(parsed):
        optional = [("segments", name) for name in roles.searched]
        if table is not roles.owner(roles.columns.time or ""):
            optional.append(TIME)
        for field, label in _fields(roles, table).items():
            try:
                converters[table][field] = _converter(roles, parsed, table, field[0], label)
            except InputError:  # what nobody asked for is passed over
                if field not in optional:
                    raise
            if field[0] in _AMOUNTS:
                amounts.append((parsed[table], label[0]))
    dated = any(_clock(roles, parsed, name).dated for name in roles.columns.of("time", "cutoff"))
    unit = shared_unit([(table.profile.numbers[name], table.pointer(name)) for table, name in amounts])
    return Plan(roles, parsed, converters, amounts, unit, dated)


def _converter(roles: Roles, parsed: Parsed, source: Table, kind: str, label: Label) -> Converter:
    table = parsed[source]
    name = label[0]
    match kind:
        case "time" | "cutoff":
            return convert.times(name, _clock(roles, parsed, name, source))
        case "group":
            return convert.groups(table, label)
        case "fold" | "output" | "labels":
            return convert.labels(table, label, _LIMITS.get(kind))
        case "segments":
            is_group = name in roles.columns.groups and len(table.profile.labels[name,].texts) <= limits.SEGMENT_VALUES
            return convert.segment(table, name, as_names=is_group or name in roles.hidden)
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
    return _MEASURES.get(kind, convert.numbers)(table, name)
