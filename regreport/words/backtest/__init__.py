"""The page on forecasts."""

from collections.abc import Sequence

from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import horizon_chart, horizon_table
from regreport.words.backtest.stages import stage_blocks, stages_chart
from regreport.words.backtest.tables import levels_table, quantile_blocks, quantiles_are_off, segments_table
from regreport.words.content import present
from regreport.words.document import Block, Chart, Charts, Paragraph, Section
from regreport.words.voice import Voice


def backtest_section(say: Voice, evaluation: Evaluation, on_page_one: Sequence[Chart] = ()) -> Section:
    stages = stages_chart(say, evaluation)
    charts = present(horizon_chart(say, evaluation), stages)
    charts = [chart for chart in charts if all(chart.plot != other.plot for other in on_page_one)]
    blocks: list[Block] = present(
        Charts(charts) if charts else None,
        *stage_blocks(say, evaluation, drawn=bool(stages)),
        levels_table(say, evaluation),
        segments_table(say, evaluation),
        *(quantile_blocks(say, evaluation) if quantiles_are_off(evaluation) else ()),
        horizon_table(say, evaluation),
    )
    return Section("forecasts", say("section.forecasts"), blocks)


def backtest_appendix(say: Voice, evaluation: Evaluation) -> list[Block]:
    """What is counted, and forecast levels that are as they should be."""
    levels = [] if quantiles_are_off(evaluation) else quantile_blocks(say, evaluation)
    return present(*levels, _counting(say, evaluation))


def _counting(say: Voice, evaluation: Evaluation) -> Paragraph | None:
    backtest = evaluation.backtest
    if not backtest or not evaluation.horizons:
        return None
    sentences = []
    if backtest.actuals is None and len(evaluation.horizons) > 1:
        sentences.append(say("forecast.counting.no_times"))
    elif backtest.actuals and backtest.actuals < evaluation.data.rows_used:
        sentences.append(say("forecast.counting.once", forecasts=evaluation.data.rows_used, actuals=backtest.actuals))
    if backtest.from_zero:
        sentences.append(say("forecast.counting.from_zero"))
    if backtest.unscaled:
        sentences.append(say("forecast.counting.unscaled", count=backtest.unscaled, total=backtest.series))
    return Paragraph(say.join(*sentences), say("forecast.counting.lead")) if sentences else None
