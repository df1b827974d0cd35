"""Games for training. The coach plays some from the deal, and takes others over from a learner.

A game is kept as two **trails**: the features of each search's leaf, and those of its root. Few
features change from one plan to the next, so a trail holds only the changes. For each position it
has their number, the changes, the heads' first row, and their number again. A change is the row of
a feature that came, or the complement of one that went.
"""

import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import Rules
from ...engine.deals import deal as numbered_deal
from ...kernel import layout as at
from ...kernel.buffers import Array, empty, words, zeros
from ...kernel.compiling import Words, compiled, entry
from ...kernel.intrinsics import add_hash, pointer
from ...kernel.movegen import generate_moves
from ...kernel.packing import pack
from ...kernel.state import cards_to_free, is_won
from ..calibration import sigmoid
from ..driver import MAX_PLANS
from ..episode import begin_turn, expand_pv, is_adjudicated, search_widening
from ..families import ROWS
from ..features import extract_features
from ..levels import Limits
from ..network import HIDDEN_UNITS, LOGIT
from ..scratch import FEATURES, MAX_FEATURES, STOCK_UNSEEN
from ..search import (
    LEAF,
    LENGTH,
    LINE,
    LOOKS_FIRST,
    MUST_ACT,
    VALUE,
    workspace,
)
from .curriculum import Stage
from .luck import ROOM, play_with_luck

Trail = NDArray[np.int16]

_LEARNER = Limits(1, 1, 1, 30, 1)
_NO_NETWORK = zeros(ROWS * HIDDEN_UNITS // 4)
_LAPSES = (0, 8, 24, 64, 160)
"""In how many turns of 256 a learner moves at random."""
_PLAYED_OUT = 1 / 8
"""The share of games that are never adjudicated, so that a sure value is still put to the test."""
_WON, _LOST, _ADJUDICATED = range(3)

# The words of a trail's notes.
_END = 0
_ACTIVE = 1  # How many features the last position had, and then those.
_COUNTS = _ACTIVE + MAX_FEATURES  # For each row. They are all 0 between positions.


class Record(NamedTuple):
    leaves: Trail
    roots: Trail
    result: float
    luck: NDArray[np.float32]
    """That of each plan: see `luck`."""


def play(rules: Rules, number: int, network: Array, stage: Stage) -> Record:
    """Play a deal. The record depends on nothing but the arguments."""
    packed, chance = pack(numbered_deal(rules, number)), random.Random(number << 64).random
    trails = np.empty((2, MAX_PLANS * (2 * MAX_FEATURES + 3)), np.int16)
    notes, luck = np.zeros((2, _COUNTS + ROWS), np.int64), np.zeros(MAX_PLANS, np.float32)
    room, view = empty(packed.max_moves + ROOM), words(packed.deal)

    def run(weights: Array, work: Array, plans: int, lapses: int) -> tuple[int, int, int]:
        samples = stage.luck_samples * (lapses < 0)
        buffers = *packed, view, weights, work, room, trails, notes, luck[:plans]
        return _run(*buffers, lapses, samples, number)

    taken_over, stock_unseen = chance() < stage.learners, rules.has_luck
    if taken_over:
        work = workspace(packed, _LEARNER)
        work[STOCK_UNSEEN], work[LOOKS_FIRST] = stock_unseen, False
        # With no network, a learner plays whatever frees a card, and soon has a hopeless table.
        careless = chance() < 0.3
        plans = int(chance() * rules.pack_size * (1 if careless else 1.75))
        lapses = _LAPSES[int(chance() * chance() * len(_LAPSES))]
        run(_NO_NETWORK if careless else network, work, plans, lapses)
        stock_unseen = bool(work[STOCK_UNSEEN])

    limits = stage.limits._replace(adjudicate=0) if chance() < _PLAYED_OUT else stage.limits
    work = workspace(packed, limits)
    # A player need not look through the stock first, so some games show that phase too.
    work[STOCK_UNSEEN], work[LOOKS_FIRST] = stock_unseen, not taken_over
    ending, plans, left = run(network, work, MAX_PLANS, -1)
    freed = 1 - left / rules.pack_size
    results = 1.0, stage.shaping * freed * freed * freed, sigmoid(int(work[VALUE]) / LOGIT)
    leaves, roots = (trail[:end].copy() for trail, end in zip(trails, notes[:, _END], strict=True))
    return Record(leaves, roots, results[ending], luck[:plans].copy())


@entry
def _run(
    deal: Words,
    state: Words,
    view: Words,
    network: Words,
    work: Words,
    room: Words,
    trails: Any,
    notes: Any,
    luck: Any,
    lapses: int,
    samples: int,
    seed: int,
) -> tuple[int, int, int]:
    """As `episode.run_episode`. The coach has -1 `lapses`, and only its plans go into the trails.

    It makes at most one plan for each entry of `luck`. Returns how the game ended, how many plans
    were made, and how many cards are not yet free.
    """
    truth, known = pointer(deal, 0), pointer(view, 0)
    now, space = pointer(state, 0), pointer(work, 0)
    plan, played = 0, True
    while played and plan < len(luck) and not is_won(truth, now):
        begin_turn(truth, now, known, space)
        dice = add_hash(0, seed, plan << 40)
        if dice & 255 < lapses:
            _lapse(known, now, space, pointer(room, 0), dice >> 8 & 0xFFFFFF)
        else:
            search_widening(known, now, pointer(network, 0), space)
            for which in range(2 if lapses < 0 else 0):
                active = extract_features(known, now if which else pointer(work, LEAF), space)
                _extend(trails[which], notes[which], pointer(work, FEATURES), active)
            if is_adjudicated(space):
                return _ADJUDICATED, plan + 1, 0
            expand_pv(known, now, space)
        played, luck[plan] = play_with_luck(
            truth, now, known, pointer(network, 0), space, pointer(room, 0), samples, dice
        )
        plan += 1
    return _WON if is_won(truth, now) else _LOST, plan, cards_to_free(truth, now)


@compiled
def _lapse(deal: Words, state: Words, work: Words, moves: Words, dice: int) -> None:
    """Make `LINE` a move picked at random, or empty for a draw."""
    count = 0
    for index in range(generate_moves(deal, state, moves)):
        move = moves[index]
        in_waste = (move >> at.DEPTH_SHIFT & 255) + 1 == state[at.COUNTS] & 255
        at_hand = work[MUST_ACT] or (in_waste and not move >> at.REDEALS_SHIFT)
        if move >> at.SOURCE_SHIFT & 31 != at.TALON or at_hand:
            moves[count] = move
            count += 1
    pick = dice % (count + (not count or not work[MUST_ACT]))
    work[LINE], work[LENGTH] = moves[pick], pick < count


@compiled
def _extend(trail: Any, notes: Any, features: Words, active: int) -> None:
    """Add a position to a trail. A feature may be active several times over."""
    start = notes[_END]
    end = start + 1
    for index in range(1, active):
        notes[_COUNTS + features[index]] += 1
    for index in range(1, notes[_ACTIVE]):
        row = notes[_ACTIVE + index]
        if notes[_COUNTS + row]:
            notes[_COUNTS + row] -= 1
        else:
            trail[end] = ~row
            end += 1
    for index in range(1, active):
        row = notes[_ACTIVE + index] = features[index]
        if notes[_COUNTS + row]:
            notes[_COUNTS + row] -= 1
            trail[end] = row
            end += 1
    trail[start] = trail[end + 1] = end - start - 1
    trail[end] = features[0]
    notes[_END], notes[_ACTIVE] = end + 2, active
