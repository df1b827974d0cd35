import json
import shutil
import sys

import pytest

from harp_solitaire import Game
from harp_solitaire.advice import play_out
from harp_solitaire.solver import solve
from support.command import harp
from support.surveys import rows, shards, survey

KLONDIKE = "--game", "klondike"


def test_a_survey_reports_its_rows_and_draws_plots(tmp_path):
    done = harp("survey", "1..45", "--player", "greedy", "--out", tmp_path, "--jobs", 1, *KLONDIKE)
    summary = json.loads((tmp_path / "summary.json").read_text())
    won = sum(row["outcome"] == "won" for row in rows(tmp_path))
    assert [row["deal"] for row in rows(tmp_path)] == [str(n) for n in range(1, 46)]
    assert all((row["cards_home"] == 52) == (row["outcome"] == "won") for row in rows(tmp_path))
    assert (summary["game"], summary["player"], summary["deals"]) == ("klondike", "greedy", 45)
    assert 0 < summary["won"] == won < 45
    assert summary["interval"][0] < won / 45 < summary["interval"][1]
    assert f"Won {won} of 45 deals." in done.out and f"Win rate {won / 45:.2%}" in done.out
    for plot in ("win-rate.png", "cards-home.png"):
        assert (tmp_path / plot).read_bytes().startswith(b"\x89PNG")


def test_deals_are_sorted_counted_once_and_may_be_huge(tmp_path):
    top = 10**20 - 1
    assert survey(f"{top},9..11,3,10,{top - 1}", "greedy", tmp_path).json[0]["deals"] == 6
    assert [int(row["deal"]) for row in rows(tmp_path)] == [3, 9, 10, 11, top - 1, top]


def test_house_rules_are_played(tmp_path):
    (summary,) = survey("1..3", "greedy", tmp_path, "--rule", "passes=1").json
    assert summary["rules"] == {"passes": 1}
    assert {row["passes"] for row in rows(tmp_path)} == {1}


def test_the_solvers_unknowns_widen_the_bounds(tmp_path):
    options = "--game", "klondike-3", "--nodes", 1500, "--jobs", 1
    done = harp("survey", "1..60", "--player", "solver", "--out", tmp_path, "--json", *options)
    verdicts = [solve(Game.deal("klondike-3", n), nodes=1500).verdict for n in range(1, 61)]
    won, lost, unknown = map(verdicts.count, ("winnable", "unwinnable", "unknown"))
    (summary,) = done.json
    assert won and lost and unknown
    assert (summary["won"], summary["lost"], summary["unknown"]) == (won, lost, unknown)
    assert summary["bounds"] == [won / 60, (won + unknown) / 60]
    assert (tmp_path / "nodes.png").exists()


def test_the_coach_plays_its_own_games(tmp_path):
    survey("1..3", "coach", tmp_path)
    games = [play_out(Game.deal("harp", n)) for n in (1, 2, 3)]
    assert [(row["outcome"] == "won", row["moves"]) for row in rows(tmp_path)] == [
        (game.won, len(game.moves)) for game in games
    ]


def test_games_stopped_at_the_move_limit_are_counted(tmp_path):
    done = harp(
        "survey", "1..3", "--player", "random", "--out", tmp_path, "--max-moves", 9, "--jobs", 1
    )
    assert "3 were stopped at 9 moves and count as lost" in done.out
    assert {(row["moves"], row["cut_short"]) for row in rows(tmp_path)} == {(9, True)}


def test_against_pairs_the_deals(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    survey("1..40", "greedy", a, *KLONDIKE)
    against = survey("1..40", "strategies", b, *KLONDIKE, "--against", a).json[0]["against"]
    there, here = ({r["deal"] for r in rows(out) if r["outcome"] == "won"} for out in (a, b))
    assert against["only_here"] == len(here - there) > 0
    assert against["only_there"] == len(there - here)
    assert against["bounds"] == [(len(here) - len(there)) / 40] * 2
    assert "other deals" in survey("1..9", "greedy", tmp_path / "c", "--against", a).err
    shards(a)[0].unlink()
    assert "unfinished" in survey("1..40", "greedy", tmp_path / "c", "--against", a).err


@pytest.mark.parametrize(
    ("deals", "player", "more", "named"),
    [
        ("1..3", "strategies", (), "deals"),
        ("1..2", "greedy", (), "player"),
        ("1..2", "strategies", KLONDIKE, "game"),
        ("1..2", "strategies", ("--rule", "passes=4"), "rules"),
        ("1..2", "strategies", ("--without", "park"), "without"),
        ("1..2", "strategies", ("--seed", 1), "seed"),
        ("1..2", "strategies", ("--max-moves", 50), "max_moves"),
    ],
)
def test_a_folder_refuses_other_settings(tmp_path, deals, player, more, named):
    survey("1..2", "strategies", tmp_path)
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    refused = survey(deals, player, tmp_path, *more)
    assert (refused.status, refused.out) == (2, "")
    assert f"different survey: {named} is" in refused.err
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before


def test_only_missing_and_damaged_shards_are_played_again(tmp_path):
    first = survey("1..70", "greedy", tmp_path, *KLONDIKE)
    whole = rows(tmp_path)
    kept, gone, cut, flipped = shards(tmp_path)
    written = kept.stat().st_mtime_ns
    gone.unlink()
    cut.write_bytes(cut.read_bytes()[:100])
    data = bytearray(flipped.read_bytes())
    data[45] ^= 1
    flipped.write_bytes(data)
    again = survey("1..70", "greedy", tmp_path, *KLONDIKE)
    assert (again.out, again.err) == (first.out, "Resuming: 20 of 70 deals are done.\n")
    assert rows(tmp_path) == whole and kept.stat().st_mtime_ns == written


def test_a_shard_from_another_survey_is_refused(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    survey("1", "greedy", a)
    survey("1", "strategies", b)
    shutil.copy(shards(a)[0], shards(b)[0])
    assert "belongs to another survey" in survey("1", "strategies", b).err


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("notes.txt", "mine", "other files"),
        ("manifest.json", "{", "damaged"),
        ("manifest.json", "[1]", "damaged"),
        ("manifest.json", '{"format": 1, "settings": 1, "count": 1, "shard_size": 1}', "damaged"),
        ("manifest.json", '{"format": 2}', "newer version"),
    ],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    refused = survey("1", "greedy", tmp_path)
    assert refused.status == 2 and message in refused.err
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


@pytest.mark.parametrize(
    ("player", "more", "message"),
    [
        ("clever", (), "no player called 'clever'"),
        ("greedy", ("--without", "park"), "for the strategies player"),
        ("strategies", ("--without", "luck"), "no strategy called 'luck'"),
        ("greedy", ("--nodes", 5), "for the solver"),
        ("solver", ("--seed", 5), "leave out"),
        ("greedy", ("--scheduler", "never-reached", "--jobs", 2), "--jobs is for"),
        ("greedy", ("--scheduler", " "), "needs an address"),
        ("mine.py:choose", (), "like mine:choose"),
        ("absent_player:choose", (), "No module named 'absent_player'"),
        ("math:pi", (), "neither a function nor a class"),
    ],
)
def test_bad_usage_is_named_before_a_folder_is_made(tmp_path, player, more, message):
    refused = survey("1", player, tmp_path / "out", *more)
    assert refused.status == 2 and message in refused.err
    assert not (tmp_path / "out").exists()


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    refused = survey("1", "greedy", tmp_path)
    assert refused.status == 2 and 'pip install "harp-solitaire[survey]"' in refused.err
