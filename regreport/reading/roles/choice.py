"""The roles that are given out so far, and the columns that are left."""

import re
from typing import Any

import numpy as np

from regreport import limits
from regreport.batch import Floats
from regreport.errors import InputError
from regreport.reading import names
from regreport.reading.cells.columns import Column, is_number
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.numbers import Style, holds_numbers, read_numbers
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Columns, Spec
from regreport.spec.columns import SINGLE_ROLES


class Unsure(InputError):
    """No column, or more than one, fits a role. Where the role may stay empty, `otherwise` says what null does."""

    def __init__(self, role: str, problem: str, candidates: list[str] | None = None, otherwise: str = "") -> None:
        super().__init__(role, problem, candidates, otherwise)
        self.role, self.problem, self.candidates, self.otherwise = role, problem, candidates or [], otherwise

    def __str__(self) -> str:
        example = self.candidates[0] if len(self.candidates) == 1 and self.otherwise else "..."
        null = f", or set columns.{self.role} to null {self.otherwise}" if self.otherwise else ""
        return f"{self.problem} Name it in the spec, as in 'columns: {{{self.role}: {example}}}'{null}."


class Choice:
    """The table `actuals` holds the truth. It is `table` itself unless the truth came in its own file."""

    def __init__(self, table: Table, actuals: Table, spec: Spec, each: str | None = None) -> None:
        self.table, self.actuals, self.spec = table, actuals, spec
        self.given = spec.columns
        self.each = each and (table.find(each) or actuals.find(each))  # each of its values gets a report
        if each and not self.each:
            raise table.no_such_column("--each", each)
        self.detected: dict[str, str] = {}

    @property
    def columns(self) -> Columns:
        return self.spec.columns

    @property
    def joined(self) -> bool:
        return self.actuals is not self.table

    @property
    def stages(self) -> list[str]:
        return self.spec.forecasting.stages or []

    @property
    def models(self) -> list[str]:
        """The judged model first."""
        return once(self.columns.models, self.stages, [self.columns.baseline])

    @property
    def labels(self) -> list[str]:
        """Columns to add up by."""
        top, levels = self.spec.report.top, self.spec.forecasting.levels or []
        return once([top.by if top else None], *levels, [self.each])

    @property
    def breakdowns(self) -> list[str]:
        """The columns that the user asked to see the errors by."""
        return once(self.columns.named_segments, self.spec.gate_columns)

    def case_keys(self, keys: list[str]) -> list[str]:
        """These columns of a long table, and those whose role tells one case from another."""
        columns = self.columns
        singles = [columns.time, columns.cutoff, columns.horizon, columns.fold, columns.output, columns.split]
        return [name for name in once(keys, columns.groups, singles) if name in self.table.names]

    def owner(self, name: str) -> Table:
        is_theirs = self.joined and (name == self.columns.actual or name not in self.table.names)
        return self.actuals if is_theirs else self.table

    def is_open(self, role: str) -> bool:
        """The role is not given out, and the spec does not switch it off."""
        return getattr(self.columns, role) is None and role not in self.given.model_fields_set

    def put(self, role: str, value: Any) -> None:
        self.spec = self.spec.with_columns(**{role: value})

    def take(self, role: str, *found: str, value: Any = None) -> None:
        """A role that was recognised, which the user is told of. `value` is for one that is more than its columns."""
        self.put(role, value or (found[0] if len(found) == 1 else list(found)))
        self.detected[role] = ", ".join(found)

    def take_models(self, models: list[str]) -> None:
        """The first is judged. A naive forecast is not, while there is another: it stands for the simple rule."""
        simple = sorted(filter(names.is_baseline, models), key=names.baseline_rank)
        ordered = sorted(models, key=lambda name: name in simple)
        simple = [name for name in simple if name != ordered[0]]
        baseline = simple[:1] if self.is_open("baseline") else []
        self.take("predicted", *(name for name in ordered if name not in baseline))
        if baseline:
            self.take("baseline", *baseline)

    def drop(self, role: str) -> None:
        self.put(role, None)
        self.detected.pop(role, None)

    def free(self, table: Table | None = None) -> list[str]:
        """Columns with no part in the spec, of one table or of both."""
        taken = {*self.columns.named, *self.breakdowns, *self.labels, *self.stages, *self.spec.cost_columns}
        if self.joined and table:  # the truth and the prediction may go by one name, each in its own file
            taken -= {self.columns.actual} if table is self.table else set(self.columns.models)
        return [name for name in self._names(table) if name not in taken]

    def unassigned(self) -> list[str]:
        """Also segments and keys, which may be the date or the split as well."""
        shared = {*self.breakdowns, *self.labels, *self.columns.keys} - {getattr(self.columns, r) for r in SINGLE_ROLES}
        free = {*self.free(), *shared} - set(self.columns.groups)
        return [name for name in self._names(None) if name in free]

    def _names(self, table: Table | None) -> list[str]:
        return table.names if table else once(self.table.names, self.actuals.names)

    def head(self, name: str) -> Column:
        return self.owner(name).head(name)

    def is_numeric(self, name: str, table: Table | None = None) -> bool:
        head = (table or self.owner(name)).head(name)
        return holds_numbers(head) and not holds_dates(head)

    def rough(self, name: str) -> Floats:
        """The first rows as numbers, well enough to see whether a guess is absurd."""
        values = read_numbers(self.head(name), Style(self.spec.input.decimal or "."))
        return np.where(np.abs(values) < limits.MAGNITUDE, values, np.nan)


def starts_with_numbers(head: Column) -> bool:
    """A quick look, which spares the thousands of inputs of a wide table any closer one."""
    return is_number(head) or all(re.fullmatch(r"-?\d+([.,]\d+)?(e-?\d+)?", str(c)) for c in head[:5].to_pylist())
