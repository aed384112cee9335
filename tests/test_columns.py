"""Finding the columns, joining the truth, and taking frames and arrays."""

import re
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import regreport
from regreport import InputError
from tests.helpers import judged, pair, table


@pytest.mark.parametrize(
    ("actual", "predicted"),
    [
        ("y_true", "y_pred"),
        ("y", "yhat"),
        ("real_sales", "lightgbm_pred"),
        ("True SOC", "Predicted SOC"),
        ("真实值", "预测值"),
        ("实际值", ".pred"),
        ("actual", "prediction_label"),
    ],
)
def test_usual_names_are_recognised_and_announced(actual, predicted, cli):
    decoys = dict.fromkeys(["Unnamed: 0", "Difference", "percentage_error", "trend_lower"], 9)
    pd.DataFrame({**decoys, predicted: [1, 2], actual: [2, 4]}).to_csv("data.csv", index=False)
    ran = cli("report", "data.csv", "-o", "r.json")
    assert f"predicted = {predicted}; actual = {actual}" in ran.err
    assert regreport.load("r.json").to_dict()["metrics"]["mean_error"]["value"] == -1.5


@pytest.mark.parametrize(
    ("names", "said"), [(["a", "b"], "'a', 'b'"), (["y", "pred_1", "pred_2"], "'pred_1', 'pred_2'")]
)
def test_when_unsure_it_lists_the_candidates_and_stops(names, said):
    with pytest.raises(InputError, match=said):
        regreport.evaluate(pd.DataFrame(dict.fromkeys(names, (1, 2))))


def test_another_years_truth_is_not_taken():
    data = pd.DataFrame({"last_year_actual": [9], "sales": [1], "sales_pred": [2]})
    assert judged(data)["spec"]["columns"]["actual"] == "sales"
    with pytest.raises(InputError, match="'actual_2019', 'sales'"):
        judged(data.rename(columns={"last_year_actual": "actual_2019"}))


def test_durations_need_a_unit():
    with pytest.raises(InputError, match="holds durations"):
        pair(*[pd.Series(pd.to_timedelta([1, 2], "min"))] * 2)


def test_prophet_and_nixtla_layouts():
    base = {
        "ds": pd.date_range("2024-01-01", periods=4),
        "cutoff": pd.to_datetime(["2023-12-30", "2023-12-31"] * 2),
        "y": 5,
    }
    prophet = judged(pd.DataFrame({**base, "yhat": 6, "yhat_lower": 4, "yhat_upper": 7}))["spec"]["columns"]
    assert prophet == {
        "actual": "y",
        "predicted": "yhat",
        "time": "ds",
        "fold": "cutoff",
        "interval": {"lower": "yhat_lower", "upper": "yhat_upper"},
    }
    models = {"AutoETS": 6, "AutoETS-lo-80": 4, "AutoETS-hi-80": 7, "Naive": 3}
    nixtla = judged(pd.DataFrame({"unique_id": "a", **base, **models}))["spec"]["columns"]
    assert (nixtla["predicted"], nixtla["group"], nixtla["interval"]["level"]) == (
        ["AutoETS", "Naive"],
        "unique_id",
        0.8,
    )


def joined(predictions, actuals, key="id"):
    Path("p.csv").write_text(predictions)
    Path("a.csv").write_text(actuals)
    return regreport.evaluate("p.csv", {"columns": {"id": key}}, actuals="a.csv").to_dict()


def test_truth_is_joined_by_key_and_the_unmatched_are_counted():
    record = joined("id,predicted\n1,11\n2,22\n3,33\n", "id,actual\n9,90\n2,20\n1,10\n")
    assert record["headline"]["value"] == 1.5
    assert record["data"]["excluded"] == {"missing_actual": 1, "missing_prediction": 1}


def test_a_key_of_several_columns_with_dates_spelt_differently():
    record = joined(
        "shop,day,predicted\nA,2024-01-31,11\nB,2024-01-31,22\n",
        "day,shop,actual\n31/01/2024,B,20\n31/01/2024,A,10\n",
        ["shop", "day"],
    )
    assert record["headline"]["value"] == 1.5


@pytest.mark.parametrize(
    ("actuals", "key", "said"),
    [
        ("id,actual\n1,10\n1,12\n", "id", "duplicate key"),
        ("id,actual\n7,1\n", "id", "No key"),
        ("id,actual\n1,1\n", None, "columns.id"),
    ],
)
def test_files_are_never_paired_by_position(actuals, key, said):
    with pytest.raises(InputError, match=said):
        joined("id,predicted\n1,11\n", actuals, key)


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
    assert re.fullmatch(r"<iframe sandbox [^<>]*Not accurate enough yet[^<>]*></iframe>", bikes._repr_html_())
