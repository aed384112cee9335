"""Five bare metrics by utilsforecast on Polars, as an HTML table."""

import sys
from pathlib import Path

import polars as pl
from utilsforecast import losses
from utilsforecast.evaluation import evaluate

data = pl.read_csv(sys.argv[1], columns=["date", "region", "actual", "predicted"], try_parse_dates=True)
metrics = [losses.mae, losses.rmse, losses.mape, losses.smape, losses.bias]
table = evaluate(data, metrics, models=["predicted"], id_col="region", time_col="date", target_col="actual")
Path(sys.argv[2]).write_text(table._repr_html_(), "utf-8")
