import random
from collections import Counter
from itertools import islice

import pytest

from harp_solitaire import DRAW, GAMES, Game
from harp_solitaire.coach.chances.sampling import Blanks, cards_shown, latin_samples
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position import as_position
from harp_solitaire.engine.position_queries import shows_a_card
from harp_solitaire.kernel.packing import pack
from support.players import played_by


def showings(game):
    """For each move that shows a card: the table with a "??" for it, and the real one."""
    positions = positions_of(game)
    for before, move, after in zip(positions, game.moves, positions[1:], strict=False):
        if shows_a_card(before, after):
            yield as_position(before.view).after(move), after


def listed(packed):
    return [each.tolist() for each in packed]


@pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].rules.has_luck])
def test_laying_the_real_cards_into_the_blanks_gives_the_real_table(name):
    found = [*showings(played_by("strategies", name, 1, most=120))]
    assert len(found) > 10
    for blank, real in found:
        blanks = Blanks(blank)
        assert listed(blanks.showing(cards_shown(blank, real))) == listed(pack(real.view))
        piles = [*zip(blank.columns, real.columns, strict=True), (blank.reserve, real.reserve)]
        pairs = [pair for one, other in piles for pair in zip(one[::-1], other[::-1], strict=True)]
        pairs += zip(blank.waste + blank.stock, real.waste + real.stock, strict=True)
        hidden = [card for was, card in pairs if was == "??"]
        assert sorted(hidden) == sorted(blanks.unseen)
        assert listed(blanks.filled(hidden)) == listed(pack(real))


def test_each_square_has_every_card_once_in_every_place_and_squares_differ():
    unseen = tuple(random.Random(1).sample(Game.deal("harp", 1).view.after(DRAW).unseen, 9))
    samples = latin_samples(unseen)
    first, second = ([*islice(samples, 9)] for _ in range(2))
    for square in (first, second):
        assert all(
            Counter(cards) == Counter(unseen) for cards in (*square, *zip(*square, strict=True))
        )
    assert sorted(first) != sorted(second)
