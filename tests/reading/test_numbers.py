import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regreport import InputError
from regreport.reading import read_costs
from regreport.spec import load_spec
from tests.reading.rows import dataset_of, refused, rows, spec_of

pytestmark = pytest.mark.usefixtures("any_batches")
GAP = np.nan


def column(*cells, delimiter="\t", predicted="", **spec):
    return rows(
        f"actual{delimiter}predicted\tid\n".replace("\t", delimiter)
        + "".join(f"{cell}{delimiter}{predicted}{delimiter}{n}\n" for n, cell in enumerate(cells)),
        **spec,
    )


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (
            ["1,234.50", "(5)", "5-", "−3", "+2", ".5", "7.", "1e3", "1 234", "1'234", "1,23,456"],
            [1234.5, -5, -5, -3, 2, 0.5, 7, 1000, 1234, 1234, 123456],
        ),
        (["1.234,50", "1.200", "0,125", "1\u202f200,5"], [1234.5, 1200, 0.125, 1200.5]),
        (["$1,200", "-$5", "$(7.25)", "($8)", " $ 9 "], [1200, -5, -7.25, -8, 9]),
        (["950", "1,200"], [950, 1200]),
        (["1.234", "12.345"], [1.234, 12.345]),
        (
            ["[3.2]", "[[ 4.5 ]]", "np.float32(1.5)", "tensor(2.)", "array([6.5])", "'12", "１２．５"],
            [3.2, 4.5, 1.5, 2, 6.5, 12, 12.5],
        ),
        (["12 kg", "13.5kg", "1 KG", "", "n/a"], [12, 13.5, 1, GAP, GAP]),
        (["1 day", "2 days"], [1, 2]),
        (["1", "NA", "#DIV/0!", "inf", "1e-40", "-"], [1, GAP, GAP, np.inf, 0, GAP]),
        ([" $1,200.00 ", " $-   ", " $- "], [1200, 0, 0]),
        ([" 1,200.00 ", " -   ", " (30.00)"], [1200, 0, -30]),
        ([" 1.200,50 € ", " -   € "], [1200.5, 0]),
        (["12    ", "-     ", "7     "], [12, GAP, 7]),
    ],
)
def test_spellings(cells, values):
    np.testing.assert_array_equal(column(*cells).actual, values)


@given(st.lists(st.floats(-1e15, 1e15).filter(lambda v: abs(v) > 1e-20), min_size=1, max_size=8))
def test_no_digit_is_lost(values):
    assert list(column("$0.5", *(f"${value!r}" for value in values)).actual) == [0.5, *values]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("950 €,1.010 € / 1.200 €,1.150 €", "input.decimal"),
        ("950,1.010 / 1.200,1.150", "input.decimal"),
        ("950,1.010 / 990,1.150", "input.decimal"),
        ('1.5,2 / 3,4 / 5,6 / 7,8 / 9,1 / 2,3 / "4,5",6', "line 8, column 'actual': '4,5' does not have '.'"),
        ("12 kg,13 kg / 900 g,1 kg", "line 3, column 'actual': '900 g' is in another unit than 'kg'"),
        ("12 kg,13 lb", "another unit"),
        ("12,13 / 12k,14", "line 3, column 'actual': '12k' is not a number"),
        ("12k,13k / 15k,14k", "multiple"),
        ("$1.5m,$2m", "multiple"),
        ("10²,1 / 3,1", "not a number"),
        ("<5,1 / 3,1", "not a number"),
        ("1-2,1 / 3,1", "not a number"),
        ("1,1 / 1e31,1", "line 3, column 'actual': '1e+31' is too large"),
        ("85%,80% / 0.5,0.4", "line 3, column 'actual': '0.5' has no % sign"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, said):
    refused(said, "actual,predicted / " + text)


def test_three_decimals_beside_whole_hundreds_are_decimals():
    assert list(rows("actual,predicted / 950,948.125 / 120,99.500").predicted) == [948.125, 99.5]


def test_a_named_decimal_mark_settles_thousands():
    assert list(rows("actual,predicted / 950 €,1.010 € / 1.200 €,1.150 €", input={"decimal": ","}).actual) == [
        950,
        1200,
    ]


def test_proof_far_down_the_file_counts():
    assert list(column(*["1.200"] * 1500, "2,5", delimiter=";").actual[[0, 1500]]) == [1200, 2.5]


def test_a_written_unit_becomes_the_targets():
    assert spec_of(column("12 kg")).target.unit == "kg"
    assert spec_of(column("12 kg", target={"unit": "kilos"})).target.unit == "kilos"


def test_a_bare_dash_is_a_gap_with_a_second_reading():
    zeros, question = dataset_of(column("5", "-", predicted=1)).if_zeros()
    assert zeros.batches.reduce(lambda batch: int((batch.actual == 0).sum()), max) == 1
    assert "line 3, column 'actual': '-' could be a zero" in str(question)
    for dash, value in (("zero", 0), ("missing", GAP)):
        found = column("5", "-", input={"dash": dash})
        np.testing.assert_array_equal(found.actual, [5, value])
        assert not dataset_of(found).if_zeros


def test_single_precision_is_noted():
    data = pd.DataFrame({"actual": np.float32([1e7]), "predicted": [1e7 + 2]})
    assert dataset_of(rows(data)).precision == np.finfo(np.float32).eps


COST = {"over": {"column": "Holding cost"}, "under": 1}


@pytest.mark.parametrize("cell", ["", "-2", "ask Ann", "inf"])
def test_a_bad_cost_counts_only_in_a_judged_row(cell):
    text = f"split,actual,predicted,holding_cost / train,1,2,{cell} / test,,2,{cell} / test,1,,{cell} / test,1,2,$2.50"
    assert rows(text, cost=COST).holding_cost[3] == 2.5
    refused(f"line 6, column 'holding_cost': '{cell}' is not a cost", f"{text} / test,1,2,{cell}", cost=COST)


def test_a_cost_in_the_file_of_actuals_is_pointed_at_there():
    refused(
        "truth, line 2",
        "id,predicted / 1,1 / 2,2",
        "id,actual,holding_cost / 2,1, / 1,1,1",
        cost=COST,
        columns={"id": "id"},
    )


def test_a_dash_in_a_row_without_a_cost_is_asked_about():
    with pytest.raises(InputError, match=r"input\.dash"):
        dataset_of(rows("actual,predicted,holding_cost / 1,2,3 / -,2,", cost=COST)).if_zeros()


def test_cost_columns_of_a_frame_keep_every_row():
    frame = pd.DataFrame({"name": ["a", "b", "Total"], "holding_cost": ["$1", "$2", "$3"]})
    assert list(read_costs(frame, load_spec({"cost": COST}))["Holding cost"]) == [1, 2, 3]
