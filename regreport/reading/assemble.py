"""The user's data and spec to a Dataset, and the spec with its columns resolved."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from regreport import partitions
from regreport.batch import EPSILON, LEFT_OUT, Batch, Codes, Dataset
from regreport.engine.keys import rough_order
from regreport.engine.source import Source
from regreport.errors import InputError, listed
from regreport.reading import convert, join, names
from regreport.reading.join import ROWS, TIME, Columns, Field
from regreport.reading.plan import Plan, plan_of, plan_reading
from regreport.reading.roles import Roles, as_numbers, resolve_by_names
from regreport.reading.sources import open_table
from regreport.reading.text import once, tidy
from regreport.reading.unpivot import unpivoted
from regreport.reading.verify import Extent, needs_verifying, verify
from regreport.spec import Spec

log = logging.getLogger(__name__)

_BATCH_FIELDS = {field.name for field in fields(Batch)}
_WORTH_SORTING = 10_000  # rows in a batch; with fewer, the calls take the time and not the sums
_MOST_EXAMINED = 200  # unused columns; a message names only the first few anyway


def read(
    data: Any, spec: Spec, *, actual: Any = None, predicted: Any = None, actuals: Any = None, each: str | None = None
) -> tuple[Dataset, Spec]:
    """Every fault in the data is raised here. That mostly takes one scan, or two where whole rows are verified."""
    if actual is not None or predicted is not None:
        from regreport.reading.sources.arrays import array_table

        if actuals is not None or isinstance(data, str | os.PathLike):
            raise InputError("actual= and predicted= take values. To name a file's columns, use the spec's columns.")
        table, spec = array_table(data, actual, predicted, spec)
    elif data is None:
        raise InputError("Give the data as a file name or a frame, or give actual= and predicted=.")
    else:
        table = open_table(data, spec)
    if actuals is None:
        table = truth = unpivoted(table, spec)
    else:
        table = unpivoted(table, spec, "predicted")
        truth = unpivoted(open_table(actuals, spec, "the actuals"), spec, "actual")
    plan = plan_reading(resolve_by_names(Roles(table, truth, spec, each)))
    dataset = _dataset(plan)
    _announce(plan.roles, dataset)
    target = spec.target.model_copy(update={"unit": spec.target.unit or plan.unit})
    return dataset, plan.roles.spec.model_copy(update={"target": target})


def _announce(roles: Roles, dataset: Dataset) -> None:
    if roles.hidden:
        hidden = listed(sorted(roles.hidden))
        log.warning("The values of %s are ids, so the report numbers them. report.show_ids: true prints them.", hidden)
    if not log.isEnabledFor(logging.INFO):
        return
    if roles.detected:
        log.info("Columns taken: %s.", "; ".join(f"{role} = {name}" for role, name in roles.detected.items()))
    if roles.columns.segments == "auto":
        log.info("Columns searched for weak spots: %s.", listed(dataset.segments, len(dataset.segments)) or "none")
    used = roles.pivot.keys if roles.pivot else []
    free = once(roles.free, roles.free_in(roles.actuals))[:_MOST_EXAMINED]
    if unused := [name for name in free if name not in used and not names.is_id(name) and roles.is_numeric(name)]:
        log.info("Number columns not used: %s.", listed(unused))


def _dataset(plan: Plan) -> Dataset:
    roles = plan.roles
    dash = next(filter(None, (table.dash_question(name) for table, name in plan.amounts)), None)
    verifying = needs_verifying(plan)
    source = _columns(plan, last=not (dash or verifying))  # else a message may quote a cell
    lacking, span = verify(source, plan) if verifying else Extent()
    shown = _names(plan, lacking)
    single = any("single precision" in table.profile.numbers[name].seen for table, name in plan.amounts)
    dataset = Dataset(
        batches=source.map(partial(batch_of, roles.models, plan.parsed[roles.table].numbering, span)),
        models=roles.models,
        groups=shown.get(("group", "")),
        folds=shown.get(("fold", "")),
        outputs=shown.get(("output", "")),
        segments={name: found for (kind, name), found in shown.items() if kind == "segments"},
        labels={name: found for (kind, name), found in shown.items() if kind == "labels" and found},
        dated=plan.dated,
        precision=float(np.finfo(np.float32).eps) if single else EPSILON,
        set_aside=dict(sum((table.set_aside for table in plan.parsed.values()), Counter[str]())),
        detected=roles.detected,
        each=roles.each,
        source=tidy(Path(roles.table.name).absolute().name) if roles.table.is_file else None,
    )
    return replace(dataset, if_zeros=partial(_with_zeros, plan, dataset, dash)) if dash else dataset


def _with_zeros(plan: Plan, dataset: Dataset, question: InputError) -> tuple[Dataset, InputError]:
    plan = plan_of(plan.roles, {table: parsed.with_zeros() for table, parsed in plan.parsed.items()})
    try:
        return replace(dataset, batches=_dataset(plan).batches), question
    except InputError:  # a row that only the zeros bring in has no cost
        raise question from None


def _columns(plan: Plan, last: bool) -> Source[Columns]:
    """A row for each case: with its truth joined to it, and its models and quantiles side by side."""
    roles = plan.roles
    rows = sum(parsed.profile.rows for parsed in plan.parsed.values())
    source, *truth = (
        convert.columns(parsed.hand_over() if last else parsed.chunks, plan.converters[table], row)
        for (table, parsed), row in zip(plan.parsed.items(), ROWS, strict=False)
    )
    if truth:
        gaps = {field: each.gap for own in plan.converters.values() for field, each in own.items()}
        repeats = roles.columns.of("fold", "cutoff", "horizon", "model", "quantile")
        source = join.joined(source.union(*truth), gaps, rows, repeats=bool(repeats))
    if roles.pivot:
        source = join.pivoted(source, roles.pivot.fields, rows, by_id=bool(roles.columns.keys))
    return (source if roles.columns.is_backtest else source.map(_by_time)).keep()


def _by_time(columns: Columns) -> Columns:
    """Most totals go by time, and rows in its order add up several times faster."""
    time = columns.get(TIME)
    if time is None or len(time) < _WORTH_SORTING or (time[1:] >= time[:-1]).all():
        return columns
    return partitions.take(columns, rough_order(time))


def _names(plan: Plan, lacking: Collection[Field]) -> dict[Field, list[str] | None]:
    """Each field's names, with a blank for rows that its table lacks, and with numbers in place of ids."""
    shown = {}
    for row, own in zip(ROWS, plan.converters.values(), strict=False):
        for (kind, name), (_, gap, labels) in own.items():
            if labels and row in lacking:
                labels = [*labels[:gap], ""]
            column = {"fold": plan.roles.columns.fold, "segments": name}.get(kind)
            shown[kind, name] = as_numbers(labels) if labels and column in plan.roles.hidden else labels
    return shown


def batch_of(
    models: list[str], numbering: Callable[[Codes], Codes], span: tuple[float, float] | None, columns: Columns
) -> Batch:
    found: dict[str, Any] = {"models": dict.fromkeys(models), "row": numbering(columns[ROWS[0]])}
    for (kind, name), values in columns.items():
        field = {"costs": "amounts", "exclude": "left_out"}.get(kind, kind)
        if field in _BATCH_FIELDS:
            found[field] = found.get(field, {}) | {name: values} if name else values
    if span:
        reasons = {
            LEFT_OUT["excluded"]: found.get("left_out", 0) > 0,
            LEFT_OUT["not_yet_known"]: found["time"] > span[1],
            LEFT_OUT["before_forecasts"]: found["time"] < span[0],
        }
        found["left_out"] = np.select(list(reasons.values()), np.array(list(reasons), np.uint8))
    return Batch(**found)
