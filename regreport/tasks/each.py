"""The rows of each value of a column as data of their own, which holds no name and no count of the other rows."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from operator import add
from typing import Any

import numpy as np

from regreport.batch import TRAIN, Batch, Codes, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError, quoted
from regreport.record.schema import Part
from regreport.spec import Spec

log = logging.getLogger(__name__)

MOST_VALUES = 1000

Field = tuple[str, str]  # of a Batch, and the name within it where it is a dict


def parts_of(data: Dataset) -> list[Part]:
    """The values that have something to judge."""
    column = str(data.each)
    values = data.labels.get(column, [])
    if len(values) > MOST_VALUES:
        raise InputError(f"--each: {quoted(column)} has {len(values):,} values, and the limit is {MOST_VALUES:,}.")

    def testable(batch: Batch) -> Codes:
        known = np.isfinite(batch.actual) & (True if batch.split is None else batch.split != TRAIN)
        return np.bincount(batch.labels[column][known], minlength=len(values))

    counts = data.batches.reduce(testable, add)
    if not counts.any():
        raise InputError("No row has an actual value to judge.")
    for value in (value for value, count in zip(values, counts, strict=True) if value and not count):
        log.warning("There is no report for %s, since none of its test rows has an actual value.", quoted(value))
    return [Part(column=column, value=value) for value, count in zip(values, counts, strict=True) if count]


def only(
    part: Part, data: Dataset, spec: Spec, history: Source[Batch] | None
) -> tuple[Dataset, Spec, Source[Batch] | None]:
    column, code = part.column, data.labels[part.column].index(part.value)

    def own(batch: Batch) -> Batch:
        return batch.take(batch.labels[column] == code) if column in batch.labels else batch

    names: dict[Field, Sequence[str] | None] = {("group", ""): data.groups, ("fold", ""): data.folds}
    names |= {("output", ""): data.outputs}
    names |= {(kind, name): each for kind in ("segments", "labels") for name, each in getattr(data, kind).items()}
    sizes = {field: len(each) for field, each in names.items() if each is not None}
    batches = data.batches.map(own).keep()
    used = batches.reduce(lambda batch: _used(batch, sizes), lambda a, b: {key: a[key] | b[key] for key in a})
    recode = {field: np.where(used[field], np.cumsum(used[field]) - 1, -1) for field in sizes}
    kept = {field: each and _names(each, used[field]) for field, each in names.items()}
    named = {data.models[0], spec.columns.baseline, *((spec.forecast and spec.forecast.stages) or [])}
    models = [name for name in data.models if name in named or used["models", name]]
    rivals = [name for name in spec.columns.models if name in models]
    others = {*data.models, *(name for each in names.values() for name in each or ())}
    others -= {*models, *(name for each in kept.values() for name in each or ())}
    data = replace(
        data,
        batches=batches.map(lambda batch: _recoded(batch, recode, models)),
        models=models,
        groups=kept["group", ""],
        folds=kept["fold", ""],
        outputs=kept["output", ""],
        segments={name: kept["segments", name] for name in data.segments},
        labels={name: kept["labels", name] or [] for name in data.labels},
        detected=data.detected | ({"predicted": ", ".join(rivals)} if "predicted" in data.detected else {}),
        set_aside={},  # lines of totals and notes belong to no value
    )
    return (
        data,
        _narrowed(spec, rivals, others),
        history and history.map(lambda batch: _recoded(own(batch), recode, [])),
    )


def _narrowed(spec: Spec, models: list[str], others: set[str]) -> Spec:
    """Without the rivals, targets and labels that only other values have."""
    columns = spec.columns if models == spec.columns.models else spec.columns.model_copy(update={"predicted": models})
    named = {
        key: {name: each for name, each in (getattr(spec, key) or {}).items() if name not in others} or None
        for key in ("outputs", "labels")
    }
    return spec.model_copy(update={"columns": columns, **named})


def _names(names: Sequence[str], used: np.ndarray) -> list[str]:
    """Ids that the report may not print go by numbers, which begin anew."""
    own = [name for name, keep in zip(names, used, strict=True) if keep]
    hidden = all(name in ("", f"#{number}") for number, name in enumerate(names, 1))
    return [name and f"#{number}" for number, name in enumerate(own, 1)] if hidden else own


def _codes(batch: Batch, field: Field) -> Codes | None:
    column = getattr(batch, field[0])
    return column.get(field[1]) if field[1] else column


def _used(batch: Batch, sizes: dict[Field, int]) -> dict[Field, Any]:
    used = {field: np.bincount(_codes(batch, field), minlength=size) > 0 for field, size in sizes.items()}  # type: ignore[arg-type]
    return used | {("models", name): np.isfinite(values).any() for name, values in batch.models.items()}


def _recoded(batch: Batch, recode: dict[Field, Codes], models: list[str]) -> Batch:
    """Rows of series that this value lacks, which only a history can have, are left out."""
    found = {field: table.take(codes) for field, table in recode.items() if (codes := _codes(batch, field)) is not None}
    changes: dict[str, Any] = {kind: codes for (kind, name), codes in found.items() if not name}
    for kind in ("segments", "labels"):
        changes[kind] = {name: found.get((kind, name), values) for name, values in getattr(batch, kind).items()}
    whole = replace(batch, **changes, models={name: batch.models[name] for name in models})
    return whole.take(np.all([codes >= 0 for codes in found.values()], axis=0)) if found else whole
