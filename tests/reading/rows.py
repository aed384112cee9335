"""What reading makes of a table, without any analysis."""

import re
from operator import add
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from regreport import InputError
from regreport.reading import read
from regreport.spec import load_spec


def saved(content, name="data"):
    """Text on one line, with ' / ' between its rows, or bytes, as a file. Anything else stays as it is."""
    if not isinstance(content, str | bytes):
        return content
    Path(name).write_bytes(content.replace(" / ", "\n").encode() if isinstance(content, str) else content)
    return name


def rows(data, actuals=None, **spec):
    """A frame in the order of the rows, with names for codes. Its attrs hold the dataset and the resolved spec."""
    dataset, resolved = read(saved(data), load_spec(spec), actuals=saved(actuals, "truth"))
    frame = pd.concat([_frame(batch, dataset) for batch in dataset.batches.reduce(lambda batch: [batch], add)])
    frame = frame.sort_values("row", kind="stable", ignore_index=True)
    frame.attrs = {"facts": lambda: (dataset, resolved)}
    return frame


def _frame(batch, dataset):
    found = {name: values for name, values in vars(batch).items() if isinstance(values, np.ndarray)}
    found |= batch.models | batch.amounts | batch.segments | batch.labels
    names = {"group": dataset.groups, "fold": dataset.folds, "output": dataset.outputs}
    found |= {
        key: np.array(each)[found[key]] for key, each in (names | dataset.segments | dataset.labels).items() if each
    }
    found |= {key: pd.to_datetime(found[key], unit="s") for key in ("time", "cutoff") if key in found and dataset.dated}
    return pd.DataFrame(found | ({"id": batch.id.to_pylist()} if batch.id else {}))


def dataset_of(frame):
    return frame.attrs["facts"]()[0]


def spec_of(frame):
    return frame.attrs["facts"]()[1]


def refused(said, data, actuals=None, **spec):
    with pytest.raises(InputError, match=re.escape(said)):
        rows(data, actuals, **spec)
