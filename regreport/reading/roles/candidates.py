"""The columns whose name or first rows suggest an open role. They are surveyed, and the survey decides."""

from dataclasses import astuple, dataclass, field

import numpy as np

from regreport import limits
from regreport.reading import names
from regreport.reading.cells.columns import Column, distinct
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.roles import models, ranges, segments, series, splits, targets, times
from regreport.reading.roles.choice import Choice, starts_with_numbers
from regreport.reading.roles.survey import Surveyor
from regreport.reading.text import once

_NARROW = 12  # columns; to read every text column of a wider table would cost too much
_ROW_NUMBERS = names.vocabulary("unnamed index")


@dataclass
class Candidates:
    split: list[str] = field(default_factory=list)
    dates: list[str] = field(default_factory=list)  # for the time and the cutoff
    horizon: list[str] = field(default_factory=list)
    group: list[str] = field(default_factory=list)
    fold: list[str] = field(default_factory=list)
    long: list[str] = field(default_factory=list)  # for the model and the target of each row
    segments: list[str] = field(default_factory=list)


def candidates_of(choice: Choice) -> Candidates:
    found, free, table = Candidates(), choice.free(), choice.table
    unassigned = [name for name in choice.unassigned() if name != choice.each]
    if choice.is_open("split"):
        found.split = [name for name in unassigned if splits.may_be_split(name, choice.head(name))]
    if choice.is_open("time"):
        found.dates = [name for name in unassigned if times.may_be_time(name, choice.head(name))]
    if choice.is_open("cutoff") and not found.dates:
        found.dates = [name for name in unassigned if times.may_be_cutoff(name) and holds_dates(choice.head(name))]
    if choice.is_open("horizon"):
        found.horizon = list(filter(times.may_be_horizon, free))
    if choice.is_open("group"):
        found.group = [name for name in choice.unassigned() if series.may_be_series(name) or _is_repeated(choice, name)]
    if choice.is_open("fold") and "id" in free and ".pred" in table.names:  # the resamples of tidymodels
        found.fold = ["id"]
    if choice.is_open("model") or choice.is_open("output"):
        labels = [name for name in unassigned if choice.owner(name) is table and name not in found.dates]
        found.long = [name for name in labels if _may_make_long(choice, name)]
    if choice.columns.segments == "auto":
        found.segments = _searched(choice, unassigned)
    return found


def surveyor_of(choice: Choice, candidates: Candidates) -> Surveyor:
    model = choice.columns.model
    labels = once(candidates.long, [model])
    keyed = [name for name in labels if name == model or models.may_name_models(name)]
    keys = [name for name in _keys(choice, candidates) if name not in keyed] if keyed else []
    return Surveyor(once(*astuple(candidates), labels), labels, keyed, keys)


def _keys(choice: Choice, candidates: Candidates) -> list[str]:
    """The columns that may tell one case from another in a long table."""
    ids = [name for name in choice.free(choice.table) if names.is_id(name) and not names.has(name, _ROW_NUMBERS)]
    return choice.case_keys(choice.columns.keys or [*ids, *candidates.dates, *candidates.group, *candidates.horizon])


def _is_repeated(choice: Choice, name: str) -> bool:
    """It is the spec's id, but names more than one row."""
    return [name] == choice.columns.keys and len(choice.head(name).unique()) < len(choice.head(name))


def _searched(choice: Choice, unassigned: list[str]) -> list[str]:
    columns = choice.columns
    quantiles = ranges.quantile_columns(choice.free())
    found = [name for name in unassigned if name not in quantiles and name not in columns.keys]
    found += [name for name in choice.spec.cost_columns if name not in (columns.actual, *choice.models)]
    return [name for name in found if segments.may_be_segment(name, columns.actual or "")]


def _may_make_long(choice: Choice, name: str) -> bool:
    if models.may_name_models(name):
        return True
    if name in (*choice.breakdowns, *choice.labels):  # the user takes it for a category, so only a plain name overrules
        return targets.names_targets(name)
    head = choice.head(name)
    worth_a_look = targets.may_name_targets(name) or len(choice.table.names) <= _NARROW or _take_turns(head)
    if not worth_a_look or holds_numbers(head) or holds_dates(head):
        return False
    return len(distinct(head)[0]) <= limits.OUTPUTS + 1


def _take_turns(head: Column) -> bool:
    """The labels come in a fixed order, singly or in blocks, as a long table's do and an input's do not."""
    if starts_with_numbers(head):
        return False
    labels, codes = distinct(head)
    turns = codes[np.diff(codes, prepend=-1) != 0]
    return np.array_equal(turns, np.resize(turns[: len(labels)], len(turns)))
