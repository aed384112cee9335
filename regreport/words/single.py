"""The report on one target."""

from regreport.record.schema import Evaluation, Record
from regreport.words.appendix import analysis_blocks, method_blocks
from regreport.words.charts import curve_chart, histogram_chart, segment_chart, time_charts
from regreport.words.costs import costs_section
from regreport.words.document import Block, Chart, Section, Summary
from regreport.words.faults import faults_section
from regreport.words.findings import main_fault, where_it_goes_wrong
from regreport.words.folds import folds_section, stability
from regreport.words.headline import headline_line, tiles, why_this_number
from regreport.words.notes import data_notes
from regreport.words.rivals import does_it_beat, fewer_rows, league_chart, rivals_section
from regreport.words.steps import advice, next_steps
from regreport.words.verdict import is_doubted, is_it_acceptable, verdict_reasons, verdict_title
from regreport.words.voice import ROWS_FOR_SPREAD, Voice


def single_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    """Page one, the sections, and the start of the appendix."""
    charts = [histogram_chart(say, record), *_second_chart(say, record)]
    notes = [
        stability(say, record),
        None if say.currency else say("note.no_money"),
        fewer_rows(say, record),
        *data_notes(say, record.data),
    ]
    status = record.verdict.status
    summary = Summary(
        status="unclear" if status == "meets" and is_doubted(record) else status,
        verdict=verdict_title(say, record),
        reasons=verdict_reasons(say, record),
        headline=headline_line(say, record),
        advice=advice(say, record),
        tiles=tiles(say, record),
        why=why_this_number(say, record),
        charts=charts,
        answers=[is_it_acceptable(say, record), where_it_goes_wrong(say, record), does_it_beat(say, record)],
        steps=[step for _, step in next_steps(say, record)],
        notes=[note for note in notes if note],
    )
    sections = [section(say, record, charts) for section in (costs_section, faults_section, rivals_section)]
    return summary, [*sections, folds_section(say, record)], analysis_blocks(say, record) + method_blocks(say, record)


def _second_chart(say: Voice, evaluation: Evaluation) -> list[Chart]:
    """A picture of the main fault where there is one. Stretches of time can be single rows, so those stay inside."""
    fault, series = main_fault(evaluation), evaluation.series
    if evaluation.data.rows_used < ROWS_FOR_SPREAD or not evaluation.metrics["mae"].value or not series:
        return []
    drifts = fault and fault.code == "drifts_over_time" and min(each.rows for each in series.by_time) >= 2
    chart = time_charts(say, evaluation)[0] if drifts else segment_chart(say, evaluation)
    if not chart and len(evaluation.comparisons) > 1:
        chart = league_chart(say, evaluation)
    return [chart or curve_chart(say, evaluation)]
