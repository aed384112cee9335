"""The methods in order, as page one and the tables both need them."""

from regreport.record.imputation import Imputation, Method
from regreport.words.voice import Voice

SIDE_BY_SIDE = 5  # methods or attributes in one chart, or across one table


class Standings:
    def __init__(self, say: Voice, found: Imputation) -> None:
        self._say, self.found = say, found
        self.indirect = found.evidence == "downstream"
        self.kind = "indirect" if self.indirect else "direct"
        self.metric = "accuracy" if self.indirect else "relative_miss"
        self.ranked = sorted(found.methods, key=self.badness)
        self.best = next(method for method in found.methods if method.name == found.best)
        self.name = say.name(self.best.name)
        self.outcome: str = self.best.against_simple if self.best.score.interval else "too_little"

    def badness(self, method: Method) -> float:
        return (method.score.value or 0) * (-1 if self.indirect else 1)

    def score(self, method: Method) -> list[str]:
        """The value, followed by its bounds; the simple fill, which is the yardstick, has none."""
        if method is not self.found.simple:
            return self._say.estimate(method.score)
        marks = [self.best.score.value or 0] * (self.outcome == "better")
        return [self._say.amount(method.score.value, method.score.unit, marks)]
