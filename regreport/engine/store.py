"""Holds batches between scans: in memory up to a budget, and the rest in a file."""

import pickle
import tempfile
import threading
import weakref
from collections.abc import Callable
from functools import cached_property, partial
from typing import IO, TypeVar

import numpy as np

from regreport.errors import SystemFailure

B = TypeVar("B")

MEMORY_BYTES = 400 << 20  # for all stores of the process together

_stores: "weakref.WeakSet[Store]" = weakref.WeakSet()
_lock = threading.Lock()


class Store:
    def __init__(self) -> None:
        self.held = 0
        with _lock:
            _stores.add(self)

    @cached_property
    def _file(self) -> IO[bytes]:
        """Only its owner can read it, and the system removes it however the process ends."""
        file = tempfile.TemporaryFile(prefix="regreport-", buffering=0)  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def put(self, batch: B) -> Callable[[], B]:
        """Returns the way to get it back."""
        arrays: list[pickle.PickleBuffer] = []
        outline = pickle.dumps(batch, protocol=5, buffer_callback=arrays.append)
        blocks = [memoryview(outline), *(array.raw() for array in arrays)]
        sizes = [len(block) for block in blocks]
        with _lock:
            if sum(store.held for store in _stores) + sum(sizes) <= MEMORY_BYTES:
                self.held += sum(sizes)
                return partial(self._in_memory, batch)
            try:
                start = self._file.seek(0, 2)
                for block in blocks:
                    while block:
                        block = block[self._file.write(block) :]
            except OSError as error:
                raise SystemFailure(
                    f"The data does not fit in memory, and {tempfile.gettempdir()} cannot take it: {error.strerror}. "
                    "Free some space there, or set TMPDIR to another folder."
                ) from None
        return lambda: self._load(start, sizes)

    def _in_memory(self, batch: B) -> B:
        """A method, so that the store counts for as long as its batches can be reached."""
        return batch

    def _load(self, start: int, sizes: list[int]) -> B:  # type: ignore[type-var]
        outline, *arrays = blocks = [np.empty(size, np.uint8) for size in sizes]
        with _lock:
            self._file.seek(start)
            for block in blocks:
                self._file.readinto(block)  # type: ignore[attr-defined]
        return pickle.loads(outline.data, buffers=arrays)
