"""Files and frames to batches of named columns. All repair of untidy input ends here.

In the order of the work:

- `sources/` opens the data as a `Table` of Arrow columns, and `roles/` finds by their names which column is which.
- A `Sheet` parses the needed columns once, leaves out totals and notes, and gathers their `Facts`.
- The `Plan` settles from those the remaining roles, and how `cells/` reads each field of a `Side`: the table of
  predictions, or that of the actuals.
- `assemble` joins the sides into batches.
"""

from regreport.reading.assemble import read
from regreport.reading.costs import read_costs
from regreport.reading.history import read_history

__all__ = ["read", "read_costs", "read_history"]
