"""Stops a scan as soon as a column of labels is surely past its limit."""

from collections import defaultdict
from collections.abc import Mapping

from regreport.errors import InputError, quoted
from regreport.reading.cells.columns import as_text
from regreport.reading.parsing import Parsed
from regreport.reading.suspects import NOBODY
from regreport.reading.totals import CLOSING_ROWS


def too_many_values(table: str, name: str, most: int) -> InputError:
    return InputError(
        f"{table}: column {quoted(name)} has more than {most:,} different values, "
        "the limit for its use here. Is it an id or free text?"
    )


class Guard:
    """It knows only the batches that pass through its own process, so the survey has the last word."""

    def __init__(self, table: str, limits: Mapping[str, int]) -> None:
        self.table, self.limits = table, limits
        self.values: dict[str, set[str]] = defaultdict(set)

    def __call__(self, cells: Parsed) -> Parsed:
        """Rows that may yet prove to be totals do not count: the suspects, and a file's first and last ones."""
        for name, most in self.limits.items():
            column, values = cells.columns[name], self.values[name]
            if values.issuperset(as_text(column.dictionary).fill_null("").to_pylist()):
                continue
            used = column.filter(cells.suspects() == NOBODY).unique()
            values.update(as_text(used).fill_null("").to_pylist())
            if len(values) > most + CLOSING_ROWS:
                raise too_many_values(self.table, name, most)
        return cells
