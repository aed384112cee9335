"""The detail on what the errors cost: in all, by side, under each option, and for the costliest values of a column."""

from regreport.record.schema import Evaluation
from regreport.words.backtest.tables import items_table
from regreport.words.content import present
from regreport.words.document import Block, Paragraph, Section
from regreport.words.options import option_caveats, options_table
from regreport.words.prices import dearer_side
from regreport.words.voice import ROWS_FOR_SPREAD, Voice


def costs_section(say: Voice, evaluation: Evaluation) -> Section:
    caveats = option_caveats(say, evaluation) if evaluation.decision.advises("adjust") else None
    blocks: list[Block] = present(caveats, items_table(say, evaluation))
    return Section("costs", say("section.costs" if say.priced else "section.options"), blocks)


def costs_appendix(say: Voice, evaluation: Evaluation) -> list[Block]:
    """The options are priced on part of the test, so their table is for the analyst. So is one that is turned down."""
    if evaluation.doubted:
        return []
    turned_down = None if evaluation.decision.advises("adjust") else option_caveats(say, evaluation)
    return present(turned_down, options_table(say, evaluation))


def where_it_comes_from(say: Voice, evaluation: Evaluation) -> Paragraph | None:
    """The test's own total is told only where page one has no yearly one, which a reader would take it for."""
    costs = evaluation.costs
    if not costs or not costs.total or not say.priced or evaluation.data.rows_used < ROWS_FOR_SPREAD:
        return None
    name, side = max(("low", costs.under), ("high", costs.over), key=lambda each: each[1].total)
    lead = say("cost.side", side=say.side(name), share=say.amount(side.total / costs.total, "share"))
    sentences = []
    if say.currency and not say.yearly:
        weight = say.spec.columns.weight
        total = say.amount(costs.total, "total")
        sentences.append(say("cost.weighted" if weight else "cost.total", total=total, column=say.words(weight or "")))
    low, high = evaluation.metrics["mean_error"].interval or (0, 0)
    cheap_lean = dearer_side(say) == ("low" if low > 0 else "high" if high < 0 else "neither")
    if cheap_lean and not evaluation.finding("runs_high", "runs_low"):
        sentences.append(say("cost.cheap_side", lean=say.figure("mean_error")))
    return Paragraph(say.join(*sentences), lead)
