"""`actual=` and `predicted=` as arrays, lists, Series or frames, paired row by row and never broadcast."""

from collections.abc import Mapping, Sized
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from regreport.errors import InputError
from regreport.reading.sources.frames import as_frame, frame_table
from regreport.reading.table import Table, unique_names
from regreport.spec import Spec


def array_table(data: Any, actual: Any, predicted: Any, spec: Spec) -> tuple[Table, Spec]:
    """`data`, if given, holds further columns for the same rows. `predicted` may be a dict of rival models."""
    columns = spec.columns
    models = predicted if isinstance(predicted, Mapping) else {(columns.models or ["predicted"])[0]: predicted}
    actual_name = columns.actual or "actual"
    if not models or actual_name in models:
        raise InputError(f"predicted must hold at least one model, and none called {actual_name!r}.")
    given = {actual_name: actual} | {str(name): values for name, values in models.items()}
    blocks = {name: _block(name, values) for name, values in given.items()}
    labelled = [name for name, values in given.items() if isinstance(values, pd.Series | pd.DataFrame)]
    if data is not None:
        frame = as_frame(data)
        blocks["data"] = frame.to_pandas() if isinstance(frame, pa.Table) else frame
        labelled += ["data"] if isinstance(data, pd.DataFrame) else []
    check_lengths(blocks)
    # pandas objects are paired by their index, everything else by position.
    paired = by_label({name: blocks[name] for name in labelled}, beside_others=len(labelled) < len(blocks))
    index = next(iter((paired or blocks).values())).index
    blocks |= paired
    rest = blocks.pop("data", pd.DataFrame(index=index)).set_axis(index)

    targets = _match_targets(blocks)
    count = len(rest)
    frame = (rest.iloc[np.tile(np.arange(count), len(targets))] if len(targets) > 1 else rest).copy(deep=False)
    for name, block in blocks.items():
        frame[name] = pd.concat([block.iloc[:, place] for place in range(len(targets))]).array
    judged = [name for name in blocks if name not in (actual_name, columns.baseline)]
    update: dict[str, Any] = {
        "actual": actual_name,
        "predicted": columns.predicted or (judged if len(judged) != 1 else judged[0]),
    }
    if len(targets) > 1:
        update["output"] = columns.output or "output"
        frame[update["output"]] = np.repeat(targets, count)
    table = replace(frame_table(frame), shown_rows=lambda row: (row - 1) % count + 1)
    return table, spec.with_columns(**update)


def _block(name: str, values: Any) -> pd.DataFrame:
    if values is None:
        raise InputError("Give both actual= and predicted=.")
    if isinstance(values, pd.Series | pd.DataFrame):
        return pd.DataFrame(values)
    if hasattr(values, "columns"):
        return as_frame(values).to_pandas()
    try:
        plain = isinstance(values, list | tuple)
        array = values if isinstance(values, np.ma.MaskedArray) else np.asarray(values, object if plain else None)
        if array.ndim not in (1, 2):
            raise ValueError(f"its shape is {array.shape}")
        return pd.DataFrame(array)
    except (ValueError, TypeError) as error:
        raise InputError(f"{name} must hold one value for each row, or one column for each target: {error}.") from None


def check_lengths(columns: Mapping[str, Sized]) -> None:
    if len({len(values) for values in columns.values()}) > 1:
        sizes = ", ".join(f"{name} has {len(values):,}" for name, values in columns.items())
        raise InputError(f"The numbers of rows differ: {sizes}.")


def by_label(blocks: dict[str, pd.DataFrame], beside_others: bool, axis: int = 0) -> dict[str, pd.DataFrame]:
    """Rows or columns in the order of the first. If they stand `beside_others` without labels, they must have it."""
    check_lengths(blocks)
    paired = dict(blocks)
    first = next(iter(blocks), "")
    for name, block in blocks.items():
        labels = blocks[first].axes[axis]
        own = block.axes[axis]
        if own.equals(labels):
            continue
        if not (labels.is_unique and own.is_unique and own.isin(labels).all()):
            raise InputError(
                f"{first} and {name} have different {'column' if axis else 'index'} labels, so they cannot be paired "
                "by label. Rename them or, to pair them by position, pass .to_numpy() of each."
            )
        if beside_others:
            raise InputError(
                f"{first} and {name} have their index labels in different orders, so it is unclear which "
                "order the values without an index follow. Put both in that order."
            )
        paired[name] = block.reindex(labels, axis=axis)
    return paired


def _match_targets(blocks: dict[str, pd.DataFrame]) -> list[str]:
    """Puts every block's columns in one order: by name where they have names, else as they stand."""
    width, *others = {block.shape[1] for block in blocks.values()}
    if others or not width:
        shapes = ", ".join(f"{name} is {block.shape}" for name, block in blocks.items())
        raise InputError(f"The shapes differ or are empty: {shapes}.")
    named = {name: block for name, block in blocks.items() if width > 1 and list(block) != list(range(width))}
    blocks |= by_label(named, beside_others=False, axis=1)
    return unique_names(list(map(str, next(iter((named or blocks).values())))))
