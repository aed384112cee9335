"""The heading, the figures, the steps and the answers of page one tell one story."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.words.language import Language
from regreport.words.voice import record_voice
from tests.helpers import noise
from tests.words.cases import WORDS, answered, deliveries, page_one_texts, section_texts

COLUMNS = {"actual": "actual", "predicted": "new_model", "baseline": "same_day_last_week", "time": None}
ALONE = COLUMNS | {"baseline": None}


def doc_of(data, **spec):
    return regreport.evaluate(data, {"columns": COLUMNS} | spec).outputs().doc


def text_of(data, **spec):
    return " ".join(page_one_texts(doc_of(data, **spec)))


def miss(data):
    return (data.new_model - data.actual).abs().mean()


def test_of_two_open_requirements_the_missed_one_is_answered():
    data = deliveries(rule=2)
    lean = abs((data.new_model - data.actual).mean())
    page = doc_of(data, targets={"mean_error": lean * 1.1, "mae": miss(data) * 0.98}).summary
    assert page.verdict.endswith("though it fell short of the requirement")
    assert answered(page, "Is it accurate").answer.startswith("Not quite: it misses by")


@pytest.mark.parametrize(
    ("limit", "heading"), [(1.01, "Start a trial"), (0.99, "Start a trial"), (0.95, "Do not rely")]
)
def test_a_near_miss_gets_a_trial_as_a_near_pass_does(limit, heading):
    data = deliveries(300)
    assert doc_of(data, columns=ALONE, targets={"mae": miss(data) * limit}).summary.verdict.startswith(heading)


@pytest.mark.parametrize(("limit", "heading"), [(1.02, "Run this model beside"), (0.5, "Do not switch: neither")])
def test_an_unproven_lead_is_watched_only_where_the_model_could_pass(limit, heading):
    data = deliveries(60, rule=1.1, seed=2)
    result = regreport.evaluate(data, {"columns": COLUMNS, "targets": {"mae": miss(data) * limit}})
    assert result.record.baseline.outcome == "unclear"
    assert result.outputs().doc.summary.verdict.startswith(heading)


def test_without_a_requirement_the_page_still_decides():
    data = deliveries()
    assert doc_of(data).summary.verdict == "Switch to this model: it beats today's rule"
    page = doc_of(data, columns=ALONE).summary
    assert page.verdict.startswith("Treat this model as a guide")
    assert (
        page.steps[0].lead
        == f"Use it where a miss of {(data.new_model - data.actual).abs().quantile(0.9):.2g} does little harm."
    )


@pytest.mark.parametrize(("spec", "is_shown"), [({"purpose": "total"}, False), ({"headline": "rmse"}, True)])
def test_rmse_is_on_page_one_only_where_it_was_asked_for(spec, is_shown):
    assert ("isk-weighted miss" in text_of(deliveries(), **spec)) == is_shown


def test_a_penalty_is_told_in_the_targets_unit_where_one_side_counts_once():
    data = deliveries()
    error = data.new_model - data.actual
    spec = {"target": WORDS, "headline": "cost"}
    tile = doc_of(data, cost={"under": 3}, **spec).summary.tiles[0]
    assert (tile.label, tile.value) == ("Harm-weighted miss", f"{np.maximum(error, -3 * error).mean():.2g} minutes")
    assert "points" in doc_of(data, cost={"over": 2, "under": 3}, **spec).summary.tiles[0].value


def test_a_fit_is_a_share_of_the_differences():
    data = deliveries()
    explained = 1 - ((data.new_model - data.actual) ** 2).mean() / data.actual.var(ddof=0)
    text = text_of(data, columns=ALONE, targets={"r2": 0.5}, target=WORDS)
    assert f"it explains {explained:.0%} of the differences between deliveries" in text


@pytest.mark.parametrize(
    ("lowest", "actual_too", "is_told"), [(-40, False, True), (-0.5, False, False), (-40, True, False)]
)
def test_negative_predictions_are_told_where_no_actual_is_negative(lowest, actual_too, is_told):
    data = deliveries()
    data.loc[0, ["new_model", "actual"] if actual_too else "new_model"] = lowest
    assert ("It predicts as little as −40, yet no real value" in text_of(data)) == is_told


@pytest.mark.parametrize(("under", "is_told"), [(1, True), (9, False)])
def test_a_total_that_is_far_off_is_told_unless_it_leans_to_the_cheaper_side(under, is_told):
    data = deliveries(rule=4)
    data.loc[:2, "new_model"] += 1500  # too few rows to prove a lean
    off = data.new_model.sum() / data.actual.sum() - 1
    text = text_of(data, cost={"over": 1, "under": under, "currency": "USD"})
    assert (f"Over the whole test, its predictions are {off:.0%} too high." in text) == is_told


def test_the_intended_use_and_short_limits_are_on_page_one_and_long_ones_later():
    report = {"intended_use": "Promising delivery times.", "limitations": "Not for rural routes."}
    doc = doc_of(deliveries(), report=report)
    assert [each.text for each in doc.remarks] == [*report.values()]
    doc = doc_of(deliveries(), report={key: text * 20 for key, text in report.items()})
    assert doc.remarks == []
    assert all(text * 20 in section_texts(doc) for text in report.values())


@pytest.mark.parametrize(("years", "is_old"), [(0, False), (10, True)])
def test_an_old_test_is_to_be_confirmed_on_recent_data(years, is_old):
    data = deliveries()
    data["date"] += pd.Timestamp.today().normalize() - data.date.max() - pd.Timedelta(days=365 * years)
    text = text_of(data, columns=COLUMNS | {"time": "date"}, targets={"mae": 9})
    assert (f"The test ended in {data.date.max().year}" in text) == is_old


def grouped(sizes, spreads):
    kind = np.repeat([f"Depot {letter}" for letter in "ABCDEFGH"[: len(sizes)]], sizes)
    usual = np.random.default_rng(0).uniform(50, 150, len(kind))
    error = np.repeat(spreads, sizes) * np.where(np.arange(len(kind)) % 2, 1, -1) * abs(noise(len(kind), 1))
    return pd.DataFrame({"actual": usual + error, "new_model": usual, "kind": kind})


def test_segments_past_the_limit_are_drawn_before_larger_ones_that_pass():
    data = grouped([400, 400, 400, 400, 400, 200, 100, 100], [3, 3, 3, 3, 3, 20, 9, 9])
    page = doc_of(data, columns=ALONE | {"segments": ["kind"]}, targets={"mae": 6}).summary
    bars = answered(page, "Where").charts[0].plot.bars
    assert {bar.label for bar in bars if bar.tone == "trouble"} == {"Depot F", "Depot G", "Depot H"}
    assert any(bar.tone == "plain" for bar in bars)


def test_a_proven_segment_is_not_named_beside_a_worse_bar():
    data = grouped([3000, 1500, 32], [6, 8, 0])
    data.loc[data.index[-6:], "actual"] += 37  # so few large misses prove nothing
    result = regreport.evaluate(data, {"columns": ALONE | {"segments": ["kind"]}, "targets": {"mae": 3}})
    page = result.outputs().doc.summary
    bars = answered(page, "Where").charts[0].plot.bars
    assert (result.record.decision.steps[0].shortfalls[0].value, bars[0].label) == ("Depot B", "Depot C")
    assert answered(page, "Where").answer == "It falls short in every group"
    assert "Depot B" not in " ".join(step.lead + step.text for step in page.steps)


def test_a_limit_on_the_total_is_not_called_lax_because_the_mean_meets_it():
    actual = 50 + 5 * noise(400, 1)
    data = pd.DataFrame({"actual": actual, "new_model": 50 + 0.1 * (actual - 50) + noise(400, 2)})
    assert "so did one fixed guess" not in text_of(data, columns=ALONE, targets={"bias": "0.5%"})


@pytest.mark.parametrize(
    ("target", "told"),
    [
        ({"name": "average balance", "unit": "USD"}, "| average balance: $"),
        ({"name": "pay", "unit": "USD per hour"}, "| $4.60 per hour |"),
        ({"name": "family size", "unit": "children"}, "| limit: 1 child |"),
    ],
)
def test_names_and_units_read_as_a_person_would_write_them(target, told):
    assert told in " | ".join(page_one_texts(doc_of(deliveries(), target=target, targets={"mae": 1})))


@pytest.mark.parametrize("rows", [13, 600])
def test_a_model_that_trails_is_never_said_to_be_ahead(rows):
    data = deliveries(rows, rule=0.2)
    text = text_of(data, acceptable_error={"absolute": 4}, cost={"under": 3})
    assert text.count("Keep today's rule") == 1
    assert "ahead" not in text


@pytest.mark.parametrize(
    ("target", "shift", "volume", "column"),
    [
        ({"row": "cocoa lot"}, -55, "cocoa lots", "Real value"),
        ({"row": "couscous order"}, -55, "couscous orders", "Real value"),
        ({"name": "realised price"}, 0, "total realised price", "Real realised price"),
        ({"name": "real wage"}, 0, "total real wage", "Real wage"),
        ({"name": "total cost"}, 0, "total cost", "Real total cost"),
    ],
)
def test_a_doubled_word_is_dropped_and_the_users_own_words_stay_whole(target, shift, volume, column):
    data = deliveries()
    data[["actual", "new_model"]] += shift  # beside negative actuals, the volume is counted in rows
    record = regreport.evaluate(data, {"columns": ALONE, "target": target}).record
    say = record_voice(Language("en"), record)
    assert f"of the {volume}," in say("faults.shares", share="", cost="")
    assert say.columns("actual") == [column]
