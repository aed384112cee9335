"""The methods in order, as page one and the tables both need them."""

from regreport.record.imputation import Imputation, Method
from regreport.words.document import Cell
from regreport.words.voice import Voice, badness

SIDE_BY_SIDE = 5  # methods or attributes in one chart, or across one table


class Standings:
    def __init__(self, say: Voice, found: Imputation) -> None:
        self._say, self.found = say, found
        self.indirect = found.evidence == "downstream"
        self.kind = "indirect" if self.indirect else "direct"
        self.metric = "accuracy" if self.indirect else "relative_miss"
        self.ranked = sorted(found.methods, key=lambda method: badness(self.metric, method.score.value or 0))
        self.best = next(method for method in found.methods if method.name == found.best)
        self.name = say.name(self.best.name)
        self.outcome: str = self.best.against_simple if self.best.score.interval else "too_little"
        misses = {name: figures.get("relative_miss") for name, figures in self.best.attributes.items()}
        self.hardest = sorted(((n, v) for n, v in misses.items() if v is not None), key=lambda item: -item[1])

    def label(self, method: Method) -> str:
        return self._say("imputation.simple") if method is self.found.simple else self._say.heading(method.name)

    def score(self, method: Method) -> Cell:
        return self._say.measure(self.metric, method.score.value)

    def likely(self, method: Method) -> str:
        """From the least to the most favourable."""
        low, high = (self._say.measure(self.metric, bound) for bound in method.score.interval or (None, None))
        if not method.score.interval:
            return ""
        return self._say.between("word.span", *((low, high) if self.indirect else (high, low)))

    def in_units(self, method: Method, attribute: str) -> Cell:
        """The average miss in the attribute's own unit, or for categories the share that is right."""
        figures, own = method.attributes.get(attribute, {}), self._say.of(attribute)
        if "accuracy" in figures:
            share = own.amount(figures["accuracy"], "share")
            return Cell(own("imputation.right", share=share), share.value) if share.value is not None else share
        return own.amount(figures.get("mae"), "target")
