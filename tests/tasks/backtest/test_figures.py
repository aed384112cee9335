import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import mean_pinball_loss

import regreport
from regreport import InputError
from tests.helpers import differences, page_one, text_of
from tests.tasks.backtest.jobs import evaluated, job, record, wape

FORECAST = {"levels": [["sku"], ["family", "store"], "total"], "periods": ["month", "quarter"]}
QUANTILES = {0.1: "p10", 0.5: "p50", 0.9: "p90"}


def with_quantiles(rows, spread=1):
    """The true mean is known, and the noise about it is normal."""
    rows = rows.assign(
        units=rows.groupby(["sku", "store", "week"])
        .ngroup()
        .map(np.random.default_rng(0).normal(50, 10, 9999).__getitem__)
    )
    return rows.assign(planner=50.0, p10=50 - 12.8 * spread, p50=50.0, p90=50 + 12.8 * spread)


def test_sums_are_judged_within_one_cutoff():
    rows, _ = job()
    result = evaluated(rows, forecast=FORECAST)
    levels = result.to_dict()["levels"]
    assert len(levels) == 12
    for level in levels:
        when = rows.week.dt.to_period(level["period"][0].upper()) if level["period"] else rows.week
        sums = rows.groupby([*level["by"], "cutoff", when])[["units", "planner"]].sum()
        assert (level["rows"], level["metrics"]["wape"]) == (len(sums), pytest.approx(wape(sums)))
    assert [level["by"] for level in levels[::3]] == [["sku", "store"], ["sku"], ["family", "store"], []]
    assert f"{levels[0]['metrics']['wape']:.0%} by sku and store" in text_of(result.outputs().html)


def test_with_one_horizon_a_period_is_made_of_several_cutoffs():
    rows, _ = job()
    found = record(rows, forecast={"horizon": 2, "periods": ["month"]}).levels[1]
    rows = rows[rows.lag == 2]
    sums = rows.groupby(["sku", "store", rows.week.dt.month])[["units", "planner"]].sum()
    assert found.metrics["wape"] == pytest.approx(wape(sums))


def test_levels_need_no_cutoff_but_periods_need_dates():
    rows, _ = job(steps=1)
    rows = rows.drop(columns=["lag", "cutoff"])
    found = record(rows, columns={"cutoff": None}, forecast={"levels": ["total"]}).levels[-1]
    assert found.metrics["wape"] == pytest.approx(wape(rows.groupby("week")[["units", "planner"]].sum()))
    with pytest.raises(InputError, match="needs a column of dates"):
        record(rows, columns={"cutoff": None, "time": None}, forecast={"periods": ["month"]})


def test_a_stage_is_judged_against_the_one_before_and_by_segment():
    rows, _ = job(20)
    rows["naive"] = rows.statistical + np.random.default_rng(1).normal(0, 25, len(rows))
    stages = {"stages": ["naive", "statistical", "planner"]}
    result = evaluated(rows, columns={"segments": ["family", "promotion"]}, forecast=stages)
    first, second, last = result.record.stages
    misses = rows[stages["stages"]].sub(rows.units, axis=0).abs()
    assert [each.metrics["mae"] for each in (first, second, last)] == pytest.approx(list(misses.mean()))
    assert (first.change, second.change.outcome) == (None, "better")
    promoted, contrast = misses[rows.promotion == "yes"].mean(), last.contrast
    assert (contrast.inside.before, contrast.inside.after) == pytest.approx((promoted.statistical, promoted.planner))
    assert "helps for cases with promotion, and hurts elsewhere" in text_of(result.outputs().html)
    assert "more harm than good" in page_one(result)
    assert result.record.spec.columns.baseline == "naive"


def test_promotions_that_all_series_share_in_a_few_weeks_are_found_too():
    rows, _ = job(20)
    promoted = rows.week.isin(sorted(set(rows.week))[2::5])
    noise = np.random.default_rng(1).normal(0, 20, len(rows))
    rows = rows.assign(promotion=promoted, statistical=rows.units + noise * np.where(promoted, 1, 0.3))
    rows = rows.assign(planner=rows.units + noise * 0.6)
    found = record(rows, columns={"segments": ["promotion"]}, forecast={"stages": ["statistical", "planner"]})
    contrast = found.stages[1].contrast
    assert (contrast.inside.rows, contrast.inside.outcome, contrast.outside.outcome) == (
        promoted.sum(),
        "better",
        "worse",
    )


def test_stages_are_compared_on_the_rows_that_both_cover():
    rows, _ = job()
    rows.loc[::3, "statistical"] = np.nan
    change = record(rows, forecast={"stages": ["statistical", "planner"]}).stages[1].change
    both = rows.dropna()
    assert (change.rows, change.after) == (len(both), pytest.approx((both.planner - both.units).abs().mean()))
    blank = evaluated(rows.assign(statistical=np.nan), forecast={"stages": ["statistical", "planner"]})
    assert "too little data to judge" in blank.outputs().html


@pytest.mark.parametrize(("spread", "status"), [(1, ["holds"] * 3), (0.3, ["too_high", "holds", "too_low"])])
def test_quantiles_are_held_to_their_levels_and_priced(spread, status):
    rows = with_quantiles(job(40)[0], spread)
    found = record(rows, columns={"quantiles": QUANTILES}, cost={"over": 1, "under": 9}, targets={"wql": "20%"})
    pinball = [mean_pinball_loss(rows.units, rows[name], alpha=level) for level, name in QUANTILES.items()]
    assert found.metrics["wql"].value == pytest.approx(2 * np.mean(pinball) / rows.units.abs().mean())
    assert found.verdict.status == "meets"
    each = found.quantiles.each
    assert [one.share for one in each] == pytest.approx(
        [(rows.units <= rows[name]).mean() for name in QUANTILES.values()]
    )
    assert [one.status for one in each] == status
    assert (found.quantiles.cheapest, found.quantiles.clear, found.quantiles.ideal) == (0.9, True, 0.9)
    assert each[2].cost == pytest.approx(10 * pinball[2])


def test_a_quantile_that_ties_with_many_zeros_holds():
    rows = job(40)[0]
    rows = rows.assign(units=(rows.promotion == "yes") * 1.0, planner=0.2, p10=0.0, p50=0.0, p90=1.0)
    assert [each.status for each in record(rows, columns={"quantiles": QUANTILES}).quantiles.each] == ["holds"] * 3


def test_on_wql_a_rival_is_lent_the_models_spread():
    rows = with_quantiles(job()[0]).assign(statistical=70.0)
    rival = record(rows, columns={"quantiles": QUANTILES, "baseline": "statistical"}, headline="wql").comparisons[0]
    pinball = [mean_pinball_loss(rows.units, rows[name] + 20, alpha=level) for level, name in QUANTILES.items()]
    assert (rival.value, rival.outcome) == (pytest.approx(2 * np.mean(pinball) / rows.units.mean()), "better")


def test_the_layouts_of_forecasting_libraries_need_no_spec():
    rows, history = job(stores=1)
    rows = with_quantiles(rows).assign(planner=rows.planner)
    names = {
        "sku": "unique_id",
        "week": "ds",
        "cutoff": "cutoff",
        "units": "y",
        "planner": "ETS",
        "statistical": "Naive",
    }
    names |= {"p10": "ETS-lo-80", "p90": "ETS-hi-80"}
    found = regreport.evaluate(rows[list(names)].rename(columns=names), history=history.rename(columns=names)).record
    assert (len(found.horizons), found.comparisons[0].name, len(found.quantiles.each)) == (4, "Naive", 2)
    assert found.metrics["mase"].value and found.metrics["wql"].value

    names = {
        "week": "ds",
        "planner": "yhat",
        "p10": "yhat_lower",
        "p90": "yhat_upper",
        "units": "y",
        "cutoff": "cutoff",
    }
    found = regreport.evaluate(rows.loc[rows.sku == "I0", list(names)].rename(columns=names)).record
    assert (len(found.horizons), found.backtest.actuals) == (4, 16)
    assert found.metrics["coverage"].value and found.previous_actual.value

    names = {"sku": "item_id", "week": "timestamp", "units": "target", "planner": "mean"}
    names |= {name: str(level) for level, name in QUANTILES.items()}
    last = rows.loc[rows.cutoff == rows.cutoff.min(), list(names)].rename(columns=names)
    truth = last[["item_id", "timestamp", "target"]]
    found = regreport.evaluate(last.drop(columns="target"), actuals=truth, history=history.rename(columns=names)).record
    assert found.metrics["mase"].value and found.metrics["wql"].value and found.backtest.simple_rule


def test_each_target_has_its_own_series():
    (first, past), (second, other) = job(), job(seed=1)
    rows, history = (pd.concat([a.assign(what="a"), b.assign(what="b")]) for a, b in ((first, second), (past, other)))
    result = evaluated(rows, history, {"output": "what"}, forecast={"levels": ["total"]})
    own, expected = result.record.outputs["b"], record(second, other, forecast={"levels": ["total"]})
    parts = {"metrics", "costs", "horizons", "levels", "backtest"}
    assert differences(expected.model_dump(include=parts), own.model_dump()) == []
    assert "2 targets" in page_one(result)


def everything(rows, history):
    columns = {"segments": ["promotion"], "quantiles": QUANTILES}
    forecast = FORECAST | {"stages": ["statistical", "planner"], "season": 2}
    found = evaluated(rows, history, columns, forecast=forecast, cost={"over": 1, "under": 3}).to_dict()
    for case in found["series"]["worst"]:
        del case["row"]
    return {key: value for key, value in found.items() if key != "created"}


def test_the_result_does_not_depend_on_batches_or_order(small_batches):
    rows, history = job(10)
    rows = rows.assign(p10=rows.planner - 9, p50=rows.planner, p90=rows.planner + 9)
    expected = everything(rows, history)
    with small_batches(200):
        assert differences(expected, everything(rows.sample(frac=1, random_state=0), history[::-1])) == []


def test_dask_and_spark_agree_with_one_process(as_cluster):
    rows, history = job()
    rows = rows.assign(p10=rows.planner - 9, p50=rows.planner, p90=rows.planner + 9)
    assert differences(everything(rows, history), everything(as_cluster(rows), history)) == []
