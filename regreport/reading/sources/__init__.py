"""Opens the user's data. A file goes by what it holds, whatever its name says."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from regreport.errors import InputError
from regreport.reading.sources.origin import Origin, readable
from regreport.reading.table import Table
from regreport.spec import Input, Spec


def open_table(data: Any, spec: Spec, name: str = "the data") -> Table:
    if isinstance(data, Table):
        return data
    if isinstance(data, str | os.PathLike) and Path(data).is_dir():
        from regreport.reading.sources.parquet import folder_table

        with readable(data):
            return folder_table(Path(data))
    if isinstance(data, str | os.PathLike) or callable(getattr(data, "read", None)):
        with readable(data):
            return _open_file(Origin.of(data, name, spec.input.encoding), spec.input, spec.columns.named)
    from regreport.reading.sources.frames import frame_table

    return frame_table(data, name)


def _open_file(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    """`expected` holds column names from the spec, which help to find the header and the sheet."""
    start = origin.start(256)
    if start.startswith(b"PAR1"):
        from regreport.reading.sources.parquet import parquet_table

        return parquet_table(origin)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from regreport.reading.sources.workbook import workbook_table

        return workbook_table(origin, settings, expected)
    if start.startswith(b"%PDF"):
        raise InputError(f"{origin.name} is a PDF, not a table. To draw a report again, use regreport render.")
    if start.startswith(b"SQLite format 3"):
        raise InputError(
            f"{origin.name} is a SQLite database. Pass the result of a query instead: "
            'sqlite3 -header -csv FILE "SELECT * FROM predictions" | regreport report -, '
            'or in Python evaluate(pandas.read_sql("SELECT * FROM predictions", connection), spec).'
        )
    if re.match(rb'((```|//).*\n)?\s*{\s*"', start.translate(None, b"\xef\xbb\xbf\xff\xfe\0[")):
        from regreport.reading.sources.json_text import json_table

        return json_table(origin)
    from regreport.reading.sources.delimited import delimited_table

    return delimited_table(origin, settings, expected)
