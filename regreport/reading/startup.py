"""What a command may do to its own process, to start sooner and stay smaller. A library must not."""

import sys

import pyarrow as pa


class _NoPandas:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def prepare_arrow() -> None:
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
