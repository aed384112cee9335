"""Which column tells training rows from test rows, and what the labels of a split or a flag mean."""

import re

from regreport.batch import LEFT_OUT, TEST, TRAIN, UNLABELLED, VALIDATION
from regreport.errors import listed
from regreport.reading import names
from regreport.reading.cells.columns import distinct
from regreport.reading.roles.roles import Roles, Unsure
from regreport.reading.roles.times import starts_with_numbers
from regreport.reading.text import MISSING, fold

_PARTS = {
    TRAIN: r"\b(train|training|trn|in ?sample)(set|data)?\b|训练",
    VALIDATION: r"\b(validation|validate|valid|val|dev|eval|calibration)(set|data)?\b|验证",
    TEST: r"\b(test|testing|tst|h[oe]ld ?out|oot|oos|out ?of ?(sample|time))(set|data)?\b|测试",
}
_FILLERS = names.vocabulary("is in set data dataset split fold period sample row rows part flag fy 数据")
_NEGATIONS = names.vocabulary("no not non pre post")
_TELLING = names.vocabulary("split set subset dataset partition sample 数据集")
_YES_NO = dict.fromkeys(["true", "1", "1.0", "yes", "y", "x", "是", "ja", "oui", "sí", "si"], True)
_YES_NO |= dict.fromkeys(["false", "0", "0.0", "no", "n", "否", "nein", "non"], False)
_MOST_LABELS = 200  # in the first rows; more are no parts of a split


def _part(label: str) -> int | None:
    """The part of the data that a label names."""
    parts = {part for part, pattern in _PARTS.items() if re.search(pattern, names.plain(label))}
    return None if {TRAIN, TEST} <= parts or names.has(label, _NEGATIONS) else min(parts, default=None)


def _plain_part(text: str) -> int | None:
    """The same, provided that the text says nothing else: `train_2020` and `is_test`, but not `train station`."""
    others = re.sub("|".join([*_PARTS.values(), r"\d|\b\w\b"]), " ", names.plain(text))
    return _part(text) if _FILLERS.issuperset(others.split()) else None


def split_code(column: str, label: str) -> int | None:
    """The label's part, or None where it names none. Also reads yes and no in a column such as is_test."""
    flagged = _part(column)
    if fold(label) in _YES_NO and flagged is not None:
        if _YES_NO[fold(label)]:
            return flagged
        return TEST if flagged == TRAIN else TRAIN
    return UNLABELLED if fold(label) in MISSING else _part(label)


def exclusion_code(label: str) -> int | None:
    """For `Batch.left_out`; None where the label is neither yes nor no. A blank is a no."""
    if fold(label) in _YES_NO:
        return LEFT_OUT["excluded"] * _YES_NO[fold(label)]
    return 0 if fold(label) in MISSING else None


def _is_flag(name: str) -> bool:
    """Named like `is_test` or `train`. A row that `is_valid` is something else."""
    return _plain_part(name) is not None and not names.has(name, names.vocabulary("valid val dev"))


def may_be_split(roles: Roles, name: str) -> bool:
    if not roles.is_open("split"):
        return False
    if _is_flag(name):
        return True
    if starts_with_numbers(roles.head(name)):
        return False
    labels = distinct(roles.head(name))[0].to_pylist()
    return len(labels) <= _MOST_LABELS and (names.has(name, _TELLING) or set(map(_part, labels)) != {None})


def find_split(roles: Roles) -> Roles:
    """A column of transport modes holds `train` too, so it takes both sides, or a telling name."""
    sure = []
    doubtful = []
    for name, counts in roles.profiled("split").items():
        parts = set(map(_part, counts.values)) - {None}
        codes = {split_code(name, label) for label in counts.values}
        reads_as_split = len(codes) > 1 and None not in codes
        if names.has(name, _TELLING):
            is_sure = reads_as_split or TRAIN in parts or len(parts) > 1
        else:
            plain = set(map(_plain_part, counts.values)) - {None}
            is_sure = len(plain) > 1 or (reads_as_split and "is" in names.words(name))
        if is_sure:
            sure.append(name)
        elif reads_as_split and name not in roles.breakdowns:
            doubtful.append(name)
    if len(sure) != 1 and roles.is_open("split") and (found := sure or doubtful[:1]):
        problem = f"{listed(found)} may mark the training rows, or may be an input of the model."
        raise Unsure("split", problem, found, "to judge every row")
    return roles.offer("split", sure)
