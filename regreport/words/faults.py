"""The section on where the model goes wrong: findings, segments, size, time and the worst cases."""

from collections.abc import Sequence

from regreport.record.figures import Slice
from regreport.record.schema import Evaluation
from regreport.words.charts import segment_chart, series_of, size_chart, size_labels, time_charts
from regreport.words.document import Block, Chart, Charts, Paragraph, Section, Table
from regreport.words.findings import finding_paragraphs, volume_is
from regreport.words.headline import top_tenth
from regreport.words.rounding import round_together
from regreport.words.verdict import figures_of, targets_on
from regreport.words.voice import NO_FIGURE, Voice

_SEGMENT_LINES = 300  # shared among the segment columns
_LEAST_LINES = 6
_IN_OWN_ORDER = 12


def faults_section(say: Voice, evaluation: Evaluation, shown: list[Chart]) -> Section:
    series = series_of(evaluation)
    blocks: list[Block] = [*finding_paragraphs(say, evaluation), *_further_readings(say, evaluation)]
    if evaluation.metrics["mae"].value:
        charts = [*time_charts(say, evaluation), segment_chart(say, evaluation), size_chart(say, evaluation)]
        blocks.append(Charts([chart for chart in charts if chart and chart not in shown]))
        lines = max(_SEGMENT_LINES // max(len(series.segments), 1), _LEAST_LINES)
        blocks += [_segment_table(say, evaluation, column, lines) for column in series.segments]
        if len(series.by_prediction) > 1:
            labels = size_labels(say, series.by_prediction)
            head, rows = _slice_table(say, evaluation, say("column.predicted"), labels, series.by_prediction)
            blocks.append(Table(say("faults.by_size"), head, rows))
    if series.worst:
        blocks.append(_worst_table(say, evaluation))
    return Section("faults", say("section.faults"), blocks)


def _further_readings(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    paragraphs, stated = [], say.spec.columns.interval
    if say.spec.purpose == "rank" and (text := top_tenth(say, evaluation)):
        paragraphs.append(Paragraph(text, say("faults.ranking")))
    found = evaluation.finding("interval_miscalibrated")
    if stated and evaluation.metrics["coverage"].value is not None and not found:
        held = say("faults.held", share=figures_of(say, evaluation, "coverage")[0])
        claim = say("faults.claimed", share=say.given(stated.level, "share")) if stated.level else None
        paragraphs.append(Paragraph(say.join(held, claim), say("faults.ranges")))
    return paragraphs


def _slice_table(
    say: Voice, evaluation: Evaluation, first: str, labels: Sequence[str], slices: Sequence[Slice]
) -> tuple[list[str], list[list[str]]]:
    bounded, required = bool(say.spec.acceptable_error), targets_on(evaluation, "within")
    volume = say(f"column.{volume_is(say, evaluation)}_share")
    head = [first, say("column.count"), volume, say("column.cost_share"), say.label("mae"), say.label("mean_error")]
    rows = [
        [
            label,
            say.count(each.rows),
            say.amount(each.volume_share, "percent"),
            say.amount(each.cost_share, "percent"),
            say.amount(each.mae, "target"),
            say.amount(each.mean_error, "signed"),
            *[say.amount(each.within, "share", required)] * bounded,
        ]
        for label, each in zip(labels, slices, strict=True)
    ]
    return head + [say("word.acceptable")] * bounded, rows


def _segment_table(say: Voice, evaluation: Evaluation, column: str, lines: int) -> Table:
    """A long table has weak segments first, then the others by their share of the cost."""
    weak = [
        finding.value
        for finding in evaluation.findings
        if finding.code == "weak_segment" and finding.column == column and not finding.and_column
    ]
    slices = series_of(evaluation).segments[column]
    if len(slices) > min(lines, _IN_OWN_ORDER):
        slices = sorted(slices, key=lambda each: (each.label is None, each.label not in weak, -each.cost_share))
    slices, rest = slices[:lines], slices[lines:]
    labels = [say("faults.pooled") if each.label is None else each.label or say("word.blank") for each in slices]
    head, rows = _slice_table(say, evaluation, column, labels, slices)
    note = say.join(
        say("faults.marked") if weak else None,
        say("faults.unlisted", counted=say.rows(sum(each.rows for each in rest))) if rest else None,
    )
    marked = [place for place, each in enumerate(slices) if each.label in weak]
    return Table(say("faults.by_segment", column=say.name(column)), head, rows, marked=marked, note=note)


def _worst_table(say: Voice, evaluation: Evaluation) -> Table:
    worst = series_of(evaluation).worst
    extras = [name for name in ("id", "group") if any(getattr(case, name) is not None for case in worst)]
    rows = []
    for case in worst:
        values = [float(value) for value in round_together([case.actual, case.predicted], digits=6)]
        rows.append(
            [
                str(case.row) if case.row else NO_FIGURE,
                *(getattr(case, name) or say("word.blank") for name in extras),
                *(say.given(value, "level", 15) for value in values),
                say.amount(case.predicted - case.actual, "signed", digits=3),
                *[say.amount(case.cost, "total", digits=3)] * bool(say.currency),
            ]
        )
    names = ["row", *extras, "actual", "predicted", "miss", *["cost"] * bool(say.currency)]
    note = say("faults.row_in_file", file=say.name(evaluation.data.source)) if evaluation.data.source else ""
    return Table(say("faults.worst"), [say(f"column.{n}") for n in names], rows, range(len(extras) + 1), note=note)
