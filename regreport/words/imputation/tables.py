"""Every method's figures: overall, by missing rate and by attribute."""

from regreport.words.document import Block, Heading, Paragraph, Section, Table
from regreport.words.imputation.standings import SIDE_BY_SIDE, Standings
from regreport.words.verdict import likely_range
from regreport.words.voice import NO_FIGURE, Voice, shortened

_BY_ATTRIBUTE = {
    "mae": "target",
    "rmse": "target",
    "mse": "squared",
    "mape": "percent",
    "r2": "score",
    "max_ae": "target",
    "accuracy": "share",
}
_CLASSIFIED = ("accuracy", "precision", "recall", "f1")


def methods_section(say: Voice, standings: Standings) -> Section:
    blocks: list[Block] = [_methods_table(say, standings)]
    if standings.found.rates:
        blocks.append(_rates_table(say, standings))
    for method in standings.found.methods:
        if method.settings:
            counts = {setting: method.settings.count(setting) for setting in method.settings}
            chosen = say.listing(say("imputation.times", name=say.name(s), count=n) for s, n in counts.items())
            blocks.append(Paragraph(say("imputation.settings", name=say.name(method.name), chosen=chosen)))
    if standings.best.attributes:
        blocks.append(_attributes_table(say, standings))
    return Section("methods", say("section.methods"), blocks)


def _methods_table(say: Voice, standings: Standings) -> Table:
    rows = []
    ranked = sorted([*standings.ranked, standings.found.simple], key=standings.badness)
    for method in ranked:
        simple, figures = method is standings.found.simple, standings.score(method)
        outcomes = [None if simple else method.against_simple, method.against_best]
        if standings.indirect:
            details = [say.amount(method.metrics.get(id), "share") for id in _CLASSIFIED[1:]]
        else:
            details = [say.count(method.unfilled), say.count(method.changed)]
        rows.append(
            [
                say("imputation.simple") if simple else method.name,
                figures[0],
                likely_range(say, figures),
                *(say(f"rival.outcome.{outcome}") if outcome else NO_FIGURE for outcome in outcomes),
                *details,
            ]
        )
    head = [say("column.method"), say.label(standings.metric)]
    head += [say(f"column.{name}") for name in ("likely", "against_simple", "against_best")]
    head += map(say.label, _CLASSIFIED[1:]) if standings.indirect else (say("column.unfilled"), say("column.changed"))
    marked = [ranked.index(standings.best)]
    return Table(say("imputation.table"), head, rows, (0, 3, 4), marked, say(f"imputation.table_note.{standings.kind}"))


def _rates_table(say: Voice, standings: Standings) -> Table:
    rates = standings.found.rates

    def cell(mean: float | None, spread: float | None) -> str:
        return NO_FIGURE if mean is None else f"{say.amount(mean, 'percent')} ± {say.amount(spread, 'percent')}"

    shown = standings.ranked[:SIDE_BY_SIDE]
    rows = [
        [say.given(rate.rate, "percent"), *(cell(rate.scores[m.name].mean, rate.scores[m.name].sd) for m in shown)]
        for rate in rates
    ]
    head = [say("imputation.chart.rate"), *(shortened(method.name, 30) for method in shown)]
    return Table(say("imputation.rates"), head, rows, note=say("imputation.rates_note"))


def _attributes_table(say: Voice, standings: Standings) -> Table:
    shown = standings.ranked[:SIDE_BY_SIDE]
    rows = [
        [name, *(say.amount(method.attributes[name].get("relative_miss"), "percent") for method in shown)]
        for name in standings.best.attributes
    ]
    head = [say("column.attribute"), *(shortened(method.name, 30) for method in shown)]
    return Table(say("imputation.attributes"), head, rows, note=say("imputation.attributes_note"))


def appendix(say: Voice, standings: Standings) -> list[Block]:
    found = standings.found
    ids = [id for id in _BY_ATTRIBUTE if any(id in figures for figures in standings.best.attributes.values())]
    blocks: list[Block] = []
    for method in [*found.methods, found.simple] if ids else []:
        rows = [
            [name, *(say.of(name).amount(figures.get(id), _BY_ATTRIBUTE[id], digits=3) for id in ids)]
            for name, figures in method.attributes.items()
        ]
        name = say("imputation.simple") if method is found.simple else method.name
        caption = say("imputation.over_folds", name=name) if found.rates else name
        blocks.append(Table(caption, [say("column.attribute"), *(say(f"metric.{i}.short") for i in ids)], rows))
    method_text = say(f"imputation.method.{found.evidence}", count=found.fold_count or 0, seed=str(found.seed))
    scoring = None if standings.indirect else say("imputation.method.scoring")
    return [*blocks, Heading(say("appendix.method")), Paragraph(say.join(method_text, scoring))]
