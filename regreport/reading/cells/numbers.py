"""Cells to numbers, in the spellings of spreadsheets and people.

Cells are read by their shape: `$1,234.50` and `$8,000.25` are both `$9,999.99`. A column has few shapes however long
it is, so plain Python can take its time over each, while Arrow cuts out the numbers.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport import limits
from regreport.arrow import BLANK, NO_TEXT, text_array, to_arrow, to_numpy
from regreport.batch import Codes, Floats
from regreport.reading.cells.columns import (
    Column,
    as_floats,
    as_text,
    by_value,
    cast_or_keep,
    is_mixed,
    is_number,
    letters_of,
    places_by_value,
    texts_of,
)
from regreport.reading.table import FirstRows
from regreport.reading.text import DASHES, MISSING, is_gap

_MONEY = r"[A-Z]{0,2}[$¢-¥֏৳฿៛₠-⃀]|USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN|BRL|元|円|kr\.?|zł"
_CELL = re.compile(
    r"\s*(?:np\.float9+\(|(?:tensor|array)\(|')?(?P<list>\[+\s*)?"
    rf"(?P<open>\()?\s*(?P<sign>[-+])?\s*(?P<before>{_MONEY})?\s*(?P<inner>[-+(])?\s*"
    r"(?P<number>(?P<digits>[09.,][09.,' ]*(?<=[09])[.,]?|[09][.,]?)(?:[eE][-+]?[09]+)?)\s*"
    rf"(?:(?P<after>{_MONEY})|(?P<unit>°[CF]?|[%℃℉㎀-㏟]|(?![¹²³¼-¾⁰-⁹⅐-⅞])[^\W\d_]{{1,12}}(?:/[^\W\d_]{{1,6}})?\.?))?\s*"
    r"(?P<minus>-)?(?(list)\s*\]+)\)?\s*"
)
_PRICED_DASH = re.compile(rf"(?P<before>{_MONEY})\s*-|-\s*(?P<after>{_MONEY})")
_VALID = {
    ".": re.compile(r"(\d*|9\d{0,2}((,\d{3})+|( \d{3})+|('\d{3})+)|9\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|9\d{0,2}((\.\d{3})+|( \d{3})+|('\d{3})+))(,\d*)?"),
}
_PLAIN_MARKS = str.maketrans("−–—’\u00a0\u2009\u202f", "---'   ")
_HALF_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("￥￡", "¥£", "\ufeff")
_MOST_UNREADABLE = 1_000  # shapes; beyond them the column is prose, and the rest of it is not looked at
_GAPS = text_array({spelt for gap in {*MISSING, "NaN"} - {*DASHES} for spelt in (gap, gap.upper(), gap.title())})


@dataclass(frozen=True, eq=False)
class Style:
    """What only the whole column can tell."""

    mark: str = "."  # the decimal one
    zeros: frozenset[str] = frozenset()  # the kinds of dash that stand for 0


class _Form(NamedTuple):
    """What a shape says: its features, which conventions.py weighs, and where its cells have their number."""

    features: list[str]
    factor: float = np.nan  # the sign, or the value of a cell without digits
    marks: Sequence[str] = ()  # those that could be its decimal one
    span: tuple[int, int] = (0, 0)


@lru_cache(10_000)
def _form(shape: str) -> _Form:
    shape = shape.translate(_PLAIN_MARKS)
    text = shape.strip()
    padded = shape.endswith("  ")
    if text == "-":
        return _Form(["padded dash" if padded else "dash"])
    if is_gap(text.lower().replace("#div/9!", "#div/0!")):
        return _Form([])
    if re.fullmatch(r"[-+]?(inf|infinity|∞)", text, re.IGNORECASE):
        return _Form([], np.inf)
    if dash := _PRICED_DASH.fullmatch(text):
        return _Form(["priced dash", f"money {dash['before'] or dash['after']}"], 0.0)
    if len(shape) > 200 or not (cell := _CELL.fullmatch(shape)):
        return _Form(["unreadable"])
    signs = "".join(filter(None, cell.group("open", "sign", "inner", "minus")))
    digits = cell["digits"]
    marks = [mark for mark in _VALID if _VALID[mark].fullmatch(digits)]
    if not marks or len(signs) > 1 or text.count("(") != text.count(")"):
        return _Form(["unreadable"])
    features = {
        f"only {marks[0]}": len(marks) == 1,
        f"either {digits.strip('09')}": len(marks) == 2 and re.search("[.,]", digits),
        f"money {cell['before'] or cell['after']}": cell["before"] or cell["after"],
        f"unit {cell['unit']}": cell["unit"],
        "glued": cell["unit"] and " " not in text,
        "hundreds": digits == "999",
        "tens": re.fullmatch(r"999?[.,]\d{3}", digits),
        "padded": padded,
    }
    return _Form(list(filter(features.get, features)), -1 if signs in ("-", "(") else 1, marks, cell.span("number"))


def _shapes(texts: Column) -> pa.DictionaryArray:
    """Each digit becomes a 9. A leading zero stays, as 0,123 is no thousand."""
    letters, edges = letters_of(texts)
    digits = (letters - np.uint8(ord("0"))) < 10
    leading = np.append(True, ~digits)
    leading[edges] = True
    digits &= ~(leading[:-1] & (letters == ord("0")))
    return texts_of(letters + digits * (np.uint8(ord("9")) - letters), edges).dictionary_encode()


def parse(column: Column, style: Style) -> tuple[Floats, list[tuple[str, Codes]]]:
    """The values, NaN where there is none, and the places of the cells that show each feature."""
    if is_number(column):
        return as_floats(column), []
    values = np.full(len(column), np.nan)
    if is_mixed(column):
        values[:] = as_floats(column.field("number"))
        column = column.field("text")
    texts = as_text(column).fill_null(BLANK)
    if 0xEF in letters_of(texts)[0]:  # the first byte of a full-width letter
        texts = text_array(text.translate(_HALF_WIDTH) for text in texts.to_pylist())
    shapes = _shapes(texts)
    features: list[tuple[str, Codes]] = []
    unreadable = 0
    for shape, places in places_by_value(shapes):
        form = _form(shape)
        features += [(feature, places) for feature in form.features]
        if form.marks:
            mark = style.mark if style.mark in form.marks else form.marks[0]
            numbers = pc.utf8_slice_codeunits(texts.take(to_arrow(places)), *form.span)
            for separator in set(shape[slice(*form.span)]) - set("09eE+-" + mark):
                numbers = pc.replace_substring(numbers, separator, "")
            values[places] = form.factor * as_floats(
                pc.replace_substring(numbers, ",", ".") if mark == "," else numbers
            )
        elif shape:
            values[places] = 0.0 if style.zeros.intersection(form.features) else form.factor
        unreadable += "unreadable" in form.features
        if unreadable > _MOST_UNREADABLE:
            break
    return values, features


def read_numbers(column: Column, style: Style) -> Floats:
    """Values too small to matter become 0, so that no ratio overflows."""
    values = by_value(column, lambda cells: parse(cast_if_plain(cells, np.arange(len(cells)))[0], style)[0])
    negligible = (values < 1 / limits.MAGNITUDE) & (values > -1 / limits.MAGNITUDE) & (values != 0)
    return np.where(negligible, 0.0, values) if negligible.any() else values


def holds_numbers(head: Column) -> bool:
    """Whether most filled cells look like numbers. 2A and 3B do not."""
    if is_number(head):
        return True
    values, features = parse(as_text(head), Style())
    count = Counter[str]()
    for feature, places in features:
        count[feature] += len(places)
    units = {unit_of(feature.removeprefix("unit ")) for feature in count if feature.startswith("unit ")}
    codes = count["glued"] if len(units) > 1 else 0
    return bool(np.count_nonzero(~np.isnan(values)) - codes >= count["unreadable"] + codes)


def unit_of(spelling: str) -> str:
    """kg and Kg, or day and days, are one unit. mW and MW are two."""
    name = re.sub(r"(?<=...)s$|(?<=kg|lb|hr)s$", "", spelling.removesuffix("."))
    return name if name[0] in "mM" and len(name) < 4 else name.lower()


def cast_if_plain(column: Column, row: Codes) -> tuple[Column, FirstRows]:
    """Most text is simpler. Where Arrow can read it beyond doubt: the numbers, and what the text showed."""
    seen = FirstRows()
    if column.type != pa.string():
        return column, seen
    letters = letters_of(column)[0]
    marks = [mark for mark in _VALID if (letters == ord(mark)).any()]
    if marks:
        proof = rf"^-?(\d+[{marks[0]}](\d\d?|\d{{4,}})|(0|\d{{4,}})[{marks[0]}]\d{{3}})$"
        seen.note(f"only {marks[0]}", row[:200][to_numpy(pc.match_substring_regex(column[:200], proof))])
        if len(marks) > 1 or not seen:
            return column, FirstRows()
    texts = pc.replace_substring(column, ",", ".") if marks == [","] else column
    if letters.max(initial=0) > ord("9"):
        texts = pc.if_else(pc.is_in(texts, _GAPS), NO_TEXT, texts)
    if not is_number(numbers := cast_or_keep(texts, pa.float64())):
        return column, FirstRows()
    if not marks:
        sizes = np.abs(as_floats(numbers))
        seen.note("hundreds", row[(sizes >= 100) & (sizes < 1000)])
    return numbers, seen
