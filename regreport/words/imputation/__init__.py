"""The report on ways of filling missing values."""

from regreport.record.schema import Record
from regreport.words.content import Content
from regreport.words.imputation import page_one
from regreport.words.imputation.standings import Standings
from regreport.words.imputation.tables import appendix, methods_section
from regreport.words.outputs.targets import urgent_first
from regreport.words.voice import Voice


def imputation_report(say: Voice, record: Record) -> Content:
    assert record.imputation
    standings = Standings(say, record.imputation, urgent_first(record))
    return Content(
        banner=page_one.banner(say, standings, record),
        tiles=page_one.tiles(say, standings),
        questions=page_one.questions(say, standings, record),
        steps=page_one.steps(say, standings, record),
        notes=page_one.notes(say, standings),
        sections=[methods_section(say, standings, record)],
        appendix=appendix(say, standings),
    )
