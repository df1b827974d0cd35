"""A deal number where a file is wanted gets a command line that works."""

import shlex

import pytest

from support.command import harp

RULES = ("--game", "Klondike (Draw 3)", "--rule", "passes=1")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "command",
    [
        "hint",
        "replay",
        "solve --file",
        "coach --file",
        pytest.param("analyse", marks=pytest.mark.slow),
        pytest.param("review", marks=pytest.mark.slow),
    ],
)
def test_the_command_that_is_suggested_runs(command):
    refused = harp(*command.split(), 617, *RULES)
    said, _, suggested = refused.err.partition("To ask about that deal, run: ")
    assert (refused.status, said) == (2, "harp: There is no file called 617. ")
    assert " 617 --game klondike-3 --rule passes=1" in suggested
    out = ""
    for step in suggested.split("|"):
        status, out, err = harp(*shlex.split(step)[1:], stdin=out)
        assert (status, err) == (0, "")
    assert out


def test_a_file_with_a_number_for_its_name_is_read(tmp_path):
    (tmp_path / "617").write_text("Game: steps\nDeal: 1\n")
    assert harp("replay", 617, "--json").json[0]["game"] == "steps"
