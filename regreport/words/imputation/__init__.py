"""The report on ways of filling missing values."""

from regreport.record.schema import Record
from regreport.words.document import Block, Section, Summary
from regreport.words.imputation.page_one import summary
from regreport.words.imputation.standings import Standings
from regreport.words.imputation.tables import appendix, methods_section
from regreport.words.outputs.targets import urgent_first
from regreport.words.voice import Voice


def imputation_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    assert record.imputation
    standings = Standings(say, record.imputation, urgent_first(record))
    return summary(say, standings, record), [methods_section(say, standings, record)], appendix(say, standings)
