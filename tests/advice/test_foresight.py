"""A key moment shows only the moves that make its point, and says how far ahead they lay."""

import pytest

from harp_solitaire import Game, Move, advice
from harp_solitaire.advice.analysis.foresight import BEYOND_THE_LADDER, depth_of, telling_moves
from harp_solitaire.engine.position_queries import on_any_foundation
from support.blunders import BEFORE, pinned
from support.players import up_to
from support.positions import lay_out

TABLE = lay_out(
    "2C | 7S", "KS QH", "3C | 8D 7C", "4C | JS", "8H", "2D", home="AD", waste="6H", stock="5C TH"
)


def moves(text):
    return tuple(map(Move.parse, text.split()))


@pytest.mark.parametrize(
    ("played", "line", "point"),
    [
        ("6H:w-1", "draw draw JS:4-2", "draw"),
        ("6H:w-1", "2D:6-f draw JS:4-2", "2D:6-f draw"),
        ("draw", "2D:6-f draw JS:4-2", "2D:6-f"),
        ("draw", "7C:3-5 6H:w-5 JS:4-2", "7C:3-5 6H:w-5"),
        ("7S:1-5", "draw draw JS:4-2", "draw draw JS:4-2"),
    ],
)
def test_the_point_ends_where_the_mistake_is_no_longer_on_offer(played, line, point):
    assert telling_moves(TABLE, Move.parse(played), moves(line)) == moves(point)


def test_the_rung_of_a_moments_depth_finds_its_point_and_the_one_below_does_not():
    [moment] = advice.analyse(pinned("draw")).moments

    def finds(ahead):
        game = up_to(pinned(), len(BEFORE))
        unseen = game.view.unseen
        while game.view.unseen == unseen:
            game.play(advice.coach_move(game, ahead=ahead))
        return on_any_foundation(moment.better[-1]) in map(on_any_foundation, game.moves)

    assert finds(moment.depth) and not any(map(finds, range(1, moment.depth)))
    assert moment.habit == "wait"


def test_a_point_that_no_rung_reaches_is_beyond_the_ladder():
    view = Game(TABLE).view
    assert depth_of(view, Move.parse("6H:w-1"), moves("AD:f-1")) == BEYOND_THE_LADDER
