import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from regreport.engine.hashing import hash_rows, hash_texts


@given(st.lists(st.none() | st.text(), max_size=8), st.integers(0, 8))
def test_a_text_has_one_hash_whatever_is_around_it(texts, start):
    alone = [hash_texts(pa.array([text], pa.string()))[0] for text in texts[start:]]
    assert hash_texts(pa.array(texts, pa.string())[start:]).tolist() == alone


def test_blank_texts_are_zero_and_similar_ones_differ():
    assert hash_texts(pa.array(["", None])).tolist() == [0, 0]
    assert len(set(hash_texts(pa.array([f"id-{number}" for number in range(100_000)])))) == 100_000


def test_every_letter_of_a_long_text_counts_in_its_place():
    texts = ["a" * before + "b" + "a" * after for before in range(20) for after in range(20)]
    assert len(set(hash_texts(pa.array([*texts, "a", "a\0", "\0a"])))) == 403


def test_equal_numbers_hash_alike_and_are_left_as_they_were():
    odd = np.array([-0.0, -np.nan, 1.5])
    assert hash_rows([odd]).tolist() == hash_rows([np.array([0.0, np.nan, 1.5])]).tolist()
    assert np.signbit(odd[0])
    assert hash_rows([np.array([-1, 7], np.int8)]).tolist() == hash_rows([np.array([-1, 7])]).tolist()


def test_rows_of_a_grid_differ_and_spread_evenly():
    hashes = hash_rows(column.ravel() for column in np.meshgrid(np.arange(-150.0, 150), np.arange(-150.0, 150)))
    assert len(set(hashes)) == 90_000
    assert chisquare(np.bincount((hashes % np.uint64(64)).astype(int))).pvalue > 0.001
