"""What the costliest 1% of rows have in common, beyond being large."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regreport.analysis.checks.case import CannotRun, Case, Findings, check, figures
from regreport.analysis.segments.means import crossed, over
from regreport.analysis.segments.narrowest import narrowest
from regreport.analysis.segments.places import Split, Suspect, first_by
from regreport.analysis.segments.terms import terms_of
from regreport.analysis.segments.weakness import finer_places
from regreport.analysis.sizes import sizes_of
from regreport.batch import Floats
from regreport.engine.statistic import Statistic, gather, together
from regreport.engine.sums import Sums
from regreport.measures import rows as per_row
from regreport.measures.intervals import average
from regreport.measures.order import order_of
from regreport.measures.rows import PerRow, Rows
from regreport.record.figures import Finding

_CHANCE = 0.004
_LEAST_WORST = 5
_COMMON = 0.3  # share of the worst rows
_LIFT = 2
_REPORTED = 2


@dataclass(frozen=True, eq=False)
class _Trait(Suspect):
    share: float
    expected: float
    harm: float


@check()
def worst_rows_share_trait(case: Case) -> Findings:
    if not (splits := list(map(Split.by, (yield from case.segments.varied())))):
        raise CannotRun("no_named_segments" if case.segments.searched else "no_segments")
    case.need_rows(100 * _LEAST_WORST)
    sample, harm = case.sample, (yield from terms_of(case.sample)).harm
    sizes, worst = yield from together(sizes_of(sample), _worst(case, harm))
    cells, among_worst = [crossed(split.keys, sizes.keys) for split in splits], sample.where(worst)
    count, tables = yield from together(
        among_worst.count(), gather(together(sample.sums_by(k), among_worst.sums_by(k, harm=harm)) for k in cells)
    )
    tail = _CHANCE / sum(split.named.size for split in splits)

    def traits(inflation: float) -> list[_Trait]:
        return [
            each for split, sums in zip(splits, tables, strict=True) for each in _traits(split, *sums, tail, inflation)
        ]

    if count < _LEAST_WORST or not traits(1):
        return []
    clumping, total, given = yield from together(
        average(sample, worst), sample.sums(harm=harm), finer_places(case.segments)
    )
    causes = yield from narrowest(sample, traits(clumping.inflation), worst, given=given)  # one bad day counts once
    return [
        Finding(
            code="worst_rows_share_trait",
            stake=each.harm / total.harm,
            figures=figures(count=(count, "count"), share=(each.share, "percent"), expected=(each.expected, "percent")),
            **each.place.names,
        )
        for each in first_by(causes, lambda each: each.harm, _REPORTED)
    ]


def _worst(case: Case, harm: PerRow) -> Statistic[PerRow]:
    largest, count = case.facts.largest_miss or 1, case.facts.rows

    def harm_then_miss(rows: Rows) -> Floats:
        return harm(rows) * (1 + rows.miss * (1e-6 / largest))  # a flat price leaves many rows level

    badness = harm if harm is per_row.miss else harm_then_miss
    (cut,) = yield from order_of(case.sample, badness).nth([count - round(count / 100) - 1])
    return lambda rows: badness(rows) > cut


def _traits(split: Split, everyone: Sums, worst: Sums, tail: float, inflation: float) -> Iterator[_Trait]:
    """Both tables are by segment and size."""
    from scipy.special import betainc

    rows, hits, harm = (each.reshape(split.named.size, -1) for each in (everyone.rows, worst.rows, worst.harm))
    count = hits.sum()
    shares, expected = hits.sum(axis=1) / count, over(rows, rows.sum(axis=0)) @ hits.sum(axis=0) / count
    for code in np.flatnonzero(split.named & (shares >= np.maximum(_COMMON, _LIFT * expected))).tolist():
        share, independent = shares[code], count / inflation
        if betainc(share * independent, (1 - share) * independent + 1, expected[code]) < tail:
            yield _Trait(split.place(code), 1, tail, 1, share - expected[code], share, expected[code], harm[code].sum())
