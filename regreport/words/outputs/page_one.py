"""One page over all targets."""

from dataclasses import replace

from regreport.record.schema import Record
from regreport.words.accuracy import histogram_chart
from regreport.words.document import Bar, BarPlot, Cell, Question, Summary, Tile, Tone
from regreport.words.findings import evidence, faults
from regreport.words.notes import small_print
from regreport.words.outputs.targets import Outputs, about, accuracy_question, assumed_share, remarks, target_step
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, worst_of
from regreport.words.prices import price_sentence
from regreport.words.requirements import tolerance
from regreport.words.rivals import gain, simple_rule
from regreport.words.slices import tenths_chart
from regreport.words.tiles import headline_line, metric_tile, proven_against
from regreport.words.voice import Voice

TARGETS_SHOWN = 5


def summary(say: Voice, record: Record, outputs: Outputs, said: str) -> Summary:
    title, reasons = _banner(say, record, outputs)
    questions = [accuracy_question(say, record, outputs, TARGETS_SHOWN), _rivals(say, record, outputs)]
    return Summary(
        action=record.decision.action,
        status=record.verdict.status,
        verdict=title,
        reasons=reasons,
        headline=headline_line(say, record),
        tiles=_tiles(say, record, outputs),
        questions=[*questions, _weak_spots(say, outputs, said)],
        steps=[target_step(say, outputs, step) for step in record.decision.steps],
        notes=[*assumed_share(say, outputs), *small_print(say, record)],
    )


def _banner(say: Voice, record: Record, outputs: Outputs) -> tuple[str, str]:
    """The title counts the targets that hold the decision back, and the text says why."""
    decision = record.decision
    leading, usable = (
        [n for n, each in outputs.items() if each.decision.action == a] for a in (decision.action, "use")
    )
    keys: dict[tuple[str, ...], str] = {}  # one reason is enough for the same targets
    for reason in decision.reasons:
        if (key := f"outputs.reason.{reason.code}") in say.language:
            keys.setdefault(tuple(reason.outputs or leading), key)
    texts = [say(key, names=say.names(names)) for names, key in keys.items()][:2]
    texts += remarks(say, record) + [say("outputs.usable", names=say.names(usable))] * (0 < len(usable) < len(outputs))
    key = "adjust_it" if decision.reason("adjust_it") else decision.action
    every = "all" if len(leading) == len(outputs) else "some"
    title = say(f"outputs.title.{key}.{every}", count=len(leading), total=len(outputs))
    return title, say.join(*texts)


def _tiles(say: Voice, record: Record, outputs: Outputs) -> list[Tile]:
    metric = record.headline.metric
    tile = metric_tile(say, record, metric, say(f"outputs.why.{metric if metric in ('cost', 'within') else 'mean'}"))
    notes = [note for note in tile.notes if note != tolerance(say)]  # each target has its own
    tiles = [replace(tile, label=say("outputs.overall", metric=say.metric(metric)), notes=notes)]
    if judged := [each.verdict.status for each in outputs.values() if each.verdict.status != "no_target"]:
        tiles.insert(0, Tile(say("outputs.meeting"), say("word.out_of", part=judged.count("meets"), total=len(judged))))
    savings = [rule.saving_per_year if (rule := proven_against(each)) else None for each in outputs.values()]
    if metric == "cost" and None not in savings and (total := sum(filter(None, savings))) > 0:
        value = Cell(say("saving.a_year", amount=say.amount(total, "total")), total)
        tiles.insert(0, Tile(say("saving.over_rule"), value, [say("saving.if_typical")]))
    return tiles


def _rivals(say: Voice, record: Record, outputs: Outputs) -> Question:
    rules = {name: simple_rule(each) for name, each in outputs.items()}
    role, outcomes = next(iter(rules.values())).role, ("better", "worse", "unclear")
    names = {outcome: [name for name, rule in rules.items() if rule.outcome == outcome] for outcome in outcomes}
    ahead = len(names["better"])
    key = "outputs.beats." + ("all" if ahead == len(rules) else "some" if ahead else "none")
    answer = say("rival.answer.doubted" if record.decision.reason("doubt") else key, count=ahead, total=len(rules))
    text = [say(f"outputs.beats.{each}", names=say.names(names[each])) for each in outcomes[1:] if names[each]]
    gains = {name: gain(outputs[name].headline.metric, rule) for name, rule in rules.items()}
    bars = []
    for share, name in sorted((share, name) for name, share in gains.items() if share is not None):
        tone: Tone = "strong" if rules[name].outcome == "better" else "plain"
        bars.append(Bar(say.heading(name), max(share, -1), say.amount(1 - share, "relative"), tone))
    plot = BarPlot(bars[:BARS_ON_PAGE_ONE], worst_of(say, len(bars)))
    charts = [bar_chart(say, say(f"outputs.chart.{role}"), plot)] if bars else []
    text += [say("outputs.guess_is")] * (role == "constant")
    prices = {name: price for name in outputs if (price := price_sentence(say.of(name)))}
    for name, price in [*prices.items()][:1]:
        text.append(price if [*prices.values()].count(price) == len(outputs) else about(say, [name], price))
    return Question(say(f"question.{role}"), answer, charts, [say.join(*text)] if text else [])


def _weak_spots(say: Voice, outputs: Outputs, said: str) -> Question:
    sound = {name: each for name, each in outputs.items() if not each.decision.reason("doubt", "too_little_data")}
    texts = {name: evidence(say.of(name), each, first) for name, each in sound.items() for first in faults(each)[:1]}
    key = "outputs.faults" if texts else "outputs.no_faults" if len(sound) == len(outputs) else "outputs.cannot_tell"
    untold = [about(say, [name], text) for name, text in texts.items() if text not in said]
    name, charts = next(iter(texts or outputs)), []
    if name in sound and len(outputs) <= TARGETS_SHOWN:
        for draw in [histogram_chart, tenths_chart][: 1 if untold else 2]:
            if chart := draw(say.of(name), outputs[name]):
                charts.append(replace(chart, title=about(say, [name], chart.title), note=""))
    return Question(say("question.where"), say(key, names=say.names([*texts])), charts, untold[:2])
