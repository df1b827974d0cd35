import threading

from harp_solitaire import DRAW, Game, solve
from harp_solitaire.advice import review
from harp_solitaire.engine.position_queries import positions_along
from support.positions import lay_out


def wins_from(game, found):
    return positions_along(game.start, [*game.moves[: found.last_winnable], *found.better])[-1].won


def test_a_game_that_can_still_be_won_has_no_losing_move():
    game = Game.deal("harp", 1)
    game.play("draw")
    found = review(game)
    assert (found.last_winnable, found.played, found.proven) == (1, None, False)
    assert wins_from(game, found)


def test_a_game_of_nothing_but_draws_is_traced_back_to_a_win():
    game = Game.deal("klondike", 1, {"passes": 1})
    while game.position.stock:
        game.play("draw")
    shares = []
    found = review(game, seconds=60, progress=shares.append)
    assert (found.played, found.proven, found.lost_from) == (DRAW, True, found.last_winnable + 1)
    assert wins_from(game, found)
    assert found.better[0] != DRAW
    assert (found.last_winnable, found.coach_agrees) == (3, False)
    after = positions_along(game.start, game.moves)[found.lost_from]
    assert solve(after).verdict == "unwinnable"
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_game_lost_from_the_start_has_no_winnable_position():
    game = Game(lay_out("6S 5H", "6C", rest="waste", waste="QC", pass_number=3))
    game.play("5H:1-2")
    found = review(game)
    assert (found.last_winnable, found.proven, found.better) == (None, True, ())


def test_without_a_search_only_the_known_line_is_claimed():
    game = Game.deal("harp", 1)
    known = solve(game).moves
    for move in known[:20]:
        game.play(move)
    while game.position.stock:
        game.play("draw")
    cancel = threading.Event()
    cancel.set()
    found = review(game, known, cancel=cancel)
    assert found.last_winnable >= 20
    assert not found.proven
    assert wins_from(game, found)


def test_a_won_game_was_winnable_to_the_end():
    game = Game.deal("klondike", 1)
    for move in solve(game).moves:
        game.play(move)
    assert review(game).last_winnable == len(game.moves)
