"""A planner's backtest, and its history."""

import numpy as np
import pandas as pd

import regreport

COLUMNS = {"actual": "units", "predicted": "planner", "time": "week", "cutoff": "cutoff", "group": ["sku", "store"]}
KEY = ["sku", "store", "week"]


def job(items=6, stores=2, cutoffs=13, steps=4, past=20, dates=None, seed=0):
    """The planner knows of promotions, and adds noise in other weeks."""
    rng, count = np.random.default_rng(seed), past + cutoffs + steps - 1
    dates = pd.date_range("2025-01-06", periods=count, freq="7D") if dates is None else dates[:count]
    series = pd.MultiIndex.from_product([range(items), range(stores)], names=["item", "place"]).to_frame(index=False)
    series = series.assign(sku="I" + series.item.astype(str), store="S" + series.place.astype(str))
    series = series.assign(family=np.where(series.item % 2, "Odd", "Even"), level=rng.uniform(20, 60, len(series)))
    weeks = series.merge(pd.DataFrame({"week": dates, "at": range(count)}), how="cross")
    weeks["promotion"] = np.where(rng.random(len(weeks)) < 0.2, "yes", "no")
    weeks["units"] = rng.poisson(weeks.level * np.where(weeks.promotion == "yes", 2, 1)).astype(float)
    rows = weeks.merge(pd.DataFrame({"lag": range(1, steps + 1)}), how="cross")
    rows = rows[(rows["at"] - rows.lag).between(past - 1, past + cutoffs - 2)].reset_index(drop=True)
    rows["cutoff"] = np.asarray(dates)[rows["at"] - rows.lag]
    rows["statistical"] = rows.level + rng.normal(0, 3, len(rows)) * rows.lag
    rows["planner"] = rows.statistical + np.where(rows.promotion == "yes", rows.level, rng.normal(0, 9, len(rows)))
    return rows.drop(columns=["item", "place", "at", "level"]), weeks.loc[weeks["at"] < past, [*KEY, "units"]]


def evaluated(rows, history=None, columns=None, **spec):
    return regreport.evaluate(rows, {"columns": COLUMNS | (columns or {}), **spec}, history=history)


def record(*arguments, **named):
    return evaluated(*arguments, **named).record


def wape(rows, name="planner"):
    return (rows[name] - rows.units).abs().sum() / rows.units.abs().sum()
