"""Whether the choice between the methods would hold under other prices."""

from itertools import groupby

from regreport.record.schema import Evaluation
from regreport.words.comparisons import name_of
from regreport.words.document import Paragraph, Table
from regreport.words.language import capital
from regreport.words.voice import Voice


def other_prices(say: Voice, evaluation: Evaluation) -> Table | Paragraph | None:
    """Which method would be cheapest if one side cost more or less. Ratios with one winner share a line."""
    winners = evaluation.league.by_cost_ratio if evaluation.league else []
    if not winners or not say.spec.cost or evaluation.doubted:
        return None
    names = {each.name: name_of(say, each) for each in evaluation.comparisons if each.role != "constant"}
    rows = []
    for name, run in groupby(winners, lambda each: each.name if each.clear else None):
        ratios = [each.ratio for each in run]
        winner = say("ratio.nobody") if name is None else capital(names.get(name, say("rival.model")))
        rows.append([_prices(say, ratios[0], ratios[-1]), winner])
    clear = {each.name for each in winners if each.clear}
    # Two others that are level with each other may both be clearly cheaper than this model.
    contested = len(names) > 1 and any(each.name in names for each in winners)
    if clear & set(names) or (clear and contested):
        head = say.columns("prices", "cheapest")
        return Table(say("ratio.depends" if len(clear) > 1 else "ratio.table"), head, rows, prose=(0, 1), name=head[0])
    if not clear:
        return None
    most = say.given(max(max(each.ratio, 1 / each.ratio) for each in winners), "times", digits=3)
    return Paragraph(say("ratio.text", times=most), say("ratio.lead"))


def _prices(say: Voice, first: float, last: float) -> str:
    """A run of ratios, each the price of too low over that of too high."""
    start, end = (say.given(max(ratio, 1 / ratio), "plain", digits=3) for ratio in (first, last))
    if first < 1 < last:
        return say("ratio.across", high=start, low=end)
    side, least, most = ("low", start, end) if last > 1 else ("high", end, start)
    times = most if first == last else say("word.span", low=least, high=most)
    return say("ratio.equal" if first == last == 1 else f"ratio.{side}", times=times)
