"""The report on one target."""

from collections.abc import Callable
from functools import partial

from regreport.record.schema import Evaluation, Record
from regreport.words import accuracy, rivals
from regreport.words.advice import decision_points
from regreport.words.appendix import analysis_blocks, method_blocks, small_print
from regreport.words.backtest import backtest_appendix, backtest_section
from regreport.words.backtest.horizons import reach_sentence
from regreport.words.backtest.past import previous_actual_note
from regreport.words.backtest.stages import harm_sentence
from regreport.words.content import ACCURACY, RIVALS, WHERE, Content, Phrased, Place, Point
from regreport.words.costs import costs_appendix, costs_section, where_it_comes_from
from regreport.words.document import ColumnPlot
from regreport.words.faults import doubt_questions, faults_section, finding_points, spot_points
from regreport.words.folds import stability
from regreport.words.heading import banner
from regreport.words.prices import price_sentence, price_table
from regreport.words.stance import lost_comparison, neither_will_do
from regreport.words.tiles import compared_by, tiles
from regreport.words.voice import Voice
from regreport.words.weak_spots import weak_spots
from regreport.words.what_if import near_flip
from regreport.words.where import where_question

Phrasing = Callable[[Voice, Evaluation], Phrased | None]

# By importance, and before the findings.
_QUALIFYING: list[tuple[Place, Phrasing]] = [
    (RIVALS, rivals.top_tenth),
    (ACCURACY, reach_sentence),
    (ACCURACY, accuracy.other_requirements),
    (RIVALS, previous_actual_note),
    (RIVALS, harm_sentence),
    (RIVALS, rivals.close_rivals),
]


def single_report(say: Voice, record: Record) -> Content:
    """While a doubt stands, page one is about that doubt alone."""

    spots = [] if record.doubted else weak_spots(say, record)
    chosen = [*decision_points(say, record, spots), *small_print(say, record)]
    if record.doubted:
        questions = doubt_questions(say, record)
        sections = [faults_section(say, record)]
    else:
        first = accuracy.accuracy_question(say, record)
        questions = [first, rivals.rivals_question(say, record), where_question(say, record, spots)]
        chosen.append(Point(ACCURACY, partial(accuracy.what_counts, say, record), essential=True))
        chosen.append(Point("costs", partial(where_it_comes_from, say, record)))
        chosen.append(Point(ACCURACY, partial(accuracy.unsettled, say, record), carried_over=False))
        chosen.append(Point(ACCURACY, partial(accuracy.rule_fails_too, say, record), essential=True))
        if near_flip(record):  # a step asks to confirm the prices
            chosen.append(Point(RIVALS, partial(price_table, say), "prices", carried_over=False))
        chosen += [*rivals.catches(say, record), *spot_points(say, record, spots)]
        chosen += [  # later pages have the reach in a chart, and every requirement in a table
            Point(place, partial(phrasing, say, record), carried_over=place != ACCURACY)
            for place, phrasing in _QUALIFYING
        ]
        # The prices stand beside the chart of the two sides, or else beside that of the costs.
        in_points = compared_by(say, record) == "cost" and not say.currency  # which mean nothing without them
        by_side = any(isinstance(chart.plot, ColumnPlot) for chart in first.charts)
        beside: Place = RIVALS if in_points else "costs" if not say.currency else ACCURACY if by_side else RIVALS
        chosen.append(Point(beside, partial(price_sentence, say), essential=in_points))
        chosen += finding_points(say, record, spots)
        chosen += [
            Point(RIVALS, partial(price_table, say), "prices"),
            rivals.what_if(say, record),
            Point(
                RIVALS if compared_by(say, record) == record.headline.metric else "appendix",
                partial(accuracy.why_this_measure, say, record),
            ),
            Point(ACCURACY, partial(stability, say, record)),
        ]
        charts = [spot.titled for spot in spots[1:] if spot.adds_to_its_sentence]
        forecasts = backtest_section(say, record, questions[WHERE].charts)
        sections = [forecasts, costs_section(say, record), faults_section(say, record, charts)]
    if questions[ACCURACY].joins:
        chosen = [each._replace(place=RIVALS) if each.place == ACCURACY else each for each in chosen]
    parts = (analysis_blocks, costs_appendix, backtest_appendix, method_blocks)
    appendix = [block for part in parts for block in part(say, record)]
    by_comparison = lost_comparison(record) and (questions[ACCURACY].joins or not neither_will_do(record))
    deciding = RIVALS if by_comparison and not record.doubted else ACCURACY
    return Content(banner(say, record), tiles(say, record), questions, (), (), sections, appendix, chosen, deciding)
