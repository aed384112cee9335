import glob
import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import regreport
from benchmarks.real.pages import words_on_page_one
from regreport import InputError
from regreport.decision.changes import set_beside
from regreport.record.hotspots import excess_costs
from tests.helpers import ROOT, differences, page_one, text_of

SPEC = {
    "title": "Demand",
    "review": "month",
    "cost": {"over": 1, "under": 3, "currency": "USD"},
    "targets": {"wape": "10%"},
    "columns": {
        "actual": "units",
        "predicted": "forecast",
        "baseline": "old",
        "time": "date",
        "group": ["sku", "store"],
        "segments": ["region"],
    },
    "report": {"top": {"by": ["sku", "store"], "count": 5}},
}
FOR_CANDIDATES = re.compile(r"switch|test (more|it|on|further)|more data|today's rule|today’s rule", re.IGNORECASE)


def sales(dates=("2024-01-01", "2024-06-30"), freq="D", noise=5.0, seed=0):
    rng = np.random.default_rng(seed)
    index = [[f"I{n}" for n in range(4)], ["S0", "S1"], pd.date_range(*dates, freq=freq)]
    rows = pd.MultiIndex.from_product(index, names=["sku", "store", "date"]).to_frame(index=False)
    level = 60 + 20 * rows.sku.str[1].astype(int) + rng.normal(0, 15, len(rows))
    return rows.assign(
        region=rows.store.map({"S0": "North", "S1": "South"}),
        units=level + rng.normal(0, noise, len(rows)),
        forecast=level,
        old=level + rng.normal(0, 15, len(rows)),
    )


def collapsed(rows, since="2024-06-01", which=True):
    return rows.assign(forecast=rows.forecast.mask((rows.date >= since) & which, rows.forecast * 0.7))


def reviewed(rows, **spec):
    return regreport.evaluate(rows, SPEC | spec)


def cost(rows, name="forecast"):
    error = rows[name] - rows.units
    return np.maximum(error, -3 * error)


def month(rows, number):
    return rows[rows.date.dt.month == number]


def days(span):
    return tuple(str(pd.Timestamp(each, unit="s").date()) for each in span)


def test_the_figures_are_those_of_the_latest_complete_period():
    rows = sales(("2024-01-01", "2024-07-10"))
    result = reviewed(rows)
    found, may, june = result.record, month(rows, 5), month(rows, 6)
    assert days(found.review.span) == ("2024-06-01", "2024-06-30")
    assert found.headline.value == pytest.approx(cost(june).mean())
    assert found.costs.total == pytest.approx(cost(june).sum())
    assert found.review.previous == pytest.approx(cost(may).mean())
    assert found.review.saving == pytest.approx((cost(june, "old") - cost(june)).sum())
    totals = cost(rows).groupby(rows.date.dt.month).sum()
    assert [each.total_cost for each in found.review.trend] == pytest.approx(list(totals[:6]))
    assert found.data.excluded == {"earlier_periods": 8 * 152, "later_periods": 8 * 10}
    assert (found.data.rows_read, found.data.missing) == (len(rows), 0)
    assert (result.decision, found.review.change) == ("use", "unclear")
    assert "June 2024 was on track" in page_one(result)
    assert "July 2024 is not complete yet, so its 80 rows are left out" in page_one(result)


def test_movers_are_changes_in_total_cost():
    rows = sales()
    rows = collapsed(rows, which=(rows.sku == "I2") & (rows.store == "S1"))
    result = reviewed(rows)
    found = result.record
    signed = cost(rows) * rows.date.dt.month.map({5: -1, 6: 1}).fillna(0)
    for column, keys, count in (("region", rows.region, 2), ("sku / store", rows.sku + " / " + rows.store, 5)):
        expected = signed.groupby(keys).sum().sort_values(key=abs, ascending=False)[:count]
        movers = [each for each in found.review.movers if each.column == column]
        assert [each.value for each in movers] == list(expected.index)
        assert [each.cost_change for each in movers] == pytest.approx(list(expected))
    item = month(rows, 6).query("sku == 'I2' and store == 'S1'")
    assert (found.top[0].value, found.top[0].cost_change) == ("I2 / S1", pytest.approx(expected.iloc[0]))
    assert found.top[0].bias == pytest.approx((item.forecast - item.units).sum() / item.units.sum())
    assert (found.review.change, found.decision.advises("look_into_movers")) == ("worse", True)
    assert "Ask what happened to I2 / S1" in page_one(result)


def test_the_item_to_fix_is_not_merely_the_largest():
    rows = sales()
    size = np.where(rows.sku == "I3", 20, 1)
    rows = rows.assign(
        units=rows.units * size, forecast=rows.forecast * size * np.where(rows.sku == "I1", 0.85, 1), old=0
    )
    result = reviewed(rows, report={"top": "sku"})
    assert result.record.top[0].value == "I3"
    assert "Improve the forecasts for I1." in page_one(result)


def test_a_segment_with_more_at_stake_goes_before_the_items():
    rows = sales()
    weekend = rows.date.dt.day_of_week > 4
    rows = rows.assign(day=np.where(weekend, "weekend", "weekday"))
    rows = rows.assign(forecast=rows.forecast - 7 * weekend - (rows.sku == "I0"))
    result = reviewed(rows, columns=SPEC["columns"] | {"segments": ["region", "day"]}, report={"top": "sku"})
    june = month(rows, 6)
    own = june[june.day == "weekend"]
    (first,) = excess_costs(result.record, result.record.spec)
    assert first.amount == pytest.approx(cost(own).sum() - cost(june).sum() * own.units.sum() / june.units.sum())
    assert re.search("Improve the forecasts for [^.]*weekend", page_one(result))
    shares = own.units.sum() / june.units.sum(), cost(own).sum() / cost(june).sum()
    assert re.search(r"only {:.0%} of the [a-z ]+, but {:.0%} of the cost".format(*shares), page_one(result))


def test_a_rise_everywhere_is_not_laid_on_the_largest_items():
    result = reviewed(collapsed(sales()))
    assert (result.record.review.change, result.record.decision.advises("look_into_movers")) == ("worse", False)
    assert "in many places" in page_one(result)


def test_a_weighted_mean_is_not_worded_as_the_total():
    result = reviewed(sales().assign(price=2.0), columns=SPEC["columns"] | {"weight": "price"})
    assert re.search(r"went from \$[\d.]+ to \$[\d.]+ per unit of price", page_one(result))


def test_overrides_are_told_apart_by_segment_only_beyond_chance():
    def page(rows):
        return page_one(reviewed(rows, forecast={"stages": ["old", "forecast"]}, report={}))

    rows = sales()
    towards_truth = np.where(rows.region == "North", 1, -1) * (rows.units - rows.forecast)
    assert re.search(
        "helped for .*North.*, but hurt for .*South", page(rows.assign(old=rows.forecast - towards_truth / 2))
    )
    by_chance = np.where(rows.date == "2024-06-30", towards_truth, 0) * (rows.sku == "I0")
    assert "but hurt" not in page(rows.assign(old=rows.forecast - by_chance / 2))


def test_movers_that_are_new_or_gone_say_so():
    rows = sales()
    rows = rows[((rows.sku != "I0") | (rows.date < "2024-06")) & ((rows.sku != "I1") | (rows.date >= "2024-06"))]
    movers = reviewed(rows, report={"top": "sku"}).record.review.movers
    only = {each.value: each.only for each in movers if each.only}
    assert only == {"I0": "before", "I1": "now"}


@pytest.mark.parametrize("freq", ["D", "MS"])
def test_a_period_waits_for_most_of_its_actuals(freq):
    rows = sales(freq=freq)

    def without(which):
        return reviewed(rows.assign(units=rows.units.mask(which))).record

    june = rows.date >= "2024-06"
    assert days(without(june & (rows.sku != "I0")).review.span)[0] == "2024-05-01"
    assert days(without(rows.sku != "I0").review.span)[0] == "2024-06-01"  # the others never have any
    one_late = without(june & (rows.sku == "I0"))
    assert days(one_late.review.span)[0] == "2024-06-01"
    assert "rows_excluded" in [step.finding.code for step in one_late.decision.steps if step.finding]


@pytest.mark.parametrize(("room", "action"), [(1.001, "use"), (0.999, "improve")])
@pytest.mark.parametrize("freq", ["D", "MS"])
def test_a_requirement_goes_by_the_measured_value(freq, room, action):
    rows = sales(freq=freq)
    june = month(rows, 6)
    result = reviewed(rows, targets={"mae": room * (june.forecast - june.units).abs().mean()})
    assert (result.decision, result.verdict) == (action, "meets" if room > 1 else "fails")


def test_gates_go_by_the_measured_value_too():
    rows = sales()
    nudge = np.where(rows.date == "2024-06-30", 0.01, 0) * np.sign(rows.forecast - rows.units)
    assert reviewed(rows.assign(old=rows.forecast + nudge), gate={"beat_baseline": True}).decision == "use"
    assert reviewed(rows.assign(old=rows.forecast - nudge), gate={"beat_baseline": True}).decision == "keep_current"
    assert reviewed(rows.assign(old=rows.forecast + nudge), gate={"beat_baseline": "5%"}).decision == "keep_current"
    by_region = (rows.forecast - rows.units).abs()[rows.date >= "2024-06"].groupby(rows.region).mean()
    found = reviewed(rows, targets={"mae": by_region.max() * 0.999}, gate={"meet_in_each": "region"}).record
    assert (found.verdict.status, found.decision.action) == ("meets", "improve")
    assert found.decision.reasons[0].shortfalls[0].value == by_region.idxmax()


def with_gaps(rows):
    return rows.assign(forecast=rows.forecast.mask(rows.index % 3 == 0))


@pytest.mark.parametrize(
    ("change", "spec", "action"),
    [
        (lambda rows: rows, {}, "use"),
        (lambda rows: rows, {"targets": None}, "no_requirement"),
        (lambda rows: rows, {"cost": None, "report": {}}, "use"),
        (lambda rows: rows, {"targets": {"bias": "0.01%"}}, "improve"),
        (lambda rows: rows[rows.date >= "2024-06"], {"targets": {"wape": "1%"}}, "improve"),
        (collapsed, {}, "keep_current"),
        (with_gaps, {}, "test_more"),
        (lambda rows: rows.assign(forecast=rows.forecast * 1000), {}, "check_data"),
    ],
)
def test_the_pages_are_brief_and_never_speak_of_switching_or_testing_more(change, spec, action):
    result = reviewed(change(sales()), **spec)
    assert result.decision == action
    assert not FOR_CANDIDATES.findall(text_of(result.outputs().html) + str(result))
    assert not re.findall("换用|改用|切换|再测|继续测试", text_of(result.outputs("zh").html))
    assert words_on_page_one(result.outputs()) <= 300


@pytest.mark.parametrize(
    ("period", "freq", "last", "span"),
    [
        ("month", "D", "2024-06-29", ("2024-05-01", "2024-05-31")),
        ("month", "B", "2024-06-28", ("2024-06-01", "2024-06-30")),  # a Friday, and the month's last working day
        ("month", "B", "2024-06-27", ("2024-05-01", "2024-05-31")),
        ("month", "W-MON", "2024-06-24", ("2024-06-01", "2024-06-30")),
        ("month", "W-MON", "2024-04-22", ("2024-03-01", "2024-03-31")),
        ("month", "MS", "2024-06-01", ("2024-06-01", "2024-06-30")),
        ("quarter", "MS", "2024-05-01", ("2024-01-01", "2024-03-31")),
        ("week", "D", "2024-06-29", ("2024-06-17", "2024-06-23")),
        ("day", "h", "2024-01-09 22:00", ("2024-01-08", "2024-01-08")),
        ("day", "h", "2024-01-09 23:00", ("2024-01-09", "2024-01-09")),
        ("day", "bh", "2024-01-24 16:00", ("2024-01-24", "2024-01-24")),  # the shop has closed
        ("day", "bh", "2024-01-24 15:00", ("2024-01-23", "2024-01-23")),
    ],
)
def test_a_period_is_complete_when_the_next_step_falls_outside_it(period, freq, last, span):
    assert days(reviewed(sales(("2024-01-01", last), freq), review=period).record.review.span) == span


@pytest.mark.parametrize("seed", range(3))
def test_events_at_random_times_complete_their_month(seed):
    rows = sales(("2024-04-01", "2024-06-30"))
    seconds = np.random.default_rng(seed).uniform(8 * 3600, 18 * 3600, len(rows)).round()
    rows = rows.assign(date=rows.date + pd.to_timedelta(seconds, "s"))
    assert days(reviewed(rows).record.review.span)[0] == "2024-06-01"
    assert days(reviewed(rows[rows.date < "2024-06-30"]).record.review.span)[0] == "2024-05-01"


def test_forecasts_of_the_future_do_not_complete_a_period():
    rows = sales(("2024-01-01", "2024-09-30"))
    found = reviewed(rows.assign(units=rows.units.mask(rows.date > "2024-07-10"))).record
    assert (days(found.review.span)[0], found.data.missing) == ("2024-06-01", 0)
    assert found.data.excluded["not_yet_known"] == 8 * 82


def test_a_part_of_a_first_period_is_not_compared_with():
    review = reviewed(sales(("2024-05-15", "2024-06-30"))).record.review
    assert (review.previous, review.change, review.movers) == (None, "unclear", [])
    assert "The data begins on 15 June 2024" in page_one(reviewed(sales(("2024-06-15", "2024-06-30"))))
    assert (
        reviewed(sales(("2024-04-30", "2024-06-30"), pd.offsets.MonthEnd()), review="quarter").record.review.late_start
        is None
    )
    assert reviewed(sales(("2024-05-02", "2024-06-30"))).record.review.movers


@pytest.mark.parametrize(
    ("rows", "spec", "cause"),
    [
        (sales().drop(columns="date"), {"columns": SPEC["columns"] | {"time": None}}, "needs a column of dates"),
        (sales().assign(date=lambda rows: rows.date.dt.day_of_year), {}, "holds step numbers"),
        (sales(("2024-06-01", "2024-06-20")), {}, "no month is complete yet.*2024-06-20.*ends on 2024-06-30"),
        (sales(("2024-06-15", "2024-06-15")), {}, "no month is complete yet"),
        (sales().eval("units = units * (date < '2024-06-01')"), {}, "month from 2024-06-01 is 0. Leave .* blank"),
        (sales(freq="MS"), {"review": "week"}, "more than a week apart"),
    ],
)
def test_a_review_that_cannot_be_made_stops_with_the_cause(rows, spec, cause):
    with pytest.raises(InputError, match=cause):
        reviewed(rows, **spec)


def test_a_slow_mover_may_sell_nothing_for_a_period():
    rows = sales(freq="MS").assign(units=lambda rows: 1.0 * (rows.index % 12 == 0), forecast=0.2, old=0.5)
    assert days(reviewed(rows, targets=None).record.review.span)[0] == "2024-06-01"


def test_a_zero_in_one_period_takes_mape_from_that_period_alone():
    rows = sales()
    review = reviewed(rows.assign(units=rows.units.mask(rows.index == 0, 0)), headline="mape").record.review
    assert ["mape" in each.metrics for each in review.trend] == [False] + [True] * 5
    assert review.previous == pytest.approx((month(rows, 5).forecast / month(rows, 5).units - 1).abs().mean())


def test_earlier_rows_are_part_of_the_id():
    rows = sales()
    assert reviewed(rows).id != reviewed(rows.assign(forecast=rows.forecast + (rows.date < "2024-02"))).id


@pytest.mark.parametrize("freq", ["D", "MS"])
def test_a_file_with_one_period_takes_its_trend_from_the_archive(tmp_path, freq):
    rows, archive = collapsed(sales(freq=freq)), regreport.Archive(tmp_path / "archive.db")
    archive.add(reviewed(month(rows, 5), review=None, title="Demand"))  # a candidate's test is no period of the trend
    for number in (1, 2, 4, 3, 5):
        archive.add(reviewed(month(rows, number)))
    result = archive.with_previous(reviewed(month(rows, 6)))
    alone, whole = result.record.review, reviewed(rows).record.review
    assert differences(whole.model_dump(exclude={"movers"}), alone.model_dump()) == []
    assert (alone.change, alone.movers, result.record.previous.change) == ("worse", [], "worse")
    assert "1 of the last 6 months" in page_one(result)
    assert not FOR_CANDIDATES.findall(text_of(archive.history("Demand").html))


def test_costs_under_other_prices_stay_out_of_the_trend(tmp_path):
    rows, archive = sales(), regreport.Archive(tmp_path / "archive.db")
    archive.add(reviewed(month(rows, 5), cost={"over": 10, "under": 30, "currency": "USD"}))
    review = archive.with_previous(reviewed(month(rows, 6))).record.review
    assert (review.previous, review.change, review.trend[0].total_cost) == (None, "unclear", None)
    assert list(review.trend[0].metrics) == ["wape"]


def test_a_rolling_window_does_not_hide_a_bad_month():
    rows = sales(("2023-06-01", "2024-06-30"))
    bad = rows.assign(forecast=rows.forecast.mask(rows.date >= "2024-06", rows.forecast * 0.85))
    earlier = reviewed(rows[rows.date < "2024-06"], review=None).record
    same, worse = (reviewed(each[each.date >= "2023-07"], review=None).record for each in (rows, bad))
    assert (set_beside(earlier, same).change, set_beside(earlier, worse).change) == ("unclear", "worse")


def test_each_value_gets_its_own_review_and_a_new_one_holds_up_nobody(caplog):
    rows = sales(("2024-01-01", "2024-07-10"))
    new = rows[(rows.date >= "2024-07") & (rows.store == "S0")].assign(store="S2", region="West")
    north, south = regreport.evaluate_each(pd.concat([rows, new]), SPEC, each="region")
    alone = reviewed(rows[rows.region == "South"]).record
    assert differences(alone.review.model_dump(), south.record.review.model_dump()) == []
    assert "S1" not in north.to_json().decode()
    assert "no report for region 'West': review: no month is complete" in caplog.text


def test_several_targets_are_each_reviewed():
    rows = pd.concat([sales().assign(what="steady"), collapsed(sales(seed=1)).assign(what="broken")])
    result = reviewed(rows, columns=SPEC["columns"] | {"output": "what"})
    changes = {name: each.review.change for name, each in result.record.outputs.items()}
    assert (changes, result.record.review.change) == ({"broken": "worse", "steady": "unclear"}, "worse")
    assert "1 of the 2 targets" in page_one(result)
    assert not FOR_CANDIDATES.findall(text_of(result.outputs().html))


def test_the_planners_page_of_the_docs_runs(cli, pango):
    page = (ROOT / "docs" / "review.md").read_text("utf-8")
    for language, name in (("text", "plan.csv"), ("yaml", "spec.yaml")):
        Path(name).write_text(re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)[0], "utf-8")
    Path("managers.csv").write_text("value,address\nNorth,ann@example.com\nSouth,cy@example.com\n")
    for line in re.findall(r"^regreport (.*)$", page, re.MULTILINE):
        arguments = [name for word in shlex.split(line) for name in (glob.glob(word) if "*" in word else [word])]
        if arguments[0] == "send":
            arguments += ["--from", "planner@example.com", "--dry-run", "mail.eml"]
        assert cli(*arguments).status == 0
    found = regreport.load("pack.pdf").record
    assert (days(found.review.span)[0], found.costs.total, found.review.previous) == (
        "2024-03-01",
        3 + 13,
        (5 + 21) / 2,
    )
    assert Path("mail-North.eml").exists()


def test_check_raises_the_alarm(cli, tmp_path):
    (tmp_path / "spec.yaml").write_text(
        "review: month\ntargets: {wape: 10%}\ncolumns: {actual: units, predicted: forecast}"
    )
    for rows, status in ((sales(), 0), (collapsed(sales()), 3)):
        rows[["date", "units", "forecast"]].to_csv(tmp_path / "rows.csv", index=False)
        assert cli("report", "rows.csv", "--spec", "spec.yaml", "-o", "r.json", "--check").status == status


def figures(rows):
    found = reviewed(rows).to_dict()
    return {key: found[key] for key in ("id", "review", "top", "metrics", "decision")}


def test_the_result_does_not_depend_on_batches_or_order(small_batches):
    rows = sales(("2024-03-20", "2024-07-10"))
    expected = figures(rows)
    with small_batches(200):
        assert differences(expected, figures(rows.sample(frac=1, random_state=0))) == []


def test_dask_and_spark_agree_with_one_process(as_cluster):
    rows = sales(("2024-03-20", "2024-07-10"))
    assert differences(figures(rows), figures(as_cluster(rows))) == []
