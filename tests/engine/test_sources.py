"""The contract of a Source, in one process, on Dask and on Spark."""

import os
import uuid
from functools import partial
from operator import add, or_
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from regreport.engine.cluster import cluster_frame
from regreport.engine.local import Local
from regreport.engine.source import Part
from regreport.errors import InputError


def to_arrow(frame, index=False):
    return pa.Table.from_pandas(frame, preserve_index=index)


def parts_of(frame):
    return cluster_frame(frame, to_arrow).parts({"x": 0})


def local(values, partitions=3):
    runs = np.array_split(np.array(values, int), partitions)
    return Local.of(Part((number, 0), pa.table({"x": run})) for number, run in enumerate(runs))


def numbers(parts):
    return parts.map(lambda part: part.cells["x"].to_numpy())


def batches(source):
    return sorted(source.reduce(lambda batch: [sorted(batch.tolist())], add))


def by_remainder(source, divisor, join=np.concatenate):
    return source.regroup(lambda x: [(number, x[x % divisor == number]) for number in np.arange(divisor)], join)


def noted(folder, result):
    """Leaves a file for each call, in whichever process."""
    Path(folder, uuid.uuid4().hex).touch()
    return result


@pytest.fixture(params=["local", *(pytest.param(name, marks=pytest.mark.cluster) for name in ("dask", "spark"))])
def source(request):
    if request.param == "local":
        return lambda values, partitions=3: numbers(local(values, partitions))
    spread = request.getfixturevalue(f"as_{request.param}")

    def make(values, partitions=3):
        frame = spread(pd.DataFrame({"x": [*values, -1]}), partitions)  # Spark takes no empty pandas frame
        return numbers(parts_of(frame[frame["x"] >= 0]))

    return make


@pytest.mark.parametrize(("rows", "partitions"), [(0, 2), (2, 5), (100, 1), (100, 19)])
def test_each_row_counts_once_however_the_rows_are_cut(source, rows, partitions):
    squares = source(range(rows), partitions).map(np.square).keep()
    assert squares.reduce(np.sum, add) == (rows - 1) * rows * (2 * rows - 1) // 6


@pytest.mark.parametrize(("rows", "partitions", "divisor"), [(0, 2, 1), (50, 1, 4), (50, 5, 7)])
def test_a_regroup_makes_one_batch_of_each_number(source, rows, partitions, divisor):
    regrouped = by_remainder(source(range(rows), partitions), divisor)
    assert batches(regrouped) == [list(range(start, rows, divisor)) for start in range(divisor)]


def test_a_regroup_is_not_repeated_by_later_scans(source, tmp_path):
    regrouped = by_remainder(source(range(30), 3).map(partial(noted, tmp_path)), 2)
    assert [regrouped.reduce(len, add), regrouped.map(np.negative).reduce(np.sum, add)] == [30, -435]
    assert len(os.listdir(tmp_path)) == 3


def test_a_union_takes_its_own_kind_and_local_batches_on_either_side(source):
    own = source(range(4), 1).union(source(range(2, 4), 1).map(lambda x: x + 2))
    whole = numbers(local([6, 7])).union(own).union(numbers(local([8])))
    assert whole.reduce(np.sum, add) == 36
    assert batches(by_remainder(whole, 2)) == [[0, 2, 4, 6, 8], [1, 3, 5, 7]]


@pytest.mark.parametrize("where", ["work", "merge", "split", "join"])
def test_an_input_error_reaches_the_caller_as_it_is(source, where):
    def refuse(*_):
        raise InputError("Row 7 is wrong.")

    rows = source(range(9))
    scans = {
        "work": lambda: rows.reduce(refuse, add),
        "merge": lambda: rows.reduce(len, refuse),
        "split": lambda: batches(rows.regroup(refuse, np.concatenate)),
        "join": lambda: batches(by_remainder(rows, 2, refuse)),
    }
    with pytest.raises(InputError, match=r"^Row 7 is wrong\.$"):
        scans[where]()


def test_any_other_error_keeps_its_type(source):
    with pytest.raises(ZeroDivisionError):
        source(range(3), 1).reduce(lambda x: len(x) // 0, add)


def test_work_can_hold_a_large_table(source):
    table = np.arange(500_000) * 2
    assert source(range(10)).reduce(lambda x: table[x].sum(), add) == 90


def test_totals_are_merged_on_the_workers(as_cluster):
    here = os.getpid()
    rows = parts_of(as_cluster(pd.DataFrame({"x": range(200)}), 24))
    merged_here = rows.reduce(lambda _: 0, lambda a, b: a + b + (os.getpid() == here))
    assert merged_here <= 2
    assert here not in rows.reduce(lambda _: {os.getpid()}, or_)


def test_dask_and_spark_do_not_mix(as_dask, as_spark):
    frame = pd.DataFrame({"x": [1]})
    with pytest.raises(InputError, match="cannot be mixed"):
        parts_of(as_dask(frame)).union(parts_of(as_spark(frame)))
