"""Columns that hold a model's bounds and quantiles."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from regreport.reading import names
from regreport.reading.roles.roles import Roles
from regreport.spec import Interval

_SIDES = dict.fromkeys(["lower", "lo", "lwr", "low"], "lower") | dict.fromkeys(["upper", "hi", "upr", "high"], "upper")
_FILLERS = names.vocabulary("bound limit ci pi interval conf confidence median")
_MARKS = "|".join([*_SIDES, "ql", "q", "p", "quantile", "percentile"])
_NAME = re.compile(rf"(?P<model>.*?) ?(?:\b(?P<mark>{_MARKS})\b)? ?(?P<level>[\d.]+)? ?(?P<percent>%)?")


class _Parts(NamedTuple):
    model: str  # "" where the name says none, as in `p90` and `pred_lower`
    mark: str  # "lower", "upper", a quantile's letter, or ""
    level: float  # 0 where the name says none


def _plain(name: str) -> str:
    """The name's words and numbers, without those that say nothing of the model or the level."""
    tokens = re.findall(r"\d+(?:\.\d+)?|%|[^\W\d_]+", name)
    words = [word for token in tokens for word in (names.subject(token) if token.isalpha() else [token])]
    return " ".join(word for word in words if word not in _FILLERS)


def _parts(name: str) -> _Parts:
    """`Net-lo-80` is the lower bound of Net at the level 0.8, and `q_0.1` a quantile at 0.1."""
    match = _NAME.fullmatch(re.sub(r"([\d.]+ %) (\w+)$", r"\2 \1", _plain(name)))
    assert match  # each part is optional
    model, mark, digits, percent = match.groups("")
    if names.plain(name) in ("low", "high"):  # alone, these are the day's prices or temperatures
        return _Parts(model, "", 0)
    is_share = digits.startswith("0.") and not percent
    level = round(float(digits or 0) / (1 if is_share else 100), 9)
    return _Parts(model, _SIDES.get(mark, mark) or ("%" if percent or "." in digits else ""), level)


def quantiles_among(columns: Iterable[str]) -> dict[str, dict[float, str]]:
    """Columns such as `Net-q-10`, `pred_p90` and `0.1`, by model and level."""
    families: dict[tuple[str, str], dict[float, str]] = defaultdict(dict)  # by mark, so q1 does not pass beside p90
    for name in columns:
        model, mark, level = _parts(name)
        if 0 < level < 1 and mark not in _SIDES:
            families[model, mark][level] = name
    found: dict[str, dict[float, str]] = defaultdict(dict)
    for (model, mark), levels in families.items():
        top = max(levels)
        # q1 to q12 are questions or quarters, and pred_1 and pred_2 are models; pred_10 beside pred_90 is not.
        symmetric = len(levels) > 1 and round(min(levels) + top, 9) == 1
        is_lone = len(levels) == 1 and len(names.words(levels[top])) <= 2  # a lone p10 may be anything
        if symmetric or (mark and top >= 0.1 and 0.03 not in levels and not is_lone):
            found[model] |= levels
    return found


def quantile_columns(columns: Iterable[str]) -> set[str]:
    return {name for levels in quantiles_among(columns).values() for name in levels.values()}


def _intervals(columns: Iterable[str], model: str) -> list[Interval]:
    """The pairs of the model's columns whose names differ in the side alone, the widest first."""
    parts = {_parts(name): name for name in columns}
    levels = sorted((level for _, _, level in parts if level < 1), reverse=True)
    pairs = {level: [parts.get(_Parts(model, side, level)) for side in ("lower", "upper")] for level in levels}
    return [
        Interval(lower=low, upper=high, level=level or None) for level, (low, high) in pairs.items() if low and high
    ]


def find_ranges(roles: Roles) -> Roles:
    """The judged model's bounds and quantiles: those that bear its name, or else those that bear none."""
    if roles.columns.quantile:
        return roles
    judged, *rivals = roles.columns.models
    columns = [judged, *roles.free]
    by_model = quantiles_among(columns)
    model = _parts(judged).model if judged in quantile_columns(columns) else _plain(judged)
    intervals = _intervals(columns, model) or _intervals(columns, "")
    quantiles = by_model[model] or ({} if rivals else by_model[""])
    for each in intervals:
        if each.level:
            quantiles |= {round(0.5 - each.level / 2, 9): each.lower, round(0.5 + each.level / 2, 9): each.upper}
    if quantiles and (median := roles.table.find(judged.removesuffix("-median") + "-median")):
        quantiles[0.5] = median
    for role, found in ("interval", next(iter(intervals), None)), ("quantiles", dict(sorted(quantiles.items()))):
        if found and _bracket(roles, judged, roles.put(**{role: found}).columns.of(role)):
            roles = roles.offer(role, found)
    return roles


def _bracket(roles: Roles, judged: str, columns: list[str]) -> bool:
    """Whether these hold numbers that are not all far from the predictions, as inputs with such names would be."""
    if not all(map(roles.is_numeric, columns)):
        return False
    predicted, lowest, highest = roles.first_numbers(judged, columns[0], columns[-1]).sum(axis=1)
    return lowest <= predicted <= highest or roles.alike_in_size(columns[-1], judged)
