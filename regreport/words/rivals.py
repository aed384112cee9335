"""The second question: does it beat today's rule? And the model against its rivals and a single guess."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.record.figures import Comparison, Standing
from regreport.record.schema import Evaluation
from regreport.words.document import Bar, BarPlot, Chart, Question, Table, Tile, Tone
from regreport.words.language import capital
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, better_axis, metric_bar
from regreport.words.prices import price_sentence
from regreport.words.requirements import required_mark
from regreport.words.voice import Voice, badness, direction

_LISTED = 8


def simple_rule(evaluation: Evaluation) -> Comparison:
    """Today's rule where the spec names one, else the best single guess."""
    return evaluation.baseline or evaluation.comparisons[-1]


def name_of(say: Voice, comparison: Comparison) -> str:
    if comparison.role == "constant":
        return say("rival.constant", guess=say.amount(comparison.guess, "level"))
    return say("rival.baseline") if comparison.role == "baseline" else say.name(comparison.name)


def bar_name(say: Voice, comparison: Comparison) -> str:
    return say.heading(comparison.name) if comparison.role == "rival" else capital(name_of(say, comparison))


def outcome_key(comparison: Comparison) -> str:
    if comparison.value is None or comparison.model_value is None:
        return "orders" if comparison.outcome == "better" else "not_comparable"
    return comparison.outcome if comparison.interval else "too_little"


def gain(metric: str, comparison: Comparison) -> float | None:
    """The share by which the model's errors are smaller, or by `within` fewer. A score has no such share."""
    own, other = comparison.model_value, comparison.value
    if own is None or other is None or (direction(metric) == "higher" and metric != "within"):
        return None
    own, other = (1 - own, 1 - other) if metric == "within" else (own, other)
    return 1 - abs(own / other) if other else None


def rivals_question(say: Voice, evaluation: Evaluation, tiles: Sequence[Tile]) -> Question:
    rule, ranking, mean = simple_rule(evaluation), evaluation.ranking, evaluation.data.mean_actual
    if evaluation.doubted:
        return Question(
            say(f"question.{rule.role}"), say("rival.answer.doubted"), text=[*filter(None, [price_sentence(say)])]
        )
    backtest = evaluation.backtest
    origin = "no_rule" if rule.role == "constant" else "rule_is"
    if backtest and backtest.simple_rule:
        origin = "last_season" if backtest.season > 1 else "last_value"
    elif backtest and backtest.early_guess and rule.role == "constant":
        origin = "early_guess"
    season = backtest and say(f"forecast.step.{backtest.step}.counted", count=backtest.season)
    about = [say(f"rival.{origin}", name=say.name(rule.name), season=season)]
    about.append(say("rival.same_rows", counted=say.rows(rule.rows)) if rule.rows else _by_side(say, rule))
    rivals = [each for each in evaluation.comparisons if each.role == "rival" and outcome_key(each) != "not_comparable"]
    if rivals and not evaluation.decision.reason("too_little_data", "better_rival", "measure_rewards_nothing"):
        level = [each.name for each in rivals if each.outcome != "better"]
        about.append(say("rival.level" if level else "rival.ahead", names=say.names(level or [r.name for r in rivals])))
    own, miss = None, say.figure("mae")
    if ranking and say.spec.purpose == "rank":
        own = say("rival.top_tenth", **{name: say.amount(share, "share") for name, share in ranking})
    elif mean and say.spec.judge_by != "percent" and not any(tile.value == miss for tile in tiles):
        own = say("rival.average_miss", miss=miss, mean=say.amount(mean, "level"))
    text = [each for each in (price_sentence(say), say.join(*about), own) if each]
    charts = [*filter(None, [_methods_chart(say, evaluation)])]
    return Question(say(f"question.{rule.role}"), _answer(say, evaluation), charts, text)


def _answer(say: Voice, evaluation: Evaluation) -> str:
    rule, metric, decision = simple_rule(evaluation), evaluation.headline.metric, evaluation.decision
    key, share = outcome_key(rule), gain(metric, rule)
    previous = evaluation.previous_actual
    catches = {
        "unfair": key == "worse" and evaluation.rewards_nothing(metric),
        "only_by_zeros": key == "better" and decision.reason("only_by_zeros"),
        "costlier": key != "worse" and decision.reason("costlier_than_baseline"),
        "left_out": key == "better" and rule.at_worst not in (None, "better"),
        "not_everywhere": key == "better" and decision.reason("worse_in_segment"),
        "guess_wins": key == "better" and decision.reason("worse_than_constant"),
        "previous_wins": key == "better" and previous and previous.outcome == "worse",
    }
    if catch := next((name for name, holds in catches.items() if holds), None):
        return say(f"rival.answer.{catch}")
    errors = say("rival.unacceptable") if metric == "within" else say.metric(metric)
    if key == "worse" and share and share <= -1:
        return say("rival.answer.worse_times", metric=errors, times=say.amount(1 - share, "times"))
    if key in ("better", "worse") and share and share < 1:
        return say(f"rival.answer.{key}_by", metric=errors, share=say.amount(abs(share), "share"))
    return say(f"rival.answer.{key}", metric=say.metric(metric), name=name_of(say, rule))


def _by_side(say: Voice, rule: Comparison) -> str:
    """Where nearly all the gain lies on one side, which the stacked bars show."""
    if not say.priced or rule.outcome != "better" or not rule.ours or not rule.theirs:
        return ""
    high, low = rule.theirs.over - rule.ours.over, rule.theirs.under - rule.ours.under
    side = "low" if low > high else "high"
    return say(f"rival.gain_{side}") if min(low, high) < 0.1 * (low + high) and low + high > 0 else ""


def _methods_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """The model, the simple rule and the best of the others. Beside these, a guess shows only if it wins."""
    metric, rule = evaluation.headline.metric, simple_rule(evaluation)
    known = [each for each in evaluation.comparisons if each.value is not None and each.rows == rule.rows]
    others = [each for each in known if each is not rule and (each.role == "rival" or each.outcome == "worse")]
    others = sorted(others, key=lambda each: badness(metric, each.value or 0))[: BARS_ON_PAGE_ONE - 2]
    if rule.model_value is None or not (shown := [rule] * (rule in known) + others):
        return None
    stacked = metric == "cost" and all(each.theirs for each in shown)

    def bar(label: str, value: float, standing: Standing | None, dark: bool = False) -> Bar:
        parts: dict[Tone, float] = {"low": standing.under, "high": standing.over} if stacked and standing else {}
        return replace(metric_bar(say, label, metric, value, dark), parts=parts)

    bars = [bar(say("rival.model"), rule.model_value, rule.ours, True)]
    shown.sort(key=lambda each: badness(metric, each.value or 0))
    bars += [bar(bar_name(say, each), each.value or 0, each.theirs) for each in shown]
    legend: dict[Tone, str] = {"low": say("word.side.low"), "high": say("word.side.high")} if stacked else {}
    return bar_chart(say, better_axis(say, metric), BarPlot(bars, "", required_mark(say, evaluation, metric), legend))


def comparisons_table(say: Voice, evaluation: Evaluation) -> Table:
    metric = evaluation.headline.metric
    rows = [
        [
            bar_name(say, each),
            say.measure(metric, each.value),
            say.span(*say.amounts(each.interval, say.size_unit(metric))) if each.interval else "",
            say(f"rival.outcome.{outcome_key(each)}"),
        ]
        for each in sorted(evaluation.comparisons, key=lambda each: (each.role == "rival", each.outcome != "worse"))
    ]
    head = [say("column.method"), say.label(metric), say("column.lead"), say("column.model_is")]
    note = say.unlisted(len(rows) - _LISTED)
    return Table(say("appendix.comparisons"), head, rows, (0, 3), note=note, shown=_LISTED)
