"""Moves that reach the host after another window has moved in the same game."""

import pytest

from harp_solitaire import IllegalMoveError
from harp_solitaire.play import assistance, settings
from harp_solitaire.play.results.statistics import balance
from harp_solitaire.play.transfer import overtaken
from support.api import WIN

FIGURES = "played", "won", "clean_wins", "streak", "best_ms"


def keep(player, game, moves, undos=0):
    return player.run(overtaken.keep, game, moves, 90_000, undos).id


def test_the_win_counts_once_and_the_other_windows_game_is_no_loss(player):
    player.run(settings.change, {"scoring": "vegas"})
    game = player.deal("draw", "draw", "draw", "draw")
    copy = keep(player, game, WIN)
    kept = player.export()
    assert (keep(player, game, WIN), player.export()) == (copy, kept)
    assert player.read(game)["moves"] == ["draw"] * 4
    player.deal(deal=2)
    assert player.figures(*FIGURES) == (1, 1, 1, 1, 90_000)
    assert player.run(balance, 0, None)["balance"] == 416


def test_moves_that_go_on_from_the_other_windows_stay_in_the_same_game(player):
    game = player.deal(WIN[0])
    assert keep(player, game, WIN) == game
    assert [each["result"] for each in player.history()] == ["won"]


@pytest.mark.parametrize("help_taken", ["undo", "peek", "another game"])
def test_a_win_with_help_is_not_clean(player, help_taken):
    game = player.deal("draw", "draw", "draw", "draw")
    if help_taken == "peek":
        player.run(assistance.give, game, 4, assistance.Help({}, peeked=True))
    if help_taken == "another game":
        player.deal("draw", practice=True)
    keep(player, game, WIN, undos=int(help_taken == "undo"))
    assert player.figures("won", "clean_wins") == (1, 0)


def test_a_copy_that_is_kept_unfinished_counts_when_it_is_won(player):
    game = player.deal("draw", "draw", "draw", "draw")
    player.play(keep(player, game, WIN[:9]), *WIN[9:])
    player.deal(deal=2)
    assert player.figures("played", "won") == (1, 1)


def test_an_illegal_move_changes_nothing(player):
    game = player.deal("draw")
    before = player.export()
    with pytest.raises(IllegalMoveError):
        keep(player, game, ["draw", "redeal"])
    assert player.export() == before


def test_an_undo_in_the_other_window_spoils_a_clean_win(player):
    game = player.deal("draw", "draw", "draw", "draw")
    player.act(game, "undo")
    keep(player, game, WIN, undos=0)
    assert player.figures("won", "clean_wins") == (1, 0)
