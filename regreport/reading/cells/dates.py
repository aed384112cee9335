"""Cells to times: seconds since 1970 as the data's own clocks showed them, or the user's step numbers as they are.

Each cell is read in every order of day, month and year. The order that fits the whole column is taken, and where
several fit with different results, the user is asked. Numbers that are no dates count from an origin, or are steps.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from operator import or_
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.arrow import NO_TEXT, text_array, to_numpy
from regreport.batch import Codes, Floats, Mask
from regreport.reading.cells.columns import (
    DAY,
    TICKS,
    Column,
    as_floats,
    as_text,
    by_value,
    cast_or_keep,
    distinct,
    first_of_each,
    is_date,
    is_missing,
    is_number,
    wall_clock,
)
from regreport.reading.cells.date_text import DAY_FIRST, ORDERS, YEAR_FIRST, parse_texts
from regreport.reading.cells.numbers import Style, read_numbers
from regreport.reading.names import words
from regreport.reading.table import FirstRows, Pointer, TwoReadings, summed

_SPREADSHEET_EPOCH = 25_569  # 1970 as a spreadsheet's day number
_SERIALS = 20_000, 80_000  # a spreadsheet's days from 1954 to 2119
_COMPACT = 19_000_101, 22_001_231  # numbers that may be dates, as 20240131 is
_UNIX = 6e8, 4e9  # seconds from 1989 to 2096
_GIVE_FORMAT = 'give input.date_format, such as "%d/%m/%Y" or "%m/%d/%Y".'


def _typed(column: Column, date_format: str | None) -> Column:
    """Timestamps or numbers where Arrow's own cast reads all cells, and else text, with null for a gap.

    That cast would lose an offset, so it gets only times without one, or in UTC.
    """
    if is_date(column) or (is_number(column) and not date_format):
        return column
    texts = as_text(column)
    zone = "UTC" if pc.all(pc.ends_with(texts, "Z")).as_py() else None
    if not date_format and is_date(stamps := cast_or_keep(texts, pa.timestamp("us", zone))):
        return stamps
    texts = pc.if_else(is_missing(texts), NO_TEXT, pc.utf8_trim_whitespace(texts))
    return texts if date_format else cast_or_keep(texts, pa.float64())


def _times(column: Column, date_format: str | None) -> tuple[Floats, Floats]:
    """Of a `_typed` column: the times, and their zones' seconds ahead of UTC. Both are NaN for a gap.

    The times are infinite where a cell is no date. They have a row for each order, or one for all.
    """
    no_zone = np.broadcast_to(np.nan, len(column))
    if is_date(column):
        stamps = column.cast(pa.timestamp("s"), safe=False) if pa.types.is_date(column.type) else column
        local = _seconds(wall_clock(stamps))
        return local[None], local - _seconds(stamps) if stamps.type.tz else no_zone
    unread = np.where(to_numpy(column.is_null(nan_is_null=True)), np.nan, np.inf)
    if is_number(column) and not _within(as_floats(column), _COMPACT).any():
        return unread[None], no_zone
    texts, places = distinct(column)
    times, offsets = parse_texts(texts, date_format)
    return np.fmin(times[:, places], unread), offsets[places]


def _seconds(stamps: Column) -> Floats:
    return as_floats(stamps.cast(pa.int64())) / TICKS[stamps.type.unit]


@dataclass(frozen=True, eq=False)
class Clock:
    """How a column's cells become times."""

    date_format: str | None = None
    order: int = DAY_FIRST
    in_utc: bool = False  # times with a zone are given as instants
    ticks: float | None = None  # in a second, where the cells are numbers that count
    origin: int = 0  # the count for 1970
    dated: bool = True

    def read(self, column: Column) -> Floats:
        return by_value(column, self._read)

    def _read(self, column: Column) -> Floats:
        if self.ticks:
            counts = read_numbers(column, Style())
            seconds = np.where(np.isfinite(counts), (counts - self.origin) / self.ticks, np.nan)
            return seconds.round() if self.origin else seconds
        times, offsets = _times(_typed(column, self.date_format), self.date_format)
        return times[self.order % len(times)] - (np.nan_to_num(offsets) if self.in_utc else 0)


@dataclass(frozen=True, eq=False)
class TimeProfile:
    """What a column of times shows. It adds up over chunks, and then settles the column's Clock."""

    seen: FirstRows
    low: float  # of the cells that are numbers
    high: float
    days: frozenset[tuple[float, ...]]  # in each order, of the cells for which they differ

    @classmethod
    def of(cls, column: Column, row: Codes, date_format: str | None) -> "TimeProfile":
        column, row = first_of_each(column, row)
        column = _typed(column, date_format)
        times, offsets = _times(column, date_format)
        time = times.min(axis=0)
        seen = FirstRows()
        for order in ORDERS:
            seen.note(f"unread {order}", row[np.isinf(times[order % len(times)])])
        differing = time < times.max(axis=0)
        seen.note("in doubt", row[differing])
        seen.note("beyond", row[np.isfinite(time) & ((time < -3.1e10) | (time > 2.5e11))])  # the years 990 and 9900
        seen.note("zoned", row[~np.isnan(offsets)])
        if "zoned" in seen:
            seen.note("local", row[(np.abs(offsets) > 0) & (np.nan_to_num(time, posinf=0) % DAY > 0)])
        days = frozenset(map(tuple, np.unique(np.floor(times[:, differing] / DAY), axis=1).T))
        if not is_number(column):
            seen.note("date", row[~np.isnan(time)])
            return cls(seen, np.inf, -np.inf, days)
        numbers = as_floats(column)
        serial = np.where(_within(numbers, _SERIALS), numbers, 0)  # .041667 is a whole minute, and no short decimal
        seen.note("not minutes", row[np.abs(serial * 1440 - np.rint(serial * 1440)) > 0.01])
        seen.note("long fraction", row[np.abs(serial - serial.round(3)) > 1e-5])
        numbers = numbers[np.isfinite(numbers)]
        return cls(seen, numbers.min(initial=np.inf), numbers.max(initial=-np.inf), days)

    def __add__(self, other: "TimeProfile") -> "TimeProfile":
        return summed(self, other, low=min, high=max, days=or_)

    @property
    def _fitting(self) -> list[int]:
        return [order for order in ORDERS if f"unread {order}" not in self.seen]

    def clock(self, name: str, date_format: str | None, point: Pointer, beside: "TimeProfile | None" = None) -> Clock:
        """A column `beside` this one, as a cutoff is beside the time, shares its order of day and month."""
        if "date" not in self.seen and not (self._fitting and self.low <= self.high):
            return self._counting(name)
        if not self._fitting:
            expected = f"does not fit input.date_format {date_format!r}." if date_format else "is not a date."
            raise point(self.seen.starting("unread")[-1][0], f"{expected} Correct it, or {_GIVE_FORMAT}")
        if "beyond" in self.seen:
            raise point(self.seen["beyond"], "is not a usable date. Leave the cell empty if the date is unknown.")
        if "in doubt" not in self.seen:
            return Clock(date_format)
        order, *others = (self + beside if beside and (self + beside)._fitting else self)._orders()
        if others:
            doubt = "have its year first or last, or lack it" if YEAR_FIRST in others else "be day first or month first"
            problem = f"could {doubt}, and the other dates do not settle it. To say which, {_GIVE_FORMAT}"
            raise TwoReadings(point(self.seen["in doubt"], problem))
        return Clock(date_format, order)

    def key_clock(self, date_format: str | None, point: Pointer, other: "TimeProfile") -> Clock:
        """For a key that is paired with the `other` table's: by the instant, where both have zones."""
        if "local" in self.seen and "zoned" not in other.seen:
            raise point(
                self.seen["local"],
                "has a time zone, but the other table's times have none, so they could be local or UTC. "
                "Give both a zone, or neither.",
            )
        return replace(self.clock("date", date_format, point, other), in_utc="zoned" in other.seen)

    def _orders(self) -> list[int]:
        """Those that fit, with different results. Nearly any 31/01/24 fits year first too, but then lies scattered.

        So that order is taken only if its dates are far fuller, and is in doubt if as full and far closer together.
        """
        days = np.transpose(list(self.days))
        orders = sorted({days[order].tobytes(): order for order in reversed(self._fitting)}.values())
        if YEAR_FIRST not in orders[1:]:
            return orders
        usual, other = (np.unique(days[order]) for order in (orders[0], YEAR_FIRST))
        lead = _fullness(other) / _fullness(usual) if len(other) > 5 else 1
        if lead > 2:
            return [YEAR_FIRST] if other[0] > -366 else orders  # an earlier year only stands for a lacking one
        return orders if lead > 0.5 and 4 * np.ptp(other) < np.ptp(usual) else orders[:-1]

    def _counting(self, name: str) -> Clock:
        """Numbers are steps, unless they are plainly a spreadsheet's day numbers or Unix times."""
        named = {"date", "datetime", "timestamp", "日期"} & set(words(name))
        times_of_day = "long fraction" in self.seen and "not minutes" not in self.seen
        ends = np.array([self.low, self.high])
        if _within(ends, _SERIALS).all() and (named or times_of_day):
            return Clock(ticks=1 / DAY, origin=_SPREADSHEET_EPOCH)
        for ticks in TICKS.values():
            if _within(ends / ticks, _UNIX).all():
                return Clock(ticks=ticks)
        return Clock(ticks=1, dated=False)


def _within(values: Floats, bounds: tuple[float, float]) -> Mask:
    return (values >= bounds[0]) & (values <= bounds[1])


def _fullness(days: Floats) -> float:
    """The share of their days, weeks or months that these dates fill."""
    months = days.astype("datetime64[D]").astype("datetime64[M]").astype(int)
    steps = np.diff(months if len(set(months)) == len(days) else days.astype(int))
    return float(len(steps) * np.gcd.reduce(steps) / max(steps.sum(), 1))


def _are_dates(texts: Column) -> Any:
    return np.isfinite(_times(texts, None)[0]).any(axis=0)


def holds_dates(head: Column) -> bool:
    """Whether most of the first filled cells are dates. Numbers are not, whatever they may stand for."""
    filled = _typed(head, None).drop_null()[:200]
    return bool(len(filled) and not is_number(filled) and _are_dates(filled).mean() >= 0.8)


def heading_dates(names: Sequence[str]) -> list[str]:
    """The headings that are dates, as the months of a planner's sheet are."""
    return list(compress(names, _are_dates(text_array(names))))
