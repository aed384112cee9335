"""The report on ways of filling missing values. The best method is the one judged, against the simple fill."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import median

from regreport.record.decision import Step
from regreport.record.imputation import Imputation, Method
from regreport.record.schema import Record
from regreport.words.content import ACCURACY, RIVALS, Banner, Content, Point, present
from regreport.words.document import Bar, BarPlot, Block, Cell, Heading, Paragraph, Question, Section, Table, Tile
from regreport.words.outputs import accuracy_question, gain_bar, remarks, target_step, the_rest, urgent_first
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, worst_of
from regreport.words.voice import NO_FIGURE, Voice, badness

_UNITS = {"mae": "target", "rmse": "target", "max_ae": "target", "mse": "squared", "mape": "percent", "r2": "score"}
_UNITS |= {"accuracy": "share"}
_CLASSIFIED = ("precision", "recall", "f1")
_ACROSS = 4  # methods in a table, beside the simple fill
_LISTED = 20


def imputation_report(say: Voice, record: Record) -> Content:
    found = record.imputation
    assert found
    judged = {name: each for name, each in urgent_first(record).items() if each.verdict.requirements}
    shares = _relative_misses(record, found.best_method)
    first = accuracy_question(say, record, judged) if judged else _closeness(say, found, shares)
    detail = present(the_rest(say, record, judged), _units_table(say, record, found), _rates_table(say, found))
    steps = list(_steps(say, record, found))
    if not judged and len(shares) > 1 and record.decision.advises("use_method"):
        steps.insert(1, Point("steps", partial(_roughest, say, shares)))
    points = [
        *steps,
        *remarks(say, record),
        Point(RIVALS, partial(say, "imputation.simple_is")),
        Point(RIVALS, partial(_close_methods, say, found)),
        Point(ACCURACY, partial(say, f"imputation.test.{found.evidence}", label=say.name(found.label or ""))),
        Point(ACCURACY, lambda: say("imputation.no_limit") if shares and not judged else None, carried_over=False),
    ]
    return Content(
        banner=_banner(say, record, found),
        tiles=_tiles(say, found, shares),
        questions=present(first, _against_simple(say, found), _hardest(say, found)),
        sections=[Section("methods", say("section.methods"), detail)],
        appendix=_appendix(say, found),
        points=points,
    )


def _roughest(say: Voice, shares: list[tuple[float, str]]) -> Paragraph:
    share, name = shares[0]
    slots = {"worst": say.heading(name), "most": say.amount(share, "percent")}
    return Paragraph(say("imputation.roughest.text", **slots), say("imputation.roughest.lead", **slots))


def _metric(found: Imputation) -> str:
    """Without the true values, a method is scored by how well a classifier does after it."""
    return "accuracy" if found.evidence == "downstream" else "relative_miss"


def _ranked(found: Imputation) -> list[Method]:
    return sorted(found.methods, key=lambda method: badness(_metric(found), method.score.value or 0))


def _outcome(found: Imputation) -> str:
    return found.best_method.against_simple if found.best_method.score.interval else "too_little"


def _label(say: Voice, found: Imputation, method: Method) -> str:
    return say("imputation.simple") if method is found.simple else say.heading(method.name)


def _score(say: Voice, found: Imputation, method: Method) -> Cell:
    return say.measure(_metric(found), method.score.value)


def _banner(say: Voice, record: Record, found: Imputation) -> Banner:
    best = found.best_method
    metric = _metric(found)
    action = record.decision.action
    lead = metric if _outcome(found) == "better" else "level"
    keys = [record.decision.reasons[0].code, f"{action}_{lead}", action, lead]
    least = say.given(say.spec.gating.least_gain or 0, "share")
    slots = {"name": say.name(best.name), "score": _score(say, found, best), "least": least}
    if keys[0] == "baseline_too_close":
        keys[0] = "level"
    if record.decision.reason("baseline_too_close") and say.spec.gating.least_gain:
        keys[0] = "gain_unproven"
    if keys[0] == "constant_prediction" and lead == "level":  # it is the simple fill, or no better
        del keys[0]
    title = say.first(*(f"imputation.banner.{key}" for key in keys), **slots)
    if record.doubted:
        return Banner(say("banner.doubt.title"), "")
    span = say.likely(metric, best.score)
    return Banner(title, span and say(f"imputation.sure.{metric}", span=span))


def _tiles(say: Voice, found: Imputation, shares: list[tuple[float, str]]) -> list[Tile]:
    best = found.best_method
    metric = _metric(found)
    note = say(f"imputation.tile.{metric}", simple=_score(say, found, found.simple))
    tiles = [Tile(say.label(metric), _score(say, found, best), [note])]
    if shares:
        typical = say.amount(median(share for share, _ in shares), "percent")
        tiles.append(Tile(say("imputation.tile.typical"), typical, [say("imputation.tile.of_the_mean")]))
    return tiles


def _in_units(say: Voice, method: Method, attribute: str) -> Cell:
    """The average miss in the attribute's own unit, or for categories the share that is right."""
    figures = method.attributes.get(attribute, {})
    own = say.of(attribute)
    if (right := figures.get("accuracy")) is not None:
        return Cell(own("imputation.right", share=own.amount(right, "share")), right)
    return own.amount(figures.get("mae"), "target")


def _mean(record: Record, attribute: str) -> float | None:
    output = (record.outputs or {}).get(attribute)
    return output.data.mean_actual if output else None


def _relative_misses(record: Record, method: Method) -> list[tuple[float, str]]:
    """Each attribute's average miss as a share of its average value, the worst first."""
    misses = {name: figures.get("mae") for name, figures in method.attributes.items()}
    shares = [
        (miss / mean, name) for name, miss in misses.items() if miss is not None and (mean := _mean(record, name))
    ]
    return sorted(shares, reverse=True)


def _closeness(say: Voice, found: Imputation, shares: list[tuple[float, str]]) -> Question:
    """Without a requirement: the worst attributes, the median one and the best."""
    ask = say("imputation.ask.how_close")
    if not shares:
        return Question(ask, say("imputation.unknown" if found.evidence == "downstream" else "imputation.see_table"))
    typical = median(share for share, _ in shares)
    drawn = shares if len(shares) < BARS_ON_PAGE_ONE else [*shares[: BARS_ON_PAGE_ONE - 2], shares[-1]]
    bars = [Bar(say.heading(name), share, say.amount(share, "percent")) for share, name in drawn]
    if len(shares) > 1:
        bars.append(Bar(say("imputation.typical"), typical, say.amount(typical, "percent"), "strong"))
    bars.sort(key=lambda bar: -bar.value)
    some = say("imputation.some_of", count=len(shares)) if len(drawn) < len(shares) else ""
    chart = bar_chart(say, say("imputation.chart.closeness"), BarPlot(bars, some))
    return Question(ask, say("imputation.off_by", typical=say.amount(typical, "percent")), [chart])


def _against_simple(say: Voice, found: Imputation) -> Question:
    metric = _metric(found)
    bars = []
    for method in _ranked(found)[:_ACROSS] + [found.simple] * (metric == "accuracy"):
        label = _label(say, found, method)
        score = method.score.value or 0
        bar = Bar(label, score, _score(say, found, method)) if metric == "accuracy" else gain_bar(say, label, score)
        bars.append(replace(bar, tone="strong" if method is found.best_method else "plain"))
    chart = bar_chart(say, say(f"imputation.chart.{metric}"), BarPlot(bars))
    answer = say.first(f"imputation.beats.{_outcome(found)}", "rival.answer.too_little", name=say.name(found.best))
    return Question(say("imputation.ask.beats"), answer, [chart])


def _close_methods(say: Voice, found: Imputation) -> str | None:
    close = [method.name for method in _ranked(found) if method.against_best == "unclear"]
    return say("rival.close", names=say.names(close)) if close and _outcome(found) == "better" else None


def _hardest(say: Voice, found: Imputation) -> Question | None:
    best = found.best_method
    if len(best.hardest) < 2:
        return None
    ask = say("imputation.ask.where")
    no_gain = [say.heading(name) for name, ratio in best.hardest if ratio >= 1]
    if not no_gain:
        name, ratio = best.hardest[0]
        text = say("imputation.least", name=say.heading(name), gain=say.amount(ratio, "relative"))
        return Question(ask, say("imputation.where.none", count=len(best.hardest)), text=[text])
    bars = [gain_bar(say, say.heading(name), ratio) for name, ratio in best.hardest[:BARS_ON_PAGE_ONE]]
    chart = bar_chart(say, say("imputation.chart.relative_miss"), BarPlot(bars, worst_of(say, len(best.hardest))))
    return Question(ask, say("imputation.where.worst", names=say.some(no_gain, 2)), [chart])


def _steps(say: Voice, record: Record, found: Imputation) -> Iterator[Point]:
    """Steps of one code are said together, unless they quote an attribute's own figures."""
    steps = record.decision.steps

    def own_step(step: Step) -> Paragraph:
        names = [name for each in steps if each.code == step.code for name in each.outputs or ()]
        count = found.best_method.changed if step.code == "changed_cells" else found.best_method.unfilled
        slots = {"name": say.name(found.best), "names": say.names(names), "count": count}
        return Paragraph(*(say(f"imputation.step.{step.code}.{part}", **slots) for part in ("text", "lead")))

    for place, step in enumerate(sorted(steps, key=lambda each: each.code not in ("use_method", "use_simple_fill"))):
        if f"imputation.step.{step.code}.lead" in say.language:
            yield Point("steps", partial(own_step, step), step.code, essential=not place)
        else:
            yield Point("steps", partial(target_step, say, record.by_target(), step), essential=not place)


def _units_table(say: Voice, record: Record, found: Imputation) -> Table | None:
    methods = [*_ranked(found)[:_ACROSS], found.simple]
    rows = [
        [
            say.heading(name),
            say.of(name).amount(_mean(record, name), "level"),
            *(_in_units(say, method, name) for method in methods),
        ]
        for name, _ in found.best_method.hardest
    ]
    head = [*say.columns("attribute", "mean"), *(_label(say, found, method) for method in methods)]
    note = say.unlisted(len(rows) - _LISTED)
    name = say("imputation.units_name")
    return Table(say("imputation.units"), head, rows, note=note, name=name, shown=_LISTED) if rows else None


def _rates_table(say: Voice, found: Imputation) -> Table | None:
    """Means over the test sets, each with its standard deviation."""
    if not found.rates:
        return None
    head = [say("column.method"), say("imputation.rate"), say("folds.mean"), say("folds.spread")]
    rows = [
        [
            say.heading(method.name),
            say.given(rate.rate, "percent"),
            say.measure("relative_miss", rate.scores[method.name].mean),
            say.amount(rate.scores[method.name].sd, "percent"),
        ]
        for method in _ranked(found)
        for rate in found.rates
    ]
    return Table(say("imputation.rates"), head, rows, note=say.unlisted(len(rows) - _LISTED), shown=_LISTED)


def _methods_table(say: Voice, found: Imputation) -> Table:
    metric = _metric(found)
    ranked = _ranked(found)
    rows = []
    for method in ranked:
        outcomes = [method.against_simple, method.against_best]
        row = [_label(say, found, method), _score(say, found, method), say.likely(metric, method.score)]
        row += [say(f"rival.outcome.{outcome}") if outcome else NO_FIGURE for outcome in outcomes]
        if metric == "accuracy":
            row += [say.amount(method.metrics.get(id), "share") for id in _CLASSIFIED]
        else:
            row += [say.count(method.unfilled), say.count(method.changed)]
        rows.append(row)
    head = [say("column.method"), say.label(metric), *say.columns("likely", "against_simple", "against_best")]
    head += map(say.label, _CLASSIFIED) if metric == "accuracy" else say.columns("unfilled", "changed")
    marked = [ranked.index(found.best_method)]
    return Table(say("imputation.table"), head, rows, prose=(0, 3, 4), marked=marked, shown=_LISTED)


def _attribute_table(say: Voice, found: Imputation, method: Method) -> Table:
    """The pages have the best method's, and a workbook has every method's."""
    ids = [id for id in _UNITS if any(id in figures for figures in method.attributes.values())]
    label = _label(say, found, method)
    head = [say("column.attribute"), *map(say.short, ids)]
    rows = [
        [say.heading(name), *(say.of(name).amount(figures.get(id), _UNITS[id]) for id in ids)]
        for name, figures in method.attributes.items()
    ]
    shown = _LISTED if method is found.best_method else 0
    return Table(say("imputation.by_attribute", name=label), head, rows, name=label, shown=shown)


def _appendix(say: Voice, found: Imputation) -> list[Block]:
    sentences = [say(f"imputation.method.{found.evidence}", count=found.fold_count or 0, seed=str(found.seed))]
    if found.evidence != "downstream":
        sentences.append(say("imputation.method.scoring"))
    for method in found.methods:
        if chosen := [f"{setting} ({count}×)" for setting, count in Counter(method.settings).items()]:
            sentences.append(say("imputation.settings", name=say.name(method.name), chosen=say.listing(chosen)))
    tables = [_attribute_table(say, found, each) for each in (*_ranked(found), found.simple) if each.attributes]
    return [_methods_table(say, found), *tables, Heading(say("appendix.method")), Paragraph(say.join(*sentences))]
