"""Cells to categories. `NA`, `007` and a blank are ordinary values here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.arrow import BLANK, text_array, to_arrow, to_numpy
from regreport.batch import Codes, Floats, Mask
from regreport.partitions import take
from regreport.reading.cells.columns import (
    Column,
    as_text,
    distinct,
    encoded,
    is_date,
    is_missing,
    is_number,
    is_text,
    matches,
    plain_flags,
)
from regreport.reading.names import is_code
from regreport.reading.text import fold, is_gap, once, tidy

SLASH = text_array([" / "])[0]  # between the parts of a label in several columns
LISTED_VALUES = 1_000  # the limit of folds, the largest for a role that needs every value

_MOST_WHOLE_CATEGORIES = 31  # hours, weeks of a half-year and days of a month stay categories
_MOST_OTHER_CATEGORIES = 12
_NEEDLESS_END = r"^(-?\d+)\.0+$| 00:00:00(\.0+)?$"  # 7.0 is 7, and a date at midnight is that date
_TIDY = r"^[!-~À-ɏ一-鿿]+( [!-~À-ɏ一-鿿]+)*$"


@dataclass(frozen=True, eq=False)
class ValueCounts:
    """A column's different values, each with its first row and with sums over its rows. It adds up over chunks.

    Beyond `most` values, only the smallest and the gaps are kept: a bottom-k sketch, which no order of rows changes.
    """

    cells: Column
    first_rows: Codes
    sums: Floats  # a line for the numbers of rows, and one for each further weight
    rows: int
    most: int | None

    @classmethod
    def of(cls, column: Column, row: Codes, most: int | None, weights: Iterable[Any] = (None,)) -> "ValueCounts":
        column = encoded(column)
        cells = column.dictionary
        if not (is_number(cells) or is_date(cells)):
            cells = as_text(cells)
        codes = to_numpy(column.indices).astype(np.intp)
        sums = np.array([np.bincount(codes, each, len(cells)) for each in weights], float)
        first_rows = np.full(len(cells), row.max(initial=0))
        np.minimum.at(first_rows, codes, row)
        kept = np.flatnonzero(sums[0])
        if most and len(kept) > most:
            used = take(cells, kept)
            kept = np.union1d(kept[_gaps(used)], kept[to_numpy(pc.bottom_k_unstable(used, most))])
        return cls(take(cells, kept), first_rows[kept], sums[:, kept], len(row), most)

    def __add__(self, other: "ValueCounts") -> "ValueCounts":
        cells = [self.cells, other.cells] if self.cells.type == other.cells.type else [self.texts, other.texts]
        first_rows = np.append(self.first_rows, other.first_rows)
        both = self.of(pa.concat_arrays(cells), first_rows, self.most, np.hstack([self.sums, other.sums]))
        return replace(both, rows=self.rows + other.rows)

    @property
    def complete(self) -> bool:
        return bool(self.sums[0].sum() == self.rows)

    @cached_property
    def texts(self) -> Column:
        return as_text(self.cells).fill_null(BLANK)

    @cached_property
    def known(self) -> Codes:
        """The places of the values that are no gaps, in the order of their first rows."""
        order = np.argsort(self.first_rows)
        return order[~_gaps(self.cells)[order]]

    @cached_property
    def values(self) -> list[str]:
        """The first of the known values, as many as a rule may need to see."""
        return once(map(tidy, take(self.texts, self.known[: LISTED_VALUES + 1]).to_pylist()))

    @property
    def filled(self) -> int:
        return self.rows - int(np.delete(self.sums[0], self.known).sum())

    @property
    def rows_each(self) -> float:
        return float(self.sums[0, self.known].sum() / max(len(self.known), 1))

    def coding(self, merge_case: bool = False) -> tuple[Codes, list[str]]:
        """Each value's code, and the codes' names in natural order.

        With `merge_case`, North, north and North. go by the commonest of them.
        """
        names = plain_flags(self.texts)
        untidy = to_arrow(~matches(names, _TIDY) | matches(names, _NEEDLESS_END))
        mended = [re.sub(_NEEDLESS_END, r"\1", tidy(text)) for text in names.filter(untidy).to_pylist()]
        names = pc.replace_with_mask(names, untidy, text_array(mended))
        if merge_case:
            names = text_array(_commonest_spellings(names.to_pylist(), self.sums[0]))
        found = names.dictionary_encode()
        order = _natural_order(found.dictionary)
        codes = np.argsort(order).astype(np.min_scalar_type(len(order)))
        return codes[to_numpy(found.indices)], take(found.dictionary, order).to_pylist()


def _gaps(cells: Column) -> Mask:
    return to_numpy(is_missing(cells) if is_text(cells) else cells.is_null(nan_is_null=True))


def _commonest_spellings(names: list[str], counts: Floats) -> list[str]:
    keys = [fold(name).removesuffix(".") if len(name) > 2 else name for name in names]
    rarest_first = sorted(zip(-counts, names, keys, strict=True), reverse=True)
    best = {key: name for _, name, key in rarest_first}
    return [best[key] for key in keys]


def _natural_order(names: Column) -> Codes:
    """2 before 10, and the blank last. Each run of digits is padded to one length, and sorts before any letter."""
    padded = pc.replace_substring_regex(pc.utf8_lower(names), r"\d+", "\x01" + "0" * 20 + r"\0")
    keys = pc.replace_substring_regex(padded, r"\x010*(\d{20})", "\x01\\1")
    table = pa.table({"blank": pc.equal(names, BLANK), "key": keys, "name": names})
    return to_numpy(pc.sort_indices(table, [(name, "ascending") for name in table.column_names])).astype(int)


def combined(columns: Sequence[Column]) -> Column:
    """Several columns as one, with their values joined by slashes."""
    texts, codes = distinct(columns[0])
    for column in columns[1:]:
        more, places = distinct(column)
        pairs = to_arrow(codes.astype(np.int64) * len(more) + places).dictionary_encode()
        left, right = map(to_arrow, np.divmod(to_numpy(pairs.dictionary), len(more) or 1))
        texts = pc.binary_join_element_wise(texts.take(left), more.take(right), SLASH)
        codes = to_numpy(pairs.indices)
    return pa.DictionaryArray.from_arrays(to_arrow(codes), texts)


def is_quantity(name: str, texts: Sequence[str]) -> bool:
    """Whether these different values are amounts, to be binned, rather than names."""
    texts = [text.strip() for text in texts if not is_gap(text)]
    if not all(re.fullmatch(r"\W{0,3}(0|[1-9][\d.,' \u00a0]*|0?[.,]\d+)(e[-+]?\d+)? ?\W?", text) for text in texts):
        return False
    if all(re.fullmatch(r"-?\d+(\.0+)?", text) for text in texts):
        return len(texts) > _MOST_WHOLE_CATEGORIES and not is_code(name)
    return len(texts) > _MOST_OTHER_CATEGORIES
