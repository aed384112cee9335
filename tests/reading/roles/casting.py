import io
from dataclasses import replace
from operator import add

import numpy as np
import pandas as pd

from regreport.engine.local import Local
from regreport.reading.plan import profile_tables
from regreport.reading.roles import Roles, resolve_by_names, resolve_by_profile
from regreport.reading.sources import open_table
from regreport.spec import load_spec


def typed(text):
    """A table written on one line, with ' / ' between its rows."""
    return pd.read_csv(io.StringIO(text.replace(" / ", "\n")))


def cast(data, batch=10_000, each=None, **spec):
    """The roles of a frame's columns, profiled in batches of this many rows, the last one first."""
    spec = load_spec(spec)
    table = open_table(typed(data) if isinstance(data, str) else data, spec)

    def scan(wanted):
        chunks = table.scan(wanted).reduce(lambda chunk: [chunk], add)
        return Local.of(
            chunk.without(np.arange(len(chunk.row)) // batch != part)
            for chunk in chunks
            for part in range(len(chunk.row) // batch, -1, -1)
        )

    cut = replace(table, scan=scan)
    return resolve_by_profile(profile_tables(resolve_by_names(Roles(cut, cut, spec, each)))[0])


def columns(data, **spec):
    return cast(data, **spec).columns.model_dump()


def near(header, rows=60, **others):
    """Columns of these names that all follow one another closely, and the others as given."""
    rng = np.random.default_rng(0)
    truth = rng.uniform(50, 150, rows)
    return pd.DataFrame({name: others.pop(name, truth + rng.normal(0, 3, rows)) for name in header.split(",")} | others)


def cycle(*values, rows=60):
    return np.resize(np.array(values), rows)


def days(rows=60, start="2024-01-01", each=1):
    return pd.date_range(start, periods=rows).repeat(each)[:rows]
