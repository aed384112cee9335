"""Summary rows are left out and counted, and rows that only sound like them stay."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regreport.reading import summary_rows
from tests.reading.rows import dataset_of, refused, rows

pytestmark = pytest.mark.usefixtures("any_batches")
RNG = np.random.default_rng(0)
DATA = pd.DataFrame(
    {
        "year": 2024,
        "region": np.repeat(["R1", "R2", "R3", "R4"], [5, 7, 1, 6]),
        "item": [f"item {n}" for n in range(19)],
        "actual": RNG.integers(50, 500, 19).astype(float),
        "predicted": RNG.integers(50, 500, 19).astype(float),
    }
)
NUMBERS = ["actual", "predicted"]


def summary(of, how, **labels):
    return pd.DataFrame([{**labels, **of[NUMBERS].agg(how).round(2)}])


def by_region(how, above=False, **labels):
    parts = [
        (part, summary(part, how, **{k: v.format(name) for k, v in labels.items()}))
        for name, part in DATA.groupby("region")
    ]
    return [each for pair in parts for each in pair[:: -1 if above else 1]]


CLOSING = {"Average": "mean", "Min": "min", "Max": "max", "Count": "count"}
LAID_OUT = {
    "closing statistics": [DATA, *(summary(DATA, how, region=label) for label, how in CLOSING.items())],
    "in the order of describe": [
        DATA,
        *(summary(DATA, h, item=h) for h in ["count", "mean", "std", "min", "median", "max"]),
    ],
    "a lone maximum": [DATA, summary(DATA, "max", item="Max")],
    "a lone median": [DATA, summary(DATA, "median", item="Median:")],
    "a rounded average": [DATA, summary(DATA, "mean", item="Average").round()],
    "unlabelled sum and mean": [DATA, summary(DATA, "sum"), summary(DATA, "mean")],
    "unlabelled mean": [DATA, summary(DATA, "mean")],
    "a label that we do not know": [DATA, summary(DATA, "sum", region="Yhteensä")],
    "a total on top": [summary(DATA, "sum", item="All items"), DATA],
    "a total in a column of numbers": [DATA, summary(DATA, "sum", year="Total")],
    "German subtotals": [*by_region("sum", region="{} Ergebnis"), summary(DATA, "sum", region="Gesamtergebnis")],
    "subtotals and a total in other columns": [
        *by_region("sum", region="{}", item="Total"),
        summary(DATA, "sum", year="Total"),
    ],
    "subtotals above": by_region("sum", above=True, item="Total {}"),
    "averages by group": by_region("mean", region="{} Average"),
    "unlabelled subtotals": by_region("sum"),
    "unlabelled subtotals and a count in a column of numbers": [*by_region("sum"), summary(DATA, "count", year="N")],
    "some groups only": [*by_region("sum", region="{} Total")[:4], DATA[12:]],
    "Chinese": [*by_region("sum", region="{}小计"), summary(DATA, "sum", region="合计")],
}


@pytest.mark.parametrize("way", LAID_OUT)
def test_summaries_are_left_out_and_counted(way):
    table = pd.concat(LAID_OUT[way])[list(DATA)]
    found = rows(table.to_csv(index=False))
    assert list(found.actual) == list(DATA.actual)
    assert dataset_of(found).set_aside == {"total_rows": len(table) - len(DATA)}


def test_unlabelled_sum_and_mean_with_no_other_column():
    assert len(rows(pd.concat(LAID_OUT["unlabelled sum and mean"])[NUMBERS].to_csv(index=False))) == len(DATA)


def test_a_sum_and_a_mean_together_need_only_three_rows():
    assert len(rows("actual,predicted / 10,12 / 20,21 / 30,33 / 60,66 / 20,22")) == 3


def test_subtotals_in_a_shuffled_frame_leave_no_segment_behind():
    table = pd.concat(LAID_OUT["German subtotals"]).sample(frac=1, random_state=0)
    assert dataset_of(rows(table, columns={"segments": ["region"]})).segments == {"region": ["R1", "R2", "R3", "R4"]}


@pytest.mark.parametrize(
    "line",
    [
        "All Purpose Cleaner,0,0",
        "Total Energies,0,0",
        "Max,70,80",
        "Min,0,0",
        "Average,70,80",
        "Air Max,900,900",
        ",70,80",
    ],
)
@pytest.mark.parametrize("place", [0, 5, 19])
def test_rows_that_only_sound_like_summaries_are_data(line, place):
    lines = DATA[["item", *NUMBERS]].to_csv(index=False).splitlines()
    lines.insert(place + 1, line)
    assert len(rows("\n".join(lines))) == 20


def test_a_rating_of_average_and_a_total_loss_are_data_beside_a_real_total():
    data = DATA.assign(
        region=np.resize(["Good", "Average", "Poor"], 19), item=["Partial"] * 9 + ["Total"] + ["Partial"] * 9
    )
    assert len(rows(pd.concat([data, summary(DATA, "sum", year="Sum")]).to_csv(index=False))) == 19


@pytest.mark.parametrize("label", ["Average", "All", "Max"])
def test_a_closing_block_below_subtotals_and_a_segment_that_sounds_like_one(label):
    closing = [summary(DATA, how, item=name) for name, how in (("N", "count"), ("Mean", "mean"))]
    table = pd.concat([*by_region("sum", region="{} Total"), *closing])[list(DATA)]
    table = table.replace(dict.fromkeys(["item 2", "item 8", "item 15"], label))
    assert list(rows(table.to_csv(index=False)).actual) == list(DATA.actual)


def test_notes_and_repeated_headers_are_no_rows():
    clean = DATA.to_csv(index=False)
    found = rows(f"{clean}{clean}\nSource: the sales system\nExported on 3 May,,,,\n")
    assert (len(found), dataset_of(found).set_aside) == (38, {"note_rows": 3})


@pytest.mark.parametrize("label", ["All Purpose Cleaner", ""])
def test_where_values_hardly_vary_a_row_near_the_mean_is_data(label):
    data = DATA.assign(actual=1e6 + DATA.actual, predicted=1e6 + DATA.predicted)[["item", *NUMBERS]]
    assert len(rows(data.replace("item 9", label).to_csv(index=False))) == 19


def test_a_frames_total_may_be_labelled_in_its_index():
    data = DATA[NUMBERS].copy()
    data.loc["Total"] = data.sum()
    assert len(rows(data)) == 19


def sparse(seed, count):
    """Counts that are mostly 0, of three plans."""
    rng = np.random.default_rng(seed)
    size = rng.choice([0.1, 0.5, 2])
    numbers = {name: rng.negative_binomial(1, 1 / (1 + size), count) for name in NUMBERS}
    return pd.DataFrame({"plan": rng.permutation(np.resize(["A", "B", "C"], count)), **numbers})


WORDS = ["Total", "Grand Total", "Total Energies", "Colgate Total", "All", "Minimum", "Max", "Average", "Count", "合计"]


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(30, 300), st.sampled_from(WORDS), st.booleans(), st.booleans())
def test_renaming_a_real_segment_changes_no_row(seed, count, word, by_plan, as_file):
    data = sparse(seed, count)
    data = (data.sort_values("plan") if by_plan else data).replace("ABC"[seed % 3], word)
    found = rows(data.to_csv(index=False) if as_file else data)
    assert found[NUMBERS].to_numpy().tolist() == data[NUMBERS].to_numpy().tolist()


def test_a_plan_at_the_floor_of_all_plans_is_data():
    assert len(rows("plan,actual,predicted / " + "Minimum,250,250 / " * 5 + "Plus,250,250 / Plus,900,800")) == 7


TINY = "1,2 / 0,1 / 2,1 / 1,0 / 0,0 / 4,4"


def test_a_total_sorted_among_the_rows_covers_those_after_it():
    assert len(rows("state,actual,predicted / Ohio,10,12 / Texas,20,21 / Total,60,66 / Utah,30,33")) == 3


def test_a_total_may_be_of_the_values_before_they_were_rounded():
    assert len(rows("item,actual,predicted / a,10,12 / b,20,21 / c,30,33 / Total,61,66 / Bias,,2")) == 3


def test_a_stray_word_among_the_numbers_is_a_fault():
    refused("'N' is not a number", "actual,predicted / 10,12 / N,21 / 30,33")


def test_a_misspelt_or_numeric_label_does_not_pass_in_silence(caplog):
    text = "item,actual,predicted / a,1,2 / b,2,1 / Total,3,3"
    assert len(rows(text, input={"totals": "Totl"})) == 3
    assert "input.totals does not name them: 1 labelled 'Total'" in caplog.text
    refused("Use columns.exclude", text, input={"totals": ["0"]})


def test_a_closing_total_without_numbers_is_no_missing_value():
    assert len(rows("item,actual,predicted / a,10,12 / b,20,21 / Total,,")) == 2


def test_tiny_sums_prove_nothing():
    assert len(rows(f"actual,predicted / {TINY}")) == 6


OPEN = {
    "a tiny sum": ("item,actual,predicted / a,1,2 / b,2,1 / c,1,1 / Total,4,4", "Total", 3),
    "a total of more rows": ("item,actual,predicted / a,10,12 / b,20,21 / c,30,33 / Total,95,99", "Total", 3),
    "tiny subtotals": ("item,actual,predicted / a,0,0 / b,1,1 / A Total,1,1 / c,0,0 / B Total,0,0", "* Total", 3),
    "a metric": ("item,actual,predicted / a,10,12 / b,20,21 / c,30,33 / MAE,2,2", "MAE", 3),
    "a row below a total": ("item,actual,predicted / a,10,12 / b,20,21 / Total,30,33 / Budget,40,40", "Budget", 2),
    "a stale subtotal": (
        "item,actual,predicted / a,10,12 / b,20,21 / A Total,30,33 / c,10,12 / d,40,21 / B Total,45,33",
        "* Total",
        4,
    ),
}


@pytest.mark.parametrize("way", OPEN)
def test_what_the_numbers_leave_open_is_asked_and_the_spec_settles(way):
    text, label, count = OPEN[way]
    refused("input: {totals: [", text)
    assert len(rows(text, input={"totals": [label.lower()]})) == count
    assert len(rows(text, input={"totals": []})) == text.count(" / ")


def test_what_was_left_out_is_told_by_label(caplog):
    closing = {"N": "count", "Mean": "mean", "Std": "std"}
    table = pd.concat([DATA, *(summary(DATA, how, item=label) for label, how in closing.items())])
    assert len(rows(table.to_csv(index=False) + ",,MAE,,3.2")) == len(DATA)
    assert "summary rows: 1 labelled 'N', 1 labelled 'Mean', 1 labelled 'Std', 1 labelled 'MAE'." in caplog.text
    rows(pd.concat(LAID_OUT["a label that we do not know"]).to_csv(index=False))
    assert "summary rows: line 21." in caplog.text
    rows(pd.concat(LAID_OUT["a total in a column of numbers"]).to_csv(index=False))
    assert "summary rows: 1 labelled 'Total'." in caplog.text


def hierarchy():
    """The leaves, and all levels. Each level is forecast by itself, so only the actuals add up."""
    leaves = pd.MultiIndex.from_product(
        [["N", "S"], ["a", "b"], pd.date_range("2024-01-01", periods=4)], names=["state", "town", "ds"]
    ).to_frame(index=False)
    leaves["actual"] = np.random.default_rng(0).integers(5, 40, len(leaves))
    levels = [leaves.groupby(keys, as_index=False).actual.sum() for keys in (["ds"], ["state", "ds"])]
    table = pd.concat([*levels, leaves], ignore_index=True)
    return leaves, table.assign(predicted=table.actual + np.random.default_rng(1).normal(0, 3, len(table)))


def test_the_upper_levels_of_a_hierarchy_are_left_out():
    leaves, table = hierarchy()
    assert list(rows(table.fillna("<aggregated>")).actual) == list(leaves.actual)
    paths = ["/".join(["total", *row.dropna()]) for _, row in table[["state", "town"]].iterrows()]
    assert list(rows(table[["ds", *NUMBERS]].assign(unique_id=paths)).actual) == list(leaves.actual)


def test_a_slash_in_a_name_makes_no_hierarchy():
    assert len(rows(DATA.assign(region=np.resize(["Sales", "Sales/East", "Sales/West"], 19)))) == 19


def test_a_table_too_large_to_search_gets_the_question(monkeypatch):
    monkeypatch.setattr(summary_rows, "SEARCHED_ROWS", 10)
    text = pd.concat(LAID_OUT["German subtotals"]).to_csv(index=False)
    refused("too large to check", text)
    assert len(rows(text, input={"totals": ["*ergebnis"]})) == len(DATA)
    refused(f"those with '{DATA.actual.sum():g}'", pd.concat([DATA, summary(DATA, "sum")]).to_csv(index=False))
    assert len(rows(DATA.assign(region=np.resize(["N", "S"], 19)).to_csv(index=False))) == len(DATA)


def test_subtotals_on_a_cluster(as_cluster):
    table = pd.concat(LAID_OUT["German subtotals"], ignore_index=True)[["region", *NUMBERS]]
    assert sorted(rows(as_cluster(table)).actual) == sorted(DATA.actual)
