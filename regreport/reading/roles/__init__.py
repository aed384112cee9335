"""Which column is which: those that the spec names, and those that can be recognised beyond doubt."""

from regreport.reading.roles.choice import Unsure
from regreport.reading.roles.roles import Roles, as_numbers, private_columns
from regreport.reading.roles.survey import Survey

__all__ = ["Roles", "Survey", "Unsure", "as_numbers", "private_columns"]
