"""Columns of rows, cut into piles for a shuffle and put together again.

A column is a NumPy or Arrow array, None, or a dict of such.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Places = NDArray[np.integer[Any]]


def dealt_out(numbers: Places, piles: int) -> Iterator[tuple[int, Places]]:
    """From each row's pile to the rows of each pile, which may be none."""
    numbers = numbers.astype(np.min_scalar_type(piles), copy=False)  # small numbers sort faster
    ends = np.cumsum(np.bincount(numbers, minlength=piles))
    return enumerate(np.split(np.argsort(numbers, kind="stable"), ends[:-1]))


def take(column: Any, places: Places) -> Any:
    if isinstance(column, dict):
        return {name: take(values, places) for name, values in column.items()}
    return None if column is None else column.take(places)


def concatenated(parts: Sequence[Any]) -> Any:
    first = parts[0]
    if first is None or len(parts) == 1:
        return first
    if isinstance(first, dict):
        return {name: concatenated([part[name] for part in parts]) for name in first}
    return pa.concat_arrays(parts) if isinstance(first, pa.Array) else np.concatenate(parts)
