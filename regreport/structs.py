"""A dataclass that is quick to define. Generating the other methods for a hundred classes takes 6% of a small run."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def struct(cls: type[T]) -> type[T]:
    """It has only `__init__`, so it is equal only to itself. mypy keeps it frozen."""
    return dataclass(eq=False, repr=False)(cls)
