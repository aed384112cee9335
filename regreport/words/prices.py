"""What a miss costs, and what a saving comes to."""

from collections.abc import Iterator

from regreport.record.estimates import Range
from regreport.spec import Column, Percent, Rule, Step
from regreport.words.document import Cell, Table
from regreport.words.language import capital
from regreport.words.voice import Voice

_CHARGES_LISTED = 8


def price_sentence(say: Voice) -> str | None:
    """Where each side has one price."""
    cost = say.spec.pricing
    over, under = cost.rules
    if not say.priced or not (over.plain and under.plain):
        return None

    if cost.shape == "linear" and cost.prices and min(cost.prices) > 0 and cost.uneven and not say.currency:
        times = say.given(max(cost.prices) / min(cost.prices), "times", digits=3)
        side, other = ("low", "high") if dearer_side(say) == "low" else ("high", "low")
        return say("prices.linear.ratio", times=times, side=say.side(side), other=say.side(other))
    unit, size = priced_miss(say)

    def price(rule: Rule) -> str:
        amount = rule.per_unit * size if isinstance(rule.per_unit, float | int) else rule.per_unit
        return _amount(say, amount, "total") if amount else say("prices.nothing")

    key = f"prices.{cost.shape}.{'sides' if cost.uneven else 'both'}"
    return say(key, over=price(over), under=price(under), one=say.given(1, "target"), unit=unit)


def price_table(say: Voice) -> Table | None:
    """Where a side has a free miss, a flat charge, steps or a cap."""
    cost = say.spec.pricing
    over, under = cost.rules
    if over.plain and under.plain:
        return None
    sides = [(say.side("low"), under), (say.side("high"), over)] if cost.uneven else [(say("word.either_way"), over)]
    rows = [row for side, rule in sides for row in _charges(say, capital(side), rule)]
    note = say.unlisted(len(rows) - _CHARGES_LISTED)
    head = say.columns("miss", "cost")
    return Table("", head, rows, prose=(0, 1), note=note, name=say("prices.table"), shown=_CHARGES_LISTED)


def _charges(say: Voice, side: str, rule: Rule) -> Iterator[list[str]]:
    if rule.costs_nothing:
        yield [side, say("prices.nothing")]
        return
    further = False
    parts: list[Rule | Step] = [rule, *(rule.steps or ())]
    for part in parts:
        start = part.free if isinstance(part, Rule) else part.beyond
        if charge := _charge(say, part):
            miss = say("prices.beyond", side=side, size=_amount(say, start, "target")) if start else side
            yield [miss, say("prices.further", charge=charge) if further else charge]
            further = True
    if rule.cap:
        yield [say("prices.cap", side=side), _amount(say, rule.cap, "total")]


def _charge(say: Voice, part: Rule | Step) -> str | None:
    stated = {"flat": part.flat, "price": part.per_unit}
    amounts = {name: _amount(say, amount, "total") for name, amount in stated.items() if amount}
    return say(f"prices.charge.{'_'.join(amounts)}", unit=priced_miss(say)[0], **amounts) if amounts else None


def priced_miss(say: Voice) -> tuple[str, int]:
    """The miss that a price is told for, in words and in units. "Each $1 costs $0.03" reads as a riddle."""
    cost = say.spec.pricing
    if say.unit and say.language.is_money(say.unit):
        size = 100 if cost.shape == "linear" and cost.prices and max(cost.prices) < 1 else 1
        return say.given(size, "target"), size
    return say.language.singular(say.miss_unit) if say.miss_unit else say("prices.unit"), 1


def _amount(say: Voice, amount: float | Column | Percent, unit: str) -> str:
    if isinstance(amount, Column):
        return say("prices.column", name=say.words(amount.column))
    if isinstance(amount, Percent):
        return say("tolerance.relative", relative=say.given(amount.share, "percent"))
    return say.given(amount, unit)


def dearer_side(say: Voice) -> str | None:
    """`low` or `high`, where one side costs more at every size of miss."""
    cost = say.spec.pricing
    over, under = cost.prices or [0 if rule.costs_nothing else 1 for rule in cost.rules]
    return "low" if under > over else "high" if over > under else None


def saved(say: Voice, per_row: float, bounds: Range | None, per_year: float | None) -> tuple[Cell, Cell]:
    """The size of a saving or a loss, by the year where the volume is known, and its range."""
    factor = (1 if per_year is None else per_year / (per_row or 1)) * (-1 if per_row < 0 else 1)
    figures = [per_row * factor, *sorted(bound * factor for bound in bounds or ())]
    amount, *ends = say.amounts(figures, "total")
    text = say.amounts(figures, "cost")[0] if per_year is None else say("unit.per_year", amount=amount)
    return Cell(text, amount.value), say.range(*ends) if ends else Cell("")


def in_money(say: Voice, per_row: float) -> Cell:
    """The size of a saving or a loss, by the year where the volume is known."""
    return saved(say, per_row, None, say.spec.pricing.yearly(per_row))[0]
