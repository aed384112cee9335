"""Truth in its own file, long tables, and the history of the series."""

from operator import add

import numpy as np
import pandas as pd
import pytest

from regreport.reading import join, read_history
from tests.reading.rows import dataset_of, refused, rows, saved, spec_of

pytestmark = pytest.mark.usefixtures("any_batches")
ID = {"id": "id"}
GAP = np.nan


@pytest.fixture(autouse=True)
def several_partitions(monkeypatch):
    monkeypatch.setattr(join, "BATCH_ROWS", 3)


def test_truth_is_joined_by_key_and_the_unmatched_stay():
    found = rows(
        "id,predicted,shop / 1,11,a / 2.0,22,b / 3,33,a / ,44,a / 007,77,b",
        "id,actual,size / 9,90,S / 2,20,M / 1,10,S / ,40,S / 7,70,M",
        columns={**ID, "segments": ["shop", "size"]},
        report={"show_ids": True},
    )
    assert sorted(found.actual[:3]) == [40, 70, 90] and found.predicted[:3].isna().all()
    np.testing.assert_array_equal(found.actual[3:], [10, 20, GAP, GAP, GAP])
    assert (list(found["size"][3:6]), list(found.shop[:4]), found.id[7]) == (["S", "M", ""], ["", "", "", "a"], "007")


def test_the_truth_and_the_prediction_may_share_a_name():
    found = rows(
        "id,sales / 1,11 / 2,22", "id,sales / 2,20 / 1,10", columns={**ID, "actual": "sales", "predicted": "sales"}
    )
    assert (list(found.actual), list(found.sales)) == ([10, 20], [11, 22])


def test_a_key_of_several_columns_with_dates_spelt_differently():
    found = rows(
        "shop,day,predicted / A,2024-01-31,11 / B,2024-01-31,22",
        "day,shop,actual / 31/01/2024,B,20 / 31/01/2024,A,10",
        columns={"id": ["shop", "day"]},
    )
    assert list(found.actual) == [10, 20]


@pytest.mark.parametrize("as_text", [True, False])
def test_times_with_zones_are_joined_by_the_instant(as_text):
    moments = pd.date_range("2024-10-26 22:00", periods=6, freq="h", tz="UTC")
    ours = pd.DataFrame({"id": moments.tz_convert("Europe/Berlin"), "predicted": range(6)})
    theirs = pd.DataFrame({"id": moments, "actual": range(6)})
    found = rows(
        ours.to_csv(index=False) if as_text else ours, theirs.to_csv(index=False) if as_text else theirs, columns=ID
    )
    assert list(found.actual) == list(found.predicted) == list(range(6))


@pytest.mark.parametrize(
    ("predictions", "actuals", "said"),
    [
        ("1,11", "1,10 / 2,5 / 1,12", "truth, line 4, column 'id': '1' is a duplicate key, first seen on line 2"),
        ("a,11 / a,12", "a,10", "data, line 3"),
        ("1,11", "7,1", "No key in data (such as '1') is found in truth (such as '7')"),
        ("1,0.84", "1,85%", "data, line 2, column 'predicted': '0.84' has no % sign"),
        ("2024-01-01T01:00+01:00,1", "2024-01-01T01:00,1", "the other table's times have none"),
        ("1,$5", "1,€5", "another currency"),
        ("1,5 kg", "1,5 t", "another unit"),
    ],
)
def test_files_that_do_not_go_together(predictions, actuals, said):
    refused(said, f"id,predicted / {predictions}", f"id,actual / {actuals}", columns=ID)


def test_files_are_never_paired_by_position():
    refused("columns.id", "id,predicted / 1,11", "id,actual / 1,1")


LONG = "model,id,actual,predicted / a,1,10,11 / a,2,20,21 / a,3,20,22 / b,3,20,28 / b,1,10,19 / b,4,40,49"


@pytest.mark.parametrize("columns", [{}, ID, {"model": "model", **ID}])
def test_a_long_table_becomes_a_row_for_each_case(columns):
    found = rows(LONG, columns=columns)
    assert dataset_of(found).models == spec_of(found).columns.models == ["a", "b"]
    np.testing.assert_array_equal(found[["row", "a", "b"]].T, [[2, 3, 4, 7], [11, 21, 22, GAP], [19, GAP, 28, 49]])


def test_a_stray_spelling_of_a_model_is_that_model():
    text = LONG.replace("/ a,1", "/ GBM.,1").replace("/ a,", "/ gbm,")
    assert list(rows(text, columns={"model": "model", **ID}).gbm[:3]) == [11, 21, 22]


def test_a_long_table_without_keys_pairs_repeats_in_order():
    found = rows("m,actual,predicted / a,5,1 / a,5,2 / a,7,3 / b,5,4 / b,5,5 / b,7,6", columns={"model": "m"})
    assert (list(found.a), list(found.b)) == ([1, 2, 3], [4, 5, 6])


def test_a_long_table_with_its_truth_in_another_file():
    text = "model,id,predicted / a,1,11 / a,2,21 / b,2,29 / b,1,19 / c,1,0"
    found = rows(
        text, "id,actual / 1,10 / 2,20 / 3,30", columns={"model": "model", "predicted": "b", "baseline": "a", **ID}
    )
    np.testing.assert_array_equal(found[["actual", "b", "a"]].T, [[30, 20, 10], [GAP, 29, 19], [GAP, 21, 11]])


def test_models_must_agree_on_a_cases_actual():
    refused(
        "line 6, column 'id': '1' has another actual here",
        LONG.replace("b,1,10", "b,1,15"),
        columns={"model": "model", **ID},
    )


def test_history_takes_the_codes_of_the_predictions():
    columns = {"group": ["sku", "store"], "time": "day"}
    found = rows("sku,store,day,actual,predicted / x,10,2024-02-01,1,2 / x,2,2024-02-01,1,2", columns=columns)
    assert dataset_of(found).groups == ["x / 2", "x / 10"]
    past = saved("store,sku,day,units / 10,x,2024-01-31,5 / 3,y,2024-01-31,6 / 2,x,2024-01-31,7")
    history = read_history(past, spec_of(found), dataset_of(found))
    assert history.reduce(lambda batch: list(zip(batch.group, batch.actual, strict=True)), add) == [(1, 5), (0, 7)]


@pytest.mark.parametrize("columns", [{"id": ["shop", "day"]}, {"id": ["shop", "sold"], "time": "sold"}])
def test_the_files_may_name_their_time_differently(columns):
    found = rows(
        "shop,day,predicted / A,2024-01-29,11 / A,2024-01-30,22 / A,2024-01-31,33",
        "sold,shop,actual / 31/01/2024,A,30 / 30/01/2024,A,20 / 29/01/2024,A,10",
        columns=columns,
    )
    assert (list(found.actual), spec_of(found).columns.time) == ([10, 20, 30], columns["id"][1])


def test_a_time_is_not_paired_with_one_of_several():
    truth = "ordered,shipped,actual / 2024-01-29,2024-01-30,10"
    refused("truth has no column 'day'", "day,predicted / 2024-01-29,11", truth, columns={"id": "day"})


def test_a_truth_without_a_prediction_keeps_its_own_time():
    days = [f"{day},2024-01-0{day}" for day in range(1, 6)]
    predictions = "id,date,predicted / " + " / ".join(f"{day},7" for day in days[2:])
    found = rows(predictions, "id,date,actual / " + " / ".join(f"{day},8" for day in days), columns=ID)
    assert sorted(zip(found.time.dt.day, found.left_out > 0, strict=True)) == [(day, day < 3) for day in range(1, 6)]


def test_a_target_that_was_recognised_is_part_of_the_key():
    predictions = "id,indicator,predicted / 1,GDP,11 / 1,CPI,2"
    assert list(rows(predictions, "id,indicator,actual / 1,CPI,3 / 1,GDP,10", columns=ID).actual) == [10, 3]


@pytest.mark.parametrize(
    "truth",
    [
        "SKU,Measure,Jan-24,Feb-24 / b,Actual,30,40 / a,Actual,10,20",
        "sku,month,actual / b,2024-02-01,40 / b,2024-01-01,30 / a,2024-01-01,10 / a,2024-02-01,20",
    ],
)
def test_a_planners_sheet_with_its_truth_in_another_file(truth):
    sheet = "SKU,Measure,Jan-24,Feb-24 / a,Forecast,11,22 / b,Forecast,33,44"
    found = rows(sheet, truth, columns={"id": ["SKU", "period"]})
    assert sorted(zip(found.actual, found.Forecast, strict=True)) == [(10, 11), (20, 22), (30, 33), (40, 44)]
    refused("columns.id. The columns that both have: ", sheet, truth)


def test_the_model_must_be_named_among_the_predictions():
    refused(
        "data has no column 'kind'", "id,predicted / 1,11", "id,kind,actual / 1,a,10", columns={"model": "kind", **ID}
    )
