"""The needed columns of one table: parsed once, cleared of rows that are not data, and surveyed as a whole."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.batch import Codes, Floats
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading import totals
from regreport.reading.conventions import NumberFacts
from regreport.reading.dates import TimeFacts
from regreport.reading.keys import as_integers
from regreport.reading.labels import Census, combined
from regreport.reading.numbers import Style, already_plain, holds_numbers
from regreport.reading.table import (
    PARTITION_BIT,
    Cells,
    Column,
    Pointer,
    Seen,
    Table,
    as_text,
    encoded,
    first_of_each,
    is_text,
    matches,
    to_mask,
)
from regreport.spec import Input

Label = tuple[str, ...]  # one column, or several that name a thing together
Surveyor = Callable[[dict[str, Column], Floats | None, Codes], Any]

_LONGEST_LABEL = 100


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
    families: Codes | None = None  # of the rows that totals.py suspects
    seen: dict[str, Seen] = field(default_factory=dict)  # what the text showed, of columns that are now numbers
    set_aside: Counter[str] = field(default_factory=Counter)
    extent: Mapping[int, int] = field(default_factory=dict)  # the last position in its partition

    def label(self, label: Label) -> Column:
        return self.columns[label[0]] if len(label) == 1 else combined([self.columns[name] for name in label])

    def suspects(self) -> Codes:
        return np.full(len(self.row), totals.NOBODY, np.int16) if self.families is None else self.families

    def less(self, summaries: totals.Summaries) -> "Parsed":
        return replace(self.without(summaries.among(self.suspects(), self.row)), families=None)


class _Extents(dict[int, int]):
    def __add__(self, other: "_Extents") -> "_Extents":
        return _Extents({key: max(self.get(key, 0), other.get(key, 0)) for key in {*self, *other}})


class Sheet:
    """Unless it is taken `as_it_is`, the table loses its empty rows, notes and totals."""

    def __init__(
        self,
        table: Table,
        needs: Needs,
        settings: Input,
        surveyor: Surveyor | None = None,
        *,
        has_actual: bool = True,
        as_it_is: bool = False,
    ) -> None:
        self.table, self.settings = table, settings
        searched = (
            [] if as_it_is else [name for name in table.names[: totals.SEARCHED_COLUMNS] if _may_label(table, name)]
        )
        searched += [] if as_it_is else [name for label in needs.labels for name in label if name not in searched][:60]
        searched = list(dict.fromkeys(searched))
        texts = [name for name in searched if not holds_numbers(table.head(name)[:100])]
        parser = _Parser(needs, settings, searched, texts, table.by_hand and not as_it_is, as_it_is)
        self.cells: Source[Parsed] = table.scan(list(dict.fromkeys([*needs.names, *searched]))).map(parser).keep()
        self._surveyor = _Surveyor(
            needs, settings, {}, surveyor if needs.candidates else None, has_actual, not as_it_is
        )
        self._survey()
        styles = {name: self.style(name) or Style() for name in needs.amounts[:2]}
        self._surveyor = replace(self._surveyor, styles=styles)
        if any(
            style.mark != (settings.decimal or ".") and self.numbers(name).seen.starting("either")
            for name, style in styles.items()
        ):
            self._survey()
        self.set_aside: Counter[str] = self.facts["set aside"]
        self._surveyor = replace(self._surveyor, outlined=False)
        if not as_it_is:
            summaries = self.facts["outline"].verdict(searched, unlabelled=table.is_file)
            self.set_aside += Counter(summaries.counts)
            if any(summaries.counts.values()):
                self.cells = self.cells.map(partial(Parsed.less, summaries=summaries))
                self._survey()
        if not len(self):
            raise InputError(
                f"{table.name} {'holds totals' if self.set_aside['total_rows'] else 'has column names'}, but no rows."
            )

    def _survey(self) -> None:
        self.facts: dict[Any, Any] = self.cells.reduce(self._surveyor, _add)
        self.candidates = self.facts.get("candidates")

    def __len__(self) -> int:
        return self.facts["rows"]

    def require(self, needs: Needs) -> None:
        """Surveys again if a column has come to be needed in a way that was not foreseen."""
        known = self._surveyor.needs
        labels = all(
            label in known.labels and (known.labels[label] == most or self.census(label).texts is not None)
            for label, most in needs.labels.items()
        )
        if not (labels and {*needs.numbers} <= {*known.numbers, *known.amounts} and {*needs.times} <= {*known.times}):
            self._surveyor = replace(self._surveyor, needs=needs, candidates=None)
            self._survey()

    def numbers(self, name: str) -> NumberFacts:
        return self.facts["numbers", name]

    def has_numbers(self, name: str) -> bool:
        return ("numbers", name) in self.facts

    def times(self, name: str) -> TimeFacts:
        return self.facts["times", name]

    def census(self, label: Label) -> Census:
        return self.facts["labels", label]

    def style(self, name: str, dash: str | None = None) -> Style | None:
        beside = [self.numbers(other) for other in self._surveyor.needs.amounts if other != name]
        return self.numbers(name).style(beside, self.settings.decimal, dash or self.settings.dash, self.table.delimiter)

    def checked_style(self, name: str, dash: str | None = None) -> Style:
        self.numbers(name).check_cells(self.pointer(name))
        return self.numbers(name).check_mark(self.style(name, dash), self.pointer(name))

    def doubtful_dash(self, name: str) -> int | None:
        """The first row whose dash is taken for a gap, but could as well be a zero."""
        return None if self.settings.dash else self.numbers(name).first_gap_dash(self.checked_style(name))

    @property
    def numbering(self) -> Callable[[Codes], Codes]:
        """From the rows as cells have them to the rows as the user counts them."""
        extents = self.facts["extents"]
        starts = np.cumsum([0, *(extents.get(part, 0) for part in range(max(extents, default=0)))])
        return partial(_count_through, starts, self.table.rows_each)

    def text(self, name: str, row: int) -> str:
        def found(cells: Parsed) -> str:
            text = "".join(as_text(cells.columns[name].filter(cells.row == row)).drop_null().to_pylist())
            return text.replace(".", ",") if "only ," in cells.seen.get(name, ()) else text

        return self.cells.reduce(found, max)

    def first_row(self, name: str, texts: Column | None = None) -> int:
        """Of those that hold one of these texts, or of all."""

        def found(cells: Parsed) -> float:
            values, rows = first_of_each(cells.columns[name], cells.row)
            return min(
                (rows if texts is None else rows[to_mask(pc.is_in(as_text(values), texts))]).tolist(), default=np.inf
            )

        return int(self.cells.reduce(found, min))

    def place(self, row: int) -> str:
        return f"{self.table.row_word} {self.numbering(np.array([row]))[0]}"

    def pointer(self, name: str) -> Pointer:
        def point(row: int, problem: str) -> InputError:
            place = f"{self.table.name}, {self.place(row)}, column {quoted(name)}"
            return InputError(f"{place}: {quoted(self.text(name, row))} {problem}")

        return point


def _count_through(starts: Codes, rows_each: int | None, row: Codes) -> Codes:
    if len(starts) == 1:
        return (row - 1) % rows_each + 1 if rows_each else row
    row = row.astype(np.int64)
    return starts[row >> PARTITION_BIT] + (row & ((1 << PARTITION_BIT) - 1))


def _may_label(table: Table, name: str) -> bool:
    head = table.head(name)
    if table.by_hand or not is_text(head):
        return table.by_hand
    return as_text(head).nbytes < _LONGEST_LABEL * (len(head) + 1)


def _add(left: dict[Any, Any], right: dict[Any, Any]) -> dict[Any, Any]:
    return {key: value + right[key] for key, value in left.items()}


@dataclass(frozen=True)
class _Parser:
    """All that one batch can do by itself. It leaves the columns small, since they are stored."""

    needs: Needs
    settings: Input
    searched: list[str]  # for the labels of totals
    texts: list[str]  # those of them that hold no numbers
    by_hand: bool
    as_it_is: bool

    def __call__(self, raw: Cells) -> Parsed:
        needs, columns, seen = self.needs, dict(raw.columns), {}
        labels = {*needs.candidates, *(name for label in needs.labels for name in label)}
        for name in needs.names:
            if name in labels or (name in needs.times and is_text(columns[name])):
                columns[name] = encoded(columns[name])
            elif name not in needs.times and name not in needs.keys:
                columns[name], seen[name] = already_plain(columns[name], raw.row, self.settings.decimal)
            elif name not in needs.times:
                columns[name] = as_integers(columns[name])
        extent = dict(divmod(int(last), 1 << PARTITION_BIT) for last in raw.row[-1:])
        cells = Parsed(columns, raw.row, None, seen, Counter(), extent)
        if self.by_hand:
            empty = totals.blank(
                [raw.columns[name] for name in sorted(columns, key=lambda n: n not in needs.amounts)], len(raw.row)
            )
            cells = cells.without(empty)
        if self.as_it_is:
            return cells
        for name in [*needs.amounts, *(name for name in needs.times if name not in needs.candidates)]:
            if is_text(cells.columns[name]):  # here a label cannot be a value
                cells = self._set_aside(cells, "total_rows", totals.labelled(cells.columns[name], name in needs.times))
        for name in needs.amounts[:1]:
            if is_text(cells.columns[name]):  # the header again, where files were put together
                cells = self._set_aside(cells, "note_rows", matches(cells.columns[name], f"^{re.escape(name)}$"))
        families = totals.suspects(cells, self.searched, self.texts, notes=self.by_hand)
        columns = {name: cells.columns[name] for name in needs.names}
        return replace(cells, columns=columns, families=families if (families != totals.NOBODY).any() else None)

    @staticmethod
    def _set_aside(cells: Parsed, reason: str, rows: Any) -> Parsed:
        cells.set_aside[reason] += int(np.count_nonzero(rows))
        return cells.without(rows)


@dataclass(frozen=True)
class _Surveyor:
    """One batch's share of the facts, which add up."""

    needs: Needs
    settings: Input
    styles: dict[str, Style]
    candidates: Surveyor | None
    has_actual: bool
    outlined: bool

    def __call__(self, cells: Parsed) -> dict[Any, Any]:
        needs, row, values = self.needs, cells.row, []
        facts: dict[Any, Any] = {"rows": len(row), "set aside": +cells.set_aside, "extents": _Extents(cells.extent)}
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
            facts["outline"] = totals.Outline.of(cells.suspects(), row, values[: min(len(needs.amounts), 2)])
        if self.candidates:
            columns = {name: cells.columns[name] for name in needs.candidates}
            facts["candidates"] = self.candidates(columns, values[0] if self.has_actual else None, row)
        return facts
