"""Work on long arrays in pieces that fit the processor's cache, on several cores.

NumPy releases the interpreter lock, so threads suffice. Pieces are combined in order, so the number of cores never
changes a result.
"""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from regreport.predictions import Codes, Floats

T = TypeVar("T")

PIECE = 1 << 17
_THREADS = min(os.cpu_count() or 1, 8)
_WORKER = "regreport-worker"


def pieces(length: int, work: Callable[[slice], T], least: int = 0) -> Iterator[T]:
    """`work` on each piece of range(length). Work that fills a table of `least` cells gets pieces that large."""
    size = max(PIECE, least)
    parts = [slice(start, start + size) for start in range(0, max(length, 1), size)]
    yield work(parts[0])  # alone, so that whatever the work caches about all rows is computed once
    if threading.current_thread().name.startswith(_WORKER):  # a worker that waited for others could wait for ever
        yield from map(work, parts[1:])
    elif len(parts) > 1:
        yield from _pool(os.getpid()).map(work, parts[1:])


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Lasting threads keep their memory from one pass to the next. They do not survive a fork."""
    return ThreadPoolExecutor(_THREADS, _WORKER)


def fill(length: int, work: Callable[[slice], Any], dtype: DTypeLike = np.float64) -> NDArray[Any]:
    """A whole array, computed piece by piece so that no temporary is as long as it."""
    result = np.empty(length, dtype)
    for _ in pieces(length, lambda part: result.__setitem__(part, work(part))):
        pass
    return result


def sums_by(codes: Codes, values: Floats | None, size: int) -> Floats:
    """The sum of the values, or the count, for each code. Rows in order of time mostly share one code in a piece."""
    if len(codes) and codes[0] == codes[-1] and (codes[::997] == codes[0]).all() and (codes == codes[0]).all():
        sums = np.zeros(size)
        sums[codes[0]] = len(codes) if values is None else values.sum()
        return sums
    return np.bincount(codes, values, size).astype(float, copy=False)


def totals_by(codes: Codes, values: Floats | None, size: int) -> Floats:
    """`sums_by` over a long array."""

    def work(part: slice) -> Floats:
        return sums_by(codes[part], None if values is None else values[part], size)

    return np.asarray(sum(pieces(len(codes), work, size)))


def together(length: int, *tasks: Callable[[], object]) -> None:
    """Runs tasks that each keep one core busy, such as sorts, side by side if their arrays are long."""
    list((_pool(os.getpid()).map if length > PIECE else map)(lambda task: task(), tasks))


class once(Generic[T]):
    """A cached property. The standard one takes a lock for the whole class in Python 3.11, which stalls threads."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: Any, owner: Any = None) -> T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
