"""Holds batches between scans: in memory up to a budget, and the rest in a file."""

import pickle
import tempfile
import threading
import weakref
from collections.abc import Callable
from functools import cached_property
from io import FileIO
from typing import Any, TypeVar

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
    def _file(self) -> FileIO:
        """Only its owner can read it, and the system removes it however the process ends."""
        file = tempfile.TemporaryFile(prefix="regreport-", buffering=0)  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def put(self, batch: B) -> Callable[[], B]:
        """Returns the way to get it back. The store counts against the budget for as long as that is kept."""
        arrays: list[pickle.PickleBuffer] = []
        outline = pickle.dumps(batch, protocol=5, buffer_callback=arrays.append)
        blocks = [memoryview(outline), *(array.raw() for array in arrays)]
        sizes = [len(block) for block in blocks]
        held = [batch] if self._admits(sum(sizes)) else []
        start = 0 if held else self._write(blocks)

        def get() -> B:
            if held:
                return held[0]
            loaded = self._read(start, sizes)
            if self._admits(sum(sizes)):  # another store has been let go since
                held.append(loaded)
            return loaded

        return get

    def _admits(self, size: int) -> bool:
        with _lock:
            fits = sum(store.held for store in _stores) + size <= MEMORY_BYTES
            self.held += size * fits
        return fits

    def _write(self, blocks: list[memoryview]) -> int:
        try:
            with _lock:
                start = self._file.seek(0, 2)
                for block in blocks:
                    while block:
                        block = block[self._file.write(block) :]
        except OSError as error:
            raise SystemFailure(
                f"The data does not fit in memory, and {tempfile.gettempdir()} cannot take it: {error.strerror}. "
                "Free some space there, or set TMPDIR to another folder."
            ) from None
        return start

    def _read(self, start: int, sizes: list[int]) -> Any:
        outline, *arrays = blocks = [np.empty(size, np.uint8) for size in sizes]
        with _lock:
            self._file.seek(start)
            for block in blocks:
                self._file.readinto(block.data)
        return pickle.loads(outline.data, buffers=arrays)
