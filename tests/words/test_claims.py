"""Sentences that must agree with the banner and with the rows, where features meet."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import KNNImputer

import regreport
from tests.words.cases import COSTS, answered, deliveries, page_one_texts, sample, section_texts

COLUMNS = {"actual": "actual", "predicted": "new_model", "baseline": "same_day_last_week", "time": None, "segments": []}


def report(data, columns=(), **spec):
    return regreport.evaluate(data, {"columns": COLUMNS | dict(columns), **spec}).outputs().doc


def all_text(doc):
    return " ".join([*page_one_texts(doc), *section_texts(doc)])


def targets(*parts, **spec):
    data = pd.concat(part.assign(kind=name) for name, part in zip("abc", parts, strict=False))
    return report(data, {"output": "kind"}, **spec)


def test_a_model_on_the_line_is_not_offered_while_the_banner_stays_with_the_rule():
    page = sample("flights").outputs().doc.summary
    assert page.verdict.startswith("Keep today's rule")
    assert [step.lead for step in page.steps[:2]] == [
        "Stay with today's rule.",
        "Confirm our costs for when the flight is later than forecast.",
    ]


def test_a_tie_with_a_rule_that_passes_too_asks_for_no_further_test():
    doc = report(deliveries(rule=1), targets={"mae": 9})
    assert doc.summary.verdict == "Keep today's rule: this model is accurate enough, but brings no clear gain"
    assert "Switch only if" not in all_text(doc)


def test_a_constant_is_not_to_be_adjusted():
    steps = report(deliveries(fault="constant"), cost=COSTS[1]).summary.steps
    assert "Find out why every prediction is the same." in [step.lead for step in steps]
    assert not any(re.search("(to|off|raise|lower) every prediction", step.lead, re.IGNORECASE) for step in steps)


@pytest.mark.parametrize("wish", [{"headline": "mae"}, {"purpose": "explain"}])
@pytest.mark.parametrize("rule", [1.1, 1.3])
def test_a_saving_is_not_denied_where_the_headline_shows_no_lead(rule, wish):
    data = deliveries(900, rule=rule).assign(new_model=lambda d: d.new_model + 5)
    page = report(data, cost=COSTS[1], targets={"mae": 9}, **wish).summary
    assert page.action == ("use" if rule > 1.2 else "keep_current")
    assert "at the stated prices its errors do less harm" in answered(page, "Does it beat").answer
    assert "no clear gain" not in page.verdict
    assert page.verdict.startswith("Use this model") == (page.action == "use")


@pytest.mark.parametrize(("rule", "headline"), [(np.nan, "mae"), (-5.0, "rmsle")])
def test_a_gate_without_a_comparison_is_not_blamed_on_too_few_rows(rule, headline):
    page = report(deliveries().assign(same_day_last_week=rule), headline=headline, gate={"beat_baseline": True}).summary
    assert page.action == "test_more"
    assert "Make the model and today's rule comparable." in [step.lead for step in page.steps]
    assert page.verdict == "Do not switch yet: this model cannot be compared with today's rule"


def test_the_cost_over_several_targets_is_the_sum_of_their_years():
    parts = [deliveries(400, seed=seed) for seed in range(3)]
    errors = pd.concat(part.new_model - part.actual for part in parts)
    tile = targets(*parts, cost=COSTS[1], target={"row": "household"}).summary.tiles[-1]
    assert tile.value.value == pytest.approx(np.maximum(errors, -4 * errors).mean() * 3 * COSTS[1]["volume"])


def test_each_target_in_doubt_gets_its_own_fault_and_the_others_their_comparison():
    logs = deliveries(400).assign(new_model=lambda d: np.log(d.new_model))
    doc = targets(logs, deliveries(400, "scale"), deliveries(400, seed=2))
    page = doc.summary
    assert re.search("A: +The predictions look like logarithms.* B: +The predictions are about 60 times", all_text(doc))
    assert page.questions[1].charts
    assert page.questions[1].answer == "On 1 of the 3 targets"


def test_a_median_that_beats_the_mean_is_not_called_no_gain():
    rng = np.random.default_rng(0)
    truth = pd.DataFrame(rng.lognormal(5, 1.2, (800, 2)), columns=["income", "rent"])
    masked = truth.mask(rng.random(truth.shape) < 0.3)
    result = regreport.imputation.evaluate(
        truth=truth, masked=masked, filled={"median": masked.fillna(masked.median())}
    )
    text = all_text(result.outputs().doc)
    assert result.decision == "keep_current"
    assert "Yes, and “median” gains the most" in text
    assert not re.search("no method does better|no gain|nothing tried", text)


def test_a_method_that_is_behind_has_no_lead():
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 3)), columns=list("abc"))
    result = regreport.imputation.experiment(data, {"knn": KNNImputer(n_neighbors=1)}, rates=[0.1, 0.3], folds=3)
    text = all_text(result.outputs().doc)
    low, high = map(float, re.search(r"misses are ([\d.]+)% to ([\d.]+)% larger", text).groups())
    assert low < high
    assert "lead of" not in text


def test_a_segment_is_not_called_weak_because_the_rule_is_strong_there():
    data = deliveries(1500, rule=3)
    north = data.sales_region == "North"
    data.loc[north, "same_day_last_week"] = data.actual + (data.same_day_last_week - data.actual) / 6
    data.loc[north, "new_model"] = data.actual + (data.new_model - data.actual) * 0.9
    assert (data.new_model - data.actual).abs().groupby(data.sales_region).mean().idxmin() == "North"
    page = report(data, {"segments": ["sales_region"]}, targets={"mae": 9}).summary
    assert "rule does better" in page.questions[2].answer
    assert [bar.label for bar in page.questions[2].charts[0].plot.bars] == ["This model", "Today's rule"]


def test_a_drastic_cut_by_an_amount_puts_the_costs_in_question():
    rng = np.random.default_rng(0)
    predicted = rng.uniform(12, 26, 900)
    data = pd.DataFrame({"new_model": predicted, "actual": predicted + rng.uniform(-12, 12, 900)})
    text = all_text(report(data, {"baseline": None}, cost={"over": 20, "under": 1}))
    assert re.search(r"they favour taking [\d.]+ off every prediction", text)
    assert "Check that your costs leave nothing out" in text
