"""Two evaluations of one model side by side, and what keeps them from being like for like."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from regreport.formats.outputs import Outputs
from regreport.record.schema import Previous, Record
from regreport.words.changes import history_document
from regreport.words.compose import compose
from regreport.words.language import Language


def _terms(record: Record) -> dict[str, object]:
    specs = [record.spec.for_output(name) for name in sorted(record.outputs or {})] or [record.spec]
    found = record.imputation
    return {
        "data": record.data.actuals_fingerprint,
        "costs": [(spec.pricing.prices, spec.pricing.shape, spec.pricing.currency) for spec in specs],
        "tolerance": [spec.acceptable_error and spec.acceptable_error.sides for spec in specs],
        "targets": [(spec.acceptable_error and spec.acceptable_error.required, spec.targets or {}) for spec in specs],
        "unit": ([spec.target.unit for spec in specs], record.spec.columns.weight, sorted(record.outputs or {})),
        "headline": record.headline.metric,
        "structure": (record.spec.columns.time, record.spec.columns.group),
        "methods": found and (found.evidence, found.best, found.methods[0].name, found.classifier),
    }


def set_beside(earlier: Record, later: Record) -> Previous:
    """The earlier figure of the later headline is given only where the two mean the same thing."""
    before, now = _terms(earlier), _terms(later)
    differences = [name for name in now if before[name] != now[name]]
    metric = later.headline.metric
    flat = any(spec.pricing.shape == "per_miss" for spec in (later.spec, *(later.spec.outputs or {}).values()))
    defined_by = {"cost": ["costs", *["tolerance"] * flat], "within": ["tolerance"]}.get(metric, [])
    comparable = metric in earlier.metrics and not {"unit", *defined_by} & set(differences)
    value = earlier.metrics[metric].value if comparable else None
    status = earlier.verdict.status
    return Previous(id=earlier.id, created=earlier.created, status=status, value=value, differences=differences)


def history_outputs(records: Sequence[Record], language: str | None, templates: Path | None) -> Outputs:
    steps = [set_beside(*pair) for pair in pairwise(records)]
    to_latest = [set_beside(record, records[-1]) for record in records]
    words = Language(language or records[-1].spec.language, templates)
    return Outputs(history_document(compose(records[-1], words), records, steps, to_latest), templates)
