"""Models that are equally good."""

from functools import partial

from benchmarks.simulation.draws import errors_of, with_errors
from benchmarks.simulation.runner import Case, Goal


def equals(kind, rivals, rng):
    errors, columns = errors_of(rng, kind)
    test = with_errors(rng, errors, **columns)
    test.models.update({f"rival {n}": test.actual + errors_of(rng, kind)[0] for n in range(rivals)})
    return {"A rival is called better": test.judged(leave_out=["adjustment"]).decision.reason("better_rival")}


BETTER = {"A rival is called better": Goal(at_most=0.05)}

CASES = [
    *(
        Case(f"Two models: {kind}", partial(equals, kind, 1), BETTER)
        for kind in ("normal", "time-correlated", "grouped")
    ),
    Case("Ten models: normal", partial(equals, "normal", 9), BETTER),
]
