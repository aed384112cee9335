"""The commands that make, draw and send a report."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import regreport
from regreport.cli import options
from regreport.cli.console import progress
from regreport.cli.options import FILE
from regreport.errors import InputError, SystemFailure
from regreport.files import check_outputs

if TYPE_CHECKING:
    from regreport.result import Result

_DEFAULT_OUTPUTS = [Path("report.html"), Path("report.pdf")]


@click.command()
@click.argument("data", type=FILE)
@options.spec
@click.option("--actuals", type=FILE, help="The truth in its own file, joined on columns.id.")
@options.output
@options.archive
@options.check
@options.language
@options.templates
def report(output: Sequence[Path], archive: Path | None, check: bool, **given: Any) -> None:
    """Judge predictions and write the report.

    DATA is CSV, TSV, Excel, Parquet or JSON Lines; - is standard input. Without -o, the report goes to report.html and
    report.pdf.
    """

    inputs = [given["data"], given["spec"], given["actuals"]]
    _issue(lambda: regreport.evaluate(**given), inputs, output, archive, check)


@click.command()
@click.option("--truth", type=FILE, required=True, help="The complete table.")
@click.option("--masked", type=FILE, required=True, help="The table with values hidden.")
@click.option("--filled", type=FILE, required=True, multiple=True, help="Filled tables, named after their methods.")
@click.option("--categorical", metavar="COLUMN", multiple=True, help="A column whose numbers are categories.")
@options.spec
@options.output
@options.archive
@options.check
@options.language
@options.templates
def imputation(output: Sequence[Path], archive: Path | None, check: bool, **given: Any) -> None:
    """Judge how well missing values were filled."""
    inputs = [given["truth"], given["masked"], given["spec"], *given["filled"]]
    _issue(lambda: regreport.imputation.evaluate(**given), inputs, output, archive, check)


def _issue(
    evaluate: Callable[[], "Result"],
    inputs: list[Path | None],
    output: Sequence[Path],
    archive: Path | None,
    check: bool,
) -> None:
    def keep(result: "Result") -> None:
        if archive:
            regreport.Archive(archive).add(result)

    paths = check_outputs(output or _DEFAULT_OUTPUTS, [path for path in (*inputs, archive) if path])
    with progress():
        result = evaluate()
        if archive:
            result = regreport.Archive(archive).with_previous(result)
        verdict = str(result)
    print(verdict, flush=True)
    with progress():
        try:
            result.save(*paths)
        except SystemFailure:  # a file that could not be written is no reason to lose the evaluation
            keep(result)
            raise
        keep(result)
    if check and result.decision != "use":
        raise click.exceptions.Exit(3)


def _open_record(record: str, archive: Path | None) -> "Result":
    if Path(record).suffix or Path(record).exists():
        return regreport.load(record)
    if not archive:
        raise InputError(f"There is no file {record}. For an id, name the archive with --archive or REGREPORT_ARCHIVE.")
    return regreport.Archive(archive).get(record)


@click.command()
@click.argument("record")
@options.output
@options.archive
@options.language
@options.templates
def render(record: str, output: Sequence[Path], archive: Path | None, **look: Any) -> None:
    """Draw a stored evaluation again, without its data.

    RECORD is a .json record, a PDF made by regreport, or an id in the archive.
    """
    result = _open_record(record, archive)
    result.save(*output or _DEFAULT_OUTPUTS, **look)
    print(result.outputs(**look).doc.subject)


@click.command()
@click.argument("record")
@click.option("--to", metavar="ADDRESS", multiple=True, help="One or more recipients.")
@click.option("--cc", metavar="ADDRESS", multiple=True, help="Recipients of a copy.")
@click.option("--bcc", metavar="ADDRESS", multiple=True, help="Recipients of a blind copy.")
@click.option("--from", "sender", metavar="ADDRESS", help="The sender, instead of REGREPORT_SMTP_FROM.")
@click.option("--dry-run", type=FILE, help="Write the message to this .eml file, and send nothing.")
@options.archive
@options.language
@options.templates
def send(record: str, archive: Path | None, **given: Any) -> None:
    """E-mail page one, with the PDF attached.

    RECORD is a .json record, a PDF made by regreport, or an id in the archive. The server is set by
    REGREPORT_SMTP_HOST, _PORT, _USER, _PASSWORD, _SECURITY and _CA_FILE.
    """
    recipients = _open_record(record, archive).send(**given)
    print(f"{'Would go' if given['dry_run'] else 'Sent'} to {', '.join(recipients)}")
