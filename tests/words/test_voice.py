import re
from pathlib import Path

import numpy as np
import pytest

import regreport
from regreport import InputError
from regreport.analysis.metrics import METRICS
from regreport.resources import SAMPLES, catalogues, languages
from regreport.spec import load_spec
from regreport.words.catalogue import check_catalogue, read_catalogue
from regreport.words.language import Language
from regreport.words.verdict import direction
from regreport.words.voice import Voice
from tests.helpers import page_one, pair, table, text_of

ACRONYMS = {"MAE", "RMSE", "MSE", "ME", "MAPE", "sMAPE", "WAPE", "RMSLE", "NDCG", "PICP"}


@pytest.mark.parametrize("language", languages())
def test_every_catalogue_has_every_sentence_and_slot(language):
    entries = read_catalogue(catalogues(language)[0])
    check_catalogue(entries, language, complete=True)
    with pytest.raises(InputError, match=r"lacks 'verdict\.meets'"):
        check_catalogue({key: text for key, text in entries.items() if key != "verdict.meets"}, language, True)
    with pytest.raises(InputError, match="lacks the slot 'limit'"):
        check_catalogue(entries | {"requirement.share": "{value}"}, language, True)


def test_no_jargon_outside_the_appendix():
    jargon = r"(?i:residual|bias|variance|heterosced|quantile|p-value|significan)|\b(R?MSE|MAE|[MW]APE|R²)\b"
    technical = r"appendix\.|metric\..*\.short|imputation\.method"
    entries = read_catalogue(catalogues("en")[0])
    assert [key for key, text in entries.items() if re.search(jargon, str(text)) and not re.match(technical, key)] == []


def test_the_words_know_which_way_each_metric_is_good():
    assert {id: direction(id) == "higher" for id in METRICS} == {id: m.better == "higher" for id, m in METRICS.items()}


@pytest.mark.parametrize(
    ("language", "unit", "value", "kind", "expected"),
    [
        ("en", "bikes", 46.26, "target", "46 bikes"),
        ("en", "bikes", 115.4, "target", "115 bikes"),
        ("en", "bikes", -2.04, "signed", "2.0 bikes too low"),
        ("en", "USD", 2.5, "target", "$2.50"),
        ("en", "EUR", 1_234_567, "target", "€1.23 million"),
        ("en", "%", 2.3, "target", "2.3 percentage points"),
        ("en", None, 0.0000012, "target", "0.0000012"),
        ("en", None, 0.99996, "share", "99.996%"),
        ("en", None, 0.9996, "score", "0.9996"),
        ("zh", "CNY", 526_000, "target", "53 万元"),
        ("zh", "USD", 2.5e8, "signed", "偏高 2.5 亿美元"),
        ("zh", "kWh", -12, "signed", "偏低 12 kWh"),
    ],
)
def test_amounts(language, unit, value, kind, expected):
    assert Voice(Language(language), load_spec({"target": {"unit": unit}})).amount(value, kind) == expected


def test_rounding_never_contradicts_the_verdict():
    errors = np.array([0.5] * 8996 + [2] * 1004)
    text = page_one(pair(0 * errors, errors, acceptable_error={"absolute": 1, "share": "90%"}))
    assert "89.96% of predictions were acceptable; you require at least 90%" in text


def test_without_a_currency_the_cheaper_side_counts_one():
    result = pair([10, 10], [8, 11], cost={"over": 10, "under": 30}, target={"unit": "bikes"})
    assert result.record.headline.value == 35
    assert "weighted miss: 3.5 bikes" in str(result)


def test_a_range_is_in_the_unit_of_its_value():
    result = regreport.evaluate(table(), {"cost": {"shape": "per_miss"}, "acceptable_error": {"absolute": 8}})
    assert "(mean cost) 11.6% 9.77% to 14.0%" in text_of(result.outputs().html)


def test_too_low_is_too_low_everywhere():
    result = pair([755_000], [470_345], cost={"under": 2})
    text = text_of(result.outputs().html)
    assert "755,000 470,345 285,000 too low" in text
    assert "Too low 1 case Too high 0 cases" in text
    assert "fell below the real value" in page_one(result)
    assert (result.record.costs.under.rows, result.record.series.histogram.too_low) == (1, 1)


def test_a_negative_fit_score_is_not_a_negative_share():
    text = page_one(regreport.evaluate(table().assign(predicted=lambda d: d.predicted * 2), {"purpose": "explain"}))
    assert "no better than always guessing the average" in text


@pytest.mark.parametrize("name", ["bikes", "diamonds", "flights", "imputation"])
def test_chinese_samples_have_the_same_figures_and_no_english(name, cli, chinese_font):
    assert cli("demo", name, "--language", "zh", "--dir", "zh").status == 0
    result, source = regreport.load(f"zh/{name}.json"), SAMPLES / name
    own, english = (
        load_spec(source / file).model_dump(exclude={"title", "language", "model", "target"})
        for file in ("spec.zh.yaml", "spec.yaml")
    )
    assert own == english
    text = text_of(re.sub(r"<pre>.*?</pre>", "", result.outputs().html, flags=re.DOTALL)).split("来源信息")[0]
    users = "".join(file.name + " " + file.read_text() for file in source.glob("*.csv"))
    assert set(re.findall(r"[A-Za-z_]{2,}", text)) - set(re.findall(r"[A-Za-z_]{2,}", users)) <= ACRONYMS


def test_a_new_language_is_one_catalogue(bikes):
    Path("own/locales").mkdir(parents=True)
    text = (
        catalogues("en")[0]
        .read_text("utf-8")
        .replace("en_US", "de_DE")
        .replace("Not accurate enough yet", "Zu ungenau")
    )
    Path("own/locales/de.yaml").write_text(text, "utf-8")
    summary = bikes.outputs("de", "own").content(".md").decode()
    assert "Zu ungenau" in summary
    assert "2.201 hours · 1 Oktober 2011" in summary
    with pytest.raises(InputError, match="no language 'de'"):
        bikes.outputs("de")
