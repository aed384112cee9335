"""The second question: does it beat today's rule?"""

from functools import partial

from regreport.record.estimates import Comparison
from regreport.record.schema import Evaluation
from regreport.words.backtest.horizons import ahead
from regreport.words.comparisons import (
    NOTABLE,
    VISIBLE,
    advised_adjustment,
    bar_name,
    catch,
    gain,
    guess_beats_rule,
    guess_keeps_up,
    in_metric,
    is_ahead,
    is_behind,
    is_closer_yet_dearer,
    is_hairline,
    lead_over,
    margin_at_a_price,
    outcome_key,
    proven_against,
    simple_rule,
)
from regreport.words.content import RIVALS, Place, Point, present
from regreport.words.document import Bar, BarPlot, Cell, Chart, Question, Tone
from regreport.words.language import capital
from regreport.words.margins import costly_margin, margin_matters, margin_sentence
from regreport.words.options import saves_already
from regreport.words.plots import bar_chart, bar_length, better_axis
from regreport.words.requirements import by_urgency, required_mark, requirement_on
from regreport.words.stance import lost_comparison, one_chart_serves, rule_stays
from regreport.words.tiles import compared_by, tile_metrics
from regreport.words.voice import Voice, badness
from regreport.words.weak_spots import key_of
from regreport.words.what_if import flip_sentence, measure_sentence, what_if_table

_RIVALS_DRAWN = 2
_ROUGHLY = 0.02  # by which a share that is called "about" may be off


def rivals_question(say: Voice, evaluation: Evaluation) -> Question:
    ask = say(f"question.{simple_rule(evaluation).role}")
    metric = compared_by(say, evaluation)
    chart = _methods_chart(say, evaluation, metric) or _top_tenth_chart(say, evaluation)
    return Question(ask, _answer(say, evaluation, metric), present(chart))


def _answer(say: Voice, evaluation: Evaluation, metric: str) -> str:
    if caught := catch(evaluation):
        return say(f"rival.answer.{caught}")
    if elsewhere := _leads_elsewhere(say, evaluation):
        return say("rival.answer.elsewhere", metric=say.metric(elsewhere), headline=say.metric(metric))
    rule = in_metric(evaluation, simple_rule(evaluation), metric)
    key = outcome_key(rule)
    share = gain(metric, _at_scale(say, metric, rule))
    if key in ("unclear", "too_little") and is_behind(evaluation):
        key = "worse"
    elif key in ("unclear", "too_little") and is_ahead(evaluation):
        key = "ahead"
    elif key == "unclear" and share is not None and share <= VISIBLE:
        key = "level"
    if key not in ("better", "worse") or not share or share >= 1:
        return say(f"rival.answer.{key}", metric=say.metric(metric))
    # A percentage of a percentage puzzles, and a rough share would hide a small or a huge gain.
    if say.unit_of(metric) not in ("share", "percent", "lean") and NOTABLE <= share <= 1 - NOTABLE:
        key = "halves" if abs(share - 0.5) < 0.05 else "cuts"
        return say(f"rival.answer.{key}", metric=say.metric(metric), share=_as_printed(say, metric, rule, share))
    key = "lowers" if share > 0 else "raises"
    theirs, ours = (say.at_scale(metric, value, brief=True) for value in (rule.value, rule.model_value))
    if metric == "within" and share > 0:
        key += "_within"
    elif 0 < share < VISIBLE:
        key += "_slightly"
    return say(f"rival.answer.{key}", ours=ours, theirs=theirs, metric=say.metric(metric))


def _at_scale(say: Voice, metric: str, rule: Comparison) -> Comparison:
    """With the values that the chart shows. In a backtest, yearly costs are not in the ratio of the mean costs."""
    if metric != "cost":
        return rule
    theirs, own = (say.at_scale(metric, value).value for value in (rule.value, rule.model_value))
    return rule.model_copy(update={"value": theirs, "model_value": own})


def _as_printed(say: Voice, metric: str, rule: Comparison, share: float) -> Cell:
    """The gain as a reader would work it out from the two rounded figures, unless that is far from the truth."""
    unit = say.size_unit(metric)
    own, theirs = (abs(say.at_scale(metric, value).number) for value in (rule.model_value, rule.value))
    printed = 1 - float(say.rounded(own, unit) / say.rounded(theirs, unit))
    return say.given(round(printed if abs(printed - share) <= _ROUGHLY else share, 2), "share")


def _methods_chart(say: Voice, evaluation: Evaluation, metric: str) -> Chart | None:
    """The model, the yardstick and the best rivals, the worst first. Beside a rule, a guess shows if it matters."""
    rule = in_metric(evaluation, simple_rule(evaluation), metric)
    if rule.model_value is None or rule.value is None:
        return None
    compared = [in_metric(evaluation, each, metric) for each in evaluation.comparisons]
    known = [each for each in compared if each.value is not None and each.rows == rule.rows]
    no_skill = evaluation.decision.reason("no_skill")
    close_guess = no_skill or _guess_keeps_up(evaluation) or _guess_shows_up_rule(say, evaluation)
    others = [
        each for each in known if each != rule and (each.role == "rival" or each.outcome == "worse" or close_guess)
    ]
    others.sort(key=lambda each: badness(metric, each.value or 0))

    def bar(label: str, value: float, *, judged: bool = False) -> Bar:
        tone: Tone = "strong" if judged else "plain"
        shown = say.at_scale(metric, value, brief=True)  # in a backtest, a year's cost is not the mean cost times rows
        return Bar(label, bar_length(metric, shown.number), shown, tone)

    bars = [bar(bar_name(say, each), each.value or 0) for each in (rule, *others[:_RIVALS_DRAWN])]
    bars.append(bar(say("rival.model"), rule.model_value, judged=True))
    margin = evaluation.margin if metric == evaluation.headline.metric else None
    advised = advised_adjustment(say, evaluation, metric)
    if advised:
        bars.append(bar(capital(advised[0]), advised[1]))
    elif margin and margin.value is not None and _margin_is_a_rival(evaluation):
        bars.append(bar(capital(say("rival.adjusted")), margin.value))
    bars.sort(key=lambda each: -badness(metric, each.value))
    title = say("chart.cost_per_year") if metric == "cost" and say.yearly else better_axis(say, metric)
    shared = say("rival.same_rows", counted=say.rows(rule.rows)) if rule.rows else ""
    mark = required_mark(say, evaluation, metric) if one_chart_serves(evaluation, metric) else None
    return bar_chart(say, title, BarPlot(bars, mark=mark), shared)


def _margin_is_a_rival(evaluation: Evaluation) -> bool:
    """It would bring a good part of a saving that the page claims."""
    decision = evaluation.decision
    saves = evaluation.headline.metric == "cost" and decision.reason("beats_baseline")
    claimed = saves and not catch(evaluation) and not decision.reason("margin_is_enough")
    return bool(claimed and margin_matters(evaluation) and not margin_at_a_price(evaluation))


def catches(say: Voice, evaluation: Evaluation) -> list[Point]:
    """What the rule is; what a margin on it would do, where a lead is claimed; and what would reverse the choice."""
    qualifies = bool(evaluation.decision.reason("margin_is_enough") or (say.currency and margin_matters(evaluation)))
    margin_place: Place = RIVALS if qualifies else "appendix"
    puzzles = is_closer_yet_dearer(evaluation)
    guess_wins = None if rule_stays(evaluation) else evaluation.finding("worse_than_constant")
    on_guess = guess_wins and key_of(guess_wins)
    return [
        Point(
            "banner" if evaluation.baseline and say.rule == "stated" else RIVALS,
            partial(what_the_rule_is, say, evaluation),
            essential=True,
        ),
        Point("banner", lambda: say("sure.guess_keeps_up") if _guess_keeps_up(evaluation) else None, essential=True),
        Point(RIVALS, partial(_why_it_decides, say, evaluation), essential=True),
        Point(RIVALS, partial(about_the_guess, say, evaluation), on_guess, bool(guess_wins), carried_over=False),
        Point(margin_place, partial(margin_sentence, say, evaluation), essential=qualifies),
        Point("appendix", partial(costly_margin, say, evaluation)),
        Point(RIVALS if puzzles else "appendix", partial(measure_sentence, say, evaluation), essential=puzzles),
        Point("costs" if say.currency else "appendix", partial(flip_sentence, say, evaluation)),
    ]


def what_if(say: Voice, evaluation: Evaluation) -> Point:
    """For page one only where the sides differ in price, and a proven saving has no margin's to compete with."""
    alone = saves_already(evaluation) and not margin_matters(evaluation)
    place: Place = "costs" if say.currency and proven_against(evaluation) else "appendix"
    if say.currency and say.spec.pricing.uneven and alone:
        place = RIVALS
    return Point(place, partial(what_if_table, say, evaluation))


def what_the_rule_is(say: Voice, evaluation: Evaluation) -> str | None:
    rule = simple_rule(evaluation)
    backtest = evaluation.backtest
    if backtest and backtest.simple_rule:
        season = ahead(say, evaluation, backtest.season)
        return say("rival.last_season" if backtest.season > 1 else "rival.last_value", season=season)
    if rule.role == "constant":
        return None if outcome_key(rule) == "orders" else say("rival.no_rule", guess=say.amount(rule.guess, "level"))
    if rule.name in (say.spec.labels or {}):
        return say("rival.rule_is", name=say.words(rule.name))
    return None if rule.name.lower() == "baseline" else say("rival.rule_is", name=say.name(rule.name))


def close_rivals(say: Voice, evaluation: Evaluation) -> str | None:
    """The chart shows a lead, but not that it could be chance."""
    close = [each.name for each in evaluation.comparisons if each.role == "rival" and outcome_key(each) == "unclear"]
    return say("rival.close", names=say.names(close)) if close else None


def _guess_keeps_up(evaluation: Evaluation) -> bool:
    """Where the page advises a switch."""
    return guess_keeps_up(evaluation) and not rule_stays(evaluation)


def _guess_shows_up_rule(say: Voice, evaluation: Evaluation) -> bool:
    """Whether a fixed guess did notably better than today's rule, in the chart's measure as well."""
    guess = guess_beats_rule(evaluation, NOTABLE)
    metric = compared_by(say, evaluation)
    return bool(guess and _shown(evaluation, guess, metric) < _shown(evaluation, simple_rule(evaluation), metric))


def _shown(evaluation: Evaluation, other: Comparison, metric: str) -> float:
    return badness(metric, in_metric(evaluation, other, metric).value or 0)


def about_the_guess(say: Voice, evaluation: Evaluation) -> str | None:
    """What a guess in the chart beside today's rule is, or why it is not advised."""
    guess = evaluation.compared_with("constant")
    if not guess or not evaluation.baseline or not (guess.outcome == "worse" or _guess_shows_up_rule(say, evaluation)):
        return None
    level = say.amount(guess.guess, "level")
    metrics = [*(each.metric for each in by_urgency(evaluation)), "mae"] if guess.outcome == "worse" else []
    if metric := next((each for each in metrics if _is_notably_ahead(evaluation, guess, each)), None):
        theirs = say.measure(metric, guess.their(metric))
        return say(
            "rival.guess_misses_more", guess=level, metric=say.metric(metric), theirs=theirs, own=say.figure(metric)
        )
    key = "guess_is" if guess.outcome == "worse" else "guess_beats_rule"
    return say(f"rival.{key}", guess=level)


def _is_notably_ahead(evaluation: Evaluation, other: Comparison, metric: str) -> bool:
    other = in_metric(evaluation, other, metric)
    return (gain(metric, other) or 0) >= NOTABLE and not is_hairline(metric, other)


def _leads_elsewhere(say: Voice, evaluation: Evaluation) -> str | None:
    """The metric of a figure under the heading that seems to speak for a model that the comparison turns down."""
    rule = simple_rule(evaluation)
    headline = evaluation.headline.metric
    if not lost_comparison(evaluation) or catch(evaluation) or rule.rows or lead_over(evaluation, rule) >= NOTABLE:
        return None
    if compared_by(say, evaluation) != headline or rule.value is None or is_closer_yet_dearer(evaluation):
        return None
    others = (metric for metric in tile_metrics(say, evaluation) if metric != headline and not say.has_side(metric))
    return next((metric for metric in others if _is_notably_ahead(evaluation, rule, metric)), None)


def _why_it_decides(say: Voice, evaluation: Evaluation) -> str | None:
    headline = evaluation.headline.metric
    if not _leads_elsewhere(say, evaluation):
        return None
    why = "required" if requirement_on(evaluation, headline) else headline
    return say.first(f"rival.decides.{why}", "rival.decides.chosen", metric=say.metric(headline))


def _top_tenth_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """A fixed guess puts nothing in order, so a ranking is set against chance."""
    ranking = evaluation.ranking
    if not ranking or outcome_key(simple_rule(evaluation)) != "orders":
        return None
    found, by_chance = say.amounts([ranking.top_found, ranking.by_chance], "share")
    bars = [
        Bar(say("rival.chance"), by_chance.number, by_chance),
        Bar(say("rival.model"), found.number, found, "strong"),
    ]
    return bar_chart(say, say("chart.top_tenth"), BarPlot(bars))


def top_tenth(say: Voice, evaluation: Evaluation) -> str | None:
    ranking = evaluation.ranking
    is_told = evaluation.finding("poor_ranking") or outcome_key(simple_rule(evaluation)) == "orders"  # by a chart
    if not ranking or say.spec.purpose != "rank" or is_told:
        return None
    found, by_chance = say.amounts([ranking.top_found, ranking.by_chance], "share")
    return say("rival.top_tenth", found=found, by_chance=by_chance)
