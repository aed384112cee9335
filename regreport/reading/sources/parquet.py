"""A Parquet file, or a folder of them as Spark writes it, where a subfolder such as region=North gives a column."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq

from regreport.engine.source import BATCH_ROWS
from regreport.errors import InputError
from regreport.reading.cells.columns import Column, standardised
from regreport.reading.sources.origin import Origin, readable
from regreport.reading.table import HEAD_ROWS, Table, scan_of, unique_names

_NULL = "__HIVE_DEFAULT_PARTITION__"


class _File(NamedTuple):
    origin: Origin
    names: list[str]
    values: dict[str, str | None]  # those that its folders give to all its rows

    @classmethod
    def of(cls, origin: Origin, folders: str = "") -> "_File":
        with readable(origin.name), origin.open() as stream:
            schema = pq.read_schema(stream)
        if re.search("pandas.(period|interval)", str(schema)):  # Arrow learns both types when pandas first hands it one
            import pandas as pd

            pa.array(pd.period_range("2000", periods=0))
        pairs = re.findall("([^/=]+)=([^/]*)/", folders.replace(_NULL, ""))
        values = {unquote(key): unquote(value) or None for key, value in pairs}
        return cls(origin, schema.names, values)

    def batches(self, columns: list[str], size: int, repeating: list[str]) -> Iterator[pa.RecordBatch]:
        """`repeating` texts are read as dictionaries."""
        with readable(self.origin.name), self.origin.open() as stream:
            file = pq.ParquetFile(
                stream, read_dictionary=set(repeating) & set(self.names), buffer_size=1 << 20, pre_buffer=False
            )
            for batch in file.iter_batches(size, columns=columns):
                cells = [
                    batch[name]
                    if name in self.names
                    else pa.repeat(pa.scalar(self.values.get(name), pa.string()), len(batch))
                    for name in columns
                ]
                yield pa.record_batch(cells, columns)


def parquet_table(origin: Origin) -> Table:
    return _table(origin.name, [_File.of(origin)])


def folder_table(folder: Path) -> Table:
    if any((folder / log).exists() for log in ("_delta_log", ".hoodie")):
        raise InputError(
            f"{folder} is a Delta or Hudi table, whose folder also keeps rows that were replaced or deleted. "
            "Load it with Spark or Polars and pass the frame, or write it out as plain Parquet."
        )
    advice = f"{folder} is a folder, which must hold Parquet files only, but"
    files = []
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder).as_posix()
        if path.is_file() and path.stat().st_size and not re.search("(^|/)[._][^/=]*(/|$)", inner):
            origin = Origin(str(path), path)
            if origin.start(4) != b"PAR1":
                raise InputError(f"{advice} {path} is not one. Name a file in it.")
            files.append(_File.of(origin, inner))
    if not files:
        raise InputError(f"{advice} it has none.")
    return _table(str(folder), files)


def _table(name: str, files: list[_File]) -> Table:
    header = list(dict.fromkeys(column for file in files for column in (*file.names, *file.values)))
    stored = dict(zip(unique_names(header), header, strict=True))

    @cache
    def head(column: str) -> Column:
        return standardised(next(_gathered(files, [stored[column]], HEAD_ROWS, []))[0])

    def pieces(wanted: Sequence[str]) -> Iterator[list[Column]]:
        repeating = [stored[column] for column in wanted if _repeats_texts(head(column))]
        return _gathered(files, [stored[column] for column in wanted], BATCH_ROWS, repeating)

    return Table(name, header, head, scan_of(pieces, standardised))


def _repeats_texts(head: Column) -> bool:
    return bool(head.type == pa.string() and len(head.unique()) < 0.7 * len(head))


def _gathered(files: list[_File], columns: list[str], size: int, repeating: list[str]) -> Iterator[list[Column]]:
    """The columns of at least one batch. Those of small files are put together."""
    held: list[pa.RecordBatch] = []
    rows = 0
    for batch in (batch for file in files for batch in file.batches(columns, size, repeating)):
        if held and (rows + len(batch) > size or batch.schema != held[0].schema):
            yield pa.Table.from_batches(held).columns
            held = []
            rows = 0
        held.append(batch)
        rows += len(batch)
    yield pa.Table.from_batches(held).columns if held else [pa.nulls(0)] * len(columns)
