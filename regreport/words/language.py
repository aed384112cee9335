"""One language: its sentences with their slots filled, and its way with numbers, money, dates and lists."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.dates import format_datetime
from babel.numbers import get_decimal_symbol, get_group_symbol

from regreport.errors import InputError, quoted
from regreport.words.catalogue import SLOT, load_catalogue

_PLAIN_RANGE = (Decimal("1e-8"), Decimal("1e15"))


def capital(text: str) -> str:
    """A first word such as "kWh", "iPhone" or "pm25" stays as it is."""
    word = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if word.islower() and not any(map(str.isdigit, word)) else text


class Language:
    def __init__(self, code: str, templates: Path | None = None) -> None:
        self._entries = load_catalogue(code, templates)
        try:
            self.locale = Locale.parse(self._entries["format.locale"])
            self._spaced = re.compile(self._entries["format.space_between"] or "(?!)")
            self._measured_in = re.compile(self._entries["format.measured_in"])
            self._counted = re.compile(self._entries["format.counted"])
            self._vague = re.compile(self._entries["format.vague"])
            self._plurals, self._singulars = (
                [(re.compile(ending), other) for ending, other in self._entries[f"format.{rules}"]]
                for rules in ("plurals", "singulars")
            )
            self._scales = [(Decimal(size), pattern) for size, pattern in self._entries["format.scales"]]
            self._unit_scales = {word: int(power) for word, power in self._entries["format.unit_scales"]}
            self._money_words = dict(self._entries["format.money_words"])
        except (ValueError, ArithmeticError, UnknownLocaleError, re.error) as error:
            raise InputError(f"The settings under 'format' in {code}.yaml cannot be used: {error}") from None
        self.tag: str = self._entries["format.tag"]
        self._separators = str.maketrans({",": get_group_symbol(self.locale), ".": get_decimal_symbol(self.locale)})

    def __contains__(self, key: str) -> bool:
        return key in self._entries or f"{key}.other" in self._entries

    def say(self, key: str, /, **slots: object) -> str:
        """A whole number in the slot `count` also chooses the plural form."""
        count, keys = slots.get("count"), [f"{key}.other", key]
        if isinstance(count, int):
            keys.insert(0, f"{key}.{self.locale.plural_form(count)}")
        for candidate in keys:
            if candidate in self._entries:
                return self._fill(self._entries[candidate], slots)
        raise InputError(f"There is no sentence for {quoted(key)}. The record is damaged, or from a newer regreport.")

    def _fill(self, sentence: str, slots: dict[str, object]) -> str:
        """One pass, so that braces in a user's text are never read as slots. {Name} is {name} with a capital."""
        text = ""
        for place, piece in enumerate(SLOT.split(sentence)):
            if place % 2:
                if piece.lower() not in slots:
                    raise InputError(f"There is no figure for {{{piece}}} in the sentence {quoted(sentence)}.")
                value = slots[piece.lower()]
                filled = self.number(Decimal(value), scaled=False) if isinstance(value, int) else str(value)
                piece = filled if piece.islower() else capital(filled)
            if self._spaced.fullmatch(text[-1:] + piece[:1]):
                text += " "
            text += piece
        return text

    def sentences(self, *sentences: str | None) -> str:
        return self._entries["format.between_sentences"].join(filter(None, sentences))

    def listing(self, items: Iterable[str], word: str = "last_item") -> str:
        *first, last = list(items) or [""]
        joined = self._entries["format.between_items"].join(first)
        return self.say(f"format.{word}", first=joined, last=last) if first else last

    def plural(self, noun: str) -> str:
        return _inflected(noun, self._plurals)

    def singular(self, noun: str) -> str:
        return _inflected(noun, self._singulars)

    def is_vague(self, value: str) -> bool:
        """Whether a segment's value, such as "High" or "SI2", says nothing without the name of its column."""
        return bool(self._vague.search(value))

    def name_and_unit(self, label: str) -> tuple[str, str]:
        """Such as "distance" and "miles". The unit is empty where the label names none."""
        match = self._measured_in.fullmatch(label)
        return (match[1], match[2]) if match and match.lastindex == 2 else (label, "")

    def counted(self, label: str) -> str:
        """What follows the number where the label names a count, such as "years of service". Else nothing."""
        match = self._counted.fullmatch(label)
        return match[1] if match and match.lastindex else ""

    def unscaled(self, value: Decimal, unit: str) -> tuple[Decimal, str]:
        """0.086 "billion tonnes" are 86,000,000 "tonnes". A currency's name becomes its code or sign."""
        word, _, rest = unit.partition(" ")
        if rest and word in self._unit_scales:  # "hundred million" has two
            return self.unscaled(value.scaleb(self._unit_scales[word]), rest.removeprefix("of "))
        return value, self._money_words.get(unit, unit)

    def number(self, value: Decimal, *, scaled: bool = True, cents: bool = False) -> str:
        """With the digits that `value` has, trailing zeros included. With `cents`, one decimal becomes two."""
        size, sign = abs(value), "−" if value < 0 else ""
        if size and not _PLAIN_RANGE[0] <= size < _PLAIN_RANGE[1]:
            return f"{sign}{size.normalize():e}"
        for scale, pattern in self._scales if scaled else ():
            if size >= scale and len(size.normalize().as_tuple().digits) <= 4:
                return self._fill(pattern, {"number": self.number((value / scale).normalize(), scaled=False)})
        pattern = ",.2f" if cents and size.as_tuple().exponent == -1 else ",f"
        return sign + format(size, pattern).translate(self._separators)

    def shared_unit(self, low: str, high: str) -> str:
        """The words after the number, where two amounts have the same. A scale such as "million" is no unit."""
        ours, theirs = (re.sub(r"^.*[\d%]", "", amount) for amount in (low, high))
        for _, pattern in self._scales:
            ours, theirs = (words.removeprefix(SLOT.sub("", pattern)) for words in (ours, theirs))
        return ours if ours == theirs and ours != low else ""

    def is_money(self, unit: str) -> bool:
        _, unit = self.unscaled(Decimal(1), unit)
        return unit in self.locale.currencies or unicodedata.category(unit[-1]) == "Sc"

    def quantity(self, value: Decimal, unit: str) -> str:
        value, name = self.unscaled(value, unit)
        if self.is_money(name):
            return self.money(value, name)
        number = self.number(value)
        money, _, per = name.partition(" ")
        if per and self.is_money(money):  # "USD per hour"
            return self.say("unit.amount", number=self.money(value, money), unit=per)
        if name == "%":
            return self.say("unit.percent", number=number)
        return self.say("unit.amount", number=number, unit=self.singular(name) if number == "1" else name)

    def unit_name(self, unit: str) -> str:
        """A currency goes by its name where amounts do, and otherwise by its code."""
        if unit not in self.locale.currencies or "{name}" not in self._entries["format.money"]:
            return unit
        return self._entries.get(f"format.currencies.{unit}", self.locale.currencies[unit])

    def money(self, value: Decimal, currency: str) -> str:
        value = value if abs(value) >= _PLAIN_RANGE[0] else Decimal(0)
        number, sign = self.number(abs(value), cents=True), "−" if value < 0 else ""
        if currency in self.locale.currencies:
            symbol = self.locale.currency_symbols.get(currency, currency)
            if symbol[-1].isalpha():
                symbol += "\u00a0"
            return sign + self.say("format.money", number=number, symbol=symbol, name=self.unit_name(currency))
        if self.is_money(currency):
            return f"{sign}{currency}{number}"
        return sign + self.say("unit.amount", number=number, unit=currency)

    def date(self, moment: datetime | float, style: str = "date") -> str:
        """`style` names a pattern under `format`."""
        return format_datetime(as_datetime(moment), self._entries[f"format.{style}"], locale=self.locale)

    def period(self, first: datetime, last: datetime, style: str = "date") -> str:
        """From one `date`, `month` or `year` to another, with a shared month or year said once."""
        start, end = (self.date(moment, style) for moment in (first, last))
        if start == end:
            return end
        if first.year == last.year:
            shared = "months" if style == "month" else "same_month" if first.month == last.month else "same_year"
            start = self.date(first, f"{shared}.start")
            end = self.date(last, f"{shared}.end")
        return self.say("word.period", start=start, end=end)


def as_datetime(moment: datetime | float) -> datetime:
    """A number is seconds since 1970."""
    return moment if isinstance(moment, datetime) else datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=moment)


def _inflected(noun: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
    return next((ending.sub(other, noun, 1) for ending, other in rules if ending.search(noun)), noun)
