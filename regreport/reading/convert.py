"""How a parsed table's cells become the fields of batches, once its profile has settled how they are written."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from operator import add
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport import limits
from regreport.arrow import BLANK, to_numpy
from regreport.batch import Codes, Hashes
from regreport.engine.hashing import hash_rows
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import Column, as_text, by_value, decoded, encoded
from regreport.reading.cells.conventions import shared_unit
from regreport.reading.cells.dates import Clock
from regreport.reading.cells.keys import hash_cells
from regreport.reading.cells.labels import SLASH, is_quantity
from regreport.reading.cells.numbers import read_numbers
from regreport.reading.join import ROWS, VALUE, Columns, Field, stacked
from regreport.reading.names import is_code
from regreport.reading.profile import Label, ParsedChunk, ParsedTable


class Converter(NamedTuple):
    """Makes one field of a chunk. `read` travels to other processes, so it must not hold on to the table."""

    read: Callable[[ParsedChunk], Any]
    gap: Any = np.nan  # what the field holds in rows that only the other table of a join has
    names: list[str] | None = None  # of its codes


def columns(
    chunks: Source[ParsedChunk], converters: Mapping[Field, Converter], row: Field = ROWS[0]
) -> Source[Columns]:
    """The fields, with the rows' numbers as `row`."""
    readers = {field: converter.read for field, converter in converters.items()}
    return chunks.map(lambda chunk: {row: chunk.row} | {field: read(chunk) for field, read in readers.items()})


def whole(table: ParsedTable, converter: Converter) -> Any:
    """One field of all rows at once, for work that is not done in batches."""
    return stacked(columns(table.chunks, {VALUE: converter}).reduce(lambda piece: [piece], add), ROWS[0])[VALUE]


def numbers(table: ParsedTable, name: str, *, strict: bool = True) -> Converter:
    """All in one unit. Unless it is `strict`, a cell that is no number becomes a gap."""
    profile = table.profile.numbers[name]
    point = table.pointer(name)
    if strict:
        profile.check_cells(point)
    style = profile.check_mark(table.style(name), point)
    shared_unit([(profile, point)])
    return Converter(lambda chunk: read_numbers(chunk.columns[name], style))


def cost(table: ParsedTable, name: str) -> Converter:
    """A cell that is no number matters only if its row is judged."""
    table.refuse(name, "is a percentage, but a cost column holds amounts. Write the amount.", "unit %")
    return numbers(table, name, strict=False)


def weights(table: ParsedTable, name: str) -> Converter:
    table.refuse(name, "is not a weight, which must be 0 or more.", "negative", "infinite")
    return numbers(table, name)


def horizon(table: ParsedTable, name: str) -> Converter:
    """Durations count in days."""
    if "duration" not in table.profile.numbers[name].seen:
        return numbers(table, name)
    return Converter(lambda chunk: decoded(chunk.columns[name]).to_numpy(False) / np.timedelta64(1, "D"))


def times(name: str, clock: Clock) -> Converter:
    return Converter(lambda chunk: clock.read(chunk.columns[name]))


def labels(table: ParsedTable, label: Label, most: int | None = None, *, merge_case: bool = False) -> Converter:
    """A blank sorts last, so the gap has its code whether or not any cell is blank."""
    counts = table.counts(label, most)
    codes, names = counts.coding(merge_case)
    return Converter(_reader(label, counts.texts, codes), len(names) - ("" in names[-1:]), names)


def groups(table: ParsedTable, label: Label) -> Converter:
    for name in label:
        if (counts := table.profile.counts.get(name)) and not counts.filled:
            raise InputError(f"columns.group: {quoted(name)} of {table.table.name} is blank in every row.")
    return labels(table, label)


def meanings(
    table: ParsedTable, label: Label, code: Callable[[str], int | None], problem: str = "", *, merge_case: bool = False
) -> Converter:
    """Labels as the codes of what they mean. One that means nothing has the `problem`."""
    counts = table.counts(label)
    places, names = counts.coding(merge_case)
    codes = np.array(list(map(code, names)), float)[places]
    if len(unknown := counts.first_rows[np.isnan(codes)]):
        raise table.pointer(label[0])(unknown.min(), problem)
    return Converter(_reader(label, counts.texts, codes.astype(np.int32)), code(""))


def _reader(label: Label, spellings: Column, codes: Codes) -> Callable[[ParsedChunk], Any]:
    def look_up(cells: Column) -> Codes:  # a value of the dictionary that no row has may be unknown
        return codes.take(to_numpy(pc.index_in(as_text(cells).fill_null(BLANK), spellings)))

    return lambda chunk: by_value(encoded(chunk.label(label)), look_up)


def segment(table: ParsedTable, name: str, *, as_names: bool) -> Converter:
    """Amounts, which have no names and get binned, or else labels."""
    counts = table.profile.labels[name,]
    if name in table.profile.numbers and not as_names:
        with suppress(InputError):  # version numbers and the like are categories after all
            if is_quantity(name, counts.texts.to_pylist()) if counts.complete else not is_code(name):
                return numbers(table, name)
    return labels(table, (name,), limits.SEGMENT_VALUES, merge_case=True)


def key(label: Label, clocks: Mapping[str, Clock]) -> Converter:
    """A hash, which is 0 where any part is blank. Parts with a clock go by the time that they stand for."""

    def part(chunk: ParsedChunk, name: str) -> Hashes:
        if name not in clocks:
            return hash_cells(chunk.columns[name])
        times = clocks[name].read(chunk.columns[name])
        return hash_rows([times.round(6)]) * ~np.isnan(times)

    def read(chunk: ParsedChunk) -> Hashes:
        parts = [part(chunk, name) for name in label]
        return parts[0] if len(parts) == 1 else hash_rows(parts) * np.all(parts, axis=0)

    return Converter(read, 0)


def case(label: Label) -> Converter:
    """Like a key, but a blank is a value as any other."""
    return Converter(lambda chunk: hash_rows(hash_cells(chunk.columns[name]) for name in label), 0)


def ids(label: Label) -> Converter:
    """A key as the report may print it."""

    def read(chunk: ParsedChunk) -> pa.Array:
        parts = [pc.utf8_slice_codeunits(as_text(chunk.columns[name]).fill_null(BLANK), 0, 100) for name in label]
        texts = pc.binary_join_element_wise(*parts, SLASH)
        return pc.utf8_trim_whitespace(pc.replace_substring_regex(texts, r"(\x1b\[[0-9;]*m|[\pC\pZ])+", " "))

    return Converter(read, None)
