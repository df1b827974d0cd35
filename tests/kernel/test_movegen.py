"""The packed moves, held against the engine."""

import random

import numpy as np
import pytest

from harp_solitaire import DRAW, GAMES, REDEAL, Game
from harp_solitaire.kernel import layout as at
from harp_solitaire.kernel.compiling import entry
from harp_solitaire.kernel.intrinsics import pointer
from harp_solitaire.kernel.movegen import generate_moves
from harp_solitaire.kernel.packing import card_codes, engine_moves, pack, unpack
from harp_solitaire.kernel.state import make_move

HOUSES = [
    ("harp", {"spaces": "any", "take_back": False, "passes": 1}),
    ("harp", {"decks": 4, "columns": 4, "draw": [10, 1, 4], "passes": None}),
    ("harp", {"decks": 3, "columns": 16, "runs": "any", "draw": 2}),
    ("canfield", {"decks": 2, "runs": "king", "spaces": "king", "take_back": True}),
    ("canfield", {"columns": 8, "runs": "none", "draw": 1, "passes": 2}),
]


@entry
def moves_of(deal, state, moves):
    return generate_moves(pointer(deal, 0), pointer(state, 0), pointer(moves, 0))


@entry
def make(deal, state, move):
    make_move(pointer(deal, 0), pointer(state, 0), move)


def listed(packed):
    room = np.zeros(packed.max_moves, np.int64)
    return room[: moves_of(*packed, room)].tolist()


def cards_of(packed):
    """A packed state with its spots and slots spelled out, to compare across deals."""
    deal, state = packed.deal.tolist(), packed.state.tolist()

    def pile(spot):
        return [*pile(deal[at.SPOT_BELOW + spot]), deal[at.SPOT_CARD + spot]] if spot else []

    columns = state[deal[at.FIRST_COLUMN] : deal[at.FIRST_TALON]]
    words = enumerate(state[deal[at.FIRST_TALON] :])
    return (
        state[at.COUNTS] & 255,
        state[at.COUNTS] >> at.TALON_SHIFT,
        pile(state[at.COUNTS] >> at.RESERVE_SHIFT & 255),
        state[at.HOME : deal[at.FIRST_COLUMN]],
        [(pile(c >> at.SPOT_SHIFT & 255), c & ~(255 << at.SPOT_SHIFT)) for c in columns],
        [deal[at.TALON_CARD + 64 * i + b] for i, w in words for b in range(64) if w >> b & 1],
    )


def plain(move):
    return tuple("f" if part[0] == "f" else part for part in move)


def engine_choices(position):
    """Each card move that is legal now, or from the waste after draws, with the waste's size."""
    choices = {(plain(m), 0) for m in position.legal_moves() if m.card and m.source != "w"}
    last = position.pass_number + len(position.rules.draw)
    while position.pass_number <= last:
        legal = position.legal_moves()
        choices |= {(plain(m), len(position.waste)) for m in legal if m.card and m.source == "w"}
        if not legal or legal[0] not in (DRAW, REDEAL):
            break
        position = position.after(legal[0])
    return choices


@pytest.mark.parametrize(("game", "house"), [(game, None) for game in GAMES] + HOUSES)
def test_packed_moves_are_the_engines(game, house):
    chance = random.Random(game)
    for number in (1, 2):
        position = Game.deal(game, number, house).position
        packed = pack(position, prune=False)
        for step in range(80):
            moves = listed(packed)
            if step % 4 == 0:
                waste = {
                    m: (m >> at.DEPTH_SHIFT & 255) + 1
                    for m in moves
                    if m >> at.SOURCE_SHIFT & 31 == at.TALON
                }
                ours = {(plain(engine_moves(position, m)[-1]), waste.get(m, 0)) for m in moves}
                assert ours == engine_choices(position)
            if not moves:
                break
            move = chance.choice(moves[: chance.choice([3, 6, 100])])
            *_, (_, position) = unpack(position, [move])
            make(*packed, move)
            assert cards_of(packed) == cards_of(pack(position))


def test_unseen_cards_are_blanks_that_never_move():
    view = Game.deal("harp", 1).view
    packed = pack(view)
    assert card_codes("A")["??"] == at.BLANK
    assert listed(packed)
    for _ in range(10):
        for move in listed(packed)[:1]:
            assert move & 63 != at.BLANK
            make(*packed, move)
    assert at.BLANK in packed.state[packed.deal[at.FIRST_COLUMN] : packed.deal[at.FIRST_TALON]] & 63
