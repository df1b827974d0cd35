"""The commands that need only the rules."""

import json
import re

import pytest

from harp_solitaire import GAMES, Game, read_position
from support.command import harp
from support.positions import lay_out
from support.wins import WINS


def test_games_lists_all_nineteen():
    listed = harp("games", "--json").json
    assert len(listed) == 19
    assert (listed[1]["game"], listed[1]["name"]) == ("harp-strict", "Strict Harp")
    assert re.search(r"harp-rush +Harp Rush +2 +9 +3,2,1 +3 +none", harp("games").out)
    assert "open-harp also has face_up=all" in harp("games").out


def test_a_number_from_pysolfc_says_which_game_is_its_harp():
    assert "--game big-harp" in harp("deal", "ms617", "--game", "Harp").err
    assert not harp("deal", "ms617", "--game", "big-harp").err
    assert not harp("deal", "617").err


def test_deal_prints_a_position_and_its_number_as_text():
    number = 10**20 - 1
    (line,) = harp("deal", number, "--game", "Steps", "--rule", "passes=unlimited", "--json").json
    assert line["deal"] == str(number)
    assert read_position(line) == Game.deal("steps", number, {"passes": None}).start


def test_the_board_keeps_hidden_cards_hidden_unless_asked():
    shown = harp("deal", 617).out
    assert "Harp, deal 617" in shown
    assert "Pass 1 of 3" in shown
    assert " ".join(re.findall(r"\w+[♣♠♥♦]", shown)) == "10♦ A♣ 7♣ Q♦ 2♥ A♦ 6♥ Q♣ 9♣"
    assert shown.count("###") == 36 + 1
    revealed = harp("deal", 617, "--reveal").out
    assert len(re.findall(r"\w+[♣♠♥♦]", revealed)) == 9 + 59
    assert len(re.findall(r"\b(?:10|[2-9ajqk])[cshd]\b", revealed)) == 36


@pytest.mark.parametrize("game_id", GAMES)
def test_every_board_fits_80_columns_whole(game_id, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = harp("deal", 1, "--game", game_id).out
    assert len(re.findall("[♣♠♥♦]", shown)) >= GAMES[game_id].rules.columns
    assert "…" not in shown


def test_the_board_is_coloured_on_a_terminal_only(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    assert "\x1b" not in harp("deal", 617).out
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    styles = {
        suit: style for style, suit in re.findall(r"\[([\d;]+)m ?\w+([♣♥♦])", harp("deal", 617).out)
    }
    assert styles["♥"] == styles["♦"] != styles["♣"]


def test_replay_reports_a_win(tmp_path):
    deal, moves = WINS["harp"]
    record = tmp_path / "my game.txt"
    record.write_text(f"Game: harp\nDeal: {deal}\n" + " ".join(moves), encoding="utf-16")
    assert f"Won in {len(moves)} moves." in harp("replay", record).out
    (line,) = harp("replay", record, "--json").json
    assert line["won"]
    assert read_position(line["position"]).won


def test_replay_reads_its_own_output_and_that_of_deal():
    dealt = harp("deal", 5, "--game", "canfield", "--json").out
    replayed = harp("replay", "-", "--json", stdin=dealt)
    assert replayed.json[0]["won"] is False
    assert harp("replay", "-", "--json", stdin=replayed.out).out == replayed.out


def test_replay_says_when_no_move_is_left():
    stuck = lay_out(*["5H", "5D", "5S", "5C"] * 2, "9H", rest="waste", pass_number=3)
    assert "no move is left" in harp("replay", "-", stdin=json.dumps(stuck.to_json())).out
    assert "no move is left" not in harp("replay", "-", stdin="Game: harp\nDeal: 1").out
