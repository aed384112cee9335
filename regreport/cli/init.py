"""regreport init"""

import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from regreport.cli.options import FILE
from regreport.errors import InputError
from regreport.files import refuse_overwrite, write_atomically

Section = dict[str, Any]


@click.command()
@click.argument("data", type=FILE)
@click.option("-o", "--output", type=FILE, default="spec.yaml", show_default=True, help="The spec to write.")
@click.option("--actual", metavar="COLUMN", help="The column of real values, if it is not recognised.")
@click.option("--predicted", metavar="COLUMN", multiple=True, help="The column of predictions; repeat it for rivals.")
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--force", is_flag=True, help="Replace a spec that exists.")
def init(
    data: Path, output: Path, actual: str | None, predicted: tuple[str, ...], sheet: str | None, force: bool
) -> None:
    """Write a first spec for a file of predictions.

    In a terminal, it also asks what errors cost and what miss is acceptable.
    """
    from regreport.reading.assemble import open_table
    from regreport.reading.proposal import propose
    from regreport.reading.roles import Unsure
    from regreport.spec import load_spec
    from regreport.spec.starter import starter_spec

    asking = sys.stdin.isatty() and sys.stdout.isatty()
    refuse_overwrite(output, [data])
    if output.exists() and not force and not (asking and click.confirm(f"{output} exists. Replace it?")):
        raise InputError(f"{output} exists, and was left as it is. Choose another name with -o, or give --force.")
    named = {"actual": actual, "predicted": predicted[0] if len(predicted) == 1 else predicted}
    answers: dict[str, Section] = {"input": {"sheet": sheet}} if sheet else {}
    spec = load_spec({"columns": {role: name for role, name in named.items() if name}, **answers})
    try:
        proposal = propose(open_table(data, spec), spec)
    except Unsure as unsure:
        raise InputError(f"{unsure.problem} Name it with --{unsure.role}.") from None
    answers = {"columns": proposal.columns, **answers}
    if asking:
        print("Press Enter to skip a question.")
        answers |= {"cost": _ask_cost(), "acceptable_error": _ask_acceptable()}
    write_atomically(output, starter_spec(answers, proposal.unreadable_time).encode())
    command = shlex.join(["regreport", "report", str(data), "--spec", str(output)])
    print(f"Wrote {output}. Look it over, then run: {command}")


def _ask(question: str, read: Callable[[str], Section]) -> Section:
    """Until the answer is empty, or `read` takes it."""
    while answer := click.prompt(question, default="", show_default=False, prompt_suffix=" ").strip():
        try:
            return read(answer)
        except InputError as error:
            print(str(error).split(": ", 2)[-1])
    return {}


def _checked(section: str, values: Section) -> Section:
    from regreport.spec import load_spec

    load_spec({section: values})
    return values


def _ask_cost() -> Section:
    def worse(answer: str) -> Section:
        side = answer.lower().removeprefix("too ")
        if side not in ("high", "low", "same"):
            raise InputError("Please answer high, low or same.")
        return {"side": side}

    side = _ask("Which is worse: predicting too high, or too low? [high, low, same]", worse).get("side")
    if side not in ("high", "low"):
        return {"over": 1, "under": 1} if side else {}
    dearer, cheaper = ("over", "under") if side == "high" else ("under", "over")

    def times(answer: str) -> Section:
        cost = _checked("cost", {cheaper: 1, dearer: answer.removesuffix("x").strip()})
        if float(cost[dearer]) < 1:
            raise InputError("Worse means 1 or more times as bad.")
        return cost

    return _ask(f"How many times as bad is too {side} as a miss of the same size the other way?", times)


def _ask_acceptable() -> Section:
    bound = _ask(
        "What miss is acceptable? [such as 5 for five units, or 10%]",
        lambda answer: _checked("acceptable_error", {"relative" if "%" in answer else "absolute": answer}),
    )
    question = "What share of the predictions must be acceptable? [90% if you skip this]"
    return bound and (_ask(question, lambda answer: _checked("acceptable_error", bound | {"share": answer})) or bound)
