import numpy as np
import pandas as pd
import pytest

from tests.analysis.segments.cases import evaluated, places
from tests.helpers import noise, page_one


def homes(old=1.0, condos=1.0, lean=0.0, count=5000):
    rng = np.random.default_rng(3)
    data = pd.DataFrame(
        {f"measure_{letter}": rng.lognormal(size=count).round(2) for letter in "abcdefghijk"}
        | {f"class_{letter}": rng.choice([f"{letter}-one", f"{letter}-two"], count) for letter in "abcdefghijk"}
        | {
            "year_built": rng.integers(1900, 2021, count),
            "style": rng.choice(["house", "condo", "townhouse"], count),
            "pool": rng.choice(["yes", "no"], count, p=[0.15, 0.85]),
            "predicted": rng.lognormal(12.5, 0.4, count).round(),
        }
    )
    is_old, is_condo = data.year_built < 1935, (data["style"] == "condo") & (data.pool == "yes")
    spread = 0.08 * np.where(is_old, old, 1) * np.where(is_condo, condos, 1)
    return data.assign(actual=(data.predicted * rng.normal(1 - lean * is_condo, spread)).round())


def test_a_range_and_a_pair_are_found_among_25_columns():
    result = evaluated(homes(old=2, condos=2), "auto", judge_by="percent")
    assert {*places(result, "weak_segment")} == {"< 1935", ("condo", "yes")}
    assert all(words in page_one(result).lower() for words in ("year built", "1935", "condo", "pool"))


def test_a_pair_that_leans_is_found():
    assert places(evaluated(homes(lean=0.08), "auto"), "segment_leans") == [("condo", "yes")]


def test_nothing_is_found_in_noise_and_no_value_is_printed():
    result = evaluated(homes(), "auto", targets={"mape": 0.07})
    assert not [each for each in (*result.record.findings, *result.record.shortfalls) if each.column]
    assert not any(value in str(result.to_dict()) for value in ("townhouse", "a-one"))
    assert "No groups" not in page_one(result)


def test_a_gate_s_column_is_shown_whole_beside_the_search():
    result = evaluated(homes(old=2), "auto", targets={"mape": 0.1}, gate={"meet_in_each": ["style"]})
    assert ([*result.record.series.segments], places(result, "weak_segment")) == (["style"], ["< 1935"])


def test_blanks_are_a_place():
    data = homes(old=2).assign(year_built=lambda d: d.year_built.mask(d.year_built < 1935))
    assert places(evaluated(data, "auto"), "weak_segment") == [""]


def test_the_search_does_not_depend_on_the_order_of_the_rows():
    data = homes(old=1.5, condos=1.5, lean=0.05)
    ordered, shuffled = (
        evaluated(each, "auto").record.findings for each in (data, data.sample(frac=1, random_state=0))
    )
    assert [(each.value, each.stake) for each in ordered] == [(f.value, pytest.approx(f.stake)) for f in shuffled]


def test_a_searched_place_is_held_to_the_requirement_and_to_today_s_rule_on_all_its_rows():
    data = homes(old=3).assign(old=lambda d: d.actual + 30_000 * noise(len(d)))
    data["floor_area"] = (data.predicted / 2000).round()
    record = evaluated(data, "auto", {"baseline": "old"}, targets={"mae": 30_000}).record
    found = next(f for f in record.findings if (f.code, f.value) == ("segment_worse_than_baseline", "< 1935"))
    part = data[data.year_built < 1935]
    by_hand = [len(part), (part.predicted - part.actual).abs().mean(), (part.old - part.actual).abs().mean()]
    assert [found.figures[name].value for name in ("count", "model", "baseline")] == pytest.approx(by_hand)
    assert {each.column for each in record.shortfalls} == {"floor_area", "year_built"}


@pytest.mark.parametrize("count", [3000, 30_000])
def test_rounding_the_predictions_names_no_other_subgroups(count):
    data = homes(old=1.4, condos=1.5, count=count).assign(predicted=lambda d: d.predicted + noise(len(d)))
    exact, rounded = (places(evaluated(each, "auto"), "weak_segment") for each in (data, data.round({"predicted": -1})))
    assert exact == rounded != []


def test_the_record_says_what_was_searched_and_has_each_weak_spot_s_own_figures():
    data = homes(old=2)
    record = evaluated(data, "auto").record
    assert {*record.series.searched} == {*data} - {"actual", "predicted"}
    figures = record.finding("weak_segment").figures
    assert figures["miss"].value == pytest.approx((data.predicted - data.actual)[data.year_built < 1935].abs().mean())
