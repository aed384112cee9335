"""The whole analysis of one target, step by step."""

import logging

import numpy as np

from regreport.analysis.adjustment import find_adjustment
from regreport.analysis.compare import compare
from regreport.analysis.costs import summarise_costs
from regreport.analysis.findings import Case, diagnose
from regreport.analysis.fingerprint import data_fingerprint, fingerprint
from regreport.analysis.folds import by_fold
from regreport.analysis.headline import choose_headline
from regreport.analysis.metrics import estimate_all
from regreport.analysis.ranking import top_tenth
from regreport.analysis.rows import Rows
from regreport.analysis.segments import Segmentation
from regreport.analysis.selection import Selection, select
from regreport.analysis.series import build_series
from regreport.analysis.verdict import if_all_missed
from regreport.decision import decide
from regreport.predictions import Predictions
from regreport.record.figures import Data, Figures
from regreport.record.schema import Evaluation
from regreport.spec import Spec

log = logging.getLogger(__name__)


def analyse(data: Predictions, spec: Spec) -> Evaluation:
    log.debug("Computing the metrics")
    selection = select(data)
    judged = selection.judged
    rows = Rows.of(judged, spec)
    rows.find_order()
    metrics = estimate_all(rows)
    headline = choose_headline(rows, metrics)
    unanswered = None if selection.with_unanswered is None else Rows.of(selection.with_unanswered, spec)
    at_worst = unanswered and if_all_missed(rows, unanswered)
    comparisons, league = compare(rows, judged.models, headline.metric)

    log.debug("Looking for where it goes wrong")
    described = _describe(data, selection, rows)
    costs = summarise_costs(rows, metrics["cost"])
    ranking = top_tenth(rows)
    segments = [Segmentation.of(column, values) for column, values in judged.segments.items()]
    series = build_series(rows, judged, segments)
    case = Case(rows, described, metrics, headline, comparisons, costs, ranking, segments, selection.training)
    findings, checks = diagnose(case)
    del case
    findings = [f.model_copy(update={"doubt": f.code in ("suspiciously_perfect", "time_leak")}) for f in findings]
    rows.forget_order()

    log.debug("Trying an adjustment")
    figures = Figures(
        data=described,
        headline=headline,
        at_worst=at_worst,
        metrics=metrics,
        findings=findings,
        checks=checks,
        comparisons=comparisons,
        adjustment=find_adjustment(rows, headline.metric),
        costs=costs,
        league=league,
        ranking=ranking,
        folds=by_fold(rows, judged.fold) if judged.fold else None,
        series=series,
    )
    return decide(figures, spec)


def _describe(data: Predictions, selection: Selection, rows: Rows) -> Data:
    judged, truth = selection.judged, rows.truth
    structure = truth.structure
    crossed = None if judged.lower is None or judged.upper is None else np.count_nonzero(judged.lower > judged.upper)
    return Data(
        rows_read=len(judged) + sum(selection.excluded.values()),
        rows_used=len(judged),
        excluded=selection.excluded,
        fingerprint=data_fingerprint(data),
        actuals_fingerprint=fingerprint([judged.actual, judged.weight]),
        constant_prediction=rows.span[0] == rows.span[1],
        source=data.source,
        judged=selection.part,
        detected=data.detected,
        period=truth.timeline.span if truth.timeline else None,
        dated=data.dated,
        time_blocks=structure.blocks.used if structure.blocks else None,
        groups=structure.groups.used if structure.groups else None,
        shortage=structure.shortage(),
        mean_actual=truth.mean if truth.span[0] >= 0 and truth.mean > 0 else None,
        crossed_bounds=None if crossed is None else int(crossed),
    )
