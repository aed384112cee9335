"""The accuracy of sums: by item, by category or in total, and by week or by month."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa

from regreport.batch import EPSILON, Batch, Dataset, Floats, Hashes
from regreport.engine.hashing import hash_rows
from regreport.engine.source import BATCH_ROWS
from regreport.engine.statistic import Statistic, gather, gather_named, known, run, together
from regreport.measures.facts import facts_of
from regreport.measures.metrics import METRICS
from regreport.measures.rows import Opened, Rows
from regreport.measures.sample import Sample
from regreport.measures.windows import is_backtest, windows_of
from regreport.record.backtest import Level, Period
from regreport.spec import Spec
from regreport.tasks.backtest.calendar import periods
from regreport.tasks.backtest.series import dealt_out

_METRICS = ("mae", "rmse", "mean_error", "bias", "wape", "mape", "smape", "fill_rate")

Cell = tuple[tuple[str, ...] | None, Period | None]  # None for the data's own series, and its own times


@dataclass(frozen=True)
class _Totals:
    keys: Hashes
    actual: Floats
    predicted: Floats

    @classmethod
    def of(cls, keys: Hashes, actual: Floats, predicted: Floats) -> "_Totals":
        """One entry for each key."""
        found = pa.Array.from_buffers(pa.uint64(), len(keys), [None, pa.py_buffer(keys)]).dictionary_encode()
        codes = np.frombuffer(found.indices.buffers()[1], np.int32, len(keys)).astype(np.intp)
        distinct = np.frombuffer(found.dictionary.buffers()[1], np.uint64, len(found.dictionary))
        return cls(distinct, *(np.asarray(np.bincount(codes, each), float) for each in (actual, predicted)))


def levels_of(sample: Sample, data: Dataset) -> Statistic[list[Level]]:
    """The data's own level comes first, and for each level the data's own times."""
    spec, forecast = sample.spec, sample.spec.forecast
    if not forecast or not (forecast.levels or forecast.periods):
        return []
    facts, windows = yield from together(facts_of(sample), windows_of(sample))
    own = spec.columns.groups
    levels = [None, *(tuple(level) for level in forecast.levels or [] if set(level) != set(own) or not level)]
    cells: list[Cell] = [(level, period) for level in levels for period in (None, *(forecast.periods or []))]
    # Where each cutoff has one step, a period is made of the forecasts of several cutoffs.
    apart = not windows or windows.longest - windows.shortest >= 0.15 * windows.spacing or len(windows.cutoffs) < 2
    first, summed = yield from together(_figures(sample), known(_added_up(sample, data, cells[1:], apart, facts.rows)))
    found = [
        Level(by=own if level is None else list(level), period=period, rows=rows, metrics=metrics)
        for (level, period), (rows, metrics) in zip(cells, [first, *summed], strict=True)
    ]
    return [each for (level, _), each in zip(cells, found, strict=True) if level is not None or own or () not in levels]


def _figures(sample: Sample) -> Statistic[tuple[int, dict[str, float]]]:
    facts, values = yield from together(
        facts_of(sample), gather_named({id: METRICS[id].value(sample) for id in _METRICS})
    )
    return facts.rows, {id: value for id, value in values.items() if value is not None}


def _added_up(
    sample: Sample, data: Dataset, cells: list[Cell], apart: bool, rows: int
) -> list[tuple[int, dict[str, float]]]:
    """One shuffle for all cells. Each batch of its result holds the sums of one cell, marked as its `output`."""
    if not cells:
        return []
    totals, piles = sample.ask(partial(_totals, cells, apart)).work, rows // BATCH_ROWS + 1

    def split(batch: Batch) -> Iterator[tuple[int, tuple[int, _Totals]]]:
        for cell, each in enumerate(totals(Opened(batch)) or ()):
            for pile, places in dealt_out(((each.keys >> np.uint64(32)) % np.uint64(piles)).view(np.int64)):
                yield cell * piles + pile, (cell, _Totals(*(column.take(places) for column in vars(each).values())))

    def of_cell(cell: int) -> Sample:
        def start(opened: Opened) -> Rows:
            batch = opened.batch.take(np.asarray(opened.batch.output == cell))
            return Rows(batch, plain, EPSILON, batch.predicted)

        return Sample(plain, (start,))

    plain, sums = Spec(), data.batches.regroup(split, _joined).keep()
    return run(gather(_figures(of_cell(cell)) for cell in range(len(cells))), sums.map(Opened))


def _totals(cells: list[Cell], apart: bool, rows: Rows) -> list[_Totals]:
    batch, zeros = rows.batch, np.zeros(len(rows), np.uint64)
    made = batch.cutoff if is_backtest(rows.spec) or batch.horizon is None else batch.horizon
    when = {}
    for period in {period for _, period in cells}:
        time = batch.time if period is None or batch.time is None else periods(batch.time, period)
        parts = [time, made if apart or period is None else None, batch.horizon if time is None else None]
        when[period] = hash_rows([zeros, *(part for part in parts if part is not None)])
    actual, predicted, found = rows.weighed(rows.actual), rows.weighed(rows.predicted), []
    for level, period in cells:
        labels = [batch.group] if level is None else [batch.labels[name] for name in level]
        found.append(
            _Totals.of(hash_rows([when[period], *(each for each in labels if each is not None)]), actual, predicted)
        )
    return found


def _joined(pieces: list[tuple[int, _Totals]]) -> Batch:
    whole = _Totals.of(*map(np.concatenate, zip(*(vars(each).values() for _, each in pieces), strict=True)))
    cell = np.full(len(whole.keys), pieces[0][0], np.uint8)
    return Batch(whole.actual, {"sum": whole.predicted}, cell, output=cell)
