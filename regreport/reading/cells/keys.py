"""Id columns as hashes. 7 and 7.0 are one key, 7 and 007 are two."""

from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.arrow import BLANK, to_arrow, to_numpy
from regreport.batch import Hashes
from regreport.engine.hashing import hash_rows, hash_texts
from regreport.reading.cells.columns import (
    Column,
    as_text,
    by_value,
    cast_or_keep,
    encoded,
    is_date,
    letters_of,
    matches,
    plain_flags,
)


def as_integers(column: Column) -> Column:
    """Text as whole numbers where that loses nothing, since they take less room and time."""
    if column.type != pa.string():
        return column
    letters, edges = letters_of(column)
    is_plain = (np.append(letters, np.uint8(0)).take(edges[:-1]) > ord("0")) | (np.diff(edges) <= 1)  # unlike 007
    return cast_or_keep(column, pa.int64()) if is_plain.all() else column


def hash_cells(column: Column) -> Hashes:
    """0 for a blank. Dates are slow to spell, so each is hashed once."""
    return by_value(encoded(column) if is_date(column) else column, _hash_cells)


def _hash_cells(column: Column) -> Hashes:
    column = as_integers(column)
    if pa.types.is_signed_integer(column.type) or pa.types.is_floating(column.type):
        with suppress(pa.ArrowInvalid):  # unless all are whole
            numbers = to_numpy(column.cast(pa.int64()))
            if numbers.min(initial=0) > -(10**18) and numbers.max(initial=0) < 10**18:
                return hash_rows([numbers]) * to_numpy(column.is_valid())
    texts = plain_flags(pc.utf8_trim_whitespace(as_text(column).fill_null(BLANK)))
    letters, edges = letters_of(texts)
    hashes = hash_texts(pc.utf8_normalize(texts, "NFC") if letters.max(initial=0) > 127 else texts)
    likely = np.flatnonzero(np.append(letters, np.uint8(0)).take(edges[:-1]) <= ord("9"))  # the pattern is slow
    if len(whole := likely[matches(texts.take(to_arrow(likely)), r"^(0|-?[1-9]\d{0,17})(\.0+)?$")]):
        hashes[whole] = _hash_cells(
            pc.replace_substring_regex(texts.take(to_arrow(whole)), r"\.0+$", "").cast(pa.int64())
        )
    return hashes
