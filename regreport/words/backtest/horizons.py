"""Accuracy by steps ahead."""

from collections.abc import Collection
from statistics import fmean

from regreport.record.schema import Evaluation
from regreport.words.backtest.stages import height
from regreport.words.comparisons import bar_name
from regreport.words.document import Chart, Line, LinePlot, Mark, Table
from regreport.words.plots import better_axis, metric_ticks
from regreport.words.requirements import by_urgency, required_mark
from regreport.words.rounding import round_ticks
from regreport.words.voice import Voice, badness, direction

_OTHERS_DRAWN = 4
_MARKEDLY = 1.4
_NEARLY = 1.1
_DOTTED = 20  # steps
# The reaches that the verdict would belie.
_NO_PROOF = {("all", "unclear"), ("all", "fails"), ("none", "unclear")}


def _step(evaluation: Evaluation) -> str:
    """The key under which the catalogue has the words for one step ahead."""
    return f"period.{evaluation.backtest.step if evaluation.backtest else 'step'}"


def ahead(say: Voice, evaluation: Evaluation, count: int) -> str:
    """Such as "3 weeks"."""
    return say(_step(evaluation), count=count)


def limited_reach(evaluation: Evaluation) -> int:
    """The steps ahead up to which the requirements hold, where they do not further out. Else 0."""
    backtest = evaluation.backtest
    return (backtest and backtest.first_missed and backtest.reach) or 0


def reach_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    steps = [each.horizon for each in evaluation.horizons]
    backtest = evaluation.backtest
    if not backtest or not steps or evaluation.doubted:
        return None
    if evaluation.decision.reason("fails_lately", "unclear_lately", "collapsed"):  # the reach is that of the whole test
        return None
    if len(steps) == 1:
        return say("forecast.reach.one", ahead=ahead(say, evaluation, steps[0]))
    if backtest.reach is None:
        return None
    kind = "none" if not backtest.reach else "all" if backtest.reach == steps[-1] else "some"
    if (kind, evaluation.verdict.status) in _NO_PROOF:
        return None
    if (kind, evaluation.verdict.status) == ("some", "unclear"):
        kind = "measured"
    return say(f"forecast.reach.{kind}", ahead=ahead(say, evaluation, backtest.reach or steps[0]))


def _metric(evaluation: Evaluation) -> str:
    """That of the requirement which ends the reach, or of the most urgent one, or else the headline."""
    first = evaluation.backtest and evaluation.backtest.first_missed
    wishes = [first, *(each.metric for each in by_urgency(evaluation)), evaluation.headline.metric]
    return next((id for id in wishes if id and sum(id in each.metrics for each in evaluation.horizons) > 1), "mae")


def _others(say: Voice, evaluation: Evaluation, metric: str) -> dict[str, dict[int, float]]:
    """By the reader's name: the baseline first, then the best."""
    found = []
    for each in evaluation.comparisons:
        steps = [step for step in evaluation.horizons if metric in step.others.get(each.name, {})]
        values = {step.horizon: step.others[each.name][metric] for step in steps}
        if any(values[step.horizon] != step.metrics.get(metric) for step in steps):  # else the model's line hides it
            rank = each.role != "baseline", badness(metric, fmean(values.values()))
            found.append((rank, bar_name(say, each), values))
    return {name: values for _, name, values in sorted(found, key=lambda each: each[0])}


def limit_mark(say: Voice, evaluation: Evaluation, metric: str, values: Collection[float]) -> Mark | None:
    """The requirement as a line. A limit on a lean holds on both sides, and is drawn on that of the largest."""
    mark = required_mark(say.on_axes(), evaluation, metric)
    if mark and say.has_side(metric) and max(values, key=abs) < 0:
        return -mark[0], mark[1]
    return mark


def horizon_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    metric = _metric(evaluation)
    own = {each.horizon: each.metrics[metric] for each in evaluation.horizons if metric in each.metrics}
    if len(own) < 2:
        return None

    def points(values: dict[int, float]) -> list[tuple[float, float]]:
        return [(step, height(say, metric, value)) for step, value in values.items()]

    others = list(_others(say, evaluation, metric).items())
    lines = [
        Line(name, points(each), "plain", dashed=at == 0) for at, (name, each) in enumerate(others[:_OTHERS_DRAWN])
    ]
    lines.append(Line(say("rival.model"), points(own), "strong", dots=len(own) <= _DOTTED))
    first = min(own)
    last = max(own)
    mark = limit_mark(say, evaluation, metric, own.values())
    heights = [0, *(y for line in lines for _, y in line.points), *(mark[:1] if mark else ())]
    steps = dict.fromkeys([first, *(int(at) for at in round_ticks(first, last, 12) if at == int(at))])
    plot = LinePlot(
        lines,
        [(at, say.count(at)) for at in steps],
        metric_ticks(say, metric, max(heights) * 1.1, bottom=min(heights) * 1.1, most=5),
        (say(f"{_step(evaluation)}.ahead"), better_axis(say, metric)),
        mark=mark,
    )
    title = _title(say, evaluation, metric, own)
    note = say.unlisted(len(others) - _OTHERS_DRAWN)
    return Chart(title, say("word.lead", text=title), plot, note)


def grows_with_horizon(say: Voice, evaluation: Evaluation) -> bool:
    """Whether the misses are least at the first step, and markedly larger at the last, which is about their peak."""
    metric = _metric(evaluation)
    own = {each.horizon: each.metrics[metric] for each in evaluation.horizons if metric in each.metrics}
    if metric == "within":
        own = {step: 1 - share for step, share in own.items()}
    elif direction(metric) == "higher" or say.has_side(metric):
        return False
    if len(own) < 2:
        return False
    near = own[min(own)]
    far = own[max(own)]
    return far > _MARKEDLY * near and near == min(own.values()) and far * _NEARLY >= max(own.values())


def _title(say: Voice, evaluation: Evaluation, metric: str, own: dict[int, float]) -> str:
    """By its two ends, unless those hide a peak or a dip."""
    ends = [own[min(own)], own[max(own)]]
    least = min(own.values())
    most = max(own.values())
    hidden = (most - least) - abs(ends[1] - ends[0]) > 0.1 * max(abs(most), abs(least))
    near, far = (say.measure(metric, value, brief=True) for value in ((least, most) if hidden else ends))
    kind = "between" if hidden and near != far else "title"
    first, last = (ahead(say, evaluation, pick(own)) for pick in (min, max))
    return say(f"forecast.horizons.{kind}", metric=say.metric(metric), near=near, far=far, first=first, last=last)


def horizon_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """For the workbook."""
    if len(evaluation.horizons) < 2:
        return None
    metric = _metric(evaluation)
    wanted = dict.fromkeys([metric, evaluation.headline.metric, "wape", "bias", "mae", "mase"])
    ids = [id for id in wanted if id in evaluation.horizons[0].metrics]
    others = _others(say, evaluation, metric)
    head = [say(f"{_step(evaluation)}.ahead"), say("column.count"), *map(say.label, ids)]
    head += [say("word.pair", name=name, value=say.metric(metric)) for name in others]
    rows = [
        [
            say.count(each.horizon),
            say.count(each.rows),
            *(say.measure(id, each.metrics.get(id)) for id in ids),
            *(say.measure(metric, values.get(each.horizon)) for values in others.values()),
        ]
        for each in evaluation.horizons
    ]
    return Table(say("forecast.horizons.table"), head, rows, prose=(), name=head[0], shown=0)
