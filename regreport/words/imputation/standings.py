"""The methods in order, as page one and the tables both need them."""

from regreport.record.imputation import Imputation, Method
from regreport.words.document import Cell, Table
from regreport.words.outputs.targets import Outputs
from regreport.words.voice import Voice, badness

ATTRIBUTES_SHOWN = 4  # on page one
_ACROSS = 4  # methods in a table, beside the simple fill


class Standings:
    def __init__(self, say: Voice, found: Imputation, outputs: Outputs) -> None:
        self._say, self._outputs, self.found = say, outputs, found
        self.judged = {name: each for name, each in outputs.items() if each.verdict.requirements}
        self.indirect = found.evidence == "downstream"
        self.kind, self.metric = ("indirect", "accuracy") if self.indirect else ("direct", "relative_miss")
        self.ranked = sorted(found.methods, key=lambda method: badness(self.metric, method.score.value or 0))
        self.best = found.best_method
        self.name = say.name(self.best.name)
        self.outcome: str = self.best.against_simple if self.best.score.interval else "too_little"
        self.hardest = self.best.hardest

    def label(self, method: Method) -> str:
        return self._say("imputation.simple") if method is self.found.simple else self._say.heading(method.name)

    def score(self, method: Method) -> Cell:
        return self._say.measure(self.metric, method.score.value)

    def likely(self, method: Method) -> str:
        return self._say.likely(self.metric, method.score)

    def in_units(self, method: Method, attribute: str) -> Cell:
        """The average miss in the attribute's own unit, or for categories the share that is right."""
        figures, own = method.attributes.get(attribute, {}), self._say.of(attribute)
        if (right := figures.get("accuracy")) is not None:
            return Cell(own("imputation.right", share=own.amount(right, "share")), right)
        return own.amount(figures.get("mae"), "target")

    def _mean(self, attribute: str) -> Cell:
        output = self._outputs.get(attribute)
        return self._say.of(attribute).amount(output.data.mean_actual if output else None, "level")

    def units_table(self, *, shown: int, start: int = 0) -> Table:
        """The result in real units, from the attribute on which the best method gains most."""
        say, methods = self._say, [*self.ranked[:_ACROSS], self.found.simple]
        names = [name for name, _ in reversed(self.hardest)][start:]
        rows = [[say.heading(name), self._mean(name), *(self.in_units(m, name) for m in methods)] for name in names]
        head = [*say.columns("attribute", "mean"), *map(self.label, methods)]
        note = say.unlisted(len(rows) - shown, later=shown == ATTRIBUTES_SHOWN)
        caption = say("imputation.units_rest" if start else "imputation.units")
        return Table(caption, head, rows, note=note, name=say("imputation.units_name"), shown=shown)
