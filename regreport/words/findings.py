"""Findings in words."""

from regreport.record.figures import Finding
from regreport.record.schema import Evaluation
from regreport.words.document import Paragraph
from regreport.words.verdict import targets_on
from regreport.words.voice import Voice, shortened

ABOUT_THE_DATA = ("too_few_rows", "rows_excluded")

_LEAST_ROWS, _STANDS_OUT = 30, 0.08
_LEVELS = ("edge", "guess")  # figures that are values of the target, not misses


def _segment(say: Voice, column: str, value: str) -> str:
    return say("word.where", column=shortened(column), value=say.name(value))


def volume_is(say: Voice, evaluation: Evaluation) -> str:
    """What a segment's `volume_share` is a share of."""
    return "volume" if evaluation.data.mean_actual else "weight" if say.spec.columns.weight else "row"


def where(say: Voice, finding: Finding) -> str:
    pairs = [(finding.column, finding.value), (finding.and_column, finding.and_value)]
    parts = [_segment(say, column, value or "") for column, value in pairs if column]
    return say("word.where_both", first=parts[0], second=parts[1]) if len(parts) > 1 else "".join(parts)


def _slots(say: Voice, finding: Finding) -> dict[str, object]:
    slots: dict[str, object] = {"where": where(say, finding)}
    for name, figure in finding.figures.items():
        if figure.unit == "count":
            slots[name] = round(figure.value)
        else:
            slots[name] = say.amount(figure.value, "level" if name in _LEVELS else figure.unit)
    for first, second in (("held", "level"), ("model", "constant")):  # close, and yet said to differ
        if first in slots and second in slots:
            pair = finding.figures[first], finding.figures[second]
            slots[first], slots[second] = say.amounts([figure.value for figure in pair], pair[0].unit)
    if "level" in slots:
        slots["level"] = say.given(finding.figures["level"].value, "share")
    if isinstance(count := slots.get("count"), int):
        slots["counted"] = say.rows(count)
    return slots


def finding_text(say: Voice, evaluation: Evaluation, finding: Finding) -> str:
    slots, variant = _slots(say, finding), finding.variant
    if finding.code != "weak_segment":
        return say(f"finding.{finding.code}.{variant}", metric=say.metric(evaluation.headline.metric), **slots)
    cost, similar = (finding.figures[name].value for name in ("cost", "similar_cost"))
    if say.cost_kind == "linear":
        variant = "miss"
    elif similar and not say.currency:  # weighted and squared units mean little to a reader; a ratio does
        variant, slots["times"] = "ratio", say.amount(cost / similar, "times")
    shares = f"{volume_is(say, evaluation)}_share"
    return say.join(*(say(f"finding.weak_segment.{key}", **slots) for key in (variant, shares)))


def _key(say: Voice, finding: Finding, part: str) -> str:
    """A variant may have a title, step or advice of its own. Whoever gave costs is not told to judge in percent."""
    own = f"finding.{finding.code}.{part}_{finding.variant}"
    priced = finding.variant == "in_proportion" and say.spec.cost
    return own if own in say.language and not priced else f"finding.{finding.code}.{part}"


def finding_step(say: Voice, finding: Finding) -> Paragraph:
    slots = _slots(say, finding)
    advice = say(_key(say, finding, "advice"), **slots)
    if "within" in slots and finding.figures["within"].value < finding.figures["similar_within"].value - 0.02:
        advice = say.join(say("finding.weak_segment.within", **slots), advice)
    return Paragraph(advice, say(_key(say, finding, "step"), **slots))


def by_stake(evaluation: Evaluation) -> list[Finding]:
    return sorted(evaluation.findings, key=lambda finding: -finding.stake)


def finding_paragraphs(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    """A code's advice stands once, with its first finding."""
    paragraphs, advised = [], set()
    for finding in by_stake(evaluation):
        advice = None if finding.code in advised else finding_step(say, finding).text
        advised.add(finding.code)
        text = say.join(finding_text(say, evaluation, finding), advice)
        paragraphs.append(Paragraph(text, say(_key(say, finding, "title"))))
    return paragraphs


def main_fault(evaluation: Evaluation) -> Finding | None:
    faults = (each for each in by_stake(evaluation) if each.code not in ABOUT_THE_DATA and each.variant != "expected")
    return next(faults, None)


def _least_acceptable(say: Voice, evaluation: Evaluation) -> str | None:
    """A segment that stands out in the tables without being proved weak, so that page one does not seem to deny it."""
    segments, overall = evaluation.series.segments if evaluation.series else {}, evaluation.metrics["within"].value
    shares = [
        (each.within, column, each.label)
        for column, slices in segments.items()
        for each in slices
        if each.within is not None and each.label is not None and each.rows >= _LEAST_ROWS
    ]
    if overall is None or not shares or min(shares)[0] > overall - _STANDS_OUT:
        return None
    share, column, label = min(shares)
    place = _segment(say, column, label)
    return say("answer.lowest", where=place, share=say.amount(share, "share", targets_on(evaluation, "within")))


def where_it_goes_wrong(say: Voice, evaluation: Evaluation) -> Paragraph:
    reasons = {check.code: check.reason for check in evaluation.checks}
    if fault := main_fault(evaluation):
        text = finding_text(say, evaluation, fault)
    elif reasons.get("runs_high") == "too_little_data":
        text = say("answer.too_little")
    elif reasons.get("weak_segment") == "no_segments":
        text = say.join(say("answer.nowhere"), say("answer.no_segments"))
    else:
        text = say.join(say("answer.nowhere"), _least_acceptable(say, evaluation))
    return Paragraph(text, say("question.where"))
