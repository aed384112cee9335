"""The questions of `regreport init`. Each answer is checked by the spec's own rules, and asked again if it fails."""

import re
from collections.abc import Callable
from typing import Any

import click

from regreport.errors import InputError, listed
from regreport.reading.table import Table
from regreport.spec import load_spec
from regreport.spec.values import is_percent

Section = dict[str, Any]

_SIDES = {"over": "too high", "under": "too low"}
_CURRENCY = re.compile(r"[A-Z]{3}|usd|eur|gbp|cny|[A-Z]{0,2}[$€£¥₹]|元")


def interview(table: Table, cost_columns: dict[str, str | None]) -> dict[str, Section]:
    print("Press Enter to skip a question.")
    return {"cost": _ask_cost(table, cost_columns), "acceptable_error": _ask_acceptable()}


def _ask(question: str, read: Callable[[str], Section]) -> Section:
    """Until the answer is empty, or `read` takes it."""
    while answer := click.prompt(question, default="", show_default=False, prompt_suffix=" ").strip():
        try:
            return read(answer)
        except InputError as error:
            print(re.sub(r"^spec: [\w.]+: ", "", str(error)))
    return {}


def _checked(section: str, values: Section) -> Section:
    load_spec({section: values})
    return values


def _ask_cost(table: Table, cost_columns: dict[str, str | None]) -> Section:
    def worse(answer: str) -> Section:
        if (side := answer.lower().removeprefix("too ")) in ("high", "low", "same"):
            return {"side": side}
        if not _CURRENCY.fullmatch(answer):
            raise InputError("Please answer high, low or same, or give a currency such as USD.")
        return {"currency": answer.upper()}

    print("If you know what errors cost in money, answer the next question with the currency, such as USD. You can")
    print("then give prices for each unit, free misses, fixed charges and caps, as numbers or as columns of the file.")
    if cost_columns:
        print(f"These columns look like costs: {listed(cost_columns)}.")
    answer = _ask("Which is worse: predicting too high, or too low? [high, low, same, or a currency]", worse)
    if "currency" in answer:
        return _ask_money(answer["currency"], table, cost_columns)
    if not answer:
        return {}
    return {"over": 1, "under": 1} if answer["side"] == "same" else _ask_ratio(answer["side"])


def _ask_ratio(side: str) -> Section:
    dearer, cheaper = ("over", "under") if side == "high" else ("under", "over")

    def times(answer: str) -> Section:
        cost = _checked("cost", {cheaper: 1, dearer: answer.removesuffix("x").strip()})
        if float(cost[dearer]) < 1:
            raise InputError("Worse means 1 or more times as bad.")
        return cost

    return _ask(f"How many times as bad is too {side} as a miss of the same size the other way?", times)


def _ask_money(currency: str, table: Table, cost_columns: dict[str, str | None]) -> Section:
    cost: Section = {}
    for side, words in _SIDES.items():
        print(f"When a prediction is {words}:")
        likely = [name for name, own in cost_columns.items() if own == side] or list(cost_columns)
        cost[side] = _ask_side(table, f"the column {listed(likely, 3)}" if likely else "a column's name")
        if cost[side] == 0:
            print(f"  So {words} costs nothing.")
    try:
        _checked("cost", cost)
    except InputError:
        print("Neither side has a price, so the costs are left for you to fill in.")
        return {}
    volume = _ask("How many predictions are made in a year?", lambda answer: _checked("cost", {"volume": answer}))
    return cost | {"currency": currency} | volume


def _ask_side(table: Table, column: str) -> Any:
    """`column` suggests one in a question. A price per unit stands in while the rule has no charge of its own yet."""
    rule: Section = {}

    def ask(question: str, key: str) -> Section:
        return _ask_amount(table, f"  {question}", key, lambda part: {"per_unit": 1} | rule | part)

    rule |= ask("Is a small miss free? Up to what size? [such as 5, or 2% of the actual]", "free")
    beyond = " beyond that" if rule else ""
    rule |= ask(f"What does each unit off{beyond} cost? [such as 0.5, or {column}]", "per_unit")
    rule |= ask(f"Is there a fixed charge for a miss{beyond}? [such as 10, or 2% of the actual]", "flat")
    while step := _ask_step(table, rule):
        if step.keys() != {"beyond"}:
            rule["steps"] = [*rule.get("steps", []), step]
    if rule.keys() <= {"free"}:
        return 0
    rule |= ask("What is the most that one miss can cost?", "cap")
    return rule["per_unit"] if rule.keys() == {"per_unit"} else rule


def _ask_step(table: Table, rule: Section) -> Section:
    step: Section = {}

    def with_step(part: Section) -> Section:
        return rule | {"steps": [*rule.get("steps", []), {"flat": 1} | step | part]}

    step |= _ask_amount(table, "  Does a larger miss bring a further charge? Beyond what size?", "beyond", with_step)
    if step:
        step |= _ask_amount(table, "    What is then charged once?", "flat", with_step)
        step |= _ask_amount(table, "    What is then added for each further unit?", "per_unit", with_step)
    return step


def _ask_amount(table: Table, question: str, key: str, rule_with: Callable[[Section], Section]) -> Section:
    """A number, a percentage or a column. It is checked within the rule that `rule_with` makes of it."""

    def read(answer: str) -> Section:
        name = table.find(answer.strip("'\""))
        part = {key: {"column": name} if name and not re.fullmatch(r"[\d.]+", answer) else answer.strip("$€£¥ ")}
        _checked("cost", {"over": rule_with(part)})
        return part

    return _ask(question, read)


def _ask_acceptable() -> Section:
    bound = _ask(
        "What miss is acceptable? [such as 5 for five units, or 10%]",
        lambda answer: _checked("acceptable_error", {"relative" if is_percent(answer) else "absolute": answer}),
    )
    if not bound:
        return {}
    question = "What share of the predictions must be acceptable? [90% if you skip this]"
    return bound | _ask(question, lambda answer: _checked("acceptable_error", bound | {"share": answer}))
