"""The layout of plots, as pictures and as Office's own charts."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regreport.formats import colours, lettering
from regreport.formats.charts.plots import draw
from regreport.formats.charts.scales import Scale, thinned
from regreport.formats.office.native import native
from regreport.formats.office.translation import design_of
from regreport.words.document import Bar, BarPlot, Chart, ColumnPlot, Line, LinePlot
from tests.formats.documents import CHINESE, LONG, document, plots

DOC = document()

numbers = st.sampled_from([0, 1e-9, -3e12, 5e14]) | st.floats(-100, 100).map(lambda value: round(value, 3))
names = st.sampled_from(["", "Night", LONG, CHINESE, "W" * 120, "a\nb", "<&>\x07"])
figures = st.sampled_from(["", "79%", "−$1,234,567 an hour", "1.2 million " + LONG])
tones = st.sampled_from(list(colours.FILLS))
marks = st.none() | st.tuples(numbers, names)
ticks = st.lists(st.tuples(numbers, figures), max_size=6)
legends = st.dictionaries(tones, names, max_size=3)
intervals = st.none() | st.tuples(numbers, numbers).map(sorted).map(tuple)
bars = st.lists(st.builds(Bar, names, numbers, figures, tones, interval=intervals), max_size=6)
bands = st.lists(st.tuples(numbers, numbers, numbers), max_size=3)
lines = st.builds(Line, names, st.lists(st.tuples(numbers, numbers), max_size=5), tones, band=bands)
spots = st.lists(st.tuples(numbers, numbers, names), max_size=2)
axes = st.tuples(names, names)
any_plot = (
    st.builds(BarPlot, bars, names, marks, legends)
    | st.builds(ColumnPlot, bars, ticks, ticks, axes, marks, legends)
    | st.builds(
        LinePlot,
        st.lists(lines, max_size=6),
        ticks,
        ticks,
        axes,
        spots,
        marks,
        st.none() | st.tuples(numbers, numbers, names),
    )
)


@given(any_plot)
def test_any_plot_is_drawn_with_every_label_inside_its_picture(plot):
    drawing = draw(plot)
    for text in drawing.texts:
        assert 0 <= text.span[0] <= text.span[1] <= drawing.width
        assert 5 <= text.y <= drawing.height


@given(any_plot)
def test_any_plot_makes_a_native_chart_whose_plot_lies_in_its_frame(plot):
    chart = Chart("Title", "Alt", plot)
    assert ElementTree.fromstring(native(chart, DOC, 250, 150, 8).xml).find(".//{*}ser") is not None
    left, top, width, height = design_of(chart, 250, 150, 8).area
    assert min(left, top, width, height) > 0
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


def test_a_wide_interval_does_not_flatten_the_bars():
    (left, _), (right, _), *_ = draw(BarPlot([Bar("a", 1, "1", interval=(0.5, 1e9))])).paths[0][1][0]
    assert right - left > 100


def test_thinned_ticks_keep_their_middle_one():
    ticks = [(value, str(value)) for value in range(-3, 4)]
    assert [value for value, _ in thinned(ticks, Scale((-3, 3), 0, 60), lambda _: 15)] == [-2, 0, 2]


def test_long_names_that_differ_at_the_end_stay_different():
    first, second = (lettering.wrapped(f"{LONG} {end}", 100, 8, most=2) for end in "AB")
    assert (len(first), first != second) == (2, True)
