"""How often the archive calls a model changed: python -m benchmarks.changes

Each kind of data is drawn 60 times, and every two draws are set side by side. The limit is near the model's true
figure, where its decision flips most.
"""

from itertools import combinations, product

import numpy as np
import pandas as pd

import regreport
from regreport.decision.changes import set_beside
from regreport.record.schema import Record

DRAWS, ROWS = 60, 600
KINDS = ("normal", "heavy tails", "lasting errors")


def evaluated(kind: str, seed: int, scale: float = 1) -> Record:
    rng = np.random.default_rng(seed)
    errors = rng.standard_t(3, ROWS) * 0.72 if kind == "heavy tails" else rng.normal(size=ROWS)
    if kind == "lasting errors":
        errors = np.convolve(rng.normal(size=ROWS + 9), np.ones(10) / np.sqrt(10), "valid")
    predicted = rng.uniform(50, 150, ROWS)
    data = pd.DataFrame({"predicted": predicted, "actual": predicted + 5 * scale * errors})
    data["date"] = pd.date_range("2024-01-01", periods=ROWS, freq="h") + pd.Timedelta(days=30 * seed)
    return regreport.evaluate(data, {"targets": {"mae": 4.3, "p90_ae": 11}}).record


def changed(earlier: Record, later: Record) -> bool:
    step = set_beside(earlier, later)
    return step.change in ("better", "worse") or (step.action != later.decision.action and not step.within_chance)


if __name__ == "__main__":
    print("| Errors | Decision flips | Called changed | Called changed when misses grow by half |\n|---|---|---|---|")
    for kind in KINDS:
        same = [evaluated(kind, seed) for seed in range(DRAWS)]
        worse = [evaluated(kind, DRAWS + seed, 1.5) for seed in range(DRAWS // 4)]
        flips = np.mean([one.decision.action != other.decision.action for one, other in combinations(same, 2)])
        false, true = (
            np.mean([changed(*pair) for pair in pairs]) for pairs in (combinations(same, 2), product(same, worse))
        )
        print(f"| {kind} | {flips:.0%} | {false:.1%} | {true:.0%} |")
