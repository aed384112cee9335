"""Whether the stated levels hold, and which is the cheapest to act on."""

from regreport.record.backtest import Quantile, Quantiles
from regreport.record.schema import Evaluation
from regreport.words.document import Block, Paragraph, Table
from regreport.words.voice import Voice

_SHOWN = 11
_OFF = ("too_low", "too_high")


def quantile_blocks(say: Voice, evaluation: Evaluation) -> list[Block]:
    found = evaluation.quantiles
    if not found:
        return []
    rows = [
        [
            say.given(each.level, "share"),
            say.amounts([each.share, each.level] if each.status in _OFF else [each.share], "share")[0],
            say(f"forecast.quantiles.status.{each.status}"),
            say.amount(each.cost, "total"),
        ]
        for each in found.each
    ]
    head = [say(f"forecast.quantiles.{key}") for key in ("level", "share", "result")]
    head.append(say("chart.cost_per_row") if say.priced and not say.spec.columns.weight else say.label("cost"))
    marked = [place for place, each in enumerate(found.each) if each.level == found.cheapest and say.spec.cost]
    tied = any(each.status == "holds" and each.interval and each.interval[0] > each.level + 0.01 for each in found.each)
    promise = say("forecast.quantiles.promise", level=rows[-1][0])
    note = say.join(promise, say("forecast.quantiles.ties") if tied else None, say.unlisted(len(rows) - _SHOWN))
    caption, name = _caption(say, found.each), say("forecast.quantiles.name")
    table = Table(caption, head, rows, prose=(0, 2), marked=marked, note=note, name=name, shown=_SHOWN)
    adjusting = evaluation.decision.advises("adjust", "weigh_adjustment")
    return [table, _cheapest(say, found, adjusting)] if say.spec.cost else [table]


def _caption(say: Voice, each: list[Quantile]) -> str:
    off = sum(quantile.status in _OFF for quantile in each)
    kind = "off" if off else "too_little" if any(quantile.status == "too_little" for quantile in each) else "hold"
    return say(f"forecast.quantiles.title.{kind}", count=off, total=len(each))


def _cheapest(say: Voice, found: Quantiles, adjusting: bool) -> Paragraph:
    ideal = None if found.ideal is None else say("forecast.quantiles.ideal", level=say.amount(found.ideal, "share"))
    best = next((each for each in found.each if each.level == found.cheapest), None)
    if best is None:
        return Paragraph(ideal or "", say("forecast.quantiles.cheapest.point"))
    own, point = say.amounts([best.cost, found.point_cost], "cost")
    text = say(f"forecast.quantiles.{'clear' if found.clear else 'unclear'}", own=own, point=point)
    return Paragraph(
        say.join(text, ideal, say("forecast.quantiles.or_adjust") if adjusting else None),
        say("forecast.quantiles.cheapest.level", level=say.given(best.level, "share")),
    )
