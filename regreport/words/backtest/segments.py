"""The two figures that planners read for each segment: its misses, and its lean, in percent."""

from regreport.record.schema import Evaluation
from regreport.words.document import Table
from regreport.words.places import segment_label
from regreport.words.voice import Voice

_SHOWN = 8


def segments_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """Where there is no room for all, those that cause most of the cost. The workbook has a table for each column."""
    segments = evaluation.series.segments if evaluation.series and evaluation.horizons else {}
    parts = [(column, part) for column, each in segments.items() for part in each if part.wape is not None]
    if len(parts) < 2:
        return None
    costliest = sorted(parts, key=lambda each: -each[1].cost_share)[:_SHOWN]
    rows = [
        [
            say("word.pair", name=say.heading(column), value=segment_label(say, part.label)),
            say.amount(part.volume_share, "share"),
            say.measure("wape", part.wape),
            say.measure("bias", part.bias),
        ]
        for column, part in parts
        if (column, part) in costliest
    ]
    head = [say("forecast.segments.segment"), say("column.volume_share"), say.label("wape"), say.label("bias")]
    note = say.unlisted(len(parts) - len(rows))
    return Table(say("forecast.segments.title"), head, rows, note=note, name=head[0])
