"""Cells to times: seconds since 1970 on the data's own clock, or the user's step numbers as they are."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
import pyarrow as pa

from regreport.batch import Codes, Floats
from regreport.errors import InputError
from regreport.reading.cells import zones
from regreport.reading.cells.columns import (
    Column,
    as_floats,
    as_text,
    by_value,
    first_of_each,
    is_date,
    is_missing,
    is_number,
    to_mask,
)
from regreport.reading.cells.date_text import (
    DAY_FIRST,
    FIRST_COMPACT,
    LAST_COMPACT,
    MONTH_FIRST,
    YEAR_FIRST,
    Readings,
    compact_days,
    read_text,
)
from regreport.reading.cells.zones import DAY, TICKS
from regreport.reading.names import words
from regreport.reading.table import numbered
from regreport.reading.traits import Pointer, Seen

_SPREADSHEET_EPOCH = 25_569  # 1970 as a spreadsheet's day number
_FIRST_SERIAL, _LAST_SERIAL = 20_000, 80_000  # such numbers may be days
_ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST
_GIVE_FORMAT = 'give input.date_format, such as "%d/%m/%Y".'


def _parse(column: Column, date_format: str | None) -> Readings:
    none = np.broadcast_to(np.nan, len(column))
    if is_number(column) and not date_format:
        return Readings(as_floats(column), np.broadcast_to(none, (3, len(column))), none, [])
    if column.type == pa.string() and not date_format:
        with suppress(pa.ArrowInvalid):  # unless it is plain ISO throughout; to fail is slow, so fail early
            column[:50].cast(pa.timestamp("us"))
            column = column.cast(pa.timestamp("us"))
    if not is_date(column):
        return read_text(as_text(column), date_format)
    times = column.cast(pa.timestamp("s"), safe=False) if pa.types.is_date(column.type) else column
    seconds = as_floats(times.cast(pa.int64())) / TICKS[times.type.unit]
    ahead = zones.offsets(times).astype(float) if times.type.tz else none
    return Readings(none, np.broadcast_to(seconds + ahead if times.type.tz else seconds, (3, len(column))), ahead, [])


@dataclass(frozen=True)
class Clock:
    """How a column's cells become times."""

    date_format: str | None = None
    order: int = DAY_FIRST
    ahead: float | None = None  # times with a zone are moved to the clock that is this far ahead of UTC
    numbers: Literal["steps", "compact", "spreadsheet"] | int | None = None  # or the ticks in a second of Unix time

    @property
    def dated(self) -> bool:
        return self.numbers != "steps"

    def read(self, column: Column) -> Floats:
        return by_value(column, self._read)

    def _read(self, column: Column) -> Floats:
        readings = _parse(column, self.date_format)
        if self.numbers is None:
            moved = 0.0 if self.ahead is None else np.nan_to_num(self.ahead - readings.ahead)
            return readings.clock[self.order] + moved
        values = np.where(np.isfinite(readings.number), readings.number, np.nan)
        if self.numbers == "spreadsheet":
            return np.rint((values - _SPREADSHEET_EPOCH) * DAY)
        if self.numbers == "compact":
            return compact_days(np.nan_to_num(values))
        return values if self.numbers == "steps" else values / self.numbers


@dataclass(frozen=True)
class TimeFacts:
    seen: Seen = field(default_factory=Seen)
    low: float = np.inf  # of the cells that are numbers
    high: float = -np.inf
    days: frozenset[tuple[int, float]] = frozenset()  # in each order, of the cells whose year could be in doubt
    zones: Counter[float] = field(default_factory=Counter)  # rows by how far ahead of UTC their text says they are

    @classmethod
    def of(cls, column: Column, row: Codes, date_format: str | None) -> "TimeFacts":
        cells, first = first_of_each(column, row)
        readings, seen, days = _parse(cells, date_format), Seen(), set[tuple[int, float]]()
        for trait, places in readings.traits:
            seen.note(trait, first[places])
            for order in _ORDERS:
                clock = readings.clock[order, places]
                if trait == "text":
                    seen.note(f"unread {order}", first[places][np.isnan(clock)])
                else:
                    days.update((order, day) for day in np.unique(clock[~np.isnan(clock)] // DAY).tolist())
        if "first" in seen:
            seen.note("open order", first[np.abs(readings.clock[DAY_FIRST] - readings.clock[MONTH_FIRST]) > 0])
        clock = np.fmax.reduce(readings.clock) if readings.traits else readings.clock[0]
        seen.note("date", first[~np.isnan(clock)])
        seen.note("beyond", first[(clock < -3e10) | (clock > 2.5e11)])
        seen.note("zoned", first[~np.isnan(readings.ahead)])
        zones: Counter[float] = Counter()
        if "zoned" in seen:
            seen.note("time of day", first[clock % DAY > 0])
            seen.note("local", first[np.abs(readings.ahead) > 0])
        if "zoned" in seen and not is_date(cells):
            ahead = by_value(column, lambda cells: _parse(cells, date_format).ahead)
            zones.update(dict(zip(*np.unique(ahead[~np.isnan(ahead)], return_counts=True), strict=True)))
        numbers, first = readings.number[np.isfinite(readings.number)], first[np.isfinite(readings.number)]
        seen.note("number", first)
        low, high = numbers.min(initial=np.inf), numbers.max(initial=-np.inf)
        if low >= FIRST_COMPACT and high <= LAST_COMPACT:
            seen.note("not compact", first[np.isnan(compact_days(numbers))])
        if low >= _FIRST_SERIAL and high <= _LAST_SERIAL:  # .041667 is a whole minute of a day, and no short decimal
            seen.note("not minutes", first[np.abs(numbers * 1440 - np.rint(numbers * 1440)) > 0.01])
            seen.note("long fraction", first[np.abs(numbers - numbers.round(3)) > 1e-5])
        return cls(seen, low, high, frozenset(days), zones)

    def __add__(self, other: "TimeFacts") -> "TimeFacts":
        extent = min(self.low, other.low), max(self.high, other.high)
        return TimeFacts(self.seen + other.seen, *extent, self.days | other.days, self.zones + other.zones)

    def clock(self, name: str, date_format: str | None, point: Pointer, beside: "TimeFacts | None" = None) -> Clock:
        """A column `beside` this one, as a cutoff is beside the time, shares its order and its clock."""
        if "text" not in self.seen and "date" not in self.seen:
            return Clock(date_format, numbers=self._kind_of_numbers(name))
        both = self + beside if beside and "date" in beside.seen else self
        unread = [self.seen.get(f"unread {order}", np.inf) for order in _ORDERS]
        if (row := min(max(unread), self.seen.get("number", np.inf))) < np.inf:
            expected = f"does not fit input.date_format {date_format!r}." if date_format else "is not a date."
            raise point(int(row), f"{expected} Correct it, or {_GIVE_FORMAT}")
        if "beyond" in self.seen:
            raise point(self.seen["beyond"], "is not a usable date. Leave the cell empty if the date is unknown.")
        if "short" in self.seen and self._days_without_year():
            raise point(self.seen["short"], f"could be a day or a year. Write the year out, or {_GIVE_FORMAT}")
        order = (both if any(f"unread {order}" not in both.seen for order in _ORDERS) else self)._order(self, point)
        # Times of day are brought onto one clock, the middle one among them, so that dates in the report stay local.
        aheads = sorted(both.zones) if "time of day" in both.seen else []
        middle = np.searchsorted(np.cumsum([both.zones[each] for each in aheads]), both.zones.total() // 2, "right")
        return Clock(date_format, order, aheads[middle] if aheads else None)

    def key_clock(self, date_format: str | None, point: Pointer, other: "TimeFacts") -> Clock:
        """For a key that is paired with the `other` table's: by the instant, where both have zones."""
        if {"local", "time of day"} <= set(self.seen) and "zoned" not in other.seen:
            raise point(
                self.seen["local"],
                "has a time zone, but the other table's times have none, so they could be local or UTC. "
                "Give both a zone, or neither.",
            )
        clock = self.clock("date", date_format, point, other)
        return replace(clock, ahead=0 if "zoned" in self.seen and "zoned" in other.seen else None)

    def _kind_of_numbers(self, name: str) -> Literal["steps", "compact", "spreadsheet"] | int:
        """Numbers are steps, unless they are plainly 20240131, a spreadsheet's day number or a Unix time."""
        if FIRST_COMPACT <= self.low <= self.high <= LAST_COMPACT and "not compact" not in self.seen:
            return "compact"
        named = {"date", "datetime", "timestamp", "日期"} & set(words(name))
        times_of_day = "long fraction" in self.seen and "not minutes" not in self.seen
        if _FIRST_SERIAL <= self.low <= self.high <= _LAST_SERIAL and (named or times_of_day):
            return "spreadsheet"
        return next((ticks for ticks in TICKS.values() if 6e8 * ticks <= self.low <= self.high <= 4e9 * ticks), "steps")

    def _days_in(self, order: int) -> Floats:
        return np.sort([day for each, day in self.days if each == order])

    def _days_without_year(self) -> bool:
        """Jan-24 is a month, unless Jan-23, Jan-25 and so on make it a day."""
        years, months = np.divmod(_months(self._days_in(DAY_FIRST)), 12)
        return len(set(years)) > 27 or 12 > len(set(months)) < len(set(years)) > 3

    def _order(self, own: "TimeFacts", point: Pointer) -> int:
        fitting = [order for order in _ORDERS if f"unread {order}" not in self.seen]
        if "first" not in own.seen:
            return DAY_FIRST
        if fitting[0] != fitting[-1] == YEAR_FIRST and len(self._days_in(YEAR_FIRST)) > 1:
            last, first = self._days_in(fitting[0]), self._days_in(YEAR_FIRST)
            lead = _fullness(first) / _fullness(last) if len(first) > 5 else 1
            if lead > 2:
                return YEAR_FIRST
            if lead > 0.5 and np.ptp(first) < np.ptp(last):
                raise point(own.seen["first"], f"could have its year first or last. To say which, {_GIVE_FORMAT}")
        if fitting[:2] == [DAY_FIRST, MONTH_FIRST] and (row := own.seen.get("open order")):
            raise point(
                row,
                "could be day first or month first, and the other dates do not settle it. "
                'Say which in the spec: input.date_format: "%d/%m/%Y" or "%m/%d/%Y".',
            )
        return fitting[0]


def _fullness(days: Floats) -> float:
    """The share of their days, weeks or months that these dates fill. Read the wrong way round, dates lie scattered."""
    months = _months(days)
    steps = np.diff(months if len(set(months)) == len(days) else days.astype(int))
    return float(len(steps) * np.gcd.reduce(steps) / steps.sum()) if len(steps) else 1.0


def _months(days: Floats) -> Codes:
    return days.astype("datetime64[D]").astype("datetime64[M]").astype(int)


def holds_dates(head: Column) -> bool:
    if is_date(head) or is_number(head):
        return is_date(head)
    readings = read_text(as_text(head).filter(~to_mask(is_missing(as_text(head))))[:200], None)
    filled = (
        sum(len(places) for trait, places in readings.traits if trait == "text") + np.isfinite(readings.number).sum()
    )
    return bool(filled and np.isfinite(readings.clock).any(axis=0).sum() >= 0.8 * filled)


def reads_as_times(column: Column, date_format: str | None) -> bool:
    """Whether these cells can be read as times without a question."""
    with suppress(InputError):
        TimeFacts.of(column, numbered(1, len(column)), date_format).clock("", date_format, lambda *_: InputError())
        return True
    return False
