"""Which way of filling to use, and how sure that is."""

from regreport.record.schema import Record
from regreport.words.content import Banner, present
from regreport.words.document import Bar, BarPlot, Paragraph, Question, Tile
from regreport.words.imputation.standings import ATTRIBUTES_SHOWN, Standings
from regreport.words.outputs.targets import accuracy_question, assumed_share, remarks, target_step
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, worst_of
from regreport.words.voice import Voice


def tiles(say: Voice, standings: Standings) -> list[Tile]:
    found, kind, likely = standings.found, standings.kind, standings.likely(standings.best)
    about = present(likely and say("headline.likely", span=likely), say(f"imputation.why.{kind}"))
    return present(
        Tile(say(f"imputation.tile.{kind}", name=standings.name), standings.score(standings.best), about),
        Tile(say("imputation.tile.simple"), standings.score(found.simple)) if standings.indirect else None,
        Tile(say(f"imputation.cells.{kind}"), say.count(found.cells)),
    )


def questions(say: Voice, standings: Standings, record: Record) -> list[Question]:
    return present(_accuracy(say, standings, record), _against_simple(say, standings), _hardest(say, standings))


def notes(say: Voice, standings: Standings) -> list[str]:
    how = say(f"imputation.note.{standings.found.evidence}", count=standings.found.fold_count or 0)
    return present(assumed_share(say, standings.judged), *_spoilt_cells(say, standings), how, say("note.likely"))


def banner(say: Voice, standings: Standings, record: Record) -> Banner:
    action, first = record.decision.action, record.decision.reasons[0]
    keys = f"{action}_ahead" if standings.outcome == "better" else f"{action}_level", first.code, action
    title = say.first(*(f"imputation.banner.{key}.title" for key in keys), name=standings.name)
    text = say.first(*(f"imputation.banner.{key}.text" for key in keys), name=standings.name)
    indirect = say("imputation.indirect") if standings.indirect else None
    return Banner(title, say.join(text, *remarks(say, record), indirect))


def _accuracy(say: Voice, standings: Standings, record: Record) -> Question:
    ask = say("question.acceptable")
    if standings.indirect:
        text = say("imputation.tested_by", label=say.name(standings.found.label or ""))
        return Question(ask, say("imputation.acceptable.indirect"), text=[text])
    if record.verdict.status == "no_target":
        return Question(
            ask, say("imputation.acceptable.no_target"), table=standings.units_table(shown=ATTRIBUTES_SHOWN)
        )
    return accuracy_question(say, record, standings.judged, ATTRIBUTES_SHOWN)


def _against_simple(say: Voice, standings: Standings) -> Question:
    bars = []
    for method in present(*standings.ranked[:BARS_ON_PAGE_ONE], standings.found.simple if standings.indirect else None):
        score, best = method.score.value or 0, method is standings.best
        length = score if standings.indirect else max(1 - score, -1)
        bars.append(Bar(standings.label(method), length, standings.score(method), "strong" if best else "plain"))
    text = [say("imputation.simple_is")]
    if len(standings.ranked) > 1 and standings.outcome == "better":
        level = [method.name for method in standings.ranked if method.against_best == "unclear"]
        text.append(say("imputation.level", names=say.names(level)) if level else say("imputation.ahead"))
    chart = bar_chart(say, say(f"imputation.chart.{standings.kind}"), BarPlot(bars, say("imputation.chart.longer")))
    answer = say(f"imputation.beats.{standings.outcome}", name=standings.name)
    return Question(say("imputation.question"), answer, [chart], text)


def _hardest(say: Voice, standings: Standings) -> Question | None:
    if len(standings.hardest) < 2:
        return None
    bars = [
        Bar(say.heading(name), max(1 - miss, -1), say.measure("relative_miss", miss), "strong")
        for name, miss in standings.hardest[:BARS_ON_PAGE_ONE]
    ]
    name, miss = standings.hardest[0]
    own, simple = (standings.in_units(method, name) for method in (standings.best, standings.found.simple))
    kind = "category" if "accuracy" in standings.best.attributes[name] else "number"
    there = None if own.value is None else say(f"imputation.there.{kind}", own=own, simple=simple)
    plot = BarPlot(bars, worst_of(say, len(standings.hardest)))
    chart = bar_chart(say, say("imputation.chart.hardest", name=standings.name), plot)
    answer = say("imputation.where.least" if miss < 1 else "imputation.where.worst", name=say.name(name))
    return Question(say("question.where"), answer, [chart], present(there, say("imputation.few_cells")))


def steps(say: Voice, standings: Standings, record: Record) -> list[Paragraph]:
    """Steps of one code are said together, unless they quote an attribute's own figures."""
    paragraphs = []
    for step in record.decision.steps:
        key = f"imputation.step.{step.code}"
        names = [name for each in record.decision.steps if each.code == step.code for name in each.outputs or ()]
        count = standings.best.changed if step.code == "changed_cells" else standings.best.unfilled
        slots = {"name": standings.name, "names": say.names(names), "count": count}
        if f"{key}.lead" in say.language:
            paragraphs.append(Paragraph(say(f"{key}.text", **slots), say(f"{key}.lead", **slots)))
        else:
            paragraphs.append(target_step(say, record.by_target(), step))
    return [*dict.fromkeys(paragraphs)]


def _spoilt_cells(say: Voice, standings: Standings) -> list[str]:
    """Of the two other methods with most such cells; the best one's are steps, and the table of methods has all."""
    others = [method for method in standings.found.methods if method is not standings.best]
    return [
        say(f"imputation.{fault}", name=say.name(method.name), count=getattr(method, fault))
        for fault in ("unfilled", "changed")
        for method in sorted(others, key=lambda method: -getattr(method, fault))[:2]
        if getattr(method, fault)
    ]
