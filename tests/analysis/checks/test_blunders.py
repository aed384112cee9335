"""How often each is found is for the simulation. These go from a table to the sentence."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.analysis.checks import duplicates
from tests.helpers import codes, judged, noise, page_one, table

ONE_SIDED = {"acceptable_error": {"under": {"absolute": 20}}}
INDEX = np.arange(1000)


def predicting(change, **columns):
    return table().assign(predicted=lambda data: change(data.predicted), **columns)


def with_actual(change, rows=1000):
    return table(rows).assign(actual=lambda data: change(data.actual))


def rolled(steps):
    return predicting(lambda values: np.roll(values, steps), date=pd.date_range("2020-01-01", periods=1000))


def homes_ten_times():
    return pd.concat([table(100).assign(home=INDEX[:100])] * 10)


def half_copied():
    data = table().round(2)
    return data.assign(predicted=data.predicted.where(INDEX % 2 == 0, data.actual))


def not_yet_in():
    data = with_actual(lambda values: values * (INDEX[:120] < 90), 120)
    return data.assign(date=pd.date_range("2020-01-01", periods=120))


BLUNDERS = [
    ("wrong_scale", predicting(lambda p: p * 60), "hours or days. The predictions are about 60 times"),
    ("wrong_scale", predicting(lambda p: p / 1000), "The real values are about 1,000 times"),
    ("wrong_scale", predicting(lambda p: p * 3.05), "far apart in size"),
    ("wrong_scale", predicting(np.log), "logarithms that were never converted back"),
    ("wrong_scale", with_actual(np.log10), "The real values look like logarithms"),
    ("wrong_scale", predicting(lambda p: p * np.where(INDEX < 70, 100, 1)), "For 70 cases"),
    ("rows_misaligned", predicting(np.sort), "shuffled, sorted or pasted"),
    ("rows_misaligned", table(noise=15).apply(np.sort), "exactly the same order"),
    ("rows_misaligned", rolled(1), "previous date's real value"),
    ("rows_misaligned", rolled(-5), "5 steps later"),
    ("duplicate_rows", homes_ten_times(), "Of the 1,000 rows, 900 are exact copies"),
    ("placeholder_values", not_yet_in(), "For the last 30 of 120 cases the real value is exactly 0"),
    ("placeholder_values", with_actual(lambda a: a.where(INDEX >= 4, -999)), "For 4 of 1,000 cases"),
    ("placeholder_values", predicting(lambda p: p.where(INDEX >= 50, 0)), "the prediction is exactly 0"),
    ("suspiciously_perfect", half_copied(), "50% of predictions equal the real value"),
    ("suspiciously_perfect", table().assign(predicted=table().actual), "Every prediction equals"),
]  # fmt: skip


@pytest.mark.parametrize(("code", "data", "said"), BLUNDERS, ids=[said for *_, said in BLUNDERS])
def test_a_blunder_is_named_and_neither_passes_nor_gets_an_adjustment(code, data, said):
    result = regreport.evaluate(data.sample(frac=1, random_state=0), ONE_SIDED)
    assert [finding.code for finding in result.record.findings if finding.doubt] == [code]
    assert (result.decision, result.record.adjustment) == ("check_data", None)
    assert result.verdict != "meets"
    assert said in page_one(result)
    assert "{" not in page_one(result, "zh")


def test_the_effects_of_a_mix_up_are_not_called_faults_until_it_is_accepted():
    record = judged(not_yet_in())
    assert codes(record) == {"placeholder_values"}
    assert {"code": "runs_high", "status": "not_run", "reason": "mix_up"} in record["checks"]
    accepted = judged(predicting(lambda p: p * 60), gate={"accept": ["wrong_scale"]})
    assert codes(accepted) >= {"wrong_scale", "runs_high"}
    assert accepted["decision"]["action"] == "keep_current"


def test_a_plain_offset_is_a_lean_to_adjust():
    result = regreport.evaluate(predicting(lambda p: p + 80))
    assert codes(result.to_dict()) == {"runs_high", "worse_than_constant"}
    assert result.record.finding("worse_than_constant").variant == "offset"
    assert result.record.adjustment.amount == pytest.approx(-80, abs=1)
    assert "out of order" not in result.outputs().html


def test_one_wild_prediction_is_no_other_unit():
    assert codes(judged(predicting(lambda p: p.where(INDEX > 0, 1e9)))) == {"heavy_tail"}


@pytest.mark.parametrize(
    "forecast", [lambda a: a.shift(), lambda a: a.shift(7), lambda a: a.ewm(alpha=0.9).mean().shift()]
)
def test_a_simple_forecast_of_noise_is_poor_but_in_its_place(forecast):
    actual = pd.Series(100 + noise())
    record = judged(pd.DataFrame({"actual": actual, "predicted": forecast(actual), "t": INDEX}), columns={"time": "t"})
    assert record["decision"]["action"] == "keep_current"


def test_copies_are_counted_by_id():
    finding = regreport.evaluate(homes_ten_times(), {"columns": {"id": "home"}}).record.finding("duplicate_rows")
    assert (finding.variant, finding.figures["count"].value) == ("id", 900)


@pytest.mark.parametrize("role", ["time", "fold"])
def test_the_same_id_on_another_occasion_is_no_copy(role):
    data = homes_ten_times().assign(occasion=INDEX // 100)
    assert "duplicate_rows" not in codes(judged(data, columns={"id": "home", role: "occasion"}))


def test_equal_rows_with_ids_of_their_own_are_no_copies():
    assert "duplicate_rows" not in codes(judged(homes_ten_times().assign(home=INDEX), columns={"id": "home"}))


def test_rows_that_are_equal_by_chance_are_no_copies():
    data = table().assign(actual=lambda d: d.actual.round(), predicted=lambda d: d.actual // 25 * 25 + 12.3)
    assert data.duplicated().mean() > 0.8
    assert "duplicate_rows" not in codes(judged(data))


def test_an_id_with_several_actuals_is_a_series():
    data = table().assign(ticker=INDEX % 25, actual=lambda d: d.actual + 5 * noise(25)[INDEX % 25])
    found, named = (judged(data, columns={role: "ticker"}) for role in ("id", "group"))
    assert "duplicate_rows" not in codes(found)
    assert found["headline"] == named["headline"]


def test_copies_are_estimated_from_a_bounded_sample(monkeypatch):
    monkeypatch.setattr(duplicates, "_KEPT", 2000)
    data = table(20_000)
    finding = regreport.evaluate(pd.concat([data, data[:10_000]])).record.finding("duplicate_rows")
    assert finding.figures["count"].value == pytest.approx(10_000, rel=0.1)
    assert "duplicate_rows" not in codes(judged(data))


@pytest.mark.parametrize("seed", range(8))
def test_the_noise_of_that_estimate_does_not_make_a_series_of_repeated_ids(monkeypatch, seed):
    monkeypatch.setattr(duplicates, "_KEPT", 2000)
    data = table(10_000, seed=seed).assign(home=np.arange(10_000) + seed * 10_000)
    again = data[:1500].assign(predicted=lambda rows: rows.predicted + 1)
    assert "duplicate_rows" in codes(judged(pd.concat([data, again]), columns={"id": "home"}))


def test_a_forecast_that_took_a_wrong_turn_is_in_its_place():
    data = pd.DataFrame({"actual": 150 - INDEX / 10 + noise(), "predicted": 50 + INDEX / 10, "t": INDEX})
    assert judged(data, columns={"time": "t"})["decision"]["action"] == "keep_current"
