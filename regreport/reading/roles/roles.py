"""Roles are given out in two steps: by names before the rows are read, and the rest from a survey of the rows."""

import logging
from collections.abc import Callable, Iterable

from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.cells.dates import holds_dates
from regreport.reading.roles import long, ranges, segments, series, splits, times
from regreport.reading.roles.choice import Choice
from regreport.reading.roles.pair import find_pair
from regreport.reading.roles.spelling import respelt
from regreport.reading.roles.survey import Profile, Survey, Surveyor
from regreport.reading.table import Table
from regreport.reading.text import once
from regreport.spec import Spec

log = logging.getLogger(__name__)

_MOST_SEARCHED = 200  # columns, under `segments: auto`


class Roles(Choice):
    """The actual and the predictions are found at once.

    After `settle`, `spec` holds every role, spelt as in the file.
    """

    def __init__(self, table: Table, actuals: Table, spec: Spec, each: str | None = None) -> None:
        super().__init__(table, actuals, spec, each)
        self.spec = respelt(self, long=bool(spec.columns.model) or any(map(long.may_name_models, table.names)))
        self.value: str | None = None  # in a long table, the one column of predictions
        self.pivoted: list[str] = []  # the labels of columns.model that take a part
        self.pivot_keys: list[str] = []
        self.searched: list[str] = []
        self._chosen = [name for name in self.columns.models if name not in table.names]  # labels, not columns
        if self._chosen:
            self.put("predicted", [name for name in self.columns.models if name in table.names] or None)
        find_pair(self)
        if not self.joined and self.columns.actual in (*self.columns.models, self.columns.baseline, *self.stages):
            raise InputError(f"columns: {quoted(self.columns.actual)} is named as both the actual and a prediction.")
        self._candidates = self._find_candidates()
        labels = [*self._candidates["long"], *filter(None, [self.columns.model])]
        keyed = [name for name in labels if name == self.columns.model or long.may_name_models(name)]
        profiled = once(*self._candidates.values(), labels)
        self.surveyor = Surveyor(profiled, labels, keyed, [k for k in self._keys() if k not in keyed] if keyed else [])

    def _find_candidates(self) -> dict[str, list[str]]:
        def among(columns: list[str], roles: str, fits: Callable[[str], bool]) -> list[str]:
            return list(filter(fits, columns)) if any(map(self.is_open, roles.split())) else []

        unassigned, free = [name for name in self.unassigned() if name != self.each], self.free()
        dates = among(unassigned, "time", lambda name: times.may_be_time(name, self.head(name)))
        dates = dates or among(unassigned, "cutoff", lambda n: times.may_be_cutoff(n) and holds_dates(self.head(n)))
        labels = [name for name in unassigned if self.owner(name) is self.table and name not in dates]
        quantiles = ranges.quantile_columns(free)
        searched = [name for name in unassigned if name not in quantiles and name not in self.columns.keys]
        searched += [name for name in self.spec.cost_columns if name not in (self.columns.actual, *self.models)]
        searched = [name for name in searched if segments.may_be_segment(name, self.columns.actual or "")]
        return {
            "split": among(unassigned, "split", lambda name: splits.may_be_split(name, self.head(name))),
            "time": dates,
            "horizon": among(free, "horizon", times.may_be_horizon),
            "group": among(self.unassigned(), "group", lambda n: series.may_be_series(n) or self._is_repeated_id(n)),
            "fold": among(free, "fold", lambda name: name == "id" and ".pred" in self.table.names),
            "long": among(labels, "model output", lambda name: long.may_make_long(self, name, self.head(name))),
            "segments": searched if self.columns.segments == "auto" else [],
        }

    def _is_repeated_id(self, name: str) -> bool:
        return [name] == self.columns.keys and len(self.head(name).unique()) < len(self.head(name))

    def _keys(self) -> list[str]:
        """The columns that may tell one case from another in a long table."""
        found = [*self._candidates["time"], *self._candidates["group"], *self._candidates["horizon"]]
        ids = [n for n in self.free(self.table) if names.is_id(n) and not names.has(n, frozenset(["unnamed", "index"]))]
        return [name for name in once(self.columns.keys or [*ids, *found], self._structure) if name in self.table.names]

    @property
    def _structure(self) -> list[str]:
        columns = self.columns
        singles = (columns.time, columns.cutoff, columns.horizon, columns.fold, columns.output, columns.split)
        return [*columns.groups, *filter(None, singles)]

    def settle(self, *surveys: Survey) -> None:
        """With the survey of each table."""
        survey = sum(surveys, Survey())

        def profiles(role: str) -> dict[str, Profile]:
            left = {*self.unassigned(), *self.spec.cost_columns}
            return {n: survey.profiles[n] for n in self._candidates[role] if n in left and n in survey.profiles}

        splits.find_split(self, profiles("split"))
        times.find_times(self, profiles("time"))
        times.find_horizon(self, profiles("horizon"))
        for name, profile in profiles("fold").items():
            if long.is_resample(profile.values):
                self.take("fold", name)
        if self.is_open("model"):
            long.find_model_column(self, survey, list(profiles("long")))
        if self.is_open("output"):
            long.find_output_column(self, survey, list(profiles("long")))
        series.find_series(self, profiles("group"))
        fits = {name: segments.fit_of(self, name, profile) for name, profile in profiles("segments").items()}
        searched = [name for name, fit in fits.items() if fit in ("category", "quantity")]
        self.searched = searched[:_MOST_SEARCHED]
        if searched != self.searched:
            log.warning("segments: auto searches the first %d columns only.", _MOST_SEARCHED)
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
        keys = self.surveyor.keys if long.shares_keys(survey, model) else self.columns.keys
        self.pivot_keys = [name for name in once(keys, self._structure) if name in self.table.names]
        self.pivoted = long.order_models(self, survey.profiles[model].in_order_of_rows, self._chosen)

    def _check(self) -> None:
        wanted: dict[str, Iterable[str | None]] = {
            "columns.predicted": self._chosen,
            "columns.baseline": [self.columns.baseline],
            "forecast.stages": self.stages,
        }
        for key, chosen in wanted.items():
            for name in filter(None, chosen):
                if not self.columns.model and name not in self.owner(name).names:
                    raise self.table.no_such_column(key, name)
        if "constant" in self.models[1:]:
            raise InputError("columns: 'constant' is the name of the built-in constant guess. Rename that model.")
        if self.hidden:
            log.warning(
                "The values of %s are ids, so the report numbers them. report.show_ids: true prints them.",
                listed(sorted(self.hidden)),
            )

    @property
    def models(self) -> list[str]:
        """The judged model first."""
        return once(self.columns.models, self.stages, [self.columns.baseline])

    @property
    def segments(self) -> list[str]:
        return once(self.breakdowns, self.searched)

    @property
    def candidates(self) -> list[str]:
        """What the surveyor reads."""
        return once(self.surveyor.profiled, self.surveyor.keys)

    @property
    def hidden(self) -> set[str]:
        """Segments and folds that would print ids. Of a key in several columns, only a person's part is an id."""
        columns = self.columns
        groups = columns.groups if self.given.group or names.plain(str(columns.group)) == "unique id" else []
        ids = {name for key in (groups, columns.keys) for name in key if len(key) == 1 or names.has(name, names.PEOPLE)}
        return set() if self.spec.report.show_ids else ids & {*self.segments, columns.fold}
