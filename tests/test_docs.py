"""The docs' examples run, and their reference tables match the code."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from pydantic import BaseModel

from regreport import limits
from regreport.analysis.checks import CHECKS
from regreport.measures.metrics import METRICS
from regreport.resources import TEMPLATES
from regreport.spec import business, columns, cost, load_spec, model
from tests.helpers import BIKES, ROOT

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def text(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text(name), re.DOTALL)


@pytest.fixture
def sample(pango):
    for name in ("predictions.csv", "spec.yaml"):
        shutil.copy(BIKES / name, name)


@pytest.mark.filterwarnings("ignore:::mlflow", "ignore::FutureWarning")
@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "python")])
def test_python_examples_run_and_write_their_reports(name, sample, monkeypatch, tmp_path):
    settings = {"TRACKING_URI": (tmp_path / "runs").as_uri(), "ALLOW_FILE_STORE": "true", "DISABLE_TELEMETRY": "true"}
    for key, value in settings.items():
        monkeypatch.setenv(f"MLFLOW_{key}", value)
    code = "\n".join(blocks(name, "python"))
    exec(code, {})
    assert set(re.findall(r'"(\w+\.(?:html|pdf|json))"', code)) <= set(os.listdir())
    assert len(list(Path().glob("runs/**/artifacts/report.*"))) == 2 * ("mlflow" in code)


@pytest.mark.parametrize(("name", "statuses"), [("recipes.md", [3, 0, 0]), ("archive.md", [0] * 6)])
def test_shell_examples_run(name, statuses, sample, cli, monkeypatch):
    monkeypatch.setenv("REGREPORT_ARCHIVE", "evaluations.db")
    lines = [shlex.split(line, comments=True) for block in blocks(name, "sh") for line in block.splitlines()]
    lines = [[part.replace("region", "weather") for part in line] for line in lines]  # the sample has no regions
    assert [cli(*line[1:]).status for line in lines if line[0] == "regreport"] == statuses


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "yaml")])
def test_example_specs_are_valid(name):
    for block in blocks(name, "yaml"):
        Path("spec.yaml").write_text(block, "utf-8")
        assert load_spec("spec.yaml") != load_spec(None)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text(name)):
        path = PAGES[name].parent / target if target else PAGES[name]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_reference_tables_match_the_code():
    listed = re.findall(r"^\| `(\w+)` \|.*\| (lower|higher|zero) \|", text("metrics.md"), re.MULTILINE)
    assert listed == [(id, metric.better) for id, metric in METRICS.items()]
    assert [check.code for check in CHECKS if f"`{check.code}`" not in text("findings.md")] == []
    classes = [each for module in (model, business, columns, cost) for each in vars(module).values()]
    keys = {key for each in classes if isinstance(each, type(BaseModel)) for key in each.model_fields}
    assert {key for key in keys if f"{key}:" not in "".join(map(text, PAGES))} == set()
    named = {
        name
        for path in TEMPLATES.glob("*.*")
        for name in re.findall(r"{% block (\w+)", path.read_text("utf-8", "ignore"))
    }
    assert {name for name in named if f"`{name}`" not in text("customising.md")} == set()
    counts = {name: value for name, value in vars(limits).items() if name.isupper() and isinstance(value, int)}
    assert [name for name, value in counts.items() if f" {value:,}" not in text("input.md")] == []
