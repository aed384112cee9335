"""What is particular to the engine for one process: order, keeping and spilling."""

import gc
import os
import signal
import stat
import subprocess
import sys
import tempfile
from functools import partial
from operator import add
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest

from regreport.engine import store
from regreport.engine.local import Local
from regreport.errors import InputError
from tests.engine.test_sources import batches, by_remainder
from tests.helpers import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the spill through /proc")


def runs(count=20, length=1000):
    return Local(lambda: (partial(np.arange, n * length, (n + 1) * length) for n in range(count)))


def spills(folder, process="self"):
    return [link for link in Path(f"/proc/{process}/fd").iterdir() if link.resolve().is_relative_to(folder)]


@pytest.fixture
def small_budget(monkeypatch, tmp_path):
    gc.collect()
    monkeypatch.setattr(store, "MEMORY_BYTES", 30_000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_batches_come_in_order():
    assert np.concatenate(list(runs().map(np.negative))).tolist() == list(range(0, -20_000, -1))


def test_keep_makes_each_batch_once_and_only_when_needed():
    made = []
    kept = runs(5).map(lambda batch: made.append(batch[0]) or batch).keep()
    assert made == []
    assert [kept.reduce(len, add), kept.map(len).reduce(int, add)] == [5000, 5000]
    assert sorted(made) == [0, 1000, 2000, 3000, 4000]


def test_what_was_spilled_comes_back_the_same(small_budget):
    tables = runs().map(
        lambda x: {"numbers": x / 3, "strided": x[::2], "texts": pa.array(x.astype(str)), "none": x[:0]}
    )
    for kept, made in zip(tables.keep(), tables, strict=True):
        assert {name: each.tolist() for name, each in kept.items()} == {name: made[name].tolist() for name in made}
    assert batches(by_remainder(runs(), 3)) == [list(range(start, 20_000, 3)) for start in range(3)]


@on_linux
def test_a_drained_source_makes_room_for_what_is_made_of_it(small_budget, monkeypatch, tmp_path):
    monkeypatch.setattr(store, "MEMORY_BYTES", 250_000)  # for the 160,000 bytes once, but not twice
    made = runs().keep().drained().map(np.negative).keep()
    assert [made.reduce(np.sum, add), made.reduce(len, add)] == [-sum(range(20_000)), 20_000]
    assert spills(tmp_path) == []


@on_linux
def test_the_spill_is_private_and_goes_with_its_source(small_budget, tmp_path):
    kept = runs().keep()
    kept.reduce(len, add)
    (spill,) = spills(tmp_path)
    assert (stat.S_IMODE(spill.stat().st_mode), os.listdir(tmp_path)) == (0o600, [])
    assert spill.stat().st_size >= 160_000 - 30_000
    del kept
    gc.collect()
    assert spills(tmp_path) == []


@on_linux
def test_the_spill_is_gone_after_an_error(small_budget, tmp_path):
    def refuse_the_last(batch):
        if batch[0] == 19_000:
            raise InputError(f"{len(spills(tmp_path))} spill")
        return batch

    with pytest.raises(InputError, match="1 spill"):
        runs().map(refuse_the_last).keep().reduce(len, add)
    gc.collect()
    assert (spills(tmp_path), os.listdir(tmp_path)) == ([], [])


@on_linux
def test_the_spill_is_gone_after_ctrl_c(tmp_path):
    code = (
        "import signal, time; from regreport.engine import local, store; store.MEMORY_BYTES = 0\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "local.Local.of(range(9999)).keep().reduce(lambda n: print(flush=True) or time.sleep(0.1), lambda a, b: a)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=ROOT, env=os.environ | {"TMPDIR": tmp_path}, **pipes
    ) as run:
        run.stdout.readline()
        spilled = len(spills(tmp_path, run.pid))
        run.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in run.communicate(timeout=60)[1]
    assert (spilled, os.listdir(tmp_path)) == (1, [])


def test_nowhere_to_spill_is_said_plainly(small_budget, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    with pytest.raises(Exception, match="set TMPDIR to another folder"):
        runs().keep().reduce(len, add)
