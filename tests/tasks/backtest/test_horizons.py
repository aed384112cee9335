import numpy as np
import pandas as pd
import pytest

from regreport import InputError
from tests.helpers import page_one
from tests.tasks.backtest.jobs import evaluated, job, record, wape

CALENDARS = {
    "month": pd.date_range("2023-01-01", periods=40, freq="MS"),
    "month ends": pd.date_range("2023-01-01", periods=41, freq="MS")[1:] - pd.Timedelta(days=1),
    "quarter": pd.date_range("2015-01-01", periods=40, freq="QS"),
    "year": pd.date_range("1980-01-01", periods=40, freq="YS"),
    "week": pd.date_range("2025-01-06", periods=40, freq="7D"),
    "step of four weeks": pd.date_range("2025-01-06", periods=40, freq="28D"),
    "working_day": pd.bdate_range("2025-01-06", periods=40),
    "day in summer time": pd.date_range("2025-03-05 06:00", periods=40, tz="Europe/Paris"),
    "hour": pd.date_range("2025-01-06", periods=40, freq="60min"),
    "step numbers": np.arange(40) * 5 + 100,
}


def by_horizon(found, metric="wape"):
    return {each.horizon: each.metrics[metric] for each in found.horizons}


def expected(rows, name="planner"):
    return pytest.approx({lag: wape(part, name) for lag, part in rows.groupby("lag")})


@pytest.mark.parametrize("name", CALENDARS)
def test_the_horizon_follows_from_the_cutoff(name):
    rows, _ = job(2, 1, dates=CALENDARS[name])
    found = record(rows.drop(columns="lag"))
    assert by_horizon(found) == expected(rows)
    assert found.backtest.step == name.split()[0]


@pytest.mark.parametrize(("name", "days"), [("week", 4), ("month", 24), ("month ends", 4)])
def test_a_cutoff_between_two_periods_belongs_to_the_earlier(name, days):
    rows, _ = job(2, 1, dates=CALENDARS[name])
    assert by_horizon(record(rows.assign(cutoff=rows.cutoff + pd.Timedelta(days=days)))) == expected(rows)


def test_steps_that_the_data_lacks_are_still_counted():
    rows, _ = job(2, 1, steps=8)
    rows = rows[rows.lag.isin([3, 8])]
    assert by_horizon(record(rows)) == expected(rows)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("name", ["week", "month", "working_day"])
def test_a_column_of_horizons_serves_instead_and_counts_from_one(name, first):
    rows, history = job(2, 1, dates=CALENDARS[name])
    found = record(rows.assign(lag=rows.lag - 1 + first), history, {"cutoff": None, "horizon": "lag"})
    with_cutoffs = record(rows, history)
    assert (by_horizon(found), found.backtest.from_zero) == (expected(rows), not first)
    assert found.costs.total == pytest.approx(with_cutoffs.costs.total)
    assert found.comparisons[0].value == pytest.approx(with_cutoffs.comparisons[0].value)


def test_horizons_need_no_times():
    rows, _ = job()
    result = evaluated(rows, columns={"cutoff": None, "time": None, "horizon": "lag"})
    assert by_horizon(result.record) == expected(rows)
    assert "totals count every forecast" in result.outputs().html


def test_each_method_has_its_line_and_the_page_says_how_far_the_requirement_holds():
    rows, _ = job(20)
    rows["planner"] = rows.units * (1 + 0.05 * rows.lag * np.resize([1, -1, -1], len(rows)))
    result = evaluated(rows, columns={"baseline": "statistical"}, targets={"wape": "12%"})
    steps = result.record.horizons
    assert {each.horizon: each.others["statistical"]["wape"] for each in steps} == expected(rows, "statistical")
    assert "The model passes up to 2 weeks ahead, but not reliably further out." in page_one(result)
    lines = result.outputs().doc.sections[0].blocks[0].charts[0].plot.lines
    assert [line.label for line in lines] == ["Today's rule", "This model"]
    assert [record(rows, targets={"wape": limit}).backtest.reach for limit in ("1%", "50%")] == [0, 4]


def test_a_requirement_that_is_no_average_is_followed_too():
    rows, _ = job()
    misses = (rows.planner - rows.units).abs().groupby(rows.lag).quantile(0.9)
    assert by_horizon(record(rows, targets={"p90_ae": 20}), "p90_ae") == pytest.approx(misses.to_dict())


def test_one_horizon_can_be_judged_alone():
    rows, _ = job()
    found = record(rows, forecast={"horizon": 3})
    assert found.metrics["wape"].value == pytest.approx(wape(rows[rows.lag == 3]))
    assert found.data.excluded == {"other_horizons": len(rows) * 3 // 4}
    assert not found.finding("rows_excluded")
    with pytest.raises(InputError, match="no forecast was made 9 steps ahead"):
        record(rows, forecast={"horizon": 9})
    with pytest.raises(InputError, match="does not say how far ahead"):
        record(rows.drop(columns="lag"), columns={"cutoff": None}, forecast={"horizon": 1})


def test_fitted_values_from_before_the_cutoff_are_not_forecasts():
    rows, history = job()
    fitted = history.assign(planner=history.units, cutoff=rows.cutoff.min())
    found = record(pd.concat([rows, fitted]))
    assert (found.data.excluded, by_horizon(found)) == ({"before_cutoff": len(fitted)}, expected(rows))


def test_rows_without_a_cutoff_or_a_time_are_judged_but_have_no_horizon():
    rows, history = job()
    rows.loc[::17, "cutoff"] = rows.loc[::19, "week"] = pd.NaT
    found = record(rows, history, forecast={"levels": ["total"], "periods": ["month"]})
    assert (found.data.rows_used, by_horizon(found)) == (len(rows), expected(rows.dropna()))
