"""Rows that belong together, found by key and never by position: truth in its own file, and models in a long table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.arrow import to_arrow, to_numpy
from regreport.batch import Codes, Hashes, Mask
from regreport.engine.hashing import hash_rows
from regreport.engine.source import BATCH_ROWS, Source
from regreport.errors import InputError
from regreport.partitions import concatenated, rows_by_partition, take

Field = tuple[str, str]  # a field of a Batch and, where that holds several columns, the name of one
Columns = dict[Field, Any]

ACTUAL = ("actual", "")
TIME = ("time", "")
JOIN_KEY = ("join key", "")
CASE = ("case", "")  # this and the next two are a long table's
SLOT = ("slot", "")
VALUE = ("value", "")
ROWS = ("rows", "predictions"), ("rows", "actuals")  # each row's place in either table; 0 where it has none
BLANK_SLOT = -(10**6)  # of a blank model or level; the sum with any other is still negative
_MOST_PARTITIONS = 200  # each batch is cut into this many pieces, and each piece has a fixed cost


@dataclass(eq=False)
class Clash(InputError):
    """Two rows of one table have the same key, but must not. The problem has a slot for the place of the first."""

    table: Field  # one of ROWS
    row: int
    first: int
    problem: str


def joined(both: Source[Columns], gaps: Mapping[Field, Any], rows: int, *, repeats: bool) -> Source[Columns]:
    """A full outer join. `gaps` fill the fields that a row's table lacks. With `repeats`, an actual may serve again."""
    return _regrouped(both, JOIN_KEY, rows, partial(_join, gaps, repeats))


def pivoted(long: Source[Columns], fields: dict[Field, int], rows: int, *, by_id: bool) -> Source[Columns]:
    """A row for each case, where each field has one slot's value. Without an id, the actual is part of the case."""

    def with_cases(columns: Columns) -> Columns:
        slot = columns.get(("model", ""), 0) + columns.get(("quantile", ""), 0)
        actual = [] if by_id else [columns[ACTUAL].astype(np.float32).astype(float)]
        columns = columns | {CASE: hash_rows([columns.get(CASE, slot * 0), *actual]), SLOT: slot}
        return take(columns, np.flatnonzero((slot < 0) | np.isin(slot, list(fields.values()))))

    return _regrouped(long.map(with_cases), CASE, rows, partial(_pivot, fields))


def _regrouped(
    source: Source[Columns], key: Field, rows: int, join: Callable[[list[Columns]], Columns]
) -> Source[Columns]:
    partitions = min(rows // BATCH_ROWS + 1, _MOST_PARTITIONS)

    def split(columns: Columns) -> Iterator[tuple[int, Columns]]:
        row = next(columns[field] for field in ROWS if field in columns)
        spread = np.where(columns[key], columns[key], hash_rows([row]))  # or all blank keys would fill one partition
        for number, places in rows_by_partition(spread % np.uint64(partitions), partitions):
            yield number, take(columns, places)

    return source.regroup(split, join)


def stacked(pieces: list[Columns], row: Field) -> Columns:
    """As one, in the order of their rows."""
    columns = concatenated(pieces)
    return take(columns, np.argsort(columns[row], kind="stable"))


def _spread(values: Any, places: Codes, gap: Any) -> Any:
    """A place of -1 gets the gap."""
    if isinstance(values, pa.Array):
        return values.take(pa.array(places, mask=places < 0))
    spread = np.full(len(places), gap, values.dtype)
    spread[places >= 0] = values[places[places >= 0]]
    return spread


def _places(keys: Hashes, among: Hashes) -> Codes:
    """Where each key is first found; -1 for a blank or unknown one."""
    return np.where(keys == 0, -1, to_numpy(pc.index_in(to_arrow(keys), to_arrow(among)), null=-1))


def _refuse(wrong: Mask, columns: Columns, table: Field, first: Codes, problem: str) -> None:
    """`first` holds the place of the row that each clashes with."""
    if wrong.any():
        raise Clash(table, columns[table][wrong][0], columns[table][first[wrong][0]], problem)


def _join(gaps: Mapping[Field, Any], repeats: bool, pieces: list[Columns]) -> Columns:
    """Where both tables have a field, that of the actuals fills the gaps."""
    sides = [stacked([piece for piece in pieces if row in piece], row) for row in ROWS]
    keys = [side.pop(JOIN_KEY) for side in sides]
    for table in (1,) if repeats else (1, 0):
        first = _places(keys[table], keys[table])
        again = (first >= 0) & (first != np.arange(len(first)))
        _refuse(again, sides[table], ROWS[table], first, "is a duplicate key, first seen on {}. Remove")
    found = _places(*keys)
    unpredicted = np.flatnonzero(np.bincount(found[found >= 0], minlength=len(keys[1])) == 0)
    places = np.append(np.arange(len(found)), np.full(len(unpredicted), -1)), np.append(found, unpredicted)
    columns: Columns = {}
    for table in 1, 0:
        for field, values in sides[table].items():
            columns[field] = _spread(values, places[table], columns.get(field, gaps.get(field, 0)))
    return columns


def _pivot(fields: dict[Field, int], pieces: list[Columns]) -> Columns:
    """Where a slot has a case several times, its first row goes with another slot's first, and so on."""
    long = stacked(pieces, ROWS[0])
    case = long.pop(CASE)
    slot = long.pop(SLOT)
    value = long.pop(VALUE)
    actual = long[ACTUAL]
    place = np.arange(len(case))
    order = np.lexsort((actual, slot, case))
    own = hash_rows([case, slot])[order]
    turn = np.empty_like(place)  # how often the row's slot has had its case before
    turn[order] = place - _places(own, own)
    case = hash_rows([case, np.where(slot < 0, ~place, turn)])  # a row that names no model goes with no other
    by_slot = np.argsort(slot, kind="stable")
    leader = by_slot[_places(case, case[by_slot])]  # the row of the first slot that has the case
    differs = np.isfinite(actual) & np.isfinite(actual[leader]) & ~np.isclose(actual, actual[leader], 1e-6, 0)
    _refuse(differs, long, ROWS[0], leader, "has another actual here than on {}. Correct")
    for field, wanted in fields.items():
        rows = np.flatnonzero(slot == wanted)
        long[field] = np.full(len(case), np.nan)
        long[field][leader[rows]] = value[rows]
    return take(long, np.flatnonzero(leader == place))
