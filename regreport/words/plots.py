"""What all charts need: alternative text, axis titles and ticks."""

from dataclasses import replace

from regreport.words.content import present
from regreport.words.document import Bar, BarPlot, Chart, Ticks
from regreport.words.rounding import round_ticks
from regreport.words.voice import Voice, direction

BARS_ON_PAGE_ONE = 5
_UNIT_ON_A_BAR = 9  # characters


def bar_chart(say: Voice, title: str, plot: BarPlot, note: str = "") -> Chart:
    """Its alternative text reads out the bars, then what the axis and the line stand for."""
    bars = [say("word.pair", name=bar.label, value=bar.text) if bar.label else bar.text for bar in plot.bars]
    parts = present(*bars, plot.mark[1] if plot.mark else None, plot.axis)
    alt = say.join(*(say("word.lead", text=part) for part in parts))
    unit = say.miss_unit or ""
    if len(unit) > _UNIT_ON_A_BAR and all(unit in bar.text for bar in plot.bars):  # then the title says it once
        bare = [replace(bar, text=" ".join(bar.text.replace(unit, "").split())) for bar in plot.bars]
        plot = replace(plot, bars=bare)
        title = say("unit.axis", title=title, unit=unit)
    return Chart(title, alt, plot, note)


def without_outlier(say: Voice, bars: list[Bar], times: float) -> tuple[list[Bar], str]:
    """A bar of over `times` the next would flatten the rest. It is cut short, with a note that says so."""
    worst, second = sorted(bars, key=lambda bar: -abs(bar.value))[:2]
    if not abs(worst.value) > times * abs(second.value) > 0:
        return bars, ""
    cut = replace(worst, value=worst.value * (times - 1) * abs(second.value / worst.value))
    return [cut if bar is worst else bar for bar in bars], say("chart.cut", worst=worst.text)


def better_axis(say: Voice, metric: str) -> str:
    """A cost says here what it is counted over, so that its bars need not."""
    if metric == "cost" and not say.costs_are_misses and not say.spec.columns.weight:
        return say("chart.cost_per_row")
    return (
        say("chart.higher", metric=say.metric(metric))
        if say.unit_of(metric) == "score" and direction(metric) == "higher"
        else say.label(metric)
    )


def worst_of(say: Voice, count: int) -> str:
    """The axis title of a chart that has room for only the worst of so many bars."""
    return say("chart.worst_of", shown=BARS_ON_PAGE_ONE, count=count) if count > BARS_ON_PAGE_ONE else ""


def bar_length(metric: str, value: float) -> float:
    """A lean is drawn by its size, and a score far below 0 must not flatten the other bars."""
    return max(value, -1) if direction(metric) == "higher" else abs(value)


def metric_bar(say: Voice, label: str, metric: str, value: float | None, *, dark: bool = False) -> Bar:
    text = say.measure(metric, value, brief=True)
    return Bar(label, bar_length(metric, value or 0), text, "strong" if dark else "plain")


def number_ticks(say: Voice, low: float, high: float, unit: str = "plain", *, most: int = 5) -> Ticks:
    return [(value, say.given(value, unit, digits=15)) for value in round_ticks(low, high, most)]


def metric_ticks(say: Voice, metric: str, top: float, *, bottom: float = 0, most: int = 4) -> Ticks:
    unit = say.size_unit(metric)
    labelled = unit in ("share", "percent") or (unit == "total" and say.currency)
    ticks = number_ticks(say, bottom, top, unit if labelled else "plain", most=most)
    if not say.has_side(metric):
        return ticks
    return [(value, _with_side(say, value, text) if value else say("word.exact")) for value, text in ticks]


def _with_side(say: Voice, value: float, text: str) -> str:
    return say("unit.sided", amount=text.removeprefix("−"), side=say("word.too_high" if value > 0 else "word.too_low"))
