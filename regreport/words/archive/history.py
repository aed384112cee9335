"""One model over time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from regreport.record.estimates import Estimate
from regreport.record.schema import Previous, Record
from regreport.words.changes import action_label, change_paragraph, headline_change, trend
from regreport.words.compose import compose
from regreport.words.content import present
from regreport.words.document import Cell, Chart, Document, Line, LinePlot, Question, Summary, Table, Ticks
from regreport.words.language import Language, as_datetime, capital
from regreport.words.plots import better_axis
from regreport.words.requirements import required_mark
from regreport.words.review import period_name
from regreport.words.rounding import round_ticks
from regreport.words.voice import NO_FIGURE, Voice, record_voice
from regreport.words.wording import shortened

_IN_TABLE = 12
_DAY = 86_400


@dataclass(frozen=True, eq=False)
class History:
    records: Sequence[Record]  # the latest few, oldest first
    steps: Sequence[Previous]  # each but the last, beside the next
    figures: Mapping[str, Sequence[Estimate | None]]  # by metric and record; None where it meant something else
    since_first: Previous | None
    tally: Counter[str]  # the actions of all its evaluations


def history_document(history: History, language: Language) -> Document:
    records = history.records
    latest = history.records[-1]
    say = record_voice(language, latest)
    page_one = compose(latest, language).summary
    count = history.tally.total()
    tally = say("history.tally", count=count, used=history.tally["use"])
    ask = say("history.ask_on_track" if latest.review else "history.ask_use")
    charts = present(*(_chart(say, history, metric) for metric in history.figures))
    cut = say("history.cut", shown=len(records), count=count) if count > len(records) else None
    summary = Summary(
        action=page_one.action,
        held_back=page_one.held_back,
        status=page_one.status,
        verdict=page_one.verdict,
        reasons=say("history.latest", count=count),
        headline=page_one.headline,
        table=_table(say, history, count),
        questions=[_has_it_changed(history, language, charts[:1]), Question(ask, tally, charts[1:2])],
        notes=present(say("history.note"), cut),
    )
    periods = [bound for record in records for bound in record.data.dates or ()]
    moments = periods or [record.created.timestamp() for record in records]
    return Document(
        language=language,
        title=say("history.title", name=shortened(latest.model_name, 120)),
        subtitle=say.period(min(moments), max(moments)),
        created=max(record.created for record in records),
        summary=summary,
        brand=latest.spec.report.model_copy(update={"sign_off": None}),
        logo=latest.logo,
    )


def _has_it_changed(history: History, language: Language, charts: Sequence[Chart]) -> Question:
    latest = history.records[-1]

    def voice(previous: Previous | None) -> Voice:
        return record_voice(language, latest.model_copy(update={"previous": previous}))

    if not history.steps:
        say = voice(None)
        return Question(say("history.ask"), say("history.answer.first"))
    last = history.steps[-1]
    first = history.since_first
    say = voice(last)
    first = first if first and not first.differences and first.change in ("better", "worse") else None
    remark = change_paragraph(say, latest, last.model_copy(update={"within_chance": False}) if first else last)
    text = [say.join(remark.lead, remark.text)]
    answer: str = "unlike" if last.differences else last.change or "untested"
    if first and answer != first.change:
        lead = say("history.since_first", period=_covered(say, history.records[0]))
        text.append(say.join(lead, headline_change(voice(first), latest, first)))
        answer = f"slowly_{first.change}" if answer == "unclear" else answer
    return Question(say("history.ask"), say(f"history.answer.{answer}"), charts, text)


def _covered(say: Voice, record: Record) -> Cell:
    """The period of its data, or else the day on which it was made."""
    period = record.data.period
    if not period:
        return Cell(say("history.made", date=say.language.date(record.created)), record.created.date())
    if record.review:
        return Cell(capital(period_name(say, record.review.span)), as_datetime(period[1]).date())
    if record.data.dated:
        return Cell(say.period(*period), as_datetime(period[1]).date())
    return Cell(capital(say("place.steps", start=f"{period[0]:.15g}", end=f"{period[1]:.15g}")))


def _table(say: Voice, history: History, count: int) -> Table:
    rows = []
    for record, step in zip(history.records, [None, *history.steps], strict=True):
        own = record_voice(say.language, record)
        metric = record.headline.metric
        action = record.decision.action
        figure = own.figure(metric)
        if metric != history.records[-1].headline.metric:
            figure = Cell(own("word.pair", name=own.label(metric), value=figure), figure.value)
        rows.append([
            _covered(say, record),
            shortened(record.spec.model.version or NO_FIGURE, 20),
            Cell(action_label(own, action), action=action),
            figure,
            own.likely(metric) or NO_FIGURE,
            trend(say, step) if step else NO_FIGURE,
        ])  # fmt: skip
    head = say.columns("data", "version", "decision", "likely", "change")
    head.insert(3, say.label(history.records[-1].headline.metric))
    caption = say("history.table" if count <= _IN_TABLE else "history.table_cut", shown=_IN_TABLE)
    return Table(caption, head, rows[::-1], prose=(0, 1, 2, 5), name=say("history.sheet"), shown=_IN_TABLE, slide=True)


def _chart(say: Voice, history: History, metric: str) -> Chart | None:
    known = [(float(at), each) for at, each in enumerate(history.figures[metric]) if each]
    if len(known) < 2:
        return None
    points = [(at, each.value or 0) for at, each in known]
    band = [(at, *each.interval) for at, each in known if each.interval]
    mark = required_mark(say, history.records[-1], metric)
    heights = [*(y for _, y in points), *(y for _, *bounds in band for y in bounds), *([mark[0]] if mark else [])]
    plot = LinePlot(
        [Line("", points, dots=True, band=band)],
        _x_ticks(say, history.records),
        [(value, _tick(say, metric, value)) for value in round_ticks(min(heights), max(heights), 7)],
        mark=mark,
    )
    first, last = (say.measure(metric, points[at][1]) for at in (0, -1))
    alt = say("history.chart", metric=say.metric(metric), count=len(points), first=first, last=last)
    return Chart(better_axis(say, metric), say.join(alt, mark and say("word.lead", text=mark[1])), plot)


def _tick(say: Voice, metric: str, value: float) -> str:
    unit = say.unit_of(metric)
    return say.measure(metric, value) if unit == "relative" else say.given(value, "total" if unit == "cost" else unit)


def _x_ticks(say: Voice, records: Sequence[Record]) -> Ticks:
    """By the end of each period; by version where that tells the evaluations apart and the dates do not."""
    if all(record.data.period and not record.data.dated for record in records):
        return [(at, f"{record.data.period[1]:.15g}") for at, record in enumerate(records) if record.data.period]
    ends = [each.data.dates[1] if each.data.dates else each.created.timestamp() for each in records]
    style = "tick_month" if ends[-1] - ends[0] > 27 * _DAY * (len(ends) - 1) else "tick_day"
    dates = [say.language.date(end, style) for end in ends]
    versions = [shortened(record.spec.model.version or "", 12) for record in records]
    return list(enumerate(versions if all(versions) and len(set(versions)) > len(set(dates)) else dates))
