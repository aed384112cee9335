"""What a check may look at, and how it reports."""

from dataclasses import dataclass

from regreport.analysis.rows import Rows
from regreport.analysis.segments import Segmentation
from regreport.analysis.sizes import Sizes
from regreport.parallel import once
from regreport.predictions import Predictions
from regreport.record.figures import Comparison, Costs, Data, Estimate, Figure, Headline, Ranking, Unit

CHANCE = 0.005  # how often one side of a check may raise a false alarm
ENOUGH_ROWS = 30


class CannotRun(Exception):
    """The check does not apply here; the argument is the reason's code. It has not passed."""


@dataclass(frozen=True, eq=False)
class Case:
    rows: Rows
    data: Data
    metrics: dict[str, Estimate]
    headline: Headline
    comparisons: list[Comparison]
    costs: Costs
    ranking: Ranking | None
    segments: list[Segmentation]
    training: Predictions | None

    @once
    def sizes(self) -> Sizes:
        return Sizes.of(self.rows)

    @property
    def mae(self) -> float:
        return self.metrics["mae"].value or 0.0

    def need_rows(self, least: int = ENOUGH_ROWS) -> None:
        if len(self.rows) < least or self.data.shortage:
            raise CannotRun("too_little_data")


def figures(**named: tuple[float | None, Unit]) -> dict[str, Figure]:
    """The numbers that a finding's sentences use, by the name of their slot."""
    return {name: Figure(value=value, unit=unit) for name, (value, unit) in named.items() if value is not None}
