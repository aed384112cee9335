import csv
import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import regreport
from regreport import Archive
from tests.helpers import ROOT, page_one, table, text_of

SPEC = {"model": {"name": "Demand"}, "cost": {"under": 3}, "acceptable_error": {"absolute": 12}}


def stored(data=None, **changes):
    """A record alone, which the archive takes without drawing a PDF."""
    regreport.evaluate(table(200) if data is None else data, SPEC | changes).save("record.json")
    return regreport.load("record.json")


def change(*statements):
    with closing(sqlite3.connect("a.db")) as database, database:
        for statement in statements:
            database.execute(statement)


def python(code, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}", *arguments]
    )


def test_a_report_outlives_its_data_and_is_stored_once(cli, pango, monkeypatch):
    monkeypatch.setenv("REGREPORT_ARCHIVE", "a.db")
    table(200).to_csv("data.csv", index=False)
    cli("report", "data.csv", "-o", "r.html", "-o", "r.pdf", "-o", "r.json")
    assert "Already archived" in cli("report", "data.csv", "-o", "again.json").err
    assert cli("archive", "add", "r.pdf", "r.json").status == 0
    Path("data.csv").unlink()
    (entry,) = json.loads(cli("archive", "list", "--json").out)
    cli("render", entry["id"][:6], "-o", "later.html")
    cli("archive", "export", "-o", "out")
    assert Path("later.html").read_bytes() == Path("r.html").read_bytes()
    assert [Path("out", entry["id"] + kind).read_bytes() for kind in (".json", ".pdf")] == [
        Path(name).read_bytes() for name in ("r.json", "r.pdf")
    ]
    assert "No requirement to judge by" in cli("archive", "show", entry["id"]).out
    assert cli("archive", "verify").status == 0


def test_the_pdf_can_follow_its_record(bikes, pango):
    bikes.save("r.json", "r.pdf")
    archive = Archive("a.db")
    assert archive.files(archive.add("r.json"))[2] is None
    assert archive.files(archive.add("r.pdf"))[2] == pango
    assert (len(archive.list()), archive.verify()) == (1, [])


def test_list_filters(cli):
    archive = Archive("a.db")
    passing, failing = archive.add(stored()), archive.add(stored(table(200, 20), model={"name": "Other"}))
    today = archive.list()[0]["created"][:10]

    def listed(*filters):
        return [
            entry["id"] for entry in json.loads(cli("archive", "list", "--archive", "a.db", "--json", *filters).out)
        ]

    assert listed("--until", today) == [failing, passing]
    assert listed("--model", "demand") == listed("--verdict", "meets") == [passing]
    assert listed("--since", "2999-01-01") == listed("--until", "2001-01-01") == listed("--model", "' OR 1 --") == []
    assert cli("archive", "list", "--archive", "a.db", "--since", "May").status == 2
    assert cli("archive", "list", "--archive", "a.db").out.splitlines()[1].split()[2:5] == [
        "Other",
        "fails",
        "weighted",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "x;=1"])
def test_exported_text_cannot_become_a_formula(name):
    archive = Archive("a.db")
    archive.add(stored(model={"name": name}))
    archive.export("list.csv")
    (row,) = csv.DictReader(Path("list.csv").read_text("utf-8-sig").splitlines())
    assert row["model"].split(";")[-1].startswith("'")
    assert row["model"].replace("'", "") == name


@pytest.mark.parametrize(
    "statements",
    [
        ["UPDATE files SET content = replace(CAST(content AS TEXT), 'Demand', 'Supply') WHERE place = 2"],
        ["UPDATE records SET verdict = 'fails' WHERE rowid = 2"],
        ["DELETE FROM records WHERE rowid = 2"],
        *([f"DELETE FROM files WHERE place = {n}", f"DELETE FROM records WHERE rowid = {n}"] for n in (1, 2, 3)),
        ["DELETE FROM files", "DELETE FROM records"],
    ],
)
def test_verify_finds_what_was_altered_or_removed(statements, cli):
    for seed in range(3):
        Archive("a.db").add(stored(table(200, seed=seed)))
    change(*statements)
    assert cli("archive", "verify", "--archive", "a.db").status == 1


def test_an_altered_record_is_not_drawn(cli):
    id = Archive("a.db").add(stored())
    change("UPDATE files SET content = replace(CAST(content AS TEXT), 'meets', 'fails')")
    assert "has been altered" in cli("render", id, "--archive", "a.db", "-o", "r.md").err


def test_other_files_and_newer_formats_are_refused_and_left_alone(cli):
    assert (cli("archive", "list", "--archive", "a.db").status, Path("a.db").exists()) == (2, False)
    Archive("a.db").add(stored())
    change("PRAGMA user_version = 2")
    assert "newer than this regreport" in cli("archive", "list", "--archive", "a.db").err
    change("PRAGMA application_id = 0")
    for path in (Path("a.db"), Path("record.json")):
        before = path.read_bytes()
        assert "not a regreport archive" in cli("archive", "add", "record.json", "--archive", path).err
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("data", "changes", "said", "has_figures"),
    [
        (table(200).assign(predicted=lambda d: d.predicted + 1), {}, "Both used the same real values", True),
        (table(200, 9), {}, "as these differ: the test data.", True),
        (table(200).assign(shop=[1, 2] * 100), {"columns": {"group": "shop"}}, "the time or group column.", True),
        (None, {"cost": {"under": 9}}, "as these differ: the costs.", False),
        (None, {"acceptable_error": {"absolute": 2}}, "as these differ: the acceptable error.", True),
    ],
)
def test_page_one_says_what_changed_and_what_is_not_like_for_like(data, changes, said, has_figures):
    archive = Archive("a.db")
    archive.add(stored())
    text = page_one(archive.with_previous(stored(data, **changes)))
    assert (said in text, "The weighted miss " in text.split("Since the evaluation")[1].split("\n")[0]) == (
        True,
        has_figures,
    )
    assert "Since the" not in page_one(archive.with_previous(stored(model={"name": "Other"})))


def test_history(cli, pango):
    for changes in ({"cost": {"under": 9}}, {}, {"data": table(200, 20)}):
        Archive("a.db").add(stored(**changes))
    lines = cli("archive", "history", "Demand", "--archive", "a.db").out.splitlines()
    assert [line.split(" | ")[2::3] for line in lines if "weighted miss:" in line] == [
        ["Not met", "the test data |"],
        ["Met", "the costs |"],
        ["Met", "– |"],
    ]
    assert cli("archive", "history", "Demand", "--archive", "a.db", "-o", "h.html", "-o", "h.pdf").status == 0
    assert "not like for like" in text_of(Path("h.html").read_text("utf-8"))
    assert "Did you mean 'Demand'?" in cli("archive", "history", "Demnd", "--archive", "a.db").err


def test_eight_processes_at_once_lose_nothing():
    for number in range(24):
        regreport.evaluate(table(30, seed=number)).save(f"{number}.json")
    code = "import regreport\nfor name in sys.argv[1:]: regreport.Archive('a.db').add(name)"
    writers = [python(code, "0.json", *(f"{n}.json" for n in range(first, 24, 8))) for first in range(8)]
    assert [writer.wait() for writer in writers] == [0] * 8
    assert (len(Archive("a.db").list()), Archive("a.db").verify()) == (24, [])


KILLED = """
import os, signal
from pathlib import Path
from regreport.archive import database as db
with db.transaction(Path("a.db"), write=True) as database:
    db.append_file(database, "half", "pdf", bytes(20_000_000))  # more than SQLite's cache, so it reaches the file
    os.kill(os.getpid(), signal.SIGKILL)
"""
DISK_FULL = """
import os, resource
from regreport.cli import run
size = os.path.getsize("a.db") + 4096
resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
sys.exit(run(["archive", "add", "record.json", "--archive", "a.db"]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
@pytest.mark.parametrize("code", [KILLED, DISK_FULL], ids=["killed", "disk full"])
def test_an_interrupted_writer_leaves_the_archive_whole(code):
    archive = Archive("a.db")
    archive.add(stored())
    later = stored(table(200, seed=1))
    assert python(code).wait() == (-signal.SIGKILL if code is KILLED else 1)
    assert (len(archive.list()), archive.verify()) == (1, [])
    archive.add(later)
    assert (len(archive.list()), archive.verify()) == (2, [])
