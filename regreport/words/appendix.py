"""The appendix for the analyst: every metric, the checks, the method, and where the figures came from."""

import yaml

from regreport.record.schema import Evaluation, Record
from regreport.words.charts import series_of, size_labels
from regreport.words.document import Block, Heading, Listing, Paragraph, Table
from regreport.words.folds import fold_tables
from regreport.words.notes import dependence, left_out
from regreport.words.verdict import figures_of, likely_range, requirements_table
from regreport.words.voice import Voice

_NORMAL_RATIO, _WORTH_A_LOOK, _HEAVY = 1.25, 1.5, 1.9  # RMSE over MAE


def analysis_blocks(say: Voice, evaluation: Evaluation) -> list[Block]:
    blocks: list[Block] = [requirements_table(say, evaluation)] if evaluation.verdict.requirements else []
    blocks += [metrics_table(say, evaluation), *_tail(say, evaluation), *_by_actual(say, evaluation)]
    blocks += fold_tables(say, evaluation, list(evaluation.metrics), short=True)
    return [*blocks, Heading(say("appendix.checks")), *check_paragraphs(say, evaluation)]


def metrics_table(say: Voice, evaluation: Evaluation) -> Table:
    rows: list[list[str]] = []
    marked = []
    for id, estimate in evaluation.metrics.items():
        if id == evaluation.headline.metric:
            marked.append(len(rows))
        figures = figures_of(say, evaluation, id, 3)
        meaning = say(f"metric.{id}.meaning")
        if estimate.value is None:
            meaning = say("appendix.unavailable", why=say(f"unavailable.{estimate.unavailable}"))
        name = say("appendix.metric", name=say.label(id), short=say(f"metric.{id}.short"))
        rows.append([name, figures[0], likely_range(say, figures), meaning])
    head = [say(f"column.{name}") for name in ("measure", "value", "likely", "meaning")]
    return Table(say("appendix.metrics"), head, rows, prose=(0, 3), marked=marked)


def _tail(say: Voice, evaluation: Evaluation) -> list[Block]:
    mae, rmse = (evaluation.metrics[id].value for id in ("mae", "rmse"))
    if not mae or not rmse or evaluation.data.rows_used < 20:
        return []
    ratio = rmse / mae
    reading = "heavy" if ratio >= _HEAVY else "notable" if ratio >= _WORTH_A_LOOK else "ordinary"
    shown = say.amount(ratio, "plain", [_WORTH_A_LOOK], 3)
    return [Paragraph(say(f"appendix.tail.{reading}", ratio=shown, normal=say.given(_NORMAL_RATIO, "plain")))]


def _by_actual(say: Voice, evaluation: Evaluation) -> list[Block]:
    slices = series_of(evaluation).by_actual
    if len(slices) < 2 or all(each.wape is None for each in slices):
        return []
    rows = [
        [label, say.count(each.rows), say.amount(each.mae, "target"), say.amount(each.wape, "percent")]
        for label, each in zip(size_labels(say, slices), slices, strict=True)
    ]
    head = [say("column.actual"), say("column.count"), say.label("mae"), say.label("wape")]
    return [Table(say("appendix.by_actual"), head, rows)]


def check_paragraphs(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    groups: dict[tuple[str, str | None], list[str]] = {}
    for check in sorted(evaluation.checks, key=lambda check: ("found", "passed", "not_run").index(check.status)):
        groups.setdefault((check.status, check.reason), []).append(say(f"finding.{check.code}.check"))
    return [
        Paragraph(
            say("appendix.check_list", checks=say.listing(names)),
            say(f"appendix.check.{status}", why=say(f"not_run.{reason}") if reason else ""),
        )
        for (status, reason), names in groups.items()
    ]


def method_blocks(say: Voice, record: Record) -> list[Block]:
    data = record.data
    taken = say.listing(
        say("word.pair", name=say(f"appendix.role.{role}"), value=say.name(name))
        for role, name in data.detected.items()
    )
    rows = say.join(
        say("appendix.rows", read=data.rows_read, used=data.rows_used),
        left_out(say, data),
        say("appendix.detected", columns=taken) if taken else None,
    )
    intervals = say(f"appendix.intervals.{dependence(data)}", blocks=data.time_blocks or 0, groups=data.groups or 0)
    method = say.join(say("appendix.errors"), intervals, say("appendix.verdict"), say("appendix.findings"))
    return [Heading(say("appendix.method")), Paragraph(rows), Paragraph(method)]


def provenance_blocks(say: Voice, record: Record) -> list[Block]:
    """The report block is left out of the spec, since the pages themselves show it."""
    spec = record.spec.model_dump(exclude={"report"}, exclude_defaults=True)
    spec = {key: value for key, value in spec.items() if value != {}}
    text = yaml.safe_dump(
        spec, sort_keys=False, allow_unicode=True, default_flow_style=None if _nested(spec) else False, width=110
    )
    versions = {"regreport": record.tool_version, **record.versions}
    facts = {
        "source": record.data.source,
        "owner": record.spec.model.owner,
        "created": say.language.date(record.created, "moment"),
        "id": record.id,
        "fingerprint": record.data.fingerprint,
        "versions": ", ".join(f"{name} {version}" for name, version in versions.items()),
    }
    lines = [say("word.pair", name=say(f"appendix.fact.{key}"), value=value) for key, value in facts.items() if value]
    listing: list[Block] = [Heading(say("appendix.spec")), Listing(text.strip())] if spec else []
    return [*listing, Heading(say("appendix.origin")), Paragraph(" · ".join(lines))]


def _nested(spec: dict[str, object]) -> bool:
    return any(isinstance(value, dict) for value in spec.values())
