"""The verdict in words: what was required, what was measured, and how sure that is."""

from regreport.record.decision import Requirement
from regreport.record.schema import Evaluation
from regreport.spec.model import Bounds
from regreport.words.document import Paragraph, Table
from regreport.words.notes import dependence
from regreport.words.voice import NO_FIGURE, ROWS_FOR_SPREAD, Voice

DOUBTS = ("suspiciously_perfect", "time_leak")  # findings that put the verdict itself in question

_HIGHER = {"within", "r2", "adjusted_r2", "spearman", "ndcg", "coverage", "accuracy"}
_ON_PAGE_ONE = 2
_A_HANDFUL = 5


def direction(metric: str) -> str:
    return "higher" if metric in _HIGHER else "lower"


def by_weight(evaluation: Evaluation) -> list[Requirement]:
    """The requirements, the one that decides the verdict first."""
    return sorted(evaluation.verdict.requirements, key=lambda each: ("fails", "unclear", "meets").index(each.status))


def targets_on(evaluation: Evaluation, metric: str) -> list[float]:
    """What a figure of this metric must not be rounded across."""
    targets = [each.target for each in evaluation.verdict.requirements if each.metric == metric]
    return [*targets, *(-target for target in targets)] if metric == "mean_error" else targets


def figures_of(say: Voice, evaluation: Evaluation, metric: str, digits: int | None = None) -> list[str]:
    return say.estimate(evaluation.metrics[metric], targets_on(evaluation, metric), digits)


def is_doubted(evaluation: Evaluation) -> bool:
    return evaluation.finding(*DOUBTS) is not None


def verdict_title(say: Voice, evaluation: Evaluation) -> str:
    status = evaluation.verdict.status
    if status == "meets" and is_doubted(evaluation):
        return say("verdict.doubted")
    if status == "unclear" and (reason := by_weight(evaluation)[0].reason) != "interval":
        if reason != "no_interval":
            return say("verdict.cannot_tell")
        return say("verdict.next_to_nothing" if evaluation.data.rows_used < _A_HANDFUL else "verdict.too_little")
    return say(f"verdict.{status}")


def verdict_reasons(say: Voice, evaluation: Evaluation) -> str:
    requirements = by_weight(evaluation)
    if not requirements:
        return say("requirement.none")
    first, *others = requirements
    sentences = [_measured(say, evaluation, first), _certainty(say, evaluation, first)]
    if first.status == "unclear":
        sentences.append(more_data(say, evaluation, first))
    sentences += [
        say.join(_measured(say, evaluation, other), say(f"requirement.also.{other.status}"))
        for other in others[: _ON_PAGE_ONE - 1]
    ]
    if len(requirements) > _ON_PAGE_ONE:
        met = sum(each.status == "meets" for each in requirements)
        sentences.append(say("requirement.all", met=met, count=len(requirements)))
    return say.join(*sentences)


def limit_of(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str:
    unit = evaluation.metrics[requirement.metric].unit
    if unit == "signed":
        return say("requirement.limit.either_way", amount=say.given(requirement.target, "target"))
    return say(f"requirement.limit.{direction(requirement.metric)}", amount=say.given(requirement.target, unit))


def _measured(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str:
    metric, limit = requirement.metric, limit_of(say, evaluation, requirement)
    estimate, acceptable = evaluation.metrics[metric], say.spec.acceptable_error
    if estimate.value is None:
        why = say(f"unavailable.{estimate.unavailable}")
        return say("requirement.undefined", metric=say.metric(metric), limit=limit, why=why)
    value = figures_of(say, evaluation, metric)[0]
    if metric != "within" or not acceptable:
        return say("requirement.measured", metric=say.metric(metric), value=value, limit=limit)
    assumed = acceptable.share is None and requirement.target == acceptable.required
    weight, zeros = say.spec.columns.weight, evaluation.metrics["mape"].unavailable == "zero_actuals"
    return say.join(
        say(f"requirement.{'assumed' if assumed else 'share'}", value=value, limit=limit),
        say("tolerance.weighted", column=say.name(weight)) if weight else None,
        tolerance(say),
        say("tolerance.zeros") if zeros and all(side and side.absolute is None for side in acceptable.sides) else None,
    )


def tolerance(say: Voice) -> str:
    assert say.spec.acceptable_error
    over, under = say.spec.acceptable_error.sides

    def allowance(bounds: Bounds) -> str:
        absolute, relative = say.given(bounds.absolute or 0, "target"), say.given(bounds.relative or 0, "percent")
        kind = "absolute" if bounds.relative is None else "relative" if bounds.absolute is None else "both"
        return say(f"tolerance.{kind}", absolute=absolute, relative=relative)

    sides = {name: allowance(bounds) for name, bounds in (("over", over), ("under", under)) if bounds}
    kind = "same" if sides.get("over") == sides.get("under") else "sides" if len(sides) == 2 else next(iter(sides))
    return say(f"tolerance.{kind}", **sides)


def _certainty(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str | None:
    match requirement.reason:
        case "undefined":
            return None
        case "interval" | "hard_limit":
            return say(f"requirement.{requirement.reason}.{requirement.status}")
        case "no_interval":
            return say(f"requirement.no_interval.{evaluation.data.shortage or 'rows'}")
    return say("requirement.missing_predictions", counted=say.rows(evaluation.data.excluded["missing_prediction"]))


def more_data(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str | None:
    """Where rows depend on each other, more of them help only if they bring new groups or a longer period."""
    data, needed = evaluation.data, requirement.rows_needed
    if requirement.reason == "no_interval":
        if data.shortage in ("groups", "times"):
            return say(f"more_data.least_{data.shortage}")
        return say("more_data.least_rows", counted=say.rows(needed)) if needed else None
    if requirement.reason != "interval":
        return None
    if needed is None:
        return say("more_data.hopeless")
    times = say.amount(needed / data.rows_used, "times")
    return say(f"more_data.{dependence(data)}", counted=say.rows(needed), times=times)


def is_it_acceptable(say: Voice, evaluation: Evaluation) -> Paragraph:
    question = say("question.acceptable")
    requirements = by_weight(evaluation)
    if not requirements:
        half, most = (say.amount(evaluation.metrics[id].value, "target") for id in ("median_ae", "p90_ae"))
        spread = say("answer.spread", half=half, most=most) if evaluation.data.rows_used >= ROWS_FOR_SPREAD else None
        return Paragraph(say.join(say("answer.no_target"), spread), question)
    first = requirements[0]
    opening = say("answer.doubted" if first.status == "meets" and is_doubted(evaluation) else f"answer.{first.status}")
    if first.reason != "interval":
        return Paragraph(say.join(opening, say(f"answer.{first.reason}")), question)
    opening = say("answer.on_the_line") if first.status == "unclear" and not first.rows_needed else opening
    _, low, high = figures_of(say, evaluation, first.metric)
    limit = limit_of(say, evaluation, first)
    likely = say.between("answer.interval", low, high, metric=say.metric(first.metric), limit=limit)
    return Paragraph(say.join(opening, likely), question)


def likely_range(say: Voice, figures: list[str]) -> str:
    return say.between("word.span", *figures[1:]) if len(figures) > 1 else NO_FIGURE


def requirements_table(say: Voice, evaluation: Evaluation) -> Table:
    rows = []
    for each in evaluation.verdict.requirements:
        figures = figures_of(say, evaluation, each.metric, 3)
        limit, status = limit_of(say, evaluation, each), say(f"status.{each.status}")
        rows.append([say.label(each.metric), limit, figures[0], likely_range(say, figures), status])
    head = [say(f"column.{name}") for name in ("measure", "required", "value", "likely", "result")]
    return Table(say("appendix.requirements"), head, rows, prose=(0, 4))
