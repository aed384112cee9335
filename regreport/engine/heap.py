"""Lets glibc keep the memory of one batch's arrays for the next. Getting it anew takes longer than the arithmetic."""

import ctypes
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

_OPTIONS = {"trim_threshold": -1, "top_pad": -2, "mmap_threshold": -3}  # of mallopt
_ROOMY = {"trim_threshold": 64 << 20, "mmap_threshold": 32 << 20}  # as far as glibc would raise them by itself


def warm_up() -> None:
    """Having freed so large a block, glibc raises its thresholds, unless someone has set them."""
    np.empty(31 << 20, np.uint8)


def never_shrink() -> None:
    """For a process of our own. Else a batch's arrays can lie just so that a whole heap is returned each time."""
    _set(_ROOMY | {"top_pad": 64 << 20})


@contextmanager
def roomy() -> Iterator[None]:
    """For one task in a process whose threshold was set low, as that of Dask's workers is."""
    low = os.environ.get("MALLOC_TRIM_THRESHOLD_", "")
    if not low.isdigit():
        warm_up()
        yield
        return
    _set(_ROOMY)
    try:
        yield
    finally:
        _set({"trim_threshold": int(low)})


def _set(values: dict[str, int]) -> None:
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        for name, value in values.items():
            ctypes.CDLL(None).mallopt(_OPTIONS[name], value)
