"""Amounts, prices and places, in the words of one business."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.record.findings import Finding
from regreport.spec import load_spec
from regreport.words.language import Language
from regreport.words.places import holidays_in, segments, when, where
from regreport.words.prices import price_sentence, price_table
from regreport.words.voice import Voice
from tests.words.cases import COSTS, WORDS

DAY = 86_400


@pytest.fixture
def voice(bikes):
    return lambda language="en", **spec: Voice(Language(language), load_spec(spec), bikes.record)


@pytest.mark.parametrize(
    ("language", "unit", "value", "kind", "expected"),
    [
        ("en", "bikes", 46.26, "target", "46 bikes"),
        ("en", "bikes", 115.4, "target", "115 bikes"),
        ("en", "bikes", -2.04, "signed", "2.0 bikes too low"),
        ("en", "bikes", 1.6e-14, "target", "0 bikes"),
        ("en", "bikes", 30_480, "level", "30,500 bikes"),
        ("en", "USD", 2.5, "target", "$2.50"),
        ("en", "USD", 1.6e-11, "target", "$0"),
        ("en", "EUR", 1_234_567, "target", "€1.2 million"),
        ("en", "%", 2.3, "target", "2.3 percentage points"),
        ("en", "bikes", 3321, "squared", "3,300"),
        ("en", None, 0.0000012, "target", "0.0000012"),
        ("en", None, 0.99996, "share", "99.996%"),
        ("en", None, 0.8996, "share", "89.96%"),  # the sample requires 90%
        ("en", None, 0.9996, "score", "0.9996"),
        ("en", None, -0.031, "lean", "3.1% too low"),
        ("en", None, 0.66, "relative", "34% smaller"),
        ("en", None, 1 + 2e-16, "relative", "the same"),
        ("en", None, 3.14, "relative", "3.1 times as large"),
        ("zh", "CNY", 526_000, "target", "53 万元"),
        ("zh", "USD", 2.5e8, "signed", "偏高 2.5 亿美元"),
        ("zh", "kWh", -12, "signed", "偏低 12 kWh"),
    ],
)
def test_amounts(voice, language, unit, value, kind, expected):
    assert voice(language, target={"unit": unit}).amount(value, kind) == expected


def test_the_two_sides_go_by_the_users_words(voice):
    say = voice(target=WORDS)
    assert (say.amount(12, "signed"), say.given(-1, "signed")) == ("12 minutes early", "1 minute late")


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(12, 38, "12 to 38 minutes early"), (-12, 38, "12 minutes late to 38 minutes early")],
)
def test_a_range_says_a_shared_unit_once(voice, low, high, expected):
    say = voice(target=WORDS)
    assert say.between("word.span", *say.amounts([low, high], "signed")) == expected


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (None, None),
        (COSTS[1], "Each minute late costs $4, and each minute early costs $1."),
        (
            {"over": 0, "under": 3},
            "Each minute late costs 3 points, and each minute early costs nothing.",
        ),
        (
            {"over": 2, "under": 2, "currency": "EUR", "shape": "quadratic"},
            "A miss of 1 minute costs €2. One twice as large costs four times as much.",
        ),
        (COSTS[5], None),
    ],
)
def test_one_price_a_side_is_a_sentence(voice, cost, expected):
    assert price_sentence(voice(target=WORDS, cost=cost)) == expected


CAPPED = {"flat": 2, "per_unit": 1, "cap": 50}


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (
            COSTS[5],
            [
                ["Late, beyond 5 minutes", "$0.50 per minute"],
                ["Late, beyond 30 minutes", "a further $10"],
                ["Early", "$0.10 per minute"],
            ],
        ),
        (COSTS[6], [["Late", "2% of the real delivery time"], ["Early", "the delivery's holding cost per minute"]]),
        (
            {"over": CAPPED, "under": CAPPED},
            [["Either way", "2 points plus 1 point per minute"], ["Either way, at most", "50 points"]],
        ),
    ],
)
def test_a_stepped_cost_is_a_table(voice, cost, expected):
    assert price_table(voice(target=WORDS, cost=cost)).rows == expected


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (["period", "Morning_rush"], "Morning rush"),
        (["period", "Weekend", "area", "Downtown"], "Weekend (Downtown)"),
        (
            ["sale_condition", "Abnorml"],
            "certain homes (sale condition: Abnorml)",
        ),  # a column that the spec did not name
        (["miles", "≥ 1600"], "homes whose distance is 1,600 or more"),
        (["year_built", "< 1935"], "certain homes (year built: before 1935)"),
        (["lot", "10 – 20"], "homes whose lot size is 10 to 20 acres"),
        (["floors", "2"], "certain homes (floors: 2)"),
        (["miles", "*"], "homes whose distance is known"),
        (["day", "Sat"], "Saturdays"),
        (["area", "SI2"], "certain homes (area: SI2)"),
        (["area", "High"], "certain homes (area: High)"),
        (["area", ""], "homes with no area given"),
        (["pool", "True"], "homes with pool"),
        (["area", "Downtown", "miles", "10 – 20"], "Downtown (distance: 10 to 20)"),
        (["miles", "10 – 20", "area", "Downtown"], "Downtown (distance: 10 to 20)"),
        (["area", "SI2", "floors", "2"], "certain homes (area: SI2; floors: 2)"),
        (["owned", "5"], "homes with 5 years in the family"),
        (["rooms", "≥ 8"], "homes with 8 or more bedrooms"),
        (["bids", "≥ 8"], "homes whose offers are 8 or more"),
        (["rank", "< 10"], "homes whose place in the town is under 10"),
    ],
)
def test_a_segment_is_a_label(voice, place, expected):
    named = dict(zip(["column", "value", "and_column", "and_value"], place, strict=False))
    say = voice(
        target={"row": "home"},
        labels={"miles": "distance", "Sat": "Saturdays", "lot": "lot size in acres"}
        | {
            "owned": "years in the family",
            "rooms": "number of bedrooms",
            "bids": "offers",
            "rank": "place in the town",
        },
        columns={"segments": ["period", "area"]},
    )
    assert where(say, Finding(code="weak_segment", **named)) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["≥ 2000", "1990 – 2000"], "1990 or later"),
        (["< 1950", "1950 – 1970"], "before 1970"),
        (["< 1950", "≥ 2000"], "before 1950 or 2000 or later"),
    ],
)
def test_ranges_that_touch_are_told_as_one(voice, values, expected):
    say = voice(target={"row": "film"}, labels={"year": "release year"})
    assert segments(say, "year", values) == f"films whose release year is {expected}"


def test_a_code_is_not_dressed_up_as_a_word(voice):
    assert [voice().heading(name) for name in ("od280_od315", "malic_acid")] == ["od280 od315", "Malic acid"]


def test_stretches_of_time_say_a_shared_month_once(voice, bikes):
    spans = [(23 * DAY, 26 * DAY), (30 * DAY, 32 * DAY), (40 * DAY, 40.5 * DAY)]
    expected = "24 to 27 January 1970, 31 January to 2 February 1970 and 1 more period"
    assert when(voice(), bikes.record, spans) == expected


@pytest.mark.parametrize(
    ("start", "step", "count", "expected"),
    [
        ("2023-09-01", "MS", 4, "September to December 2023"),
        ("2022-09-30", "ME", 13, "September 2022 to September 2023"),
        ("2023-09-01", "D", 30, "September 2023"),
        ("2023-09-01", "D", 31, "1 September to 1 October 2023"),
        ("2001-01-01", "YS", 12, "2001 to 2012"),
    ],
)
def test_a_month_goes_by_its_name_and_not_by_its_first_day(start, step, count, expected):
    step = {"ME": pd.offsets.MonthEnd()}.get(step, step)  # its name changed in pandas 2.2
    dates = pd.date_range(start, periods=count, freq=step).repeat(10)
    actual = np.arange(len(dates)) % 7
    data = pd.DataFrame({"date": dates, "actual": actual, "predicted": actual + np.sin(np.arange(len(dates)))})
    assert regreport.evaluate(data, {"columns": {"time": "date"}}).outputs().doc.period == expected


@pytest.mark.parametrize(
    ("spans", "expected"),
    [
        ([("2011-11-25", "2011-11-27"), ("2011-12-23", "2011-12-31")], ["Thanksgiving Day", "Christmas Day"]),
        ([("2011-11-25", "2011-11-27"), ("2011-12-05", "2011-12-09")], []),
        ([("2011-11-15", "2011-12-15")], []),  # a month holds some holiday by chance
    ],
)
def test_bad_times_are_put_down_to_holidays_only_if_each_is_one(voice, spans, expected):
    assert holidays_in(voice(), [[pd.Timestamp(end).timestamp() for end in span] for span in spans]) == expected
