from pathlib import Path

import pandas as pd
import pytest

import regreport
from regreport.cli.each import Names
from tests.helpers import table

VALUES = [
    "North",
    "north",
    "a/b",
    "a\\b",
    "a-b",
    "..",
    ".",
    "",
    "../../x",
    "CON",
    "nul.txt",
    "华东",
    "é" * 300,
    "a:b\n",
]


def test_each_value_gets_a_name_of_its_own_inside_the_folder():
    names = Names("region", [Path("out/{region}/r.pdf")])
    paths = [names.of(value)[0] for value in VALUES]
    folders = [path.parent.name for path in paths]
    assert {path.parent.parent for path in paths} == {Path("out")}
    assert len({folder.casefold() for folder in folders}) == len(VALUES)
    assert {"North", "a-b", "华东"} <= set(folders)
    assert not [name for name in folders if set(name) & set("\\:\n") or name[0] == "." or len(name.encode()) > 255]
    assert not {"con", "nul"} & {name.lower().split(".")[0] for name in folders}


def test_an_output_needs_a_place_for_the_value():
    with pytest.raises(regreport.InputError, match=r"-o 'r-\{region\}.pdf'"):
        Names("region", [Path("r.pdf")])


def test_each_value_gets_its_report_its_decision_and_its_own_history(cli, monkeypatch):
    monkeypatch.setattr("regreport.formats.outputs.Outputs.pdf", b"%PDF")
    Path("spec.yaml").write_text("title: Demand\ntargets: {mae: 9}")

    def report(seed):
        noises = {"North": 5, "South": 30}
        data = pd.concat(table(200, noises[name], seed).assign(region=name) for name in noises)
        data.to_csv("data.csv", index=False)
        ran = cli(
            *[
                "report",
                "data.csv",
                "--spec",
                "spec.yaml",
                "--each",
                "region",
                "-o",
                "{region}.json",
                "--archive",
                "a.db",
                "--check",
            ]
        )
        assert (ran.status, len(ran.out.splitlines())) == (3, 2)
        return [regreport.load(f"{name}.json").record for name in noises]

    first, second = report(0), report(1)
    assert [(each.decision.action, each.previous) for each in first] == [("use", None), ("improve", None)]
    assert [each.previous.id for each in second] == [each.id for each in first]
    models = [row[0] for row in regreport.Archive("a.db").overview().doc.summary.table.rows]
    assert models == ["Demand (region: South)", "Demand (region: North)"]
