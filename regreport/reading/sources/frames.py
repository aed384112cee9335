"""Frames of pandas, Polars, Dask and Spark, Arrow tables and dicts of columns. The caller's data is only ever read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from regreport.engine.cluster import ClusterFrame, cluster_frame
from regreport.engine.source import BATCH_ROWS, Part
from regreport.errors import InputError
from regreport.reading.cells.columns import Column, column_of, standardised
from regreport.reading.table import (
    HEAD_ROWS,
    PARTITION_BIT,
    Chunk,
    Table,
    numbered,
    places_of,
    scan_of,
    table_in_memory,
)

if TYPE_CHECKING:
    import pandas as pd

_UNIFORM = {"string", "floating", "integer", "mixed-integer-float", "boolean", "date", "empty"}


def frame_table(data: Any, name: str = "the data") -> Table:
    return replace(_table_of(data, name), is_file=False)


def _table_of(data: Any, name: str) -> Table:
    if on_cluster := cluster_frame(data, pandas_to_arrow):
        return _cluster_table(on_cluster, name)
    if hasattr(data, "collect_schema") and hasattr(data, "lazy"):
        return _lazy_polars_table(data, name) if hasattr(data, "collect") else _polars_table(data, name)
    frame = as_frame(data)
    if isinstance(frame, pa.Table):
        return table_in_memory(name, frame.column_names, frame.columns, len(frame), standardised)
    header, series = _series_of(frame)
    return table_in_memory(name, header, [each.iloc for each in series], len(frame), _from_pandas)


def as_frame(data: Any) -> Any:
    """A pandas frame or an Arrow table."""
    if isinstance(data, pa.Table):
        return data
    import pandas as pd

    if isinstance(data, pd.DataFrame):
        return data
    try:
        if cluster_frame(data, pandas_to_arrow):
            raise TypeError("name the columns of a Dask or Spark frame in the spec")
        if hasattr(data, "to_arrow") and hasattr(data, "columns"):
            return data.to_arrow()
        if hasattr(data, "__arrow_c_stream__") and not isinstance(data, pd.Series):
            return pa.table(data)
        if isinstance(data, Mapping) or (isinstance(data, list) and data and isinstance(data[0], Mapping)):
            return pd.DataFrame(data)
    except (ValueError, TypeError) as error:
        raise InputError(f"The data cannot be made into a table: {error}.") from None
    raise InputError(
        f"The data must be a file, a data frame or an Arrow table, not {type(data).__name__}. "
        "For arrays, write evaluate(actual=..., predicted=...)."
    )


def _polars_table(frame: Any, name: str) -> Table:
    return table_in_memory(name, frame.columns, frame.get_columns(), len(frame), _from_polars)


def _lazy_polars_table(frame: Any, name: str) -> Table:
    top = _polars_table(first := frame.head(HEAD_ROWS).collect(), name)

    def pieces(wanted: Sequence[str]) -> Iterator[list[Any]]:
        chosen = frame.select(top.header[top.names.index(label)] for label in wanted)
        if hasattr(chosen, "collect_batches"):  # since Polars 1.34
            return map(list, chosen.collect_batches(chunk_size=BATCH_ROWS))
        return map(list, chosen.collect().iter_slices(BATCH_ROWS))

    return replace(top, scan=scan_of(pieces, _from_polars)) if len(first) else top


def _from_polars(series: Any) -> Column:
    return column_of(series.to_list()) if series.dtype.is_object() else standardised(series.to_arrow())


def _cluster_table(frame: ClusterFrame, name: str) -> Table:
    top = _table_of(frame.head(HEAD_ROWS), name)
    places = places_of(frame.header)
    return replace(top, scan=lambda wanted: frame.parts({label: places[label] for label in wanted}).map(_cells_of))


def _cells_of(part: Part) -> Chunk:
    columns = {name: standardised(part.cells[name]) for name in part.cells.column_names}
    first = (part.place[0] << PARTITION_BIT) + part.place[1] + 1
    return Chunk(columns, numbered(range(first, first + len(part.cells))))


def pandas_to_arrow(frame: "pd.DataFrame") -> pa.Table:
    header, series = _series_of(frame)
    return pa.table(list(map(_from_pandas, series)), header)


def _series_of(frame: "pd.DataFrame") -> tuple[list[str], list["pd.Series"]]:
    """The names and the columns. An index counts as one, unless it only numbers the rows."""
    import pandas as pd

    header = list(map(str, frame.columns))
    series = [column for _, column in frame.items()]
    for level in map(frame.index.get_level_values, range(frame.index.nlevels)):
        label = str(level.name or "index")
        numbering = level.name is None and level.dtype.kind in "iuf"
        if label not in header and not numbering:
            header.append(label)
            series.append(pd.Series(level, copy=False))
    return header, series


def _from_pandas(series: "pd.Series") -> Column:
    import pandas as pd

    if series.dtype != object or pd.api.types.infer_dtype(series) in _UNIFORM:
        with suppress(pa.ArrowException, TypeError, ValueError, OverflowError):  # a type that Arrow lacks
            return standardised(pa.array(series, from_pandas=True))
    return column_of(series.tolist())
