"""Every way of acting on the predictions, priced on the same rows: the model, its rivals, its quantile forecasts and
today's rule, and the first and the last of these with an adjustment. `decision/options.py` recommends one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from regreport.analysis.adjustment import WORTH_IT, Holdout, aim_of, best_shift, holdout_of, part, shifted, try_shift
from regreport.analysis.compare import Opponent, best_constant, comparisons_of, facing, model_named, outcome_against
from regreport.analysis.costs import sides_of
from regreport.analysis.headline import key_metrics, leading
from regreport.batch import Dataset
from regreport.engine.statistic import Shared, Statistic, gather, gather_named, together
from regreport.measures import rows as per_row
from regreport.measures.estimator import ALPHA
from regreport.measures.metrics import METRICS
from regreport.measures.order import rounded
from regreport.measures.paired import metric_difference, outcome_of
from regreport.measures.sample import Sample
from regreport.measures.structure import keyings_of
from regreport.measures.windows import each_once
from regreport.record.estimates import Outcome
from regreport.record.options import Adjustment, Effect, Flip, Margin, Option, OtherPick, Role, Shift, WhatIf

_COVERS = 0.9  # a rival with fewer of the rows would shrink the table for all others
_UNDER_TIMES = (0.5, 1, 2)
_USUAL_METRICS = ("mae", "rmse", "mape")


@dataclass(frozen=True, eq=False)
class _Method:
    """A column of predictions."""

    name: str
    role: Role
    opponent: Opponent | None = None  # None for the judged model
    level: float | None = None

    def on(self, sample: Sample | None) -> Statistic[Sample | None]:
        """Those of the sample's rows that it covers, with its predictions."""
        if sample is None or self.opponent is None:
            return sample
        both = yield from facing(sample, self.opponent)
        return both and both[1]


def options_of(sample: Sample, data: Dataset) -> Statistic[dict[str, Any]]:
    """The fields of `Figures` that are about options."""
    methods, holdout = yield from together(_methods(sample, data.models), holdout_of(sample, data.dated))
    if sample.spec.purpose == "rank" and not sample.spec.cost:  # no shift changes an order
        holdout = None
    return (yield from _Options(sample, tuple(data.models[1:]), methods, holdout).figures())


def _methods(sample: Sample, models: Sequence[str]) -> Statistic[list[_Method]]:
    """The judged model comes first. Only a stated cost gives a reason to act on a quantile."""
    stated = (sample.spec.cost and sample.spec.columns.quantiles) or {}
    quantiles = {level: name for level, name in stated.items() if name not in models}
    rows, others, forecasts = yield from together(
        sample.count(),
        gather(model_named(sample, name) for name in models[1:]),
        gather(_quantile(sample, level, name) for level, name in quantiles.items()),
    )
    named = [_Method(each.name, "baseline" if each.role == "baseline" else "rival", each) for each in others]

    def covers_enough(method: _Method) -> bool:
        covered = method.opponent.rows if method.opponent else None
        return covered is None or covered >= (1 if method.role == "baseline" else _COVERS * rows)

    return [_Method(models[0], "model"), *filter(covers_enough, [*named, *forecasts])]


def _quantile(sample: Sample, level: float, name: str) -> Statistic[_Method]:
    rows, covered = yield from together(
        sample.count(), sample.count(lambda rows: np.isfinite(rows.batch.amounts[name]))
    )
    opponent = Opponent(name, "rival", lambda rows: rows.batch.amounts[name], covered if covered < rows else None)
    return _Method(name, "quantile", opponent, level)


class _Options:
    def __init__(
        self, sample: Sample, others: tuple[str, ...], methods: list[_Method], holdout: Holdout | None
    ) -> None:
        self.sample = sample
        self.others = others
        self.methods = methods
        self.holdout = holdout
        self.model = methods[0]
        self.baseline = next((each for each in methods if each.role == "baseline"), None)
        self.main = [self.model, self.baseline] if self.baseline else [self.model]
        self.shifts = {each: Shared(self._shift(each)) for each in self.main}
        gappy = [each.opponent for each in methods if each.opponent and each.opponent.rows]
        self.common = sample
        if gappy:
            self.common = sample.where(lambda rows: np.all([each.covers(rows) for each in gappy], axis=0))

    def figures(self) -> Statistic[dict[str, Any]]:
        adjustments = Shared(gather_named({each: self._adjustment(each) for each in self.main}))
        options, margin, other_pick, prices = yield from together(
            self._table(adjustments), self._margin(), self._other_pick(), self._under_other_prices()
        )
        adjustment = (yield from adjustments)[self.model]
        return {"adjustment": adjustment, "options": options, "margin": margin, "other_pick": other_pick} | prices

    def _held_out(self, sample: Sample) -> Statistic[Sample | None]:
        return (yield from part(sample, self.holdout.test)) if self.holdout else None

    def _shift(self, method: _Method) -> Statistic[Shift | None]:
        if not self.holdout:
            return None
        rows, held_out, aim = yield from together(
            part(self.sample, self.holdout.training), self._held_out(self.sample), aim_of(self.sample)
        )
        whole, training, test = yield from gather(map(method.on, (self.sample, rows, held_out)))
        if not (whole and training and test):
            return None
        shift, _ = yield from together(best_shift(whole, training, aim), keyings_of(test))  # ready for the trial
        return shift

    def _adjustment(self, method: _Method) -> Statistic[Adjustment | None]:
        shift = yield from self.shifts[method]
        whole, test = yield from gather(map(method.on, (self.sample, (yield from self._held_out(self.sample)))))
        if not (shift and whole and test and self.holdout):
            return None
        trial = try_shift(whole, test, shift, self.holdout, (yield from aim_of(self.sample)))
        headline = METRICS[(yield from leading(self.sample)).metric]
        adjustment, outcomes, value = yield from together(
            trial, self._rematches(method, shifted(test, shift)), headline.value(shifted(whole, shift))
        )
        return adjustment and adjustment.model_copy(update={"outcomes": outcomes, "value": value})

    def _rematches(self, method: _Method, adjusted: Sample) -> Statistic[dict[str, Outcome]]:
        """Today's rule, adjusted, meets the model. The model meets the rule and the constant, unless it beats them."""
        sample = self.sample
        opponents = []
        if method is self.baseline:
            opponents.append(Opponent(self.model.name, "rival", lambda rows: rows.batch.predicted))
        else:
            for each in (yield from comparisons_of(sample, self.others)):
                if each.role != "rival" and each.outcome != "better":
                    is_constant = each.role == "constant"
                    opponents.append(
                        (yield from best_constant(sample) if is_constant else model_named(sample, each.name))
                    )
        metric = METRICS[(yield from leading(sample)).metric]
        return (yield from gather_named({each.name: outcome_against(adjusted, each, metric) for each in opponents}))

    def _table(self, trials: Shared[dict[_Method, Adjustment | None]]) -> Statistic[list[Option]]:
        """With an adjustment among them, all are priced on the rows that were held out from choosing it."""
        found, held_out, outcomes = yield from together(
            gather_named(self.shifts),
            self._held_out(self.common),
            gather_named({each: self._outcomes(each) for each in self.methods}),
        )
        shifts = {method: shift for method, shift in found.items() if held_out and shift and shift.direction}
        sample = held_out if held_out and shifts else self.common
        rules = [*((each, None) for each in self.methods), *shifts.items()]
        rows, values, adjustments = yield from together(
            sample.count(), gather(self._metrics(sample, *rule) for rule in rules), trials
        )
        headline = (yield from leading(self.sample)).metric
        return [
            Option(
                name=method.name,
                role=method.role,
                level=method.level,
                adjustment=adjustments[method] if shift else None,
                value=metrics[headline],
                metrics=metrics,
                recommended=False,
                rows=rows,
                outcomes={} if shift else outcomes[method],
            )
            for (method, shift), metrics in zip(rules, values, strict=True)
            if metrics and (not shift or adjustments[method])
        ]

    def _metrics(self, sample: Sample, method: _Method, shift: Shift | None) -> Statistic[dict[str, float | None]]:
        own, names = yield from together(method.on(sample), key_metrics(self.sample))
        if own is None:
            return {}
        own = shifted(own, shift) if shift else own
        return (yield from gather_named({name: METRICS[name].value(own) for name in names}))

    def _outcomes(self, method: _Method) -> Statistic[dict[str, Outcome]]:
        """A rival or a quantile against the model and today's rule. Nothing was fitted, so all rows count.

        Among many one leads by luck, so alpha is divided among those of a kind (Bonferroni).
        """
        opponent = method.opponent
        if opponent is None or method is self.baseline:
            return {}
        metric = METRICS[(yield from leading(self.sample)).metric]
        alpha = ALPHA / sum(each.role == method.role for each in self.methods)

        def against(other: _Method) -> Statistic[Outcome]:
            theirs = yield from other.on(self.sample)
            both = theirs and (yield from facing(theirs, opponent))
            their_lead = both and (yield from metric_difference(*both, metric))
            return outcome_of(their_lead.scaled(-1) if their_lead else None, alpha)

        return (yield from gather_named({each.name: against(each) for each in self.main}))

    def _margin(self) -> Statistic[Margin | None]:
        """What today's rule could do by itself. None where no shift improves it, even in hindsight."""
        opponent = self.baseline and self.baseline.opponent
        both = opponent and self.holdout and (yield from facing(self.sample, opponent))
        if not (both and opponent):
            return None
        model, rule = both
        aim, headline = yield from together(aim_of(self.sample), leading(self.sample))
        shift, own_shift = yield from together(best_shift(rule, rule, aim), self.shifts[self.model])
        best_rule = Opponent(opponent.name, "baseline", lambda rows: shift.apply(opponent.predict(rows)))
        models = [model, shifted(model, own_shift)] if own_shift else [model]
        metric = METRICS[headline.metric]
        improved = shifted(rule, shift)
        outcomes, (rule_cost, best_cost, *model_costs), (loss, least_loss, value, best_value) = yield from together(
            gather(outcome_against(each, best_rule, metric) for each in models),
            gather(each_once(each).mean(per_row.cost) for each in (rule, improved, *models)),
            gather(each.value(rows) for each in (METRICS[aim], metric) for rows in (rule, improved)),
        )
        if not loss or least_loss is None or least_loss > (1 - WORTH_IT) * loss:
            return None
        if value is not None and best_value is not None and metric.badness(best_value) > metric.badness(value):
            return None
        return Margin(
            **dict(shift),
            saving=rule_cost - best_cost,
            value=best_value,
            outcome=min(outcomes, key=("better", "unclear", "worse").index),
            model_saving=best_cost - min(model_costs),
        )

    def _other_pick(self) -> Statistic[OtherPick | None]:
        """The first usual metric by which another method is noticeably better than the best by the headline."""
        methods = [each for each in self.methods if each.role != "quantile"]
        if len(methods) < 2:
            return None
        headline = (yield from leading(self.sample)).metric
        samples = yield from gather_named({each.name: each.on(self.common) for each in methods})
        if not (yield from self.common.count()):
            return None
        values = yield from gather_named({id: _values(id, samples) for id in (headline, "cost", *_USUAL_METRICS)})
        best = _best(headline, values[headline])
        for id in _USUAL_METRICS:
            pick = _best(id, values[id])
            if best and pick and values[id][pick] < (1 - WORTH_IT) * values[id][best]:
                return OtherPick(
                    metric=id,
                    name=pick,
                    instead_of=best,
                    extra_cost=values["cost"][pick] - values["cost"][best],
                    headline=Effect(metric=headline, before=values[headline][best], after=values[headline][pick]),
                )
        return None

    def _under_other_prices(self) -> Statistic[dict[str, Any]]:
        """Whatever its shape, a cost is a sum over two sides. So a saving is a straight line in the price of one."""
        opponents = [each.opponent for each in self.methods if each.opponent and each.role != "quantile"]
        savings = yield from gather(_savings_by_side(self.sample, each) for each in opponents)
        what_if = []
        flips = []
        for opponent, (over, under) in zip(opponents, savings, strict=True):
            if opponent.role == "baseline":
                what_if = [WhatIf(under_times=times, saving=over + times * under) for times in _UNDER_TIMES]
            if over * under < 0:
                side: Literal["above", "below"] = "above" if under > 0 else "below"
                flips.append(Flip(name=opponent.name, under_times=-over / under, model_cheaper=side))
        return {"what_if": what_if, "flips": flips}


def _savings_by_side(sample: Sample, opponent: Opponent) -> Statistic[tuple[float, float]]:
    """The model's saving per row on errors that are too high, and on those that are too low."""
    both = yield from facing(sample, opponent)
    assert both
    ours, theirs = yield from gather(sides_of(each_once(each)) for each in both)
    over, under = (other.per_row - own.per_row for own, other in zip(ours, theirs, strict=True))
    return over, under


def _values(id: str, samples: Mapping[str, Sample | None]) -> Statistic[dict[str, float]]:
    """A metric for each method, or for none if one lacks it."""
    values = yield from gather_named({name: METRICS[id].value(each) for name, each in samples.items() if each})
    known = {name: value for name, value in values.items() if value is not None}
    return known if len(known) == len(samples) else {}


def _best(id: str, values: Mapping[str, float]) -> str | None:
    return min(values, key=lambda name: rounded(METRICS[id].badness(values[name]), 11), default=None)
