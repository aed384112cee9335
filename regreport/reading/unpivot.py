"""A planner's sheet, with a column for each period and a row for each measure, as a row for each item and period."""

import re
from dataclasses import replace
from operator import add
from typing import Any

import numpy as np

from regreport.errors import InputError, listed
from regreport.reading import names
from regreport.reading.cells.columns import Column, as_text, is_mixed
from regreport.reading.cells.dates import heading_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.table import Table, table_in_memory
from regreport.reading.text import fold, is_gap, once, tidy
from regreport.spec import Columns, Spec

_MOST_SEARCHED = 100  # columns, for the one that names the measures
_SUMMARY = re.compile(r".*\b(total|sum|ytd|fy|avg|average|mean)\b.*|.*(合计|总计).*")


def unpivoted(table: Table, spec: Spec) -> Table:
    """The table itself, unless the actuals are rows of it. Then each measure is a column, and the headings the time."""
    measure = _measure_column(table, spec.columns)
    if not measure:
        return table
    later = table.names[table.names.index(measure) + 1 :]
    periods = heading_dates(table.names)
    periods = periods or [name for name in later if holds_numbers(table.head(name)) and not names.fits(name, _SUMMARY)]
    if not periods:
        return table
    import pandas as pd

    others = [name for name in table.names if name not in periods]
    chunks = table.scan([*others, *periods]).reduce(lambda chunk: [chunk], add)
    sheet = pd.concat(
        pd.DataFrame({name: _cells(column) for name, column in chunk.columns.items()}, chunk.row, dtype=object)
        for chunk in chunks
    ).sort_index()
    rows = _items(table, sheet[others].map(lambda cell: tidy(str("" if cell is None else cell))), measure)
    cases = sheet.loc[rows.index, periods].set_axis(range(len(periods)), axis=1).join(rows)
    cases = cases.melt(["item", "measure"], var_name="period")
    cases = cases[[not is_gap(str(cell)) for cell in cases["value"]]]  # a case without any value does not exist
    cases = cases.pivot(index=["item", "period"], columns="measure", values="value")
    lines = cases.index.get_level_values("item").to_numpy()
    columns = {name: sheet.loc[lines, name] for name in others if name != measure}
    if len(periods) > 1 or heading_dates(periods):
        time = spec.columns.time
        columns[time if time and not table.find(time) else "period"] = [periods[at] for _, at in cases.index]
    columns |= {name: cases.get(name, []) for name in rows["measure"].unique()}
    tall = table_in_memory(table.name, list(columns), map(list, columns.values()), len(lines))
    return replace(table, header=tall.header, head=tall.head, scan=tall.scan, shown_rows=np.append(0, lines).take)


def _measure_column(table: Table, given: Columns) -> str | None:
    """The column that has the actuals among its labels, where no column holds them or the predictions."""
    actual = given.actual
    familiar = (names.is_actual(name) or names.is_predicted(name) or name == "y" for name in table.names)
    if any(map(table.find, once([actual], given.models))) or any(familiar):
        return None
    for name in table.names[:_MOST_SEARCHED]:
        labels = set(map(fold, as_text(table.head(name)).drop_null().unique().to_pylist())) - {"true"}
        if fold(actual) in labels if actual else any(map(names.is_actual, labels)):
            return name
    return None


def _items(table: Table, labels: Any, measure: str) -> Any:
    """For each line that names a measure: the measure, and its item as the line on which that first stands."""
    measures = labels.pop(measure)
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


def _cells(column: Column) -> list[Any]:
    cells = column.to_pylist()
    return [cell and (cell["text"] or cell["number"]) for cell in cells] if is_mixed(column) else cells
