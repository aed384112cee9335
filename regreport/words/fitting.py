"""What the later pages leave out: charts that page one has, and those for which two pages have no room."""

import math
from dataclasses import replace

from regreport.words.document import Block, Chart, Charts, LinePlot, Paragraph, Section, Summary, Table

_DETAIL = ("costs", "faults")
_ROOM = 7.2  # on two pages, in rows of charts


def fitted(sections: list[Section], summary: Summary) -> list[Section]:
    """Tables of a section that pages would show empty go to the last one, the appendix."""
    drawn = [_picture(chart) for chart in summary.charts]
    room = _ROOM - sum(_height(block) for each in sections if each.id in _DETAIL for block in each.blocks)
    kept, hidden = [], list[Block]()
    for section in sections:
        blocks = list[Block]()
        for block in section.blocks:
            if not isinstance(block, Charts):
                blocks.append(block)
                continue
            charts = [chart for chart in block.charts if _picture(chart) not in drawn]
            if section.id in _DETAIL:
                charts = _within(charts, room if section.id == _DETAIL[-1] else room - 1)  # a row is kept for the last
                room -= math.ceil(len(charts) / 2)
            if charts:
                blocks.append(Charts(charts))
        if all(isinstance(block, Table) and block.shown == 0 for block in blocks):
            hidden += blocks
        else:
            kept.append(replace(section, blocks=blocks))
    *others, appendix = kept
    return [*others, replace(appendix, blocks=[*appendix.blocks, *hidden])]


def _picture(chart: Chart) -> object:
    """What stays the same when a later page gives a chart another title or note."""
    return chart.alt, chart.plot.lines if isinstance(chart.plot, LinePlot) else chart.plot.bars


def _within(charts: list[Chart], rows: float) -> list[Chart]:
    """Two to a row, and one row in any case. A chart that is alone in its row should have a note to put beside it."""
    charts = charts[: 2 * max(int(rows), 1)]
    if len(charts) % 2 and not charts[-1].note:
        charts.sort(key=lambda chart: bool(chart.note))
    return charts


def _height(block: Block) -> float:
    """Roughly, of text and tables."""
    if isinstance(block, Table):
        return (len(block.visible) + 3) / 12 if block.visible else 0
    return (len(block.lead + block.text) + 120) / 1300 if isinstance(block, Paragraph) else 0
