"""What must hold for every report, over many generated records. `benchmarks.real.pages` does so over real ones."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import get_args

import pytest

from benchmarks.real.pages import repeated, too_long, unproven, words_on_page_one
from regreport.record.decision import LEADS_TO, OPTION_STEPS, Reason, Step, StepCode
from regreport.record.estimates import Estimate, Shortfall
from regreport.record.findings import Finding
from regreport.words.advice import decision_points
from regreport.words.compose import compose
from regreport.words.heading import banner
from regreport.words.language import Language
from regreport.words.steps import step_paragraph
from regreport.words.voice import Voice, record_voice
from tests.words.cases import generated, page_one_texts, sample, section_texts, several

LANGUAGES = {code: Language(code) for code in ("en", "zh")}
NUMERAL = re.compile(r"\d[\d,]*(?:\.\d+)?")
NOT_FOR_A_MANAGER = re.compile(
    r"[_{}≥<]|\de[-+]\d|\bNone\b(?! of)|\bnan\b|\binf\b|squared (minutes|USD)|the margin|\bfolds?\b"
    r"|\$\d+\.\d\b(?! [mbt])|  |\.\.| [,.;]|\b([a-z]+) \2\b"
)


@pytest.fixture(scope="module")
def results():
    return [*(generated(seed) for seed in range(60)), several(1), several(2, 7)]


@pytest.fixture(scope="module")
def samples():
    return [sample(name) for name in ("bikes", "diamonds", "flights", "imputation", "transit")]


@pytest.fixture(scope="module")
def records(results):
    return [result.record for result in results]


@pytest.fixture(scope="module")
def reports(records):
    return [(record, compose(record, LANGUAGES["en"])) for record in records]


def test_the_records_cover_every_action(records):
    assert len({record.decision.action for record in records}) == 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_page_one_keeps_to_its_budget_and_no_sentence_stands_twice(results, samples, language):
    for result in (*results, *samples):
        outputs = result.outputs(language)
        page = outputs.doc.summary
        assert words_on_page_one(outputs) <= 300
        assert 1 <= len(page.steps) <= 3
        assert len(page.tiles) <= 3
        assert all(len(question.charts) <= 1 for question in page.questions)
        assert repeated(outputs.doc) == []


def test_each_chart_bears_out_its_heading(reports, samples):
    docs = [*(doc for _, doc in reports), *(result.outputs().doc for result in samples)]
    assert [answer for doc in docs for answer in unproven(doc)] == []


def test_a_chart_under_the_wrong_heading_is_noticed(bikes):
    doc = bikes.outputs().doc
    wrong = ["No: 1 prediction in 3 is too far off", "Yes: it cuts the cost of errors by about 55%"]
    questions = [replace(each, answer=answer) for each, answer in zip(doc.summary.questions, wrong, strict=False)]
    assert unproven(replace(doc, summary=replace(doc.summary, questions=questions))) == wrong


def test_the_samples_have_no_long_sentence(samples):
    assert [sentence for result in samples for sentence in too_long(result.outputs().doc)] == []


def test_the_heading_and_the_subject_follow_the_action(reports):
    for record, doc in reports:
        action = record.decision.action
        page = doc.summary
        assert page.action == action
        passes = re.search("^Use this model|this model (is accurate enough|passes), but", page.verdict)
        assert bool(passes) == (action == "use")
        assert page.verdict.startswith("Use") == (page.signal == "use")
        assert page.verdict.startswith("Check the data") == (action == "check_data")
        assert page.verdict.startswith("Adjust") == bool(record.decision.reason("adjust_it"))
        assert page.verdict in doc.subject


def test_step_one_agrees_with_the_heading(reports):
    for _, doc in reports:
        lead = doc.summary.steps[0].lead
        if doc.summary.verdict.startswith(("Keep", "Do not")):
            assert not re.match("Switch|Use it|Put the model|Replace (today|the simple)", lead)
        if doc.summary.verdict.startswith(("Use", "Switch")):
            assert not re.match("Stay|Leave|Improve|Do not", lead)


def test_the_heading_agrees_with_the_recommended_option(reports):
    for record, doc in reports:
        verdict = doc.summary.verdict
        role = record.recommended and record.recommended.role
        if verdict.startswith(("Switch", "This model beats", "This model would save")) and not record.outputs:
            assert role in ("model", "rival")
        if verdict.startswith(("Keep", "Do not switch", "Run this model beside")) and record.options:
            assert role != "model"
        if "does worse on your requirement" in verdict:
            assert record.decision.reason("falls_back")


def test_no_column_syntax_or_raw_numbers(reports):
    for _, doc in reports:
        assert [text for text in (*page_one_texts(doc), *section_texts(doc)) if NOT_FOR_A_MANAGER.search(text)] == []


def test_chinese_has_the_same_page_and_no_english(reports):
    users = "delivery time minutes early late price home usd new other model same day last week sales region distance"
    users += " km north south city centre holding cost date wait total"
    for record, english in reports:
        doc = compose(record, LANGUAGES["zh"])
        texts = [*page_one_texts(doc), *section_texts(doc)]
        assert set(re.findall("[a-z]{2,}", " ".join(texts).lower())) <= set(users.split())
        assert [getattr(tile.value, "value", None) for tile in doc.summary.tiles] == [
            getattr(tile.value, "value", None) for tile in english.summary.tiles
        ]


def test_one_figure_has_one_rounding(records, monkeypatch):
    seen, amount = defaultdict(set), Voice.amount

    def noting(self, value, unit, *rest):
        text = amount(self, value, unit, *rest)
        if value and unit != "relative":
            seen[
                f"{abs(value):.10e}", unit in ("share", "percent", "lean"), unit == "level", unit in ("cost", "total")
            ].add(NUMERAL.search(text)[0])
        return text

    monkeypatch.setattr(Voice, "amount", noting)
    for record in filter(lambda each: not each.outputs, records):
        seen.clear()
        compose(record, LANGUAGES["en"])
        assert {figure: texts for figure, texts in seen.items() if len(texts) > 1} == {}


def test_compared_figures_never_read_alike(reports):
    for record, doc in reports:
        for question in [] if record.outputs else doc.summary.questions[:2]:
            bars = getattr(question.charts[0].plot, "bars", []) if question.charts else []
            for model in (bar for bar in bars if bar.label == "This model"):
                assert all(bar.text != model.text for bar in bars if abs(bar.value - model.value) > 1e-9)


def test_a_bar_of_yearly_costs_is_as_long_as_its_figure():
    bars = sample("transit").outputs().doc.summary.questions[1].charts[0].plot.bars
    assert [bar.value for bar in bars] == [bar.text.value for bar in bars]
    assert bars[-1].value > 100_000


def test_rounding_never_contradicts_a_requirement(records):
    for record in records:
        say = record_voice(LANGUAGES["en"], record)
        for each in record.verdict.requirements:
            value, text = record.metrics[each.metric].value, say.figure(each.metric)
            if value and value > 0 and "illion" not in text:
                shown = float(NUMERAL.search(text)[0].replace(",", "")) / (100 if "%" in text else 1)
                assert (shown > each.target * (1 + 1e-9)) == (value > each.target * (1 + 1e-9))
                assert (shown < each.target * (1 - 1e-9)) == (value < each.target * (1 - 1e-9))


def test_under_a_doubt_nothing_is_promised(reports):
    for record, doc in reports:
        if record.doubted and not record.outputs:
            assert not re.search(r"\bsave|Yes\b|rule:|fixed guess", " ".join(page_one_texts(doc)))


def test_no_later_page_has_a_weak_spot_that_page_one_denies(reports):
    for _, doc in reports:
        if "We found no weak spot" in " ".join(page_one_texts(doc)):
            assert not re.search(
                "weak|falls short|did badly|by hand",
                " ".join(section_texts(doc)),
            )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_deciding_reason_and_every_step_has_words(bikes, language):
    record = bikes.record
    say = record_voice(LANGUAGES[language], record)
    short = Shortfall(
        metric="mae", target=9, estimate=Estimate(value=12, unit="target"), rows=50, column="a", value="b"
    )
    about = {
        "requirement": record.verdict.requirements[0],
        "finding": Finding(code="poor_ranking", variant="constant"),
        "shortfalls": [short],
        "name": record.comparisons[0].name,
    }
    for code in LEADS_TO:
        decision = record.decision.model_copy(
            update={"action": LEADS_TO[code], "reasons": [Reason(code=code, **about)]}
        )
        changed = record.model_copy(update={"decision": decision})
        assert banner(say, changed).title
        first, *others = (point.phrase() for point in decision_points(say, changed) if point.place == "steps")
        assert all(step.lead for step in (first, *filter(None, others)))
    elsewhere = {*OPTION_STEPS, "carry_on", "look_into_movers", "fix_items", "limit_stage", "beat_rule"}
    for code in set(get_args(StepCode)) - elsewhere:
        if f"imputation.step.{code}.lead" not in say.language:
            paragraph = step_paragraph(say, record, Step(code=code, **about))
            assert paragraph.lead
            assert paragraph.text
