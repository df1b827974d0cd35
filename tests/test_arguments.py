"""The library takes an argument whose meaning is plain, and names what it wants of any other."""

import datetime
import inspect
import random
from pathlib import Path

import pytest

import harp_solitaire
from harp_solitaire import (
    GAMES,
    Game,
    HarpError,
    IllegalMoveError,
    RulesError,
    advice,
    read_record,
    record_json,
    record_text,
    rules_for,
    solve,
)
from support.positions import lay_out

GAME = Game.deal("harp", 617)
ENDING = lay_out("KS", "QS", game="klondike", home="JS KH KD KC")
FOUR_PASSES = rules_for("harp", {"passes": 4})


@pytest.mark.parametrize("table", [GAME.position, GAME.view], ids=["position", "view"])
def test_a_position_or_a_view_stands_for_a_game(table):
    assert advice.hint(table) == advice.hint(GAME)
    assert advice.options(table) == advice.options(GAME)
    assert advice.rollout(table, samples=2) == advice.rollout(GAME, samples=2)
    assert advice.analyse(table, moments=False) == advice.analyse(GAME, moments=False)
    assert read_record(record_text(table)).view == GAME.view
    assert record_json(table)["position"] == table.to_json()
    assert Game(table).view == GAME.view


def test_a_position_can_be_played_out_and_given_to_the_solvers_advice():
    assert advice.play_out(ENDING).won
    assert advice.review(ENDING).last_winnable == 0
    line = ["QS:2-f", "KS:1-f"]
    assert [move.card for move in advice.winning_hint(ENDING, line).line] == ["QS", "KS"]


def test_a_game_stands_for_its_position_or_its_view():
    stuck = lay_out("JS KS | QS", game="klondike", rules={"take_back": False}, home="TS KH KD KC")
    assert (advice.dead_end(Game(stuck)), advice.dead_end(GAME)) == (True, False)
    assert advice.coach_move(GAME) == advice.hint(GAME).move


def test_a_view_that_has_turned_up_an_unseen_card_is_not_advised_on():
    with pytest.raises(IllegalMoveError, match="face up is still"):
        advice.hint(GAME.view.after("draw"))


def test_rules_and_a_games_id_stand_for_each_other():
    for game in (
        Game.deal("harp", 1, FOUR_PASSES),
        Game.deal(FOUR_PASSES, 1),
        Game.deal(GAMES["harp"], 1, {"passes": 4}),
        read_record("Deal: 1", rules=FOUR_PASSES),
        read_record("Deal: 1", game=FOUR_PASSES),
    ):
        assert (game.rules, game.number) == (FOUR_PASSES, 1)
    with pytest.raises(RulesError, match="rules of harp, and the game is klondike"):
        Game.deal("klondike", 1, FOUR_PASSES)
    by_id, by_rules = (
        advice.pick_deal(rules, "easy", seconds=600, chance=random.Random(1))
        for rules in ("klondike", rules_for("klondike"))
    )
    assert by_id == by_rules


def test_the_solver_names_what_cancel_must_be():
    with pytest.raises(TypeError, match=r"cancel must be a threading\.Event, not bool"):
        solve(ENDING, cancel=True)


def test_a_date_may_be_text():
    assert advice.daily_deal("2026-03-01") == advice.daily_deal(datetime.date(2026, 3, 1))


def test_a_pile_is_named_by_text():
    with pytest.raises(TypeError, match='text like "3"'):
        ENDING.pile(3)


GOOD = {
    "game": ENDING,
    "games": [ENDING],
    "position": ENDING,
    "start": ENDING,
    "view": ENDING.view,
    "rules": FOUR_PASSES,
    "date": datetime.date(2026, 1, 1),
    "record": "Game: harp\nDeal: 1",
    "data": ENDING.to_json(),
    "number": 1,
    "move": "QS:2-f",
    "name": "w",
    "card": "QS",
    "table": ENDING,
    "rng": random.Random(1),
}
OTHERS = [None, 7, True, "x", ["x"], [7], {"x": 1}, Path("x"), object(), GAMES["harp"], FOUR_PASSES]
WANTING = ("must be", "takes a", "isoformat")
FUNCTIONS = [
    *(
        member
        for module in (harp_solitaire, advice)
        for name in module.__all__
        if inspect.isfunction(member := getattr(module, name))
        and member not in (advice.warm_up, solve)
    ),
    *(Game, Game.deal, ENDING.after, ENDING.check, ENDING.view.sample),
]


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_no_argument_ends_in_an_attribute_error(function):
    parameters = inspect.signature(function).parameters
    good = GOOD | ({"game": "harp"} if function in (rules_for, Game.deal) else {})
    needed = {name: good[name] for name, each in parameters.items() if each.default is each.empty}
    function(**needed)
    for name in parameters:
        for other in (*OTHERS, Game(ENDING), ENDING, ENDING.view):
            try:
                function(**needed | {name: other})
            except (TypeError, ValueError) as error:
                if name in needed and not isinstance(error, HarpError):
                    assert any(words in str(error) for words in WANTING), (name, other, error)
