"""A sample of rows in which each comes with all of its copies, to see whether a table counts cases again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from regreport.batch import Floats, Hashes, Mask
from regreport.engine.hashing import hash_rows
from regreport.partitions import concatenated, take
from regreport.reading.cells.columns import Column, standardised
from regreport.reading.cells.keys import hash_cells

_ROWS = 8_192  # at the limit of 100 models, still 80 cases
_BEYOND = np.uint64(2**64 - 1)


@dataclass(frozen=True, eq=False)
class RowSample:
    """A bottom-k sample by the hash of the case (Cohen and Kaplan, 2007). It adds up over chunks."""

    case: Hashes
    bound: np.uint64  # every case below it is here whole, and no other
    columns: dict[str, Hashes]  # the actual goes by ""

    @classmethod
    def of(cls, cells: Mapping[str, Column], actual: Floats, eligible: Mask, keys: Sequence[str]) -> Self:
        """The `eligible` rows are drawn by their actual and these keys."""
        case = hash_rows([actual, *(hash_cells(cells[name]) for name in keys)])
        case[~eligible] = _BEYOND
        sample = cls._smallest(case, _BEYOND, {**cells, "": actual})
        sample.columns.update({name: hash_cells(standardised(sample.columns[name])) for name in cells})
        return sample

    @classmethod
    def _smallest(cls, case: Hashes, bound: np.uint64, columns: Any) -> Self:
        if len(case) > _ROWS:
            bound = min(bound, np.partition(case, _ROWS)[_ROWS])
        kept = np.flatnonzero(case < bound)
        return cls(case[kept], bound, take(columns, kept))

    def __add__(self, other: Self) -> Self:
        columns = concatenated([self.columns, other.columns])
        return self._smallest(np.append(self.case, other.case), min(self.bound, other.bound), columns)

    def cases(self, *names: str) -> Hashes:
        """A hash of each row's actual and its cells in these columns."""
        return hash_rows(self.columns[name] for name in ("", *names))

    def copies(self, *names: str) -> Any:
        """How many rows each case has, going by the actual and these columns."""
        return np.unique(self.cases(*names), return_counts=True)[1]


NO_ROWS = RowSample.of({}, np.zeros(0), np.zeros(0, bool), [])
