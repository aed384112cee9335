"""The docs' examples run, and their reference tables match the code."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from pydantic import BaseModel

from regreport import limits
from regreport.analysis.checks import CHECKS
from regreport.measures.metrics import METRICS
from regreport.resources import SAMPLES, TEMPLATES
from regreport.spec import business, columns, cost, load_spec, model
from tests.helpers import BIKES, ROOT

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def text(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text(name), re.DOTALL)


def commands(name):
    """The arguments of each regreport command on a page."""
    lines = [shlex.split(line, comments=True) for block in blocks(name, "sh") for line in block.splitlines()]
    return [line[1:] for line in lines if line[0] == "regreport"]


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
    lines = [[part.replace("region", "weather") for part in line] for line in commands(name)]  # the sample has none
    assert [cli(*line).status for line in lines] == statuses


@pytest.mark.parametrize(("name", "folder"), [("forecasts.md", "transit"), ("imputation.md", "imputation")])
def test_commands_run_in_their_samples_folder(name, folder, pango, cli):
    shutil.copytree(SAMPLES / folder, ".", dirs_exist_ok=True)
    assert [cli(*line).status for line in commands(name)] == [0]


def test_the_first_report_comes_out_as_shown(pango, cli):
    shutil.copy(BIKES / "predictions.csv", ".")
    init, report = commands("first-report.md")
    assert cli(*init).status == 0
    Path("spec.yaml").write_text(blocks("first-report.md", "yaml")[0], "utf-8")
    ran = cli(*report)
    assert ran.out + ran.err == blocks("first-report.md", "text")[0]
    page = Path("report.html").read_text("utf-8")
    assert all(figure in page and figure in text("first-report.md") for figure in ("$460,000 a year", "79%"))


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


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"\]\(docs/([\w-]+\.md)", text("README.md"))) == set(PAGES) - {"README.md"}


def test_pages_that_the_source_names_exist():
    files = [*ROOT.glob("regreport/**/*.py"), *ROOT.glob("benchmarks/**/*.py"), *TEMPLATES.glob("locales/*.yaml")]
    named = {name for file in files for name in re.findall(r"docs/([\w-]+\.md)", file.read_text("utf-8"))}
    assert named
    assert named <= set(PAGES)


def test_the_reports_words_match_the_catalogue():
    catalogue = yaml.safe_load((TEMPLATES / "locales/en.yaml").read_text("utf-8"))
    called = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", text("metrics.md"), re.MULTILINE))
    names = {id: catalogue["metric"][id]["name"] for id in METRICS}
    assert called == names | {"cost": catalogue["cost_kind"]["money"]["name"]}
    assert [reason for reason in catalogue["excluded"] if f"`{reason}`" not in text("record.md")] == []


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
