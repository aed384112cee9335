"""Whether intervals hold, and nothing passes by luck, where most tests lack the huge misses that matter."""

import math
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from scipy.special import ndtri, stdtrit

from benchmarks.simulation.draws import draw
from benchmarks.simulation.runner import Case, Goal
from regreport.decision.verdict import judge

FLIGHTS = Path(__file__).parents[2] / "sample_data" / "flights" / "predictions.csv"
COST = {"cost": {"over": 1, "under": 3}}
NAMES = {"rmse": "RMSE", "r2": "R²", "mae": "MAE", "cost": "Cost"}
SHARES = (np.arange(200_000) + 0.5) / 200_000


def lognormal(sigma):
    return np.exp(sigma * ndtri(SHARES))


NOISES = {
    "normal": lambda: ndtri(SHARES),
    "Student's t, 3": lambda: stdtrit(3, SHARES),
    "lognormal 1, centred": lambda: lognormal(1) - math.exp(0.5),
    "lognormal 1.5, centred": lambda: lognormal(1.5) - math.exp(1.125),
    "lognormal 1.5, either sign": lambda: lognormal(1.5) * (-1) ** np.arange(len(SHARES)),
    "claims, 80% zero": lambda: lognormal(1) * (np.arange(len(SHARES)) % 5 == 4) - math.exp(0.5) / 5,
}


@cache
def population(kind):
    """Actuals, predictions and their true figures."""
    if kind == "flights":
        actual, predicted = np.loadtxt(FLIGHTS, delimiter=",", skiprows=1, usecols=(3, 4), unpack=True)
    else:
        noise = NOISES[kind]()
        predicted = 100 + noise.std() * np.random.default_rng(0).uniform(0, 10, len(noise))
        actual = predicted + noise
    error = predicted - actual
    squared, cost = np.mean(error**2), np.maximum(error, -3 * error).mean()
    truths = {"rmse": math.sqrt(squared), "r2": 1 - squared / actual.var(), "mae": np.abs(error).mean(), "cost": cost}
    return actual, predicted, truths


def tested(kind, count, rng):
    actual, predicted, truths = population(kind)
    chosen = rng.integers(len(actual), size=count)
    test = draw(actual[chosen], predicted[chosen])
    return {metric: (truth, test.estimate(metric, **COST)) for metric, truth in truths.items()}


def status(metric, target, estimate, count):
    return judge(metric, target, estimate, SimpleNamespace(shortage=None, rows_used=count)).status


def on_the_limit(kind, count, rng):
    found = {}
    for metric, (truth, estimate) in tested(kind, count, rng).items():
        found[f"{NAMES[metric]} held"] = estimate.interval[0] <= truth <= estimate.interval[1]
        found[f"{NAMES[metric]} passed"] = status(metric, truth, estimate, count) == "meets"
    return found


def far_from_it(kind, count, factor, rng):
    found, results = {}, tested(kind, count, rng)
    for metric in ("rmse", "mae"):
        truth, estimate = results[metric]
        found[f"{NAMES[metric]} meets"] = status(metric, truth * factor, estimate, count) == "meets"
        found[f"{NAMES[metric]} fails"] = status(metric, truth / factor, estimate, count) == "fails"
    return found


HONEST = {f"{name} passed": Goal(at_most=0.05) for name in NAMES.values()}
HONEST |= {"RMSE held": Goal(), "MAE held": Goal(at_least=0.92)}
DECIDED = {"RMSE meets": Goal(at_least=0.9), "MAE meets": Goal(at_least=0.95)}
DECIDED |= {"RMSE fails": Goal(at_least=0.9), "MAE fails": Goal(at_least=0.95)}

CASES = [
    *(
        Case(f"{kind}; {count:,} rows", partial(on_the_limit, kind, count), HONEST)
        for kind in ("flights", *NOISES)
        for count in (30, 100, 1000)
    ),
    *(
        Case(f"{kind}; {count:,} rows; limit {factor} times off", partial(far_from_it, kind, count, factor), DECIDED)
        for kind, count, factor in (
            ("normal", 100, 1.5),
            ("normal", 1000, 1.1),
            ("flights", 5000, 2.5),
            ("lognormal 1, centred", 20_000, 2),
            ("lognormal 1.5, centred", 20_000, 4),
        )
    ),
]
