"""The headline figure: its tiles, and why it was chosen."""

import math

from regreport.record.schema import Evaluation
from regreport.words.document import Paragraph, Tile
from regreport.words.rivals import simple_rule, simple_rule_tile
from regreport.words.verdict import figures_of
from regreport.words.voice import ROWS_FOR_SPREAD, Voice


def headline_line(say: Voice, evaluation: Evaluation) -> str:
    metric = evaluation.headline.metric
    return say("headline.line", metric=say.metric(metric), value=figures_of(say, evaluation, metric)[0])


def metric_tile(say: Voice, evaluation: Evaluation, metric: str, *notes: str) -> Tile:
    value, *bounds = figures_of(say, evaluation, metric)
    if metric != evaluation.headline.metric:
        return Tile(say.label(metric), value, notes)
    unsure = say("headline.too_little" if evaluation.data.shortage else "headline.no_range")
    likely = say.between("headline.likely", *bounds) if bounds else unsure
    return Tile(say("headline.label", metric=say.metric(metric)), value, [likely, *notes])


def tiles(say: Voice, evaluation: Evaluation) -> list[Tile]:
    """The headline, the simple rule by the same measure, and the money or the average miss."""
    headline, metrics = evaluation.headline.metric, evaluation.metrics
    beside = ["cost"] * bool(say.currency) + ["mae"] + ["p90_ae"] * (evaluation.data.rows_used >= ROWS_FOR_SPREAD)
    shown = [id for id in dict.fromkeys([headline, *beside]) if metrics[id].value is not None][:2]
    own = [metric_tile(say, evaluation, id, *_yardstick(say, evaluation, id)) for id in shown]
    rule = simple_rule(evaluation)
    if rule.value is None or (rule.role == "constant" and evaluation.data.rows_used < ROWS_FOR_SPREAD):
        return own
    return [own[0], simple_rule_tile(say, evaluation), *own[1:]]


def _yardstick(say: Voice, evaluation: Evaluation, metric: str) -> list[str]:
    value, mean, costs = evaluation.metrics[metric].value or 0, evaluation.data.mean_actual, evaluation.costs
    if metric == "cost" and costs and say.currency:
        if costs.per_year is None:
            return [say("headline.in_test", amount=say.amount(costs.total, "total"))]
        return [say("headline.per_year", amount=say.amount(costs.per_year, "total"))]
    if metric in ("mae", "p90_ae") and mean:
        return [say("headline.of_mean", share=say.amount(value / mean, "percent"))]
    if metric == "mae" and evaluation.data.rows_used >= ROWS_FOR_SPREAD:
        return [say("headline.most", amount=say.amount(evaluation.metrics["p90_ae"].value, "target"))]
    return []


def why_this_number(say: Voice, evaluation: Evaluation) -> Paragraph:
    headline = evaluation.headline
    slots = {}
    if headline.wanted:
        why = say(f"unavailable.{evaluation.metrics[headline.wanted].unavailable}")
        slots = {"wanted": say.metric(headline.wanted), "why": why}
    priced = headline.metric == "cost" and say.priced
    sentences = [
        prices(say, evaluation) if priced else None,
        say(f"why.{headline.reason}", **slots),
        cost_split(say, evaluation) if priced else _reading(say, evaluation),
        say("why.disagrees") if headline.disagrees_with_costs else None,
        *(say(f"why.overridden.{wish}") for wish in headline.overridden),
    ]
    return Paragraph(say.join(*sentences), say("why.title", metric=say.metric(headline.metric)))


def prices(say: Voice, evaluation: Evaluation) -> str:
    """In money, by the example of a round miss of the usual size."""
    cost = say.spec.pricing
    over, under = cost.prices
    growth = say("prices.quadratic") if cost.shape == "quadratic" else None
    if not say.currency:
        dearer, cheaper = ("under", over) if under > over else ("over", under)
        if not cheaper:
            return say.join(say(f"prices.only_{dearer}"), growth)
        return say.join(say(f"prices.{dearer}", times=say.given(max(over, under) / cheaper, "times", 3)), growth)
    miss = 10.0 ** math.floor(math.log10(evaluation.metrics["mae"].value or 10))
    miss *= 2 if miss == 1 else 1  # the unit is a plural
    size = {"linear": miss, "quadratic": miss**2, "per_miss": 1}[cost.shape]
    kind = ("flat" if cost.shape == "per_miss" else "sized") + ("_uneven" if cost.uneven else "")
    high, low = (say.given(price * size, "total") for price in (over, under))
    return say.join(say(f"prices.{kind}", miss=say.given(miss, "target"), high=high, low=low), growth)


def cost_split(say: Voice, evaluation: Evaluation) -> str | None:
    costs = evaluation.costs
    if not costs or not costs.total:
        return None
    name, side = max(("under", costs.under), ("over", costs.over), key=lambda side: side[1].total)
    part, share = (say.amount(v, "percent") for v in (side.rows / evaluation.data.rows_used, side.total / costs.total))
    return say(f"cost.caused.{name}", part=part, share=share)


def _reading(say: Voice, evaluation: Evaluation) -> str | None:
    """What the headline's value means, and no more than that."""
    metric, value = evaluation.headline.metric, evaluation.headline.value or 0
    if metric == "r2":
        return say("reading.r2", share=say.amount(value, "percent")) if value > 0 else say("reading.r2_negative")
    if metric in ("mae", "mape", "wape", "rmse"):
        value_text, mae = (figures_of(say, evaluation, id)[0] for id in (metric, "mae"))
        return say(f"reading.{metric}", value=value_text, mae=mae)
    meaning = say(f"metric.{metric}.meaning") if metric not in ("within", "cost") else None
    return say.join(meaning, top_tenth(say, evaluation) if metric in ("spearman", "ndcg") else None)


def top_tenth(say: Voice, evaluation: Evaluation) -> str | None:
    if not evaluation.ranking:
        return None
    found, chance = (say.amount(v, "share") for v in (evaluation.ranking.top_found, evaluation.ranking.by_chance))
    return say("reading.top_tenth", found=found, chance=chance)
