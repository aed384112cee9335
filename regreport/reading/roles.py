"""Which column is which: those that the spec names, and those that can be recognised beyond doubt."""

import re
from collections.abc import Callable
from typing import Any

from regreport import limits
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.dates import holds_dates
from regreport.reading.labels import may_be_split
from regreport.reading.numbers import holds_numbers
from regreport.reading.table import Table, fold
from regreport.spec import Columns, Spec

_SINGLE = ("baseline", "time", "group", "weight", "split", "fold", "output")


class Unsure(InputError):
    """No column, or more than one, fits a role."""

    def __init__(self, role: str, problem: str) -> None:
        super().__init__(role, problem)
        self.role, self.problem = role, problem

    def __str__(self) -> str:
        return f"{self.problem} Name it in the spec, as in 'columns: {{{self.role}: ...}}'."


def named_columns(columns: Columns) -> list[str]:
    bounds = [columns.interval.lower, columns.interval.upper] if columns.interval else []
    singles = [getattr(columns, role) for role in ("actual", *_SINGLE)]
    return [name for name in (*singles, *columns.models, *columns.keys, *(columns.segments or []), *bounds) if name]


class Roles:
    """The spec's `columns`, with every name spelt as the file spells it. The table `actuals` holds the truth."""

    def __init__(self, table: Table, actuals: Table, spec: Spec) -> None:
        self.table, self.actuals, self.spec = table, actuals, spec
        self.detected: dict[str, str] = {}
        self.columns = spec.columns
        self._respell()

    def owner(self, name: str) -> Table:
        return self.table if name in self.table.names else self.actuals

    def is_open(self, role: str) -> bool:
        """The spec neither names this column nor switches it off."""
        return getattr(self.columns, role) is None and role not in self.spec.columns.model_fields_set

    def take(self, role: str, value: Any, detected: bool = True) -> None:
        self.columns = self.columns.model_copy(update={role: value})
        if detected:
            self.detected[role] = ", ".join(value) if isinstance(value, list) else value

    def _find(self, role: str, name: str, *tables: Table) -> str:
        for table in tables or (self.table, self.actuals):
            if found := table.find(name):
                return found
        raise (tables or (self.table,))[0].no_such_column(f"columns.{role}", name)

    def _respell(self) -> None:
        homes = {"actual": (self.actuals,), "predicted": (self.table,), "id": (self.table,)}
        for role in ("actual", "predicted", "id", "segments", *_SINGLE):
            if value := getattr(self.columns, role):
                found = [
                    self._find(role, name, *homes.get(role, ()))
                    for name in ([value] if isinstance(value, str) else value)
                ]
                self.take(role, found[0] if isinstance(value, str) else list(dict.fromkeys(found)), detected=False)
        if interval := self.columns.interval:
            bounds = {side: self._find(f"interval.{side}", getattr(interval, side)) for side in ("lower", "upper")}
            self.take("interval", interval.model_copy(update=bounds), detected=False)

    def _free(self, table: Table) -> list[str]:
        taken = set(named_columns(self.columns))
        if table is not self.table:
            taken -= set(self.columns.models)
        return [name for name in table.names if name not in taken]

    def find_actual_and_predicted(self) -> None:
        self._take_forecast_layout()
        if not self.columns.predicted:
            found = [name for name in self._free(self.table) if names.is_predicted(name) and self._numeric(name)]
            self.take("predicted", self._sole("predicted", self.table, found))
        if not self.columns.actual:
            self.take("actual", self._sole("actual", self.actuals, self._actual_candidates()))
        if self.table is self.actuals and self.columns.actual in (*self.columns.models, self.columns.baseline):
            raise InputError(f"columns: {quoted(self.columns.actual)} is named as both the actual and a prediction.")
        if "constant" in (*self.columns.models[1:], self.columns.baseline):
            raise InputError("columns: 'constant' is the name of the built-in constant guess. Rename that column.")

    def _numeric(self, name: str, table: Table | None = None) -> bool:
        head = (table or self.table).head(name)
        return holds_numbers(head) and not holds_dates(head)

    def _sole(self, role: str, table: Table, candidates: list[str]) -> str:
        if len(candidates) == 1:
            return table.find(candidates[0]) or candidates[0]
        if candidates:
            raise Unsure(
                role, f"{table.name} has several columns that could be the {role} values: {listed(candidates)}."
            )
        problem = (
            f"Cannot tell which column of {table.name} holds the {role} values. Its columns are {listed(table.names)}."
        )
        if len(table.names) == 1:
            raise InputError(f"{problem} If it has more, name their separator in the spec as input.delimiter.")
        raise Unsure(role, problem)

    def _actual_candidates(self) -> list[str]:
        free = self._free(self.actuals)
        subject = names.subject(self.columns.models[0])
        target = fold(self.spec.target.name or "")
        # Beside an x, a y may well be a coordinate or a width.
        coordinate = "x" in map(fold, free) and len(free) > 2
        tiers: tuple[Callable[[str], bool], ...] = (
            lambda name: names.is_actual(name) or (bool(subject) and subject != ["y"] and names.words(name) == subject),
            lambda name: (bool(subject) and names.words(name) == subject) or fold(name) == target,
            lambda name: names.may_be_actual(name) and not (coordinate and fold(name) == "y"),
            lambda name: self.actuals is not self.table and len(free) == 1,
        )
        found = ([name for name in free if fits(name) and self._numeric(name, self.actuals)] for fits in tiers)
        return next(filter(None, found), [])

    def _take_forecast_layout(self) -> None:
        """Cross-validation output of Prophet (ds, yhat, y, cutoff) and Nixtla (unique_id, ds, cutoff, y, models)."""
        present = {fold(name): name for name in self.table.names}
        if self.columns.actual or not {"ds", "y"} <= set(present) or not {"yhat", "unique_id", "cutoff"} & set(present):
            return
        for role, name in (("actual", "y"), ("time", "ds"), ("group", "unique_id"), ("fold", "cutoff")):
            if name in present and self.is_open(role):
                self.take(role, present[name])
        if not self.columns.predicted and "yhat" in present:
            self.take("predicted", present["yhat"])
        elif not self.columns.predicted and {"unique_id", "cutoff"} <= set(present):
            extra = re.compile(r"(unique_id|ds|cutoff|index|unnamed: \d+|column \d+|.*-(lo|hi)-[\d.]+|.*-median)")
            models = [n for n in self._free(self.table) if not extra.fullmatch(fold(n)) and self._numeric(n)]
            if 0 < len(models) <= limits.MODELS:
                self.take("predicted", models if len(models) > 1 else models[0])
        if self.columns.models and self.is_open("interval"):
            self._take_forecast_interval(present, fold(self.columns.models[0]))

    def _take_forecast_interval(self, present: dict[str, str], model: str) -> None:
        """Prophet does not write down its level, so none is assumed."""
        levels = [match[1] for name in present if (match := re.fullmatch(rf"{re.escape(model)}-lo-([1-9]\d)", name))]
        level = max(levels, default=None)
        lower, upper = (f"{model}-lo-{level}", f"{model}-hi-{level}") if level else (f"{model}_lower", f"{model}_upper")
        if lower in present and upper in present:
            bounds = {"lower": present[lower], "upper": present[upper], "level": level and f"{level}%"}
            self.take("interval", Columns.model_validate({"interval": bounds}).interval, detected=False)
            self.detected["interval"] = f"{present[lower]}, {present[upper]}"

    def _unnamed(self) -> list[str]:
        """A segment or key may be the date or the split as well."""
        taken = set(named_columns(self.columns)) - {*(self.columns.segments or []), *self.columns.keys}
        return [name for name in dict.fromkeys([*self.table.names, *self.actuals.names]) if name not in taken]

    def split_candidates(self) -> list[str]:
        return [n for n in self._unnamed() if may_be_split(n, self.owner(n).head(n))] if self.is_open("split") else []

    def date_candidates(self) -> list[str]:
        return [n for n in self._unnamed() if holds_dates(self.owner(n).head(n))] if self.is_open("time") else []
