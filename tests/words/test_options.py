"""What the pages say of the options, on the samples and on a rule with a margin."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml

import regreport
from regreport.resources import SAMPLES
from tests.helpers import BIKES, noise, page_one, table, text_of

MONEY = {"over": 1, "under": 4, "currency": "USD", "volume": 1000}


def said(name, **files):
    folder = SAMPLES / name
    files = {key: folder / file for key, file in files.items()}
    return text_of(regreport.evaluate(folder / "predictions.csv", folder / "spec.yaml", **files).outputs().html)


def test_bikes_says_what_other_prices_and_a_margin_would_save():
    text = said("bikes")
    assert "$2 $230,000 $4 $460,000 $8 $920,000" in text
    assert "Simply adding 25 bikes to today's rule would save only $91,000 a year." in text


def test_a_rule_plus_a_margin_does_not_take_the_credit():
    data = pd.read_csv(BIKES / "predictions.csv").assign(gradient_boosting=lambda d: d.same_hour_last_week + 20)
    spec = yaml.safe_load((BIKES / "spec.yaml").read_text())
    spec["columns"]["predicted"] = "gradient_boosting"
    text = page_one(regreport.evaluate(data, spec))
    assert "would have saved $91,000 a year. That was picked afterwards" in text


def test_flights_explains_a_model_that_is_more_accurate_yet_dearer():
    text = said("flights")
    assert "The model wins on the average miss, but costs more when the flight is later than forecast." in text
    assert "its cost of errors was $4.5 million, against $4 million" in text
    assert "If they are 36% lower than we assumed, the model is the cheaper choice." in text
    assert "Add 2.5 minutes" not in text


def test_transit_has_one_recommendation_with_its_harm_and_its_total():
    text = said("transit", history="history.csv")
    assert (text.count("Recommended"), "so add 190 riders to every prediction" in text) == (1, True)
    assert "saved a further $49,000 a year, at slightly lower accuracy." in text
    assert "the predicted total is 3.2% too high" in text


@pytest.mark.parametrize(
    ("offset", "sentence"),
    [(2, "cost less than $1.33 (we assumed $4), this model would be cheaper than today's rule."),
     (12, "cost more than $4.92 (we assumed $4), today's rule would be cheaper than this model.")],
)  # fmt: skip
def test_the_flip_names_the_method_that_would_win(offset, sentence):
    data = table().assign(old=lambda d: d.predicted + offset)
    assert sentence in text_of(regreport.evaluate(data, {"cost": MONEY, "columns": {"baseline": "old"}}).outputs().html)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_margin_on_the_rule_is_a_step_that_can_be_run(language):
    data = table(2000).assign(old=lambda d: d.predicted, predicted=lambda d: d.predicted + 9 * noise(2000))
    result = regreport.evaluate(data, {"cost": MONEY | {"over": 4, "under": 1}, "columns": {"baseline": "old"}})
    amount = f"{-result.record.recommended.adjustment.amount:g}"
    order = {
        "en": f"rule, and take {amount} off each of its predictions, but not below 0.",
        "zh": f"减去 {amount}，但不低于 0",
    }
    assert order[language] in page_one(result, language)


def test_an_adjustment_that_would_pass_too_narrowly_is_not_said_to_miss():
    data = table(1500)
    result = regreport.evaluate(data, {"cost": MONEY, "acceptable_error": {"absolute": 10}})
    (tried,) = result.record.adjustment.worsens
    limits = {"narrow": tried.after - 0.005, "missed": tried.after + 0.02}
    pages = {
        kind: text_of(
            regreport.evaluate(data, {"cost": MONEY, "acceptable_error": {"absolute": 10, "share": f"{share:.2%}"}})
            .outputs()
            .html
        )
        for kind, share in limits.items()
    }
    assert "as it then only just met the requirement." in pages["narrow"]
    points = 100 * (tried.before - tried.after)
    assert (
        f"We advise against that, as the share of acceptable predictions fell by {points:.0f} points" in pages["missed"]
    )


@pytest.mark.parametrize(("growth", "gain"), [(1, r"saved \$[\d,]+ a year"), (6, r"cut the cost by \d+%")])
def test_a_trial_on_dearer_rows_than_the_rest_gives_no_money_that_page_one_would_belie(growth, gain):
    size = np.geomspace(1, growth, 1200)
    data = table(1200).assign(day=pd.date_range("2020-01-01", periods=1200))
    data = data.assign(actual=data.actual * size, predicted=data.predicted * size * 0.8)
    result = regreport.evaluate(data, {"cost": MONEY, "columns": {"time": "day"}})
    assert re.search(f"Tried on part of the test, that {gain}", page_one(result))
