"""The needed columns of one table: parsed once, cleared of rows that are not data, and surveyed as a whole."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import add

import numpy as np
import pyarrow.compute as pc

from regreport.batch import Codes
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import Column, as_text, first_of_each, is_text, to_mask
from regreport.reading.cells.numbers import Style, holds_numbers
from regreport.reading.facts import Examiner, Facts
from regreport.reading.guard import Guard
from regreport.reading.parsing import Needs, Parsed, Parser
from regreport.reading.roles.survey import Surveyor
from regreport.reading.suspects import MOST_SEARCHED, SEARCHED_COLUMNS
from regreport.reading.table import PARTITION_BIT, Table
from regreport.reading.text import once
from regreport.reading.traits import Pointer
from regreport.spec import Input

_LONGEST_LABEL = 100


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
        searched = [] if as_it_is else _searched(table, needs)
        texts = [name for name in searched if not holds_numbers(table.head(name)[:100])]
        parser = Parser(needs, settings.decimal, searched, texts, table.by_hand, as_it_is)
        parsed = table.scan(once(needs.names, searched)).map(parser)
        self.cells: Source[Parsed] = parsed.map(Guard(table.name, needs.limited)).keep()
        self._examiner = Examiner(needs, settings, {}, surveyor if needs.candidates else None, has_actual, not as_it_is)
        self._survey()
        self.set_aside = self.facts.set_aside
        if not as_it_is:
            self._clear(searched)
        if not len(self):
            found = "holds totals" if self.set_aside["total_rows"] else "has column names"
            raise InputError(f"{table.name} {found}, but no rows.")

    def _clear(self, searched: list[str]) -> None:
        """The first survey had to guess the decimal mark, and took in the totals. If that matters, it is repeated."""
        styles = {name: self.style(name) or Style() for name in self._examiner.needs.amounts[:2]}
        misread = [name for name, style in styles.items() if style.mark != (self.settings.decimal or ".")]
        self._examiner = replace(self._examiner, styles=styles)
        if any(self.facts.numbers[name].seen.starting("either") for name in misread):
            self._survey()
        summaries = self.facts.outline.verdict(searched, unlabelled=self.table.is_file)
        self._examiner = replace(self._examiner, outlined=False)
        if any(summaries.counts.values()):
            self.set_aside += Counter(summaries.counts)
            self.cells = self.cells.map(partial(Parsed.less, summaries=summaries))
            self._survey()

    def _survey(self) -> None:
        self.facts: Facts = self.cells.reduce(self._examiner, add)

    def __len__(self) -> int:
        return self.facts.rows

    def hand_over(self) -> Source[Parsed]:
        """The cells for one last scan, which frees them. None can be quoted after that."""
        cells = self.cells.drained()
        del self.cells
        return cells

    def require(self, needs: Needs) -> None:
        """Surveys again if a column has come to be needed in a way that was not foreseen."""
        known = self._examiner.needs
        labels = all(
            label in known.labels and (known.labels[label] == most or self.facts.labels[label].texts is not None)
            for label, most in needs.labels.items()
        )
        if not (labels and {*needs.numbers} <= {*known.numbers, *known.amounts} and {*needs.times} <= {*known.times}):
            self._examiner = replace(self._examiner, needs=needs, surveyor=None)
            self._survey()

    def style(self, name: str, dash: str | None = None) -> Style | None:
        numbers, settings = self.facts.numbers, self.settings
        beside = [numbers[other] for other in self._examiner.needs.amounts if other != name]
        return numbers[name].style(beside, settings.decimal, dash or settings.dash, self.table.delimiter)

    def checked_style(self, name: str, dash: str | None = None) -> Style:
        self.facts.numbers[name].check_cells(self.pointer(name))
        return self.facts.numbers[name].check_mark(self.style(name, dash), self.pointer(name))

    def doubtful_dash(self, name: str) -> int | None:
        """The first row whose dash is taken for a gap, but could as well be a zero."""
        return None if self.settings.dash else self.facts.numbers[name].first_gap_dash(self.checked_style(name))

    @property
    def numbering(self) -> Callable[[Codes], Codes]:
        """From the rows as cells have them to the rows as the user counts them."""
        extents = self.facts.extents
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
            rows = rows if texts is None else rows[to_mask(pc.is_in(as_text(values), texts))]
            return min(rows.tolist(), default=np.inf)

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


def _searched(table: Table, needs: Needs) -> list[str]:
    """Where a total's label could stand. Prose is no label, nor is a column whose type allows no text."""

    def may_label(head: Column) -> bool:
        return is_text(head) and as_text(head).nbytes < _LONGEST_LABEL * (len(head) + 1)

    leading = [name for name in table.names[:SEARCHED_COLUMNS] if table.by_hand or may_label(table.head(name))]
    return once(leading, *needs.labels)[:MOST_SEARCHED]
