"""The findings in their places, and the detail on where the model goes wrong: further charts and the worst cases."""

from collections.abc import Iterator, Sequence
from functools import partial

from regreport.record.findings import Finding
from regreport.record.schema import Evaluation
from regreport.record.series import Series, WorstCase
from regreport.words.comparisons import NOTABLE
from regreport.words.content import WHERE, Place, Point, present
from regreport.words.document import Block, Cell, Chart, Charts, Paragraph, Question, Section, Table
from regreport.words.findings import evidence, faults, finding_part, stem_of
from regreport.words.parts import contrast
from regreport.words.places import holiday_on, moment, segment_label, where
from regreport.words.prices import dearer_side
from regreport.words.requirements import is_past, requirement_on
from regreport.words.slices import slice_table, tenths_chart
from regreport.words.voice import NO_FIGURE, Voice
from regreport.words.weak_spots import Spot, key_of, title_of, worst_holidays
from regreport.words.wording import shortened

_CHARTS_DRAWN = 4
_FINDINGS_TOLD = 8
_ON_SINGLE_MISSES = ("heavy_tail", "error_grows_with_size")  # for page one, where no weak spot was found
_ON_THE_MEASURE = (("measure_rewards_nothing", "in_part"), ("worse_than_constant", "measure"))  # for the analyst
_SEEN_BY_SIZE = ("wrong_scale", "rows_misaligned")  # doubts that real against predicted values make plain


def doubt_questions(say: Voice, evaluation: Evaluation) -> list[Question]:
    """The first doubt is named under the heading, so its question is about the evidence."""
    first, *others = present(*(reason.finding for reason in evaluation.decision.reasons if reason.code == "doubt"))
    chart = tenths_chart(say, evaluation) if first.code in _SEEN_BY_SIZE and first.variant != "limit" else None
    questions = [Question(say("question.doubt"), evidence(say, evaluation, first).rstrip(".。"), present(chart))]
    for doubt in others[:2]:
        answer = title_of(say, evaluation, doubt)
        questions.append(Question(say("question.other_doubt"), answer, text=[evidence(say, evaluation, doubt)]))
    return questions


def finding_points(say: Voice, evaluation: Evaluation, spots: Sequence[Spot] = ()) -> Iterator[Point]:
    """First the evidence for the answer to the third question, then the other findings, each under its title."""
    found = faults(evaluation)
    if not spots and not found:
        found = [each for each in evaluation.findings if each.code in _ON_SINGLE_MISSES and _is_notable(each)][:1]
    answered = spots[0].keys if spots else [key_of(each) for each in faults(evaluation)[:1]]
    if not spots and worst_holidays(say, evaluation):
        found = []  # the answer is about those days, and the findings are detail
        answered = []
    for finding in [each for each in found if key_of(each) in answered][:1]:
        blurs_step_one = finding.spans and any(spot.short for spot in spots)
        if not blurs_step_one and not (spots and len(spots[0].short) > 1):  # the figure is of one segment only
            yield Point(WHERE, partial(evidence, say, evaluation, finding), key_of(finding), carried_over=False)
        yield Point("detail", partial(finding_paragraph, say, evaluation, finding), key_of(finding))
    drawn = {key for spot in spots[1:] if spot.adds_to_its_sentence for key in spot.keys}
    others = [each for each in evaluation.findings if each.variant != "expected" and key_of(each) not in answered]
    for finding in others[:_FINDINGS_TOLD]:
        has_place = finding.spans or (finding.column and not _weak_but_passes(say, evaluation, finding))
        if finding.and_column and spots and spots[0].short:  # a part of a segment that is named already is detail
            has_place = has_place and spots[0].short[0].column not in (finding.column, finding.and_column)
        place: Place = WHERE if finding in found and not spots else "detail"
        if (finding.code, finding.variant) in _ON_THE_MEASURE:
            place = "appendix"
        phrase = partial(finding_paragraph, say, evaluation, finding)
        if has_place and finding in found and spots and (not finding.column or where(say, finding) != spots[0].where):
            yield Point(WHERE, partial(phrase, "also"), key_of(finding), carried_over=False)
        if place == WHERE or key_of(finding) not in drawn:
            yield Point(place, phrase, key_of(finding))


def _is_notable(finding: Finding) -> bool:
    return "share" not in finding.figures or finding.figures["share"].value >= NOTABLE


def _weak_but_passes(say: Voice, evaluation: Evaluation, finding: Finding) -> bool:
    if finding.code != "weak_segment":
        return False
    metric, own, *_ = contrast(say, evaluation, finding)
    requirement = requirement_on(evaluation, metric)
    return bool(requirement and not is_past(metric, own, requirement.target))


def spot_points(say: Voice, evaluation: Evaluation, spots: Sequence[Spot]) -> Iterator[Point]:
    """A fact from this page's chart, plain faults of the whole and, of a model that fails, later charts' segments."""
    for spot in spots[:1]:
        yield Point(WHERE, partial(str, spot.text), carried_over=False)
    if lowest := evaluation.data.below_zero:
        yield Point(WHERE, partial(say, "faults.below_zero", lowest=say.amount(lowest, "level")))
    if _total_is_far_off(say, evaluation):
        yield Point(WHERE, partial(say, "finding.runs.total", off=say.figure("bias")), carried_over=False)
    for spot in spots[1:]:
        if spot.short and evaluation.decision.action != "use":  # else step one is about them
            yield Point(WHERE, partial(say, "faults.also", where=spot.where), carried_over=False)


def _total_is_far_off(say: Voice, evaluation: Evaluation) -> bool:
    """As measured, where nothing else tells it. A lean to the cheaper side may be meant."""
    bias = evaluation.metrics["bias"].value or 0
    told_by = evaluation.finding("runs_high", "runs_low", "measure_rewards_nothing")
    if told_by or requirement_on(evaluation, "bias") or dearer_side(say) == ("low" if bias > 0 else "high"):
        return False
    return bool(say.adds_up and evaluation.data.mean_actual) and abs(bias) >= NOTABLE


def finding_paragraph(say: Voice, evaluation: Evaluation, finding: Finding, title: str = "title") -> Paragraph:
    """Beside the chart of another fault, some findings have a title with "also"."""
    part = title if f"{stem_of(finding.code)}.{title}" in say.language else "title"
    return Paragraph(evidence(say, evaluation, finding), finding_part(say, evaluation, finding, part))


def faults_section(say: Voice, evaluation: Evaluation, charts: Sequence[Chart] = ()) -> Section:
    """`charts` are those that page one has no place for, the most telling first."""
    blocks: list[Block | None] = [Charts(charts[:_CHARTS_DRAWN]) if charts else None]
    if evaluation.series:
        blocks += _slice_tables(say, evaluation, evaluation.series)
    return Section("faults", say("section.faults"), present(*blocks, _worst_table(say, evaluation)))


def _slice_tables(say: Voice, evaluation: Evaluation, series: Series) -> Iterator[Table]:
    for column, parts in series.segments.items():
        labels = [segment_label(say, part.label, column) for part in parts]
        yield slice_table(say, evaluation, say.heading(column), labels, parts)
    parts = series.by_prediction
    if labels := [say.span(*(say.given(end, "level") for end in part.span)) for part in parts if part.span]:
        yield slice_table(say, evaluation, say("column.predicted"), labels, parts)


def _worst_table(say: Voice, evaluation: Evaluation) -> Table | None:
    worst = evaluation.series.worst if evaluation.series else []
    if not worst:
        return None
    say, unit_note = say.in_tables()
    timed = [case.time for case in worst if case.time is not None]
    style = "tick_time_year" if any(time % 86_400 for time in timed) else "short_date"
    labels = say.spec.labels or {}
    levels = [say.amounts([case.actual, case.predicted], "level") for case in worst]
    columns: dict[str, list[str]] = {
        "row": [Cell(str(case.row), case.row) if case.row else "" for case in worst],
        "id": [shortened(" · ".join(present(case.id, labels.get(case.group or "", case.group)))) for case in worst],
        "date": ["" if case.time is None else moment(say, evaluation, case.time, style) for case in worst],
        "holiday": [holiday_on(say, case.time) for case in worst],
        "actual": [real for real, _ in levels],
        "predicted": [predicted for _, predicted in levels],
        "miss": [_miss(say, case) for case in worst],
        "cost": [say.amount(case.cost, "total") if say.currency else "" for case in worst],
    }
    columns = {name: [cell or NO_FIGURE for cell in cells] for name, cells in columns.items() if any(cells)}
    note = say("faults.row_in_file", file=shortened(evaluation.data.source)) if evaluation.data.source else ""
    head, rows = say.columns(*columns), list(zip(*columns.values(), strict=True))
    prose = range(list(columns).index("actual"))
    kind = "percent" if say.spec.judge_by == "percent" else "worst"
    caption = say("faults.costliest" if say.priced else f"faults.{kind}")
    return Table(caption, head, rows, prose, note=say.join(unit_note, note), name=say("faults.worst_name"))


def _miss(say: Voice, case: WorstCase) -> Cell:
    error = case.predicted - case.actual
    in_percent = say.spec.judge_by == "percent" and case.actual > 0
    return say.amount(error / case.actual, "lean") if in_percent else say.amount(error, "signed")
