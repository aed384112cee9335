"""A model that is turned down: the page says why, also where one of its figures seems to speak for the model."""

import numpy as np
import pandas as pd

import regreport
from tests.words.cases import answered, deliveries, page_one_texts, section_texts

COLUMNS = {"actual": "actual", "predicted": "new_model", "baseline": "same_day_last_week", "time": None}


def page_of(data, **spec):
    return regreport.evaluate(data, {"columns": COLUMNS} | spec).outputs().doc.summary


def scores(rows=1500):
    """Skewed, so that one low guess is near most of them, although the model follows their mean."""
    rng = np.random.default_rng(0)
    usual = rng.uniform(8, 14, rows)
    actual = usual * rng.lognormal(-0.32, 0.8, rows)
    return pd.DataFrame({"actual": actual, "new_model": usual, "same_day_last_week": usual + rng.normal(1, 1, rows)})


def test_where_both_fail_the_heading_says_so_and_step_one_gives_the_rules_own_figure():
    data = deliveries(rule=0.9)
    share = ((data.same_day_last_week - data.actual).abs() <= 5).mean()
    page = page_of(data, acceptable_error={"absolute": 5})
    assert page.verdict == "Do not switch: neither this model nor today's rule met the requirement"
    assert f"only {share:.1%} of predictions are acceptable" in page.steps[0].text
    assert page.steps[1].lead == "Fund more work only if the team can show a way to meet the requirement."


def test_a_rule_that_passes_is_not_called_inaccurate_and_no_more_work_is_asked_for():
    page = page_of(deliveries(rule=1), acceptable_error={"absolute": 15})
    assert page.verdict.startswith("Keep today's rule")
    assert page.steps[0].text.startswith("It passed the test")
    assert page.steps[1].lead == "Spend no more on this model for now."


def test_one_chart_serves_two_questions_in_one_measure():
    outputs = regreport.evaluate(deliveries(rule=0.5), {"columns": COLUMNS, "targets": {"mae": 3}}).outputs()
    page = outputs.doc.summary
    assert [(each.ask, each.joins) for each in page.questions[:2]] == [
        ("Does it beat today's rule?", False),
        ("Is it accurate enough?", True),
    ]
    assert page.questions[0].charts[0].plot.mark[0] == 3
    assert outputs.html.count("Is it accurate enough?") == 1


def test_no_margin_is_advised_on_a_rule_that_would_still_lose_to_a_guess():
    spec = {"columns": COLUMNS, "judge_by": "percent", "targets": {"mape": "30%"}}
    data = scores().assign(same_day_last_week=lambda d: d.actual.sample(frac=1, random_state=0).to_numpy() + 5)
    record = regreport.evaluate(data, spec).record
    assert record.decision.reason("worse_than_constant")
    assert record.compared_with("constant").value < record.margin.value < record.baseline.value
    assert not record.decision.advises("add_margin")


def test_a_margin_that_takes_the_rule_past_the_guess_is_still_advised():
    data = deliveries().assign(
        new_model=lambda d: d.new_model.to_numpy()[::-1] + 60, same_day_last_week=lambda d: d.other_model + 30
    )
    decision = regreport.evaluate(data.drop(columns="other_model"), {"columns": COLUMNS}).record.decision
    assert decision.reason("worse_than_constant")
    assert decision.advises("add_margin")


def test_a_requirement_that_a_guess_meets_as_well_is_put_in_question():
    rng = np.random.default_rng(0)
    actual = rng.normal(50, 5, 400)
    predicted = 50 + 0.1 * (actual - 50) + rng.normal(0, 2, 400)
    share = (abs(predicted - actual) <= 7).mean()
    spec = {"acceptable_error": {"absolute": 7, "share": f"{share - 0.02:.0%}"}}
    page = regreport.evaluate(actual=actual, predicted=predicted, spec=spec).outputs().doc.summary
    assert page.verdict == "Do not adopt this model yet: it met the requirement, but so did one fixed guess"
    assert [step.lead for step in page.steps] == [
        "Have the requirement reviewed by those who set it.",
        "Test the model again only if the requirement is tightened.",
    ]


def test_a_large_saving_at_the_expense_of_the_requirement_is_on_page_one_and_a_small_one_is_not():
    def remarks(under):
        cost = {"over": 1, "under": under, "currency": "USD", "volume": 10_000}
        page = page_of(deliveries(1500, rule=1), cost=cost, acceptable_error={"absolute": 5})
        return " ".join(answered(page, "Does it beat").text)

    assert "We advise against that, as the share of acceptable predictions fell" in remarks(6)
    assert "We advise against" not in remarks(1.5)


def test_small_prices_on_money_are_told_for_a_miss_of_a_hundred():
    def text(under):
        cost = {"over": 0.03, "under": under, "currency": "USD"}
        doc = (
            regreport.evaluate(deliveries(), {"columns": COLUMNS, "target": {"unit": "USD"}, "cost": cost})
            .outputs()
            .doc
        )
        return " ".join(page_one_texts(doc) + section_texts(doc))

    assert "Each $100 too low costs $1, and each $100 too high costs $3." in text(0.01)
    assert "Each $1 too low costs $2, and each $1 too high costs $0.03." in text(2)


def test_a_guess_that_is_drawn_is_explained():
    page = page_of(scores(), judge_by="percent", targets={"mape": "30%"})
    question = answered(page, "Does it beat")
    assert "A fixed guess" in [bar.label for bar in question.charts[0].plot.bars]
    assert any("in hindsight" in text for text in question.text)


def test_a_lead_in_fit_that_could_be_chance_is_not_denied():
    rng = np.random.default_rng(3)
    predicted = rng.normal(50, 2, 40)
    actual = predicted + rng.normal(0, 4, 40)
    result = regreport.evaluate(actual=actual, predicted=predicted, spec={"purpose": "explain"})
    assert result.record.headline.value > 0.1
    assert result.record.compared_with("constant").outcome == "unclear"
    text = " ".join(page_one_texts(result.outputs().doc))
    assert "same number did" not in text
    assert "it was ahead in the test" in text


def test_a_page_that_advises_adjusting_the_rule_gives_no_step_on_running_the_model():
    data = deliveries(fault="segment").assign(same_day_last_week=lambda d: d.new_model - 12)
    page = page_of(
        data.assign(new_model=data.new_model + 4), columns=COLUMNS | {"segments": ["sales_region"]}, targets={"mae": 9}
    )
    assert page.verdict == "Do not switch to this model: adjust today's rule instead"
    assert page.steps[0].lead.startswith("Keep today's rule, and")
    assert [step.lead for step in page.steps[1:]] == ["Spend no more on this model for now."]
    assert page.questions[0].ask == "Does it beat today's rule?"
