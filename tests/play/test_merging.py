import io
import json

import pytest

from harp_solitaire.play import assistance
from harp_solitaire.play.storage.memory import MemoryStorage
from harp_solitaire.play.transfer import imports, profiles
from support.api import WIN
from support.player import Player

STREAKS = "played", "won", "streak", "best_streak"


def test_an_export_arrives_whole_and_twice_changes_nothing(player, elsewhere):
    player.deal(*WIN), player.act(player.deal("draw", "draw"), "undo"), player.deal("draw", deal=2)
    assert [elsewhere.take(player.export()) for _ in range(2)] == [3, 0]
    assert elsewhere.export() == player.export()


def test_a_game_played_on_elsewhere_is_brought_up_to_date_but_never_set_back(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(old := player.export())
    player.play(game, "draw")
    assert (elsewhere.take(player.export()), elsewhere.take(old)) == (1, 0)
    assert elsewhere.read(game)["moves"] == ["draw"] * 2


@pytest.mark.parametrize("winner", [0, 1])
def test_copies_that_parted_ways_are_both_kept_and_the_win_counts(player, elsewhere, winner):
    game, devices = player.deal("draw"), (player, elsewhere)
    elsewhere.take(player.export())
    devices[winner].play(game, *WIN[1:])
    devices[1 - winner].play(game, "draw", "draw")
    assert [player.take(elsewhere.export()) for _ in range(2)] == [1, 0]
    player.deal()
    kept = sorted(len(game["moves"]) for game in json.loads(player.export())["games"])
    assert (kept, player.figures("played", "won")) == ([0, 3, len(WIN)], (1, 1))


def test_a_shorter_copy_played_later_overwrites_nothing(player, elsewhere):
    game = player.deal()
    elsewhere.take(player.export())
    player.play(game, *WIN[:200]), elsewhere.play(game, "draw")
    assert player.take(elsewhere.export()) == 0
    assert player.read(game)["moves"] == WIN[:200]


def test_an_import_loses_no_game_under_way_on_either_side(player, elsewhere):
    here = player.deal("draw")
    elsewhere.deal("draw", deal=2)
    player.take(elsewhere.export()), player.play(here, "draw")
    assert player.figures("played") == (0,)


def test_a_result_that_is_recorded_here_keeps_its_place(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, *WIN[1:]), elsewhere.deal(*WIN)
    assert (player.figures(*STREAKS), elsewhere.figures(*STREAKS)) == ((1, 1, 1, 1), (2, 1, 1, 1))
    from_player, from_elsewhere = player.export(), elsewhere.export()
    player.take(from_elsewhere), elsewhere.take(from_player)
    assert (player.figures(*STREAKS), elsewhere.figures(*STREAKS)) == ((2, 2, 2, 2), (2, 2, 1, 1))


def test_a_game_given_up_elsewhere_is_lost_here_too(player, elsewhere):
    player.deal("draw")
    elsewhere.take(player.export()), elsewhere.deal(deal=2)
    player.take(elsewhere.export())
    assert player.figures("played", "won") == (1, 0)


@pytest.mark.parametrize("diverged", [False, True])
def test_a_win_that_was_split_off_elsewhere_is_still_the_same_game(player, elsewhere, diverged):
    player.deal(*WIN)
    game = player.deal("draw")
    elsewhere.take(player.export())
    if diverged:
        player.play(game, "draw", "draw", "draw", "draw")
    player.deal(*WIN)
    elsewhere.play(game, *WIN[1:])
    elsewhere.act(game, {"type": "rewind", "to": 2}), elsewhere.play(game, "draw")
    player.take(elsewhere.export())
    assert player.figures(*STREAKS) == (3, 3, 1, 1)


def test_an_old_export_does_not_bring_a_win_back_twice(player):
    game = player.deal(*WIN)
    old = player.export()
    player.act(game, {"type": "rewind", "to": 2}), player.play(game, "draw")
    assert (player.take(old), len(player.history())) == (0, 2)


def test_help_taken_here_is_not_wiped_out(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.run(assistance.give, game, 1, assistance.Help({}, peeked=True))
    elsewhere.play(game, "draw"), player.take(elsewhere.export())
    assert player.play(game, *WIN[2:])["clean"] is False


def test_a_loss_after_an_undo_arrives(player, elsewhere):
    game = player.deal("draw", "draw")
    elsewhere.take(player.export())
    player.act(game, "undo", "resign"), elsewhere.take(player.export())
    assert elsewhere.figures("played") == (1,)


def test_carrying_games_to_and_fro_makes_no_more_copies_than_there_are_ways(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, *WIN[1:3]), elsewhere.play(game, "draw", "draw")
    for move in WIN[3:7]:
        player.play(game, move), elsewhere.play(game, "draw")
        player.take(elsewhere.export()), elsewhere.take(player.export())
    for device in (player, elsewhere):
        assert sorted(entry["moves"] for entry in device.history()) == [7, 7]


def test_a_win_left_at_finish_on_both_devices_is_one_win(player, elsewhere):
    game = player.deal(*WIN[:-10])
    elsewhere.take(player.export())
    player.deal(), player.act(game, "undo"), elsewhere.take(player.export())
    elsewhere.deal(), player.take(elsewhere.export())
    for device in (player, elsewhere):
        assert [entry["result"] for entry in device.history()] == ["won"]


def test_an_import_counts_the_games_that_the_history_lists(player, elsewhere):
    player.deal(), player.deal("draw"), player.deal(), player.deal("draw", deal=2)
    profile = imports.read(io.BytesIO(player.export().encode()), 10)
    for counts in ({"added": 2, "skipped": 0}, {"added": 0, "skipped": 2}):
        assert elsewhere.run(profiles.import_profile, profile) == counts
    assert len(elsewhere.history()) == 2


def test_winning_either_copy_of_a_game_counts(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, "draw", "draw"), player.act(game, "resign")
    elsewhere.play(game, *WIN[1:3]), player.take(elsewhere.export())
    (branch,) = {entry["id"] for entry in player.history()} - {game}
    player.play(branch, *WIN[3:])
    assert player.figures(*STREAKS) == (1, 1, 0, 0)


def test_a_peek_taken_elsewhere_counts_though_no_move_followed_it(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    elsewhere.run(assistance.give, game, 1, assistance.Help({}, peeked=True))
    player.take(elsewhere.export())
    assert player.play(game, *WIN[1:])["clean"] is False


def test_help_on_a_branch_is_taken_at_the_first_import(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, *WIN[1:9]), elsewhere.play(game, "draw", "draw", "draw")
    elsewhere.take(player.export())
    (branch,) = (each["id"] for each in elsewhere.history() if each["id"] != game)
    peek = assistance.Help({}, peeked=True)
    elsewhere.run(assistance.give, branch, elsewhere.read(branch)["revision"], peek)
    player.take(elsewhere.export())
    once = player.export()
    player.take(elsewhere.export())
    assert player.export() == once


def test_an_import_tells_games_that_it_only_brought_up_to_date_from_new_ones(player, elsewhere):
    game = player.deal("draw")
    elsewhere.take(player.export())
    player.play(game, "draw")
    assert elsewhere.imported(player.export()) == {"added": 1, "updated": 1, "skipped": 0}
    player.deal("draw", deal=2)
    assert elsewhere.imported(player.export()) == {"added": 2, "updated": 1, "skipped": 0}


def test_every_game_that_a_new_deal_would_lose_is_named_after_two_devices_are_joined(player):
    other_device = Player(MemoryStorage().transaction)
    theirs, ours = other_device.deal("draw", deal=2), player.deal("draw")
    with player.transaction() as target:
        other_device.run(profiles.absorb, target)
    assert [each["id"] for each in player.read(ours)["unfinished"]] == [theirs]
    assert player.read(ours)["counted"]
    linked = player.deal(deal=3, resume=True)
    assert [each["id"] for each in player.read(linked)["unfinished"]] == [ours, theirs]
    player.play(linked, "draw")
    assert (player.read(linked)["unfinished"], player.figures("played")) == ([], (2,))
