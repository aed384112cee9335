"""Users' imputers, fitted on some rows and applied to others. They only ever see copies."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd

from regreport.batch import Floats
from regreport.errors import InputError, SystemFailure, quoted
from regreport.tasks.imputation.attributes import Attribute


def need_sklearn() -> None:
    try:
        import sklearn  # noqa: F401
    except ImportError:
        raise SystemFailure("This needs scikit-learn. Install it with: pip install scikit-learn") from None


def frame_of(attributes: Sequence[Attribute], values: Floats) -> pd.DataFrame:
    cells = {each.name: each.cells(values[:, place].copy()) for place, each in enumerate(attributes)}
    return pd.DataFrame({name: pd.Series(column, dtype=column.dtype) for name, column in cells.items()})


@contextmanager
def blamed_on(estimator: str) -> Iterator[None]:
    """An estimator that does not suit the table is bad input. The cause stays attached, for debugging."""
    try:
        yield
    except (ValueError, TypeError, KeyError) as error:
        raise InputError(f"{estimator} cannot work with this table: {error}") from error


def described(model: Any) -> str:
    """Its class, or a pipeline's classes. A repr could hold an address or a folder."""
    return " > ".join(type(step).__name__ for _, step in getattr(model, "steps", [("", model)]))


def fitted(model: Any, seed: int, *data: Any) -> Any:
    """A fresh copy, with every random state that its owner left open set to the seed."""
    from sklearn.base import clone

    fresh = clone(model, safe=False)
    if hasattr(fresh, "get_params") and hasattr(fresh, "set_params"):
        parameters = fresh.get_params()
        fresh.set_params(
            **{key: seed for key in parameters if key.endswith("random_state") and parameters[key] is None}
        )
    fresh.fit(*data)
    return fresh


def simple_fills(attributes: Sequence[Attribute], training: Floats) -> Floats:
    fills = np.array([each.simple_fill(training[:, place]) for place, each in enumerate(attributes)])
    if np.isnan(fills).any():
        name = quoted(attributes[int(np.isnan(fills).argmax())].name)
        raise InputError(f"No value of {name} is left to learn from in one of the folds. Use more rows or hide less.")
    return fills
