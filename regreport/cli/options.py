"""Options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(readable=False, path_type=Path)  # whoever opens a file says what is wrong with it

spec = click.option("--spec", type=FILE, help="The YAML spec: costs, acceptable error, columns.")
output = click.option(
    "-o", "--output", type=FILE, multiple=True, help="A .html, .pdf, .json, .md or .eml file to write; may be repeated."
)
archive = click.option(
    "--archive", type=FILE, envvar="REGREPORT_ARCHIVE", show_envvar=True, help="The archive, one SQLite file."
)
check = click.option("--check", is_flag=True, help="Exit with status 3 unless the decision is 'use'.")
language = click.option("--language", metavar="L", help="en or zh, instead of the spec's language.")
templates = click.option("--templates", type=FILE, metavar="DIR", help="A folder of your own templates and sentences.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
