"""Which way of filling to use, and how sure that is."""

from regreport.record.decision import Step
from regreport.record.schema import Record
from regreport.words.advice import MUST_BE_SAID
from regreport.words.document import Bar, BarPlot, Paragraph, Question, Summary, Table, Tile
from regreport.words.imputation.standings import SIDE_BY_SIDE, Standings
from regreport.words.outputs import assumed_share, overview, tally, target_reason, target_step, urgent_first
from regreport.words.plots import bar_chart
from regreport.words.tiles import headline_line
from regreport.words.voice import Voice

ATTRIBUTES_SHOWN = 4


def summary(say: Voice, standings: Standings, record: Record) -> Summary:
    found, title, reasons = standings.found, *_banner(say, standings, record)
    likely = standings.likely(standings.best)
    notes = [*[say("headline.likely", span=likely)] * bool(likely), say(f"imputation.why.{standings.kind}")]
    tiles = [
        Tile(say(f"imputation.tile.{standings.kind}", name=standings.name), standings.score(standings.best), notes)
    ]
    if standings.indirect:
        tiles.append(Tile(say("imputation.tile.simple"), standings.score(found.simple)))
    tiles.append(Tile(say(f"imputation.cells.{standings.kind}"), say.count(found.cells)))
    questions = [_accuracy(say, standings, record), _against_simple(say, standings), _hardest(say, standings)]
    return Summary(
        action=record.decision.action,
        status=record.verdict.status,
        verdict=title,
        reasons=reasons,
        headline=headline_line(say, record),
        tiles=tiles,
        questions=[question for question in questions if question],
        steps=[_step(say, standings, record, step) for step in record.decision.steps],
        notes=[
            *assumed_share(say, record.outputs or {}),
            *_spoilt_cells(say, standings),
            say(f"imputation.note.{found.evidence}", count=found.fold_count or 0),
            say("note.likely"),
        ],
    )


def _banner(say: Voice, standings: Standings, record: Record) -> tuple[str, str]:
    decision, outputs = record.decision, record.outputs or {}
    first = decision.reasons[0]
    key: str = first.code if f"imputation.banner.{first.code}.title" in say.language else decision.action
    if decision.action in ("use", "no_requirement") and standings.outcome != "better":
        key += "_level"
    slots = {"name": standings.name, "names": say.names(first.outputs or [])}
    remarks = [target_reason(say, outputs, each) for each in decision.reasons if each.code in (*MUST_BE_SAID, "doubt")]
    indirect = say("imputation.indirect") if standings.indirect else None
    text = say.join(say(f"imputation.banner.{key}.text", **slots), *remarks[:2], indirect)
    return say(f"imputation.banner.{key}.title", **slots), text


def _accuracy(say: Voice, standings: Standings, record: Record) -> Question:
    ask, status = say("question.acceptable"), record.verdict.status
    if standings.indirect:
        return Question(
            ask,
            say("imputation.acceptable.indirect"),
            text=[say("imputation.tested_by", label=say.name(standings.found.label or ""))],
        )
    if status == "no_target":
        return Question(
            ask, say("imputation.acceptable.no_target"), table=units_table(say, standings, 0, ATTRIBUTES_SHOWN)
        )
    judged = {name: each for name, each in urgent_first(record).items() if each.verdict.requirements}
    answer = say("answer.doubted") if record.decision.action == "check_data" else tally(say, judged, status)
    return Question(ask, answer, table=overview(say, judged, ATTRIBUTES_SHOWN) if judged else None)


def units_table(say: Voice, standings: Standings, start: int, shown: int) -> Table:
    """The result in real units, starting from the attribute on which the best method gains most."""
    names = [name for name, _ in reversed(standings.hardest)]
    methods = [*standings.ranked[: SIDE_BY_SIDE - 1], standings.found.simple]
    rows = [[say.heading(name), *(standings.in_units(method, name) for method in methods)] for name in names[start:]]
    head = [say("column.attribute"), *map(standings.label, methods)]
    note = say.unlisted(len(rows) - shown, later=shown == ATTRIBUTES_SHOWN)
    caption = say("imputation.units_rest" if start else "imputation.units")
    return Table(caption, head, rows, note=note, name=say("imputation.units_name"), shown=shown)


def _against_simple(say: Voice, standings: Standings) -> Question:
    methods = [*standings.ranked[:SIDE_BY_SIDE], *[standings.found.simple] * standings.indirect]
    bars = [
        Bar(
            standings.label(method),
            (method.score.value or 0) if standings.indirect else max(1 - (method.score.value or 0), -1),
            standings.score(method),
            "strong" if method is standings.best else "plain",
        )
        for method in methods
    ]
    level = [method.name for method in standings.ranked if method.against_best == "unclear"]
    lead = say("imputation.level", names=say.names(level)) if level else say("imputation.ahead")
    text = [say("imputation.simple_is"), *[lead] * (len(standings.ranked) > 1 and standings.outcome == "better")]
    chart = bar_chart(say, say(f"imputation.chart.{standings.kind}"), BarPlot(bars))
    return Question(
        say("imputation.question"), say(f"imputation.beats.{standings.outcome}", name=standings.name), [chart], text
    )


def _hardest(say: Voice, standings: Standings) -> Question | None:
    if len(standings.hardest) < 2:
        return None
    bars = [
        Bar(say.heading(name), max(1 - miss, -1), say.measure("relative_miss", miss), "plain" if place else "strong")
        for place, (name, miss) in enumerate(standings.hardest[:SIDE_BY_SIDE])
    ]
    axis = (
        say("chart.worst_of", shown=len(bars), count=len(standings.hardest))
        if len(standings.hardest) > len(bars)
        else ""
    )
    name = standings.hardest[0][0]
    own, simple = (standings.in_units(method, name) for method in (standings.best, standings.found.simple))
    kind = "category" if "accuracy" in standings.best.attributes[name] else "number"
    text = [say(f"imputation.there.{kind}", own=own, simple=simple), say("imputation.few_cells")]
    chart = bar_chart(say, say("imputation.chart.hardest", name=standings.name), BarPlot(bars, axis))
    return Question(say("question.where"), say("imputation.where", name=say.name(name)), [chart], text)


def _step(say: Voice, standings: Standings, record: Record, step: Step) -> Paragraph:
    key = f"imputation.step.{step.code}"
    if f"{key}.lead" not in say.language:
        return target_step(say, record.outputs or {}, step)
    count = standings.best.changed if step.code == "changed_cells" else standings.best.unfilled
    slots = {"name": standings.name, "names": say.names(step.outputs or []), "count": count}
    return Paragraph(say(f"{key}.text", **slots), say(f"{key}.lead", **slots))


def _spoilt_cells(say: Voice, standings: Standings) -> list[str]:
    """Of the two other methods with most such cells; the best one's are steps, and the table of methods has all."""
    others = [method for method in standings.found.methods if method is not standings.best]
    return [
        say(f"imputation.{fault}", name=say.name(method.name), count=getattr(method, fault))
        for fault in ("unfilled", "changed")
        for method in sorted(others, key=lambda method: -getattr(method, fault))[:2]
        if getattr(method, fault)
    ]
