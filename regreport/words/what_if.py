"""How far the choice hangs on the prices of a miss, and on the measure."""

import math

from regreport.record.options import Flip
from regreport.record.schema import Evaluation
from regreport.words.comparisons import (
    is_behind,
    name_of,
    proven_against,
)
from regreport.words.document import Cell, Paragraph, Table
from regreport.words.prices import in_money, priced_miss
from regreport.words.voice import Voice

_TIMES = {0.5: "half", 1: "same", 2: "twice"}


def what_if_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """For a saving that is proven, or that would turn into a loss."""
    rule = evaluation.baseline
    changes_sign = len({each.saving > 0 for each in evaluation.what_if}) > 1
    if not evaluation.what_if or not rule or not say.priced or evaluation.doubted:
        return None
    passed_over = evaluation.decision.reason("worse_than_constant") or evaluation.decision.advises("add_margin")
    if passed_over or not (changes_sign or proven_against(evaluation)):
        return None
    loses = any(each.saving < 0 for each in evaluation.what_if)
    rows = []
    for each in evaluation.what_if:
        per_year = say.spec.pricing.yearly(each.saving)
        saving = each.saving if per_year is None else per_year
        bounds = (rule.saving_per_year_interval or rule.saving_interval or ()) if each.under_times == 1 else ()
        figures = [abs(figure) for figure in (saving, *bounds)]  # with its bounds, it is rounded as in the heading
        amount = say.amounts(figures, "cost" if per_year is None else "total")[0]
        price = _price(say, each.under_times) or say(f"what_if.times.{_TIMES[each.under_times]}")
        text: str = amount
        if loses:
            text = amount if per_year is None else say("unit.per_year", amount=amount)
            text = say("what_if.loses" if saving < 0 else "what_if.gains", amount=text)
        rows.append([price, Cell(text, saving)])
    saves = "what_if.saves_a_year" if say.yearly else "what_if.saves"
    per_unit = _price(say, 1) and say.spec.pricing.shape == "linear"
    head = [
        say("what_if.unit_price" if per_unit else "what_if.price", unit=priced_miss(say)[0]),
        say("what_if.switch" if loses else saves),
    ]
    marked = [place for place, each in enumerate(evaluation.what_if) if each.under_times == 1]
    return Table("", head, rows, marked=marked, name=say("what_if.sheet"))


def _price(say: Voice, times: float) -> str | None:
    """The price of too low, that many times as large. None where it is no single amount of money."""
    prices = say.spec.pricing.prices
    if not prices or not say.currency:
        return None
    price = prices[1] * priced_miss(say)[1] * times
    return say.given(price, "total") if times in _TIMES else say.amount(price, "total")


def flip_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    """The price of too low at which the choice flips: against today's rule, and against the nearest rival."""
    if not say.priced or evaluation.doubted:
        return None
    rule = evaluation.baseline
    against_rule = [each for each in evaluation.flips if rule and each.name == rule.name]
    against_rivals = [each for each in evaluation.flips if each not in against_rule]
    nearest = sorted(against_rivals, key=lambda each: abs(math.log(each.under_times)))[:1]
    told = [each for each in (*against_rule, *nearest) if each != near_flip(evaluation)]  # that one is a step
    return say.join(*(_flip(say, evaluation, each) for each in told)) or None


def near_flip(evaluation: Evaluation) -> Flip | None:
    """Where the cost decides for today's rule, and a price that is not far from the stated one would reverse that."""
    rule = evaluation.baseline
    if not rule or evaluation.headline.metric != "cost" or not is_behind(evaluation):
        return None
    near = (each for each in evaluation.flips if min(_TIMES) <= each.under_times <= max(_TIMES))
    return next((each for each in near if each.name == rule.name), None)


def confirm_price(say: Voice, flip: Flip) -> Paragraph:
    change = say.amount(abs(flip.under_times - 1), "share")
    text = say("flip.if_higher" if flip.under_times > 1 else "flip.if_lower", share=change)
    return Paragraph(text, say("flip.confirm"))


def _flip(say: Voice, evaluation: Evaluation, flip: Flip) -> str:
    beyond = "above" if flip.under_times > 1 else "below"
    stated = say("flip.of_stated", share=say.amount(flip.under_times, "percent"))
    if price := _price(say, flip.under_times):
        stated = say("flip.in_place", price=price, stated=_price(say, 1))
    names = [say("option.model"), _method_name(say, evaluation, flip.name)]
    winner, loser = names if flip.model_cheaper == beyond else reversed(names)
    return say(f"flip.{beyond}", price=stated, winner=winner, loser=loser)


def measure_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    """Another usual measure would pick another method: which, and what that choice would cost."""
    pick = evaluation.other_pick
    chosen = evaluation.recommended
    if pick is None or (chosen and chosen.name == pick.name):
        return None
    slots = {"metric": say.metric(pick.metric), "name": _method_name(say, evaluation, pick.name)}
    if not say.currency or pick.extra_cost <= 0:
        return say("other_pick.metric", headline=say.metric(pick.headline.metric), **slots)
    flip = next((each for each in evaluation.flips if each.name == pick.instead_of), None)
    if flip and all(each.name != pick.name for each in evaluation.comparisons):  # the model is dearer on one side only
        return say("other_pick.side", side=say.side("low" if flip.model_cheaper == "below" else "high"), **slots)
    return say("other_pick.money", amount=in_money(say, pick.extra_cost), **slots)


def _method_name(say: Voice, evaluation: Evaluation, name: str) -> str:
    other = next((each for each in evaluation.comparisons if each.name == name and each.role != "constant"), None)
    return name_of(say, other) if other else say("option.model")
