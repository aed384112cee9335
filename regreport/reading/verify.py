"""The faults that only whole rows show: keys that pair nothing or too much, and bad costs in rows that get judged."""

from functools import partial
from operator import add
from typing import NamedTuple

import numpy as np

from regreport import limits
from regreport.batch import TEST, VALIDATION, Codes, Floats, Mask
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.join import ACTUAL, ROWS, Clash, Columns
from regreport.reading.needs import join_key
from regreport.reading.plan import Plan
from regreport.reading.roles import Roles
from regreport.reading.sheet import Sheet
from regreport.reading.traits import Seen

NOT_A_COST = "is not a cost, which must be a number of 0 or more. Correct it; write 0 where a miss costs nothing."


def is_cost(values: Floats) -> Mask:
    return (values >= 0) & (values <= limits.MAGNITUDE)


class _CostColumn(NamedTuple):
    name: str
    table: int  # 0 for the predictions, 1 for the actuals
    outputs: Codes | None  # with several targets, those whose cost reads it


def needs_verifying(roles: Roles) -> bool:
    return bool(roles.joined or roles.columns.model or roles.spec.cost_columns)


def verify(source: Source[Columns], plan: Plan) -> list[bool]:
    """Returns for each table whether some rows are missing from it."""
    roles, sheets = plan.roles, [side.sheet for side in plan.sides]
    if not needs_verifying(roles):
        return [False]
    costs = _cost_columns(plan)
    try:
        seen = source.reduce(partial(_traits, roles.models[0], costs), add)
    except Clash as clash:
        raise _explained(clash, roles, sheets[clash.table]) from None
    if roles.joined and "paired" not in seen:
        ours, theirs = (_first_key(roles, sheet) for sheet in sheets)
        raise InputError(
            f"No key in {roles.table.name} (such as {ours}) is found in {roles.actuals.name} (such as {theirs}). "
            "Check columns.id."
        )
    if wrong := seen.starting(f"cost {TEST if 'tested' in seen else VALIDATION} "):
        row, name = wrong[0]
        table = next(cost.table for cost in costs if cost.name == name)
        raise sheets[table].pointer(name)(row, NOT_A_COST)
    return [f"lacking {table}" in seen for table in range(len(sheets))]


def _cost_columns(plan: Plan) -> list[_CostColumn]:
    roles, found = plan.roles, []
    by_output = [roles.spec.for_output(output).cost_columns for output in plan.names.get(("output", "")) or []]
    for name in roles.spec.cost_columns:
        outputs = np.flatnonzero([name in each for each in by_output]) if by_output else None
        found.append(_CostColumn(name, 0 if roles.owner(name) is roles.table else 1, outputs))
    return found


def _traits(model: str, costs: list[_CostColumn], columns: Columns) -> Seen:
    """Only all batches tell whether test or validation rows get judged, so bad costs are noted for both."""
    seen, rows = Seen(), [columns[row] for row in ROWS if row in columns]
    seen.note("paired", rows[0][np.all(rows, axis=0)])
    for table, row in enumerate(rows):
        seen.note(f"lacking {table}", row[row == 0])
    known = np.isfinite(columns[ACTUAL])
    split = columns.get(("split", ""), np.full(len(known), TEST))
    seen.note("tested", rows[0][known & (split == TEST)])
    judged = known & np.isfinite(columns["models", model]) & (columns.get(("weight", ""), 1) > 0)
    for cost in costs:
        wrong = judged & ~is_cost(columns["amounts", cost.name])
        if cost.outputs is not None:
            wrong &= np.isin(columns["output", ""], cost.outputs)
        for part in (TEST, VALIDATION):
            seen.note(f"cost {part} {cost.name}", rows[cost.table][wrong & (split == part)])
    return seen


def _first_key(roles: Roles, sheet: Sheet) -> str:
    name = join_key(roles, sheet.table)[0].name
    return quoted(sheet.text(name, sheet.first_row(name)))


def _explained(clash: Clash, roles: Roles, sheet: Sheet) -> InputError:
    key = join_key(roles, sheet.table)[0].name if roles.joined else roles.columns.keys[0]
    if clash.of_models:
        problem = f"has another actual here than for another model on {sheet.place(clash.first)}. Correct"
    else:
        problem = f"is a duplicate key, first seen on {sheet.place(clash.first)}. Remove"
    advice = "one of the rows, or list in columns.id all the columns that tell them apart."
    return sheet.pointer(key)(clash.row, f"{problem} {advice}")
