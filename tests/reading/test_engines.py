"""The same rows give the same batches in one process, on Dask and on Spark."""

import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl

from regreport.engine.local import Local
from tests.reading.rows import dataset_of, refused, rows

DATA = pd.DataFrame({
    "id": range(30),
    "day": pd.date_range("2024-01-01", periods=30).strftime("%d/%m/%Y"),
    "store": [f"s{n % 11}" for n in range(30)],
    "region": ["North", "north", "South"] * 10,
    "actual": ["1,200"] * 29 + ["2.5"],
    "predicted": np.arange(30.0),
    "holding": 2.0,
})  # fmt: skip
SPEC = {
    "columns": {"id": "id", "group": "store", "segments": ["region"]},
    "cost": {"over": {"column": "holding"}, "under": 1},
}


def by_prediction(found):
    assert sorted(found.row) == list(range(1, 31))
    return found.drop(columns="row").sort_values("predicted", ignore_index=True)


def test_a_cluster_reads_as_one_process_does(as_cluster):
    expected = by_prediction(rows(DATA, **SPEC))
    pd.testing.assert_frame_equal(by_prediction(rows(as_cluster(DATA), **SPEC)), expected)
    joined = rows(as_cluster(DATA.drop(columns="actual")), DATA[["id", "actual"]], **SPEC)
    pd.testing.assert_frame_equal(by_prediction(joined), expected, check_like=True)
    refused("column 'actual': 'many' is not a number", as_cluster(DATA.replace("2.5", "many")))


def test_a_lazy_frame_reads_as_an_eager_one():
    found = rows(pl.from_pandas(DATA).lazy(), **SPEC)
    pd.testing.assert_frame_equal(found, rows(DATA, **SPEC))
    assert dataset_of(found).groups[-2:] == ["s9", "s10"]
    refused("no rows", pl.from_pandas(DATA[:0]).lazy())


def test_reading_takes_two_scans_at_most(monkeypatch):
    scans, reduce = [], Local.reduce
    monkeypatch.setattr(Local, "reduce", lambda *arguments: scans.append(1) or reduce(*arguments))
    rows(DATA, **SPEC)
    assert len(scans) == 2 + 1  # the last is this test's own


def test_the_command_reads_dates_without_pandas():
    DATA.to_csv("data.csv", index=False)
    script = "import sys; from regreport.cli import run; run('report data.csv -o r.json'.split()); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "time = day" in ran.stderr
    assert "pandas" not in ran.stdout.split()
