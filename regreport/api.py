"""`evaluate`: from the user's data and spec to a Result."""

import logging
import os
import platform
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from regreport.analysis.evaluation import analyse
from regreport.batch import Dataset
from regreport.decision import decide
from regreport.errors import InputError
from regreport.files import PathLike
from regreport.measures.sample import measure
from regreport.reading import read
from regreport.record.schema import Evaluation, new_record
from regreport.resources import check_language
from regreport.result import Result
from regreport.spec import Spec, SpecSource, load_spec
from regreport.tasks.outputs import analyse_outputs

log = logging.getLogger(__name__)


def evaluate(
    data: Any = None,
    spec: SpecSource = None,
    *,
    actual: Any = None,
    predicted: Any = None,
    actuals: Any = None,
    language: str | None = None,
    templates: PathLike | None = None,
) -> Result:
    """Judge predictions by what their errors cost the business.

    `data` is a file name, a pandas or Polars frame or an Arrow table. Or give `actual` and `predicted` as arrays;
    `predicted` may be a dict of rival models, and `data` then holds further columns for the same rows. `actuals` is a
    second table with the truth, joined on `columns.id`. `spec` is a YAML file's name or a dict.

    >>> result = evaluate(actual=[10, 10], predicted=[8, 11], spec={"cost": {"over": 1, "under": 3}})
    >>> result.to_dict()["headline"]["value"]
    3.5
    """
    job = Job(spec, language, templates, data, actuals)
    log.debug("Reading the data")
    dataset, resolved = read(data, job.spec, actual=actual, predicted=predicted, actuals=actuals)
    evaluation, outputs = _judge(dataset, resolved)
    if dataset.if_zeros:
        zeros, question = dataset.if_zeros()
        if _answers(*_judge(zeros, resolved)) != _answers(evaluation, outputs):
            raise question
    return job.result(evaluation, resolved, outputs=outputs)


def _judge(data: Dataset, spec: Spec) -> tuple[Evaluation, dict[str, Evaluation] | None]:
    if data.outputs:
        return measure(data, spec, partial(analyse_outputs, data=data))
    if spec.outputs:
        raise InputError(
            "outputs: the data has one target. Name the column that tells targets apart as columns.output."
        )
    return decide(measure(data, spec, partial(analyse, data=data)), spec), None


def _answers(evaluation: Evaluation, outputs: dict[str, Evaluation] | None) -> list[tuple[str, str]]:
    return [(each.verdict.status, each.decision.action) for each in (evaluation, *(outputs or {}).values())]


class Job:
    """What every kind of evaluation does first and last. A bad spec, language or logo stops it before any long work."""

    def __init__(self, spec: SpecSource, language: str | None, templates: PathLike | None, *data: Any) -> None:
        self.spec = load_spec(spec)
        self._templates = None if templates is None else Path(templates)
        self._logo = None
        if language:
            self.spec = self.spec.model_copy(update={"language": language})
        check_language(self.spec.language, self._templates)
        logo, slides = self.spec.report.logo, self.spec.report.slides_template
        self._slides = Path(slides).absolute() if slides else None
        if logo:
            from regreport.spec.logo import read_logo

            self._logo = read_logo(Path(logo))
        names = {key: Path(file).name for key, file in (("logo", logo), ("slides_template", slides)) if file}
        if names:  # a record names no folder
            self.spec = self.spec.model_copy(update={"report": self.spec.report.model_copy(update=names)})
        self._inputs = [Path(each).absolute() for each in (spec, logo, *data) if isinstance(each, str | os.PathLike)]

    def result(self, evaluation: Evaluation, spec: Spec, **parts: Any) -> Result:
        versions = {"Python": platform.python_version(), "NumPy": np.__version__, "PyArrow": pa.__version__}
        record = new_record(evaluation, spec, versions=versions, logo=self._logo, **parts)
        return Result(record, inputs=self._inputs, templates=self._templates, slides_template=self._slides)
