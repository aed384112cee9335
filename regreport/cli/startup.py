"""What a command may do to its own process, to start sooner and stay smaller. A library must not."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy as np
import pyarrow as pa

from regreport.engine import heap

# SciPy copies every name in NumPy, which loads these. That takes as long as the rest of SciPy's import.
_UNUSED_IN_NUMPY = ("f2py", "testing")


class _NoPandas:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def prepare_libraries() -> None:
    heap.never_shrink()
    _prepare_arrow()
    for name in _UNUSED_IN_NUMPY:
        _load_on_first_use(name)


def _prepare_arrow() -> None:
    """Arrow's own allocator would hold on to the parsed cells' memory, while NumPy asked the system for more.

    Arrow also looks for pandas once, at its first conversion, and that import takes longer than reading a small file.
    """
    pa.set_memory_pool(pa.system_memory_pool())
    if "pandas" not in sys.modules:
        sys.meta_path.insert(0, _NoPandas)
        try:
            pa.array([0]).to_numpy()
        finally:
            sys.meta_path.remove(_NoPandas)


def _load_on_first_use(name: str) -> None:
    spec = None if f"numpy.{name}" in sys.modules else find_spec(f"numpy.{name}")
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(np, name, module)
