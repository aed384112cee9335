"""The series' past values, which are read beside a backtest's predictions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from regreport.batch import Batch, Codes, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.join import ACTUAL, ROWS, Columns, Field
from regreport.reading.parsing import Label, Needs
from regreport.reading.sheet import Sheet
from regreport.reading.side import Side
from regreport.reading.sources import open_table
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Spec


class _Series(NamedTuple):
    """Something that tells series apart, in the predictions and in the history alike."""

    field: Field
    key: str  # where the user names it
    label: Label  # its columns in the history
    names: Sequence[str]  # of its codes in the dataset


def read_history(data: Any, spec: Spec, dataset: Dataset) -> Source[Batch]:
    """Batches with `actual`, `time` and the dataset's codes for `group`, `output` and `each`.

    Other series are left out. `spec` is the resolved one: the history names its columns as the predictions do.
    """
    table, columns = open_table(data, spec, "the history"), spec.columns
    if not columns.time:
        raise InputError("A history needs the time of each prediction. Name its column as columns.time.")
    time, series = table.require("columns.time", columns.time), _series_in(table, spec, dataset)
    labels = [each.label for each in series]
    actual = table.find(columns.actual or "") or _sole_actual(table, once([time], *labels), spec)
    side = Side(Sheet(table, Needs([actual], times=[time], labels=dict.fromkeys(labels)), spec.input), ROWS[0])
    side.add_measure(ACTUAL, actual)
    clock = side.clock(time, named_as="date" if dataset.dated else None)
    if clock.dated != dataset.dated:
        raise InputError(f"{quoted(time)} holds dates in only one of {table.name} and the predictions.")
    side.add_times(("time", ""), time, clock)
    for each in series:
        _add_series(side, each)
    return side.columns().map(partial(_batch, [each.field for each in series], side.sheet.numbering)).keep()


def _series_in(table: Table, spec: Spec, dataset: Dataset) -> list[_Series]:
    found = []

    def add(field: Field, key: str, columns: Sequence[str], names: Sequence[str] | None) -> None:
        if names:
            found.append(_Series(field, key, tuple(table.require(key, name) for name in columns), names))

    add(("group", ""), "columns.group", spec.columns.groups, dataset.groups)
    add(("output", ""), "columns.output", once([spec.columns.output]), dataset.outputs)
    if (each := dataset.each) and (table.find(each) or not dataset.groups):
        add(("labels", each), "--each", [each], dataset.labels.get(each))
    return found


def _add_series(side: Side, series: _Series) -> None:
    """With the code -1 where the predictions lack it."""
    coding, places = side.coding(series.label, None), {name: code for code, name in enumerate(series.names)}
    codes = np.array([places.get(name, -1) for name in coding.names], np.int32)
    if codes.max() < 0:
        raise InputError(
            f"No series in {side.sheet.table.name} (such as {quoted(coding.names[0])}) is among the predictions "
            f"(such as {quoted(series.names[0])}). Check {series.key}."
        )
    side.add_recoded(series.field, series.label, coding, codes, -1)


def _batch(series: list[Field], numbering: Callable[[Codes], Codes], columns: Columns) -> Batch:
    batch = Batch(
        actual=columns[ACTUAL],
        models={},
        row=numbering(columns[ROWS[0]]),
        time=columns["time", ""],
        group=columns.get(("group", "")),
        output=columns.get(("output", "")),
        labels={name: columns[kind, name] for kind, name in series if kind == "labels"},
    )
    return batch.take(np.all([columns[field] >= 0 for field in series], axis=0)) if series else batch


def _sole_actual(table: Table, taken: list[str], spec: Spec) -> str:
    free = [name for name in table.names if name not in taken and holds_numbers(table.head(name))]
    found = [name for name in free if names.is_actual(name) or names.may_be_actual(name)] or free
    if len(found) != 1:
        raise InputError(
            f"{table.name} has no column {quoted(spec.columns.actual)}, and it is unclear which of "
            f"{listed(table.names)} holds the past values. Rename that one."
        )
    return found[0]
