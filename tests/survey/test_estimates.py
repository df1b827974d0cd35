import numpy as np
import pytest
from scipy.stats import binomtest

from harp_solitaire.coach.chances.statistics import wilson
from harp_solitaire.survey.estimates import Tally, compare, paired
from harp_solitaire.survey.playing import Row

OUTCOMES = {"w": "won", "l": "lost", "?": "unknown"}


def games(letters):
    return [Row(str(n), OUTCOMES[letter]) for n, letter in enumerate(letters)]


@pytest.mark.parametrize(("won", "deals"), [(0, 1), (1, 1), (0, 1000), (7, 30), (19990, 20000)])
def test_the_interval_is_wilsons(won, deals):
    reference = binomtest(won, deals).proportion_ci(method="wilson")
    assert wilson(won / deals, deals) == pytest.approx(tuple(reference))


def test_unknowns_count_as_lost_below_and_as_won_above():
    tally = Tally.of(games("wwwww??lll"))
    assert tally.bounds == (0.5, 0.7)
    assert tally.interval == (wilson(0.5, 10)[0], wilson(0.7, 10)[1])


def test_a_comparison_spans_every_way_that_the_unknowns_could_fall():
    found = compare(games("wwwlll???w"), games("wl?wl?wl?l"))
    assert (found["only_here"], found["only_there"]) == (2, 1)
    assert found["bounds"] == [(4 - 6) / 10, (7 - 3) / 10]
    assert found["interval"] == [paired(2, 4, 10)[0], paired(5, 1, 10)[1]]


@pytest.mark.parametrize(("gain", "loss", "deals"), [(0.1, 0.05, 200), (0.02, 0.03, 2000)])
def test_the_paired_interval_covers_the_truth_19_times_in_20(gain, loss, deals):
    draws = np.random.default_rng(0).multinomial(deals, [gain, loss, 1 - gain - loss], 4000)
    intervals = [paired(gained, lost, deals) for gained, lost, _ in draws]
    assert 0.94 < np.mean([low <= gain - loss <= high for low, high in intervals]) < 0.965
