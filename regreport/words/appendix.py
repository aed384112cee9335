"""The appendix for the analyst: every metric, the checks, the method, and where the figures came from."""

import yaml

from regreport.record.schema import Evaluation, Record
from regreport.words.comparisons import comparisons_table
from regreport.words.content import present
from regreport.words.document import Block, Heading, Listing, Paragraph, Table
from regreport.words.folds import fold_tables
from regreport.words.notes import dependence
from regreport.words.requirements import limit_of
from regreport.words.voice import Voice

_NOT_ASKED_FOR = {"no_acceptable_error", "no_feature_count", "no_model_ranges", "no_history", "no_quantiles"}
_NORMAL_RATIO, _HEAVY = 1.25, 1.5  # RMSE over MAE
_SPEC_LINES = 30


def analysis_blocks(say: Voice, evaluation: Evaluation) -> list[Block]:
    return present(
        _metrics_table(say, evaluation),
        _requirements_table(say, evaluation),
        comparisons_table(say, evaluation),
        *fold_tables(say, evaluation),
        Heading(say("appendix.checks")),
        *_check_paragraphs(say, evaluation),
    )


def _metrics_table(say: Voice, evaluation: Evaluation) -> Table:
    """Without prices the cost is the average miss, which has its own line."""
    say, unit_note = say.in_tables()
    metrics = {id: each for id, each in evaluation.metrics.items() if id != "cost" or say.priced}
    known = [id for id, each in metrics.items() if each.value is not None]
    rows = [
        [
            say("appendix.metric", name=say.metric(id), short=say.short(id)),
            say.figure(id),
            say.likely(id),
            say(f"metric.{id}.meaning"),
        ]
        for id in known
    ]
    lacking: dict[str, list[str]] = {}
    for id, each in metrics.items():
        if each.unavailable and each.unavailable not in _NOT_ASKED_FOR:
            lacking.setdefault(each.unavailable, []).append(say.short(id))
    notes = [
        say("appendix.unavailable", names=say.listing(ids), why=say(f"unavailable.{why}"))
        for why, ids in lacking.items()
    ]
    notes += [say(f"appendix.overridden.{wish}") for wish in evaluation.headline.overridden]
    head = say.columns("measure", "value", "likely", "meaning")
    marked = [at for at, id in enumerate(known) if id == evaluation.headline.metric]
    note = say.join(unit_note, _tail(say, evaluation), *notes)
    return Table(say("appendix.metrics"), head, rows, prose=(0, 3), marked=marked, note=note)


def _requirements_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """Page one has room for a few."""
    if not evaluation.verdict.requirements:
        return None
    rows = [
        [
            say.label(each.metric),
            limit_of(say, each.metric, each.target),
            say.figure(each.metric),
            say(f"status.{each.status}"),
        ]
        for each in evaluation.verdict.requirements
    ]
    head = say.columns("measure", "required", "value", "result")
    return Table(say("appendix.requirements"), head, rows, prose=(0, 3), shown=None if len(rows) > 2 else 0)


def _tail(say: Voice, evaluation: Evaluation) -> str | None:
    mae, rmse = (evaluation.metrics[id].value for id in ("mae", "rmse"))
    if not mae or not rmse or evaluation.data.rows_used < 20 or rmse < _HEAVY * mae:
        return None
    return say("appendix.tail", ratio=say.amount(rmse / mae, "plain"), normal=say.given(_NORMAL_RATIO, "plain"))


def _check_paragraphs(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    groups: dict[str, dict[str | None, list[str]]] = {"found": {}, "passed": {}, "not_run": {}}
    for check in evaluation.checks:
        groups[check.status].setdefault(check.reason, []).append(say(f"finding.{check.code}.check"))

    def listed(reason: str | None, names: list[str]) -> str:
        why = reason and say(f"not_run.{reason}")
        return say("appendix.check_why" if why else "appendix.check_list", checks=say.listing(names), why=why)

    return [
        Paragraph(say.join(*(listed(*each) for each in by_reason.items())), say(f"appendix.check.{status}"))
        for status, by_reason in groups.items()
        if by_reason
    ]


def method_blocks(say: Voice, record: Record) -> list[Block]:
    data = record.data
    taken = say.listing(
        say("word.pair", name=say(f"appendix.role.{role}"), value=say("word.quoted", text=name))
        for role, name in data.detected.items()
    )
    rows = say.join(
        say("appendix.rows", read=data.rows_read, used=data.rows_used),
        say("appendix.detected", columns=taken) if taken else None,
    )
    intervals = say(f"appendix.intervals.{dependence(data)}", blocks=data.time_blocks or 0, groups=data.groups or 0)
    trial = say(f"adjustment.method.{record.adjustment.trial}") if record.adjustment else None
    method = say.join(rows, say("appendix.errors"), intervals, say("appendix.verdict"), say("appendix.findings"), trial)
    return [Heading(say("appendix.method")), Paragraph(method)]


def provenance_blocks(say: Voice, record: Record) -> list[Block]:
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
    return [*_spec_blocks(say, record), Heading(say("appendix.origin")), Paragraph(" · ".join(lines))]


def _spec_blocks(say: Voice, record: Record) -> list[Block]:
    """Each key starts a line. The report block is left out, since the pages themselves show it."""
    spec = record.spec.model_dump(exclude={"report"}, exclude_defaults=True)
    spec = {key: value for key, value in spec.items() if value != {}}
    if not spec:
        return []
    representer = yaml.representer.SafeRepresenter(default_flow_style=True, sort_keys=False)
    tree = representer.represent_mapping("tag:yaml.org,2002:map", spec, flow_style=False)
    lines = yaml.serialize(tree, Dumper=yaml.SafeDumper, allow_unicode=True, width=95).splitlines()
    rest = [Paragraph(say("appendix.spec_rest"))] if len(lines) > _SPEC_LINES else []
    return [Heading(say("appendix.spec")), Listing("\n".join(lines[:_SPEC_LINES])), *rest]
