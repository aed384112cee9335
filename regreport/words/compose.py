"""A record to its Document: the kind of report that fits it, inside the frame that all kinds share."""

from regreport.record.schema import Record
from regreport.words.appendix import provenance_blocks
from regreport.words.changes import since_last_time
from regreport.words.content import present
from regreport.words.document import Document, Paragraph, Section, Summary
from regreport.words.fitting import fitted
from regreport.words.imputation import imputation_report
from regreport.words.language import Language, capital
from regreport.words.outputs import outputs_report
from regreport.words.single import single_report
from regreport.words.voice import Voice, record_voice
from regreport.words.wording import shortened

_NOTE_ON_PAGE_ONE = 300  # characters


def compose(record: Record, language: Language) -> Document:
    say, brand = record_voice(language, record), record.spec.report
    kind = imputation_report if record.imputation else outputs_report if record.outputs else single_report
    content, headline = kind(say, record), record.headline.metric
    summary = Summary(
        action=record.decision.action,
        status=record.verdict.status,
        verdict=content.banner.title,
        reasons=content.banner.text,
        headline=say("headline.line", metric=say.metric(headline), value=say.figure(headline)),
        tiles=content.tiles,
        questions=content.questions,
        steps=content.steps,
        notes=content.notes,
    )
    remarks = [since_last_time(say, record, record.previous)] if record.previous else []
    about = {"note": brand.note, "intended_use": brand.intended_use, "limitations": brand.limitations}
    if brand.note and len(brand.note) <= _NOTE_ON_PAGE_ONE:
        remarks.append(Paragraph(" ".join(brand.note.split()), say("about.note")))
        del about["note"]
    sections = [
        *content.sections,
        Section("about", say("section.about"), [Paragraph(t, say(f"about.{key}")) for key, t in about.items() if t]),
        Section("appendix", say("section.appendix"), [*content.appendix, *provenance_blocks(say, record)]),
    ]
    return Document(
        language=language,
        title=_title(say, record),
        subtitle=_subtitle(say, record),
        created=record.created,
        summary=summary,
        sections=fitted(sections, summary),
        remarks=remarks,
        brand=brand,
        logo=record.logo,
    )


def _title(say: Voice, record: Record) -> str:
    kind = "imputation" if record.imputation else "target" if record.spec.target.name else "plain"
    title = " ".join((record.spec.title or say(f"title.{kind}")).split())
    if not record.part:
        return title
    return say("title.part", title=title, part=say.words(record.part.value) or say("word.blank"))


def _subtitle(say: Voice, record: Record) -> str:
    model, data = record.spec.model, record.data
    if record.imputation:
        scope = say("title.methods", count=len(record.imputation.methods))
    elif record.outputs:
        scope = say("title.outputs", count=len(record.outputs), predictions=data.rows_used)
    elif record.backtest and record.backtest.actuals not in (None, data.rows_used):
        counted = say("word.rows", count=record.backtest.actuals or 0)
        scope = say("title.forecasts", forecasts=data.rows_used, counted=counted)
    else:
        scope = say("title.checked", counted=say.rows(data.rows_used))
    scope = scope if model.name or model.version else capital(scope)
    period = say.period(*data.dates) if data.dates else None
    version = model.version and say("title.version", version=shortened(model.version, 30))
    return " · ".join(present(model.name and shortened(model.name, 120), version, scope, period))
