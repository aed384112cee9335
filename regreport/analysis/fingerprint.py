"""Hashes of rows that do not depend on their order: to identify data, and to split it repeatably."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regreport.analysis.rows import Rows
from regreport.parallel import pieces
from regreport.predictions import Codes, Labels, Predictions

Hashes = NDArray[np.uint64]


def _mix(state: Hashes, column: NDArray[Any]) -> Hashes:
    """One round of SplitMix64. Adding 0.0 makes -0.0 and 0.0 alike."""
    bits = (np.where(np.isnan(column), np.nan, column) + 0.0).view(np.uint64) if column.dtype.kind == "f" else column
    state = (state ^ bits.astype(np.uint64, copy=False)) + np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state ^= state >> np.uint64(shift)
        state *= np.uint64(factor)
    return state ^ (state >> np.uint64(31))


def _row_hashes(columns: Sequence[NDArray[Any]], part: slice) -> Hashes:
    state = np.zeros(len(columns[0][part]), np.uint64)
    for column in columns:
        state = _mix(state, column[part])
    return state


def fingerprint(columns: Sequence[NDArray[Any] | Labels | None], *facts: object) -> str:
    arrays = [column.codes if isinstance(column, Labels) else column for column in columns if column is not None]
    names = [column.names for column in columns if isinstance(column, Labels)]

    def work(part: slice) -> Hashes:
        state = _row_hashes(arrays, part)
        return np.array([state.sum(), (state * (state >> np.uint64(32))).sum()])

    sums = np.sum(list(pieces(len(arrays[0]), work)), axis=0).tolist()
    return hashlib.sha256(repr((len(arrays[0]), sums, names, facts)).encode()).hexdigest()[:32]


def data_fingerprint(data: Predictions) -> str:
    columns = [data.actual, *data.models.values(), data.weight, data.time, data.group, *data.segments.values()]
    return fingerprint([*columns, data.split, data.fold, data.output, data.lower, data.upper])


def shuffled_parts(rows: Rows, count: int) -> Codes:
    """Deals the rows into equal parts at random, the same way whatever order they came in."""
    columns = [column for column in (rows.truth.actual, rows.predicted, rows.truth.weight) if column is not None]
    hashes = rows.each(lambda chunk: _row_hashes(columns, chunk.part), np.uint64)
    parts = np.empty(len(rows), np.uint8)
    parts[np.argsort(hashes)] = np.random.default_rng(0).permutation(np.resize(np.arange(count), len(rows)))
    return parts
