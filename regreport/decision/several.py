"""One decision on several targets: that of the target which is furthest from use."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar, cast

from regreport.decision.verdict import overall
from regreport.record.decision import ACTIONS, LEADS_TO, MOST_STEPS, Decision, Reason, Step, Verdict
from regreport.record.figures import Figures
from regreport.record.schema import Evaluation

Point = TypeVar("Point", bound=Reason | Step)

# Steps that quote no figure of one target, so that several targets can share them.
_SHARED = {"keep_rule", "measure_beside", "fix_constant", "fix_zeros", "set_target", "missing_predictions", "recheck"}
_ALWAYS_SAID = {
    "accepted_doubt",
    "measure_rewards_nothing",
    "getting_worse",
    "segment_worse_than_baseline",
    "segment_looks_worse",
    "margin_is_enough",
}


def decide_outputs(summary: Figures, outputs: Mapping[str, Evaluation]) -> Evaluation:
    """A target without a requirement does not hold back those that meet theirs."""
    decisions = {name: output.decision for name, output in outputs.items()}
    action = min((each.action for each in decisions.values()), key=_distance_from_use)
    leading = {name: each for name, each in decisions.items() if each.action == action}

    reasons = reasons_among(leading, [code for code in LEADS_TO if LEADS_TO[code] == action])
    if all(each.reason("adjust_it") for each in leading.values()):
        reasons.append(Reason(code="adjust_it", outputs=[*leading]))
    reasons += reasons_among(decisions, _ALWAYS_SAID)
    for code in ("beats_baseline", "level_with_baseline"):
        if all(each.reason(code) for each in decisions.values()):
            reasons += reasons_among(decisions, [code])

    others = {} if action == "check_data" else {name: each for name, each in decisions.items() if name not in leading}
    steps = gathered([*in_turn(leading), *((name, step) for name, step in in_turn(others) if step.code != "recheck")])
    return over_all(summary, outputs, Decision(action=action, reasons=reasons, steps=steps[:MOST_STEPS]))


def over_all(summary: Figures, outputs: Mapping[str, Evaluation], decision: Decision) -> Evaluation:
    """The whole gets the worst verdict of its targets."""
    status = overall((output.verdict.status for output in outputs.values()), doubted=decision.action == "check_data")
    return Evaluation(**dict(summary), verdict=Verdict(status=status), decision=decision)


def _distance_from_use(action: str) -> int:
    return len(ACTIONS) if action == "no_requirement" else ACTIONS.index(action)


def in_turn(decisions: Mapping[str, Decision]) -> list[tuple[str, Step]]:
    """Every target's first step, then every target's second."""
    return [
        (name, each.steps[at]) for at in range(MOST_STEPS) for name, each in decisions.items() if at < len(each.steps)
    ]


def reasons_among(decisions: Mapping[str, Decision], codes: Collection[str]) -> list[Reason]:
    return gathered(
        (name, reason) for name, each in decisions.items() for reason in each.reasons if reason.code in codes
    )


def gathered(points: Iterable[tuple[str, Point]]) -> list[Point]:
    """Reasons or steps, each with the targets that it holds for."""
    firsts: dict[object, Point] = {}
    names: dict[object, list[str]] = {}
    for name, point in points:
        shared = isinstance(point, Reason) or point.code in _SHARED
        key: object = (
            point.code,
            point.finding and (point.finding.code, point.finding.variant),
            None if shared else name,
        )
        firsts.setdefault(key, point)
        names.setdefault(key, []).append(name)
    named = (first.model_copy(update={"outputs": [*dict.fromkeys(names[key])]}) for key, first in firsts.items())
    return cast("list[Point]", [*named])
