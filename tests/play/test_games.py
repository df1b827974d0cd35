import pytest

from harp_solitaire import IllegalMoveError
from harp_solitaire.play import settings
from harp_solitaire.play.errors import LimitError, NotFoundError, StaleError
from harp_solitaire.play.games import own_games


def test_a_refused_write_changes_nothing_and_may_be_sent_again(player):
    game = player.deal("draw")
    before = player.export()
    with pytest.raises(IllegalMoveError):
        player.play(game, "draw", "redeal", request_id="a")
    with pytest.raises(StaleError):
        player.play(game, "draw", revision=0)
    with pytest.raises(StaleError):
        player.play(game, "draw", after="a")
    assert player.export() == before
    for _ in range(2):
        assert player.play(game, "draw", request_id="a")["revision"] == 2
    assert player.play(game, "draw", after="a")["revision"] == 3


def test_at_the_limit_only_unplayed_deals_give_way(new_player):
    player = new_player(most_games=2)
    first, unplayed, second = player.deal("draw"), player.deal(), player.deal("draw")
    with pytest.raises(NotFoundError):
        player.read(unplayed)
    with pytest.raises(LimitError, match="2 games"):
        player.deal()
    assert [game["id"] for game in player.history()] == [second, first]
    assert player.read(second)["counted"]


def test_a_link_resumes_the_latest_game_of_its_deal_and_rules(player):
    older, newer = player.deal("draw"), player.deal("draw")
    assert player.deal(resume=True) == newer
    player.play(older, "draw")
    assert player.deal(resume=True) == older
    assert player.deal(resume=True, rules={"passes": 4}) not in (older, newer)


def test_a_deal_that_keeps_others_is_new_and_loses_nothing_until_its_first_move(player):
    earlier = player.deal("draw")
    again = player.deal(keep_others=True)
    assert (player.read(again)["moves"], player.figures("played")) == ([], (0,))
    assert player.read(again)["at_stake"]["id"] == earlier
    player.play(again, "draw")
    assert player.figures("played", "won") == (1, 0)


def test_one_players_games_and_settings_are_not_anothers(player, elsewhere):
    game = player.deal("draw")
    player.run(settings.change, {"table": "night", "sound": True})
    assert player.run(settings.change, {"sound": None}) == {"table": "night"}
    assert (elsewhere.run(settings.change, {}), elsewhere.history()) == ({}, [])
    with pytest.raises(NotFoundError):
        elsewhere.run(own_games.open_game, game)
