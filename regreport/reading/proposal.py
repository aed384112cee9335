"""Columns that are likely to be the time, a group, a baseline, segments or costs, for a first spec."""

from dataclasses import dataclass, field, replace
from typing import Any

from regreport.errors import InputError
from regreport.reading import names
from regreport.reading.plan import profile_tables
from regreport.reading.roles import Roles, Unsure, resolve_by_names, resolve_by_profile, times
from regreport.reading.table import Table
from regreport.reading.unpivot import unpivoted
from regreport.spec import Spec

_MOST_SEGMENTS = 5  # each gets a chart
_MOST_VALUES = 31  # of a segment: the days of a month
_FOLDS = names.vocabulary("fold kfold")
_BASELINES = names.vocabulary("baseline naive benchmark rule 基线")
_COSTS = {
    "over": names.vocabulary(
        "holding carrying storage overstock overage excess waste spoilage markdown over early 持有 库存"
    ),
    "under": names.vocabulary("shortage stockout backorder underage lost margin refund under late 缺货 毛利"),
}
_MONEY = names.vocabulary("cost costs penalty fee margin refund price 成本 罚 毛利 单价")


@dataclass
class Proposal:
    columns: dict[str, Any]  # as in the spec
    doubts: dict[str, list[str]] = field(default_factory=dict)  # by role: other columns that it may take
    costs: dict[str, str | None] = field(default_factory=dict)  # columns that look like costs, and their likely side
    unreadable_time: str | None = None  # a date column that needs input.date_format


def propose(table: Table, spec: Spec) -> Proposal:
    table = unpivoted(table, spec)
    roles, parsed = profile_tables(resolve_by_names(Roles(table, table, spec.with_columns(segments="auto"))))
    roles, doubts = _settled(roles)
    columns = roles.columns.model_dump(exclude={"segments", "quantiles"} if roles.columns.quantile else {"segments"})
    if roles.pivot:  # of a long table; its models are left to be found again
        columns["predicted"] = roles.pivot.value
    switched_off = [role for role in ("split", "time", "group") if not roles.is_open(role) and role not in columns]
    proposal = Proposal(columns | dict.fromkeys(switched_off), doubts)
    try:
        if roles.columns.time in parsed[table].profile.times:
            parsed[table].clock(roles.columns.time)
    except InputError:
        proposal.unreadable_time = proposal.columns.pop("time")
    categories = []
    for name in replace(roles, searched=[]).free:
        counts = roles.counts.get(name)
        if (names.has(name, _BASELINES) or "last week" in names.plain(name)) and roles.is_numeric(name):
            proposal.columns.setdefault("baseline", name)
        elif _is_cost(roles, name):
            proposal.costs[name] = next((side for side, known in _COSTS.items() if names.has(name, known)), None)
        elif counts and names.has(name, _FOLDS) and counts.rows_each >= 2:
            proposal.columns.setdefault("fold", name)
        elif counts and times.is_sample_of_groups(name, counts):
            proposal.columns.setdefault("group", name)
        elif counts and name in roles.searched and len(counts.known) <= min(_MOST_VALUES, counts.filled / 5):
            categories.append(name)
    # First what managers think in, and words before numbers. The errors have no say, or they would be tested twice.
    categories.sort(key=lambda name: (not names.has(name, names.CATEGORIES), roles.is_numeric(name)))
    if categories:
        proposal.columns["segments"] = categories[:_MOST_SEGMENTS]
    if len(categories) > _MOST_SEGMENTS:
        proposal.doubts["segments"] = categories[_MOST_SEGMENTS:]
    return proposal


def _settled(roles: Roles) -> tuple[Roles, dict[str, list[str]]]:
    """Where a report would stop and ask, this takes the likeliest answer and notes the doubt."""
    doubts: dict[str, list[str]] = {}
    while True:
        try:
            return resolve_by_profile(roles), doubts
        except Unsure as unsure:
            is_input = unsure.role == "split" and len(unsure.candidates) == 1
            roles = roles.put(**{unsure.role: None if is_input else next(iter(unsure.candidates), None)})
            doubts |= {unsure.role: unsure.candidates} if unsure.candidates else {}


def _is_cost(roles: Roles, name: str) -> bool:
    is_named = names.has(name, _MONEY) and not names.says_predicted(name)
    return is_named and roles.is_numeric(name) and roles.first_numbers(name).min(initial=0) >= 0
