"""Out of the archive: the original files, or a list for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from regreport.archive.archive import Archive, Entry
from regreport.archive.database import FIELDS
from regreport.errors import InputError
from regreport.files import refuse_overwrite, write_atomically


def export(archive: Archive, destination: Path, ids: Sequence[str]) -> None:
    refuse_overwrite(destination, [archive.path])
    chosen = {archive.files(id)[0] for id in ids}
    entries = [entry for entry in archive.list() if not chosen or entry["id"] in chosen]
    extension = destination.suffix.lower()
    if extension == ".csv":
        write_atomically(destination, _spreadsheet(entries))
    elif extension in (".json", ".pdf"):
        if len(entries) != 1:
            raise InputError(f"{destination} can hold one record. Name its id, or export to a folder.")
        id, record, pdf = archive.files(entries[0]["id"])
        content = record if extension == ".json" else pdf
        if content is None:
            raise InputError(
                f"Record {id} was archived without a PDF. Draw one with: regreport render {id} -o FILE.pdf"
            )
        write_atomically(destination, content)
    else:
        for entry in entries:
            id, record, pdf = archive.files(entry["id"])
            write_atomically(destination / f"{id}.json", record)
            if pdf:
                write_atomically(destination / f"{id}.pdf", pdf)


def _spreadsheet(entries: Sequence[Entry]) -> bytes:
    text = io.StringIO()
    lines = [[_inert(cell) for cell in entry.values()] for entry in entries]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([FIELDS, *lines])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes UTF-8 for its local encoding


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula; one that splits at semicolons finds more starts."""
    if not isinstance(cell, str):
        return cell
    parts = " ".join(cell.split()).split(";")
    starts = (unicodedata.normalize("NFKC", part).lstrip(' "')[:1] for part in parts)
    return ";".join("'" * (start in ("=", "+", "-", "@")) + part for start, part in zip(starts, parts, strict=True))
