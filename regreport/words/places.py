"""Segments and stretches of time, as a reader would name them."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from decimal import Decimal
from itertools import pairwise

from regreport.record.estimates import Range, Shortfall
from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.words.content import present
from regreport.words.document import Cell
from regreport.words.language import as_datetime, capital
from regreport.words.voice import Voice

_NUMBER = r"(-?\d+(?:\.\d+)?)"
_RANGES = {"below": f"< {_NUMBER}", "from": f"≥ {_NUMBER}", "between": f"{_NUMBER} – {_NUMBER}", "exact": _NUMBER}
_ANY_AMOUNT = "*"  # the segment of all amounts, beside that of the blanks
_YES_NO = {"yes": "with", "true": "with", "no": "without", "false": "without", "": "blank"}
_HOLIDAY_SEASON = timedelta(days=14)  # for each holiday; a longer stretch holds one by chance
_DAY = timedelta(days=1)


def _range(say: Voice, value: str, column: str = "", unit: str = "") -> str | None:
    """A segment of amounts, such as "≥ 1600", in words. A single number is an amount only with a unit."""
    if value == _ANY_AMOUNT:
        return say("place.known")
    kind, texts = _parsed(value)
    if not texts or (kind == "exact" and not unit):
        return None
    years = all(re.fullmatch(r"(18|19|20)\d\d", text) for text in texts)  # these take no separator
    ends = [text if years else say.given(float(text), "plain") for text in texts]
    if unit:
        ends = [say.language.quantity(Decimal(text), unit) for text in texts]
        ends[0] = ends[0].removesuffix(say.language.shared_unit(*ends)) if kind == "between" else ends[0]
    dated = years and "year" in column.lower()
    return say.first(f"place.{kind}_year" if dated else "", f"place.{kind}", low=ends[0], high=ends[-1])


def _parsed(value: str) -> tuple[str, Sequence[str]]:
    """The kind of range, and its ends as they are written. Other values have no ends."""
    for kind, pattern in _RANGES.items():
        if match := re.fullmatch(pattern, value):
            return kind, match.groups()
    return "", ()


def bounds_of(value: str | None) -> Range | None:
    """Of a segment of amounts. None for any other, such as a single number, which may be a code."""
    kind, texts = _parsed(value or "")
    if kind in ("", "exact"):
        return None
    return -math.inf if kind == "below" else float(texts[0]), math.inf if kind == "from" else float(texts[-1])


def in_order(values: Sequence[str | None]) -> list[str | None] | None:
    """Amounts from the lowest up. None unless all are ranges or numbers."""
    ends = {value: _parsed(value or "")[1] for value in values}
    if not all(ends.values()):
        return None
    return sorted(values, key=lambda value: bounds_of(value) or (float(ends[value][0]),))


def _joined(values: Sequence[str]) -> Sequence[str]:
    """Ranges that touch become one, unless that would cover every amount."""
    values = [each or "" for each in in_order(values) or values]
    ranges = sorted(present(*map(bounds_of, values)))
    if len(ranges) < max(len(values), 2) or any(first[1] < second[0] for first, second in pairwise(ranges)):
        return values
    low = ranges[0][0]
    high = max(end for _, end in ranges)
    if math.isinf(low):
        return values if math.isinf(high) else [f"< {high:.15g}"]
    return [f"≥ {low:.15g}" if math.isinf(high) else f"{low:.15g} – {high:.15g}"]


def segment_label(say: Voice, value: str | None, column: str = "") -> str:
    """On a bar or in a cell, beside the name of its column. None is the pool of all others."""
    if value is None:
        return say("place.pooled")
    amounts = _range(say, value, column, name_and_money(say, column)[1])
    return capital(amounts or say.value(column, value)) or say("word.blank")


def name_and_money(say: Voice, column: str) -> tuple[str, str]:
    """A column's name and its unit, where that is money, which is short enough to stand on each bar."""
    name, unit = say.language.name_and_unit(say.words(column))
    return (name, unit) if unit and say.language.is_money(unit) else (say.words(column), "")


def _alone(say: Voice, column: str, value: str) -> str | None:
    """A value without its column: in the words that `labels` gives it, or as a name in a column that the spec names."""
    name = say.value(column, value)
    is_name = column in say.spec.columns.named_segments and not say.language.is_vague(name)
    return name if is_name or say.labels_value(column, value) else None


def _one_column(say: Voice, form: str, column: str, values: Sequence[str]) -> str:
    name = say.words(column)
    unit = ""
    kind = "one_column"
    if all(_parsed(each)[1] for each in values):
        counted = say.language.counted(name) if form == "clause" else ""
        counted = say.language.singular(counted) if list(values) == ["1"] else counted
        name, unit = (counted, "") if counted else say.language.name_and_unit(name)
        kind = "counted" if counted else "several" if " " not in name and say.language.singular(name) != name else kind
    shown = [
        _range(say, each, column, unit) or (say.value(column, each) if each else say("word.blank"))
        for each in _joined(values)
    ]
    keys = f"place.{form}.{kind}", f"place.{form}.one_column"
    return say.first(*keys, column=name, values=say.listing(shown, "last_choice"))


def _is_in_words(say: Voice, column: str) -> bool:
    """It has a label, or is a word such as "occupation" among the spec's segments. A shorter name is often a code."""
    is_word = column in say.spec.columns.named_segments and re.fullmatch("[a-z]{5,}", column)
    return bool(is_word) or column in (say.spec.labels or {})


def _described(say: Voice, values: Mapping[str, Sequence[str]]) -> str:
    """A column that is named in words fits in a clause. The grammar of any other is unknown: it is a label."""
    form = "clause" if all(_is_in_words(say, column) for column in values) else "label"
    first, *others = (_one_column(say, form, column, each) for column, each in values.items())
    text = say(f"place.{form}.two_columns", first=first, second=others[0]) if others else first
    return say(f"place.{form}.group", text=text)


def segments(say: Voice, column: str, values: Sequence[str]) -> str:
    """Some values of one column, to stand in a sentence: by name, or else described by the column."""
    names = present(*(_alone(say, column, value) for value in values))
    if len(names) == len(values):
        return say.listing(names)
    if len(values) == 1 and (kind := _YES_NO.get(values[0].lower())):
        return say(f"place.{kind}", column=say.words(column))
    return _described(say, {column: values})


def where(say: Voice, place: Finding | Shortfall) -> str:
    if not place.column:
        return ""
    if not isinstance(place, Finding) or not place.and_column:
        return segments(say, place.column, [place.value or ""])
    pairs = (place.column, place.value or ""), (place.and_column, place.and_value or "")
    first, second = (_alone(say, column, value) for column, value in pairs)
    if first and second:
        return say("place.within", first=first, second=second)
    if name := first or second:
        column, value = pairs[bool(first)]
        return say("place.within", first=name, second=_one_column(say, "label", column, [value]))
    return _described(say, {column: [value] for column, value in pairs})


def when(say: Voice, evaluation: Evaluation, spans: Sequence[Range]) -> str:
    def stretch(start: float, end: float) -> str:
        if evaluation.data.dated:
            return say.period(start, end)
        first, last = (f"{moment:.12g}" for moment in (start, end))
        return say("place.step", number=first) if first == last else say("place.steps", start=first, end=last)

    return say.some([stretch(*span) for span in spans], 2, "place.more_times")


def lately(say: Voice, evaluation: Evaluation, spans: Sequence[Range]) -> str:
    """The latest stretch, after a decline. In a backtest it goes by when the forecasts were made."""
    decline = evaluation.finding("drifts_over_time")
    dates = when(say, evaluation, spans[:1])
    return say("place.made", when=dates) if decline and decline.by_cutoff else dates


def holidays_in(say: Voice, spans: Sequence[Range]) -> list[str]:
    """The names of the public holidays in or next to the stretches, or nothing unless every stretch has one."""
    names: list[str] = []
    for span in spans if say.holidays and not say.monthly else ():
        first, last = (as_datetime(end).date() for end in span)
        near = [name for day, name in say.holidays.items() if first <= day <= last]
        near = near or [name for day, name in say.holidays.items() if day in (first - _DAY, last + _DAY)]
        if last - first >= _HOLIDAY_SEASON * len(near):
            return []
        names += map(say.words, near)
    return list(dict.fromkeys(names))


def holiday_on(say: Voice, time: float | None) -> str:
    if time is None or not say.holidays or say.monthly:
        return ""
    return say.words(say.holidays.get(as_datetime(time).date(), ""))


def moment(say: Voice, evaluation: Evaluation, time: float, style: str = "") -> Cell:
    """Without a style, as short as an axis over the whole period allows."""
    if not evaluation.data.dated:
        return Cell(f"{time:.12g}", time)
    start, end = evaluation.data.period or (0, 0)
    days = (end - start) / 86_400
    if say.monthly:
        style = "year" if say.yearly_figures else "tick_month"
    elif not style:
        style = "tick_time" if days < 3 else "tick_day" if days < 360 else "tick_month"
    return Cell(say.language.date(time, style), as_datetime(time).replace(tzinfo=None))
