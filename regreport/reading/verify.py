"""What only whole rows show: keys that pair nothing or too much, bad costs, and where truth and forecasts end."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from regreport import limits
from regreport.batch import TEST, VALIDATION, Floats, Mask
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import as_text
from regreport.reading.join import ACTUAL, ROWS, TIME, Clash, Columns, Field
from regreport.reading.plan import Plan
from regreport.reading.table import merged

NOT_A_COST = "is not a cost, which must be a number of 0 or more. Correct it; write 0 where a miss costs nothing."


def is_cost(values: Floats) -> Mask:
    return (values >= 0) & (values <= limits.MAGNITUDE)


class Extent(NamedTuple):
    """How far the tables reach."""

    lacking: Collection[Field] = ()  # those of ROWS whose table lacks some rows of the other
    span: tuple[float, float] | None = None  # the times of the first forecast and of the last actual


def needs_verifying(plan: Plan) -> bool:
    roles = plan.roles
    has_gaps = any("gap" in table.profile.numbers[name].seen for table, name in plan.amounts[:2])
    return bool(roles.joined or roles.pivot or roles.spec.cost_columns or (roles.columns.time and has_gaps))


def verify(source: Source[Columns], plan: Plan) -> Extent:
    roles = plan.roles
    outputs = plan.names.get(("output", "")) or []
    unread = {
        name: [code for code, output in enumerate(outputs) if name not in roles.spec.for_output(output).cost_columns]
        for name in roles.spec.cost_columns
    }
    tables = dict(zip(ROWS, plan.parsed.values(), strict=False))
    rows = {name: ROWS[name not in roles.table.names] for name in unread}
    try:
        least = source.reduce(partial(_inspect, roles.columns.models, rows, unread), partial(merged, merge=np.fmin))
    except Clash as clash:
        table = tables[clash.table]
        problem = clash.problem.format(table.place(clash.first))
        advice = "one of the rows, or list in columns.id all the columns that tell them apart."
        raise table.pointer(roles.columns.keys[0])(clash.row, f"{problem} {advice}") from None
    if "paired" not in least:
        ours, theirs = (
            f"{table.name} (such as {quoted(as_text(table.head(roles.columns.keys[0]))[0])})" for table in plan.parsed
        )
        raise InputError(f"No key in {ours} is found in {theirs}. Check columns.id.")
    for name in unread:
        if row := least.get((TEST if "tested" in least else VALIDATION, name)):
            raise tables[rows[name]].pointer(name)(row, NOT_A_COST)
    span = least.get("first forecast", np.nan), -least.get("last actual", np.nan)
    return Extent(least.keys() & ROWS, span if roles.columns.time else None)


def _inspect(
    models: list[str], rows: Mapping[str, Field], unread: Mapping[str, list[int]], columns: Columns
) -> dict[Any, Any]:
    """The first row or time of each kind that the batch has. The time of the last actual is negated.

    For each cost column, `rows` numbers its table and `unread` lists the targets that do not read it. Only all batches
    tell whether test or validation rows get judged, so bad costs are noted for both.
    """
    row = columns[ROWS[0]]
    split = columns.get(("split", ""), TEST)
    known = np.isfinite(columns[ACTUAL])
    found: dict[Any, Any] = {each: row[columns[each] == 0] for each in ROWS if each in columns}
    found["paired"] = row[(row > 0) & (columns.get(ROWS[1], 1) > 0)]
    found["tested"] = row[known & (split == TEST)]
    if TIME in columns:
        found["first forecast"] = columns[TIME][~np.isnan([columns["models", name] for name in models]).all(axis=0)]
        found["last actual"] = -columns[TIME][~np.isnan(columns[ACTUAL])]
    judged = known & np.isfinite(columns["models", models[0]])
    judged &= (columns.get(("weight", ""), 1) > 0) & (columns.get(("exclude", ""), 0) == 0)
    for name, outputs in unread.items():
        wrong = judged & ~is_cost(columns["costs", name]) & ~np.isin(columns.get(("output", ""), 0), outputs)
        for part in TEST, VALIDATION:
            found[part, name] = columns[rows[name]][wrong & (split == part)]
    return {kind: np.fmin.reduce(values) for kind, values in found.items() if len(values)}
