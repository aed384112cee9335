"""The headline, the verdict, comparisons and the adjustment."""

import numpy as np
import pandas as pd
import pytest

import regreport
from tests.helpers import judged, noise, page_one, pair, table

TOLERANCE = {"acceptable_error": {"absolute": 10}}
MONEY = {"over": 1, "under": 4, "currency": "USD", "volume": 1000}


@pytest.mark.parametrize(
    ("spec", "metric", "reason", "said"),
    [
        ({"headline": "mse", "cost": {"under": 3}}, "mse", "chosen", "does not follow the costs"),
        ({"purpose": "rank", "cost": MONEY}, "spearman", "rank", "priority over the costs"),
        ({"purpose": "explain"}, "r2", "explain", "less squared error"),
        ({"cost": {"under": 3}, "judge_by": "percent"}, "cost", "uneven_costs", "errors in percent"),
        (
            {"cost": {"over": 2, "under": 2, "currency": "EUR"}},
            "cost",
            "money",
            "costs €4, whether too high or too low",
        ),
        ({"cost": {"shape": "quadratic"}}, "rmse", "big_misses", "large misses counted extra"),
        ({"cost": {"shape": "per_miss"}, **TOLERANCE}, "within", "per_miss", "the same harm"),
        ({"judge_by": "percent", **TOLERANCE}, "mape", "percent", "of the real value, on average"),
        (TOLERANCE, "within", "acceptable_error", "gave no costs"),
        ({"cost": {"over": 2, "under": 2}, **TOLERANCE}, "mae", "default", "on average"),
        ({}, "mae", "default", "each counts by its size"),
        ({"headline": "coverage"}, "mae", "undefined", "the model gives no ranges"),
    ],
)
def test_the_first_rule_that_fits_chooses_the_headline(spec, metric, reason, said):
    result = regreport.evaluate(table(), spec)
    assert (result.record.headline.metric, result.record.headline.reason) == (metric, reason)
    assert said in page_one(result)


@pytest.mark.parametrize(
    ("first", "metric", "reason"),
    [(0, "wape", "percent_zero_actuals"), (0.001, "wape", "percent_tiny_actuals"), (-5, "mae", "percent_both_signs")],
)
def test_percentages_give_way_where_they_mislead(first, metric, reason):
    data = table()
    data.loc[0, "actual"] = first
    headline = judged(data, judge_by="percent")["headline"]
    assert (headline["metric"], headline["reason"]) == (metric, reason)


@pytest.mark.parametrize(
    ("spec", "status", "title"),
    [
        ({"acceptable_error": {"absolute": 15}}, "meets", "## Accurate enough\n"),
        ({"acceptable_error": {"absolute": 5}}, "fails", "Not accurate enough yet"),
        ({"acceptable_error": {"absolute": 8.6}}, "unclear", "Too close to call"),
        ({"cost": MONEY}, "no_target", "No requirement to judge by"),
        ({"targets": {"mae": 5, "r2": 0.9, "mean_error": 1}}, "meets", "Accurate enough"),
        ({"targets": {"mae": 5, "r2": 0.999}}, "fails", "you require at least 0.999"),
        ({"targets": {"mae": 5, "coverage": 0.9}}, "unclear", "Cannot be judged yet"),
        ({"targets": {"max_ae": 30}}, "meets", "hard limit"),
        ({"acceptable_error": {"absolute": 15, "share": "100%"}}, "fails", "one miss beyond it"),
    ],
)
def test_verdict(spec, status, title):
    result = regreport.evaluate(table(), spec)
    assert result.verdict == status
    assert title in page_one(result)


def test_five_good_rows_prove_nothing():
    result = pair([1, 2, 3, 4, 5], [1.1, 2.1, 3.1, 4.1, 5.1], acceptable_error={"absolute": 1})
    assert result.verdict == "unclear"
    assert "Too close to call" in page_one(result)
    assert "no pass mark, so we require at least 90%" in page_one(result)


def test_one_row_or_one_heavy_weight_is_too_little_data():
    assert "Too little data to judge" in str(pair([1], [9], acceptable_error={"absolute": 1}))
    lopsided = regreport.evaluate(table().assign(w=[1e9] + [1] * 999), {"columns": {"weight": "w"}})
    assert "A few of the 1,000 cases carry nearly all the weight" in page_one(lopsided)


def test_the_data_said_to_be_needed_settles_an_unclear_verdict():
    errors, spec = np.array([0.5] * 92 + [2] * 8), {"acceptable_error": {"absolute": 1}}
    first = pair(0 * errors, errors, **spec)
    needed = first.record.verdict.requirements[0].rows_needed
    assert f"About {needed:,} cases" in page_one(first)
    verdicts = [pair(np.zeros(100 * n), np.tile(errors, n), **spec).verdict for n in (needed // 200, needed // 100 + 1)]
    assert verdicts == ["unclear", "meets"]


def test_three_groups_give_no_interval_and_no_pass():
    record = judged(table().assign(shop=np.arange(1000) % 3), columns={"group": "shop"}, targets={"mae": 100})
    assert (record["verdict"]["status"], record["headline"]["interval"]) == ("unclear", None)


@pytest.mark.parametrize(("missing", "status"), [(3, "meets"), (150, "unclear")])
def test_missing_predictions_can_overturn_a_pass(missing, status):
    data = table()
    data.loc[: missing - 1, "predicted"] = np.nan
    result = regreport.evaluate(data, {"acceptable_error": {"absolute": 15}})
    assert (result.verdict, result.record.data.excluded) == (status, {"missing_prediction": missing})
    assert f"{missing} without a usable prediction" in page_one(result)


def test_every_prediction_missing_is_an_error():
    with pytest.raises(regreport.InputError, match="2 missing prediction"):
        pair([1, 2], [None, np.nan])


def test_a_split_column_is_used_unasked():
    data = pd.DataFrame({"actual": 10, "predicted": [10, 10, 11, 13], "part": ["train", "train", "valid", "Test"]})
    result = regreport.evaluate(data)
    assert (result.record.headline.value, result.record.data.excluded) == (
        3,
        {"training_rows": 2, "validation_rows": 1},
    )
    assert "marked as test in “part”" in page_one(result)
    assert judged(data[:3])["headline"]["value"] == 1
    assert judged(data, columns={"split": None})["headline"]["value"] == 1


def test_page_one_says_what_it_assumed_about_dependence():
    dated = table().assign(when=pd.date_range("2024-01-01", periods=1000))
    assert "“when” was taken as the time" in page_one(regreport.evaluate(dated))
    assert "as independent" in page_one(regreport.evaluate(dated, {"columns": {"time": None}}))


def league(**spec):
    data = table()
    data = data.assign(
        good=data.actual + noise(), same=data.actual + 5 * noise(seed=2), old=data.actual + 20 * noise(seed=3)
    )
    data.loc[:99, "old"] = np.nan
    columns = {"predicted": ["predicted", "good", "same"], "baseline": "old"}
    return data, regreport.evaluate(data, {"columns": columns, **spec})


@pytest.mark.parametrize("headline", ["cost", "mae", "rmse", "r2", "spearman", "median_ae"])
def test_rivals_are_judged_by_their_paired_difference(headline):
    outcomes = {each.name: each.outcome for each in league(headline=headline)[1].record.comparisons}
    assert outcomes == {"good": "worse", "same": "unclear", "old": "better", "constant": "better"}


def cost(actual, predicted):
    return np.maximum(predicted - actual, 4 * (actual - predicted)).mean()


def test_the_league_uses_the_rows_that_all_cover_and_the_best_constant():
    data, result = league(cost=MONEY)
    data, (*_, old, constant) = data[100:], result.record.comparisons
    assert old.saving == pytest.approx(cost(data.actual, data.old) - cost(data.actual, data.predicted))
    assert old.saving_per_year == pytest.approx(1000 * old.saving)
    assert constant.value == pytest.approx(min(cost(data.actual, guess) for guess in data.actual))
    assert "Try “good” instead" in page_one(result)
    assert "the 900 cases that all methods cover" in page_one(result)


def test_the_winner_changes_with_the_cost_ratio():
    data = table().assign(cautious=lambda d: d.predicted + 5)
    winners = judged(data, columns={"predicted": ["predicted", "cautious"]})["league"]["by_cost_ratio"]
    assert (winners[0]["name"], winners[-1]["name"]) == ("predicted", "cautious")


def test_a_worse_model_is_told_to_keep_the_rule():
    data = table().assign(old=lambda d: d.actual + noise())
    assert "Keep today's rule." in page_one(regreport.evaluate(data, {"columns": {"baseline": "old"}, **TOLERANCE}))


def test_winning_on_the_headline_is_not_enough_if_it_costs_more():
    data = table().assign(old=lambda d: d.predicted + 7, predicted=lambda d: d.predicted - 3)
    spec = {"columns": {"baseline": "old"}, "headline": "mae", "targets": {"mae": 10}, "cost": MONEY}
    assert "by your own costs its errors do more harm" in page_one(regreport.evaluate(data, spec))


def test_the_adjustment_is_chosen_early_and_scored_late():
    data = table().assign(day=np.arange(1000))
    result = regreport.evaluate(data, {"cost": MONEY, "columns": {"time": "day"}, "acceptable_error": {"absolute": 8}})
    adjustment, late = result.record.adjustment, data[500:]
    adjusted = late.predicted + adjustment.amount if adjustment.kind == "add" else late.predicted * adjustment.amount
    assert adjustment.recommended
    assert adjustment.saving == pytest.approx(cost(late.actual, late.predicted) - cost(late.actual, adjusted))
    before, after = (np.mean(abs(p - late.actual) <= 8) for p in (late.predicted, adjusted))
    assert f", but the share of acceptable predictions worsened from {before:.0%} to {after:.0%}." in page_one(result)


def test_an_adjustment_that_only_fits_the_early_rows_is_not_recommended():
    data = table().assign(day=np.arange(1000))
    data.loc[:499, "actual"] += 10
    assert not judged(data, columns={"time": "day"})["adjustment"]["recommended"]


@pytest.mark.parametrize("shape", ["linear", "quadratic", "per_miss"])
def test_a_model_that_is_a_fifth_too_low_gets_a_multiplier(shape):
    data = table(noise=1).assign(predicted=lambda d: d.predicted / 1.25)
    adjustment = judged(data, cost={"shape": shape}, acceptable_error={"absolute": 1})["adjustment"]
    assert (adjustment["kind"], adjustment["amount"], adjustment["recommended"]) == ("multiply", 1.25, True)
