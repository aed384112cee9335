"""The layout of plots, as pictures and as Office's own charts."""

from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regreport.formats import colours, lettering
from regreport.formats.charts.drawing import Scale
from regreport.formats.charts.plots import draw
from regreport.formats.charts.scales import tick_labels
from regreport.formats.office.charts import design_of
from regreport.formats.office.native import files_of
from regreport.words.document import Bar, BarPlot, Callout, Chart, ColumnPlot, Line, LinePlot, Table
from tests.formats.documents import CHINESE, LONG, document, plots

DOC = document()

numbers = st.sampled_from([0, 1e-9, -3e12, 5e14]) | st.floats(-100, 100).map(lambda value: round(value, 3))
names = st.sampled_from(["", "Night", LONG, CHINESE, "W" * 120, "a\nb", "<&>"])
figures = st.sampled_from(["", "79%", "−$1,234,567 an hour", "1.2 million " + LONG])
tones = st.sampled_from(list(colours.FILLS))
marks = st.none() | st.tuples(numbers, names)
ticks = st.lists(st.tuples(numbers, figures), max_size=6)
callouts = st.lists(st.builds(Callout, names, st.integers(0, 2), st.integers(2, 5), tones), max_size=4)
bars = st.lists(st.builds(Bar, names, numbers, figures, tones), max_size=6)
bands = st.lists(st.tuples(numbers, numbers, numbers), max_size=3)
lines = st.builds(Line, names, st.lists(st.tuples(numbers, numbers), max_size=5), tones, band=bands)
axes = st.tuples(names, names)
any_plot = (
    st.builds(BarPlot, bars, names, marks)
    | st.builds(ColumnPlot, bars, ticks, ticks, axes, marks, callouts=callouts)
    | st.builds(LinePlot, st.lists(lines, max_size=6), ticks, ticks, axes, mark=marks)
)


@given(any_plot)
def test_any_plot_is_drawn_with_every_label_inside_its_picture(plot):
    drawing = draw(plot)
    for text in drawing.texts:
        assert 0 <= text.span[0] <= text.span[1] <= drawing.width
        assert 5 <= text.y <= drawing.height


@given(any_plot)
def test_any_plot_makes_a_native_chart_whose_plot_lies_in_its_frame(plot):
    design = design_of(Chart("Title", "Alt", plot), 250, draw(plot, 250).height + 4, 8)
    assert ElementTree.fromstring(files_of(design, DOC, 8).xml).find(".//{*}ser") is not None
    left, top, width, height = design.area
    assert min(left, top) >= 0 < min(width, height)
    assert max(left + width, top + height) <= 1


@pytest.mark.parametrize("name", ["Evening rush", LONG, CHINESE, "W" * 120])
def test_no_two_labels_overlap(name):
    for plot in plots(name).values():
        for first, second in combinations(draw(plot).texts, 2):
            apart = first.span[1] <= second.span[0] or second.span[1] <= first.span[0]
            assert apart or abs(first.y - second.y) >= 8, (first, second)


def test_bars_start_at_zero_and_are_as_long_as_their_values():
    drawing = draw(BarPlot([Bar("a", 80, "80"), Bar("b", 20, "20"), Bar("c", -40, "−40")], mark=(100, "Required")))
    ends = [(outline[0][0], outline[1][0]) for outline in drawing.paths[0][1]]
    zero, mark = ends[0][0], drawing.paths[-1][1][0][0][0]
    assert [(start, 100 * (end - zero) / (mark - zero)) for start, end in ends] == [
        (zero, pytest.approx(value)) for value in (80, 20, -40)
    ]


def test_thinned_ticks_keep_their_middle_one():
    ticks = [(value, str(value)) for value in range(-3, 4)]
    assert [label.text for label in tick_labels(ticks, Scale((-3, 3), 0, 48), (-9, 99))] == ["-2", "0", "2"]


def test_a_negative_bars_figure_stands_on_its_own_side_of_zero():
    drawing = draw(BarPlot([Bar("a", 15, "high", "high"), Bar("b", -15, "low", "low")]))
    (_, (high_end, _), *_), (_, (low_end, _), *_) = (outlines[0] for _, outlines in drawing.paths[:2])
    spans = {text.text: text.span for text in drawing.texts}
    assert spans["low"][1] < low_end < high_end < spans["high"][0]


@pytest.mark.parametrize("plot", [plots("")["misses"], plots("")["days"]])
def test_a_callout_stands_over_its_own_columns_and_hides_none(plot):
    drawing = draw(plot)
    x, y = drawing.scales
    for callout in plot.callouts:
        (label,) = (text for text in drawing.texts if text.text == callout.text)
        left, right = label.span
        assert left < x((callout.first + callout.last + 1) / 2) < right
        assert all(label.y < y(bar.value) for index, bar in enumerate(plot.bars) if left < x(index + 0.5) < right)


def test_callouts_that_crowd_each_other_give_way_to_the_first():
    callouts = [Callout(f"Holiday {day}", day, day) for day in range(40, 46)]
    written = [text.text for text in draw(ColumnPlot([Bar("", 1)] * 90, [(0, "May")], callouts=callouts)).texts]
    assert written[0] == "Holiday 40"
    assert "Holiday 45" not in written


def test_the_tones_differ_in_greyscale():
    luminances = sorted(colours._luminance(list(bytes.fromhex(fill[1:]))) for fill in colours.FILLS.values())
    assert min((lighter + 0.05) / (darker + 0.05) for darker, lighter in pairwise(luminances)) > 1.4


def test_a_crowded_table_wraps_its_dates_before_it_breaks_a_word():
    table = Table("", ["Decision", *["Up to"] * 5], [["No requirement", *["31 December 2011"] * 5]])
    assert lettering.column_widths(table, 450, 9)[0] > lettering.width("requirement", 9, True) + 12
    assert lettering.column_widths(table, 600, 9)[1] > lettering.width("31 December 2011", 9, True) + 12


def test_long_names_that_differ_at_the_end_stay_different():
    first, second = (lettering.wrapped(f"{LONG} {end}", 100, 8, most=2) for end in "AB")
    assert (len(first), first != second) == (2, True)
