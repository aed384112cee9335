"""The commands that make, draw and send a report."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from regreport.cli.console import progress
from regreport.cli.options import ArchiveFile, Check, LanguageCode, OutputFiles, Record, SpecFile, Templates
from regreport.errors import InputError
from regreport.files import check_outputs

if TYPE_CHECKING:
    from regreport.result import Result

_DEFAULT_OUTPUTS = [Path("report.html"), Path("report.pdf")]


def report(
    data: Annotated[Path, Argument(help="Predictions as CSV, TSV, Excel, Parquet or JSON Lines; - is standard input.")],
    spec: SpecFile = None,
    actuals: Annotated[Path | None, Option(help="The truth in its own file, joined on columns.id.")] = None,
    output: OutputFiles = None,
    archive: ArchiveFile = None,
    check: Check = False,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Judge predictions and write the report.

    Without -o, it writes report.html and report.pdf.
    """

    def evaluate() -> "Result":
        from regreport.api import evaluate

        return evaluate(data, spec, actuals=actuals, language=language, templates=templates)

    _issue(evaluate, [data, spec, actuals], output, archive, check)


def imputation(
    truth: Annotated[Path, Option(help="The complete table.")],
    masked: Annotated[Path, Option(help="The table with values hidden.")],
    filled: Annotated[list[Path], Option(help="One or more filled tables; each file's name is its method's.")],
    spec: SpecFile = None,
    categorical: Annotated[list[str] | None, Option(help="A column whose numbers are categories.")] = None,
    output: OutputFiles = None,
    archive: ArchiveFile = None,
    check: Check = False,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Judge how well missing values were filled."""

    def evaluate() -> "Result":
        from regreport.imputation import evaluate

        return evaluate(
            truth=truth,
            masked=masked,
            filled=filled,
            spec=spec,
            categorical=categorical or (),
            language=language,
            templates=templates,
        )

    _issue(evaluate, [truth, masked, spec, *filled], output, archive, check)


def _issue(
    evaluate: Callable[[], "Result"],
    inputs: list[Path | None],
    output: list[Path] | None,
    archive: Path | None,
    check: bool,
) -> None:
    from regreport.archive import Archive

    paths = check_outputs(output or _DEFAULT_OUTPUTS, [path for path in (*inputs, archive) if path])
    with progress():
        result = evaluate()
        if archive:
            result = Archive(archive).with_previous(result)
        verdict = str(result)
    print(verdict, flush=True)
    with progress():
        try:
            result.save(*paths)
        finally:  # a file that could not be written is no reason to lose the evaluation
            if archive:
                Archive(archive).add(result)
    if check and result.verdict != "meets":
        raise typer.Exit(3)


def open_record(record: str, archive: Path | None) -> "Result":
    from regreport.archive import Archive
    from regreport.result import load

    if Path(record).suffix or Path(record).exists():
        return load(record)
    if not archive:
        raise InputError(f"There is no file {record}. For an id, name the archive with --archive or REGREPORT_ARCHIVE.")
    return Archive(archive).get(record)


def render(
    record: Record,
    output: OutputFiles = None,
    archive: ArchiveFile = None,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Draw a stored evaluation again, without its data."""
    result = open_record(record, archive)
    result.save(*output or _DEFAULT_OUTPUTS, language=language, templates=templates)
    print(result.outputs(language, templates).doc.subject)


def send(
    record: Record,
    to: Annotated[list[str] | None, Option(help="One or more recipients.")] = None,
    cc: Annotated[list[str] | None, Option(help="Recipients of a copy.")] = None,
    bcc: Annotated[list[str] | None, Option(help="Recipients of a blind copy.")] = None,
    sender: Annotated[str | None, Option("--from", help="The sender, instead of REGREPORT_SMTP_FROM.")] = None,
    archive: ArchiveFile = None,
    dry_run: Annotated[Path | None, Option(help="Write the message to this .eml file, and send nothing.")] = None,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """E-mail page one, with the PDF attached.

    The server is set by REGREPORT_SMTP_HOST, _PORT, _USER, _PASSWORD, _SECURITY and _CA_FILE.
    """
    recipients = open_record(record, archive).send(
        to or (), cc=cc or (), bcc=bcc or (), sender=sender, dry_run=dry_run, language=language, templates=templates
    )
    print(f"{'Would go' if dry_run else 'Sent'} to {', '.join(recipients)}")
