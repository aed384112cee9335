"""Files and frames to batches of named columns. All repair of untidy input ends here."""

from regreport.reading.assemble import read
from regreport.reading.costs import read_costs
from regreport.reading.history import read_history

__all__ = ["read", "read_costs", "read_history"]
