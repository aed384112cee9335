"""What each stage of a forecast adds, and where."""

from itertools import pairwise

from regreport.record.backtest import Change, Stage
from regreport.record.schema import Evaluation
from regreport.words.document import BarPlot, Chart, Paragraph
from regreport.words.places import segments
from regreport.words.plots import bar_chart, better_axis, metric_bar
from regreport.words.voice import Voice

_DRAWN = 8
_TOLD = 4


def _metric(evaluation: Evaluation) -> str:
    return "mae" if evaluation.headline.metric == "coverage" else evaluation.headline.metric


def _outcome(change: Change | None) -> str:
    return change.outcome if change and change.interval else "too_little"


def stages_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """Only stages that cover the same rows can stand side by side."""
    metric, stages = _metric(evaluation), evaluation.stages[-_DRAWN:]
    if len(stages) < 2 or len({each.rows for each in stages}) > 1 or not all(metric in s.metrics for s in stages):
        return None
    judged = say.spec.columns.models[:1]
    bars = [metric_bar(say, say.heading(s.name), metric, s.metrics[metric], dark=s.name in judged) for s in stages]
    helping = sum(_outcome(each.change) == "better" for each in stages[1:])
    kind = "all" if helping == len(stages) - 1 else "some" if helping else "none"
    title = say(f"forecast.stages.title.{kind}", number=helping, count=len(stages) - 1)
    return bar_chart(say, title, BarPlot(bars, better_axis(say, metric)))


def stage_paragraphs(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    return [_paragraph(say, evaluation, *pair) for pair in pairwise(evaluation.stages)][-_TOLD:]


def _paragraph(say: Voice, evaluation: Evaluation, earlier: Stage, stage: Stage) -> Paragraph:
    metric, change, contrast = _metric(evaluation), stage.change, stage.contrast
    unit, slots = say.unit_of(metric), {"stage": say.name(stage.name), "earlier": say.name(earlier.name)}

    def moves(key: str, change: Change | None, unit: str) -> str | None:
        if not change or change.before is None or change.after is None:
            return None
        before, after = say.amounts([change.before, change.after], unit)
        return say.between(f"forecast.stages.{key}", before, after, metric=say.metric(metric), **slots)

    fewer = None
    if change and change.rows < evaluation.data.rows_used:
        fewer = say("rival.same_rows", counted=say.rows(change.rows))
    if not contrast:
        lead = say(f"forecast.stages.lead.{_outcome(change)}", **slots)
        return Paragraph(say.join(moves("overall", change, unit), fewer), lead)
    where = segments(say, contrast.column, [contrast.value])
    lead = say(f"forecast.stages.contrast.{contrast.inside.outcome}_{contrast.outside.outcome}", where=where, **slots)
    brief = "total" if unit == "cost" else unit
    text = moves("inside", contrast.inside, unit), moves("outside", contrast.outside, brief)
    return Paragraph(say.join(*text, fewer), lead)


def harm_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    """For page one: the last stage that does harm beyond chance."""
    if evaluation.doubted:
        return None
    for stage in reversed(evaluation.stages):
        contrast, name = stage.contrast, say.name(stage.name)
        if contrast and "worse" in (contrast.inside.outcome, contrast.outside.outcome):
            side = "inside" if contrast.inside.outcome == "worse" else "outside"
            where = segments(say, contrast.column, [contrast.value])
            return say(f"forecast.stages.harm.{side}", stage=name, where=where)
        if _outcome(stage.change) == "worse":
            return say("forecast.stages.harm.overall", stage=name)
    return None
