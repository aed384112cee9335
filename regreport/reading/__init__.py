"""Files and frames to batches of named columns. All repair of untidy input ends here.

`sources/` opens the data as a `Table` of Arrow columns, and `unpivot` reshapes a planner's sheet. Three steps follow:

- Profile: a `ParsedTable` parses the needed columns once, leaves out summary rows and notes, and profiles the rest.
- Resolve: the pure rules of `roles/` say which column is which, and `plan` freezes a converter for each field.
- Convert: `assemble` applies the plan's converters, joins the truth, pivots a long table, and makes the batches.
"""

from regreport.reading.assemble import read
from regreport.reading.costs import read_costs
from regreport.reading.history import read_history

__all__ = ["read", "read_costs", "read_history"]
