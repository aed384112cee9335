"""Rows that are not predictions: totals, subtotals and other summaries, and notes below the table.

"Total" could be a customer and "Average" a rating, so a label only makes a row a suspect, and the numbers decide. Rows
that are suspect for the same reason are a family, and are judged together.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from regreport.batch import Codes, Floats, Mask
from regreport.errors import quoted
from regreport.reading.table import Cells, Column, by_value, encoded, is_text, letters_of, matches, texts_of, to_mask

log = logging.getLogger(__name__)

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
_STATISTICS = {"subtotal": ["total"], "sum": ["total"], "all": ["total", "mean"], "unlabelled": ["total", "mean"]}
_STATISTICS |= {"mean": ["mean"], "min": ["low"], "max": ["high"], "count": ["count"]}
_SUMMING = "|".join(_WORDS[kind] for kind in ("subtotal", "sum", "all", "mean"))
_ALONE = rf"(?i)^[^\pL\pN]*({'|'.join(_WORDS.values())}|{_UNSPACED})[\s:：.*]*$"
_MENTIONED = rf"(?i)(^|[\s_])({_SUMMING})($|[\s:：_])|{_UNSPACED}"

SEARCHED_COLUMNS = 30
NOBODY = np.iinfo(np.int16).max  # the family of an ordinary row
_CLOSING_ROWS = 8  # at the end of a file, this many are suspect without any label
_MOST_SUSPECTS = 200_000  # beyond them, a large family is judged by its sum alone


class _Family(NamedTuple):
    form: int  # the word is the whole label (0), ends it (1) or stands elsewhere in it (2); or there is no word (3)
    kind: str
    column: int

    @property
    def code(self) -> int:
        return 1000 * self.form + 100 * _KINDS.index(self.kind) + self.column

    @classmethod
    def of(cls, code: int) -> "_Family":
        return cls(code // 1000, _KINDS[code // 100 % 10], code % 100)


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
    pattern = f"{_MENTIONED}|{_ALONE}" if alone else _MENTIONED
    if column.type == pa.string():
        letters = letters_of(column)[0]
        anywhere = f"(?i){'|'.join(_WORDS.values())}|{_UNSPACED}"
        if letters.max(initial=0) < ord("A") or not matches(texts_of(letters[None]), anywhere)[0]:
            return np.zeros(len(column), bool)
        column = encoded(column)
    elif pa.types.is_dictionary(column.type):
        found = labelled(column.dictionary, alone)
        return by_value(column, lambda cells: labelled(cells, alone)) if found.any() else np.zeros(len(column), bool)
    return matches(column, pattern) if is_text(column) else np.zeros(len(column), bool)


def suspects(cells: Cells, searched: Sequence[str], labels: Sequence[str], notes: bool) -> Codes:
    """Each row's family. In a file that may have `notes`, a row whose `labels` are all empty is suspect too."""
    families = np.full(len(cells.row), NOBODY, np.int16)

    def suspect(rows: Mask | Codes, family: _Family) -> None:
        families[rows] = np.minimum(families[rows], family.code)

    for place, name in enumerate(searched):
        if len(rows := np.flatnonzero(labelled(cells.columns[name]))):
            texts = encoded(cells.columns[name].take(rows))
            for kind, word in _WORDS.items():
                unspaced = f"|{_UNSPACED}" if kind == "subtotal" else ""
                forms = rf"^[^\pL\pN]*({word}{unspaced})[\s:：.*]*$", rf"([\s_]({word}){unspaced})[\s:：]*$"
                for form, pattern in enumerate([*forms, rf"(^|[\s_])({word})[\s:：_]{unspaced}"]):
                    suspect(rows[matches(texts, f"(?i){pattern}")], _Family(form, kind, place))
    if notes and len(cells.columns) > 1 and is_text(first := cells.columns[searched[0]]):
        rows = np.flatnonzero(blank([c for name, c in cells.columns.items() if name != searched[0]], len(families)))
        families[rows[matches(first.take(rows), r"\pL\pL.* \S|```|：")]] = _Family(3, "note", 0).code
    if notes and labels:
        suspect(_empty([cells.columns[name] for name in labels]), _Family(3, "unlabelled", 0))
    return families


def _empty(columns: Sequence[Column]) -> Mask:
    def unfilled(cells: Column) -> Mask:
        return to_mask(cells.is_null() if cells.type != pa.string() else pc.equal(cells.fill_null(""), ""))

    return np.all([by_value(column, unfilled) for column in columns], axis=0)


_STRETCH = np.dtype(
    [("row", "i8"), ("last", "i8"), ("rows", "i8"), ("family", "i2")]
    + [(statistic, "f8", 2) for statistic in ("total", "count", "low", "high")]
)
Stretches = NDArray[np.void]


def _merged(stretches: Stretches, starts: Codes) -> Stretches:
    merged = stretches[starts]
    ways = {"row": np.minimum, "last": np.maximum, "low": np.fmin, "high": np.fmax}
    for name in ("row", "last", "rows", "total", "count", "low", "high"):
        merged[name] = ways.get(name, np.add).reduceat(stretches[name], starts)
    return merged


@dataclass(frozen=True)
class Outline:
    """The table in brief: each suspect row by itself, and what the rows between them come to."""

    stretches: Stretches

    @classmethod
    def of(cls, families: Codes, row: Codes, numbers: Sequence[Floats]) -> "Outline":
        """`numbers` are the actual and the prediction, or the one of them that this table has."""
        apart = families != NOBODY
        apart[:1] = apart[-_CLOSING_ROWS:] = True
        starts = np.flatnonzero(apart | np.roll(apart, 1))
        found = np.zeros(len(starts), _STRETCH)
        found["rows"] = np.diff(starts, append=len(row))
        found["row"], found["last"], found["family"] = row[starts], row[starts + found["rows"] - 1], families[starts]
        for place, values in enumerate((numbers[0], numbers[-1])):
            known = np.isfinite(values)
            zeroed, gappy = (values if known.all() else np.where(known, values, gap) for gap in (0, np.nan))
            found["total"][:, place] = np.add.reduceat(zeroed.clip(-1e300 / 2**40, 1e300 / 2**40), starts)
            found["count"][:, place] = found["rows"] if known.all() else np.add.reduceat(known, starts, dtype=int)
            found["low"][:, place], found["high"][:, place] = (f.reduceat(gappy, starts) for f in (np.fmin, np.fmax))
        return cls(found)

    def __add__(self, other: "Outline") -> "Outline":
        both = np.append(self.stretches, other.stretches)
        if both["rows"][both["family"] != NOBODY].sum() > _MOST_SUSPECTS:
            both = both[np.argsort(both["family"], kind="stable")]
            large = np.bincount(both["family"], both["rows"])[both["family"]] > _MOST_SUSPECTS / 100
            large &= (both["family"] != NOBODY) | (both["rows"] > 1)
            both = _merged(
                both, np.flatnonzero((np.diff(both["family"], prepend=-1) != 0) | ~(large & np.roll(large, 1)))
            )
        return Outline(both)

    def verdict(self, searched: Sequence[str], unlabelled: bool) -> "Summaries":
        """With `unlabelled`, the first and last rows are also taken for summaries if their numbers say so."""
        stretches = self.stretches[np.argsort(self.stretches["last"])]
        codes = stretches["family"]
        families = {code: _Family.of(code) for code in np.unique(codes[codes != NOBODY]).tolist()}
        notes = _closing(np.isin(codes, [code for code, family in families.items() if family.kind == "note"]))
        found = notes.copy()
        labels = np.isin(codes, [code for code, family in families.items() if family.form < 3])
        for others in (labels, found, found):  # first as if no suspect were data, then with what has been found
            for code, family in families.items():
                if family.kind in _STATISTICS and not found[own := codes == code].all():
                    found |= _summaries(stretches, family, own, own | others | found)
        once = {
            code: family
            for code, family in families.items()
            if stretches["rows"][codes == code].sum() <= (_CLOSING_ROWS if family.kind == "other" else 1)
        }
        closing = _closing(found | np.isin(codes, [code for code, family in once.items() if not family.form]))
        for code, family in families.items():
            own = codes == code
            if family.form or found[own].all():
                continue
            if family.kind == "subtotal" or (
                closing[own].all() and (family.kind == "other" or (closing & found & ~notes).any())
            ):
                found |= own
            elif family.kind == "sum" and code in once:
                large = np.abs(stretches["total"][own, 0]) >= np.nanmax(np.abs(stretches["high"][:, 0]), initial=0)
                found |= own & (closing | own[0] | large)
            elif family.kind == "sum":
                column = quoted(searched[family.column])
                log.warning("Rows called 'Total' in column %s are not sums of other rows, so they were judged.", column)
        if unlabelled:
            found |= _unlabelled(stretches, found)
        single = stretches["rows"] == 1
        counts = {"total_rows": stretches["rows"][found & ~notes].sum(), "note_rows": stretches["rows"][notes].sum()}
        return Summaries(
            stretches["row"][found & single], codes[found & ~single], {k: int(n) for k, n in counts.items()}
        )


@dataclass(frozen=True)
class Summaries:
    rows: Codes
    families: Codes
    counts: dict[str, int]

    def among(self, families: Codes, row: Codes) -> Mask:
        return np.isin(row, self.rows) | np.isin(families, self.families)


def _closing(rows: Mask) -> Mask:
    """Those of them that nothing else follows."""
    return np.logical_and.accumulate(rows[::-1])[::-1]


def _equals(own: Stretches, scope: Stretches, statistics: Sequence[str], slack: float, rounded: bool) -> Mask:
    """Whether each row's numbers are one of these statistics of the rows in its scope."""
    values, found = own["low"], np.zeros(len(own), bool)
    room = slack * np.abs(values)
    for digits in (2, 1, 0) if rounded else ():
        room = np.where(values.round(digits) == values, np.clip(0.5 / 10**digits, room, 0.02 * np.abs(values)), room)
    for name in statistics:
        expected = scope["total"] / np.maximum(scope["count"], 1) if name == "mean" else scope[name]
        close = np.abs(values - expected) <= (room if name == "mean" else slack * np.abs(values))
        varied = (name in ("total", "count")) | (scope["rows"] == 1) | (scope["low"] < scope["high"]).any(axis=1)
        found |= (close | np.isnan(values)).all(axis=1) & varied & (scope["rows"] > 0)
    return found


def _summaries(stretches: Stretches, family: _Family, own: Mask, not_data: Mask) -> Mask:
    """The family's rows that sum up the run of data above them, the run below, or all of it."""
    data, found = stretches[~not_data], np.zeros(len(stretches), bool)
    if not len(data):
        return found
    begins = ~not_data & np.append(True, not_data[:-1])
    runs, whole = _merged(data, np.flatnonzero(begins[~not_data])), _merged(data, np.zeros(1, int))
    runs, rows, statistics = np.append(runs, np.zeros(1, _STRETCH)), stretches[own], _STATISTICS[family.kind]
    if family.kind in (
        "subtotal",
        "sum",
    ):  # in any order, and however nested, each level of subtotals adds up to the data
        sums, grand = rows["total"].sum(axis=0), whole["total"][0]
        if grand.all() and sums[0] and rows["rows"].sum() > 1:
            times, levels = round(sums[0] / grand[0]), grand[0] / sums[0]
            if rows["rows"].sum() < 0.75 * times * whole["rows"][0] and np.allclose(sums, times * grand, 1e-4, 0):
                return own
            if not family.form and 0.5 < levels < 5.5 and abs(levels - round(levels)) < 1e-3:
                return own  # the top of a hierarchy, forecast by itself
    below = np.cumsum(begins)[own]
    fits, telling = np.zeros((2, len(rows)), bool)
    for scope in (runs[below - 1], runs[below], whole):
        equal = _equals(rows, scope, statistics, 2e-3, rounded=not family.form) & (rows["rows"] == 1)
        fits, telling = fits | equal, telling | (equal & (scope["rows"] > 1) & rows["total"].any(axis=1))
    if family.form == 3:
        fits, telling = (each & (rows["count"] > 0).all(axis=1) & (whole["rows"] >= 5) for each in (fits, telling))
    if telling.any() and fits.sum() > rows["rows"].sum() / 2:
        found[own] = fits | (not family.form)
    return found


def _unlabelled(stretches: Stretches, found: Mask) -> Mask:
    """A sum in the first row, or among last rows that are all statistics of the rest."""
    left = np.flatnonzero(~found)
    for edge in [*(left[-count:] for count in range(_CLOSING_ROWS, 0, -1)), left[:1]]:
        rows, rest = stretches[edge], stretches[np.setdiff1d(left, edge)]
        if rest["rows"].sum() >= 5 and (rows["rows"] == 1).all() and rows["count"].all():
            whole = _merged(rest, np.zeros(1, int))
            several = (np.abs(whole["total"]) > 1.5 * np.fmax(-whole["low"], whole["high"])).all()
            sums = _equals(rows, whole, ["total"], 1e-4, rounded=False)
            if (
                several
                and sums.any()
                and (sums | _equals(rows, whole, ["mean", "low", "high", "count"], 2e-3, True)).all()
            ):
                return np.isin(np.arange(len(found)), edge)
    return np.zeros(len(found), bool)
