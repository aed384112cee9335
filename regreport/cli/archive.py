"""regreport archive"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from regreport.cli.options import ArchiveFile, LanguageCode, OutputFiles, Templates
from regreport.errors import InputError, SystemFailure

if TYPE_CHECKING:
    from regreport.archive import Archive

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Keep evaluations in one SQLite file.")

AsJson = Annotated[bool, Option("--json", help="Print JSON.")]

_WIDEST_COLUMN = 40


def _open(path: Path | None) -> "Archive":
    from regreport.archive import Archive

    if not path:
        raise InputError("Name the archive with --archive FILE, or set REGREPORT_ARCHIVE.")
    return Archive(path)


@app.command()
def add(
    files: Annotated[list[Path], Argument(help="JSON records, or PDFs made by regreport.")], archive: ArchiveFile = None
) -> None:
    """Store records, and print their ids."""
    from regreport.result import load

    store = _open(archive)
    for result in [load(file) for file in files]:
        print(store.add(result))


@app.command("list")
def list_(
    archive: ArchiveFile = None,
    model: Annotated[str | None, Option(help="The model's name, or else the report's title.")] = None,
    since: Annotated[str | None, Option(help="The first day, such as 2025-01-31.")] = None,
    until: Annotated[str | None, Option(help="The last day.")] = None,
    verdict: Annotated[str | None, Option(help="meets, fails, unclear or no_target.")] = None,
    as_json: AsJson = False,
) -> None:
    """List evaluations, newest first."""
    entries = _open(archive).list(model=model, since=since, until=until, verdict=verdict)
    if as_json:
        print(json.dumps(entries, ensure_ascii=False))
        return
    lines = [("ID", "DATE (UTC)", "VERDICT", "MODEL", "VERSION", "HEADLINE")]
    lines += [
        (each["id"], each["created"][:16], each["verdict"], each["model"], each["version"] or "", each["headline"])
        for each in entries
    ]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*lines, strict=True)]
    pattern = "".join(f"%-{width}s  " for width in widths[:-1]) + "%s"
    print("\n".join((pattern % line).replace("\n", " ") for line in lines))


@app.command()
def show(
    id: Annotated[str, Argument(help="A record's id, or its start.")],
    archive: ArchiveFile = None,
    as_json: AsJson = False,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Print an evaluation's summary, or its record."""
    result = _open(archive).get(id)
    sys.stdout.write((result.to_json() if as_json else result.outputs(language, templates).content(".md")).decode())


@app.command()
def history(
    model: Annotated[str, Argument(help="The model's name, or else the report's title.")],
    archive: ArchiveFile = None,
    output: OutputFiles = None,
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Report a model's verdict and headline over time."""
    outputs = _open(archive).history(model, *output or (), language=language, templates=templates)
    print(outputs.doc.subject if output else outputs.content(".md").decode().rstrip())


@app.command()
def verify(archive: ArchiveFile = None) -> None:
    """Check that no record has been altered or lost."""
    store = _open(archive)
    if problems := store.verify():
        raise SystemFailure("\n".join([f"The archive {store.path} is not as it was written.", *problems]))
    print(f"The archive is whole. Records checked: {len(store.list()):,}.")


@app.command()
def export(
    output: Annotated[
        Path,
        Option("-o", "--output", "--dir", help="A .csv list, a folder for the original files, or one .json or .pdf."),
    ],
    ids: Annotated[list[str] | None, Argument(help="The records; all of them when left out.")] = None,
    archive: ArchiveFile = None,
) -> None:
    """Write records out as they were stored, or as a list."""
    _open(archive).export(output, ids or ())
    print(f"Exported to {output}")
