"""The user's data and spec to a Dataset, and the spec with its columns resolved."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from regreport.batch import EPSILON, Batch, Codes, Dataset
from regreport.engine.source import Source
from regreport.errors import InputError
from regreport.reading import join
from regreport.reading.join import ROWS, Columns, Field
from regreport.reading.plan import Plan
from regreport.reading.roles import Roles, as_numbers
from regreport.reading.sources import open_table
from regreport.reading.text import tidy
from regreport.reading.traits import Pointer
from regreport.reading.verify import needs_verifying, verify
from regreport.spec import Spec

log = logging.getLogger(__name__)

_BATCH_FIELDS = {field.name for field in fields(Batch)}


def read(
    data: Any, spec: Spec, *, actual: Any = None, predicted: Any = None, actuals: Any = None, each: str | None = None
) -> tuple[Dataset, Spec]:
    """Every fault in the data is raised here. On a cluster that takes one scan, or two with a join or cost columns."""
    if actual is not None or predicted is not None:
        from regreport.reading.sources.arrays import array_table

        if actuals is not None or isinstance(data, str | os.PathLike):
            raise InputError("actual= and predicted= take values. To name a file's columns, use the spec's columns.")
        table, spec = array_table(data, actual, predicted, spec)
    elif data is None:
        raise InputError("Give the data as a file name or a frame, or give actual= and predicted=.")
    else:
        table = open_table(data, spec)
    roles = Roles(table, table if actuals is None else open_table(actuals, spec, "the actuals"), spec, each)
    plan = Plan(roles)
    dataset = _dataset(plan)
    if roles.detected:
        log.info("Columns taken: %s.", "; ".join(f"{role} = {name}" for role, name in roles.detected.items()))
    target = spec.target.model_copy(update={"unit": spec.target.unit or plan.unit})
    return dataset, roles.spec.model_copy(update={"target": target})


def _dataset(plan: Plan) -> Dataset:
    roles, table = plan.roles, plan.roles.table
    amounts = [(side.sheet, name) for side, name in plan.amounts.values()]
    dashes = [(sheet.pointer(name), row) for sheet, name in amounts if (row := sheet.doubtful_dash(name))]
    source = _columns(plan, last=not (dashes or needs_verifying(roles)))  # else a message may quote a cell
    gappy = verify(source, plan)
    names = {field: _shown(plan, field, gappy) for field in plan.names}
    single = any("single precision" in sheet.facts.numbers[name].seen for sheet, name in amounts)
    dataset = Dataset(
        batches=_batches(plan, source),
        models=roles.models,
        groups=names.get(("group", "")),
        folds=names.get(("fold", "")),
        outputs=names.get(("output", "")),
        segments={name: found for (kind, name), found in names.items() if kind == "segments"},
        labels={name: found for (kind, name), found in names.items() if kind == "labels" and found},
        dated=plan.dated,
        precision=float(np.finfo(np.float32).eps) if single else EPSILON,
        set_aside=dict(sum((side.sheet.set_aside for side in plan.sides), Counter[str]())),
        detected=roles.detected,
        each=roles.each,
        source=tidy(Path(table.name).absolute().name) if table.is_file else None,
    )
    return replace(dataset, if_zeros=partial(_with_zeros, plan, dataset, *dashes[0])) if dashes else dataset


def _columns(plan: Plan, last: bool) -> Source[Columns]:
    columns, source, rows = plan.roles.columns, plan.main.columns(last), sum(len(side.sheet) for side in plan.sides)
    if plan.roles.joined:
        repeats = any((columns.fold, columns.cutoff, columns.horizon, columns.model))
        source = join.joined(source, plan.sides[1].columns(), [side.gaps for side in plan.sides], rows, repeats)
    if columns.model:
        source = join.pivoted(source, plan.pivoted, rows, by_id=bool(columns.keys))
    return source.keep()


def _shown(plan: Plan, field: Field, gappy: Sequence[bool]) -> list[str] | None:
    """A field's names, with a blank for rows that its table lacks, and with numbers in place of ids."""
    if (names := plan.names[field]) is None:
        return None
    if gappy[0 if field in plan.main.gaps else 1] and "" not in names[-1:]:
        names = [*names, ""]
    column = {"fold": plan.roles.columns.fold, "segments": field[1]}.get(field[0])
    return as_numbers(names) if column in plan.roles.hidden else names


def _with_zeros(plan: Plan, dataset: Dataset, point: Pointer, row: int) -> tuple[Dataset, InputError]:
    plan.add_amounts(dash="zero")
    question = point(
        row,
        "could be a zero, as accountants write it, or a missing value, and the answer depends on it. "
        "Say which in the spec: input.dash: zero or missing.",
    )
    source = _columns(plan, last=False)
    try:
        verify(source, plan)
    except InputError:  # a row that only the zeros bring in has no cost
        raise question from None
    return replace(dataset, batches=_batches(plan, source)), question


def _batches(plan: Plan, source: Source[Columns]) -> Source[Batch]:
    return source.map(partial(_batch, plan.roles.models, plan.main.sheet.numbering))


def _batch(models: list[str], numbering: Callable[[Codes], Codes], columns: Columns) -> Batch:
    found: dict[str, Any] = {"models": dict.fromkeys(models), "row": numbering(columns[ROWS[0]])}
    for (field, name), values in columns.items():
        if field in _BATCH_FIELDS and name:
            found.setdefault(field, {})[name] = values
        elif field in _BATCH_FIELDS:
            found[field] = values
    return Batch(**found)
