"""Rows that are not predictions: empty rows, notes below the table, totals and subtotals."""

import logging
from collections.abc import Collection
from typing import Any

import numpy as np
import pyarrow.compute as pc

from regreport.errors import quoted
from regreport.predictions import Floats, Mask
from regreport.reading.table import Cells, Column, as_text, is_date, is_number, text_mask, to_mask

log = logging.getLogger(__name__)

_SUM = r"(?:sub|grand)?[ -]?totals?|sum|summe|gesamt(?:summe|ergebnis)?|totale|totaal|итого|合计|总计|小计|汇总|合計"
_MEAN = r"average|avg|mean|overall|all|mittelwert|平均值?|均值"
_MENTIONED = rf"(?i)(^|[\s_])({_SUM}|{_MEAN})($|[\s:：_])|合计|总计|小计|汇总"
_ONLY_SUM = rf"(?i)^\W*({_SUM})[\s:：.*]*$"


def _matches(column: Column, pattern: str) -> Mask:
    return text_mask(column, lambda texts: pc.match_substring_regex(texts, pattern))


def _is_text(column: Column) -> bool:
    return not is_number(column) and not is_date(column)


def empty_rows(cells: Cells) -> Mask:
    empty = np.ones(len(cells.row), bool)
    for column in sorted(cells.columns.values(), key=_is_text):
        empty &= _matches(column, r"^[\s\x1a]*$") if _is_text(column) else to_mask(column.is_null())
        if not empty.any():
            break
    return empty


def note_rows(cells: Cells, first_column: str) -> Mask:
    """Lines of prose below the table, such as a source or an export date."""
    notes = np.zeros(len(cells.row), bool)
    if first_column in cells.columns and len(cells.columns) > 1 and _is_text(cells.columns[first_column]):
        last = Cells({name: column[-10:] for name, column in cells.columns.items()}, cells.row[-10:])
        prose = _matches(last.columns.pop(first_column), r"\pL\pL.* \S|```") & empty_rows(last)
        notes[len(notes) - len(prose) :] = np.logical_and.accumulate(prose[::-1])[::-1]
    return notes


def certain_totals(cells: Cells, never_text: Collection[str]) -> Mask:
    """Rows whose label stands in a column of numbers or dates, where it cannot be a value."""
    found = np.zeros(len(cells.row), bool)
    for name in never_text:
        if _is_text(cells.columns[name]):
            found |= _matches(cells.columns[name], _MENTIONED)
    return found


def likely_totals(cells: Cells, numbers: list[Floats], unlabelled: bool) -> Mask:
    """Elsewhere "Total" could be a customer and "Average" a rating, so the sums have a say."""
    found = np.zeros(len(cells.row), bool)
    labelled = {name: _matches(column, _MENTIONED) for name, column in cells.columns.items() if _is_text(column)}
    for name, rows in labelled.items():
        if rows.any():
            found[rows] |= _judge_labels(name, as_text(cells.columns[name].filter(rows)), rows, numbers)
    if unlabelled and len(found) > 5 and not found.any():
        for edge in (-1, 0):
            found[edge] = all(_is_sum_of_others(values, edge) for values in numbers)
    return found


def _is_sum_of_others(values: Floats, edge: int) -> bool:
    others = values[:-1] if edge else values[1:]
    total = others.sum(where=np.isfinite(others))
    return bool(total and abs(values[edge] - total) <= 1e-4 * abs(total) and np.count_nonzero(others) >= 5)


def _judge_labels(name: str, labels: Column, rows: Mask, numbers: list[Floats]) -> Mask:
    places = np.flatnonzero(rows)
    only_sum = _matches(labels, _ONLY_SUM)
    adds_up, is_level = np.ones(len(places), bool), only_sum.any()
    for values in numbers:
        ordinary = np.isfinite(values) & ~rows
        sums, counts = np.cumsum(np.where(ordinary, values, 0)), np.cumsum(ordinary)
        above, rows_above = np.diff(sums[places], prepend=0), np.diff(counts[places], prepend=0)
        below = np.diff(sums[places], append=sums[-1])
        options: list[Any] = [
            above,
            below,
            sums[-1],
            sums[-1] / (int(counts[-1]) or 1),
            above / np.maximum(rows_above, 1),
        ]
        own = np.where(np.isfinite(values[places]), values[places], np.nan)
        adds_up &= np.isnan(own) | np.any([np.isclose(own, option, rtol=2e-3, atol=0) for option in options], axis=0)
        if values is numbers[0]:  # the top level of a hierarchy, in rows of its own: each level below adds up to it
            levels = sums[-1] / (np.nansum(own[only_sum]) or np.inf)
            is_level = is_level and 0.5 < levels < 5.5 and abs(levels - round(levels)) < 1e-3
    if adds_up.mean() > 0.5:
        return adds_up | only_sum
    if is_level or np.count_nonzero(only_sum) == 1:
        return only_sum
    qualified = only_sum & _matches(labels, r"(?i)sub|grand|计")
    if (only_sum & ~qualified).any():
        log.warning("Rows called 'Total' in column %s are not sums of other rows, so they were judged.", quoted(name))
    return qualified
