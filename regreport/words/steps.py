"""What to do: the advice in one sentence, and the next steps by what is at stake.

A stake is the share of the cost that a step could remove. Above 1 are steps without which nothing else can be trusted.
"""

from regreport.record.schema import Evaluation
from regreport.words.costs import adjustment_trial
from regreport.words.document import Paragraph
from regreport.words.findings import by_stake, finding_step, finding_text, main_fault
from regreport.words.rivals import better_rival, compared, simple_rule
from regreport.words.verdict import DOUBTS, by_weight, is_doubted
from regreport.words.voice import Voice

MOST_STEPS = 3

Step = tuple[float, Paragraph]


def objection(say: Voice, evaluation: Evaluation) -> str | None:
    """What speaks against using the model, whatever the verdict is."""
    rule = simple_rule(evaluation)
    status, metric = evaluation.verdict.status, say.metric(evaluation.headline.metric)
    if doubt := next((finding.code for finding in by_stake(evaluation) if finding.code in DOUBTS), None):
        return say.join(say(f"finding.{doubt}.title"), say("advice.doubted"))
    if rule.outcome == "worse" and rule.role == "baseline":
        return say("advice.keep_rule", metric=metric)
    if evaluation.finding("worse_than_constant"):
        return say("advice.worse_than_constant", metric=metric)
    if evaluation.data.shortage and status != "fails":
        return say("advice.too_little")
    hopeful = status != "fails" or rule.role == "baseline"
    if hopeful and evaluation.finding("drifts_over_time"):
        return say("advice.drifting")
    _, most_saved = rule.saving_interval or (0, 0)
    if say.priced and rule.role == "baseline" and rule.outcome == "better" and most_saved < 0:
        return say("advice.costlier", metric=metric)
    return None


def advice(say: Voice, evaluation: Evaluation) -> str:
    rule, rival = simple_rule(evaluation), better_rival(evaluation)
    status, metric = evaluation.verdict.status, say.metric(evaluation.headline.metric)
    against = rule.outcome if rule.role == "baseline" else "alone"
    return objection(say, evaluation) or say.join(
        say(f"advice.{status}.{against}", metric=metric),
        say("advice.rival", name=say.name(rival.name)) if rival else None,
    )


def next_steps(say: Voice, evaluation: Evaluation) -> list[Step]:
    steps = [step for source in (_adjusting, _remedies, _choices, _from_verdict) for step in source(say, evaluation)]
    by_lead: dict[str, Step] = {}
    for step in sorted(steps, key=lambda step: -step[0]):
        by_lead.setdefault(step[1].lead, step)
    return list(by_lead.values())[:MOST_STEPS]


def _step(say: Voice, stake: float, key: str, text: str | None = None, **slots: object) -> Step:
    return stake, Paragraph(text or say(f"step.{key}.text", **slots), say(f"step.{key}.lead", **slots))


def _adjusting(say: Voice, evaluation: Evaluation) -> list[Step]:
    adjustment = evaluation.adjustment
    if not adjustment or adjustment.changes_nothing or (say.spec.purpose == "rank" and not say.spec.cost):
        return []
    trial = adjustment_trial(say, evaluation, adjustment)
    if not adjustment.recommended:
        return [_step(say, 0.01, "no_margin", trial)] if say.spec.pricing.uneven else []
    if adjustment.worsens and not say.spec.cost:  # it trades a stated wish for a cost that nobody stated
        return []
    key = "weigh_adjustment" if adjustment.worsens else "adjust"
    return [_step(say, adjustment.saving / adjustment.cost_before, key, trial)]


def _remedies(say: Voice, evaluation: Evaluation) -> list[Step]:
    """One step for each code and each segment, with its evidence unless the questions above it give that.

    An overall lean has the adjustment as its remedy, where that is a step.
    """
    adjusted = bool(evaluation.adjustment and evaluation.adjustment.recommended and _adjusting(say, evaluation))
    steps, done = [], set[object]()
    for finding in by_stake(evaluation):
        subjects = {finding.code, (finding.column, finding.value) if finding.column else finding.code}
        cured = adjusted and finding.code in ("runs_high", "runs_low") and finding.variant == "plain"
        if finding.stake > 0 and not cured and not subjects & done:
            step = finding_step(say, finding)
            evidence = None if finding is main_fault(evaluation) else finding_text(say, evaluation, finding)
            steps.append((finding.stake, Paragraph(say.join(evidence, step.text), step.lead)))
            done |= subjects
    return steps


def _choices(say: Voice, evaluation: Evaluation) -> list[Step]:
    steps = []
    rule, rival = simple_rule(evaluation), better_rival(evaluation)
    if rule.role == "baseline" and rule.outcome != "better":
        steps.append(_step(say, 1.2, "keep_rule") if rule.outcome == "worse" else _step(say, 0.04, "measure_beside"))
    if rival and rival.value is not None and rival.model_value is not None:
        gain = abs(rival.value - rival.model_value) / max(abs(rival.value), abs(rival.model_value))
        steps.append(_step(say, gain, "switch", compared(say, evaluation, rival), name=say.name(rival.name)))
    return steps


def _from_verdict(say: Voice, evaluation: Evaluation) -> list[Step]:
    status = evaluation.verdict.status
    if status == "no_target":
        return [_step(say, 0.4, "set_target")]
    if status == "fails":
        return [_step(say, 0.005, "improve")]
    if status == "meets":
        return [] if is_doubted(evaluation) else [_step(say, 0.001, "recheck")]
    first = by_weight(evaluation)[0]
    if first.reason == "interval":
        return [_step(say, 0.6, "more_data" if first.rows_needed else "on_the_line")]
    codes = {finding.code for finding in evaluation.findings if finding.stake}
    if {"no_interval": "too_few_rows", "missing_predictions": "rows_excluded"}.get(first.reason) in codes:
        return []
    return [_step(say, 0.6, "more_data" if first.reason == "no_interval" else first.reason)]
