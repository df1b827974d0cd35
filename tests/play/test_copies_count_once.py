"""A game and its copies are one game in the statistics, with its result and its review."""

import pytest

from harp_solitaire.play import assistance
from harp_solitaire.play.games import copies
from harp_solitaire.play.transfer import overtaken
from support.api import WIN

STREAKS = "played", "won", "streak"


def play_on(player, game, moves):
    return player.run(copies.play_on, game, moves).id


def review(player, game, text):
    found = assistance.Help({}, False, review=text)
    player.run(assistance.give, game, player.read(game)["revision"], found)


def accuracy(player):
    return [point["rate"] for point in player.figures("accuracy")[0]]


@pytest.mark.parametrize("imported_before_the_loss", [False, True])
@pytest.mark.parametrize("line", [WIN[:10], ["draw"] * 4], ids=["shorter", "another way"])
def test_a_loss_in_a_copy_arrives(player, elsewhere, line, imported_before_the_loss):
    game = player.deal(*WIN[:20])
    elsewhere.take(player.export())
    copy = play_on(player, game, line)
    if imported_before_the_loss:
        elsewhere.take(player.export())
    player.act(copy, "resign")
    assert [elsewhere.take(player.export()) for _ in range(2)] == [1, 0]
    assert player.take(elsewhere.export()) == 0
    for device in (player, elsewhere):
        assert device.figures(*STREAKS) == (1, 0, 0)
        assert [each["id"] for each in device.history() if each["counted_as_loss"]] == [copy]
        device.play(game, *WIN[20:])
        assert device.figures(*STREAKS) == (1, 1, 0)


def test_a_loss_arrives_from_a_game_that_went_another_way(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    elsewhere.play(game, *WIN[1:9])
    player.play(game, "draw", "draw", "draw"), player.act(game, "resign")
    assert [elsewhere.take(player.export()) for _ in range(2)] == [1, 0]
    assert elsewhere.figures(*STREAKS) == (1, 0, 0)


def test_a_review_stays_in_the_statistics_when_a_copy_is_lost(player):
    game = player.deal(*WIN[:20])
    review(player, game, "20 40 pin:200")
    play_on(player, game, WIN[:10])
    player.deal(deal=5)
    assert accuracy(player) == [0.4]
    assert player.figures("themes") == ([{"theme": "pin", "mistakes": 1, "cost": 0.2}],)


def test_a_copy_that_wins_in_fewer_moves_gets_a_review_of_its_own(player):
    game = player.deal(*WIN[:20])
    review(player, game, f"{len(WIN) + 50} 40 pin:200")
    player.act(game, "resign")
    copy = play_on(player, game, WIN)
    assert player.figures("unreviewed") == ([copy],)
    review(player, copy, f"{len(WIN)} 90")
    assert (accuracy(player), player.figures("unreviewed")) == ([0.9], ([],))


def test_an_import_gives_no_game_the_review_of_other_moves(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, "draw", "draw", "draw"), player.act(game, "resign")
    elsewhere.play(game, *WIN[1:9]), review(elsewhere, game, "9 40")
    player.take(elsewhere.export())
    review(player, game, "4 90")
    assert accuracy(player) == [0.9]


def test_moves_kept_from_an_overtaken_window_are_the_game_at_stake(player):
    game = player.deal("draw", "draw", "draw", "draw")
    kept = player.run(overtaken.keep, game, WIN[:9], 9000, 0)
    assert kept.loses_if_given_up
    assert player.read(kept.id)["under_way"] is None
    player.act(kept.id, "resign")
    assert player.figures(*STREAKS) == (1, 0, 0)
    player.deal(deal=5)
    assert player.figures(*STREAKS) == (1, 0, 0)
