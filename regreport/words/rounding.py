"""The one place where figures are rounded: to two or three digits, and to more only where fewer would mislead.

The digits of a figure follow from its value alone, so it reads the same wherever it stands in a report.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from regreport.record.estimates import Estimate
from regreport.record.figures import Figures

_MOST_DIGITS = 15
_LEVEL = 0.005

Group = Sequence[float | None]  # a figure, then its bounds or what it is compared with


class Rounding:
    def __init__(self, compared: Iterable[Group] = ()) -> None:
        self._pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._least_digits: dict[str, int] = {}
        for first, *others in compared:
            pairs = [(first, other) for other in others if first is not None and other is not None]
            for value in {value for pair in pairs for value in pair}:
                self._pairs[_key(value)] += pairs

    def show_difference(self, one: float, other: float, slack: float) -> None:
        """For two figures whose difference is told too, so that 13.7 and 12.2 are not "14, 12 and 13% more".

        They get a third digit if their difference is off by more than `slack` of the true one.
        """
        true = _round(abs(one - other), 2)
        for digits in (2, 3):
            shown = _round(float(abs(_round(one, digits) - _round(other, digits))), 2)
            if abs(shown - true) <= Decimal(slack) * true:
                break
        for key in (_key(one), _key(other)):
            self._least_digits[key] = max(digits, self._least_digits.get(key, 0))

    def __call__(
        self, value: float, marks: Sequence[float] = (), scale: float = 1, *, money: bool = False, least: int = 2
    ) -> Decimal:
        """Its groups' figures stay apart, and it stays on its own side of each mark: 89.96 is never 90.

        Money never has exactly one decimal, which would be read as cents.
        """
        size, limits = abs(value) * scale, [abs(mark) * scale for mark in marks]
        pairs = [(one * scale, other * scale) for one, other in self._pairs.get(_key(value), ())]
        fewest = max(3 if 100 <= size < 1000 else least, self._least_digits.get(_key(value), 0))
        for digits in range(fewest, _MOST_DIGITS + 1):
            rounded = _round(size, digits)
            if money and size >= 1 and rounded.as_tuple().exponent == -1:
                continue
            clear = (_order(size, limit) == _order(float(rounded), limit) for limit in limits)
            apart = (_order(a, b) == _order(float(_round(a, digits)), float(_round(b, digits))) for a, b in pairs)
            if all(clear) and all(apart):
                break
        return -rounded if value < 0 else rounded


def compared_in(figures: Figures) -> Iterator[Group]:
    """The figures that a report on one target sets against each other."""
    rule = figures.baseline or figures.compared_with("constant")
    for id, estimate in figures.metrics.items():
        yield with_bounds(estimate)
        if rule and not _is_level(estimate.value, rule.their(id)):
            yield estimate.value, rule.their(id)
    yield from ((each.value, each.model_value) for each in figures.comparisons)
    yield from combinations([each.value for each in figures.options], 2)
    yield from ((each.change.before, each.change.after) for each in figures.stages if each.change)
    if figures.review:
        yield figures.review.previous, figures.headline.value
    for finding in figures.findings:
        pairs = combinations(finding.figures.values(), 2)
        yield from ((one.value, other.value) for one, other in pairs if one.unit == other.unit != "count")
    for adjustment in (figures.adjustment, *(each.adjustment for each in figures.options)):
        yield from ((effect.before, effect.after) for effect in (adjustment.worsens if adjustment else ()))


def _is_level(one: float | None, other: float | None) -> bool:
    """Too close for their difference to be worth a further digit, unless the decision rests on it."""
    return one is not None and other is not None and math.isclose(one, other, rel_tol=_LEVEL)


def with_bounds(estimate: Estimate) -> Group:
    """Bounds that hug their value earn it no more digits."""
    value = estimate.value or 0
    return [estimate.value, *(bound for bound in estimate.interval or () if abs(bound - value) > 1e-3 * abs(value))]


def as_given(value: float, digits: int = 12) -> Decimal:
    """A figure that the user wrote, without the noise of binary fractions."""
    return Decimal(f"{value:.{digits}g}")


def _key(value: float) -> str:
    return f"{abs(value):.12e}"


def _round(size: float, digits: int) -> Decimal:
    return Decimal(f"{size:.{digits - 1}e}") if size else Decimal(0)


def _order(left: float, right: float) -> int:
    return 0 if math.isclose(left, right, rel_tol=1e-12) else 1 if left > right else -1


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round values between these two, for an axis."""
    if high - low <= 1e-14 * max(abs(low), abs(high)):
        return [low]
    least = (high - low) / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if factor * power > least)
    places = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return [float(as_given(place * step, _MOST_DIGITS)) for place in places]
