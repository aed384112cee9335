import pyarrow as pa
from hypothesis import example, given
from hypothesis import strategies as st

from regreport.reading.cells.keys import hash_cells


@given(st.lists(st.none() | st.floats() | st.integers(-(2**62), 2**62).map(float), max_size=4))
@example([7.0, 1e18, -0.0])
def test_a_number_has_one_hash_whether_or_not_its_neighbours_are_whole(numbers):
    alone, mixed = (hash_cells(pa.array(each, pa.float64())).tolist() for each in (numbers, [*numbers, 0.5]))
    assert alone == mixed[:-1]


def test_seven_is_one_key_as_a_number_or_as_text():
    keys = [hash_cells(pa.array([each]))[0] for each in (7, 7.0, "7", " 7.00", "007")]
    assert [key == keys[0] for key in keys] == [True, True, True, True, False]
