"""Rows whose labels suggest that they are no data. Those that are suspect for the same reason are a family."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from regreport.batch import Codes, Mask
from regreport.reading.cells.columns import Column, by_value, encoded, is_text, letters_of, matches, texts_of, to_mask
from regreport.reading.table import Cells

_WORDS = {
    "subtotal": r"(?:sub|grand)[ -]?totals?|(?:gesamt|zwischen|teil)(?:summe|ergebnis)|sous-total",
    "sum": r"totals?|sum|summe|(?:ins)?gesamt|ergebnis|totale|totaal|totalt|summa|suma|somme|razem|итого?|всего",
    "all": r"overall|all",
    "mean": r"average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|平均值?|均值",
    "min": r"min|minimum|最小值",
    "max": r"max|maximum|最大值",
    "count": r"count|anzahl|计数",
    "other": r"median|std|st\.? ?dev|std\.? ?dev\w*|standard deviation|variance|mae|rmse|mse|mape|中位数|标准差",
}
_UNSPACED = "合计|总计|小计|汇总|合計|総計|小計|集計"
_KINDS = [*_WORDS, "note", "unlabelled"]
_SUMMING = "|".join(_WORDS[kind] for kind in ("subtotal", "sum", "all", "mean"))
_ANY_WORD = "|".join([*_WORDS.values(), _UNSPACED])
_ALONE = r"^[^\pL\pN]*({})[\s:：.*]*$"
_MENTIONED = rf"(?i)(^|[\s_])({_SUMMING})($|[\s:：_])|{_UNSPACED}"
SEARCHED_COLUMNS = 30  # the first ones, besides those that the spec names
MOST_SEARCHED = 100  # a family's code has two digits for its column
NOBODY = np.iinfo(np.int16).max  # the family of an ordinary row


class Form(IntEnum):
    """Where the word for a summary stands in a label."""

    ALONE = 0
    LAST = 1
    ELSEWHERE = 2
    NO_WORD = 3


class Family(NamedTuple):
    form: Form
    kind: str
    column: int

    @property
    def code(self) -> int:
        return 1000 * self.form + 100 * _KINDS.index(self.kind) + self.column

    @classmethod
    def of(cls, code: int) -> "Family":
        return cls(Form(code // 1000), _KINDS[code // 100 % 10], code % 100)


def blank(columns: Sequence[Column], count: int) -> Mask:
    """Rows that are empty in all of these columns."""
    empty = np.ones(count, bool)
    for column in sorted(columns, key=is_text):
        if not empty.any():
            break
        if is_text(column):
            empty[empty] = matches(column if empty.all() else column.filter(empty), r"^[\s\x1a]*$")
        else:
            empty &= to_mask(column.is_null())
    return empty


def labelled(column: Column, alone: bool = True) -> Mask:
    """Cells with a word for a summary in them. One search of all their bytes mostly shows that there is none."""
    pattern = f"{_MENTIONED}|{_ALONE.format(_ANY_WORD)}" if alone else _MENTIONED
    if column.type == pa.string():
        letters = letters_of(column)[0]
        if letters.max(initial=0) < ord("A") or not matches(texts_of(letters[None]), f"(?i){_ANY_WORD}")[0]:
            return np.zeros(len(column), bool)
        column = encoded(column)
    elif pa.types.is_dictionary(column.type):
        return by_value(column, lambda cells: labelled(cells, alone))
    return matches(column, pattern) if is_text(column) else np.zeros(len(column), bool)


def suspects(cells: Cells, searched: Sequence[str], labels: Sequence[str], notes: bool) -> Codes:
    """Each row's family. In a file that may have `notes`, a row whose `labels` are all empty is suspect too."""
    families = np.full(len(cells.row), NOBODY, np.int16)

    def suspect(rows: Mask | Codes, family: Family) -> None:
        families[rows] = np.minimum(families[rows], family.code)

    for place, name in enumerate(searched):
        if len(rows := np.flatnonzero(labelled(cells.columns[name]))):
            texts = encoded(cells.columns[name].take(rows))
            for kind, word in _WORDS.items():
                unspaced = f"|{_UNSPACED}" if kind == "subtotal" else ""
                patterns = {
                    Form.ALONE: _ALONE.format(word + unspaced),
                    Form.LAST: rf"([\s_]({word}){unspaced})[\s:：]*$",
                    Form.ELSEWHERE: rf"(^|[\s_])({word})[\s:：_]{unspaced}",
                }
                for form, pattern in patterns.items():
                    suspect(rows[matches(texts, f"(?i){pattern}")], Family(form, kind, place))
    if notes and len(cells.columns) > 1 and is_text(first := cells.columns[searched[0]]):
        rows = np.flatnonzero(blank([c for name, c in cells.columns.items() if name != searched[0]], len(families)))
        families[rows[matches(first.take(rows), r"\pL\pL.* \S|```|：")]] = Family(Form.NO_WORD, "note", 0).code
    if notes and labels:
        suspect(_empty([cells.columns[name] for name in labels]), Family(Form.NO_WORD, "unlabelled", 0))
    return families


def _empty(columns: Sequence[Column]) -> Mask:
    def unfilled(cells: Column) -> Mask:
        return to_mask(cells.is_null() if cells.type != pa.string() else pc.equal(cells.fill_null(""), ""))

    return np.all([by_value(column, unfilled) for column in columns], axis=0)
