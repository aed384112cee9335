"""Sentences that must agree with the banner and with the rows, where features meet."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import KNNImputer

import regreport
from tests.helpers import slow_movers
from tests.words.cases import COSTS, deliveries, page_one_texts, sample, section_texts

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
    assert page.reasons == "Stay with today's rule for now."
    assert page.steps[0].lead == "Improve the model before you switch."


def test_no_step_holds_back_a_switch_that_the_banner_allows():
    doc = report(deliveries(rule=1), targets={"mae": 9})
    assert "Use it: it is accurate enough It has not been shown to beat today's rule" in all_text(doc)
    assert "switch only if" not in all_text(doc)


def test_a_constant_is_not_to_be_adjusted():
    steps = report(deliveries(fault="constant"), cost=COSTS[1]).summary.steps
    assert [step.lead.split()[0] for step in steps] == ["Find", "Give"]


@pytest.mark.parametrize("wish", [{"headline": "mae"}, {"purpose": "explain"}])
@pytest.mark.parametrize("rule", [1.1, 1.3])
def test_a_saving_is_not_denied_where_the_headline_shows_no_lead(rule, wish):
    data = deliveries(900, rule=rule).assign(new_model=lambda d: d.new_model + 5)
    page = report(data, cost=COSTS[1], targets={"mae": 9}, **wish).summary
    assert (page.action, page.tiles[0].label) == ("use" if rule > 1.2 else "keep_current", "Saving over today's rule")
    assert "by your own costs its errors do less harm" in page.questions[1].answer
    assert "no gain" not in page.reasons


def test_a_gain_in_the_average_miss_is_not_split_by_cost():
    data = deliveries(900).assign(new_model=lambda d: d.new_model + 3)
    assert "Nearly all the gain" in all_text(report(data, cost=COSTS[1]))
    assert "Nearly all the gain" not in all_text(report(data, cost=COSTS[1], headline="mae"))


@pytest.mark.parametrize(("rule", "headline"), [(np.nan, "mae"), (-5.0, "rmsle")])
def test_a_gate_without_a_comparison_is_not_blamed_on_too_few_rows(rule, headline):
    page = report(deliveries().assign(same_day_last_week=rule), headline=headline, gate={"beat_baseline": True}).summary
    assert (page.action, page.steps[0].lead) == ("test_more", "Make the model and today's rule comparable.")
    assert page.verdict == "Cannot be judged yet: there is no comparison with today's rule"


def test_two_cheaper_rivals_do_not_hide_each_other():
    data, rng = deliveries(2000), np.random.default_rng(5)
    data = data.assign(**{name: data.new_model + rng.normal(4, 0.3, 2000) for name in ("one", "two")})
    own, rival = (np.maximum(e, -10 * e).mean() for e in (data.new_model - data.actual, data.one - data.actual))
    doc = report(data, {"predicted": ["new_model", "one", "two"], "baseline": None}, cost={"over": 4, "under": 1})
    assert rival < 0.6 * own
    assert "No method is clearly cheaper" not in all_text(doc)


def test_a_large_lean_in_percent_is_not_played_down():
    doc = regreport.evaluate(slow_movers(), {"judge_by": "percent"}).outputs().doc
    assert "predictions lean to one side by up to 186%" in all_text(doc)


def test_the_cost_over_several_targets_is_per_prediction():
    parts = [deliveries(400, seed=seed) for seed in range(3)]
    errors = pd.concat(part.new_model - part.actual for part in parts)
    tile = targets(*parts, cost=COSTS[1], target={"row": "household"}).summary.tiles[-1]
    assert tile.value == f"${np.maximum(errors, -4 * errors).mean():.0f} per prediction"


def test_each_target_in_doubt_gets_its_own_fault_and_the_others_their_comparison():
    logs = deliveries(400).assign(new_model=lambda d: np.log(d.new_model))
    page = targets(logs, deliveries(400, "scale"), deliveries(400, seed=2)).summary
    assert "A: The predictions seem to be logarithms. B: The predictions seem to be in another unit." in page.reasons
    assert page.questions[1].charts
    assert page.questions[1].answer == "That cannot be told yet for every target."


def test_a_median_that_beats_the_mean_is_not_called_no_gain():
    rng = np.random.default_rng(0)
    truth = pd.DataFrame(rng.lognormal(5, 1.2, (800, 2)), columns=["income", "rent"])
    masked = truth.mask(rng.random(truth.shape) < 0.3)
    result = regreport.imputation.evaluate(
        truth=truth, masked=masked, filled={"median": masked.fillna(masked.median())}
    )
    text = all_text(result.outputs().doc)
    assert result.decision == "keep_current"
    assert "The best method clearly beats it" in text
    assert not re.search("no method does better|no gain|nothing tried", text)


def test_a_method_that_is_behind_has_no_lead():
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 3)), columns=list("abc"))
    result = regreport.imputation.experiment(data, {"knn": KNNImputer(n_neighbors=1)}, rates=[0.1, 0.3], folds=3)
    text = all_text(result.outputs().doc)
    low, high = map(float, re.search(r"likely ([\d.]+)% to ([\d.]+)% larger", text).groups())
    assert low < high
    assert "lead of" not in text


def test_a_segment_is_not_called_weak_because_the_rule_is_strong_there():
    data = deliveries(1500, rule=3)
    north = data.sales_region == "North"
    data.loc[north, "same_day_last_week"] = data.actual + (data.same_day_last_week - data.actual) / 6
    data.loc[north, "new_model"] = data.actual + (data.new_model - data.actual) * 0.9
    assert (data.new_model - data.actual).abs().groupby(data.sales_region).mean().idxmin() == "North"
    page = report(data, {"segments": ["sales_region"]}, targets={"mae": 9}).summary
    assert page.questions[2].answer == "Today's rule does better in places."
    assert page.steps[0].lead == "Keep today's rule for “North” cases."


def test_an_adjustment_is_not_set_against_a_blank_rule():
    text = all_text(report(deliveries().assign(same_day_last_week=np.nan), cost=COSTS[1]))
    assert "against the unadjusted model" in text
    assert "Even so" not in text


def test_a_drastic_cut_by_an_amount_puts_the_costs_in_question():
    rng = np.random.default_rng(0)
    predicted = rng.uniform(12, 26, 900)
    data = pd.DataFrame({"new_model": predicted, "actual": predicted + rng.uniform(-12, 12, 900)})
    text = all_text(report(data, {"baseline": None}, cost={"over": 20, "under": 1}))
    assert re.search(r"Take [\d.]+ off every prediction", text)
    assert "far below the real values" in text
