"""A long table, with a row for each model or quantile level: its labels get the parts that columns have elsewhere."""

import re
from dataclasses import replace

from regreport import limits
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.roles.copies import case_keys, role_keys
from regreport.reading.roles.pair import find_baseline
from regreport.reading.roles.roles import Pivot, Roles
from regreport.reading.roles.spelling import respelt
from regreport.reading.text import fold, once

_LEVEL = re.compile(r"[a-z_ ]*(\d*\.?\d+) ?%?")


def find_pivot(roles: Roles) -> Roles:
    """The judged model's median has slot 0, its other levels follow, and then each other model's."""
    models = _labels(roles, "model")
    if not set(roles.models) <= set(roles.table.names):
        roles = respelt(roles, models)
    pivots = roles.columns.of("model", "quantile")
    if not pivots:
        return roles
    value, *others = [name for name in roles.columns.models if name in roles.table.names]
    if others:
        raise InputError(
            f"columns.predicted: a table with a row for each {quoted(pivots[0])} has one column of predictions, "
            f"not {listed([value, *others])}. Name one."
        )
    if clash := set(pivots).intersection(once(roles.breakdowns, *roles.labels.values())):
        raise InputError(f"columns: {listed(clash)} tells the predictions apart, so it cannot be a segment as well.")
    if set(pivots) & set(roles.columns.keys):
        roles = roles.put(id=[name for name in roles.columns.keys if name not in pivots] or None)
    keys = [name for name in once(case_keys(roles, pivots[0])[0], role_keys(roles)) if name not in pivots]

    levels = _levels(roles)
    order = list(dict.fromkeys([0.5, *levels.values()]))
    quantiles = {level: f"{value} at {100 * level:g}%" for level in sorted(levels.values())}
    if quantiles:
        roles = roles.put(quantiles=quantiles)
    if models:
        roles = _with_models(roles, models, value)
    slots = {name: place * len(order) for place, name in enumerate(once(roles.models, models))}
    fields = {("models", name): slots[name] for name in roles.models if name in (models or [value])}
    fields |= {("amounts", name): order.index(level) for level, name in quantiles.items()}
    by_role = {"model": slots, "quantile": {label: order.index(level) for label, level in levels.items()}}
    return replace(roles, pivot=Pivot(value, keys, by_role, fields))


def _labels(roles: Roles, role: str) -> list[str]:
    """In the order of their first rows. They are spelt as a segment's are, so a stray GBM is the model gbm."""
    if not (name := getattr(roles.columns, role)):
        return []
    counts = roles.counts[name]
    codes, spellings = counts.coding(merge_case=True)
    labels = once(spellings[code] for code in codes[counts.known])
    if not 0 < len(labels) <= limits.MODELS:
        raise InputError(
            f"columns.{role}: {quoted(name)} must name from 1 to {limits.MODELS} {role}s. Is it the right column?"
        )
    return labels


def _levels(roles: Roles) -> dict[str, float]:
    """What each label of columns.quantile stands for."""
    labels = _labels(roles, "quantile")
    numbers = [float(match[1]) if (match := _LEVEL.fullmatch(fold(each).replace(",", "."))) else 0 for each in labels]
    levels = [round(number / (100 if max(numbers) > 1 else 1), 9) for number in numbers]
    if labels and not (min(levels) > 0 and max(levels) < 1 and 0.5 in levels):
        raise InputError(
            f"columns.quantile: {quoted(roles.columns.quantile)} must hold levels such as 0.1 or 10%, among them the "
            f"median 0.5, which is judged. It holds {listed(labels)}. Keep the rows of such levels, or set "
            "columns.quantile to null."
        )
    return dict(zip(labels, levels, strict=True))


def _with_models(roles: Roles, labels: list[str], value: str) -> Roles:
    """The labels that the spec chooses, or else all of them, are the models."""
    if chosen := [name for name in roles.columns.models if name != value]:
        return roles.put(predicted=chosen)
    baseline = roles.columns.baseline
    if labels == [baseline]:
        raise InputError(f"columns.baseline: {quoted(baseline)} is the only model, which leaves none to judge.")
    labels = sorted(labels, key=lambda label: (label not in roles.stages[-1:], names.is_baseline(label)))
    return find_baseline(roles.detect("predicted", [label for label in labels if label != baseline]))
