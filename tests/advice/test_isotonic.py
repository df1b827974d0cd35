from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harp_solitaire.advice.analysis.isotonic import never_rising


@given(st.lists(st.integers(0, 100), min_size=1, max_size=12))
def test_no_figure_rises_and_none_becomes_certain_by_fitting(points):
    fitted = never_rising(points)
    assert len(fitted) == len(points)
    assert all(one >= other for one, other in pairwise(fitted))
    for at, figure in enumerate(fitted):
        assert (figure == 100) == (100 in points[at:])
        assert (figure == 0) == (not any(points[at:]))
    assert never_rising(fitted) == fitted


@given(st.lists(st.integers(35, 65), min_size=1, max_size=12))
def test_a_rise_of_up_to_30_moves_no_figure_by_more_than_15(points):
    assert max(abs(a - b) for a, b in zip(points, never_rising(points), strict=True)) <= 15


@pytest.mark.parametrize(
    ("points", "fitted"),
    [
        ([60, 60, 60, 62], [60, 60, 60, 60]),
        ([70, 50, 53, 53, 53], [70, 50, 50, 50, 50]),  # The drop that the tutor stated stands.
        ([40, 40, 40, 50, 50, 50], [45] * 6),
        ([30, 100, 0, 0], [100, 100, 0, 0]),
    ],
)
def test_which_figures_give_way(points, fitted):
    assert never_rising(points) == fitted
