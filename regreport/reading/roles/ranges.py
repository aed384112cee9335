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
    families: dict[tuple[str, str], dict[float, str]] = {}  # by model and mark, so that q1 does not pass beside p90
    for name in columns:
        if match := _QUANTILE.fullmatch(fold(name)):
            stem, mark, digits, percent = match.groups()
            if stem == "0":  # the point of 0.1 was taken for a separator
                stem, digits = None, fold(name)
            level = float(digits) if re.fullmatch(r"0\.\d+", digits) and not percent else round(float(digits) / 100, 9)
            if 0 < level < 1:
                mark = mark or ("%" if percent or "." in digits else "")
                families.setdefault((stem or "", mark), {})[level] = name
    bare: dict[str, dict[float, str]] = {}
    marked: dict[str, dict[float, str]] = {}
    for (stem, mark), found in families.items():
        # q1 and q2 are questions or quarters, and pred_1 and pred_2 are models; pred_10 beside pred_90 is not.
        if mark and max(found) >= 0.1 and 0.03 not in found:
            marked.setdefault(stem, {}).update(found)
        elif not mark and len(found) > 1 and abs(min(found) + max(found) - 1) < 1e-9:
            bare[stem] = found
    return bare | marked


def median_column(choice: Choice) -> str | None:
    """For a forecast that is made of quantiles alone."""
    given = [choice.columns.quantiles or {}, *_quantiles(choice.free(choice.table)).values()]
    return next((levels[0.5] for levels in given if 0.5 in levels and len(levels) > 1), None)


def take_ranges(choice: Choice) -> None:
    """The judged model's bounds and quantiles."""
    judged = choice.columns.models[0]
    columns = [judged, *choice.free(choice.table)]
    present, by_model = {fold(name): name for name in columns}, _quantiles(columns)
    model = next((stem for stem, levels in by_model.items() if judged in levels.values()), fold(judged))
    model = model.removesuffix("-median")
    bounds = _bounds(present, model)
    _take_interval(choice, present, model, bounds)

    unnamed = by_model.get("", {})
    quantiles = dict(by_model.get(model) or (unnamed if len(unnamed) > 1 and len(choice.columns.models) == 1 else {}))
    for (level, side), name in bounds.items():
        quantiles[round(0.5 + (level if side == "hi" else -level) / 2, 9)] = name
    if quantiles and f"{model}-median" in present:
        quantiles[0.5] = present[f"{model}-median"]
    quantiles = dict(sorted(quantiles.items()))
    if quantiles and choice.is_open("quantiles") and all(map(choice.is_numeric, quantiles.values())):
        choice.take("quantiles", *quantiles.values(), value=quantiles)


def _bounds(present: dict[str, str], model: str) -> dict[tuple[float, str], str]:
    """Columns such as `Net-lo-80`, by level and side."""
    matches = filter(None, map(BOUND.fullmatch, present))
    found = {(round(float(each[3]) / 100, 9), each[2]): present[each[0]] for each in matches if each[1] == model}
    return {(level, side): name for (level, side), name in found.items() if 0 < level < 1}


def _take_interval(choice: Choice, present: dict[str, str], model: str, bounds: dict[tuple[float, str], str]) -> None:
    """The widest. Prophet does not write down its level, so none is assumed."""
    levels = sorted((level for level, _ in bounds), reverse=True)
    options = [(bounds.get((level, "lo")), bounds.get((level, "hi")), level) for level in levels]
    plain = [(present.get(f"{prefix}lower"), present.get(f"{prefix}upper"), None) for prefix in (f"{model}_", "")]
    for lower, upper, level in (*options, *plain):
        if lower and upper:
            if choice.is_open("interval") and choice.is_numeric(lower) and choice.is_numeric(upper):
                choice.take("interval", lower, upper, value=Interval(lower=lower, upper=upper, level=level))
            return
