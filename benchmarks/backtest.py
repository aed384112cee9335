"""CPU time of a backtest of a million rows with everything on, beside a plain report on the same rows.

python -m benchmarks.backtest
"""

import numpy as np
import pandas as pd
import yaml

from benchmarks.speed import REGREPORT, WORK, measure

ITEMS, STORES, CUTOFFS, STEPS, PAST = 962, 10, 13, 8, 52

COLUMNS = {"actual": "units", "time": "week", "group": ["sku", "store"], "segments": ["promotion", "category"]}
COLUMNS |= {"predicted": ["planner", "statistical"], "baseline": "naive"}
PLAIN = {"cost": {"over": 1, "under": 3}, "targets": {"wape": "40%"}, "columns": COLUMNS | {"cutoff": None}}
BACKTEST = PLAIN | {
    "columns": COLUMNS | {"cutoff": "cutoff", "quantiles": {"10%": "p10", "50%": "p50", "90%": "p90"}},
    "forecast": {
        "levels": [["sku"], ["category"], "total"],
        "periods": ["month"],
        "stages": ["naive", "statistical", "planner"],
    },
}


def tables():
    """The forecasts, and the history."""
    rng, count = np.random.default_rng(0), PAST + CUTOFFS + STEPS
    weeks = pd.date_range("2025-05-05", periods=count, freq="7D")
    level = rng.lognormal(1.5, 0.9, (ITEMS, STORES, 1)) * np.exp(rng.normal(0, 0.05, (ITEMS, 1, count)).cumsum(axis=2))
    promoted = rng.random((ITEMS, 1, count)) < 0.1
    units = rng.poisson(level * (1 + promoted))

    def actuals(item, store, time):
        return pd.DataFrame({"sku": item, "store": store, "week": weeks[time], "units": units[item, store, time]})

    item, store, made, ahead = (
        each.ravel() for each in np.mgrid[:ITEMS, :STORES, PAST - 1 : PAST - 1 + CUTOFFS, :STEPS]
    )
    time = made + ahead + 1
    statistical, promotion = level[item, store, made] * 1.1, promoted[item, 0, time]
    planner = statistical * np.where(promotion, 1.8, rng.lognormal(0, 0.25, len(time)))
    forecasts = actuals(item, store, time).assign(cutoff=weeks[made], category=item % 6, promotion=promotion)
    forecasts = forecasts.assign(naive=units[item, store, made], statistical=statistical, planner=planner)
    forecasts = forecasts.assign(p10=planner * 0.5, p50=planner, p90=planner * 1.6).round({"planner": 1})
    return forecasts, actuals(*(each.ravel() for each in np.mgrid[:ITEMS, :STORES, :PAST]))


def main():
    WORK.mkdir(parents=True, exist_ok=True)
    for name, table in zip(("backtest", "history"), tables(), strict=True):
        table.to_parquet(WORK / f"{name}.parquet")
    commands = []
    for name, spec, more in (("plain", PLAIN, []), ("backtest", BACKTEST, ["--history", WORK / "history.parquet"])):
        (WORK / f"{name}.yaml").write_text(yaml.safe_dump(spec))
        files = [WORK / "backtest.parquet", "--spec", WORK / f"{name}.yaml", "-o", WORK / f"{name}.html"]
        commands.append([REGREPORT, "report", *files, *more])
    plain, backtest = measure(*commands, runs=3)
    print(f"plain {plain.cpu:.1f} s, backtest {backtest.cpu:.1f} s of CPU: {backtest.cpu / plain.cpu:.2f} times")


if __name__ == "__main__":
    main()
