"""Day streaks, the month's goal, and a result beside the coach's."""

import datetime

import pytest

from harp_solitaire import Game, HarpError, advice, solve
from harp_solitaire.play import clock
from harp_solitaire.play.games import own_games
from harp_solitaire.play.puzzles import progress
from harp_solitaire.play.results import comparing, daily
from support.wins import WINS

CHRISTMAS = datetime.date(2026, 12, 25)
"""The tests' clock stands at noon on it, in UTC."""


def december(player, today, offset=0, names=("streak", "best_streak", "done")):
    found = player.run(daily.calendar, "2026-12", datetime.date(2026, 12, today), offset)
    return tuple(found[name] for name in names)


def test_a_streak_stands_until_a_day_is_missed_and_catching_up_mends_only_the_goal(player):
    days = ["2026-11-29", "2026-11-30", "2026-12-01", "2026-12-03", "2026-12-04"]
    player.run(progress.add, progress.checked({"streak_days": days, "daily_puzzles": days}))
    assert [december(player, today) for today in (2, 4, 5, 6)] == [
        (3, 3, 3),
        (2, 3, 3),
        (2, 3, 3),
        (0, 3, 3),
    ]
    player.run(progress.add, progress.checked({"daily_puzzles": ["2026-12-02"]}))
    assert december(player, 5) == (2, 3, 4)


def test_a_win_counts_on_the_players_own_date_and_is_that_days_result(player):
    line = [*map(str, solve(Game.deal("harp", advice.daily_deal(CHRISTMAS).number)).moves)]
    lost = player.deal("draw", pick="daily", date=CHRISTMAS)
    player.act(lost, "resign")
    assert december(player, 25, names=["results", "done"]) == ({"2026-12-25": lost}, 0)
    won, _ = (player.deal(*line, pick="daily", date=CHRISTMAS) for _ in range(2))
    assert december(player, 25, names=["results"]) == ({"2026-12-25": won},)
    assert december(player, 25, -600) == (1, 1, 1)
    assert december(player, 26, 13 * 60) == (0, 0, 1)


def test_a_daily_begun_before_midnight_and_won_after_it_adds_to_the_streak(player, monkeypatch):
    line = [*map(str, solve(Game.deal("harp", advice.daily_deal(CHRISTMAS).number)).moves)]
    days = ["2026-12-22", "2026-12-23", "2026-12-24"]
    player.run(progress.add, progress.checked({"streak_days": days}))
    midnight = int(datetime.datetime(2026, 12, 26, tzinfo=datetime.UTC).timestamp()) * 1000
    monkeypatch.setattr(clock, "now_ms", lambda: midnight - 120_000)
    game = player.deal(line[0], pick="daily", date=CHRISTMAS)
    monkeypatch.setattr(clock, "now_ms", lambda: midnight + 60_000)
    player.play(game, *line[1:])
    assert december(player, 26) == (4, 4, 1)


def test_a_result_comes_only_at_the_end_and_a_win_stays_as_it_was_won(player):
    number, line = WINS["harp"]
    game = player.deal(*line[:100], deal=number, elapsed_ms=61_500)

    def result():
        return comparing.result(player.run(own_games.load, game))

    with pytest.raises(HarpError, match="not over"):
        result()
    player.act(game, "resign")
    home = player.read(game)["position"]["foundations"]
    own = {"home": sum(map(len, home)), "passes": 2, "moves": 100, "seconds": 61}
    assert result()["own"] == own | {"accuracy": None, "clean": False}
    player.play(game, *line[100:])
    player.act(game, "undo", "undo")
    coachs = advice.play_out(Game.deal("harp", number))
    assert result()["own"].items() >= {"home": 104, "passes": 3, "moves": len(line)}.items()
    assert result()["coach"] == {
        "home": coachs.position.cards_home,
        "passes": coachs.position.pass_number,
        "moves": len(coachs.moves),
    }
