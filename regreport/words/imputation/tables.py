"""Every method's figures: overall, by share of values missing and by attribute."""

from collections import Counter

from regreport.record.imputation import Method
from regreport.record.schema import Record
from regreport.words.content import present
from regreport.words.document import Block, Chart, Charts, Heading, Line, LinePlot, Paragraph, Section, Table
from regreport.words.imputation.standings import ATTRIBUTES_SHOWN, Standings
from regreport.words.outputs.targets import overview
from regreport.words.plots import number_ticks
from regreport.words.voice import NO_FIGURE, Voice

_UNITS = dict.fromkeys(("mae", "rmse", "max_ae"), "target") | {"mse": "squared", "mape": "percent", "r2": "score"}
_UNITS |= {"accuracy": "share"}
_CLASSIFIED = ("precision", "recall", "f1")
_LISTED = 20


def methods_section(say: Voice, standings: Standings, record: Record) -> Section:
    blocks: list[Block] = [Charts(present(_rates_chart(say, standings)))]
    if len(standings.judged) > ATTRIBUTES_SHOWN:
        blocks.append(overview(say, record, standings.judged, shown=_LISTED, start=ATTRIBUTES_SHOWN))
    start = ATTRIBUTES_SHOWN if record.verdict.status == "no_target" else 0  # then page one has the first
    if len(standings.hardest) > start:
        blocks.append(standings.units_table(shown=_LISTED, start=start))
    return Section("methods", say("section.methods"), blocks)


def _rates_chart(say: Voice, standings: Standings) -> Chart | None:
    rates = standings.found.rates
    if len(rates) < 2 or any(spread.mean is None for rate in rates for spread in rate.scores.values()):
        return None
    lines = [
        Line(
            standings.label(method),
            [(rate.rate, 1 - (rate.scores[method.name].mean or 0)) for rate in rates],
            "strong" if method is standings.best else "plain",
            dots=True,
        )
        for method in standings.ranked[:3]
    ]
    gains = [0, *(value for line in lines for _, value in line.points)]
    ticks = [(rate.rate, say.given(rate.rate, "percent")) for rate in rates]
    axes = say("imputation.chart.rate"), say("imputation.chart.gain")
    first, last = (rate.scores[standings.best.name].mean or 0 for rate in (rates[0], rates[-1]))
    note = say(
        "imputation.over_rates",
        low_rate=ticks[0][1],
        high_rate=ticks[-1][1],
        first=say.measure("relative_miss", first),
        last=say.measure("relative_miss", last),
    )
    lead = "imputation.chart.shrinks" if last > first else "imputation.chart.holds"
    title = say(lead if standings.outcome == "better" and first < 1 else "imputation.rates", name=standings.name)
    plot = LinePlot(lines, ticks, number_ticks(say, min(gains), max(gains), "percent"), axes)
    return Chart(title, note, plot, note)


def _methods_table(say: Voice, standings: Standings) -> Table:
    rows = []
    for method in standings.ranked:
        if standings.indirect:
            details = [say.amount(method.metrics.get(id), "share") for id in _CLASSIFIED]
        else:
            details = [say.count(method.unfilled), say.count(method.changed)]
        outcomes = (say(f"rival.outcome.{o}") if o else NO_FIGURE for o in (method.against_simple, method.against_best))
        rows.append([standings.label(method), standings.score(method), standings.likely(method), *outcomes, *details])
    head = [say("column.method"), say.label(standings.metric)]
    head += say.columns("likely", "against_simple", "against_best")
    head += map(say.label, _CLASSIFIED) if standings.indirect else say.columns("unfilled", "changed")
    marked, note = [standings.ranked.index(standings.best)], say(f"imputation.table_note.{standings.kind}")
    return Table(say("imputation.table"), head, rows, prose=(0, 3, 4), marked=marked, note=note, shown=_LISTED)


def _rates_table(say: Voice, standings: Standings) -> Table:
    rows = [
        [
            standings.label(method),
            say.given(rate.rate, "percent"),
            say.measure("relative_miss", rate.scores[method.name].mean),
            say.amount(rate.scores[method.name].sd, "percent"),
        ]
        for method in standings.ranked
        for rate in standings.found.rates
    ]
    head = [say("column.method"), say("imputation.chart.rate"), say("folds.mean"), say("folds.spread")]
    return Table(say("imputation.rates"), head, rows, shown=_LISTED)


def _attribute_table(say: Voice, standings: Standings, method: Method) -> Table:
    """The pages have the best method's, and a workbook has every method's."""
    ids = [id for id in _UNITS if any(id in figures for figures in method.attributes.values())]
    head, label = [say("column.attribute"), *map(say.short, ids)], standings.label(method)
    rows = [
        [say.heading(name), *(say.of(name).amount(figures.get(id), _UNITS[id]) for id in ids)]
        for name, figures in method.attributes.items()
    ]
    caption = say("imputation.over_folds" if standings.found.rates else "imputation.by_attribute", name=label)
    return Table(caption, head, rows, name=label, shown=_LISTED if method is standings.best else 0)


def _settings(say: Voice, method: Method) -> str:
    chosen = [
        say("imputation.times", name=say("word.quoted", text=setting), count=count)
        for setting, count in Counter(method.settings).items()
    ]
    return say("imputation.settings", name=say.name(method.name), chosen=say.listing(chosen))


def appendix(say: Voice, standings: Standings) -> list[Block]:
    found = standings.found
    sentences = [say(f"imputation.method.{found.evidence}", count=found.fold_count or 0, seed=str(found.seed))]
    if not standings.indirect:
        sentences.append(say("imputation.method.scoring"))
    sentences += [_settings(say, method) for method in found.methods if method.settings]
    tables = present(_methods_table(say, standings), _rates_table(say, standings) if found.rates else None)
    tables += [_attribute_table(say, standings, each) for each in (*standings.ranked, found.simple) if each.attributes]
    return [*tables, Heading(say("appendix.method")), Paragraph(say.join(*sentences))]
