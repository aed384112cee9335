"""How often the intervals, the verdict and the findings are right, on data whose truth is known.

python -m benchmarks.simulation [RUNS] prints the table in docs/reliability.md, and exits with 1 on a missed goal.
"""

import math
import sys
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.signal import lfilter
from scipy.special import ndtr

from regreport.analysis.evaluation import analyse
from regreport.analysis.metrics import METRICS
from regreport.analysis.rows import Rows
from regreport.analysis.verdict import decide
from regreport.predictions import Labels, Predictions
from regreport.spec import load_spec

ROWS = 1000
NORMAL_MISS = math.sqrt(2 / math.pi)
NORMAL_WITHIN = 2 * ndtr(1.5) - 1
SKEW_MEAN = math.exp(0.5)


@dataclass(frozen=True)
class Result:
    case: str
    rate: float
    at_least: float = 0.0
    at_most: float = 1.0


def correlated(rng, count):
    """Standard normal, with a correlation of 0.8 from one row to the next."""
    return lfilter([0.6], [1, -0.8], rng.normal(size=count + 100))[100:]


def labels(codes):
    return Labels(codes.astype(np.uint8), [f"s{code}" for code in range(codes.max() + 1)])


def draw(rng, kind, count=ROWS, groups=25):
    """Errors, and the columns that describe their structure. All but the skewed ones are standard normal."""
    group = np.arange(count) % groups
    shared = rng.normal(size=groups)[group]
    if kind == "normal":
        return rng.normal(size=count), {}
    if kind == "skewed":
        return rng.lognormal(size=count) - SKEW_MEAN, {}
    if kind == "time-correlated":
        return correlated(rng, count), {"time": np.arange(count, dtype=float)}
    if kind == "grouped":
        return (shared + rng.normal(size=count)) / math.sqrt(2), {"group": labels(group)}
    groups = 10  # stores by days: each store has its own level, and all share the days' correlated swings
    group, day = np.arange(count) % groups, np.arange(count) // groups
    parts = rng.normal(size=groups)[group] + correlated(rng, count // groups)[day] + rng.normal(size=count)
    return parts / math.sqrt(3), {"group": labels(group), "time": day.astype(float)}


def truths(kind):
    """The true MAE, cost at 1 and 3, share within 1.5, and quadratic cost at 1 and 3."""
    if kind != "skewed":
        return NORMAL_MISS, 2 * NORMAL_MISS, NORMAL_WITHIN, 2.0
    miss = 2 * SKEW_MEAN * (2 * ndtr(0.5) - 1)
    within = ndtr(math.log(SKEW_MEAN + 1.5)) - ndtr(math.log(SKEW_MEAN - 1.5))
    below = math.e**2 * ndtr(-1.5) - 2 * math.e * ndtr(-0.5) + math.e * ndtr(0.5)
    return miss, 2 * miss, within, math.e * (math.e - 1) + 2 * below


def predictions(rng, errors, rivals=(), **columns):
    """The actual is the prediction plus noise, as with a model that is right on average at every size."""
    predicted = rng.uniform(50, 60, len(errors))
    actual = predicted - errors
    return Predictions(actual, {"model": predicted, **dict(rivals)}, range(1, len(errors) + 1), **columns)


def coverage(kind, rng, runs):
    linear = load_spec({"cost": {"over": 1, "under": 3}, "acceptable_error": {"absolute": 1.5}})
    quadratic = load_spec({"cost": {"over": 1, "under": 3, "shape": "quadratic"}})
    figures = {
        "MAE": ("mae", linear),
        "linear cost": ("cost", linear),
        "share": ("within", linear),
        "quadratic cost": ("cost", quadratic),
    }
    held = Counter()
    for _ in range(runs):
        errors, columns = draw(rng, kind)
        data = predictions(rng, errors, **columns)
        for (name, (metric, spec)), truth in zip(figures.items(), truths(kind), strict=True):
            low, high = METRICS[metric].estimate(Rows.of(data, spec)).interval
            held[name] += low <= truth <= high
    return [
        Result(f"Interval holds the true {name}: {kind}", held[name] / runs, 0 if name == "quadratic cost" else 0.92)
        for name in figures
    ]


def on_the_line(name, kind, count, groups, rng, runs):
    miss, _, within, _ = truths(kind)
    specs = {
        "share": load_spec({"acceptable_error": {"absolute": 1.5, "share": within}}),
        "MAE": load_spec({"targets": {"mae": miss}}),
    }
    met = Counter()
    for _ in range(runs):
        errors, columns = draw(rng, kind, count, groups)
        data = predictions(rng, errors, **columns)
        for figure, spec in specs.items():
            rows = Rows.of(data, spec)
            met[figure] += decide(rows, {id: METRICS[id].estimate(rows) for id in ("within", "mae")}).status == "meets"
    return [
        Result(f"Exactly on its required {figure}, called `meets`: {name}", met[figure] / runs, at_most=0.05)
        for figure in specs
    ]


def ordinary(rng, errors, segment=None, **columns):
    segment = rng.integers(30, size=ROWS) if segment is None else segment
    return predictions(
        rng, errors, **{"time": np.arange(ROWS, dtype=float), "segments": {"segment": labels(segment)}, **columns}
    )


def faultless(kind, rng, runs):
    spec, fired, alarms, advised = load_spec(None), Counter(), 0, 0
    for _ in range(runs):
        result = analyse(ordinary(rng, draw(rng, kind)[0]), spec)
        fired.update({finding.code for finding in result.findings})
        alarms += bool(result.findings)
        advised += result.adjustment.recommended
    return [
        Result(f"Faultless model gets any finding: {kind}", alarms / runs, at_most=0.10),
        Result(
            f"Faultless model gets the commonest single finding: {kind}",
            max(fired.values(), default=0) / runs,
            at_most=0.05,
        ),
        Result(f"Useless adjustment is recommended: {kind}", advised / runs, at_most=0.06),
    ]


def equal_models(kind, rng, runs):
    spec, different = load_spec(None), 0
    for _ in range(runs):
        errors, columns = draw(rng, kind)
        data = predictions(rng, errors, **columns)
        data.models["rival"] = data.actual + draw(rng, kind)[0]
        different += analyse(data, spec).comparisons[0].outcome != "unclear"
    return [Result(f"Equally good models are called different: {kind}", different / runs, at_most=0.06)]


def planted(fault, code, rng, runs):
    spec, named = load_spec(None), 0
    for _ in range(runs):
        errors, segment = rng.normal(size=ROWS), rng.integers(1, 30, size=ROWS)
        chosen = rng.permutation(ROWS)
        segment[chosen[: ROWS // 10]] = 0
        if code == "runs_high":
            errors += 0.3
        elif code == "weak_segment":
            errors[segment == 0] *= 2
        elif code == "heavy_tail":
            errors[chosen[-ROWS // 100 :]] *= 10
        else:
            errors *= np.linspace(1, 2, ROWS)
        findings = analyse(ordinary(rng, errors, segment), spec).findings
        named += any(finding.code == code and finding.value in (None, "s0") for finding in findings)
    return [Result(f"Planted fault is named: {fault}", named / runs, 0.90)]


KINDS = ["normal", "skewed", "time-correlated", "grouped", "correlated and grouped"]
CASES = [
    *(partial(coverage, kind) for kind in KINDS),
    *(partial(on_the_line, kind, kind, ROWS, 25) for kind in KINDS),
    partial(on_the_line, "10 rows", "normal", 10, 1),
    partial(on_the_line, "25 rows", "normal", 25, 1),
    partial(on_the_line, "3 groups", "grouped", ROWS, 3),
    partial(on_the_line, "6 groups", "grouped", ROWS, 6),
    *(partial(faultless, kind) for kind in ("normal", "time-correlated")),
    *(partial(equal_models, kind) for kind in ("normal", "time-correlated", "grouped")),
    partial(planted, "a lean of 0.3 SD", "runs_high"),
    partial(planted, "doubled errors in a tenth of the rows", "weak_segment"),
    partial(planted, "1% of errors ten times larger", "heavy_tail"),
    partial(planted, "errors doubling over the period", "drifts_over_time"),
]


def run(case, runs):
    seed = zlib.crc32(repr((case.func.__name__, case.args)).encode())
    return case(np.random.default_rng(seed), runs)


def main():
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    print("| Case | Measured | Goal |\n|---|---|---|")
    missed = False
    with ProcessPoolExecutor() as pool:
        for results in pool.map(partial(run, runs=runs), CASES):
            for result in results:
                goal = (
                    f"≥ {result.at_least:.0%}"
                    if result.at_least
                    else f"≤ {result.at_most:.0%}"
                    if result.at_most < 1
                    else "none"
                )
                short = not result.at_least <= result.rate <= result.at_most
                missed |= short
                print(f"| {result.case} | {result.rate:.1%} | {goal}{', missed' * short} |")
    return missed


if __name__ == "__main__":
    sys.exit(main())
