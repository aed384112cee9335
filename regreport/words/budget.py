"""Page one fits by saying less: it takes a report's points in order, for as long as its words last."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from regreport.words.content import Content, Phrased, Place, present
from regreport.words.document import BarPlot, Chart, ColumnPlot, Paragraph, Table
from regreport.words.wording import Wording

WORDS = 300
_IN_ONE_PLACE = 46  # words: what the layout holds beside a chart, under the heading or in the small print
_UNDER_A_CHART = 24  # words, where a table takes the place beside it; more would make the page too tall for Letter
_MOST_STEPS = 3
_FEWEST_TILES = 2
_CHINESE = re.compile("[\u3001-\u9fff\uff00-\uffef]")
_CHARACTERS_A_WORD = 1.9  # Chinese ones take as much room as an English word

Page = dict[Place, list[Phrased]]


def fitted(say: Wording, content: Content, frame: Sequence[Phrased]) -> tuple[Content, Page]:
    """The content with the points that page one has room for, and the points that are left over, by their place.

    `frame` is the rest of that page's text, such as its title.
    """
    page: Page = {"banner": [content.banner.text], "steps": [*content.steps], "notes": [*content.notes]}
    fixed = [*frame, content.banner.title]
    for tile in content.tiles:
        fixed += [tile.label, tile.value, *tile.notes]
    for place, question in enumerate(content.questions):
        page[place] = present(question.table, *question.text)
        fixed += [question.ask, question.answer, *(text for chart in question.charts for text in labels(chart))]
    room = WORDS - length(*fixed) - sum(length(*parts) for parts in page.values())

    left_over: Page = defaultdict(list)
    told: set[Hashable] = set()
    for point in sorted(content.points, key=lambda each: not each.essential):
        if point.key in told or not (phrased := point.phrase()):
            continue
        size = length(phrased)
        if point.place in page and (point.essential or (size <= room and _takes(page, point.place, phrased))):
            page[point.place].append(phrased)
            room -= size
        elif point.carried_over:
            left_over[point.place].append(phrased)
        else:
            continue
        if point.key is not None:
            told.add(point.key)
    if room < 0:  # the appendix has that figure too
        content = content._replace(tiles=content.tiles[:_FEWEST_TILES])
    return _filled(say, content, page), left_over


def _takes(page: Page, place: Place, phrased: Phrased) -> bool:
    if place == "steps":
        return len(page[place]) < _MOST_STEPS
    parts = [*page[place], phrased]
    tables = [part for part in parts if isinstance(part, Table)]
    text = length(*parts) - length(*tables)
    if isinstance(phrased, Table) and len(page["steps"]) == _MOST_STEPS:  # both would not fit on Letter
        return False
    if tables:
        return len(tables) == 1 and length(*tables) <= _IN_ONE_PLACE and text <= _UNDER_A_CHART
    return text <= _IN_ONE_PLACE


def _filled(say: Wording, content: Content, page: Page) -> Content:
    def sentences(place: Place) -> list[str]:
        return [say.join(*_texts(part)) for part in page[place] if not isinstance(part, Table)]

    questions = []
    for place, question in enumerate(content.questions):
        table = next((part for part in page[place] if isinstance(part, Table)), None)
        questions.append(replace(question, text=sentences(place), table=table))
    if content.deciding:
        questions.insert(0, questions.pop(content.deciding))
    return content._replace(
        banner=content.banner._replace(text=say.join(*sentences("banner"))),
        questions=questions,
        steps=[step for step in page["steps"] if isinstance(step, Paragraph)],
        notes=sentences("notes"),
    )


def length(*parts: Phrased) -> float:
    """In words."""
    text = " ".join(each for part in parts for each in _texts(part))
    return len(_CHINESE.sub(" ", text).split()) + len(_CHINESE.findall(text)) / _CHARACTERS_A_WORD


def _texts(part: Phrased) -> list[str]:
    if isinstance(part, Table):
        return [part.caption, *part.head, *(cell for row in part.visible for cell in row), part.note]
    return [part.lead, part.text] if isinstance(part, Paragraph) else [part]


def labels(chart: Chart) -> Iterator[str]:
    """All the text that a chart may show."""
    plot = chart.plot
    yield from (chart.title, chart.note, plot.mark[1] if plot.mark else "")
    if isinstance(plot, BarPlot):
        yield plot.axis
    else:
        yield from plot.axes
        yield from (text for _, text in (*plot.x_ticks, *plot.y_ticks))
    if isinstance(plot, ColumnPlot):
        yield from (callout.text for callout in plot.callouts)
    if not isinstance(plot, BarPlot | ColumnPlot):
        yield from (line.label for line in plot.lines)
    elif isinstance(plot, BarPlot) or not plot.x_ticks:
        yield from (f"{bar.label} {bar.text}" for bar in plot.bars)
