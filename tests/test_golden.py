"""The samples' figures are pinned, so that moving code cannot move a number. Each record holds its own spec."""

import json

import pytest

import regreport
from tests.helpers import ROOT

PINNED = ("metrics", "costs", "comparisons", "league", "ranking", "adjustment", "series", "imputation")
TABLES = ROOT / "sample_data" / "imputation"


def differences(golden, now, place=""):
    """Where `now` lacks or changes something that `golden` has. It may hold more."""
    if isinstance(golden, dict) and isinstance(now, dict):
        return [each for key, value in golden.items() for each in differences(value, now.get(key), f"{place}.{key}")]
    if isinstance(golden, list) and isinstance(now, list) and len(golden) == len(now):
        pairs = enumerate(zip(golden, now, strict=True))
        return [each for index, pair in pairs for each in differences(*pair, f"{place}[{index}]")]
    same = now == (pytest.approx(golden, rel=1e-9) if isinstance(golden, float) else golden)
    return [] if same else [f"{place}: {golden!r} became {now!r}"]


def evaluated(name, spec):
    if name != "imputation":
        return regreport.evaluate(ROOT / "sample_data" / name / "predictions.csv", spec)
    filled = [TABLES / f"{method}.csv" for method in ("regression", "neighbours", "median")]
    return regreport.imputation.evaluate(
        truth=TABLES / "truth.csv", masked=TABLES / "masked.csv", filled=filled, spec=spec
    )


@pytest.mark.parametrize("name", ["bikes", "diamonds", "flights", "imputation"])
def test_a_sample_keeps_its_figures(name):
    golden = json.loads((ROOT / "tests" / "golden" / f"{name}.json").read_bytes())
    now = evaluated(name, golden["spec"]).to_dict()
    assert differences({key: golden[key] for key in PINNED if key in golden}, now) == []
    assert (now["headline"]["metric"], now["verdict"]["status"]) == (
        golden["headline"]["metric"],
        golden["verdict"]["status"],
    )
