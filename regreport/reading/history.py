"""The series' past values, which are read beside a backtest's predictions."""

from collections import defaultdict
from typing import Any

import numpy as np

from regreport.batch import Batch, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError, listed, quoted
from regreport.reading import convert, names
from regreport.reading.assemble import batch_of
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.join import ACTUAL, TIME, Columns
from regreport.reading.profile import Needs, ParsedTable
from regreport.reading.sources import open_table
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Spec


def read_history(data: Any, spec: Spec, dataset: Dataset) -> Source[Batch]:
    """Batches with `actual`, `time` and the dataset's codes for `group`, `output` and `each`.

    Other series are left out. `spec` is the resolved one: the history names its columns as the predictions do.
    """
    table = open_table(data, spec, "the history")
    columns = spec.columns
    if not columns.time:
        raise InputError("A history needs the time of each prediction. Name its column as columns.time.")
    time = table.require("columns.time", columns.time)
    known = {("group", ""): dataset.groups, ("output", ""): dataset.outputs}
    labels = {
        (role, ""): tuple(table.require(f"columns.{role}", name) for name in columns.of(role))
        for role in ("group", "output")
        if known[role, ""]
    }
    if (each := dataset.each) and (table.find(each) or not dataset.groups):
        known["labels", each] = dataset.labels[each]
        labels["labels", each] = (table.require("--each", each),)
    actual = table.find(columns.actual or "") or _sole_actual(table, once([time], *labels.values()), spec)
    parsed = ParsedTable(table, Needs([actual], times=[time], labels=dict.fromkeys(labels.values())), spec.input)
    clock = parsed.clock(time, dated=dataset.dated)
    converters = {ACTUAL: convert.numbers(parsed, actual), TIME: convert.times(time, clock)}
    for field, label in labels.items():
        codes = defaultdict(lambda: -1, {name: code for code, name in enumerate(known[field] or [])})
        if codes.keys().isdisjoint(found := parsed.counts(label).coding()[1]):
            raise InputError(
                f"No series in {table.name} (such as {quoted(found[0])}) is among the predictions "
                f"(such as {quoted(next(iter(codes)))}). Check the values of {listed(label)}."
            )
        converters[field] = convert.meanings(parsed, label, codes.__getitem__)
    numbering = parsed.numbering

    def known_series(converted: Columns) -> Batch:
        batch = batch_of([], numbering, None, converted)
        return batch.take(np.all([converted[field] >= 0 for field in labels], axis=0)) if labels else batch

    return convert.columns(parsed.chunks, converters).map(known_series).keep()


def _sole_actual(table: Table, taken: list[str], spec: Spec) -> str:
    free = [name for name in table.names if name not in taken and holds_numbers(table.head(name))]
    found = [name for name in free if names.is_actual(name) or names.may_be_actual(name)] or free
    if len(found) != 1:
        raise InputError(
            f"{table.name} has no column {quoted(spec.columns.actual)}, and it is unclear which of "
            f"{listed(table.names)} holds the past values. Rename that one."
        )
    return found[0]
