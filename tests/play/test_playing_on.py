"""Play on from here: the game stays whole, and it and its copies count as one."""

import pytest

from harp_solitaire import HarpError, IllegalMoveError
from harp_solitaire.play import assistance, settings
from harp_solitaire.play.games import copies
from harp_solitaire.play.results.statistics import balance
from support.api import WIN

FIGURES = "played", "won", "clean_wins", "streak"


def play_on(player, game, moves):
    return player.run(copies.play_on, game, moves).id


@pytest.fixture
def lost(player):
    game = player.deal(*WIN[:20], "draw", elapsed_ms=9000)
    player.act(game, "resign")
    return game


def test_a_lost_game_stays_whole_and_its_copy_wins_it_once_without_mending_the_streak(player, lost):
    before = player.read(lost)
    for _ in range(2):
        copy = play_on(player, lost, WIN[:10])
        assert player.read(copy)["moves"] == before["moves"][:10]
        assert player.play(copy, *WIN[10:])["clean"] is False
        assert player.figures(*FIGURES, "best_ms") == (1, 1, 0, 0, 9000)
    assert player.read(lost) == before
    assert len(player.history()) == 3


def test_a_copy_that_is_ended_or_left_is_no_second_loss(player, lost):
    player.act(play_on(player, lost, WIN[:10]), "resign")
    assert player.read(play_on(player, lost, WIN[:5]))["counted"] is False
    player.deal(deal=5)
    assert player.figures(*FIGURES) == (1, 0, 0, 0)


def test_a_won_game_cannot_be_won_again_for_the_statistics_or_for_vegas(player):
    player.run(settings.change, {"scoring": "vegas"})
    won = player.deal(*WIN, elapsed_ms=9000)
    before = player.figures(*FIGURES, "best_ms", "fewest_moves"), player.run(balance, 0, None)
    copy = play_on(player, won, WIN[:-1])
    player.act(copy, "redo")
    play_on(player, copy, WIN)
    play_on(player, won, WIN[:-2])
    player.deal(deal=5)
    after = player.figures(*FIGURES, "best_ms", "fewest_moves"), player.run(balance, 0, None)
    assert after == before


def test_the_copy_of_a_game_under_way_is_the_one_at_stake(player):
    game = player.deal(*WIN[:20])
    copy = play_on(player, game, WIN[:10])
    assert (player.read(copy)["counted"], player.read(copy)["under_way"]) == (True, None)
    assert player.figures("played") == (0,)
    player.deal(deal=5)
    assert player.figures(*FIGURES) == (1, 0, 0, 0)
    player.play(game, *WIN[20:])
    assert player.figures(*FIGURES) == (1, 1, 0, 0)


def test_cards_seen_in_a_copy_spoil_a_clean_win_of_the_game_itself(player):
    game = player.deal(*WIN[:20])
    player.play(play_on(player, game, WIN[:10]), "draw")
    assert player.play(game, *WIN[20:])["clean"] is False
    assert player.figures(*FIGURES) == (1, 1, 0, 1)


def test_a_reviews_mistakes_stay_in_the_statistics_when_a_copy_wins(player, lost):
    found = assistance.Help({}, False, review="21 40 pin:200")
    player.run(assistance.give, lost, player.read(lost)["revision"], found)
    before = player.figures("themes")
    play_on(player, lost, WIN)
    assert player.figures("won", "themes") == (1, *before)


def test_both_games_reach_another_device_and_count_once_there(player, elsewhere, lost):
    elsewhere.take(player.export())
    player.play(play_on(player, lost, WIN[:10]), *WIN[10:])
    elsewhere.take(player.export())
    assert sorted(game["moves"] for game in elsewhere.history()) == [21, len(WIN)]
    assert elsewhere.figures(*FIGURES) == (1, 1, 0, 0)


def test_a_refusal_changes_nothing(player, lost):
    unplayed = player.deal(deal=5)
    before = player.export()
    with pytest.raises(IllegalMoveError):
        play_on(player, lost, [*WIN[:3], "redeal"])
    with pytest.raises(HarpError, match="no move yet"):
        play_on(player, unplayed, ["draw"])
    assert player.export() == before
