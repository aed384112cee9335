"""Whole tables as attributes: numbers as floats, categories as codes, and NaN for every gap."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from operator import add
from typing import Any

import numpy as np
import pandas as pd

from regreport import limits
from regreport.batch import Codes, Floats, Mask
from regreport.engine.local import Local
from regreport.errors import InputError, listed, quoted
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.join import ACTUAL, ROWS
from regreport.reading.parsing import Needs
from regreport.reading.sheet import Sheet
from regreport.reading.side import Side
from regreport.reading.sources import open_table
from regreport.reading.suspects import blank
from regreport.reading.table import Cells
from regreport.reading.text import MISSING, fold
from regreport.reading.verify import NOT_A_COST
from regreport.spec import Spec

_FLAGS = {"true": "1", "false": "0"}


class Grid:
    """One table, with every column loaded. One without column names takes those of `like`."""

    names: list[str]

    def __init__(self, data: Any, spec: Spec, name: str, like: "Grid | None" = None) -> None:
        self._settings = spec.input
        if isinstance(data, np.ndarray) or (isinstance(data, list) and data and isinstance(data[0], list | tuple)):
            if np.ndim(data := np.array(data, object) if isinstance(data, list) else data) != 2:
                raise InputError(f"{name} must have rows and columns, but its shape is {data.shape}.")
            data = pd.DataFrame(data)
        self.declared: set[str] = set()
        if isinstance(data, pd.DataFrame):
            if like and list(data.columns) == list(range(len(like.names))) and "0" not in like.names:
                data = data.set_axis(like.names, axis=1)
            self.declared = {str(label) for label, kind in data.dtypes.items() if kind in ("category", "bool")}
            data = data.reset_index(drop=True)
        self.table = open_table(data, spec, name)
        self.name, self.names = self.table.name, self.table.names
        if len(self.names) > limits.OUTPUTS:
            raise InputError(f"{self.name} has {len(self.names):,} attributes; the limit is {limits.OUTPUTS}.")
        parts = self.table.scan(self.names).reduce(lambda cells: [cells], add)
        self._parts = sorted(parts, key=lambda cells: cells.row[0] if len(cells.row) else np.inf)
        self._drop_empty_rows(len(like) if like else None)
        if not len(self):
            raise InputError(f"{self.name} has no rows.")
        self._own = self._match(like) if like else dict(zip(self.names, self.names, strict=True))

    def __len__(self) -> int:
        return sum(len(part.row) for part in self._parts)

    def _drop_empty_rows(self, expected: int | None) -> None:
        """In a masked table an empty row may be one whose every value is hidden, so the count decides."""
        if not self.table.by_hand or len(self) == expected:
            return
        empty = np.concatenate([blank(list(part.columns.values()), len(part.row)) for part in self._parts])
        if expected and np.count_nonzero(~empty) != expected and empty[expected:].all():
            empty[:expected] = False
        ends = np.cumsum([len(part.row) for part in self._parts])
        self._parts = list(map(Cells.without, self._parts, np.split(empty, ends[:-1])))

    def _match(self, like: "Grid") -> dict[str, str]:
        own = {name: self.table.find(name) for name in like.names}
        lacking = [name for name, found in own.items() if not found]
        extra = [name for name in self.names if name not in own.values()]
        if lacking or extra:
            problems = [f"{verb} {listed(names)}" for verb, names in (("lacks", lacking), ("adds", extra)) if names]
            raise InputError(f"{self.name} must have the same columns as {like.name}, but {' and '.join(problems)}.")
        if len(self) != len(like):
            raise InputError(f"{self.name} has {len(self):,} rows, but {like.name} has {len(like):,}. They must match.")
        return {name: found for name, found in own.items() if found}

    def _side(self, name: str, needs: Needs) -> Side:
        parts = Local.of(Cells({name: part.columns[name]}, part.row) for part in self._parts)
        return Side(Sheet(replace(self.table, scan=lambda _: parts), needs, self._settings, as_it_is=True), ROWS[0])

    def error(self, name: str, index: int, problem: str) -> InputError:
        own, row = self._own[name], np.concatenate([part.row for part in self._parts])[index]
        return self._side(own, Needs(keys=[own])).sheet.pointer(own)(int(row), problem)

    def categorical(self, named: Collection[str]) -> set[str]:
        """Text, columns of a categorical type, and those that the user names."""
        for name in named:
            if not self.table.find(name):
                raise self.table.no_such_column("categorical", name)
        text = {name for name in self.names if not holds_numbers(self._parts[0].columns[name][:10_000])}
        return text | self.declared | {self.table.find(name) or name for name in named}

    def numbers(self, name: str) -> Floats:
        own = self._own[name]
        side = self._side(own, Needs([own]))
        side.add_measure(ACTUAL, own)
        values = side.whole()[ACTUAL]
        return np.where(np.isfinite(values), values, np.nan)

    def prices(self, spec: Spec) -> dict[str, Floats]:
        """The spec's cost columns."""
        found = {}
        for name in spec.cost_columns:
            if not (own := self.table.find(name)):
                raise self.table.no_such_column("cost", name)
            found[name] = self.numbers(own)
            if (wrong := ~(found[name] >= 0)).any():
                raise self.error(own, int(wrong.argmax()), NOT_A_COST)
        return found

    def labels(self, name: str) -> tuple[np.ndarray, Codes]:
        """The texts, and each row's place among them. An imputer may hand the category 2 back as 2.0, and True as 1."""
        label = (self._own[name],)
        side = self._side(*label, Needs(labels={label: None}))
        names = side.add_labels(ACTUAL, label, side.coding(label, None))
        plain = [_FLAGS.get(text.lower()) or re.sub(r"^(-?\d+)\.0+$", r"\1", text) for text in names]
        return np.array(plain, object), side.whole()[ACTUAL]

    def texts(self, name: str) -> np.ndarray:
        return np.take(*self.labels(name))


def gap_markers(texts: np.ndarray) -> set[str]:
    return {text for text in set(texts) if fold(text) in MISSING}


@dataclass(frozen=True)
class Attribute:
    name: str
    values: Floats
    categories: list[str] | None = None
    gaps: set[str] = field(default_factory=set)  # the texts that mean a missing category

    @classmethod
    def of(cls, grid: Grid, name: str, categorical: bool, gaps: set[str] | None = None) -> "Attribute":
        """Unless `gaps` are given, the usual markers count in a file, and only real gaps in a frame."""
        if not categorical:
            return cls(name, grid.numbers(name))
        texts = grid.labels(name)[0]
        gaps = {"", *(gaps if gaps is not None else gap_markers(texts) if grid.table.is_file else ())}
        blank = cls(name, np.zeros(0), sorted(set(texts) - gaps), gaps)
        return cls(name, blank.read(grid), blank.categories, gaps)

    def read(self, grid: Grid) -> Floats:
        """This attribute in another table. A category that the first does not know is -1."""
        if self.categories is None:
            return grid.numbers(self.name)
        texts, places = grid.labels(self.name)
        codes: dict[str, float] = dict.fromkeys(self.gaps | gap_markers(texts), np.nan)
        codes |= {category: code for code, category in enumerate(self.categories)}
        return np.array([codes.get(text, -1) for text in texts], float)[places]

    def simple_fill(self, known: Floats) -> float:
        """The mean or commonest of these values; NaN if there are none."""
        known = known[~np.isnan(known)]
        if not len(known):
            return np.nan
        return float(known.mean() if self.categories is None else np.bincount(known.astype(int)).argmax())

    def misses(self, truth: Floats, filled: Floats | float) -> Floats:
        return np.abs(filled - truth) if self.categories is None else np.not_equal(filled, truth).astype(float)

    def spread(self, values: Floats) -> float:
        """The usual miss of the simple fill on these values, which takes the unit out of any other miss."""
        known = values[~np.isnan(values)]
        varies = len(known) and known.min() < known.max()
        return float(self.misses(known, self.simple_fill(known)).mean()) if varies else 0.0

    def differs(self, known: Floats, other: Floats) -> Mask:
        """Beyond what a round trip through single precision or scaling does."""
        slack = 0.0 if self.categories is not None else 1e-6 * (np.abs(known) + self.spread(self.values))
        return ~np.isnan(known) & ~(np.abs(other - known) <= slack)

    def check_kept(self, known: Floats, filled: Floats, name: str) -> int:
        """How many known cells a method changed. If most are far off, its filled cells cannot be scored either."""
        changed, both = int(self.differs(known, filled).sum()), ~np.isnan(known) & ~np.isnan(filled)
        if (
            changed > max(both.sum() / 2, 2)
            and both.any()
            and self.misses(known, filled)[both].mean() > self.spread(self.values) > 0
        ):
            raise InputError(
                f"{name}: most known values of {quoted(self.name)} have become quite different ones. "
                "Are rows or columns in another order, or the values still scaled?"
            )
        return changed

    def cells(self, values: Floats) -> np.ndarray:
        """As an imputer wants them."""
        if self.categories is None:
            return values
        return np.array([*self.categories, np.nan], object)[np.nan_to_num(values, nan=-1).astype(int)]
