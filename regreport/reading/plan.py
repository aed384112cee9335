"""Which column of which table becomes each field of a batch, and how it is read."""

import logging
from collections.abc import Sequence

import numpy as np

from regreport import limits
from regreport.batch import UNLABELLED
from regreport.errors import InputError, listed
from regreport.reading.cells.conventions import shared_unit
from regreport.reading.join import CASE, JOIN_KEY, MODEL, NO_MODEL, OTHER_MODEL, ROWS, Field
from regreport.reading.needs import amounts_of, join_key, needs_of, owner_of, sheets_of
from regreport.reading.roles import Roles
from regreport.reading.roles.splits import split_codes
from regreport.reading.side import Side
from regreport.reading.table import Table
from regreport.reading.text import once

log = logging.getLogger(__name__)


class Plan:
    """Settles the roles, and then how each field of a batch is read."""

    def __init__(self, roles: Roles) -> None:
        self.roles = roles
        sheets = sheets_of(roles)
        roles.settle(*(sheet.facts.candidates for sheet in sheets))
        for sheet in sheets:
            sheet.require(needs_of(roles, sheet.table, settled=True))
        self.sides = [Side(sheet, row) for sheet, row in zip(sheets, ROWS, strict=False)]
        self.main = self.sides[0]
        self.names: dict[Field, list[str] | None] = {}  # of each field's codes; None for a segment of amounts
        self.amounts = {field: (self._side_of(table), name) for field, (table, name) in amounts_of(roles).items()}
        self.add_amounts()
        compared = [(side.sheet.facts.numbers[name], side.sheet.pointer(name)) for side, name in self.amounts.values()]
        self.unit = shared_unit(compared)
        self.dated = self._add_times()
        self._add_measures()
        self._add_labels()
        self._add_keys()

    @property
    def pivoted(self) -> list[str]:
        """The models that are labels of a long table, the judged one first."""
        return [name for name in self.roles.models if name in self.roles.pivoted]

    def _side_of(self, table: Table) -> Side:
        return self.main if table is self.roles.table else self.sides[1]

    def _side(self, *label: str) -> Side:
        return self._side_of(owner_of(self.roles, label))

    def add_amounts(self, dash: str | None = None) -> None:
        for field, (side, name) in self.amounts.items():
            side.add_numbers(field, name, side.sheet.checked_style(name, dash))

    def _add_times(self) -> bool:
        """Whether they are dates. A column that nobody named is not used if it cannot be read."""
        named = {role: name for role in ("time", "cutoff") if (name := getattr(self.roles.columns, role))}
        facts = {role: self._side(name).sheet.facts.times[name] for role, name in named.items()}
        dated: dict[str, bool] = {}
        for role, name in named.items():
            try:
                clock = self._side(name).clock(name, facts.get("cutoff" if role == "time" else "time"))
            except InputError as error:
                if role not in self.roles.detected:
                    raise
                log.warning("The date column was not used. %s", error)
                self.roles.drop(role)
                continue
            if role == "cutoff" and dated.get("time") and not clock.dated:
                clock = self._side(name).clock(name, named_as="date")
            self._side(name).add_times((role, ""), name, clock)
            dated[role] = clock.dated
        if len(set(dated.values())) > 1:
            raise InputError(f"columns: time and cutoff ({listed(named.values())}) must both be dates or both steps.")
        return any(dated.values())

    def _add_measures(self) -> None:
        columns = self.roles.columns
        if name := columns.weight:
            side = self._side(name)
            side.add_measure(("weight", ""), name)
            seen = side.sheet.facts.numbers[name].seen
            if rows := [seen[trait] for trait in ("negative", "infinite") if trait in seen]:
                raise side.sheet.pointer(name)(min(rows), "is not a weight, which must be 0 or more.")
        if name := columns.horizon:
            self._side(name).add_horizon(name)
        for name in self.roles.spec.cost_columns:
            self._side(name).add_cost(name)

    def _add_labels(self) -> None:
        roles, columns = self.roles, self.roles.columns
        self._add_label(("group", ""), columns.groups)
        self._add_label(("fold", ""), once([columns.fold]), limits.FOLDS)
        self._add_label(("output", ""), once([columns.output]), limits.OUTPUTS)
        for name in roles.labels:
            self._add_label(("labels", name), [name])
        for name in roles.segments:
            try:
                self.names["segments", name] = self._side(name).add_segment(name, as_names=name in roles.hidden)
            except InputError:
                if name in roles.breakdowns:
                    raise
        if columns.split:
            self._add_split(columns.split)
        if columns.model:
            self._add_model(columns.model)

    def _add_label(self, field: Field, columns: Sequence[str], most: int | None = None) -> None:
        if label := tuple(columns):
            side = self._side(*label)
            self.names[field] = side.add_labels(field, label, side.coding(label, most))

    def _add_model(self, name: str) -> None:
        places = {"": NO_MODEL} | {model: place for place, model in enumerate(self.pivoted)}
        coding = self.main.coding((name,), limits.SEGMENT_VALUES, merge_case=True)
        codes = np.array([places.get(model, OTHER_MODEL) for model in coding.names], np.int16)
        self.main.add_recoded(MODEL, (name,), coding, codes, NO_MODEL)

    def _add_split(self, name: str) -> None:
        side = self._side(name)
        coding = side.coding((name,), limits.SEGMENT_VALUES)
        parts = split_codes(coding.names, name)
        if None in parts:
            unknown = coding.spellings.filter(np.array([part is None for part in parts])[coding.codes])
            raise side.sheet.pointer(name)(
                side.sheet.first_row(name, unknown),
                "is not train, validation or test. Relabel it, or set columns.split: null to judge every row.",
            )
        side.add_recoded(("split", ""), (name,), coding, np.array(parts, np.uint8), UNLABELLED)

    def _add_keys(self) -> None:
        roles = self.roles
        if keys := roles.columns.keys:
            self.main.add_key(("key", ""), keys, {})
            if roles.spec.report.show_ids:
                self.main.add_ids(keys)
        if roles.columns.model:
            self.main.add_case(CASE, roles.pivot_keys)
        if roles.joined:
            self._add_join_key(*self.sides)
            self._add_join_key(*reversed(self.sides))

    def _add_join_key(self, side: Side, other: Side) -> None:
        sheet, parts, clocks = side.sheet, join_key(self.roles, side.sheet.table), {}
        for part in parts:
            if part.dated:
                ours, theirs = sheet.facts.times[part.name], other.sheet.facts.times[part.other]
                clocks[part.name] = ours.key_clock(sheet.settings.date_format, sheet.pointer(part.name), theirs)
        side.add_key(JOIN_KEY, [part.name for part in parts], clocks)
