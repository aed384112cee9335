"""Arrow columns of any type, in the few layouts that the rest of reading handles."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta, timezone
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from regreport.arrow import BLANK, NO_TEXT, text_array, to_arrow, to_numpy
from regreport.batch import Codes, Floats, Mask
from regreport.errors import InputError, quoted
from regreport.partitions import rows_by_partition
from regreport.reading.text import MISSING

Column: TypeAlias = pa.Array
DAY = 86_400
TICKS = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}  # in a second

_GAPS = text_array(MISSING)
_FLAGS = text_array(["True", "TRUE", "False", "FALSE"])
_NO_TEXT = ("", "<NA>", "NaT")
_MIXED = pa.struct([("number", pa.float64()), ("text", pa.string())])


def is_number(column: Column) -> bool:
    kind = column.type
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind))


def is_date(column: Column) -> bool:
    return bool(pa.types.is_timestamp(column.type) or pa.types.is_date(column.type))


def is_mixed(column: Column) -> bool:
    return bool(column.type == _MIXED)


def is_text(column: Column) -> bool:
    """Whether any cell could hold text."""
    kind = column.type.value_type if pa.types.is_dictionary(column.type) else column.type
    return bool(kind in (pa.string(), pa.null(), _MIXED))


def standardised(values: pa.Array | pa.ChunkedArray) -> Column:
    """In a layout that Arrow's functions all know, and copied, since a slice would be stored with all that it is of."""
    chunks = values.chunks if isinstance(values, pa.ChunkedArray) else [values]
    column = pa.concat_arrays(chunks) if chunks else pa.nulls(0, values.type)
    if isinstance(column, pa.ExtensionArray):
        match column.type.extension_name:
            case "pandas.period":
                return pa.array(column.to_pandas().dt.to_timestamp())
            case "pandas.interval":
                return column_of(column.to_pandas())
            case "arrow.uuid":
                return column_of(column.to_pylist())
        return standardised(column.storage)
    if pa.types.is_dictionary(column.type):
        names = standardised(column.dictionary)
        if names.type == pa.string() and len(names) <= len(column):
            return pa.DictionaryArray.from_arrays(column.indices.cast(pa.int32()), names)
        return names.take(column.indices)
    if pa.types.is_timestamp(column.type) and (offset := zone_offset(column.type.tz or "")) is not None:
        zone = timezone(timedelta(seconds=offset))  # Arrow knows no GMT+8, as Java writes it
        return column.cast(pa.timestamp(column.type.unit, zone))
    simpler = {pa.float16(): pa.float32(), pa.large_string(): pa.string(), pa.string_view(): pa.string()}
    return column.cast(simpler.get(column.type, column.type))


def zone_offset(name: str) -> int | None:
    """Seconds ahead of UTC, for a zone such as Z, GMT+8 or -03:30."""
    found = re.fullmatch(r"(?=.)(?:Z|UTC?|GMT|[A-Z]+(?= ?[-+]))? ?(?:([-+])(\d\d?):?(\d\d)?)?", name)
    if not found:
        return None
    sign, hours, minutes = found.groups("0")
    return int(f"{sign}1") * (3600 * int(hours) + 60 * int(minutes))


def wall_clock(times: Column) -> Column:
    """Timestamps as the clocks in their zone showed them. Arrow has no zones on Windows before its version 24."""
    if times.type.tz in (None, "UTC"):
        return times.cast(pa.timestamp(times.type.unit))
    try:
        return pa.array(times.to_pandas().dt.tz_localize(None))
    except (KeyError, ValueError):
        raise InputError(f"The time zone {quoted(times.type.tz)} is unknown here. Convert the times to UTC.") from None


def letters_of(texts: Column) -> tuple[NDArray[np.uint8], Codes]:
    """The bytes of all cells in one run, and where each cell starts and the last one ends."""
    _, offsets, content = texts.buffers()
    edges = np.frombuffer(offsets, np.int32, len(texts) + 1, 4 * texts.offset) if len(texts) else np.zeros(1, np.int32)
    return np.frombuffer(content or b"", np.uint8)[edges[0] : edges[-1]], edges - edges[0]


def texts_of(letters: NDArray[np.uint8], edges: Codes) -> Column:
    """The reverse of `letters_of`."""
    return pa.StringArray.from_buffers(len(edges) - 1, pa.py_buffer(edges), pa.py_buffer(letters))


def cast_or_keep(texts: Column, kind: pa.DataType) -> Column:
    """In that type if Arrow can read every cell so, and else as they are."""
    with suppress(pa.ArrowInvalid):
        texts[:200].cast(kind)  # to fail is slow, so fail early
        return texts.cast(kind)
    return texts


def as_floats(column: Column) -> Floats:
    """Of a column of numbers."""
    if pa.types.is_decimal(column.type):
        column = column.cast(pa.string())  # Arrow's direct conversion can be off in the last digit
    return to_numpy(column.cast(pa.float64(), safe=False), np.nan)


def as_text(column: Column) -> Column:
    if is_mixed(column):
        return pc.coalesce(column.field("text"), as_text(column.field("number")))
    if pa.types.is_dictionary(column.type):
        return as_text(column.dictionary).take(column.indices)
    if pa.types.is_floating(column.type):
        whole = pc.and_(pc.equal(column, pc.floor(column)), to_arrow(np.abs(as_floats(column)) < 1e18))
        texts = pc.if_else(whole, column.cast(pa.int64(), safe=False).cast(pa.string()), column.cast(pa.string()))
        return pc.if_else(pc.is_nan(column), NO_TEXT, texts)
    if pa.types.is_timestamp(column.type):
        return pc.replace_substring_regex(wall_clock(column).cast(pa.string()), r"( 00:00:00)?(\.0+)?$", "")
    try:
        return column.cast(pa.string())
    except pa.ArrowException:  # lists, structs, raw bytes
        return pa.array([None if cell is None else str(cell) for cell in column.to_pylist()], pa.string())


def encoded(column: Column) -> pa.DictionaryArray:
    """The column as its different values, null among them, and each row's place among those."""
    if is_mixed(column) or pa.types.is_nested(column.type) or pa.types.is_null(column.type):
        column = as_text(column)
    if not pa.types.is_dictionary(column.type):
        column = column.dictionary_encode()
    values = column.dictionary
    places = column.indices
    if places.null_count:
        places = to_arrow(to_numpy(places.cast(pa.int32()), len(values)))
        values = pa.concat_arrays([values, pa.nulls(1, values.type)])
    small = pa.int8() if len(values) < 2**7 else pa.int16() if len(values) < 2**15 else pa.int32()
    return pa.DictionaryArray.from_arrays(places.cast(small, safe=False), values, safe=False)


def decoded(column: Column) -> Column:
    return column.dictionary_decode() if pa.types.is_dictionary(column.type) else column


def distinct(column: Column) -> tuple[Column, Codes]:
    """The column's different values as text, a blank for null, and each row's place among them."""
    column = encoded(column)
    return as_text(column.dictionary).fill_null(BLANK), to_numpy(column.indices)


def places_by_value(column: Column) -> Iterator[tuple[str, Codes]]:
    """Each different value as text, with the places that have it."""
    texts, codes = distinct(column)
    for text, (_, places) in zip(texts.to_pylist(), rows_by_partition(codes, len(texts)), strict=False):
        yield text, places


def by_value(column: Column, read: Callable[[Column], Any]) -> Any:
    """`read` of each cell, but of each value only once where the column is stored that way."""
    if not pa.types.is_dictionary(column.type):
        return read(column)
    column = encoded(column)
    found = read(column.dictionary)
    if found.dtype == bool and not found.any():  # as most searches end
        return np.zeros(len(column), bool)
    return found.take(to_numpy(column.indices))


def first_of_each(column: Column, row: Codes) -> tuple[Column, Codes]:
    """Cells that stand for all of the column, with their rows."""
    if not pa.types.is_dictionary(column.type):
        return column, row
    column = encoded(column)
    first = np.zeros(len(column.dictionary), row.dtype)  # rows count from 1
    first[to_numpy(column.indices)[::-1]] = row[::-1]
    return column.dictionary.filter(to_arrow(first > 0)), first[first > 0]


def matches(column: Column, pattern: str) -> Mask:
    """The cells whose text holds the pattern."""
    if not is_text(column):
        return np.zeros(len(column), bool)
    return by_value(column, lambda cells: to_numpy(pc.match_substring_regex(as_text(cells).fill_null(BLANK), pattern)))


def blank(columns: Sequence[Column]) -> Mask:
    """The rows that are empty in all of these columns."""
    empty = np.ones(len(columns[0]), bool)
    for column in columns:
        if empty.any():
            empty &= by_value(column, _is_blank)
    return empty


def _is_blank(column: Column) -> Mask:
    if not is_text(column):
        return to_numpy(column.is_null())
    return ~to_numpy(pc.binary_length(pc.ascii_trim(as_text(column), " \t\r\n\x1a"))).astype(bool)


def is_missing(texts: Any) -> Any:
    return pc.is_in(pc.utf8_lower(pc.utf8_trim_whitespace(texts.fill_null(BLANK))), _GAPS)


def plain_flags(texts: Column) -> Column:
    """True and TRUE as a column of booleans spells them."""
    flags = pc.is_in(texts, _FLAGS)
    return pc.if_else(flags, pc.ascii_lower(texts), texts) if flags.true_count else texts


def column_of(cells: Iterable[Any]) -> Column:
    """Python values of any mix. Numbers stay numbers beside text, so that they are never read by its conventions."""
    pairs = [(cell, None) if type(cell) is float else _split_cell(cell) for cell in cells]
    numbers = pa.array(np.array([number for number, _ in pairs], float), from_pandas=True)
    texts = pa.array([text for _, text in pairs], pa.string())
    if numbers.null_count == len(texts) or texts.null_count == len(texts):
        return texts if numbers.null_count == len(texts) else numbers
    return pa.StructArray.from_arrays([numbers, texts], fields=list(_MIXED))


def _split_cell(cell: Any) -> tuple[float | None, str | None]:
    while isinstance(cell, list | tuple | np.ndarray) and np.size(np.array(cell, object)) == 1:
        cell = cell.item() if isinstance(cell, np.ndarray) else cell[0]
    if isinstance(cell, bool | np.bool_):
        return None, str(cell).lower()  # as Arrow spells it
    if isinstance(cell, Real) and not (isinstance(cell, int | np.integer) and abs(int(cell)) > 2**53):
        return float(cell), None
    text = "" if cell is None else cell.isoformat() if isinstance(cell, date) else str(cell)
    return None, None if text in _NO_TEXT else text.encode(errors="replace").decode()
