"""The figures under the heading, each beside today's and the required one."""

from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    VISIBLE,
    advised_adjustment,
    catch,
    gain,
    in_metric,
    lead_over,
    proven_against,
    simple_rule,
)
from regreport.words.content import present
from regreport.words.document import Tile
from regreport.words.requirements import by_urgency, is_judged_in_percent, required_mark
from regreport.words.stance import one_chart_serves
from regreport.words.voice import Voice

SQUARED = ("rmse", "mse", "r2")  # hard for a manager to grasp
_MOST_TILES = 3
_DAYS_A_YEAR = 367


def tiles(say: Voice, evaluation: Evaluation) -> list[Tile]:
    return [metric_tile(say, evaluation, metric) for metric in tile_metrics(say, evaluation)]


def tile_metrics(say: Voice, evaluation: Evaluation) -> list[str]:
    """What the comparison shows, what decides the verdict, and the average miss. What is hard to grasp stands last."""
    is_asked_for = evaluation.headline.reason in ("chosen", "explain")
    headline = evaluation.headline.metric if is_asked_for else compared_by(say, evaluation)
    required = [each.metric for each in by_urgency(evaluation)]
    cost = "cost" if say.currency else None
    miss = None if is_judged_in_percent(say, evaluation) and not say.unit else "mae"
    rule = simple_rule(evaluation)
    by_miss = gain("mae", in_metric(evaluation, rule, "mae")) or 0
    is_ruled_out = say.spec.judge_by == "percent" or evaluation.headline.reason in ("total", "mostly_zero")
    if is_ruled_out and _tendency(by_miss) != _tendency(lead_over(evaluation, rule)):  # it would only sow doubt
        miss = None
    wanted = dict.fromkeys(present(headline, *required[:1], cost, *required[1:], miss))
    known = [metric for metric in wanted if evaluation.metrics[metric].value is not None][:_MOST_TILES]
    return sorted(known, key=lambda metric: metric in SQUARED and metric not in required)


def compared_by(say: Voice, evaluation: Evaluation) -> str:
    """A gap in squared errors or penalty points is shown in money or by the average miss, if that tells the same."""
    headline = evaluation.headline.metric
    rule = simple_rule(evaluation)
    others = [each for each in evaluation.comparisons if each is not rule]
    has_rivals = any(each.role == "rival" or lead_over(evaluation, each) < -VISIBLE for each in others)
    is_hard = headline in SQUARED or (headline == "cost" and not say.currency)
    if not is_hard or rule.rows or has_rivals or catch(evaluation) or one_chart_serves(evaluation, headline):
        return headline
    lead = lead_over(evaluation, rule)
    says_money = say.currency and (proven_against(evaluation) or not evaluation.baseline)
    for metric in ("cost", "mae") if says_money else ("mae",):
        share = gain(metric, in_metric(evaluation, rule, metric))
        if share is None or evaluation.rewards_nothing(metric):
            continue
        if _tendency(share) == _tendency(lead) if rule.outcome == "unclear" else share * lead > 0:
            return metric
    return headline


def _tendency(share: float) -> int:
    return (share > VISIBLE) - (share < -VISIBLE)


def metric_tile(say: Voice, evaluation: Evaluation, metric: str) -> Tile:
    beside = [simple_rule(evaluation)]
    if (
        evaluation.baseline
        and evaluation.decision.reason("worse_than_constant")
        and metric == evaluation.headline.metric
    ):
        beside.append(evaluation.comparisons[-1])
    brief = say.on_axes()  # the figure above has a long unit already
    mark = required_mark(brief, evaluation, metric)
    others = *(_theirs(brief, evaluation, each, metric) for each in beside), _adjusted(brief, evaluation, metric)
    notes = present(*others, mark[1] if mark else None)
    if scale := _scale(say, evaluation, metric):  # a share of the figure must not seem to be one of the limit
        notes.insert(0 if metric == "mae" and not say.unit else len(notes), scale)
    if (gloss := f"metric.{metric}.gloss") in say.language and say.unit_of(metric) != "share":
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
        return say.once(say("tile.mean", mean=(say if say.unit == "%" else say.on_axes()).amount(mean, "level")))
    return say("tile.share", share=say.figure("wape"))


def _adjusted(say: Voice, evaluation: Evaluation, metric: str) -> str | None:
    advised = advised_adjustment(say, evaluation, metric)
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
