"""What users do with an archive. Listing imports nothing heavy, so that it starts at once."""

import logging
import re
from collections.abc import Sequence
from datetime import UTC, date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.archive import database as db
from regreport.errors import InputError, SystemFailure, did_you_mean, listed, quoted
from regreport.files import PathLike, check_outputs, write_outputs

if TYPE_CHECKING:
    from regreport.formats.outputs import Outputs
    from regreport.result import Result

log = logging.getLogger(__name__)

VERDICTS = ("meets", "fails", "unclear", "no_target")

Entry = dict[str, Any]
Entries = list[Entry]
Texts = list[str]


class Archive:
    """Records, each with the PDF that was issued for it. Nothing in it is ever changed or removed."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)

    def add(self, result: "Result | PathLike") -> str:
        """Store a result, a .json record or a regreport PDF, unless it is there already. Returns its id."""
        from regreport.result import Result, load

        result = result if isinstance(result, Result) else load(result)
        record, content = result.record, result.to_json()
        try:
            pdf = result.issued_pdf()
        except SystemFailure as failure:
            log.warning("The record is archived without a PDF. %s", failure)
            pdf = None
        line = (
            record.id,
            record.created.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
            record.model_name,
            record.spec.model.version,
            record.verdict.status,
            record.headline.metric,
            record.headline.value,
            result.outputs().doc.summary.headline,
        )
        with db.transaction(self.path, write=True) as database:
            new = not database.execute("SELECT 1 FROM records WHERE id = ?", (record.id,)).fetchone()
            if new:
                db.insert_line(database, line)
                db.append_file(database, record.id, "json", content)
            if (
                pdf
                and db.read_file(database, record.id, "json") == content
                and not db.read_file(database, record.id, "pdf")
            ):
                db.append_file(database, record.id, "pdf", pdf)
        log.info("Archived as %s in %s" if new else "Already archived as %s in %s", record.id, self.path)
        return record.id

    def list(self, **filters: Any) -> Entries:
        """Evaluations as dicts, newest first. It takes the filters of `lines`."""
        return [dict(zip(db.FIELDS, line, strict=True)) for line in self.lines(**filters)]

    def lines(
        self,
        *,
        model: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        verdict: str | None = None,
    ) -> Sequence[tuple[Any, ...]]:
        """The same as tuples. Dates are those of the evaluation in UTC, and both ends are included."""
        if verdict and verdict not in VERDICTS:
            raise InputError(f"There is no verdict {quoted(verdict)}. Choose one of {listed(VERDICTS)}.")
        filters = {
            "model = ?": model,
            "created >= ?": since and _day(since),
            "substr(created, 1, 10) <= ?": until and _day(until),
            "verdict = ?": verdict,
        }
        given = {test: value for test, value in filters.items() if value}
        query = f"SELECT {', '.join(db.FIELDS)} FROM records WHERE {' AND '.join(given) or 1} ORDER BY created DESC"
        with db.transaction(self.path) as database:
            return database.execute(query, [*given.values()]).fetchall()

    def files(self, id: str) -> tuple[str, bytes, bytes | None]:
        """The full id, and the JSON and PDF exactly as they were stored. The start of an id is enough."""
        with db.transaction(self.path) as database:
            known = re.fullmatch(r"[0-9a-fA-F]{4,16}", id)
            query = "SELECT id FROM records WHERE id GLOB ? LIMIT 5"
            found = [each for (each,) in database.execute(query, (id.lower() + "*",))] if known else []
            if len(found) != 1:
                problem = f"several records that start so: {listed(found)}" if found else "no such record"
                raise InputError(f"{quoted(id)}: the archive {self.path} has {problem}. See: regreport archive list")
            return found[0], db.read_file(database, found[0], "json") or b"", db.read_file(database, found[0], "pdf")

    def get(self, id: str) -> "Result":
        from regreport.record.stored import parse_record
        from regreport.result import Result

        id, content, pdf = self.files(id)
        return Result(parse_record(content, f"Record {id}"), inputs=[self.path.absolute()], stored=content, issued=pdf)

    def with_previous(self, result: "Result") -> "Result":
        """The result, with a line on page one on what changed since this model's last archived evaluation."""
        from regreport.archive.changes import set_beside
        from regreport.result import Result

        record = result.record
        earlier = self.list(model=record.model_name) if record.model_name and self.path.is_file() else []
        last = next((entry["id"] for entry in earlier if entry["id"] != record.id), None)
        if last:
            record = record.model_copy(update={"previous": set_beside(self.get(last).record, record)})
        return Result(record, inputs=[*result.inputs, self.path.absolute()], templates=result.templates)

    def history(
        self, model: str, *paths: PathLike, language: str | None = None, templates: PathLike | None = None
    ) -> "Outputs":
        """A short report on a model's verdict and headline over time, written to any paths given."""
        from regreport.archive.changes import history_outputs
        from regreport.record.stored import parse_record

        targets = check_outputs(paths, [self.path], (".html", ".pdf", ".md", ".eml")) if paths else []
        ids = [entry["id"] for entry in self.list(model=model)][::-1] if model else []
        if not ids:
            models = sorted({entry["model"] for entry in self.list()} - {""})
            hint = did_you_mean(model, models) or f" Its models are: {listed(models) or 'none with a name'}."
            raise InputError(f"The archive has no model {quoted(model)}.{hint}")
        with db.transaction(self.path) as database:
            records = [parse_record(db.read_file(database, id, "json") or b"", f"Record {id}") for id in ids]
        outputs = history_outputs(records, language, None if templates is None else Path(templates))
        write_outputs(targets, outputs.content)
        return outputs

    def verify(self) -> Texts:
        """What has been altered or is missing; empty when the archive is whole."""
        with db.transaction(self.path) as database:
            return [*db.problems(database)]

    def export(self, destination: PathLike, ids: Sequence[str] = ()) -> None:
        """All records, or these: to a .csv list, to a folder of original files, or one to its .json or .pdf."""
        from regreport.archive.export import export

        export(self, Path(destination), ids)


def _day(value: date | str) -> str:
    try:
        return value.isoformat()[:10] if isinstance(value, date) else date.fromisoformat(value).isoformat()
    except ValueError:
        raise InputError(f"{quoted(value)} is not a date. Write it like 2025-01-31.") from None
