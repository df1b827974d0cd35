import json

import pytest

from harp_solitaire import Game, read_record
from harp_solitaire.advice import play_out
from harp_solitaire.survey import survey
from support.command import harp


def test_each_line_is_a_record_that_replays_to_its_result():
    run = harp("coach", "1..3", "--game", "steps", "--rule", "passes=3", "--json")
    lines = [json.loads(line) for line in run.out.splitlines()]
    assert [line["deal"] for line in lines] == ["1", "2", "3"]
    for line in lines:
        game = read_record(line)
        assert game.won == line["won"]
        assert game.moves == play_out(Game.deal("steps", line["deal"], {"passes": 3})).moves
        assert line["seconds"] > 0


def test_a_record_is_played_on_from_its_own_moves():
    run = harp("coach", "--file", "-", "--json", stdin="Game: harp\nDeal: 617\ndraw draw draw")
    moves = json.loads(run.out)["moves"]
    assert moves[:3] == ["draw"] * 3
    assert len(moves) > 100


def test_people_get_the_moves_of_one_deal_and_the_rate_of_many():
    one = harp("coach", 1, "--game", "klondike", "--strong").out
    assert one.startswith("Deal 1: ")
    assert "draw" in one
    many = harp("coach", "1..4", "--game", "klondike").out
    assert f"The coach won {many.count(': won in')} of 4" in many


def test_a_rung_plays_as_it_does_in_the_library_and_in_a_survey():
    games = [play_out(Game.deal("harp", number), ahead=2) for number in (1, 2)]
    lines = harp("coach", "1..2", "--ahead", 2, "--jobs", 1, "--json").json
    assert [read_record(line).moves for line in lines] == [game.moves for game in games]
    rows = survey("coach", [1, 2], ahead=2).to_pylist()
    assert [row["moves"] for row in rows] == [len(game.moves) for game in games]


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("0",),
        ("1", "--ahead", "0"),
        ("1", "--ahead", "2", "--strong"),
        ("1", "--game", "chess"),
        ("--file", "absent"),
    ],
)
def test_bad_usage_is_status_2(arguments):
    run = harp("coach", *arguments)
    assert (run.status, run.out) == (2, "")
    assert run.err


@pytest.mark.slow
def test_any_number_of_jobs_plays_the_same_games():
    runs = [harp("coach", "1..3", "--game", "klondike", "--jobs", n, "--json") for n in (1, 2)]
    alone, shared = ([(line["deal"], line["moves"]) for line in run.json] for run in runs)
    assert alone == shared
    assert [deal for deal, _ in alone] == ["1", "2", "3"]
