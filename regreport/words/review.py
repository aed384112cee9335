"""The review of a model in use: how its latest period went, what changed, and what to fix."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from regreport.measures.metrics import METRICS
from regreport.record.decision import Requirement, Step
from regreport.record.estimates import Range
from regreport.record.hotspots import Hotspot, at_stake, excess_costs, named, rises
from regreport.record.review import Mover, PeriodFigures, Review
from regreport.record.schema import Evaluation, Record
from regreport.words.appendix import analysis_blocks, method_blocks, small_print
from regreport.words.backtest import backtest_appendix, backtest_section
from regreport.words.backtest.horizons import limit_mark
from regreport.words.backtest.stages import height, helps_and_hurts, main_stage, part_label, telling_values
from regreport.words.backtest.tables import item_label, items_table, signed_total, value_label
from regreport.words.changes import action_label
from regreport.words.content import Banner, Content, Point, present
from regreport.words.document import (
    Bar,
    BarPlot,
    Block,
    Callout,
    Cell,
    Chart,
    ColumnPlot,
    Paragraph,
    Question,
    Section,
    Table,
    Tile,
    Tone,
)
from regreport.words.faults import doubt_questions, faults_section, finding_paragraph
from regreport.words.findings import faults
from regreport.words.heading import banner
from regreport.words.language import as_datetime, capital
from regreport.words.places import segment_label, segments, where
from regreport.words.plots import BARS_ON_PAGE_ONE, bar_chart, better_axis, metric_ticks
from regreport.words.remarks import MUST_BE_SAID
from regreport.words.requirements import by_urgency, limit_of, required_mark
from regreport.words.rivals import what_the_rule_is
from regreport.words.steps import reason_text, step_paragraph
from regreport.words.voice import Voice
from regreport.words.weak_spots import key_of, weak_spots
from regreport.words.where import where_question

_DRAWN = 13  # periods: a year of months, and the same month before it
_QUESTIONS = 3
_LEADS = 0.2  # of a change in cost: a mover with less is only the largest of many
_OTHER_SIZE = 0.05  # more rows or fewer than the period before, which alone moves a total; 30 days against 31 is less
_STATES = {"use": "on_track", "improve": "off_track", "keep_current": "off_track", "no_requirement": "no_requirement"}


def period_name(say: Voice, span: Range, style: str = "long") -> str:
    """Such as "June 2016". The style is long, short or tick."""
    return say.language.date(span[0], f"review.{say.spec.review}.{style}")


def review_report(say: Voice, record: Record) -> Content:
    review = record.review
    assert review
    if record.outputs:
        return _of_targets(say, record, review)
    steps = [
        Point("steps", partial(_step, say, record, step), step.finding and key_of(step.finding), essential=not order)
        for order, step in enumerate(record.decision.steps)
    ]
    remarks = [
        Point("banner", partial(reason_text, say, record, reason), essential=True)
        for reason in record.decision.reasons
        if reason.code in MUST_BE_SAID
    ]
    points = [*remarks, *small_print(say, record), *steps]
    appendix = [*analysis_blocks(say, record), *backtest_appendix(say, record), *method_blocks(say, record)]
    appendix.append(Paragraph(say("review.method")))
    notes = _notes(say, record, review)
    if record.doubted:
        questions = doubt_questions(say, record)
        return Content(banner(say, record), [], questions, (), notes, [faults_section(say, record)], appendix, points)

    questions = present(
        *_trend_and_movers(say, record, review),
        _stage_question(say, record),
        _items_question(say, record),
    )[:_QUESTIONS]
    if len(questions) < _QUESTIONS and (spots := weak_spots(say, record)):
        questions.append(where_question(say, record, spots))
    if record.baseline:
        points.append(Point("notes", partial(what_the_rule_is, say, record), essential=True))
    points += [Point("detail", partial(finding_paragraph, say, record, each), key_of(each)) for each in faults(record)]
    detail: list[Block] = present(items_table(say, record), _trend_table(say, review), _movers_table(say, review))
    return Content(
        banner=_banner(say, record, review),
        tiles=_tiles(say, record, review),
        questions=questions,
        notes=notes,
        sections=[
            Section("review", say("review.section"), [*detail, *backtest_section(say, record).blocks]),
            faults_section(say, record),
        ],
        appendix=appendix,
        points=points,
    )


def _before(review: Review) -> PeriodFigures | None:
    return review.trend[-2] if len(review.trend) > 1 else None


def _value_before(review: Review, metric: str) -> float | None:
    before = _before(review)
    return before.metrics.get(metric) if before else None


def _state(evaluation: Evaluation) -> str:
    state = _STATES.get(evaluation.decision.action, "unknown")
    worse = evaluation.review and evaluation.review.change == "worse"
    return "slipping" if worse and state == "on_track" else state


def _banner(say: Voice, record: Record, review: Review) -> Banner:
    title = say(f"review.state.{_state(record)}", period=period_name(say, review.span))
    if say.currency and record.costs:
        saving = review.saving or 0
        kind = "saved" if saving > 0 else "lost" if saving < 0 else "cost"
        if (kind, _STATES.get(record.decision.action)) in (("saved", "off_track"), ("lost", "on_track")):
            kind += "_though"
        cost = say.amount(record.costs.total, "total")
        title = say(f"review.title.{kind}", state=title, cost=cost, saving=say.amount(abs(saving), "total"))
    return Banner(title, _reason(say, record))


def _reason(say: Voice, evaluation: Evaluation) -> str:
    """The reason that decides."""
    reason = evaluation.decision.reasons[0]
    if reason.code in ("gain_too_small", "only_by_zeros", "worse_in_segment"):
        return reason_text(say, evaluation, reason)
    part = reason.shortfalls[0] if reason.shortfalls else None
    required = part or reason.requirement or next(iter(by_urgency(evaluation)), None)
    slots: dict[str, object] = {"count": evaluation.data.unanswered}
    if required:
        metric = required.metric
        value = say.measure(metric, part.estimate.value) if part else say.figure(metric)
        slots["metric"] = say.metric(metric)
        slots["result"] = say.result(metric, value, poor=reason.code != "meets")
        slots["need"] = limit_of(say, metric, required.target, "need")
    if part:
        return say("review.reason.part", where=say.period(*part.span) if part.span else where(say, part), **slots)
    code = "whole" if reason.code in ("meets", "fails") else reason.code
    return say.first(f"review.reason.{code}", "review.reason.behind", **slots)


def _tiles(say: Voice, record: Record, review: Review) -> list[Tile]:
    before = _before(review)

    def earlier(value: float | None, unit: str) -> str | None:
        if not before or value is None:
            return None
        return say("word.pair", name=capital(period_name(say, before.span, "short")), value=say.amount(value, unit))

    tiles = []
    if say.priced and record.costs:
        note = earlier(before.total_cost if before else None, "total")
        tiles.append(Tile(say.label("cost"), say.amount(record.costs.total, "total"), present(note)))
        if review.saving is not None:
            label = say("review.tile.saved" if review.saving >= 0 else "review.tile.lost")
            partly = record.baseline and record.baseline.rows is not None
            their_cost = say.amount(record.costs.total + review.saving, "total")
            note = say("review.tile.partly" if partly else "review.tile.would_cost", cost=their_cost)
            tiles.append(Tile(label, say.amount(abs(review.saving), "total"), [note]))
    wanted = [*(each.metric for each in by_urgency(record)), record.headline.metric, "wape", "bias", "mae"]
    for metric in dict.fromkeys(wanted):
        mark = required_mark(say, record, metric)
        if record.metrics[metric].value is None or (metric == "cost" and not mark):
            continue
        notes = [earlier(_value_before(review, metric), say.unit_of(metric)), mark[1] if mark else None]
        theirs_value = record.baseline and record.baseline.their(metric)
        if theirs_value and not say.priced:
            notes.append(say("word.pair", name=say("rival.baseline"), value=say.measure(metric, theirs_value)))
        tiles.append(Tile(say.label(metric), say.figure(metric), present(*notes)))
    return tiles[:3]


def _change_sentence(say: Voice, evaluation: Evaluation, review: Review) -> str | None:
    before = _before(review)
    if not before or review.previous is None:
        return None
    metric = evaluation.headline.metric
    return say(
        f"review.change.{review.change}",
        metric=say.metric(metric),
        before=say.measure(metric, review.previous, brief=True),
        now=say.figure(metric),
    )


def _trend_and_movers(say: Voice, record: Record, review: Review) -> list[Question]:
    """The headline's change is told beside the first chart that is about it."""
    requirement = next((each for each in by_urgency(record) if each.status != "unclear"), None)
    trend = _trend_question(say, record, review, requirement)
    movers = _movers_question(say, review)
    change = present(_change_sentence(say, record, review))
    if movers and (not trend or (requirement and requirement.metric != record.headline.metric)):
        movers = replace(movers, text=[*change, *movers.text][:2])
    elif trend:
        trend = replace(trend, text=[*change, *trend.text])
    return present(trend, movers)


def _trend_question(say: Voice, record: Record, review: Review, requirement: Requirement | None) -> Question | None:
    """The periods against the requirement, or else by the headline."""
    metric = requirement.metric if requirement else record.headline.metric
    periods = [each for each in review.trend if metric in each.metrics][-_DRAWN:]
    if len(periods) < 2 or periods[-1].span != review.span:
        return None
    values = [each.metrics[metric] for each in periods]
    missed = [bool(requirement and not METRICS[metric].meets(requirement.target, value)) for value in values]
    tones: list[Tone] = ["trouble" if miss else "plain" for miss in missed]
    tones[-1] = "trouble" if missed[-1] else "strong"
    bars = [
        Bar(period_name(say, each.span), height(say, metric, value), say.measure(metric, value, brief=True), tone)
        for each, value, tone in zip(periods, values, tones, strict=True)
    ]
    mark = limit_mark(say, record, metric, values)
    heights = [0, *(bar.value for bar in bars), *(mark[:1] if mark else ())]
    last = len(bars) - 1
    ticked = range(last, -1, -(1 + last // 5))
    plot = ColumnPlot(
        bars,
        [(index + 0.5, period_name(say, periods[index].span, "tick")) for index in sorted(ticked)],
        metric_ticks(say, metric, max(heights) * 1.1, bottom=min(heights), most=3),
        mark=mark,
        callouts=[Callout(bars[-1].text, last, last, tones[-1])],
    )
    counted = say(f"period.{say.spec.review}", count=len(periods))
    if requirement:
        kind = "some" if any(missed) and not all(missed) else "none" if missed[0] else "all"
        answer = say(f"review.trend.{kind}", missed=sum(missed), periods=counted)
    else:
        answer = say(f"review.trend.{review.change}")
    alt = say.join(*(say("word.lead", text=say("word.pair", name=bar.label, value=bar.text)) for bar in bars))
    chart = Chart(better_axis(say, metric), alt, plot)
    worst = bars[values.index(max(values, key=METRICS[metric].badness))]
    text = [say("review.trend.worst", period=worst.label, value=worst.text)] if len(bars) > 2 else []
    return Question(say("review.trend.ask"), answer, [chart], text)


def _by_column(say: Voice, movers: Sequence[Mover], rise: float) -> list[list[Mover]]:
    """Each column's movers, the largest in the total's direction first. Columns with a leader go first, then items."""
    top = say.spec.report.top
    columns: dict[str, list[Mover]] = {}
    for each in sorted(movers, key=lambda each: -rise * each.cost_change):
        columns.setdefault(each.column, []).append(each)
    moved = [each for each in columns.values() if rise * each[0].cost_change > 0]
    return sorted(moved, key=lambda each: (not _has_leader(each, rise), not top or each[0].column != top.key))


def _has_leader(movers: Sequence[Mover], rise: float) -> bool:
    """Whether the first has a fair part of the change, and half as much again as an even split would give it."""
    return movers[0].cost_change / rise >= max(_LEADS, 1.5 / max(len(movers), 2))


def _movers_question(say: Voice, review: Review) -> Question | None:
    """The chart has one column, since the values of several would overlap. The others' leaders stand beside it."""
    before = _before(review)
    now = review.trend[-1].total_cost
    if not before or before.total_cost is None or now is None:
        return None
    rise = now - before.total_cost
    columns = _by_column(say, review.movers, rise)
    if not columns:
        return None

    def change(amount: float) -> str:
        return say("review.movers.rose" if rise > 0 else "review.movers.fell", amount=say.amount(abs(amount), "total"))

    name = period_name(say, before.span, "short")
    leader = columns[0][0]
    text = [
        say("review.movers.also", segment=part_label(say, each.column, each.value), change=change(each.cost_change))
        for each, *_ in columns[1:2]
        if not each.only and abs(each.cost_change) <= abs(rise)  # a part that moved more than the whole only puzzles
    ]
    rows = review.trend[-1].rows
    if abs(rows / before.rows - 1) > _OTHER_SIZE:
        text.insert(0, say("review.movers.sizes", counted=say.rows(rows), before=name, earlier=before.rows))
    decimals = 2 - math.floor(math.log10(max(now, before.total_cost)))  # as the two totals are rounded
    kind = "absent" if leader.only else "led"
    answer = say(
        f"review.movers.{kind if _has_leader(columns[0], rise) else 'widely'}",
        change=change(round(rise, decimals) or rise),
        leader=part_label(say, leader.column, leader.value),
    )
    answer = say("review.movers.usual", answer=answer) if _is_usual(review, now) else capital(answer)
    changes = {each.value: each.cost_change for each in columns[0]}
    tone: Tone = "trouble" if review.change == "worse" else "strong"  # a rise that could be chance is no alarm
    chart = _changes_chart(say, say("review.movers.chart", before=name), changes, [leader.value], tone)
    return Question(say("review.movers.ask"), answer, [chart], text)


def _is_usual(review: Review, total: float) -> bool:
    earlier = [each.total_cost for each in review.trend[:-1] if each.total_cost is not None]
    return review.change == "unclear" and min(earlier) <= total <= max(earlier)


def _changes_chart(say: Voice, title: str, changes: dict[str, float], told: Collection[str], rise: Tone) -> Chart:
    """Rises and falls in cost by the values of one column: those that the heading names, and the largest others."""
    drawn = sorted(changes, key=lambda value: (value not in told, -abs(changes[value])))[:BARS_ON_PAGE_ONE]
    bars = [
        Bar(segment_label(say, value), change, signed_total(say, change), rise if change > 0 else "plain")
        for value, change in changes.items()
        if value in drawn and change
    ]
    return bar_chart(say, title, BarPlot(bars))


def _stage_question(say: Voice, record: Record) -> Question | None:
    stage = main_stage(record)
    if not stage or not (overall := stage.overall):
        return None
    sides = helps_and_hurts(stage)
    kind = "saved" if overall.total_saving >= 0 else "lost"
    if len(sides) == 2 and any(each.outcome != "unclear" for each in sides.values()):  # any split has two ends
        kind = "mixed"
    slots = {side: part_label(say, each.column, each.value) for side, each in sides.items()}
    amount = say.amount(abs(overall.total_saving), "total")
    answer = say(f"review.stage.{kind}", stage=say.name(stage.name), amount=amount, **slots)
    changed, improved = (say.amount(share, "share") for share in (overall.changed, overall.improved))
    values = sorted(telling_values(stage), key=lambda each: -each.total_saving)
    changes = {each.value: -each.total_saving for each in values}
    told = [each.value for each in sides.values()]
    charts = [_changes_chart(say, say("forecast.items.change"), changes, told, "trouble")] if len(values) > 1 else []
    text = say("review.stage.changed", changed=changed, improved=improved)
    return Question(say("review.stage.ask"), answer, charts, [text])


def _items_question(say: Voice, record: Record) -> Question | None:
    """About those that the step names, taken together."""
    hotspots = excess_costs(record, say.spec)
    if not hotspots:
        return None
    slots = _leading(say, hotspots)
    cost, volume = _shares(hotspots)
    bars = [
        Bar(say("column.volume_share"), volume, slots["size"]),
        Bar(say("column.cost_share"), cost, slots["share"], "trouble"),
    ]
    chart = bar_chart(say, say("review.items.chart", **slots), BarPlot(bars))
    return Question(say("review.items.ask"), say("review.items.answer", **slots), [chart])


def _shares(hotspots: list[Hotspot]) -> tuple[float, float]:
    """Of the cost and of the volume, for the first few together."""
    return sum(each.cost_share for each in named(hotspots)), sum(each.volume_share for each in named(hotspots))


def _step(say: Voice, evaluation: Evaluation, step: Step) -> Paragraph:
    review = evaluation.review
    assert review
    before = _before(review)
    key: str = step.code
    slots: dict[str, object] = {"before": before and period_name(say, before.span, "short")}
    if step.code == "carry_on":
        key = "watch" if review.change == "worse" else "carry_on"
    elif step.code == "close_gap" and (requirement := step.requirement):
        value = _value_before(review, requirement.metric)
        if value is not None:
            key = "new_gap" if METRICS[requirement.metric].meets(requirement.target, value) else "old_gap"
    elif step.code == "limit_stage":
        harm = next(each.harm for each in evaluation.stages if each.name == step.name and each.harm)
        key = "limit_stage" if harm.column else "drop_stage"
        slots["stage"] = say.name(step.name or "")
        slots["where"] = harm.column and part_label(say, harm.column, harm.value)
        slots["amount"] = say.amount(-harm.total_saving, "total")
    elif step.code == "look_into_movers":
        slots |= _leading(say, rises(evaluation, say.spec))
    elif step.code == "fix_items":
        slots |= _leading(say, excess_costs(evaluation, say.spec))
    if f"review.step.{key}.lead" not in say.language:
        return step_paragraph(say, evaluation, step)
    return Paragraph(say(f"review.step.{key}.text", **slots), say(f"review.step.{key}.lead", **slots))


def _leading(say: Voice, hotspots: list[Hotspot]) -> dict[str, str]:
    """The first few, as names and sums."""
    values = [each.value for each in named(hotspots)]
    if hotspots[0].is_item:
        items = say.listing(item_label(say, each) for each in values)
    else:
        items = segments(say, hotspots[0].column, values)
    share, size = say.amounts(_shares(hotspots), "share")
    return {"items": items, "amount": say.amount(at_stake(hotspots), "total"), "share": share, "size": size}


def _notes(say: Voice, record: Record, review: Review) -> list[str]:
    notes = []
    if len(review.trend) == 1:
        notes.append(say("review.note.first"))
    if review.late_start is not None:
        notes.append(say("review.note.late_start", date=say.language.date(review.late_start)))
    if review.later:
        count = record.data.excluded.get("later_periods", 0)
        notes.append(say("review.note.later", period=period_name(say, review.later), count=count))
    return notes


def _trend_table(say: Voice, review: Review) -> Table | None:
    """For the workbook."""
    ids = list(review.trend[-1].metrics)
    rows = [
        [
            Cell(capital(period_name(say, each.span)), as_datetime(each.span[0]).date()),
            say.count(each.rows),
            say.amount(each.total_cost, "total"),
            *(say.measure(id, each.metrics.get(id)) for id in ids),
        ]
        for each in review.trend
    ]
    head = [say("review.trend.period"), say("column.count"), say("review.trend.total"), *map(say.label, ids)]
    return Table(say("review.trend.sheet"), head, rows, name=say("review.trend.sheet"), shown=0)


def _movers_table(say: Voice, review: Review) -> Table | None:
    """For the workbook."""
    rows = [[value_label(say, each.column, each.value), signed_total(say, each.cost_change)] for each in review.movers]
    name = say("forecast.items.change")
    return Table(name, [say("column.segment"), name], rows, name=name, shown=0) if rows else None


def _of_targets(say: Voice, record: Record, review: Review) -> Content:
    """Several targets: a line for each, and the steps of those that need them most."""
    targets = record.by_target()
    rows = []
    for name, target in targets.items():
        own = say.of(name)
        metric = target.headline.metric
        assert target.review
        action = target.decision.action
        rows.append([
            say.heading(name),
            Cell(action_label(say, action), action=action),
            own.label(metric),
            own.figure(metric),
            own.measure(metric, target.review.previous),
        ])  # fmt: skip
    head = [*say.columns("target", "result", "measure"), say("review.targets.now"), say("review.targets.before")]
    on_track = sum(target.decision.action == "use" for target in targets.values())
    answer = say("review.targets.answer", on_track=on_track, count=len(targets))
    table = Table("", head, rows, prose=(0, 1, 2), name=head[0], shown=12, note=say.unlisted(len(rows) - 12))
    steps = []
    for step in record.decision.steps:
        name = (step.outputs or [""])[0]
        said = _step(say.of(name), targets[name], step)
        steps.append(Paragraph(said.text, say("word.pair", name=say.heading(name), value=said.lead)))
    state = "unknown" if record.doubted else _state(record)
    return Content(
        banner=Banner(say(f"review.state.{state}", period=period_name(say, review.span)), ""),
        tiles=[],
        questions=[Question(say("review.targets.ask"), answer, table=table)],
        steps=steps,
        notes=_notes(say, record, review),
        sections=[],
        appendix=[Paragraph(say("review.method"))],
        points=small_print(say, record),
    )
