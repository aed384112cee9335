"""The first question: is it accurate enough?"""

from collections.abc import Sequence
from dataclasses import replace

from regreport.record.decision import Requirement
from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import reach_sentence
from regreport.words.content import present
from regreport.words.distribution import curve_chart, histogram_chart
from regreport.words.document import BarPlot, Chart, Question, Tile
from regreport.words.folds import stability
from regreport.words.language import capital
from regreport.words.plots import MOSTLY, bar_chart, bar_length, better_axis, metric_bar
from regreport.words.requirements import by_urgency, required_mark, stated, tolerance
from regreport.words.voice import Voice

_OTHERS_TOLD = 2


def accuracy_question(say: Voice, evaluation: Evaluation, tiles: Sequence[Tile]) -> Question:
    requirements, on_tiles = by_urgency(evaluation), [note for tile in tiles for note in tile.notes]
    first = _requirement_chart(say, evaluation, requirements[0]) if requirements else curve_chart(say, evaluation)
    shown = {tile.label for tile in tiles}
    others = [each for each in requirements if say.label(each.metric) not in shown or each.reason == "undefined"]
    acceptable = say.spec.acceptable_error
    only_percent = acceptable and all(side and side.absolute is None for side in acceptable.sides)
    text = say.join(
        say("tolerance.means", tolerance=tolerance(say)) if acceptable and tolerance(say) not in on_tiles else None,
        say("tolerance.zeros") if only_percent and evaluation.metrics["mape"].unavailable == "zero_actuals" else None,
        *(stated(say, evaluation, each) for each in others[:_OTHERS_TOLD]),
        say("requirement.more", count=len(others) - _OTHERS_TOLD) if len(others) > _OTHERS_TOLD else None,
        stability(say, evaluation),
        reach_sentence(say, evaluation),
    )
    charts = present(first, histogram_chart(say, evaluation))
    answer = overriding_answer(say, evaluation) or _answer(say, evaluation)
    return Question(say("question.acceptable"), answer, charts, present(text))


def overriding_answer(say: Voice, evaluation: Evaluation) -> str | None:
    """Where the verdict, which is on all rows together, would mislead."""
    if evaluation.doubted:
        return say("answer.doubted")
    partly = evaluation.decision.reason("fails_lately", "fails_in_segment", "unclear_lately")
    return say(f"answer.{partly.code}") if partly and evaluation.verdict.status != "fails" else None


def _answer(say: Voice, evaluation: Evaluation) -> str:
    status, requirements = evaluation.verdict.status, by_urgency(evaluation)
    opening = say("word.lead", text=say(f"verdict.{status}"))
    if not requirements:
        return say.join(opening, say("answer.no_target"))
    first = requirements[0]
    if status == "meets":  # the weakest pass is the one to tell
        first = next((each for each in requirements if each.reason != "interval"), first)
    if status == "fails" and first.metric == "within" and (how_many := _too_far(say, evaluation, first)):
        return say.join(opening, how_many)
    reason = first.reason if first.reason not in ("interval", "hard_limit") else f"{first.reason}.{status}"
    return say.join(opening, say(f"answer.{reason}", metric=say.metric(first.metric)))


def _too_far(say: Voice, evaluation: Evaluation, requirement: Requirement) -> str | None:
    """As "one in five", where that is near the truth, and more than the requirement allows."""
    share = 1 - (evaluation.metrics["within"].value or 0)
    if share > MOSTLY:
        return say("answer.most_too_far" if share < 1 else "answer.all_too_far")
    one_in = round(1 / share) if share else 0
    if not one_in or abs(one_in * share - 1) > 0.12 or 1 / one_in < 1.1 * (1 - requirement.target):
        return None
    return say("answer.one_in", number=one_in)


def _requirement_chart(say: Voice, evaluation: Evaluation, requirement: Requirement) -> Chart | None:
    """On the headline the second question compares the methods, so there the model stands alone."""
    metric, estimate, rule = requirement.metric, evaluation.metrics[requirement.metric], evaluation.baseline
    if estimate.value is None:
        return None
    theirs = rule.theirs.metrics.get(metric) if rule and rule.theirs else None
    alone = theirs is None or metric == evaluation.headline.metric
    if alone and not estimate.value:
        return None
    drawable = all(bar_length(metric, bound) == bound for bound in estimate.interval or ())
    interval = estimate.interval if drawable and (alone or requirement.status == "unclear") else None
    bars = [replace(metric_bar(say, say("rival.model"), metric, estimate.value, dark=True), interval=interval)]
    if not alone:
        bars.append(metric_bar(say, capital(say("rival.baseline")), metric, theirs))
    fewer = say("chart.rule_rows", counted=say.rows(rule.rows)) if rule and rule.rows and not alone else ""
    plot = BarPlot(bars, fewer or (say("chart.whisker") if interval else ""), required_mark(say, evaluation, metric))
    return bar_chart(say, better_axis(say, metric), plot)
