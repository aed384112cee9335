"""Cells to times: seconds since 1970 as the data's own clocks showed them, or the user's step numbers as they are."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import or_
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.arrow import BLANK, text_array, to_arrow, to_numpy
from regreport.batch import Codes, Floats
from regreport.reading.cells.columns import (
    DAY,
    TICKS,
    Column,
    as_floats,
    as_text,
    by_value,
    first_of_each,
    is_date,
    is_missing,
    is_number,
    matches,
    wall_clock,
)
from regreport.reading.cells.date_text import DAY_FIRST, MONTH_FIRST, SHORT_YEAR, YEAR_FIRST, parse_date, parse_texts
from regreport.reading.names import words
from regreport.reading.table import FirstRows, Pointer, TwoReadings, summed

_SPREADSHEET_EPOCH = 25_569  # 1970 as a spreadsheet's day number
_SERIALS = 20_000, 80_000  # a spreadsheet's days from 1954 to 2119
_COMPACT = 19_000_101, 22_001_231  # numbers that may be dates, as 20240131 is
_GIVE_FORMAT = 'give input.date_format, such as "%d/%m/%Y".'


class _Readings(NamedTuple):
    """For each cell; NaN where it is not that."""

    number: Floats
    times: Floats  # in one row, or for other text than ISO in a row for each order; infinite where that is no date
    offset: Floats  # seconds ahead of UTC


def _seconds(times: Column) -> Floats:
    return as_floats(times.cast(pa.int64())) / TICKS[times.type.unit]


def _parse(column: Column, date_format: str | None) -> _Readings:
    none = np.broadcast_to(np.nan, len(column))
    if not (is_date(column) or date_format):
        column = _cast_if_plain(column)
        if is_number(column):
            return _Readings(as_floats(column), none[None], none)
    if is_date(column):
        times = column.cast(pa.timestamp("s"), safe=False) if pa.types.is_date(column.type) else column
        local = _seconds(wall_clock(times))
        return _Readings(none, local[None], local - _seconds(times) if times.type.tz else none)
    texts = as_text(column).fill_null(BLANK)
    numeric = matches(texts, r"^\s*-?\d+(\.\d+)?(e\+?\d+)?\s*$") & (not date_format)
    number = none.copy()
    number[numeric] = as_floats(pc.utf8_trim_whitespace(texts.filter(to_arrow(numeric))))
    worded = ~numeric & ~to_numpy(is_missing(texts))
    times, offset = parse_texts(pc.if_else(to_arrow(worded), texts, BLANK), date_format)
    times[:SHORT_YEAR][np.isnan(times[:SHORT_YEAR]) & worded] = np.inf
    return _Readings(number, times, offset)


def _cast_if_plain(column: Column) -> Column:
    """ISO text as timestamps, by Arrow's own cast, unless it has offsets, which that would lose."""
    if column.type == pa.string():
        zone = "UTC" if matches(column[:50], "Z$").any() and pc.all(pc.ends_with(column, "Z")).as_py() else None
        with suppress(pa.ArrowInvalid):
            column[:50].cast(pa.timestamp("us", zone))  # to fail is slow, so fail early
            return column.cast(pa.timestamp("us", zone))
    return column


def _compact_dates(numbers: Floats) -> Floats:
    """20240131 in seconds since 1970; NaN for any other number."""
    values, places = np.unique(numbers, return_inverse=True)
    days = [parse_date(f"{value:.0f}")[DAY_FIRST] if value % 1 == 0 else np.nan for value in values.tolist()]
    return np.array(days)[places] * DAY


@dataclass(frozen=True, eq=False)
class Clock:
    """How a column's cells become times."""

    date_format: str | None = None
    order: int = DAY_FIRST
    in_utc: bool = False  # times with a zone are given as instants
    numbers: Literal["steps", "compact", "spreadsheet"] | int | None = None  # or the ticks in a second of Unix time

    @property
    def dated(self) -> bool:
        return self.numbers != "steps"

    def read(self, column: Column) -> Floats:
        return by_value(column, self._read)

    def _read(self, column: Column) -> Floats:
        readings = _parse(column, self.date_format)
        if self.numbers is None:
            times = readings.times[self.order % len(readings.times)]
            return times - (np.nan_to_num(readings.offset) if self.in_utc else 0)
        values = np.where(np.isfinite(readings.number), readings.number, np.nan)
        if self.numbers == "spreadsheet":
            return np.rint((values - _SPREADSHEET_EPOCH) * DAY)
        if self.numbers == "compact":
            return _compact_dates(values)
        return values if self.numbers == "steps" else values / self.numbers


@dataclass(frozen=True, eq=False)
class TimeProfile:
    """What a column of times shows. It adds up over chunks, and then settles the column's Clock."""

    seen: FirstRows
    low: float  # of the cells that are numbers
    high: float
    days: frozenset[tuple[float, ...]]  # in each order, of the cells whose year could be in doubt

    @classmethod
    def of(cls, column: Column, row: Codes, date_format: str | None) -> "TimeProfile":
        cells, row = first_of_each(column, row)
        number, times, offset = _parse(cells, date_format)
        seen = FirstRows()
        time = np.fmin.reduce(times)
        seen.note("date", row[~np.isnan(time)])
        seen.note("beyond", row[(time < -3e10) | (time > 2.5e11)])  # about the years 1000 and 9900
        seen.note("zoned", row[~np.isnan(offset)])
        if "zoned" in seen:
            seen.note("time of day", row[np.nan_to_num(time, posinf=0) % DAY > 0])
            seen.note("local", row[np.abs(offset) > 0])
        days = []
        if len(times) > 1:
            for order in range(SHORT_YEAR):
                seen.note(f"unread {order}", row[np.isinf(times[order])])
            times = np.nan_to_num(times, posinf=0)
            year_first = (times[YEAR_FIRST] != times[DAY_FIRST]) & (times[YEAR_FIRST] != 0)
            seen.note("day or month", row[times[DAY_FIRST] != times[MONTH_FIRST]])
            seen.note("year in doubt", row[year_first])
            seen.note("may lack year", row[times[SHORT_YEAR] != 0])
            days = np.unique(times[:, year_first | (times[SHORT_YEAR] != 0)] // DAY, axis=1).T.tolist()
        finite = np.isfinite(number)
        number = number[finite]
        row = row[finite]
        seen.note("number", row)
        low = number.min(initial=np.inf)
        high = number.max(initial=-np.inf)
        if _within(low, high, *_COMPACT):
            seen.note("not compact", row[np.isnan(_compact_dates(number))])
        if _within(low, high, *_SERIALS):  # .041667 is a whole minute of a day, and no short decimal
            seen.note("not minutes", row[np.abs(number * 1440 - np.rint(number * 1440)) > 0.01])
            seen.note("long fraction", row[np.abs(number - number.round(3)) > 1e-5])
        return cls(seen, low, high, frozenset(map(tuple, days)))

    def __add__(self, other: "TimeProfile") -> "TimeProfile":
        return summed(self, other, low=min, high=max, days=or_)

    def clock(self, name: str, date_format: str | None, point: Pointer, beside: "TimeProfile | None" = None) -> Clock:
        """A column `beside` this one, as a cutoff is beside the time, shares its order of day and month."""
        seen = self.seen
        if "date" not in seen:
            return Clock(date_format, numbers=self._kind_of_numbers(name))
        unread = max(seen.get(f"unread {order}", np.inf) for order in range(3))
        if (row := min(unread, seen.get("number", np.inf))) < np.inf:
            expected = f"does not fit input.date_format {date_format!r}." if date_format else "is not a date."
            raise point(int(row), f"{expected} Correct it, or {_GIVE_FORMAT}")
        if "beyond" in seen:
            raise point(seen["beyond"], "is not a usable date. Leave the cell empty if the date is unknown.")
        if "may lack year" in seen:  # Jan-24 is a month, unless Jan-23, Jan-25 and so on make it a day
            years, months = (len(set(each)) for each in np.divmod(_months(self._days_in(DAY_FIRST)), 12))
            if years > 27 or (years > 3 and months < min(years, 12)):
                raise TwoReadings(
                    point(seen["may lack year"], f"could be a day or a year. Write the year out, or {_GIVE_FORMAT}")
                )
        evidence = self + beside if beside and (self + beside)._fitting_orders() else self
        return Clock(date_format, evidence._order(seen, point))

    def key_clock(self, date_format: str | None, point: Pointer, other: "TimeProfile") -> Clock:
        """For a key that is paired with the `other` table's: by the instant, where both have zones."""
        if {"local", "time of day"} <= set(self.seen) and "zoned" not in other.seen:
            raise point(
                self.seen["local"],
                "has a time zone, but the other table's times have none, so they could be local or UTC. "
                "Give both a zone, or neither.",
            )
        return replace(self.clock("date", date_format, point, other), in_utc="zoned" in other.seen)

    def _fitting_orders(self) -> list[int]:
        return [order for order in range(3) if f"unread {order}" not in self.seen]

    def _days_in(self, order: int) -> Floats:
        return np.array(sorted({each[order] for each in self.days}))

    def _order(self, own: FirstRows, point: Pointer) -> int:
        """What could be read two ways is refused, at a row of the column's `own`."""
        fitting = self._fitting_orders()
        year_first = self._days_in(YEAR_FIRST)
        if "year in doubt" in own and YEAR_FIRST in fitting[1:] and len(year_first) > 1:
            year_last = self._days_in(fitting[0])
            lead = _fullness(year_first) / _fullness(year_last) if len(year_first) > 5 else 1
            if lead > 2:
                return YEAR_FIRST
            if lead > 0.5 and np.ptp(year_first) < np.ptp(year_last):
                raise TwoReadings(
                    point(own["year in doubt"], f"could have its year first or last. To say which, {_GIVE_FORMAT}")
                )
        if fitting[:2] == [DAY_FIRST, MONTH_FIRST] and "day or month" in own:
            raise TwoReadings(
                point(
                    own["day or month"],
                    "could be day first or month first, and the other dates do not settle it. "
                    'Say which in the spec: input.date_format: "%d/%m/%Y" or "%m/%d/%Y".',
                )
            )
        return fitting[0]

    def _kind_of_numbers(self, name: str) -> Literal["steps", "compact", "spreadsheet"] | int:
        """Numbers are steps, unless they are plainly 20240131, a spreadsheet's day number or a Unix time."""
        if _within(self.low, self.high, *_COMPACT) and "not compact" not in self.seen:
            return "compact"
        named = {"date", "datetime", "timestamp", "日期"} & set(words(name))
        times_of_day = "long fraction" in self.seen and "not minutes" not in self.seen
        if _within(self.low, self.high, *_SERIALS) and (named or times_of_day):
            return "spreadsheet"
        unix = (ticks for ticks in TICKS.values() if _within(self.low, self.high, 6e8 * ticks, 4e9 * ticks))
        return next(unix, "steps")  # from 1989 to 2096


def _within(low: float, high: float, first: float, last: float) -> bool:
    return first <= low <= high <= last


def _fullness(days: Floats) -> float:
    """The share of their days, weeks or months that these dates fill. Read the wrong way round, dates lie scattered."""
    months = _months(days)
    steps = np.diff(months if len(set(months)) == len(days) else days.astype(int))
    return float(len(steps) * np.gcd.reduce(steps) / steps.sum()) if len(steps) else 1.0


def _months(days: Floats) -> Codes:
    return days.astype("datetime64[D]").astype("datetime64[M]").astype(int)


def holds_dates(head: Column) -> bool:
    """Whether most of the first filled cells are dates."""
    if is_date(head) or is_number(head):
        return is_date(head)
    texts = as_text(head)
    texts = texts.filter(pc.invert(is_missing(texts)))[:200]
    return bool(len(texts) and np.isfinite(_parse(texts, None).times).any(axis=0).mean() >= 0.8)


def heading_dates(names: Sequence[str]) -> list[str]:
    """The headings that are dates, as the months of a planner's sheet are."""
    times = _parse(text_array(names), None).times
    return [name for name, own in zip(names, times.T, strict=True) if np.isfinite(own).any()]
