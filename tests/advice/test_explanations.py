"""The words of a key moment's "why"."""

from types import SimpleNamespace

import pytest

from harp_solitaire import Move
from harp_solitaire.advice.analysis.explanations import explain
from harp_solitaire.advice.analysis.moments import Moment
from harp_solitaire.engine.position import as_position
from support.claims import judge_moment
from support.positions import lay_out


def why(table, worse, better):
    worse, better = (tuple(map(Move.parse, line.split())) for line in (worse, better))
    text = explain(as_position(table.view), worse, better).text
    moment = SimpleNamespace(why=text, played=worse[:1], continuation=worse[1:], line=better)
    assert all(holds for _, holds in judge_moment(table, moment)), text
    return text


TABLE = lay_out(
    "6D", "7S", "2D | QS", "4H 3S", "4D", "3C | 9H", "TS", "TC", "5S", stock="8C", waste="KH"
)


def test_only_the_moves_that_a_passed_card_needs_are_counted():
    text = why(TABLE, "draw", "3S:4-5 4H:4-9 6D:1-2 KH:w-1 QS:3-1")
    assert text.startswith("You passed the K♥, which can go to column 1 after 1 other move.")


def test_a_card_that_can_go_at_once_needs_no_other_move():
    table = lay_out("7S", "4H 3S", "4D", "2D | 5C", waste="6D")
    assert why(table, "draw", "3S:2-3 6D:w-1 5C:4-1").startswith(
        "You passed the 6♦, which can go to column 1."
    )


def test_a_long_preparation_is_counted_without_the_moves_that_do_not_help():
    table = lay_out("9C 8D 7C 6D", "7S", "8H", "9S", "4H 3S", "4D", "2D | 7S", waste="8H")
    text = why(table, "draw", "3S:5-6 6D:1-2 7C:1-3 8D:1-4 8H:w-1 7S:7-1")
    assert "after 3 other moves." in text


def test_events_are_told_in_the_order_in_which_they_happen():
    assert why(TABLE, "draw", "6D:1-2 KH:w-1 QS:3-1").endswith(
        "The coach empties column 1. The coach then plays the K♥ from the waste. "
        "The coach then turns over a card in column 3."
    )
    table = lay_out("5S", "7S", "2D | QS", waste="KH 6D")
    assert why(table, "draw", "6D:w-2 5S:1-2 KH:w-1 QS:3-1").endswith(
        "The coach plays the 6♦ from the waste. The coach also empties column 1. "
        "The coach then plays the K♥ from the waste. The coach then turns over a card in column 3."
    )


@pytest.mark.parametrize(
    ("worse", "better", "ending"),
    [
        ("draw", "9H:6-7", "you covered the K♥ before the new card could offer it a place."),
        ("3S:4-5 9H:6-7", "9H:6-7", "The better way leaves the 3♠ where it is."),
        ("9H:6-8", "9H:6-7", "The better way moves the 9♥ to column 7 instead."),
        ("9H:6-7", "3S:4-5 9H:6-7", "The better way moves the 9♥ there too, but later."),
    ],
)
def test_where_no_count_differs_it_says_how_the_lines_part(worse, better, ending):
    assert why(TABLE, worse, better).endswith(ending)


def test_what_the_coach_gets_never_comes_first_as_if_the_mistake_led_to_it():
    worse, better = (Move.parse("9H:6-8"),), (Move.parse("9H:6-7"),)
    theme, text = explain(as_position(TABLE.view), worse, better)
    moment = Moment(0, worse, better, 0.1, text, theme, ())
    start = "There is a better way. The coach turns over a card in column 6."
    assert moment.to_json()["in_short"] == start
