"""The planner's sheet."""

import io
from pathlib import Path

import pandas as pd
import pytest

import regreport
from regreport.reading.sources import open_table
from regreport.reading.unpivot import unpivoted
from regreport.spec import load_spec
from tests.reading.rows import refused, rows, spec_of

SHEET = """SKU,Category,Measure,Jan-24,Feb-24,Mar-24,Apr-24
A1,Tools,Actual,10,20,30,
A1,Tools,Forecast,11,22,33,44
B2,Paint,Actual,50,60,70,
B2,Paint,Forecast,54,65,76,87
"""


def as_pairs(found):
    found = found.dropna(subset="actual")
    return sorted(zip(found.group, found.time.dt.strftime("%Y-%m"), found.actual, found.Forecast, strict=True))


def workbook(frame):
    frame.to_excel("sheet.xlsx", index=False)
    return Path("sheet.xlsx")


def dated(frame):
    return frame.rename(columns=lambda name: pd.to_datetime(name, format="%b-%y") if "-" in name else name)


FRAME = pd.read_csv(io.StringIO(SHEET))


@pytest.mark.parametrize(
    "make",
    [
        lambda: SHEET,
        lambda: SHEET.replace("A1,Tools,Forecast", ",,Forecast").replace("B2,Paint,Forecast", ",,forecast"),
        lambda: FRAME,
        lambda: FRAME.sort_values("Measure", ascending=False),
        lambda: FRAME.assign(Total=FRAME.sum(axis=1, numeric_only=True), Comment=["a", "b", "c", "d"]),
        lambda: pd.concat([pd.Series(["ERP", "Planner"] * 2, name="Source"), FRAME], axis=1),
        lambda: FRAME.iloc[:, ::-1],
        lambda: dated(FRAME),
        lambda: workbook(FRAME),
        lambda: workbook(dated(FRAME)),
        lambda: FRAME.melt(["SKU", "Category", "Measure"], var_name="month").iloc[:, [0, 1, 3, 2, 4]],
    ],
)
def test_a_row_for_each_item_and_month(make):
    assert as_pairs(rows(make())) == [
        *[("A1", f"2024-0{month}", 10 * month, 11 * month) for month in (1, 2, 3)],
        *[("B2", f"2024-0{month}", 40 + 10 * month, 43 + 11 * month) for month in (1, 2, 3)],
    ]


def test_future_months_are_not_missing_and_cases_point_to_their_lines():
    data = regreport.evaluate(FRAME, {"columns": {"segments": "Category"}}).record.data
    assert (data.rows_used, data.excluded, data.missing) == (6, {"not_yet_known": 2}, 0)
    assert list(rows(SHEET).row) == [2] * 4 + [4] * 4


def test_the_spec_names_measures_as_it_names_columns():
    sheet = SHEET.replace("Actual", "Shipped") + "A1,Tools,Final,1,2,3,4\nB2,Paint,Final,5,6,7,8\n"
    found = rows(sheet, columns={"actual": "shipped", "time": "month"}, forecast={"stages": ["Forecast", "Final"]})
    assert (spec_of(found).columns.predicted, list(found.Final)) == ("Final", list(range(1, 9)))


def test_months_without_a_year_are_labels():
    found = rows("SKU,Type,Jan,Feb,Total / a,Actual,1,2,3 / a,Forecast,4,5,9", columns={"segments": "period"})
    assert found[["period", "actual", "Forecast"]].to_numpy().tolist() == [["Jan", 1, 4], ["Feb", 2, 5]]


def test_a_dash_may_be_a_zero_as_in_any_table():
    sheet = "SKU,Type,Jan-24,Feb-24,Mar-24 / a,Actual,5,-,- / a,Forecast,4,3,-"
    assert list(rows(sheet, input={"dash": "zero"}).actual) == [5, 0, 0]


def test_rows_of_totals_are_left_out():
    sheet = SHEET + "C3,Paint,Actual,107,213,311,\nC3,Paint,Forecast,101,203,305,407\n"
    sheet += "Total,,Actual,167,293,411,\nTotal,,Forecast,166,290,414,538\n"
    assert set(rows(sheet).group) == {"A1", "B2", "C3"}


def test_an_item_with_two_forecasts_is_refused():
    refused("line 6: there is already a row of 'A1', 'Tools', 'Forecast'", SHEET + "A1,Tools,Forecast,1,1,1,1")


def test_a_series_that_is_named_like_the_actuals_makes_no_sheet():
    assert list(rows("unique_id,ds,y,ETS / real_gdp,1,5,6 / real_gdp,2,7,9").actual) == [5, 7]


@pytest.mark.parametrize(("role", "measure"), [("actual", "Actual"), ("predicted", "Forecast")])
def test_a_sheet_of_one_role_need_not_name_its_measure(role, measure):
    own = FRAME[FRAME.Measure == measure]
    spec = load_spec({})
    for sheet, name in ((own, measure), (own.drop(columns="Measure"), role)):
        tall = unpivoted(open_table(sheet, spec), spec, role)
        assert tall.names == ["SKU", "Category", "period", name]
        assert tall.head(name).to_pylist()[:3] == list(own.iloc[0, 3:6])
