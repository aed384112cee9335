"""What the pages say in the cases that matter most."""

import re
import sys

import numpy as np
import pandas as pd
import pytest
import yaml

import regreport
from regreport.resources import SAMPLES
from regreport.words.budget import labels
from regreport.words.compose import compose
from regreport.words.language import Language
from regreport.words.voice import record_voice
from tests.helpers import pair, pdf_pages, table
from tests.words.cases import COSTS, WORDS, deliveries, page_one_texts, sample, section_texts, several

COLUMNS = {"actual": "actual", "predicted": "new_model", "baseline": "same_day_last_week", "time": None}


def first_page(result):
    return " ".join(page_one_texts(result.outputs().doc))


def detail(result):
    return " ".join(section_texts(result.outputs().doc))


def test_bikes_reads_as_the_decision_its_figures_its_steps_and_three_answers(bikes):
    page = bikes.outputs().doc.summary
    assert page.verdict == (
        "This model would save about $460,000 a year, but is not yet accurate enough to run unchecked"
    )
    assert re.match(r"We are 95% sure that the saving is between \$\d+,000 and \$\d+,000, if the year", page.reasons)
    assert [(tile.label, tile.value, *tile.notes) for tile in page.tiles] == [
        ("Cost of errors", "$530,000 a year", "today's rule: $990,000", "at 8,760 hours a year"),
        ("Acceptable predictions", "79%", "today's rule: 71%", "required: 90%"),
        ("Average miss", "37 bikes", "today's rule: 50 bikes", "average demand: 142 bikes"),
    ]
    assert [step.lead for step in page.steps[:2]] == [
        "Switch, but have someone check it, above all for the evening rush and the morning rush.",
        "Teach the model about Thanksgiving and Christmas.",
    ]
    assert [question.answer for question in page.questions] == [
        "No: 1 prediction in 5 is too far off",
        "Yes: it roughly halves the cost of errors",
        "It does badly around Thanksgiving and Christmas",
    ]
    assert [callout.text for callout in page.questions[2].charts[0].plot.callouts] == ["Thanksgiving", "Christmas"]


def test_a_stored_record_names_its_holidays_without_the_calendar(bikes, monkeypatch):
    bikes.save("record.json")
    monkeypatch.setitem(sys.modules, "holidays", None)
    assert "around Thanksgiving and Christmas" in first_page(regreport.load("record.json"))


@pytest.mark.parametrize(("place", "message"), [("Narnia", "no calendar for 'Narnia'"), ("US-XX", "no region 'XX'")])
def test_an_unknown_country_stops_before_the_data_is_read(place, message):
    with pytest.raises(regreport.InputError, match=message):
        regreport.evaluate("no such file.csv", {"report": {"holidays": place}})


def test_flights_says_that_the_rule_misses_too_and_why_the_more_accurate_model_costs_more():
    result = sample("flights")
    assert "Stay with today's rule. It wins on the cost of errors, but falls short too: 88%" in first_page(result)
    assert "costs more when the flight is later than forecast" in first_page(result)
    assert "Later than forecast, beyond 30 minutes | a further $100" in f"{first_page(result)} {detail(result)}"


def test_transit_names_its_stations_and_its_holidays_and_rounds_each_sum_of_money_truly():
    result = sample("transit")
    page = result.outputs().doc.summary
    assert "This holds for these 6 stations as a whole." in page.reasons
    assert re.fullmatch("Use it, but .* [Hh]olidays.*", page.steps[0].lead)
    assert "$" not in page.verdict  # nobody need be using the simple rule
    own, rule = (
        float(re.search(r"\$([\d,]+)", text)[1].replace(",", ""))
        for text in (page.tiles[0].value, page.tiles[0].notes[0])
    )
    cost = result.record.costs.per_year
    saved = result.record.baseline.saving_per_year
    assert [own, rule] == [round(amount, -4) for amount in (cost, cost + saved)]


def test_a_better_rival_has_its_own_figure_and_the_model_the_worse_one():
    data = deliveries(1500).assign(other_model=lambda d: (d.actual + d.new_model) / 2)
    own, theirs = ((data[name] - data.actual).abs().mean() for name in ("new_model", "other_model"))
    spec = {"columns": {**COLUMNS, "predicted": ["new_model", "other_model"]}, "targets": {"mae": 9}}
    expected = f"Its average miss is {theirs:.1f}, against this model's {own:.1f}."
    assert expected in [step.text for step in regreport.evaluate(data, spec).outputs().doc.summary.steps]


def test_a_target_that_is_too_close_to_call_is_not_counted_as_passing():
    data = deliveries(300)
    miss = (data.new_model - data.actual).abs().mean()
    limits = {name: {"targets": {"mae": miss * times}} for name, times in (("a", 2), ("b", 1.01), ("c", 0.5))}
    result = targets(data, data, data, outputs=limits)
    assert [each.verdict.status for each in result.record.outputs.values()] == ["meets", "unclear", "fails"]
    page = result.outputs().doc.summary
    assert (page.tiles[0].value, page.questions[0].answer) == ("1 of 3", "No: 1 of 3 fall short")


def test_a_weak_spot_that_a_search_found_has_its_own_chart_and_the_searched_columns_are_named():
    data = deliveries(2000, "segment", rule=4).drop(columns=["other_model", "fold", "date"])
    result = regreport.evaluate(data, {"columns": COLUMNS | {"segments": "auto"}})
    question = result.outputs().doc.summary.questions[2]
    assert question.answer == "It is weaker for certain cases (sales region: North)"
    assert [bar.label for bar in question.charts[0].plot.bars if bar.tone == "trouble"] == ["North"]
    assert re.search("searched for weak spots: .*distance_km", " ".join(section_texts(result.outputs().doc, True)))


def test_every_bar_past_the_limit_is_red():
    plot = sample("flights").outputs().doc.summary.questions[2].charts[0].plot
    assert [bar.tone == "trouble" for bar in plot.bars] == [bar.value < 0.9 for bar in plot.bars]


def test_a_margin_that_saves_more_than_the_model_has_a_bar_and_takes_the_money_out_of_the_heading():
    data = deliveries(3000, rule=1.1).assign(same_day_last_week=lambda d: d.same_day_last_week - 8)
    result = regreport.evaluate(data, {"columns": COLUMNS, "cost": COSTS[1], "targets": {"mae": 9}})
    question = result.outputs().doc.summary.questions[1]
    page = result.outputs().doc.summary
    assert ("$" in page.verdict, page.reasons[:35]) == (False, "It needs a safety margin of its own")
    assert [bar.label for bar in question.charts[0].plot.bars] == [
        "Today's rule",
        "A fixed guess",
        "This model",
        "Today's rule, adjusted",
    ]
    assert re.search(r"simply .* would have saved \$", " ".join(question.text))


def test_a_model_that_trails_the_rule_on_the_requirement_that_it_misses_is_not_switched_to():
    rng = np.random.default_rng(0)
    data = table(3000)
    wild = rng.random(3000) < 0.2
    data["old"] = data.actual + np.where(wild, 40, 1) * rng.choice([-1, 1], 3000)
    spec = {"columns": {"baseline": "old"}, "headline": "mae", "acceptable_error": {"absolute": 4, "share": "90%"}}
    result = regreport.evaluate(data, spec)
    page = result.outputs().doc.summary
    assert (result.record.baseline.outcome, result.decision) == ("better", "improve")
    assert result.record.metrics["within"].value < 1 - wild.mean()
    assert page.verdict.startswith("Keep today's rule for now")
    assert result.record.recommended.role == "baseline"


@pytest.mark.parametrize(("rule_error", "outcome"), [(0.97, "unclear"), (1.03, "unclear"), (1.6, "better")])
def test_a_model_that_passes_replaces_a_rule_that_passes_only_for_a_proven_gain(rule_error, outcome):
    data = table(200)
    data["old"] = data.actual + rule_error * np.roll(data.predicted - data.actual, 1)
    result = regreport.evaluate(data, {"columns": {"baseline": "old"}, "targets": {"mae": 99}})
    page = result.outputs().doc.summary
    assert (result.decision, result.record.baseline.outcome) == ("use", outcome)
    said = (result.record.recommended.role, page.verdict.split()[0], page.steps[0].lead.split()[0], page.signal)
    assert said == (
        ("model", "Use", "Replace", "use") if outcome == "better" else ("baseline", "Keep", "Stay", "test_more")
    )


def test_a_model_that_passes_the_stated_conditions_for_a_switch_is_recommended():
    data = table(200)
    data["old"] = data.actual + np.roll(data.predicted - data.actual, 1)
    data["half"] = np.where(data.index % 2, "a", "b")
    spec = {
        "columns": {"baseline": "old", "segments": ["half"]},
        "targets": {"mae": 99},
        "gate": {"no_worse_in": ["half"]},
    }
    record = regreport.evaluate(data, spec).record
    assert (record.decision.action, record.baseline.outcome, record.recommended.role) == ("use", "unclear", "model")


def test_a_rule_that_misses_the_requirement_is_not_kept_for_a_lead_within_chance():
    data = table(200)
    errors = np.roll(data.predicted - data.actual, 1) * 0.9
    errors[0] = 50
    spec = {"columns": {"baseline": "old"}, "headline": "mae", "targets": {"max_ae": 45}}
    record = regreport.evaluate(data.assign(old=data.actual + errors), spec).record
    assert record.baseline.value < record.baseline.model_value
    assert (record.decision.action, record.baseline.outcome, record.recommended.role) == ("use", "unclear", "model")


def test_a_weak_spot_has_one_measure_in_its_step_and_its_chart():
    spec = {"columns": COLUMNS | {"segments": ["sales_region"]}, "acceptable_error": {"absolute": 20, "share": "80%"}}
    data = deliveries(3000, "segment", rule=4)
    page = regreport.evaluate(data, spec).outputs().doc.summary
    north = data[data.sales_region == "North"]
    share = f"{((north.new_model - north.actual).abs() <= 20).mean():.0%}"
    assert page.questions[2].charts[0].plot.bars[0].text == share
    assert f"There, {share} of predictions are acceptable" in " ".join(step.text for step in page.steps)


@pytest.mark.parametrize(
    ("times", "answer"),
    [(1.01, "Only just"), (1.05, "In this test, yes"), (0.99, "Not quite"), (0.95, "Not in this test")],
)
def test_a_close_call_says_which_side_it_is_on_and_how_far_chance_reaches(times, answer):
    data = deliveries(300, rule=2)
    limit = (data.new_model - data.actual).abs().mean() * times
    result = regreport.evaluate(data, {"columns": COLUMNS, "targets": {"mae": limit}})
    question = result.outputs().doc.summary.questions[0]
    reach = {bar.label: bar.value for bar in question.charts[0].plot.bars[1:]}
    low, high = result.record.metrics["mae"].interval
    assert question.answer.partition(":")[0] == answer
    assert reach == {"Could be as bad as": high} | ({"Could be as good as": low} if times < 1 else {})
    assert low < limit < high


def test_without_a_weak_spot_page_one_says_what_the_worst_misses_share():
    data = table(365).assign(day=pd.date_range("2023-01-01", periods=365))
    largest = (data.predicted - data.actual).abs().max()
    rows = [40, 110, 180, 250, 320]
    data.loc[rows, "actual"] = data.predicted[rows] + 1.05 * largest
    question = regreport.evaluate(data, {"columns": {"time": "day"}}).outputs().doc.summary.questions[2]
    assert "Its 5 largest misses were all too low." in question.text


@pytest.mark.parametrize("unit", ["%", "thousand riders", "million barrels a day"])
def test_a_long_unit_is_not_cut_short_in_a_chart(unit):
    for wish in ({"targets": {"mae": 9}}, {"acceptable_error": {"absolute": 15}}):
        spec = {"target": {"unit": unit}, "columns": COLUMNS | {"segments": ["sales_region"]}, **wish}
        assert "…" not in regreport.evaluate(deliveries(1500, "segment", rule=4), spec).outputs().html


def test_holidays_among_the_worst_misses_are_on_page_one():
    data = table(365).assign(day=pd.date_range("2023-01-01", periods=365))
    data.loc[data.day.isin(pd.to_datetime(["2023-05-29", "2023-07-04", "2023-12-25"])), "actual"] -= 40
    result = regreport.evaluate(data, {"columns": {"time": "day"}, "report": {"holidays": "US"}})
    assert "On public holidays, which account for 3 of its 5 worst misses" in first_page(result)
    assert "4 Jul 2023 | Independence Day" in detail(result)


def test_where_nothing_stands_out_the_third_question_is_how_large_a_single_miss_can_be():
    data = deliveries(seed=1)
    result = regreport.evaluate(data, {"columns": COLUMNS | {"segments": ["sales_region"], "time": "date"}})
    question = result.outputs().doc.summary.questions[2]
    misses = (data.new_model - data.actual).abs()
    assert question.ask == "How far off can it be?"
    assert [bar.value for bar in question.charts[0].plot.bars] == pytest.approx(misses.quantile([0.5, 0.9, 1]), 0.02)
    assert question.text[0] == "We found no clear weak spot by period and sales region."


def test_page_one_warns_of_missing_rows_and_weights_and_the_appendix_lists_every_reason():
    data = deliveries().assign(stockout=lambda d: d.index < 7)
    data.loc[100:102, "actual"] = np.nan
    columns = COLUMNS | {"exclude": "stockout", "weight": "holding_cost"}
    doc = regreport.evaluate(data, {"columns": columns}).outputs().doc
    assert doc.summary.notes == [
        "3 rows lack a value and were left out.",
        "7 rows were left out on purpose.",
        "Averages, shares and totals are weighted by holding cost.",
    ]
    assert "3 without a real value" in " ".join(section_texts(doc, appendix=True))


def test_the_fault_behind_a_step_that_finds_no_room_is_still_told(bikes):
    spec = bikes.record.spec.model_copy(update={"title": "A very long title " * 30})
    doc = compose(bikes.record.model_copy(update={"spec": spec}), Language("en"))
    assert len(doc.summary.steps) == 1
    assert doc.summary.questions[2].answer == "It does badly around Thanksgiving and Christmas"
    assert "At those times, 40% of predictions are acceptable, against 85% otherwise." in section_texts(doc)


def test_the_detail_dates_the_worst_cases(bikes):
    assert re.search(r"1950 \| \d+ Dec 2011, \d\d:00 \| 405 bikes \| 159 bikes \| 246 bikes too low", detail(bikes))


def test_what_is_judged_in_percent_is_diagnosed_in_percent():
    page = sample("diamonds").outputs().doc.summary
    diagnosis = [step.text for step in page.steps] + [text for chart in page.charts for text in labels(chart)]
    assert "$" not in " ".join(diagnosis + [text for each in page.questions for text in (each.answer, *each.text)])
    assert page.tiles[-1].value == "$273"


def test_rounding_never_contradicts_the_verdict():
    errors = np.array([0.5] * 8996 + [2] * 1004)
    actual = np.arange(10_000.0) % 50
    (tile, *_) = (
        pair(actual, actual + errors, acceptable_error={"absolute": 1, "share": "90%"}).outputs().doc.summary.tiles
    )
    assert (tile.value, "required: 90%" in tile.notes) == ("89.96%", True)


def test_too_low_is_too_low_everywhere():
    result = pair([755_000], [470_345], cost={"under": 2})
    assert "755,000 | 470,000 | 280,000 too low" in detail(result)
    assert "Being too low counts 2 times as much as being too high." in first_page(result)


def test_a_negative_fit_score_is_not_a_negative_share():
    result = regreport.evaluate(table(noise=60).assign(predicted=lambda d: d.predicted + 70), {"purpose": "explain"})
    assert "0 is no better than the average, 1 is perfect" in first_page(result)


def test_an_adjustment_that_reverses_the_decision_is_in_the_banner():
    cost = {"over": 1, "under": 20, "currency": "USD", "volume": 1000}
    result = regreport.evaluate(table(2000, noise=20), {"cost": cost})
    page = result.outputs().doc.summary
    assert page.verdict.startswith("Adjust this model before you use it")
    assert re.match(r"Being too low costs more, so (add|raise) .*every prediction", page.steps[0].lead)


def test_an_accepted_doubt_is_on_page_one():
    spec = {"columns": COLUMNS, "targets": {"mae": 9}, "gate": {"accept": ["suspiciously_perfect"]}}
    page = regreport.evaluate(deliveries(fault="copied"), spec).outputs().doc.summary
    assert "The author looked into one doubt, and accepted it: " in page.reasons


def test_a_segment_in_which_todays_rule_wins_is_on_page_one():
    spec = {"target": WORDS, "columns": COLUMNS | {"segments": ["sales_region"]}}
    page = regreport.evaluate(deliveries(1500, "segment", rule=1.7), spec).outputs().doc.summary
    assert "The model does worse than today's rule for North." in page.reasons


@pytest.mark.parametrize(
    ("fault", "purpose", "why"),
    [("none", "total", "favour a model that runs low"), ("zeros", None, "Most real values are zero")],
)
def test_a_headline_that_the_true_mean_wins_says_why(fault, purpose, why):
    result = regreport.evaluate(deliveries(fault=fault), {"purpose": purpose, "columns": COLUMNS})
    assert why in " ".join([first_page(result), *section_texts(result.outputs().doc, appendix=True)])


def test_the_overview_of_several_targets_gives_their_tolerances():
    text = first_page(several(0))
    assert "Wait 0 | Share within 10% of the real delivery time" in text
    assert "Wait 1 | Share within 14" in text


def test_imputation_gives_its_result_in_one_form_and_in_real_units():
    result = sample("imputation")
    doc = result.outputs().doc
    assert "34% smaller" in doc.subject
    assert re.search(r"Proline \| \d{3} \| 127 \|", detail(result))
    assert doc.summary.questions[0].charts[0].plot.bars[0].label == "Malic acid"
    assert "Malic acid" in doc.summary.steps[1].lead
    assert doc.summary.questions[2].answer == "No: it did better than the simple fill on all 13 attributes"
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
    assert "Where does it go wrong?" in pages[0]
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
    assert not re.search("smaller|误差比", page.verdict)
    assert re.search("Not clearly|难分高下", page.questions[1].answer)


def test_a_pass_names_the_segment_that_missed_and_makes_it_the_first_step():
    page = sample("diamonds").outputs().doc.summary
    assert page.action == "use"
    assert re.fullmatch("Use it, but .* I1-clarity diamonds.*", page.steps[0].lead)


def test_a_doubts_evidence_stands_once_and_under_the_only_question():
    result = regreport.evaluate(deliveries(fault="scale"), {"columns": COLUMNS})
    (question,) = result.outputs().doc.summary.questions
    assert (question.ask, "60 times" in question.answer) == ("How do we know?", True)
    assert first_page(result).count("60 times") == 1


def tables_of(doc):
    return {block.caption: block for section in doc.sections for block in section.blocks if block.kind == "table"}


def test_a_long_unit_is_said_once_under_a_table():
    unit = "kilowatt hours of metered electricity"
    spec = {"target": {"unit": unit}, "cost": {"over": 1, "under": 4, "currency": "USD"}}
    doc = regreport.evaluate(actual=[10, 20, 30], predicted=[12, 19, 36], spec=spec).outputs().doc
    assert "Each kilowatt hour of metered electricity too low costs $4" in " ".join(page_one_texts(doc))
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
    steps = [{"beyond": at / 7, "flat": at / 13} for at in range(1, 21)]
    *_, listing, rest, _, _ = appendix({"cost": {"over": {"steps": steps}, "under": {"steps": steps}}})
    assert len(listing.text.splitlines()) == 20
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
    rows = tables_of(sample("imputation").outputs().doc)[
        "Average miss in each attribute's own unit, the smallest gains first"
    ].rows
    assert rows[0] == ["Magnesium", "97.8", "10.97", "11.01", "11.11", "11.75"]


def test_an_attribute_left_unfilled_has_no_average_miss_to_tell():
    truth, masked, filled = (
        pd.read_csv(SAMPLES / "imputation" / f"{name}.csv") for name in ("truth", "masked", "neighbours")
    )
    result = regreport.imputation.evaluate(truth=truth, masked=masked, filled={"part": filled.assign(ash=masked.ash)})
    question = result.outputs().doc.summary.questions[-1]
    assert (question.answer, question.text) == ("Yes: the simple fill is as good or better for Ash", [])


def targets(*parts, **spec):
    data = pd.concat(part.assign(kind=name) for name, part in zip("abcd", parts, strict=False))
    return regreport.evaluate(data, {"columns": {**COLUMNS, "output": "kind"}, **spec})


def test_targets_do_not_beat_a_rule_that_is_cheaper():
    parts = [deliveries(300, seed=seed) for seed in range(2)]
    parts = [part.assign(new_model=part.new_model - 3, same_day_last_week=part.new_model + 9) for part in parts]
    result = targets(*parts, headline="mae", cost={"over": 1, "under": 10})
    rivals = result.outputs().doc.summary.questions[1]
    assert result.record.decision.reasons[0].code == "costlier_than_baseline"
    assert rivals.answer == "Not clearly, on any target"
    assert "At the stated prices, its errors do more harm for A and B." in rivals.text[0]


def test_a_target_in_doubt_or_without_the_rule_is_not_compared():
    unruled = deliveries(300, seed=1).assign(same_day_last_week=np.nan)
    rivals = targets(deliveries(300, "copied"), unruled, deliveries(300, seed=2)).outputs().doc.summary.questions[1]
    assert rivals.text == ["The two cannot be compared for B."]
    assert [bar.label for bar in rivals.charts[0].plot.bars] == ["C"]


@pytest.mark.parametrize("headline", ["bias", "mean_error"])
def test_a_guess_without_a_lean_is_no_measure_for_the_models(headline):
    spec = {"headline": headline, "columns": {**COLUMNS, "baseline": None}}
    result = regreport.evaluate(deliveries(400, "lean", 3), spec)
    assert re.search("No: its .* is clearly worse", first_page(result))
    assert not re.search(r"\de[-+]\d", first_page(result))


def test_groups_that_are_numbered_are_segments_by_name_and_amounts_are_binned():
    data = table(1200).assign(kiosk=lambda d: d.index % 40 + 101, distance=lambda d: d.index % 41 + 101)
    spec = {"columns": {"group": "kiosk", "segments": ["kiosk", "distance"]}, "report": {"show_ids": True}}
    segments = regreport.evaluate(data, spec).record.series.segments
    assert {part.label for part in segments["kiosk"]} == {str(kiosk) for kiosk in range(101, 141)}
    assert len(segments["distance"]) == 5


def test_the_label_of_a_code_is_not_given_to_the_same_number_in_another_column():
    data = deliveries(1500).assign(urban=lambda d: d.index % 2, tenure=lambda d: d.index // 2 % 10)
    data["new_model"] += np.where(data.tenure == 1, 3, 0) * (data.new_model - data.actual)

    def weak_spot(*segments):
        spec = {"columns": COLUMNS | {"segments": list(segments)}, "labels": {"0": "villages", "1": "towns"}}
        return regreport.evaluate(data, spec).outputs().doc.summary.questions[2]

    beside = weak_spot("urban", "tenure")
    assert beside.answer.endswith("for cases whose tenure is 1")
    assert not {"Towns", "Villages"} & {bar.label for bar in beside.charts[0].plot.bars}
    assert weak_spot("tenure").answer.endswith("for towns")


def test_a_unit_that_names_a_currency_is_money_and_two_words_of_scale_multiply():
    def average(unit):
        result = regreport.evaluate(actual=[40, 50, 60], predicted=[42, 48, 62], spec={"target": {"unit": unit}})
        return record_voice(Language("en"), result.record).figure("mae")

    assert average("thousand dollars") == "$2,000"
    assert average("hundred million litres") == "200 million litres"
    assert average("pounds") == "2.0 pounds"


def test_a_total_that_is_off_in_one_segment_is_not_said_to_be_so_among_others():
    data = deliveries(900).assign(depot=lambda d: np.where(d.index < 200, "Harbour", "D" + (d.index % 200).astype(str)))
    data["new_model"] += np.where(data.depot == "Harbour", 12, 0)
    spec = {"columns": COLUMNS | {"baseline": None, "segments": ["depot"]}, "targets": {"bias": "10%"}}
    question = regreport.evaluate(data, spec).outputs().doc.summary.questions[2]
    assert [bar.label for bar in question.charts[0].plot.bars] == ["Harbour", "Whole test"]
    assert question.answer == "It runs high for Harbour"
