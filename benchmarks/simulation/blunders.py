"""Mistakes in putting a test together, made with the predictions of sound models."""

from functools import partial

import numpy as np

from benchmarks.simulation import models
from benchmarks.simulation.draws import draw
from benchmarks.simulation.models import changes, claims, counts, daily, homes, minutes, temperatures, tree, weak
from benchmarks.simulation.runner import Case, Goal


def times(factor):
    return lambda rng, actual, predicted: draw(actual, predicted * factor)


def turned(change):
    return lambda rng, actual, predicted: draw(actual, change(predicted))


def timed(spoil):
    def with_time(rng, actual, predicted):
        spoilt = spoil(rng, actual, predicted)
        return draw(spoilt.actual, spoilt.models["model"], time=models.in_time(actual))

    return with_time


def shuffled(rng, actual, predicted):
    return draw(actual, rng.permutation(predicted))


def lost_row(predicted):
    return np.append(np.delete(predicted, len(predicted) // 2), predicted[-1])


def copied(pick, ids):
    def spoil(rng, actual, predicted):
        rows = pick(rng, len(actual))
        return draw(actual[rows], predicted[rows], **({"key": rows} if ids else {}))

    return spoil


def tenfold(rng, count):
    return np.tile(np.arange(count // 10), 10)


def a_fifth_again(rng, count):
    return np.append(np.arange(count), rng.integers(count, size=count // 5))


def filled(value, share):
    return lambda rng, actual, predicted: draw(np.where(rng.random(len(actual)) < share, value, actual), predicted)


def not_yet_in(rng, actual, predicted):
    return draw(np.append(actual[:90], np.zeros(30)), predicted[:120], time=models.in_time(actual[:120]))


def leaked(share):
    return lambda rng, actual, predicted: draw(actual, np.where(rng.random(len(actual)) < share, actual, predicted))


# By finding: each case's sound model, its mistake, and the variant that names it, where only one is right.
BLUNDERS = {
    "wrong_scale": {
        "Seconds for minutes": (minutes, times(60), "clock"),
        "Prices 1,000 times too high": (homes, times(1000), "thousand"),
        "Prices in thousands, 30 rows": (partial(homes, count=30), times(1e-3), "thousand"),
        "Fractions for percent, weak model": (weak, times(0.01), "hundred"),
        "Pounds for kilograms": (minutes, times(2.2046), "imperial"),
        "Claims in cents": (claims, times(100), None),
        "Changes of both signs, 100 times too small": (changes, times(0.01), "hundred"),
        "The wrong sign": (changes, times(-1), "sign"),
        "Logarithms of prices": (homes, turned(np.log), "logs"),
        "Logarithms of counts": (counts, turned(np.log1p), "logs"),
        "Square roots": (counts, turned(np.sqrt), "roots"),
        "Standardised": (homes, turned(lambda values: (values - values.mean()) / values.std()), "rescaled"),
        "Fahrenheit for Celsius": (temperatures, turned(lambda values: values * 1.8 + 32), "degrees"),
        "A tenth in another unit": (homes, times(np.resize([1000] + [1] * 9, 1000)), "mixed"),
    },
    "rows_misaligned": {
        "Shuffled prices": (homes, shuffled, None),
        "Shuffled, 100 rows": (partial(minutes, count=100), shuffled, None),
        "Shuffled changes of both signs": (changes, shuffled, None),
        "Predictions sorted": (minutes, turned(np.sort), None),
        "Predictions sorted, with dates": (daily, timed(turned(np.sort)), None),
        "Each column sorted": (homes, lambda rng, *both: draw(*map(np.sort, both)), "both_sorted"),
        "A row down, without dates": (homes, turned(partial(np.roll, shift=1)), None),
        "A row down, with dates": (daily, timed(turned(partial(np.roll, shift=1))), "late"),
        "A row up, with dates": (daily, timed(turned(partial(np.roll, shift=-1))), "early"),
        "A row lost halfway, without dates": (homes, turned(lost_row), "in_part"),
        "A row lost halfway, with dates": (daily, timed(turned(lost_row)), "early"),
    },
    "duplicate_rows": {
        "100 homes ten times, with ids": (homes, copied(tenfold, ids=True), "id"),
        "100 homes ten times, without": (homes, copied(tenfold, ids=False), None),
        "A tree's rows ten times, without ids": (tree, copied(tenfold, ids=False), None),
        "A fifth of the ratings again, with ids": (models.ratings, copied(a_fifth_again, ids=True), "id"),
        "A fifth of the homes again, without": (homes, copied(a_fifth_again, ids=False), None),
    },
    "placeholder_values": {
        "The last 30 of 120 actuals are 0": (daily, not_yet_in, "latest"),
        "The same, of small counts": (counts, not_yet_in, "latest"),
        "5% of the prices are 0": (homes, filled(0, 0.05), None),
        "1% are -999": (changes, filled(-999, 0.01), None),
        "1% are 9999": (minutes, filled(9999, 0.01), None),
        "3% of the counts are -1": (counts, filled(-1, 0.03), None),
        "A tenth of the predictions are 0": (homes, times(np.resize([0] + [1] * 9, 1000)), "predicted"),
    },
    "suspiciously_perfect": {
        "Half copied, two decimals": (minutes, leaked(0.5), "copied"),
        "Half copied, two decimals, 20,000 rows": (partial(minutes, count=20_000), leaked(0.5), "copied"),
        "A fifth copied, whole dollars": (homes, leaked(0.2), "copied"),
    },
}


def blundered(code, name, rng):
    model, spoil, variant = BLUNDERS[code][name]
    found = spoil(rng, *model(rng)).judged(leave_out=["adjustment"])
    doubts = [each for each in found.findings if each.doubt]
    return {
        "`check_data`": found.decision.action == "check_data",
        "Named, and alone": [each.code for each in doubts] == [code] and variant in (None, doubts[0].variant),
    }


GOALS = {"`check_data`": Goal(at_least=0.95), "Named, and alone": Goal(at_least=0.95)}

CASES = [Case(name, partial(blundered, code, name), GOALS) for code, cases in BLUNDERS.items() for name in cases]
