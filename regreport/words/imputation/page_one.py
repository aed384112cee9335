"""Which way of filling to use, and how sure that is."""

from regreport.record.schema import Record
from regreport.words.charts import bar_chart, better_axis, number_ticks
from regreport.words.document import Bar, BarPlot, Chart, Line, LinePlot, Paragraph, Summary, Tile
from regreport.words.imputation.standings import SIDE_BY_SIDE, Standings
from regreport.words.outputs import names_of, status_sentences
from regreport.words.steps import MOST_STEPS
from regreport.words.voice import Voice

_NO_GAP = 0.001


def summary(say: Voice, standings: Standings, record: Record) -> Summary:
    found, name, metric = standings.found, standings.name, say.metric(standings.metric)
    (score, *bounds), (simple,) = standings.score(standings.best), standings.score(found.simple)
    gap = (standings.best.score.value or 0) - 1
    slots = {"name": name, "score": score, "simple": simple, "gap": say.amount(abs(gap), "percent")}
    likely = say.between("headline.likely", *bounds) if bounds else say("headline.too_little")
    if standings.indirect:
        result, line = "indirect", say("headline.line", metric=metric, value=score)
        tile = Tile(say("headline.label", metric=metric), score, [name, likely])
    else:
        result = "same" if abs(gap) < _NO_GAP else "larger" if gap > 0 else "smaller"
        ranged = say.with_range([score, *bounds])
        line, notes = say(f"imputation.line.{result}", **slots), [say("imputation.best_is", score=ranged)]
        tile = Tile(say("imputation.tile.label", **slots), say(f"imputation.tile.{result}", **slots), notes)
    status, verdict = _verdict(standings, record.verdict.status)
    reasons = [
        say(f"imputation.result.{result}", **slots),
        None if result == "same" else say(f"imputation.certainty.{standings.outcome}"),
    ]
    why = say(f"imputation.why.{standings.kind}", label=say.name(found.label or ""))
    return Summary(
        status=status,
        verdict=say(f"imputation.verdict.{verdict}", name=name),
        reasons=say.join(*reasons, _lead(say, standings), *_requirements(say, standings, record)),
        headline=line,
        advice=say("imputation.indirect") if standings.indirect else "",
        tiles=[
            tile,
            Tile(say("imputation.simple"), simple, [] if standings.indirect else [say("imputation.simple_is")]),
            Tile(say(f"imputation.cells.{standings.kind}"), say.count(found.cells)),
        ],
        why=Paragraph(why, say("why.title", metric=metric)),
        charts=[_methods_chart(say, standings), *_second_chart(say, standings)],
        answers=_answers(say, standings, record.verdict.status),
        steps=_steps(say, standings)[:MOST_STEPS],
        notes=[*_faults(say, standings), say(f"imputation.note.{found.evidence}", count=found.fold_count or 0)],
    )


def _verdict(standings: Standings, status: str) -> tuple[str, str]:
    """The colour and the title. Requirements are checked for the first method only, which may not be the best."""
    if standings.outcome != "better":
        return "fails" if status == "fails" or standings.outcome == "worse" else "unclear", standings.outcome
    if status != "no_target" and standings.best is not standings.found.methods[0]:
        return "unclear", "unchecked"
    return (status, "short") if status in ("fails", "unclear") else ("meets", "better")


def _lead(say: Voice, standings: Standings) -> str | None:
    if len(standings.ranked) < 2 or standings.outcome != "better":
        return None
    level = [method.name for method in standings.ranked if method.against_best == "unclear"]
    return say("imputation.level", names=names_of(say, level)) if level else say("imputation.ahead")


def _requirements(say: Voice, standings: Standings, record: Record) -> list[str]:
    judged = {name: each for name, each in (record.outputs or {}).items() if each.verdict.status != "no_target"}
    opening = say("imputation.judged", name=say.name(standings.found.methods[0].name))
    return [opening, *status_sentences(say, judged)] if judged else []


def _methods_chart(say: Voice, standings: Standings) -> Chart:
    simple = standings.found.simple
    bars = [
        Bar(
            say("imputation.simple") if method is simple else method.name,
            method.score.value or 0,
            standings.score(method)[0],
            "strong" if method is standings.best else "plain",
        )
        for method in sorted([*standings.ranked[: SIDE_BY_SIDE - 1], simple], key=standings.badness)
    ]
    axis = better_axis(say, standings.metric)
    title = say(
        "imputation.chart.best" if standings.outcome == "better" else "imputation.chart.none", name=standings.name
    )
    return bar_chart(say, title, BarPlot(bars, axis))


def _hardest(standings: Standings) -> list[tuple[str, float]]:
    """Attributes by the best method's miss, relative to the simple fill's."""
    scores = {name: figures.get("relative_miss") for name, figures in standings.best.attributes.items()}
    return sorted(((name, v) for name, v in scores.items() if v is not None), key=lambda item: -item[1])


def _second_chart(say: Voice, standings: Standings) -> list[Chart]:
    rates = standings.found.rates
    if len(rates) > 1 and all(spread.mean is not None for rate in rates for spread in rate.scores.values()):
        lines = [
            Line(
                method.name,
                [(rate.rate, rate.scores[method.name].mean or 0) for rate in rates],
                "strong" if method is standings.best else "plain",
            )
            for method in standings.ranked[:3]
        ]
        top = max(1, *(value for line in lines for _, value in line.points))
        ticks = [(rate.rate, say.given(rate.rate, "percent")) for rate in rates][:: 1 + len(rates) // 7]
        axes = say("imputation.chart.rate"), say.label(standings.metric)
        plot = LinePlot(lines, ticks, number_ticks(say, 0, top, "percent"), axes)
        return [Chart(say("imputation.chart.rates"), _over_rates(say, standings), plot)]
    hardest = _hardest(standings)[:SIDE_BY_SIDE]
    if len(hardest) < 2:
        return []
    bars = [Bar(name, value, say.amount(value, "percent")) for name, value in hardest]
    mark = 1, say("imputation.simple")
    return [
        bar_chart(
            say, say("imputation.chart.hardest", name=standings.name), BarPlot(bars, say.label(standings.metric), mark)
        )
    ]


def _over_rates(say: Voice, standings: Standings) -> str:
    (first, *_, last) = standings.found.rates
    return say(
        "imputation.over_rates",
        low_rate=say.given(first.rate, "percent"),
        high_rate=say.given(last.rate, "percent"),
        first=say.amount(first.scores[standings.best.name].mean, "percent"),
        last=say.amount(last.scores[standings.best.name].mean, "percent"),
    )


def _answers(say: Voice, standings: Standings, status: str) -> list[Paragraph]:
    hardest = _hardest(standings)
    where = say("imputation.where.unknown")
    if hardest:
        where = say("imputation.where.at", name=say.name(hardest[0][0]), share=say.amount(hardest[0][1], "percent"))
    if len(standings.found.rates) > 1:
        where = say.join(where, _over_rates(say, standings))
    beats = say.join(
        say(f"rival.answer.{standings.outcome}"), say(f"imputation.beats.{standings.outcome}", name=standings.name)
    )
    acceptable = "indirect" if standings.indirect else status
    first = say.name(standings.found.methods[0].name)
    return [
        Paragraph(say(f"imputation.acceptable.{acceptable}", name=first), say("question.acceptable")),
        Paragraph(where, say("question.where")),
        Paragraph(beats, say("imputation.question")),
    ]


def _steps(say: Voice, standings: Standings) -> list[Paragraph]:
    weak = [name for name, score in _hardest(standings) if score >= 1]
    keys = [
        *["changed"] * bool(standings.best.changed),
        *["unfilled"] * bool(standings.best.unfilled),
        standings.outcome if standings.outcome in ("better", "too_little") else "simple",
        *["weak"] * bool(weak and standings.outcome == "better"),
        "confirm" if standings.indirect else "pattern",
    ]
    slots = {"name": standings.name, "names": names_of(say, weak)}
    return [Paragraph(*(say(f"imputation.step.{key}.{p}", **slots) for p in ("text", "lead"))) for key in keys]


def _faults(say: Voice, standings: Standings) -> list[str]:
    """The two methods with most such cells; the table of methods has them all."""
    return [
        say(f"imputation.{fault}", name=say.name(method.name), count=getattr(method, fault))
        for fault in ("unfilled", "changed")
        for method in sorted(standings.found.methods, key=lambda method: -getattr(method, fault))[:2]
        if getattr(method, fault)
    ]
