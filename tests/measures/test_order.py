"""Beyond 100,000 distinct values the histogram pools them. Quantiles stay exact, and ranks nearly."""

import numpy as np
import pytest
from scipy import stats

from regreport.engine.statistic import together
from regreport.measures import rows as per_row
from regreport.measures.metrics import METRICS
from regreport.measures.order import order_of
from tests.helpers import in_batches, noise

ROWS = 150_000
SHAPES = {
    "normal": noise(ROWS),
    "on a large offset": 1e9 + noise(ROWS),
    "whole": noise(ROWS).round(),
    "many at a cap": np.minimum(np.exp(noise(ROWS)), 2.7),
    "a tight cluster among far values": np.where(np.arange(ROWS) % 4, 1000 + 1e-6 * noise(ROWS), 1e4 * noise(ROWS)),
    "all magnitudes": np.sinh(10 * noise(ROWS)),
}


@pytest.mark.parametrize("values", SHAPES.values(), ids=SHAPES)
def test_quantiles_are_exact_and_ranks_close(values):
    other, shares = stats.rankdata(values) + ROWS / 3 * noise(ROWS, seed=5), [0, 0.001, 0.5, 0.9, 1]
    quantiles, spearman = in_batches(
        values,
        other,
        lambda sample: together(order_of(sample, per_row.actual).quantiles(shares), METRICS["spearman"].value(sample)),
        size=40_000,
    )
    assert quantiles == pytest.approx(np.quantile(values, shares), rel=1e-12)
    assert spearman == pytest.approx(stats.spearmanr(values, other).statistic, abs=1e-5)
