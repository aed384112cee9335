import re

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport import InputError
from tests.helpers import differences, table
from tests.tasks.backtest.jobs import COLUMNS, job

SPEC = {
    "columns": COLUMNS | {"segments": ["family", "size"]},
    "forecast": {"levels": [["family"], "total"]},
    "report": {"top": {"by": "sku"}, "show_ids": True},
}


def regions():
    """They have some series in common, with other values, and North has names and sizes of its own."""
    (south, past), (north, other) = job(), job(9, seed=1)
    north = north.assign(family="Secret " + north.family, units=north.units * 50, planner=north.planner * 50)
    south, north = (each.assign(size=np.linspace(1, 9, len(each)) * scale) for each, scale in ((south, 1), (north, 77)))
    rows, history = (
        pd.concat([s.assign(region="South"), n.assign(region="North")]) for s, n in ((south, north), (past, other))
    )
    return rows, history


def figures(result):
    return {key: value for key, value in result.to_dict().items() if key != "created"}


def test_a_report_is_what_it_would_be_without_the_other_values():
    rows, history = regions()
    north, south = regreport.evaluate_each(rows, SPEC, each="Region", history=history)
    own = [each[each.region == "South"] for each in (rows, history)]
    (alone,) = regreport.evaluate_each(own[0], SPEC, each="region", history=own[1])
    assert differences(figures(alone), figures(south)) == differences(figures(south), figures(alone)) == []
    assert [each.record.part.value for each in (north, south)] == ["North", "South"]
    assert not any(word in south.to_json().decode() + south.outputs().html for word in ("North", "Secret", "I8"))
    whole = regreport.evaluate(own[0], SPEC, history=own[1]).record
    assert south.record.metrics["mase"].value == pytest.approx(whole.metrics["mase"].value)


def test_rivals_and_targets_that_only_other_values_have_are_not_named():
    parts = [("N", "a"), ("N", "secret"), ("S", "a")]
    rows = pd.concat(table(30).assign(region=region, what=what) for region, what in parts)
    rows["confidential"] = rows.predicted.where(rows.region == "N") + 1
    spec = {"columns": {"predicted": ["predicted", "confidential"], "output": "what"}}
    spec["outputs"] = {"secret": {"targets": {"mae": 1}}}
    north, south = (each.to_json().decode() for each in regreport.evaluate_each(rows, spec, each="region"))
    assert [(word in north, word in south) for word in ("secret", "confidential")] == [(True, False)] * 2


@pytest.mark.parametrize(("ids", "expected"), [({}, ["#3", "#4"]), ({"group": "shop"}, ["#1", "#2"])])
def test_only_hidden_ids_are_numbered_anew(ids, expected):
    shops = {"#1": "N", "#2": "N", "#3": "S", "#4": "S"}
    rows = pd.concat(table(60, seed=int(shop[1])).assign(shop=shop, region=region) for shop, region in shops.items())
    _, south = regreport.evaluate_each(rows, {"columns": {"segments": ["shop"], **ids}}, each="region")
    assert sorted(set(re.findall(r'"(#\d)"', south.to_json().decode()))) == expected


def test_a_value_with_nothing_to_judge_is_passed_over_but_one_without_predictions_is_named(caplog):
    rows = pd.concat([table(30).assign(region="N"), table(30).assign(region="New", actual=np.nan)])
    assert [each.record.part.value for each in regreport.evaluate_each(rows, each="region")] == ["N"]
    assert "no report for 'New'" in caplog.text
    with pytest.raises(InputError, match="region 'S': No row has both"):
        regreport.evaluate_each(pd.concat([rows, table(9).assign(region="S", predicted=np.nan)]), each="region")
    with pytest.raises(InputError, match="the limit is 1,000"):
        regreport.evaluate_each(table(1001).assign(region=range(1001)), each="region")


def test_a_history_must_say_whose_it_is():
    rows = pd.concat(table(30).assign(region=name, date=pd.date_range("2025-02", periods=30)) for name in "NS")
    history = table(31).assign(date=pd.date_range("2025-01", periods=31))
    with pytest.raises(InputError, match="region"):
        regreport.evaluate_each(rows, each="region", history=history)


def test_dask_agrees_with_one_process(as_dask):
    rows, history = regions()
    found, expected = (
        regreport.evaluate_each(each, SPEC, each="region", history=history) for each in (as_dask(rows), rows)
    )
    assert [each.record.id for each in found] == [each.record.id for each in expected]
