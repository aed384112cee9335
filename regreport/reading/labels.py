"""Cells to categories. `NA`, `007` and a blank are ordinary values here."""

import re
from collections import defaultdict
from typing import Any

import numpy as np

from regreport import limits
from regreport.errors import InputError, quoted
from regreport.parallel import fill, totals_by
from regreport.predictions import TEST, TRAIN, UNLABELLED, VALIDATION, Codes, Floats, Labels
from regreport.reading.names import is_code, words
from regreport.reading.numbers import read_numbers
from regreport.reading.table import MISSING, Column, Source, distinct, fold, is_number, tidy

_MOST_WHOLE_CATEGORIES = 31  # hours, weeks of a half-year and days of a month stay categories
_MOST_OTHER_CATEGORIES = 12
_SPLITS = {
    **dict.fromkeys(["train", "training", "trn", "insample", "训练", "训练集"], TRAIN),
    **dict.fromkeys(
        ["validation", "valid", "val", "validate", "dev", "eval", "calibration", "验证", "验证集"], VALIDATION
    ),
    **dict.fromkeys(["test", "testing", "tst", "holdout", "heldout", "oot", "outofsample", "测试", "测试集"], TEST),
}
_SPLIT_NAMES = {"split", "set", "subset", "dataset", "partition", "sample", "数据集"}
_YES_NO = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def read_labels(source: Source, most: int | None = None, merge_case: bool = False) -> Labels:
    texts, codes = distinct(source.values)
    counts = totals_by(codes, None, len(texts)).astype(int)
    if most and np.count_nonzero(counts) > most:
        raise InputError(
            f"{source.table.name}: column {quoted(source.name)} has {np.count_nonzero(counts):,} different values; "
            f"the limit for its use here is {most:,}. Is it an id or free text?"
        )
    spellings: dict[str, list[tuple[int, str, int]]] = defaultdict(list)
    for place, text in enumerate(texts.to_pylist()):
        if counts[place]:
            name = text if text.isascii() and text.isalnum() else tidy(text)
            spellings[fold(name).removesuffix(".") if merge_case and len(name) > 2 else name].append(
                (-counts[place], name, place)
            )
    ordered = sorted(spellings.values(), key=lambda alike: _natural(min(alike)[1]))
    recode = np.zeros(len(texts), np.min_scalar_type(len(ordered)))
    for code, alike in enumerate(ordered):
        recode[[place for _, _, place in alike]] = code
    return Labels(
        fill(len(codes), lambda part: recode.take(codes[part]), recode.dtype), [min(alike)[1] for alike in ordered]
    )


def _natural(name: str) -> tuple[bool, list[Any], str]:
    """2 before 10, and the blank last."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return not name, [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def is_quantity(name: str, column: Column) -> bool:
    """Whether numbers in this column are amounts, to be binned, rather than names."""
    texts = [text.strip() for text in distinct(column)[0].to_pylist()]
    texts = [text for text in texts if text.lower() not in MISSING]
    if not all(re.fullmatch(r"\W{0,3}(0|[1-9][\d.,' \u00a0]*|0?[.,]\d+)(e[-+]?\d+)? ?\W?", text) for text in texts):
        return False
    if all(re.fullmatch(r"-?\d+(\.0+)?", text) for text in texts):
        return len(texts) > _MOST_WHOLE_CATEGORIES and not is_code(name)
    return len(texts) > _MOST_OTHER_CATEGORIES


def read_segment(source: Source, decimal: str | None) -> Labels | Floats:
    plainly_numbers = is_number(source.values) and is_quantity(source.name, source.values[:10_000])
    if plainly_numbers or is_quantity(source.name, source.values):
        try:
            return read_numbers([source], decimal)[0][0]
        except InputError:
            pass  # version numbers and the like: categories after all
    return read_labels(source, limits.SEGMENT_VALUES, merge_case=True)


def _split_of(label: str, column: str) -> int | None:
    """Also reads true and false in a column such as is_test."""
    key = re.sub(r"[\W_]|set$|data$", "", fold(label))
    flagged = [_SPLITS[word] for word in words(column) if word in _SPLITS]
    if key in _YES_NO and len(flagged) == 1:
        return flagged[0] if _YES_NO[key] else TEST if flagged[0] == TRAIN else TRAIN
    return UNLABELLED if fold(label) in MISSING else _SPLITS.get(key)


def may_be_split(name: str, head: Column) -> bool:
    if is_number(head) and not set(words(name)) & set(_SPLITS):
        return False
    labels = distinct(head)[0]
    found = {_split_of(label, name) for label in labels[:8].to_pylist()}
    is_flag = set(map(fold, labels[:8].to_pylist())) <= {*_YES_NO, ""}
    plain_flag = len(set(words(name)) - {"is", "in", "set"}) == 1 and not {"valid", "val", "dev"} & set(words(name))
    return len(labels) <= 8 and bool(found & {TRAIN, VALIDATION, TEST}) and (plain_flag or not is_flag)


def is_split(source: Source) -> bool:
    """A column of transport modes holds `train` too, so it takes both sides, or a telling name."""
    found = {_split_of(label, source.name) for label in distinct(source.values)[0][:50].to_pylist()}
    telling = bool(set(words(source.name)) & _SPLIT_NAMES)
    return (TRAIN in found and (telling or bool(found & {VALIDATION, TEST}))) or {VALIDATION, TEST} <= found


def read_split(source: Source) -> Codes:
    texts, codes = distinct(source.values)
    parts = [_split_of(label, source.name) for label in texts.to_pylist()]
    unknown = np.array([part is None for part in parts])[codes]
    if unknown.any():
        raise source.error(
            int(unknown.argmax()),
            "is not train, validation or test. Relabel it, or set columns.split: null to judge every row.",
        )
    return np.array([UNLABELLED if part is None else part for part in parts], np.uint8)[codes]
