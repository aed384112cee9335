import re
from pathlib import Path

import pytest
import yaml

from regreport import InputError
from regreport.resources import SAMPLES, languages
from regreport.spec import load_spec
from regreport.words.catalogue import check_catalogue, load_catalogue
from regreport.words.language import Language
from tests.words.cases import page_one_texts, sample, section_texts


def nested(entries):
    tree = {}
    for key, text in entries.items():
        *parents, last = key.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[last] = text
    return tree


@pytest.mark.parametrize("language", languages())
def test_every_catalogue_has_every_sentence_and_slot(language):
    entries = load_catalogue(language)
    check_catalogue(entries, language, complete=True)
    with pytest.raises(InputError, match=r"lacks 'status\.meets'"):
        check_catalogue({key: text for key, text in entries.items() if key != "status.meets"}, language, True)
    with pytest.raises(InputError, match="lacks the slot 'need'"):
        check_catalogue(entries | {"answer.fails": "No: {result}"}, language, True)


def test_no_jargon_outside_the_appendix():
    jargon = r"(?i:residual|bias|variance|heterosced|quantile|p-value|significan|\bfolds?\b)|\b(R?MSE|MAE|[MW]APE|R²)\b"
    technical = r"appendix\.|metric\..*\.short|imputation\.method"
    sentences = {key: re.sub(r"\{\w+\}", "", str(text)) for key, text in load_catalogue("en").items()}
    assert [key for key, text in sentences.items() if re.search(jargon, text) and not re.match(technical, key)] == []


def test_no_sentence_says_likely_or_runs_long():
    for key, text in load_catalogue("en").items():
        if not re.match(r"format\.|imputation\.method", key):
            assert not re.search(r"\blikely\b", text, re.IGNORECASE), key
            assert max(len(each.split()) for each in re.split(r"(?<=\.) ", text)) <= 25, key


def test_a_slot_with_a_capital_gives_a_capital():
    language = Language("en")
    assert language.say("chart.higher", metric="fit score") == "Fit score (higher is better)"
    assert language.say("chart.higher", metric="pH fit") == "pH fit (higher is better)"


@pytest.mark.parametrize("name", ["bikes", "diamonds", "flights", "imputation", "transit"])
def test_chinese_samples_have_the_same_figures_and_no_english(name):
    doc, source = sample(name, "spec.zh.yaml").outputs().doc, SAMPLES / name
    own, english = (
        load_spec(source / file).model_dump(exclude={"title", "language", "model", "target", "labels", "report"})
        for file in ("spec.zh.yaml", "spec.yaml")
    )
    assert own == english
    users = "".join(file.name + " " + file.read_text() for file in source.glob("*.csv"))
    text = " ".join([*page_one_texts(doc), *section_texts(doc)])
    assert set(re.findall("[a-z]{2,}", text.lower())) <= set(re.findall("[a-z]{2,}", users.lower()))


def test_a_new_language_is_one_catalogue(bikes):
    entries = load_catalogue("en") | {"format.locale": "de_DE", "question.accurate": "Zu ungenau"}
    Path("own/locales").mkdir(parents=True)
    Path("own/locales/de.yaml").write_text(yaml.safe_dump(nested(entries)), "utf-8")
    summary = bikes.outputs("de", "own").content(".md").decode()
    assert "Zu ungenau" in summary
    assert "2.201 hours · Oktober to Dezember 2011" in summary
    with pytest.raises(InputError, match="no language 'de'"):
        bikes.outputs("de")
