"""What users do with an archive. Listing imports nothing heavy, so that it starts at once."""

import logging
import re
import sqlite3
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from regreport.archive import database as db
from regreport.archive import index
from regreport.archive.index import Place
from regreport.errors import InputError, SystemFailure, listed, quoted
from regreport.files import PathLike, check_outputs, write_outputs
from regreport.formats import EXTENSIONS

if TYPE_CHECKING:
    from regreport.archive.pages import Pages
    from regreport.record.schema import Record
    from regreport.result import Result

log = logging.getLogger(__name__)

# As in `record.decision`, which is too slow to import for a listing.
VERDICTS = ("meets", "fails", "unclear", "no_target")
DECISIONS = ("check_data", "keep_current", "improve", "test_more", "no_requirement", "use")
FIELDS = (*db.FIELDS, "decision")

Entry = dict[str, Any]
Entries = list[Entry]  # inside `Archive`, `list` is its method
Texts = list[str]


class Files(NamedTuple):
    id: str
    record: bytes
    pdf: bytes | None


class Archive:
    """Records, each with the PDF that was issued for it. Nothing in it is ever changed or removed."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)

    def add(self, result: "Result | PathLike") -> str:
        """Store a result, a .json record or a regreport PDF, unless it is there already. Returns its id."""
        from regreport.result import Result, load

        result = result if isinstance(result, Result) else load(result)
        id, content = result.id, result.to_json()
        lacking = {"json", "pdf"}
        if self.path.is_file():  # a PDF takes long to draw, and is drawn with the archive unlocked
            with db.transaction(self.path) as database:
                lacking = db.lacking(database, id, content)
        line = _line(result) if "json" in lacking else None
        pdf = _issued_pdf(result) if "pdf" in lacking else None
        if line or pdf:
            with db.transaction(self.path, write=True) as database:
                lacking = db.lacking(database, id, content)
                if line and "json" in lacking:
                    db.insert_record(database, line, content)
                if pdf and "pdf" in lacking:
                    db.append_file(database, id, "pdf", pdf)
        log.info("Archived as %s in %s" if "json" in lacking else "Already archived as %s in %s", id, self.path)
        return id

    def list(self, **filters: Any) -> Entries:
        """Evaluations as dicts, the one made last first. It takes the filters of `lines`."""
        return [dict(zip(FIELDS, line, strict=True)) for line in self.lines(**filters)]

    def lines(
        self,
        *,
        model: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        verdict: str | None = None,
        decision: str | None = None,
    ) -> Sequence[tuple[Any, ...]]:
        """The same as tuples of `FIELDS`. Dates are those of the evaluation in UTC, and both ends are included."""
        for kind, value, choices in (("verdict", verdict, VERDICTS), ("decision", decision, DECISIONS)):
            if value and value not in choices:
                raise InputError(f"There is no {kind} {quoted(value)}. Choose one of {listed(choices)}.")
        filters = {
            "model = ?": model,
            "created >= ?": since and _day(since),
            "substr(created, 1, 10) <= ?": until and _day(until),
            "verdict = ?": verdict,
            "decision = ?": decision,
        }
        given = {test: value for test, value in filters.items() if value}
        query = (
            f"SELECT {', '.join(FIELDS)} FROM records LEFT JOIN places USING (id) "
            f"WHERE {' AND '.join(given) or 1} ORDER BY created DESC"
        )
        with db.transaction(self.path) as database:
            index.ensure(database)
            return database.execute(query, [*given.values()]).fetchall()

    def files(self, id: str) -> Files:
        """The full id, and the JSON and PDF exactly as they were stored. The start of an id is enough."""
        with db.transaction(self.path) as database:
            known = re.fullmatch(r"[0-9a-fA-F]{4,16}", id)
            query = "SELECT id FROM records WHERE id GLOB ? LIMIT 5"
            found = [each for (each,) in database.execute(query, (id.lower() + "*",))] if known else []
            if len(found) != 1:
                problem = f"several records that start so: {listed(found)}" if found else "no such record"
                raise InputError(f"{quoted(id)}: the archive {self.path} has {problem}. See: regreport archive list")
            (id,) = found
            return Files(id, db.read_file(database, id, "json") or b"", db.read_file(database, id, "pdf"))

    def get(self, id: str) -> "Result":
        from regreport.record.stored import parse_record
        from regreport.result import Result

        id, content, pdf = self.files(id)
        return Result(parse_record(content, f"Record {id}"), inputs=[self.path.absolute()], stored=content, issued=pdf)

    def with_previous(self, result: "Result") -> "Result":
        """The result, with a line on page one on what changed since this model's evaluation before it."""
        from regreport.decision.changes import set_beside

        record, previous = result.record, None
        if record.model_name and self.path.is_file():
            own = Place(record.id, _moment(record.created), record.model_name, *index.line_of(result.to_json()))
            with db.transaction(self.path) as database:
                if earlier := index.before(database, own):
                    previous = set_beside(_opened(database, earlier), record)
        return result.with_previous(previous, self.path)

    def history(
        self, model: str, *paths: PathLike, language: str | None = None, templates: PathLike | None = None
    ) -> "Pages":
        """A page on a model's decisions and figures over time, written to any paths given."""
        from regreport.archive import pages

        targets = check_outputs(paths, [self.path], EXTENSIONS, templates) if paths else []
        with db.transaction(self.path) as database:
            series = index.series_of(database, model)
            records = [_opened(database, place) for place in series[-pages.IN_HISTORY :]]
        outputs = pages.history(series, records, language, None if templates is None else Path(templates))
        write_outputs(targets, outputs.content)
        return outputs

    def overview(self, *paths: PathLike, language: str | None = None, templates: PathLike | None = None) -> "Pages":
        """A page on every model's latest evaluation, written to any paths given."""
        from regreport.archive import pages

        targets = check_outputs(paths, [self.path], EXTENSIONS, templates) if paths else []
        with db.transaction(self.path) as database:
            all_series, unnamed = index.all_series(database)
            models = [[_opened(database, place) for place in pages.in_overview(series)] for series in all_series]
        if not models:
            raise InputError(f"The archive {self.path} has no model with a name. Set model.name or title in the spec.")
        outputs = pages.overview(models, unnamed, language, None if templates is None else Path(templates))
        write_outputs(targets, outputs.content)
        return outputs

    def verify(self) -> Texts:
        """What has been altered or is missing; empty when the archive is whole."""
        with db.transaction(self.path) as database:
            return [*db.problems(database)]

    def export(
        self,
        destination: PathLike,
        ids: Sequence[str] = (),
        *,
        language: str | None = None,
        templates: PathLike | None = None,
    ) -> None:
        """All records, or these: to a folder of original files, to a .csv or .xlsx list, or one as its report."""
        from regreport.archive.export import export

        export(self, Path(destination), [ids] if isinstance(ids, str) else ids, language, templates)


def _line(result: "Result") -> db.Line:
    record = result.record
    return db.Line(
        id=record.id,
        created=_moment(record.created),
        model=record.model_name,
        version=record.spec.model.version,
        verdict=record.verdict.status,
        metric=record.headline.metric,
        value=record.headline.value,
        headline=result.outputs().doc.summary.headline,
    )


def _issued_pdf(result: "Result") -> bytes | None:
    try:
        return result.issued_pdf()
    except SystemFailure as failure:
        log.warning("The record is archived without a PDF. %s", failure)
        return None


def _opened(database: sqlite3.Connection, place: Place) -> "Record":
    from regreport.record.stored import parse_record

    return parse_record(db.read_file(database, place.id, "json") or b"", f"Record {place.id}")


def _moment(created: datetime) -> str:
    return created.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def _day(value: date | str) -> str:
    try:
        return value.isoformat()[:10] if isinstance(value, date) else date.fromisoformat(value).isoformat()
    except ValueError:
        raise InputError(f"{quoted(value)} is not a date. Write it like 2025-01-31.") from None
