"""The digest of a player's code."""

import sys
from pathlib import Path

import pytest

import harp_solitaire
from harp_solitaire import advice, rules_for
from harp_solitaire.survey.players import roster
from harp_solitaire.survey.playing import play_deal

PACKAGE = Path(harp_solitaire.__file__).parent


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
    ours -= {*PACKAGE.glob("formats/*.py"), *PACKAGE.glob("messages/*.py")}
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
