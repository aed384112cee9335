import numpy as np
import pandas as pd
import pytest

import regreport
from tests.helpers import judged, noise, pair, table


def test_a_split_column_is_used_unasked():
    data = pd.DataFrame({"actual": 10, "predicted": [10, 10, 11, 13], "part": ["train", "train", "valid", "Test"]})
    record = judged(data)
    assert (record["headline"]["value"], record["data"]["excluded"]) == (3, {"training_rows": 2, "validation_rows": 1})
    assert judged(data[:3])["headline"]["value"] == 1
    assert judged(data, columns={"split": None})["headline"]["value"] == 1


def test_every_prediction_missing_is_an_error():
    with pytest.raises(regreport.InputError, match="2 missing prediction"):
        pair([1, 2], [None, np.nan])


@pytest.mark.parametrize(
    "spec",
    [
        {"acceptable_error": {"absolute": 15}},
        {"acceptable_error": {"under": {"absolute": 15}}},
        *({"targets": {name: limit}} for name, limit in [("mae", 6), ("rmse", 7), ("mape", 0.07), ("r2", 0.9)]),
        *({"targets": {name: limit}} for name, limit in [("mean_error", 1), ("spearman", 0.9), ("p90_ae", 12)]),
    ],
    ids=str,
)
def test_a_few_missing_predictions_pass_and_many_cannot(spec):
    def verdict(missing):
        data = table()
        return judged(data.assign(predicted=data.predicted.mask(data.index < missing)), **spec)["verdict"]["status"]

    assert (verdict(2), verdict(95)) == ("meets", "unclear")


def test_leaving_out_the_hard_rows_does_not_beat_the_baseline():
    data = table().assign(old=lambda d: d.actual + 5 * noise())
    data.loc[abs(data.predicted - data.actual) > 9, "predicted"] = np.nan
    baseline = judged(data, columns={"baseline": "old"})["comparisons"][0]
    assert (baseline["outcome"], baseline["at_worst"]) == ("better", "worse")
