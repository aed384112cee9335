"""The third question: where does it go wrong?"""

import statistics

from regreport.record.figures import Finding, Range, Shortfall, Slice
from regreport.record.schema import Evaluation
from regreport.words.document import BarPlot, Chart, Question
from regreport.words.findings import evidence, faults, finding_part
from regreport.words.language import capital
from regreport.words.places import segments, when, where
from regreport.words.plots import bar_chart, better_axis, metric_bar
from regreport.words.requirements import by_urgency, requirement_on
from regreport.words.slices import segment_chart, tenths_chart, time_chart, value_in, worst_first
from regreport.words.voice import Voice, badness, direction

_NAMED = 2  # places in the answer
_LEAST_ROWS = 30
_WEIGHTY = 0.05  # share of the cost
_POINTS, _TIMES = 0.08, 1.3  # by which a bar stands out: below the overall share, or above the overall miss
_ROWS_A_BAR = 3  # with fewer, bars over time would show single rows, which page one never does


def weak_places(say: Voice, evaluation: Evaluation) -> list[Finding | Shortfall]:
    """Segments that fail a requirement, and by more than the whole does; then those that a finding is about."""
    decided = [each for about in evaluation.decision.reasons for each in about.shortfalls or [] if each.column]
    short = [each for each in evaluation.shortfalls if each.column and _below_the_rest(evaluation, each)]
    order = [each.metric for each in by_urgency(evaluation)]
    short.sort(key=lambda each: (order.index(each.metric), -badness(each.metric, each.estimate.value or 0)))
    found: list[Finding | Shortfall] = [each for each in faults(evaluation) if each.column]
    found.sort(key=lambda each: not _misses_limit(say, evaluation, each))
    places: dict[tuple[str | None, ...], Finding | Shortfall] = {}
    for place in (*decided, *short[:_NAMED], *found):
        places.setdefault((place.column, place.value, _second_column(place)), place)
    return list(places.values())


def _misses_limit(say: Voice, evaluation: Evaluation, place: Finding | Shortfall) -> bool:
    """Whether its bar lies on the wrong side of the requirement's line."""
    metric, ranked = worst_first(say, evaluation, place.column or "")
    limit = None if _second_column(place) else requirement_on(evaluation, metric)
    own = [value_in(part, metric) or 0 for part in ranked if part.label == place.value]
    return bool(limit and own and badness(metric, own[0]) > badness(metric, limit.target))


def missing_the_limit(say: Voice, evaluation: Evaluation) -> str:
    """The weak places that missed a requirement in this test, as a phrase."""
    places = weak_places(say, evaluation)
    return _named(say, [p for p in places if isinstance(p, Shortfall) or _misses_limit(say, evaluation, p)][:_NAMED])


def _past_the_limit(say: Voice, evaluation: Evaluation, columns: list[str]) -> tuple[str, str] | None:
    """A bar past the requirement's line, proven or not. Weak spots that are within the limit must not hide it."""
    for column in columns if weak_places(say, evaluation) and not missing_the_limit(say, evaluation) else ():
        metric, worst = worst_first(say, evaluation, column)[0], standing_out(say, evaluation, column)
        limit, value = requirement_on(evaluation, metric), value_in(worst, metric) if worst else None
        if (
            worst
            and limit
            and worst.rows >= _LEAST_ROWS
            and badness(metric, value or 0) > badness(metric, limit.target)
        ):
            return column, worst.label or ""
    return None


def _second_column(place: Finding | Shortfall) -> str | None:
    return place.and_column if isinstance(place, Finding) else None


def _below_the_rest(evaluation: Evaluation, shortfall: Shortfall) -> bool:
    """Where the whole fails too, a segment is news only if its whole range is worse."""
    metric, estimate = shortfall.metric, shortfall.estimate
    overall = badness(metric, evaluation.metrics[metric].value or 0)
    return all(badness(metric, bound) > overall for bound in estimate.interval or [estimate.value or 0])


def bad_times(evaluation: Evaluation) -> list[Range]:
    spans = [span for finding in faults(evaluation) for span in finding.spans or []]
    return spans or [each.span for each in evaluation.shortfalls if each.span and not each.column][:1]


def place_chart(say: Voice, evaluation: Evaluation, column: str) -> Chart | None:
    places = [each for each in weak_places(say, evaluation) if each.column == column]
    dark = [each.value for each in places if not _second_column(each)]
    return segment_chart(say, evaluation, column, dark)


def columns_by_weakness(say: Voice, evaluation: Evaluation) -> list[str]:
    def worst(column: str) -> float:
        metric, ranked = worst_first(say, evaluation, column)
        return max((badness(metric, value_in(p, metric) or 0) for p in ranked if p.rows >= _LEAST_ROWS), default=-9)

    columns = sorted(evaluation.series.segments if evaluation.series else (), key=worst, reverse=True)
    named = [each.column for each in weak_places(say, evaluation) if each.column in columns]
    return list(dict.fromkeys([*filter(None, named), *columns]))


def weak_spots_question(say: Voice, evaluation: Evaluation, said: str) -> Question:
    """`said` is what the banner and the steps tell, which is not repeated."""
    ask = say("question.where")
    if evaluation.doubted:
        return Question(ask, say("answer.doubt_first"), [*filter(None, [tenths_chart(say, evaluation)])])
    columns, told = columns_by_weakness(say, evaluation), [evidence(say, evaluation, f) for f in faults(evaluation)]
    first = [evidence(say, evaluation, each) for each in weak_places(say, evaluation)[:1] if isinstance(each, Finding)]
    text = [each for each in dict.fromkeys([*told[:1], *first, *told]) if each not in said]
    charts = _charts(say, evaluation, columns, alone=not text)
    if len(charts) == 2:  # then there is room only for one fault
        weighty = [each for at, each in enumerate(told) if not at or faults(evaluation)[at].stake >= _WEIGHTY]
        text = [each for each in text if each in weighty][:1]
    unsegmented = any(check.reason == "no_segments" for check in evaluation.checks if check.code == "weak_segment")
    if unsegmented and not told and not evaluation.data.shortage:
        text = [say("answer.no_segments")]
    return Question(ask, _answer(say, evaluation, columns, said), charts, text[:2])


def _charts(say: Voice, evaluation: Evaluation, columns: list[str], alone: bool) -> list[Chart]:
    """The weakest column, and the times. A further chart fills a place that neither these nor any text takes."""
    if not evaluation.series or not evaluation.metrics["mae"].value or evaluation.data.rows_used < _LEAST_ROWS:
        return []
    places, by_time = weak_places(say, evaluation), evaluation.series.by_time
    by_column = [place_chart(say, evaluation, column) for column in columns[:2]]
    first = (_own_chart(say, evaluation, places[0]) if places else None) or next(iter(by_column), None)
    if past := _past_the_limit(say, evaluation, columns):
        first = place_chart(say, evaluation, past[0])
        by_column = [each for each in by_column if each != first]
    pooled = by_time and statistics.median(part.rows for part in by_time) >= _ROWS_A_BAR
    charts = [*filter(None, [first, time_chart(say, evaluation, bad_times(evaluation)) if pooled else None])]
    further = [*filter(None, [*by_column[1:], tenths_chart(say, evaluation)])]
    return (charts + further[:1])[:2] if alone or not charts else charts


def _own_chart(say: Voice, evaluation: Evaluation, place: Finding | Shortfall) -> Chart | None:
    """Where its column's chart would hide a weak spot, it stands beside rows with similar predictions."""
    metric, ranked = worst_first(say, evaluation, place.column or "")
    overall = badness(metric, evaluation.metrics[metric].value or 0)
    below = [part.label for part in ranked if badness(metric, value_in(part, metric) or 0) > overall]
    if not isinstance(place, Finding) or (place.value in below and not place.and_column):
        return None
    names = {"mape": "mape", "wape": "wape", "cost": "cost", "miss": "mae"}
    for name, metric in names.items():
        own, similar = place.figures.get(name), place.figures.get(f"similar_{name}")
        if own and similar and badness(metric, own.value) > badness(metric, similar.value):
            bars = [
                metric_bar(say, capital(where(say, place)), metric, own.value, True),
                metric_bar(say, say("chart.similar"), metric, similar.value),
            ]
            return bar_chart(say, better_axis(say, metric), BarPlot(bars))
    return None


def _answer(say: Voice, evaluation: Evaluation, columns: list[str], said: str) -> str:
    found, places, spans = faults(evaluation), weak_places(say, evaluation), bad_times(evaluation)
    general = [each for each in found[:1] if not each.column and not each.spans]
    spans = spans if not general or any(each.spans for each in found) else []
    slots = {"where": _named(say, places[:_NAMED]), "when": when(say, evaluation, spans), "count": len(spans)}
    kind = "_".join(name for name, some in (("places", places), ("times", spans)) if some)
    titles = [finding_part(say, evaluation, each, "title") for each in general]
    sentences = [say("answer.lately") if title in said else title for title in titles]  # the banner tells of a decline
    sentences += [say(f"answer.{kind}{'_counted' * (len(spans) > 1)}", **slots)] if kind else []
    if past := _past_the_limit(say, evaluation, columns):
        sentences.append(say("answer.lowest", where=segments(say, past[0], [past[1]])))
    if sentences:
        return say.join(*sentences)
    if evaluation.data.shortage or evaluation.finding("too_few_rows", "segment_untested"):
        return say("answer.too_little")
    lowest = standing_out(say, evaluation, columns[0]) if columns else None
    if not lowest:
        return say("answer.nowhere")
    return say("answer.lowest", where=segments(say, columns[0], [lowest.label or ""]))


def _named(say: Voice, places: list[Finding | Shortfall]) -> str:
    if len({each.column for each in places}) == 1 and not any(map(_second_column, places)):
        return segments(say, places[0].column or "", [each.value or "" for each in places])
    first, *second = [where(say, each) for each in places] or [""]
    return say("place.also", first=first, second=second[0]) if second else first


def standing_out(say: Voice, evaluation: Evaluation, column: str) -> Slice | None:
    """The segment that stands out in a column's chart, proven fault or not, so that no words deny what it shows."""
    metric, ranked = worst_first(say, evaluation, column)
    overall, worst = evaluation.metrics[metric].value, value_in(ranked[0], metric) if ranked else None
    if overall is None or worst is None:
        return None
    clear = overall - worst >= _POINTS if direction(metric) == "higher" else abs(worst) > _TIMES * abs(overall)
    named = any((each.column, each.value) == (column, ranked[0].label) for each in weak_places(say, evaluation))
    return ranked[0] if clear or named else None
