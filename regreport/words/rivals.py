"""The second question: does it beat today's rule?"""

from functools import partial

from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import ahead
from regreport.words.comparisons import bar_name, catch, gain, is_behind, margin_at_a_price, outcome_key, simple_rule
from regreport.words.content import RIVALS, Point, present
from regreport.words.document import Bar, BarPlot, Cell, Chart, Question, Tone
from regreport.words.language import capital
from regreport.words.options import (
    flip_sentence,
    margin_matters,
    margin_sentence,
    measure_sentence,
    what_if_table,
)
from regreport.words.plots import bar_chart, bar_length, better_axis
from regreport.words.stance import rule_stays
from regreport.words.voice import Voice, badness

_RIVALS_DRAWN = 2
_ROUGHLY = 0.02  # by which a share that is called "about" may be off
_NOTABLE = 0.1  # of the rule's errors


def rivals_question(say: Voice, evaluation: Evaluation) -> Question:
    ask = say(f"question.{simple_rule(evaluation).role}")
    return Question(ask, _answer(say, evaluation), present(_methods_chart(say, evaluation)))


def _answer(say: Voice, evaluation: Evaluation) -> str:
    if caught := catch(evaluation):
        return say(f"rival.answer.{caught}")
    rule = simple_rule(evaluation)
    metric = evaluation.headline.metric
    key = outcome_key(rule)
    share = gain(metric, rule)
    if key == "unclear" and is_behind(evaluation):
        key = "worse"
    if key not in ("better", "worse") or not share or share >= 1:
        return say(f"rival.answer.{key}", metric=say.metric(metric))
    # A percentage of a percentage puzzles, and a rough share would hide a small or a huge gain.
    if say.unit_of(metric) not in ("share", "percent", "lean") and _NOTABLE <= share <= 1 - _NOTABLE:
        key = "halves" if abs(share - 0.5) < 0.05 else "cuts"
        return say(f"rival.answer.{key}", metric=say.metric(metric), share=_as_printed(say, metric, rule, share))
    name = say.metric(metric)
    before, after = (say.at_scale(metric, value, brief=True) for value in (rule.value, rule.model_value))
    if metric == "within":
        name = say("rival.unacceptable")
        before, after = (_too_far(say, value or 0) for value in (rule.value, rule.model_value))
    return say.between(f"rival.answer.{'lowers' if share > 0 else 'raises'}", before, after, metric=name)


def _as_printed(say: Voice, metric: str, rule: Comparison, share: float) -> Cell:
    """The gain as a reader would work it out from the two rounded figures, unless that is far from the truth."""
    unit = say.size_unit(metric)
    own, theirs = (
        say.rounded(abs(_number(say.at_scale(metric, value))), unit) for value in (rule.model_value, rule.value)
    )
    printed = 1 - float(own / theirs)
    return say.given(round(printed if abs(printed - share) <= _ROUGHLY else share, 2), "share")


def _number(cell: Cell) -> float:
    return cell.value if isinstance(cell.value, float | int) else 0


def _too_far(say: Voice, within: float) -> Cell:
    """The complement of a share of acceptable predictions, as that is printed."""
    return Cell(say.given(float(100 - say.rounded(within, "share")) / 100, "share"), 1 - within)


def _methods_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """The model, the yardstick and the best rivals, the worst first. Beside a rule, a guess shows if it matters."""
    metric = evaluation.headline.metric
    rule = simple_rule(evaluation)
    if rule.model_value is None or rule.value is None:
        return None
    known = [each for each in evaluation.comparisons if each.value is not None and each.rows == rule.rows]
    close_guess = evaluation.decision.reason("no_skill") or _guess_keeps_up(evaluation)
    others = [
        each for each in known if each is not rule and (each.role == "rival" or each.outcome == "worse" or close_guess)
    ]
    others.sort(key=lambda each: badness(metric, each.value or 0))

    def bar(label: str, value: float, *, judged: bool = False) -> Bar:
        tone: Tone = "strong" if judged else "plain"
        if metric == "within":  # 95% and 98% look alike; 5% and 2% do not
            return Bar(label, 1 - value, _too_far(say, value), tone)
        shown = say.at_scale(metric, value, brief=True)  # in a backtest, a year's cost is not the mean cost times rows
        return Bar(label, bar_length(metric, _number(shown)), shown, tone)

    bars = [bar(bar_name(say, each), each.value or 0) for each in (rule, *others[:_RIVALS_DRAWN])]
    bars.append(bar(say("rival.model"), rule.model_value, judged=True))
    if evaluation.margin and evaluation.margin.value is not None and _margin_is_a_rival(evaluation):
        bars.append(bar(capital(say("rival.adjusted")), evaluation.margin.value))
    bars.sort(key=lambda each: -each.value if metric == "within" else -badness(metric, each.value))
    title = say("chart.cost_per_year") if metric == "cost" and say.yearly else better_axis(say, metric)
    if metric == "within":
        title = capital(say("rival.unacceptable"))
    shared = say("rival.same_rows", counted=say.rows(rule.rows)) if rule.rows else ""
    return bar_chart(say, title, BarPlot(bars), shared)


def _margin_is_a_rival(evaluation: Evaluation) -> bool:
    """It is recommended, or it would bring a good part of a saving that the page claims."""
    decision = evaluation.decision
    claimed = evaluation.headline.metric == "cost" and decision.reason("beats_baseline") and not catch(evaluation)
    return decision.advises("add_margin") or bool(
        claimed and margin_matters(evaluation) and not margin_at_a_price(evaluation)
    )


def catches(say: Voice, evaluation: Evaluation) -> list[Point]:
    """What the rule is; what a margin on it would do, where a lead is claimed; and what would reverse the choice."""
    qualifies = bool(evaluation.decision.reason("margin_is_enough")) or margin_matters(evaluation)
    pick = evaluation.other_pick
    favours_model = pick and all(each.name != pick.name for each in evaluation.comparisons)
    flips_soon = any(0.5 <= each.under_times <= 2 for each in evaluation.flips)
    return [
        Point(RIVALS, partial(what_the_rule_is, say, evaluation), essential=True),
        Point(RIVALS, partial(margin_sentence, say, evaluation), essential=qualifies),
        Point(
            RIVALS if favours_model and is_behind(evaluation) else "appendix",
            partial(measure_sentence, say, evaluation),
        ),
        Point(RIVALS if flips_soon else "costs", partial(flip_sentence, say, evaluation)),
    ]


def what_if(say: Voice, evaluation: Evaluation) -> Point:
    """Beside a margin that saves much of it, further savings would only compete for the reader's eye."""
    return Point("costs" if margin_matters(evaluation) else RIVALS, partial(what_if_table, say, evaluation))


def what_the_rule_is(say: Voice, evaluation: Evaluation) -> str | None:
    rule = simple_rule(evaluation)
    backtest = evaluation.backtest
    if backtest and backtest.simple_rule:
        season = ahead(say, evaluation, backtest.season)
        return say("rival.last_season" if backtest.season > 1 else "rival.last_value", season=season)
    if rule.role == "constant":
        return say("rival.no_rule", guess=say.amount(rule.guess, "level"))
    if rule.name in (say.spec.labels or {}):
        return say("rival.rule_is", name=say.words(rule.name))
    return None if rule.name.lower() == "baseline" else say("rival.rule_is", name=say.name(rule.name))


def close_rivals(say: Voice, evaluation: Evaluation) -> str | None:
    """The chart shows a lead, but not that it could be chance."""
    close = [each.name for each in evaluation.comparisons if each.role == "rival" and outcome_key(each) == "unclear"]
    names = [*map(say.name, close), *([say("rival.constant")] if _guess_keeps_up(evaluation) else [])]
    return say("rival.close", names=say.some(names)) if names else None


def _guess_keeps_up(evaluation: Evaluation) -> bool:
    """Where the model beats today's rule, but is not shown to beat one fixed guess."""
    guess = evaluation.compared_with("constant")
    claimed = evaluation.decision.reason("beats_baseline") and not evaluation.decision.reason("no_skill")
    return bool(claimed and not rule_stays(evaluation) and guess and outcome_key(guess) == "unclear")


def top_tenth(say: Voice, evaluation: Evaluation) -> str | None:
    ranking = evaluation.ranking
    if not ranking or say.spec.purpose != "rank":
        return None
    found, by_chance = say.amounts([ranking.top_found, ranking.by_chance], "share")
    return say("rival.top_tenth", found=found, by_chance=by_chance)
