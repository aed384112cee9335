"""A whole table in memory, cell for cell as it stands, for imputation: no column has a role, and no row is a total."""

from collections.abc import Collection
from dataclasses import replace
from operator import add
from typing import Any

import numpy as np
import pandas as pd

from regreport import limits
from regreport.batch import Codes, Floats
from regreport.engine.local import Local
from regreport.errors import InputError, listed
from regreport.reading import convert
from regreport.reading.cells.columns import blank
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.profile import Needs, ParsedTable
from regreport.reading.sources import open_table
from regreport.reading.text import tidy
from regreport.spec import Spec

_FLAGS = {"true": "1", "false": "0"}


class Grid:
    """Its columns and rows must match those of `like`. If it has no column names, it takes those."""

    names: list[str]

    def __init__(self, data: Any, spec: Spec, name: str, like: "Grid | None" = None) -> None:
        self._settings = spec.input
        self._declared = set[str]()
        data = _framed(data, name)
        if isinstance(data, pd.DataFrame):
            if like and list(data.columns) == list(range(len(like.names))) and "0" not in like.names:
                data = data.set_axis(like.names, axis=1)
            self._declared = {tidy(str(label)) for label, kind in data.dtypes.items() if kind in ("category", "bool")}
            data = data.reset_index(drop=True)
        self.table = open_table(data, spec, name)
        self.name = self.table.name
        self.names = self.table.names
        if len(self.names) > limits.OUTPUTS:
            raise InputError(f"{self.name} has {len(self.names):,} attributes; the limit is {limits.OUTPUTS}.")
        parts = self.table.scan(self.names).reduce(lambda cells: [cells], add)
        self._parts = sorted(parts, key=lambda cells: cells.row[0] if len(cells.row) else np.inf)
        self._rows = np.concatenate([part.row for part in self._parts])
        if self.table.by_hand:
            self._drop_empty_rows(len(like or ()))
        if not len(self):
            raise InputError(f"{self.name} has no rows.")
        self.table = replace(self.table, scan=lambda _: Local.of(self._parts))
        self._own = self._match(like) if like else dict(zip(self.names, self.names, strict=True))

    def __len__(self) -> int:
        return len(self._rows)

    def _drop_empty_rows(self, expected: int) -> None:
        """In a masked table an empty row may be one whose every value is hidden, so the count decides."""
        empty = np.concatenate([part.row[blank(list(part.columns.values()))] for part in self._parts])
        if expected and len(self) - len(empty) != expected and np.isin(self._rows[expected:], empty).all():
            empty = self._rows[expected:]
        self._parts = [part.without(np.isin(part.row, empty)) for part in self._parts]
        self._rows = np.setdiff1d(self._rows, empty)

    def _match(self, like: "Grid") -> dict[str, str]:
        own = {name: found for name in like.names if (found := self.table.find(name))}
        if odd := [name for name in like.names if name not in own] + sorted({*self.names} - {*own.values()}):
            raise InputError(f"{self.name} must have the same columns as {like.name}, but only one has {listed(odd)}.")
        if len(self) != len(like):
            raise InputError(f"{self.name} has {len(self):,} rows, but {like.name} has {len(like):,}. They must match.")
        return own

    def _parsed(self, needs: Needs) -> ParsedTable:
        return ParsedTable(self.table, needs, self._settings, as_it_is=True)

    def error(self, name: str, index: int, problem: str) -> InputError:
        own = self._own[name]
        return self._parsed(Needs(keys=[own])).pointer(own)(int(self._rows[index]), problem)

    def categorical(self, named: Collection[str]) -> set[str]:
        """Text, columns of a categorical type, and those that the user names."""
        chosen = {self.table.require("categorical", name) for name in named}
        text = {name for name in self.names if not holds_numbers(self._parts[0].columns[name][:10_000])}
        return text | self._declared | chosen

    def numbers(self, name: str) -> Floats:
        own = self._own[name]
        parsed = self._parsed(Needs([own]))
        values = convert.whole(parsed, convert.numbers(parsed, own))
        return np.where(np.isfinite(values), values, np.nan)

    def labels(self, name: str) -> tuple[np.ndarray, Codes]:
        """The texts, and each row's place among them. An imputer may hand the category 2 back as 2.0, and True as 1."""
        label = (self._own[name],)
        parsed = self._parsed(Needs(labels={label: None}))
        converter = convert.labels(parsed, label)
        plain = [_FLAGS.get(text.lower()) or text for text in converter.names or []]
        return np.array(plain, object), convert.whole(parsed, converter)

    def texts(self, name: str) -> np.ndarray:
        return np.take(*self.labels(name))


def _framed(data: Any, name: str) -> Any:
    """An array or a list of rows as a frame, and anything else as it is."""
    if isinstance(data, list) and data and isinstance(data[0], list | tuple):
        data = np.array(data, object)
    if not isinstance(data, np.ndarray):
        return data
    if data.ndim != 2:
        raise InputError(f"{name} must have rows and columns, but its shape is {data.shape}.")
    return pd.DataFrame(data)
