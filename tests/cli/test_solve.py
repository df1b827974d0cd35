"""`harp solve`"""

import json
import os
import signal
import subprocess

import pytest

from harp_solitaire import Game, read_record, record_json
from support.command import HARP, harp

HARD = ("--rule=passes=1", "--rule=columns=6", "--rule=decks=3", "--rule=runs=none")


def test_json_lines_replay_by_themselves():
    lines = harp("solve", "1..3", "--rule", "passes=4", "--json", "--jobs", 1).json
    assert [line["deal"] for line in lines] == ["1", "2", "3"]
    for line in lines:
        assert line.keys() == {"game", "rules", "deal", "verdict", "moves", "seconds", "nodes"}
        assert line["verdict"] == "winnable"
        assert read_record(json.dumps(line)).won


def test_workers_give_the_same_answers_in_order():
    def run(jobs):
        words = "solve", "1..12", "--game=klondike-3", "--nodes=50000", "--json", "--jobs", jobs
        return [line | {"seconds": 0} for line in harp(*words).json]

    assert run(2) == run(1) != []


def test_a_record_is_solved_from_its_end():
    game = Game.deal("harp", 2)
    game.play("draw")
    (line,) = harp("solve", "--file", "-", "--json", stdin=json.dumps(record_json(game))).json
    assert line["moves"][0] == "draw"
    assert read_record(json.dumps(line)).won
    assert "already won" in harp("solve", "--file", "-", stdin=json.dumps(line)).out


def test_one_deal_shows_its_line():
    verdict, *line = harp("solve", 2).out.splitlines()
    assert verdict.startswith("Deal 2: winnable in ")
    assert read_record("Game: harp\nDeal: 2\n" + "\n".join(line)).won


def test_several_deals_are_summed_up():
    out = harp("solve", "1..12", "--game", "klondike-3", "--jobs", 1).out
    assert out.endswith(f"deals: {out.count(': winnable')} winnable, 3 unwinnable, 0 unknown.\n")
    assert "unknown" in harp("solve", 1, *HARD, "--seconds", 0.01).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Say which deals"),
        ([1, "--seconds", 0], "--seconds"),
        ([1, "--seconds", "nan"], "--seconds"),
        ([1, "--nodes", 0], "--nodes"),
        ([1, "--memory", 1], "--memory"),
    ],
)
def test_bad_usage_names_its_cause(words, cause):
    status, out, err = harp("solve", *words)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_an_endless_batch_quietly(jobs):
    command = [*HARP, "solve", f"1..{10**19}", *HARD, "--seconds=0.2", "--json", "--jobs", jobs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            process.send_signal(signal.SIGINT)
            _, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, err) == (130, b"")
