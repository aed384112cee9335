"""Every model's latest evaluation, for the head of the team."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from regreport.record.schema import Previous, Record
from regreport.spec import Report
from regreport.words.changes import action_label, headline_change, trend
from regreport.words.compose import compose
from regreport.words.content import present
from regreport.words.document import Cell, Document, Paragraph, Summary, Table
from regreport.words.language import Language, as_datetime
from regreport.words.voice import NO_FIGURE, Voice, record_voice
from regreport.words.wording import shortened

_EXPLAINED = 3
_COLUMNS = ("model", "version", "use", "decision", "headline", "yearly", "trend", "until", "age")


@dataclass(frozen=True, eq=False)
class Standing:
    record: Record
    previous: Previous | None
    slowly: bool  # it got worse in steps that were each within chance, so `previous` lies further back
    age: int  # in days
    concern: str | None  # why it needs attention


def overview_document(standings: Sequence[Standing], unnamed: int, now: datetime, language: Language) -> Document:
    """The standings come with those that need attention first. The table has the models in use above the others."""
    say = language.say
    records = [each.record for each in standings]
    flagged = [each for each in standings if each.concern]
    in_use = [each for each in standings if each.record.spec.review]
    candidates = [each for each in standings if not each.record.spec.review]
    count = len({record.model_name for record in records})
    gravest = records[0].decision.action
    table = Table(
        say("overview.table"),
        [say(f"column.{name}") for name in _COLUMNS],
        [_row(record_voice(language, each.record), each) for each in (*in_use, *candidates)],
        prose=(0, 1, 2, 3, 4, 6),
        name=say("overview.sheet"),
    )
    summary = Summary(
        action="test_more" if flagged and gravest == "use" else gravest,  # green only if nothing needs attention
        verdict=say("overview.attention" if flagged else "overview.all_well", count=len(flagged) or count),
        reasons=say("overview.roles", in_use=len(in_use), candidates=len(candidates)),
        headline=say("overview.models", count=count),
        table=table,
        steps=[_concern(each, language) for each in flagged[:_EXPLAINED]],
        notes=present(say("overview.note"), say("overview.unnamed", count=unnamed) if unnamed else None),
    )
    return Document(
        language=language,
        title=say("overview.title"),
        subtitle=language.date(now),
        created=now,
        summary=summary,
        brand=_brand(records),
        logo=records[0].logo if len({record.logo for record in records}) == 1 else None,
    )


def _brand(records: Sequence[Record]) -> Report:
    """The look that all models share. A footer may say "Confidential", so any model's counts."""
    brands = [record.spec.report for record in records]
    shared = {key: {getattr(brand, key) for brand in brands} for key in ("page_size", "accent", "organisation")}
    footer = " · ".join(dict.fromkeys(brand.footer for brand in brands if brand.footer)) or None
    return Report.model_construct(footer=footer, **{key: one.pop() for key, one in shared.items() if len(one) == 1})


def _row(say: Voice, standing: Standing) -> list[str]:
    record = standing.record
    action = record.decision.action
    metric = record.headline.metric
    role = "in_use" if record.spec.review else "candidate"
    span = record.review.span if record.review else record.data.dates
    until = as_datetime(span[1]) if span else None
    return [
        shortened(record.model_name),
        shortened(record.spec.model.version or NO_FIGURE),
        say(f"overview.role.{role}"),
        Cell(action_label(say, action), action=action),
        say("word.pair", name=say.label(metric), value=say.figure(metric)),
        _yearly_cost(say, record),
        _trend(say, standing),
        Cell(say.language.date(until), until.date()) if until else NO_FIGURE,
        Cell(say("period.day", count=standing.age), standing.age),
    ]


def _trend(say: Voice, standing: Standing) -> str:
    if not standing.previous:
        return say("change.trend.first")
    return say("change.trend.slowly_worse") if standing.slowly else trend(say, standing.previous)


def _yearly_cost(say: Voice, record: Record) -> str:
    """Several targets add up only in one currency. A doubted test gives no figure."""
    parts = [each.costs.per_year if each.costs else None for each in record.by_target().values()]
    voices = [say.of(name) for name in record.outputs or {}] or [say]
    if None in parts or record.doubted or len({voice.currency for voice in voices}) > 1:
        return NO_FIGURE
    return voices[0].amount(sum(filter(None, parts)), "total")


def _concern(standing: Standing, language: Language) -> Paragraph:
    record = standing.record.model_copy(update={"previous": standing.previous})
    say = record_voice(language, record)
    lead = say(f"overview.concern.{standing.concern}", name=shortened(record.model_name), count=standing.age)
    if standing.concern == "stale":
        return Paragraph(say("overview.retest"), lead)
    if standing.concern == "worse" and standing.previous:
        return Paragraph(headline_change(say, record, standing.previous) or "", lead)
    page_one = compose(record, language).summary
    step = [text for first in page_one.steps[:1] for text in (first.lead, first.text)]
    return Paragraph(say.join(say("word.lead", text=page_one.verdict), *step), lead)
