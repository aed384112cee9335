"""Which marked rows their numbers prove to be summaries.

The rows that one word marks in one column are a family. One proof holds for all: each of its rows equals that word's
statistic of the rows that it would cover, and by more than chance. A family that matches only in part, or only by zeros
and tiny sums, stays open. Any other is data.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from regreport.batch import Codes, Floats, Mask

# Rows that may be summaries, by the column and the label that mark them. Both are blank for rows without any label.
Marks = dict[tuple[str, str], Codes]

EDGE_ROWS = 8  # a block of statistics below a table is no longer: pandas' describe() has as many

_UNSPACED = "合计|总计|小计|汇总|合計|総計|小計|集計"
# By the statistics that their rows may hold, as pandas names them. These may be part of a longer label.
_SUM_OR_MEAN: dict[tuple[str, ...], str] = {
    ("sum",): r"(?:sub|grand)?[ -]?totals?|(?:gesamt|zwischen|teil)?(?:summe|ergebnis)|sous-total|sum|(?:ins)?gesamt"
    rf"|totale|totaal|totalt|summa|suma|somme|razem|итого?|всего|aggregated|{_UNSPACED}",
    ("sum", "mean"): "overall|all",
    ("mean",): "average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|平均值?|均值",
}
_WORDS = _SUM_OR_MEAN | {
    ("min",): "min|minimum|最小值",
    ("max",): "max|maximum|最大值",
    ("count",): "count|n|anzahl|计数",
    ("median",): "median|中位数",
    ("std",): r"std|sd|std?\.? ?dev\w*|standard deviation|标准差",
    ("var",): "variance",
    (): "mae|rmse|mse|mape",
}
_STATISTICS = ["sum", "mean", "min", "max", "count", "median", "std"]
ANY_WORD = "|".join(_WORDS.values())
SUM_OR_MEAN = "|".join(_SUM_OR_MEAN.values())
MARKING = rf"(?i)^[^\pL\pN]*({ANY_WORD})[^\pL\pN]*$|(^|[\s_])({SUM_OR_MEAN})($|[\s:：_])|{_UNSPACED}"
_FORMS = {"alone": r"^[\W_]*({})[\W_]*$", "last": r"({})\W*$", "within": r"(^|[\s_])({})[\s:：_]"}

_TOLERANCE = 2e-3  # relative: a summary may be of values that were rounded afterwards
_STRICT_TOLERANCE = 1e-4  # where no label vouches for a row, or no row is checked by itself
_ODDS = 10  # a match proves something if a row could as well have had this many other values in each of its columns
_GRAND_ODDS = 10_000  # in all, where only the sum over a family's rows matches, which may be any number of them


class _Verdict(IntEnum):
    DATA = 0
    OPEN = 1
    PROVEN = 2


class _Family(NamedTuple):
    statistics: tuple[str, ...]
    form: str  # where the word stands in the label, or "path" or "blank" where there is none
    column: str
    word: str = ""  # where it stands alone: a rating of Average is no kin of a closing Mean

    @classmethod
    def of(cls, column: str, label: str) -> "_Family":
        for form, pattern in _FORMS.items():
            for statistics, words in (_WORDS if form == "alone" else _SUM_OR_MEAN).items():
                if re.search(pattern.format(words), label, re.IGNORECASE):
                    return cls(statistics, form, column, label.lower() if form == "alone" else "")
        return cls(("sum",), "path", column) if label else cls(("sum", "mean"), "blank", column)


class Search:
    """Holds a whole table against its marks. An excerpt has a frame of the actual (0), the prediction (1) and time."""

    def __init__(self, excerpts: Sequence[tuple[Any, Marks]]) -> None:
        import pandas as pd

        self.numbers = pd.concat(frame for frame, _ in excerpts).sort_index()
        self.time = self.numbers.pop("time")
        self.labels = np.full(len(self.time), "", object)
        self.families: dict[_Family, Mask] = defaultdict(self._none)
        for _, marks in excerpts:
            for (column, label), rows in marks.items():
                places = self.time.index.get_indexer(rows)
                places = places[places >= 0]  # the others have been left out already
                self.labels[places] = label
                self.families[_Family.of(column, label)][places] = True
        self.families[_Family.of("", "")] &= self.labels == ""  # a label may stand in a column of numbers

    def run(self, unlabelled: bool) -> list[dict[int, str]]:
        """The rows that are proven summaries and those that are open, each with its label if that marked it.

        With `unlabelled`, the first and last rows may be summaries whatever their labels.
        """
        lone = self._rows(lambda family: family.form == "alone" and self.families[family].sum() == 1)
        closing = np.logical_and.accumulate(lone[::-1])[::-1]
        found, doubtful = self._judge(closing)
        if unlabelled and not found[-1]:
            found[self._unlabelled(~found)] = True
        for place in np.flatnonzero(found & lone)[-1:]:  # a closing summary vouches for the statistics around it
            if (~found[place:]).sum() <= EDGE_ROWS and (closing[place] or not self._of_all([place], ~found).any()):
                closing[place:] = True
                doubtful |= closing
                found[closing] |= self._of_all(closing, ~(found | closing)) > 0
        incomplete = self.numbers.isna().any(axis=1).to_numpy()  # no figure depends on these
        doubtful |= closing & (incomplete | self._rows(lambda family: not family.statistics))
        found |= doubtful & incomplete
        return [dict(zip(self.time.index[rows], self.labels[rows], strict=True)) for rows in (found, doubtful & ~found)]

    def _none(self) -> Mask:
        return np.zeros(len(self.time), bool)

    def _rows(self, test: Callable[[_Family], bool]) -> Mask:
        return sum(map(self.families.__getitem__, filter(test, self.families)), self._none())

    def _judge(self, closing: Mask) -> tuple[Mask, Mask]:
        """The proven rows and the open ones. As it is not known which other families are data, ever more are let in."""
        found = self._none()
        doubtful = self._none()
        tried = set()
        subtotals_first = sorted(self.families.items(), key=lambda item: item[1].argmax())
        for others, (family, own) in product((self.labels != "", closing, found), subtotals_first):
            data = ~(own | others | found)
            if data.any() and not found[own].all() and (family, data.sum()) not in tried:
                tried.add((family, data.sum()))
                verdict = self._by_row(family, own, data, at_edge=own[0] or own[-1] or closing[own].any())
                if "sum" in family.statistics:
                    verdict = max(verdict, self._by_time(family, own, data))
                found[own] |= verdict == _Verdict.PROVEN
                doubtful[own] |= verdict == _Verdict.OPEN and family.form != "blank"
        return found, doubtful

    def _by_row(self, family: _Family, own: Mask, data: Mask, at_edge: bool) -> _Verdict:
        """Each row covers the run of data above it or the run below. The last one may cover all the data."""
        rows = self.numbers[own]
        run = np.cumsum(~data)
        runs = self.numbers[data].groupby(run[data])
        below = np.unique(run[data]).searchsorted(run[own])
        odds = np.zeros(len(rows))
        odds[-1:] = self._of_all(np.flatnonzero(own)[-1:], data, family.statistics)
        is_last = np.append(np.diff(below) != 0, True)  # rows that share a run cannot all be its summary
        for scope in (below - 1, below):
            odds = np.maximum(odds, is_last * _odds(rows, runs, scope, family.statistics, _TOLERANCE))
        if odds.all() and odds.max() >= _ODDS:
            return _Verdict.PROVEN
        too_small = odds.all() and (odds.max() > 1 or (at_edge and (family.form == "alone" or len(odds) > 1)))
        return _Verdict.OPEN if too_small or np.mean(odds >= _ODDS) >= 0.5 else _Verdict.DATA

    def _by_time(self, family: _Family, own: Mask, data: Mask) -> _Verdict:
        """In any order, and however nested, each level of a hierarchy adds up to the data at each time."""
        ours, theirs = (self.numbers[rows].groupby(self.time) for rows in (own, data))
        sums, grand = ours.sum().align(theirs.sum(), join="left", fill_value=0)
        size = self.numbers[0].abs()
        if not (sums[0].sum() * grand[0].sum() > 0 and size[own].mean() > 1.33 * size[data].mean()):  # 3 sums of 4 rows
            return _Verdict.DATA
        ratio = sums[0].sum() / grand[0].sum()
        levels = round(ratio) if ratio > 0.75 else 1 / round(1 / ratio)  # below 1, the data has levels of its own
        adding_up = np.isclose(sums, levels * grand, _STRICT_TOLERANCE, 0).all(axis=0)
        values = sums.to_numpy()[:, adding_up]
        log_odds = np.log(np.clip(np.abs(values) / _resolution(values), 1, 0.5 / _STRICT_TOLERANCE)).sum()
        if adding_up[0] and log_odds >= np.log(_GRAND_ODDS) and (levels >= 1 or len(sums) > 1):
            return _Verdict.PROVEN
        matching = adding_up[0] and levels >= 1 and log_odds >= np.log(_ODDS**2)
        above_all = (ours[0].min() > theirs[0].max().reindex(sums.index)).all()
        is_open = matching or family.form == "path" or (family.form == "alone" and ratio > 0.45 and above_all)
        return _Verdict.OPEN if is_open else _Verdict.DATA

    def _unlabelled(self, data: Mask) -> Codes:
        """The first row if it is the sum of the rest, or the last rows if they are that and other statistics of it."""
        left = np.flatnonzero(data)
        size = self.numbers.abs()
        for edge in [*(left[-count:] for count in range(1, EDGE_ROWS + 1)), left[:1]]:
            rest = data.copy()
            rest[edge] = False
            large = edge[(size.iloc[edge] > 1.5 * size[rest].max()).all(axis=1)]  # as a sum of several rows is
            if rest.sum() >= (5 if len(edge) == 1 else 3) and len(large):
                is_sum = self._of_all(large, rest, ["sum"], _STRICT_TOLERANCE) >= _ODDS
                if is_sum.any() and self._of_all(edge, rest).all():
                    return edge
        return left[:0]

    def _of_all(
        self, rows: Any, data: Mask, statistics: Sequence[str] = _STATISTICS, tolerance: float = _TOLERANCE
    ) -> Floats:
        """The `_odds` of these rows as statistics of all the data."""
        own = self.numbers.iloc[rows]
        return _odds(own, self.numbers[data].groupby(np.zeros(data.sum())), [0] * len(own), statistics, tolerance)


def _resolution(values: Floats) -> Floats:
    """The size of each value's last decimal place, down to a thousandth."""
    return np.select([values.round(digits) == values for digits in range(3)], [1, 0.1, 0.01], 0.001)


def _odds(rows: Any, groups: Any, scope: Any, statistics: Sequence[str], tolerance: float) -> Floats:
    """For each of the rows: 0 unless it is one of the statistics of the group that its `scope` numbers.

    Else it is the number of other values that a cell could as well have had, as a geometric mean over the columns.
    That is 1 for zeros, and for the copy of a single row.
    """

    def of_scope(statistic: str) -> Floats:
        return groups.agg(statistic).reset_index(drop=True).reindex(scope).to_numpy(float)

    values = rows.to_numpy()
    size = np.abs(values)
    step = _resolution(values)
    known = ~np.isnan(values)
    count = of_scope("count")
    odds = np.zeros(len(values))
    for statistic in statistics:
        if statistic in ("sum", "count"):
            reach = size
            rounding = np.minimum(step * np.sqrt(count), 10 * tolerance * size)  # the terms' roundings add up
        else:  # where values hardly vary, any of them is close to their mean
            reach = np.minimum(size, of_scope("max") - of_scope("min"))
            rounding = step / 2
        distance = np.abs(values - of_scope(statistic))
        close = distance <= np.maximum(tolerance * reach, rounding) + 1e-12 * size
        telling = (count > 1) & (distance <= 0.02 * size)  # coarser rounding lets too much match
        choices = np.where(telling, np.fmax(reach / step, 1), 1) * (close | ~known)
        odds = np.maximum(odds, choices.prod(axis=1) ** (1 / known.sum(axis=1).clip(1)))
    return odds * known.any(axis=1)
