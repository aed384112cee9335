"""Reports on real data, set up as their users would, for people to read.

python -m benchmarks.real.examples FOLDER
"""

import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.real.catalogue import named
from benchmarks.real.tables import tables


class Example(NamedTuple):
    data_set: str
    family: str
    model: str
    rule: str | None  # the model that stands in for today's rule


# The limits and prices are made up. The pages' wording was worked out on these, so they are no test of it.
SPECS = {
    Example("modeldata/ames", "rows", "boosting", "ridge"): """
        title: House valuations in Ames
        target: {name: sale price, unit: USD, row: house}
        labels: {baseline: the pricing formula, Sale_Condition: kind of sale,
          Year_Built: year built, Abnorml: forced sales, Normal: normal sales, Partial: unfinished new builds,
          Family: sales within a family, Alloca: linked properties, AdjLand: adjoining land}
        judge_by: percent
        acceptable_error: {relative: 20%, share: 85%}
        columns: {baseline: baseline, segments: [Sale_Condition, Year_Built]}
    """,
    Example("modeldata/deliveries", "rows", "boosting", "ridge"): """
        title: Promised delivery times
        target: {name: delivery time, unit: minutes, row: order, too_high: early, too_low: late}
        labels: {baseline: the distance formula, hour: hour of the day, distance: distance in miles}
        cost: {over: 0.05, under: 0.25, currency: USD, volume: 400000}
        acceptable_error: {absolute: 5, share: 90%}
        columns: {baseline: baseline, segments: [day, hour, distance]}
    """,
    Example("modeldata/concrete", "rows", "boosting", None): """
        title: Concrete strength from the mix
        target: {name: strength, unit: MPa, row: batch}
        labels: {age: age in days, cement: cement in kg/m³, "3": 3-day batches, "7": 7-day batches,
          "14": 14-day batches, "28": 28-day batches, "56": 56-day batches, "100": 100-day batches}
        targets: {mae: 3}
        columns: {segments: [age, cement]}
    """,
    Example("ggplot2/txhousing", "backtest", "boosting", "seasonal_naive"): """
        title: Monthly home sales by Texas city
        target: {name: sales, unit: homes, row: monthly figure}
        labels: {baseline: the same month last year}
        targets: {wape: 15%}
        columns: {baseline: baseline, segments: [city]}
    """,
    Example("mosaicData/Births", "dated", "boosting", "seasonal_naive"): """
        title: Daily births in the United States
        target: {name: birth count, unit: births, row: day}
        labels: {baseline: the same day last week}
        acceptable_error: {relative: 10%, share: 90%}
        report: {holidays: US}
        columns: {baseline: baseline}
    """,
    Example("ISLR/Auto", "rows", "boosting", "ridge"): """
        title: Fuel economy of cars
        target: {name: fuel economy, unit: mpg, row: car}
        labels: {baseline: the engineering formula, origin: region, weight: weight in pounds,
          "1": American cars, "2": European cars, "3": Japanese cars}
        judge_by: percent
        targets: {mape: 10%}
        columns: {baseline: baseline, segments: [origin, weight]}
    """,
    Example("mosaicData/SaratogaHouses", "rows", "boosting", "ridge"): """
        title: Cash offers for houses in Saratoga
        target: {name: sale price, unit: USD, row: house}
        labels: {baseline: the pricing formula, livingArea: living area in square feet, age: age in years}
        cost: {over: 0.2, under: 0.1, currency: USD, volume: 600}
        acceptable_error: {relative: 25%, share: 85%}
        columns: {baseline: baseline, segments: [livingArea, age, heating]}
    """,
    Example("wooldridge/meap01", "rows", "boosting", None): """
        title: Maths pass rates of Michigan schools
        target: {name: pass rate, unit: "%", row: school}
        labels: {lunch: percentage of pupils on free lunch, enroll: number of pupils}
        acceptable_error: {absolute: 20, share: 90%}
        columns: {segments: [lunch, enroll]}
    """,
    Example("fpp2/visnights", "dated", "ridge", "naive"): """
        title: Quarterly visitor nights by Australian region
        target: {name: number of nights, unit: million nights, row: forecast}
        labels: {baseline: the previous quarter, NSWMetro: Sydney, NSWNthCo: the New South Wales north coast,
          QLDMetro: Brisbane, QLDCntrl: central Queensland, SAUMetro: Adelaide, VICMetro: Melbourne, WAUMetro: Perth}
        targets: {wape: 12%}
        columns: {baseline: baseline, segments: [region], group_is: fixed}
    """,
    Example("fpp2/usmelec", "backtest", "boosting", "seasonal_naive"): """
        title: Monthly electricity generation in the United States
        target: {name: generation, unit: TWh, row: month}
        labels: {baseline: the same month last year}
        judge_by: percent
        targets: {mape: 5%}
        columns: {baseline: baseline}
    """,
}


def evaluated(example):
    (table,) = tables(named(example.data_set), [example.family], [example.model])
    spec = yaml.safe_load(SPECS[example])
    columns = spec["columns"]
    frame = table.frame
    if example.family == "rows":
        frame = frame.join(table.features[columns["segments"]])
    elif "segments" in columns:  # the series themselves
        (columns["group"],) = columns["segments"]
        frame = frame.rename(columns={"group": columns["group"]})
        spec["report"] = {"show_ids": True} | spec.get("report", {})
    if example.rule:
        frame = frame.assign(baseline=table.rivals[example.rule])
    return table.evaluate(frame, **spec)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for example in SPECS:
        evaluated(example).save(folder / f"{example.data_set.partition('/')[2]}.pdf")
