import pickle

import numpy as np
import pytest

from regreport.engine.local import Local
from regreport.engine.statistic import Ask, Shared, gather, gather_named, known, run, together

VALUES = np.array([3.0, 1, 4, 1, 5, 9, 2, 6])


class Counted(Local):
    scans = 0

    def reduce(self, work, merge):
        self.scans += 1
        return super().reduce(work, merge)


@pytest.fixture
def source():
    return Counted.of(np.array_split(VALUES, 3))


def mean(work=np.sum):
    total, count = yield from together(Ask(work), Ask(len))
    return total / count


def spread(centre, power):
    middle = yield from centre
    return (yield from mean(lambda batch: np.sum(abs(batch - middle) ** power)))


def test_all_that_is_asked_in_one_round_shares_a_scan(source):
    found = run(gather_named({"variance": spread(mean(), 2), "top": Ask(max, max), "given": known(7)}), source)
    assert (found, source.scans) == ({"variance": pytest.approx(VALUES.var()), "top": 9, "given": 7}, 2)


def test_a_shared_statistic_is_worked_out_once_for_early_and_late_waiters(source):
    def late():
        yield from Ask(len)
        yield from Ask(len)
        return (yield from centre)

    summed = []
    centre = Shared(mean(lambda batch: summed.append(1) or batch.sum()))
    found = run(gather([spread(centre, 1), spread(centre, 2), late()]), source)
    assert found == pytest.approx([abs(VALUES - VALUES.mean()).mean(), VALUES.var(), VALUES.mean()])
    assert (len(summed), source.scans) == (3, 2)


def test_what_is_known_takes_no_scan(source):
    assert (run(together(known(1), gather([])), source), source.scans) == ((1, []), 0)


def test_the_error_of_a_shared_statistic_reaches_every_waiter(source):
    def failing():
        raise LookupError((yield from Ask(len)))

    def careful():
        try:
            yield from shared
        except LookupError as error:
            return error.args[0]

    shared = Shared(failing())
    assert run(together(careful(), careful()), source) == (8, 8)


def test_work_that_holds_a_waiting_statistic_can_be_sent():
    assert pickle.loads(pickle.dumps({"centre": Shared(mean()), "limit": 5}))["limit"] == 5
