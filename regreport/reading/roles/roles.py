"""Roles are given out in two steps: by names before the rows are read, and the rest from a survey of the rows."""

import logging
from collections.abc import Collection, Iterable

from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.roles import models, segments, series, splits, targets, times
from regreport.reading.roles.candidates import candidates_of, surveyor_of
from regreport.reading.roles.choice import Choice
from regreport.reading.roles.pair import find_pair
from regreport.reading.roles.spelling import respelt
from regreport.reading.roles.survey import Profile, Survey
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Spec

log = logging.getLogger(__name__)


class Roles(Choice):
    """The actual and the predictions are found at once.

    After `settle`, `spec` holds every role, spelt as in the file.
    """

    def __init__(self, table: Table, actuals: Table, spec: Spec, each: str | None = None) -> None:
        super().__init__(table, actuals, spec, each)
        self.spec = respelt(self, long=bool(spec.columns.model) or any(map(models.may_name_models, table.names)))
        self.value: str | None = None  # in a long table, the one column of predictions
        self.pivoted: list[str] = []  # the labels of columns.model that take a part
        self.pivot_keys: list[str] = []  # the columns that tell its cases apart
        self.searched: list[str] = []  # under `segments: auto`
        self._chosen = [name for name in self.columns.models if name not in table.names]  # labels, not columns
        if self._chosen:
            self.put("predicted", [name for name in self.columns.models if name in table.names] or None)
        find_pair(self)
        if not self.joined and self.columns.actual in (*self.columns.models, self.columns.baseline, *self.stages):
            raise InputError(f"columns: {quoted(self.columns.actual)} is named as both the actual and a prediction.")
        self._open = candidates_of(self)
        self.surveyor = surveyor_of(self, self._open)

    def settle(self, *surveys: Survey) -> None:
        """With the survey of each table."""
        survey = sum(surveys, Survey())

        def profiles(candidates: list[str]) -> dict[str, Profile]:
            """Of those that have not got a role meanwhile."""
            left = {*self.unassigned(), *self.spec.cost_columns}
            return {name: survey.profiles[name] for name in candidates if name in left and name in survey.profiles}

        splits.find_split(self, profiles(self._open.split))
        times.find_times(self, profiles(self._open.dates))
        times.find_horizon(self, profiles(self._open.horizon))
        for name, profile in profiles(self._open.fold).items():
            if models.is_resample(profile.values):
                self.take("fold", name)
        if self.is_open("model"):
            models.find_model_column(self, survey, list(profiles(self._open.long)))
        if self.is_open("output"):
            targets.find_output_column(self, survey, list(profiles(self._open.long)))
        series.find_series(self, profiles(self._open.group))
        self.searched = segments.find_segments(self, profiles(self._open.segments))
        if self.columns.model:
            self._settle_long(survey, self.columns.model)
        self._check()

    def _settle_long(self, survey: Survey, model: str) -> None:
        if len(self.columns.models) > 1:
            raise InputError(
                f"columns.model: a long table has one column of predictions, not {listed(self.columns.models)}. "
                "Name one as columns.predicted, or set columns.model to null."
            )
        if model in (*self.breakdowns, *self.labels):
            raise InputError(f"columns.model: {quoted(model)} names the models, so it cannot be a segment as well.")
        if model in self.columns.keys:
            self.put("id", [name for name in self.columns.keys if name != model] or None)
        self.value = self.columns.models[0]
        keys = self.surveyor.keys if models.shares_keys(survey, model) else self.columns.keys
        self.pivot_keys = self.case_keys(keys)
        self.pivoted = models.order_models(self, survey.profiles[model].in_order_of_rows, self._chosen)

    def _check(self) -> None:
        if not self.columns.model:  # so what could have been its labels must be columns
            baseline = once([self.columns.baseline])
            wanted = {"columns.predicted": self._chosen, "columns.baseline": baseline, "forecast.stages": self.stages}
            for key, chosen in wanted.items():
                if lacking := [name for name in chosen if name not in self.owner(name).names]:
                    raise self.table.no_such_column(key, lacking[0])
        if "constant" in self.models[1:]:
            raise InputError("columns: 'constant' is the name of the built-in constant guess. Rename that model.")
        if self.hidden:
            log.warning(
                "The values of %s are ids, so the report numbers them. report.show_ids: true prints them.",
                listed(sorted(self.hidden)),
            )

    @property
    def segments(self) -> list[str]:
        return once(self.breakdowns, self.searched)

    @property
    def candidates(self) -> list[str]:
        """What the surveyor reads."""
        return once(self.surveyor.profiled, self.surveyor.keys)

    @property
    def hidden(self) -> set[str]:
        """Segments and folds that would print ids."""
        return private_columns(self.spec, self.detected) & {*self.segments, self.columns.fold}


def as_numbers(labels: Iterable[str]) -> list[str]:
    """What a private column's labels go by. A blank stays blank."""
    return [label and f"#{number}" for number, label in enumerate(labels, 1)]


def private_columns(spec: Spec, detected: Collection[str]) -> set[str]:
    """Those of ids that the report may not print. Of a key in several columns, only a person's part is an id."""
    columns = spec.columns
    if spec.report.show_ids:
        return set()
    groups = columns.groups if "group" not in detected or names.plain(str(columns.group)) == "unique id" else []
    return {name for key in (groups, columns.keys) for name in key if len(key) == 1 or names.has(name, names.PEOPLE)}
