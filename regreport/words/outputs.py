"""The report on several targets: one page over all of them, then the most urgent, each in its own unit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from regreport.record.decision import ACTIONS, Step
from regreport.record.findings import Finding
from regreport.record.schema import Evaluation, Record
from regreport.words.appendix import method_blocks, small_print
from regreport.words.backtest.tables import items_table
from regreport.words.comparisons import catch, gain, outcome_key, outcome_label, proven_against, simple_rule
from regreport.words.content import WHERE, Banner, Content, Point, present
from regreport.words.document import Bar, BarPlot, Block, Cell, Chart, Paragraph, Question, Section, Table, Tile
from regreport.words.faults import finding_paragraph
from regreport.words.findings import evidence, faults
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, worst_of
from regreport.words.remarks import MUST_BE_SAID
from regreport.words.requirements import by_urgency, limit_of, tolerance
from regreport.words.steps import reason_text, step_paragraph
from regreport.words.voice import NO_FIGURE, Voice
from regreport.words.weak_spots import Spot, key_of, weak_spots

Outputs = Mapping[str, Evaluation]

TARGETS_SHOWN = 4  # on page one
_FINDINGS_TOLD = 8
_LISTED = 25
_TABLED = ("mae", "rmse", "mape", "r2", "max_ae")
_VOIDING = ("costlier", "only_by_zeros", "left_out", "unfair")  # catches with which a lead does not count


def outputs_report(say: Voice, record: Record) -> Content:
    outputs = urgent_first(record)
    sound = {name: each for name, each in outputs.items() if not each.doubted}
    spots = {name: spot for name, each in sound.items() if faults(each) for spot in weak_spots(say.of(name), each)[:1]}
    questions = [accuracy_question(say, record, outputs), _rivals(say, outputs, sound), _where(say, sound, spots)]
    points = [*_steps(say, record, outputs), *remarks(say, record), *small_print(say, record)]
    points += list(_findings(say, sound))[:_FINDINGS_TOLD]
    detail: list[Block | None] = [the_rest(say, record, outputs)]
    for place, (name, output) in enumerate(outputs.items()):
        if table := items_table(say.of(name), output):
            detail.append(replace(table, caption=about(say, [name], table.caption), shown=0 if place else table.shown))
    return Content(
        banner=_banner(say, record, outputs),
        tiles=_tiles(say, record, outputs),
        questions=questions if sound else [],
        sections=[Section("faults", say("section.outputs"), present(*detail))],
        appendix=[_metrics_table(say, outputs), *method_blocks(say, record)],
        points=points,
    )


def urgent_first(record: Record) -> Outputs:
    return dict(sorted((record.outputs or {}).items(), key=lambda item: ACTIONS.index(item[1].decision.action)))


def about(say: Voice, names: list[str], text: str) -> str:
    return say("word.pair", name=_listed(say, names), value=text)


def _listed(say: Voice, names: list[str]) -> str:
    return say.some([say.heading(name) for name in names])


def _saving(record: Record, outputs: Outputs) -> float:
    """A year, where every target's is beyond chance. Otherwise 0."""
    savings = [rule.saving_per_year if (rule := proven_against(each)) else None for each in outputs.values()]
    mixed = any(each.decision.reason("margin_is_enough", "getting_worse") for each in outputs.values())
    return 0 if None in savings or mixed or record.headline.metric != "cost" else sum(filter(None, savings))


def _banner(say: Voice, record: Record, outputs: Outputs) -> Banner:
    """The heading counts the targets that hold the decision back."""
    decision = record.decision
    leading = [name for name, each in outputs.items() if each.decision.action == decision.action]
    key = "adjust_it" if decision.reason("adjust_it") else decision.action
    targets = _how_many(say, len(leading), len(outputs))
    saving = _saving(record, outputs)
    if saving > 0 and f"outputs.title.{key}_saves" in say.language:
        money = say("unit.per_year", amount=say.amount(saving, "total"))
        return Banner(say(f"outputs.title.{key}_saves", money=money, targets=targets), say("sure.typical"))
    return Banner(say(f"outputs.title.{key}", targets=targets), "")


def _how_many(say: Voice, count: int, total: int) -> str:
    return say("outputs.every" if count == total else "outputs.some", count=count, total=total)


def _tiles(say: Voice, record: Record, outputs: Outputs) -> list[Tile]:
    tiles = []
    if judged := _statuses(outputs):
        tiles.append(Tile(say("outputs.meeting"), say("word.out_of", part=judged.count("meets"), total=len(judged))))
    metric = record.headline.metric
    value = say.figure(metric)
    yearly = [each.costs.per_year if each.costs else None for each in outputs.values()]
    if metric == "cost" and None not in yearly:
        total = say.amount(sum(filter(None, yearly)), "total")
        value = Cell(say("unit.per_year", amount=total), total.value)
    return [*tiles, Tile(say.label(metric), value, [say("outputs.overall")])]


def _steps(say: Voice, record: Record, outputs: Outputs) -> Iterator[Point]:
    """The first is the decision: which targets it can be used for, and which not."""
    decision = record.decision
    usable = [name for name, each in outputs.items() if each.decision.action == "use"]
    held = [name for name, each in outputs.items() if each.decision.action == decision.action]
    use_it = say("outputs.first.use", names=_listed(say, usable)) if usable else ""
    first = Paragraph("", say("first_step.use.lead") if len(usable) == len(outputs) else use_it)
    if decision.action != "use":
        first = Paragraph(use_it, say(f"outputs.first.{decision.action}", names=_listed(say, held)))
    yield Point("steps", lambda: first, essential=True)
    # Without a size, a further test is the same step for every target that needs one.
    unsized = [
        step for step in decision.steps if step.code == "more_data" and not (step.requirement or step.further_test)
    ]
    for step in decision.steps:
        if step in unsized:
            together = Step(code="more_data", outputs=[name for each in unsized for name in each.outputs or ()])
            yield Point("steps", partial(target_step, say, outputs, together), step.code)
            continue
        key = ((step.outputs or [""])[0], key_of(step.finding)) if step.finding and not step.finding.doubt else None
        yield Point("steps", partial(target_step, say, outputs, step), key)


def target_step(say: Voice, outputs: Outputs, step: Step) -> Paragraph:
    names = step.outputs or [*outputs]
    paragraph = step_paragraph(say.of(names[0]), outputs[names[0]], step)
    return paragraph if len(names) == len(outputs) > 1 else replace(paragraph, lead=about(say, names, paragraph.lead))


def remarks(say: Voice, record: Record) -> Iterator[Point]:
    """What must be said of single targets under the heading. A segment or a doubt is the first one's alone."""
    outputs = record.outputs or {}
    for reason in record.decision.reasons:
        names = reason.outputs or []
        if reason.code in ("doubt", *MUST_BE_SAID) and names:
            text = reason_text(say.of(names[0]), outputs[names[0]], reason)
            if reason.code == "doubt" and reason.finding:
                text = evidence(say.of(names[0]), outputs[names[0]], reason.finding)
            names = names[:1] if reason.code == "doubt" or (reason.finding and reason.finding.column) else names
            yield Point("banner", partial(about, say, names, text))


def _findings(say: Voice, outputs: Outputs) -> Iterator[Point]:
    """The main fault of each target that is not in doubt."""

    def phrase(name: str, finding: Finding) -> Paragraph:
        paragraph = finding_paragraph(say.of(name), outputs[name], finding)
        return Paragraph(paragraph.text, about(say, [name], paragraph.lead))

    for name, output in outputs.items():
        for finding in faults(output)[:1]:
            yield Point(WHERE, partial(phrase, name, finding), (name, key_of(finding)))


def _overview(say: Voice, record: Record, outputs: Outputs, start: int, shown: int) -> Table:
    """Each target by the requirement that decides it, or else by its headline. Attributes share one decision."""
    rows = []
    for name, output in list(outputs.items())[start:]:
        own = say.of(name)
        deciding = next(iter(by_urgency(output)), None)
        metric = deciding.metric if deciding else output.headline.metric
        measure = own("outputs.within", tolerance=tolerance(own)) if metric == "within" else own.label(metric)
        required = limit_of(own, metric, deciding.target) if deciding else NO_FIGURE
        action = output.decision.action
        result = Cell(say(f"action.{action}"), action=action)
        if record.imputation:
            result = Cell(say(f"status.{output.verdict.status}"))
        rows.append([say.heading(name), measure, own.figure(metric), required, result])
    head = say.columns("attribute" if record.imputation else "target", "measure", "value", "required", "result")
    note = say.unlisted(len(rows) - shown, later=not start)
    caption = say("outputs.rest") if start else ""
    return Table(caption, head, rows, prose=(0, 1, 3, 4), note=note, name=say("outputs.name"), shown=shown)


def the_rest(say: Voice, record: Record, outputs: Outputs) -> Table | None:
    return _overview(say, record, outputs, TARGETS_SHOWN, _LISTED) if len(outputs) > TARGETS_SHOWN else None


def _statuses(outputs: Outputs) -> list[str]:
    """Of the targets that have a requirement. One that passes overall may still fail lately or in a segment."""
    statuses = []
    for output in outputs.values():
        if output.decision.reason("fails_lately", "fails_in_segment"):
            statuses.append("fails")
        elif output.verdict.requirements:
            statuses.append("unclear" if output.decision.reason("unclear_lately") else output.verdict.status)
    return statuses


def accuracy_question(say: Voice, record: Record, outputs: Outputs) -> Question:
    judged = _statuses(outputs)
    status = next((each for each in ("fails", "unclear", "meets") if each in judged), "no_target")
    ask = say("question.accurate" if judged else "question.how_accurate")
    answer = say(f"outputs.answer.{status}", count=judged.count(status), total=len(judged))
    return Question(ask, answer, table=_overview(say, record, outputs, 0, TARGETS_SHOWN))


def _rivals(say: Voice, outputs: Outputs, sound: Outputs) -> Question:
    role = simple_rule(next(iter(outputs.values()))).role
    names = defaultdict(list)
    for name, each in sound.items():
        caught = catch(each)
        names[caught if caught in _VOIDING else outcome_key(simple_rule(each))].append(name)
    ahead = len(names["better"]) + len(names["orders"])
    kind = "all" if ahead == len(outputs) else "some" if ahead else "none"
    answer = say(f"outputs.beats.{kind}", targets=_how_many(say, ahead, len(outputs)))
    kinds = [kind for kind in (*_VOIDING, "unclear", "not_comparable") if names[kind]]
    text = [say(f"outputs.beats.{kind}", names=_listed(say, names[kind])) for kind in kinds]
    return Question(say(f"question.{role}"), answer, present(_gains_chart(say, sound, role)), text[:2])


def _gains_chart(say: Voice, outputs: Outputs, role: str) -> Chart | None:
    gains = {name: gain(each.headline.metric, simple_rule(each)) for name, each in outputs.items()}
    ranked = sorted((share, name) for name, share in gains.items() if share is not None)
    bars = [gain_bar(say, say.heading(name), 1 - share) for share, name in ranked]
    plot = BarPlot(bars[:BARS_ON_PAGE_ONE], worst_of(say, len(bars)))
    return bar_chart(say, say("outputs.chart", other=say(f"rival.{role}")), plot) if bars else None


def gain_bar(say: Voice, label: str, ratio: float) -> Bar:
    """For errors that are `ratio` times a yardstick's. A gain lies to the right, and a loss in red to the left."""
    return Bar(label, max(1 - ratio, -1), say.amount(ratio, "relative"), "trouble" if ratio >= 1 else "strong")


def _where(say: Voice, sound: Outputs, spots: Mapping[str, Spot]) -> Question:
    ask = say("question.where")
    for name, spot in spots.items():
        return Question(ask, about(say, [name], spot.answer), [spot.chart])
    too_little = any(each.data.shortage for each in sound.values()) and not any(map(faults, sound.values()))
    return Question(ask, say("answer.too_little" if too_little else "answer.nowhere"))


def _metrics_table(say: Voice, outputs: Outputs) -> Table:
    rows = [
        [say.heading(name), *map(say.of(name).figure, _TABLED), outcome_label(say, simple_rule(each))]
        for name, each in outputs.items()
    ]
    against = say(f"column.against_{simple_rule(next(iter(outputs.values()))).role}")
    head = [say("column.target"), *map(say.short, _TABLED), against]
    note = say.unlisted(len(rows) - _LISTED)
    return Table(say("outputs.metrics"), head, rows, prose=(0, len(head) - 1), note=note, shown=_LISTED)
