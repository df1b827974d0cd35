"""The engine, the solver and the coach against a referee and data that were made without them."""

import json
import random
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from harp_solitaire import GAMES, Game, read_position, read_record
from support.command import harp

SHARED = Path(__file__).parents[2] / "shared"
REFEREE = SHARED / "referee.py"


def lines_of(name):
    lines = (SHARED / "data" / name).read_text(encoding="utf-8").splitlines()
    assert lines
    return [json.loads(line) for line in lines]


def refereed(output):
    return subprocess.run(
        [sys.executable, REFEREE], input=output, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("game_id", GAMES)
def test_random_play_agrees_move_for_move(game_id):
    referee = runpy.run_path(str(REFEREE))
    for number in (*range(1, 13), 31999, 32000, 10**20 - 1):
        chance = random.Random(number)
        game = Game.deal(game_id, number)
        table = referee["Table"](referee["deal"](game_id, number))
        for _ in range(400):
            assert game.position.to_json() == table.position(game_id)
            assert game.won == table.won
            moves = [str(move) for move in game.legal_moves()]
            assert sorted(moves) == sorted(table.legal_moves())
            if not moves:
                break
            move = chance.choice(moves)
            game.play(move)
            table.play(move)


@pytest.mark.parametrize("name", ["pysolfc-deals.jsonl", "pysolfc-family.jsonl"])
def test_layouts_are_those_of_pysolfc(name):
    for layout in lines_of(name):
        assert Game.deal(layout["game"], layout["deal"]).start == read_position(layout)


def test_a_solvitaire_file_with_every_card_face_up_is_an_open_game():
    file = SHARED / "data/inputs/klondike-617.upper-case.json"
    [solved] = harp("solve", "--file", file, "--game", "klondike", "--json").json
    start = read_record(solved).start
    assert start.to_json()["columns"] == Game.deal("klondike", 617).start.to_json()["columns"]
    assert not any(start.to_json()["face_down"])


def test_known_wins_win():
    for record in lines_of("wins.jsonl"):
        assert read_record(record).won


@pytest.mark.parametrize("game_id", GAMES)
def test_the_referee_accepts_the_solvers_wins(game_id):
    solved = harp("solve", "1..10", "--game", game_id, "--seconds", 1, "--json")
    wins = sum(line["verdict"] == "winnable" for line in solved.json)
    assert wins
    assert refereed(solved.out).stdout == f"10 games, {wins} won, 0 faults\n"


@pytest.mark.parametrize("game_id", GAMES)
def test_the_referee_accepts_the_coachs_games(game_id):
    played = harp("coach", "1..5", "--game", game_id, "--json")
    wins = sum(line["won"] for line in played.json)
    assert refereed(played.out).stdout == f"5 games, {wins} won, 0 faults\n"
