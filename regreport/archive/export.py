"""Out of the archive: the original files, one report, or a list for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from regreport.archive.archive import FIELDS, Archive, Entry
from regreport.errors import InputError, listed
from regreport.files import FORMATS, PathLike, refuse_overwrite, write_atomically


def export(
    archive: Archive, destination: Path, ids: Sequence[str], language: str | None, templates: PathLike | None
) -> None:
    refuse_overwrite(destination, [archive.path])
    chosen = {archive.files(id).id for id in ids}
    entries = [entry for entry in archive.list() if not chosen or entry["id"] in chosen]
    extension = "" if destination.is_dir() else destination.suffix.lower()
    if extension == ".csv":
        write_atomically(destination, _spreadsheet(entries))
    elif extension == ".xlsx" and len(chosen) != 1:
        write_atomically(destination, _workbook(entries))
    elif extension in FORMATS:
        if len(entries) != 1:
            raise InputError(
                f"{destination} can hold one record. Name its id, or export to a folder or a .csv list. "
                "For one page on all models, run: regreport archive overview"
            )
        _report(archive, entries[0]["id"], destination, language, templates)
    elif re.fullmatch(r"\.[a-z]{2,7}", extension):
        raise InputError(
            f"Cannot tell which format {destination} should have. End its name with {listed(['.csv', *FORMATS])}. "
            "For a folder of that name, make the folder first."
        )
    else:
        for entry in entries:
            id, record, pdf = archive.files(entry["id"])
            write_atomically(destination / f"{id}.json", record)
            if pdf:
                write_atomically(destination / f"{id}.pdf", pdf)


def _report(archive: Archive, id: str, path: Path, language: str | None, templates: PathLike | None) -> None:
    """An exported PDF is taken for the one that was issued, so none is drawn unasked."""
    if path.suffix.lower() == ".pdf" and not (language or templates or archive.files(id).pdf):
        raise InputError(f"Record {id} was archived without a PDF. Draw one with: regreport render {id} -o FILE.pdf")
    archive.get(id).save(path, language=language, templates=templates)


def _workbook(entries: Sequence[Entry]) -> bytes:
    from regreport.formats.office.cells import Book
    from regreport.words.document import Cell

    book = Book()
    sheet = book.workbook.add_worksheet("Evaluations")
    sheet.write_row(0, 0, FIELDS, book.format(bold=True))
    for row, entry in enumerate(entries, 1):
        created = Cell(entry["created"], datetime.fromisoformat(entry["created"]))
        for column, cell in enumerate((entry | {"created": created}).values()):
            book.write(sheet, row, column, cell)
    sheet.set_column(0, len(FIELDS) - 1, 20)
    sheet.autofilter(0, 0, len(entries), len(FIELDS) - 1)
    sheet.freeze_panes(1, 0)
    return book.close()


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
