"""Truth that arrives in its own file, paired with the predictions by key and never by position."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.errors import InputError, quoted
from regreport.predictions import Codes, Floats, Labels
from regreport.reading.dates import holds_dates, read_times
from regreport.reading.table import Source, as_text, to_mask


@dataclass(frozen=True)
class Pairing:
    """For each joined row, its place in each file, or -1. Actuals that nobody predicted come last."""

    predictions: Codes
    actuals: Codes

    @classmethod
    def of(cls, left: list[Source], right: list[Source], date_format: str | None, repeats: bool) -> "Pairing":
        """With `repeats`, as in cross-validation, one actual may be predicted several times."""
        predicted, known = _keys(left, date_format), _keys(right, date_format)
        _refuse_repeats(known, right[0])
        if not repeats:
            _refuse_repeats(predicted, left[0])
        places = pc.index_in(predicted, known, skip_nulls=True).fill_null(-1).to_numpy()
        if not (places >= 0).any():
            examples = [quoted(as_text(side[0].values[:1]).to_pylist()[0]) for side in (left, right)]
            raise InputError(
                f"No key in {left[0].table.name} (such as {examples[0]}) is found in {right[0].table.name} "
                f"(such as {examples[1]}). Check columns.id."
            )
        unpredicted = np.flatnonzero(np.bincount(places[places >= 0], minlength=len(known)) == 0)
        return cls(np.append(np.arange(len(places)), np.full(len(unpredicted), -1)), np.append(places, unpredicted))


def spread(values: Labels | Floats | Codes, places: Codes, gap: float = np.nan) -> Labels | Floats | Codes:
    """A column of one file, laid out over the joined rows."""
    if not isinstance(values, Labels):
        return np.append(values, np.array(gap, values.dtype))[places]
    names = values.names if "" in values.names else [*values.names, ""]
    return Labels(np.append(values.codes, names.index(""))[places].astype(np.min_scalar_type(len(names))), names)


def _keys(sources: list[Source], date_format: str | None) -> pa.Array:
    """One text per row; null where any part is blank. 7 and 7.0 are one key, 7 and 007 are two."""
    parts = []
    for source in sources:
        column = source.values
        if holds_dates(column[:1000]):
            column = pa.chunked_array([pa.array(read_times(source, date_format)[0], from_pandas=True)])
        if pa.types.is_floating(column.type) and pc.all(pc.equal(column, pc.floor(column))).as_py():
            column = column.cast(pa.int64(), safe=False)
        text = pc.utf8_trim_whitespace(pc.utf8_normalize(as_text(column), "NFC"))
        text = pc.replace_substring_regex(text, r"^(-?\d+)\.0+$", r"\1")
        parts.append(pc.if_else(pc.equal(text, ""), None, text))
    return pc.binary_join_element_wise(*parts, "\x1f").combine_chunks()


def _refuse_repeats(keys: pa.Array, source: Source) -> None:
    first = pc.index_in(keys, keys).to_numpy()
    again = (first != np.arange(len(keys))) & to_mask(keys.is_valid())
    if again.any():
        index = int(again.argmax())
        raise source.error(
            index,
            f"is a duplicate key, first seen on {source.table.row_word} {source.row[first[index]]}. "
            "Remove one of the rows, or list in columns.id all the columns that tell them apart.",
        )
