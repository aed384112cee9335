"""A record to its Document: the kind of report that fits it, inside the frame that all kinds share."""

from dataclasses import replace

from regreport.record.schema import Record
from regreport.words.appendix import provenance_blocks
from regreport.words.budget import Page, fitted
from regreport.words.changes import since_last_time
from regreport.words.content import RIVALS, WHERE, Content, Phrased, Place, present
from regreport.words.document import Block, Charts, Document, Paragraph, Section, Summary, Table
from regreport.words.imputation import imputation_report
from regreport.words.language import Language
from regreport.words.outputs import outputs_report
from regreport.words.review import period_name, review_report
from regreport.words.single import single_report
from regreport.words.stance import passes_but_rule_stays
from regreport.words.voice import Voice, record_voice
from regreport.words.wording import shortened

_NOTE_ON_PAGE_ONE = 300  # characters
_REMARK_ON_PAGE_ONE = 160  # characters
_ONE_LINE = 102  # characters, of title and subtitle
_CONTINUED_IN: dict[Place, str] = {RIVALS: "costs", WHERE: "faults", "costs": "costs", "detail": "faults"}


def compose(record: Record, language: Language) -> Document:
    say = record_voice(language, record)
    brand = record.spec.report
    period = say.period(*record.data.dates) if record.data.dates else ""
    if record.review:
        period = period_name(say, record.review.span)
    title = _title(say, record)
    subtitle = _subtitle(say, record, period, _ONE_LINE - len(title))

    remarks = present(since_last_time(say, record, record.previous)) if record.previous else []
    about = {"note": brand.note, "intended_use": brand.intended_use, "limitations": brand.limitations}
    for key in ("limitations", "intended_use"):
        if (text := about[key]) and len(text) <= _REMARK_ON_PAGE_ONE:
            remarks.insert(0, Paragraph(" ".join(text.split()), say(f"about.{key}")))
            del about[key]
    content = _content(say, record)
    if brand.note and len(brand.note) <= _NOTE_ON_PAGE_ONE:
        content = content._replace(notes=[" ".join(brand.note.split()), *content.notes])
        del about["note"]

    frame: list[Phrased] = [brand.organisation or "", title, subtitle, say("page.steps"), "· 1. 2. 3.", *remarks]
    content, left_over = fitted(say, content, frame)
    metric = record.headline.metric
    summary = Summary(
        action=record.decision.action,
        held_back=passes_but_rule_stays(record),
        status=record.verdict.status,
        verdict=content.banner.title,
        reasons=content.banner.text,
        headline=say("word.pair", name=say.metric(metric), value=say.at_scale(metric, record.headline.value)),
        tiles=content.tiles,
        questions=content.questions,
        steps=content.steps,
        notes=content.notes,
    )
    for_analyst = [_as_block(part) for part in left_over.pop("appendix", [])]
    sections = [
        *_detail(say, content, left_over),
        Section("about", say("section.about"), [Paragraph(t, say(f"about.{key}")) for key, t in about.items() if t]),
    ]
    # A section that only a workbook would show has no heading on the pages.
    unseen = [each for each in sections if not any(map(_is_seen, each.blocks))]
    appendix = [Paragraph(say("appendix.purpose")), *content.appendix[:1], *for_analyst, *content.appendix[1:]]
    appendix += provenance_blocks(say, record)
    appendix += [block for each in unseen for block in each.blocks if isinstance(block, Table)]
    sections = [each for each in sections if each not in unseen]
    return Document(
        language=language,
        title=title,
        subtitle=subtitle,
        byline=" · ".join(present(shortened(record.spec.model.owner or "", 40), language.date(record.created))),
        period=period,
        created=record.created,
        summary=summary,
        sections=[*sections, Section("appendix", say("section.appendix"), appendix)],
        remarks=remarks,
        brand=brand,
        logo=record.logo,
    )


def _content(say: Voice, record: Record) -> Content:
    if record.review:
        return review_report(say, record)
    if record.imputation:
        return imputation_report(say, record)
    return outputs_report(say, record) if record.outputs else single_report(say, record)


def _detail(say: Voice, content: Content, left_over: Page) -> list[Section]:
    """What page one had no room for opens the section on its question, or else a section of its own."""
    sections = [Section("more", say("section.more"), []), *content.sections]
    openings: dict[str, list[Block]] = {section.id: [] for section in sections}
    for place, parts in left_over.items():
        opening = openings.get(_CONTINUED_IN.get(place, ""), openings["more"])
        opening += map(_as_block, parts)
    blocks = {section.id: [*openings[section.id], *section.blocks] for section in sections}
    is_one_remark = [block.kind for block in blocks.get("costs", ())] == ["paragraph"]
    if is_one_remark and "faults" in blocks:  # too little for a heading of its own
        blocks["faults"].insert(0, blocks["costs"].pop())
    return [replace(section, blocks=blocks[section.id]) for section in sections]


def _as_block(part: Phrased) -> Block:
    """Away from its question, a table needs a caption."""
    if isinstance(part, Table):
        return replace(part, caption=part.caption or part.name)
    return Paragraph(part) if isinstance(part, str) else part


def _is_seen(block: Block) -> bool:
    if isinstance(block, Charts):
        return bool(block.charts)
    return not isinstance(block, Table) or bool(block.visible)


def _title(say: Voice, record: Record) -> str:
    kind = "imputation" if record.imputation else "target" if record.spec.target.name else "plain"
    title = " ".join((record.spec.title or say(f"title.{kind}")).split())
    if not record.part:
        return title
    return say("word.pair", name=title, value=say.words(record.part.value) or say("word.blank"))


def _subtitle(say: Voice, record: Record, period: str, room: int) -> str:
    """Where the line is full, the count of rows is left to the appendix."""
    model = record.spec.model
    if record.imputation:
        scope = say("title.values", count=record.imputation.cells)
    elif record.spec.review:
        scope = say.rows(record.data.rows_used)
    else:
        scope = say("title.tested", counted=say.rows(record.data.rows_used))
    version = model.version and shortened(model.version, 30)
    name = " ".join(present(model.name and shortened(model.name, 60), version))
    whole = " · ".join(present(name, scope, period))
    return " · ".join(present(name, period)) if period and len(whole) > room else whole
