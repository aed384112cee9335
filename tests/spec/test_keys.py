import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from regreport import InputError
from regreport.resources import SCHEMA
from regreport.spec import Column, Percent, Rule, Spec, Step, load_spec

EVERYTHING = """
purpose: total
target: {min: 0, max: 100, too_high: early, too_low: late}
cost:
  currency: USD
  over: {column: holding}
  under: {free: 5, flat: 7%, per_unit: 0.5, steps: [{beyond: 30, flat: 10}], cap: {column: price}}
targets: {bias: 5%, mase: 1.2}
gate: {beat_baseline: true, no_worse_in: [region], meet_in_each: [shop], accept: [time_leak]}
columns: {segments: auto, group: [sku, shop], model: method, cutoff: made, quantiles: {90%: p90, 10%: p10}}
labels: {gb_v2: Gradient boosting}
forecast: {season: 7, horizon: 4, levels: [[sku], total], periods: [month], stages: [naive, planner]}
report: {top: {by: sku}}
outputs: {b: {gate: {no_worse_in: [size]}, cost: {under: {column: lost}}}}
"""


def loaded(text):
    Path("spec.yaml").write_text(text)
    return load_spec("spec.yaml")


def test_every_key_is_read():
    spec = loaded(EVERYTHING)
    steps = [Step(beyond=30, flat=10)]
    assert spec.cost.rules == (
        Rule(per_unit=Column(column="holding")),
        Rule(free=5, flat=Percent(share=0.07), per_unit=0.5, steps=steps, cap=Column(column="price")),
    )
    assert (spec.cost.prices, spec.cost.uneven, spec.cost_columns) == (None, True, ["holding", "price", "lost"])
    assert (spec.targets, spec.columns.quantiles) == ({"bias": 0.05, "mase": 1.2}, {0.1: "p10", 0.9: "p90"})
    assert (spec.forecast.levels, spec.report.top.count) == ([["sku"], []], 20)
    assert (spec.for_output("a").gating.columns, spec.for_output("b").gating.columns) == (["region", "shop"], ["size"])


def test_a_dumped_spec_loads_back_equal():
    spec = loaded(EVERYTHING)
    assert spec.model_dump()["cost"]["under"]["flat"] == "7%"
    assert load_spec(spec.model_dump()) == spec == Spec.model_validate_json(spec.model_dump_json())


def test_editors_accept_it():
    jsonschema.validate(yaml.safe_load(EVERYTHING), json.loads(SCHEMA.read_text("utf-8")))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "cost:\n  under:\n    steps:\n    - {beyond: 30, flat: 1}\n    - {beyond: 9, flat: 1}",
            "line 5: .*out of order, as 9 comes after 30",
        ),
        ("cost: {under: {free: 5, steps: [{beyond: 3, flat: 1}]}}", "within the free miss"),
        ("cost: {under: {steps: [{beyond: 3}]}}", "flat or per_unit"),
        ("cost: {under: {free: 5}}", "say what a miss costs"),
        ("cost: {under: {per_unit: 2%}}", "write flat: 2%"),
        ("cost: {under: 2%}", "{flat: 2%}"),
        ("cost: {under: holding}", "{column: NAME}"),
        ("cost: {under: {flat: -2%}}", "negative"),
        ("cost: {under: {fre: 5, flat: 1}}", "Did you mean 'free'"),
        ("cost: {under: {flat: 1}, shape: quadratic}", "delete shape"),
        ("cost: {over: 0, under: {flat: 1, cap: 0}}", "no error would cost anything"),
        ("acceptable_error: {absolute: 10.000}", "could mean 10000 or 10"),
        ("targets:\n  mae: 1,500", "could mean 1500 or 1.5"),
        ("target: {min: 5, max: 5}", "must be below"),
        ("gate: {accept: [time_lek]}", "Did you mean 'time_leak'"),
        ("gate: {meet_in_each: region}", "no requirement"),
        ("columns: {quantiles: {90: p90}}", "Did you mean 90%"),
        ("columns: {quantiles: {10%: a, 0.1: b}}", "once"),
        ("forecast: {stages: [a]}", "two or more"),
        ("forecast: {season: 0}", "greater than or equal to 1"),
    ],
)
def test_errors_give_the_fix(text, said):
    with pytest.raises(InputError, match=said):
        loaded(text)


@pytest.mark.parametrize("volume", ["10.000", "10,000", "10 000", "10'000", "10000", "1e4"])
def test_a_volume_is_read_in_thousands(volume):
    assert loaded(f"cost:\n  volume: {volume}").cost.volume == 10_000


def test_plain_decimals_stay_decimals():
    spec = loaded("cost: {over: 0.250, under: 1.125}\ntargets: {r2: 1.000, mase: 1.000}")
    assert (spec.cost.prices, spec.targets) == ((0.25, 1.125), {"r2": 1, "mase": 1})
