"""From the data to one answer, which every output gives."""

import email.policy
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import regreport
from tests.helpers import ROOT, noise, page_one, table, text_of

LIMIT = {"title": "Demand", "targets": {"mae": 20}}
RULE = LIMIT | {"columns": {"baseline": "old"}}


def regions():
    """Better than the baseline on the whole, and three times worse in the north."""
    north = np.arange(2000) % 10 == 0
    data = table(2000).assign(region=np.where(north, "North", "South"), old=lambda d: d.actual + 10 * noise(2000, 2))
    return data.assign(predicted=data.actual + np.where(north, 30, 3) * noise(2000, 3))


def random_split():
    return table().assign(when=pd.date_range("2020-01-01", periods=1000), split=["train", "test"] * 500)


def two_targets():
    return pd.concat([table().assign(of="a"), table(noise=40).assign(of="b")])


def without(count, value=np.nan):
    return table(400).assign(predicted=lambda d: d.predicted.mask(d.index < count, value))


CASES = {
    "sound": (table(), LIMIT, "use"),
    "short": (table(noise=40), LIMIT, "improve"),
    "no requirement": (table(), {"title": "Demand"}, "no_requirement"),
    "worse than the rule": (table().assign(old=lambda d: d.actual + noise()), RULE, "keep_current"),
    "copied": (table().assign(predicted=lambda d: d.actual), LIMIT, "check_data"),
    "constant": (table().assign(predicted=100), LIMIT | {"targets": {"mae": 50}}, "keep_current"),
    "blank": (without(340), LIMIT, "test_more"),
    "infinite": (without(120, np.inf), LIMIT, "test_more"),
    "one blank": (without(1), LIMIT, "use"),
    "leak": (random_split(), LIMIT, "check_data"),
    "accepted leak": (random_split(), LIMIT | {"gate": {"accept": ["time_leak"]}}, "use"),
    "worse region": (regions(), RULE | {"gate": {"no_worse_in": ["region"]}}, "keep_current"),
    "failing region": (regions(), LIMIT | {"targets": {"mae": 15}, "gate": {"meet_in_each": ["region"]}}, "improve"),
    "several": (two_targets(), LIMIT | {"columns": {"output": "of"}}, "improve"),
}


@pytest.mark.parametrize("case", CASES)
def test_one_answer_everywhere(case, cli, monkeypatch):
    monkeypatch.setattr("regreport.formats.outputs.Outputs.pdf", b"%PDF")
    data, spec, action = CASES[case]
    data.to_csv("data.csv", index=False)
    Path("spec.yaml").write_text(json.dumps(spec))
    ran = cli(
        *[
            "report",
            "data.csv",
            "--spec",
            "spec.yaml",
            "--check",
            "--archive",
            "a.db",
            "-o",
            "r.json",
            "-o",
            "r.html",
            "-o",
            "r.eml",
        ]
    )
    result = regreport.load("r.json")
    assert (result.decision, ran.status) == (action, 0 if action == "use" else 3)
    assert result.verdict != "meets" or action != "check_data"

    summary = result.outputs().doc.summary
    subject = email.message_from_bytes(Path("r.eml").read_bytes(), policy=email.policy.default)["Subject"]
    history = regreport.Archive("a.db").history("Demand").doc.summary
    texts = (ran.out, subject, text_of(Path("r.html").read_text("utf-8")), history.verdict)
    assert all(summary.verdict in text for text in texts)
    assert {summary.action, history.action, regreport.Archive("a.db").list()[0]["decision"]} == {action}


def test_a_region_that_got_worse_reaches_page_one_without_a_gate():
    result = regreport.evaluate(regions(), RULE | {"columns": {"baseline": "old", "segments": ["region"]}})
    reason = result.record.decision.reason("segment_worse_than_baseline")
    assert (result.decision, reason.finding.value, "North" in page_one(result)) == ("use", "North", True)


def test_imputation_judges_the_method_that_it_recommends():
    tables = ROOT / "sample_data" / "imputation"
    spec = {"outputs": {"flavanoids": {"targets": {"mae": 0.6}}}}

    def judge(*methods):
        filled = [tables / f"{name}.csv" for name in methods]
        given = {"truth": tables / "truth.csv", "masked": tables / "masked.csv"}
        return regreport.imputation.evaluate(**given, filled=filled, spec=spec)

    both = [judge("median", "neighbours"), judge("neighbours", "median")]
    assert [(each.decision, each.verdict) for each in both] == [("use", "meets")] * 2
    assert judge("median").decision == "keep_current"


def test_a_row_without_a_prediction_needs_no_cost():
    data = table().assign(price=1.0)
    data.loc[3, ["predicted", "price"]] = None
    blank, priced = (
        regreport.evaluate(each, {"cost": {"over": {"column": "price"}}, "targets": {"cost": 9}})
        for each in (data, data.assign(price=1.0))
    )
    assert (blank.decision, blank.record.at_worst) == ("use", priced.record.at_worst)
