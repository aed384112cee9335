"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

FILE = click.Path(readable=False, path_type=Path)  # whoever opens a file says what is wrong with it

spec = click.option("--spec", type=FILE, help="The YAML spec: costs, acceptable error, columns.")
output = click.option(
    "-o", "--output", type=FILE, multiple=True, help="A file to write, in the format of its extension; may be repeated."
)
archive = click.option(
    "--archive", type=FILE, envvar="REGREPORT_ARCHIVE", show_envvar=True, help="The archive, one SQLite file."
)
check = click.option("--check", is_flag=True, help="Exit with status 3 unless the decision is 'use'.")
language = click.option("--language", metavar="L", help="en or zh, instead of the spec's language.")
templates = click.option("--templates", type=FILE, metavar="DIR", help="A folder of your own templates and sentences.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def addressing(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed([
        click.option("--to", metavar="ADDRESS", multiple=True, help="One or more recipients."),
        click.option("--cc", metavar="ADDRESS", multiple=True, help="Recipients of a copy."),
        click.option("--bcc", metavar="ADDRESS", multiple=True, help="Recipients of a blind copy."),
        click.option("--from", "sender", metavar="ADDRESS", help="The sender, instead of REGREPORT_SMTP_FROM."),
        click.option("--dry-run", type=FILE, help="Write the message to this .eml file, and send nothing."),
    ]):  # fmt: skip
        command = option(command)
    return command
