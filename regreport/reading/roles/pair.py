"""Which column holds the actual values, and which hold the predictions.

Each role goes to the number columns of the first tier of names that has any. A prediction goes with the actual of its
own subject. A name that an input could have as well counts only if the first rows bear it out.
"""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from regreport import limits
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.roles.ranges import quantile_columns, quantiles_among
from regreport.reading.roles.roles import Roles, Unsure
from regreport.reading.table import Table
from regreport.reading.text import fold, once

_NIXTLA = {"actual": "y", "group": "unique_id", "time": "ds", "cutoff": "cutoff"}  # Prophet has the same
_AUTOGLUON = {"actual": "target", "group": "item_id", "time": "timestamp", "cutoff": "cutoff"}
_WEAK_ACTUAL = re.compile(r"obs|labels?|targets?|(real|true|measured|observed|obs) .+")
_UNNAMED_ACTUAL = {".pred", ".fitted", "prediction_label", "mean"}  # tidymodels, broom, PyCaret and AutoGluon
_PARAMETER = re.compile(r".+-(loc|scale|df|mu|sigma|rate|probs|logits|total_count|log_mu|lambda|weight)(-\d+)?")


def find_pair(roles: Roles) -> Roles:
    layout = _layout(roles.table)
    roles = _with_layout(roles, layout)
    has_models = bool(layout) and not roles.table.find("yhat")  # Prophet's other columns are parts of its forecast
    if not roles.columns.models:
        found = _surest(roles, roles.table, "predicted", _tiers_of_predictions(roles, has_models))
        roles = roles.detect("predicted", sorted(found, key=names.is_baseline))
    if not roles.actual:
        roles = roles.detect("actual", _surest(roles, roles.actuals, "actual", _tiers_of_actuals(roles)))
    if "predicted" in roles.detected and not has_models:
        roles = roles.detect("predicted", _of_the_actual(roles))
    if not layout and _is_weak_actual(roles):
        raise _unsure(roles.actuals, "actual", [roles.actual])
    if not roles.joined and roles.actual in roles.models:
        raise InputError(f"columns: {quoted(roles.actual)} is named as both the actual and a prediction.")
    return roles


def find_baseline(roles: Roles) -> Roles:
    """A naive forecast or a baseline among the rivals, or among the columns that are left."""
    judged, *rivals = roles.columns.models
    others = filter(names.is_simple_rule, roles.free + roles.stages[:1])
    found = [*filter(names.is_baseline, rivals), *filter(roles.is_numeric, filter(roles.table.find, others))]
    roles = roles.offer("baseline", min((name for name in found if name != judged), key=_baseline_rank, default=None))
    if roles.columns.baseline not in rivals:
        return roles
    models = [name for name in roles.columns.models if name != roles.columns.baseline]
    return roles.detect("predicted", models) if "predicted" in roles.detected else roles.put(predicted=models)


def _baseline_rank(name: str) -> tuple[bool, bool]:
    """The user's own baseline comes before a seasonal naive forecast, and that before a plain one."""
    return names.is_naive(name), not any(word.startswith("s") for word in names.subject(name))


def _layout(table: Table) -> dict[str, str]:
    """The roles of a forecasting library's table, if this is one."""
    present = set(map(fold, table.names))
    if "ds" in present and {"yhat", "unique_id", "cutoff"} & present:
        return _NIXTLA
    if {"item_id", "timestamp"} <= present and "" in quantiles_among(table.names):
        return _AUTOGLUON
    return {}


def _with_layout(roles: Roles, layout: dict[str, str]) -> Roles:
    found = {role: (roles.actuals if role == "actual" else roles.table).find(name) for role, name in layout.items()}
    keys = once([found.get("group"), found.get("time")])
    if roles.joined and set(keys) <= set(roles.actuals.names):
        roles = roles.offer("id", keys)
    for role, name in found.items():
        if name not in roles.columns.of("time", "output"):
            roles = roles.offer(role, name)
    return roles


def _surest(roles: Roles, table: Table, role: str, tiers: Iterable[Iterable[str]]) -> list[str]:
    """The number columns of the first tier that has any."""
    for tier in tiers:
        if found := [table.require(role, name) for name in tier if roles.is_numeric(name, table)]:
            break
    if not 0 < len(found) <= (1 if role == "actual" else limits.MODELS):
        raise _unsure(table, role, found)
    return found


def _unsure(table: Table, role: str, candidates: list[str]) -> InputError:
    problem = f"Cannot tell which column of {table.name} holds the {role} values."
    if candidates:
        problem += f" It could be {listed(candidates)}, but neither names nor numbers settle that."
    problem += f" Its columns are {listed(table.names)}."
    if len(table.names) == 1:
        return InputError(f"{problem} If it has more, name their separator in the spec as input.delimiter.")
    return Unsure(role, problem)


def _tiers_of_predictions(roles: Roles, has_models: bool) -> Iterator[Iterable[str]]:
    yield filter(roles.table.find, roles.stages[-1:])
    quantiles = [roles.columns.quantiles or {}, *quantiles_among(roles.free).values()]
    free = [name for name in roles.free if not any(name in levels.values() for levels in quantiles)]
    if has_models:
        yield _library_models(roles, list(filter(roles.is_numeric, free)))
    truths = [names.subject(name) for name in roles.actuals.names if not names.says_predicted(name)]
    paired = [name for name in filter(names.says_predicted, free) if names.is_about(name, truths)]
    clean = list(filter(names.is_predicted, free))
    yield [name for name in clean if name in paired or not (names.has(name, names.ESTIMATED) and names.subject(name))]
    yield [name for name in paired if not names.has(name, names.ERRORS | names.IDS)]  # such as predicted_min
    yield clean
    yield [levels[0.5] for levels in quantiles if 0.5 in levels][:1]
    if roles.columns.of("model", "quantile") or any(names.fits(name, names.QUANTILE) for name in free):
        yield [name for name in free if names.plain(name) == "value"]
    others = [name for name in free if not (names.is_derived(name) or names.may_be_truth(name))]
    if all(map(names.is_model, filter(roles.is_numeric, others))):
        yield others  # the truth has nothing beside it but the names of models


def _library_models(roles: Roles, numbers: list[str]) -> list[str]:
    """Beside its models, a library's table may hold their bounds and parameters, and their inputs."""
    everything = " ".join(roles.table.names)
    sure = []
    unknown = []
    for name in numbers:
        model = name.removesuffix("-median")
        is_part = _PARAMETER.fullmatch(name) or names.has(name, names.BOUNDS | names.ERRORS)
        if is_part or (model != name and model in numbers):
            continue
        is_plain = not (names.has(name, names.INPUTS | names.CATEGORIES) or names.is_derived(name))
        is_named = names.is_model(name) or name == "mean" or (is_plain and names.says_predicted(name))
        if is_named or f"{model}-" in everything:
            sure.append(name)
        elif is_plain and not names.says_actual(name) and roles.alike_in_size(name, roles.actual):
            unknown.append(name)
    if lead := next((name for name in sure if not names.is_baseline(name)), None):
        if names.says_predicted(lead):
            return sure
        # Libraries name a model like its class, and beside such a one a lower-case name is more often an input.
        for name in filter(str.islower, numbers[: numbers.index(lead)]):
            if name in unknown and roles.follows(name, roles.actual):
                raise _unsure(roles.table, "predicted", [name, lead])
        unknown = [name for name in unknown if not name.islower()]
    return [name for name in numbers if name in sure + unknown][: limits.MODELS]


def _tiers_of_actuals(roles: Roles) -> Iterator[Iterable[str]]:
    models = roles.columns.models
    # Cases without an id are grouped by their actual, and in its own file the truth may be named like a model.
    free = roles.put(group=None, predicted=None if roles.joined else models).free_in(roles.actuals)
    free = [name for name in free if not names.says_predicted(name)]
    subjects = names.subjects(*models)
    partners = [name for name in free if names.subject(name) in subjects]
    said = [name for name in free if names.is_actual(name) or (names.says_actual(name) and name in partners)]
    if not all(map(names.subject, models)):  # Actual goes with Forecast, whatever other pairs there are
        yield [name for name in said if not names.subject(name)]
    yield [name for name in said if name in partners or names.subject(name) in ([], ["y"])]
    if fold(models[0]) in _UNNAMED_ACTUAL:
        yield _by_numbers(roles, models[0], free)
    coordinate = "y" if "x" in map(fold, free) and len(free) > 2 else None  # beside an x, it may well be a width
    usual = [name for name in free if names.may_be_actual(name) and fold(name) != coordinate]
    if any(map(roles.is_numeric, said)):  # true_airspeed may be an input to the target
        yield once(said, partners, [name for name in usual if fold(name) != "label"])
    yield partners
    yield [name for name in free if fold(name) == fold(roles.spec.target.name or "")]
    yield usual
    if roles.joined and len(unpaired := [name for name in free if name not in roles.table.names] or free) == 1:
        yield unpaired


def _by_numbers(roles: Roles, judged: str, free: list[str]) -> list[str]:
    """Some libraries leave the actual its own name, among the inputs. The numbers must then point it out."""

    def leaves_the_residual(name: str) -> bool:
        actual, predicted, residual = roles.first_numbers(name, judged, ".resid")
        return bool(np.abs(actual - predicted - residual).sum() < 0.02 * np.abs(residual).sum())  # but for rounding

    others = {*quantile_columns(free), *filter(names.is_id, free)}
    numbers = [name for name in free if not name.startswith(".") and name not in others and roles.is_numeric(name)]
    if ".resid" in free:
        return list(filter(leaves_the_residual, numbers))
    close = [name for name in numbers if roles.follows(judged, name)]
    last = [name for name in numbers[-1:] if roles.alike_in_size(name, judged)]
    if fold(judged) == "prediction_label" or len(numbers) == 1:  # PyCaret puts the target last
        return last if set(last) <= set(close) else close + last
    return close


def _of_the_actual(roles: Roles) -> list[str]:
    """Without the forecasts of something else: of another column, or of an input such as the weather."""
    models = roles.columns.models
    own = names.subject(roles.actual)
    others = [name for name in roles.free_in(roles.actuals) if not names.says_predicted(name)]
    truths = [names.subject(name) for name in others if names.says_actual(name)]
    things = [*truths, *filter(None, map(names.subject, others))]

    def is_ours(model: str) -> bool:
        may_be_input = names.subject(model) and names.has(model, (names.INPUTS | names.ESTIMATED) - set(own))
        is_input = may_be_input and not roles.follows(model, roles.actual)
        return names.is_about(model, [own]) or not (is_input or names.is_about(model, things))

    ours = list(filter(is_ours, models))
    if not ours:
        ours = [name for name in models if names.subject(name) not in filter(None, truths)]
        if not ours or (_is_doubtful(roles, ours[0]) and not _is_weak_actual(roles)):
            raise _unsure(roles.table, "predicted", models)
    sized = [name for name in ours if roles.alike_in_size(name, roles.actual)]
    if sized and sized[0] != ours[0]:
        raise _unsure(roles.table, "predicted", ours)
    return ours


def _is_weak_actual(roles: Roles) -> bool:
    """`Obs` may number the rows, and `Label` may be a class."""
    judged = roles.models[0]
    is_paired = names.subject(roles.actual) in names.subjects(judged)
    if is_paired or "actual" not in roles.detected or not names.fits(roles.actual, _WEAK_ACTUAL):
        return False
    steps = np.diff(roles.first_numbers(roles.actual, judged)[0]).tolist()
    return _is_doubtful(roles, judged) or (len(steps) > 1 and set(steps) == {1})


def _is_doubtful(roles: Roles, judged: str) -> bool:
    """Whether the predictions do not follow the actuals, while another number column could take the place of either."""
    others = (name for name in roles.free if not names.is_derived(name))
    return not (roles.joined or roles.follows(judged, roles.actual)) and any(map(roles.is_numeric, others))
