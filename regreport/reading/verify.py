"""What only whole rows show: keys that pair nothing or too much, bad costs, and where truth and forecasts end."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from regreport import limits
from regreport.batch import TEST, VALIDATION, Codes, Floats, Mask
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import as_text
from regreport.reading.join import ACTUAL, ROWS, TIME, Clash, Columns
from regreport.reading.plan import Plan
from regreport.reading.table import FirstRows

NOT_A_COST = "is not a cost, which must be a number of 0 or more. Correct it; write 0 where a miss costs nothing."


def is_cost(values: Floats) -> Mask:
    return (values >= 0) & (values <= limits.MAGNITUDE)


class Extent(NamedTuple):
    """How far the tables reach."""

    lacking: tuple[int, ...] = ()  # the tables that lack some rows of the other: 0 is the predictions, 1 the actuals
    span: tuple[float, float] | None = None  # the times of the first forecast and of the last actual


def needs_verifying(plan: Plan) -> bool:
    roles = plan.roles
    dated_gaps = roles.columns.time and any(
        "gap" in table.profile.numbers[name].seen for table, name in plan.amounts[:2]
    )
    return bool(roles.joined or roles.pivot or roles.spec.cost_columns or dated_gaps)


def verify(source: Source[Columns], plan: Plan) -> Extent:
    if not needs_verifying(plan):
        return Extent()
    roles = plan.roles
    tables = list(plan.parsed.values())
    outputs = plan.converters[roles.owner(str(roles.columns.output))].get(("output", ""))
    by_output = [roles.spec.for_output(output).cost_columns for output in (outputs and outputs.names) or []]
    costs = {
        name: (int(name not in roles.table.names), np.flatnonzero([name not in each for each in by_output]))
        for name in roles.spec.cost_columns
    }
    try:
        seen, ends = source.reduce(
            partial(_inspect, roles.columns.models, costs), lambda a, b: (a[0] + b[0], np.fmin(a[1], b[1]))
        )
    except Clash as clash:
        table = tables[clash.table]
        problem = clash.problem.format(table.place(clash.first))
        advice = "one of the rows, or list in columns.id all the columns that tell them apart."
        raise table.pointer(roles.columns.keys[0])(clash.row, f"{problem} {advice}") from None
    if roles.joined and "paired" not in seen:
        ours, theirs = (
            f"{table.name} (such as {quoted(as_text(table.head(roles.columns.keys[0]))[0])})" for table in plan.parsed
        )
        raise InputError(f"No key in {ours} is found in {theirs}. Check columns.id.")
    if wrong := seen.starting(f"cost {TEST if 'tested' in seen else VALIDATION} "):
        row, name = wrong[0]
        raise plan.parsed[roles.owner(name)].pointer(name)(row, NOT_A_COST)
    lacking = tuple(table for table in (0, 1) if f"lacking {table}" in seen)
    return Extent(lacking, (ends[0], -ends[1]) if roles.columns.time else None)


def _inspect(models: list[str], costs: Mapping[str, tuple[int, Codes]], columns: Columns) -> tuple[FirstRows, Floats]:
    """The batch's faults, with the time of its first forecast and, negated, that of its last actual.

    `costs` gives each cost column's table, and the targets that do not read it. Only all batches tell whether test or
    validation rows get judged, so bad costs are noted for both.
    """
    seen = FirstRows()
    rows = [columns[row] for row in ROWS if row in columns]
    seen.note("paired", rows[0][np.all(rows, axis=0)])
    for table, row in enumerate(rows):
        seen.note(f"lacking {table}", row[row == 0])
    known = np.isfinite(columns[ACTUAL])
    split = columns.get(("split", ""), TEST)
    seen.note("tested", rows[0][known & (split == TEST)])
    judged = known & np.isfinite(columns["models", models[0]])
    judged &= (columns.get(("weight", ""), 1) > 0) & (columns.get(("exclude", ""), 0) == 0)
    for name, (table, other_outputs) in costs.items():
        wrong = judged & ~is_cost(columns["costs", name]) & ~np.isin(columns.get(("output", ""), 0), other_outputs)
        for part in (TEST, VALIDATION):
            seen.note(f"cost {part} {name}", rows[table][wrong & (split == part)])
    if TIME not in columns:
        return seen, np.zeros(2)
    time = columns[TIME]
    forecast = ~np.all([np.isnan(columns["models", name]) for name in models], axis=0)
    ends = [time[forecast], -time[~np.isnan(columns[ACTUAL])]]
    return seen, np.array([np.fmin.reduce(each, initial=np.nan) for each in ends])
