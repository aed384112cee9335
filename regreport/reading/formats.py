"""Opens a data file by what it holds, whatever its name says: text, JSON Lines, a workbook or Parquet."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from regreport.errors import InputError, quoted
from regreport.reading.delimited import delimited_table
from regreport.reading.origin import Origin
from regreport.reading.table import HEAD_ROWS, Cells, Column, Table, cells_of, column_of, unique_names
from regreport.spec import Input

SMALL_ROWS = 200_000


@contextmanager
def readable(name: object) -> Iterator[None]:
    try:
        yield
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from None


def open_file(path: Path, settings: Input, expected: Collection[str] = ()) -> Table:
    """`expected` holds column names from the spec, which help to find the header and the sheet."""
    with readable(path):
        origin = Origin.of(path)
        start = origin.start(64)
        if start.startswith(b"PAR1"):
            return _parquet(origin)
        if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            from regreport.reading.workbook import workbook_table

            return workbook_table(origin, settings, expected)
        if start.startswith(b"%PDF"):
            raise InputError(f"{origin.name} is a PDF, not a table. To draw a report again, use regreport render.")
        if start.translate(None, b"\xef\xbb\xbf\xff\xfe\0 \t\r\n[").startswith(b'{"'):
            return _json_lines(origin, settings)
        return delimited_table(origin, settings, expected)


def _parquet(origin: Origin) -> Table:
    import pyarrow.parquet as pq

    with origin.open() as stream:
        file = pq.ParquetFile(stream)
        schema, rows = file.schema_arrow, file.metadata.num_rows
    fields = dict(zip(unique_names(schema.names), schema, strict=True))

    @cache
    def head(name: str) -> Column:
        with readable(origin.name), origin.open() as stream:
            reader = pq.ParquetFile(stream, buffer_size=1 << 16, pre_buffer=False)
            batches = islice(reader.iter_batches(HEAD_ROWS, columns=[fields[name].name]), 1)
            return pa.chunked_array([batch.column(0) for batch in batches], fields[name].type)

    def load(wanted: Sequence[str], numeric: Collection[str]) -> Cells:
        stored = [fields[name].name for name in wanted]
        texts = [name for name in wanted if fields[name].type in (pa.string(), pa.large_string())]
        repeating = [fields[name].name for name in texts if len(head(name).unique()) < 0.7 * len(head(name))]
        with origin.open() as stream:
            table = pq.ParquetFile(stream, read_dictionary=repeating, pre_buffer=False).read(stored)
        return Cells({name: table[fields[name].name] for name in wanted}, range(1, rows + 1))

    return Table(origin.name, schema.names, head, load, rows <= SMALL_ROWS)


def _json_lines(origin: Origin, settings: Input) -> Table:
    encoding = settings.encoding or origin.encoding()

    def objects(lines: Iterator[str]) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                parsed = json.loads(line)
            except (ValueError, RecursionError):
                parsed = None
            if not isinstance(parsed, dict):
                raise InputError(
                    f"{origin.name}, line {number}: {quoted(line.strip())} is not one JSON object. "
                    'JSON Lines has one row on each line, such as {"actual": 3, "predicted": 4}.'
                )
            yield number, parsed

    with origin.lines(encoding) as lines:
        top = [row for _, row in islice(objects(lines), 20 * HEAD_ROWS)]
    header = list(dict.fromkeys(key for row in top for key in row))
    keys = dict(zip(unique_names(header), header, strict=True))

    def load(wanted: Sequence[str], numeric: Collection[str]) -> Cells:
        with origin.lines(encoding) as lines:
            return cells_of(((number, [row.get(keys[n]) for n in wanted]) for number, row in objects(lines)), wanted)

    def head(name: str) -> Column:
        return column_of(row.get(keys[name]) for row in top[:HEAD_ROWS])

    return Table(origin.name, header, head, load, origin.small, "line")
