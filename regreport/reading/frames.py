"""pandas and Polars frames, Arrow tables and dicts of columns. The caller's data is only ever read."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import pandas as pd
import pyarrow as pa

from regreport.errors import InputError
from regreport.predictions import Codes
from regreport.reading.formats import SMALL_ROWS
from regreport.reading.table import HEAD_ROWS, Cells, Column, Table, column_of, unique_names


def as_frame(data: Any) -> Any:
    """A pandas frame or an Arrow table."""
    if isinstance(data, pd.DataFrame | pa.Table):
        return data
    try:
        if hasattr(data, "to_arrow") and hasattr(data, "columns"):
            return data.to_arrow()
        if hasattr(data, "__arrow_c_stream__") and not isinstance(data, pd.Series):
            return pa.table(data)
        if isinstance(data, Mapping) or (isinstance(data, list) and data and isinstance(data[0], Mapping)):
            return pd.DataFrame(data)
    except (ValueError, TypeError) as error:
        raise InputError(f"The data cannot be made into a table: {error}.") from None
    raise InputError(
        f"The data must be a file name, a data frame or an Arrow table, not {type(data).__name__}. "
        "For arrays, write evaluate(actual=..., predicted=...)."
    )


def frame_table(data: Any, name: str = "the data", row: Codes | None = None) -> Table:
    frame = as_frame(data)
    column: Callable[[int, int | None], Column]
    if isinstance(frame, pa.Table):
        header, column = frame.column_names, lambda place, rows: _plain(frame.column(place)[:rows])
    else:
        series = [(str(label), frame.iloc[:, place]) for place, label in enumerate(frame.columns)]
        series += _from_index(frame.index, {label for label, _ in series})
        header, column = [label for label, _ in series], lambda place, rows: _arrow(series[place][1].iloc[:rows])
    places = {label: place for place, label in enumerate(unique_names(header))}

    def load(wanted: Sequence[str], numeric: Collection[str]) -> Cells:
        columns = {label: column(places[label], None) for label in wanted}
        return Cells(columns, range(1, len(frame) + 1) if row is None else row)

    small = len(frame) <= SMALL_ROWS
    return Table(name, header, lambda label: column(places[label], HEAD_ROWS), load, small, is_file=False)


def _from_index(index: pd.Index, taken: set[str]) -> list[tuple[str, pd.Series]]:
    """An index counts as a column if it has a name or holds dates."""
    levels = [index.get_level_values(level) for level in range(index.nlevels)]
    dated = pd.DatetimeIndex | pd.PeriodIndex
    named = [(str(level.name or "index"), level) for level in levels if level.name or isinstance(level, dated)]
    return [(label, pd.Series(level)) for label, level in named if label not in taken]


def _arrow(series: pd.Series) -> Column:
    if isinstance(series.dtype, pd.PeriodDtype):
        series = series.dt.to_timestamp()
    if series.dtype != object:
        try:
            values = pa.array(series, from_pandas=True)
            if not isinstance(values.type, pa.BaseExtensionType):
                return _plain(values if isinstance(values, pa.ChunkedArray) else pa.chunked_array([values]))
        except (pa.ArrowException, TypeError):
            pass  # a type that Arrow lacks, such as sparse or interval: take it cell by cell
    return column_of(series.tolist())


def _plain(column: Column) -> Column:
    """Arrow's compute functions know the classic layouts only."""
    if pa.types.is_float16(column.type):
        return column.cast(pa.float32())
    if pa.types.is_dictionary(column.type) and not pa.types.is_string(column.type.value_type):
        decoded = [chunk.dictionary.cast(pa.string()).take(chunk.indices) for chunk in column.chunks]
        return pa.chunked_array(decoded, pa.string())
    return column.cast(pa.string()) if pa.types.is_string_view(column.type) else column
