"""Naming a game and its house rules, and the tables that carry the rules to the page."""

import json

import pytest

from harp_solitaire import GAMES, RulesError, rules_for
from harp_solitaire.engine.house import house_rules, house_rules_text
from harp_solitaire.engine.rulebook import rulebook


def test_a_game_answers_to_its_id_and_its_name():
    for game in GAMES.values():
        assert rules_for(game.id.upper()) == rules_for(game.name.lower()) == game.rules
        assert house_rules(game.rules) == {}


def test_house_rules_read_the_same_from_text_and_from_json():
    values = {"draw": [3, 2, 1], "passes": None, "take_back": False}
    spelled = {"draw": "3,2,1", "passes": "unlimited", "take_back": "false"}
    rules = rules_for("harp", values)
    assert rules_for("harp", spelled) == rules
    assert rules_for("harp", {"Draw": "3, 2, 1, 1", "passes": None, "take-back": "No"}) == rules
    assert (house_rules(rules), house_rules_text(rules)) == (values, spelled)


def test_a_rule_that_changes_nothing_is_no_house_rule():
    assert house_rules(rules_for("harp", {"passes": 3, "draw": [1, 1]})) == {}


def test_fewer_passes_drop_the_draws_that_are_never_reached():
    assert rules_for("harp-rush", {"passes": 2}).draw == (3, 2)


@pytest.mark.parametrize(
    ("house", "reason"),
    [
        ({"jokers": 2}, "no house rule called 'jokers'. Write one like passes=4"),
        ({"Pases": 4}, r"called 'Pases'\. Did you mean 'passes'\?$"),
        ({"cols": 8}, "Did you mean 'columns'"),
        ({"takeback": False}, "Did you mean 'take_back'"),
        ({"decks": 5}, "1 to 4 decks"),
        ({"decks": True}, "whole number, not True"),
        ({"columns": 3}, "4 to 16 columns"),
        ({"columns": 14}, "14 columns need 105 cards, but 2 decks have only 104"),
        ({"passes": 0}, "Passes are 1 to 99, or unlimited"),
        ({"passes": 2.5}, "whole number or unlimited, not 2.5"),
        ({"draw": []}, "1 to 10 cards"),
        ({"draw": "11"}, "1 to 10 cards"),
        ({"draw": [4, 3, 2, 1]}, "given for 4 passes, but the game has only 3"),
        ({"runs": "some"}, "none or king or any, not 'some'"),
        ({"spaces": ["any"]}, r"king or any, not \[…\]"),
        ({"take_back": "maybe"}, "true or false"),
    ],
)
def test_impossible_house_rules_are_refused_with_the_reason(house, reason):
    with pytest.raises(RulesError, match=reason):
        rules_for("harp", house)


def test_the_rulebook_is_json_that_says_what_fits_where():
    harp = json.loads(json.dumps(rulebook(rules_for("harp"), "A")))
    assert harp["builds_on"]["8H"] == ["9C", "9S"]
    assert harp["builds_on"]["KH"] == []
    assert harp["fills_space"] == harp["leads_run"] == ["KC", "KS", "KH", "KD"]
    assert (harp["next_home"]["QH"], harp["next_home"]["KH"]) == ("KH", None)
    canfield = rulebook(rules_for("canfield"), "7")
    assert canfield["builds_on"]["KH"] == ["AC", "AS"]
    assert canfield["starts_foundation"] == ["7C", "7S", "7H", "7D"]
    assert (canfield["next_home"]["KH"], canfield["next_home"]["6H"]) == ("AH", None)
