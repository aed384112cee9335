"""From the data to one recommendation, with the figures behind it worked out again by hand."""

from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport import InputError
from regreport.record.decision import ReasonCode, StepCode
from regreport.spec import load_spec
from tests.helpers import noise, table, with_rule

ROOT = Path(__file__).parents[2]
MONEY = {"over": 1, "under": 4, "currency": "USD", "volume": 1000}
RULE = {"cost": MONEY, "columns": {"baseline": "old"}}
STEPPED = {"over": 1, "under": {"free": 2, "per_unit": 0.5, "steps": [{"beyond": 8, "flat": 10}], "cap": 20}}


def cost(rows, predicted, over=1, under=4):
    error = predicted - rows.actual
    return np.maximum(over * error, -under * error).mean()


def recorded(data, spec):
    return regreport.evaluate(data, spec).record


def choice(record):
    (best,) = [each for each in record.options if each.recommended]
    return best.name, bool(best.adjustment), record.decision.steps[0].code


def test_all_options_are_priced_on_the_same_held_out_rows():
    data = with_rule().assign(day=np.arange(2000), rival=lambda d: d.predicted + 2 * noise(2000, 3))
    data = data.assign(p80=data.predicted + 3).assign(rival=data.rival.mask(data.day % 50 == 0))
    columns = {"predicted": ["predicted", "rival"], "baseline": "old", "time": "day", "quantiles": {"80%": "p80"}}
    record = recorded(data, {"cost": MONEY, "columns": columns})
    later = data[1000:].dropna()
    assert [(each.name, bool(each.adjustment)) for each in record.options] == [
        *((name, False) for name in ("predicted", "rival", "old", "p80")),
        *((name, True) for name in ("predicted", "old")),
    ]
    for each in record.options:
        predicted = each.adjustment.apply(later[each.name]) if each.adjustment else later[each.name]
        assert (each.rows, each.value) == (len(later), pytest.approx(cost(later, predicted)))
    assert choice(record) == ("predicted", True, "adjust")


def test_a_quantile_forecast_that_knows_the_spread_beats_a_fixed_margin():
    spread = np.resize([1, 20], 4000)
    data = table(4000).assign(
        actual=lambda d: d.predicted + spread * noise(4000), p80=lambda d: d.predicted + 0.84 * spread
    )
    result = regreport.evaluate(data, {"cost": MONEY, "columns": {"quantiles": {"80%": "p80"}}})
    assert choice(result.record) == ("p80", False, "use_quantile")
    assert (result.record.adjustment.withheld, result.adjust([100]).tolist()) == ("other_option", [100])


def test_a_model_that_is_only_the_rule_plus_a_margin_is_found_out():
    data = with_rule().assign(predicted=lambda d: d.old + 9)
    record = recorded(data, RULE)
    best = min(cost(data, data.old + amount) for amount in np.arange(5, 15, 0.1))
    assert record.decision.reason("beats_baseline") and record.decision.reason("margin_is_enough")
    assert record.margin.saving == pytest.approx(cost(data, data.old) - best, rel=0.01)
    assert choice(record) == ("old", True, "add_margin")


@pytest.mark.parametrize(
    ("asked", "action", "adjusted"),
    [
        ({}, "no_requirement", True),
        ({"gate": {"beat_baseline": True}}, "use", True),
        ({"acceptable_error": {"absolute": 50, "relative": "20%"}}, "improve", False),  # a margin makes that worse
    ],
)
def test_last_weeks_demand_plus_20_bikes_is_never_recommended_as_a_model(asked, action, adjusted):
    data = pd.read_csv(ROOT / "sample_data/bikes/predictions.csv")
    data = data.assign(actual=data.bikers, old=data.same_hour_last_week, predicted=data.same_hour_last_week + 20)
    spec = {"cost": MONEY, "columns": {"baseline": "old", "time": "hour"}} | asked
    result = regreport.evaluate(data[["hour", "actual", "predicted", "old"]], spec)
    assert (result.decision, choice(result.record)[:2]) == (action, ("old", adjusted))
    assert result.record.decision.advises("add_margin") == adjusted
    assert result.adjust([100]).tolist() == [100]


@pytest.mark.parametrize("spec", [{}, {"targets": {"mae": 1}}, {"targets": {"mae": 1000}}, RULE])
def test_a_shuffle_is_told_to_check_its_rows_whatever_decides_the_action(spec):
    data = with_rule().assign(predicted=lambda d: np.random.default_rng(0).permutation(d.predicted))
    decision = recorded(data, spec).decision
    assert decision.action == "keep_current"
    assert decision.advises("find_signal")
    assert not decision.advises("remedy")


def test_the_docs_list_every_reason_and_step():
    page = (ROOT / "docs/decision.md").read_text("utf-8")
    assert [code for code in (*get_args(ReasonCode), *get_args(StepCode)) if f"`{code}`" not in page] == []


def test_a_model_that_loses_to_the_adjusted_rule_but_wins_once_adjusted_itself():
    data = with_rule(spread=4).assign(old=lambda d: d.old - 3)
    record = recorded(data, RULE)
    assert record.margin.value < record.headline.value
    assert record.margin.model_saving == pytest.approx(
        record.margin.value - cost(data, record.adjustment.apply(data.predicted))
    )
    assert not record.decision.reason("margin_is_enough")
    assert choice(record) == ("predicted", True, "adjust")


def test_the_rule_gets_the_same_search_as_the_model():
    model, rule = (each.adjustment for each in recorded(table().assign(old=lambda d: d.predicted), RULE).options[2:])
    assert (model.kind, model.amount, model.saving) == (rule.kind, rule.amount, pytest.approx(rule.saving))


def test_staying_with_the_rule_never_comes_with_advice_to_adjust_the_model():
    data = with_rule().assign(old=lambda d: d.actual + noise(2000, 2) + 0.8)
    result = regreport.evaluate(data, RULE)
    assert (result.decision, choice(result.record)[:2]) == ("keep_current", ("old", False))
    assert not result.record.decision.advises("adjust", "weigh_adjustment")


@pytest.mark.parametrize(
    ("limit", "action", "first"), [(4.5, "use", []), (4, "test_more", ["on_the_line"]), (3, "improve", ["close_gap"])]
)
def test_an_adjustment_at_the_expense_of_a_requirement_is_to_be_weighed_and_is_not_applied(limit, action, first):
    result = regreport.evaluate(table(4000), {"cost": MONEY, "targets": {"mae": limit}})
    steps = [step.code for step in result.record.decision.steps if step.code != "recheck"]
    assert (result.decision, steps, choice(result.record)[1]) == (action, [*first, "weigh_adjustment"], False)
    assert result.adjust([100]).tolist() == [100]


def test_an_adjustment_of_the_model_is_not_to_be_weighed_while_todays_rule_stays():
    data = table(4000).assign(old=lambda d: d.predicted + 0.01 * noise(4000, 2))
    record = recorded(data, RULE | {"targets": {"mae": 3}})
    assert (choice(record)[:2], record.adjustment.withheld) == (("old", False), "breaks")
    assert not record.decision.advises("weigh_adjustment")


def test_todays_rule_is_held_to_the_requirement_too():
    def said(limit):
        return bool(recorded(with_rule(), RULE | {"targets": {"mae": limit}}).decision.reason("rule_fails_too"))

    assert (said(3), said(6), said(20)) == (True, False, False)


@pytest.mark.parametrize("prices", [MONEY, MONEY | {"shape": "quadratic"}, {"under": 4, "shape": "per_miss"}, STEPPED])
def test_what_if_and_the_flip_hold_for_every_shape_of_cost(prices):
    data = table().assign(old=lambda d: d.predicted + 6)
    spec = {"cost": prices, "acceptable_error": {"absolute": 5}, "columns": {"baseline": "old"}}

    def saving(times):
        ours, theirs = (
            regreport.costs(spec, actual=data.actual, predicted=each) * np.where(each < data.actual, times, 1)
            for each in (data.predicted, data.old)
        )
        return np.mean(theirs - ours)

    record = recorded(data, spec)
    assert {each.under_times: each.saving for each in record.what_if} == pytest.approx(
        {t: saving(t) for t in (0.5, 1, 2)}
    )
    (flip,) = record.flips
    assert (saving(flip.under_times), flip.model_cheaper) == (pytest.approx(0, abs=1e-9), "below")


def test_a_more_accurate_but_dearer_model_is_explained():
    data = table().assign(old=lambda d: d.predicted + 4)
    pick = recorded(data, RULE).other_pick
    assert (pick.metric, pick.name, pick.instead_of) == ("mae", "predicted", "old")
    assert pick.extra_cost == pytest.approx(cost(data, data.predicted) - cost(data, data.old))
    assert recorded(with_rule(), RULE).other_pick is None


@pytest.mark.parametrize("weak", [False, True])
def test_a_model_without_skill_never_gets_use(weak):
    """The tolerance is so wide that every guess is acceptable."""
    data = table(300).assign(predicted=100 + 5 * noise(300))
    data["actual"] = 100 + 10 * noise(300, 2) + (data.predicted - 100) * weak
    assert regreport.evaluate(data, {"acceptable_error": {"absolute": 80}}).decision == ("use" if weak else "improve")


def test_a_close_call_that_fixed_groups_would_settle_names_the_key():
    rng = np.random.default_rng(0)
    store, day = np.divmod(np.arange(12 * 60), 60)
    data = table(720).assign(store=store, day=pd.Timestamp("2024-01-01") + pd.to_timedelta(day, "D"))
    data["predicted"] = data.actual + np.geomspace(1, 12, 12)[store] * rng.normal(size=720)
    spec = {"targets": {"mae": 5}, "columns": {"group": "store", "time": "day"}}
    assert recorded(data, spec).decision.steps[0].code == "say_group_is"
    assert recorded(data, spec | {"columns": spec["columns"] | {"group_is": "fixed"}}).decision.action == "use"


def test_a_limit_on_rmse_that_a_small_test_cannot_show_gets_one_that_it_can():
    data = table(100).assign(actual=lambda d: d.predicted * np.exp(0.4 * noise(100)))
    rmse = np.sqrt(np.mean((data.predicted - data.actual) ** 2))
    step = recorded(data, {"targets": {"rmse": 1.3 * rmse}}).decision.steps[0]
    assert step.code == "no_bound"
    assert recorded(data, {"targets": {step.instead.metric: step.instead.target}}).verdict.status == "meets"


@pytest.mark.parametrize(
    ("given", "gated", "share"),
    [("5%", True, 0.05), (0.05, True, 0.05), ("0%", True, 0), ("yes", True, 0), ("false", False, 0)],
)
def test_the_gate_takes_a_least_gain(given, gated, share):
    gate = load_spec({"gate": {"beat_baseline": given}}).gating
    assert (gate.needs_baseline, gate.least_gain) == (gated, share)


@pytest.mark.parametrize("given", ["5", "100%", "-5%", "clearly"])
def test_a_least_gain_that_is_no_share_is_refused(given):
    with pytest.raises(InputError, match="least gain"):
        load_spec({"gate": {"beat_baseline": given}})


@pytest.mark.parametrize(("times", "action"), [(0.9, "use"), (1.1, "keep_current")])
def test_a_scores_least_gain_is_of_its_distance_from_perfect(times, action):
    data = with_rule(20_000, spread=5)  # the rule has twice the model's squared error
    spec = {"purpose": "explain", "columns": {"baseline": "old"}, "gate": {"beat_baseline": 0.5 * times}}
    assert regreport.evaluate(data, spec).decision == action


def test_a_gated_segment_that_looks_worse_on_few_rows_gets_a_remark_and_no_veto():
    data = with_rule().assign(region=["North"] * 25 + ["South"] * 1975)
    north = data.index < 25
    error = np.abs(data.predicted - data.actual)[north].mean()
    rule = noise(25, 5)
    data.loc[north, "old"] = data.actual[north] + rule * error / 1.23 / np.abs(rule).mean()
    record = recorded(data, {"columns": {"baseline": "old"}, "gate": {"no_worse_in": ["region"]}})
    finding = record.decision.reason("segment_looks_worse").finding
    assert (record.decision.action, finding.value, finding.figures["count"].value) == ("use", "North", 25)


@pytest.mark.parametrize(("spread", "code"), [(5, "check_by_hand"), (7, "improve_segment")])
def test_checking_by_hand_gives_its_workload_and_what_the_rest_reaches(spread, code):
    rush = np.arange(4000) % 5 == 0
    data = table(4000).assign(rush=rush, predicted=lambda d: d.actual + np.where(rush, 20, spread) * noise(4000))
    spec = {"cost": {"volume": 8760}, "acceptable_error": {"absolute": 10}, "columns": {"segments": ["rush"]}}
    step = recorded(data, spec).decision.steps[0]
    assert step.code == code
    if step.workload:
        rest = np.mean(np.abs(data.predicted - data.actual)[~rush] <= 10)
        assert step.workload.model_dump() == pytest.approx({"rows": 800, "share": 0.2, "per_year": 1752, "rest": rest})
