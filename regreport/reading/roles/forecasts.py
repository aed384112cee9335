"""The layouts of forecasting libraries, and columns that hold a model's bounds and quantiles."""

import re
from collections.abc import Iterable

from regreport import limits
from regreport.errors import listed
from regreport.reading import names
from regreport.reading.roles.choice import Choice, Unsure
from regreport.reading.roles.plausible import alike_in_size, follows
from regreport.reading.text import fold
from regreport.spec import Interval

_LEVEL = r"(\d+(?:\.\d+)?)"
_BOUND = re.compile(rf"(.+)-(lo|hi)-{_LEVEL}")
_QUANTILE = re.compile(rf"(?:(.*?)[-_ .])?(ql|q|p|quantile|percentile)?[-_ ]?{_LEVEL}(%)?")
_PARAMETER = re.compile(r".+-(loc|scale|df|mu|sigma|rate|probs|logits|total_count|log_mu|lambda|weight|std)(-\d+)?")


def take_layout(choice: Choice) -> bool:
    """Nixtla (unique_id, ds, cutoff, y, models), Prophet (ds, yhat, y, cutoff) or AutoGluon (item_id, timestamp)."""
    present = {fold(name): name for name in choice.table.names}
    truth = {fold(name): name for name in choice.actuals.names}
    if "ds" in present and {"yhat", "unique_id", "cutoff"} & set(present):
        roles = {"time": "ds", "group": "unique_id", "cutoff": "cutoff"}
        actual = truth.get("y")
    elif {"item_id", "timestamp"} <= set(present) and quantiles_of("", choice.table.names):
        roles = {"time": "timestamp", "group": "item_id", "cutoff": "cutoff"}
        actual = truth.get("target")
    else:
        return False
    keys = [present[name] for name in (roles["group"], roles["time"]) if name in present]
    if choice.joined and choice.is_open("id") and all(map(choice.actuals.find, keys)):
        choice.take("id", *keys)
    if actual and not choice.columns.actual:
        choice.take("actual", actual)
    for role, name in roles.items():
        if (
            name in present
            and choice.is_open(role)
            and present[name] not in (choice.columns.time, choice.columns.output)
        ):
            choice.take(role, present[name])
    return True


def layout_models(choice: Choice) -> list[str]:
    """Beside models, such a table may hold their bounds and parameters, and their inputs."""
    free = [name for name in choice.free(choice.table) if choice.is_numeric(name, choice.table)]
    present = set(map(fold, free))
    ranged = {fold(name) for name in free if _BOUND.fullmatch(fold(name)) or _PARAMETER.fullmatch(fold(name))}
    ranged |= {fold(name) for name in quantile_columns(free)}
    stems = {re.sub(r"-(median|(lo|hi|q)-[\d.]+|loc|scale)$", "", name) for name in ranged}
    sure, unknown = [], []
    for name in free:
        stem = fold(name).removesuffix("-median")
        if fold(name) in ranged or (stem != fold(name) and stem in present):
            continue
        if stem != fold(name) or stem in stems or (stem == "mean" and quantiles_of("", free)):
            sure.append(name)
        elif names.is_derived(name) or names.says_actual(name) or names.is_id(name):
            continue
        elif names.is_model(name) or (names.says_predicted(name) and not names.has(name, names.INPUTS)):
            sure.append(name)
        elif not names.has(name, names.INPUTS | names.CATEGORIES) and alike_in_size(
            choice, name, choice.columns.actual
        ):
            unknown.append(name)
    if "yhat" in present:  # Prophet's other columns are the parts of its forecast
        return [name for name in sure if names.says_predicted(name) or names.is_naive(name)]
    return _without_inputs(choice, [name for name in free if name in sure or name in unknown], sure)[: limits.MODELS]


def _without_inputs(choice: Choice, candidates: list[str], sure: list[str]) -> list[str]:
    """Libraries name a model like its class. Beside such models, a lower-case name is more often an input."""
    lead = next((name for name in sure if not names.is_baseline(name)), None)
    if lead is None:
        return candidates
    doubtful = [name for name in candidates[: candidates.index(lead)] if name not in sure]
    by_library = not names.says_predicted(lead)
    models = [name for name in candidates if name in sure or (by_library and not name.islower())]
    doubtful = [name for name in doubtful if name not in models and follows(choice, name, choice.columns.actual)]
    if doubtful and by_library:
        raise Unsure("predicted", f"Cannot tell whether {listed(doubtful)} is the model to judge, or an input.")
    return models


def quantiles_of(model: str, columns: Iterable[str]) -> dict[float, str]:
    """Columns such as `Net-q-10`, `pred_p90` and `0.1`, by level. Those with no model in their name have model ""."""
    return _quantiles(columns).get(model, {})


def quantile_columns(columns: Iterable[str]) -> set[str]:
    return {name for levels in _quantiles(columns).values() for name in levels.values()}


def _quantiles(columns: Iterable[str]) -> dict[str, dict[float, str]]:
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
        if (match := _BOUND.fullmatch(name)) and match[1] == model and 0 < (level := float(match[3]) / 100) < 1:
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
