"""Which column tells training rows from test rows, and what its labels mean."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from regreport.batch import TEST, TRAIN, UNLABELLED, VALIDATION
from regreport.errors import listed, quoted
from regreport.reading import names
from regreport.reading.cells.columns import Column, distinct, is_date
from regreport.reading.roles.choice import Choice, Unsure, starts_with_numbers
from regreport.reading.roles.survey import Profile
from regreport.reading.text import MISSING, fold

_PARTS = {
    **dict.fromkeys(["train", "training", "trn", "insample", "训练"], TRAIN),
    **dict.fromkeys(["validation", "valid", "val", "validate", "dev", "eval", "calibration", "验证"], VALIDATION),
    **dict.fromkeys(["test", "testing", "tst", "holdout", "heldout", "oot", "oos", "outofsample", "测试"], TEST),
    "outoftime": TEST,
}
_FILLERS = names.vocabulary("set data dataset split fold period sample rows part q h fy 集 数据")
_NEGATIONS = names.vocabulary("no not non pre post")
_TELLING = names.vocabulary("split set subset dataset partition sample 数据集")
_YES_NO = {"true": True, "1": True, "1.0": True, "yes": True, "y": True, "是": True}
_YES_NO |= {"false": False, "0": False, "0.0": False, "no": False, "n": False, "否": False}
_MOST_LABELS = 200


class _Reading(NamedTuple):
    part: int | None  # that a label names
    alone: bool  # it says nothing else, like `train_2020` and unlike `train station`


def _read(label: str) -> _Reading:
    text = names.plain(label).replace("训练", " 训练 ").replace("验证", " 验证 ").replace("测试", " 测试 ")
    for phrase in ("out of sample", "out of time", "in sample", "hold out", "held out"):
        text = text.replace(phrase, phrase.replace(" ", ""))
    words = [word.removesuffix("set").removesuffix("data") or word for word in text.split()]
    parts = {_PARTS[word] for word in words if word in _PARTS}
    if not parts or {TRAIN, TEST} <= parts or _NEGATIONS.intersection(words):
        return _Reading(None, False)
    alone = all(word in _PARTS or word in _FILLERS or word.isdigit() or len(word) == 1 for word in words)
    return _Reading(min(parts), alone)


def split_codes(labels: Iterable[str], column: str) -> list[int | None]:
    """Each label's part, or None where it names none. Also reads yes and no in a column such as is_test."""
    flagged = _read(column).part
    unflagged = TEST if flagged == TRAIN else TRAIN

    def code(label: str) -> int | None:
        if fold(label) in _YES_NO and flagged is not None:
            return flagged if _YES_NO[fold(label)] else unflagged
        return UNLABELLED if fold(label) in MISSING else _read(label).part

    return list(map(code, labels))


def _is_flag(name: str) -> bool:
    """Named like `is_test` or `train`. A row that `is_valid` is something else."""
    rest = [word for word in names.words(name) if word not in ("is", "in", "set", "flag", "data", "row", "sample")]
    return _read("".join(rest)).alone and rest not in (["valid"], ["val"], ["dev"])


def may_be_split(name: str, head: Column) -> bool:
    if _is_flag(name) or starts_with_numbers(head) or is_date(head):
        return _is_flag(name)
    labels = distinct(head)[0].to_pylist()
    if len(labels) > _MOST_LABELS:
        return False
    return names.has(name, _TELLING) or any(_read(label).part is not None for label in labels)


def find_split(choice: Choice, profiles: dict[str, Profile]) -> None:
    verdicts = {name: _verdict(name, profile.values) for name, profile in profiles.items() if profile.complete}
    sure = [name for name, verdict in verdicts.items() if verdict == "sure"]
    doubtful = [name for name, verdict in verdicts.items() if verdict == "doubtful" and name not in choice.breakdowns]
    if len(sure) == 1:
        choice.take("split", sure[0])
    elif sure:
        raise Unsure(
            "split", f"Several columns hold train and test labels: {listed(sure)}.", sure, "to judge every row"
        )
    elif doubtful:
        problem = f"Column {quoted(doubtful[0])} may mark the training rows, or may be an input of the model."
        raise Unsure("split", problem, doubtful[:1], "to judge every row")


def _verdict(name: str, labels: list[str]) -> Literal["sure", "doubtful"] | None:
    if labels and all(fold(label) in _YES_NO for label in labels):
        if not _is_flag(name) or len({_YES_NO[fold(label)] for label in labels}) < 2:
            return None
        return "sure" if {"is", "set"} & set(names.words(name)) else "doubtful"
    read = [_read(label) for label in labels]
    telling = names.has(name, _TELLING)

    def splits(parts: set[int | None]) -> bool:
        """A column of transport modes holds `train` too, so it takes both sides, or a telling name."""
        return len(parts - {None}) > 1 or (TRAIN in parts and telling)

    if splits({part for part, alone in read if alone or telling}):
        return "sure"
    parts = {part for part, _ in read}
    return "doubtful" if None not in parts and splits(parts) else None
