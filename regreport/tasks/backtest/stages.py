"""What each stage of a forecast adds to the one before, and where its effect differs most."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from regreport.analysis.compare import Opponent, facing, model_named
from regreport.analysis.headline import key_metrics, leading
from regreport.analysis.lead import lead_over, outcome_of
from regreport.analysis.segments import Segmentation, Segments
from regreport.batch import Dataset, Floats
from regreport.engine.statistic import Statistic, gather, gather_named, together
from regreport.measures import rows as per_row
from regreport.measures.facts import facts_of
from regreport.measures.intervals import TAIL
from regreport.measures.metric import Averaged, Metric, Ratio
from regreport.measures.metrics import METRICS
from regreport.measures.order import rounded
from regreport.measures.rows import Rows
from regreport.measures.sample import Sample
from regreport.measures.structure import MIN_ROWS
from regreport.record.backtest import Change, Contrast, Stage

_ALWAYS = ("cost", "mae", "rmse", "wape", "bias")


@dataclass(frozen=True)
class _Step:
    before: Opponent
    after: Opponent
    metric: Metric

    def change(self, sample: Sample, tail: float) -> Statistic[Change]:
        after = sample.predicting(self.after.predict)
        before = after.predicting(self.before.predict)
        rows, (old, new), lead = yield from together(
            sample.count(), gather(map(self.metric.value, (before, after))), lead_over(after, before, self.metric)
        )
        return Change(
            rows=rows, before=old, after=new, outcome=outcome_of(lead, tail), interval=lead and lead.interval()
        )

    def gain(self, rows: Rows) -> Floats:
        """For each row, in the headline's own loss where it has a plain one."""
        ratio = self.metric.definition if isinstance(self.metric, Averaged) and self.metric.better != "zero" else None
        loss = ratio.loss if isinstance(ratio, Ratio) else per_row.miss
        before, after = (loss(rows.predicting(each.predict(rows))) for each in (self.before, self.after))
        return np.subtract(before, after, dtype=float)


def stages_of(sample: Sample, data: Dataset) -> Statistic[list[Stage]]:
    names = sample.spec.forecast and sample.spec.forecast.stages
    if not names:
        return []
    stages, headline, key, segments = yield from together(
        gather(model_named(sample, name) for name in names),
        leading(sample),
        key_metrics(sample),
        gather(map(Segments(sample, data.segments).each_value, data.segments)),
    )
    metric = METRICS["mae" if headline.metric == "coverage" else headline.metric]

    def own(stage: Opponent) -> Statistic[dict[str, float]]:
        if (both := (yield from facing(sample, stage))) is None:
            return {}
        values = yield from gather_named(
            {id: METRICS[id].value(both[1]) for id in (*_ALWAYS, *key) if id != "coverage"}
        )
        return {id: value for id, value in values.items() if value is not None}

    values, steps = yield from together(
        gather(map(own, stages)), gather(_judged(sample, _Step(*pair, metric), segments) for pair in pairwise(stages))
    )
    rows = (yield from facts_of(sample)).rows
    return [
        Stage(name=s.name, rows=rows if s.rows is None else s.rows, metrics=metrics, change=change, contrast=contrast)
        for s, metrics, (change, contrast) in zip(stages, values, [(None, None), *steps], strict=True)
    ]


def _judged(
    sample: Sample, step: _Step, segments: list[Segmentation]
) -> Statistic[tuple[Change | None, Contrast | None]]:
    if step.before.rows is not None or step.after.rows is not None:
        sample = sample.where(lambda rows: step.before.covers(rows) & step.after.covers(rows))
        if not (yield from sample.count()):
            return None, None
    return (yield from together(step.change(sample, TAIL), _contrast(sample, step, segments)))


def _contrast(sample: Sample, step: _Step, segments: list[Segmentation]) -> Statistic[Contrast | None]:
    """One segment is picked by sums. It is kept if the stage does one thing there and another elsewhere, beyond a
    chance that allows for all the segments it was picked from."""
    gain = step.gain
    tables = yield from gather(
        sample.sums_by(each.keys, gain=lambda rows: rows.once(gain), square=lambda rows: rows.once(gain) ** 2)
        for each in segments
    )
    candidates = []
    for segment, sums in zip(segments, tables, strict=True):
        for code, name in enumerate(segment.names):
            inside, outside = sums[code], sums.map(np.sum) + sums[code].map(np.negative)
            if name is not None and min(inside.rows, outside.rows) >= MIN_ROWS and sums.square.any():
                ours, theirs = (
                    part.gain / np.sqrt(max(part.square, 1e-12 * sums.square.sum())) for part in (inside, outside)
                )
                opposed = min(abs(ours), abs(theirs)) if ours * theirs < 0 else 0
                gap = abs(inside.gain / inside.weight - outside.gain / outside.weight)
                gap /= np.sqrt(inside.square / inside.weight**2 + max(outside.square, 0) / outside.weight**2)
                score = rounded(gap + 10 * opposed, 9), -inside.rows
                candidates.append((score, segment, code, name))
    if not candidates:
        return None
    _, segment, code, name = max(candidates, key=lambda each: each[0])
    tail = TAIL / sum(len(each.names) if len(each.names) > 2 else 1 for each in segments)
    keys = segment.keys
    there, elsewhere = yield from together(
        step.change(sample.where(lambda rows: rows.once(keys).codes == code), tail),
        step.change(sample.where(lambda rows: rows.once(keys).codes != code), tail),
    )
    if there.outcome == elsewhere.outcome or not there.interval or not elsewhere.interval:
        return None
    if there.interval[0] <= elsewhere.interval[1] and elsewhere.interval[0] <= there.interval[1]:
        return None
    return Contrast(column=segment.column, value=name, inside=there, outside=elsewhere)
