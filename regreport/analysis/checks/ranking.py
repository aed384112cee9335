"""Whether the predictions tell high values from low ones."""

from regreport.analysis.checks.case import CannotRun, Case, Findings, check, figures
from regreport.engine.statistic import together
from regreport.measures.ranking import top_tenth
from regreport.record.figures import Finding

_USEFUL_ORDER = 0.3
_USEFUL_FOR_RANKING = 0.5


@check()
def poor_ranking(case: Case) -> Findings:
    case.need_rows()
    if not case.facts.actual.varies:
        raise CannotRun("constant_actuals")
    if not case.facts.predicted.varies:
        return [Finding(code="poor_ranking", variant="constant")]
    order, top = yield from together(case.estimate("spearman"), top_tenth(case.sample))
    useful = _USEFUL_FOR_RANKING if case.sample.spec.purpose == "rank" else _USEFUL_ORDER
    if order.interval is None or order.interval[1] >= useful:
        return []
    facts = figures(score=(order.value, "score"))
    if top:
        facts |= figures(found=(top.top_found, "share"), chance=(top.by_chance, "share"))
    return [Finding(code="poor_ranking", variant="top" if top else "plain", figures=facts)]
