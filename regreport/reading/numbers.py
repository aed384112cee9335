"""Cells to numbers, in the spellings of spreadsheets and people. What could be read two ways is refused."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport import limits
from regreport.errors import InputError, quoted
from regreport.parallel import fill
from regreport.predictions import Floats, Mask
from regreport.reading.table import MISSING, Column, Source, as_text, is_missing, is_mixed, is_number, to_mask

_MONEY = r"[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN|BRL|元|円|kr\.?|zł"
_CELL = (
    rf"^(?P<open>\()?\s*(?P<sign>[-+])?\s*(?P<before>{_MONEY})?\s*(?P<inner>[-+(])?\s*"
    r"(?P<digits>[\d.,' ]*\d[.,]?)(?P<exponent>[eE][-+]?\d+)?\s*"
    rf"(?P<percent>%)?\s*(?P<after>{_MONEY})?\s*(?P<close>[-)])?$"
)
_WRAPPED = r"^(?:(?:np\.float\d+|tensor|array)\(([^()]*)\)|'(.*))$"
_VALID = {
    ".": r"^(\d*|[1-9]\d{0,2}((,\d{3})+|( \d{3})+|('\d{3})+)|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?$",
    ",": r"^(\d*|[1-9]\d{0,2}((\.\d{3})+|( \d{3})+|('\d{3})+))(,\d*)?$",
}
_OTHER = {".": ",", ",": "."}


def plain_decimal(head: Column) -> str | None:
    """The decimal mark of cells that are all bare numbers and prove it; "" for whole numbers; otherwise None."""
    cells = [cell for cell in head.to_pylist() if cell.strip().lower() not in MISSING]
    for mark in ".,":
        if all(re.fullmatch(rf"-?\d+([{mark}]\d+)?([eE][-+]?\d+)?", cell, re.ASCII) for cell in cells):
            fractions = [cell for cell in cells if mark in cell]
            if not fractions:
                return ""
            if not all(re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", cell) for cell in fractions):
                return mark
    return None


def holds_numbers(head: Column) -> bool:
    """Whether most filled cells look like numbers."""
    if is_number(head):
        return True
    texts = _cleaned(as_text(head))
    filled = ~to_mask(is_missing(texts))
    return bool(not filled.any() or to_mask(pc.match_substring_regex(texts, _CELL))[filled].mean() >= 0.5)


def read_numbers(sources: Sequence[Source], decimal: str | None) -> tuple[list[Floats], bool]:
    """Columns of one file, read together because they share their conventions. Also: whether they had % signs."""
    for source in sources:
        if pa.types.is_duration(source.values.type):
            raise InputError(
                f"{source.table.name}: column {quoted(source.name)} holds durations, which have no unit. "
                "Convert it to numbers, such as with .dt.total_seconds() / 60."
            )
    spelt = {source.name: _Spelt(source) for source in sources if not is_number(source.values)}
    proven = {mark for column in spelt.values() for mark in column.proven}
    if any(source.table.delimiter and source.name not in spelt and _has_fractions(source.values) for source in sources):
        proven |= {"."} if sources[0].table.delimiter == "," else set()
    read = [
        spelt[source.name].values(decimal or spelt[source.name].decimal(proven))
        if source.name in spelt
        else _floats(source.values)
        for source in sources
    ]
    return [_in_range(s, values) for s, values in zip(sources, read, strict=True)], _check_signs(sources, spelt, read)


def _has_fractions(column: Column) -> bool:
    return bool(pc.any(pc.not_equal(column[:1000], pc.floor(column[:1000]))).as_py())


def _floats(column: Column) -> Floats:
    return fill(len(column), lambda part: column[part].cast(pa.float64(), safe=False).to_numpy())


def _in_range(source: Source, values: Floats) -> Floats:
    """Values too small to matter become 0, so that no ratio overflows."""
    tiny, huge = 1 / limits.MAGNITUDE, limits.MAGNITUDE
    if (values > huge).any() or (values < -huge).any():
        beyond = (np.abs(values) > huge) & np.isfinite(values)
        if beyond.any():
            raise source.error(
                int(beyond.argmax()), f"is too large; the limit is {huge:g}. Is it a marker for missing?"
            )
    negligible = (values < tiny) & (values > -tiny) & (values != 0)
    return np.where(negligible, 0.0, values) if negligible.any() else values


def _cleaned(texts: Column) -> Column:
    texts = pc.replace_substring_regex(texts.fill_null(""), r"\p{No}", "#")  # or 10² would become 102 below
    texts = pc.utf8_trim_whitespace(pc.utf8_normalize(texts, "NFKC"))
    texts = pc.replace_substring_regex(texts, _WRAPPED, r"\1\2")
    texts = pc.replace_substring_regex(texts, r"^\[+\s*([^\[\]]*?)\s*\]+$", r"\1")
    return pc.replace_substring(pc.replace_substring_regex(texts, "[−–]", "-"), "’", "'")


class _Spelt:
    """A column of text, taken apart into sign, digits, currency and percent sign."""

    def __init__(self, source: Source) -> None:
        self.source = source
        column = source.values
        texts = _cleaned(pc.struct_field(column, "text") if is_mixed(column) else as_text(column))
        self.known = _floats(pc.struct_field(column, "number")) if is_mixed(column) else np.full(len(column), np.nan)
        endless = to_mask(pc.match_substring_regex(texts, r"^[-+]?(inf|infinity|∞)$", ignore_case=True))
        self.known = np.where(endless, np.inf, self.known)
        self.filled = ~to_mask(is_missing(texts)) & ~endless
        self.parts = pc.extract_regex(texts, _CELL)
        opened = self._has("open") | self._is("inner", r"\(")
        signs = opened.astype(int) + self._has("sign") + self._is("inner", "[-+]") + self._is("close", "-")
        self.valid = {mark: self._is("digits", pattern) for mark, pattern in _VALID.items()}
        readable = self._has("digits") & (self.valid["."] | self.valid[","]) & (opened == self._is("close", r"\)"))
        self._refuse(self.filled & ~(readable & (signs <= 1)), "is not a number. Correct it, or leave the cell empty.")
        self.negative = opened | self._is("sign", "-") | self._is("inner", "-") | self._is("close", "-")
        self.only = {mark: self.filled & self.valid[mark] & ~self.valid[_OTHER[mark]] for mark in _VALID}
        self.proven = {mark for mark, rows in self.only.items() if rows.any()}
        self.percent = self._has("percent")
        self.money = pc.binary_join_element_wise(self._part("before"), self._part("after"), "")

    def _part(self, name: str) -> Any:
        return pc.struct_field(self.parts, name).fill_null("")

    def _has(self, name: str) -> Mask:
        return to_mask(pc.not_equal(self._part(name), ""))

    def _is(self, name: str, pattern: str) -> Mask:
        return to_mask(pc.match_substring_regex(self._part(name), pattern))

    def _refuse(self, rows: Mask, problem: str) -> None:
        if rows.any():
            raise self.source.error(int(rows.argmax()), problem)

    def decimal(self, proven_in_file: set[str]) -> str:
        if self.proven:
            return max(sorted(self.proven), key=lambda mark: np.count_nonzero(self.only[mark]))
        commas, points = self._is("digits", ","), self._is("digits", r"\.")
        if len(proven_in_file) == 1 or not (commas | points).any():
            return next(iter(proven_in_file), ".")
        # Every mark is followed by exactly three digits. Plain hundreds beside them suggest thousands.
        hundreds, delimiter = self._is("digits", r"^[1-9]\d\d$").any(), self.source.table.delimiter
        if not commas.any() and (delimiter in (",", None) or (delimiter != ";" and not hundreds)):
            return "."
        dollars = pc.any(pc.match_substring_regex(self._part("before"), "^(US)?[$£¥]$")).as_py()
        if not points.any() and (dollars or (hundreds and delimiter != ";")):
            return "."
        raise self.source.error(
            int((commas | points).argmax()),
            "could be written with a decimal mark or with a thousands mark, and no other value settles it. "
            'Say in the spec which mark is the decimal one: input.decimal: "." or ",".',
        )

    def values(self, decimal: str) -> Floats:
        self._refuse(
            self.filled & ~self.valid[decimal],
            f"does not have {decimal!r} as its decimal mark, as the rest do. Correct it, or set input.decimal.",
        )
        digits = pc.replace_substring_regex(self._part("digits"), f"[{_OTHER[decimal]}' ]", "")
        plain = pc.binary_join_element_wise("0", pc.replace_substring(digits, ",", "."), self._part("exponent"), "")
        values = _floats(plain)
        return np.where(self.filled, np.where(self.negative, -values, values), self.known)


def _check_signs(sources: Sequence[Source], spelt: dict[str, _Spelt], read: list[Floats]) -> bool:
    """A % sign is dropped, so 85% is 85. That must not meet a 0.85, nor one currency another."""
    currencies = sorted({sign for column in spelt.values() for sign in column.money.unique().to_pylist()} - {""})
    for column in spelt.values():
        if len(currencies) > 1 and (other := to_mask(pc.equal(column.money, currencies[1]))).any():
            raise column.source.error(int(other.argmax()), f"is in another currency than {currencies[0]!r} elsewhere.")
    if not any(column.percent.any() for column in spelt.values()):
        return False
    for source, values in zip(sources, read, strict=True):
        bare = np.isfinite(values) & (values != 0) & (~spelt[source.name].percent if source.name in spelt else True)
        if bare.any() and np.median(np.abs(values[bare])) <= 1:
            raise source.error(
                int(bare.argmax()), "has no % sign, but other values do. Write all as percentages or all as fractions."
            )
    return True
