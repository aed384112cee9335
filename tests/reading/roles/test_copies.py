"""The same case counted again, and the ordinary tables that only look like it."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport import InputError
from tests.reading.roles.casting import cast, columns, cycle, days, near
from tests.reading.rows import refused, rows, spec_of

RNG = np.random.default_rng(0)


def copied(data, **settings):
    """The rows once for each combination of the settings, with predictions of its own."""
    for name, values in settings.items():
        data = data.merge(pd.DataFrame({name: values}), how="cross")
    return data.assign(pred=data.pred + np.random.default_rng(1).normal(0, 0.1, len(data)))


def cases(key="rowIndex", count=60):
    return near("obs,pred", count, **{key: range(1, count + 1)})


def width(data, **roles):
    mae = regreport.evaluate(data, {"columns": roles}).record.metrics["mae"]
    return np.ptp(mae.interval)


@pytest.mark.parametrize("key", ["rowIndex", ".row", "id", "Unnamed: 0"])
def test_repeated_cross_validation_has_the_interval_of_its_cases(key):
    data = copied(cases(key), Resample=[f"Fold1.Rep{n:02}" for n in range(10)])
    assert width(data) == pytest.approx(width(cases(key)), rel=0.1)
    assert width(data, group=None) < 0.4 * width(data)


@pytest.mark.parametrize("roles", [{}, {"group": "rowIndex"}, {"id": "rowIndex"}])
def test_repeats_whose_predictions_coincide_are_no_duplicates(roles):
    data = copied(cases(), Resample=[f"Fold1.Rep{n:02}" for n in range(10)]).round({"pred": 2})
    assert data.duplicated(["rowIndex", "pred"]).mean() > 0.1
    assert not regreport.evaluate(data, {"columns": roles}).record.finding("duplicate_rows")
    assert regreport.evaluate(pd.concat([cases()] * 10), {"columns": roles}).record.finding("duplicate_rows")


def test_copies_within_groups_of_many_cases_are_duplicates():
    data = near("obs,pred", 600, shop=cycle(*range(30), rows=600))
    assert regreport.evaluate(pd.concat([data] * 2), {"columns": {"group": "shop"}}).record.finding("duplicate_rows")


@pytest.mark.parametrize("actuals", [None, [1, 2, 3, 4, 5]])
def test_repeats_are_found_in_a_table_beyond_the_sample(actuals):
    data = cases(count=12_000)
    if actuals:
        data = data.assign(actual=RNG.choice(actuals, len(data))).drop(columns="obs")
    data = copied(data, seed=[1, 2, 3]).drop(columns="seed").sample(frac=1, random_state=0)
    assert cast(data, batch=5_000).columns.group == "rowIndex"


def test_repeats_without_an_id_are_a_question_that_the_actual_settles():
    data = copied(near("obs,pred"), rep=range(10))
    with pytest.raises(InputError, match=r"comes 10 times.*'rep'.*group"):
        cast(data)
    assert width(data, group="obs") == pytest.approx(width(near("obs,pred")), rel=0.1)


@pytest.mark.parametrize("order", ["as written", "shuffled"])
@pytest.mark.parametrize("others", [{}, {"Resample": ["Fold1.Rep1", "Fold1.Rep2"]}])
def test_settings_are_a_question_and_then_models(others, order):
    data = copied(cases(), mtry=[2, 4, 6], **others)
    data = data.sample(frac=1, random_state=0) if order == "shuffled" else data
    with pytest.raises(InputError, match="model: mtry"):
        cast(data)
    found = rows(data, columns={"model": "mtry"})
    assert sorted(spec_of(found).columns.models) == ["2", "4", "6"]
    assert sorted(found["4"]) == sorted(data.pred[data.mtry == 4])
    assert spec_of(found).columns.group == ("rowIndex" if others else None)


def wide(data):
    return data.assign(**{f"x{n}": np.random.default_rng(n).integers(0, 4, len(data)) for n in range(15)})


@pytest.mark.parametrize("kept", [1, 0.97])
@pytest.mark.parametrize("key", [["rowIndex"], []])
def test_a_setting_among_many_inputs_is_a_question_too(key, kept):
    data = copied(wide(cases(count=200)[["obs", "pred", *key]]), mtry=[2, 4, 6]).sample(frac=kept, random_state=0)
    refused("model: mtry", data)
    assert sorted(spec_of(rows(data, columns={"model": "mtry"})).columns.models) == ["2", "4", "6"]


def test_a_wide_tables_inputs_are_read_only_if_cases_repeat_and_are_no_settings_if_most_change():
    assert "x0" not in cast(wide(cases())).counts
    visits = cast(wide(copied(cases("id"), exper=[1, 2, 3])))
    assert "x0" in visits.counts
    assert (visits.columns.model, visits.columns.group) == (None, "id")


def test_a_table_that_is_read_again_warns_once(caplog):
    data = wide(copied(cases("id"), exper=[1, 2, 3])).assign(site="a")
    total = pd.DataFrame({"site": ["Total"], "obs": data.obs.sum(), "pred": data.pred.sum()})
    roles = cast(pd.concat([data, total]))
    assert roles.counts["x0"].rows == len(data)
    assert caplog.text.count("left out as summary rows") == 1


def test_a_second_setting_is_not_pooled():
    data = copied(cases(), alpha=[0.0, 1.0], penalty=[0.1, 0.2, 0.3])
    with pytest.raises(InputError, match=r"'penalty', as well as of 'alpha'.*columns\.id"):
        cast(data, columns={"model": "alpha"})
    assert cast(data, columns={"model": "alpha", "id": ["rowIndex", "penalty"]}).models == ["0", "1"]


def test_settings_that_follow_from_the_model_raise_no_question():
    data = copied(cases(".row"), mtry=[2, 4, 6])
    assert columns(data.assign(**{".config": "Model" + data.mtry.astype(str)}))["model"] == ".config"


def quantile_table(name="quantile_level", levels=(0.1, 0.5, 0.9), **others):
    data = copied(near("observed,pred", date=days()), **{name: levels}, **others)
    return data.assign(pred=data.observed + data[name].map(dict(zip(levels, [-10, 1, 10], strict=True))))


@pytest.mark.parametrize(
    ("name", "levels", "spec"),
    [
        ("quantile_level", [0.1, 0.5, 0.9], {}),
        ("percentile", [10, 50, 90], {}),
        ("q", ["10%", "50%", "90%"], {}),
        ("level", ["p10", "p50", "p90"], {"quantile": "level"}),
    ],
)
def test_the_median_is_judged_and_the_other_levels_are_its_quantiles(name, levels, spec):
    data = quantile_table(name, levels).sample(frac=1, random_state=0)
    record = regreport.evaluate(data, {"columns": spec}).record
    assert (record.metrics["mae"].value, record.data.rows_used) == (pytest.approx(1), 60)
    found = rows(data, columns=spec)
    low = found[spec_of(found).columns.quantiles[0.1]]
    np.testing.assert_allclose(low, found.actual - 10)
    assert rows(data, columns=spec_of(found).columns.model_dump()).equals(found)


def test_models_and_levels_in_one_table():
    data = quantile_table(model=["new", "old"])
    data.loc[data.model == "old", "pred"] += 3
    found = rows(data.rename(columns={"pred": "value"}))
    high = found[spec_of(found).columns.quantiles[0.9]]
    np.testing.assert_allclose(
        [found.new - found.actual, found.old - found.actual, high - found.actual], np.repeat([[1], [4], [10]], 60, 1)
    )


def test_levels_under_another_name_or_without_a_median_are_not_pooled():
    refused("columns.quantile", quantile_table("alpha"))
    refused("the median", quantile_table(levels=[0.1, 0.4, 0.9]))


def test_steps_ahead_are_the_horizon():
    assert columns(copied(near("obs,pred", date=days()), lead=[1, 2, 3]))["horizon"] == "lead"


def panel(actual):
    data = pd.DataFrame({"date": days()}).merge(pd.DataFrame({"town": list("abcdefgh")}), how="cross")
    return data.assign(actual=actual(len(data)), pred=1.0, size=cycle(1, 2, 3, 4, rows=len(data)), no=7)


def backtest():
    data = near("actual,pred", date=days()).merge(pd.DataFrame({"window": [1, 2, 3]}), how="cross")
    return data.assign(cutoff=data.date - pd.to_timedelta(data.window, "D"))


@pytest.mark.parametrize(
    "data",
    [
        panel(lambda n: RNG.poisson(0.1, n)),
        panel(lambda n: RNG.poisson(3, n)),
        panel(lambda n: RNG.binomial(1, 0.95, n)),
        panel(lambda n: RNG.choice([4, 5], n, p=[0.1, 0.9])).drop(columns="date"),
        panel(lambda n: RNG.normal(100, 5, n).round()).assign(zip_code=lambda d: d.index % 40),
        backtest(),
        copied(near("obs,pred", patient_id=range(60)), visit=[1, 2, 3]),
        near("actual,pred", 600, id=cycle(*range(120), rows=600), fold=np.repeat(range(5), 120)),
    ],
    ids=["slow movers", "counts", "nearly constant", "ratings", "rounded", "backtest", "one outcome", "ids by fold"],
)
def test_ordinary_tables_have_no_copies(data):
    found = columns(data)
    assert not {"model", "quantile", "horizon"} & set(found)
    assert found.get("group") == ("patient_id" if "patient_id" in data else None)
