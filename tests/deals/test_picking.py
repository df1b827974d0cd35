import datetime
import hashlib
import random
import threading
from pathlib import Path

import pytest

from harp_solitaire import GAMES, Game, rules_for, solve
from harp_solitaire.advice import NoDealError, daily_deal, pick_deal
from harp_solitaire.coach.driver import easiness
from harp_solitaire.deals.catalog import catalog
from harp_solitaire.deals.win_rates import measured
from harp_solitaire.engine.deals import deal
from harp_solitaire.engine.position_queries import positions_along


@pytest.mark.parametrize("name", GAMES)
def test_a_winnable_deal_comes_with_its_win(name):
    rules = rules_for(name)
    number, line = pick_deal(rules, "winnable", seconds=60, chance=random.Random(1))
    assert positions_along(deal(rules, number), line)[-1].won


@pytest.mark.parametrize("name", ["harp", "canfield"])
def test_grades_are_winnable_and_in_order(name):
    rules = rules_for(name)
    scores = []
    for kind in ("easy", "medium", "hard"):
        number, line = pick_deal(rules, kind, seconds=60, chance=random.Random(2))
        assert positions_along(deal(rules, number), line)[-1].won
        scores.append(easiness(deal(rules, number)))
    assert scores[0] > scores[1] > scores[2]


def test_fifty_winnable_harps_are_all_won():
    rules, chance = rules_for("harp"), random.Random(4)
    for _ in range(50):
        number, line = pick_deal(rules, "winnable", seconds=60, chance=chance)
        assert positions_along(deal(rules, number), line)[-1].won


def test_random_deals_differ():
    assert len({pick_deal(rules_for("harp")).number for _ in range(5)}) > 1


def test_rules_with_next_to_no_wins_and_a_cancelled_search_say_so():
    hopeless = rules_for(
        "harp", {"take_back": False, "passes": 1, "draw": 10, "runs": "none", "columns": 4}
    )
    with pytest.raises(NoDealError, match="No winnable deal"):
        pick_deal(hopeless, "easy", seconds=0.2)
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(NoDealError):
        pick_deal(rules_for("harp"), "winnable", cancel=cancel)
    with pytest.raises(ValueError, match="easy, medium, hard"):
        pick_deal(rules_for("harp"), "tricky")


def test_daily_deals_never_change():
    days = [datetime.date(2026, 1, 1) + datetime.timedelta(day) for day in range(-4000, 8000)]
    numbers = [daily_deal(day).number for day in (datetime.date.min, *days, datetime.date.max)]
    assert len(set(numbers)) == 3652
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:16] == "26be2fe256a0647f"


def test_daily_deals_are_winnable():
    for day in range(0, 3652, 100):
        number = daily_deal(datetime.date(2026, 1, 1) + datetime.timedelta(day)).number
        assert solve(Game.deal("harp", number), nodes=50_000_000).verdict == "winnable"


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_measured_rates(name):
    rates = measured(name)
    assert 0 < rates.coach_rate <= rates.winnable_low <= rates.winnable_high <= 1
    assert rates.deals >= 100


@pytest.mark.parametrize("name", GAMES)
def test_the_picker_and_the_findings_give_the_same_winnable_share(name):
    lines = (Path(__file__).parents[2] / "docs/findings.md").read_text("utf-8").splitlines()
    row = next(line for line in lines if line.startswith(f"| {GAMES[name].name} |"))
    deals, won, lost = (int(cell.replace(",", "")) for cell in row.split("|")[2:5])
    rates = measured(name)
    assert (rates.winnable_low, rates.winnable_high) == pytest.approx(
        (won / deals, 1 - lost / deals)
    )


def test_a_game_is_suggested_as_easier_or_harder_only_if_a_weak_player_finds_it_so():
    suggested = {game["game"]: (game["easier"], game["harder"]) for game in catalog()}
    # The coach wins Klondike less often than Harp, and the lowest rung twice as often.
    assert suggested["harp"] == ("easy-harp", "pantagruel")
    assert suggested["open-harp"] == (None, None)
