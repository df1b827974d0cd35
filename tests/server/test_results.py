import pytest

from harp_solitaire import read_record
from support.api import WIN, Seat, ok


def statistics(player, *names):
    figures = ok(player.get("/api/statistics", params={"game": "harp"}))
    return tuple(figures[name] for name in names)


def test_times_and_moves_cover_wins_and_an_abandoned_game_is_a_loss(player):
    assert statistics(player, "played", "streak", "best_ms", "trend") == (0, 0, None, [])
    Seat(player).play(*WIN, elapsed_ms=90_000)
    helped = Seat(player)
    helped.play("draw"), helped.act("undo"), helped.play(*WIN, elapsed_ms=80_000)
    abandoned = Seat(player)
    abandoned.play("draw", elapsed_ms=5)
    assert statistics(player, "played", "won", "streak") == (2, 2, 2)
    Seat(player)
    assert statistics(player, "played", "won", "clean_wins", "assisted_wins") == (3, 2, 1, 1)
    assert statistics(player, "streak", "best_streak") == (0, 2)
    assert statistics(player, "best_ms", "fewest_moves") == (80_000, len(WIN))
    assert [point["rate"] for point in statistics(player, "trend")[0]] == [1, 1, 2 / 3]
    abandoned.play(*WIN[1:], elapsed_ms=70_000)
    assert statistics(player, "played", "won", "streak", "best_ms") == (3, 3, 3, 70_000)


def test_a_win_stays_as_it_was_won(player):
    seat = Seat(player)
    seat.play(*WIN, elapsed_ms=60_000)
    seat.act("undo", "redo", {"type": "rewind", "to": 0}, "resign", elapsed_ms=99_000)
    assert statistics(player, "played", "clean_wins", "best_ms") == (1, 1, 60_000)


def test_a_game_left_with_finish_on_offer_is_one_win(player):
    seat = Seat(player)
    finish = seat.play(*WIN[:-10])["finish"]
    Seat(player)
    assert statistics(player, "played", "won", "fewest_moves") == (1, 1, len(WIN))
    assert seat.play(*finish)["moves"] == WIN[:-10] + finish
    assert statistics(player, "played", "won", "best_ms") == (1, 1, None)


def test_restarting_does_not_wipe_out_a_loss(player):
    seat = Seat(player)
    seat.play("draw"), seat.act({"type": "rewind", "to": 0}), Seat(player)
    assert statistics(player, "played", "won") == (1, 0)


def test_records_house_rules_other_games_and_unplayed_deals_are_not_counted(player):
    ok(player.post("/api/records", json={"game": "harp", "deal": "1", "moves": WIN}))
    Seat(player, rules={"passes": 4}).play(*WIN)
    Seat(player, game="klondike").play("draw")
    Seat(player).act("resign")
    assert statistics(player, "played") == (0,)


def test_the_history_comes_in_pages_with_the_last_played_first(player):
    seats = [Seat(player, deal=deal) for deal in (1, 2, 3, 4, 5)]
    Seat(player, game="steps").play("draw")
    for seat in seats[1:]:
        seat.play("draw")
    seats[1].act("resign"), seats[0].play(*WIN)
    listed, cursor = [], ""
    while cursor is not None:
        query = {"game": "harp", "limit": 2, "before": cursor}
        page = ok(player.get("/api/history", params=query))
        listed += [(game["deal"], game["result"]) for game in page["games"]]
        cursor = page["next"]
    assert listed == [("1", "won"), ("2", "lost"), *((deal, "unfinished") for deal in "543")]


def test_practice_counts_only_if_it_is_won(player):
    practice = Seat(player, practice=True)
    assert (practice.play("draw")["counted"], Seat(player).game["counted"]) == (False, True)
    assert statistics(player, "played") == (0,)
    practice.play(*WIN[1:])
    assert statistics(player, "played", "won") == (1, 1)


@pytest.mark.parametrize("how", ["won", "left at Finish", "all in one request"])
def test_playing_on_from_before_a_win_keeps_the_winning_moves(player, how):
    seat = Seat(player)
    again = [{"type": "rewind", "to": 0}, {"type": "play", "moves": ["draw"]}]
    if how == "all in one request":
        again.insert(0, {"type": "play", "moves": WIN})
    else:
        seat.play(*(WIN if how == "won" else WIN[:-10])), Seat(player), seat.act("undo")
        assert len(ok(player.get("/api/history"))["games"]) == 1
    seat.act(*again), Seat(player)
    results = {game["result"]: game["id"] for game in ok(player.get("/api/history"))["games"]}
    assert results["unfinished"] == seat.id
    assert read_record(player.get(f"/api/games/{results['won']}/record").content).won
    assert statistics(player, "played", "won") == (1, 1)
