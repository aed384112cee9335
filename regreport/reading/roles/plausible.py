"""Whether the first rows bear out a guess that rests on a weak name. Rows of two files cannot be compared so."""

import numpy as np

from regreport.batch import Floats
from regreport.reading.roles.choice import Choice


def _both(choice: Choice, one: str, other: str | None) -> tuple[Floats, Floats]:
    if other is None or choice.joined:
        return np.zeros(0), np.zeros(0)
    left, right = choice.rough(one), choice.rough(other)
    filled = ~np.isnan(left + right)
    return left[filled], right[filled]


def distance(choice: Choice, one: str, other: str) -> float:
    left, right = _both(choice, one, other)
    return float(np.median(np.abs(left - right))) if len(left) else np.inf


def alike_in_size(choice: Choice, one: str, other: str | None) -> bool:
    """True unless the rows show otherwise."""
    sizes = [float(np.abs(values).sum()) for values in _both(choice, one, other)]
    return max(sizes) <= 4 * min(sizes) or sizes[1] == 0


def follows(choice: Choice, predicted: str, actual: str | None) -> bool:
    """It comes closer to the actuals than their own mean does."""
    guess, truth = _both(choice, predicted, actual)
    return bool(len(truth)) and bool(np.square(guess - truth).sum() < np.square(truth - truth.mean()).sum())


def differ_by(choice: Choice, one: str, other: str, residual: str) -> bool:
    if choice.joined:
        return False
    gap, size = np.abs(choice.rough(one) - choice.rough(other)), np.abs(choice.rough(residual))
    return bool(np.nansum(np.abs(gap - size)) < 0.02 * np.nansum(size[~np.isnan(gap)]))


def counts_rows(choice: Choice, name: str) -> bool:
    """Whole numbers that rise from row to row, as the numbers of rows do, also when some rows were taken out."""
    values = choice.rough(name)
    values = values[~np.isnan(values)]
    steps = np.diff(np.sort(values))
    whole = len(values) > 1 and (values == np.rint(values)).all()
    return bool(whole and ((steps == 1).all() or (len(values) > 20 and (np.diff(values) > 0).all())))
