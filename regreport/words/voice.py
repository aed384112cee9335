"""A language as one business speaks it: its units, its money, its names, and its words for a row and the two sides."""

from collections.abc import Iterable, Sequence
from copy import copy
from datetime import datetime
from decimal import Decimal

from regreport.measures.metrics import METRICS
from regreport.record.figures import Estimate
from regreport.record.schema import Evaluation, Record
from regreport.spec import Spec
from regreport.words.document import Cell
from regreport.words.language import Language, capital
from regreport.words.rounding import Group, Rounding, as_given, compared_in, with_bounds

NO_FIGURE = "–"
ROWS_FOR_SPREAD = 10  # under this, "half" and "nine in ten" say nothing, and neither do their charts

_FAMILIES = {"share": "percent", "lean": "percent", "signed": "target", "total": "cost"}  # rounded alike
_METRIC_UNITS = {"bias": "lean", "relative_miss": "relative"}
_HIGHER = {"accuracy", *(id for id, metric in METRICS.items() if metric.better == "higher")}
_NO_GAP = 0.001
_UNIT_IN_A_CELL = 12  # characters
_NOISE = 2e-15  # of the size of the real values: what binary arithmetic leaves of a difference of 0


def direction(metric: str) -> str:
    return "higher" if metric in _HIGHER else "lower"


def badness(metric: str, value: float) -> float:
    return -value if metric in _HIGHER else abs(value)


def shortened(text: str, most: int = 60) -> str:
    """The middle goes, since long names often differ only at the end."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most * 2 // 3]}…{text[-(most // 3 - 1) :]}"


class Voice:
    """Beside the record's units it knows `level` (a value of the target, not a miss), `total` (a cost without "per
    row"), `lean` (a percentage with a side), `relative` (a ratio, as "34% smaller") and `plain` (a bare number)."""

    def __init__(self, language: Language, spec: Spec, evaluation: Evaluation, compared: Iterable[Group] = ()) -> None:
        self.language, self.spec, self._evaluation = language, spec, evaluation
        self.join, self.listing = language.sentences, language.listing
        cost, target = spec.pricing, spec.target
        self.currency = cost.currency and shortened(cost.currency, 20)
        self.unit = target.unit and shortened(target.unit, 45)
        self.priced = bool(cost.currency or cost.prices != (1, 1) or cost.shape != "linear")  # else a cost is a miss
        self._round = Rounding([*compared_in(evaluation), *compared])
        self._marks = self._never_rounded_onto()
        levels = [evaluation.data.mean_actual, *(each.guess for each in evaluation.comparisons)]
        self._noise = _NOISE * max(abs(level or 0) for level in levels)
        row = shortened(target.row, 30) if target.row else language.say("word.row", count=1)
        rows = language.plural(row) if target.row else language.say("word.row", count=2)
        self._shared = {
            "row": row,
            "rows": shortened(target.rows, 30) if target.rows else rows,
            "target": shortened(self.words(target.name or language.say("word.target")), 50),
            "too_high": shortened(target.too_high or language.say("word.too_high"), 30),
            "too_low": shortened(target.too_low or language.say("word.too_low"), 30),
            # A prediction is too high, but it is the delivery that is early.
            "subject": row if target.too_high or target.too_low else language.say("word.prediction"),
        }
        outputs = (evaluation.outputs or {}).values() if isinstance(evaluation, Record) else ()
        made = any(each.backtest and each.backtest.simple_rule for each in (evaluation, *outputs))
        rule = "simple" if made or "naive" in evaluation.data.detected.get("baseline", "").lower() else "stated"
        # Where windows overlap, the data's rows outnumber the things that were forecast.
        self._repeats = bool(evaluation.backtest and 0 < (evaluation.backtest.actuals or 0) < evaluation.data.rows_used)
        kind = "money" if cost.currency else "points" if self.priced else "none"
        volume = "target" if evaluation.data.mean_actual else "weight" if spec.columns.weight else "rows"
        self._shared |= {
            "burden": self(f"cost_kind.{kind}.burden"),
            "cost_name": self(f"cost_kind.{kind}.name"),
            "tested": self("word.forecast_rows") if self._repeats else self._shared["rows"],
            "rule": self(f"word.rule.{rule}"),
            "volume": self(f"word.volume.{volume}"),
        }

    def _never_rounded_onto(self) -> dict[str, list[float]]:
        """By kind of figure. "9 in 10 are within 25" must not stand beside "89.8% were within 25"."""
        marks: dict[str, list[float]] = {"share": [1], "percent": [1], "score": [1], "times": [1], "target": []}
        for side in filter(None, self.spec.acceptable_error.sides if self.spec.acceptable_error else ()):
            marks["percent"] += [side.relative or 1]
            marks["target"] += [side.absolute or 0]
        for each in self._evaluation.verdict.requirements:
            marks.setdefault(self._kind(self.unit_of(each.metric)), []).append(each.target)
        return marks

    def __call__(self, key: str, /, **slots: object) -> str:
        return self.language.say(key, **self._shared | slots)

    def of(self, output: str) -> "Voice":
        """For one target among several."""
        record = self._evaluation if isinstance(self._evaluation, Record) else None
        own = (record.outputs or {}).get(output, record) if record else self._evaluation
        methods = (*record.imputation.methods, record.imputation.simple) if record and record.imputation else ()
        misses = [method.attributes.get(output, {}).get("mae") for method in methods]
        compared = [(own.metrics["mae"].value, *misses)] if misses and "mae" in own.metrics else []
        return Voice(self.language, self.spec.for_output(output), own, compared)

    def in_tables(self) -> tuple["Voice", str]:
        """A long unit is left out of a table's cells, and said once in the note that comes with this voice."""
        if not self.unit or len(self.unit) <= _UNIT_IN_A_CELL or self.language.is_money(self.unit):
            return self, ""
        brief = copy(self)
        brief.unit = None
        return brief, self("unit.left_out", unit=self.unit)

    def words(self, name: str) -> str:
        """The reader's name for a column, a model or a segment."""
        return shortened((self.spec.labels or {}).get(name) or name.replace("_", " ").strip() or name)

    def name(self, name: str) -> str:
        """In a sentence."""
        return self("word.quoted", text=self.words(name)) if name else self("word.blank")

    def heading(self, name: str) -> str:
        """On a bar or in a cell."""
        return capital(self.words(name)) if name else self("word.blank")

    def names(self, names: Sequence[str], most: int = 3) -> str:
        more = [self("word.more", count=len(names) - most)] if len(names) > most else []
        return self.listing([*map(self.name, names[:most]), *more])

    def unlisted(self, count: int, later: bool = False) -> str:
        """The note under a table whose last rows are on a later page, or on none."""
        return self("word.later" if later else "word.unlisted", count=count) if count > 0 else ""

    def metric(self, id: str) -> str:
        return self(f"metric.{id}.name")

    def label(self, id: str) -> str:
        """The metric's name at the head of a column or tile."""
        return capital(self.metric(id))

    def unit_of(self, metric: str) -> str:
        estimate = self._evaluation.metrics.get(metric)
        return _METRIC_UNITS.get(metric) or (estimate.unit if estimate else "percent")

    def size_unit(self, metric: str) -> str:
        """For a limit on a metric, or a gap between two of its values: without a side, and without "per row"."""
        unit = self.unit_of(metric)
        return {"signed": "target", "lean": "percent", "cost": "total"}.get(unit, unit)

    def rows(self, count: int) -> str:
        return self("word.forecasts" if self._repeats else "word.rows", count=count)

    def count(self, count: int) -> Cell:
        return Cell(self.language.number(Decimal(count), scaled=False), count)

    def figure(self, metric: str) -> Cell:
        return self.measure(metric, self._evaluation.metrics[metric].value)

    def measure(self, metric: str, value: float | None, brief: bool = False) -> Cell:
        """A value of this metric. With `brief`, a cost does not repeat "per row"."""
        unit = self.unit_of(metric)
        return self.amount(value, "total" if brief and unit == "cost" else unit)

    def likely(self, metric: str, estimate: Estimate | None = None) -> str:
        """The bounds of a metric, or nothing where it has none."""
        bounds = (estimate or self._evaluation.metrics[metric]).interval
        falling = metric == "relative_miss" or (self.unit_of(metric) in ("signed", "lean") and max(bounds or [0]) < 0)
        ends = [self.measure(metric, end, True) for end in sorted(bounds or (), reverse=falling)]  # "1 to 5 too low"
        return self.between("word.span", *ends) if len(set(ends)) > 1 else ""

    def amount(self, value: float | None, unit: str, rounding: Rounding | None = None) -> Cell:
        if value is None:
            return Cell(NO_FIGURE)
        if unit == "relative":
            side = (
                "same" if abs(value - 1) < _NO_GAP else "times" if value >= 2 else "larger" if value > 1 else "smaller"
            )
            gap = self.amount(value, "times") if side == "times" else self.amount(abs(value - 1), "percent", rounding)
            return Cell(self(f"unit.relative.{side}", amount=gap), gap.value)
        family = self._family(unit)
        shown = 0 if family in ("target", "cost") and abs(value) <= self._noise else value
        money = self._is_money("target" if unit == "level" else family)
        least = 3 if unit == "level" and abs(value) >= (100 if money else 10) else 2
        marks = self._marks.get(self._kind(unit), ())
        rounded = (rounding or self._round)(shown, marks, _scale(unit), money=money, least=least)
        return Cell(self._spell(rounded.normalize() if unit == "level" else rounded, unit), value)

    def amounts(self, values: Sequence[float], unit: str) -> list[Cell]:
        """A figure, then its bounds or what it is compared with. For figures that stand nowhere else."""
        return [self.amount(value, unit, Rounding([values])) for value in values]

    def given(self, value: float, unit: str, digits: int = 12) -> Cell:
        """Unrounded, as the spec or the data has it."""
        return Cell(self._spell(as_given(value * _scale(unit), digits), unit), value)

    def between(self, key: str, low: str, high: str, **slots: object) -> str:
        """A sentence on a range, in which a unit that both ends share is said once."""
        text = self(key, low=low.removesuffix(self.language.shared_unit(low, high)), high=high, **slots)
        return Cell(text, ends=(low, high))

    def period(self, start: datetime | float, end: datetime | float) -> str:
        first, last = self.language.dates(start, end)
        return last if first is None else self("word.period", start=first, end=last)

    def axis(self, key: str, unit: str = "target") -> str:
        """An axis title, with the unit where there is one."""
        name = "%" if unit == "level" and self.unit == "%" else self.miss_unit
        return self("unit.axis", title=self(key), unit=name) if name and _scale(unit) == 1 else self(key)

    @property
    def miss_unit(self) -> str | None:
        """A miss between two percentages is in points."""
        return self("unit.points") if self.unit == "%" else self.unit and self.language.unit_name(self.unit)

    def _family(self, unit: str) -> str:
        family = _FAMILIES.get(unit, unit)
        return "target" if family == "cost" and not self.priced else family

    def _kind(self, unit: str) -> str:
        """A share of the rows or of the cost is never set against a limit on a percentage miss."""
        return unit if unit == "share" else self._family(unit)

    def _is_money(self, family: str) -> bool:
        in_target = family == "target" and self.unit and self.language.is_money(self.unit)
        return bool(in_target or (family == "cost" and self.currency))

    def _spell(self, value: Decimal, unit: str) -> str:
        if unit in ("cost", "total"):
            return self._spell_cost(value, unit == "cost") if self.priced else self._spell(value, "target")
        if unit in ("signed", "lean"):
            side = "high" if value > 0 else "low" if value < 0 else "exact"
            plain = {word: self(f"word.{word}") for word in ("too_high", "too_low") if unit == "lean"}  # no "10% late"
            return self(f"unit.{side}", amount=self._spell(abs(value), _FAMILIES[unit]), **plain)
        value = Decimal(100) if value == 100 else value
        number = self.language.number(value, scaled=_scale(unit) == 1)
        if _scale(unit) > 1 or (unit == "level" and self.unit == "%"):
            return self("unit.percent", number=number)
        if unit == "times":
            return self("unit.times", number=number)
        if unit not in ("target", "level") or not self.unit or not self.miss_unit:
            return number
        if self.language.is_money(self.unit):
            return self.language.money(value, self.unit)
        name = self.language.singular(self.miss_unit) if number == "1" else self.miss_unit
        return self("unit.amount", number=number, unit=name)

    def _spell_cost(self, value: Decimal, per_row: bool) -> str:
        if self.currency:
            amount = self.language.money(value, self.currency)
        else:
            amount = self("unit.penalty", number=self.language.number(value), count=1 if str(value) == "1" else 2)
        weight = self.spec.columns.weight
        per = "unit.per_weight" if weight else "unit.per_row"
        return self(per, amount=amount, column=self.words(weight or "")) if per_row else amount


def _scale(unit: str) -> int:
    return 100 if _FAMILIES.get(unit, unit) == "percent" else 1


def record_voice(language: Language, record: Record) -> Voice:
    """Targets that are summed up in money share a currency, which the spec may give for each rather than once."""
    spec, compared = record.spec, list[Group]()
    if record.outputs and record.headline.metric == "cost":
        spec = spec.model_copy(update={"cost": spec.for_output(next(iter(record.outputs))).cost})
    if record.previous:
        compared.append((record.previous.value, record.headline.value))
    if found := record.imputation:
        compared += [(method.score.value, record.headline.value) for method in (*found.methods, found.simple)]
        compared += [with_bounds(method.score) for method in found.methods]
        compared += [[1 - value for value in group if value is not None] for group in compared]  # as "34% smaller"
    return Voice(language, spec, record, compared)
