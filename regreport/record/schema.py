"""A whole record. Users store it, so a change here must leave tests/fixtures readable."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AwareDatetime, Field, ValidationError, model_validator

from regreport.errors import InputError
from regreport.record.decision import Verdict
from regreport.record.figures import Figures
from regreport.record.imputation import Imputation
from regreport.schema import Value
from regreport.spec import MetricId, Spec
from regreport.spec.values import STORED
from regreport.version import __version__

FORMAT_VERSION = 1

_BASE64_PNG = r"^iVBORw0KGgoA([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"


class Evaluation(Figures):
    verdict: Verdict


class Previous(Value):
    id: str
    created: AwareDatetime
    status: Literal["meets", "fails", "unclear", "no_target"]
    value: float | None  # of today's headline metric; None where the two figures do not mean the same
    differences: list[str]


class Record(Evaluation):
    format_version: Literal[1]
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    created: AwareDatetime
    tool_version: str
    versions: dict[str, str] = {}
    spec: Spec
    outputs: dict[str, Evaluation] | None = None
    imputation: Imputation | None = None
    previous: Previous | None = None
    logo: Annotated[str, Field(pattern=_BASE64_PNG)] | None = None

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        """The parts that the pages of this kind of evaluation are drawn from."""
        whole = self.headline.metric in self.metrics
        if self.imputation:
            whole &= self.imputation.best in [method.name for method in self.imputation.methods]
        else:
            for each in (self.outputs or {"": self}).values():
                named = {each.headline.metric, *get_args(MetricId), *(r.metric for r in each.verdict.requirements)}
                whole &= bool(each.series and each.costs and each.comparisons) and named <= set(each.metrics)
        if not whole:
            raise ValueError("some of its figures are missing")
        return self

    @property
    def model_name(self) -> str:
        """The name under which the archive follows this model; empty when the spec gives none."""
        return " ".join((self.spec.model.name or self.spec.title or "").split())

    def to_json(self) -> bytes:
        return self.model_dump_json(indent=1).encode() + b"\n"


def new_record(evaluation: Evaluation, spec: Spec, **parts: Any) -> Record:
    identity = json.dumps([evaluation.data.fingerprint, spec.model_dump(), parts.get("logo")], sort_keys=True)
    return Record(
        **dict(evaluation),
        **parts,
        format_version=1,
        id=hashlib.sha256(identity.encode()).hexdigest()[:16],
        created=datetime.now(UTC),
        tool_version=__version__,
        spec=spec,
    )


def parse_record(content: bytes, name: str) -> Record:
    try:
        plain = json.loads(content)
    except (ValueError, RecursionError):
        plain = None
    version = plain.get("format_version") if isinstance(plain, dict) else None
    if not isinstance(version, int):
        raise InputError(f"{name} is not a regreport record. Give a .json or .pdf file that regreport wrote.")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{name} has record format {version}, which is newer than this regreport ({__version__}) reads. "
            "Upgrade regreport to open it."
        )
    try:
        record = Record.model_validate(plain, context=STORED)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(
            f"{name} is damaged: {'.'.join(map(str, error['loc'])) or 'record'}: {error['msg']}."
        ) from None
    return record
