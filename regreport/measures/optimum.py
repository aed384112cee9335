"""The one number that makes the cost least: a constant guess, an addition or a multiplier.

As that number x moves, each charge of each row sets in or ends at one x, its knot. Between knots the total is a
polynomial, so a histogram of the knots, with what each adds to that polynomial, gives the cost of every x at once.
That holds for costs that are not convex too.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from regreport.batch import Codes, Floats
from regreport.engine.distribution import Distribution
from regreport.engine.statistic import Statistic, together
from regreport.engine.sums import Sums
from regreport.measures.order import Order
from regreport.measures.rows import Rows
from regreport.measures.sample import Sample
from regreport.record.figures import Range

Line = Callable[[Rows], tuple[Any, Any]]  # the prediction is base + x × slope; the slope is positive

_TERMS = ("constant", "linear", "square")
_CANDIDATES = 1000  # pooled bins that one scan looks into
_NUDGE = 1e-12
_TINY = 1e-300  # keeps a gap between the two jumps of a flat charge at an actual of 0


def cheapest(sample: Sample, line: Line, near: float, bounds: Range = (-np.inf, np.inf)) -> Statistic[float]:
    """Of equally cheap values, the least. `near` is roughly where they lie, which keeps the sums' digits."""

    def knots(rows: Rows) -> tuple[Floats, dict[str, Floats], Sums]:
        return _knots(rows, line, near)

    order = Order(sample, lambda rows: rows.once(knots)[:2], rough=True)
    start, table = yield from together(sample.ask(lambda rows: rows.once(knots)[2]), order.histogram)
    if not table:
        return float(np.clip(near, *bounds))
    table = yield from order.exact(lambda table: _Total(table, start, near, bounds).bins_that_could_be_lower())
    return _Total(table, start, near, bounds).lowest()


def _knots(rows: Rows, line: Line, near: float) -> tuple[Floats, dict[str, Floats], Sums]:
    """The knots, how each changes the polynomial in x - near, and the polynomial to the left of them all."""
    base, slope = line(rows)
    charges = [(1, each) for each in rows.pricing.over.as_charges()]
    charges += [(-1, each) for each in rows.pricing.under.as_charges()]
    start = dict.fromkeys(_TERMS, 0.0)
    piles: dict[object, tuple[Floats, dict[str, Any]]] = {}  # charges that set in at one miss share their knots
    for side, charge in charges:
        key = side * float(charge.beyond) if np.ndim(charge.beyond) == 0 else object()
        if key not in piles:
            piles[key] = (rows.actual - base + side * (charge.beyond + (0 if charge.power else _TINY))) / slope, {}
        knot, changes = piles[key]
        size, back = rows.weighed(charge.price * (side * slope) ** charge.power), near - knot
        if not (met := np.isfinite(knot)).all():  # as for a cap that a row never reaches
            size, back = size * met, np.where(met, back, 0)
        terms = [size] if not charge.power else [size * back, size]  # of size × (x - knot) ** power
        terms = [terms[0] * back, 2 * terms[0], size] if charge.power == 2 else terms
        for name, term in zip(_TERMS, terms, strict=False):
            changes[name] = changes.get(name, 0) + side * term
            start[name] += float(term.sum() if np.ndim(term) else term * len(rows)) if side < 0 else 0
        unrest = "bend" if charge.power else "jump"
        changes[unrest] = changes.get(unrest, 0) + np.abs(size)
    knots, piled = zip(*piles.values(), strict=True)
    if len(knots) == 1:
        return knots[0], piled[0], Sums(**start)
    names = {name for changes in piled for name in changes}
    columns = {
        name: np.concatenate([np.broadcast_to(each.get(name, 0.0), len(rows)) for each in piled]) for name in names
    }
    return np.concatenate(knots), columns, Sums(**start)


class _Total:
    """The total cost in the gaps before, between and after the bins."""

    def __init__(self, table: Distribution, start: Sums, near: float, bounds: Range) -> None:
        self.table, self.near, self.bounds = table, near, bounds
        self.jumps = getattr(table.sums, "jump", None)
        self.constant, self.linear, self.square = (
            getattr(start, name) + np.append(0, np.cumsum(getattr(table.sums, name, np.zeros(len(table)))))
            for name in _TERMS
        )
        outside = 0 if self.jumps is None else 2 * _NUDGE * np.abs([table.low[0], table.high[-1], near]).max()
        self.starts = np.append(min(table.low[0] - outside, bounds[1]), table.high)
        self.ends = np.append(table.low, max(table.high[-1] + outside, bounds[0]))

    def at(self, x: Floats) -> Floats:
        return self.constant + (x - self.near) * (self.linear + (x - self.near) * self.square)

    def bins_that_could_be_lower(self) -> Codes:
        (low, high), table = self.bounds, self.table
        beside = np.minimum(self.at(self.ends)[:-1], self.at(self.starts)[1:])
        best = beside[(table.low >= low) & (table.high <= high)].min(initial=np.inf)
        dip = getattr(table.sums, "jump", 0) / 2 + getattr(table.sums, "bend", 0) * (table.high - table.low) / 4
        least = beside - dip  # no value inside the bin can cost less
        least[(table.low < low) | (table.high > high)] = -np.inf
        open_bins = (table.low < table.high) & (table.high >= low) & (table.low <= high)
        bins = np.flatnonzero(open_bins & (least <= best + 1e-12 * abs(best)))
        done = len(table) > _CANDIDATES * 200  # on a wide plateau, any of these is as good as makes no difference
        return bins[:0] if done else bins[np.argsort(least[bins], kind="stable")[:_CANDIDATES]]

    def lowest(self) -> float:
        allowed = (self.ends >= self.bounds[0]) & (self.starts <= self.bounds[1])
        starts, ends = np.clip(self.starts, *self.bounds), np.clip(self.ends, *self.bounds)
        slopes = self.linear + 2 * self.square * (ends - self.near)
        level = 1e-11 * np.abs(slopes).max()
        falling, curved = slopes < -level, self.square > 1e-11 * np.abs(self.square).max()
        bottom = self.near - self.linear / np.where(curved, 2 * self.square, 1)
        x = np.where(curved, np.clip(bottom, starts, ends), np.where(falling, ends, starts))
        if self.jumps is None:  # neighbours differ by less than the sums' rounding, but their slopes tell them apart
            allowed &= ~falling | (np.arange(len(x)) == np.flatnonzero(allowed).max(initial=0))
        else:  # stay clear of the jumps
            clear = np.minimum(_NUDGE * np.abs(x), (ends - starts) / 2)
            x = np.where(np.abs(slopes) <= level, (starts + ends) / 2, np.clip(x, starts + clear, ends - clear))
        costs = np.where(allowed, self.at(x), np.inf)
        return float(x[np.argmax(costs <= costs.min() + 1e-11 * (abs(costs.min()) + 1e-3 * abs(self.constant[0])))])
