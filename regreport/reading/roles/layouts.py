"""The layouts of forecasting libraries."""

import re

from regreport import limits
from regreport.errors import listed
from regreport.reading import names
from regreport.reading.roles.choice import Choice, Unsure
from regreport.reading.roles.plausible import alike_in_size, follows
from regreport.reading.roles.ranges import BOUND, has_bare_quantiles, quantile_columns
from regreport.reading.text import fold

_PARAMETER = re.compile(r".+-(loc|scale|df|mu|sigma|rate|probs|logits|total_count|log_mu|lambda|weight|std)(-\d+)?")


def take_layout(choice: Choice) -> bool:
    """Nixtla (unique_id, ds, cutoff, y, models), Prophet (ds, yhat, y, cutoff) or AutoGluon (item_id, timestamp)."""
    present = {fold(name): name for name in choice.table.names}
    truth = {fold(name): name for name in choice.actuals.names}
    if "ds" in present and {"yhat", "unique_id", "cutoff"} & set(present):
        roles = {"time": "ds", "group": "unique_id", "cutoff": "cutoff"}
        actual = truth.get("y")
    elif {"item_id", "timestamp"} <= set(present) and has_bare_quantiles(choice.table.names):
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
        column = present.get(name)
        if column and choice.is_open(role) and column not in (choice.columns.time, choice.columns.output):
            choice.take(role, column)
    return True


def layout_models(choice: Choice) -> list[str]:
    """Beside models, such a table may hold their bounds and parameters, and their inputs."""
    free = [name for name in choice.free(choice.table) if choice.is_numeric(name, choice.table)]
    present = set(map(fold, free))
    ranged = {fold(name) for name in free if BOUND.fullmatch(fold(name)) or _PARAMETER.fullmatch(fold(name))}
    ranged |= {fold(name) for name in quantile_columns(free)}
    stems = {re.sub(r"-(median|(lo|hi|q)-[\d.]+|loc|scale)$", "", name) for name in ranged}
    actual, sure, unknown = choice.columns.actual, [], []
    for name in free:
        stem = fold(name).removesuffix("-median")
        if fold(name) in ranged or (stem != fold(name) and stem in present):
            continue
        if stem != fold(name) or stem in stems or (stem == "mean" and has_bare_quantiles(free)):
            sure.append(name)
        elif names.is_derived(name) or names.says_actual(name) or names.is_id(name):
            continue
        elif names.is_model(name) or (names.says_predicted(name) and not names.has(name, names.INPUTS)):
            sure.append(name)
        elif not names.has(name, names.INPUTS | names.CATEGORIES) and alike_in_size(choice, name, actual):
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
