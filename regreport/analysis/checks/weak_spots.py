"""Segments that miss by more than their size explains, or that lean to one side."""

from dataclasses import dataclass

import numpy as np

from regreport.analysis.checks.case import CannotRun, Case, Findings, check, figures
from regreport.analysis.headline import leading
from regreport.analysis.segments.places import Failure, Place, first_by
from regreport.analysis.segments.tables import Crossed, lines, over, similar_rows
from regreport.analysis.segments.terms import Terms, terms_of
from regreport.analysis.segments.weakness import LEAST_ROWS, leaning_places, own_lean, weak_places
from regreport.analysis.sizes import sizes_of
from regreport.batch import Floats
from regreport.engine.statistic import Statistic, gather, together
from regreport.engine.sums import Sums
from regreport.measures import rows as per_row
from regreport.measures.rows import PerRow, Rows
from regreport.record.figures import Figure, Finding

_WORSE_BY = 1.25
_ADDS, _LEAN_ADDS = 0.01, 0.005  # shares of all the harm
_REPORTED = 5


@dataclass(frozen=True)
class _Profile:
    """The sums of a place, of all rows, and of other rows that were as many and of the same predicted sizes."""

    terms: Terms
    own: Sums
    whole: Sums
    similar: Sums

    @property
    def losses(self) -> list[float]:
        return [
            float(over(each.loss, each.per if self.terms.per else each.weight)) for each in (self.own, self.similar)
        ]

    def figures(self) -> dict[str, Figure]:
        (own, similar), name, unit = self.losses, self.terms.name, self.terms.unit
        return figures(count=(self.own.rows, "count"), **{name: (own, unit), f"similar_{name}": (similar, unit)})


def _profile(case: Case, place: Place, **values: PerRow) -> Statistic[_Profile]:
    terms, sizes = yield from together(terms_of(case.sample), sizes_of(case.sample))
    values |= {"loss": terms.loss, "harm": terms.harm, "actual": per_row.actual} | (
        {"per": terms.per} if terms.per else {}
    )
    sums = yield from case.sample.sums_by(Crossed((place.keys, sizes.keys)), **values)
    own, others = lines(sums, 2)[1], similar_rows(lines(sums, 2))[1]
    similar = others.map(lambda each: (over(each, others.weight) * own.weight).sum())
    return _Profile(terms, own.map(np.sum), sums.map(np.sum), similar)


def _need_segments(case: Case) -> Statistic[None]:
    if not (yield from case.segments.varied()) and not case.segments.searched:
        raise CannotRun("no_segments")
    case.need_rows(LEAST_ROWS)


def _weightiest(found: list[Finding | None]) -> list[Finding]:
    return first_by([each for each in found if each], lambda finding: finding.stake, _REPORTED)


@check()
def weak_segment(case: Case) -> Findings:
    def finding(failure: Failure) -> Statistic[Finding | None]:
        profile = yield from _profile(case, failure.place)
        own, whole, (loss, similar_loss) = profile.own, profile.whole, profile.losses
        added, name = own.harm - profile.similar.harm, profile.terms.name
        if own.harm <= _WORSE_BY * profile.similar.harm or added < _ADDS * whole.harm or loss <= similar_loss:
            return None
        volume = own.actual / whole.actual if case.facts.has_volume else own.weight / whole.weight
        shares = figures(cost_share=(own.harm / whole.harm, "percent"), volume_share=(volume, "percent"))
        same_terms = profile.terms.harm is profile.terms.loss and profile.terms.unit != "percent"
        return Finding(
            code="weak_segment",
            variant="plain" if name == "cost" else name,
            stake=round(added / whole.harm, 12),  # it can be all of it, and so tie with other findings
            figures=profile.figures() | (shares if same_terms else {}),
            **failure.place.names,
        )

    yield from _need_segments(case)
    return _weightiest((yield from gather(map(finding, (yield from weak_places(case.sample, case.segments))))))


@check()
def segment_leans(case: Case) -> Findings:
    """A lean to the cheap side that saves money is no finding. Where predictions get added up, every lean is."""

    def finding(failure: Failure) -> Statistic[Finding | None]:
        terms, sizes, headline = yield from together(terms_of(case.sample), sizes_of(case.sample), leading(case.sample))
        lean, for_totals = own_lean(failure.means)[failure.code], headline.reason in ("total", "mostly_zero")

        def saving(rows: Rows) -> Floats:
            shift = lean * sizes.usual(rows)
            if for_totals:
                return np.abs(shift)
            return terms.harm(rows) - terms.harm(rows.predicting(rows.predicted - shift))

        profile = yield from _profile(case, failure.place, saving=saving, error=per_row.error, miss=per_row.miss)
        own, (loss, similar_loss) = profile.own, profile.losses
        stake = float(over(own.saving, profile.whole.miss if for_totals else profile.whole.harm))
        if stake < _LEAN_ADDS or own.error * lean <= 0:
            return None
        in_percent = terms.unit == "percent" and own.actual > 0
        weak = yield from weak_places(case.sample, case.segments)
        untold = loss > similar_loss and all(each.place.names != failure.place.names for each in weak)
        per, unit = (own.actual, terms.unit) if in_percent else (own.weight, "target")
        return Finding(
            code="segment_leans",
            variant=("high" if lean > 0 else "low") + ("_percent" if in_percent else ""),
            stake=min(round(stake, 12), 1),
            figures=figures(count=(own.rows, "count"), lean=(abs(own.error) / per, unit))
            | (profile.figures() if untold else {}),
            **failure.place.names,
        )

    yield from _need_segments(case)
    return _weightiest((yield from gather(map(finding, (yield from leaning_places(case.sample, case.segments))))))
