import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from regreport import InputError
from regreport.resources import SCHEMA
from regreport.spec import load_spec
from regreport.spec.schema import schema_text
from tests.helpers import ROOT


def read(text, encoding="utf-8"):
    Path("spec.yaml").write_text(text, encoding)
    return load_spec("spec.yaml")


def test_scalars_mean_what_was_typed():
    spec = read("cost: {under: 1e3}\nmodel: {version: 1.10}\ncolumns: {actual: NO, segments: [007, on]}")
    assert (spec.cost.under, spec.model.version, spec.columns.actual) == (1000, "1.10", "NO")
    assert spec.columns.segments == ["007", "on"]


@pytest.mark.parametrize("written", ["20%", "0.2", "20 %", "'20%'"])
def test_a_fifth(written):
    assert read(f"acceptable_error:\n  relative: {written}").acceptable_error.relative == 0.2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_spec_as_windows_saves_it(encoding):
    assert read("title: 每小时共享单车需求预测\r\ncost:\r\n  under: 3\r\n", encoding).title == "每小时共享单车需求预测"


@pytest.mark.parametrize("title", ["Prévision à 7 jours", "Ventes à Paris", "München", "Sales in £", "Error in °C"])
def test_a_spec_in_windows_1252(title):
    assert read(f"title: {title}\r\n", "cp1252").title == title


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("cost:\n  under: 3:1", 2, "under: 3 and over: 1"),
        ("cost:\n  under: 3\n  under: 4", 3, "given twice"),
        ("title: x\ncost:\n  undr: 4", 3, "Did you mean 'under'?"),
        ("cost:\n  under: -1", 2, "negative"),
        ("cost:\n  under: yes", 2, "not a usable number"),
        ("cost:\n  under: .nan", 2, "not a usable number"),
        ("acceptable_error:\n  relative: 20", 2, "Did you mean 20%?"),
        ("acceptable_error:\n  share: 90%", 1, "say what miss is acceptable"),
        ("title: x\nunder: 4", 2, "belongs under 'cost'"),
        ("cost:\n  under: 4\n  currency: USD", 1, "Add 'over'"),
        ("title: x\ncost:\n  shape: per_miss", 3, "add an acceptable_error"),
        ("headline: rsme", 1, "Did you mean 'rmse'?"),
        ("targets:\n  mae: 4\n  mape: 12", 3, "Did you mean 12%?"),
        ("cost:\n\tunder: 4", 2, "not tabs"),
        ("report:\n  accent: #1f4e79", 2, "needs quotes"),
        ('report:\n  accent: "red; background: url(x)"', 2, "#1f4e79"),
        ("title: " + "[" * 50 + "]" * 50, 1, "nested too deeply"),
    ],
)
def test_an_error_gives_file_line_and_fix(text, line, said):
    with pytest.raises(InputError, match=rf"spec.yaml, line {line}: .*{re.escape(said)}"):
        read(text)


def test_aliases_work_but_cannot_multiply():
    spec = read("outputs:\n  a: &same {cost: {under: 2}}\n  b: *same")
    assert spec.outputs["b"].cost.under == 2
    lines = ["k0: &k0 [x]", *(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 20)}]" for n in range(1, 8))]
    with pytest.raises(InputError, match="too many values"):
        read("\n".join(lines))


def test_a_huge_spec_is_refused():
    with pytest.raises(InputError, match="too large"):
        read("# comment\n" * 200_000)


def test_a_python_tag_is_not_run():
    with pytest.raises(InputError):
        read("title: !!python/object/apply:os.mkdir [made]")
    assert not Path("made").exists()


def test_the_shipped_schema_is_current_and_fits_the_samples():
    assert json.loads(SCHEMA.read_text("utf-8")) == json.loads(schema_text())
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    for path in ROOT.glob("sample_data/*/spec*.yaml"):
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid({"cost": {"undr": 4}})
