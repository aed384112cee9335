"""What each series' past gives: the scale of its changes, and the seasonal naive forecast."""

import numpy as np

from regreport.batch import Batch, Codes, Floats, Mask
from regreport.errors import InputError
from regreport.tasks.backtest.calendar import Calendar
from regreport.tasks.backtest.series import Whole, starts, times_of


class Past:
    """A table of each series' value at each time, from the rows themselves and else from the history."""

    def __init__(self, whole: Whole, calendar: Calendar, judged: Mask, held_back: Mask) -> None:
        batch, history, self._calendar = whole.batch, whole.history, calendar
        series, times = whole.series(batch), times_of(batch)
        first = starts(series, times)
        heads = np.flatnonzero(first)
        entries = [[series[heads], times[heads], _agreed(batch.actual, heads)]]
        entries[0] += [np.logical_or.reduceat(flag, heads) for flag in (held_back, judged)]
        if history is not None and len(history):
            entries.append(_entries(whole.series(history), history))
        series, times, values, earlier, judged = map(np.concatenate, zip(*entries, strict=True))

        # One entry for each series and time; `places` says where each of those above went.
        order = np.lexsort([np.isnan(values), times, series])
        kept = starts(series[order], times[order])
        places = np.empty(len(order), np.intp)
        places[order] = np.cumsum(kept) - 1
        self._of_rows = places[np.cumsum(first) - 1]
        self._times, self._values = times[order[kept]], values[order[kept]]
        self._series = np.cumsum(starts(series[order[kept]])) - 1

        # Steps are numbered through all series, and skip where a series has a gap.
        steps = np.rint(np.diff(calendar.position(self._times), prepend=0)) if calendar.regular else self._series * 0
        self._steps = np.cumsum(np.fmax(np.where(starts(self._series), 1, steps), 1))
        begin = np.full(self._series[-1] + 1, np.inf)
        np.fmin.at(begin, self._series[places[judged]], times[judged])
        self._is_past = (np.bincount(places, earlier) > 0) & (self._times < begin[self._series])
        self._is_past &= np.isfinite(self._values)

    def _back(self, entries: Codes, steps: Floats | int) -> tuple[Codes, Mask]:
        """The entries so many steps earlier, and whether they exist."""
        wanted = self._steps[entries] - steps
        found = np.minimum(np.searchsorted(self._steps, wanted), entries)
        return found, (self._steps[found] == wanted) & (self._series[found] == self._series[entries])

    def scales(self, season: int) -> tuple[Floats, Floats]:
        """For each row, its series' mean change over a season and the mean of its square; 0 where there is none."""
        later = np.flatnonzero(self._is_past)
        earlier, exists = self._back(later, season)
        later, earlier = (each[exists & self._is_past[earlier]] for each in (later, earlier))
        change, series, size = self._values[later] - self._values[earlier], self._series[later], self._series[-1] + 1
        count, own = np.maximum(np.bincount(series, minlength=size), 1), self._series[self._of_rows]
        return (np.bincount(series, np.abs(change), size) / count)[own], (np.bincount(series, change**2, size) / count)[
            own
        ]

    def seasonal_naive(self, season: int, batch: Batch) -> Floats:
        """The latest value of the same season that was known at the cutoff, or else at the end of the past."""
        ahead = batch.horizon
        if ahead is None:
            end = np.full(self._series[-1] + 1, np.nan)
            np.fmax.at(end, self._series[self._is_past], self._steps[self._is_past])
            ahead = (self._steps - end[self._series])[self._of_rows]
        found, exists = self._back(self._of_rows, np.ceil(ahead / season) * season)
        exists &= (ahead > 0) & np.isfinite(times_of(batch))
        if batch.cutoff is not None:
            exists &= self._calendar.steps_ahead(self._times[found], batch.cutoff) <= 0
        return np.where(exists, self._values[found], np.nan)


def _agreed(values: Floats, heads: Codes) -> Floats:
    """The value of each run, or a gap where its rows differ."""
    values = np.where(np.isfinite(values), values, np.nan)
    low = np.fmin.reduceat(values, heads)
    return np.where(low == np.fmax.reduceat(values, heads), low, np.nan)


def _entries(series: Codes, history: Batch) -> list[np.ndarray]:
    heads = np.flatnonzero(starts(series, times_of(history)))
    values = _agreed(history.actual, heads)
    if (clash := np.isnan(values) & np.logical_or.reduceat(np.isfinite(history.actual), heads)).any():
        first = heads[clash][0]
        rows = sorted(history.row[first : first + 2])
        raise InputError(
            f"Rows {rows[0]} and {rows[1]} of the history are of one series and one time, but their values differ. "
            "Name every column that tells series apart as columns.group."
        )
    return [series[heads], times_of(history)[heads], values, np.ones(len(heads), bool), np.zeros(len(heads), bool)]
