"""Faults of a model, planted in normal errors."""

from functools import partial

import numpy as np

from benchmarks.simulation.draws import ROWS, codes, with_errors
from benchmarks.simulation.runner import Case, Goal


def planted(code, spoil, rng):
    found = with_errors(rng, spoil(rng.normal(size=ROWS)), time=rng.permutation(ROWS).astype(float)).judged()
    return {"Named": code in codes(found), "Doubted": found.decision.action == "check_data"}


def leaning(errors):
    return errors + 0.3


def with_outliers(errors):
    return errors * np.where(np.arange(ROWS) % 100, 1, 10)


GOALS = {"Named": Goal(at_least=0.95), "Doubted": Goal(at_most=0.01)}

CASES = [
    Case("A lean of 0.3 standard deviations", partial(planted, "runs_high", leaning), GOALS),
    Case("1% of the errors ten times larger", partial(planted, "heavy_tail", with_outliers), GOALS),
]
