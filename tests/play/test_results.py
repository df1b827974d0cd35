import datetime

import pytest

from harp_solitaire import Game, advice, read_record
from harp_solitaire.play import assistance
from harp_solitaire.play.games import actions, own_games
from harp_solitaire.play.games.saved import SavedGame
from harp_solitaire.play.results import daily, listings
from support.api import DEAL, WIN

STREAKS = "played", "won", "streak", "best_streak"
RESTART = {"type": "rewind", "to": 0}


def test_times_and_moves_cover_wins_and_an_abandoned_game_is_a_loss(player):
    assert player.figures("played", "streak", "best_ms", "trend") == (0, 0, None, [])
    player.deal(*WIN, elapsed_ms=90_000)
    helped = player.deal("draw")
    player.act(helped, "undo"), player.play(helped, *WIN, elapsed_ms=80_000)
    player.deal("draw", elapsed_ms=5)
    assert player.figures(*STREAKS) == (2, 2, 2, 2)
    player.deal()
    assert player.figures(*STREAKS, "clean_wins", "assisted_wins") == (3, 2, 0, 2, 1, 1)
    assert player.figures("best_ms", "fewest_moves") == (80_000, len(WIN))
    assert [point["rate"] for point in player.figures("trend")[0]] == [1, 1, 2 / 3]


def test_going_back_to_an_old_game_never_rewrites_a_streak(player):
    player.deal(*WIN)
    abandoned = player.deal("draw")
    player.deal(*WIN), player.deal(*WIN)
    assert player.figures(*STREAKS) == (4, 3, 2, 2)
    player.run(own_games.open_game, abandoned)
    assert player.figures(*STREAKS) == (4, 3, 2, 2)
    player.play(abandoned, "draw"), player.deal()
    assert player.figures(*STREAKS) == (4, 3, 2, 2)
    player.play(abandoned, *WIN[2:])
    assert player.figures(*STREAKS) == (4, 4, 2, 2)


def test_a_loss_stays_when_the_game_is_taken_up_again(player):
    game = player.deal("draw")
    player.act(game, "resign"), player.act(game, "undo")
    assert (player.figures("played", "won"), player.read(game)["counted"]) == ((1, 0), False)


def test_only_beginning_another_game_gives_one_up(player):
    under_way = player.deal("draw")
    player.deal("draw", practice=True)
    player.run(own_games.add, SavedGame.recorded(Game.deal("harp", 3)))
    linked = player.deal(deal=2, resume=True)
    assert player.read(linked)["at_stake"] == {
        "id": under_way,
        "game": "harp",
        "name": "Harp",
        "rules": {},
        "deal": str(DEAL),
        "pick": None,
        "date": None,
    }
    player.run(actions.play_moves, linked, [], actions.Write(0))
    assert player.figures("played") == (0,)
    player.play(linked, "draw")
    assert [game["counted_as_loss"] for game in player.history()] == [False, False, True]
    assert (player.figures("played"), player.read(linked)["at_stake"]) == ((1,), None)


def test_a_win_stays_as_it_was_won(player):
    game = player.deal(*WIN, elapsed_ms=60_000)
    player.act(game, "undo", "redo", {"type": "rewind", "to": 20}, "resign", elapsed_ms=99_000)
    assert player.figures(*STREAKS, "clean_wins", "best_ms") == (1, 1, 1, 1, 1, 60_000)
    assert read_record({"game": "harp", "deal": DEAL, "moves": player.read(game)["win"]}).won


def test_a_game_left_with_finish_on_offer_is_one_win(player):
    game = player.deal(*WIN[:-10])
    finish = player.read(game)["finish"]
    player.deal()
    assert player.figures(*STREAKS, "fewest_moves") == (1, 1, 1, 1, len(WIN))
    assert player.read(game)["win"] == WIN[:-10] + finish
    player.play(game, *finish)
    assert player.figures("played", "won", "best_ms") == (1, 1, None)


def test_restarting_does_not_wipe_out_a_loss(player):
    player.act(player.deal("draw"), RESTART), player.deal()
    assert player.figures("played", "won") == (1, 0)


def test_records_house_rules_other_games_and_unplayed_deals_are_not_counted(player):
    record = SavedGame.recorded(read_record({"game": "harp", "deal": DEAL, "moves": WIN}))
    player.run(own_games.add, record)
    assert [(game["origin"], game["clean"]) for game in player.history()] == [("record", False)]
    assert player.read(record.id)["clean"] is False
    player.deal(*WIN, rules={"passes": 4})
    player.deal("draw", game="klondike")
    player.act(player.deal(), "resign")
    assert player.figures("played") == (0,)


@pytest.mark.parametrize(("before", "clean"), [("dealt", 1), ("played", 0), ("peeked", 0)])
def test_a_deal_that_was_seen_into_is_a_second_try(player, before, clean):
    first = player.deal("draw") if before == "played" else player.deal()
    if before == "peeked":
        player.run(assistance.give, first, 0, assistance.Help({}, peeked=True))
    again = player.read(player.deal(*WIN))
    assert (again["second_try"], again["clean"]) == (not clean, clean)
    assert player.figures("won", "clean_wins") == (1, clean)


def test_a_peek_at_a_later_copy_of_the_deal_spoils_a_clean_win(player):
    first, second = player.deal(), player.deal()
    player.run(assistance.give, second, 0, assistance.Help({}, peeked=True))
    assert player.play(first, *WIN)["clean"] is False


def test_a_second_try_is_not_clean_though_one_request_wins_it_and_plays_on(player):
    first, _ = player.deal(), player.deal("draw")
    player.act(first, {"type": "play", "moves": WIN}, RESTART, {"type": "play", "moves": ["draw"]})
    assert player.figures("won", "clean_wins") == (1, 0)


def test_the_history_comes_in_pages_with_the_last_played_first(player):
    dealt = [player.deal(deal=deal) for deal in (1, 2, 3, 4, 5)]
    player.deal("draw", game="steps")
    for game in dealt[1:]:
        player.play(game, "draw")
    player.act(dealt[1], "resign"), player.play(dealt[0], *WIN)
    listed, cursor = [], ""
    while cursor is not None:
        page = player.run(listings.history, "harp", cursor, 2)
        listed += [(game["deal"], game["result"]) for game in page["games"]]
        cursor = page["next"]
    assert listed == [("1", "won"), ("2", "lost"), *((deal, "unfinished") for deal in "543")]


def test_practice_counts_only_if_it_is_won_or_the_lessons_are_skipped(player):
    practice = player.deal("draw", practice=True)
    assert (player.read(practice)["counted"], player.read(player.deal())["counted"]) == (0, 1)
    assert player.figures("played") == (0,)
    player.play(practice, *WIN[1:])
    assert player.figures("played", "won") == (1, 1)
    player.act(player.deal("draw", practice=True), "end_practice", "resign")
    assert player.figures("played", "won") == (2, 1)


@pytest.mark.parametrize("how", ["won", "left at Finish", "all in one request"])
def test_playing_on_from_before_a_win_keeps_the_winning_moves(player, how):
    game = player.deal()
    again = [RESTART, {"type": "play", "moves": ["draw"]}]
    if how == "all in one request":
        again.insert(0, {"type": "play", "moves": WIN})
    else:
        player.play(game, *(WIN if how == "won" else WIN[:-10]))
        player.deal(), player.act(game, "undo")
        assert len(player.history()) == 1
    player.act(game, *again), player.deal()
    by_result = {entry["result"]: entry["id"] for entry in player.history()}
    assert by_result["unfinished"] == game
    assert player.read(by_result["won"])["won"]
    assert player.figures("played", "won") == (1, 1)


def test_a_daily_deal_is_the_daily_however_it_is_reached_once_its_day_has_come(player):
    past, future = (advice.daily_deal(datetime.date(2026, 12, day)).number for day in (3, 31))
    reached = player.read(player.deal("draw", deal=past))
    assert (reached["pick"], reached["date"]) == ("daily", "2026-12-03")
    player.deal("draw", deal=future), player.deal("draw", deal=past + 1)
    assert player.read(player.deal("draw", deal=past, rules={"passes": 9}))["date"] is None
    assert player.run(daily.calendar, "2026-12")["days"] == {"2026-12-03": "tried"}


def test_a_first_move_gives_up_the_last_game_whatever_was_done_before_it(player):
    player.deal("draw")
    opened = player.deal(deal=2, resume=True)
    player.act(opened, "resign"), player.act(opened, RESTART)
    assert player.figures("played") == (0,)
    player.play(opened, "draw")
    assert player.figures("played", "won") == (1, 0)
