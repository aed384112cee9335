"""The model against today's rule, its rivals and a single guess: their names, and how each comparison came out."""

from regreport.record.estimates import Comparison
from regreport.record.options import Adjustment
from regreport.record.schema import Evaluation
from regreport.words.document import Table
from regreport.words.language import capital
from regreport.words.requirements import passes
from regreport.words.voice import Voice, cost_of, direction

NOTABLE = 0.1  # of the rule's errors
_LISTED = 6
VISIBLE = 0.05  # of the rule's errors; from here on, "no clear gain" would deny what the chart shows
_AHEAD = 0.15  # a lead of this size is worth watching, however unsteady
_STANDARD_ERRORS = 3.92  # in the width of a 95% interval
_FEW_POINTS = 0.025  # 95% against 96% acceptable is a quarter more misses, and yet reads as level
_NOTHING = 1e-9  # of the model's figure; guessing the mean has no lean, apart from the noise of binary arithmetic


def simple_rule(evaluation: Evaluation) -> Comparison:
    """Today's rule where the spec names one, else the best single guess."""
    return evaluation.baseline or evaluation.comparisons[-1]


def name_of(say: Voice, comparison: Comparison) -> str:
    if comparison.role == "constant":
        return say("rival.guessing", guess=say.amount(comparison.guess, "level"))
    return say("rival.baseline") if comparison.role == "baseline" else say.name(comparison.name)


def bar_name(say: Voice, comparison: Comparison) -> str:
    return say.heading(comparison.name) if comparison.role == "rival" else capital(say(f"rival.{comparison.role}"))


def outcome_key(comparison: Comparison) -> str:
    if comparison.value is None or comparison.model_value is None:
        return "orders" if comparison.outcome == "better" else "not_comparable"
    return comparison.outcome if comparison.interval else "too_little"


def outcome_label(say: Voice, comparison: Comparison) -> str:
    return say(f"rival.outcome.{outcome_key(comparison).replace('orders', 'better')}")


def catch(evaluation: Evaluation) -> str | None:
    """Why the outcome against the simple rule is not the whole answer, as a key under `rival.answer`."""
    rule, decision, previous = simple_rule(evaluation), evaluation.decision, evaluation.previous_actual
    key, proven = outcome_key(rule), proven_against(evaluation)
    saves = evaluation.headline.ignores_costs and proven and (proven.saving or 0) > 0
    catches = {
        "unfair": key == "worse" and evaluation.rewards_nothing(evaluation.headline.metric),
        "only_by_zeros": key == "better" and decision.reason("only_by_zeros"),
        "costlier": key != "worse" and decision.reason("costlier_than_baseline"),
        "cheaper": key != "better" and saves,
        "only_adjusted": key == "unclear" and gains_once_adjusted(evaluation),
        "left_out": key == "better" and rule.at_worst not in (None, "better"),
        "not_everywhere": key == "better" and decision.reason("worse_in_segment"),
        "guess_wins": key == "better" and decision.reason("worse_than_constant"),
        "guess_wins_tie": key == "unclear" and decision.reason("worse_than_constant") and guess_beats_rule(evaluation),
        "guess_level": key == "better" and rule.role == "baseline" and decision.reason("no_skill"),
        "margin_advised": key == "better" and decision.reason("margin_is_enough") and decision.advises("add_margin"),
        "previous_wins": key == "better" and previous and previous.outcome == "worse",
    }
    return next((name for name, holds in catches.items() if holds), None)


def gains_once_adjusted(evaluation: Evaluation) -> bool:
    """Whether the adjusted model is recommended over a rule that the model as it is does not clearly beat."""
    decision = evaluation.decision
    chosen = evaluation.recommended
    rule = evaluation.baseline
    if not (
        rule and chosen and chosen.role == "model" and chosen.adjustment and decision.reason("level_with_baseline")
    ):
        return False
    return decision.action != "use" or bool(passes(evaluation, rule))  # else it has earned the switch as it is


def advised_adjustment(say: Voice, evaluation: Evaluation, metric: str) -> tuple[str, float] | None:
    """Where the heading advises an adjusted rule or model: its name and its figure, which only the headline has."""
    if metric != evaluation.headline.metric:
        return None
    margin = evaluation.margin
    if evaluation.decision.advises("add_margin") and margin and margin.value is not None:
        return say("rival.adjusted"), margin.value
    own = evaluation.adjustment
    if gains_once_adjusted(evaluation) and own and own.value is not None:
        return say("rival.model_adjusted"), own.value
    return None


def gain(metric: str, comparison: Comparison) -> float | None:
    """The share by which the model's errors are smaller, or by `within` fewer. A score has no such share."""
    own, other = comparison.model_value, comparison.value
    if own is None or other is None or (direction(metric) == "higher" and metric != "within"):
        return None
    own, other = (1 - own, 1 - other) if metric == "within" else (own, other)
    return 1 - abs(own / other) if abs(other) > _NOTHING * abs(own) else None


def in_metric(evaluation: Evaluation, other: Comparison, metric: str) -> Comparison:
    """The comparison with its two values in another metric."""
    if metric == evaluation.headline.metric:
        return other
    theirs = cost_of(evaluation, other) if metric == "cost" else other.their(metric)
    return other.model_copy(update={"value": theirs, "model_value": evaluation.metrics[metric].value})


def lead_over(evaluation: Evaluation, other: Comparison) -> float:
    """The gain on the headline, where a score's loss is its distance from 1. It is 0 where there is none to tell."""
    metric = evaluation.headline.metric
    return gain("within" if direction(metric) == "higher" else metric, other) or 0


def is_behind(evaluation: Evaluation) -> bool:
    """Whether the model did visibly worse than the simple rule, be that beyond chance or not."""
    rule = simple_rule(evaluation)
    return lead_over(evaluation, rule) < -VISIBLE and not is_hairline(evaluation.headline.metric, rule)


def is_ahead(evaluation: Evaluation) -> bool:
    """Whether it did visibly better than the simple rule: by much, or by a little and over a standard error."""
    rule = simple_rule(evaluation)
    low, high = rule.interval or (0, 0)
    is_steady = (low + high) / 2 > (high - low) / _STANDARD_ERRORS
    is_large = lead_over(evaluation, rule) > (VISIBLE if is_steady else _AHEAD)
    return is_large and not is_hairline(evaluation.headline.metric, rule)


def is_closer_yet_dearer(evaluation: Evaluation) -> bool:
    """Than today's rule: its average miss is smaller, and yet its errors cost visibly more."""
    theirs = evaluation.baseline and evaluation.baseline.their("mae")
    is_closer = (theirs or 0) > (evaluation.metrics["mae"].value or 0)
    return evaluation.headline.metric == "cost" and is_closer and is_behind(evaluation)


def is_hairline(metric: str, rule: Comparison) -> bool:
    return metric == "within" and abs((rule.value or 0) - (rule.model_value or 0)) < _FEW_POINTS


def guess_keeps_up(evaluation: Evaluation) -> bool:
    """Whether the model beats today's rule, but is not shown to beat one fixed guess."""
    guess = evaluation.compared_with("constant")
    claimed = evaluation.decision.reason("beats_baseline") and not evaluation.decision.reason("no_skill")
    return bool(claimed and guess and outcome_key(guess) == "unclear")


def guess_beats_rule(evaluation: Evaluation, by: float = 0) -> Comparison | None:
    """The fixed guess, where on the same rows it did better than today's rule, `by` this share of the rule's errors."""
    guess = evaluation.compared_with("constant")
    rule = evaluation.baseline
    if not guess or not rule or rule.rows or guess.value is None or rule.value is None:
        return None
    metric = evaluation.headline.metric
    is_fair = not evaluation.rewards_nothing(metric) and metric not in ("bias", "mean_error")  # a guess has no lean
    lead = gain(metric, rule.model_copy(update={"model_value": guess.value})) or 0
    return guess if is_fair and lead > by else None


def proven_against(evaluation: Evaluation) -> Comparison | None:
    """Today's rule, where the test stands and the interval of the difference in cost excludes zero."""
    rule = evaluation.baseline
    low, high = (rule.saving_interval if rule else None) or (0, 0)
    if not rule or evaluation.decision.reason("doubt", "missing_predictions") or evaluation.rewards_nothing("cost"):
        return None
    return None if low <= 0 <= high or rule.only_by_zeros or rule.at_worst not in (None, rule.outcome) else rule


def margin_tried(evaluation: Evaluation) -> Adjustment | None:
    """On today's rule."""
    return next((each.adjustment for each in evaluation.options if each.role == "baseline" and each.adjustment), None)


def margin_at_a_price(evaluation: Evaluation) -> Adjustment | None:
    """The margin tried on today's rule, if its saving comes at the expense of a requirement."""
    tried = margin_tried(evaluation)
    return tried if tried and tried.withheld == "breaks" and tried.worsens else None


def margin_saves_as_much(evaluation: Evaluation) -> bool:
    """Whether a margin on today's rule would save all that the model does, whose saving would then flatter it."""
    rule = evaluation.baseline
    return bool(evaluation.margin and rule and evaluation.margin.saving >= (rule.saving or 0) > 0)


def comparisons_table(say: Voice, evaluation: Evaluation) -> Table:
    metric = evaluation.headline.metric
    rows = [
        [
            bar_name(say, each),
            say.measure(metric, each.value),
            say.span(*say.amounts(each.interval, say.size_unit(metric))) if each.interval else "",
            outcome_label(say, each),
        ]
        for each in sorted(evaluation.comparisons, key=lambda each: (each.role == "rival", each.outcome != "worse"))
    ]
    head = [say("column.method"), say.label(metric), *say.columns("lead", "model_is")]
    note = say.unlisted(len(rows) - _LISTED)
    return Table(say("appendix.comparisons"), head, rows, prose=(0, 3), note=note, shown=_LISTED)
