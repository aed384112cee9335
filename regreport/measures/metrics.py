"""Every metric, declared once. The spec's validation, its schema and the docs' table read this list."""

import math

import numpy as np

from regreport.batch import Floats, Mask
from regreport.engine.statistic import Statistic, gather, known, together
from regreport.measures import forecasts, guesses, ranking, tails
from regreport.measures.facts import facts_of, has_range
from regreport.measures.metric import Averaged, Condition, Direct, Metric, Percentile, Ratio
from regreport.measures.rows import (
    PerRow,
    Rows,
    acceptable,
    actual,
    cost,
    error,
    miss,
    predicted,
    relative_miss,
    size,
    squared,
)
from regreport.measures.sample import Sample
from regreport.spec import Spec


def requirements(spec: Spec) -> list[tuple[str, float]]:
    """Each required metric with its target."""
    within = [("within", spec.acceptable_error.required)] if spec.acceptable_error else []
    return list(dict.fromkeys([*within, *(spec.targets or {}).items()]))


def _symmetric_miss(rows: Rows) -> Floats:
    return 2 * rows.miss / (rows.size + np.abs(rows.predicted))


def _squared_log(rows: Rows) -> Floats:
    return np.log1p(rows.miss / (1 + np.minimum(rows.actual, rows.predicted))) ** 2


def _error_sd(sample: Sample) -> Statistic[Ratio]:
    mean = (yield from facts_of(sample)).mean_error
    return Ratio(lambda rows: (rows.error - mean) ** 2, finish=math.sqrt)


def _r2(sample: Sample, features: int = 0) -> Statistic[Ratio]:
    facts = yield from facts_of(sample)
    mean, penalty = facts.actual.mean, (facts.weight - 1) / (facts.weight - features - 1) if features else 1
    return Ratio(squared, lambda rows: (rows.actual - mean) ** 2, lambda ratio: 1 - ratio * penalty)


def _adjusted_r2(sample: Sample) -> Statistic[Ratio]:
    return _r2(sample, sample.spec.model.features or 0)


def _both_ranks(sample: Sample) -> Statistic[list[tuple[PerRow, float]]]:
    return gather([ranking.ranks_of(sample.truth, actual), ranking.ranks_of(sample, predicted)])


def _spearman(sample: Sample) -> Statistic[Ratio]:
    """With both sets of ranks scaled to a mean square of 1, half their mean squared gap is 1 less the correlation."""
    (true, true_spread), (own, own_spread) = yield from _both_ranks(sample)
    scale = true_spread / own_spread
    return Ratio(
        lambda rows: (true(rows) - own(rows) * scale) ** 2,
        lambda rows: true(rows) ** 2 + (own(rows) * scale) ** 2,
        lambda ratio: max(1 - ratio, -1),
    )


def _gini(sample: Sample) -> Statistic[Ratio]:
    """A Gini coefficient is in proportion to the covariance of the actual with the rank."""
    ((true, _), (own, _)), facts = yield from together(_both_ranks(sample), facts_of(sample))
    mean = facts.actual.mean
    return Ratio(
        lambda rows: (rows.actual - mean) * (true(rows) - own(rows)),
        lambda rows: (rows.actual - mean) * true(rows),
        lambda ratio: min(max(1 - ratio, -1), 1),
    )


def _largest_miss(sample: Sample) -> Statistic[float]:
    return (yield from facts_of(sample)).largest_miss


def _covered(rows: Rows) -> Mask:
    """A range whose bounds are crossed holds nothing."""
    return np.less_equal(rows.batch.lower, rows.actual) & np.less_equal(rows.actual, rows.batch.upper)  # type: ignore[arg-type]


def _unfilled(rows: Rows) -> Floats:
    return np.minimum(np.maximum(-rows.error, 0), rows.actual)


_CONSTANT: Condition = ("constant_actuals", lambda facts, spec: not facts.actual.varies)
_ALL_ZERO: Condition = ("all_actuals_zero", lambda facts, spec: facts.actual.low == facts.actual.high == 0)
_NEGATIVE: Condition = ("negative_actuals", lambda facts, spec: facts.actual.low < 0)

METRICS: dict[str, Metric] = {
    metric.id: metric
    for metric in (
        Averaged("cost", "cost", Ratio(cost), grows=tails.priced),
        Averaged(
            "within", "share", Ratio(acceptable), better="higher", best_guess=guesses.fewest_misses,
            lacks=lambda sample: known(None if sample.spec.acceptable_error else "no_acceptable_error"),
        ),
        Averaged("mae", "target", Ratio(miss), best_guess=guesses.median),
        Averaged("rmse", "target", Ratio(squared, finish=math.sqrt), best_guess=guesses.mean, grows=tails.squares),
        Averaged("mse", "squared", Ratio(squared), best_guess=guesses.mean, grows=tails.squares),
        Percentile("median_ae", "target", 0.5),
        Percentile("p90_ae", "target", 0.9),
        Direct("max_ae", "target", _largest_miss, best_guess=guesses.midrange),
        Averaged("mean_error", "signed", Ratio(error), better="zero", best_guess=guesses.mean),
        Averaged(
            "bias", "percent", Ratio(error, size), better="zero", best_guess=guesses.mean, undefined=(_ALL_ZERO,),
        ),
        Averaged("error_sd", "target", _error_sd, grows=tails.squares),
        Averaged(
            "r2", "score", _r2, better="higher", best_guess=guesses.mean, grows=tails.squares, undefined=(_CONSTANT,),
        ),
        Averaged(
            "adjusted_r2", "score", _adjusted_r2, better="higher", best_guess=guesses.mean, grows=tails.squares,
            undefined=(
                ("no_feature_count", lambda facts, spec: spec.model.features is None),
                _CONSTANT,
                ("too_many_features", lambda facts, spec: facts.weight <= (spec.model.features or 0) + 1),
            ),
        ),
        Averaged(
            "mape", "percent", Ratio(relative_miss), best_guess=guesses.relative_median,
            grows=tails.relative, undefined=(("zero_actuals", lambda facts, spec: facts.zeros),),
        ),
        Averaged(
            "smape", "percent",
            Ratio(_symmetric_miss, finish=lambda mean: min(mean, 2)), grows=tails.bounded,
            undefined=(("both_zero", lambda facts, spec: facts.both_zero),),
        ),
        Averaged("wape", "percent", Ratio(miss, size), best_guess=guesses.median, undefined=(_ALL_ZERO,)),
        Averaged(
            "rmsle", "score", Ratio(_squared_log, finish=math.sqrt), best_guess=guesses.log_mean, grows=tails.bounded,
            undefined=(_NEGATIVE, ("negative_predictions", lambda facts, spec: facts.predicted.low < 0)),
        ),
        Averaged(
            "spearman", "score", _spearman, better="higher", grows=tails.bounded,
            undefined=(_CONSTANT, ("constant_predictions", lambda facts, spec: not facts.predicted.varies)),
        ),
        Averaged(
            "gini", "score", _gini, better="higher", best_guess=guesses.mean, grows=tails.bounded,
            undefined=(_CONSTANT,),
        ),
        Direct(
            "ndcg", "score", ranking.ndcg, better="higher",
            undefined=(_NEGATIVE, _ALL_ZERO, ("one_row", lambda facts, spec: facts.rows < 2)),
        ),
        Averaged(
            "coverage", "share", Ratio(_covered, has_range), better="higher",
            undefined=(("no_model_ranges", lambda facts, spec: not facts.with_range),),
        ),
        Averaged("mase", "score", forecasts.MASE, best_guess=forecasts.scaled_median, lacks=forecasts.lacks_scales),
        Averaged("rmsse", "score", forecasts.rmsse, best_guess=forecasts.scaled_mean, lacks=forecasts.lacks_scales),
        Averaged("wql", "percent", forecasts.WQL, best_guess=guesses.median, lacks=forecasts.lacks_quantiles),
        Averaged(
            "fill_rate", "percent", Ratio(_unfilled, actual, lambda share: max(1 - share, 0)), better="higher",
            best_guess=guesses.mean, undefined=(_NEGATIVE, _ALL_ZERO),
        ),
    )
}  # fmt: skip
