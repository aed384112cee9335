"""What reading hands to analysis: the named columns as arrays, with gaps still in them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Codes = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

TRAIN, VALIDATION, TEST, UNLABELLED = range(4)


@dataclass(frozen=True)
class Labels:
    """A column of categories. Names are sorted, so the codes do not depend on the order of rows."""

    codes: Codes
    names: list[str]

    def take(self, which: Mask | Codes) -> "Labels":
        return Labels(self.codes[which], self.names)


@dataclass(frozen=True)
class Predictions:
    actual: Floats  # NaN is a gap, here and in every other array of floats
    models: dict[str, Floats]  # the judged model first, then its rivals and the baseline
    row: Codes | range  # where the user finds each row: its line in a file, or its position from 1
    weight: Floats | None = None
    time: Floats | None = None
    dated: bool = False
    group: Labels | None = None
    segments: dict[str, Labels | Floats] = field(default_factory=dict)
    split: Codes | None = None
    fold: Labels | None = None
    output: Labels | None = None
    lower: Floats | None = None
    upper: Floats | None = None
    id_of: Callable[[int], str] | None = None  # by row; only when the spec allows ids in the report
    precision: float = float(np.finfo(np.float64).eps)  # of the coarsest number type that the values came in
    set_aside: dict[str, int] = field(default_factory=dict)  # rows that reading already left out, by reason
    detected: dict[str, str] = field(default_factory=dict)
    source: str | None = None

    @classmethod
    def of(cls, data: Any) -> Self:
        batches = data.batches.reduce(lambda batch: [batch], lambda a, b: a + b)

        def whole(get: Any, names: Any = None) -> Any:
            values = None if get(batches[0]) is None else np.concatenate([get(batch) for batch in batches])
            return Labels(values, list(names)) if names else values

        named = {"group": data.groups, "fold": data.folds, "output": data.outputs}
        plain = ["actual", "row", "weight", "time", "split", "lower", "upper", *named]
        found = {name: whole(lambda batch, name=name: getattr(batch, name), named.get(name)) for name in plain}
        found["models"] = {name: whole(lambda batch, name=name: batch.models[name]) for name in data.models}
        found["segments"] = {n: whole(lambda b, n=n: b.segments[n], names) for n, names in data.segments.items()}
        if (ids := whole(lambda batch: batch.id and batch.id.to_pylist())) is not None:
            found["id_of"] = lambda row: str(ids[(found["row"] == row).argmax()])
        shared = {name: getattr(data, name) for name in ("dated", "precision", "set_aside", "detected", "source")}
        return cls(**found, **shared)

    def __len__(self) -> int:
        return len(self.actual)

    @property
    def predicted(self) -> Floats:
        return next(iter(self.models.values()))

    def take(self, which: Mask | Codes) -> Self:
        def part(column: Any) -> Any:
            if isinstance(column, dict):
                return {name: part(values) for name, values in column.items()}
            if isinstance(column, range):
                return np.arange(column.start, column.stop, dtype=np.uint32)[which]
            return column.take(which) if isinstance(column, Labels) else None if column is None else column[which]

        per_row = "actual models row weight time group segments split fold output lower upper"
        return replace(self, **{name: part(getattr(self, name)) for name in per_row.split()})
