"""Made-up test sets, and their evaluation without reading or words."""

import json
import math
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.signal import lfilter

from regreport.analysis.evaluation import analyse
from regreport.batch import Batch, Dataset
from regreport.decision import decide
from regreport.engine.hashing import hash_rows
from regreport.engine.local import Local
from regreport.measures.metrics import METRICS
from regreport.measures.sample import measure
from regreport.spec import load_spec

ROWS = 1000
KINDS = ["normal", "skewed", "time-correlated", "grouped", "correlated and grouped"]
NORMAL_MISS = math.sqrt(2 / math.pi)
SKEW_MEAN = math.exp(0.5)

_FOR_THE_PAGES = ("series", "league", "top", "folds", "ranking", "costs")  # no decision rests on these


@dataclass(frozen=True)
class Draw:
    """`columns` are those of a Batch. Whole numbers in `group` and `segments` are codes, named s0, s1 and so on."""

    actual: np.ndarray
    models: dict  # the judged one first; one named "baseline" is today's rule
    columns: dict

    def estimate(self, metric, **spec):
        return self._measure(METRICS[metric].estimate, spec)[0]

    def judged(self, leave_out=(), **spec):
        """The Evaluation. `leave_out` names further parts of it that are not needed, such as "adjustment"."""
        return decide(*self._measure(partial(analyse, data=self.data, leave_out=(*_FOR_THE_PAGES, *leave_out)), spec))

    @property
    def data(self):
        def names(codes):
            return None if codes is None or codes.dtype.kind == "f" else [f"s{n}" for n in range(codes.max() + 1)]

        columns = dict(self.columns)
        if "key" in columns:
            columns["key"] = hash_rows([columns["key"]])
        batch = Batch(self.actual.astype(float), self.models, np.arange(len(self.actual)) + 1, **columns)
        segments = {name: names(codes) for name, codes in batch.segments.items()}
        return Dataset(Local.of([batch]), list(self.models), names(batch.group), names(batch.fold), segments=segments)

    def _measure(self, statistic, spec):
        roles = ("time", "group", "weight", "split", "fold", "cutoff", "horizon")
        named = {role: role for role in roles if role in self.columns}
        named |= {"id": "id"} if "key" in self.columns else {}
        named |= {"baseline": "baseline"} if "baseline" in self.models else {}
        named |= {"segments": list(self.columns["segments"])} if "segments" in self.columns else {}
        loaded = _load(json.dumps(spec | {"columns": named | spec.get("columns", {})}))
        return measure(self.data, loaded, statistic), loaded


@cache
def _load(text):
    return load_spec(json.loads(text))


def draw(actual, predicted, rivals=None, **columns):
    return Draw(actual, {"model": np.asarray(predicted, float), **(rivals or {})}, columns)


def with_errors(rng, errors, rivals=None, **columns):
    """The actual is the prediction less the error, as with a model that is right on average at every size."""
    predicted = rng.uniform(50, 60, len(errors))
    return draw(predicted - errors, predicted, rivals, **columns)


def correlated(rng, count):
    """Standard normal, with a correlation of 0.8 from one row to the next."""
    return lfilter([0.6], [1, -0.8], rng.normal(size=count + 100))[100:]


def errors_of(rng, kind, count=ROWS, groups=25):
    """Errors of one of the KINDS, and the columns that describe them. All but the skewed ones are standard normal."""
    if kind == "normal":
        return rng.normal(size=count), {}
    if kind == "skewed":
        return rng.lognormal(size=count) - SKEW_MEAN, {}
    if kind == "time-correlated":
        return correlated(rng, count), {"time": np.arange(count, dtype=float)}
    if kind == "grouped":
        group = np.arange(count) % groups
        return (rng.normal(size=groups)[group] + rng.normal(size=count)) / math.sqrt(2), {"group": group}
    groups = 10  # stores by days: each store has its own level, and all share the days' correlated swings
    group, day = np.arange(count) % groups, np.arange(count) // groups
    parts = rng.normal(size=groups)[group] + correlated(rng, count // groups)[day] + rng.normal(size=count)
    return parts / math.sqrt(3), {"group": group, "time": day.astype(float)}


def codes(evaluation):
    return {finding.code for finding in evaluation.findings}
