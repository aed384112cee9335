"""The whole analysis of one target. All its parts run side by side, so that they share their scans."""

from collections import Counter
from collections.abc import Collection
from operator import or_
from typing import Any

import numpy as np

from regreport.analysis import series, slices, unanswered
from regreport.analysis.checks import Case, diagnose
from regreport.analysis.checks.time import shortfalls_lately
from regreport.analysis.compare import best_constant, comparisons_of, model_named
from regreport.analysis.costs import costliest, costs_of
from regreport.analysis.fingerprint import actuals_fingerprint, data_fingerprint
from regreport.analysis.folds import folds_of
from regreport.analysis.headline import headline_of
from regreport.analysis.options import options_of
from regreport.analysis.remainders import remainders_of
from regreport.analysis.segments import Segments
from regreport.analysis.segments.limits import against_requirements
from regreport.analysis.selection import Selection, select
from regreport.batch import Dataset, Mask
from regreport.engine.statistic import Awaited, Shared, Statistic, gather, gather_named, known, together
from regreport.measures import rows as per_row
from regreport.measures.facts import facts_of
from regreport.measures.metric import Metric
from regreport.measures.metrics import METRICS, requirements
from regreport.measures.ranking import top_tenth
from regreport.measures.rows import Rows
from regreport.measures.sample import Sample
from regreport.measures.structure import structure_of, taken_as_fixed, timeline_of
from regreport.record.data import Data
from regreport.record.estimates import Comparison, Estimate, Shortfall
from regreport.record.figures import Figures
from regreport.record.findings import Check, Finding
from regreport.record.series import Series, Slice


def analyse(everything: Sample, data: Dataset, leave_out: Collection[str] = ()) -> Statistic[Figures]:
    """`leave_out` names parts of the Figures, and checks, that are not needed."""
    return (yield from _Analysis((yield from select(everything)), data).figures(leave_out))


def _crossed(rows: Rows) -> Any:
    lower = rows.batch.lower
    upper = rows.batch.upper
    return lower is not None and upper is not None and lower > upper


def _count_groups(sample: Sample, codes: int) -> Statistic[int]:
    def present(rows: Rows) -> Mask:
        seen = np.zeros(codes, bool)
        seen[rows.batch.group] = True
        return seen

    return int(np.count_nonzero((yield from sample.ask(present, or_)))) if codes else 0


class _Analysis:
    def __init__(self, selection: Selection, data: Dataset) -> None:
        self.selection = selection
        self.sample = selection.judged
        self.data = data
        self.others = tuple(data.models[1:])
        self.excluded = Shared(selection.excluded())
        self.described = Shared(self._describe())
        self.segments = Segments(self.sample, data.segments)
        self.filled = Shared(self._filled())

    def figures(self, leave_out: Collection[str]) -> Statistic[Figures]:
        sample = self.sample
        data = self.data
        parts: dict[str, Awaited[Any]] = {
            "data": self.described,  # first, since it stops the others if there are no rows
            "metrics": gather_named({id: self._estimate(metric) for id, metric in METRICS.items()}),
            "headline": headline_of(sample),
            "comparisons": self._comparisons(),
            "at_worst": self._at_worst(),
            "costs": costs_of(sample),
            "top": costliest(sample, data.labels),
            "ranking": top_tenth(sample),
            "folds": folds_of(sample, data.folds),
            "series": self._series(),
            "remainders": remainders_of(self.segments),
            "shortfalls": self._shortfalls(),
            "options": options_of(sample, data),
        }
        parts |= {name: known(None) for name in leave_out if name in parts}
        found, (findings, checks), lately = yield from together(
            gather_named(parts), self._diagnose(leave_out), shortfalls_lately(sample, data.dated)
        )
        found |= found.pop("options") or {"adjustment": None}
        if any(finding.code == "drifts_over_time" for finding in findings):
            found["shortfalls"] = [*(found["shortfalls"] or ()), *lately]
        return Figures(**found, findings=findings, checks=checks)

    def _estimate(self, metric: Metric) -> Statistic[Estimate]:
        estimate = yield from metric.estimate(self.sample)
        limits = [limit for id, limit in requirements(self.sample.spec) if id == metric.id]
        is_open = any(not estimate.interval or metric.status(each, estimate.interval) == "unclear" for each in limits)
        if not is_open or not (fixed := (yield from taken_as_fixed(self.sample))):
            return estimate
        return estimate.model_copy(update={"if_fixed": (yield from metric.estimate(fixed)).interval})

    def _describe(self) -> Statistic[Data]:
        sample = self.sample
        data = self.data
        excluded, (facts, structure, timeline), (fingerprint, actuals), (crossed, groups) = yield from together(
            self.excluded,
            together(facts_of(sample), structure_of(sample), timeline_of(sample)),
            together(data_fingerprint(self.selection.everything, data), actuals_fingerprint(sample)),
            together(sample.count(_crossed), _count_groups(sample, len(data.groups or ()))),
        )
        excluded = Counter(data.set_aside) + excluded
        return Data(
            rows_read=facts.rows + excluded.total(),
            rows_used=facts.rows,
            excluded=excluded,
            fingerprint=fingerprint,
            actuals_fingerprint=actuals,
            source=data.source,
            judged=self.selection.part,
            detected=data.detected,
            period=timeline and timeline.span,
            dated=data.dated,
            time_blocks=structure.blocks and structure.blocks.used,
            groups=groups or None,
            group_is=("fixed" if structure.fixed or not sample.groups else "sample") if groups else None,
            speaks_of=structure.scope,
            shortage=structure.shortage(),
            mean_actual=facts.actual.mean if facts.has_volume else None,
            crossed_bounds=crossed if sample.spec.columns.interval else None,
            constant_prediction=facts.predicts_a_constant,
            below_zero=facts.predicted.low if facts.predicts_below_zero else None,
            zero_share=facts.zeros / facts.rows,
        )

    def _filled(self) -> Statistic[list[Sample]]:
        missing = (yield from self.excluded)["missing_prediction"]
        return (yield from unanswered.as_misses(self.selection, missing)) if missing else []

    def _at_worst(self) -> Statistic[dict[str, Estimate] | None]:
        filled = yield from self.filled
        return (yield from unanswered.estimates_at_worst(self.sample, filled)) if filled else None

    def _comparisons(self) -> Statistic[list[Comparison]]:
        def at_worst(name: str | None) -> Statistic[dict[str, Any]]:
            if not (filled := (yield from self.filled)) or name not in (None, self.sample.spec.columns.baseline):
                return {}
            opponent = yield from best_constant(self.sample) if name is None else model_named(self.sample, name)
            return {"at_worst": (yield from unanswered.outcome_at_worst(self.sample, filled, opponent))}

        comparisons, updates = yield from together(
            comparisons_of(self.sample, self.others), gather(map(at_worst, [*self.others, None]))
        )
        return [each.model_copy(update=update) for each, update in zip(comparisons, updates, strict=True)]

    def _series(self) -> Statistic[Series]:
        sample = self.sample
        parts: dict[str, Awaited[Any]] = {
            "histogram": series.histogram_of(sample),
            "curve": series.curve_of(sample),
            "worst": series.worst_cases(sample, self.data.groups),
            "by_prediction": slices.by_size(sample, per_row.predicted, 5),
            "by_actual": slices.by_size(sample, per_row.actual, 5),
            "tenths": slices.by_size(sample, per_row.predicted, 10),
            "segments": self._by_segment(),
        }
        found, (by_time, step) = yield from together(gather_named(parts), slices.over_time(sample, self.data.dated))
        return Series(**found, by_time=by_time, time_step=step, searched=list(self.segments.searched))

    def _by_segment(self) -> Statistic[dict[str, list[Slice]]]:
        segments = yield from self.segments.named
        return (yield from gather_named({each.column: slices.by_segment(self.sample, each) for each in segments}))

    def _shortfalls(self) -> Statistic[list[Shortfall]]:
        return [each.shortfall for each in (yield from against_requirements(self.sample, self.segments)).failed]

    def _diagnose(self, leave_out: Collection[str]) -> Statistic[tuple[list[Finding], list[Check]]]:
        sample = self.sample
        data = yield from self.described
        facts, structure, timeline = yield from together(facts_of(sample), structure_of(sample), timeline_of(sample))
        comparisons = comparisons_of(sample, self.others)
        return (
            yield from diagnose(
                Case(sample, self.selection, data, facts, structure, timeline, self.segments, comparisons), leave_out
            )
        )
