"""The small print of page one, and the analyst's appendix: metrics, checks, method, spec and origin."""

from collections import defaultdict
from functools import partial

import yaml

from regreport.record.data import Data
from regreport.record.schema import Evaluation, Record
from regreport.words.comparisons import comparisons_table
from regreport.words.content import Point, present
from regreport.words.document import Block, Heading, Listing, Paragraph, Table
from regreport.words.findings import side_of, stem_of
from regreport.words.folds import fold_tables
from regreport.words.requirements import is_met, is_open, limit_of
from regreport.words.voice import Voice

_NOT_ASKED_FOR = {"no_acceptable_error", "no_feature_count", "no_model_ranges", "no_history", "no_quantiles"}
_SPEC_LINES = 20
_COLUMNS_LISTED = 50


def small_print(say: Voice, evaluation: Evaluation) -> list[Point]:
    """What was assumed or left out that could change how a figure is read."""
    data = evaluation.data
    weight = say.spec.columns.weight
    notes = {
        "missing": data.missing,
        "excluded": data.excluded.get("excluded"),
        "disagrees": evaluation.headline.disagrees_with_costs,
        "validation_only": data.judged == "validation",
        "crossed": data.crossed_bounds,
        "weighted": weight,
    }
    return [
        Point("notes", partial(say, f"note.{key}", count=about, column=say.words(weight or "")), essential=True)
        for key, about in notes.items()
        if about
    ]


def analysis_blocks(say: Voice, evaluation: Evaluation) -> list[Block]:
    return present(
        _metrics_table(say, evaluation),
        None if evaluation.review else comparisons_table(say, evaluation),  # a period's figures are facts
        *fold_tables(say, evaluation),
        _checks_table(say, evaluation),
    )


def _metrics_table(say: Voice, evaluation: Evaluation) -> Table:
    """Without prices the cost is the average miss, which has its own line."""
    say, unit_note = say.in_tables()
    required = {each.metric: each for each in evaluation.verdict.requirements}
    metrics = {id: each for id, each in evaluation.metrics.items() if id != "cost" or say.priced or id in required}
    known = [id for id, each in metrics.items() if each.value is not None or id in required]
    head = say.columns("measure", "value", "likely")
    rows = []
    for id in known:
        row = [say("appendix.metric", name=say.metric(id), short=say.short(id)), say.figure(id), say.likely(id)]
        if each := required.get(id):
            status: str = each.status
            if is_open(each):
                status = "met_as_measured" if is_met(evaluation, each) else "missed_as_measured"
            row.append(say("word.pair", name=say(f"status.{status}"), value=limit_of(say, id, each.target)))
        elif required:
            row.append("")
        rows.append(row)

    lacking = defaultdict(list)
    for id, estimate in metrics.items():
        if estimate.unavailable and estimate.unavailable not in _NOT_ASKED_FOR:
            lacking[estimate.unavailable].append(say.short(id))
    notes = [
        say("appendix.unavailable", names=say.listing(ids), why=say(f"unavailable.{why}"))
        for why, ids in lacking.items()
    ]
    if widened := [say.short(id) for id in known if metrics[id].widened and say.likely(id)]:
        notes.append(say("appendix.widened", names=say.listing(widened)))
    if evaluation.headline.overridden:
        notes.append(say("appendix.overridden"))
    marked = [at for at, id in enumerate(known) if id == evaluation.headline.metric]
    head += say.columns("required") if required else []
    return Table(say("appendix.metrics"), head, rows, (0, 3), marked, say.join(unit_note, *notes))


def _checks_table(say: Voice, evaluation: Evaluation) -> Table | None:
    by_result = defaultdict(list)
    for check in sorted(evaluation.checks, key=lambda each: ("found", "passed", "not_run").index(each.status)):
        why = "not_given" if (check.reason or "").startswith("no_") else check.reason
        result = say.first(f"appendix.check.{why}", f"appendix.check.{check.status}")
        side = side_of(check.code)
        by_result[result].append(say(f"{stem_of(check.code)}.check", side=side and say(f"word.{side}")))
    rows = [[result, " · ".join(checks)] for result, checks in by_result.items()]
    return Table(say("appendix.checks"), say.columns("result", "checks"), rows, prose=(0, 1)) if rows else None


def method_blocks(say: Voice, record: Record) -> list[Block]:
    data = record.data
    left_out = say.listing(say(f"excluded.{reason}", count=count) for reason, count in data.excluded.items())
    detected = say.listing(f"{role} = {name}" for role, name in data.detected.items())
    searched = next((each.series.searched for each in record.by_target().values() if each.series), [])
    rows = say.join(
        say("appendix.rows", read=data.rows_read, used=data.rows_used),
        say("appendix.left_out", reasons=left_out) if left_out else None,
        say("appendix.detected", columns=detected) if detected else None,
        say("appendix.searched", columns=say.some(searched, _COLUMNS_LISTED)) if searched else None,
    )
    scope = say(f"appendix.intervals.{_scope(data)}", blocks=data.time_blocks or 0, groups=data.groups or 0)
    method = say.join(
        say("appendix.errors"),
        None if data.shortage else scope,
        None if record.spec.review else say("appendix.verdict"),
    )
    return [Heading(say("appendix.method")), Paragraph(rows), Paragraph(method)]


def _scope(data: Data) -> str:
    """What the intervals speak of. A record before format 3 does not say, and took any groups for a sample."""
    grouped = (data.groups or 0) > 1
    scope = data.speaks_of or ("new_groups" if grouped else "other_times" if data.time_blocks else "new_rows")
    return "new_groups_and_times" if scope == "new_groups" and data.time_blocks else scope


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
    """Each key starts a line. The report block and the labels are left out, since the pages show them."""
    spec = record.spec.model_dump(exclude={"report", "labels"}, exclude_defaults=True)
    spec = {key: value for key, value in spec.items() if value != {}}
    if not spec:
        return []
    representer = yaml.representer.SafeRepresenter(default_flow_style=True, sort_keys=False)
    tree = representer.represent_mapping("tag:yaml.org,2002:map", spec, flow_style=False)
    lines = yaml.serialize(tree, Dumper=yaml.SafeDumper, allow_unicode=True, width=95).splitlines()
    rest = [Paragraph(say("appendix.spec_rest"))] if len(lines) > _SPEC_LINES else []
    return [Heading(say("appendix.spec")), Listing("\n".join(lines[:_SPEC_LINES])), *rest]
