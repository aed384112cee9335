"""A fault is told in the terms that the model is judged in: money for money, percent for percent."""

from dataclasses import dataclass

from regreport.analysis.headline import leading
from regreport.batch import Floats
from regreport.engine.statistic import Statistic, together
from regreport.measures import rows as per_row
from regreport.measures.facts import facts_of
from regreport.measures.rows import PerRow, Rows
from regreport.measures.sample import Sample
from regreport.record.figures import Unit


@dataclass(frozen=True)
class Terms:
    name: str  # of its figures
    unit: Unit
    loss: PerRow
    harm: PerRow  # what is at stake: the cost where one is stated
    per: PerRow | None = None


def _relative_miss(rows: Rows) -> Floats:
    return rows.miss / rows.actual


def terms_of(sample: Sample) -> Statistic[Terms]:
    spec, (facts, headline) = sample.spec, (yield from together(facts_of(sample), leading(sample)))
    in_percent = facts.has_volume and (spec.judge_by == "percent" or headline.metric in ("mape", "smape", "wape"))
    harm = per_row.cost if spec.cost else per_row.miss
    if headline.metric == "cost" or (spec.pricing.currency and not in_percent):
        return Terms("cost", "cost", per_row.cost, per_row.cost)
    if not in_percent:
        return Terms("miss", "target", per_row.miss, harm)
    if facts.zeros or headline.metric == "wape":
        return Terms("wape", "percent", per_row.miss, harm, per_row.actual)
    return Terms("mape", "percent", _relative_miss, harm if spec.cost else _relative_miss)
