"""The pruned search, held against a plain exhaustive one on small endgames."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from harp_solitaire import Game, Position, rules_for
from harp_solitaire.engine.cards import SUITS, shifted
from harp_solitaire.kernel import layout as at
from harp_solitaire.kernel.compiling import ZERO, entry
from harp_solitaire.kernel.intrinsics import add_hash, pointer
from harp_solitaire.kernel.movegen import generate_moves
from harp_solitaire.kernel.packing import pack, unpack
from harp_solitaire.kernel.state import copy_state, is_won, make_move
from harp_solitaire.solver.beam import Beam
from harp_solitaire.solver.outcome import FAILED, GROWING, LOST, SEARCHING, WON
from harp_solitaire.solver.proof import Proof
from harp_solitaire.solver.relaxation import relax
from harp_solitaire.solver.shortening import shorten
from harp_solitaire.solver.tuning import play_carelessly
from harp_solitaire.solver.weights import weights_for

MOST_STATES = 1 << 14


@entry
def _search_plainly(deal_array, states, seen, moves):
    """Every legal move from every state: no pruning, no forced move and no symmetry."""
    deal = pointer(deal_array, 0)
    size, done, used = deal[at.SIZE], 0, 1
    while done < used:
        state = pointer(states, done * size)
        done += 1
        for index in range(generate_moves(deal, state, pointer(moves, 0))):
            child = pointer(states, used * size)
            copy_state(deal, state, child)
            make_move(deal, child, moves[index])
            if is_won(deal, child):
                return WON
            beyond = (child[at.COUNTS] >> at.PASS_SHIFT & 255) - deal[at.STEADY_PASS]
            if deal[at.LAST_PASS] == at.NO_LIMIT and beyond > 0:
                child[at.COUNTS] -= beyond << at.PASS_SHIFT
            key = ZERO
            for word in range(size):
                key = add_hash(0, key + 1, child[word])
            place = key & len(seen) - 1
            while seen[place] and seen[place] != key:
                place = place + 1 & len(seen) - 1
            if not seen[place]:
                seen[place] = key
                used += 1
                if used == MOST_STATES:
                    return FAILED
    return LOST


def search_plainly(position):
    packed = pack(position, prune=False)
    states = np.empty(MOST_STATES * len(packed.state), np.int64)
    states[: len(packed.state)] = packed.state
    seen, moves = np.zeros(2 * MOST_STATES, np.int64), np.empty(packed.max_moves, np.int64)
    return _search_plainly(packed.deal, states, seen, moves)


def prove(packed, nodes=20_000, memory=1 << 26):
    proof = Proof(packed, memory)
    while (outcome := proof.run(nodes - proof.nodes)) == GROWING:
        pass
    return outcome, proof


def endgame(rng, **fixed):
    """A few cards of neighbouring ranks in a muddle, under any rules. Higher ones wait in order."""
    settings = {
        "decks": rng.choice([1, 1, 2, 2, 2, 3, 4]),
        "columns": rng.choice([4, 4, 5]),
        "draw": rng.choice([(1,), (1,), (2,), (3,), (3, 2, 1), (1, 2)]),
        "passes": rng.choice([3, 3, 4, None]),
        "spaces": rng.choice(["king", "king", "king", "any"]),
        "take_back": rng.random() < 0.75,
    }
    rules = replace(rules_for("harp"), **settings | fixed)
    base = rng.choice("A5K") if rules.wrap else "A"
    span = rng.choice([5, 6, 8]) if rules.decks == 1 else rng.choice([3, 4, 5])
    low = rng.choice([0, 0, 3, 13 - span, 13 - span])
    foundations, cards, waiting = [], [], []
    for suit in SUITS * rules.decks:
        ladder = [shifted(base, steps) + suit for steps in range(13)]
        height, top = low + rng.choice([0, 0, 0, 1, 2, span - 1, span]), low + span
        if rules.wrap and low:  # Bring the first rank and the last together.
            height, top = rng.choice([0, 10, 11, 12, 13, 13]), 13
        foundations.append(tuple(ladder[:height]))
        cards += ladder[height:top]
        waiting += enumerate(ladder[top:])
    rng.shuffle(cards)

    def take(most):
        return tuple(cards.pop() for _ in range(min(rng.randint(0, most), len(cards))))

    stock, waste, reserve = take(5), take(3), take(5) if rules.reserve else ()
    columns = [[card for _, card in sorted(waiting, reverse=True)]]
    columns += [[] for _ in range(rules.columns - 1)]
    on_top, cards = cards[:6], cards[6:]
    for index, card in enumerate(cards):
        columns[index % rules.columns].append(card)
    face_down = [max(len(column) - 1, 0) for column in columns]
    for card in on_top:
        hosts = [column for column in columns if column and column[-1] in rules.builds_on(card)]
        if hosts:
            rng.choice(hosts).append(card)
        else:
            index = min(range(rules.columns), key=lambda index: len(columns[index]))
            face_down[index] = len(columns[index])
            columns[index].append(card)
    if not all(columns):
        stock, reserve = stock + reserve, ()
    piles = tuple(map(tuple, columns)), tuple(face_down), stock, waste, reserve
    return Position(rules, *piles, tuple(foundations), rng.choice([1, 2, 3, 3]), base)


def check_endgames(seed, count, **fixed):
    rng, tally = random.Random(seed), Counter()
    for _ in range(count):
        position = endgame(rng, **fixed)
        outcome, proof = prove(pack(position))
        relaxed = relax(position)
        relaxed_lost = relaxed is not None and prove(relaxed)[0] == LOST
        tally["eased"] += relaxed_lost
        if outcome == LOST or relaxed_lost:
            assert outcome != WON, position
            plainly = search_plainly(position)
            assert plainly != WON, position
            tally["lost"] += plainly == LOST
        elif outcome == WON and not position.won:
            *_, (_, end) = unpack(position, shorten(proof.packed, proof.line()))
            assert end.won
            tally["won"] += 1
    return tally


@pytest.mark.parametrize("runs", ["none", "king", "any"])
@pytest.mark.parametrize("canfield", [False, True])
def test_no_winnable_endgame_is_called_lost(runs, canfield):
    extras = {"wrap": True, "reserve": 13} if canfield else {}
    tally = check_endgames(runs, 500 if canfield else 1200, runs=runs, **extras)
    assert min(tally["won"], tally["lost"]) > 100
    assert canfield or runs == "any" or tally["eased"] > 100


def near_misses(game, number):
    """Positions that can only just be won: the start of the last win left by careless play."""
    played = list(islice(play_carelessly(Game.deal(game, number).position), 0, 300, 15))
    for position in reversed(played):
        packed = pack(position)
        beam = Beam(packed, weights_for(position.rules), 16)
        if beam.run(10**9) == WON:
            line = [after for _, after in unpack(position, shorten(packed, beam.line()))]
            return [position, *line[3:40:4]]
    return []


@pytest.mark.parametrize("game", ["harp", "harp-strict", "harp-rush", "steps", "klondike-3"])
def test_no_winnable_middle_game_is_called_lost(game):
    positions = [position for number in range(1, 13) for position in near_misses(game, number)]
    assert len(positions) > 30
    for position in positions:
        for packed in filter(None, [pack(position), relax(position)]):
            assert prove(packed, 5000)[0] != LOST, position


def test_a_proof_stops_at_its_memory_without_a_verdict():
    packed = pack(Game.deal("harp", 191).position)
    assert prove(packed, 200_000)[0] == SEARCHING
    assert prove(packed, 200_000, memory=300_000)[0] == FAILED
