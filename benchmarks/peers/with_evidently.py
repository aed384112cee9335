"""Evidently's regression report as HTML."""

import sys

import pandas as pd
from evidently import DataDefinition, Dataset, Regression, Report
from evidently.presets import RegressionPreset

definition = DataDefinition(regression=[Regression(target="actual", prediction="predicted")])
data = Dataset.from_pandas(pd.read_csv(sys.argv[1]), data_definition=definition)
Report([RegressionPreset()]).run(data, None).save_html(sys.argv[2])
