"""The coach's search: a beam over the cards that are known, evaluated by the network.

A card that a line turns up stays blank, and the line goes on without it. A move is **irreversible**
if it turns a card or takes one from the talon or the reserve; any other is **quiet**. Evaluating a
state costs several times as much as making it, so evaluation is lazy: a quiet move is evaluated on
the leading lines alone, and elsewhere keeps its parent's value.

Any evaluated state may end the principal variation (PV), the root included: the player can stop
there and draw. The network's value chooses that state, and its promise chooses which lines to go on
with. All pruning here is heuristic, and proves nothing.
"""

from ..kernel import layout as at
from ..kernel.buffers import Array, empty, words, zeros
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import add_hash, at_most, look_up, pointer
from ..kernel.movegen import generate_moves, make_with_safe_moves, read_clock
from ..kernel.packing import Packed
from ..kernel.state import cards_to_free, copy_state, is_won, state_key
from .evaluation import CACHE_SIZE, evaluate
from .features import cards_home
from .levels import Limits
from .network import LOGIT
from .scratch import SCRATCH_SIZE

CENTILOGIT = LOGIT // 100
WON = 64 * LOGIT
_MINUS_INFINITY = -(1 << 40)
_MAX_DEPTH = 64
_MAX_STALLED = 20  # Moves made without finding a better line, after which a search ends.

# Small changes to the network's value, so that the coach makes progress where all looks alike.
_MOVE_COST = CENTILOGIT
_FREED_BONUS = CENTILOGIT
_HOME_BONUS = CENTILOGIT
_HIDDEN_COST = 3 * CENTILOGIT

# The penalty for a pinning run, by its length. It is concave, so clearing the last cards pays most.
_PIN_WEIGHT = at.nibble_table(0, 0, 4, 7, 9, 10, 11, 12, 13, 14, 15, 15)

# The words of a workspace, after the features' scratch buffer. The first are the `Limits`.
MUST_ACT = SCRATCH_SIZE + len(Limits._fields)  # Drawing is not possible, or gains nothing.
_LIMITS = range(SCRATCH_SIZE, MUST_ACT)
WIDTH, _LEADERS, _WINDOW, MARGIN, RETRY_WIDTH, EASY, ADJUDICATE, STOP_AT_STOCK, _AHEAD = _LIMITS
DRAWS_FREELY = MUST_ACT + 1
STUCK = MUST_ACT + 2  # It must act, and has found no irreversible move.
PROGRESS = MUST_ACT + 3  # It has met an irreversible move, or a way to send more cards home.
LENGTH = MUST_ACT + 4  # How many moves `LINE` has.
VALUE = MUST_ACT + 5  # The network's own value of the PV's leaf, or `WON`.
LOOKS_FIRST = MUST_ACT + 6  # The episode may look through the stock: see `levels.looks_first`.
PV = MUST_ACT + 7  # The best line found, from its start to a 0.
LINE = PV + _MAX_DEPTH  # The same, with the safe moves written out.
_STATE = 32  # Enough words for any state, and for the three below, which follow it.
_LEFT, _VALUE, _PENALTY = 29, 30, 31
CHILD = LINE + 2 * _MAX_DEPTH + 256
LEAF = CHILD + _STATE  # The state in which the PV ends.
_CACHE = LEAF + _STATE
_BEAMS = _CACHE + CACHE_SIZE

_SLOT_BITS = 12  # The low bits of a score or of an edge, which hold a state's slot in its layer.
_SLOT = (1 << _SLOT_BITS) - 1


def workspace(packed: Packed, limits: Limits) -> Array:
    widest = max(limits.width, limits.retry_width)
    # For each line: a state and a score in two layers, its edges, and the transposition table.
    size = _BEAMS + widest * (2 * _STATE + 2 + _MAX_DEPTH + 512) + packed.max_moves
    work = empty(size)
    work[WIDTH:MUST_ACT] = words(limits)
    work[_CACHE:_BEAMS] = zeros(CACHE_SIZE)
    return work


@compiled
def search(deal: Words, root: Words, network: Words, work: Words, width: int, margin: int) -> None:
    """Leave the best line in `PV`, and its last state in `LEAF`."""
    child = pointer(work, CHILD)
    states, next_states = pointer(work, _BEAMS), pointer(work, _BEAMS + width * _STATE)
    order = pointer(next_states, width * _STATE)  # Score and slot of each state, best first.
    next_order = pointer(order, width)
    edges = pointer(next_order, width)  # The move and the parent of each slot at each depth.
    transpositions, mask = pointer(edges, width * _MAX_DEPTH), 255
    while mask < 256 * width - 1:
        mask = 2 * mask + 1
    moves = pointer(transpositions, mask + 1)
    for word in range(mask + 1):
        transpositions[word] = 0

    left, home = cards_to_free(deal, root), cards_home(deal, root)
    window = 1 << 20 if work[DRAWS_FREELY] else work[_WINDOW]
    best, best_depth, best_edge = _MINUS_INFINITY, 0, 0
    copy_state(deal, root, states)
    order[0], work[PROGRESS], kept = 0, 0, 1
    states[_LEFT], states[_VALUE], states[_PENALTY] = left + 1, 0, 0

    for depth in range(at_most(work[_AHEAD] + 1, _MAX_DEPTH)):
        if not kept or depth > best_depth + _MAX_STALLED or best > WON // 2:
            break
        found = 0
        for parent in range(kept):
            slot = order[parent] & _SLOT
            state = pointer(states, slot * _STATE)
            count, talon_plays, previous = 1, 0, 0
            moves[0] = 0  # A line starts with the safe moves, if there are any.
            if depth:
                count = generate_moves(deal, state, moves)
                previous = edges[(depth - 1) * width + slot] >> _SLOT_BITS
            leading = parent < work[_LEADERS]
            for index in range(count):
                move = moves[index]
                follows = _follows(previous, move)
                talon_plays += _source(move) == at.TALON
                # Forward pruning. A move that makes no use of the one before is skipped if:
                # - the one before took a card back, which is only worth it for use at once;
                # - it plays a card from far ahead in the talon, which can wait;
                # - it is irreversible, and could have been made without the quiet one before.
                if not follows and (
                    _source(previous) == at.FOUNDATION
                    or (talon_plays > window and _source(move) == at.TALON)
                    or (state[_PENALTY] != 0 and not leading and is_irreversible(deal, state, move))
                ):
                    continue
                if window < 0 and _source(move) == at.TALON:
                    continue
                copy_state(deal, state, child)
                make_with_safe_moves(deal, child, move)
                if not _store_if_new(deal, child, transpositions, mask):
                    continue

                now_left = cards_to_free(deal, child)
                irreversible, value = now_left < state[_LEFT], state[_VALUE] - _MOVE_COST
                if irreversible or not now_left or (leading and _source(move) != at.FOUNDATION):
                    static, value = evaluate(deal, child, network, work, pointer(work, _CACHE))
                    now_home = cards_home(deal, child)
                    hidden = now_left - (child[at.COUNTS] >> at.TALON_SHIFT)
                    bonus = (left - now_left) * _FREED_BONUS + (now_home - home) * _HOME_BONUS
                    bonus -= depth * _MOVE_COST + hidden * _HIDDEN_COST
                    work[PROGRESS] |= now_left < left or now_home > home
                    score, value = static + bonus, value + bonus
                    if is_won(deal, child):
                        score = static = WON
                    elif work[MUST_ACT] and now_left == left:
                        # Cards sent home are the last resort. Each such plan ends with more of
                        # them there than it began with, so they cannot go on for ever.
                        score -= 2 * WON if now_home > home else (4 + depth) * WON
                    if score > best:
                        best, best_depth, best_edge = score, depth, move << _SLOT_BITS | slot
                        work[VALUE] = static
                        copy_state(deal, child, pointer(work, LEAF))

                penalty = 0
                if not irreversible:  # The lowest bit marks a quiet move, even at no cost.
                    penalty = state[_PENALTY] + _quiet_penalty(previous, move, follows) | 1
                if value - penalty < best - margin:  # Futility pruning.
                    continue
                score = value - penalty - _pin_penalty(deal, child)
                if found < width or score > next_order[found - 1] >> _SLOT_BITS:
                    to = found if found < width else next_order[found - 1] & _SLOT
                    found = at_most(found + 1, width)
                    _insert_sorted(next_order, found - 1, score << _SLOT_BITS | to)
                    edges[depth * width + to] = move << _SLOT_BITS | slot
                    saved = pointer(next_states, to * _STATE)
                    copy_state(deal, child, saved)
                    saved[_LEFT], saved[_VALUE], saved[_PENALTY] = now_left, value, penalty
        states, next_states, order, next_order = next_states, states, next_order, order
        kept = found

    work[STUCK], work[PV + best_depth] = best < -WON, 0
    for depth in range(best_depth - 1, -1, -1):
        work[PV + depth] = best_edge >> _SLOT_BITS
        best_edge = edges[depth * width + (best_edge & _SLOT)]


@compiled
def _insert_sorted(order: Words, place: int, entry: int) -> None:
    """Insert `entry` among the first `place` entries, which are in falling order."""
    while place and order[place - 1] < entry:
        order[place] = order[place - 1]
        place -= 1
    order[place] = entry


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
def _quiet_penalty(previous: int, move: int, follows: bool) -> int:
    """Move ordering: how unpromising a quiet move is. An irreversible move clears the sum."""
    cost = (2 if follows else 8) - 2 * (_source(move) == _source(previous))
    cost += 8 * (_source(move) == at.FOUNDATION)
    cost -= 8 * (move >> at.TARGET_SHIFT & 31 == at.FOUNDATION)
    return cost * CENTILOGIT


@compiled
def _pin_penalty(deal: Words, state: Words) -> int:
    """A cost for runs that cannot move, over face-down cards. It draws the beam into digging."""
    load = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        fixed = ~deal[at.RUN_LEADS] >> (column >> at.HEAD_SHIFT & 63)
        weight = look_up(_PIN_WEIGHT, at_most(column >> at.LENGTH_SHIFT & 63, 11))
        load += weight * (fixed & (column >> at.SPOT_SHIFT & 255 != 0))
    return 7 * CENTILOGIT * load


@compiled
def _store_if_new(deal: Words, state: Words, transpositions: Words, mask: int) -> bool:
    """Store a state in an always-replace table, unless it is there at this time or earlier."""
    track, clock = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, 0), track)
    known = transpositions[key & mask]
    if known >> 16 == key >> 16 and known & at.CLOCK <= clock:
        return False
    transpositions[key & mask] = key & ~at.CLOCK | clock
    return True


@compiled
def is_irreversible(deal: Words, state: Words, move: int) -> bool:
    source = _source(move)
    if source >= at.TALON:
        return source != at.FOUNDATION
    column = state[deal[at.FIRST_COLUMN] + source]
    if (move >> at.DEPTH_SHIFT & 255) + 1 < column >> at.LENGTH_SHIFT & 63:
        return False
    return bool(column >> at.SPOT_SHIFT & 255 or state[at.COUNTS] >> at.RESERVE_SHIFT & 255)
