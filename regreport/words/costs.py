"""The section on what the errors cost, and what an adjustment would save."""

from regreport.record.figures import Adjustment, Costs
from regreport.record.schema import Evaluation
from regreport.words.charts import curve_chart, scatter_chart
from regreport.words.document import Block, Chart, Charts, Heading, Paragraph, Section, Table
from regreport.words.headline import cost_split, prices
from regreport.words.verdict import targets_on
from regreport.words.voice import ROWS_FOR_SPREAD, Voice


def costs_section(say: Voice, evaluation: Evaluation, shown: list[Chart]) -> Section:
    costs, adjustment = evaluation.costs, evaluation.adjustment
    blocks: list[Block] = []
    if costs and evaluation.metrics["mae"].value:
        worst = costs.worst_percent_share
        sentences = [
            prices(say, evaluation) if say.priced else say("cost.unpriced"),
            _in_money(say, evaluation, costs) if say.currency else None,
            cost_split(say, evaluation),
            None if worst is None else say("cost.worst", share=say.amount(worst, "percent")),
            _cheap_lean(say, evaluation),
        ]
        blocks += [Paragraph(say.join(*sentences)), _sides_table(say, evaluation, costs)]
        if evaluation.data.rows_used >= ROWS_FOR_SPREAD:
            charts = [scatter_chart(say, evaluation), curve_chart(say, evaluation)]
            blocks.append(Charts([chart for chart in charts if chart not in shown]))
    if adjustment:
        blocks += [Heading(say("adjustment.title")), Paragraph(_adjustment_text(say, evaluation, adjustment))]
    return Section(
        "costs",
        say("section.costs" if say.currency else "section.weighted" if say.priced else "section.errors"),
        blocks,
    )


def _in_money(say: Voice, evaluation: Evaluation, costs: Costs) -> str:
    total = say("cost.total", counted=say.rows(evaluation.data.rows_used), total=say.amount(costs.total, "total"))
    if costs.per_year is None:
        return total
    yearly, *bounds = say.amounts([costs.per_year, *(costs.per_year_interval or ())], "total")
    volume = say.given(say.spec.pricing.volume or 0, "plain")
    likely = say("cost.yearly_range", low=bounds[0], high=bounds[1]) if bounds else None
    return say.join(total, say("cost.yearly", volume=volume, amount=yearly), likely)


def _cheap_lean(say: Voice, evaluation: Evaluation) -> str | None:
    """A real lean that is no finding, because it is to the side that the business prefers."""
    lean, (over, under) = evaluation.metrics["mean_error"], say.spec.pricing.prices
    low, high = lean.interval or (0, 0)
    is_fault = evaluation.finding("runs_high", "runs_low")
    cheap = (low > 0 and over < under) or (high < 0 and under < over)
    return say("cost.cheap_side", lean=say.amount(lean.value, "signed")) if cheap and not is_fault else None


def _sides_table(say: Voice, evaluation: Evaluation, costs: Costs) -> Table:
    lines = [
        ("cost.low", costs.under.rows, costs.under.mean_miss, costs.under.total, costs.under.per_year),
        ("cost.high", costs.over.rows, costs.over.mean_miss, costs.over.total, costs.over.per_year),
        ("word.all", evaluation.data.rows_used, evaluation.metrics["mae"].value, costs.total, costs.per_year),
    ]
    head = [say("column.prediction"), say("column.count"), say.label("mae"), say("column.cost_share")]
    head += [say("column.test_cost")] * bool(say.currency) + [say("column.yearly_cost")] * (costs.per_year is not None)
    rows = []
    for label, count, miss, total, yearly in lines:
        share = say.amount(total / costs.total if costs.total else None, "percent")
        money = [say.amount(amount, "total", digits=3) for amount in (total, yearly)]
        rows.append([say(label), say.count(count), say.amount(miss, "target"), share, *money][: len(head)])
    exact = evaluation.data.rows_used - costs.under.rows - costs.over.rows
    return Table(say("cost.table"), head, rows, marked=[2], note=say("cost.exact", count=exact) if exact else "")


def adjustment_change(say: Voice, adjustment: Adjustment) -> str:
    if adjustment.kind == "add":
        key, amount = "add" if adjustment.amount > 0 else "subtract", say.given(abs(adjustment.amount), "target")
    else:
        key, amount = "raise" if adjustment.amount > 1 else "lower", say.given(abs(adjustment.amount - 1), "percent", 6)
    return say(f"adjustment.{key}", amount=amount)


def adjustment_trial(say: Voice, evaluation: Evaluation, adjustment: Adjustment) -> str:
    """What the change did to the cost and, in the same sentence, every requirement that it made worse."""
    effects = []
    for effect in adjustment.worsens:
        unit, marks = evaluation.metrics[effect.metric].unit, targets_on(evaluation, effect.metric)
        before, after = say.amounts([effect.before, effect.after], unit, marks)
        effects.append(say("adjustment.effect", metric=say.metric(effect.metric), before=before, after=after))
    before, after = say.amounts([adjustment.cost_before, adjustment.cost_before - adjustment.saving], "cost")
    return say(
        f"adjustment.{'saved' if adjustment.recommended else 'useless'}{'_but' * bool(effects)}",
        trial=say(f"adjustment.trial.{adjustment.trial}"),
        change=adjustment_change(say, adjustment),
        share=say.amount(adjustment.saving / (adjustment.cost_before or 1), "percent"),
        before=before,
        after=after,
        effects=say.listing(effects),
    )


def _adjustment_text(say: Voice, evaluation: Evaluation, adjustment: Adjustment) -> str:
    method = say(f"adjustment.method.{adjustment.trial}")
    if adjustment.changes_nothing:
        return say.join(method, say("adjustment.none"))
    sentences = [method, adjustment_trial(say, evaluation, adjustment)]
    if adjustment.interval and adjustment.recommended:
        low, high = say.amounts(adjustment.interval, "cost")
        sentences.append(say("adjustment.range", low=low, high=high))
    if adjustment.recommended and adjustment.saving_per_year is not None:
        sentences.append(say("adjustment.yearly", amount=say.amount(adjustment.saving_per_year, "total")))
    return say.join(*sentences, None if adjustment.recommended else say("adjustment.leave"))
