import re

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.words.findings import evidence
from regreport.words.voice import Voice
from tests.helpers import codes, judged, noise, page_one, table, text_of

ROWS = 2000
COLUMNS = {"time": "day", "segments": ["region", "channel"], "interval": {"lower": "lo", "upper": "hi", "level": "90%"}}
INDEX = np.arange(ROWS)


def sound():
    """Test rows without a fault, on which every check can run."""
    data = table(ROWS).assign(day=INDEX, region=INDEX % 10, channel=INDEX // 10 % 3, split="test")
    return data.assign(lo=data.predicted - 8.22, hi=data.predicted + 8.22)


def evaluated(data, training=None):
    training = table(500, seed=5).assign(day=-1 - np.arange(500)) if training is None else training
    rows = pd.concat([training.assign(split="train", region=0, channel=0), data], ignore_index=True)
    return regreport.evaluate(rows, {"columns": COLUMNS})


def scaled(factor):
    return lambda d: evaluated(d.assign(actual=d.predicted + (d.actual - d.predicted) * factor(d)))


FAULTS = {
    "runs_high": lambda d: evaluated(d.assign(predicted=d.predicted + 2)),
    "runs_low": lambda d: evaluated(d.assign(predicted=d.predicted - 2)),
    "heavy_tail": scaled(lambda d: np.where(INDEX % 47, 1, 10)),
    "error_grows_with_size": scaled(lambda d: (d.predicted / 100) ** 2),
    "worse_than_constant": lambda d: evaluated(d.assign(predicted=d.predicted * 2)),
    "poor_ranking": lambda d: evaluated(d.assign(predicted=100 + noise(ROWS))),
    "overfit": lambda d: evaluated(d, table(500, noise=1).assign(day=-1)),
    "time_leak": lambda d: evaluated(d, table(500).assign(day=np.arange(500) * 4)),
    "interval_miscalibrated": lambda d: evaluated(d.assign(lo=d.predicted - 3)),
    "suspiciously_perfect": lambda d: evaluated(d.assign(predicted=d.actual + noise(ROWS) / 100)),
    "trails_actuals": lambda d: evaluated(d.assign(predicted=np.roll(d.predicted, 1))),
    "capped": lambda d: evaluated(d.assign(predicted=d.predicted.clip(upper=125))),
    "too_few_rows": lambda d: evaluated(d[:25].assign(day=np.nan)),
    "rows_excluded": lambda d: evaluated(d.assign(actual=d.actual.where(INDEX > 200))),
}


@pytest.mark.parametrize("code", FAULTS)
def test_each_finding_fires_and_has_its_words(code):
    result = FAULTS[code](sound())
    assert code in codes(result.to_dict())
    for language in ("en", "zh"):
        outputs = result.outputs(language)
        say = Voice(outputs.doc.language, result.record.spec, result.record)
        sentence = evidence(say, result.record, result.record.finding(code))
        assert sentence[:-1] in text_of(outputs.html) or code == "error_grows_with_size"  # a chart tells that one


def test_each_finding_stays_silent_on_a_sound_model():
    record = evaluated(sound()).to_dict()
    assert {check["code"] for check in record["checks"] if check["status"] == "passed"} >= set(FAULTS)


def test_a_check_that_could_not_run_has_not_passed():
    result = regreport.evaluate(table())
    assert {check.code: check.status for check in result.record.checks}["time_leak"] == "not_run"
    assert re.search(
        "Optional, and no data was given for it [^|]*Order of training and test", text_of(result.outputs().html)
    )


def test_running_high_is_no_fault_on_the_cheap_side():
    result = regreport.evaluate(table().assign(predicted=lambda d: d.predicted + 4), {"cost": {"under": 4}})
    assert "runs_high" not in codes(result.to_dict())
    assert "the cheaper side to err on" in text_of(result.outputs().html)


def test_a_lean_keeps_its_step_when_nothing_is_adjusted():
    result = regreport.evaluate(table().assign(predicted=lambda d: d.predicted + 4), {"purpose": "rank"})
    assert "Find out why the model runs high" in page_one(result)


@pytest.mark.parametrize("code", ["heavy_tail", "error_grows_with_size", "overfit"])
def test_a_description_gets_no_step(code):
    steps = FAULTS[code](sound()).record.decision.steps
    assert code not in [step.finding.code for step in steps if step.finding]


def test_a_cap_comes_before_more_data():
    data = table(200).assign(predicted=lambda d: d.predicted.clip(upper=125))
    result = regreport.evaluate(data, {"targets": {"mae": (data.predicted - data.actual).abs().mean()}})
    assert result.decision == "test_more"
    assert result.record.decision.steps[0].finding.code == "capped"


def test_too_little_margin_is_for_the_adjustment_and_no_lean():
    record = judged(table(), cost={"under": 4})
    assert (codes(record), record["adjustment"]["recommended"]) == (set(), True)


def test_a_lean_of_the_large_predictions_is_named_as_that():
    data = table().assign(predicted=lambda d: 100 + (d.predicted - 100) * 1.2)
    assert "Where it predicts 13" in text_of(regreport.evaluate(data).outputs().html)
    assert {(f["code"], f["variant"]) for f in judged(data)["findings"]} >= {
        ("runs_high", "large"),
        ("runs_low", "small"),
    }


def test_flat_percentage_noise_on_skewed_prices_is_neither_outliers_nor_a_weak_segment():
    predicted = np.exp(7 + noise(5000, 2))
    data = pd.DataFrame(
        {"predicted": predicted, "actual": predicted * (1 + 0.1 * noise(5000)), "big": predicted > 3000}
    )
    record = judged(data, columns={"segments": ["big"]})
    assert record["metrics"]["rmse"]["value"] / record["metrics"]["mae"]["value"] > 1.8
    assert codes(record) == {"error_grows_with_size"}


@pytest.mark.parametrize("spec", [{"acceptable_error": {"under": {"absolute": 10}}}, {"cost": {"over": 0, "under": 5}}])
def test_a_free_side_does_not_make_an_absurd_guess_the_winner(spec):
    assert judged(table(), **spec)["comparisons"][-1]["outcome"] == "better"


def test_ranking_is_put_in_plain_words():
    data = table(noise=40)
    found = len(set(data.nlargest(100, "actual").index) & set(data.nlargest(100, "predicted").index))
    assert f"{found}%" in text_of(regreport.evaluate(data, {"purpose": "rank"}).outputs().html)


def test_a_cap_is_a_fault_of_the_model_and_its_lean_is_found():
    data = table().assign(predicted=lambda d: d.predicted.clip(upper=125))
    result, stuck = regreport.evaluate(data), data.predicted == 125
    miss, facts = (data.predicted - data.actual).abs(), result.record.finding("capped").figures
    assert facts["count"].value == stuck.sum()
    assert facts["share"].value == pytest.approx(miss[stuck].sum() / miss.sum())
    assert result.decision == "no_requirement"
    assert "runs_low" in codes(result.to_dict())
    assert "It never predicts more than about 125" in page_one(result)
