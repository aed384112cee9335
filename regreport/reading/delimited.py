"""CSV and TSV. A large, regular file goes through Arrow's reader; any other through Python's, line by line."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from regreport.errors import InputError
from regreport.parallel import pieces
from regreport.reading.header import SEARCHED_ROWS, find_header
from regreport.reading.numbers import plain_decimal
from regreport.reading.origin import Origin
from regreport.reading.table import HEAD_ROWS, MISSING, Cells, Column, Table, cells_of, check_width, unique_names
from regreport.spec import Input

FAST_FROM = 1 << 20  # bytes
_SLAB = 32 << 20
_NEWLINE = ord("\n")
_DELIMITERS = ",;\t|"
_LONGEST_CELL = 10_000_000


def delimited_table(origin: Origin, settings: Input, expected: Collection[str]) -> Table:
    file = _File(origin, settings, expected)
    return Table(origin.name, file.header, cache(file.head), file.load, origin.small, "line", file.delimiter)


class _File:
    def __init__(self, origin: Origin, settings: Input, expected: Collection[str]) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
        self.origin, self.settings = origin, settings
        self.encoding = settings.encoding or origin.encoding()
        with origin.lines(self.encoding) as lines:
            self.top = list(islice(lines, SEARCHED_ROWS))
        self.delimiter = settings.delimiter or self._find_delimiter(expected)
        rows = _leniently(self.top, self.delimiter)
        check_width(max(map(len, rows), default=0), origin.name)
        if not any(cell.strip() for row in rows for cell in row):
            raise InputError(f"{origin.name} is empty.")
        index, _ = find_header(rows, expected)
        reader = csv.reader(self.top, delimiter=self.delimiter, skipinitialspace=True)
        self.header = next(islice(reader, index, None))
        self.header_lines = reader.line_num
        self.places = {name: place for place, name in enumerate(unique_names(self.header))}
        with origin.lines(self.encoding) as lines:
            self.first_rows = [
                row for _, row in islice(self._rows(lines), min(HEAD_ROWS, 1_000_000 // len(self.places)))
            ]

    def _find_delimiter(self, expected: Collection[str]) -> str:
        """The one that yields familiar names, and rows as wide as their header."""
        if self.top and (declared := re.fullmatch(r'"?sep=([ -~\t])"?\s*', self.top[0], re.IGNORECASE)):
            return declared[1] if declared[1] != '"' else ","

        def fit(delimiter: str) -> tuple[bool, float, int, int]:
            rows = [row for row in _leniently(self.top, delimiter) if row]
            index, known = find_header(rows, expected)
            width = len(rows[index]) if rows else 0
            agreeing = Counter(map(len, rows[index:]))[width] / max(len(rows) - index, 1)
            return width > 1, min(known, 2), round(agreeing * 4), width

        return max(_DELIMITERS, key=fit)

    def _rows(self, lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
        """Each row with the line that it starts on, as wide as the header."""
        body = (re.sub(r'" +(?=[,;|\t]|\r?$)', '"', line) if '" ' in line else line for line in lines)
        reader = csv.reader(
            islice(body, self.header_lines, None), delimiter=self.delimiter, skipinitialspace=True, strict=True
        )
        width, line = len(self.header), self.header_lines + 1
        try:
            for row in reader:
                if len(row) > width and any(cell.strip() for cell in row[width:]):
                    raise InputError(
                        f"{self.origin.name}, line {line}: {len(row)} cells, but the header on line "
                        f"{self.header_lines} has {width}. Put quotes around values that hold {self.delimiter!r}, "
                        "or name the right separator as input.delimiter."
                    )
                yield line, row + [""] * (width - len(row))
                line = self.header_lines + reader.line_num + 1
        except csv.Error as error:
            raise InputError(
                f'{self.origin.name}, line {line}: a quotation mark (") is not closed where its cell ends ({error}).'
            ) from None

    def head(self, name: str) -> Column:
        return pa.chunked_array([[row[self.places[name]] for row in self.first_rows]], pa.string())

    def load(self, wanted: Sequence[str], numeric: Collection[str]) -> Cells:
        padded = any(self.delimiter + ' "' in line for line in self.top)
        if len(self.origin.start(FAST_FROM)) == FAST_FROM and not padded:
            for typed in (True, False):
                if cells := self._load_regular(wanted, numeric, typed):
                    return cells
        places = [self.places[name] for name in wanted]
        with self.origin.lines(self.encoding) as lines:
            rows = ((line, [row[place] for place in places]) for line, row in self._rows(lines))
            return cells_of(rows, wanted, text=True)

    def _load_regular(self, wanted: Sequence[str], numeric: Collection[str], typed: bool) -> Cells | None:
        """None unless every line is one row of the right width and, if `typed`, every number is plain."""
        marks = {name: plain_decimal(self.head(name)) for name in numeric if typed}
        decimal = self.settings.decimal or ("," if "," in marks.values() else ".")
        types = {name: pa.float64() if marks.get(name) in (decimal, "") else self._text_type(name) for name in wanted}
        nulls = [*MISSING, *(marker.upper() for marker in MISSING)]
        convert = pyarrow.csv.ConvertOptions(
            include_columns=wanted, column_types=types, decimal_point=decimal, null_values=nulls
        )
        parse = pyarrow.csv.ParseOptions(delimiter=self.delimiter, ignore_empty_lines=False)
        parts, skipped = [], self.header_lines
        try:
            for slab in self._slabs():
                read = pyarrow.csv.ReadOptions(skip_rows=skipped, column_names=list(self.places))
                parts.append(pyarrow.csv.read_csv(pa.BufferReader(slab), read, parse, convert))
                if parts[-1].num_rows != _count_lines(slab) - skipped:
                    return None  # a cell runs over several lines, or an unclosed quotation mark has swallowed rows
                skipped = 0
        except (pa.ArrowInvalid, UnicodeError, csv.Error):
            return None
        table = pa.concat_tables(parts)
        whole = [table[name] for name, mark in marks.items() if mark == ""]
        if any(pc.any(pc.not_equal(column, pc.floor(column))).as_py() for column in whole):
            return None  # whole numbers at the top, then a mark that could as well be for thousands
        first = self.header_lines + 1
        return Cells({name: table[name] for name in wanted}, range(first, first + table.num_rows))

    def _text_type(self, name: str) -> pa.DataType:
        head = self.head(name)
        return pa.dictionary(pa.int32(), pa.string()) if len(head.unique()) < 0.7 * len(head) else pa.string()

    def _slabs(self) -> Iterator[memoryview]:
        """Whole lines in UTF-8, through one buffer. Given the file, Arrow would read ahead without limit."""
        buffer, kept = bytearray(_SLAB), 0
        view = memoryview(buffer)
        with self.origin.open() as raw:
            stream = pa.transcoding_input_stream(raw, self.encoding, "utf-8")
            while (size := kept + stream.readinto(view[kept:])) > 0:
                end = size if size == kept else buffer.rfind(b"\n", 0, size) + 1
                if size == _SLAB and not end:
                    raise csv.Error("a line is longer than the buffer")
                last = buffer[buffer.rfind(b"\n", 0, max(end - 1, 0)) + 1 : end].decode()
                next(csv.reader([last], delimiter=self.delimiter, strict=True))  # raises inside a quoted cell
                if end:
                    yield view[:end]
                kept = size - end
                buffer[:kept] = buffer[end:size]


def _count_lines(slab: memoryview) -> int:
    text = np.frombuffer(slab, np.uint8)
    breaks = pieces(len(text), lambda part: int(np.count_nonzero(text[part] == _NEWLINE)), 1 << 20)
    return sum(breaks) + int(text[-1] != _NEWLINE)


def _leniently(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
