import numpy as np
import pytest

from tests.helpers import judged, slow_movers, table

TOLERANCE = {"acceptable_error": {"absolute": 10}}
MONEY = {"over": 1, "under": 4, "currency": "USD"}
FREE = {"free": 2, "per_unit": 1}


def choice(data, **spec):
    headline = judged(data, **spec)["headline"]
    return headline["metric"], headline["reason"]


@pytest.mark.parametrize(
    ("spec", "metric", "reason"),
    [
        ({"headline": "mse", "cost": {"under": 3}}, "mse", "chosen"),
        ({"purpose": "rank", "cost": MONEY}, "spearman", "rank"),
        ({"purpose": "explain"}, "r2", "explain"),
        ({"purpose": "total", "cost": MONEY}, "rmse", "total"),
        ({"cost": {"under": 3}, "judge_by": "percent"}, "cost", "uneven_costs"),
        ({"cost": {"over": 2, "under": 2, "currency": "EUR"}}, "cost", "money"),
        ({"cost": {"over": FREE, "under": FREE}}, "cost", "cost_rule"),
        ({"cost": {"shape": "quadratic"}}, "rmse", "big_misses"),
        ({"cost": {"shape": "per_miss"}, **TOLERANCE}, "within", "per_miss"),
        ({"judge_by": "percent", **TOLERANCE}, "mape", "percent"),
        (TOLERANCE, "within", "acceptable_error"),
        ({"cost": {"over": 2, "under": 2}, **TOLERANCE}, "mae", "default"),
        ({}, "mae", "default"),
        ({"headline": "coverage"}, "mae", "undefined"),
    ],
)
def test_the_first_rule_that_fits_chooses_the_headline(spec, metric, reason):
    assert choice(table(100), **spec) == (metric, reason)


@pytest.mark.parametrize(
    ("first", "metric", "reason"),
    [(0, "wape", "percent_zero_actuals"), (0.001, "wape", "percent_tiny_actuals"), (-5, "mae", "percent_both_signs")],
)
def test_percentages_give_way_where_they_mislead(first, metric, reason):
    data = table()
    assert choice(data.assign(actual=np.append(first, data.actual[1:])), judge_by="percent") == (metric, reason)


def test_mostly_zero_actuals_are_judged_by_squares_unless_a_cost_is_stated():
    assert choice(slow_movers()) == choice(slow_movers(), **TOLERANCE) == ("rmse", "mostly_zero")
    assert choice(slow_movers(), cost=MONEY)[0] == "cost"
