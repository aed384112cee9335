"""Findings in words. Their code and variant choose the sentences, and their figures fill the slots."""

from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.words.parts import MEASURED_BY, contrast
from regreport.words.places import lately, when, where
from regreport.words.requirements import is_judged_in_percent
from regreport.words.voice import Voice

_OF_THE_TEST = {"too_few_rows", "rows_excluded", "segment_untested", "measure_rewards_nothing"}
_NOWHERE = {*_OF_THE_TEST, "worse_than_constant", "poor_ranking", "error_grows_with_size", "heavy_tail", "overfit"}
_BY_THE_RULE = {"segment_worse_than_baseline", "segment_looks_worse"}
# Figures that are rounded by other rules than their unit's: values of the target, and shares of a whole.
_UNITS = {(name, "target"): "level" for name in ("edge", "guess", "level")}
_UNITS |= {(name, "percent"): "share" for name in ("share", "expected")}
_UNITS |= {(name, "cost"): "total" for name in ("usual", "early", "baseline")}  # "per row" is said once
_UNROUNDED = ("level", "limit")  # the reader must find them in the data or the spec
_SLIGHT_LEAN = 0.02  # of the real total; a reader takes less for rounding
_OWN = ("model", "then", "late", "lean")  # the figure that a finding's sentence is about
_SIDED = {"target": "signed", "percent": "lean"}  # the unit of a size that is given a side
_METRIC_OF_UNIT = {"signed": "mean_error", "lean": "bias", "cost": "cost", "target": "mae"}
# Variants that share the sentences of another.
_SHARED = {
    "drifts_over_time": {"high": "lean", "low": "lean"},
    "segment_untested": {"too_many": "undefined"},
    "wrong_scale": {"large": "factor", "small": "factor"},
}


def stem_of(code: str) -> str:
    """Where the catalogue has a finding's sentences."""
    return "finding.runs" if code in ("runs_high", "runs_low") else f"finding.{code}"


def side_of(code: str, variant: str = "") -> str | None:
    """`high` or `low`, for a finding about a lean. Its figures are sizes without a sign."""
    return next((side for side in ("high", "low") if side in (*code.split("_"), *variant.split("_"))), None)


def finding_part(say: Voice, evaluation: Evaluation, finding: Finding, part: str) -> str:
    """Its `title`, `step` or `advice`, of which a variant may have its own."""
    stem = f"{stem_of(finding.code)}.{part}"
    keys = [f"{stem}_{variant}" for variant in _variants(finding)]
    return say.first(*keys, stem, **_slots(say, evaluation, finding))


def evidence(say: Voice, evaluation: Evaluation, finding: Finding) -> str:
    """The sentence with its figures, which follows its title or its step."""
    stem = stem_of(finding.code)
    if finding.code == "weak_segment":
        metric, own, other, against = contrast(say, evaluation, finding)
        result = say.result(metric, say.measure(metric, own))
        return say(f"{stem}.{against}", result=result, other=say.measure(metric, other, brief=True))
    if _overall_lean(evaluation, finding) is not None and is_judged_in_percent(say, evaluation):
        return say(f"{stem}.total", off=say.figure("bias"))
    keys = [f"{stem}.{variant}" for variant in (*_variants(finding), "plain")]
    return say.first(*keys, **_slots(say, evaluation, finding))


def _variants(finding: Finding) -> list[str]:
    """A factor between the two columns is told by the name of its figure: too `large`, or too `small`."""
    sides = [name for name in ("large", "small") if name in finding.figures and finding.code == "wrong_scale"]
    own = sides[0] if sides else finding.variant
    return [own, _SHARED.get(finding.code, {}).get(own, own)]


def _slots(say: Voice, evaluation: Evaluation, finding: Finding) -> dict[str, object]:
    spans = finding.spans or ()
    metric = finding.metric or evaluation.headline.metric
    side = side_of(finding.code, finding.variant)
    slots: dict[str, object] = {
        "where": where(say, finding),
        "when": when(say, evaluation, spans),
        "period": lately(say, evaluation, spans) if spans else say("finding.drifts_over_time.end"),
        "metric": say.metric(metric),
        "side": side and say(f"word.{side}"),
    }
    for name, figure in finding.figures.items():
        unit = _UNITS.get((name, figure.unit), figure.unit)
        value = figure.value
        if side and unit in _SIDED:
            unit = _SIDED[unit]
            value = abs(value) if side == "high" else -abs(value)
        if name in _UNROUNDED and finding.code != "capped":
            slots[name] = say.given(value, unit, digits=6)
        else:
            slots[name] = round(value) if unit == "count" else say.amount(value, unit)
        if name in _OWN:
            measured = metric if name == "model" else MEASURED_BY.get(finding.variant) or _METRIC_OF_UNIT.get(unit)
            slots["result"] = say.result(measured or metric, str(slots[name]))
    if isinstance(count := slots.get("count"), int):
        slots["counted"] = say.rows(count)
    return slots


def faults(evaluation: Evaluation) -> list[Finding]:
    """The findings that say where the model goes wrong, the most important first.

    If the rule wins overall, a segment in which it does so too is no news.
    """
    no_news = _NOWHERE | _BY_THE_RULE if evaluation.decision.reason("worse_than_baseline") else _NOWHERE
    found = [each for each in evaluation.findings if not each.doubt and each.code not in no_news]
    return [each for each in found if not is_slight_lean(evaluation, each)]


def is_slight_lean(evaluation: Evaluation, finding: Finding) -> bool:
    """Such a finding is for a later page."""
    lean = _overall_lean(evaluation, finding)
    return lean is not None and abs(lean) < _SLIGHT_LEAN


def _overall_lean(evaluation: Evaluation, finding: Finding) -> float | None:
    """As a share of the real total, where the finding is that all predictions run high or low."""
    leans = finding.code in ("runs_high", "runs_low") and finding.variant == "plain"
    return evaluation.metrics["bias"].value if leans else None
