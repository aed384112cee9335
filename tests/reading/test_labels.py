import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regreport import limits
from regreport.reading.cells.columns import column_of
from regreport.reading.cells.labels import ValueCounts
from regreport.reading.sources import origin
from tests.reading.rows import dataset_of, refused, rows


@given(st.lists(st.text("0019aB-é", max_size=6), min_size=1, max_size=12))
def test_names_are_in_natural_order(names):
    def natural(name):
        parts = re.split(r"([0-9]+)", name.lower())
        return not name, [int(part) if place % 2 else part for place, part in enumerate(parts)], name

    counts = ValueCounts.of(column_of(names), np.arange(len(names)), None)
    codes, ordered = counts.coding()
    assert ordered == sorted(set(names), key=natural)
    assert [ordered[code] for code in codes] == counts.texts.to_pylist()


def test_amounts_get_binned_and_codes_do_not(any_batches):
    data = pd.DataFrame({"area": range(40), "store_id": range(40), "floors": [1, 2] * 20, "actual": 1, "predicted": 2})
    for form in (data, data.to_csv(index=False)):
        found = dataset_of(rows(form, columns={"segments": ["area", "store_id", "floors"]})).segments
        assert found == {"area": None, "store_id": [*map(str, range(40))], "floors": ["1", "2"]}


def test_a_segment_that_is_also_the_group_prints_no_ids():
    text = "patient,actual,predicted / Ann,1,2 / Bob,1,2"
    assert list(rows(text, columns={"group": "patient", "segments": ["patient"]}).patient) == ["#1", "#2"]


def test_a_column_to_add_up_by_has_no_limit():
    data = pd.DataFrame({"sku": [f"s{n}" for n in range(10_001)], "actual": 1, "predicted": 2})
    assert len(dataset_of(rows(data, report={"top": {"by": "sku"}})).labels["sku"]) == 10_001
    assert "sku" not in dataset_of(rows(data, columns={"segments": "auto"})).segments
    refused("more than 10,000", data, columns={"segments": ["sku"]})


@pytest.mark.parametrize("ids", [[7, 8, 7, None], ["7", "8", " 7.0", ""], ["é", "e", "e\u0301", None]])
def test_equal_ids_have_equal_keys(ids, any_batches):
    key = rows(pd.DataFrame({"id": ids, "actual": 1, "predicted": 2}), columns={"id": "id"}).key
    assert key[0] == key[2] != key[1] and key[3] == 0


def test_an_unknown_split_label_gets_its_line(any_batches):
    refused("line 4, column 'split': 'exam'", "split,actual,predicted / train,1,2 / test,1,2 / exam,1,2 / exam,1,2")


@pytest.mark.parametrize(("role", "limit"), [("segments", "SEGMENT_VALUES"), ("fold", "FOLDS"), ("output", "OUTPUTS")])
def test_too_many_values_are_refused_before_the_end_is_read(role, limit, monkeypatch):
    most = getattr(limits, limit)
    monkeypatch.setattr(origin, "BLOCK_BYTES", 4096)
    monkeypatch.setattr(origin, "BATCH_ROWS", 500)
    lines = "".join(f"shop {n},{n % 7},2 / " for n in range(most + 20_000))
    shifted = "shop 1,1,200,2"  # which a full scan would stop at
    columns = {role: ["shop"] if role == "segments" else "shop"}
    refused(f"'shop' has more than {most:,} different", f"shop,actual,predicted / {lines}{shifted}", columns=columns)


def test_totals_and_amounts_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SEGMENT_VALUES", 20)
    lines = "".join(f"s{n},{n}.5,{n + 1},2 / s{n},{n}.7,3,4 / s{n} Total,,{n + 4},6 / " for n in range(20))
    found = rows(f"shop,area,actual,predicted / {lines}", columns={"segments": ["shop", "area"]})
    assert (len(found), found.shop.nunique(), found.area.nunique()) == (40, 20, 40)


@pytest.mark.parametrize(("values", "cells"), [([True, False], ["TRUE", "False"]), ([3.0, 2.5], ["3.0", "2.5"])])
def test_a_label_or_key_is_the_same_from_a_frame_and_from_text(values, cells):
    columns = {"id": "kind", "fold": "kind"}
    frames = (pd.DataFrame({"kind": each, "actual": 1, "predicted": 2}) for each in (values, cells))
    typed, text = (rows(frame, columns=columns, report={"show_ids": True}) for frame in frames)
    assert list(typed.fold) == list(text.fold)
    assert list(typed.key) == list(text.key)
