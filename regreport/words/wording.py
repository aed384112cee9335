"""A language with one business's words in it: for a row, the two sides, its columns, its models and its metrics."""

from collections.abc import Sequence
from datetime import datetime

from regreport.record.schema import Evaluation, Record
from regreport.spec import Spec
from regreport.words.language import Language, capital


def shortened(text: str, most: int = 60) -> str:
    """The middle goes, since long names often differ only at the end."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most * 2 // 3]}…{text[-(most // 3 - 1) :]}"


class Wording:
    """Called with a sentence's key and its own slots, it gives the sentence. `Voice` adds the figures."""

    def __init__(self, language: Language, spec: Spec, evaluation: Evaluation) -> None:
        self.language, self.spec, self._evaluation = language, spec, evaluation
        self.join, self.listing = language.sentences, language.listing
        cost = spec.pricing
        self.priced = bool(cost.currency or cost.prices != (1, 1) or cost.shape != "linear")  # else a cost is a miss
        # Where windows overlap, the data's rows outnumber the things that were forecast.
        self._repeats = bool(evaluation.backtest and 0 < (evaluation.backtest.actuals or 0) < evaluation.data.rows_used)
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
        evaluation, data = self._evaluation, self._evaluation.data
        targets = evaluation.by_target().values() if isinstance(evaluation, Record) else ()
        made = any(each.backtest and each.backtest.simple_rule for each in (evaluation, *targets))
        rule = "simple" if made or "naive" in data.detected.get("baseline", "").lower() else "stated"
        kind = "money" if self.spec.pricing.currency else "points" if self.priced else "none"
        volume = "target" if data.mean_actual else "weight" if self.spec.columns.weight else "rows"
        return {
            "burden": self(f"cost_kind.{kind}.burden"),
            "cost_name": self(f"cost_kind.{kind}.name"),
            "tested": self("word.forecast_rows") if self._repeats else self._shared["rows"],
            "rule": self(f"word.rule.{rule}"),
            "volume": self(f"word.volume.{volume}"),
        }

    def __call__(self, key: str, /, **slots: object) -> str:
        return self.language.say(key, **self._shared | slots)

    def first(self, *keys: str, **slots: object) -> str:
        """The first of these sentences that the catalogue has."""
        return self(next((key for key in keys if key in self.language), keys[-1]), **slots)

    def words(self, name: str) -> str:
        """The reader's name for a column, a model or a segment."""
        return shortened((self.spec.labels or {}).get(name) or name.replace("_", " ").strip() or name)

    def name(self, name: str) -> str:
        """In a sentence."""
        return self("word.quoted", text=self.words(name)) if name else self("word.blank")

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
        return [self(f"column.{key}") for key in keys]

    def metric(self, id: str) -> str:
        return self(f"metric.{id}.name")

    def label(self, id: str) -> str:
        """The metric's name at the head of a column or tile."""
        return capital(self.metric(id))

    def short(self, id: str) -> str:
        """The metric's name for the analyst, such as MAE."""
        return self(f"metric.{id}.short")

    def rows(self, count: int) -> str:
        return self("word.forecasts" if self._repeats else "word.rows", count=count)

    def period(self, start: datetime | float, end: datetime | float) -> str:
        first, last = self.language.dates(start, end)
        return last if first is None else self("word.period", start=first, end=last)
