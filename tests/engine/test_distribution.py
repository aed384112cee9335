import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from regreport.engine.distribution import Distribution

VALUES = st.lists(st.floats(), min_size=1, max_size=12).map(np.array)


@given(VALUES, VALUES)
def test_each_finite_value_lies_in_one_rough_bin(some, others):
    table = Distribution.rough(some) + Distribution.rough(others)
    values = np.append(some, others)[:, None]
    inside = (values >= table.low) & (values <= table.high)
    assert inside.sum(axis=1).tolist() == np.isfinite(values).ravel().tolist()
    assert inside.sum(axis=0).tolist() == table.sums.rows.tolist()


def test_values_and_rows_by_their_places():
    table = Distribution.of(np.array([5.0, 1.0, 1.0, 3.0]))
    assert table.after(np.array([0, 0.25, 0.5, 0.75, 1])).tolist() == [1, 1, 3, 5, 5]
    assert table.rows_below(np.array([1, 2, 5, 6])).tolist() == [0, 2, 3, 4]
