"""The third question: where does it go wrong? Without a weak spot, the answer is how large a single miss can be."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.record.schema import Evaluation
from regreport.record.series import WorstCase
from regreport.words.backtest.horizons import grows_with_horizon, horizon_chart
from regreport.words.content import present
from regreport.words.document import Bar, BarPlot, Cell, Chart, Question
from regreport.words.findings import faults
from regreport.words.language import as_datetime
from regreport.words.parts import LEAST_ROWS
from regreport.words.plots import bar_chart, without_outlier
from regreport.words.voice import ROWS_FOR_SPREAD, Voice
from regreport.words.weak_spots import Spot, title_of, worst_holidays

_OVER_TIME = ("bad_stretch", "drifts_over_time")  # the checks that look for a time
_OUTLIER = 8  # times the 90th percentile
_ENOUGH_WORST = 5
_TINY = 0.2  # of the average real value
_SEVERAL_YEARS = 2.5
_YEAR = 365 * 86_400  # seconds
_LOOKING = ("weak_segment", *_OVER_TIME)


def where_question(say: Voice, evaluation: Evaluation, spots: Sequence[Spot]) -> Question:
    ask = say("question.where")
    if spots:
        return Question(ask, spots[0].answer, [spots[0].chart])
    if evaluation.series and (names := worst_holidays(say, evaluation)):
        answer = say("answer.on_holidays", count=len(names), total=len(evaluation.series.worst))
        return Question(ask, answer, text=[say("faults.which_holidays", names=say.listing(names))])
    sizes = _miss_sizes(say, evaluation)
    for finding in faults(evaluation):
        has_step = any(step.finding == finding for step in evaluation.decision.steps[:1])
        if not sizes or not (has_step or "edge" in finding.figures):  # a lean at one end with no chart is too slight
            return Question(ask, title_of(say, evaluation, finding))
    if grows_with_horizon(say, evaluation) and (chart := horizon_chart(say, evaluation)):
        return Question(ask, say("answer.further_ahead"), [replace(chart, title="")], [chart.alt])
    if not sizes:
        return Question(ask, say("answer.too_little" if _too_little(evaluation) else "answer.nowhere"))
    # Without a requirement, the first question has given the miss that nine in ten stay within.
    answer = say("answer.single_misses" if evaluation.verdict.requirements else "answer.largest_miss", **sizes)
    season = _worst_time(say, evaluation)
    text = [season] if season else present(_searched(say, evaluation), _worst_side(say, evaluation))
    if _tiny_actuals_lead(say, evaluation):
        answer = say("answer.spread", amount=sizes["nine_in_ten"]) if evaluation.verdict.requirements else answer
        text = [say("faults.alike.tiny"), *text[:1]]
    return Question(say("question.how_far"), answer, [_sizes_chart(say, sizes)], text)


def _too_little(evaluation: Evaluation) -> bool:
    unchecked = any(each.code in _LOOKING and each.reason == "too_little_data" for each in evaluation.checks)
    return bool(unchecked or evaluation.data.shortage or evaluation.finding("too_few_rows", "segment_untested"))


def _miss_sizes(say: Voice, evaluation: Evaluation) -> dict[str, Cell]:
    """The median miss, the 90th percentile and the largest, in the terms that the model is judged in."""
    curve = evaluation.series.curve if evaluation.series else None
    if not curve or evaluation.data.rows_used < ROWS_FOR_SPREAD or not curve.nine_tenths:
        return {}
    largest = curve.largest if curve.relative else evaluation.metrics["max_ae"].value
    if largest is None:
        return {}
    sizes = {"half": curve.half, "nine_in_ten": curve.nine_tenths, "largest": largest}
    return {name: say.amount(size, "percent" if curve.relative else "target") for name, size in sizes.items()}


def _sizes_chart(say: Voice, sizes: dict[str, Cell]) -> Chart:
    bars = [Bar(say(f"chart.sizes.{name}"), size.number, size, "strong") for name, size in sizes.items()]
    bars, note = without_outlier(say, bars, _OUTLIER)
    return bar_chart(say, say("chart.sizes.title"), BarPlot(bars), note)


def _worst_cases(evaluation: Evaluation) -> list[WorstCase]:
    """What they share proves no pattern, but a reader of their table would see it."""
    worst = evaluation.series.worst if evaluation.series else []
    return worst if len(worst) >= _ENOUGH_WORST and evaluation.data.rows_used >= LEAST_ROWS else []


def _worst_misses(say: Voice, count: int) -> str:
    return say("faults.alike.costliest" if say.priced else "faults.alike.largest", count=count)


def _worst_time(say: Voice, evaluation: Evaluation) -> str | None:
    """One of several years that holds nearly all the worst cases, or a month that holds most, each in another year."""
    worst = _worst_cases(evaluation)
    dates = [as_datetime(case.time) for case in worst if case.time is not None and evaluation.data.dated]
    start, end = evaluation.data.dates or (0, 0)
    years = (end - start) / _YEAR
    for date in dates:
        in_year = sum(other.year == date.year for other in dates)
        in_month = len({other.year for other in dates if other.month == date.month})
        slots = {"misses": _worst_misses(say, len(worst))}
        if years >= _SEVERAL_YEARS and in_year >= len(worst) - 1:
            return say("faults.alike.year", year=say.language.date(date, "year"), **slots)
        if in_month > len(worst) / 2 and not say.yearly_figures:
            return say("faults.alike.month", number=in_month, month=say.language.date(date, "month_alone"), **slots)
    return None


def _worst_side(say: Voice, evaluation: Evaluation) -> str | None:
    worst = _worst_cases(evaluation)
    sides = {"high" if case.predicted > case.actual else "low" for case in worst}
    if len(sides) != 1:
        return None
    return say("faults.alike.side", misses=_worst_misses(say, len(worst)), side=say.side(*sides))


def _tiny_actuals_lead(say: Voice, evaluation: Evaluation) -> bool:
    """Whether the largest misses in percent say more about their real values than about the model."""
    worst = _worst_cases(evaluation) if say.spec.judge_by == "percent" and not say.priced else []
    return bool(worst) and 0 < worst[0].actual < _TINY * (evaluation.data.mean_actual or 0)


def _searched(say: Voice, evaluation: Evaluation) -> str | None:
    """Where a weak spot was looked for in vain."""
    if evaluation.data.shortage or evaluation.finding("too_few_rows", "segment_untested"):
        return say("word.lead", text=say("answer.too_little"))
    if faults(evaluation) or any(each.column for each in evaluation.findings):
        return None
    series = evaluation.series
    passed = {each.code for each in evaluation.checks if each.status == "passed"}
    columns = (series.searched or series.segments) if series and "weak_segment" in passed else ()
    ways = present(say("faults.by_time") if passed.intersection(_OVER_TIME) else None, *map(say.words, columns))
    return say("faults.searched", columns=say.some(ways, 4, "faults.more_columns")) if ways else None
