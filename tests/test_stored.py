"""What release 0.1.0 stored must open whole in every later release. The files in fixtures/v1 are never rewritten."""

import json
import shutil

import pytest

import regreport
from tests.helpers import ROOT, page_one, pair

V1 = ROOT / "tests" / "fixtures" / "v1"


def contains(whole, part):
    if isinstance(part, dict):
        return all(key in whole and contains(whole[key], value) for key, value in part.items())
    return len(whole) == len(part) and all(map(contains, whole, part)) if isinstance(part, list) else whole == part


@pytest.mark.parametrize("name", ["record.json", "report.pdf"])
def test_a_version_1_record_opens(name):
    result = regreport.load(V1 / name)
    assert contains(json.loads(result.record.to_json()), json.loads((V1 / "record.json").read_bytes()))
    assert all(text in page_one(result) for text in ("79%", "$60", "Morning rush", "Confidential"))
    assert f"base64,{result.record.logo}" in result.outputs().html


def test_a_version_1_archive_opens_with_every_kind_of_record_and_takes_more():
    archive = regreport.Archive(shutil.copy(V1 / "archive.db", "archive.db"))
    entries = archive.list()
    assert (len(entries), archive.verify()) == (6, [])
    for entry in entries:
        result = archive.get(entry["id"])
        assert contains(json.loads(result.record.to_json()), json.loads(archive.files(entry["id"])[1]))
        assert all(entry["id"] in result.outputs(language).html for language in ("en", "zh"))
    assert archive.files(regreport.load(V1 / "record.json").id)[2] == (V1 / "report.pdf").read_bytes()
    assert "2 evaluations" in archive.history("Gradient boosting").content(".md").decode()
    archive.add(pair([1], [2]))
    assert (len(archive.list()), archive.verify()) == (7, [])
