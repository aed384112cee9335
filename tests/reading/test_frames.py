"""Frames and arrays."""

import re

import matplotlib
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import regreport
from regreport import InputError
from tests.helpers import judged, pair, table


def test_durations_need_a_unit():
    with pytest.raises(InputError, match="holds durations"):
        pair(*[pd.Series(pd.to_timedelta([1, 2], "min"))] * 2)


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table, dict])
def test_frames_of_every_kind(make):
    data = {"actual": [1, 2, None] * 5, "predicted": [2.0, 4.0, 1.0] * 5, "kind": ["a", None, "b"] * 5}
    record = judged(make(data), columns={"segments": ["kind"]})
    assert (record["headline"]["value"], len(record["series"]["segments"]["kind"])) == (1.5, 2)


@pytest.mark.parametrize(
    "make", [list, tuple, np.array, pd.Series, pl.Series, pa.array, lambda v: pd.array(v, "Int64")]
)
def test_vectors_of_every_kind(make):
    assert pair(make([1, 2]), make([2, 4])).record.headline.value == 1.5


def test_series_are_paired_by_label_or_refused():
    actual = pd.Series([1, 20], ["a", "b"])
    assert pair(actual, pd.Series([21, 2], ["b", "a"])).record.headline.value == 1
    with pytest.raises(InputError, match=re.escape("by position, pass .to_numpy()")):
        pair(actual, pd.Series([2, 21]))


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"actual": [1]},
        {"actual": [1, 2], "predicted": [1]},
        {"data": 5},
        {"actual": np.ones((2, 2)), "predicted": [1, 2]},
    ],
)
def test_wrong_calls_raise_input_error(arguments):
    with pytest.raises(InputError):
        regreport.evaluate(**arguments)


def test_the_callers_data_and_matplotlib_settings_are_left_alone():
    data, spec = table(100).assign(w=1.0), {"columns": {"weight": "w"}}
    plain = regreport.evaluate(data, spec).outputs().html.split("</head>")[1].split("Evaluated")[0]
    with matplotlib.rc_context({"font.size": 33, "text.usetex": True, "savefig.bbox": "tight"}):
        settings = dict(matplotlib.rcParams.copy().items())
        result = regreport.evaluate(data, spec)
        assert plain in result.outputs().html
        assert dict(matplotlib.rcParams.copy().items()) == settings
    assert data.equals(table(100).assign(w=1.0))
    assert spec == {"columns": {"weight": "w"}}


def test_a_notebook_shows_the_report_in_a_frame(bikes):
    assert re.fullmatch(r"<iframe sandbox [^<>]*Hourly bike demand[^<>]*></iframe>", bikes._repr_html_())
