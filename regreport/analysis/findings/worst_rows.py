"""What the costliest 1% of rows have in common, beyond being large."""

import numpy as np
from scipy.special import betainc

from regreport.analysis.findings.case import CannotRun, Case, figures
from regreport.analysis.intervals import average
from regreport.analysis.order import nth_smallest
from regreport.predictions import Floats, Mask
from regreport.record.figures import Finding

_CHANCE = 0.01
_LEAST_WORST = 5
_COMMON = 0.3  # share of the worst rows
_LIFT = 2


def _share_by_size(case: Case, inside: Mask) -> Floats:
    sizes = case.sizes
    counts = case.rows.tally(lambda c: sizes.codes[c.part] * 2 + inside[c.part], 2 * sizes.count, lambda c: [])[0]
    return counts[1::2] / (counts[::2] + counts[1::2])


def worst_rows_share_trait(case: Case) -> list[Finding]:
    usable = [segment for segment in case.segments if len(segment.names) > 1]
    if not usable:
        raise CannotRun("no_segments")
    case.need_rows(100 * _LEAST_WORST)
    rows, sizes = case.rows, case.sizes
    # A flat price per miss leaves most bad rows level, so there the size of the miss decides.
    badness = rows.each(lambda c: c.miss * (c.cost > 0) if rows.spec.pricing.shape == "per_miss" else c.cost)
    place = len(rows) - round(len(rows) / 100) - 1
    worst = badness > nth_smallest(badness, place)
    del badness
    count = int(np.count_nonzero(worst))
    if count < _LEAST_WORST:
        return []
    independent = count / average(rows, lambda c: worst[c.part]).inflation  # one bad day is one piece of evidence
    worst_sizes = sizes.codes[worst]
    tried = sum(len(segment.names) for segment in usable)
    found = []
    for segment in usable:
        shares = np.bincount(segment.codes[worst], minlength=len(segment.names)) / count
        for code in np.flatnonzero(shares >= _COMMON):
            expected = float(_share_by_size(case, segment.codes == code)[worst_sizes].mean())
            hits = shares[code] * independent
            if shares[code] < _LIFT * expected or segment.names[code] is None:
                continue
            if betainc(hits, independent - hits + 1, expected) < _CHANCE / tried:
                facts = figures(
                    count=(count, "count"),
                    share=(shares[code], "percent"),
                    expected=(expected, "percent"),
                )
                stake = shares[code] * (case.costs.worst_percent_share or 0)
                where = {"column": segment.column, "value": segment.names[code]}
                found.append(Finding(code="worst_rows_share_trait", stake=stake, figures=facts, **where))
    return sorted(found, key=lambda finding: -finding.stake)[:2]
