"""The figures under the banner: the saving, the headline with why it was chosen, and what the requirement is about."""

from regreport.record.figures import Comparison, Range
from regreport.record.schema import Evaluation
from regreport.words.document import Cell, Tile
from regreport.words.prices import dearer_side, saved
from regreport.words.requirements import by_urgency, requirement_on, tolerance, you_require
from regreport.words.voice import Voice

_MOST_TILES = 3


def headline_line(say: Voice, evaluation: Evaluation) -> str:
    metric = evaluation.headline.metric
    return say("headline.line", metric=say.metric(metric), value=say.figure(metric))


def tiles(say: Voice, evaluation: Evaluation) -> list[Tile]:
    saving = _saving(say, evaluation)
    required = [each.metric for each in by_urgency(evaluation)]
    wanted = [evaluation.headline.metric, *required[:1], *["cost"] * bool(say.currency), *required[1:]]
    wanted += ["mae"] * (say.unit_of(wanted[0]) != "percent")
    shown = [id for id in dict.fromkeys(wanted) if evaluation.metrics[id].value is not None]
    figures = [metric_tile(say, evaluation, id, _why(say, evaluation) if id == wanted[0] else "") for id in shown]
    return [*filter(None, [saving]), *figures][:_MOST_TILES]


def metric_tile(say: Voice, evaluation: Evaluation, metric: str, why: str = "") -> Tile:
    """The headline is the one with a `why`."""
    requirement, likely = requirement_on(evaluation, metric), say.likely(metric)
    gloss = f"metric.{metric}.gloss"
    notes = [
        tolerance(say) if metric == "within" else say(gloss) if gloss in say.language else "",
        likely and say("headline.likely", span=likely),
        you_require(say, requirement) if requirement else _yardstick(say, evaluation, metric),
        why,
    ]
    return Tile(say.label(metric), say.figure(metric), [note for note in notes if note])


def _yardstick(say: Voice, evaluation: Evaluation, metric: str) -> str:
    """A second percentage beside one that the model is judged by would be taken for it."""
    mae, mean = evaluation.metrics[metric].value, evaluation.data.mean_actual
    in_percent = any(say.unit_of(each.metric) == "percent" for each in evaluation.verdict.requirements)
    if metric != "mae" or not mae or not mean or in_percent:
        return ""
    return say("headline.of_mean", mean=say.amount(mean, "level"))


def _why(say: Voice, evaluation: Evaluation) -> str:
    headline, prices = evaluation.headline, say.spec.pricing.prices
    if headline.wanted:
        why = say(f"unavailable.{evaluation.metrics[headline.wanted].unavailable}")
        return say("why.undefined", wanted=say.metric(headline.wanted), why=why)
    if headline.reason == "uneven_costs" and prices and min(prices):
        return say(f"why.dearer.{dearer_side(say)}", times=say.given(max(prices) / min(prices), "times", 3))
    return say(f"why.{headline.reason}", zeros=say.amount(evaluation.data.zero_share, "share"))


def proven_against(evaluation: Evaluation) -> Comparison | None:
    """Today's rule, where the test stands and the interval of the difference in cost excludes zero."""
    rule = evaluation.baseline
    low, high = (rule.saving_interval if rule else None) or (0, 0)
    if not rule or evaluation.decision.reason("doubt", "missing_predictions") or evaluation.rewards_nothing("cost"):
        return None
    return None if low <= 0 <= high or rule.only_by_zeros or rule.at_worst not in (None, rule.outcome) else rule


def _saving(say: Voice, evaluation: Evaluation) -> Tile | None:
    if not say.currency:
        return None
    if (rule := proven_against(evaluation)) and rule.saving and rule.saving_interval:
        label = "saving.over_rule" if rule.saving > 0 else "saving.lost"
        return _money_tile(say, label, rule.saving, rule.saving_interval, rule.saving_per_year)
    decision = evaluation.decision  # beside today's rule, any other saving would be taken for one over it
    advised = decision.advises("adjust") and (decision.reason("adjust_it") or not evaluation.baseline)
    if advised and (change := evaluation.adjustment) and change.interval and change.measure == "cost":
        return _money_tile(say, "saving.adjusted", change.saving, change.interval, change.saving_per_year)
    return None


def _money_tile(say: Voice, label: str, per_row: float, bounds: Range, per_year: float | None) -> Tile:
    amount, likely = saved(say, per_row, bounds, per_year)
    amount = amount if per_row > 0 else Cell(say("saving.extra", amount=amount), amount.value)
    notes = [say("headline.likely", span=likely), *[say("saving.if_typical")] * (per_year is not None)]
    return Tile(say(label), amount, notes)
