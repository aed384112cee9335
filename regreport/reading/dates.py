"""Cells to times: seconds since 1970 on the data's own clock, or the user's step numbers as they are."""

import re
from datetime import date, datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from regreport.parallel import fill
from regreport.predictions import Floats
from regreport.reading.names import words
from regreport.reading.table import Column, Source, as_text, distinct, is_date, is_missing, is_number, to_mask

_MOMENT = (
    r"(?i)^(?P<day>.*?)(?:[T ,_]+(?:at )?(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r"\s*(?P<half>[AP]M)?\s*(?:Z|[A-Z]{3,4})?\s*(?:(?P<sign>[-+])(?P<zone>\d\d?):?(?P<part>\d\d)?)?)?$"
)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?(?:[-/.月] ?(\d\d?) ?日?|月)?")
_QUARTER = re.compile(r"(\d{4})[- ]?Q([1-4])|Q([1-4])[- /]?(\d{4})", re.IGNORECASE)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DAY = 86_400
_EPOCH = date(1970, 1, 1)
_SPREADSHEET_EPOCH = 25_569  # 1970 as a spreadsheet's day number
_TICKS = {"s": 1, "ms": 1e3, "us": 1e6, "ns": 1e9}


def holds_dates(head: Column) -> bool:
    if is_date(head) or is_number(head):
        return is_date(head)
    texts = as_text(head)
    days = pc.struct_field(
        pc.extract_regex(pc.utf8_trim_whitespace(texts.filter(pc.invert(is_missing(texts)))), _MOMENT), "day"
    )
    sample = [day or "" for day in days[:50].to_pylist()]
    dated = [day for day in sample if not re.fullmatch(r"\d+([.,]\d+)?", day) and (_day(day, True) or _day(day, False))]
    return bool(sample) and len(dated) >= 0.8 * len(sample)


def read_times(source: Source, date_format: str | None) -> tuple[Floats, bool]:
    """The times, and whether they are dates."""
    column = source.values
    if is_date(column):
        return _checked(source, _seconds(column)), True
    if is_number(column) and not date_format:
        return _from_numbers(source, np.asarray(column.cast(pa.float64(), safe=False).to_numpy(), float))
    if column.type == pa.string() and not date_format:
        try:
            return _checked(source, _seconds(column.cast(pa.timestamp("us")))), True
        except pa.ArrowInvalid:
            pass  # not plain ISO throughout
    texts, codes = distinct(column)
    texts = pc.utf8_trim_whitespace(pc.utf8_normalize(texts, "NFKC"))
    filled = ~to_mask(is_missing(texts))
    if not date_format and to_mask(pc.match_substring_regex(texts, r"^-?\d+(\.\d+)?(e\+?\d+)?$"))[filled].all():
        return _from_numbers(source, _numbers(pc.if_else(filled, texts, ""), np.nan)[codes])
    seconds = _formatted(source, texts, date_format) if date_format else _spelt(source, texts, codes)
    if (unread := filled & np.isnan(seconds))[codes].any():
        expected = f"does not fit input.date_format {date_format!r}." if date_format else "is not a date."
        raise source.error(
            int(unread[codes].argmax()), f'{expected} Correct it, or give input.date_format, such as "%d/%m/%Y".'
        )
    return _checked(source, seconds[codes]), True


def _checked(source: Source, seconds: Floats) -> Floats:
    beyond = (seconds < -3e10) | (seconds > 2.5e11)
    if beyond.any():
        raise source.error(int(beyond.argmax()), "is not a usable date. Leave the cell empty if the date is unknown.")
    return seconds


def _seconds(column: Column) -> Floats:
    def convert(part: slice) -> Floats:
        times = column[part]
        if pa.types.is_date(times.type):
            times = times.cast(pa.timestamp("s"), safe=False)
        elif times.type.tz:
            times = pc.local_timestamp(times)
        return times.cast(pa.int64()).to_numpy() / _TICKS[times.type.unit]

    return fill(len(column), convert)


def _numbers(texts: pa.Array, empty: float = 0.0) -> Floats:
    texts = texts.fill_null("")
    return pc.if_else(pc.equal(texts, ""), str(empty), texts).cast(pa.float64()).to_numpy(zero_copy_only=False)


def _from_numbers(source: Source, values: Floats) -> tuple[Floats, bool]:
    """Numbers are steps, unless they are plainly 20240131, a spreadsheet's day number or a Unix time."""
    values = np.where(np.isfinite(values), values, np.nan)
    if np.isnan(values).all():
        return values, False
    low, high = np.nanmin(values), np.nanmax(values)
    if 19_000_101 <= low <= high <= 22_001_231:
        days, places = np.unique(values, return_inverse=True)
        parsed = [None if np.isnan(day) else _day(f"{day:.10g}", True) for day in days]
        if sum(day is None for day in parsed) == np.isnan(days).sum():
            return np.array([_day_seconds(day) for day in parsed])[places], True
    named = {"date", "datetime", "timestamp", "日期"} & set(words(source.name))
    if 20_000 <= low <= high <= 80_000 and (named or _has_times_of_day(values[~np.isnan(values)][:1000])):
        return np.rint((values - _SPREADSHEET_EPOCH) * _DAY), True
    for ticks in _TICKS.values():
        if 6e8 * ticks <= low <= high <= 4e9 * ticks:
            return values / ticks, True
    return values, False


def _has_times_of_day(days: Floats) -> bool:
    """Fractions such as .041667 are whole minutes of a day, and no short decimals."""
    minutes = days * 1440
    return bool(np.allclose(minutes, np.rint(minutes), 0, 0.01) and (np.abs(days - days.round(3)) > 1e-5).any())


def _formatted(source: Source, texts: pa.Array, date_format: str) -> Floats:
    """Dates that are already in ISO form, as real dates in a workbook are, need no format."""
    try:
        cells = texts.to_pandas()
        parsed = pd.to_datetime(cells, format=date_format, errors="coerce", utc=True)
    except (ValueError, re.error) as error:
        raise source.error(0, f"cannot be read with input.date_format {date_format!r}: {error}") from None
    iso = pd.to_datetime(cells.where(cells.str.match(r"\d{4}-\d\d-\d\d")), format="ISO8601", errors="coerce", utc=True)
    first, second = (_seconds(pa.chunked_array([pa.array(times.dt.tz_localize(None))])) for times in (parsed, iso))
    return np.where(np.isnan(first), second, first)


def _spelt(source: Source, texts: pa.Array, codes: np.ndarray) -> Floats:
    parts = pc.extract_regex(texts, _MOMENT)
    spellings, places = distinct(pa.chunked_array([pc.struct_field(parts, "day")]))
    days = spellings.to_pylist()
    first, second = (np.array([_day_seconds(_day(day, day_first)) for day in days]) for day_first in (True, False))
    unread = np.isnan(first).sum(), np.isnan(second).sum()
    if unread[0] == unread[1] and (differ := ~np.isclose(first, second, rtol=0, equal_nan=True)).any():
        raise source.error(
            int(differ[places][codes].argmax()),
            "could be day first or month first, and the other dates do not settle it. "
            'Say which in the spec: input.date_format: "%d/%m/%Y" or "%m/%d/%Y".',
        )
    hour, minute, second_of, zone, zone_part = (
        _numbers(pc.struct_field(parts, name)) for name in ("hour", "minute", "second", "zone", "part")
    )
    half = pc.utf8_upper(pc.struct_field(parts, "half"))
    hour = np.where(to_mask(pc.not_equal(half, "")), hour % 12 + 12 * to_mask(pc.equal(half, "PM")), hour)
    offset = (zone * 3600 + zone_part * 60) * np.where(to_mask(pc.equal(pc.struct_field(parts, "sign"), "-")), -1, 1)
    clock = (first if unread[0] <= unread[1] else second)[places] + hour * 3600 + minute * 60 + second_of
    # Zones are brought onto one clock, the middle one among them, so that dates in the report stay local.
    local = np.sort(offset[~np.isnan(clock)])
    return clock - offset + (local[len(local) // 2] if len(local) else 0)


def _day_seconds(day: date | None) -> float:
    return np.nan if day is None else float((day - _EPOCH).days * _DAY)


def _day(text: str, day_first: bool) -> date | None:
    try:
        if match := _YEAR_LAST.fullmatch(text):
            day, month = (match[1], match[3]) if day_first or match[2] == "." else (match[3], match[1])
            return date(_year(match[4]), int(month), int(day))
        if match := _YEAR_FIRST.fullmatch(text):
            return date(int(match[1]), int(match[2]), int(match[3] or 1))
        if match := _QUARTER.fullmatch(text):
            return date(int(match[1] or match[4]), 3 * int(match[2] or match[3]) - 2, 1)
        if match := re.fullmatch(r"(\d\d?)[-/.](\d{4})", text):
            return date(int(match[2]), int(match[1]), 1)
        return _with_month_name(text) or date.fromisoformat(text)
    except (ValueError, OverflowError):
        return None


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.strptime(digits, "%y").year


def _with_month_name(text: str) -> date | None:
    """31 Jan 2024, Wednesday, January 31st, 2024, 31-Jan-24 and Jan 2024."""
    found = re.findall(r"[a-z]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower()))
    months = [_MONTHS.index(word[:3]) + 1 for word in found if word[:3] in _MONTHS]
    numbers = sorted((word for word in found if word.isdigit()), key=lambda word: len(word) == 4)
    if len(months) != 1 or len(found) - len(numbers) > 2 or not 1 <= len(numbers) <= 2:
        return None
    if len(numbers) == 1:
        return date(int(numbers[0]), months[0], 1) if len(numbers[0]) == 4 else None
    return date(_year(numbers[1]), months[0], int(numbers[0]))
