"""The planner's tables: the accuracy of sums, of segments and of items, and the calibration of quantile forecasts."""

from regreport.record.backtest import Level
from regreport.record.schema import Evaluation
from regreport.words.document import Block, Cell, Paragraph, Table
from regreport.words.language import capital
from regreport.words.places import segment_label
from regreport.words.voice import Voice

SHOWN = 6  # rows of a table on the page; the workbook has all
_ITEMS_SHOWN = 20
_OFF = ("too_low", "too_high")


def levels_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """One grid of levels and periods. A period that adds nothing up, as a week of weekly data, has no column."""
    own = evaluation.backtest.step if evaluation.backtest and evaluation.horizons else "step"
    first = [each for each in evaluation.levels if each.by == evaluation.levels[0].by]
    idle = {each.period for each in first[1:] if each.period == own or each.rows == first[0].rows}
    grid: dict[tuple[str, ...], list[Level]] = {}
    for each in evaluation.levels:
        if each.period not in idle:
            grid.setdefault(tuple(each.by), []).append(each)
    lines = sorted(grid.values(), key=lambda line: -line[0].rows)  # the finest first
    levels = [each for line in lines for each in line if each.rows]
    if len(levels) < 2:
        return None
    metric = "wape" if "wape" in levels[0].metrics else "mae"

    def name(level: Level) -> str:
        columns = say.listing(map(say.words, level.by))
        return say("forecast.levels.by" if level.by else "forecast.levels.total", columns=columns)

    def period(level: Level) -> str:
        return say(f"period.{level.period or own}.by")

    def figure(level: Level) -> str:
        return say.measure(metric, level.metrics.get(metric))

    fine, coarse, named = (lines[0][0], lines[-1][0], name) if len(lines) > 1 else (levels[0], levels[-1], period)
    caption = say(
        "forecast.levels.title",
        metric=say.metric(metric),
        fine=figure(fine),
        fine_level=named(fine),
        coarse=figure(coarse),
        coarse_level=named(coarse),
    )
    head = [say("forecast.levels.level"), *(capital(period(each)) for each in lines[0])]
    whole_only = say("forecast.levels.whole_periods") if len(head) > 2 else None
    note = say.join(say("forecast.levels.note"), whole_only, say.unlisted(len(lines) - SHOWN))
    rows = [[capital(name(line[0])), *map(figure, line)] for line in lines]
    return Table(caption, head, rows, note=note, name=head[0], shown=SHOWN)


def value_label(say: Voice, column: str, value: str | None) -> str:
    return say("word.pair", name=say.heading(column), value=segment_label(say, value))


def segments_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """Every segment value: the costliest first."""
    columns = evaluation.series.segments if evaluation.series and (evaluation.horizons or evaluation.review) else {}
    parts = [(column, part) for column, each in columns.items() for part in each if part.wape is not None]
    if len(parts) < 2:
        return None
    parts.sort(key=lambda each: -each[1].cost_share)
    rows = [
        [
            value_label(say, column, part.label),
            say.amount(part.cost_share, "share"),
            say.amount(part.volume_share, "share"),
            say.measure("wape", part.wape),
            say.measure("bias", part.bias),
        ]
        for column, part in parts
    ]
    head = [*say.columns("segment", "cost_share", "volume_share"), *map(say.label, ("wape", "bias"))]
    caption = say("forecast.segments")
    top = say.spec.report.top
    listed = top and evaluation.top and set(columns) <= set(top.columns)
    shown = SHOWN if say.adds_up and not listed else 0  # all but one of its columns rest on a total
    return Table(caption, head, rows, note=say.unlisted(len(rows) - SHOWN), name=head[0], shown=shown)


def item_label(say: Voice, value: str) -> str:
    return say.words(value) if value else say("word.blank")


def signed_total(say: Voice, change: float | None) -> Cell:
    """A rise or a fall in a total cost, with its sign."""
    amount = say.amount(change, "total")
    return Cell(say("forecast.items.rise", amount=amount), change) if change and change > 0 else amount


def items_table(say: Voice, evaluation: Evaluation) -> Table | None:
    """The values of `report.top.by` that cost most, each with its accuracy, its lean and, in a review, its change."""
    items = evaluation.top
    wish = say.spec.report.top
    total = evaluation.costs.total if evaluation.costs else 0
    if not items or not wish or not total:
        return None
    in_percent = any(each.wape is not None for each in items)
    metrics = [id for id in (("wape", "bias") if in_percent else ("mae", "mean_error")) if items[0].mae is not None]
    changes = any(each.cost_change is not None for each in items)
    column = say.listing(map(say.words, wish.columns))
    head = [*map(capital, (column, say("column.cost"), say.side("low"), say.side("high"))), *map(say.label, metrics)]
    rows = [
        [
            item_label(say, each.value),
            *(say.amount(amount, "total") for amount in (each.cost, each.under, each.over)),
            *(say.measure(id, getattr(each, id)) for id in metrics),
        ]
        for each in items
    ]
    if changes:
        head.append(say("forecast.items.change"))
        rows = [[*row, signed_total(say, each.cost_change)] for row, each in zip(rows, items, strict=True)]
    few = items[: max(len(items) // 3, 1)][:3]
    share = say.amount(min(sum(each.cost for each in few) / total, 1), "share")
    names = say.listing(row[0] for row in rows[: len(few)])
    names = f"{head[0]} {names}" if names[:1].isdigit() else names
    caption = say("forecast.items.title", items=names, count=len(few), share=share)
    return Table(
        caption,
        head,
        rows,
        note=say.join(
            None if evaluation.review else say("forecast.items.note"), say.unlisted(len(rows) - _ITEMS_SHOWN)
        ),
        name=head[0],
        shown=_ITEMS_SHOWN,
        slide=bool(evaluation.review),
    )


def quantiles_are_off(evaluation: Evaluation) -> bool:
    return bool(evaluation.quantiles and any(each.status in _OFF for each in evaluation.quantiles.each))


def quantile_blocks(say: Voice, evaluation: Evaluation) -> list[Block]:
    found = evaluation.quantiles
    if not found:
        return []
    rows = [
        [
            say.given(each.level, "share"),
            say.amounts([each.share, each.level] if each.status in _OFF else [each.share], "share")[0],
            say(f"forecast.quantiles.status.{each.status}"),
        ]
        for each in found.each
    ]
    # The caption names the level that is furthest off, or else the highest, which is the one that sets a safety stock.
    named = max(found.each, key=lambda each: ((each.status in _OFF) * abs(each.share - each.level), each.level))
    level, share, _ = rows[found.each.index(named)]
    caption = say(
        f"forecast.quantiles.title.{'too_low' if named.status == 'too_low' else 'plain'}", level=level, share=share
    )
    tied = any(each.status == "holds" and each.interval and each.interval[0] > each.level + 0.01 for each in found.each)
    note = say.join(say("forecast.quantiles.ties") if tied else None, say.unlisted(len(rows) - SHOWN))
    head = [say("forecast.quantiles.level"), say("forecast.quantiles.share"), say("column.result")]
    blocks: list[Block] = [
        Table(caption, head, rows, prose=(0, 2), note=note, name=say("forecast.quantiles.name"), shown=SHOWN)
    ]
    if found.cheapest and say.spec.cost:  # the advice of a record of format 2
        blocks.append(Paragraph(say("forecast.quantiles.cheapest", level=say.given(found.cheapest, "share"))))
    return blocks
