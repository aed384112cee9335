"""The report on several targets: one page over all of them, then each in its own unit."""

from collections import Counter

from regreport.record.schema import Evaluation, Record
from regreport.words.appendix import method_blocks
from regreport.words.charts import bar_chart, better_axis, histogram_chart, scatter_chart
from regreport.words.document import (
    Bar,
    BarPlot,
    Block,
    Chart,
    Charts,
    Heading,
    Paragraph,
    Section,
    Summary,
    Table,
    Tile,
)
from regreport.words.findings import finding_paragraphs, finding_text, main_fault
from regreport.words.folds import stability
from regreport.words.headline import headline_line, metric_tile, why_this_number
from regreport.words.notes import data_notes, left_out
from regreport.words.rivals import compared, outcome_key, simple_rule
from regreport.words.steps import MOST_STEPS, next_steps, objection
from regreport.words.verdict import (
    by_weight,
    direction,
    figures_of,
    is_doubted,
    limit_of,
    verdict_reasons,
    verdict_title,
)
from regreport.words.voice import NO_FIGURE, ROWS_FOR_SPREAD, Voice, shortened

_ON_PAGE_ONE = 6
_WITH_CHARTS = 8
_WITH_DETAIL = 60
_NAMED = 3
_WORST_FIRST = ("fails", "unclear", "no_target", "meets")
_TABLED = ("mae", "rmse", "mse", "mape", "r2", "max_ae")

Outputs = dict[str, Evaluation]


def outputs_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    assert record.outputs
    metric = record.headline.metric
    sign = 1 if direction(metric) == "higher" else -1

    def urgency(item: tuple[str, Evaluation]) -> tuple[int, float]:
        return _WORST_FIRST.index(item[1].verdict.status), sign * (item[1].metrics[metric].value or 0)

    outputs = dict(sorted(record.outputs.items(), key=urgency))
    status, doubted = record.verdict.status, [name for name, output in outputs.items() if is_doubted(output)]
    tolerances = (say.spec.for_output(name).acceptable_error for name in outputs)
    assumed = any(tolerance and tolerance.share is None for tolerance in tolerances)
    summary = Summary(
        status="unclear" if status == "meets" and doubted else status,
        verdict=say("verdict.doubted" if status == "meets" and doubted else f"verdict.{status}"),
        reasons=_tally(say, outputs),
        headline=headline_line(say, record),
        advice=say("outputs.doubted", names=names_of(say, doubted)) if doubted else _advice(say, status, outputs),
        tiles=_tiles(say, record, outputs),
        why=Paragraph(say(f"outputs.why.{_kind(metric)}"), say("why.title", metric=say.metric(metric))),
        charts=_chart(say, record, outputs),
        table=_overview(say, outputs, _ON_PAGE_ONE),
        answers=_answers(say, record, outputs),
        steps=_steps(say, outputs),
        notes=[*[say("outputs.assumed")] * assumed, *data_notes(say, record.data)],
    )
    blocks: list[Block] = [_overview(say, outputs, len(outputs))] if len(outputs) > _ON_PAGE_ONE else []
    for place, (name, output) in enumerate(list(outputs.items())[:_WITH_DETAIL]):
        blocks += [Heading(name), *_detail(say.of(name), output, place < _WITH_CHARTS)]
    appendix = [_metrics_table(say, outputs), *method_blocks(say, record)]
    return summary, [Section("outputs", say("section.outputs"), blocks)], appendix


def names_of(say: Voice, names: list[str]) -> str:
    more = [say("word.more", count=len(names) - _NAMED)] if len(names) > _NAMED else []
    return say.listing([*map(say.name, names[:_NAMED]), *more])


def _kind(metric: str) -> str:
    return metric if metric in ("cost", "within") else "mean"


def status_sentences(say: Voice, outputs: Outputs) -> list[str]:
    by_status = {s: [name for name, each in outputs.items() if each.verdict.status == s] for s in _WORST_FIRST}
    return [
        say(f"outputs.status.{status}", count=len(names), total=len(outputs), names=names_of(say, names))
        for status, names in by_status.items()
        if names
    ]


def _tally(say: Voice, outputs: Outputs) -> str:
    if all(output.verdict.status == "no_target" for output in outputs.values()):
        return say("requirement.none")
    return say.join(*status_sentences(say, outputs))


def _advice(say: Voice, status: str, outputs: Outputs) -> str:
    failing, meeting = ([n for n, each in outputs.items() if each.verdict.status == s] for s in ("fails", "meets"))
    objections = {name: text for name in meeting if (text := objection(say.of(name), outputs[name]))}
    usable = [name for name in meeting if name not in objections]
    return say.join(
        say(f"outputs.advice.{status}", names=names_of(say, failing)),
        say("outputs.advice.usable", names=names_of(say, usable)) if failing and usable else None,
        *(say("outputs.about", name=say.name(name), text=text) for name, text in list(objections.items())[:_NAMED]),
    )


def _tiles(say: Voice, record: Record, outputs: Outputs) -> list[Tile]:
    yearly = [output.costs.per_year if output.costs else None for output in outputs.values()]
    in_money = record.headline.metric == "cost" and None not in yearly
    notes = [say("headline.per_year", amount=say.amount(sum(filter(None, yearly)), "total"))] if in_money else []
    tiles = [metric_tile(say, record, record.headline.metric, *notes)]
    judged = [output.verdict.status for output in outputs.values() if output.verdict.status != "no_target"]
    if judged:
        tiles.append(Tile(say("outputs.meeting"), say("word.out_of", part=judged.count("meets"), total=len(judged))))
    rules = [simple_rule(output) for output in outputs.values()]
    ahead = say("word.out_of", part=sum(rule.outcome == "better" for rule in rules), total=len(rules))
    return [*tiles, Tile(say(f"outputs.beating.{rules[0].role}"), ahead)]


def _chart(say: Voice, record: Record, outputs: Outputs) -> list[Chart]:
    metric = record.headline.metric
    if record.headline.value is None or len(outputs) < 2:
        return []
    values = {name: output.metrics[metric].value or 0 for name, output in outputs.items()}
    worst = sorted(values, key=values.__getitem__, reverse=direction(metric) == "lower")[: _ON_PAGE_ONE - 1]
    bars = [
        Bar(name, max(values[name], 0), figures_of(say.of(name), outputs[name], metric)[0], "plain" if at else "strong")
        for at, name in enumerate(worst)
    ]
    axis = better_axis(say, metric)
    return [bar_chart(say, say("outputs.chart", name=say.name(worst[0])), BarPlot(bars, axis))]


def _overview(say: Voice, outputs: Outputs, most: int) -> Table:
    rows = []
    for name, output in list(outputs.items())[:most]:
        deciding = next(iter(by_weight(output)), None)
        own, metric = say.of(name), deciding.metric if deciding else output.headline.metric
        figures = figures_of(own, output, metric)
        required = limit_of(own, output, deciding) if deciding else NO_FIGURE
        result = say(f"status.{output.verdict.status}")
        outcome = say(f"rival.outcome.{outcome_key(simple_rule(output))}")
        rows.append([shortened(name), result, own.label(metric), figures[0], required, outcome])
    role = simple_rule(next(iter(outputs.values()))).role
    head = [say(f"column.{name}") for name in ("target", "result", "measure", "value", "required", f"against_{role}")]
    note = say("outputs.unlisted", shown=most, count=len(outputs)) if len(outputs) > most else ""
    return Table(say("outputs.table"), head, rows, prose=(0, 1, 2, 5), note=note)


def _answers(say: Voice, record: Record, outputs: Outputs) -> list[Paragraph]:
    faults = [(fault, name) for name, output in outputs.items() if (fault := main_fault(output))]
    where = say("answer.too_little" if record.data.shortage else "answer.nowhere")
    if faults:
        fault, name = max(faults, key=lambda each: each[0].stake)
        where = say("outputs.about", name=say.name(name), text=finding_text(say.of(name), outputs[name], fault))
    rules = [simple_rule(output) for output in outputs.values()]
    outcomes = Counter(rule.outcome for rule in rules)
    beats = say("outputs.beats", total=len(rules), **{key: outcomes[key] for key in ("better", "worse", "unclear")})
    return [
        Paragraph(say(f"outputs.answer.{record.verdict.status}"), say("question.acceptable")),
        Paragraph(where, say("question.where")),
        Paragraph(beats, say(f"question.{rules[0].role}")),
    ]


def _steps(say: Voice, outputs: Outputs) -> list[Paragraph]:
    """Targets that need the same step share it. A target that fails comes before one that could merely improve."""
    alike: dict[Paragraph, tuple[float, list[str]]] = {}
    for name, output in outputs.items():
        for place, (stake, step) in enumerate(next_steps(say.of(name), output)):
            best, names = alike.get(step, (0, []))
            alike[step] = (
                max(best, stake + (0.5 if output.verdict.status == "fails" and not place else 0)),
                [*names, name],
            )
    ranked = sorted(alike.items(), key=lambda item: -item[1][0])[:MOST_STEPS]
    return [
        step
        if len(names) == len(outputs)
        else Paragraph(step.text, say("outputs.about", name=names_of(say, names), text=step.lead))
        for step, (_, names) in ranked
    ]


def _detail(say: Voice, output: Evaluation, with_charts: bool) -> list[Block]:
    why = why_this_number(say, output)
    value = say.with_range(figures_of(say, output, output.headline.metric))
    headline = say("outputs.headline", metric=say.metric(output.headline.metric), value=value)
    comparisons = [compared(say, output, each) for each in output.comparisons[-_NAMED:]]
    charts = (
        [histogram_chart(say, output), scatter_chart(say, output)]
        if with_charts and output.data.rows_used >= ROWS_FOR_SPREAD
        else []
    )
    return [
        Paragraph(verdict_reasons(say, output), say("word.lead", text=verdict_title(say, output))),
        Charts(charts),
        Paragraph(say.join(why.text, *comparisons, stability(say, output), left_out(say, output.data)), headline),
        *finding_paragraphs(say, output),
    ]


def _metrics_table(say: Voice, outputs: Outputs) -> Table:
    rows = [
        [name, say.count(output.data.rows_used), *(figures_of(say.of(name), output, id, 3)[0] for id in _TABLED)]
        for name, output in outputs.items()
    ]
    head = [say("column.target"), say("column.count"), *(say(f"metric.{id}.short") for id in _TABLED)]
    return Table(say("outputs.metrics"), head, rows, note=say("outputs.metrics_note"))
