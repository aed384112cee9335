"""Which column is which: those that the spec names, and those that can be recognised beyond doubt."""

from regreport.reading.roles.resolve import resolve_by_names, resolve_by_profile
from regreport.reading.roles.roles import Roles, Unsure, as_numbers, private_columns

__all__ = ["Roles", "Unsure", "as_numbers", "private_columns", "resolve_by_names", "resolve_by_profile"]
