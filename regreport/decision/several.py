"""One decision on several targets: that of the target which is furthest from use."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from regreport.decision.reasons import LEADS_TO
from regreport.decision.verdict import overall
from regreport.record.decision import ACTIONS, MOST_STEPS, Decision, Reason, Step, Verdict
from regreport.record.figures import Figures
from regreport.record.schema import Evaluation

Point = TypeVar("Point", bound=Reason | Step)

# Steps that quote no figure of one target, so that several targets can share them.
_SHARED = {"keep_rule", "measure_beside", "fix_constant", "fix_zeros", "set_target", "missing_predictions", "recheck"}
_ALWAYS_SAID = {"accepted_doubt", "measure_rewards_nothing", "getting_worse", "segment_worse_than_baseline"}


def decide_outputs(summary: Figures, outputs: Mapping[str, Evaluation]) -> Evaluation:
    """A target without a requirement does not hold back those that meet theirs."""
    decisions = {name: output.decision for name, output in outputs.items()}
    action = min((each.action for each in decisions.values()), key=_distance_from_use)
    leading = {name: each for name, each in decisions.items() if each.action == action}

    reasons = gathered(
        (name, r) for name, each in leading.items() for r in each.reasons if LEADS_TO.get(r.code) == action
    )
    if all(each.reason("adjust_it") for each in leading.values()):
        reasons.append(Reason(code="adjust_it", outputs=[*leading]))
    reasons += gathered((name, r) for name, each in decisions.items() for r in each.reasons if r.code in _ALWAYS_SAID)
    for code in ("beats_baseline", "level_with_baseline"):
        if all(each.reason(code) for each in decisions.values()):
            reasons += gathered((name, r) for name, each in decisions.items() for r in each.reasons if r.code == code)

    others = {} if action == "check_data" else {name: each for name, each in decisions.items() if name not in leading}
    steps = gathered([*in_turn(leading), *(each for each in in_turn(others) if each[1].code != "recheck")])
    verdict = Verdict(status=overall((output.verdict.status for output in outputs.values()), action == "check_data"))
    decision = Decision(action=action, reasons=reasons, steps=steps[:MOST_STEPS])
    return Evaluation(**dict(summary), verdict=verdict, decision=decision)


def _distance_from_use(action: str) -> int:
    return len(ACTIONS) if action == "no_requirement" else ACTIONS.index(action)


def in_turn(decisions: Mapping[str, Decision]) -> list[tuple[str, Step]]:
    """Every target's first step, then every target's second."""
    return [
        (name, each.steps[at]) for at in range(MOST_STEPS) for name, each in decisions.items() if at < len(each.steps)
    ]


def gathered(points: Iterable[tuple[str, Point]]) -> list[Point]:
    """Reasons or steps, each with the targets that it holds for."""
    firsts: dict[object, Point] = {}
    names: dict[object, list[str]] = {}
    for name, point in points:
        shared = isinstance(point, Reason) or point.code in _SHARED
        key: object = point.code, point.finding and point.finding.code, None if shared else name
        firsts.setdefault(key, point)
        names.setdefault(key, []).append(name)
    named = (first.model_copy(update={"outputs": [*dict.fromkeys(names[key])]}) for key, first in firsts.items())
    return cast("list[Point]", [*named])
