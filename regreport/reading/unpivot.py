"""A planner's sheet, with a column for each period and a row for each measure, as a row for each item and period."""

import re
from collections.abc import Callable
from dataclasses import replace
from operator import add
from typing import Any, Literal

import numpy as np

from regreport.errors import InputError, listed
from regreport.reading import names
from regreport.reading.cells.columns import Column, distinct, is_mixed
from regreport.reading.cells.dates import heading_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.table import Table, table_in_memory
from regreport.reading.text import DASHES, fold, is_gap, once, tidy
from regreport.spec import Spec

_MOST_SEARCHED = 100  # columns, for the one that names the measures
_SUMMARY = re.compile(r".*\b(total|sum|ytd|fy|avg|average|mean)\b.*|.*(合计|总计).*")


def unpivoted(table: Table, spec: Spec, role: Literal["actual", "predicted"] | None = None) -> Table:
    """The table itself, unless the actuals are rows of it. Then each measure is a column, and the headings the time.

    Where the truth has a file of its own, each table has one `role`, and need not name its measure.
    """
    given = spec.columns
    familiar = (names.is_actual(name) or names.is_predicted(name) or name == "y" for name in table.names)
    if any(map(table.find, once([given.actual], given.models))) or any(familiar):
        return table
    named = given.models if role == "predicted" else once([given.actual])
    measure = _measure_column(table, named, names.is_predicted if role == "predicted" else names.is_actual)
    periods = heading_dates(table.names)
    if measure and not periods:
        later = table.names[table.names.index(measure) + 1 :]
        periods = [name for name in later if holds_numbers(table.head(name)) and not names.fits(name, _SUMMARY)]
    if not (periods and (measure or role)):
        return table
    import pandas as pd

    sheet = pd.concat(
        pd.DataFrame({name: _cells(column) for name, column in chunk.columns.items()}, chunk.row, dtype=object)
        for chunk in table.scan(table.names).reduce(lambda chunk: [chunk], add)
    ).sort_index()
    labels = sheet.drop(columns=periods).map(lambda cell: tidy(str("" if cell is None else cell)))
    measures = labels.pop(measure) if measure else pd.Series(next(iter(named), role), sheet.index, name="")
    rows = _items(table, labels, measures)
    items = rows["item"].unique()
    by_measure = {
        name: sheet.loc[own.index, periods].set_axis(own["item"]).reindex(items).to_numpy().ravel()
        for name, own in rows.groupby("measure", sort=False)
    }
    cases = pd.DataFrame(by_measure, dtype=object)
    cases = cases[cases.map(_is_value).any(axis=1)]  # a case without any value does not exist
    lines = items[cases.index // len(periods)]
    columns = dict(sheet.loc[lines, labels.columns])
    if len(periods) > 1 or heading_dates(periods):
        time = given.time if given.time and not table.find(given.time) else "period"
        columns[time] = np.take(periods, cases.index % len(periods))
    columns |= dict(cases)
    tall = table_in_memory(table.name, list(columns), map(list, columns.values()), len(lines))
    return replace(table, header=tall.header, head=tall.head, scan=tall.scan, shown_rows=np.append(0, lines).take)


def _measure_column(table: Table, named: list[str], is_familiar: Callable[[str], bool]) -> str | None:
    """The column with one of the `named` measures among its labels or, if none is named, with a familiar one."""
    for name in table.names[:_MOST_SEARCHED]:
        labels = set(map(fold, distinct(table.head(name))[0].to_pylist())) - {"true"}
        if labels.intersection(map(fold, named)) if named else any(map(is_familiar, labels)):
            return name
    return None


def _items(table: Table, labels: Any, measures: Any) -> Any:
    """For each line that names a measure: the measure, and its item as the line on which that first stands."""
    measures = measures[measures != ""]
    measures = measures.groupby(measures.map(fold)).transform("first")
    leads = measures == measures.iloc[0]
    labels = labels.loc[measures.index]
    labels = labels.mask(labels.eq("").mul(~leads, axis=0)).ffill()  # an item may be named on its first row alone
    keys = list(labels)
    for name in reversed(labels.columns):  # a total, a source or a comment differs between an item's rows
        fewer = [key for key in keys if key != name]
        is_key = names.is_id(name) or names.is_key(name, names.SERIES) or not fewer
        if not is_key and not labels[fewer].join(measures).duplicated().any():
            keys = fewer
    rows = measures.to_frame("measure")
    rows["item"] = rows.index.to_series().groupby(labels[keys].apply(tuple, axis=1)).transform("first")
    if len(again := rows.index[rows.duplicated()]):
        raise InputError(
            f"{table.name}, {table.row_word} {again[0]}: there is already a row of "
            f"{listed([*labels.loc[again[0], keys], measures[again[0]]])}. "
            "Remove one, or add a column that tells them apart."
        )
    return rows


def _is_value(cell: Any) -> bool:
    """A dash may be a zero."""
    return not is_gap(str(cell)) or str(cell).strip() in DASHES


def _cells(column: Column) -> list[Any]:
    cells = column.to_pylist()
    return [cell and (cell["text"] or cell["number"]) for cell in cells] if is_mixed(column) else cells
