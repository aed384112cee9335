"""A language as one business speaks it: its units, its money, and its word for a row."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

from regreport.record.figures import Estimate
from regreport.record.schema import Record
from regreport.spec import Spec
from regreport.words.language import Language
from regreport.words.rounding import as_given, round_together

NO_FIGURE = "–"
ROWS_FOR_SPREAD = 10  # under this, "half" and "nine in ten" say nothing, and neither do their charts
_FRACTIONS = ("share", "percent")


def shortened(text: str, most: int = 60) -> str:
    """The middle goes, since long names often differ only at the end."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most * 2 // 3]}…{text[-(most // 3 - 1) :]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    """Beside the record's units it knows `level` (a value of the target, not a miss), `total` (a cost that is not per
    row) and `plain` (a bare number)."""

    def __init__(self, language: Language, spec: Spec) -> None:
        self.language, self.spec = language, spec
        self.join, self.listing = language.sentences, language.listing
        cost, target = spec.pricing, spec.target
        self.currency = cost.currency and shortened(cost.currency, 20)
        self.unit = target.unit and shortened(target.unit, 30)
        self.cost_kind = "money" if cost.currency else "weighted" if cost.uneven else cost.shape
        self.priced = bool(cost.currency or cost.uneven)
        self._cost_unit = 1.0 if cost.currency else min(filter(None, cost.prices))  # the cheaper side counts 1
        sides = [side for side in (spec.acceptable_error.sides if spec.acceptable_error else ()) if side]
        self._marks = {  # never rounded onto: "9 in 10 are within 25" must not stand beside "89.8% were within 25"
            **{unit: [1.0] for unit in ("share", "score", "times")},
            "percent": [1.0, *(side.relative for side in sides if side.relative)],
            "target": [side.absolute for side in sides if side.absolute],
        }
        row = shortened(target.row, 30) if target.row else language.say("word.row", count=1)
        rows = language.plural(row) if target.row else language.say("word.row", count=2)
        self._shared = {
            "row": row,
            "rows": shortened(target.rows, 30) if target.rows else rows,
            "target": shortened(target.name or language.say("word.target"), 40),
            "burden": language.say(f"cost_kind.{self.cost_kind}.burden"),
            "cost_name": language.say(f"cost_kind.{self.cost_kind}.name"),
        }

    def __call__(self, key: str, /, **slots: object) -> str:
        return self.language.say(key, **self._shared | slots)

    def of(self, output: str) -> "Voice":
        return Voice(self.language, self.spec.for_output(output))

    def rows(self, count: int) -> str:
        return self("word.rows", count=count)

    def count(self, count: int) -> str:
        return self.language.number(Decimal(count), scaled=False)

    def name(self, text: str) -> str:
        return self("word.quoted", text=shortened(text)) if text else self("word.blank")

    def metric(self, id: str) -> str:
        return self(f"metric.{id}.name")

    def label(self, id: str) -> str:
        """The metric's name at the head of a column or tile."""
        return capital(self.metric(id))

    def amounts(
        self, values: Sequence[float], unit: str, clear_of: Sequence[float] = (), digits: int | None = None
    ) -> list[str]:
        """Figures that will be read side by side."""
        marks, scale = [*clear_of, *self._marks.get(unit, ())], self._scale(unit)
        rounded = round_together([value * scale for value in values], [mark * scale for mark in marks], digits)
        return [self._spell(number, unit) for number in rounded]

    def amount(self, value: float | None, unit: str, clear_of: Sequence[float] = (), digits: int | None = None) -> str:
        return NO_FIGURE if value is None else self.amounts([value], unit, clear_of, digits)[0]

    def given(self, value: float, unit: str, digits: int = 12) -> str:
        """Unrounded, as the spec or the data has it."""
        return self._spell(as_given(value * self._scale(unit), digits), unit)

    def estimate(self, estimate: Estimate, clear_of: Sequence[float] = (), digits: int | None = None) -> list[str]:
        """The value, followed by its bounds where it has any."""
        if estimate.value is None or estimate.interval is None:
            return [self.amount(estimate.value, estimate.unit, clear_of, digits)]
        figures = [estimate.value, *estimate.interval]
        in_money = estimate.unit == "cost" and self.currency  # then the bounds need not repeat "per row"
        bounds = self.amounts(figures, "total" if in_money else estimate.unit, clear_of, digits)
        return [self.amounts(figures, estimate.unit, clear_of, digits)[0], *bounds[1:]]

    def between(self, key: str, low: str, high: str, **slots: object) -> str:
        """A sentence on a range, in which a unit that both ends share is said once."""
        for unit in ("squared", "target"):
            ending = self._spell(Decimal(1), unit).removeprefix("1")
            if ending.startswith(" ") and low.endswith(ending) and high.endswith(ending):
                return self(key, low=low.removesuffix(ending), high=high, **slots)
        return self(key, low=low, high=high, **slots)

    def with_range(self, figures: Sequence[str]) -> str:
        """What `estimate` gave, as one phrase."""
        value, *bounds = figures
        return self.between("word.with_range", *bounds, value=value) if bounds else value

    def period(self, start: datetime | float, end: datetime | float) -> str:
        first, last = self.language.date(start), self.language.date(end)
        return first if first == last else self("word.period", start=first, end=last)

    def _scale(self, unit: str) -> float:
        if unit in ("cost", "total"):
            return (100 if self.cost_kind == "per_miss" and unit == "cost" else 1) / self._cost_unit
        return 100 if unit in _FRACTIONS else 1

    def _spell(self, value: Decimal, unit: str) -> str:
        if unit in ("cost", "total"):
            return self._spell_cost(value, unit == "cost")
        if unit == "signed":
            side = "high" if value > 0 else "low" if value < 0 else "exact"
            return self(f"unit.{side}", amount=self._spell(abs(value), "target"))
        value = Decimal(100) if value == 100 else value
        number = self.language.number(value, scaled=unit not in _FRACTIONS)
        if unit in _FRACTIONS or (unit == "level" and self.unit == "%"):
            return self("unit.percent", number=number)
        if unit == "times":
            return self("unit.times", number=number)
        if unit not in ("target", "level", "squared") or not self.unit:
            return number
        if unit == "squared":
            return self("unit.squared", number=number, unit=self.miss_unit)
        if self.language.is_money(self.unit):
            return self.language.money(value, self.unit)
        return self("unit.amount", number=number, unit=self.miss_unit)

    @property
    def miss_unit(self) -> str | None:
        """A miss between two percentages is in points."""
        return self("unit.points") if self.unit == "%" else self.unit and self.language.unit_name(self.unit)

    def _spell_cost(self, value: Decimal, per_row: bool) -> str:
        if not self.currency:
            flat = "share" if per_row and self.cost_kind == "per_miss" else "plain"
            return self._spell(value, {"linear": "target", "quadratic": "squared"}.get(self.spec.pricing.shape, flat))
        money, weight = self.language.money(value, self.currency), self.spec.columns.weight
        if not per_row:
            return money
        return (
            self("unit.per_weight", amount=money, column=self.name(weight))
            if weight
            else self("unit.per_row", amount=money)
        )

    def axis(self, key: str, level: bool = False) -> str:
        """An axis title, with the unit where there is one."""
        unit = "%" if level and self.unit == "%" else self.miss_unit
        return self("unit.axis", title=self(key), unit=unit) if unit else self(key)


def record_voice(language: Language, record: Record) -> Voice:
    """Targets that are summed up in money share a currency, which the spec may give for each rather than once."""
    spec = record.spec
    if record.outputs and record.headline.metric == "cost":
        spec = spec.model_copy(update={"cost": spec.for_output(next(iter(record.outputs))).cost})
    return Voice(language, spec)
