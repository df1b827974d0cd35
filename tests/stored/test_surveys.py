"""Survey folders that a release wrote with: harp survey 1..40 --game klondike --player NAME"""

import shutil

import pytest

from harp_solitaire import Game
from harp_solitaire.advice import play_out
from harp_solitaire.survey.players import roster
from harp_solitaire.survey.playing import play_deal
from support.command import harp
from support.samples import FIXTURES, read
from support.surveys import rows, shards, survey

FOLDERS = sorted(FIXTURES.glob("*/surveys/*"))
OTHER_COACHES = [FIXTURES / release / "surveys/coach" for release in ("03f818b", "8c07539")]
"""Those releases' coaches chose other moves than today's does."""

KLONDIKE = "--game", "klondike"


def name_of(folder):
    return f"{folder.parents[1].name}-{folder.name}"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*")}


def half_finished(folder, tmp_path):
    out = shutil.copytree(folder, tmp_path / "out")
    shards(out)[1].unlink()
    return out


def is_from_other_code(folder):
    return read(folder / "manifest.json")["settings"]["code"] != roster.code_of(folder.name)


@pytest.mark.parametrize("folder", FOLDERS, ids=name_of)
def test_a_finished_folder_gives_its_report_and_plots(folder, tmp_path):
    out = shutil.copytree(folder, tmp_path / "out")
    (out / "summary.json").unlink()
    before = contents(out)
    done = harp("survey", "1..40", "--player", folder.name, "--out", out, "--json", *KLONDIKE)
    assert done.json == [read(folder / "summary.json")]
    assert ("An earlier version" in done.err) == is_from_other_code(folder)
    assert len(list(out.glob("*.png"))) == 2
    assert before.items() <= contents(out).items()


@pytest.mark.slow
@pytest.mark.parametrize(
    "folder", [each for each in FOLDERS if each not in OTHER_COACHES], ids=name_of
)
def test_a_half_finished_folder_resumes(folder, tmp_path):
    out, player = half_finished(folder, tmp_path), folder.name
    done = survey("1..40", player, out, *KLONDIKE)
    assert "Resuming: 20 of 40" in done.err
    assert ("played again" in done.err) == is_from_other_code(folder)
    assert rows(out) == rows(folder)
    assert done.json[0]["code"] == roster.code_of(player)
    shards(out)[0].unlink()
    again = survey("1..40", player, out, *KLONDIKE)
    assert (again.out, again.err) == (done.out, "Resuming: 20 of 40 deals are done.\n")


def refusal_to_resume(folder, tmp_path):
    """What the command says as it refuses. It must leave the folder as it was."""
    out = half_finished(folder, tmp_path)
    before = contents(out)
    refused = survey("1..40", folder.name, out, *KLONDIKE)
    assert refused.status == 2
    assert contents(out) == before
    return refused.err


@pytest.mark.parametrize("folder", OTHER_COACHES, ids=name_of)
def test_another_coachs_games_are_kept_whole_and_not_mixed_with_this_ones(folder, tmp_path):
    assert "differently" in refusal_to_resume(folder, tmp_path)


@pytest.mark.slow
def test_the_coach_wins_as_many_of_a_stored_surveys_deals_as_the_last_releases_did():
    stored = rows(FIXTURES / "8c07539/surveys/coach")
    wins = sum(play_out(Game.deal("klondike", row["deal"])).won for row in stored)
    assert wins >= sum(row["outcome"] == "won" for row in stored) > 0


def test_a_half_finished_folder_is_left_alone_if_one_game_differs(tmp_path, monkeypatch):
    def changed(asked, number):
        row = play_deal(asked, number)
        return row._replace(moves=row.moves + (number == 17))

    monkeypatch.setattr("harp_solitaire.survey.playing.play_deal", changed)
    refusal = refusal_to_resume(FIXTURES / "03f818b/surveys/greedy", tmp_path)
    assert "played deal 17 differently" in refusal
