"""What is known of the columns so far. Each rule takes a `Roles` and returns one that knows more."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from regreport import limits
from regreport.batch import Floats
from regreport.errors import InputError
from regreport.reading import names
from regreport.reading.cells.columns import Column
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.labels import ValueCounts
from regreport.reading.cells.numbers import Style, holds_numbers, read_numbers
from regreport.reading.join import Field
from regreport.reading.row_sample import NO_ROWS, RowSample
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Columns, Spec
from regreport.spec.columns import EXCLUSIVE_ROLES


@dataclass(eq=False)
class Unsure(InputError):
    """No column, or more than one, fits a role. Where the role may stay empty, `otherwise` says what null does."""

    role: str
    problem: str
    candidates: list[str] = field(default_factory=list)
    otherwise: str = ""

    def __str__(self) -> str:
        example = self.candidates[0] if len(self.candidates) == 1 else "..."
        null = self.otherwise and f", or set columns.{self.role} to null {self.otherwise}"
        return f"{self.problem} Name it in the spec, as in 'columns: {{{self.role}: {example}}}'{null}."


class Pivot(NamedTuple):
    """How a long table gets a row for each case. A row's slot is the sum of those of its model and its level."""

    value: str  # the one column of predictions
    keys: list[str]  # the columns that tell cases apart
    slots: dict[str, dict[str, int]]  # by the role, model or quantile, and the label
    fields: dict[Field, int]  # the slot whose values each takes


@dataclass(frozen=True, eq=False)
class Roles:
    table: Table
    actuals: Table  # holds the truth: `table` itself, unless the truth came in its own file
    spec: Spec  # with the roles so far, spelt as in the file
    each: str | None = None  # each value of this column gets a report
    detected: dict[str, str] = field(default_factory=dict)  # the roles that the spec left open, and their columns
    candidates: dict[str, list[str]] = field(default_factory=dict)  # by what their names and first rows suggest
    counts: dict[str, ValueCounts] = field(default_factory=dict)  # of the candidates, once the table is profiled
    sample: RowSample = NO_ROWS
    searched: list[str] = field(default_factory=list)  # under `segments: auto`
    pivot: Pivot | None = None

    @property
    def columns(self) -> Columns:
        return self.spec.columns

    @property
    def joined(self) -> bool:
        return self.actuals is not self.table

    @property
    def actual(self) -> str:
        return self.columns.actual or ""

    @property
    def stages(self) -> list[str]:
        return self.spec.forecasting.stages or []

    @property
    def models(self) -> list[str]:
        """The judged model, then its rivals, its stages and the baseline."""
        return once(self.columns.models, self.stages, [self.columns.baseline])

    @property
    def labels(self) -> dict[str, list[str]]:
        """The keys to add up by, each with its columns."""
        labels = {name: [name] for name in once(*self.spec.forecasting.levels or [], [self.each])}
        if top := self.spec.report.top:
            labels[top.key] = top.columns
        return labels

    @property
    def breakdowns(self) -> list[str]:
        """The columns that the user asked to see the errors by."""
        return once(self.columns.named_segments, self.spec.gate_columns)

    @property
    def segments(self) -> list[str]:
        return once(self.breakdowns, self.searched)

    @property
    def hidden(self) -> set[str]:
        """The segments and folds that would print ids."""
        return private_columns(self.spec, self.detected) & {*self.segments, self.columns.fold}

    @cached_property
    def unassigned(self) -> list[str]:
        """The columns that can still get a role. A segment or a part of the id may be the date or the split as well."""
        taken = {*self.columns.of(*EXCLUSIVE_ROLES), *self.stages, self.each, self.pivot and self.pivot.value}
        return [name for name in once(self.table.names, self.actuals.names) if name not in taken]

    def free_in(self, table: Table) -> list[str]:
        """The table's columns that have no part at all."""
        shared = once(self.columns.keys, self.segments, self.spec.cost_columns, *self.labels.values())
        return list(filter(set(self.unassigned).difference(shared).__contains__, table.names))

    @cached_property
    def free(self) -> list[str]:
        """Those beside the predictions."""
        return self.free_in(self.table)

    def profiled(self, kind: str) -> dict[str, ValueCounts]:
        """The candidates of one kind that can still get a role."""
        return {name: self.counts[name] for name in self.candidates[kind] if name in self.unassigned}

    def is_open(self, role: str) -> bool:
        """Whether the role is neither given out nor switched off."""
        return role not in self.columns.model_fields_set

    def put(self, **roles: Any) -> Self:
        return replace(self, spec=self.spec.with_columns(**roles))

    def detect(self, role: str, found: Any) -> Self:
        """With a role that was recognised, which the user is told of."""
        roles = self.put(**{role: found[0] if isinstance(found, list) and len(found) == 1 else found})
        return replace(roles, detected=self.detected | {role: ", ".join(roles.columns.of(role))})

    def offer(self, role: str, found: Any) -> Self:
        """The same, provided that anything was found and that the role is open."""
        return self.detect(role, found) if found and self.is_open(role) else self

    def owner(self, name: str) -> Table:
        """The table that a column is read from."""
        if self.joined and name != self.actual and name in self.table.names:
            return self.table
        return self.actuals

    def head(self, name: str) -> Column:
        return self.owner(name).head(name)

    def is_numeric(self, name: str, table: Table | None = None) -> bool:
        head = (table or self.owner(name)).head(name)
        return holds_numbers(head) and not holds_dates(head)

    def first_numbers(self, *columns: str) -> Floats:
        """The first rows where these columns all have numbers, a line for each column.

        They are enough to see whether a guess is absurd. The rows of two files cannot be compared, so none come back.
        """
        if not all(columns) or len(set(map(self.owner, columns))) > 1:
            return np.zeros((len(columns), 0))
        values = np.array([read_numbers(self.head(name), Style(self.spec.input.decimal or ".")) for name in columns])
        return values[:, (np.abs(values) < limits.MAGNITUDE).all(axis=0)]

    def alike_in_size(self, one: str, other: str) -> bool:
        """True unless the first rows of one column are over four times as large as those of the other."""
        sizes = np.abs(self.first_numbers(one, other)).sum(axis=1)
        return bool(sizes.max() <= 4 * sizes.min() or sizes[1] == 0)

    def follows(self, predicted: str, actual: str) -> bool:
        """Whether R² is above 0 in the first rows."""
        guess, truth = self.first_numbers(predicted, actual)
        return bool(len(truth) and np.square(guess - truth).mean() < truth.var())


def as_numbers(labels: Iterable[str]) -> list[str]:
    """What a private column's labels go by. A blank stays blank."""
    return [label and f"#{number}" for number, label in enumerate(labels, 1)]


def private_columns(spec: Spec, detected: Collection[str]) -> set[str]:
    """The columns of ids that the report may not print. Of a key in several columns, only a person's part is an id."""
    columns = spec.columns
    if spec.report.show_ids:
        return set()
    groups = columns.groups if "group" not in detected or names.plain(str(columns.group)) == "unique id" else []
    return {name for key in (groups, columns.keys) for name in key if len(key) == 1 or names.has(name, names.PEOPLE)}
