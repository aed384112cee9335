"""Rebuilds the tables. Needs: pip install scikit-learn"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer, KNNImputer, SimpleImputer
from sklearn.preprocessing import StandardScaler

truth = load_wine(as_frame=True).data.rename(columns={"od280/od315_of_diluted_wines": "od280_od315"})
masked = truth.mask(np.random.default_rng(0).random(truth.shape) < 0.2)
scaler = StandardScaler().fit(masked)
tables = {"truth": truth, "masked": masked}
imputers = {
    "neighbours": KNNImputer(),
    "regression": IterativeImputer(max_iter=50),
    "median": SimpleImputer(strategy="median"),
}
for name, imputer in imputers.items():
    filled = scaler.inverse_transform(imputer.fit_transform(scaler.transform(masked)))
    tables[name] = masked.fillna(pd.DataFrame(filled, columns=truth.columns).round(4))
for name, table in tables.items():
    table.to_csv(Path(__file__).with_name(f"{name}.csv"), index=False)
