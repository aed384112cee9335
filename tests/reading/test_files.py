"""Files as people save them give the same result as a clean one, or a message that names the cause."""

import gzip
import io
import re
import sys
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest

import regreport
from regreport import InputError
from tests.helpers import differences, judged, table

DATA = (
    (table(60) * 20)
    .round(2)
    .assign(date=pd.date_range("2024-01-01", periods=60), city=["Köln", "Málaga", "Orléans"] * 20)
)
DATA = DATA[["date", "city", "actual", "predicted"]]
CLEAN = DATA.to_csv(index=False)
SEGMENTS = {"segments": ["city"]}


def read(content, **spec):
    Path("data").write_bytes(content.encode() if isinstance(content, str) else content)
    return judged("data", **spec)


def spelt(pattern, **options):
    numbers = {name: DATA[name].map(pattern) for name in ("actual", "predicted")}
    return DATA.assign(**numbers).to_csv(index=False, **options)


def dated(pattern):
    return DATA.to_csv(index=False, date_format=pattern)


def workbook(*sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


CELLS = [list(DATA), *DATA.to_numpy().tolist()]
SUMS = f"{DATA.actual.sum():.2f},{DATA.predicted.sum():.2f}"
SAVED = {
    "tabs": DATA.to_csv(index=False, sep="\t"),
    "gzip": gzip.compress(CLEAN.encode()),
    "parquet": DATA.to_parquet(),
    "json lines": DATA.to_json(orient="records", lines=True, date_format="iso"),
    "workbook": workbook(("Notes", [["Made in May"]]), ("Results", [["Forecast"], [], *CELLS])),
    "semicolons and decimal commas": DATA.to_csv(index=False, sep=";", decimal=","),
    "separator line": "sep=;\n" + DATA.to_csv(index=False, sep=";"),
    "thousands": spelt("{:,.2f}".format),
    "european thousands": spelt(lambda v: f"{v:,.2f} €".translate(str.maketrans(",.", ".,")), sep=";"),
    "currency": spelt("${:,.2f}".format),
    "percent": spelt("{}%".format),
    "one-element cells": spelt("[{}]".format),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "title": "Forecast against sales\nExported 2024-03-01,,,\n\n" + CLEAN,
    "units": CLEAN.replace("\n", "\n,,kg,kg\n", 1),
    "no units": CLEAN.replace("\n", "\n,,-,-\n", 1),
    "units in a workbook": workbook(("Results", [CELLS[0], ["", "", "[m²]", "[m²]"], *CELLS[1:]])),
    "empty rows": CLEAN.replace("\n", "\n\n", 5) + ",,,\n\n",
    "untidy header": CLEAN.replace("city,actual,predicted", " City ,ACTUAL , Predicted"),
    "index column": DATA.to_csv(),
    "side column": DATA.assign(note=["see me", *[None] * 59]).to_csv(index=False),
    "total": CLEAN + f"Total,,{SUMS}\n",
    "total in the segment column": CLEAN + f",Grand Total,{SUMS}\n",
    "unlabelled total": CLEAN + f",,{SUMS}\n",
    "source line": CLEAN + "\nSource: the sales system\n",
    "day first": dated("%d/%m/%Y"),
    "month first": dated("%m/%d/%y"),
    "dotted dates": dated("%d.%m.%Y"),
    "month names": dated("%d %b %Y"),
    "time zone": dated("%Y-%m-%dT00:00:00Z"),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_same_result_however_it_was_saved(way, any_batches):
    expected, found = judged(DATA, columns=SEGMENTS), read(SAVED[way], columns=SEGMENTS)
    assert differences(expected["metrics"], found["metrics"]) == []
    assert found["data"]["period"] == expected["data"]["period"]
    assert differences(*([*each["series"]["segments"].values()] for each in (expected, found))) == []


def test_a_familiar_word_in_the_rows_does_not_choose_the_delimiter():
    record = read("kind;sold;plan\n" + "Actual;98,5;94,5\n" * 3, columns={"actual": "sold", "predicted": "plan"})
    assert record["headline"]["value"] == 4


def test_gbk_with_chinese_headers():
    text = "地区,真实值,预测值\n" + "华东地区,10,12\n华北地区,20,21\n" * 5
    record = read(text.encode("gbk"), columns={"segments": ["地区"]})
    assert [each["label"] for each in record["series"]["segments"]["地区"]] == ["华东地区", "华北地区"]


@pytest.mark.parametrize("name", ["€6", "Δ 売上", "العربية"])
def test_a_little_utf_8_is_not_taken_for_something_else(name):
    assert list(read(f"{name},actual,predicted\nx,1,2\n", columns={"segments": [name]})["series"]["segments"]) == [name]


def test_names_and_values_as_people_type_them():
    text = "Sales Area,actual,predicted,hour\n" + "".join(
        f"{area},1,2,{45292 + n / 24}\n" for n, area in enumerate(["North", "north", "North.", " North", "North"])
    )
    record = read(text, columns={"segments": ["sales_area"], "time": "hour"})
    assert [(each["label"], each["rows"]) for each in record["series"]["segments"]["Sales Area"]] == [("North", 5)]
    assert np.diff(record["data"]["period"]) == 4 * 3600


def test_a_cell_over_several_lines_is_one_row_wherever_it_stands(any_batches):
    for place in range(60, 75):
        assert (
            read("actual,predicted,note\n" + "1,2,xy\n" * place + '1,2,"a\n3,9,b"\n')["metrics"]["max_ae"]["value"] == 1
        )


def test_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert cli("report", "-", "-o", "r.json").status == 0
    assert regreport.load("r.json").record.data.rows_used == 60


def test_na_007_and_blank_are_three_ordinary_groups(any_batches):
    record = read("region,actual,predicted\n" + "NA,1,2\n007,2,2\n,3,5\n" * 5, columns={"segments": ["region"]})
    assert {each["label"]: each["rows"] for each in record["series"]["segments"]["region"]} == {
        "NA": 5,
        "007": 5,
        "": 5,
    }


def test_gaps_are_counted_by_reason(any_batches):
    record = read("actual,predicted\n1,2\n,2\nN/A,2\n3,\n3,nan\n4,#DIV/0!\ninf,1\n")
    assert record["data"]["excluded"] == {"missing_actual": 2, "infinite_actual": 1, "missing_prediction": 3}


@pytest.mark.parametrize("line", ["a,-,-", ",NA,NA", ",,2"])
def test_a_first_row_with_gaps_is_no_row_of_units(line):
    record = read(f"item,actual,predicted\n{line}\nb,1,2\n", input={"dash": "missing"})
    assert record["data"]["excluded"] == {"missing_actual": 1}


def test_a_customer_called_total_is_data():
    text = "customer,actual,predicted\n" + "Total Energies,10,11\nShell,25,21\nEni,7,9\n" * 3
    assert read(text)["data"]["rows_used"] == 9


@pytest.mark.parametrize(
    ("content", "spec", "said"),
    [
        ("actual,predicted\n1,2\n2,3\n3,four\n", {}, "line 4, column 'predicted': 'four' is not a number"),
        ('actual,predicted\n"1,234","1,200"\n"2,345","2,500"\n', {}, "input.decimal"),
        ("d,actual,predicted\n03/04/2025,1,2\n05/06/2025,1,2\n", {"columns": {"time": "d"}}, "input.date_format"),
        ("actual,predicted\n$5,€6\n", {}, "another currency"),
        ("actual,predicted\n85%,0.8\n", {}, "no % sign"),
        ("actual,predicted\n1,2\n1,2,3\n", {}, "line 3: 3 cells"),
        ('actual,predicted,note\n1,2,"open\n3,4,x\n', {}, "not closed"),
        ('actual,predicted,note\n1,2,"open\n3,4,"again\n5,6,x\n', {}, "line 2: a quotation mark"),
        ('note,actual,predicted\n"a,\n""b""\r\n",1,2\n"\n",2,3\nc,3,four\n', {}, "line 7, column 'predicted'"),
        ("actual,predicted,predicted\n1,2,3\n", {}, "'predicted'"),
        ("actual,predicted\n", {}, "no rows"),
        ("", {}, "empty"),
        ("actual,predicted,w\n1,2,-1\n", {"columns": {"weight": "w"}}, "not a weight"),
        ("actual,predicted\n1,2\n", {"columns": {"actual": "actaul"}}, "Did you mean 'actual'?"),
        (workbook(("A", CELLS), ("B", CELLS)), {}, "input.sheet"),
        (b"PAR1 and then nothing", {}, "Cannot read"),
        (",".join(f"c{n}" for n in range(20_001)), {}, "limit is 20,000"),
        (
            "s,actual,predicted\n" + "".join(f"x{n},1,2\n" for n in range(10_001)),
            {"columns": {"segments": "s"}},
            "10,000",
        ),
    ],
    ids=range(18),
)
def test_what_cannot_be_read_names_its_cause(content, spec, said, any_batches):
    with pytest.raises(regreport.InputError, match=re.escape(said)):
        read(content, **spec)


def test_input_keys_settle_what_is_ambiguous():
    text = 'd,actual,predicted\n03/04/2025,"1,234","1,200"\n05/04/2025,"2,345","2,311"\n'
    record = read(text, input={"decimal": ".", "date_format": "%d/%m/%Y"})
    assert (record["headline"]["value"], np.diff(record["data"]["period"])) == (34, 2 * 86400)
    assert read(workbook(("A", CELLS), ("B", CELLS[:4])), input={"sheet": "b"})["data"]["rows_used"] == 3


def test_a_date_column_that_nobody_named_stops_if_it_reads_two_ways():
    with pytest.raises(InputError, match=r"input\.date_format"):
        read("d,actual,predicted\n03/04/2025,1,2\n05/06/2025,1,2\n")


def test_a_date_column_that_nobody_named_is_skipped_if_a_cell_is_no_date(caplog):
    lines = "".join(f"2025-04-{day},1,2\n" for day in range(25, 32))
    assert "period" not in read(f"d,actual,predicted\n{lines}")["data"]
    assert "'2025-04-31' is not a date" in caplog.text


def test_worst_cases_go_by_their_line_in_the_file(any_batches):
    assert read("Title\n\nactual,predicted\n1,2\n1,9\n")["series"]["worst"][0]["row"] == 5
