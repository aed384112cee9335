"""The HTML, the PDF and the Markdown."""

import builtins
import io
import json
import logging
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

import regreport
from tests.helpers import ODD_TEXTS, noise, page_one, pair, pdf_pages, program, table, text_of


def test_html_is_one_small_file_that_fetches_nothing(bikes):
    page = bikes.outputs().html
    assert len(page.encode()) < 500_000
    assert not re.search(r"<script|<link|@import|https?:|url\((?!#)|(?:src|href)=\"(?!#|data:)", page)
    assert page.count("<svg") == page.count('role="img"') == page.count("</title>") - 1 >= 8


def test_pdf_has_pages_bookmarks_text_and_its_record(bikes, pango, caplog):
    caplog.set_level(logging.WARNING)
    regreport.Result(bikes.record).save("report.pdf")
    assert [message for message in caplog.messages if "HarfBuzz-Subset" not in message] == []
    reader, pages = PdfReader("report.pdf"), pdf_pages(Path("report.pdf").read_bytes())
    assert len(pages) <= 6
    assert round(reader.pages[0].mediabox.height) == 842
    for text in ("Not accurate enough yet", "Unacceptably low", "What to do next", "Likely", "Page 1 /"):
        assert text in pages[0]
    assert "What the errors cost" in [entry.title for entry in reader.outline[1] if not isinstance(entry, list)]
    assert regreport.load("report.pdf").to_dict() == bikes.to_dict()


def test_a_record_draws_the_same_report(bikes):
    bikes.save("report.json")
    assert regreport.load("report.json").outputs().html == bikes.outputs().html


def test_the_record_does_not_grow_with_the_rows():
    small, large = (len(regreport.evaluate(table(rows)).to_json()) for rows in (1000, 200_000))
    assert large < 1.1 * small


def with_weak_segment(names, scale=1.0, **spec):
    data = table(4000).assign(kind=np.resize(names, 4000))
    data["actual"] += 30 * noise(4000) * (data.kind == names[0])
    data[["actual", "predicted"]] *= scale
    return regreport.evaluate(data, {"columns": {"segments": ["kind"]}, **spec})


@pytest.mark.parametrize("text", ODD_TEXTS)
def test_users_text_stays_text(text, pango):
    result = with_weak_segment([text, "other"], title=text, target={"unit": text}, report={"footer": text})
    outputs = result.outputs()
    assert "<b>x" not in outputs.html
    assert f"kind is “{text}”" in text_of(outputs.html)
    assert text in text_of(re.findall(r"<svg.*?</svg>", outputs.html, re.DOTALL)[1].split("</title>")[1])
    assert f"kind is “{text}”" in pdf_pages(outputs.pdf)[0]
    assert f"kind is “{text}”" in text_of(MarkdownIt("js-default", {"html": True}).render(page_one(result)))
    mail = outputs.mail()
    assert f"kind is “{text}”" in text_of(mail.get_body(("html",)).get_content())
    assert f"kind is “{text}”" in mail.get_body(("plain",)).get_content()


@pytest.mark.parametrize("scale", [1e10, 1e-8])
def test_long_names_extreme_values_and_many_segments_stay_inside_the_margins(scale, pango):
    names = ["W" * 120, *(f"segment {number}" for number in range(79))]
    with_weak_segment(names, scale, title="W" * 120, acceptable_error={"absolute": 9 * scale}).save("r.pdf")
    pages = pdf_pages(Path("r.pdf").read_bytes())
    assert "Likely" in pages[0]
    assert min(map(len, pages)) > 150
    assert all("Share of total error" in page for page in pages if re.search(r"segment \d+ 50 ", page))
    boxes = subprocess.run([program("pdftotext"), "-bbox", "r.pdf", "-"], capture_output=True, text=True).stdout
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) < 595 - 40


def test_nothing_unnamed_or_identifying_reaches_an_output(tmp_path):
    rows = np.arange(1000)
    data = table().assign(order=[f"ORDER{n}" for n in rows], shop=[f"SHOP{n % 20}" for n in rows], name="UNNAMED")
    data["kind"] = np.where(rows < 4, "RARE", np.where(rows % 2, "a", "b"))
    data.to_csv(tmp_path / "data.csv", index=False)
    spec = {"columns": {"id": "order", "group": "shop", "segments": ["kind"]}}
    result = regreport.evaluate(tmp_path / "data.csv", spec)
    assert not re.search(rf"ORDER|SHOP|UNNAMED|RARE|{tmp_path.name}", result.to_json().decode() + result.outputs().html)
    shown = regreport.evaluate(tmp_path / "data.csv", {**spec, "report": {"show_ids": True}})
    assert f"ORDER{(data.predicted - data.actual).abs().idxmax()} SHOP" in text_of(shown.outputs().html)
    assert "ORDER" not in page_one(shown)


def test_one_outlier_does_not_flatten_the_histogram():
    data = table()
    data.loc[0, "predicted"] = 1e9
    histogram = regreport.evaluate(data).record.series.histogram
    assert (sum(histogram.other), max(histogram.other) < 200, histogram.edges[-1] < 20) == (1000, True, True)


def test_without_pango_everything_but_the_pdf_works(cli, bikes, monkeypatch):
    real = builtins.__import__

    def without_pango(name, *arguments, **options):
        if name == "weasyprint":
            print("noise")
            raise OSError("cannot load library")
        return real(name, *arguments, **options)

    bikes.save("r.json")
    monkeypatch.setattr(builtins, "__import__", without_pango)
    ran = cli("render", "r.json", "-o", "r.pdf", "r.html", "r.eml")
    assert (ran.status, "noise" in ran.out, "Install it: " in ran.err) == (1, False, True)
    assert sorted(path.name for path in Path().iterdir()) == ["r.eml", "r.html", "r.json"]
    assert (cli("demo", "bikes").status, Path("regreport-demo/bikes.html").exists()) == (0, True)


def test_a_character_without_a_font_stops_the_pdf_but_not_the_html(pango):
    result = with_weak_segment(["odd \U0010fffd", "other"])
    with pytest.raises(regreport.SystemFailure, match=r"U\+10FFFD.*Install one"):
        result.save("r.pdf", "r.html", "r.eml")
    assert [path.name for path in Path().iterdir()] == ["r.html"]


def test_other_scripts_get_simplified_chinese_forms(chinese_font):
    pdf = pair([1, 2], [2, 3], title="Δ 売上 直").outputs().pdf
    assert "Δ 売上 直" in pdf_pages(pdf)[0]
    fonts = [
        font["/BaseFont"]
        for font in (f.get_object() for f in PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values())
    ]
    assert not [font for font in fonts if re.search("JP|KR|TC|HK", font.split("+")[1])]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format_version": 2}, "newer than this regreport"),
        ({"metrics": None}, "damaged"),
        ({"metrics": {}}, "damaged"),
        ({"series": None}, "damaged"),
        ({"logo": '" onload="x'}, "damaged"),
        ({"format_version": "one"}, "not a regreport record"),
    ],
)
def test_a_newer_or_damaged_record_is_refused(change, said, bikes, cli):
    Path("r.json").write_text(json.dumps(bikes.to_dict() | change))
    ran = cli("render", "r.json", "-o", "r.html")
    assert (ran.status, said in ran.err) == (2, True)


def test_a_cut_off_pdf_is_refused(pango, cli):
    Path("r.pdf").write_bytes(pango[:5000])
    assert cli("render", "r.pdf", "-o", "r.html").status == 2
