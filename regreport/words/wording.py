"""A language with one business's words in it: for a row, the two sides, its columns, its models and its metrics."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property

from regreport.record.schema import Evaluation, Record
from regreport.spec import Spec
from regreport.words.language import Language, as_datetime, capital

_DAYS_IN = {"year": 365.25, "month": 30.44, "week": 7}


def shortened(text: str, most: int = 60) -> str:
    """The middle goes, since long names often differ only at the end."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most * 2 // 3]}…{text[-(most // 3 - 1) :]}"


def _spelled_out(name: str) -> str:
    return shortened(name.replace("_", " ").strip() or name)


def _is_monthly(evaluation: Evaluation) -> bool:
    """Whether a date stands for its whole month, as its first or last day, or for a longer time."""
    step = evaluation.series and evaluation.series.time_step
    ends = [as_datetime(end) for end in evaluation.data.dates or ()]
    if not ends or step in ("hour", "day", "week") or ends[0] == ends[1]:
        return False
    return any(all((end + shift).day == 1 for end in ends) for shift in (timedelta(0), timedelta(days=1)))


def _kind_of_rule(spec: Spec, evaluation: Evaluation) -> str:
    """The baseline is a naive forecast that nobody need be using, today's rule, or the one that a model replaced."""
    targets = evaluation.by_target().values() if isinstance(evaluation, Record) else ()
    made = any(each.backtest and each.backtest.simple_rule for each in (evaluation, *targets))
    if made or "naive" in evaluation.data.detected.get("baseline", "").lower():
        return "simple"
    return "old" if spec.review else "stated"


def _is_a_share(evaluation: Evaluation) -> bool:
    """R² is told as a share of the variation only where no figure of it on page one is negative."""
    own = evaluation.metrics.get("r2")
    if not own or own.value is None:
        return False
    theirs = [each.their("r2") or 0 for each in evaluation.comparisons if each.role != "constant"]
    return min(own.value, *(own.interval or ()), *theirs, 0) == 0


class Wording:
    """Called with a sentence's key and its own slots, it gives the sentence. `Voice` adds the figures."""

    def __init__(self, language: Language, spec: Spec, evaluation: Evaluation) -> None:
        self.language, self.spec, self._evaluation = language, spec, evaluation
        self.join, self.listing = language.sentences, language.listing
        cost = spec.pricing
        self.priced = bool(cost.currency or cost.prices != (1, 1) or cost.shape != "linear")  # else a cost is a miss
        # Where the cheaper side counts once, a penalty is a miss in the target's unit.
        self.weighs = self.priced and not cost.currency and cost.shape == "linear" and min(cost.prices or [0]) == 1
        self.explains = _is_a_share(evaluation)
        # Where windows overlap, the data's rows outnumber the things that were forecast.
        self._repeats = bool(evaluation.backtest and 0 < (evaluation.backtest.actuals or 0) < evaluation.data.rows_used)
        self.holidays = evaluation.holidays if isinstance(evaluation, Record) else {}
        self.monthly = _is_monthly(evaluation)
        self.rule = _kind_of_rule(spec, evaluation)
        self._shared = self._words_for_target()
        self._shared |= self._words_for_test()

    def _words_for_target(self) -> dict[str, str]:
        say, target = self.language.say, self.spec.target
        if isinstance(self._evaluation, Record) and self._evaluation.outputs:  # a case has a row for each target
            target = target.model_copy(update={"row": say("word.row_of_outputs"), "rows": None})
        row = shortened(target.row, 30) if target.row else say("word.row", count=1)
        rows = self.language.plural(row) if target.row else say("word.row", count=2)
        return {
            "row": row,
            "rows": shortened(target.rows, 30) if target.rows else rows,
            "target": shortened(self.words(target.name or say("word.target")), 50),
            "too_high": shortened(target.too_high or say("word.too_high"), 30),
            "too_low": shortened(target.too_low or say("word.too_low"), 30),
            # A prediction is too high, but it is the delivery that is early.
            "subject": row if target.too_high or target.too_low else say("word.prediction"),
        }

    def _words_for_test(self) -> dict[str, str]:
        """These may use the words for the target."""
        data = self._evaluation.data
        kind = "weighed" if self.weighs else "points" if self.priced else "none"
        if self.spec.pricing.currency:
            kind = "money"
        volume = "target" if data.mean_actual else "weight" if self.spec.columns.weight else "rows"
        counted = self(f"word.volume.{volume}")
        return {
            "burden": self(f"cost_kind.{kind}.burden"),
            "cost_name": self(f"cost_kind.{kind}.name"),
            "tested": self("word.forecast_rows") if self._repeats else self._shared["rows"],
            "rule": self(f"word.rule.{self.rule}"),
            "volume": self.once(counted) if volume == "target" else counted,
        }

    def __call__(self, key: str, /, **slots: object) -> str:
        return self.language.say(key, **self._shared | slots)

    def first(self, *keys: str, **slots: object) -> str:
        """The first of these sentences that the catalogue has."""
        return self(next((key for key in keys if key in self.language), keys[-1]), **slots)

    @staticmethod
    def once(label: str) -> str:
        """For a word that is put before the target's name, which may start with it: "total total cost"."""
        return re.sub(r"^(\w{2,}) ?\1(?![a-z])", r"\1", label, flags=re.IGNORECASE)

    def words(self, name: str) -> str:
        """The reader's name for a column, a model or a segment."""
        label = (self.spec.labels or {}).get(name)
        return shortened(label) if label else _spelled_out(name)

    def labels_value(self, column: str, value: str) -> bool:
        """Of the columns that hold a value, such as 1, its label is for those whose values `labels` covers best."""
        return value in (self.spec.labels or {}) and (column, value) not in self._labelled_elsewhere

    @cached_property
    def _labelled_elsewhere(self) -> set[tuple[str, str]]:
        """Each column and value whose label is meant for another column."""
        labels = self.spec.labels or {}
        series = self._evaluation.series
        covered: dict[str, dict[str, float]] = defaultdict(dict)
        for column, parts in (series.segments if series else {}).items():
            named = [part.label for part in parts if part.label in labels]
            for value in named:
                covered[value][column] = len(named) / len(parts)
        return {
            (column, value)
            for value, shares in covered.items()
            for column in shares
            if shares[column] < max(shares.values())
        }

    def value(self, column: str, value: str) -> str:
        """The reader's name for a value of a segment column."""
        return self.words(value) if self.labels_value(column, value) else _spelled_out(value)

    @property
    def groups(self) -> str:
        """Such as "stores", after the column that holds them."""
        columns = self.spec.columns.groups
        name = self.words(columns[0]) if len(columns) == 1 else "group"
        return self("word.series") if name in ("group", "unique id") else self.language.plural(name)

    def name(self, name: str) -> str:
        """In a sentence: in quotes, unless its label is a phrase such as "the average of similar wines"."""
        if not name:
            return self("word.blank")
        words = self.words(name)
        is_phrase = name in (self.spec.labels or {}) and words[:1].islower() and " " in words
        return words if is_phrase else self("word.quoted", text=words)

    def heading(self, name: str) -> str:
        """On a bar or in a cell."""
        return capital(self.words(name)) if name else self("word.blank")

    def names(self, names: Sequence[str]) -> str:
        return self.some([self.name(name) for name in names])

    def some(self, items: Sequence[str], most: int = 3, more: str = "word.more") -> str:
        """A list of the first few, which ends in the count of the others."""
        rest = [self(more, count=len(items) - most)] if len(items) > most else []
        return self.listing([*items[:most], *rest])

    def unlisted(self, count: int, later: bool = False) -> str:
        """The note under a table whose last rows are on a later page, or on none."""
        return self("word.later" if later else "word.unlisted", count=count) if count > 0 else ""

    def columns(self, *keys: str) -> list[str]:
        """Headings for a table."""
        return [self.once(self(f"column.{key}")) for key in keys]

    def metric(self, id: str) -> str:
        return self("metric.r2.share" if id == "r2" and self.explains else f"metric.{id}.name")

    def result(self, id: str, value: str, *, poor: bool = False) -> str:
        """A metric's value as a clause, such as "it misses by 3.7 MPa on average"."""
        if id == "cost" and not self.priced:
            id = "mae"
        if id == "cost" and self.weighs:
            return self("result.plain", metric=self.metric(id), value=value)
        if id == "r2" and self.explains:
            return self("result.explained", value=value)
        keys = [f"result.{id}_poor"] if poor else []
        return self.first(*keys, f"result.{id}", "result.plain", metric=self.metric(id), value=value)

    def side(self, side: str) -> str:
        """The user's word for `low` or `high`."""
        return self._shared[f"too_{side}"]

    def label(self, id: str) -> str:
        """The metric's name at the head of a column or tile."""
        return capital(self.metric(id))

    def short(self, id: str) -> str:
        """The metric's name for the analyst, such as MAE."""
        return self(f"metric.{id}.short")

    def rows(self, count: int) -> str:
        return self("word.forecasts" if self._repeats else "word.rows", count=count)

    def period(self, start: datetime | float, end: datetime | float) -> str:
        """Whole months go by their names, and so do the dates of monthly and yearly figures."""
        first = as_datetime(start)
        last = as_datetime(end)
        style = "date"
        if self.monthly or (first.day == 1 and (last + timedelta(days=1)).day == 1):
            style = "month"
        if {first.month, last.month} == {1} and self.yearly_figures:
            style = "year"
        return self.language.period(first, last, style)

    @property
    def yearly_figures(self) -> bool:
        """Yearly figures are dated 1 January. Months that run from one January to another take a year or two."""
        if not self.monthly:
            return False
        first, last = (as_datetime(end) for end in self._evaluation.data.dates or ())
        return first.month == last.month == 1 and last.year - first.year > 2

    @property
    def wait(self) -> str:
        """Until there are enough new results to look again."""
        return self.duration(_DAYS_IN["year"] / (1 if self.yearly_figures else 4))

    def duration(self, days: float) -> str:
        """Rounded up, in the largest unit of which it takes three."""
        unit, size = next(((unit, size) for unit, size in _DAYS_IN.items() if days > 2.5 * size), ("day", 1))
        return self(f"period.{unit}", count=math.ceil(days / size - 0.05) or 1)
