"""The faults that only whole rows show: keys that pair nothing or too much, and bad costs in rows that get judged."""

from collections.abc import Mapping
from functools import partial
from operator import add

import numpy as np

from regreport import limits
from regreport.batch import TEST, VALIDATION, Codes, Floats, Mask
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.join import ACTUAL, ROWS, Clash, Columns
from regreport.reading.needs import join_keys
from regreport.reading.plan import Plan
from regreport.reading.roles import Roles
from regreport.reading.sheet import Sheet
from regreport.reading.traits import Seen

NOT_A_COST = "is not a cost, which must be a number of 0 or more. Correct it; write 0 where a miss costs nothing."


def is_cost(values: Floats) -> Mask:
    return (values >= 0) & (values <= limits.MAGNITUDE)


def verify(source: Source[Columns], plan: Plan) -> list[bool]:
    """Returns for each table whether some rows are missing from it."""
    roles, spec, sheets = plan.roles, plan.roles.spec, [side.sheet for side in plan.sides]
    if not (roles.joined or roles.columns.model or spec.cost_columns):
        return [False]
    used = [spec.for_output(output).cost_columns for output in plan.names.get(("output", "")) or []]
    costs = {
        name: (roles.owner(name) is not roles.table, np.flatnonzero([name in each for each in used]) if used else None)
        for name in spec.cost_columns
    }
    try:
        seen = source.reduce(partial(_traits, roles.models[0], costs), add)
    except Clash as clash:
        raise _explained(clash, roles, sheets[clash.table]) from None
    if roles.joined and "paired" not in seen:
        names = next(iter(join_keys(roles).items()))
        ours, theirs = (
            quoted(sheet.text(name, sheet.first_row(name))) for sheet, name in zip(sheets, names, strict=True)
        )
        raise InputError(
            f"No key in {roles.table.name} (such as {ours}) is found in {roles.actuals.name} (such as {theirs}). "
            "Check columns.id."
        )
    for row, name in seen.starting(f"cost {TEST if 'tested' in seen else VALIDATION} ")[:1]:
        raise sheets[costs[name][0]].pointer(name)(row, NOT_A_COST)
    return [f"lacking {table}" in seen for table in range(len(sheets))]


def _traits(model: str, costs: Mapping[str, tuple[bool, Codes | None]], columns: Columns) -> Seen:
    seen, rows = Seen(), [columns[row] for row in ROWS if row in columns]
    seen.note("paired", rows[0][np.all(rows, axis=0)])
    for table, row in enumerate(rows):
        seen.note(f"lacking {table}", row[row == 0])
    known = np.isfinite(columns[ACTUAL])
    split = columns.get(("split", ""), np.full(len(known), TEST))
    seen.note("tested", rows[0][known & (split == TEST)])
    judged = known & np.isfinite(columns["models", model]) & (columns.get(("weight", ""), 1) > 0)
    for name, (table, outputs) in costs.items():
        wrong = judged & ~is_cost(columns["amounts", name])
        wrong &= True if outputs is None else np.isin(columns["output", ""], outputs)
        for part in (TEST, VALIDATION):
            seen.note(f"cost {part} {name}", rows[table][wrong & (split == part)])
    return seen


def _explained(clash: Clash, roles: Roles, sheet: Sheet) -> InputError:
    key = roles.columns.keys[0] if not clash.table else join_keys(roles)[roles.columns.keys[0]]
    problem = (
        f"has another actual here than for another model on {sheet.place(clash.first)}. Correct one of the rows"
        if clash.of_models
        else f"is a duplicate key, first seen on {sheet.place(clash.first)}. Remove one of the rows"
    )
    return sheet.pointer(key)(clash.row, f"{problem}, or list in columns.id all the columns that tell them apart.")
