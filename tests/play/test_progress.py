"""Figures beside the wins: cards home, reviews, named house rules and the Vegas balance."""

import pytest

from harp_solitaire import HarpError
from harp_solitaire.play import assistance, settings
from harp_solitaire.play.games import own_games
from harp_solitaire.play.results.statistics import balance, statistics
from support.api import WIN
from support.blunders import BEFORE, NUMBER, PIN

FOUR_PASSES = {"rules": {"passes": 4}}


def keep(player, game, review):
    revision = player.run(own_games.load, game).revision
    player.run(assistance.give, game, revision, assistance.Help({}, False, review=review))


def rates(player, name):
    return [round(point["rate"], 3) for point in player.figures(name)[0]]


def test_cards_home_and_reviews_show_progress_in_lost_games(player):
    first, second = player.deal("AC:2-f", "AD:6-f", deal=617), player.deal("draw", deal=617)
    won = player.deal(*WIN)
    assert rates(player, "cards_home") == [0.019, 0.01, 0.34]
    assert player.figures("unreviewed", "accuracy") == ([first, second, won], [])
    keep(player, first, "2 40 pin:100 stock:150 pin:200")
    keep(player, won, f"{len(WIN)} 80 stock:50")
    keep(player, won, "12 5 order:900")
    assert rates(player, "accuracy") == [0.4, 0.6]
    assert player.figures("unreviewed", "themes") == (
        [second],
        [
            {"theme": "pin", "mistakes": 2, "cost": 0.15},
            {"theme": "stock", "mistakes": 2, "cost": 0.1},
        ],
    )


def test_a_real_review_is_kept_and_travels_with_no_move_after_it(player, elsewhere):
    game = player.deal(*BEFORE, PIN, deal=NUMBER)
    player.act(game, "resign")
    elsewhere.take(unreviewed := player.export())
    saved = player.run(own_games.load, game)
    for moments in (False, True):
        assert player.figures("themes") == ([],)
        given = assistance.analysis(saved, moments, None, lambda share: None)
        player.run(assistance.give, game, saved.revision, given)
    elsewhere.take(player.export()), player.take(unreviewed)
    [theme] = player.figures("themes")[0]
    assert (theme["theme"], theme["cost"]) == ("pin", given.answer["moments"][0]["cost"])
    assert elsewhere.figures("themes", "accuracy") == player.figures("themes", "accuracy")


def test_house_rules_count_once_they_have_a_name_and_only_for_themselves(player, elsewhere):
    player.deal("draw", **FOUR_PASSES)
    player.run(settings.change, {"rules:Four": "harp passes=4", "rules:Junk": "chess"})
    player.deal("draw", **FOUR_PASSES), player.deal(*WIN, **FOUR_PASSES)
    player.deal("draw", rules={"passes": 5}), player.deal()
    elsewhere.take(player.export())
    for each in (player, elsewhere):
        figures = each.run(statistics, "klondike", "Four")
        assert [figures[key] for key in ("game", "played", "won")] == ["harp", 2, 1]
        assert (figures["coach_rate"], each.figures("played")) == (None, (0,))
    with pytest.raises(HarpError, match="No house rules are saved as 'Junk'"):
        player.run(statistics, "harp", "Junk")


def test_the_balance_runs_over_the_games_begun_under_vegas_scoring(player, elsewhere):
    player.deal("draw")
    player.run(settings.change, {"scoring": "vegas"})
    player.deal()
    lost = player.deal("AC:2-f", deal=617)
    won = player.deal(*WIN)
    assert player.run(balance, 0, None)["balance"] == (5 - 104) + 4 * 104
    assert player.run(balance, player.read(lost)["staked_at"] + 1, None)["balance"] == 4 * 104
    player.act(won, {"type": "rewind", "to": 0}, {"type": "play", "moves": ["draw", "draw"]})
    elsewhere.take(player.export())
    latest = player.read(won)["staked_at"]
    for each in (player, elsewhere):
        assert each.run(balance, 0, won) == {"balance": -99, "copies": 4 * 104, "latest": latest}


def test_named_rules_are_added_by_an_import_and_never_replaced(player, elsewhere):
    player.run(settings.change, {"rules:Mine": "harp passes=4", "rules:Both": "steps draw=2"})
    elsewhere.run(settings.change, {"rules:Mine": "harp passes=5", "rules:Ours": "steps draw=2"})
    for _ in range(2):
        player.take(elsewhere.export())
        assert player.run(settings.change, {}) == {
            "rules:Mine": "harp passes=4",
            "rules:Both": "steps draw=2",
            "rules:Mine 2": "harp passes=5",
        }
