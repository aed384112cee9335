"""skore's report as HTML.

skore wants a model, so one hands back the stored predictions.
"""

import sys
from pathlib import Path

import pandas as pd
from sklearn.base import BaseEstimator, RegressorMixin
from skore import EstimatorReport


class Stored(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        self.fitted_ = True
        return self

    def predict(self, X):
        return X["predicted"].to_numpy()


data = pd.read_csv(sys.argv[1])
report = EstimatorReport(Stored().fit(None, None), X_test=data.drop(columns="actual"), y_test=data["actual"])
Path(sys.argv[2]).write_text(report._repr_html_(), "utf-8")
