"""The report on one target."""

from dataclasses import replace

from regreport.record.schema import Record
from regreport.words.accuracy import accuracy_question
from regreport.words.advice import banner, step_paragraph, told
from regreport.words.appendix import analysis_blocks, method_blocks
from regreport.words.backtest import backtest_notes, backtest_section, rival_notes
from regreport.words.costs import costs_section
from regreport.words.document import Block, Section, Summary
from regreport.words.faults import faults_section
from regreport.words.folds import stability
from regreport.words.notes import small_print
from regreport.words.rivals import rivals_question
from regreport.words.tiles import headline_line, tiles
from regreport.words.voice import Voice
from regreport.words.weak_spots import weak_spots_question


def single_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    """Page one, the sections, and the start of the appendix."""
    title, reasons = banner(say, record)
    figures = tiles(say, record)
    said, steps = reasons, []
    for step in record.decision.steps:
        steps.append(step_paragraph(say, record, step, said))
        said = say.join(said, steps[-1].text, told(say, record, step))
    accuracy, weak_spots = accuracy_question(say, record, figures), weak_spots_question(say, record, said)
    rivals = rivals_question(say, record, figures)
    further = say.join(*accuracy.text, stability(say, record), *backtest_notes(say, record))
    accuracy = replace(accuracy, text=[further] if further else [])
    rivals = replace(rivals, text=[*rivals.text, *rival_notes(say, record)])
    summary = Summary(
        action=record.decision.action,
        status=record.verdict.status,
        verdict=title,
        reasons=reasons,
        headline=headline_line(say, record),
        tiles=figures,
        questions=[accuracy, rivals, weak_spots],
        steps=steps,
        notes=small_print(say, record),
    )
    said = say.join(said, weak_spots.answer, *weak_spots.text)
    sections = [backtest_section(say, record), costs_section(say, record), faults_section(say, record, said)]
    return summary, sections, analysis_blocks(say, record) + method_blocks(say, record)
