"""Users' imputers, fitted on some rows and applied to others. They only ever see copies."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd

from regreport.batch import Floats
from regreport.errors import InputError, SystemFailure, quoted
from regreport.tasks.imputation.contest import named
from regreport.tasks.imputation.tables import Attribute


def need_sklearn() -> None:
    try:
        import sklearn  # noqa: F401
    except ImportError:
        raise SystemFailure("This needs scikit-learn. Install it with: pip install scikit-learn") from None


def check_imputers(imputers: Any) -> dict[str, dict[str, Any]]:
    """Each method with its settings by name. A lone imputer is a method with one setting."""
    if not isinstance(imputers, Mapping):
        raise InputError('imputers must be a dict by name, such as {"knn": KNNImputer()}.')
    methods = {}
    for name, given in named(imputers.items()).items():
        several = given if isinstance(given, list | tuple) else [given]
        settings = (
            given if isinstance(given, Mapping) else {_setting_name(several, at): one for at, one in enumerate(several)}
        )
        if not settings or not all(hasattr(one, "fit") and hasattr(one, "transform") for one in settings.values()):
            raise InputError(f"The imputer {quoted(name)} must have fit and transform, or be a list or dict of such.")
        methods[name] = named(settings.items())
    return methods


def _setting_name(settings: Sequence[Any], place: int) -> str:
    """By the simple parameters in which the settings differ."""
    each: list[dict[str, Any]] = [one.get_params() if hasattr(one, "get_params") else {} for one in settings]
    simple = {
        key: value for key, value in each[place].items() if isinstance(value, int | float | str) and value == value
    }
    own = [f"{key}={value}" for key, value in simple.items() if any(other.get(key) != value for other in each)]
    return ", ".join([f"#{place + 1}", *own])[:100]


def check_folds(folds: int, seed: int, rows: int) -> None:
    if not isinstance(folds, int) or not 2 <= folds <= rows:
        raise InputError(f"folds must be a whole number from 2 to {rows:,}, not {quoted(folds)}.")
    if not isinstance(seed, int) or not 0 <= seed < 2**32:
        raise InputError(f"seed must be a whole number of 0 or more, not {quoted(seed)}.")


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
