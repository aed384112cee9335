"""Cost columns by themselves, for a scorer."""

from collections.abc import Sequence
from typing import Any

from regreport.batch import Floats
from regreport.reading.join import ROWS
from regreport.reading.parsing import Needs
from regreport.reading.sheet import Sheet
from regreport.reading.side import Side
from regreport.reading.sources import open_table
from regreport.reading.verify import NOT_A_COST, is_cost
from regreport.spec import Spec


def read_costs(data: Any, spec: Spec, columns: Sequence[str] | None = None) -> dict[str, Floats]:
    """The spec's cost columns, or these, with a value for every row of the frame or file."""
    table = open_table(data, spec)
    found = {name: table.require("cost", name) for name in (spec.cost_columns if columns is None else columns)}
    side = Side(Sheet(table, Needs(numbers=list(found.values())), spec.input, as_it_is=True), ROWS[0])
    for name in found.values():
        side.add_cost(name)
    whole = side.whole()
    for name in found.values():
        if (wrong := ~is_cost(whole["amounts", name])).any():
            raise side.sheet.pointer(name)(int(whole[ROWS[0]][wrong][0]), NOT_A_COST)
    return {name: whole["amounts", own] for name, own in found.items()}
