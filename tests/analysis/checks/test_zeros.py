"""Slow movers, predicted by their true mean."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import poisson

import regreport
from benchmarks.simulation.models import claims, mixed_movers, slow_movers
from tests.helpers import codes, judged, page_one


def drawn(model=slow_movers, **columns):
    actual, predicted = model(np.random.default_rng(0), 3000)
    return pd.DataFrame({"actual": actual, "predicted": predicted}).assign(**columns)


@pytest.mark.parametrize("model", [slow_movers, claims])
def test_the_true_mean_has_no_fault(model):
    record = judged(drawn(model))
    assert (record["headline"]["metric"], codes(record)) == ("rmse", set())
    assert record["comparisons"][-1]["outcome"] != "worse"


@pytest.mark.parametrize(
    "spec", [{"headline": "mae"}, {"headline": "wape"}, {"cost": {"currency": "USD", "over": 2, "under": 2}}]
)
def test_a_measure_that_zero_wins_condemns_nobody(spec):
    columns = {"predicted": ["predicted", "none"], "baseline": "zero"}
    result = regreport.evaluate(drawn(none=0.0, zero=0.0), spec | {"columns": columns})
    assert codes(result.to_dict()) == {"measure_rewards_nothing"}
    assert result.decision == "test_more"
    assert "switch" not in [step.code for step in result.record.decision.steps]
    assert "rewards predicting nothing" in page_one(result)


def test_a_requirement_that_zero_wins_is_named_and_leaves_the_comparison_fair():
    data = drawn(truth=lambda d: d.predicted, predicted=lambda d: d.predicted * 2)
    result = regreport.evaluate(
        data, {"targets": {"mae": 1}, "columns": {"predicted": "predicted", "baseline": "truth"}}
    )
    assert result.record.finding("measure_rewards_nothing").metric == "mae"
    assert result.decision == "keep_current"
    assert "average miss rewards predicting nothing" in result.outputs().html


def test_a_real_price_for_a_shortfall_does_not_reward_nothing():
    data = drawn(mixed_movers, predicted=lambda d: poisson.ppf(0.9, d.predicted))
    assert codes(judged(data, cost={"over": 1, "under": 9})) == set()


def test_a_lean_is_told_as_a_share_of_the_total():
    data = drawn(predicted=lambda d: d.predicted * 0.6)
    finding = regreport.evaluate(data).record.finding("runs_low")
    assert finding.figures["off"].value == pytest.approx(1 - data.predicted.sum() / data.actual.sum())


@pytest.mark.parametrize(("extra", "variant"), [(0, None), (0.9, None), (2, "wide")])
def test_ranges_of_counts_are_too_wide_only_if_a_whole_number_can_go(extra, variant):
    data = drawn(lo=0.0, hi=lambda d: poisson.ppf(0.8, d.predicted) + extra)
    record = regreport.evaluate(data, {"columns": {"interval": {"lower": "lo", "upper": "hi", "level": 0.8}}}).record
    assert record.metrics["coverage"].value > 0.85
    assert getattr(record.finding("interval_miscalibrated"), "variant", None) == variant
