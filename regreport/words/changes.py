"""What changed since a model's last evaluation, and its history over all of them."""

from collections.abc import Sequence

from regreport.record.schema import Previous, Record
from regreport.words.document import Bar, BarPlot, Document, Paragraph, Section, Summary, Table
from regreport.words.plots import bar_chart, better_axis
from regreport.words.tiles import headline_line
from regreport.words.voice import NO_FIGURE, Voice, record_voice

_IN_CHART = 8


def _differences(say: Voice, previous: Previous) -> str:
    return say.listing(say(f"change.difference.{name}") for name in previous.differences)


def since_last_time(say: Voice, record: Record, previous: Previous) -> Paragraph:
    now, metric = record.headline.value, record.headline.metric
    status, sentences = record.verdict.status, []
    if not record.imputation and {previous.status, status} != {"no_target"}:
        key = "change.same_verdict" if previous.status == status else "change.verdict"
        sentences.append(say(key, before=say(f"status.{previous.status}"), now=say(f"status.{status}")))
    if previous.value is not None and now is not None:
        before, after = say.amounts([previous.value, now], record.metrics[metric].unit)
        key = "change.same_value" if before == after else "change.value"
        sentences.append(say(key, metric=say.metric(metric), before=before, now=after))
    unlike = say("change.unlike", differences=_differences(say, previous))
    sentences.append(unlike if previous.differences else say("change.alike"))
    return Paragraph(say.join(*sentences), say("change.lead", date=say.language.date(previous.created)))


def _outcome(say: Voice, record: Record) -> tuple[str, str]:
    """The verdict and the headline. In imputation they can belong to different methods, so each names its own."""
    status, headline, found = say(f"status.{record.verdict.status}"), headline_line(say, record), record.imputation
    if not found:
        return status, headline
    first, best = say.name(found.methods[0].name), say.name(found.best)
    return say("outputs.about", name=first, text=status), say("outputs.about", name=best, text=headline)


def history_document(
    last_report: Document, records: Sequence[Record], steps: Sequence[Previous], to_latest: Sequence[Previous]
) -> Document:
    """Records come oldest first. `steps` sets each but the last beside the next, `to_latest` each beside the last."""
    latest, language, page_one = records[-1], last_report.language, last_report.summary
    say, metric = record_voice(language, latest), latest.headline.metric
    rows, bars = [], []
    for record, step, apart in zip(records, [None, *steps], to_latest, strict=True):
        own, date = record_voice(language, record), language.date(record.created)
        unlike = NO_FIGURE if step is None else _differences(say, step) or say("history.nothing")
        version, (status, headline) = record.spec.model.version, _outcome(own, record)
        rows.append([date, version or NO_FIGURE, status, headline, own.likely(record.headline.metric), unlike])
        if apart.value is not None:
            label = " · ".join(filter(None, [date, version, _differences(say, apart) and say("history.unlike")]))
            text = say.amount(apart.value, latest.metrics[metric].unit)
            bars.append(Bar(label, max(apart.value, 0), text, "plain" if apart.differences else "strong"))
    head = [say(f"column.{name}") for name in ("date", "version", "result", "headline", "likely", "differs")]
    table = Table(say("history.table"), head, rows[::-1], prose=(0, 1, 2, 3, 5))
    axis = better_axis(say, metric)
    chart = bar_chart(say, say("history.chart"), BarPlot(bars[-_IN_CHART:], axis), say("history.chart_note"))
    met = sum(record.verdict.status == "meets" for record in records)
    summary = Summary(
        status=page_one.status,
        verdict=say("history.latest", verdict=page_one.verdict),
        reasons=say("history.tally", count=len(records), met=met),
        headline=page_one.headline,
        charts=[chart] if len(bars) > 1 else [],
        table=table if len(rows) <= _IN_CHART else None,
    )
    return Document(
        language=language,
        title=say("history.title", name=latest.model_name),
        subtitle=say.period(records[0].created, latest.created),
        created=latest.created,
        summary=summary,
        sections=[] if summary.table else [Section("history", say("section.history"), [table])],
        remarks=[since_last_time(say, latest, steps[-1])] if steps else [],
        brand=latest.spec.report.model_copy(update={"sign_off": None}),
        logo=latest.logo,
    )
