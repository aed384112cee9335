"""The report on several targets: one page over all of them, then the most urgent, each in its own unit."""

from dataclasses import replace

from regreport.record.schema import Record
from regreport.words.advice import told
from regreport.words.appendix import method_blocks
from regreport.words.comparisons import outcome_key, simple_rule
from regreport.words.content import Content, present
from regreport.words.costs import top_table
from regreport.words.distribution import histogram_chart
from regreport.words.document import Block, Charts, Section, Table
from regreport.words.findings import finding_paragraphs, finding_part
from regreport.words.folds import stability
from regreport.words.notes import small_print
from regreport.words.outputs import page_one
from regreport.words.outputs.page_one import TARGETS_SHOWN
from regreport.words.outputs.targets import Outputs, about, assumed_share, overview, target_step, urgent_first
from regreport.words.prices import price_sentence
from regreport.words.requirements import by_urgency
from regreport.words.voice import NO_FIGURE, Voice

_WITH_CHARTS, _FINDINGS_TOLD, _LISTED = 6, 8, 25
_TABLED = ("mae", "rmse", "mape", "r2", "max_ae")


def outputs_report(say: Voice, record: Record) -> Content:
    outputs, steps = urgent_first(record), record.decision.steps
    said = say.join(*(told(say.of(name), outputs[name], step) for step in steps for name in step.outputs or ()))
    questions = page_one.questions(say, record, outputs, said)
    said = say.join(said, *(text for question in questions for text in question.text))
    return Content(
        banner=page_one.banner(say, record, outputs),
        tiles=page_one.tiles(say, record, outputs),
        questions=questions,
        steps=[target_step(say, outputs, step) for step in steps],
        notes=present(assumed_share(say, outputs), *small_print(say, record)),
        sections=[Section("outputs", say("section.outputs"), _details(say, record, outputs, said))],
        appendix=[_metrics_table(say, outputs), *method_blocks(say, record)],
    )


def _details(say: Voice, record: Record, outputs: Outputs, said: str) -> list[Block]:
    charts, paragraphs, tables = [], list[Block](), list[Block]()
    for place, (name, output) in enumerate(outputs.items()):
        own, metric = say.of(name), output.headline.metric
        if place < _WITH_CHARTS and (chart := histogram_chart(own, output)):
            price = price_sentence(own) or ""
            note = own("outputs.headline", metric=own.metric(metric), value=own.figure(metric))
            tabled = metric == next((each.metric for each in by_urgency(output)), metric)
            note = say.join(None if tabled else note, None if price in said else price, stability(own, output))
            said += price
            charts.append(replace(chart, title=about(say, [name], chart.title), note=note))
        if len(paragraphs) < _FINDINGS_TOLD:
            found = finding_paragraphs(own, output, said)[:2]
            paragraphs += [replace(each, lead=about(say, [name], each.lead)) for each in found]
            advice = (finding_part(own, output, finding, "advice") for finding in output.findings)
            said += say.join(*(text for text in advice if any(text in each.text for each in found)))
        if table := top_table(own, output):
            tables.append(replace(table, caption=about(say, [name], table.caption), shown=0 if place else table.shown))
    rest = [overview(say, record, outputs, shown=_LISTED, start=TARGETS_SHOWN)] if len(outputs) > TARGETS_SHOWN else []
    return [*rest, Charts(charts), *paragraphs, *tables]


def _metrics_table(say: Voice, outputs: Outputs) -> Table:
    rules = {name: simple_rule(output) for name, output in outputs.items()}
    rows = [
        [say.heading(name), *map(say.of(name).figure, _TABLED), say(f"rival.outcome.{outcome_key(rule)}")]
        for name, rule in rules.items()
    ]
    against = say(f"column.against_{next(iter(rules.values())).role}")
    head = [say("column.target"), *map(say.short, _TABLED), against]
    gaps = any(NO_FIGURE in row for row in rows)
    note = say.join(say("outputs.metrics_note") if gaps else None, say.unlisted(len(rows) - _LISTED))
    return Table(say("outputs.metrics"), head, rows, prose=(0, len(head) - 1), note=note, shown=_LISTED)
