"""Deal numbers never change, and neither do the moves that each game allows.

The figures come from a second, independent implementation of the rules.
"""

import random

import numpy as np
import pytest

from harp_solitaire import GAMES, FormatError, Game

# The face-up cards of deal 1, and the legal moves met on fixed walks through deals 1 to 5.
PINNED = {
    "harp": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 8700),
    "harp-strict": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 8542),
    "easy-harp": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 8700),
    "harp-rush": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 8572),
    "tripleharp": ("2D 4D 3H 5D AD 6D 2S 7H 4H KD 8D 3C", 13881),
    "quadruple-harp": ("4D 4C 7C QS AC JS 6D QD 8S 2S QC 6C JS KH 9D", 17756),
    "endless-harp": ("TH AH JC 4H 7H QS QC 7C 3S QH", 17605),
    "steps": ("2H TD 8S AC 7C 2H AD", 9217),
    "gargantua": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 13161),
    "double-klondike": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 13161),
    "klondike": ("QH TS 5C 4C 3C AH AS", 8566),
    "klondike-3": ("QH TS 5C 4C 3C AH AS", 9325),
    "canfield": ("KS 2S 3H KH", 2412),
    "big-harp": ("TH AH JC 4H 7H QS QC 7C 3S QH", 18986),
    "pantagruel": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 14766),
    "open-gargantua": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 12044),
    "open-harp": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 8700),
    "double-klondike-3": ("6H TH 8C 2S 3S 9C 7D 4S 8H", 11321),
    "triple-klondike": ("6C 5H QH 6S 9H KS JH 7D KC 4D 8C 6D TD", 25468),
}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_first_deal_and_move_count(game_id):
    face_up = " ".join(column[-1] for column in Game.deal(game_id, 1).start.columns)
    met = 0
    for number in range(1, 6):
        game, chance = Game.deal(game_id, number), random.Random(number)
        for _ in range(300):
            if moves := sorted(map(str, game.legal_moves())):
                met += len(moves)
                game.play(moves[int(chance.random() * len(moves))])
    assert (face_up, met) == PINNED[game_id]


@pytest.mark.parametrize(
    ("game_id", "number", "cards"),
    [
        ("harp", 617, "9S 6C 7S AH AH 5C QS TS 9C 2C 2D AS"),
        ("harp", 31999, "7S 8H 2H 7H TD 4H 3C 6S AS AD KD 8C"),
        ("harp", 32000, "JS 7S 7C 4C 2H 4D AS 8D 3S 5S 2C 5D"),
        ("harp", 99999999999999999999, "7D 7D 8S 9H 3C 8C JH KD TS 2D TH 5D"),
        ("klondike", 617, "7D 2D AC KH 3H 6S 8D 8S 7H 4H"),
        ("klondike", 31999, "JD 6D 8H 6H 7C 7S 6C 2S 8S 3S"),
        ("klondike", 32000, "7S 3D 5S 2S 8S TS 9H AD QH AS"),
        ("klondike", 99999999999999999999, "KS 3S 2H QH 8H 8C 9H 4S 3H TS"),
    ],
)
def test_the_last_column_and_the_stock_under_both_shuffles(game_id, number, cards):
    start = Game.deal(game_id, number).start
    assert " ".join(start.columns[-1] + start.stock[:2] + start.stock[-1:]) == cards


@pytest.mark.parametrize("number", ["617", " #617 ", "0617", 617.0, np.int64(617)])
def test_spellings_of_a_deal_number(number):
    assert repr(Game.deal("harp", number).number) == "617"


@pytest.mark.parametrize("number", [0, -1, 10**20, "", "6 17", "1_0", "²", 6.5, True, None])
def test_what_is_no_deal_number(number):
    with pytest.raises(FormatError, match="is not a deal number"):
        Game.deal("harp", number)
