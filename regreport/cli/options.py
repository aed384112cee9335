"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Record = Annotated[str, Argument(help="A .json record, a PDF made by regreport, or an id in the archive.")]
SpecFile = Annotated[Path | None, Option("--spec", help="The YAML spec: costs, acceptable error, columns.")]
OutputFiles = Annotated[
    list[Path] | None,
    Option("-o", "--output", help="A .html, .pdf, .json, .md or .eml file to write; may be repeated."),
]
ArchiveFile = Annotated[
    Path | None, Option("--archive", envvar="REGREPORT_ARCHIVE", help="The archive, one SQLite file.")
]
Check = Annotated[bool, Option("--check", help="Exit with status 3 unless the verdict is 'meets'.")]
LanguageCode = Annotated[str | None, Option("--language", help="en or zh, instead of the spec's language.")]
Templates = Annotated[Path | None, Option("--templates", help="A folder of your own templates and sentences.")]
