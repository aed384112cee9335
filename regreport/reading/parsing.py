"""All that one batch can do by itself: it is parsed once, and tells its share of the facts about the table."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa

from regreport.batch import Codes, Floats, Mask
from regreport.reading import totals
from regreport.reading.cells.columns import Column, encoded, first_of_each, is_text, matches
from regreport.reading.cells.conventions import NumberFacts
from regreport.reading.cells.dates import TimeFacts
from regreport.reading.cells.keys import as_integers
from regreport.reading.cells.labels import Census, combined
from regreport.reading.cells.numbers import Style, already_plain
from regreport.reading.suspects import NOBODY, blank, labelled, suspects
from regreport.reading.table import PARTITION_BIT, Cells, Seen
from regreport.spec import Input

Label = tuple[str, ...]  # one column, or several that name a thing together
Surveyor = Callable[[dict[str, Column], Floats | None, Codes], Any]


@dataclass(frozen=True)
class Needs:
    """The columns, by what they are to be read as. One may serve in several ways."""

    amounts: list[str] = field(default_factory=list)  # in the target's unit: the actual and the prediction first
    numbers: list[str] = field(default_factory=list)
    times: list[str] = field(default_factory=list)
    labels: dict[Label, int | None] = field(default_factory=dict)  # with the most values that each may have
    keys: list[str] = field(default_factory=list)
    candidates: list[str] = field(default_factory=list)  # of unknown use as yet

    @property
    def names(self) -> list[str]:
        labels = [name for label in self.labels for name in label]
        return list(dict.fromkeys([*self.amounts, *self.numbers, *self.times, *labels, *self.keys, *self.candidates]))


@dataclass(frozen=True)
class Parsed(Cells):
    families: Codes | None = None  # of the rows that are suspect
    seen: dict[str, Seen] = field(default_factory=dict)  # what the text showed, of columns that are now numbers
    set_aside: Counter[str] = field(default_factory=Counter)
    extent: Mapping[int, int] = field(default_factory=dict)  # the last position in its partition

    def label(self, label: Label) -> Column:
        return self.columns[label[0]] if len(label) == 1 else combined([self.columns[name] for name in label])

    def suspects(self) -> Codes:
        return np.full(len(self.row), NOBODY, np.int16) if self.families is None else self.families

    def leaving_out(self, reason: str, rows: Mask) -> "Parsed":
        return replace(self.without(rows), set_aside=self.set_aside + Counter({reason: int(np.count_nonzero(rows))}))

    def less(self, summaries: totals.Summaries) -> "Parsed":
        return replace(self.without(summaries.among(self.suspects(), self.row)), families=None)


class _Extents(dict[int, int]):
    def __add__(self, other: "_Extents") -> "_Extents":
        return _Extents({key: max(self.get(key, 0), other.get(key, 0)) for key in {*self, *other}})


@dataclass(frozen=True)
class Parser:
    """It leaves the columns small, since they are stored, and drops the rows that are surely no data."""

    needs: Needs
    decimal: str | None
    searched: list[str]  # for the labels of totals
    texts: list[str]  # those of them that hold no numbers
    by_hand: bool
    as_it_is: bool

    def __call__(self, raw: Cells) -> Parsed:
        cells, needs = self._compact(raw), self.needs
        if self.as_it_is:
            return cells
        first = needs.amounts[0]
        if self.by_hand:
            cells = cells.without(blank([cells.columns[first], *raw.columns.values()], len(raw.row)))
        for name in [*needs.amounts, *(name for name in needs.times if name not in needs.candidates)]:
            cells = cells.leaving_out("total_rows", labelled(cells.columns[name], alone=name in needs.times))
        if is_text(cells.columns[first]):  # the header again, where files were put together
            cells = cells.leaving_out("note_rows", matches(cells.columns[first], f"^{re.escape(first)}$"))
        families = suspects(cells, self.searched, self.texts, notes=self.by_hand)
        columns = {name: cells.columns[name] for name in needs.names}
        return replace(cells, columns=columns, families=families if (families != NOBODY).any() else None)

    def _compact(self, raw: Cells) -> Parsed:
        needs, columns, seen = self.needs, dict(raw.columns), {}
        labels = {*needs.candidates, *(name for label in needs.labels for name in label)}
        for name in needs.names:
            if name in labels or (name in needs.times and is_text(columns[name])):
                columns[name] = encoded(columns[name])
            elif name not in needs.times and name not in needs.keys:
                columns[name], seen[name] = already_plain(columns[name], raw.row, self.decimal)
            elif name not in needs.times:
                columns[name] = as_integers(columns[name])
        extent = dict(divmod(int(last), 1 << PARTITION_BIT) for last in raw.row[-1:])
        return Parsed(columns, raw.row, seen=seen, extent=extent)


@dataclass(frozen=True)
class Examiner:
    """One batch's share of the facts, which add up. They go by their kind and column, such as ("times", "ds")."""

    needs: Needs
    settings: Input
    styles: dict[str, Style]
    candidates: Surveyor | None
    has_actual: bool
    outlined: bool

    def __call__(self, cells: Parsed) -> dict[Any, Any]:
        needs, row, values = self.needs, cells.row, []
        facts: dict[Any, Any] = {"rows": len(row), "set aside": cells.set_aside, "extents": _Extents(cells.extent)}
        for name in dict.fromkeys([*needs.amounts, *needs.numbers]):
            column, style = cells.columns[name], self.styles.get(name, Style(self.settings.decimal or "."))
            if name in needs.amounts and pa.types.is_dictionary(column.type):
                column = column.dictionary_decode()
            found, numbers = NumberFacts.of(*first_of_each(column, row), style)
            facts["numbers", name] = found + NumberFacts(cells.seen.get(name, Seen()))
            values.append(numbers)
        for name in needs.times:
            facts["times", name] = TimeFacts.of(cells.columns[name], row, self.settings.date_format)
        for label, most in needs.labels.items():
            facts["labels", label] = Census.of(cells.label(label), most)
        if self.outlined:
            facts["outline"] = totals.Outline.of(cells.suspects(), row, values[: len(needs.amounts[:2])])
        if self.candidates:
            columns = {name: cells.columns[name] for name in needs.candidates}
            facts["candidates"] = self.candidates(columns, values[0] if self.has_actual else None, row)
        return facts
