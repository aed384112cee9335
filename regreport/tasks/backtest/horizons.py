"""Accuracy by steps ahead, for each method."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from regreport.analysis.compare import facing, model_named
from regreport.analysis.headline import key_metrics
from regreport.batch import Floats
from regreport.engine.keys import Keys
from regreport.engine.statistic import Statistic, gather, gather_named, together
from regreport.measures.forecasts import MASE, RMSSE
from regreport.measures.metric import Ratio, plain_ratio
from regreport.measures.metrics import METRICS, requirements
from regreport.measures.order import order_of
from regreport.measures.rows import Rows
from regreport.measures.sample import Keying, Sample, shared
from regreport.record.backtest import Horizon
from regreport.spec import Spec
from regreport.tasks.backtest.series import groups_of, starts

_LISTED = 1000
_ONE_BY_ONE = 60  # up to so many steps, a metric that is no plain average is worked out for each on its own
_ALWAYS = ("cost", "within", "mae", "rmse", "mse", "mean_error", "bias", "mape", "smape", "wape", "coverage",
           "mase", "rmsse", "wql", "fill_rate")  # fmt: skip
_BY_SERIES = {"mase": MASE, "rmsse": RMSSE}


def _horizon(rows: Rows) -> Floats:
    assert rows.batch.horizon is not None
    return rows.batch.horizon


@shared
def horizons_of(sample: Sample, others: tuple[str, ...]) -> Statistic[list[Horizon]]:
    if not sample.spec.columns.has_steps:
        return []
    table, key = yield from together(order_of(sample, _horizon, weighed=False).histogram, key_metrics(sample))
    steps = table.low[:_LISTED]
    if not len(steps):
        return []
    listed = np.append(steps, steps[-1] + 0.5)

    def keys(rows: Rows) -> Keys:
        """Rows without a horizon, or with one beyond the list, come last."""
        if steps[-1] == len(steps):  # 1, 2, 3 and so on need no search
            return Keys(np.fmin(_horizon(rows) - 1, len(steps)), len(listed) + 1)
        return Keys(np.searchsorted(listed, _horizon(rows)), len(listed) + 1)

    def of_other(name: str) -> Statistic[list[dict[str, float]]]:
        both = yield from facing(sample, (yield from model_named(sample, name)))
        names = [id for id in dict.fromkeys([*key, "mae"]) if id != "coverage"]
        return (yield from _by_step(both[1], keys, len(steps), names)) if both else [{}] * len(steps)

    own, theirs = yield from together(
        _by_step(sample, keys, len(steps), dict.fromkeys([*_ALWAYS, *key])),
        gather_named({name: of_other(name) for name in others}),
    )
    return [
        Horizon(
            horizon=int(step),
            rows=int(table.sums.rows[place]),
            metrics=own[place],
            others={name: values[place] for name, values in theirs.items() if values[place]},
        )
        for place, step in enumerate(steps)
    ]


def _by_step(sample: Sample, keys: Keying, count: int, names: Collection[str]) -> Statistic[list[dict[str, float]]]:
    lacking = yield from gather(METRICS[name].unavailable(sample) for name in names)
    known = [METRICS[name] for name, reason in zip(names, lacking, strict=True) if not reason]
    plain, scaled, rest = {}, {}, []
    for metric in known:
        if metric.id in _BY_SERIES:
            scaled[metric.id] = _BY_SERIES[metric.id]
        elif ratio := plain_ratio(metric):
            plain[metric.id] = ratio
        else:
            rest.append(metric)

    def as_series(rows: Rows) -> Rows:
        """Each step of a series as a series of its own."""
        group, step = groups_of(rows.batch), rows.once(keys)
        return replace(rows, batch=replace(rows.batch, group=np.cumsum(starts(group)) * step.size + step.codes))

    def alone(place: int) -> Statistic[dict[str, float]]:
        if not rest or count > _ONE_BY_ONE:
            return {}
        part = sample.where(lambda rows: rows.once(keys).codes == place)
        values = yield from gather_named({m.id: m.value(part) for m in rest} if (yield from part.count()) else {})
        return {name: value for name, value in values.items() if value is not None}

    found = yield from together(
        _ratios(sample, keys, count, plain),
        _ratios(sample.then(as_series), keys, count, scaled),
        gather(map(alone, range(count))),
    )
    return [first | second | third for first, second, third in zip(*found, strict=True)]


def _ratios(sample: Sample, keys: Keying, count: int, ratios: dict[str, Ratio]) -> Statistic[list[dict[str, float]]]:
    if not ratios:
        return [{}] * count
    values = {name: ratio.loss for name, ratio in ratios.items()}
    values |= {f"per_{name}": ratio.per for name, ratio in ratios.items() if ratio.per}
    sums = yield from sample.sums_by(keys, **values)
    found: list[dict[str, float]] = [{} for _ in range(count)]
    for name, ratio in ratios.items():
        loss, per = getattr(sums, name), getattr(sums, f"per_{name}", sums.weight)
        for place in np.flatnonzero(per[:count]):
            found[place][name] = ratio.finish(loss[place] / per[place])
    return found


def reach(spec: Spec, horizons: list[Horizon]) -> tuple[int | None, str | None]:
    """The last step of the unbroken run that meets every requirement, and the metric that ends it."""
    required, last = requirements(spec), 0
    if not required or len(horizons) < 2:
        return None, None
    for step in horizons:
        if any(name not in step.metrics for name, _ in required):
            return None, None
        for name, target in required:
            if METRICS[name].badness(step.metrics[name]) > METRICS[name].badness(target) + 1e-12 * abs(target):
                return last, name
        last = step.horizon
    return last, None
