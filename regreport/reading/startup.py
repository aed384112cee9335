"""What a command may do to its own process, to start sooner. A library must not."""

import sys

import pyarrow as pa


class _NoPandas:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def keep_pandas_out() -> None:
    """Arrow looks for pandas once, at its first conversion, and importing it takes longer than reading a small file."""
    if "pandas" not in sys.modules:
        sys.meta_path.insert(0, _NoPandas)
        try:
            pa.array([0]).to_numpy()
        finally:
            sys.meta_path.remove(_NoPandas)
