"""The report on one target."""

from regreport.record.schema import Record
from regreport.words.accuracy import accuracy_question
from regreport.words.advice import banner, step_paragraph, told
from regreport.words.appendix import analysis_blocks, method_blocks
from regreport.words.backtest import backtest_section
from regreport.words.content import Content
from regreport.words.costs import costs_section
from regreport.words.faults import faults_section
from regreport.words.notes import small_print
from regreport.words.rivals import rivals_question
from regreport.words.tiles import tiles
from regreport.words.voice import Voice
from regreport.words.weak_spots import weak_spots_question


def single_report(say: Voice, record: Record) -> Content:
    top, figures = banner(say, record), tiles(say, record)
    said, steps = top.text, []
    for step in record.decision.steps:
        steps.append(step_paragraph(say, record, step, said))
        said = say.join(said, steps[-1].text, told(say, record, step))
    weak_spots = weak_spots_question(say, record, said)
    said = say.join(said, weak_spots.answer, *weak_spots.text)
    return Content(
        banner=top,
        tiles=figures,
        questions=[accuracy_question(say, record, figures), rivals_question(say, record, figures), weak_spots],
        steps=steps,
        notes=small_print(say, record),
        sections=[backtest_section(say, record), costs_section(say, record), faults_section(say, record, said)],
        appendix=[*analysis_blocks(say, record), *method_blocks(say, record)],
    )
