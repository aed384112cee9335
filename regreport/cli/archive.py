"""regreport archive"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

import regreport
from regreport.cli import options
from regreport.cli.options import FILE
from regreport.errors import InputError, SystemFailure

_WIDEST = 40  # characters in a column


@click.group("archive")
def group() -> None:
    """Keep evaluations in one SQLite file."""


def _open(path: Path | None) -> "regreport.Archive":
    if not path:
        raise InputError("Name the archive with --archive FILE, or set REGREPORT_ARCHIVE.")
    return regreport.Archive(path)


@group.command()
@click.argument("files", type=FILE, nargs=-1, required=True)
@options.archive
def add(files: Sequence[Path], archive: Path | None) -> None:
    """Store JSON records or regreport PDFs, and print their ids."""
    store = _open(archive)
    for result in [regreport.load(file) for file in files]:
        print(store.add(result))


@group.command("list")
@click.option("--model", help="The model's name, or else the report's title.")
@click.option("--since", metavar="DATE", help="The first day, such as 2025-01-31.")
@click.option("--until", metavar="DATE", help="The last day.")
@click.option("--verdict", help="meets, fails, unclear or no_target.")
@options.as_json
@options.archive
def list_(archive: Path | None, as_json: bool, **filters: Any) -> None:
    """List evaluations, newest first."""
    if as_json:
        print(json.dumps(_open(archive).list(**filters), ensure_ascii=False))
        return
    lines = [("ID", "DATE (UTC)", "MODEL", "VERSION", "VERDICT", "", "", "HEADLINE"), *_open(archive).lines(**filters)]
    model, version = (min(max(len(text or "") for text in {line[at] for line in lines}), _WIDEST) for at in (2, 3))
    pattern = f"%-16s  %-16.16s  %-{model}s  %-{version}s  %-9s  %s"
    print("\n".join([pattern % (*line[:3], line[3] or "", line[4], line[-1]) for line in lines]))


@group.command()
@click.argument("id")
@options.as_json
@options.archive
@options.language
@options.templates
def show(id: str, archive: Path | None, as_json: bool, **look: Any) -> None:
    """Print an evaluation's summary, or its record."""
    result = _open(archive).get(id)
    sys.stdout.write((result.to_json() if as_json else result.outputs(**look).content(".md")).decode())


@group.command()
@click.argument("model")
@options.output
@options.archive
@options.language
@options.templates
def history(model: str, output: Sequence[Path], archive: Path | None, **look: Any) -> None:
    """Report a model's verdict and headline over time."""
    outputs = _open(archive).history(model, *output, **look)
    print(outputs.doc.subject if output else outputs.content(".md").decode().rstrip())


@group.command()
@options.archive
def verify(archive: Path | None) -> None:
    """Check that no record has been altered or lost."""
    store = _open(archive)
    if problems := store.verify():
        raise SystemFailure("\n".join([f"The archive {store.path} is not as it was written.", *problems]))
    print(f"The archive is whole. Records checked: {len(store.list()):,}.")


@group.command()
@click.argument("ids", nargs=-1)
@click.option("-o", "--output", "--dir", type=FILE, required=True, help="A .csv list, a folder, or one .json or .pdf.")
@options.archive
def export(ids: Sequence[str], output: Path, archive: Path | None) -> None:
    """Write records out as they were stored, or as a list.

    Without IDS, all of them.
    """
    _open(archive).export(output, ids)
    print(f"Exported to {output}")
