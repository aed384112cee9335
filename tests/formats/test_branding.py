import base64
import io
import json
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

import regreport
from regreport import InputError
from regreport.cli import run
from regreport.formats.colours import readable
from regreport.formats.outputs import Outputs
from tests.formats.documents import CHINESE, LONG, crowded, document, logo, made
from tests.helpers import BIKES, ROOT, need, page_one, pair, pdf_pages, program, text_of

REPORT = """
report:
  logo: logo.png
  accent: "#ffee00"
  organisation: Example Logistics
  footer: Confidential
  page_size: letter
  note: Trained before the new depot opened, so the first weeks there are not covered by this test at all.
  intended_use: Weekly planning.
  limitations: Not for holidays.
  sign_off: [Model owner, Business owner]
"""


@pytest.fixture(params=[1, 10])
def branded(request):
    Path("brand").mkdir()
    Image.new("RGBA", (900, 300), "teal").save("brand/logo.png")
    spec = (
        (BIKES / "spec.yaml").read_text().replace("Hourly bike demand", "A long title on bike demand " * request.param)
    )
    Path("brand/spec.yaml").write_text(re.sub(r"(?m)^report: .*", "", spec) + REPORT)
    return regreport.evaluate(BIKES / "predictions.csv", "brand/spec.yaml")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_record_keeps_the_look(branded, language, chinese_font):
    branded.save("r.json")
    Path("brand/logo.png").unlink()
    pdf = regreport.load("r.json").outputs(language).pdf
    pages, first = pdf_pages(pdf), PdfReader(io.BytesIO(pdf)).pages[0]
    assert all(text in pages[0] for text in ("Example Logistics", "new depot"))
    assert all("Confidential" in page for page in pages)
    assert all(text in " ".join(pages) for text in ("Weekly planning", "Not for holidays", "Business owner"))
    assert (len(first.images), first.mediabox.height) == (1, 792)
    assert branded.record.spec.report.logo == "logo.png"


@pytest.mark.parametrize(("accent", "expected"), [("#1f4e79", "#1f4e79"), ("#000", "#000000"), ("#fff", "#707070")])
def test_an_accent_is_darkened_only_as_far_as_needed(accent, expected):
    assert readable(accent) == expected


@pytest.mark.parametrize("content", [b"secret text", b"<svg xmlns='http://www.w3.org/2000/svg'/>"])
def test_a_logo_must_be_a_picture(content):
    Path("logo.png").write_bytes(content)
    with pytest.raises(InputError, match="not a PNG"):
        pair([1], [2], report={"logo": "logo.png"})


def test_the_mail_carries_the_logo_at_its_own_proportions(branded, pango):
    mail = branded.outputs().mail()
    assert 'width="132" alt="Logo"' in mail.get_body(("html",)).get_content()
    assert base64.b64decode(branded.record.logo) in [part.get_content() for part in mail.walk() if part["Content-ID"]]


@pytest.mark.parametrize("name", ["r.docx", "r.pptx", "r.xlsx"])
def test_a_record_with_a_damaged_logo_is_refused(name, bikes, cli):
    Path("r.json").write_text(json.dumps(bikes.to_dict() | {"logo": logo()[:12] + "A" * 40}))
    ran = cli("render", "r.json", "-o", name)
    assert (ran.status, "damaged" in ran.err) == (2, True)


def test_only_a_logos_pixels_are_kept():
    Image.new("RGB", (9, 9)).save("logo.png")
    Path("logo.png").write_bytes(Path("logo.png").read_bytes() + b"secret")
    assert b"secret" not in base64.b64decode(pair([1], [2], report={"logo": "logo.png"}).record.logo)


def own(name, text):
    path = Path("own", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_a_template_a_block_and_a_sentence_can_be_overridden(bikes, cli):
    own("summary.md", "Only {{ doc.summary.verdict }}")
    own("report.html", '{% extends "regreport/report.html" %}{% block steps %}<p>Ask the team</p>{% endblock %}')
    own("locales/en.yaml", "page: {number: Leaf}\nword: {rows: '{count} cases'}")
    bikes.save("r.json")
    assert cli("render", "r.json", "-o", "r.md", "r.html", "--templates", "own").status == 0
    text = text_of(Path("r.html").read_text("utf-8"))
    assert Path("r.md").read_text() == f"Only {bikes.outputs().doc.summary.verdict}"
    assert all(words in text for words in ("Ask the team", "2,201 cases", "Leaf"))
    assert "What to do" not in text
    assert "2,201 cases" not in page_one(bikes)


@pytest.mark.parametrize(("name", "extension"), [("report.html", ".html"), ("summary.md", ".md")])
def test_every_documented_block_can_be_overridden(name, extension):
    row = next(
        line
        for line in (ROOT / "docs/customising.md").read_text("utf-8").splitlines()
        if re.match(rf"\|[^|]*`{name}`", line)
    )
    blocks = re.findall(r"`(\w+)`", row.split("|")[2])
    additions = "".join(f"{{% block {block} %}}{{{{ super() }}}}<{block}>{{% endblock %}}" for block in blocks)
    own(name, f'{{% extends "regreport/{name}" %}}{additions}')
    page = made(document(), extension, templates=Path("own")).getvalue().decode()
    assert [block for block in blocks if f"<{block}>" not in page] == []
    assert len(blocks) >= 10


def test_a_template_can_list_page_ones_charts_and_answers():
    own(
        "summary.md",
        "{% set s = doc.summary %}{{ s.charts | length }} {{ s.answers[0].lead }}",
    )
    assert made(document(), ".md", templates=Path("own")).getvalue() == b"3 Is it accurate enough?"


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("locales/en.yaml", "page: {step: x}", "Did you mean 'page.steps'?"),
        ("locales/en.yaml", "page: {steps: '{nope}'}", "no slot 'nope'"),
        ("locales/en.yaml", "page: [", "not valid YAML"),
        ("report.html", "\n{% block %}", "line 2"),
        ("report.html", "{{ nothing }}", "'nothing' is undefined"),
        ("report.html", '<img src="file:///no/such/file.png">', "only data: URLs"),
    ],
)
def test_a_faulty_override_is_named(name, text, said, bikes, pango):
    own(name, text)
    with pytest.raises(InputError, match=re.escape(said)):
        regreport.Result(bikes.record).save("r.pdf", templates="own")


@pytest.fixture(scope="module")
def samples(tmp_path_factory, chinese_font):
    folder = tmp_path_factory.mktemp("samples")
    for language, name in (("en", LONG), ("zh", CHINESE)):
        assert run(["demo", "--language", language, "--dir", str(folder / language)]) == 0
        outputs = Outputs(crowded(name, language), None, b"{}")
        for extension in (".pdf", ".html"):
            (folder / language / f"branded{extension}").write_bytes(outputs.content(extension))
    return folder


@pytest.mark.slow
def test_every_sample_is_pdf_a_3a_and_at_most_five_pages(samples):
    files = sorted(samples.glob("*/*.pdf"))
    checked = subprocess.run([program("verapdf"), "--format", "text", *files], capture_output=True, text=True).stdout
    assert re.findall(r"^(\w+) .* (\w+)$", checked, re.MULTILINE) == [("PASS", "3a")] * len(files) != []
    assert max(len(PdfReader(file).pages) for file in files if file.stem != "branded") <= 5


@pytest.mark.slow
def test_every_sample_meets_wcag_aa_and_fits_a_phone(samples):
    axe = ROOT / ".tools/node_modules/axe-core/axe.min.js"
    need(axe.exists(), "axe-core: npm install --prefix .tools axe-core")
    audit = "axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']}).then(r => r.violations.map(v => v.id))"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        for file in sorted(samples.glob("*/*.html")):
            for width in (1100, 360):
                page = browser.new_page(viewport={"width": width, "height": 800})
                page.goto(file.absolute().as_uri())
                page.add_script_tag(path=axe)
                assert page.evaluate(audit) == [], file
                assert page.evaluate("document.documentElement.scrollWidth") <= width, file
                assert page.evaluate("[...document.querySelectorAll('svg')].every(s => s.clientWidth > 300)"), file
                page.close()
