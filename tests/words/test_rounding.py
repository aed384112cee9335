from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regreport.words.rounding import Rounding

SIZES, GAPS = st.floats(1e-6, 1e12), st.floats(1e-10, 0.1)


@given(SIZES, GAPS, st.sampled_from([-1, 1]))
def test_a_figure_stays_on_its_side_of_a_limit(limit, gap, side):
    assert np.sign(float(Rounding()(limit * (1 + side * gap), [limit])) - limit) == side


@given(SIZES, GAPS, GAPS, st.booleans())
def test_compared_figures_keep_their_order(value, below, above, money):
    low, high = value * (1 - below), value * (1 + above)
    rounded = Rounding([(value, low), (value, high)])
    assert rounded(low, money=money) < rounded(value, money=money) < rounded(high, money=money)


def test_close_figures_get_the_same_digits():
    rounded = Rounding([(0.322, 0.3196)])
    assert [str(rounded(value, scale=100)) for value in (0.322, 0.3196, 0.287)] == ["32.2", "32.0", "29"]


def test_a_range_has_the_digits_of_its_value():
    rounded = Rounding([(95.7, 95.04, 96.3)])
    assert [str(rounded(value)) for value in (95.04, 95.7, 96.3)] == ["95.0", "95.7", "96.3"]


@pytest.mark.parametrize(("value", "expected"), [(1.07, "1.07"), (0.451, "0.45"), (32.2, "32"), (112.7, "113")])
def test_money_is_never_padded_into_other_cents(value, expected):
    assert Rounding()(value, money=True) == Decimal(expected)


@pytest.mark.parametrize(
    ("own", "today", "shown"),
    [
        (528_900, 991_200, [530_000, 990_000]),
        (141_600, 189_900, [142_000, 190_000]),
        (103_660, 177_240, [104_000, 177_000]),
    ],
)
def test_two_costs_have_the_digits_that_make_their_difference_the_saving(own, today, shown):
    rounding = Rounding()
    rounding.show_difference(own, today, slack=0)
    assert [rounding(own), rounding(today)] == shown
