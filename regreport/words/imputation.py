"""The report on ways of filling missing values."""

from regreport.record import Imputation, Method, Record
from regreport.words.charts import bar_chart, number_ticks
from regreport.words.document import (
    Bar,
    BarPlot,
    Block,
    Chart,
    Heading,
    Line,
    LinePlot,
    Paragraph,
    Section,
    Summary,
    Table,
    Tile,
)
from regreport.words.outputs import names_of, status_sentences
from regreport.words.steps import MOST_STEPS
from regreport.words.verdict import likely_range
from regreport.words.voice import NO_FIGURE, Voice, shortened

_IN_CHART = 5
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


def imputation_report(say: Voice, record: Record) -> tuple[Summary, list[Section], list[Block]]:
    assert record.imputation
    pages = _Pages(say, record, record.imputation)
    return pages.summary(), pages.sections(), pages.appendix()


class _Pages:
    def __init__(self, say: Voice, record: Record, found: Imputation) -> None:
        self.say, self.record, self.found = say, record, found
        self.indirect = found.evidence == "downstream"
        self.kind = "indirect" if self.indirect else "direct"
        self.metric = "accuracy" if self.indirect else "relative_miss"
        self.ranked = sorted(found.methods, key=self._badness)
        self.best = next(method for method in found.methods if method.name == found.best)
        self.name = say.name(self.best.name)
        self.level = [method.name for method in self.ranked if method.against_best == "unclear"]
        self.outcome: str = self.best.against_simple if self.best.score.interval else "too_little"

    def _badness(self, method: Method) -> float:
        return (method.score.value or 0) * (-1 if self.indirect else 1)

    def _score(self, method: Method) -> list[str]:
        return self.say.estimate(method.score) if method is not self.found.simple else [self._simple_score]

    @property
    def _simple_score(self) -> str:
        score = self.found.simple.score
        return self.say.amount(score.value, score.unit, [self.best.score.value or 0] * (self.outcome == "better"))

    def summary(self) -> Summary:
        say, found, status = self.say, self.found, self.record.verdict.status
        score, *bounds = self._score(self.best)
        gap = (self.best.score.value or 0) - 1
        figures = {"score": score, "simple": self._simple_score, "gap": say.amount(abs(gap), "percent")}
        result = "indirect" if self.indirect else "larger" if gap > 0 else "smaller"
        rivals = None
        if len(found.methods) > 1 and self.outcome == "better":
            rivals = say("imputation.level", names=names_of(say, self.level)) if self.level else say("imputation.ahead")
        colour = {"better": "meets", "worse": "fails"}.get(self.outcome, "unclear")
        likely = say.between("headline.likely", *bounds) if bounds else say("headline.too_little")
        if self.indirect:
            line = say("headline.line", metric=say.metric(self.metric), value=score)
            tile = Tile(say("headline.label", metric=say.metric(self.metric)), score, [self.name, likely])
        else:
            line, label = say(f"imputation.line.{result}", **figures), say("imputation.tile.label", name=self.name)
            tile = Tile(
                label, say(f"imputation.tile.{result}", **figures), [say("imputation.best_is", **figures), likely]
            )
        return Summary(
            status=status if status in ("fails", "unclear") else colour,
            verdict=say.join(
                say(f"imputation.verdict.{self.outcome}", name=self.name)
                if status in ("meets", "no_target") or self.outcome != "better"
                else say(f"imputation.verdict.{'short' if self.best is found.methods[0] else 'better'}", name=self.name)
            ),
            reasons=say.join(
                say(f"imputation.result.{result}", name=self.name, **figures),
                say(f"imputation.certainty.{self.outcome}"),
                rivals,
                *self._requirements(),
            ),
            headline=line,
            advice=say("imputation.indirect") if self.indirect else "",
            tiles=[
                tile,
                Tile(
                    say("imputation.simple"), self._simple_score, [] if self.indirect else [say("imputation.simple_is")]
                ),
                Tile(say(f"imputation.cells.{self.kind}"), say.count(found.cells)),
            ],
            why=Paragraph(
                say(f"imputation.why.{self.kind}", label=say.name(found.label or "")),
                say("why.title", metric=say.metric(self.metric)),
            ),
            charts=[self._methods_chart(), *self._second_chart()],
            answers=self._answers(),
            steps=self._steps()[:MOST_STEPS],
            notes=[*self._faults(), say(f"imputation.note.{found.evidence}", count=found.fold_count or 0)],
        )

    def _requirements(self) -> list[str]:
        if self.record.verdict.status == "no_target" or not self.record.outputs:
            return []
        judged = {name: each for name, each in self.record.outputs.items() if each.verdict.status != "no_target"}
        opening = self.say("imputation.judged", name=self.say.name(self.found.methods[0].name))
        return [opening, *status_sentences(self.say, judged)]

    def _methods_chart(self) -> Chart:
        say, simple = self.say, self.found.simple
        bars = [
            Bar(
                say("imputation.simple") if method is simple else method.name,
                method.score.value or 0,
                self._score(method)[0],
                "strong" if method is self.best else "plain",
            )
            for method in sorted([*self.ranked[: _IN_CHART - 1], simple], key=self._badness)
        ]
        axis = say(f"chart.better.{'higher' if self.indirect else 'lower'}", metric=say.label(self.metric))
        title = say("imputation.chart.best" if self.outcome == "better" else "imputation.chart.none", name=self.name)
        return bar_chart(say, title, BarPlot(bars, axis))

    def _hardest(self) -> list[tuple[str, float]]:
        """Attributes by the best method's miss, relative to the simple fill's."""
        scores = {name: figures.get("relative_miss") for name, figures in self.best.attributes.items()}
        return sorted(((name, v) for name, v in scores.items() if v is not None), key=lambda item: -item[1])

    def _second_chart(self) -> list[Chart]:
        say, rates = self.say, self.found.rates
        if len(rates) > 1 and all(spread.mean is not None for rate in rates for spread in rate.scores.values()):
            lines = [
                Line(
                    method.name,
                    [(rate.rate, rate.scores[method.name].mean or 0) for rate in rates],
                    "strong" if method is self.best else "plain",
                )
                for method in self.ranked[:3]
            ]
            top = max(1, *(value for line in lines for _, value in line.points))
            ticks = [(rate.rate, say.given(rate.rate, "percent")) for rate in rates][:: 1 + len(rates) // 7]
            axes = say("imputation.chart.rate"), say.label(self.metric)
            plot = LinePlot(lines, ticks, number_ticks(say, 0, top, "percent"), axes)
            return [Chart(say("imputation.chart.rates"), self._over_rates(), plot)]
        hardest = self._hardest()[:_IN_CHART]
        if len(hardest) < 2:
            return []
        bars = [Bar(name, value, say.amount(value, "percent")) for name, value in hardest]
        mark = 1, say("imputation.simple")
        return [
            bar_chart(say, say("imputation.chart.hardest", name=self.name), BarPlot(bars, say.label(self.metric), mark))
        ]

    def _over_rates(self) -> str:
        say, (first, *_, last) = self.say, self.found.rates
        return say(
            "imputation.over_rates",
            low_rate=say.given(first.rate, "percent"),
            high_rate=say.given(last.rate, "percent"),
            first=say.amount(first.scores[self.best.name].mean, "percent"),
            last=say.amount(last.scores[self.best.name].mean, "percent"),
        )

    def _answers(self) -> list[Paragraph]:
        say, hardest = self.say, self._hardest()
        where = say("imputation.where.unknown")
        if hardest:
            where = say("imputation.where.at", name=say.name(hardest[0][0]), share=say.amount(hardest[0][1], "percent"))
        if len(self.found.rates) > 1:
            where = say.join(where, self._over_rates())
        beats = say.join(say(f"rival.answer.{self.outcome}"), say(f"imputation.beats.{self.outcome}", name=self.name))
        acceptable = "indirect" if self.indirect else self.record.verdict.status
        first = say.name(self.found.methods[0].name)
        return [
            Paragraph(say(f"imputation.acceptable.{acceptable}", name=first), say("question.acceptable")),
            Paragraph(where, say("question.where")),
            Paragraph(beats, say("imputation.question")),
        ]

    def _steps(self) -> list[Paragraph]:
        say = self.say
        weak = [name for name, score in self._hardest() if score >= 1]
        keys = [
            *["changed"] * bool(self.best.changed),
            *["unfilled"] * bool(self.best.unfilled),
            self.outcome if self.outcome in ("better", "too_little") else "simple",
            *["weak"] * bool(weak and self.outcome == "better"),
            "confirm" if self.indirect else "pattern",
        ]
        slots = {"name": self.name, "names": names_of(say, weak)}
        return [Paragraph(*(say(f"imputation.step.{key}.{p}", **slots) for p in ("text", "lead"))) for key in keys]

    def _faults(self) -> list[str]:
        """The two methods with most such cells; the table of methods has them all."""
        return [
            self.say(f"imputation.{fault}", name=self.say.name(method.name), count=getattr(method, fault))
            for fault in ("unfilled", "changed")
            for method in sorted(self.found.methods, key=lambda method: -getattr(method, fault))[:2]
            if getattr(method, fault)
        ]

    def sections(self) -> list[Section]:
        say, blocks = self.say, list[Block]([self._methods_table()])
        if self.found.rates:
            blocks.append(self._rates_table())
        for method in self.found.methods:
            if method.settings:
                counts = {setting: method.settings.count(setting) for setting in method.settings}
                chosen = say.listing(say("imputation.times", name=say.name(s), count=n) for s, n in counts.items())
                blocks.append(Paragraph(say("imputation.settings", name=say.name(method.name), chosen=chosen)))
        if self.best.attributes:
            blocks.append(self._attributes_table())
        return [Section("methods", say("section.methods"), blocks)]

    def _methods_table(self) -> Table:
        say, rows = self.say, []
        ranked = sorted([*self.ranked, self.found.simple], key=self._badness)
        for method in ranked:
            simple, figures = method is self.found.simple, self._score(method)
            outcomes = [None if simple else method.against_simple, method.against_best]
            if self.indirect:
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
        head = [say("column.method"), say.label(self.metric)]
        head += [say(f"column.{name}") for name in ("likely", "against_simple", "against_best")]
        head += map(say.label, _CLASSIFIED[1:]) if self.indirect else (say("column.unfilled"), say("column.changed"))
        marked = [ranked.index(self.best)]
        return Table(say("imputation.table"), head, rows, (0, 3, 4), marked, say(f"imputation.table_note.{self.kind}"))

    def _rates_table(self) -> Table:
        say, rates = self.say, self.found.rates

        def cell(mean: float | None, spread: float | None) -> str:
            return NO_FIGURE if mean is None else f"{say.amount(mean, 'percent')} ± {say.amount(spread, 'percent')}"

        shown = self.ranked[:_IN_CHART]
        rows = [
            [say.given(rate.rate, "percent"), *(cell(rate.scores[m.name].mean, rate.scores[m.name].sd) for m in shown)]
            for rate in rates
        ]
        head = [say("imputation.chart.rate"), *(shortened(method.name, 30) for method in shown)]
        return Table(say("imputation.rates"), head, rows, note=say("imputation.rates_note"))

    def _attributes_table(self) -> Table:
        say, shown = self.say, self.ranked[:_IN_CHART]
        rows = [
            [name, *(say.amount(method.attributes[name].get("relative_miss"), "percent") for method in shown)]
            for name in self.best.attributes
        ]
        head = [say("column.attribute"), *(shortened(method.name, 30) for method in shown)]
        return Table(say("imputation.attributes"), head, rows, note=say("imputation.attributes_note"))

    def appendix(self) -> list[Block]:
        say, found = self.say, self.found
        ids = [id for id in _BY_ATTRIBUTE if any(id in figures for figures in self.best.attributes.values())]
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
        scoring = None if self.indirect else say("imputation.method.scoring")
        return [*blocks, Heading(say("appendix.method")), Paragraph(say.join(method_text, scoring))]
