"""Tables and a spec to Predictions, and the spec with its columns resolved."""

import logging
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from regreport import limits
from regreport.errors import InputError, listed
from regreport.predictions import UNLABELLED, Floats, Predictions
from regreport.reading.dates import read_times
from regreport.reading.formats import open_file
from regreport.reading.join import Pairing, spread
from regreport.reading.labels import is_split, read_labels, read_segment, read_split
from regreport.reading.numbers import read_numbers
from regreport.reading.roles import Roles, named_columns
from regreport.reading.sheet import Sheet
from regreport.reading.table import Source, Table, as_text, tidy
from regreport.spec import Spec

log = logging.getLogger(__name__)


def open_table(data: Any, spec: Spec, name: str = "the data") -> Table:
    if isinstance(data, str | os.PathLike):
        return open_file(Path(data), spec.input, named_columns(spec.columns))
    from regreport.reading.frames import frame_table

    return frame_table(data, name)


def read_predictions(table: Table, spec: Spec, actuals: Table | None = None) -> tuple[Predictions, Spec]:
    roles = Roles(table, actuals or table, spec)
    if actuals and not roles.columns.keys:
        shared = [name for name in table.names if actuals.find(name)]
        raise InputError(
            f"To pair the predictions with {actuals.name}, name their key in the spec as columns.id. "
            f"The columns that both have: {listed(shared) or 'none'}."
        )
    roles.find_actual_and_predicted()
    reader = _Reader(roles)
    predictions = reader.predictions()
    if roles.detected:
        log.info("Columns taken: %s.", "; ".join(f"{role} = {name}" for role, name in roles.detected.items()))
    target = spec.target.model_copy(update={"unit": spec.target.unit or ("%" if reader.main.percent else None)})
    del reader
    pa.default_memory_pool().release_unused()
    return predictions, spec.model_copy(update={"columns": roles.columns, "target": target})


class _Reader:
    def __init__(self, roles: Roles) -> None:
        self.roles, self.settings, columns = roles, roles.spec.input, roles.columns
        self.splits, self.dates = roles.split_candidates(), roles.date_candidates()
        if len(self.dates) > 1:
            log.warning(
                "Several columns hold dates (%s), so none was used. Name one as columns.time.", listed(self.dates)
            )
            self.dates = []
        joined = roles.actuals is not roles.table
        self.keys = [
            *columns.keys,
            *([columns.output] if columns.output and roles.actuals.find(columns.output) else []),
        ]
        self.models = [*columns.models, *filter(None, [columns.baseline])]
        amounts = [*self.models, *([columns.interval.lower, columns.interval.upper] if columns.interval else [])]
        others = [*(columns.segments or []), *self.splits, *self.dates]
        others += filter(
            None, [columns.time, columns.group, columns.weight, columns.split, columns.fold, columns.output]
        )
        others += self.keys if joined or roles.spec.report.show_ids else []
        assert columns.actual
        self.main = self.truth = self._load(roles.table, amounts, others, [] if joined else [columns.actual])
        self.pairing = None
        if joined:
            their_keys = [roles.actuals.find(key) for key in self.keys]
            if None in their_keys:
                raise roles.actuals.no_such_column("columns.id", self.keys[their_keys.index(None)])
            self.truth = self._load(roles.actuals, amounts, others, [columns.actual], [*filter(None, their_keys)])
            left, right = [*map(self.main.source, self.keys)], [self.truth.source(key) for key in their_keys if key]
            self.pairing = Pairing.of(left, right, self.settings.date_format, repeats=bool(columns.fold))

    def _load(self, table: Table, amounts: list[str], others: list[str], actual: list[str], keys: Any = ()) -> Sheet:
        def own(names: list[Any]) -> list[str]:
            return [name for name in dict.fromkeys(names) if name and self.roles.owner(name) is table]

        columns = self.roles.columns
        times, measures = own([columns.time, *self.dates]), own([*(columns.segments or []), columns.weight])
        numbers = list(dict.fromkeys([*actual, *own(amounts)]))
        return Sheet(table, numbers, [*own(others), *keys], self.settings.decimal, times, measures)

    def _sheet(self, name: str) -> Sheet:
        return self.main if self.roles.owner(name) is self.main.table else self.truth

    def _joined(self, sheet: Sheet, values: Any, gap: float = np.nan) -> Any:
        if self.pairing is None:
            return values
        return spread(values, self.pairing.predictions if sheet is self.main else self.pairing.actuals, gap)

    def _amount(self, name: str) -> Floats:
        return self._joined(self._sheet(name), self._sheet(name).amounts[name])

    def _read(self, name: str | None, parse: Callable[[Source], Any], gap: float = np.nan) -> Any:
        return self._joined(self._sheet(name), parse(self._sheet(name).source(name)), gap) if name else None

    def predictions(self) -> Predictions:
        self._settle_split()
        time, dated = self._time()
        columns, table = self.roles.columns, self.main.table
        assert columns.actual
        set_aside = Counter(self.main.set_aside) + Counter(self.truth.set_aside if self.pairing else {})
        return Predictions(
            actual=self._joined(self.truth, self.truth.amounts[columns.actual]),
            models={name: self._amount(name) for name in self.models},
            row=self._joined(self.main, np.array(self.main.cells.row), 0) if self.pairing else self.main.cells.row,
            weight=self._read(columns.weight, self._weights),
            time=time,
            dated=dated,
            group=self._read(columns.group, read_labels),
            segments={
                n: self._read(n, lambda s: read_segment(s, self.settings.decimal)) for n in columns.segments or []
            },
            split=self._read(columns.split, read_split, UNLABELLED),
            fold=self._read(columns.fold, lambda source: read_labels(source, limits.FOLDS)),
            output=self._read(columns.output, lambda source: read_labels(source, limits.OUTPUTS)),
            lower=self._amount(columns.interval.lower) if columns.interval else None,
            upper=self._amount(columns.interval.upper) if columns.interval else None,
            id_of=_ids([*map(self.main.source, columns.keys)])
            if self.roles.spec.report.show_ids and columns.keys
            else None,
            precision=max(self.main.precision, self.truth.precision),
            set_aside=dict(set_aside),
            detected=self.roles.detected,
            source=tidy(Path(table.name).name) if table.is_file else None,
        )

    def _settle_split(self) -> None:
        found = [name for name in self.splits if is_split(self._sheet(name).source(name))]
        if len(found) > 1:
            raise InputError(f"Several columns hold train and test labels: {listed(found)}. Name one as columns.split.")
        if found:
            self.roles.take("split", found[0])

    def _time(self) -> tuple[Floats | None, bool]:
        name = self.roles.columns.time or next(iter(self.dates), None)
        if name is None:
            return None, False
        try:
            times, dated = read_times(self._sheet(name).source(name), self.settings.date_format)
        except InputError as error:
            if not self.dates:
                raise
            log.warning("The date column was not used. %s", error)
            return None, False
        if self.dates:
            self.roles.take("time", name)
        return self._joined(self._sheet(name), times), dated

    def _weights(self, source: Source) -> Floats:
        weights = read_numbers([source], self.settings.decimal)[0][0]
        wrong = (weights < 0) | np.isinf(weights)
        if wrong.any():
            raise source.error(int(wrong.argmax()), "is not a weight, which must be 0 or more.")
        return weights


def _ids(sources: list[Source]) -> Callable[[int], str]:
    def id_of(row: int) -> str:
        rows = sources[0].row
        index = rows.index(row) if isinstance(rows, range) else int((rows == row).argmax())
        return " / ".join(tidy(as_text(source.values[index : index + 1])[0].as_py() or "")[:100] for source in sources)

    return id_of
