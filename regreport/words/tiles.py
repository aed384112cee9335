"""The figures under the heading, each beside today's and the required one."""

from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.words.comparisons import advised_adjustment, in_metric, simple_rule
from regreport.words.content import present
from regreport.words.document import Tile
from regreport.words.requirements import by_urgency, is_judged_in_percent, required_mark
from regreport.words.voice import Voice

SQUARED = ("rmse", "mse", "r2")  # hard for a manager to grasp
_MOST_TILES = 3
_DAYS_A_YEAR = 367


def tiles(say: Voice, evaluation: Evaluation) -> list[Tile]:
    return [metric_tile(say, evaluation, metric) for metric in tile_metrics(say, evaluation)]


def tile_metrics(say: Voice, evaluation: Evaluation) -> list[str]:
    """The headline, what decides the verdict, and then the average miss. What is hard to grasp stands last."""
    headline = evaluation.headline.metric
    required = [each.metric for each in by_urgency(evaluation)]
    cost = "cost" if say.currency else None
    miss = None if is_judged_in_percent(say, evaluation) and not say.unit else "mae"
    wanted = dict.fromkeys(present(headline, *required[:1], cost, *required[1:], miss))
    known = [metric for metric in wanted if evaluation.metrics[metric].value is not None][:_MOST_TILES]
    return sorted(known, key=lambda metric: metric in SQUARED and metric not in required)


def metric_tile(say: Voice, evaluation: Evaluation, metric: str) -> Tile:
    mark = required_mark(say, evaluation, metric)
    beside = [simple_rule(evaluation)]
    if (
        evaluation.baseline
        and evaluation.decision.reason("worse_than_constant")
        and metric == evaluation.headline.metric
    ):
        beside.append(evaluation.comparisons[-1])
    others = *(_theirs(say, evaluation, each, metric) for each in beside), _adjusted(say, evaluation, metric)
    notes = present(*others, mark[1] if mark else None)
    if scale := _scale(say, evaluation, metric):  # a share of the figure must not seem to be one of the limit
        notes.insert(0 if metric == "mae" and not say.unit else len(notes), scale)
    if (gloss := f"metric.{metric}.gloss") in say.language:
        notes.append(say(gloss))
    return Tile(
        say("tile.within") if metric == "within" else say.label(metric),
        say.at_scale(metric, evaluation.metrics[metric].value),
        notes,
    )


def _scale(say: Voice, evaluation: Evaluation, metric: str) -> str | None:
    """What a yearly cost is counted over, and how large an average miss is beside the real values."""
    is_one_series = evaluation.data.dated and (evaluation.data.groups or 0) < 2  # "at 12 months a year" says nothing
    if metric == "cost" and say.yearly and not (is_one_series and say.yearly <= _DAYS_A_YEAR):
        return say("tile.volume", number=say.given(say.spec.pricing.volume or 0, "plain"))
    target = say.spec.target
    if metric == "mae" and target.min is not None and target.max is not None and say.unit not in (None, "%"):
        return say("tile.scale", low=say.given(target.min, "plain"), high=say.given(target.max, "plain"))
    mean = evaluation.data.mean_actual
    if metric != "mae" or not mean or evaluation.metrics["wape"].value is None:
        return None
    if say.unit:
        return say("tile.mean", mean=say.amount(mean, "level"))
    return say("tile.share", share=say.figure("wape"))


def _adjusted(say: Voice, evaluation: Evaluation, metric: str) -> str | None:
    advised = advised_adjustment(say, evaluation) if metric == evaluation.headline.metric else None
    return advised and say("word.pair", name=advised[0], value=say.at_scale(metric, advised[1], brief=True))


def _theirs(say: Voice, evaluation: Evaluation, rule: Comparison, metric: str) -> str | None:
    """The figure of today's rule or of a fixed guess, where it is on the same rows."""
    by_design = say.has_side(metric) or metric == "r2"  # a guess is picked to have no lean, and so scores 0
    if evaluation.doubted or rule.rows or (rule.role == "constant" and by_design):
        return None
    value = in_metric(evaluation, rule, metric).value
    if value is None:
        return None
    name = say.first(f"tile.{rule.role}", f"rival.{rule.role}")
    theirs, own = (say.at_scale(metric, each, brief=True) for each in (value, evaluation.metrics[metric].value))
    return say("word.pair", name=name, value=say("tile.level") if theirs == own else theirs)
