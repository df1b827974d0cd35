from types import SimpleNamespace

import pytest

from harp_solitaire.advice.analysis.story import story

LAST_MOVE = "After the last move, the coach still wins 51%."


def told(chances, costs, mistakes=(), beyond_noise=(), won=False):
    moments = [SimpleNamespace(at=at, cost=costs[at]) for at in mistakes]
    return story(won, moments, chances, costs, 0, True, beyond_noise=beyond_noise)


def test_small_costs_are_no_mistake_and_no_good_play_either():
    said = story(False, [], [0.7] * 6, [0.04] * 5, 0, True)
    assert said.startswith("No clear mistake was found, but")
    assert story(False, [], [0.7, 0.4], [0], -0.3, True).endswith("the coach wins 40% from here.")


def test_a_low_accuracy_is_accounted_for_even_where_the_costs_are_small():
    figures = True, [], [0.98, 0.96, 1], [0.02, 0], 0, True
    assert story(*figures, accuracy=90).startswith("A well-played win")
    assert story(*figures, accuracy=29).endswith("small losses may have added up.")


def test_play_unlike_the_coachs_is_not_praised():
    assert story(True, [], [0.9, 1], [0], 0, False).endswith("most moves were not the coach's.")


@pytest.mark.parametrize(
    ("chances", "costs", "mistakes", "ending"),
    [
        ([0.7, 0.7, 0.51], [0, 0.16], [1], "54% after. With the new card, the coach wins 51%."),
        ([0.7, 0.7, 0.51], [0, 0.19], [1], "and 51% after."),
        ([0.8, 0.64, 0.51], [0.16, 0.16], [0, 1], LAST_MOVE),
        ([0.7, 0.54, 0.51], [0.16, 0], [0], LAST_MOVE),
        ([0.7, 0.54, 0.51], [0.16, 0.05], [0, 1], LAST_MOVE),
        ([0.57, 0.51, 0.51], [0.06, 0], [], f"may have added up. {LAST_MOVE}"),
        ([0.7, 0.7, 0.14], [0, 0.16], [1], "and 54% after."),
    ],
)
def test_a_story_of_faults_ends_with_a_fair_chance_and_says_it_once(
    chances, costs, mistakes, ending
):
    assert told(chances, costs, mistakes).endswith(ending)


def test_a_steep_fall_is_named_but_not_called_a_mistake_unless_it_was_confirmed():
    figures = [0.98, 0.82, 0.31, 0], [0.16, 0, 0.31]
    doubt = (
        "Move 3 may have been a mistake, but that was not confirmed: "
        "the coach wins 31% before it, and 0% after."
    )
    first = "Move 1 was a mistake: the coach wins 98% before it, and 82% after."
    assert told(*figures, [0], beyond_noise=[0, 2]) == f"{first} {doubt}"
    assert told(*figures, [], beyond_noise=[0, 2]).endswith(doubt)
    assert told(*figures, [0], beyond_noise=[0]) == first
    assert "confirmed" not in told(*figures, [2], beyond_noise=[0, 2])
    assert "confirmed" not in told([0.14, 0], [0.14], beyond_noise=[0])
