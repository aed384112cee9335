from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from regreport.reading.cells.dates import heading_dates
from regreport.reading.proposal import propose
from regreport.reading.sources import open_table
from regreport.spec import load_spec
from tests.reading.rows import dataset_of, refused, rows, saved

pytestmark = pytest.mark.usefixtures("any_batches")
DAYS = pd.date_range("2024-01-01", "2024-04-29")
MONTHS = pd.date_range("2021-01-01", periods=40, freq="MS")
HOURS = pd.date_range("2024-01-10 00:30:15", periods=30, freq="5h")


def text(cells):
    return "date;actual;predicted\n" + "".join(f"{cell};1;2\n" for cell in cells)


def times(cells, **spec):
    return list(rows(text(cells), columns={"time": "date"}, **spec).time)


@pytest.mark.parametrize(
    ("moments", "pattern"),
    [
        *(
            (DAYS, each)
            for each in ["%y/%m/%d", "%y.%m.%d", "%d/%m/%y", "%m-%d-%y", "%d.%m.%Y", "%Y%m%d", "%Y年%m月%d日"]
        ),
        *((DAYS, each) for each in ["%d-%b-%y", "%A, %B %d, %Y", "%a %d %b %Y", "%Y-%b-%d", "%G-W%V-%u", "%d%b%Y"]),
        *((MONTHS, each) for each in ["%b-%y", "%b %y", "%B %Y", "%m/%Y", "%Y-%m"]),
        *(
            (HOURS, each)
            for each in ["%Y-%m-%dT%H:%M:%SZ", "%m/%d/%Y %I:%M:%S %p", "%d.%m.%Y %H:%M:%S.000", "%Y-%m-%d %H:%M:%S CET"]
        ),
        (MONTHS[9:21], "%b-%y"),
        (MONTHS[::3], "%b-%y"),
        (DAYS[12:31], "%d/%m/%y"),
        (MONTHS + pd.Timedelta(days=14), "%d/%m/%y"),
        (MONTHS + pd.Timedelta(days=14), "%y/%m/%d"),
        (pd.date_range("2024-01-01", periods=30, freq="7D"), "%y/%m/%d"),
        (pd.date_range("2024-01-01", periods=30, freq="7D"), "%d/%m/%y"),
    ],
)
def test_spellings(moments, pattern):
    assert times(moments.strftime(pattern)) == list(moments)


@pytest.mark.parametrize(
    "pattern", ["%y/%m/%d", "%d%m%Y", "%Y-%d-%m", "%j of %Y", "week %G/%V/%u", "%b %d '%y at %H.%M"]
)
def test_a_given_format(pattern):
    assert times(DAYS.strftime(pattern), input={"date_format": pattern}) == list(DAYS)


@pytest.mark.parametrize(("pattern", "said"), [("%d/%m/%Y", "'now' does not fit"), ("mixed", "no strptime codes")])
def test_a_given_format_lets_nothing_else_pass(pattern, said):
    refused(said, text(["13/01/2024", "now"]), columns={"time": "date"}, input={"date_format": pattern})


def test_quarters_and_numbers():
    assert times(["2024-Q2", "Q3 2024"]) == [pd.Timestamp("2024-04-01"), pd.Timestamp("2024-07-01")]
    assert times([45292, 45292.5]) == times([1704067200, 1704110400]) == times(["2024-01-01", "2024-01-01 12:00"])
    assert not dataset_of(rows(text([1, 2]), columns={"time": "date"})).dated


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (DAYS[:20].strftime("%y/%m/%d"), "year first or last"),
        (DAYS[:9].strftime("%d/%m/%Y"), "line 3, column 'date': '02/01/2024' could be day first or month first"),
        (DAYS[:14].strftime("%b-%d"), "or lack it"),
        ([*DAYS[:20].strftime("%d/%m/%Y"), "31/02/2024"], "line 22, column 'date': '31/02/2024' is not a date"),
        (["2024-01-01", "9999-12-31"], "not a usable date"),
        (["2024-01-01", "7"], "line 3"),
    ],
)
def test_what_is_unclear_is_refused(cells, said):
    refused(said, text(cells), columns={"time": "date"})


@pytest.mark.parametrize("pattern", ["%Y-%m-%dT%H:%M:%S%z", "%d %b %Y %H:%M %z", None])
def test_times_in_text_keep_their_wall_clock_when_the_offset_changes(pattern):
    moments = pd.date_range("2021-03-20 22:00", "2021-03-28 23:00", freq="8h", tz="Europe/Berlin")
    cells = moments.strftime(pattern) if pattern else [each.isoformat() for each in moments]
    assert times(cells) == list(moments.tz_localize(None))
    assert times(cells, input={"date_format": pattern}) == list(moments.tz_localize(None))


@pytest.mark.parametrize(("zone", "hour"), [("GMT+8", 8), ("Z", 0), ("UTC-03:00", -3), ("Asia/Shanghai", 8), (None, 0)])
def test_parquet_with_nanoseconds_in_any_zone(zone, hour):
    ticks = pa.array(86_400 * 10**9 * np.arange(19_000, 19_010) + 1)
    stamps = ticks.cast(pa.timestamp("ns", zone))
    others = {"took": ticks.cast(pa.duration("ns")), "at": pa.array(range(10)).cast(pa.time64("ns"))}
    pq.write_table(pa.table({"date": stamps, "actual": range(10), "predicted": range(10), **others}), "data.parquet")
    found = rows(Path("data.parquet"), columns={"segments": "auto"})
    assert found.time[0].round("s") == pd.Timestamp("2022-01-08") + pd.Timedelta(hours=hour)


def test_an_unknown_zone_is_named():
    stamps = pa.array([0, 1, 2]).cast(pa.timestamp("s", "Mars/Olympus"))
    data = pa.table({"date": stamps, "actual": [1, 2, 3], "predicted": [1, 2, 3]})
    refused("'Mars/Olympus' is unknown", data, columns={"time": "date"})


def test_headings_that_are_dates():
    headings = ["SKU", "Jan-24", "2024-02", "2024-03-01", "Q2 2024", "Total", "12", "Market 24"]
    assert heading_dates(headings) == headings[1:5]


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Australia/Lord_Howe", "-03:30", "UTC"])
def test_zoned_timestamps_keep_their_wall_clock(zone):
    moments = pd.date_range("2024-03-29", "2024-04-08", freq="7h 15min", tz="UTC").tz_convert(zone)
    found = rows(pd.DataFrame({"time": moments, "actual": 1, "predicted": 2}))
    assert list(found.time) == list(moments.tz_localize(None))


def test_a_cutoff_shares_the_order_of_the_times_and_prints_as_a_date():
    columns = {"time": "ds", "cutoff": "made"}
    found = rows("ds,made,actual,predicted / 13/02/2024,01/02/2024,1,2 / 14/02/2024,01/02/2024,1,2", columns=columns)
    assert list(found.time - found.cutoff) == [pd.Timedelta(days=12), pd.Timedelta(days=13)]
    frame = pd.DataFrame({"made": DAYS[:2], "ahead": pd.to_timedelta([1, 2], "D"), "actual": 1, "predicted": 2})
    found = rows(frame, columns={"fold": "made", "horizon": "ahead"})
    assert (list(found.fold), list(found.horizon)) == (["2024-01-01", "2024-01-02"], [1, 2])


def test_steps_with_a_total_and_a_stretch_of_blanks():
    lines = "".join(f"{step},10,20 / " for step in [1, 2, 3, *[""] * 20, 4])
    found = rows(f"t,actual,predicted / {lines}Total,240,480", columns={"time": "t"})
    assert list(found.time.dropna()) == [1, 2, 3, 4]


def test_blank_times_are_gaps():
    assert list(np.isnat(rows(text(["2024-01-31", "", "NaT", "1 Feb 2024"]), columns={"time": "date"}).time)) == [
        0,
        1,
        1,
        0,
    ]


@pytest.mark.parametrize(("last", "proposed"), [("20/01/2024", "date"), ("31/02/2024", None)])
def test_the_whole_column_decides_whether_a_first_spec_names_it(last, proposed):
    cells = [*DAYS[:12].repeat(85).strftime("%d/%m/%Y"), last]  # the first 1,000 rows fit both orders
    spec = load_spec({})
    assert propose(open_table(saved(text(cells)), spec), spec).columns.get("time") == proposed
