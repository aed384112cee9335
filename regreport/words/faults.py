"""The detail on where the model goes wrong: sizes, times, further segments, findings and the worst cases."""

from dataclasses import replace

from regreport.record.schema import Evaluation
from regreport.words.costs import spread_chart
from regreport.words.document import BarPlot, Block, Cell, Chart, Charts, Paragraph, Section, Table
from regreport.words.findings import finding_paragraphs
from regreport.words.folds import folds_chart
from regreport.words.places import moment, segment_label
from regreport.words.slices import levels_chart, shares_chart, slice_table, tenths_chart, time_chart
from regreport.words.voice import NO_FIGURE, ROWS_FOR_SPREAD, Voice
from regreport.words.weak_spots import bad_times, columns_by_weakness, place_chart, standing_out, weak_places
from regreport.words.wording import shortened

_COLUMNS_DRAWN = 3
_FINDINGS_TOLD = 6


def faults_section(say: Voice, evaluation: Evaluation, said: str) -> Section:
    """`said` is the text of page one."""
    columns, series = columns_by_weakness(say, evaluation), evaluation.series
    blocks: list[Block] = [*finding_paragraphs(say, evaluation, said)[:_FINDINGS_TOLD], *_own_ranges(say, evaluation)]
    if series and evaluation.metrics["mae"].value and evaluation.data.rows_used >= ROWS_FOR_SPREAD:
        named = [column for column in columns if standing_out(say, evaluation, column)]
        charts = [  # the most telling first, as the last are left out where the pages are full
            tenths_chart(say, evaluation),
            *(_titled(say, evaluation, column) for column in named[:_COLUMNS_DRAWN]),
            None if say.priced else spread_chart(say, evaluation),
            folds_chart(say, evaluation),
            shares_chart(say, evaluation, columns[0]) if columns and say.spec.judge_by != "percent" else None,
            time_chart(say, evaluation, bad_times(evaluation)),
            levels_chart(say, evaluation),
            *(_titled(say, evaluation, column) for column in columns[:2] if column not in named),
        ]
        blocks.append(Charts([chart for chart in charts if chart and not evaluation.doubted]))
        for column, parts in series.segments.items():
            labels = [segment_label(say, part.label) for part in parts]
            blocks.append(slice_table(say, evaluation, say.heading(column), labels, parts))
        for name, parts in (("predicted", series.by_prediction), ("actual", series.by_actual)):
            labels = [say.span(*(say.given(end, "level") for end in p.span)) for p in parts if p.span]
            blocks += [slice_table(say, evaluation, say(f"column.{name}"), labels, parts)] if labels else []
    return Section("faults", say("section.faults"), [*blocks, *_worst_table(say, evaluation)])


def _titled(say: Voice, evaluation: Evaluation, column: str) -> Chart | None:
    """Without a question above it, a chart's title has to say what it shows."""
    chart, worst = place_chart(say, evaluation, column), standing_out(say, evaluation, column)
    named = any(each.column == column for each in weak_places(say, evaluation))
    if not chart or not isinstance(chart.plot, BarPlot) or (named and not worst):
        return chart
    key, name = ("chart.weakest", segment_label(say, worst.label)) if worst else ("chart.level_by", "")
    title = say(key, column=say.words(column), name=say("word.quoted", text=name))
    axis = " · ".join(filter(None, [chart.title, chart.plot.axis]))
    return replace(chart, title=title, plot=replace(chart.plot, axis=axis))


def _own_ranges(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    stated = say.spec.columns.interval
    if not stated or evaluation.metrics["coverage"].value is None or evaluation.finding("interval_miscalibrated"):
        return []
    held = say("faults.held", share=say.figure("coverage"))
    claim = say("faults.claimed", share=say.given(stated.level, "share")) if stated.level else None
    return [Paragraph(say.join(held, claim), say("faults.ranges"))]


def _worst_table(say: Voice, evaluation: Evaluation) -> list[Table]:
    worst = evaluation.series.worst if evaluation.series else []
    if not worst:
        return []
    say, unit_note = say.in_tables()
    timed = [case.time for case in worst if case.time is not None]
    style = "tick_time_year" if any(time % 86_400 for time in timed) else "short_date"
    miss = {
        case: say.amount((case.predicted - case.actual) / case.actual, "lean")
        if say.spec.judge_by == "percent" and case.actual > 0
        else say.amount(case.predicted - case.actual, "signed")
        for case in worst
    }
    levels = [say.amounts([case.actual, case.predicted], "level") for case in worst]
    columns: dict[str, list[str]] = {
        "row": [Cell(str(case.row), case.row) if case.row else "" for case in worst],
        "id": [shortened(" · ".join(filter(None, [case.id, case.group]))) for case in worst],
        "date": ["" if case.time is None else moment(say, evaluation, case.time, style) for case in worst],
        "actual": [real for real, _ in levels],
        "predicted": [predicted for _, predicted in levels],
        "miss": [miss[case] for case in worst],
        "cost": [say.amount(case.cost, "total") if say.currency else "" for case in worst],
    }
    columns = {name: [cell or NO_FIGURE for cell in cells] for name, cells in columns.items() if any(cells)}
    note = say("faults.row_in_file", file=shortened(evaluation.data.source)) if evaluation.data.source else ""
    head, rows = [say(f"column.{name}") for name in columns], list(zip(*columns.values(), strict=True))
    prose = range(list(columns).index("actual"))
    caption = say("faults." + ("costliest" if say.priced else "percent" if say.spec.judge_by == "percent" else "worst"))
    return [Table(caption, head, rows, prose, note=say.join(unit_note, note), name=say("faults.worst_name"))]
