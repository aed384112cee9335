"""The user's data and spec to a Dataset, and the spec with its columns resolved."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from regreport import limits
from regreport.batch import EPSILON, UNLABELLED, Batch, Codes, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError, listed
from regreport.reading import join
from regreport.reading.cells.conventions import shared_unit
from regreport.reading.join import CASE, JOIN_KEY, MODEL, NO_MODEL, OTHER_MODEL, ROWS, Columns, Field
from regreport.reading.needs import amounts_of, is_dated, join_keys, needs_of, owner_of, sheets_of
from regreport.reading.roles import Roles
from regreport.reading.roles.splits import split_codes
from regreport.reading.side import Side
from regreport.reading.sources import open_table
from regreport.reading.text import tidy
from regreport.reading.traits import Pointer
from regreport.reading.verify import verify
from regreport.spec import Spec

log = logging.getLogger(__name__)

_BATCH_FIELDS = {field.name for field in fields(Batch)}


def read(
    data: Any, spec: Spec, *, actual: Any = None, predicted: Any = None, actuals: Any = None, each: str | None = None
) -> tuple[Dataset, Spec]:
    """Every fault in the data is raised here. On a cluster that takes one scan, or two with a join or cost columns."""
    if actual is not None or predicted is not None:
        from regreport.reading.sources.arrays import array_table

        if actuals is not None or isinstance(data, str | os.PathLike):
            raise InputError("actual= and predicted= take values. To name a file's columns, use the spec's columns.")
        table, spec = array_table(data, actual, predicted, spec)
    elif data is None:
        raise InputError("Give the data as a file name or a frame, or give actual= and predicted=.")
    else:
        table = open_table(data, spec)
    roles = Roles(table, table if actuals is None else open_table(actuals, spec, "the actuals"), spec, each)
    assembly = _Assembly(roles)
    dataset = assembly.dataset()
    if roles.detected:
        log.info("Columns taken: %s.", "; ".join(f"{role} = {name}" for role, name in roles.detected.items()))
    target = spec.target.model_copy(update={"unit": spec.target.unit or assembly.unit})
    return dataset, roles.spec.model_copy(update={"target": target})


class _Assembly:
    """Settles the roles, and then how each field of a batch is read."""

    def __init__(self, roles: Roles) -> None:
        self.roles, sheets = roles, sheets_of(roles)
        roles.settle(*(sheet.facts.candidates for sheet in sheets))
        for sheet in sheets:
            sheet.require(needs_of(roles, sheet.table, settled=True))
        self.sides = [Side(sheet, row) for sheet, row in zip(sheets, ROWS, strict=False)]
        self.main, self.names = self.sides[0], dict[Field, list[str] | None]()
        self.amounts = {
            field: (self.sides[table is not roles.table], name) for field, (table, name) in amounts_of(roles).items()
        }
        self._add_amounts()
        self.unit = shared_unit(
            [(side.sheet.facts.numbers[n], side.sheet.pointer(n)) for side, n in self.amounts.values()]
        )
        self.dated = self._add_times()
        self._add_measures()
        self._add_labels()
        self._add_keys()

    def _side(self, *label: str) -> Side:
        return self.sides[owner_of(self.roles, label) is not self.roles.table]

    def _add_amounts(self, dash: str | None = None) -> None:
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
            sheet = self._side(name).sheet
            self._side(name).add_measure(("weight", ""), name)
            if rows := [
                row for trait, row in sheet.facts.numbers[name].seen.items() if trait in ("negative", "infinite")
            ]:
                raise sheet.pointer(name)(min(rows), "is not a weight, which must be 0 or more.")
        if name := columns.horizon:
            self._side(name).add_horizon(name)
        for name in self.roles.spec.cost_columns:
            self._side(name).add_cost(name)

    def _add_labels(self) -> None:
        roles, columns = self.roles, self.roles.columns
        labels: list[tuple[Field, Sequence[str | None], int | None]] = [
            (("group", ""), columns.groups, None),
            (("fold", ""), [columns.fold], limits.FOLDS),
            (("output", ""), [columns.output], limits.OUTPUTS),
            *((("labels", name), [name], None) for name in roles.labels),
        ]
        for field, names, most in labels:
            if label := tuple(filter(None, names)):
                side = self._side(*label)
                self.names[field] = side.add_labels(field, label, side.coding(label, most))
        for name in roles.segments:
            try:
                self.names["segments", name] = self._side(name).add_segment(name, as_names=name in roles.hidden)
            except InputError:
                if name in roles.breakdowns:
                    raise
        if columns.split:
            self._add_split(self._side(columns.split), columns.split)
        if columns.model:
            places = {"": NO_MODEL} | {model: place for place, model in enumerate(self._pivoted)}
            coding = self.main.coding((columns.model,), limits.SEGMENT_VALUES, merge_case=True)
            codes = np.array([places.get(model, OTHER_MODEL) for model in coding.names], np.int16)
            self.main.add_recoded(MODEL, (columns.model,), coding, codes, NO_MODEL)

    @property
    def _pivoted(self) -> list[str]:
        return [name for name in self.roles.models if name in self.roles.pivoted]

    @staticmethod
    def _add_split(side: Side, name: str) -> None:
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
            pairs = list(join_keys(roles).items())
            for table, side in enumerate(self.sides):
                ours, theirs, date_format = side.sheet, self.sides[1 - table].sheet, roles.spec.input.date_format
                clocks = {
                    name: ours.facts.times[name].key_clock(date_format, ours.pointer(name), theirs.facts.times[other])
                    for name, other in ((pair[table], pair[1 - table]) for pair in pairs if is_dated(roles, pair))
                }
                side.add_key(JOIN_KEY, [pair[table] for pair in pairs], clocks)

    def _columns(self) -> Source[Columns]:
        roles, columns = self.roles, self.roles.columns
        source, rows = self.main.columns(), sum(len(side.sheet) for side in self.sides)
        if roles.joined:
            repeats = any((columns.fold, columns.cutoff, columns.horizon, columns.model))
            source = join.joined(source, self.sides[1].columns(), [side.gaps for side in self.sides], rows, repeats)
        if columns.model:
            source = join.pivoted(source, self._pivoted, rows, by_id=bool(columns.keys))
        return source.keep()

    def _batches(self, source: Source[Columns]) -> Source[Batch]:
        return source.map(partial(_batch, self.roles.models, self.main.sheet.numbering))

    def _verify(self, source: Source[Columns]) -> list[bool]:
        return verify(source, self.roles, [side.sheet for side in self.sides], self.names.get(("output", "")))

    def dataset(self) -> Dataset:
        roles, table, source = self.roles, self.roles.table, self._columns()
        gappy = self._verify(source)
        names = {field: self._shown(field, found, gappy) for field, found in self.names.items()}
        single = any("single precision" in side.sheet.facts.numbers[name].seen for side, name in self.amounts.values())
        dataset = Dataset(
            batches=self._batches(source),
            models=roles.models,
            groups=names.get(("group", "")),
            folds=names.get(("fold", "")),
            outputs=names.get(("output", "")),
            segments={name: found for (kind, name), found in names.items() if kind == "segments"},
            labels={name: found for (kind, name), found in names.items() if kind == "labels" and found},
            dated=self.dated,
            precision=float(np.finfo(np.float32).eps) if single else EPSILON,
            set_aside=dict(sum((side.sheet.set_aside for side in self.sides), Counter[str]())),
            detected=roles.detected,
            each=roles.each,
            source=tidy(Path(table.name).absolute().name) if table.is_file else None,
        )
        dashes = [
            (side.sheet.pointer(n), row) for side, n in self.amounts.values() if (row := side.sheet.doubtful_dash(n))
        ]
        return replace(dataset, if_zeros=partial(self._with_zeros, dataset, *dashes[0])) if dashes else dataset

    def _shown(self, field: Field, names: list[str] | None, gappy: Sequence[bool]) -> list[str] | None:
        """With a blank for rows that the column's table lacks, and with numbers in place of ids."""
        if names is None:
            return None
        side = 0 if field in self.main.gaps else 1
        if gappy[side] and "" not in names[-1:]:
            names = [*names, ""]
        column = self.roles.columns.fold if field[0] == "fold" else field[1] if field[0] == "segments" else None
        return [name and f"#{number}" for number, name in enumerate(names, 1)] if column in self.roles.hidden else names

    def _with_zeros(self, dataset: Dataset, point: Pointer, row: int) -> tuple[Dataset, InputError]:
        self._add_amounts(dash="zero")
        question = point(
            row,
            "could be a zero, as accountants write it, or a missing value, and the answer depends on it. "
            "Say which in the spec: input.dash: zero or missing.",
        )
        source = self._columns()
        try:
            self._verify(source)
        except InputError:  # a row that only the zeros bring in has no cost
            raise question from None
        return replace(dataset, batches=self._batches(source)), question


def _batch(models: list[str], numbering: Callable[[Codes], Codes], columns: Columns) -> Batch:
    found: dict[str, Any] = {"models": dict.fromkeys(models), "row": numbering(columns[ROWS[0]])}
    for (field, name), values in columns.items():
        if field in _BATCH_FIELDS and name:
            found.setdefault(field, {})[name] = values
        elif field in _BATCH_FIELDS:
            found[field] = values
    return Batch(**found)
