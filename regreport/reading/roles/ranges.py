"""Columns that hold a model's bounds and quantiles."""

import re
from collections.abc import Iterable

from regreport.reading.roles.choice import Choice
from regreport.reading.text import fold
from regreport.spec import Interval

_LEVEL = r"(\d+(?:\.\d+)?)"
BOUND = re.compile(rf"(.+)-(lo|hi)-{_LEVEL}")
_QUANTILE = re.compile(rf"(?:(.*?)[-_ .])?(ql|q|p|quantile|percentile)?[-_ ]?{_LEVEL}(%)?")


def has_bare_quantiles(columns: Iterable[str]) -> bool:
    """With no model in their names, as AutoGluon writes them."""
    return "" in _quantiles(columns)


def quantile_columns(columns: Iterable[str]) -> set[str]:
    return {name for levels in _quantiles(columns).values() for name in levels.values()}


def _quantiles(columns: Iterable[str]) -> dict[str, dict[float, str]]:
    """Columns such as `Net-q-10`, `pred_p90` and `0.1`, by model and level. The last has the model ""."""
    marked: dict[str, dict[float, str]] = {}
    bare: dict[str, dict[float, str]] = {}
    for name in columns:
        if match := _QUANTILE.fullmatch(fold(name)):
            stem, mark, digits, percent = match.groups()
            if stem == "0":  # the point of 0.1 was taken for a separator
                stem, digits = None, fold(name)
            level = float(digits) if re.fullmatch(r"0\.\d+", digits) and not percent else round(float(digits) / 100, 9)
            if 0 < level < 1:
                (marked if mark or percent or "." in digits else bare).setdefault(stem or "", {})[level] = name
    # q1 and q2 are questions or quarters, and pred_1 and pred_2 are models; pred_10 beside pred_90 is not.
    paired = {stem: found for stem, found in bare.items() if len(found) > 1 and abs(min(found) + max(found) - 1) < 1e-9}
    return paired | {stem: found for stem, found in marked.items() if max(found) >= 0.1 and 0.03 not in found}


def median_column(choice: Choice) -> str | None:
    """For a forecast that is made of quantiles alone."""
    given = [choice.columns.quantiles or {}, *_quantiles(choice.free(choice.table)).values()]
    return next((levels[0.5] for levels in given if 0.5 in levels and len(levels) > 1), None)


def take_ranges(choice: Choice) -> None:
    """The judged model's bounds and quantiles. Prophet does not write down its level, so none is assumed."""
    judged = choice.columns.models[0]
    columns = [judged, *choice.free(choice.table)]
    present = {fold(name): name for name in columns}
    found = _quantiles(columns)
    model = next((stem for stem, levels in found.items() if judged in levels.values()), fold(judged))
    model = model.removesuffix("-median")
    unnamed = found.get("", {})
    quantiles = dict(found.get(model) or (unnamed if len(unnamed) > 1 and len(choice.columns.models) == 1 else {}))
    bounds: dict[float | None, dict[str, str]] = {}
    for name in present:
        if (match := BOUND.fullmatch(name)) and match[1] == model and 0 < (level := float(match[3]) / 100) < 1:
            bounds.setdefault(round(level, 9), {})[match[2]] = present[name]
            quantiles[round(0.5 + level / 2 * (1 if match[2] == "hi" else -1), 9)] = present[name]
    if quantiles and f"{model}-median" in present:
        quantiles[0.5] = present[f"{model}-median"]
    pairs = [(level, pair["lo"], pair["hi"]) for level, pair in sorted(bounds.items(), reverse=True) if len(pair) == 2]
    for prefix in (f"{model}_", ""):
        if {f"{prefix}lower", f"{prefix}upper"} <= set(present):
            pairs.append((None, present[f"{prefix}lower"], present[f"{prefix}upper"]))
    if pairs and choice.is_open("interval") and all(map(choice.is_numeric, pairs[0][1:])):
        widest, lower, upper = pairs[0]
        choice.put("interval", Interval(lower=lower, upper=upper, level=widest))
        choice.detected["interval"] = f"{lower}, {upper}"
    quantiles = dict(sorted(quantiles.items()))
    if quantiles and choice.is_open("quantiles") and all(map(choice.is_numeric, quantiles.values())):
        choice.put("quantiles", quantiles)
        choice.detected["quantiles"] = ", ".join(quantiles.values())
