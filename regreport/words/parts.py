"""The figures of parts of the data, in the one measure by which a report shows its weak spots."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.record.series import Slice
from regreport.words.requirements import by_urgency
from regreport.words.voice import Voice, direction

LEAST_ROWS = 30  # with fewer, a part's own figure says little
LEAN = "lean"  # stands for the metric that shows a lean in the terms that the model is judged in
CLEARLY = 1.2  # times the misses of the whole; a smaller excess is not worth a sentence
# The metric of a finding's figures, by the name of its variant or of the figure.
MEASURED_BY = {"within": "within", "cost": "cost", "percent": "mape", "mape": "mape", "wape": "wape", "miss": "mae"}


class Contrast(NamedTuple):
    """A weak segment's figure, beside that of the whole test or of other rows with predictions of its size."""

    metric: str
    own: float
    other: float
    against: Literal["whole", "similar"]


def value_in(part: Slice, metric: str) -> float | None:
    return part.metrics.get(metric, getattr(part, metric, None))


def named_parts(evaluation: Evaluation, column: str | None) -> list[Slice]:
    parts = evaluation.series.segments.get(column or "", []) if evaluation.series else []
    return [part for part in parts if part.label is not None]


def shown_by(say: Voice, evaluation: Evaluation, parts: Sequence[Slice], wish: str | None = None) -> str:
    """The metric for these parts: the wish, the requirement, or the nearest thing to the headline."""
    in_percent = say.spec.judge_by == "percent"
    if wish == LEAN:
        wanted = ["bias", "mean_error"] if in_percent else ["mean_error"]
    else:
        wanted = [wish or "", *(each.metric for each in by_urgency(evaluation)), evaluation.headline.metric]
        wanted += ["wape", "mae"] if in_percent else ["mae"]
    return next(metric for metric in wanted if all(value_in(part, metric) is not None for part in parts))


def contrast(say: Voice, evaluation: Evaluation, finding: Finding) -> Contrast:
    """Against the whole where that shows the weakness, and then by the report's own measure if possible.

    A segment of small values can be weak and yet miss by less than the whole.
    """
    name = next(name for name in MEASURED_BY if f"similar_{name}" in finding.figures)
    own = finding.figures[name].value
    candidates = [(MEASURED_BY[name], own)]
    for part in [] if finding.and_column else named_parts(evaluation, finding.column):
        if part.label == finding.value:
            metric = shown_by(say, evaluation, [part])
            candidates.insert(0, (metric, value_in(part, metric) or 0))
    for metric, value in candidates:
        whole = evaluation.metrics[metric].value
        if whole is not None and _size_of_misses(metric, value) > CLEARLY * _size_of_misses(metric, whole):
            return Contrast(metric, value, whole, "whole")
    return Contrast(MEASURED_BY[name], own, finding.figures[f"similar_{name}"].value, "similar")


def _size_of_misses(metric: str, value: float) -> float:
    return 1 - value if direction(metric) == "higher" else abs(value)
