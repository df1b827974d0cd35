"""In a game that is won, hints go straight home."""

import pytest

from harp_solitaire import Game, Move
from harp_solitaire.advice import hint, play_out
from harp_solitaire.coach.planning.going_home import without_detours
from harp_solitaire.engine.autoplay import finishing_moves
from harp_solitaire.engine.game import positions_of
from support.positions import lay_out


@pytest.mark.parametrize(
    ("name", "number"),
    [("harp", 4), ("harp", 11), ("easy-harp", 2), ("klondike", 13), ("canfield", 4)],
)
def test_once_finish_is_offered_the_coach_plays_its_moves(name, number):
    game = play_out(Game.deal(name, number))
    offers = enumerate(map(finishing_moves, positions_of(game)))
    at, finish = next((at, moves) for at, moves in offers if moves)
    assert [*game.moves[at:]] == finish


@pytest.mark.parametrize("level", ["quick", "strong"])
def test_hints_in_a_won_game_are_sure_and_warn_of_nothing(level):
    columns = "KH QS", "KD QC", "KC", "KH", "KS QD JS", "", "KD QS JH", "KS QD", "KC QH JS TH"
    home = "TS QH QC 8H TS JD JC TD"
    game = Game(lay_out(*columns, home=home, waste="9H JD", pass_number=3))
    while (given := hint(game, level)).move:
        assert (given.move.target[0], given.chance, given.aside) == ("f", 1, None)
        game.play(given.move)
    assert game.won


def test_a_stock_that_wins_in_any_order_is_played_out_unseen():
    game = Game(lay_out("KS QH", "KC", game="klondike", home="JS 9H JC 9D"))
    assert game.view.unseen
    assert hint(game).chance == 1
    assert all(move.target[0] == "f" for move in play_out(game).moves if move.card)


def test_a_plan_that_keeps_a_win_does_not_end_in_a_move_that_the_next_takes_back():
    positions = positions_of(play_out(Game.deal("canfield", 181)))
    assert positions[-1].won
    assert len(set(positions)) == len(positions)


def test_detours_are_left_out_and_needed_moves_stay():
    def direct(line):
        return " ".join(map(str, without_detours(table, [*map(Move.parse, line.split())])))

    table = lay_out("6S 5H", "6C", "6S", "9D 8S", "9H", waste="5D", pass_number=2)
    assert direct("8S:4-5 5H:1-2 5H:2-3 5D:w-1") == "5H:1-2 5D:w-1"
    assert direct("5H:1-2 5H:2-1 5D:w-3") == "5D:w-3"
