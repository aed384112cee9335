"""The report on several targets: one page over all of them, then the most urgent, each in its own unit."""

from collections.abc import Mapping
from dataclasses import replace

from regreport.record.decision import ACTIONS, Decision, Reason, Step
from regreport.record.figures import Comparison
from regreport.record.schema import Evaluation, Record
from regreport.words.accuracy import histogram_chart
from regreport.words.advice import MUST_BE_SAID, reason_text, step_paragraph, told
from regreport.words.appendix import method_blocks
from regreport.words.costs import top_table
from regreport.words.document import (
    Bar,
    BarPlot,
    Block,
    Cell,
    Charts,
    Paragraph,
    Question,
    Section,
    Summary,
    Table,
    Tile,
)
from regreport.words.findings import evidence, faults, finding_paragraphs
from regreport.words.folds import stability
from regreport.words.notes import small_print
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart
from regreport.words.prices import price_sentence
from regreport.words.requirements import by_urgency, limit_of, tolerance
from regreport.words.rivals import gain, outcome_key, simple_rule
from regreport.words.tiles import headline_line, metric_tile, proven_against
from regreport.words.voice import NO_FIGURE, ROWS_FOR_SPREAD, Voice

_ON_PAGE_ONE = 5
_WITH_CHARTS = 6
_LISTED = 25
_FINDINGS_TOLD = 8
_TABLED = ("mae", "rmse", "mape", "r2", "max_ae")

Outputs = Mapping[str, Evaluation]


def outputs_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    outputs, decision = urgent_first(record), record.decision
    title, reasons = _banner(say, decision, outputs)
    steps = [target_step(say, outputs, step) for step in decision.steps]
    said = say.join(
        *(told(say.of(name), outputs[name], step) for step in decision.steps for name in step.outputs or ())
    )
    weak_spots = _weak_spots(say, outputs, said)
    summary = Summary(
        action=decision.action,
        status=record.verdict.status,
        verdict=title,
        reasons=reasons,
        headline=headline_line(say, record),
        tiles=_tiles(say, record, outputs),
        questions=[_accuracy(say, record, outputs), _rivals(say, outputs), weak_spots],
        steps=steps,
        notes=[*assumed_share(say, outputs), *small_print(say, record)],
    )
    said = say.join(said, *(text for each in summary.questions for text in each.text))
    appendix = [_metrics_table(say, outputs), *method_blocks(say, record)]
    return summary, [Section("outputs", say("section.outputs"), _details(say, outputs, said))], appendix


def urgent_first(record: Record) -> Outputs:
    return dict(sorted((record.outputs or {}).items(), key=lambda item: ACTIONS.index(item[1].decision.action)))


def assumed_share(say: Voice, outputs: Outputs) -> list[str]:
    tolerances = (say.spec.for_output(name).acceptable_error for name in outputs)
    return [say("outputs.assumed")] if any(each and each.share is None for each in tolerances) else []


def _banner(say: Voice, decision: Decision, outputs: Outputs) -> tuple[str, str]:
    """The title counts the targets that hold the decision back, and the text says why."""
    leading = [name for name, each in outputs.items() if each.decision.action == decision.action]
    usable = [name for name, each in outputs.items() if each.decision.action == "use"]
    key = "adjust_it" if decision.reason("adjust_it") else decision.action
    every = ".all" if len(leading) == len(outputs) else ".some"
    texts = [
        say(f"outputs.reason.{each.code}", names=say.names(each.outputs or leading))
        for each in decision.reasons
        if f"outputs.reason.{each.code}" in say.language
    ][:2]
    texts += [say("banner.meets.text")] * (decision.action == "use")
    texts += [say("banner.no_requirement.text")] * (decision.action == "no_requirement")
    texts += [say("outputs.usable", names=say.names(usable))] * (0 < len(usable) < len(outputs))
    texts += [
        target_reason(say, outputs, each)
        for each in decision.reasons
        if each.code in (*MUST_BE_SAID, "doubt", "getting_worse")
    ]
    return say(f"outputs.title.{key}{every}", count=len(leading), total=len(outputs)), say.join(*texts)


def target_reason(say: Voice, outputs: Outputs, reason: Reason) -> str:
    """Figures and segments are those of its first target, so then only that one is named."""
    names = reason.outputs or [*outputs]
    own = (
        reason.code == "adjust_it"
        or reason.shortfalls
        or reason.requirement
        or (reason.finding and reason.finding.column)
    )
    text = reason_text(say.of(names[0]), outputs[names[0]], reason)
    return say("outputs.about", name=say.names(names[:1] if own else names), text=text)


def target_step(say: Voice, outputs: Outputs, step: Step) -> Paragraph:
    """A step that several targets share quotes no figure of one of them."""
    names = step.outputs or [*outputs]
    first = outputs[names[0]]
    if len(names) > 1 and not step.finding and step.code in ("set_target", "recheck"):
        first, step = first.model_copy(update={"series": None}), step.model_copy(update={"requirement": None})
    paragraph = step_paragraph(say.of(names[0]), first, step)
    if len(names) == len(outputs) > 1:
        return paragraph
    return replace(paragraph, lead=say("outputs.about", name=say.names(names), text=paragraph.lead))


def _tiles(say: Voice, record: Record, outputs: Outputs) -> list[Tile]:
    metric = record.headline.metric
    tiles = [metric_tile(say, record, metric, say(f"outputs.why.{metric if metric in ('cost', 'within') else 'mean'}"))]
    if metric == "within":  # the shared tolerance, if there is one, need not be every target's
        tiles = [replace(tiles[0], notes=[note for note in tiles[0].notes if note != tolerance(say)])]
    if judged := [each.verdict.status for each in outputs.values() if each.verdict.status != "no_target"]:
        tiles.append(Tile(say("outputs.meeting"), say("word.out_of", part=judged.count("meets"), total=len(judged))))
    savings = [rule.saving_per_year if (rule := proven_against(each)) else None for each in outputs.values()]
    if metric == "cost" and None not in savings and (total := sum(filter(None, savings))) > 0:
        amount = say.amount(total, "total")
        value = Cell(say("saving.a_year", amount=amount), amount.value)
        tiles.insert(0, Tile(say("saving.over_rule"), value, [say("saving.if_typical")]))
    return tiles


def overview(say: Voice, outputs: Outputs, shown: int, start: int = 0) -> Table:
    """Each target by the requirement that decides it, or else by its headline."""
    rows = []
    for name, output in list(outputs.items())[start:]:
        own, deciding, action = say.of(name), next(iter(by_urgency(output)), None), output.decision.action
        metric = deciding.metric if deciding else output.headline.metric
        measure = own("outputs.within", tolerance=tolerance(own)) if metric == "within" else own.label(metric)
        required = limit_of(own, metric, deciding.target) if deciding else NO_FIGURE
        rows.append(
            [say.heading(name), measure, own.figure(metric), required, Cell(say(f"action.{action}"), action=action)]
        )
    head = [say(f"column.{name}") for name in ("target", "measure", "value", "required", "decision")]
    note = say.unlisted(len(rows) - shown, later=not start)
    return Table(
        say("outputs.rest") if start else "", head, rows, (0, 1, 3, 4), note=note, name=say("outputs.name"), shown=shown
    )


def tally(say: Voice, outputs: Outputs, status: str) -> str:
    names = [name for name, each in outputs.items() if each.verdict.status == status]
    return say(f"outputs.answer.{status}", count=len(names), names=say.names(names))


def _accuracy(say: Voice, record: Record, outputs: Outputs) -> Question:
    doubted = record.decision.action == "check_data"
    answer = say("answer.doubted") if doubted else tally(say, outputs, record.verdict.status)
    return Question(say("question.acceptable"), answer, table=overview(say, outputs, _ON_PAGE_ONE))


def _rivals(say: Voice, outputs: Outputs) -> Question:
    rules = {name: simple_rule(each) for name, each in outputs.items()}
    role = next(iter(rules.values())).role
    by_outcome = {
        o: [name for name, rule in rules.items() if rule.outcome == o] for o in ("worse", "unclear", "better")
    }
    ahead = len(by_outcome["better"])
    answer = say(
        f"outputs.beats.{'all' if ahead == len(rules) else 'some' if ahead else 'none'}", count=ahead, total=len(rules)
    )
    text = [say(f"outputs.beats.{o}", names=say.names(by_outcome[o])) for o in ("worse", "unclear") if by_outcome[o]]
    gains = {
        name: share for name, rule in rules.items() if (share := _gain(outputs[name].headline.metric, rule)) is not None
    }
    bars = [
        Bar(
            say.heading(name),
            max(share, -1),
            say.amount(1 - share, "relative"),
            "strong" if rules[name].outcome == "better" else "plain",
        )
        for name, share in sorted(gains.items(), key=lambda item: item[1])[:BARS_ON_PAGE_ONE]
    ]
    axis = say("chart.worst_of", shown=len(bars), count=len(gains)) if len(gains) > len(bars) else ""
    charts = [bar_chart(say, say(f"outputs.chart.{role}"), BarPlot(bars, axis))] if bars else []
    prices = {price_sentence(say.of(name)) for name in outputs}
    text += [say("outputs.own_measure")] * bool(bars) + [*filter(None, prices if len(prices) == 1 else ())]
    return Question(say(f"question.{role}"), answer, charts, [say.join(*text)] if text else [])


def _gain(metric: str, rule: Comparison) -> float | None:
    """By `within`, the errors are the predictions that are not acceptable."""
    if metric == "within" and rule.model_value is not None and rule.value not in (None, 1):
        return 1 - (1 - rule.model_value) / (1 - (rule.value or 0))
    return gain(metric, rule)


def _weak_spots(say: Voice, outputs: Outputs, said: str) -> Question:
    found = {name: first for name, each in outputs.items() for first in faults(each)[:1]}
    texts = {name: evidence(say.of(name), outputs[name], finding) for name, finding in found.items()}
    told = [say("outputs.about", name=say.name(name), text=text) for name, text in texts.items() if text not in said]
    short = all(each.data.shortage for each in outputs.values())
    answer = (
        say("outputs.faults", names=say.names([*found]))
        if found
        else say("answer.too_little" if short else "outputs.no_faults")
    )
    return Question(say("question.where"), answer, text=told[:2])


def _details(say: Voice, outputs: Outputs, said: str) -> list[Block]:
    charts, paragraphs, tables = [], list[Block](), list[Block]()
    for place, (name, output) in enumerate(outputs.items()):
        own, metric = say.of(name), output.headline.metric
        if (
            place < _WITH_CHARTS
            and output.data.rows_used >= ROWS_FOR_SPREAD
            and (chart := histogram_chart(own, output))
        ):
            price = price_sentence(own)
            note = own("outputs.headline", metric=own.metric(metric), value=own.figure(metric))
            note = say.join(note, None if price and price in said else price, stability(own, output))
            charts.append(
                replace(chart, title=say("outputs.about", name=say.heading(name), text=chart.title), note=note)
            )
        if len(paragraphs) < _FINDINGS_TOLD:
            paragraphs += [
                replace(each, lead=say("outputs.about", name=say.heading(name), text=each.lead))
                for each in finding_paragraphs(own, output, said)[:2]
            ]
        tables += [
            replace(
                each,
                caption=say("outputs.about", name=say.heading(name), text=each.caption),
                shown=0 if place else each.shown,
            )
            for each in top_table(own, output)
        ]
    rest = [overview(say, outputs, _LISTED, _ON_PAGE_ONE)] if len(outputs) > _ON_PAGE_ONE else []
    return [*rest, Charts(charts), *paragraphs, *tables]


def _metrics_table(say: Voice, outputs: Outputs) -> Table:
    rows = [
        [
            say.heading(name),
            *(say.of(name).figure(id) for id in _TABLED),
            say(f"rival.outcome.{outcome_key(simple_rule(output))}"),
        ]
        for name, output in outputs.items()
    ]
    role = simple_rule(next(iter(outputs.values()))).role
    head = [say("column.target"), *(say(f"metric.{id}.short") for id in _TABLED), say(f"column.against_{role}")]
    note = say.join(say("outputs.metrics_note"), say.unlisted(len(rows) - _LISTED))
    return Table(say("outputs.metrics"), head, rows, (0, len(head) - 1), note=note, shown=_LISTED)
