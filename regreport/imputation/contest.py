"""Methods compared by their losses on the same cells or rows, whatever the loss is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from regreport import limits
from regreport.analysis.compare import outcome_of, paired
from regreport.analysis.rows import Rows
from regreport.errors import InputError
from regreport.predictions import Floats
from regreport.reading.table import tidy
from regreport.record.figures import Comparison, Data, Estimate, Figures, Headline, Outcome
from regreport.record.imputation import Imputation, Method

SIMPLE = "constant"  # the simple fill's name in the record


def named(methods: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    pairs = [(tidy(str(name)), method) for name, method in methods]
    if not pairs or len(dict(pairs).keys() - {"", SIMPLE}) < len(pairs):
        raise InputError(f"Give at least one method, each with a name of its own, and none called {SIMPLE!r}.")
    if len(pairs) > limits.MODELS:
        raise InputError(f"There are {len(pairs):,} methods; the limit is {limits.MODELS}.")
    return dict(pairs)


@dataclass(frozen=True)
class Contest:
    metric: str
    cells: Rows  # with a truth of 0, so that a loss can stand as a prediction
    losses: dict[str, Floats]  # the simple fill last
    scores: dict[str, Estimate]

    @property
    def best(self) -> str:
        """Of equally good methods, the first."""
        return min(list(self.losses)[:-1], key=lambda name: float(f"{self.losses[name].sum():.10g}"))

    def outcome(self, name: str, other: str) -> Outcome:
        own, theirs = self.losses[name], self.losses[other]
        if np.allclose(own, theirs, rtol=1e-3, atol=1e-3):  # the same fill, but for rounding
            return "unclear"
        return outcome_of(
            paired(self.cells.predicting(own), self.cells.predicting(theirs), lambda c: c.miss).interval()
        )

    def imputation(self, details: Callable[[str], dict[str, Any]], **facts: Any) -> Imputation:
        """`details` gives a method's further fields."""
        best = self.best
        *methods, simple = (
            Method(
                name=name,
                score=score,
                against_simple=self.outcome(name, SIMPLE),
                against_best=None if name == best else self.outcome(name, best),
                **details(name),
            )
            for name, score in self.scores.items()
        )
        return Imputation(methods=methods, simple=simple, best=best, **{"cells": len(self.cells)} | facts)

    def evaluation(self, fingerprint: str, truth_fingerprint: str) -> Figures:
        """The best method is the one judged."""
        best = self.scores[self.best]
        first, score, others = self.best, best, [each for each in self.scores.items() if each[0] != self.best]
        comparisons = [
            Comparison(
                name=name,
                role="constant" if name == SIMPLE else "rival",
                value=other.value,
                model_value=score.value,
                outcome=self.outcome(first, name),
            )
            for name, other in others
        ]
        return Figures(
            data=Data(
                rows_read=len(self.cells),
                rows_used=len(self.cells),
                excluded={},
                fingerprint=fingerprint,
                actuals_fingerprint=truth_fingerprint,
                shortage=self.cells.truth.structure.shortage(),
            ),
            headline=Headline(metric=self.metric, value=best.value, interval=best.interval, reason="imputation"),
            metrics={self.metric: best},
            comparisons=comparisons,
            adjustment=None,
        )
