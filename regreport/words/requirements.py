"""What the business requires, in words."""

import math

from regreport.measures.metrics import METRICS
from regreport.record.decision import Requirement
from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.spec import Bounds
from regreport.words.document import Mark
from regreport.words.voice import Voice, direction

_HAIR = 0.03  # of a limit


def by_urgency(evaluation: Evaluation) -> list[Requirement]:
    """The one that decides the verdict comes first. Of those that are undecided, one that was missed does."""
    return sorted(
        evaluation.verdict.requirements,
        key=lambda each: (("fails", "unclear", "meets").index(each.status), is_met(evaluation, each)),
    )


def requirement_on(evaluation: Evaluation, metric: str) -> Requirement | None:
    return next((each for each in by_urgency(evaluation) if each.metric == metric), None)


def is_past(metric: str, value: float, limit: float) -> bool:
    return not METRICS[metric].meets(limit, value)


def is_met(evaluation: Evaluation, requirement: Requirement) -> bool:
    """By the measured value, whatever its interval says."""
    metric = requirement.metric
    return not is_past(metric, evaluation.metrics[metric].value or 0, requirement.target)


def is_met_as_measured(evaluation: Evaluation) -> bool:
    return not unmet(evaluation)


def unmet(evaluation: Evaluation) -> list[Requirement]:
    """As measured, the most urgent first."""
    return [each for each in by_urgency(evaluation) if not is_met(evaluation, each)]


def is_open(requirement: Requirement) -> bool:
    """It has been measured, and the result could be chance."""
    return requirement.status == "unclear" and requirement.reason in ("interval", "no_bound")


def is_judged_in_percent(say: Voice, evaluation: Evaluation) -> bool:
    metrics = [evaluation.headline.metric, *(each.metric for each in evaluation.verdict.requirements)]
    return "percent" in map(say.unit_of, metrics)


def is_near(value: float | None, limit: float) -> bool:
    return math.isclose(abs(value or 0), limit, rel_tol=_HAIR)


def is_close(evaluation: Evaluation, requirement: Requirement) -> bool:
    return is_near(evaluation.metrics[requirement.metric].value, requirement.target)


def is_met_or_close(evaluation: Evaluation) -> bool:
    return all(is_close(evaluation, each) for each in unmet(evaluation))


def passes(evaluation: Evaluation, other: Comparison) -> bool | None:
    """Whether another method meets every requirement, as measured. None without them, or without its figures."""
    met = []
    for each in evaluation.verdict.requirements:
        if (value := other.their(each.metric)) is None:
            return None
        met.append(not is_past(each.metric, value, each.target))
    return all(met) if met else None


def rule_passes(evaluation: Evaluation) -> bool:
    return bool(evaluation.baseline and passes(evaluation, evaluation.baseline))


def guess_passes(evaluation: Evaluation) -> bool:
    """Whether one fixed guess meets every requirement, as measured, and no stated rule sets a higher bar."""
    guess = evaluation.compared_with("constant")
    by_design = all(METRICS[each.metric].better == "zero" for each in evaluation.verdict.requirements)  # it has no lean
    return bool(guess and not evaluation.baseline and not by_design and passes(evaluation, guess))


def target_of(say: Voice, metric: str, target: float) -> str:
    return say.given(target, "cost" if metric == "cost" else say.size_unit(metric))


def limit_of(say: Voice, metric: str, target: float, form: str = "limit") -> str:
    """Such as "at most 3 MPa" or, in the form `need`, "the limit is 3 MPa"."""
    kind = "either_way" if say.has_side(metric) else direction(metric)
    return say(f"requirement.{form}.{kind}", amount=target_of(say, metric, target))


def required_mark(say: Voice, evaluation: Evaluation, metric: str) -> Mark | None:
    if not (requirement := requirement_on(evaluation, metric)):
        return None
    amount = target_of(say, metric, requirement.target)
    return requirement.target, say(f"chart.required.{direction(metric)}", amount=amount)


def tolerance(say: Voice) -> str:
    """Which miss is acceptable, as a phrase."""
    if not say.spec.acceptable_error:
        return ""
    over, under = say.spec.acceptable_error.sides

    def allowance(bounds: Bounds) -> str:
        absolute = say.given(bounds.absolute or 0, "target")
        if bounds.relative is None:
            return absolute
        relative = say.given(bounds.relative, "percent")
        if bounds.absolute is None:
            return say("tolerance.relative", relative=relative) if over == under else relative
        return say("tolerance.both", absolute=absolute, relative=relative)

    sides = {name: allowance(bounds) for name, bounds in (("over", over), ("under", under)) if bounds}
    kind = "same" if sides.get("over") == sides.get("under") else "sides" if len(sides) == 2 else next(iter(sides))
    return say(f"tolerance.{kind}", **sides)
