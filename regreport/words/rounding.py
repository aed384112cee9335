"""Two or three digits, and more only where fewer would say something false."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

_MOST_DIGITS = 15


def round_together(values: Sequence[float], clear_of: Sequence[float] = (), digits: int | None = None) -> list[Decimal]:
    """Values that differ stay different, and each stays on its own side of every mark: 89.96 is never 90."""
    pairs = [*combinations(range(len(values)), 2)]
    pairs += [(place, len(values) + mark) for place in range(len(values)) for mark in range(len(clear_of))]
    true = [*values, *clear_of]
    for extra in range(_MOST_DIGITS):
        rounded = [_round(value, min((digits or _usual_digits(value)) + extra, _MOST_DIGITS)) for value in values]
        shown = [*map(float, rounded), *clear_of]
        if all(_order(true[a], true[b]) == _order(shown[a], shown[b]) for a, b in pairs):
            break
    return rounded


def as_given(value: float, digits: int = 12) -> Decimal:
    """A figure that the user wrote, without the noise of binary fractions."""
    return Decimal(f"{value:.{digits}g}")


def _usual_digits(value: float) -> int:
    size = abs(value)
    return 3 if 100 <= size < 1000 or (size >= 1000 and f"{size:e}"[0] == "1") else 2


def _round(value: float, digits: int) -> Decimal:
    return Decimal(f"{value:.{digits - 1}e}") if value else Decimal(0)


def _order(left: float, right: float) -> int:
    return 0 if math.isclose(left, right, rel_tol=1e-14) else 1 if left > right else -1


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round values between these two, for an axis."""
    if high - low <= 1e-14 * max(abs(low), abs(high)):
        return [low]
    least = (high - low) / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if factor * power > least)
    places = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return [float(as_given(place * step, _MOST_DIGITS)) for place in places]
