"""The page on forecasts, and the few sentences of it that page one needs."""

from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import horizon_chart, horizon_table, reach_sentence
from regreport.words.backtest.levels import levels_table
from regreport.words.backtest.past import previous_actual_note, scale_paragraph
from regreport.words.backtest.quantiles import quantile_blocks
from regreport.words.backtest.segments import segments_table
from regreport.words.backtest.stages import harm_sentence, stage_paragraphs, stages_chart
from regreport.words.document import Block, Charts, Paragraph, Section
from regreport.words.voice import Voice

__all__ = ["backtest_notes", "backtest_section", "rival_notes"]


def backtest_section(say: Voice, evaluation: Evaluation) -> Section:
    charts = [chart for chart in (horizon_chart(say, evaluation), stages_chart(say, evaluation)) if chart]
    blocks: list[Block] = [Charts(charts)] if charts else []
    blocks += [*stage_paragraphs(say, evaluation), *levels_table(say, evaluation)]
    blocks += [*segments_table(say, evaluation), *quantile_blocks(say, evaluation)]
    blocks += [*scale_paragraph(say, evaluation), *_counting(say, evaluation), *horizon_table(say, evaluation)]
    return Section("forecasts", say("section.forecasts"), blocks)


def backtest_notes(say: Voice, evaluation: Evaluation) -> list[str]:
    """For the first question."""
    return list(filter(None, [reach_sentence(say, evaluation)]))


def rival_notes(say: Voice, evaluation: Evaluation) -> list[str]:
    """For the second question."""
    return list(filter(None, [previous_actual_note(say, evaluation), harm_sentence(say, evaluation)]))


def _counting(say: Voice, evaluation: Evaluation) -> list[Paragraph]:
    backtest, rows = evaluation.backtest, evaluation.data.rows_used
    if not backtest or not evaluation.horizons:
        return []
    sentences = []
    if backtest.actuals is None and len(evaluation.horizons) > 1:
        sentences.append(say("forecast.counting.no_times"))
    elif backtest.actuals and backtest.actuals < rows:
        sentences.append(say("forecast.counting.once", forecasts=rows, actuals=backtest.actuals))
    if backtest.from_zero:
        sentences.append(say("forecast.counting.from_zero"))
    return [Paragraph(say.join(*sentences), say("forecast.counting.lead"))] if sentences else []
