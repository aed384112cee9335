"""The series' past values, which are read beside a backtest's predictions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from regreport.batch import Batch, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.join import ACTUAL, ROWS, Columns
from regreport.reading.parsing import Label, Needs
from regreport.reading.sheet import Sheet
from regreport.reading.side import Side
from regreport.reading.sources import open_table
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Spec


def read_history(data: Any, spec: Spec, dataset: Dataset) -> Source[Batch]:
    """Batches with `actual`, `time` and the dataset's codes for `group`, `output` and `each`.

    Other series are left out. `spec` is the resolved one: the history names its columns as the predictions do.
    """
    table, columns = open_table(data, spec, "the history"), spec.columns
    if not columns.time:
        raise InputError("A history needs the time of each prediction. Name its column as columns.time.")
    time = table.require("columns.time", columns.time)
    known: dict[str, tuple[Sequence[str | None], Sequence[str] | None]]  # each role's columns and names
    known = {"group": (columns.groups, dataset.groups), "output": ([columns.output], dataset.outputs)}
    if dataset.each and (table.find(dataset.each) or not dataset.groups):
        known["each"] = ([dataset.each], dataset.labels.get(dataset.each))
    labels: dict[str, Label] = {
        role: tuple(table.require(_key(role), name) for name in parts if name)
        for role, (parts, values) in known.items()
        if values
    }
    actual = table.find(columns.actual or "") or _sole_actual(table, once([time], *labels.values()), spec)
    side = Side(Sheet(table, Needs([actual], times=[time], labels=dict.fromkeys(labels.values())), spec.input), ROWS[0])
    side.add_measure(ACTUAL, actual)
    clock = side.clock(time, named_as="date" if dataset.dated else None)
    if clock.dated != dataset.dated:
        raise InputError(f"{quoted(time)} holds dates in only one of {table.name} and the predictions.")
    side.add_times(("time", ""), time, clock)
    for role, label in labels.items():
        coding, places = side.coding(label, None), {name: code for code, name in enumerate(known[role][1] or [])}
        codes = np.array([places.get(name, -1) for name in coding.names], np.int32)
        if codes.max() < 0:
            raise InputError(
                f"No series in {table.name} (such as {quoted(coding.names[0])}) is among the predictions "
                f"(such as {quoted(next(iter(places)))}). Check {_key(role)}."
            )
        side.add_recoded((role, ""), label, coding, codes, -1)
    numbering, roles, each = side.sheet.numbering, list(labels), dataset.each

    def batch(found: Columns) -> Batch:
        codes = {role: found[role, ""] for role in roles}
        wanted = np.all([own >= 0 for own in codes.values()], axis=0)
        by = {str(each): codes.pop("each")} if "each" in codes else {}
        whole = Batch(found[ACTUAL], {}, numbering(found[ROWS[0]]), time=found["time", ""], labels=by, **codes)
        return whole.take(wanted) if roles else whole

    return side.columns().map(batch).keep()


def _key(role: str) -> str:
    return "--each" if role == "each" else f"columns.{role}"


def _sole_actual(table: Table, taken: list[str], spec: Spec) -> str:
    free = [name for name in table.names if name not in taken and holds_numbers(table.head(name))]
    found = [name for name in free if names.is_actual(name) or names.may_be_actual(name)] or free
    if len(found) != 1:
        raise InputError(
            f"{table.name} has no column {quoted(spec.columns.actual)}, and it is unclear which of "
            f"{listed(table.names)} holds the past values. Rename that one."
        )
    return found[0]
