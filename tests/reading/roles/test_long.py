import numpy as np
import pandas as pd
import pytest

from regreport import InputError
from tests.reading.roles.casting import cast, columns, cycle, days, near


def stacked(name, *labels, data=None):
    data = near("actual,predicted") if data is None else data
    return pd.concat([data.assign(**{name: label}) for label in labels], ignore_index=True)


def test_the_first_model_is_judged():
    roles = cast("model,id,actual,predicted / b,1,10,11 / b,2,20,21 / a,1,10,19 / a,2,20,29", batch=1)
    assert (roles.columns.model, roles.pivot.value, roles.models, roles.pivot.keys) == (
        "model",
        "predicted",
        ["b", "a"],
        ["id"],
    )


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (stacked("method", "x", "y"), []),
        (stacked("method", "x", "y")[:65], []),
        (stacked("method", "x", "y").assign(id=range(120)), []),
        (stacked("method", 1, 2, data=near("predicted", actual=cycle(0, 1, 2), date=days()))[:90], ["date"]),
        (stacked("method", "x", "y", data=near("actual,predicted", rows=3000)).sample(frac=1, random_state=0), []),
    ],
)
def test_a_long_table_is_told_by_its_repeated_cases(data, keys):
    roles = cast(data, batch=700)
    assert (roles.columns.model, roles.pivot.keys) == ("method", keys)


def test_a_cars_model_is_an_input():
    rng = np.random.default_rng(0)
    cars = near("actual,predicted", rows=600, model=cycle("Golf", "Polo", rows=600), date=days(600, each=2))
    for data in (
        cars,
        cars.round({"actual": 0}),
        cars.assign(actual=rng.poisson(0.2, 600)),
        cars.round({"actual": 0}).drop(columns="date"),
    ):
        assert "model" not in columns(data)


def test_models_with_tied_actuals_and_lacking_rows_are_a_question():
    data = stacked("method", "x", "y", data=near("actual,predicted", 600).round()).sample(frac=0.9, random_state=0)
    with pytest.raises(InputError, match=r"Much the same actuals.*model: method"):
        cast(data)


def test_under_another_name_it_goes_by_the_labels_or_asks():
    assert columns(stacked("which", "lgbm", "arima"))["model"] == "which"
    with pytest.raises(InputError, match="model: variant"):
        cast(stacked("variant", "x", "y"))
    assert cast(stacked("variant", "x", "y"), columns={"model": "variant"}).models == ["x", "y"]
    assert cast(stacked("variant", "x", "y"), columns={"model": None}).models == ["predicted"]


@pytest.mark.parametrize("order", [[], ["actual", "run"], ["f0", "run"]])
def test_a_wide_table_is_asked_about_too(order):
    rng = np.random.default_rng(0)
    inputs = {f"f{n}": rng.choice(list("abc"), 60) for n in range(15)}
    data = stacked("run", "x", "y", data=near("actual,predicted", **inputs)).sort_values(order)
    with pytest.raises(InputError, match="model: run"):
        cast(data)
    assert "f1" not in cast(data, columns={"model": None}).counts


def test_the_spec_may_choose_among_the_labels():
    data = stacked("model", "Naive", "old", "new", "other")
    assert (cast(data).models, cast(data).columns.baseline) == (["old", "new", "other", "Naive"], "Naive")
    roles = cast(data, columns={"predicted": "NEW", "baseline": "old"})
    assert roles.models == ["new", "old"]
    with pytest.raises(InputError, match="Did you mean 'other'"):
        cast(data, columns={"baseline": "othr"})
    with pytest.raises(InputError, match="no column 'new'"):
        cast(near("actual,predicted", model=cycle("Golf", "Polo")), columns={"predicted": "new"})


def several(name, *labels, scale=1):
    data = near("actual,predicted", **{name: cycle(*labels)})
    data.loc[data[name] == labels[0], ["actual", "predicted"]] *= scale
    return data


def test_indicators_are_several_targets():
    assert columns(several("Indicator Name", "GDP", "Inflation"))["output"] == "Indicator Name"
    assert columns(several("what", "GDP", "CPI"), outputs={"GDP": {}})["output"] == "what"


@pytest.mark.parametrize(
    "data",
    [
        several("unit", "kg", "°C"),
        several("measure", "a", "b"),
        several("series", "a", "b", scale=1000),
        several("what", "a", "b", "b", scale=1000),
    ],
)
def test_what_may_be_several_targets_is_a_question(data):
    with pytest.raises(InputError, match=r"several targets.*columns\.output to null"):
        cast(data)
    assert "output" not in columns(data, columns={"output": None})


@pytest.mark.parametrize(
    "data",
    [
        several("unit", "ICU", "Ward"),
        several("indicator", "Y", "N"),
        *(several(name, "a", "b", scale=1000) for name in ("country", "Ticker")),
    ],
)
def test_categories_are_one_target(data):
    assert "output" not in columns(data)


def test_a_long_table_is_seen_through_ids_and_segments():
    data = stacked("model", "x", "y", data=near("actual,predicted", row=range(60)))
    assert columns(data, columns={"id": ["model", "row"]})["id"] == ["row"]
    with pytest.raises(InputError, match="model: model"):
        cast(data, columns={"segments": "model"})
    with pytest.raises(InputError, match="output: indicator"):
        cast(several("indicator", "GDP", "CPI"), columns={"segments": "indicator"})


def test_a_column_with_a_report_for_each_value_gets_no_other_role():
    roles = cast(stacked("Method", "x", "y"), each="method", columns={"segments": "auto"})
    assert (roles.each, roles.labels, roles.segments, roles.columns.model) == (
        "Method",
        {"Method": ["Method"]},
        [],
        None,
    )
