"""When a model that has not passed may still replace today's rule, and what bars it."""

import numpy as np
import pandas as pd
import pytest

import regreport
from tests.helpers import noise, table, with_rule


def decided(data, **spec):
    result = regreport.evaluate(data, {"columns": {"baseline": "old"}} | spec)
    return result.record, result.outputs().doc.summary


def miss(data, column="predicted"):
    return (data[column] - data.actual).abs().mean()


def test_a_proven_lead_earns_a_switch_although_the_requirement_fails():
    data = with_rule()
    record, page = decided(data, targets={"mae": miss(data) / 2})
    assert (record.decision.action, record.recommended.role) == ("improve", "model")
    assert page.steps[0].lead.startswith("Use it in place of today's rule")


@pytest.mark.parametrize("limit", [0.5, 1.001])
def test_a_gate_that_is_not_passed_bars_that_switch_and_the_heading_names_it(limit):
    data = with_rule()
    gain = 1 - miss(data) / miss(data, "old")
    record, page = decided(data, targets={"mae": miss(data) * limit}, gate={"beat_baseline": f"{gain:.0%}"})
    assert (record.baseline.outcome, record.recommended.role) == ("better", "baseline")
    assert page.verdict == "Do not switch yet: this model's lead over today's rule may be less than you require"
    assert f"at least {gain:.0%} smaller" in page.reasons


def test_a_model_without_skill_does_not_replace_a_rule_that_is_worse_still():
    actual = 50 + 10 * noise(1500, 1)
    data = pd.DataFrame({"actual": actual, "predicted": 50 + noise(1500, 2), "old": 50 + 10 * noise(1500, 3)})
    record, page = decided(data, targets={"mae": 5})
    assert (record.baseline.outcome, record.recommended.role) == ("better", "baseline")
    assert page.verdict.endswith("it does no better than one fixed guess")


def leaning(shift):
    """The model is far closer than the rule, but its total is off by `shift` where the rule's is right."""
    data = with_rule(spread=20)
    return data.assign(predicted=data.predicted + shift, old=data.old - (data.old - data.actual).mean())


def test_a_rule_that_is_closer_on_a_limit_that_both_meet_does_not_stay():
    data = leaning(1)
    record, _ = decided(data, targets={"mean_error": 3, "mae": miss(data) / 2})
    assert not record.decision.reason("falls_back")
    assert record.recommended.role == "model"


@pytest.mark.parametrize(("limit", "role"), [(1.1, "model"), (10, "baseline")])
def test_where_each_misses_a_requirement_the_larger_shortfall_counts(limit, role):
    data = leaning(2)
    lean = (data.predicted - data.actual).mean()
    record, _ = decided(data, headline="mae", targets={"mean_error": lean / 1.3, "mae": miss(data) * limit})
    rule_falls_shorter = miss(data, "old") / (miss(data) * limit) > 1.3
    assert rule_falls_shorter == (role == "model")
    assert (bool(record.decision.reason("falls_back")), record.recommended.role) == (not rule_falls_shorter, role)


def skewed(rows=1500):
    """One low guess wins on the percentage miss, although the model follows the mean."""
    rng = np.random.default_rng(0)
    usual = rng.uniform(8, 14, rows)
    actual = usual * rng.lognormal(-0.32, 0.8, rows)
    return pd.DataFrame({"actual": actual, "predicted": usual, "old": usual * rng.lognormal(0.3, 0.4, rows)})


def test_a_guess_that_wins_at_the_expense_of_a_requirement_does_not_keep_a_beaten_rule():
    record, page = decided(skewed(), judge_by="percent", targets={"bias": "10%"})
    assert record.compared_with("constant").outcome == "worse"
    assert record.decision.action != "keep_current"
    assert any("is no option" in text for question in page.questions for text in question.text)


@pytest.mark.parametrize("columns", [{"baseline": "old"}, {"baseline": None}])
def test_a_guess_that_wins_and_costs_no_requirement_still_turns_the_model_down(columns):
    record, _ = decided(skewed(), judge_by="percent", targets={"mape": "500%"}, columns=columns)
    assert record.decision.reasons[0].code == "worse_than_constant"


def test_the_adjusted_headline_is_that_of_all_rows():
    data = table(2000)
    result = regreport.evaluate(data, {"cost": {"over": 1, "under": 4}})
    error = result.adjust(data.predicted) - data.actual
    assert result.record.adjustment.value == pytest.approx(np.maximum(error, -4 * error).mean())


def test_no_checks_by_hand_are_advised_for_a_total():
    data = table(3000).assign(kind=np.where(np.arange(3000) % 10, "usual", "odd"))
    data["predicted"] += np.where(data.kind == "odd", 12 * noise(3000, 5), 0)
    spec = {"columns": {"segments": ["kind"]}, "targets": {"mae": miss(data) * 1.2}}
    steps = {
        purpose: [step.code for step in regreport.evaluate(data, spec | {"purpose": purpose}).record.decision.steps]
        for purpose in ("predict", "total")
    }
    assert "check_by_hand" in steps["predict"]
    assert "check_by_hand" not in steps["total"]
