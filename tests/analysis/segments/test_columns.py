import numpy as np
import pytest

from tests.analysis.segments.cases import evaluated
from tests.helpers import noise, table


def bins(values):
    return evaluated(table(len(values)).assign(income=values), ["income"]).record.series.segments["income"]


@pytest.mark.parametrize(
    "values",
    [
        50_000 + 9000 * noise(14),
        50_000 + 9000 * noise(23),
        np.append(np.zeros(76), 50_000 + 9000 * noise(24)),
        np.append(50_000 + 9000 * noise(99), np.nan),
        np.append(50_000 + noise(60), 9_876_543.21),
    ],
)
def test_no_bin_of_amounts_is_one_row_or_gives_a_row_s_value(values):
    parts, values = bins(values.round(3)), values.round(3)
    edges = {float(word) for part in parts for word in part.label.split() if word[-1].isdigit()}
    assert min(part.rows for part in parts) >= 5
    assert sum(part.rows for part in parts) == np.isfinite(values).sum()
    assert edges and not edges & {*values}


def test_amounts_are_cut_into_fifths_at_round_edges():
    labels = [part.label for part in bins(np.arange(1000) + 0.25)]
    assert labels == ["< 200", "200 – 400", "400 – 600", "600 – 800", "≥ 800"]


@pytest.mark.parametrize("days", [np.arange(12), np.arange(100), np.append(np.arange(299) // 10, 40)])
def test_nor_is_a_bin_of_size_or_time_one_row(days):
    data = table(len(days)).assign(day=np.datetime64("2024-01-01") + days)
    data["actual"] = np.where(days == days[-1], 7, np.arange(len(days)) % 2)
    series = evaluated(data, None, {"time": "day"}).record.series
    assert min(part.rows for part in (*series.by_time, *series.by_actual, *series.tenths)) > 1
    assert sum(part.rows for part in series.by_time) == len(days)


def test_the_record_has_every_value_but_those_of_a_few_rows():
    data = table(3004).assign(store=[f"S{n // 10:03}" if n < 3000 else f"T{n}" for n in range(3004)])
    parts = evaluated(data, ["store"]).record.series.segments["store"]
    assert [(part.label, part.rows) for part in parts] == [*((f"S{n:03}", 10) for n in range(300)), (None, 4)]


def test_an_edge_among_many_ties_has_no_noise_from_single_precision():
    score = np.concatenate([np.linspace(1, 2, 150), np.full(200, np.float32(2.1)), np.linspace(2.2, 5, 650)])
    assert bins(score)[0].label == "< 2.1"
