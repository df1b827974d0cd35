"""What a player of one's own needs: cards, runs and distinct moves."""

import random
import subprocess
import sys

import pytest

from harp_solitaire import (
    GAMES,
    HIDDEN,
    Game,
    IllegalMoveError,
    is_red,
    rank_of,
    suit_of,
    turns_a_card,
)
from harp_solitaire.engine.position_queries import layout_of
from support.positions import lay_out


def test_a_cards_rank_suit_and_colour():
    assert [(rank_of(c), suit_of(c), is_red(c)) for c in ("AS", "TD", "KH", "2C")] == [
        (1, "S", False),
        (10, "D", True),
        (13, "H", True),
        (2, "C", False),
    ]


@pytest.mark.parametrize("helper", [rank_of, suit_of, is_red])
def test_an_unseen_card_has_none_of_them(helper):
    with pytest.raises(ValueError, match="has not been seen"):
        helper(HIDDEN)
    with pytest.raises(ValueError, match="is not a card"):
        helper("10H")


def test_runs_and_the_cards_that_a_move_takes():
    view = lay_out("3D | 9S 8H 7C", "9C", "TD", game="gargantua").view
    assert (view.run(1), view.run("2"), view.run(4)) == (("9S", "8H", "7C"), ("9C",), ())
    assert view.cards_moved("8H:1-2") == ("8H", "7C") and view.cards_moved("draw") == ()
    assert turns_a_card(view, "9S:1-3") and not turns_a_card(view, "8H:1-2")
    with pytest.raises(IllegalMoveError, match="not face up in column 1"):
        turns_a_card(view, "KD:1-3")
    for illegal in ("9S:1-2", "9S:1-16"):
        with pytest.raises(IllegalMoveError):
            turns_a_card(view, illegal)


def test_equal_foundations_and_spaces_are_listed_once():
    table = lay_out("AS", "3D | KH", "KC")
    assert [*map(str, table.distinct_moves())] == ["draw", "AS:1-f1", "KH:2-4"]


@pytest.mark.parametrize("name", GAMES)
def test_distinct_moves_reach_every_table_that_legal_ones_do(name):
    def reached(moves):
        tables = map(position.after, moves)
        return {(layout_of(t), t.stock, t.waste, t.reserve) for t in tables}

    position, chance = Game.deal(name, 3).position, random.Random(3)
    for _ in range(150):
        here = layout_of(position), position.stock, position.waste, position.reserve
        if not (moves := position.distinct_moves()):
            break
        assert reached(moves) == reached(position.legal_moves()) - {here}
        position = position.after(chance.choice(moves))


def test_the_package_alone_leads_to_advice_and_surveys():
    program = """
import sys, harp_solitaire as hs
assert {"advice", "survey", "rank_of"} <= set(dir(hs)) and "engine" not in dir(hs)
assert "harp_solitaire.survey" not in sys.modules
assert callable(hs.advice.hint) and callable(hs.survey.run)
assert not {"numba", "pyarrow", "matplotlib"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
