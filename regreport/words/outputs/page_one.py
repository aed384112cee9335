"""One page over all targets."""

from collections import defaultdict
from dataclasses import replace

from regreport.record.schema import Evaluation, Record
from regreport.words.comparisons import catch, gain, outcome_key, proven_against, simple_rule
from regreport.words.content import Banner, present
from regreport.words.distribution import histogram_chart
from regreport.words.document import Bar, BarPlot, Cell, Chart, Question, Tile, Tone
from regreport.words.findings import evidence, faults
from regreport.words.outputs.targets import Outputs, about, accuracy_question, remarks
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, worst_of
from regreport.words.prices import price_sentence
from regreport.words.requirements import tolerance
from regreport.words.slices import tenths_chart
from regreport.words.tiles import metric_tile
from regreport.words.voice import Voice

TARGETS_SHOWN = 5
_NOT_AHEAD = ("worse", "unclear", "not_comparable")
_VOIDING = ("costlier", "only_by_zeros", "left_out", "unfair")  # catches with which an outcome does not count


def questions(say: Voice, record: Record, outputs: Outputs, said: str) -> list[Question]:
    accuracy = accuracy_question(say, record, outputs, TARGETS_SHOWN)
    return [accuracy, _rivals(say, record, outputs), _weak_spots(say, outputs, said)]


def banner(say: Voice, record: Record, outputs: Outputs) -> Banner:
    """The title counts the targets that hold the decision back, and the text says why."""
    decision = record.decision
    leading = [name for name, each in outputs.items() if each.decision.action == decision.action]
    usable = [name for name, each in outputs.items() if each.decision.action == "use"]
    keys: dict[tuple[str, ...], str] = {}  # one reason is enough for the same targets
    for reason in decision.reasons:
        if (key := f"outputs.reason.{reason.code}") in say.language:
            keys.setdefault(tuple(reason.outputs or leading), key)
    texts = [say(key, names=say.names(names)) for names, key in keys.items()][:2]
    texts += remarks(say, record)
    if 0 < len(usable) < len(outputs):
        texts.append(say("outputs.usable", names=say.names(usable)))
    key = "adjust_it" if decision.reason("adjust_it") else decision.action
    every = "all" if len(leading) == len(outputs) else "some"
    title = say(f"outputs.title.{key}.{every}", count=len(leading), total=len(outputs))
    return Banner(title, say.join(*texts))


def tiles(say: Voice, record: Record, outputs: Outputs) -> list[Tile]:
    metric = record.headline.metric
    tile = metric_tile(say, record, metric, say(f"outputs.why.{metric if metric in ('cost', 'within') else 'mean'}"))
    notes = [note for note in tile.notes if note != tolerance(say)]  # each target has its own
    shown = [replace(tile, label=say("outputs.overall", metric=say.metric(metric)), notes=notes)]
    if judged := [each.verdict.status for each in outputs.values() if each.verdict.status != "no_target"]:
        shown.insert(0, Tile(say("outputs.meeting"), say("word.out_of", part=judged.count("meets"), total=len(judged))))
    savings = [rule.saving_per_year if (rule := proven_against(each)) else None for each in outputs.values()]
    if metric == "cost" and None not in savings and (total := sum(filter(None, savings))) > 0:
        value = Cell(say("saving.a_year", amount=say.amount(total, "total")), total)
        shown.insert(0, Tile(say("saving.over_rule"), value, [say("saving.if_typical")]))
    return shown


def _rivals(say: Voice, record: Record, outputs: Outputs) -> Question:
    role = simple_rule(next(iter(outputs.values()))).role
    sound = {name: each for name, each in outputs.items() if not each.doubted}
    names: dict[str, list[str]] = defaultdict(list)
    for name, each in sound.items():
        names[_outcome(each)].append(name)
    ahead = len(names["better"])
    key = "outputs.beats." + ("all" if ahead == len(outputs) else "some" if ahead else "none")
    if record.doubted:
        key = "outputs.cannot_tell" if sound else "rival.answer.doubted"
    answer = say(key, count=ahead, total=len(outputs))
    text = say.join(
        *(say(f"outputs.beats.{key}", names=say.names(names[key])) for key in _NOT_AHEAD if names[key]),
        *(about(say, names[key], say(f"rival.answer.{key}")) for key in _VOIDING if names[key]),
        say("outputs.guess_is") if role == "constant" else None,
        _price(say, outputs),
    )
    return Question(say(f"question.{role}"), answer, present(_gains_chart(say, sound, role)), present(text))


def _outcome(output: Evaluation) -> str:
    rule, caught = simple_rule(output), catch(output)
    if caught in _VOIDING:
        return caught
    return "not_comparable" if outcome_key(rule) == "not_comparable" else rule.outcome


def _gains_chart(say: Voice, outputs: Outputs, role: str) -> Chart | None:
    gains = {name: gain(each.headline.metric, simple_rule(each)) for name, each in outputs.items()}
    bars = []
    for share, name in sorted((share, name) for name, share in gains.items() if share is not None):
        tone: Tone = "strong" if _outcome(outputs[name]) == "better" else "plain"
        bars.append(Bar(say.heading(name), max(share, -1), say.amount(1 - share, "relative"), tone))
    plot = BarPlot(bars[:BARS_ON_PAGE_ONE], worst_of(say, len(bars)))
    return bar_chart(say, say(f"outputs.chart.{role}"), plot) if bars else None


def _price(say: Voice, outputs: Outputs) -> str | None:
    """Of the first target that has one, with its name unless all have the same."""
    prices = {name: price_sentence(say.of(name)) for name in outputs}
    for name, price in prices.items():
        if price:
            return price if len(set(prices.values())) == 1 else about(say, [name], price)
    return None


def _weak_spots(say: Voice, outputs: Outputs, said: str) -> Question:
    sound = {name: each for name, each in outputs.items() if not each.decision.reason("doubt", "too_little_data")}
    texts = {name: evidence(say.of(name), each, first) for name, each in sound.items() for first in faults(each)[:1]}
    key = "outputs.faults" if texts else "outputs.no_faults" if len(sound) == len(outputs) else "outputs.cannot_tell"
    untold = [about(say, [name], text) for name, text in texts.items() if text not in said]
    name, charts = next(iter(texts or outputs)), []
    if name in sound and len(outputs) <= TARGETS_SHOWN:
        for draw in [histogram_chart] if untold else [histogram_chart, tenths_chart]:
            if chart := draw(say.of(name), outputs[name]):
                charts.append(replace(chart, title=about(say, [name], chart.title), note=""))
    return Question(say("question.where"), say(key, names=say.names([*texts])), charts, untold[:2])
