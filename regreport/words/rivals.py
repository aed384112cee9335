"""The model against today's rule, its rivals and a single guess."""

from regreport.record.figures import Comparison, Estimate
from regreport.record.schema import Evaluation
from regreport.words.charts import bar_chart, better_axis
from regreport.words.document import Bar, BarPlot, Block, Chart, Charts, Paragraph, Section, Table, Tile, WinnerPlot
from regreport.words.verdict import direction, targets_on
from regreport.words.voice import NO_FIGURE, Voice, capital, shortened

_IN_CHART = 6


def simple_rule(evaluation: Evaluation) -> Comparison:
    """Today's rule where the spec names one, else the best single guess."""
    return next((each for each in evaluation.comparisons if each.role == "baseline"), evaluation.comparisons[-1])


def better_rival(evaluation: Evaluation) -> Comparison | None:
    beaten_by = [each for each in evaluation.comparisons if each.role == "rival" and each.outcome == "worse"]
    return min(beaten_by, key=lambda each: sum(each.interval or ()), default=None)


def name_of(say: Voice, comparison: Comparison) -> str:
    if comparison.guess is not None:
        return say("rival.constant", guess=say.amount(comparison.guess, "level", digits=3))
    return say(f"rival.{comparison.role}", name=say.name(comparison.name))


def both_values(say: Voice, evaluation: Evaluation, comparison: Comparison) -> dict[str, str]:
    """A gap that is real must show; one that could be chance earns no extra digits."""
    metric = evaluation.headline.metric
    unit, marks = evaluation.metrics[metric].unit, targets_on(evaluation, metric)
    own, other = comparison.model_value, comparison.value
    if own is None or other is None or comparison.outcome == "unclear":
        return {"model": say.amount(own, unit, marks), "rival": say.amount(other, unit)}
    return dict(zip(("model", "rival"), say.amounts([own, other], unit, marks), strict=True))


def saving(say: Voice, comparison: Comparison) -> str | None:
    """Money is promised only where its own interval, not just the headline's, excludes zero."""
    low, high = comparison.saving_interval or (0, 0)
    if not say.currency or comparison.saving is None or low <= 0 <= high:
        return None
    yearly, key = comparison.saving_per_year, "saves" if low > 0 else "loses"
    factor = 1 if yearly is None else yearly / comparison.saving
    figures = [abs(comparison.saving * factor), *sorted(abs(bound * factor) for bound in (low, high))]
    if yearly is None:
        amount, least, most = say.estimate(Estimate(value=figures[0], unit="cost", interval=(figures[1], figures[2])))
    else:
        key, (amount, least, most) = f"{key}_yearly", say.amounts(figures, "total")
    return say(f"rival.money.{key}", amount=amount, low=least, high=most)


def outcome_key(comparison: Comparison) -> str:
    if comparison.value is None or comparison.model_value is None:
        return "orders" if comparison.outcome == "better" else "not_comparable"
    return comparison.outcome if comparison.interval else "too_little"


def compared(say: Voice, evaluation: Evaluation, comparison: Comparison) -> str:
    slots = {"metric": say.metric(evaluation.headline.metric), "name": name_of(say, comparison)}
    sentence = say(f"rival.text.{outcome_key(comparison)}", **slots, **both_values(say, evaluation, comparison))
    return say.join(sentence, saving(say, comparison))


def does_it_beat(say: Voice, evaluation: Evaluation) -> Paragraph:
    rule = simple_rule(evaluation)
    text = say.join(say(f"rival.answer.{outcome_key(rule)}"), compared(say, evaluation, rule))
    return Paragraph(text, say(f"question.{rule.role}"))


def simple_rule_tile(say: Voice, evaluation: Evaluation) -> Tile:
    rule = simple_rule(evaluation)
    values = both_values(say, evaluation, rule)
    notes = [say(f"rival.tile.{outcome_key(rule)}")]
    if evaluation.league and evaluation.league.rows < evaluation.data.rows_used:
        notes.append(say("rival.tile.same_rows", model=values["model"]))
    return Tile(say(f"rival.tile.{rule.role}"), values["rival"], notes)


def fewer_rows(say: Voice, evaluation: Evaluation) -> str | None:
    league = evaluation.league
    return (
        say("note.league", counted=say.rows(league.rows))
        if league and league.rows < evaluation.data.rows_used
        else None
    )


def _ranked(evaluation: Evaluation) -> list[tuple[float, Comparison | None]]:
    """Best first; None is the judged model."""
    metric = evaluation.headline.metric
    entries = [(evaluation.comparisons[0].model_value, None), *((each.value, each) for each in evaluation.comparisons)]
    known = [(value, each) for value, each in entries if value is not None]
    sign = -1 if direction(metric) == "higher" else 1
    return sorted(known, key=lambda entry: abs(entry[0]) if metric == "mean_error" else sign * entry[0])


def league_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    metric, ranked = evaluation.headline.metric, _ranked(evaluation)
    if len(ranked) < 2:
        return None
    unit, marks = evaluation.metrics[metric].unit, targets_on(evaluation, metric)
    bars = [
        Bar(
            capital(name_of(say, each)) if each else say("rival.model"),
            max(value, 0) if unit == "score" else abs(value),
            both_values(say, evaluation, each)["rival"] if each else say.amount(value, unit, marks),
            "plain" if each else "strong",
        )
        for place, (value, each) in enumerate(ranked)
        if place < _IN_CHART - 1 or each is None
    ]
    outcomes = {each.outcome: name_of(say, each) for each in reversed(evaluation.comparisons)}
    title = "behind" if "worse" in outcomes else "level" if "unclear" in outcomes else "ahead"
    axis = better_axis(say, metric)
    return bar_chart(say, say(f"chart.league.{title}", name=outcomes.get("unclear")), BarPlot(bars, axis))


def _cost_ratio_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    winners = evaluation.league.by_cost_ratio if evaluation.league else []
    if not winners:
        return None
    labels = {each.name: capital(name_of(say, each)) for each in evaluation.comparisons[:-1]}
    judged = next((each.name for each in winners if each.name not in labels), "")
    names = list(dict.fromkeys([judged, *(each.name for each in winners), *labels]))
    names = names[: max(_IN_CHART, len({judged, *(each.name for each in winners)}))]
    labels[judged] = say("rival.model")
    over, under = say.spec.pricing.prices
    own_label = say("chart.ratio.own" if say.spec.pricing.uneven else "chart.ratio.equal")
    plot = WinnerPlot(
        names=[labels[name] for name in names],
        columns=[f"{say.given(max(each.ratio, 1 / each.ratio), 'plain', 2)}×" for each in winners],
        winners=[(names.index(each.name), each.clear) for each in winners],
        own=(min(range(len(winners)), key=lambda at: abs(winners[at].ratio - under / over)), own_label),
        sides=(say("chart.ratio.over"), say("chart.ratio.under")),
    )
    clear = list(dict.fromkeys(each.name for each in winners if each.clear))
    if len({each.name for each in winners}) == 1 and all(each.clear for each in winners):
        title = say("chart.ratio.always", name=labels[clear[0]])
    else:
        title = say("chart.ratio.depends" if len(clear) > 1 else "chart.ratio.close" if clear else "chart.ratio.never")
    alt = say("chart.ratio.alt", first=labels[winners[0].name], last=labels[winners[-1].name])
    return Chart(title, alt, plot, say("chart.ratio.note"))


def _league_table(say: Voice, evaluation: Evaluation) -> Table:
    metric, rows = evaluation.headline.metric, []
    unit = evaluation.metrics[metric].unit
    ranked = _ranked(evaluation)
    for value, each in ranked:
        figure = say.amount(value, unit, targets_on(evaluation, metric), digits=3)
        if each is None:
            rows.append([say("rival.model"), figure, NO_FIGURE, *[NO_FIGURE] * bool(say.currency)])
            continue
        name = each.name if each.role == "rival" and shortened(each.name) != each.name else capital(name_of(say, each))
        money = [_saving_cell(say, each)] if say.currency else []
        rows.append([name, figure, say(f"rival.outcome.{outcome_key(each)}"), *money])
    head = [
        say("column.method"),
        say.label(metric),
        say("column.model_is"),
        *[say("column.saving")] * bool(say.currency),
    ]
    marked = [place for place, (_, each) in enumerate(ranked) if each is None]
    return Table(say("rival.table"), head, rows, (0, 2), marked, fewer_rows(say, evaluation) or "")


def _saving_cell(say: Voice, comparison: Comparison) -> str:
    amount = say.amount(comparison.saving, "cost")
    if not comparison.saving_interval:
        return amount
    low, high = say.amounts(comparison.saving_interval, "total")
    return say("word.with_range", value=amount, low=low, high=high)


def rivals_section(say: Voice, evaluation: Evaluation, shown: list[Chart]) -> Section:
    """With only the single guess to compare with, page one has said it all."""
    blocks: list[Block] = []
    if len(evaluation.comparisons) > 1:
        notable = [each for each in (simple_rule(evaluation), better_rival(evaluation)) if each]
        blocks += [Paragraph(compared(say, evaluation, each)) for each in notable]
        blocks.append(_league_table(say, evaluation))
        charts = [league_chart(say, evaluation), _cost_ratio_chart(say, evaluation)]
        blocks.append(Charts([chart for chart in charts if chart and chart not in shown]))
    return Section("rivals", say("section.rivals"), blocks)
