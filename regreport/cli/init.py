"""regreport init"""

import shlex
import sys
from pathlib import Path
from typing import Any

import click

from regreport.cli.options import FILE
from regreport.errors import InputError
from regreport.files import refuse_overwrite, write_atomically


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
    from regreport.cli.interview import interview
    from regreport.reading.proposal import propose
    from regreport.reading.roles import Unsure
    from regreport.reading.sources import open_table
    from regreport.spec import load_spec
    from regreport.spec.starter import starter_spec

    asking = sys.stdin.isatty() and sys.stdout.isatty()
    refuse_overwrite(output, [data])
    if output.exists() and not force and not (asking and click.confirm(f"{output} exists. Replace it?")):
        raise InputError(f"{output} exists, and was left as it is. Choose another name with -o, or give --force.")
    named = {"actual": actual, "predicted": predicted[0] if len(predicted) == 1 else predicted}
    answers: dict[str, dict[str, Any]] = {"input": {"sheet": sheet}} if sheet else {}
    spec = load_spec({"columns": {role: name for role, name in named.items() if name}, **answers})
    table = open_table(data, spec)
    try:
        proposal = propose(table, spec)
    except Unsure as unsure:
        raise InputError(f"{unsure.problem} Name it with --{unsure.role}.") from None
    answers |= interview(table, proposal.costs) if asking else {}
    write_atomically(output, starter_spec(proposal, answers).encode())
    command = shlex.join(["regreport", "report", str(data), "--spec", str(output)])
    print(f"Wrote {output}. Look it over, then run: {command}")
