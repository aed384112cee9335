"""The command line. Each command imports what it needs when it runs, so that --help and listings start at once."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from regreport.cli import archive, demo, init, reports
from regreport.cli.console import messages
from regreport.errors import InputError, SystemFailure
from regreport.version import __version__

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (demo.demo, init.init, reports.report, reports.render, reports.send, reports.imputation):
    app.command()(command)
app.add_typer(archive.app, name="archive")

_TAKES_SEVERAL = ("-o", "--output", "--to", "--cc", "--bcc", "--filled")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"regreport {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _regreport(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Predictions and a cost spec in, a report that a manager can act on out. Start with: regreport demo

    Exit status: 0 done; 1 something outside failed; 2 bad input or spec; 3 --check found the verdict is not 'meets'.
    """


def _one_option_each(arguments: list[str]) -> list[str]:
    """`--to a b` as `--to a --to b`. Only once the command has its file, which could otherwise be taken for a value."""
    command, first = [*arguments, "", ""][:2]
    if command != "imputation" and (command not in ("render", "send") or first.startswith("-")):
        return arguments
    spread: list[str] = []
    option = None
    for argument in arguments:
        if argument.startswith("-"):
            option = argument if argument in _TAKES_SEVERAL else None
        elif option and spread[-1] != option:
            spread.append(option)
        spread.append(argument)
    return spread


def main() -> None:
    gc.set_threshold(200_000, 50, 50)  # imports and page layout make many objects and little garbage
    atexit.register(gc.freeze)  # nor is any worth looking for on the way out
    try:
        with messages():
            app(_one_option_each(sys.argv[1:]), prog_name="regreport")
    except (InputError, SystemFailure) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except MemoryError:
        sys.exit("Error: there is not enough memory for this data.")
