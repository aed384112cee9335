"""What the pages say in the cases that matter most."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml

import regreport
from regreport.resources import SAMPLES
from regreport.words.language import Language
from regreport.words.voice import record_voice
from tests.helpers import pair, pdf_pages, table
from tests.words.cases import COSTS, WORDS, deliveries, page_one_texts, sample, section_texts, several

COLUMNS = {"actual": "actual", "predicted": "new_model", "baseline": "same_day_last_week", "time": None}


def first_page(result):
    return " ".join(page_one_texts(result.outputs().doc))


def detail(result):
    return " ".join(section_texts(result.outputs().doc))


def test_bikes_leads_with_the_saving_and_shows_todays_pass_rate(bikes):
    page = bikes.outputs().doc.summary
    assert page.verdict == "Better than today's rule, but not yet good enough to run unchecked"
    assert [(tile.label, tile.value) for tile in page.tiles] == [
        ("Saving over today's rule", "$460,000 a year"),
        ("Cost of errors", "$60 per hour"),
        ("Share of acceptable predictions", "79%"),
    ]
    accuracy, rivals, weak_spots = page.questions
    assert [(bar.label, bar.text) for bar in accuracy.charts[0].plot.bars] == [
        ("This model", "79%"),
        ("Today's rule", "71%"),
    ]
    assert rivals.answer == "Yes. It cuts the cost of errors by 47%."
    assert "Being too low costs $4 per bike; being too high costs $1 per bike." in rivals.text
    assert "Evening rush" in weak_spots.answer


def test_the_detail_draws_the_cost_and_dates_the_worst_cases(bikes):
    assert re.search(r"\d+ bikes too low costs \$[\d,]+; \d+ bikes too high costs \$\d+", detail(bikes))
    assert re.search(r"1950 \| \d+ Dec 2011, \d\d:00 \| 405 bikes \| 159 bikes \| 246 bikes too low", detail(bikes))


def test_what_is_judged_in_percent_is_diagnosed_in_percent():
    assert "$" not in first_page(sample("diamonds"))


def test_rounding_never_contradicts_the_verdict():
    errors = np.array([0.5] * 8996 + [2] * 1004)
    actual = np.arange(10_000.0) % 50
    (tile, *_) = (
        pair(actual, actual + errors, acceptable_error={"absolute": 1, "share": "90%"}).outputs().doc.summary.tiles
    )
    assert (tile.value, "you require at least 90%" in tile.notes) == ("89.96%", True)


def test_a_value_on_its_limit_is_not_beyond_luck():
    actual = np.arange(200.0)
    text = first_page(pair(actual, actual + np.resize([5, -5], 200), targets={"mae": 5}))
    assert "exactly on your limit" in text
    assert not re.search("luck|clearly meets", text)


def test_too_low_is_too_low_everywhere():
    result = pair([755_000], [470_345], cost={"under": 2})
    assert "755,000 | 470,000 | 280,000 too low" in detail(result)
    assert "Being too low costs 2 points per unit" in first_page(result)


def test_a_negative_fit_score_is_not_a_negative_share():
    result = regreport.evaluate(table(noise=60).assign(predicted=lambda d: d.predicted + 70), {"purpose": "explain"})
    assert "0 or less is no better than always guessing the average" in first_page(result)


def test_an_adjustment_that_reverses_the_decision_is_in_the_banner():
    cost = {"over": 1, "under": 20, "currency": "USD", "volume": 1000}
    result = regreport.evaluate(table(2000, noise=20), {"cost": cost})
    page = result.outputs().doc.summary
    assert page.verdict == "Do not use it as it is: adjust it"
    assert "Take care not to double it with a safety margin that you add later." in page.reasons
    assert re.search(r"about \$[\d,]+ a year against the unadjusted model", page.steps[0].text)


def test_an_accepted_doubt_is_on_page_one():
    spec = {"columns": COLUMNS, "targets": {"mae": 9}, "gate": {"accept": ["suspiciously_perfect"]}}
    page = regreport.evaluate(deliveries(fault="copied"), spec).outputs().doc.summary
    assert "and accepted it: It looks too good to be true." in page.reasons


def test_a_segment_in_which_todays_rule_wins_is_on_page_one():
    spec = {"target": WORDS, "columns": COLUMNS | {"segments": ["sales_region"]}}
    page = regreport.evaluate(deliveries(1500, "segment", rule=1.7), spec).outputs().doc.summary
    assert "For “North” deliveries, today's rule does better." in page.reasons


@pytest.mark.parametrize(
    ("fault", "purpose", "why"),
    [("none", "total", "predictions get added up"), ("zeros", None, "% of real values are zero")],
)
def test_a_headline_that_the_true_mean_wins_says_why(fault, purpose, why):
    result = regreport.evaluate(deliveries(fault=fault), {"purpose": purpose, "columns": COLUMNS})
    assert why in result.outputs().doc.summary.tiles[0].notes[-1]


def test_the_costliest_values_are_listed():
    data = deliveries(fault="segment")
    spec = {"cost": COSTS[2] | {"over": 1, "under": 1}, "columns": COLUMNS, "report": {"top": {"by": "sales_region"}}}
    cost = (data.new_model - data.actual).abs()[data.sales_region == "North"].sum()
    assert f"North | €{round(cost, -2):,.0f} |" in detail(regreport.evaluate(data, spec))


def test_the_overview_of_several_targets_gives_their_tolerances():
    text = first_page(several(0))
    assert "Wait 0 | Share within 10% of the real delivery time" in text
    assert "Wait 1 | Share within 14" in text


def test_imputation_gives_its_result_in_one_form_and_in_real_units():
    result = sample("imputation")
    doc = result.outputs().doc
    assert "34% smaller" in doc.subject
    assert re.search(r"Proline \| \d{3} \| 127 \|", first_page(result))
    assert not re.search(r"\b(66|100)%", " ".join([first_page(result), detail(result), *section_texts(doc, True)]))


def test_a_crowded_report_keeps_to_its_pages(pango):
    long = " with a very long name that goes on and on"
    data = deliveries(3000, "segment").assign(sales_region=lambda d: d.sales_region + long)
    data = data.assign(**{f"column {at}": data.index % (7 + at) for at in range(8)}, item=data.index % 90)
    spec = {
        "target": WORDS,
        "cost": COSTS[5],
        "acceptable_error": {"absolute": 10},
        "targets": {"mae": 5, "rmse": 7, "r2": 0.9, "mape": "9%"},
        "columns": COLUMNS
        | {"time": "date", "fold": "fold", "predicted": ["new_model", "other_model"]}
        | {"segments": ["sales_region", "distance_km", *(f"column {at}" for at in range(8))]},
        "report": {"top": {"by": "item", "count": 60}},
    }
    pages = pdf_pages(regreport.evaluate(data, spec).outputs().pdf)
    appendix = next(place for place, page in enumerate(pages) if "Appendix for the analyst" in page)
    assert "What to do next" in pages[0]
    assert "The deliveries that add most to the cost" in " ".join(pages[1:3])
    assert len(pages) <= min(5, appendix + 3)


@pytest.mark.parametrize("spec", [{}, {"targets": {"mae": 1}}, {"targets": {"mae": 25}}, {"targets": {"mae": 99}}])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_fill_that_is_level_with_the_simple_one_is_not_said_to_beat_it(spec, language):
    truth = table(300)
    masked = truth.mask(np.random.default_rng(1).random(truth.shape) < 0.3)
    filled = masked.fillna(masked.mean()) + masked.isna() * np.random.default_rng(2).normal(0, 0.3, truth.shape)
    result = regreport.imputation.evaluate(truth=truth, masked=masked, filled={"near": filled}, spec=spec)
    page = result.outputs(language).doc.summary
    assert not re.search("It beats|它优于", page.reasons)
    assert re.search("Too close to call|难分高下", page.questions[1].answer)


def test_a_pass_names_the_segment_that_missed_and_makes_it_the_first_step():
    page = sample("diamonds").outputs().doc.summary
    assert page.action == "use"
    assert "“I1”" in page.reasons
    assert "“I1”" in page.steps[0].lead


def test_a_doubts_evidence_stands_once_and_in_the_banner():
    result = regreport.evaluate(deliveries(fault="scale"), {"columns": COLUMNS})
    assert "about 60 times as large" in result.outputs().doc.summary.reasons
    assert first_page(result).count("60 times") == 1


def tables_of(doc):
    return {block.caption: block for section in doc.sections for block in section.blocks if block.kind == "table"}


def test_a_long_unit_is_said_once_under_a_table():
    unit = "kilowatt hours of metered electricity"
    spec = {"target": {"unit": unit}, "cost": {"over": 1, "under": 4, "currency": "USD"}}
    doc = regreport.evaluate(actual=[10, 20, 30], predicted=[12, 19, 36], spec=spec).outputs().doc
    assert "$4 per kilowatt hour of metered electricity" in " ".join(page_one_texts(doc))
    for caption in ("Every metric", "The cases that add most to the cost"):
        table = tables_of(doc)[caption]
        assert f"Values and misses are in {unit}." in table.note
        assert not any("kilowatt" in cell for row in table.rows for cell in row)


def test_a_long_spec_is_cut_short_and_a_short_one_can_be_read_back():
    def appendix(spec):
        return regreport.evaluate(actual=[1, 2], predicted=[2, 2], spec=spec).outputs().doc.sections[-1].blocks

    short = {"title": "A: b", "cost": {"over": 2, "under": {"free": 5, "per_unit": 0.5}}}
    (listing,) = (block for block in appendix(short) if block.kind == "listing")
    assert short.items() <= yaml.safe_load(listing.text).items()
    *_, listing, rest, _, _ = appendix({"labels": {f"column_{at}": f"Label {at}" for at in range(500)}})
    assert len(listing.text.splitlines()) == 30
    assert rest.text == "The record holds the rest of the spec."


def test_a_limit_on_a_miss_gives_no_digits_to_a_share():
    spec = {"targets": {"wape": "12%"}}
    say = record_voice(Language("en"), regreport.evaluate(actual=[1, 2], predicted=[2, 2], spec=spec).record)
    assert (say.amount(0.1201, "share"), say.amount(0.1201, "percent")) == ("12%", "12.01%")


def test_the_worst_targets_are_drawn_however_far_behind_they_are():
    actual = np.tile(np.arange(40.0), 7)
    behind = np.repeat(np.arange(3, 10), 40)
    data = pd.DataFrame({"actual": actual, "predicted": actual + behind, "old": actual + 1, "kind": behind.astype(str)})
    doc = regreport.evaluate(data, {"columns": {"output": "kind", "baseline": "old"}}).outputs().doc
    assert [bar.label for bar in doc.summary.questions[1].charts[0].plot.bars] == ["9", "8", "7", "6", "5"]


def test_the_methods_of_one_attribute_have_the_same_digits():
    rows = tables_of(sample("imputation").outputs().doc)["Average miss for the other attributes"].rows
    assert rows[-1] == ["Magnesium", "97.8", "10.97", "11.01", "11.11", "11.75"]


def test_an_adjustment_that_gives_up_predicting_puts_the_costs_in_question():
    def steps(under):
        spec = {"cost": {"over": 1, "under": under, "currency": "USD"}, "columns": {**COLUMNS, "baseline": None}}
        result = regreport.evaluate(deliveries(fault="tail"), spec)
        return " ".join(step.text for step in result.outputs().doc.summary.steps)

    assert "check that your costs leave nothing out" in steps({"flat": 0.01})
    assert "safety margin" in steps(0.2)


@pytest.mark.parametrize(("fault", "when"), [("none", "until it improves"), ("segment", "where it is weakest")])
def test_the_banner_points_to_weak_spots_only_where_there_are_some(fault, when):
    spec = {"acceptable_error": {"absolute": 5}, "columns": {**COLUMNS, "segments": ["sales_region"]}}
    assert when in regreport.evaluate(deliveries(fault=fault, rule=3), spec).outputs().doc.summary.reasons


def test_an_attribute_left_unfilled_has_no_average_miss_to_tell():
    truth, masked, filled = (
        pd.read_csv(SAMPLES / "imputation" / f"{name}.csv") for name in ("truth", "masked", "neighbours")
    )
    result = regreport.imputation.evaluate(truth=truth, masked=masked, filled={"part": filled.assign(ash=masked.ash)})
    question = result.outputs().doc.summary.questions[-1]
    assert "“ash”" in question.answer
    assert question.text == ["Small gaps between attributes can be chance."]


def test_the_banner_tells_once_that_a_target_has_got_worse():
    broken, poor = (table(2000, size).assign(day=np.arange(2000), what=name) for name, size in (("a", 5), ("b", 90)))
    broken.loc[1900:, "predicted"] += 50
    spec = {"columns": {"time": "day", "output": "what"}, "targets": {"mae": 30}}
    banner = regreport.evaluate(pd.concat([broken, poor]), spec).outputs().doc.summary.reasons
    assert banner == "It has got worse, and no longer passes, for “a”. Do not rely on it unchecked for “b”."


def targets(*parts, **spec):
    data = pd.concat(part.assign(kind=name) for name, part in zip("abcd", parts, strict=False))
    return regreport.evaluate(data, {"columns": {**COLUMNS, "output": "kind"}, **spec})


def test_targets_with_the_same_counts_keep_their_own_charts():
    result = targets(*(deliveries(200, seed=seed) for seed in range(3)), acceptable_error={"absolute": 40})
    text = f"{first_page(result)} {detail(result)}"
    assert [text.count(f"{name}: Every prediction is acceptable") for name in "ABC"] == [1, 1, 1]


def test_targets_do_not_beat_a_rule_that_is_cheaper():
    parts = [deliveries(300, seed=seed) for seed in range(2)]
    parts = [part.assign(new_model=part.new_model - 3, same_day_last_week=part.new_model + 9) for part in parts]
    result = targets(*parts, headline="mae", cost={"over": 1, "under": 10})
    rivals = result.outputs().doc.summary.questions[1]
    assert result.record.decision.reasons[0].code == "costlier_than_baseline"
    assert rivals.answer == "Not clearly, on any target."
    assert "“a” and “b”: No. By your own costs, its errors do more harm." in rivals.text[0]


def test_a_target_in_doubt_or_without_the_rule_is_not_compared():
    unruled = deliveries(300, seed=1).assign(same_day_last_week=np.nan)
    rivals = targets(deliveries(300, "copied"), unruled, deliveries(300, seed=2)).outputs().doc.summary.questions[1]
    assert rivals.text == ["On “b”, the two cannot be compared."]
    assert [bar.label for bar in rivals.charts[0].plot.bars] == ["C"]


@pytest.mark.parametrize("headline", ["bias", "mean_error"])
def test_a_guess_without_a_lean_is_no_measure_for_the_models(headline):
    spec = {"headline": headline, "columns": {**COLUMNS, "baseline": None}}
    result = regreport.evaluate(deliveries(400, "lean", 3), spec)
    assert "No. It is clearly behind always guessing 55.1." in first_page(result)
    assert not re.search(r"\de[-+]\d", first_page(result))


def test_the_worst_test_set_is_the_lowest_where_higher_is_better():
    data = deliveries()
    data.loc[data.fold == 2, "new_model"] *= 0.7
    result = regreport.evaluate(data, {"headline": "fill_rate", "columns": {**COLUMNS, "fold": "fold"}})
    assert "It does worst on test set “2”" in detail(result)
