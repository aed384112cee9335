"""Text to dates and times of day. A column has few different ones of either, so each is parsed once, in Python."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache, partial

import numpy as np
import pyarrow.compute as pc

from regreport.arrow import to_numpy
from regreport.batch import Floats
from regreport.reading.cells.columns import Column, zone_offset

# Only the whole column can tell in which order 03/04/05 stands, so each cell is read in all three.
ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST = range(3)

_EPOCH = datetime(1970, 1, 1)
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary?|ch|il|[eisy]|ust|t|t?ember|ober)?(?![a-z])"
_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {  # in this order, to one of the shapes below
    rf"^(?!{_MONTH})[a-z]+\.?,? (?=.*{_MONTH})": "",  # a weekday
    r"(?<=\d)(st|nd|rd|th)\b|[年月日]": " ",
    _MONTH: r" \1 ",
    r"^(\d{4})(\d\d)(\d\d)$": r"\1 \2 \3",
    r"^q(\d)\W?(\d{4})$": r"\2q\1",
    r"^(\d{4})\W?q([1-4])$": lambda quarter: f"{quarter[1]} {3 * int(quarter[2]) - 2}",
    r"^(\d{4})-?w(\d\d)-?(\d)?$": lambda week: "{} w {} {}".format(*week.groups("1")),
    r"^(\d\d?)\. ?(\d\d?)\. ?": r"\1 dot \2 dot ",
    r"[-/.,' ]+": " ",
    r"^ | $": "",
    rf"^{_MONTH} \d\d$": r"\g<0> or 1004",  # Jan-24 may lack its year, for which this leap year then stands
}
_FORMATS = {  # by shape, in which 9 is a short number and 99 a year; with a format for each order where they differ
    "99 9 9": ["%Y %m %d"],
    "9 9 99": ["%d %m %Y", "%m %d %Y", "%d %m %Y"],
    "9 9 9": ["%d %m %y", "%m %d %y", "%y %m %d"],
    "9 dot 9 dot 99": ["%d dot %m dot %Y"],  # no country puts the month first with dots
    "9 dot 9 dot 9": ["%d dot %m dot %y", "%d dot %m dot %y", "%y dot %m dot %d"],
    "99 9": ["%Y %m"],
    "9 99": ["%m %Y"],
    "99 w 9 9": ["%G w %V %u"],
    "9 jan 99": ["%d %b %Y"],
    "9 jan 9": ["%d %b %y"],
    "jan 9 99": ["%b %d %Y"],
    "jan 9 9": ["%b %d %y"],
    "99 jan 9": ["%Y %b %d"],
    "99 jan": ["%Y %b"],
    "jan 99": ["%b %Y"],
    "jan 9 or 99": ["%b %y or 1004", "%b %y or 1004", "%b %d or %Y"],
}
_TIME = r"([01]?\d|2[0-4]):([0-5]?\d)(?::([0-6]?\d)(?:[.,:](\d+))?)?\s*([AP]M)?\s*([A-Z]*\s*(?:[-+]\d\d?(?::?\d\d)?)?)"
_PARTS = r"(?s)^(?P<date>.*?)(?:[T ,_]+(?:at )?(?P<time>\d\d?:\d(?:[^ ]| [^\d])*))?$"
_TIME_CODES = r"[T ,_]+(at )?%[HI]:%M(?!.*%[Yy]).*"
_MOST_UNREADABLE = 1_000  # different texts; beyond them the column is prose, and the rest of it is not looked at


def _seconds(text: str, date_format: str) -> float:
    with suppress(ValueError, re.error):  # a faulty format fits no cell
        return (datetime.strptime(text, date_format).replace(tzinfo=None) - _EPOCH).total_seconds()
    return np.nan


@lru_cache(100_000)
def _parse_date(date_format: str | None, cell: str) -> list[float]:
    """Seconds since 1970 in each order. A given format lets only ISO dates pass beside it, as a workbook's come so."""
    if date_format:
        given = _seconds(cell, date_format)
        return [_seconds(cell, "%Y-%m-%d") if np.isnan(given) else given]
    text = unicodedata.normalize("NFKC", cell[:60]).lower()
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    shape = re.sub(r"\d\d?", "9", re.sub(_MONTH, "jan", text))
    return [_seconds(text, each) for each in _FORMATS.get(shape, [])] or [np.nan]


@lru_cache(100_000)
def _parse_time(text: str) -> tuple[float, float]:
    """Seconds since midnight, and the zone's offset if it names one."""
    if not (found := re.fullmatch(_TIME, text.upper() or "0:00")):
        return np.nan, np.nan
    hour, minute, second, fraction, half, zone = found.groups("")
    hours = int(hour) % 12 + 12 * (half == "PM") if half else int(hour)
    offset = zone_offset(zone)
    return 3600 * hours + 60 * int(minute) + float(f"0{second}.{fraction}"), np.nan if offset is None else offset


def _each_once(texts: Column, parse: Callable[[str], Sequence[float]], width: int) -> Floats:
    """A row for each part of the result, and a column for each cell."""
    coded = texts.dictionary_encode()
    found = np.full((len(coded.dictionary), width), np.nan)
    unreadable = 0
    for place, text in enumerate(coded.dictionary.to_pylist()):
        found[place] = parse(text)
        unreadable += np.isnan(found[place]).all()
        if unreadable > _MOST_UNREADABLE:
            break
    return found.T[:, to_numpy(coded.indices)]


def parse_texts(texts: Column, date_format: str | None) -> tuple[Floats, Floats]:
    """Seconds since 1970 on each cell's own clock, in a row for each order; and the offsets. NaN for none."""
    parts = pc.extract_regex(texts, _PARTS)
    seconds, offsets = _each_once(parts.field("time"), _parse_time, 2)
    parse = partial(_parse_date, date_format and re.sub(_TIME_CODES, "", date_format))
    return _each_once(parts.field("date"), parse, len(ORDERS)) + seconds, offsets
