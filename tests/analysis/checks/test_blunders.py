"""How often each is found is for the benchmarks. These go from a table to the sentence."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.analysis.checks import subsample
from tests.helpers import codes, in_batches, judged, noise, page_one, slow_movers, table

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


def a_fifth_copied():
    data = table().assign(actual=lambda d: d.actual.round())
    return data.assign(predicted=data.predicted.where(INDEX % 5 > 0, data.actual))


def coded_among_both_signs():
    return (table() * 100 - 9000).assign(actual=lambda d: d.actual.where(INDEX >= 20, -999))


def shuffled_in_time():
    level = 100 + 30 * np.sin(INDEX / 50)
    predicted = np.random.default_rng(0).permutation(level)
    return pd.DataFrame(
        {"actual": level + noise(), "predicted": predicted, "date": pd.date_range("2020", periods=1000)}
    )


def not_yet_in():
    data = with_actual(lambda values: values * (INDEX[:120] < 90), 120)
    return data.assign(date=pd.date_range("2020-01-01", periods=120))


BLUNDERS = [
    ("wrong_scale", predicting(lambda p: p * 60), "The predictions are about 60 times"),
    ("wrong_scale", predicting(lambda p: p / 1000), "The real values are about 1,000 times"),
    ("wrong_scale", predicting(lambda p: p * 3.05), "about 3.1 times"),
    ("wrong_scale", predicting(np.log), "logarithms that were never converted back"),
    ("wrong_scale", with_actual(np.log10), "The real values look like logarithms"),
    ("wrong_scale", predicting(lambda p: p * np.where(INDEX < 70, 100, 1)), "For 70 cases"),
    ("wrong_scale", predicting(lambda p: p * 2.2046).assign(actual=table(noise=2).actual), "about 2.2 times"),
    ("wrong_scale", predicting(np.sqrt), "square roots"),
    ("wrong_scale", predicting(lambda p: (p - p.mean()) / p.std()), "the scale used in training"),
    ("wrong_scale", predicting(np.negative), "plus and minus swapped"),
    ("wrong_scale", (table() / 5).assign(predicted=lambda d: d.predicted * 1.8 + 32), "Celsius and Fahrenheit"),
    ("rows_misaligned", shuffled_in_time(), "many are unrelated"),
    ("rows_misaligned", table(noise=15).apply(np.sort), "exactly the same order"),
    ("rows_misaligned", rolled(-1), "next date's real value"),
    ("rows_misaligned", rolled(-5), "5 steps later"),
    ("duplicate_rows", homes_ten_times(), "Of the 1,000 rows, 900 are exact copies"),
    ("placeholder_values", not_yet_in(), "For the last 30 of 120 cases, the real value is exactly 0"),
    ("placeholder_values", with_actual(lambda a: a.where(INDEX >= 4, -999)), "For 4 of 1,000 cases"),
    ("placeholder_values", predicting(lambda p: p.where(INDEX >= 50, 0)), "the prediction is exactly 0"),
    ("placeholder_values", with_actual(lambda a: a.where(INDEX >= 50, 0)), "For 50 of 1,000 cases"),
    ("placeholder_values", with_actual(lambda a: a.where(INDEX >= 10, 9999)), "exactly 9,999"),
    ("placeholder_values", coded_among_both_signs(), "For 20 of 1,000 cases"),
    ("suspiciously_perfect", a_fifth_copied(), "20% of predictions equal the real value"),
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


@pytest.mark.parametrize(("decimals", "copies", "is_found"), [(1, 0, False), (12, 300, True)])
def test_close_predictions_of_a_short_scale_recur_unless_they_have_many_digits(decimals, copies, is_found):
    level = INDEX % 5 + 1
    data = pd.DataFrame(
        {"actual": level, "predicted": (level + 0.12 * noise(1000, 1) ** 3).clip(level - 0.45, level + 0.45)}
    )
    data = data.assign(predicted=(2 * data.predicted).round(decimals) / 2, depot=np.floor(noise(1000, 2) * 2))
    data = pd.concat([data, data.head(copies)])
    assert ("duplicate_rows" in codes(judged(data, columns={"segments": ["depot"]}))) == is_found


def test_an_id_with_several_actuals_is_a_series():
    data = table().assign(ticker=INDEX % 25, actual=lambda d: d.actual + 5 * noise(25)[INDEX % 25])
    found, named = (judged(data, columns={role: "ticker"}) for role in ("id", "group"))
    assert "duplicate_rows" not in codes(found)
    assert found["headline"] == named["headline"]


def test_copies_are_estimated_from_a_bounded_sample():
    data = table(2 * subsample.SIZE)
    finding = regreport.evaluate(pd.concat([data, data[: subsample.SIZE]])).record.finding("duplicate_rows")
    assert finding.figures["count"].value == pytest.approx(subsample.SIZE, rel=0.1)


def test_the_sample_of_a_large_table_keeps_a_common_pair_in_proportion():
    rows = 5 * subsample.SIZE
    data = table(rows).mul(np.arange(rows) % 5 >= 3, axis=0)
    found = in_batches(data.actual, data.predicted, subsample.subsample_of, size=30_000)
    assert len(found.actual) == pytest.approx(subsample.SIZE, abs=2)
    assert np.mean(found.actual == 0) == pytest.approx(0.6, abs=0.001)


def test_a_large_table_of_few_distinct_rows_is_checked_too():
    rating = np.arange(5 * subsample.SIZE) % 5 + 1.0
    data = pd.DataFrame({"actual": rating, "predicted": 100 * (rating + (noise(len(rating)) > 1))})
    assert codes(judged(data)) == {"wrong_scale"}


@pytest.mark.parametrize("noise_size", [5, 60])
def test_a_shuffle_without_dates_is_no_proof_and_is_never_used(noise_size):
    data = table(noise=noise_size).assign(predicted=lambda d: np.random.default_rng(0).permutation(d.predicted))
    for spec in ({"targets": {"mae": 500}}, {"acceptable_error": {"absolute": 500}}):
        assert regreport.evaluate(data, spec).decision in ("keep_current", "improve")


def test_a_forecast_that_trails_is_a_remark():
    record = judged(rolled(1))
    assert "trails_actuals" in codes(record)
    assert record["decision"]["action"] != "check_data"


def panel_of_populations():
    size = np.random.default_rng(0).lognormal(15, 1, 50)[INDEX % 50]
    year = INDEX // 50
    actual = size * 1.01**year * (1 + noise() / 1000)
    return pd.DataFrame({"actual": actual, "predicted": size * 1.01**year, "time": year, "group": INDEX % 50})


def unchanged_rents():
    earlier = table().predicted.mul(10).round()
    return pd.DataFrame({"actual": earlier + (INDEX % 2) * np.rint(50 + 10 * noise()), "predicted": earlier})


@pytest.mark.parametrize(
    ("data", "columns"),
    [
        (table().clip(upper=100), {}),
        (table().round().clip(upper=100), {}),
        ((table() - 80).clip(0), {}),
        (unchanged_rents(), {}),
        (a_fifth_copied().assign(rule=lambda d: d.predicted.round()), {"baseline": "rule"}),
        (table().mul(8).round().clip(upper=999), {}),
        (panel_of_populations(), {"time": "time", "group": "group"}),
    ],
)
def test_honest_look_alikes_are_not_doubted(data, columns):
    assert regreport.evaluate(data, {"columns": columns}).decision != "check_data"


@pytest.mark.parametrize(
    ("spec", "doubted"),
    [
        ({"acceptable_error": {"absolute": 20_000}}, True),
        ({"targets": {"mae": 20_000}}, True),
        ({"acceptable_error": {"absolute": 0.2}}, False),
        ({"acceptable_error": {"over": {"absolute": 1e9}, "under": {"absolute": 0.2}}}, False),
        ({"targets": {"mae": 1e9}}, False),
    ],
)
def test_a_limit_in_dollars_does_not_pass_logarithms(spec, doubted):
    result = regreport.evaluate(np.log(table() * 2000), spec)
    assert (result.decision == "check_data") == doubted
    assert ("It allows a miss of 20,000" in page_one(result)) == doubted


def folds(trained_on):
    """Two folds, each trained on the other's cases and on that many of its own."""
    cases = table().assign(id=INDEX)
    parts = []
    for fold in (0, 1):
        own = cases[fold == INDEX % 2]
        training = pd.concat([cases.drop(own.index), own[:trained_on]])
        parts += [own.assign(fold=fold, split="test"), training.assign(fold=fold, split="train")]
    return pd.concat(parts)


def test_cases_that_their_own_fold_trained_on_are_doubted():
    spec = {"columns": {"id": "id", "fold": "fold", "split": "split"}}
    result = regreport.evaluate(folds(100), spec)
    assert result.decision == "check_data"
    assert result.record.finding("training_overlap").figures["share"].value == 0.2
    assert not regreport.evaluate(folds(0), spec).record.findings


@pytest.mark.parametrize("ids", [INDEX % 500, INDEX % 25])
def test_ids_that_start_anew_or_name_a_series_are_no_overlap(ids):
    data = slow_movers(1000).assign(id=ids, split=np.where(INDEX < 500, "train", "test"))
    assert "training_overlap" not in codes(judged(data, columns={"id": "id", "split": "split"}))


def test_each_fold_of_a_rolling_test_has_its_own_end_of_training():
    rows = table().assign(t=INDEX)
    parts = [
        rows[:end].assign(fold=end, split=lambda d, end=end: np.where(d.t < end - 200, "train", "test"))
        for end in (600, 800, 1000)
    ]
    assert "time_leak" not in codes(judged(pd.concat(parts), columns={"time": "t", "fold": "fold", "split": "split"}))


def test_last_years_figures_are_in_their_place_though_they_fit_a_later_month():
    month, city = np.divmod(np.arange(9 * 40), 40)
    size = np.random.default_rng(0).uniform(100, 500, 40)[city]
    season = np.array([1, 1.1, 1.3, 1.5, 1.6, 1.6, 1.5, 1.2, 1.3])
    data = pd.DataFrame({"actual": size * season[month] + noise(360), "predicted": size * np.roll(season, -7)[month]})
    assert "rows_misaligned" not in codes(
        judged(data.assign(t=month, city=city), columns={"time": "t", "group": "city"})
    )


def test_a_forecast_that_took_a_wrong_turn_is_in_its_place():
    data = pd.DataFrame({"actual": 150 - INDEX / 10 + noise(), "predicted": 50 + INDEX / 10, "t": INDEX})
    assert judged(data, columns={"time": "t"})["decision"]["action"] == "keep_current"
