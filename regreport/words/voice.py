"""Figures as one business speaks of them: rounded, and in its units and its money."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from decimal import Decimal
from itertools import combinations

from regreport.measures.metrics import METRICS
from regreport.record.estimates import Comparison, Estimate
from regreport.record.schema import Evaluation, Record
from regreport.spec import Spec
from regreport.words.document import Cell
from regreport.words.language import Language
from regreport.words.rounding import Group, Rounding, as_given, compared_in, with_bounds
from regreport.words.wording import Wording, shortened

NO_FIGURE = "–"
ROWS_FOR_SPREAD = 10  # under this, "half" and "nine in ten" say nothing, and neither do their charts

_FAMILIES = {"share": "percent", "lean": "percent", "signed": "target", "total": "cost"}  # rounded alike
_METRIC_UNITS = {"bias": "lean", "relative_miss": "relative"}
_HIGHER = {"accuracy", *(id for id, metric in METRICS.items() if metric.better == "higher")}
_RATE = re.compile("^[%°]|/| per ")
_NO_GAP = 0.001
_GAP_SLACK = 0.2  # a reader who works out a percentage from two rounded figures notices more
_UNIT_IN_A_CELL = 12  # characters
_NOISE = 2e-15  # of the size of the real values: what binary arithmetic leaves of a difference of 0


def direction(metric: str) -> str:
    return "higher" if metric in _HIGHER else "lower"


def badness(metric: str, value: float) -> float:
    return -value if metric in _HIGHER else abs(value)


class Voice(Wording):
    """The `say` that every part of a report is written with. It belongs to one evaluation.

    Beside the record's units it knows `level` (a value of the target, not a miss), `total` (a cost without "per row"),
    `lean` (a percentage with a side), `relative` (a ratio, as "34% smaller") and `plain` (a bare number).
    """

    def __init__(self, language: Language, spec: Spec, evaluation: Evaluation, compared: Iterable[Group] = ()) -> None:
        super().__init__(language, spec, evaluation)
        self.currency = spec.pricing.currency and shortened(spec.pricing.currency, 20)
        self.unit = spec.target.unit and shortened(spec.target.unit, 45)
        self.yearly = _rows_a_year(spec, evaluation)
        self._yearly_costs = _yearly_costs(spec, evaluation) if self.yearly else {}
        self._round = Rounding([*compared_in(evaluation), *compared, *combinations(self._yearly_costs.values(), 2)])
        rule = evaluation.baseline or evaluation.compared_with("constant")
        if rule and rule.value and rule.model_value:
            self._round.show_difference(rule.value, rule.model_value, _GAP_SLACK)
        in_heading = rule and rule.role == "baseline" and rule.outcome != "unclear"  # their difference
        if rule and self.yearly and evaluation.costs:
            own = evaluation.costs.per_year or 0
            self._round.show_difference(own, own + (rule.saving_per_year or 0), 0 if in_heading else _GAP_SLACK)
        self._marks = self._never_rounded_onto()
        levels = [evaluation.data.mean_actual, *(each.guess for each in evaluation.comparisons)]
        self._noise = _NOISE * max(abs(level or 0) for level in levels)
        self._of_outputs: dict[str, Voice] = {}

    def _never_rounded_onto(self) -> dict[str, list[float]]:
        """The limits of each kind of figure: 99.96% is not 100%, nor 89.96% a required 90%."""
        marks: dict[str, list[float]] = {"share": [1], "percent": [1], "score": [1], "times": [1]}
        for each in self._evaluation.verdict.requirements:
            marks.setdefault(self._kind(self.unit_of(each.metric)), []).append(each.target)
        return marks

    def of(self, output: str) -> "Voice":
        """For one target among several, or one attribute of an imputation."""
        if output not in self._of_outputs:
            own, compared = self._evaluation, []
            if isinstance(record := self._evaluation, Record):
                own = record.by_target().get(output, record)
                if record.imputation and "mae" in own.metrics:
                    methods = (*record.imputation.methods, record.imputation.simple)
                    misses = [method.attributes.get(output, {}).get("mae") for method in methods]
                    compared.append([own.metrics["mae"].value, *misses])
            self._of_outputs[output] = Voice(self.language, self.spec.for_output(output), own, compared)
            self._of_outputs[output].holidays = self.holidays
        return self._of_outputs[output]

    def in_tables(self) -> tuple["Voice", str]:
        """A long unit is left out of a table's cells, and said once in the note that comes with this voice."""
        _, name = self.language.unscaled(Decimal(1), self.unit or "")
        if not self.unit or len(name) <= _UNIT_IN_A_CELL or self.language.is_money(self.unit):
            return self, ""
        brief = copy(self)
        brief.unit = None
        return brief, self("unit.left_out", unit=self.unit)

    def on_axes(self) -> "Voice":
        """For a label inside a plot or under a figure, which has no room for a long unit."""
        brief = copy(self)
        if len(self.miss_unit or "") > _UNIT_IN_A_CELL and not self._is_scaled:
            brief.unit = None
        return brief

    def unit_of(self, metric: str) -> str:
        if metric == "r2" and self.explains:
            return "share"
        estimate = self._evaluation.metrics.get(metric)
        return _METRIC_UNITS.get(metric) or (estimate.unit if estimate else "percent")

    def has_side(self, metric: str) -> bool:
        return self.unit_of(metric) in ("signed", "lean")

    def size_unit(self, metric: str) -> str:
        """For a limit on a metric, or a gap between two of its values: without a side, and without "per row"."""
        unit = self.unit_of(metric)
        return {"signed": "target", "lean": "percent", "cost": "total"}.get(unit, unit)

    def count(self, count: int) -> Cell:
        return Cell(self.language.number(Decimal(count), scaled=False), count)

    def figure(self, metric: str) -> Cell:
        return self.measure(metric, self._evaluation.metrics[metric].value)

    def measure(self, metric: str, value: float | None, *, brief: bool = False) -> Cell:
        """A value of this metric. With `brief`, a cost does not repeat "per row"."""
        unit = self.unit_of(metric)
        return self.amount(value, "total" if brief and unit == "cost" else unit)

    def at_scale(self, metric: str, value: float | None, *, brief: bool = False) -> Cell:
        """Like `measure`, but a cost is by the year where that is known, as it is in the heading."""
        if metric != "cost" or value is None or not self.yearly:
            return self.measure(metric, value, brief=brief)
        amount = self.amount(self._yearly_costs.get(value, value * self.yearly), "total")
        return amount if brief else Cell(self("unit.per_year", amount=amount), amount.value)

    def likely(self, metric: str, estimate: Estimate | None = None) -> str:
        """The bounds of a metric, or nothing where it has none."""
        bounds = (estimate or self._evaluation.metrics[metric]).interval
        if not bounds:
            return ""
        # "1% to 5% smaller", and "1 to 5 too low"
        falling = min(bounds) < 1 if metric == "relative_miss" else self.has_side(metric) and max(bounds) < 0
        low, high = (self.measure(metric, end, brief=True) for end in sorted(bounds, reverse=falling))
        unit = self.unit_of(metric)
        if unit != "relative" and self.rounded(min(bounds), unit) > self.rounded(max(bounds), unit):  # "99.2% to 99%"
            low, high = self.amounts(sorted(bounds, reverse=falling), unit)
        return "" if low == high else self.span(low, high)

    def amount(self, value: float | None, unit: str, rounding: Rounding | None = None) -> Cell:
        if value is None:
            return Cell(NO_FIGURE)
        if unit == "relative":
            return self._ratio(value)
        if unit == "lean" and 0 < abs(value) < _NO_GAP < min(self._marks["percent"]):
            return Cell(self("unit.hardly", amount=self.given(_NO_GAP, "percent")), value)
        rounded = self.rounded(value, unit, rounding)
        return Cell(self._spell(rounded.normalize() if unit == "level" else rounded, unit), value)

    def rounded(self, value: float, unit: str, rounding: Rounding | None = None) -> Decimal:
        """The number that `amount` shows; for a share, in percent."""
        family = self._family(unit)
        noise = self._noise if family in ("target", "cost") else _NOISE if family == "percent" else 0
        shown = 0 if abs(value) <= noise else value
        money = self._is_money("target" if unit == "level" else family)
        is_level = unit == "level" and abs(value) >= (100 if money else 10)
        is_fact = self.spec.review and family == "cost" and abs(value) >= 100  # a period's totals have no range
        least = 3 if is_level or is_fact else 2
        marks = self._marks.get(self._kind(unit), ())
        return (rounding or self._round)(shown, marks, _scale(unit), money=money, least=least)

    def _ratio(self, value: float) -> Cell:
        if value >= 2:
            key, gap = "times", self.amount(value, "times")
        else:
            key = "same" if abs(value - 1) < _NO_GAP else "larger" if value > 1 else "smaller"
            gap = self.amount(abs(value - 1), "percent")
        return Cell(self(f"unit.relative.{key}", amount=gap), gap.value)

    def amounts(self, values: Sequence[float], unit: str) -> list[Cell]:
        """A figure, then its bounds or what it is compared with. For figures that stand nowhere else."""
        rounding = Rounding([values])
        return [self.amount(value, unit, rounding) for value in values]

    def given(self, value: float, unit: str, *, digits: int = 12) -> Cell:
        """Unrounded, as the spec or the data has it."""
        return Cell(self._spell(as_given(value * _scale(unit), digits), unit), value)

    def between(self, key: str, low: str, high: str, **slots: object) -> Cell:
        """A sentence on a range, in which a unit that both ends share is said once."""
        text = self(key, low=low.removesuffix(self.language.shared_unit(low, high)), high=high, **slots)
        return Cell(text, ends=(low, high))

    def span(self, low: str, high: str) -> Cell:
        return self.between("word.span", low, high)

    def range(self, low: str, high: str) -> Cell:
        """Such as "between 3.4 and 3.9 MPa"."""
        return self.between("word.between", low, high)

    def axis(self, key: str, unit: str = "target") -> str:
        """An axis title, with the unit where there is one."""
        name = "%" if unit == "level" and self.unit == "%" else self.miss_unit
        return self("unit.axis", title=self(key), unit=name) if name and _scale(unit) == 1 else self(key)

    @property
    def miss_unit(self) -> str | None:
        """A miss between two percentages is in points."""
        return self("unit.points") if self.unit == "%" else self.unit and self.language.unit_name(self.unit)

    @property
    def adds_up(self) -> bool:
        """Whether a total of the real values means anything. That of rates or temperatures does not."""
        return not _RATE.search(self.unit or "")

    @property
    def _is_scaled(self) -> bool:
        return self.language.unscaled(Decimal(1), self.unit or "")[0] != 1

    @property
    def costs_are_misses(self) -> bool:
        """Whether they are told in the target's unit."""
        return self.weighs or not self.priced

    def _family(self, unit: str) -> str:
        family = _FAMILIES.get(unit, unit)
        return "target" if family == "cost" and self.costs_are_misses else family

    def _kind(self, unit: str) -> str:
        """A share of the rows or of the cost is never set against a limit on a percentage miss."""
        return unit if unit == "share" else self._family(unit)

    def _is_money(self, family: str) -> bool:
        """Whether a decimal would be read as cents."""
        in_target = family == "target" and self.unit and self.language.is_money(self.unit) and not self._is_scaled
        return bool(in_target or (family == "cost" and self.currency))

    def _spell(self, value: Decimal, unit: str) -> str:
        if unit in ("cost", "total"):
            return self._spell(value, "target") if self.costs_are_misses else self._spell_cost(value, unit == "cost")
        if unit in ("signed", "lean"):
            amount = self._spell(abs(value), _FAMILIES[unit])
            side = "high" if value > 0 else "low"
            word = self(f"word.too_{side}") if unit == "lean" else self.side(side)  # no "10% late"
            return self("unit.sided", amount=amount, side=word) if value else amount
        value = Decimal(100) if value == 100 else value  # never "100.0%"
        number = self.language.number(value, scaled=_scale(unit) == 1)
        if _scale(unit) > 1 or (unit == "level" and self.unit == "%"):
            return self("unit.percent", number=number)
        if unit == "times":
            return self("unit.times", number=number)
        if unit not in ("target", "level") or not self.unit:
            return number
        return self.language.quantity(value, self("unit.points") if self.unit == "%" else self.unit)

    def _spell_cost(self, value: Decimal, per_row: bool) -> str:
        if self.currency:
            amount = self.language.money(value, self.currency)
        else:
            amount = self("unit.penalty", number=self.language.number(value), count=1 if str(value) == "1" else 2)
        weight = self.spec.columns.weight
        per = "unit.per_weight" if weight else "unit.per_row"
        return self(per, amount=amount, column=self.words(weight or "")) if per_row else amount


def _rows_a_year(spec: Spec, evaluation: Evaluation) -> float:
    """0 where costs are not told by the year: without a volume or a currency, or beside a limit on the cost per row."""
    per_year = evaluation.costs and evaluation.costs.per_year
    if not per_year or not spec.pricing.currency or "cost" in (spec.targets or {}):
        return 0
    return per_year / (evaluation.metrics["cost"].value or 1)


def _yearly_costs(spec: Spec, evaluation: Evaluation) -> dict[float | None, float]:
    """Each method's cost a year, by its cost per row. Another method's is the model's plus the saving.

    So the three add up in a backtest too, where a year counts each actual once and an average counts each forecast.
    """
    own = (evaluation.costs and evaluation.costs.per_year) or 0
    others = [each for each in evaluation.comparisons if each.saving_per_year is not None and not each.rows]
    yearly = {cost_of(evaluation, each): own + (each.saving_per_year or 0) for each in others}
    margin = evaluation.margin
    if margin and evaluation.headline.metric == "cost" and evaluation.baseline and evaluation.baseline.value in yearly:
        yearly[margin.value] = yearly[evaluation.baseline.value] - (spec.pricing.yearly(margin.saving) or 0)
    return yearly | {evaluation.metrics["cost"].value: own}


def cost_of(evaluation: Evaluation, other: Comparison) -> float | None:
    """Another method's cost per row."""
    if evaluation.headline.metric == "cost":
        return other.value
    return other.theirs.over + other.theirs.under if other.theirs else None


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
