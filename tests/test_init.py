import io
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from regreport.spec import load_spec
from tests.helpers import table


@pytest.fixture(autouse=True)
def data():
    rows = np.arange(200)
    extra = {
        "date": pd.date_range("2024-01-01", periods=200),
        "store_id": rows % 20,
        "region: #1": np.array(["north", "south"])[rows % 2],
        "customer_name": np.array(["A", "B", "C"])[rows % 3],
        "reach": np.array(["a@example.com", "b@example.com"])[rows % 2],
        "order": [f"order {row}" for row in rows],
        "naive": 100,
    }
    table(200).assign(**extra).to_csv("data.csv", index=False)


def test_it_proposes_columns_and_invents_no_costs(cli):
    assert cli("init", "data.csv").status == 0
    spec = load_spec("spec.yaml")
    assert spec.columns.model_dump() == {
        "actual": "actual",
        "predicted": "predicted",
        "baseline": "naive",
        "time": "date",
        "group": "store_id",
        "segments": ["region: #1"],
    }
    assert (spec.cost, spec.acceptable_error) == (None, None)
    assert cli("report", "data.csv", "--spec", "spec.yaml", "-o", "r.json").status == 0


def test_it_overwrites_nothing_unasked(cli):
    Path("spec.yaml").write_text("mine")
    assert (cli("init", "data.csv").status, Path("spec.yaml").read_text()) == (2, "mine")
    assert cli("init", "data.csv", "-o", "data.csv", "--force").status == 2
    assert cli("init", "data.csv", "--force").status == 0


def test_unfamiliar_columns_are_named_by_option(cli):
    Path("odd.csv").write_text("a,b\n1,2\n")
    assert "Name it with --predicted" in cli("init", "odd.csv").err
    assert cli("init", "odd.csv", "--actual", "b", "--predicted", "a").status == 0
    assert load_spec("spec.yaml").columns.actual == "b"


@pytest.mark.parametrize(
    ("typed", "cost", "acceptable"),
    [
        (
            "sideways\nlow\nmany\n3\n20%\n95\n95%\n",
            {"over": 1, "under": 3, "shape": "linear"},
            {"relative": 0.2, "share": 0.95},
        ),
        ("too high\n2.5\n5\n\n", {"over": 2.5, "under": 1, "shape": "linear"}, {"absolute": 5}),
        ("\n\n", None, None),
    ],
)
def test_in_a_terminal_it_asks_until_it_understands(typed, cost, acceptable, cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert "Which is worse" in cli("init", "data.csv").out
    spec = load_spec("spec.yaml").model_dump()
    assert (spec.get("cost"), spec.get("acceptable_error")) == (cost, acceptable)
