from pathlib import Path

import numpy as np
import pytest

from regreport import InputError
from tests.reading.roles.casting import cast, columns, cycle, near

OTHER = np.random.default_rng(1).uniform(1000, 2000, 60)


@pytest.mark.parametrize(
    ("actual", "predicted"),
    [
        ("y_true", "y_pred"),
        ("y", "yhat"),
        ("real_sales", "lightgbm_pred"),
        ("True SOC", "Predicted SOC"),
        ("真实值", "预测值"),
        ("实际销量", "预测销量"),
        ("实际值", ".pred"),
        ("actual", "prediction_label"),
        ("actual_min", "predicted_min"),
        ("temp_max", "temp_max_pred"),
        ("obs", "pred"),
        ("label", "prediction"),
        ("cost", "estimated_cost"),
        ("observed", "estimate"),
    ],
)
def test_usual_names_are_recognised(actual, predicted):
    decoys = dict.fromkeys(["Unnamed: 0", "Difference", "percentage_error", "trend_lower", "last_year_actual"], 9)
    found = columns(near(f"{predicted},{actual}", **decoys))
    assert found == {"actual": actual, "predicted": predicted}


def test_the_columns_taken_are_announced(cli):
    near("y_pred,y_true").to_csv("data.csv", index=False)
    assert "predicted = y_pred; actual = y_true" in cli("report", "data.csv", "-o", "r.json").err


@pytest.mark.parametrize(
    ("header", "predicted", "baseline"),
    [
        ("actual,rf_pred,xgb_pred,mine_pred", ["rf_pred", "xgb_pred", "mine_pred"], None),
        ("y,pred_1,pred_2", ["pred_1", "pred_2"], None),
        ("sales,sales_pred,lgbm_pred", ["sales_pred", "lgbm_pred"], None),
        ("actual,naive_pred,new_pred", "new_pred", "naive_pred"),
        ("actual,baseline_pred,a_pred,b_pred", ["a_pred", "b_pred"], "baseline_pred"),
        ("actual,predicted,naive", "predicted", "naive"),
        ("actual,price_pred,other_pred", ["price_pred", "other_pred"], None),
        ("estimated_area,price,price_pred", "price_pred", None),
        ("actual,pred_lower,pred,pred_upper,pred_error", "pred", None),
        ("actual,pred_q10,pred_q50,pred_q90", "pred_q50", None),
        ("actual,pred_10,pred_50,pred_90", "pred_50", None),
        ("price,price_a_pred,price_b_pred", ["price_a_pred", "price_b_pred"], None),
        ("actual_minutes,rf_pred_min,xgb_pred_min", ["rf_pred_min", "xgb_pred_min"], None),
        ("y,y_hat_naive,y_hat", "y_hat", "y_hat_naive"),
        ("actual,p10,p50,p90", "p50", None),
    ],
)
def test_the_first_of_several_predictions_is_judged(header, predicted, baseline):
    found = cast(near(header)).columns
    assert (found.predicted, found.baseline) == (predicted, baseline)


@pytest.mark.parametrize(
    ("data", "actual"),
    [
        (near(".pred,.row,mpg,.config", **{".row": range(60), ".config": "Model1"}), "mpg"),
        (near(".pred,wt,mpg,hp", wt=OTHER, hp=OTHER / 10), "mpg"),
        (near(".pred,listed,sold").assign(**{".resid": lambda d: d["sold"] - d[".pred"]}), "sold"),
        (near("true_age,bmi,charges,prediction_label", true_age=OTHER), "charges"),
    ],
)
def test_tidymodels_and_pycaret_leave_the_actual_its_own_name(data, actual):
    assert columns(data)["actual"] == actual


def test_a_forecast_of_an_input_is_no_model():
    assert columns(near("actual,temperature_forecast,load_pred", temperature_forecast=70))["predicted"] == "load_pred"


def test_tidymodels_resamples_are_folds():
    assert columns(near(".pred,mpg", id=cycle("Fold01", "Fold02")))["fold"] == "id"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("a,b / 1,2", "'a', 'b'"),
        ("Obs,weight,Predicted / 1,200,202 / 2,210,207 / 3,190,195", "'Obs', 'weight'"),
        ("Obs,weight,Predicted / 1,2.2,2.1 / 2,1.1,1.4 / 3,2.9,3", "'Obs'"),
        ("obs,Predicted / 1,202 / 2,207 / 3,195", "actual values. It could be 'obs'"),
        ("estimated_area,price,Label / 100,300,301 / 120,350,340", "could be 'Label'"),
        ("label,price,prediction / 0,300,301 / 1,350,340", "'label', 'price'"),
        ("actual_2019,sales,sales_pred / 9,1,2", "'actual_2019', 'sales'"),
        (near("true_airspeed,target,prediction"), "'true_airspeed', 'target'"),
        (near("price,price_pred,area,area_pred"), "'price', 'area'"),
        (near("actual_min,predicted_min,actual_max,predicted_max"), "'actual_min', 'actual_max'"),
        (near("actual,log_pred,pred", log_pred=4.6), "'log_pred', 'pred'"),
        (near(".pred,listed,sold"), "'listed', 'sold'"),
        (near("temp_forecast,actual,lgbm", temp_forecast=OTHER), "predicted values. It could be 'temp_forecast'"),
        (near("budget,forecast"), "holds the actual"),
    ],
)
def test_when_unsure_it_stops_and_names_the_key(data, said):
    with pytest.raises(InputError, match=f"{said}.*columns: "):
        cast(data)


def test_another_years_truth_is_not_taken():
    assert columns("last_year_actual,sales,sales_pred / 9,1,2")["actual"] == "sales"


def test_a_poor_median_is_still_judged():
    assert columns(near("actual,p10,p50,p90", p50=OTHER))["predicted"] == "p50"


def test_a_wrong_scale_under_plain_names_is_left_to_the_checks():
    assert columns(near("actual,predicted,other", predicted=OTHER))["predicted"] == "predicted"


def test_every_named_column_is_respelt_or_refused():
    data = near("Actual,Predicted,Old Rule,Holding Cost", Region=cycle("n", "s"), SKU=cycle("a", "b", "c"))
    spec = {
        "columns": {"baseline": "old_rule"},
        "cost": {"over": {"steps": [{"beyond": 1, "flat": {"column": "holding_cost"}}]}},
        "gate": {"no_worse_in": "region"},
        "report": {"top": {"by": "sku"}},
        "forecast": {"levels": [["sku", "region"], "total"]},
        "labels": {"predicted": "New model"},
    }
    roles = cast(data, **spec)
    assert (roles.spec.cost_columns, roles.segments, [*roles.labels]) == (
        ["Holding Cost"],
        ["Region"],
        ["SKU", "Region"],
    )
    assert (roles.spec.forecast.levels, roles.spec.labels) == ([["SKU", "Region"], []], {"Predicted": "New model"})
    with pytest.raises(InputError, match=r"cost\.over\.steps\.flat: .* no column 'holding_cost'"):
        cast(data.drop(columns="Holding Cost"), **spec)


@pytest.mark.parametrize(
    ("header", "given", "found"),
    [
        ("Jan Actual,Jan Forecast,Feb Actual,Feb Forecast", {"actual": "Feb Actual"}, {"predicted": "Feb Forecast"}),
        ("Jan Actual,Jan Forecast,Feb Actual,Feb Forecast", {"predicted": "Feb Forecast"}, {"actual": "Feb Actual"}),
        ("Actual,Forecast,Revenue_Actual,Revenue_Forecast", {}, {"actual": "Actual", "predicted": "Forecast"}),
        ("Actual,Forecast,Rev_Actual,Rev_Forecast", {"actual": "Rev_Actual"}, {"predicted": "Rev_Forecast"}),
        ("price,price_pred,area,area_pred", {"actual": "area"}, {"predicted": "area_pred"}),
        ("actual,actual_clean,predicted", {"actual": "actual_clean"}, {"predicted": "predicted"}),
        ("y_true,naive,ets", {"predicted": "ets"}, {"actual": "y_true", "baseline": "naive"}),
        ("y_true,naive,ets", {}, {"actual": "y_true", "predicted": "ets", "baseline": "naive"}),
        ("y_true,baseline,ets", {"predicted": "ets"}, {"actual": "y_true"}),
        ("y,SeasonalNaive", {}, {"actual": "y", "predicted": "SeasonalNaive"}),
        ("Caudal_real,Caudal_predicho", {}, {"actual": "Caudal_real", "predicted": "Caudal_predicho"}),
        ("Ist,Prognose", {}, {"actual": "Ist", "predicted": "Prognose"}),
        ("Predictions,Labels", {}, {"actual": "Labels", "predicted": "Predictions"}),
    ],
)
def test_each_prediction_goes_with_its_own_truth(header, given, found):
    assert columns(near(header), columns=given) == given | found


@pytest.mark.parametrize(
    ("header", "given"), [("Jan Actual,Jan Forecast,Feb Actual", {"actual": "Feb Actual"}), ("y_true,naive,mine", {})]
)
def test_a_prediction_of_something_else_is_not_judged(header, given):
    with pytest.raises(InputError, match="predicted: "):
        cast(near(header), columns=given)


@pytest.mark.parametrize("given", [{}, {"predicted": "pred"}])
@pytest.mark.parametrize(
    ("lower", "upper", "level"),
    [
        ("lower_bound", "upper_bound", None),
        ("ci_lower", "ci_upper", None),
        ("lwr", "upr", None),
        ("PredLow", "PredHigh", None),
        ("Lo 80", "Hi 80", 0.8),
        ("95% CI lower", "95% CI upper", 0.95),
    ],
)
def test_bounds_are_read(lower, upper, level, given):
    interval = cast(near(f"actual,pred,{lower},{upper}"), columns=given).columns.interval
    assert (interval.lower, interval.upper, interval.level) == (lower, upper, level)


@pytest.mark.parametrize("pattern", ["q_0.{}", "q0.{}", "quantile_0.{}", "pred_q0.{}", "P{}0", "{}0%"])
def test_quantiles_are_read(pattern):
    low, median, high = map(pattern.format, (1, 5, 9))
    assert columns(near(f"actual,pred,{low},{high}"))["quantiles"] == {0.1: low, 0.9: high}
    assert columns(near(f"actual,{low},{median},{high}"))["predicted"] == median


@pytest.mark.parametrize(
    "data",
    [
        near("actual,pred,low,high"),
        near("actual,pred,temp_lower,temp_upper"),
        near("actual,pred,lower,upper", lower=OTHER, upper=OTHER + 1),
        near("actual,pred,p10"),
    ],
)
def test_inputs_are_no_bounds(data):
    assert set(columns(data)) == {"actual", "predicted"}


def test_the_number_columns_that_were_not_used_are_listed(cli):
    near("y_true,ets,mine", id=range(60), region="north").to_csv("data.csv", index=False)
    Path("spec.yaml").write_text("columns: {predicted: ets}")
    assert "Number columns not used: 'mine'." in cli("report", "data.csv", "--spec", "spec.yaml", "-o", "r.json").err
