"""The coach's search: a beam over the cards that are known, judged by the network.

A card that a line turns up stays blank, and the line goes on without it. Judging a state costs
several times as much as making it. So a move that only rearranges the table is judged on the
leading lines alone; elsewhere it keeps its parent's worth until it leads to a **step**, which is
a move that turns a card or takes one from the talon or the reserve.
"""

import numpy as np

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import add_hash, pointer
from ..kernel.movegen import advance, list_moves, read_clock
from ..kernel.packing import Array, Packed
from ..kernel.state import cards_to_free, copy_state, is_won, state_key
from .features import FEATURES, HIDDEN, HOME, MOST_FEATURES, SIGHT_SIZE, cards_home, describe
from .levels import Effort
from .network import ONE, at_most, weigh

POINT = ONE // 100
_WON = 64 * ONE
_NOTHING = -(1 << 40)
_DEEPEST = 64
_PATIENCE = 20  # Moves made without finding a better line, after which a search ends.

# Added to the network's opinion, so that the coach gets on with it where all looks alike.
_MOVE_COST = POINT
_FREED_BONUS = POINT
_HOME_BONUS = POINT
_HIDDEN_COST = 3 * POINT

# The words of a workspace, after its sight. The first five are an `Effort`.
WIDTH, _LEADERS, _WINDOW, MARGIN, RESCUE = range(SIGHT_SIZE, SIGHT_SIZE + 5)
MUST_ACT = RESCUE + 1  # Drawing and waiting is not possible, or gains nothing.
DRAWS_FREELY = RESCUE + 2
STUCK = RESCUE + 3  # It must act, and has found no step.
PROGRESS = RESCUE + 4  # It has met a step, or a way to send more cards home.
LENGTH = RESCUE + 5  # Of the line.
GOAL = RESCUE + 6  # The number of features where the line ends, and then those.
PATH = GOAL + 1 + MOST_FEATURES  # The best line, from its start to a 0.
LINE = PATH + _DEEPEST  # The same, with the safe moves written out.
_STATE = 32  # Words enough for any state, and for these three after it.
_LEFT, _WORTH, _DETOUR = 29, 30, 31
SCRATCH = LINE + 2 * _DEEPEST + 256
_BEAMS = SCRATCH + _STATE

_SLOT_BITS = 12
_SLOT = (1 << _SLOT_BITS) - 1


def workspace(packed: Packed, effort: Effort) -> Array:
    widest = max(effort.width, effort.rescue)
    size = _BEAMS + widest * (2 * _STATE + 2 + _DEEPEST + 512) + packed.most_moves
    work = np.empty(size, np.int64)
    work[WIDTH:MUST_ACT] = effort
    return work


@compiled
def search(deal: Words, root: Words, network: Words, work: Words, width: int, margin: int) -> None:
    """Leave the best line in `PATH`, and the features of its end in `GOAL`."""
    child = pointer(work, SCRATCH)
    states, later_states = pointer(work, _BEAMS), pointer(work, _BEAMS + width * _STATE)
    ranks = pointer(later_states, width * _STATE)  # Score and slot of each state, best first.
    later_ranks = pointer(ranks, width)
    trail = pointer(later_ranks, width)  # The move and the parent of each slot at each depth.
    seen, mask = pointer(trail, width * _DEEPEST), 255
    while mask < 256 * width - 1:
        mask = 2 * mask + 1
    moves = pointer(seen, mask + 1)
    for word in range(mask + 1):
        seen[word] = 0

    left, home = cards_to_free(deal, root), cards_home(deal, root)
    window = 1 << 20 if work[DRAWS_FREELY] else work[_WINDOW]
    best, best_depth, best_step = _NOTHING, 0, 0
    copy_state(deal, root, states)
    ranks[0], work[PROGRESS], kept = 0, 0, 1
    states[_LEFT], states[_WORTH], states[_DETOUR] = left + 1, 0, 0

    for depth in range(_DEEPEST):
        if not kept or depth > best_depth + _PATIENCE or best > _WON // 2:
            break
        found = 0
        for parent in range(kept):
            slot = ranks[parent] & _SLOT
            state = pointer(states, slot * _STATE)
            count, talon_plays, previous = 1, 0, 0
            moves[0] = 0  # A line starts with the safe moves, if there are any.
            if depth:
                count = list_moves(deal, state, moves)
                previous = trail[(depth - 1) * width + slot] >> _SLOT_BITS
            leading = parent < work[_LEADERS]
            for index in range(count):
                move = moves[index]
                follows = _follows(previous, move)
                talon_plays += _source(move) == at.TALON
                # A card is fetched back only to be used at once, and a step that owes nothing
                # to the move before could have been made without it.
                if not follows and (
                    _source(previous) == at.FOUNDATION
                    or (talon_plays > window and _source(move) == at.TALON)
                    or (state[_DETOUR] != 0 and not leading and is_step(deal, state, move))
                ):
                    continue
                copy_state(deal, state, child)
                advance(deal, child, move)
                if not _is_new(deal, child, seen, mask):
                    continue

                now_left = cards_to_free(deal, child)
                stepped, worth = now_left < state[_LEFT], state[_WORTH] - _MOVE_COST
                if stepped or not now_left or (leading and _source(move) != at.FOUNDATION):
                    noticed = describe(deal, child, work)
                    worth = weigh(network, pointer(work, FEATURES), noticed)
                    worth += (left - now_left) * _FREED_BONUS + (work[HOME] - home) * _HOME_BONUS
                    worth -= depth * _MOVE_COST + work[HIDDEN] * _HIDDEN_COST
                    work[PROGRESS] |= now_left < left or work[HOME] > home
                    score = worth
                    if is_won(deal, child):
                        score = _WON
                    elif work[MUST_ACT] and now_left == left:
                        # Cards sent home are the last resort. Each such plan ends with more of
                        # them there than it began with, so they cannot go on for ever.
                        score -= 2 * _WON if work[HOME] > home else (4 + depth) * _WON
                    if score > best:
                        best, best_depth, best_step = score, depth, move << _SLOT_BITS | slot
                        work[GOAL] = noticed
                        for word in range(noticed):
                            work[GOAL + 1 + word] = work[FEATURES + word]

                detour = 0 if stepped else state[_DETOUR] + _detour(previous, move, follows) | 1
                if worth - detour < best - margin:
                    continue
                score = worth - detour - _pinning(deal, child)
                if found < width or score > later_ranks[found - 1] >> _SLOT_BITS:
                    to = found if found < width else later_ranks[found - 1] & _SLOT
                    found = at_most(found + 1, width)
                    _rank(later_ranks, found - 1, score << _SLOT_BITS | to)
                    trail[depth * width + to] = move << _SLOT_BITS | slot
                    saved = pointer(later_states, to * _STATE)
                    copy_state(deal, child, saved)
                    saved[_LEFT], saved[_WORTH], saved[_DETOUR] = now_left, worth, detour
        states, later_states, ranks, later_ranks = later_states, states, later_ranks, ranks
        kept = found

    work[STUCK], work[PATH + best_depth] = best < -_WON, 0
    for depth in range(best_depth - 1, -1, -1):
        work[PATH + depth] = best_step >> _SLOT_BITS
        best_step = trail[depth * width + (best_step & _SLOT)]


@compiled
def _rank(ranks: Words, place: int, entry: int) -> None:
    """Put `entry` in order among the `place` before it."""
    while place and ranks[place - 1] < entry:
        ranks[place] = ranks[place - 1]
        place -= 1
    ranks[place] = entry


@compiled
def _source(move: int) -> int:
    return move >> at.SOURCE_SHIFT & 31


@compiled
def _follows(previous: int, move: int) -> bool:
    """Whether a move makes use of the one before."""
    source, target = _source(move), move >> at.TARGET_SHIFT & 31
    left, reached = _source(previous), previous >> at.TARGET_SHIFT & 31
    rise = (move & 63) - (previous & 63)
    if source == left and (left < at.TALON or (left == at.FOUNDATION and rise == -4)):
        return previous != 0
    if target == at.FOUNDATION:
        return reached == target and rise == 4
    return previous != 0 and (target == left or target == reached)  # noqa: SIM109 (no tuples)


@compiled
def _detour(previous: int, move: int, follows: bool) -> int:
    """How unpromising a rearrangement is. This orders the beam, and is forgotten at a step."""
    points = (2 if follows else 8) - 2 * (_source(move) == _source(previous))
    points += 8 * (_source(move) == at.FOUNDATION)
    points -= 8 * (move >> at.TARGET_SHIFT & 31 == at.FOUNDATION)
    return points * POINT


@compiled
def _pinning(deal: Words, state: Words) -> int:
    """A cost for runs that cannot move, over face-down cards. It draws the beam into digging."""
    load = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        fixed = ~deal[at.RUN_LEADS] >> (column >> at.HEAD_SHIFT & 63)
        # A digit for each length, lowest first: the last cards to go count for most.
        weight = 0xFFEDCBA97400 >> 4 * at_most(column >> at.LENGTH_SHIFT & 63, 11) & 15
        load += weight * (fixed & (column >> at.SPOT_SHIFT & 255 != 0))
    return 7 * POINT * load


@compiled
def _is_new(deal: Words, state: Words, seen: Words, mask: int) -> bool:
    """Note a state. It is old if it has been met before, and as early in the stock."""
    track, clock = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, 0), track)
    known = seen[key & mask]
    if known >> 16 == key >> 16 and known & at.CLOCK <= clock:
        return False
    seen[key & mask] = key & ~at.CLOCK | clock
    return True


@compiled
def is_step(deal: Words, state: Words, move: int) -> bool:
    source = _source(move)
    if source >= at.TALON:
        return source != at.FOUNDATION
    column = state[deal[at.FIRST_COLUMN] + source]
    if (move >> at.DEPTH_SHIFT & 255) + 1 < column >> at.LENGTH_SHIFT & 63:
        return False
    return bool(column >> at.SPOT_SHIFT & 255 or state[at.COUNTS] >> at.RESERVE_SHIFT & 255)
