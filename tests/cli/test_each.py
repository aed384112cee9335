from pathlib import Path

import pytest

import regreport
from regreport.cli.each import Names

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
