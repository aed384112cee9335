"""Forecast value added: what each stage gains over the one before, and where it helps and hurts."""

from regreport.record.backtest import Stage, ValueAdded
from regreport.record.schema import Evaluation
from regreport.words.backtest.tables import SHOWN, item_label, value_label
from regreport.words.content import present
from regreport.words.document import Bar, BarPlot, Block, Chart, Paragraph, Table
from regreport.words.places import segments
from regreport.words.plots import bar_chart, bar_length, better_axis
from regreport.words.voice import Voice

_DRAWN = 8
_TOLD = 3


def _metric(evaluation: Evaluation) -> str:
    return "mae" if evaluation.headline.metric == "coverage" else evaluation.headline.metric


def height(say: Voice, metric: str, value: float) -> float:
    """Where a value is drawn. A lean keeps its side."""
    return value if say.has_side(metric) else bar_length(metric, value)


def part_label(say: Voice, column: str, value: str) -> str:
    """A segment or an item, as it stands in a sentence."""
    top = say.spec.report.top
    if top and top.key == column:
        return item_label(say, value)
    return segments(say, column, [value])


def stages_chart(say: Voice, evaluation: Evaluation) -> Chart | None:
    """On the rows that all stages cover. Older records have those figures only where all cover the same rows."""
    metric = _metric(evaluation)
    stages = [each for each in evaluation.stages if each.rows][-_DRAWN:]
    same_rows = len({each.rows for each in stages}) == 1
    values = {each.name: each.metrics.get(metric) if same_rows else each.on_common_rows for each in stages}
    bars = [
        Bar(
            say.heading(name),
            height(say, metric, value),
            say.measure(metric, value, brief=True),
            "strong" if name in say.spec.columns.models[:1] else "plain",
        )
        for name, value in values.items()
        if value is not None
    ]
    if len(bars) < 3 or len({bar.value for bar in bars}) == 1:  # two are a sentence
        return None
    title = say("forecast.stages.title", metric=say.metric(metric), first=bars[0].text, last=bars[-1].text)
    partial = any(each.rows < evaluation.data.rows_used for each in stages)
    note = say("forecast.stages.common_rows") if partial else ""
    return bar_chart(say, title, BarPlot(bars, better_axis(say, metric)), note)


def stage_blocks(say: Voice, evaluation: Evaluation, drawn: bool) -> list[Block]:
    """The page has one stage's table, and the workbook all. Sentences say what a chart, if `drawn`, cannot."""
    later = evaluation.stages[1:]
    if evaluation.review:  # in one period, a stage may well have nothing to do
        later = [stage for stage in later if not stage.overall or stage.overall.changed]
    main = main_stage(evaluation)
    tables = [_value_added_table(say, evaluation, stage, on_page=stage is main) for stage in reversed(later)]
    unproven = [stage for stage in later if not stage.change or stage.change.outcome == "unclear"]
    told = [_overall_sentence(say, evaluation, stage) for stage in (unproven if drawn else later)[-_TOLD:]]
    return present(Paragraph(say.join(*told)) if told else None, *tables, _stages_table(say, evaluation))


def main_stage(evaluation: Evaluation) -> Stage | None:
    """The last stage that does harm, or else the last that changed anything."""
    active = [each for each in reversed(evaluation.stages) if each.overall and each.overall.changed]
    return next((each for each in active if each.harm), active[0] if active else None)


def _overall_sentence(say: Voice, evaluation: Evaluation, stage: Stage) -> str:
    metric = _metric(evaluation)
    change = stage.change
    if not change or change.before is None or change.after is None:
        return say("forecast.stages.overall.too_little", stage=say.name(stage.name))
    if stage.overall and not stage.overall.changed:
        return say("forecast.stages.overall.unchanged", stage=say.name(stage.name))
    return say(
        f"forecast.stages.overall.{'unclear' if change.outcome == 'unclear' else 'clear'}",
        stage=say.name(stage.name),
        metric=say.metric(metric),
        before=say.measure(metric, change.before, brief=True),
        after=say.measure(metric, change.after),
    )


def telling_values(stage: Stage) -> list[ValueAdded]:
    """The changed values of the column that best tells where the stage helps and hurts, the largest in size first.

    A column is judged by its harm beyond chance, then by all that is beyond chance, then by having few values.
    """
    columns: dict[str, list[ValueAdded]] = {}
    for each in stage.by:
        if each.changed:
            columns.setdefault(each.column, []).append(each)

    def rank(values: list[ValueAdded]) -> tuple[bool, float, int]:
        clear = sum(abs(each.total_saving) for each in values if each.outcome != "unclear")
        return stage.harm in values, round(clear, 6), -len(values)

    return max(columns.values(), key=rank, default=[])


def helps_and_hurts(stage: Stage) -> dict[str, ValueAdded]:
    """The largest saving and the largest loss, where there are any. Those beyond chance come before any other."""
    sides: dict[str, ValueAdded] = {}
    for each in sorted(telling_values(stage), key=lambda each: each.outcome == "unclear"):
        if each.total_saving:
            sides.setdefault("helps" if each.total_saving > 0 else "hurts", each)
    return sides


def _value_added_table(say: Voice, evaluation: Evaluation, stage: Stage, on_page: bool) -> Table | None:
    sides = helps_and_hurts(stage)
    if not sides or not stage.overall:
        return None
    slots = {side: part_label(say, each.column, each.value) for side, each in sides.items()}
    slots |= {f"{side}_by": say.amount(abs(each.total_saving), "total") for side, each in sides.items()}
    caption = say(f"forecast.stages.by.{'_'.join(sorted(sides))}", stage=say.name(stage.name), **slots)
    telling = telling_values(stage)
    values = [stage.overall, *telling, *(each for each in stage.by if each not in telling)]
    metric = "wape" if "wape" in stage.overall.after else _metric(evaluation)
    rows = [
        [
            value_label(say, each.column, each.value) if each.column else say("forecast.stages.all_rows"),
            say.amount(each.changed, "share"),
            say.amount(each.improved, "share"),
            *(say.measure(metric, side.get(metric), brief=True) for side in (each.before, each.after)),
            say.amount(each.total_saving, "total"),
            say(f"forecast.stages.result.{each.outcome if each.changed else 'unchanged'}"),
        ]
        for each in values
    ]
    figures = [say(f"forecast.stages.{key}") for key in ("changed", "improved", "before", "after", "saving")]
    head = [say("column.segment"), *figures, say("column.result")]
    shown = min(len(telling), SHOWN) + 1
    return Table(
        caption,
        head,
        rows,
        prose=(0, 6),
        note=say.join(say("forecast.stages.note", metric=say.metric(metric)), say.unlisted(len(telling) - SHOWN)),
        name=say("forecast.stages.sheet", stage=say.heading(stage.name)),
        shown=shown if on_page else 0,
        slide=on_page,
    )


def _stages_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """For the workbook."""
    ids = list(dict.fromkeys(id for stage in evaluation.stages for id in stage.metrics))
    rows = [
        [say.heading(stage.name), say.count(stage.rows), *(say.measure(id, stage.metrics.get(id)) for id in ids)]
        for stage in evaluation.stages
    ]
    name = say("forecast.stages.name")
    return Table(name, [name, say("column.count"), *map(say.label, ids)], rows, name=name, shown=0) if rows else None


def harm_sentence(say: Voice, evaluation: Evaluation) -> str | None:
    """For page one: the last stage that does harm beyond chance."""
    if evaluation.doubted:
        return None
    for stage in reversed(evaluation.stages):
        name = say.name(stage.name)
        if (harm := stage.harm) and harm.column:
            where = part_label(say, harm.column, harm.value)
            return say("forecast.stages.harm.inside", stage=name, where=where)
        if (old := stage.contrast) and "worse" in (old.inside.outcome, old.outside.outcome):
            side = "inside" if old.inside.outcome == "worse" else "outside"
            where = part_label(say, old.column, old.value)
            return say(f"forecast.stages.harm.{side}", stage=name, where=where)
        if stage.change and stage.change.outcome == "worse":
            return say("forecast.stages.harm.overall", stage=name)
    return None
