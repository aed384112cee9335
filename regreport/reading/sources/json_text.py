"""JSON Lines, which is streamed, and whole JSON documents in the layouts that pandas and R write."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.json

from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import column_of, standardised
from regreport.reading.sources.origin import BLOCK_BYTES, Lines, Origin
from regreport.reading.table import HEAD_ROWS, Chunk, Table, numbered, table_in_memory

_SEARCHED_LINES = 20 * HEAD_ROWS  # for the names of columns, as a row may leave some out


def json_table(origin: Origin) -> Table:
    first, *others = filter(bytes.strip, origin.top)
    row = not first.startswith(b"[") and _object(first)  # that line may be the whole document
    if row and (others or {list, dict}.isdisjoint(map(type, row.values()))):
        return _lines_table(origin)
    try:
        document = json.loads(b"".join(origin.text(BLOCK_BYTES)))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{origin.name} is not JSON that can be read: {error}.") from None
    try:
        return _table(origin.name, document)
    except (ValueError, TypeError):
        raise InputError(
            f"{origin.name} is JSON, but no table. It must be a list of rows, such as "
            '[{"actual": 3, "predicted": 4}], or columns of one length, such as {"actual": [3], "predicted": [4]}.'
        ) from None


def _table(name: str, document: Any) -> Table:
    frame = _frame(document)
    return table_in_memory(name, list(map(str, frame)), frame.to_numpy().T, len(frame))


def _frame(document: Any) -> pd.DataFrame:
    """With each value as it was written. The layouts are named as pandas names them."""
    if isinstance(document, list):  # records
        return pd.DataFrame([{**row} for row in document], dtype=object)
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    if {"columns", "data"} <= set(lists):  # split
        return pd.DataFrame(zip(*lists["data"], strict=True), lists["columns"], dtype=object).T
    tables = [rows for rows in lists.values() if rows and isinstance(rows[0], dict)]
    if len(tables) == 1:  # table, or records under any other key
        return _frame(tables[0])
    if lists:  # a list for each column
        return pd.DataFrame(lists, dtype=object)
    if all(map(str.isdigit, document)):  # index
        return _frame(list(document.values()))
    return pd.DataFrame({key: {**cells} for key, cells in document.items()}, dtype=object)  # columns


def _lines_table(origin: Origin) -> Table:
    first_rows = [row for _, row in islice(_rows(origin.name, next(origin.chunks())), _SEARCHED_LINES)]
    top = _table(origin.name, first_rows)
    keys = dict(zip(top.names, top.header, strict=True))
    flags = {key for key, value in first_rows[0].items() if isinstance(value, bool)}

    def chunk(wanted: Sequence[str], part: Lines) -> Chunk:
        # Left to infer types, Arrow would read some text as times, and drop their zones.
        schema = pa.schema({keys[name]: pa.bool_() if keys[name] in flags else top.head(name).type for name in wanted})
        with suppress(pa.ArrowException):
            table = pyarrow.json.read_json(
                pa.BufferReader(part.text),
                pyarrow.json.ReadOptions(use_threads=False, block_size=len(part.text) + 1),
                pyarrow.json.ParseOptions(explicit_schema=schema, unexpected_field_behavior="ignore"),
            )
            table.validate(full=True)
            if len(table) == len(part.numbers):
                return Chunk({name: standardised(table[keys[name]]) for name in wanted}, numbered(part.numbers))
        rows = dict(_rows(origin.name, part))
        columns = {name: column_of(row.get(keys[name]) for row in rows.values()) for name in wanted}
        return Chunk(columns, numbered(part.numbers)[list(rows)])

    return replace(top, scan=partial(origin.scan, chunk, 0), row_word="line")


def _rows(name: str, part: Lines) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each with its place among the lines."""
    for place, line in enumerate(part.text.splitlines()):
        if (row := _object(line)) is not None:
            yield place, row
        elif line.strip():
            raise InputError(
                f"{name}, line {part.numbers[place]}: {quoted(line.decode(errors='replace'))} is not one JSON object. "
                'JSON Lines has one row on each line, such as {"actual": 3, "predicted": 4}.'
            )


def _object(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, TypeError, RecursionError):
        return {**json.loads(line)}
    return None
