"""The digest of a player's code, and folders that other code began."""

import json
import shutil
import sys
from pathlib import Path

import pytest

import harp_solitaire
from harp_solitaire import advice, rules_for
from harp_solitaire.survey.players import roster
from harp_solitaire.survey.playing import play_deal
from support.command import harp
from support.surveys import rows, shards, survey

PACKAGE = Path(harp_solitaire.__file__).parent
# Written by the first release: harp survey 1..40 --game klondike --player NAME
RELEASED = Path(__file__).parent / "format-1"
PLAYERS = ["greedy", "strategies", "coach", "solver"]
KLONDIKE = "--game", "klondike"


def released(player, tmp_path):
    return shutil.copytree(RELEASED / player, tmp_path / "out")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*")}


@pytest.mark.parametrize("player", roster.BUILT_IN)
def test_the_digest_covers_every_file_that_runs_in_a_game(player):
    advice.warm_up()
    asked, ran = roster.survey_of(rules_for("klondike-3"), [], player), set()
    sys.setprofile(lambda frame, *_: ran.add(frame.f_code.co_filename))
    try:
        outcomes = {play_deal(asked, number).outcome for number in (1, 2, 7)}
    finally:
        sys.setprofile(None)
    assert "lost" in outcomes
    ours = {Path(file) for file in ran if Path(file).is_relative_to(PACKAGE)}
    # The solver has its position checked there, which can refuse a game but not change it.
    ours -= set(PACKAGE.glob("formats/*.py"))
    assert len(ours) > 3
    assert ours <= set(roster.sources_of(player))


@pytest.mark.parametrize("player", roster.COMPILED)
def test_the_digest_covers_compiled_code_and_its_data(player):
    folders = [PACKAGE / "kernel", PACKAGE / player, PACKAGE / player / "trained"]
    files = {file for folder in folders for file in folder.glob("*.*")}
    assert {".json", ".npz"} & {file.suffix for file in files}
    assert files <= set(roster.sources_of(player))


def test_a_pattern_that_matches_no_file_is_an_error(monkeypatch):
    monkeypatch.setitem(roster._SOURCES, "solver", ["solver/*.py", "moved/*.py"])
    with pytest.raises(harp_solitaire.HarpError, match=r"matches moved/\*\.py"):
        roster.sources_of("solver")


@pytest.mark.parametrize("player", PLAYERS)
def test_a_finished_folder_of_the_first_release_gives_its_report_and_plots(player, tmp_path):
    out = released(player, tmp_path)
    (out / "summary.json").unlink()
    before = contents(out)
    done = harp("survey", "1..40", "--player", player, "--out", out, "--json", *KLONDIKE)
    assert done.json == [json.loads((RELEASED / player / "summary.json").read_text())]
    assert "An earlier version" in done.err
    assert len(list(out.glob("*.png"))) == 2
    assert before.items() <= contents(out).items()


@pytest.mark.parametrize("player", ["greedy", "strategies", "solver"])
def test_a_half_finished_folder_of_the_first_release_resumes(player, tmp_path):
    out = released(player, tmp_path)
    shards(out)[1].unlink()
    done = survey("1..40", player, out, *KLONDIKE)
    assert "Resuming: 20 of 40" in done.err and "played again" in done.err
    assert rows(out) == rows(RELEASED / player)
    assert done.json[0]["code"] == roster.code_of(player)

    shards(out)[0].unlink()
    again = survey("1..40", player, out, *KLONDIKE)
    assert (again.out, again.err) == (done.out, "Resuming: 20 of 40 deals are done.\n")


def refusal_to_resume(player, tmp_path):
    """What is said of a half-finished released folder, which must be left as it was."""
    out = released(player, tmp_path)
    shards(out)[1].unlink()
    before = contents(out)
    refused = survey("1..40", player, out, *KLONDIKE)
    assert refused.status == 2
    assert contents(out) == before
    return refused.err


def test_the_first_coachs_games_are_kept_whole_and_not_mixed_with_this_ones(tmp_path):
    assert "differently" in refusal_to_resume("coach", tmp_path)


def test_a_half_finished_folder_is_left_alone_if_one_game_differs(tmp_path, monkeypatch):
    def changed(asked, number):
        row = play_deal(asked, number)
        return row._replace(moves=row.moves + (number == 17))

    monkeypatch.setattr("harp_solitaire.survey.playing.play_deal", changed)
    assert "played deal 17 differently" in refusal_to_resume("greedy", tmp_path)
