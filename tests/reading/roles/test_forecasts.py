import pytest

from regreport import InputError
from tests.reading.roles.casting import cast, columns, cycle, days, near


def nixtla(header, **others):
    return near(f"y,{header}", unique_id=cycle("a", "b"), ds=days(each=2), cutoff=days(each=20), **others)


def test_prophet():
    data = near("y,trend,yhat,yhat_lower,yhat_upper,weekly", ds=days(), cutoff=days(each=20))
    assert columns(data) == {
        "actual": "y",
        "predicted": "yhat",
        "time": "ds",
        "cutoff": "cutoff",
        "interval": {"lower": "yhat_lower", "upper": "yhat_upper"},
    }


def test_nixtla():
    assert columns(nixtla("Naive,AutoETS,AutoETS-lo-95,AutoETS-lo-80,AutoETS-hi-80,AutoETS-hi-95,Zero", Zero=0)) == {
        "actual": "y",
        "predicted": ["AutoETS", "Zero"],
        "baseline": "Naive",
        "time": "ds",
        "group": "unique_id",
        "cutoff": "cutoff",
        "interval": {"lower": "AutoETS-lo-95", "upper": "AutoETS-hi-95", "level": 0.95},
        "quantiles": {0.025: "AutoETS-lo-95", 0.1: "AutoETS-lo-80", 0.9: "AutoETS-hi-80", 0.975: "AutoETS-hi-95"},
    }


@pytest.mark.parametrize(
    ("header", "predicted", "baseline"),
    [
        ("lower,forecast,upper", "forecast", None),
        ("lag,price,partition,forecast,shelf", "forecast", None),
        ("lag,Price,partition,AutoARIMA,shelf", "AutoARIMA", None),
        ("Net-median,Naive", "Net-median", "Naive"),
        ("Foo-q-10,Foo-loc,Foo-scale,Foo-median,Foo-lo-80.0,Foo-hi-80.0", "Foo-median", None),
        ("DeepAR,DeepAR-median,DeepAR-lo-90,DeepAR-hi-90,TFT_ql0.1,TFT", ["DeepAR", "TFT"], None),
        ("mine,yours,Naive,SeasonalNaive", ["mine", "yours", "Naive"], "SeasonalNaive"),
        ("Mine,AutoETS", ["Mine", "AutoETS"], None),
        ("Naive,sNaive,Naive2", ["Naive", "Naive2"], "sNaive"),
        ("Naive", "Naive", None),
        ("AutoETS,AutoETS/MinTrace_method-ols", ["AutoETS", "AutoETS/MinTrace_method-ols"], None),
    ],
)
def test_only_models_are_models(header, predicted, baseline):
    found = cast(nixtla(header)).columns
    assert (found.predicted, found.baseline) == (predicted, baseline)


def test_a_column_that_may_be_a_model_or_an_input_is_a_question():
    with pytest.raises(InputError, match="could be 'mine', 'AutoETS'"):
        cast(nixtla("mine,AutoETS"))


@pytest.mark.parametrize(
    ("header", "level", "quantiles"),
    [
        ("Net-median,Net-lo-80.0,Net-hi-80.0", 0.8, [0.1, 0.5, 0.9]),
        ("TimeGPT,TimeGPT-q-10,TimeGPT-q-90", None, [0.1, 0.9]),
        ("Net_ql0.1,Net_ql0.5,Net_ql0.9", None, [0.1, 0.5, 0.9]),
    ],
)
def test_bounds_and_quantiles(header, level, quantiles):
    found = cast(nixtla(header)).columns
    assert (found.interval and found.interval.level, list(found.quantiles)) == (level, quantiles)


def test_a_layout_fills_only_what_the_spec_leaves_open():
    found = columns(nixtla("SES,AutoETS,Naive"), columns={"actual": "y", "predicted": "AutoETS", "group": None})
    assert found == {"actual": "y", "predicted": "AutoETS", "baseline": "Naive", "time": "ds", "cutoff": "cutoff"}


@pytest.mark.parametrize("actual", ["target", "sales"])
def test_autogluon(actual):
    assert columns(near(f"mean,0.1,0.5,0.9,{actual}", item_id=cycle("a", "b"), timestamp=days(each=2))) == {
        "actual": actual,
        "predicted": "mean",
        "time": "timestamp",
        "group": "item_id",
        "quantiles": {0.1: "0.1", 0.5: "0.5", 0.9: "0.9"},
    }


def test_the_last_stage_is_judged_against_a_naive_first():
    roles = cast(near("actual,naive,statistical,planner"), forecast={"stages": ["naive", "statistical", "planner"]})
    assert (roles.models, roles.columns.baseline) == (["planner", "naive", "statistical"], "naive")


def test_the_seasonal_naive_forecast_is_the_baseline_however_it_is_spelt():
    assert columns(nixtla("AutoETS,y_naive,y_snaive"), columns={"predicted": "AutoETS"})["baseline"] == "y_snaive"


def test_questionnaire_columns_are_no_quantiles():
    assert "quantiles" not in columns(near("actual,predicted," + ",".join(f"q{n}" for n in range(1, 13))))


@pytest.mark.parametrize("questions", ["q1,q2", "q1,q2,q3,q4"])
def test_questionnaire_columns_do_not_join_or_spoil_real_quantiles(questions):
    assert columns(near(f"actual,predicted,p10,p90,{questions}"))["quantiles"] == {0.1: "p10", 0.9: "p90"}
