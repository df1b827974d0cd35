import json

import pytest

from harp_solitaire import Game, advice, record_json
from support.command import harp

RECORD = "Game: harp\nDeal: 617\n"


def test_json_has_the_librarys_hint_and_every_moves_chance():
    game = Game.deal("harp", 617)
    found, hint = json.loads(harp("hint", "-", "--json", stdin=RECORD).out), advice.hint(game)
    assert (found["move"], found["reason"]) == (str(hint.move), hint.reason)
    assert (found["plan"][0], found["chance"], found["rough"]) == (
        found["move"],
        hint.chance,
        False,
    )
    assert found["dead_end"] is False
    options = [
        {"move": str(o.move), "chance": o.chance, "noise": o.noise} for o in advice.options(game)
    ]
    assert found["options"] == options


def test_people_see_each_move_once_and_no_figure_under_house_rules():
    said = harp("hint", "-", "--strong", stdin=RECORD).out
    assert "The coach wins" in said and "about the same" in said
    assert said.count("  AD:6-f") == 1
    assert "more thought" in said and "more thought" not in harp("hint", "-", stdin=RECORD).out
    house = harp("hint", "-", stdin=RECORD + "Rules: passes=2").out
    assert "not been measured" in house and "%" not in house


def test_a_hint_says_when_its_line_leads_to_no_win():
    game = advice.play_out(Game.deal("harp", 3), ahead=2)
    game.undo()
    said = harp("hint", "-", stdin=json.dumps(record_json(game))).out
    assert "sees no way to win from here, though there may be one" in said
    assert "no way" not in harp("hint", "-", stdin=RECORD).out


def test_json_names_house_rules_where_there_are_any():
    plain, house = (
        json.loads(harp("hint", "-", "--json", stdin=RECORD + line).out)
        for line in ("", "Rules: passes=2")
    )
    assert "rules" not in plain and house["rules"] == {"passes": 2}


def test_a_won_game_has_no_move():
    won = harp("solve", "1", "--json").out
    found = json.loads(harp("hint", "-", "--json", stdin=won).out)
    assert (found["move"], found["plan"], found["chance"], found["options"]) == (None, [], 1, [])


@pytest.mark.parametrize(("record", "status"), [(RECORD + "redeal", 1), ("", 2)])
def test_bad_input_gets_its_status(record, status):
    run = harp("hint", "-", stdin=record)
    assert (run.status, run.out) == (status, "")
