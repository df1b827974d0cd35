"""A move to or from a foundation is written with that foundation's number, however it was typed."""

from harp_solitaire import Game, record_json
from support.command import harp
from support.positions import lay_out

TYPED = "Game: harp\nDeal: 617\nAC:2-f draw\n"


def test_a_game_keeps_a_move_as_it_lists_it():
    game = Game(lay_out("AS", "AD", "2H"))
    for move in ("AS:1-f", "AD:2-f5", "AS:f-3"):
        legal = game.legal_moves()
        game.play(move)
        assert game.moves[-1] in legal
    assert record_json(game)["moves"] == ["AS:1-f1", "AD:2-f5", "AS:f1-3"]


def test_commands_spell_a_move_as_their_json_does():
    [hinted] = harp("hint", "-", "--json", stdin=TYPED).json
    said = harp("hint", "-", stdin=TYPED).out
    assert hinted["move"] == "AD:6-f2"
    assert {word for word in said.split() if word.startswith("AD:6-f")} == {"AD:6-f2"}
    [analysed] = harp("analyse", "-", "--json", stdin=TYPED).json
    assert analysed["moves"] == ["AC:2-f1", "draw"]
