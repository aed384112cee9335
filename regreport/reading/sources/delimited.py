"""CSV and TSV. A chunk with one full row on each line goes through Arrow's reader, and any other through Python's."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.csv

from regreport.arrow import text_array
from regreport.errors import InputError
from regreport.reading.cells.columns import Column
from regreport.reading.sources.header import SEARCHED_ROWS, find_header, has_units_row, looks_like_number
from regreport.reading.sources.origin import Lines, Origin, readable
from regreport.reading.table import HEAD_ROWS, Chunk, Table, numbered, places_of
from regreport.spec import Input


def delimited_table(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    file = _File(origin, settings, expected)
    scan = partial(origin.scan, file.chunk, file.header_lines)
    return Table(origin.name, file.header, cache(file.head), scan, "line", file.delimiter, by_hand=True)


class _File:
    def __init__(self, origin: Origin, settings: Input, expected: Collection[str]) -> None:
        csv.field_size_limit(2**31 - 1)  # a batch bounds a cell
        self.origin = origin
        lines = [line.decode().lstrip("\ufeff") for line in origin.top]
        if not any(name.startswith("#") for name in expected):  # numpy.savetxt writes its header as a comment
            lines = [re.sub(r"^# *(?=[^\W\d])(?!of )", "", line) for line in lines]
        if not "".join(lines).strip(" ,;\t\r\n"):
            raise InputError(f"{origin.name} is empty.")
        self.delimiter = settings.delimiter or _find_delimiter(lines[:SEARCHED_ROWS], expected)
        above = find_header(_leniently(lines[:SEARCHED_ROWS], self.delimiter), expected)[0]
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)
        self.header = next(islice(reader, above, None))
        body = lines[reader.line_num :][: min(HEAD_ROWS, 1_000_000 // len(self.header))]
        rows = _leniently(body, self.delimiter)
        units = has_units_row(rows)
        self.header_lines = reader.line_num + units
        self.first_rows = list(filter(any, rows[units:]))
        if self._has_row_names(body):
            self.header = ["", *self.header]
        self.places = places_of(self.header)
        named = len(self.header)
        self.width = min((len(row) for row in self.first_rows if len(row) >= named), default=named)

    @cached_property
    def last_kinds(self) -> set[bool | None]:
        return {self._last_kind(row) for row in self.first_rows if len(row) <= self.width}

    def _has_row_names(self, body: list[str]) -> bool:
        """R's write.table gives each row a name, but that column none."""
        rows = self.first_rows
        if {len(row) for row in rows} != {len(self.header) + 1} or not any(row[-1] for row in rows):
            return False
        names = [row[0] for row in rows]
        counting = len(rows) >= 5 and names == [str(number + 1) for number in range(len(rows))]
        return len(set(names)) == len(names) and (body[0].startswith('"') or self.delimiter in " \t" or counting)

    def _last_kind(self, row: list[str]) -> bool | None:
        """What the row has in the last column: a number (True), text (False) or nothing (None)."""
        cell = _cell(row, len(self.header) - 1).strip()
        return looks_like_number(cell) if cell else None

    def head(self, name: str) -> Column:
        return text_array(_cell(row, self.places[name]) for row in self.first_rows)

    def chunk(self, wanted: Sequence[str], part: Lines) -> Chunk:
        text = part.text
        with suppress(pa.ArrowInvalid):
            table = pyarrow.csv.read_csv(
                pa.BufferReader(text),
                pyarrow.csv.ReadOptions(column_names=list(self.places), use_threads=False, block_size=len(text) + 1),
                pyarrow.csv.ParseOptions(delimiter=self.delimiter, ignore_empty_lines=False),
                pyarrow.csv.ConvertOptions(
                    include_columns=wanted,
                    column_types=dict.fromkeys(wanted, pa.string()),
                    null_values=[""],
                    strings_can_be_null=True,
                    check_utf8=not text.isascii(),
                ),
            ).combine_chunks()
            # Arrow sees no quotes after a space, and lets the last line leave one open.
            is_padded = b'"' in text and f'{self.delimiter} "'.encode() in text
            is_open = text.count(b'"', text.rfind(b"\n", 0, -1) + 1) % 2
            if len(table) == len(part.numbers) and not (is_padded or is_open):
                return Chunk({name: table[name].chunk(0) for name in wanted}, numbered(part.numbers))
        with readable(self.origin.name):
            rows = dict(self._rows(text.decode(), part.numbers.start))
        columns = {
            name: pa.array((_cell(row, self.places[name]) or None for row in rows.values()), pa.string())
            for name in wanted
        }
        return Chunk(columns, numbered(part.numbers)[list(rows)])

    def _rows(self, text: str, first: int) -> Iterator[tuple[int, list[str]]]:
        """Each row with the number of lines above it in the text, which starts on the file's line `first`."""
        lines = list(io.StringIO(re.sub(r'(?m)" +(?=[,;|\t]|\r?$)', '"', text), newline=""))
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        while (done := reader.line_num) < len(lines):
            place = f"{self.origin.name}, line {first + done}"
            try:
                row = next(reader)
            except csv.Error:
                if reader.line_num > done + 1 or lines[done].count('"') % 2:
                    raise InputError(f'{place}: a quotation mark (") is not closed where its cell ends.') from None
                (row,) = _leniently([lines[done]], self.delimiter)
            if len(row) > len(self.header) and self._is_shifted(row):
                raise InputError(
                    f"{place}: {len(row)} cells, but the header has {len(self.header)}. Put quotes around values "
                    f"that hold {self.delimiter!r}, or name the right separator as input.delimiter."
                )
            yield done, row

    def _is_shifted(self, row: list[str]) -> bool:
        """A spare empty cell is harmless only if it cannot be the last column's, pushed out by a split value."""
        is_unusual = len(row) > self.width and any(row[1:]) and self.last_kinds != {self._last_kind(row)}
        return is_unusual or any(map(str.strip, row[len(self.header) :]))


def _cell(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _find_delimiter(lines: list[str], expected: Collection[str]) -> str:
    """The one that yields familiar names, and rows as wide as their header. Spaces are the last resort."""
    if declared := re.fullmatch(r'"?sep=([ !#-~\t])"?\s*', lines[0], re.IGNORECASE):
        return declared[1]

    def fit(delimiter: str) -> tuple[int, ...]:
        rows = list(filter(None, _leniently(lines, delimiter))) or [[]]
        index, known = find_header(rows, expected)
        width = len(rows[index])
        quarters = round(4 * np.mean([len(row) - width in (0, 1) for row in rows[index:]]))  # 1 for a row's name
        is_space = delimiter == " "
        return width > 1 and (quarters == 4 or not is_space), not is_space, min(known, 2), quarters, width

    return max(",;\t| ", key=fit)


def _leniently(lines: list[str], delimiter: str) -> list[list[str]]:
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
