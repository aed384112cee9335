"""What every file format and frame is turned into: named Arrow columns that are loaded on demand."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport import limits
from regreport.errors import InputError, did_you_mean, listed, quoted
from regreport.predictions import Codes, Mask

Column: TypeAlias = pa.ChunkedArray

HEAD_ROWS = 1_000
MISSING = ["", "na", "n/a", "n.a.", "nan", "-nan", "nat", "null", "none", "nil", "missing", "<na>", "\\n", "?", ".",
           "-", "--", "–", "—", "#n/a", "#na", "#value!", "#div/0!", "#ref!", "#num!", "#name?", "#null!", "#nv",
           "无", "缺失"]  # fmt: skip
_MIXED = pa.struct([("number", pa.float64()), ("text", pa.string())])


@dataclass(frozen=True)
class Cells:
    columns: dict[str, Column]
    row: Codes | range

    def without(self, rows: Mask) -> "Cells":
        if not rows.any():
            return self
        kept = len(rows) - int(np.count_nonzero(rows))
        if not rows[:kept].any():  # only the last rows go, which needs no copy
            return Cells({name: column[:kept] for name, column in self.columns.items()}, self.row[:kept])
        keep = pa.array(~rows)
        return Cells({name: column.filter(keep) for name, column in self.columns.items()}, np.array(self.row)[~rows])


@dataclass(frozen=True)
class Table:
    name: str
    header: list[str]
    head: Callable[[str], Column]  # the first rows of a column, to recognise it by
    load: Callable[[Sequence[str], Collection[str]], Cells]  # these columns, of which those should hold numbers
    small: bool  # cheap to load whole
    row_word: str = "row"
    delimiter: str | None = None
    is_file: bool = True
    names: list[str] = field(init=False)

    def __post_init__(self) -> None:
        check_width(len(self.header), self.name)
        object.__setattr__(self, "names", unique_names(self.header))

    def find(self, wanted: str) -> str | None:
        """The column of that name, whatever its letter case, stray spaces, and spaces for underscores."""
        for plain in (tidy, fold, lambda name: fold(name.replace("_", " "))):
            if matches := [name for name in self.header if plain(name) == plain(wanted)]:
                break
        if len(matches) > 1:
            raise InputError(f"{self.name} has {len(matches)} columns called {quoted(wanted)}. Rename all but one.")
        return tidy(matches[0]) if matches else wanted if wanted in self.names else None

    def no_such_column(self, key: str, wanted: str) -> InputError:
        hint = did_you_mean(wanted, self.names) or f" Its columns are {listed(self.names)}."
        return InputError(f"{key}: {self.name} has no column {quoted(wanted)}.{hint}")


@dataclass(frozen=True)
class Source:
    """A column with what an error message needs to point into it."""

    table: Table
    name: str
    values: Column
    row: Codes | range

    def error(self, index: int, problem: str) -> InputError:
        value = as_text(self.values[index : index + 1])[0].as_py()
        place = f"{self.table.name}, {self.table.row_word} {self.row[index]}, column {quoted(self.name)}"
        return InputError(f"{place}: {quoted(value or '')} {problem}")


def check_width(count: int, name: str) -> None:
    if count > limits.COLUMNS:
        raise InputError(f"{name} has {count:,} columns; the limit is {limits.COLUMNS:,}.")


def tidy(text: str) -> str:
    """Text as it was meant: accents composed, and no stray spaces, control characters or colour codes."""
    text = re.sub(r"\x1b\[[0-9;]*m|[\ufeff\u200b]", "", unicodedata.normalize("NFC", text))
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())


def fold(text: str) -> str:
    return tidy(unicodedata.normalize("NFKC", text)).casefold()


def unique_names(header: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for place, cell in enumerate(header, 1):
        name = tidy(cell) or f"column {place}"
        while seen.update([name]) or seen[name] > 1:
            name = f"{name} ({seen[name]})"
        names.append(name)
    return names


def is_number(column: Column) -> bool:
    kind = column.type
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind))


def is_date(column: Column) -> bool:
    return bool(pa.types.is_timestamp(column.type) or pa.types.is_date(column.type))


def is_mixed(column: Column) -> bool:
    return bool(column.type == _MIXED)


def as_text(column: Column) -> Column:
    if is_mixed(column):
        return pc.coalesce(pc.struct_field(column, "text"), pc.struct_field(column, "number").cast(pa.string()))
    try:
        return column.cast(pa.string())
    except pa.ArrowException:  # lists, structs, raw bytes
        return pa.chunked_array([[None if cell is None else str(cell) for cell in column.to_pylist()]], pa.string())


def distinct(column: Column) -> tuple[pa.Array, Codes]:
    """The column's different values as text, a blank for null, and each row's place among them."""
    if is_mixed(column) or pa.types.is_nested(column.type) or pa.types.is_null(column.type):
        column = as_text(column)
    encoded = (column if pa.types.is_dictionary(column.type) else column.dictionary_encode()).unify_dictionaries()
    if not encoded.num_chunks:
        return pa.array([""]), np.zeros(0, np.uint8)
    values = encoded.chunk(0).dictionary
    texts = as_text(pa.chunked_array([values]))
    if pa.types.is_floating(values.type):
        texts = pc.if_else(pc.is_nan(values), "", texts)
    small = np.min_scalar_type(len(values))
    indices = (chunk.indices for chunk in encoded.chunks)
    filled = (part.cast(pa.int64()).fill_null(len(values)) if part.null_count else part for part in indices)
    parts = [part.to_numpy().astype(small) for part in filled]
    return pa.concat_arrays([*texts.fill_null("").chunks, pa.array([""])]), np.concatenate(parts)


def text_mask(column: Column, test: Callable[[Any], Any]) -> Mask:
    """`test` on each cell as text, and on each distinct value only once where the column is stored that way."""
    if pa.types.is_dictionary(column.type):
        texts, codes = distinct(column)
        passed = to_mask(test(texts))
        return passed[codes] if passed.any() else np.zeros(len(codes), bool)
    return to_mask(test(as_text(column).fill_null("")))


def to_mask(values: Any) -> Mask:
    return np.array(values.fill_null(False).to_numpy(zero_copy_only=False), bool)


def is_missing(texts: Any) -> Any:
    return pc.is_in(pc.utf8_lower(pc.utf8_trim_whitespace(texts.fill_null(""))), pa.array(MISSING))


def column_of(cells: Iterable[Any]) -> Column:
    """Python values of any mix. Numbers stay numbers beside text, so that they are never read by its conventions."""
    pairs = [_split_cell(cell) for cell in cells]
    numbers = pa.array([number for number, _ in pairs], pa.float64())
    texts = pa.array([text for _, text in pairs], pa.string())
    if texts.null_count == len(texts) or numbers.null_count == len(texts):
        return pa.chunked_array([numbers if texts.null_count == len(texts) else texts])
    return pa.chunked_array([pa.StructArray.from_arrays([numbers, texts], fields=list(_MIXED))])


def _split_cell(cell: Any) -> tuple[float | None, str | None]:
    while isinstance(cell, list | tuple | np.ndarray) and np.size(np.array(cell, object)) == 1:
        cell = cell.item() if isinstance(cell, np.ndarray) else cell[0]
    if isinstance(cell, Real) and not isinstance(cell, bool) and not (isinstance(cell, int) and abs(cell) > 2**53):
        return (None if cell != cell else float(cell)), None
    text = "" if cell is None else cell.isoformat() if isinstance(cell, date) else str(cell)
    return None, None if text in ("", "<NA>", "NaT") else text.encode(errors="replace").decode()


def cells_of(rows: Iterable[tuple[int, Sequence[Any]]], names: Sequence[str], text: bool = False) -> Cells:
    """Numbered rows of Python values, already cut down to these columns."""
    numbers: list[int] = []
    parts: list[list[Any]] = [[] for _ in names]
    source = iter(rows)
    while batch := list(islice(source, 50_000)):
        numbers += [number for number, _ in batch]
        for part, values in zip(parts, zip(*(row for _, row in batch), strict=True), strict=True):
            part += [pa.array(values, pa.string())] if text else values
    columns = [pa.chunked_array(part, pa.string()) if text else column_of(part) for part in parts]
    return Cells(dict(zip(names, columns, strict=True)), np.array(numbers, np.int64))
