"""The needed columns of one table, loaded, cleared of rows that are not data, and with its numbers read."""

from collections.abc import Collection, Sequence

import numpy as np
import pyarrow as pa

from regreport.errors import InputError
from regreport.predictions import Floats, Mask
from regreport.reading import totals
from regreport.reading.formats import readable
from regreport.reading.labels import is_quantity
from regreport.reading.numbers import holds_numbers, read_numbers
from regreport.reading.table import Source, Table

_SEARCHED_FOR_TOTALS = 30  # leading columns of a small table; of a large one, only the first


class Sheet:
    def __init__(
        self,
        table: Table,
        amounts: Sequence[str],
        others: Sequence[str],
        decimal: str | None,
        times: Collection[str] = (),
        measures: Collection[str] = (),
    ) -> None:
        """`amounts` share a unit, actual and prediction first. `measures` are `others` that may be numbers."""
        self.table, self.set_aside = table, {"total_rows": 0, "note_rows": 0}
        searched = table.names[: _SEARCHED_FOR_TOTALS if table.small else 1]
        if not table.small and not table.delimiter:  # a typed column of numbers cannot hold a label
            searched = [name for name in searched if not holds_numbers(table.head(name))]
        wanted = list(dict.fromkeys([*amounts, *others, *searched]))
        numeric = {*amounts, *(name for name in measures if is_quantity(name, table.head(name)))}
        numeric |= set() if table.small else set(searched) - set(others)
        with readable(table.name):
            self.cells = table.load(wanted, numeric)
        if table.is_file:
            self.cells = self.cells.without(totals.empty_rows(self.cells))
            self._set_aside("note_rows", totals.note_rows(self.cells, table.names[0]))
        self._set_aside("total_rows", totals.certain_totals(self.cells, [*amounts, *times]))
        if not len(self.cells.row):
            raise InputError(f"{table.name} has column names, but no rows.")

        single = any(self.cells.columns[name].type == pa.float32() for name in amounts)
        self.precision = float(np.finfo(np.float32 if single else np.float64).eps)
        numbers, self.percent = read_numbers([self.source(name) for name in amounts], decimal)
        for name in set(amounts) - set(others):
            del self.cells.columns[name]
        summed = totals.likely_totals(self.cells, numbers[:2], unlabelled=table.is_file)
        self._set_aside("total_rows", summed)
        if summed.all():
            raise InputError(f"{table.name} holds totals, but no rows.")
        self.amounts: dict[str, Floats] = {
            name: values[~summed] if summed.any() else values for name, values in zip(amounts, numbers, strict=True)
        }

    def _set_aside(self, reason: str, rows: Mask) -> None:
        self.set_aside[reason] += int(np.count_nonzero(rows))
        self.cells = self.cells.without(rows)

    def source(self, name: str) -> Source:
        return Source(self.table, name, self.cells.columns[name], self.cells.row)
