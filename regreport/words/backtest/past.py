"""The forecast against the series' own past."""

from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import ahead
from regreport.words.document import Paragraph
from regreport.words.voice import Voice


def scale_paragraph(say: Voice, evaluation: Evaluation) -> Paragraph | None:
    backtest, mase = evaluation.backtest, evaluation.metrics.get("mase")
    if not backtest or not mase or mase.value is None:
        return None
    if not (say.spec.forecast or evaluation.horizons or backtest.simple_rule):
        return None
    text = say.join(
        say("forecast.scale.text", times=say.figure("mase"), season=ahead(say, evaluation, backtest.season)),
        say("forecast.scale.unscaled", count=backtest.unscaled, total=backtest.series) if backtest.unscaled else None,
    )
    return Paragraph(text, say("forecast.scale.lead"))


def previous_actual_note(say: Voice, evaluation: Evaluation) -> str | None:
    found, metric = evaluation.previous_actual, evaluation.headline.metric
    if not found or found.value is None or found.model_value is None:
        return None
    theirs, own = say.amounts([found.value, found.model_value], say.unit_of(metric))
    outcome = found.outcome if found.interval else "unclear"
    score = say(f"forecast.previous.{outcome}", metric=say.metric(metric), theirs=theirs, own=own)
    return say.join(score, say(f"forecast.previous.{'first_step' if evaluation.horizons else 'fair'}"))
