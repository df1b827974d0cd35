"""Exhaustive search: visit every state that a win could pass through.

A move that frees a card can never be undone, and leads to a new **phase**. Phases are searched
depth first, which needs little memory. The moves within a phase only rearrange cards, and are
searched breadth first, so that a win, if one turns up, has few of them.

A state is left out only if it is deadlocked, or if the transposition table holds an equivalent one
that is no later on the clock. That one is expanded or waits to be, so a search that runs out of
states has missed no win. Phases decide the order of the search, and never what it leaves out,
except in `_dominates_phase`.
"""

from collections.abc import Iterator

from ..kernel import layout as at
from ..kernel.buffers import Array, empty, zeros
from ..kernel.compiling import ZERO, Words, compiled, entry
from ..kernel.intrinsics import add_hash, count_bits, pointer
from ..kernel.movegen import make_with_safe_moves, read_clock
from ..kernel.packing import Packed
from ..kernel.state import builders, cards_to_free, copy_state, is_won, state_key
from .deadlock import SCRATCH_SIZE, is_deadlocked
from .outcome import FAILED, GROWING, LOST, SEARCHING, WON
from .pruning import is_fetching, pruned_moves

_NEEDS_ROOM, _NEEDS_TABLE = -1, -2

# The words that carry a search from one slice to the next.
_NODES, _STORED, _USED, _PHASES = range(4)
_OPEN = 4  # For each open phase, its next record to expand and its first record, in turn.

# A record is a state, after the place of the record it came from and the move that led here.
_FROM, _MOVE, _STATE = range(3)

_MAX_PHASES = 1 << 13
_SALTS = (0x243F6A8885A308D3, 0x13198A2E03707344)  # Any two would do. These are digits of pi.
_COPY_SLICE = 1 << 18  # Words copied between looks at the clock.


class Proof:
    """One exhaustive search, run in slices. Its buffers start small and grow to `memory` bytes."""

    def __init__(self, packed: Packed, memory: int) -> None:
        self.packed = packed.eager()
        self._memory = memory
        self._control = zeros(_OPEN + 2 * _MAX_PHASES)
        self._records = empty(1 << 14)
        self._table = zeros(1 << 13)
        self._moves = empty(packed.max_moves)
        self._scratch = empty(SCRATCH_SIZE)
        self._growing: Iterator[None] = iter(())

    @property
    def nodes(self) -> int:
        return int(self._control[_NODES])

    def run(self, nodes: int) -> int:
        """Search up to so many more nodes. Gives an `outcome`: FAILED if memory ran out."""
        for _ in self._growing:
            return GROWING
        buffers = self._records, self._table, self._moves, self._scratch
        outcome = _run(*self.packed, self._control, *buffers, nodes)
        if outcome not in (_NEEDS_ROOM, _NEEDS_TABLE):
            return outcome
        full = self._records if outcome == _NEEDS_ROOM else self._table
        spare = self._memory - self._records.nbytes - self._table.nbytes
        if spare < 2 * full.nbytes:
            return FAILED
        larger = zeros(len(full) * (4 if spare >= 4 * full.nbytes else 2))
        self._growing = _move(full, larger, rehash=outcome == _NEEDS_TABLE)
        if outcome == _NEEDS_ROOM:
            self._records = larger
        else:
            self._table = larger
        return GROWING

    def line(self) -> list[int]:
        """The moves that won, without the safe ones between them."""
        place, moves = self._control[_USED], []
        while place:
            moves.append(int(self._records[place + _MOVE]))
            place = self._records[place + _FROM]
        return moves[::-1]


def _move(old: Array, new: Array, *, rehash: bool) -> Iterator[None]:
    """Fill a larger buffer in slices, since all at once would hold up a cancellation.

    As a method it would make a cycle, which keeps a cancelled proof's memory until a collection.
    """
    for start in range(0, len(old), _COPY_SLICE):
        part = old[start : start + _COPY_SLICE]
        if rehash:
            _rehash(part, new)
        else:
            new[start : start + len(part)] = part
        yield


@compiled
def _probe(table: Words, size: int, key: int, check: int) -> Words:
    """The entry for a key, or the empty one where it belongs. An entry is two words."""
    # The key's high bits choose the place, so a growing table is copied in order.
    place = (key >> 32 & 0x7FFFFFFF) * size >> 31 & ~1
    while table[place] and (table[place] != key or table[place + 1] >> 16 != check):
        place = place + 2 & size - 1
    return pointer(table, place)


@entry
def _rehash(old: Words, new: Words) -> None:
    for place in range(0, len(old), 2):
        if old[place]:
            found = _probe(pointer(new, 0), len(new), old[place], old[place + 1] >> 16)
            found[0], found[1] = old[place], old[place + 1]


@compiled
def _store_if_new(deal: Words, state: Words, table: Words, size: int, control: Words) -> bool:
    """Store a state, unless the table holds it as early on the clock. True if it was stored.

    A collision would drop a state and could give a false proof, so an entry keeps 111 bits of hash:
    63 of one key, whose lowest bit marks the entry as used, and 48 of another. If the hashes behave
    as random, n states collide with odds under n^2 / 2^112. For the 2^24 that the default memory
    allows at most, that is below one in 10^18, far less than the odds of a fault in the machine's
    memory.
    """
    track, time = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, _SALTS[0]), track) | 1
    check = add_hash(0, state_key(deal, state, _SALTS[1]), track) >> 16
    found = _probe(table, size, key, check)
    if not found[0]:
        control[_STORED] += 1
    elif found[1] & at.CLOCK <= time:
        return False
    found[0], found[1] = key, check << 16 | time
    return True


@compiled
def _phase(deal: Words, state: Words) -> int:
    """A number that falls with each move that cannot be undone, if cards go home eagerly."""
    phase = 2 * cards_to_free(deal, state)
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        if column and not column >> at.SPOT_SHIFT & 255:
            phase += ~deal[at.SPACE_FILLERS] >> (column >> at.HEAD_SHIFT & 63) & 1
    if not deal[at.TAKE_BACK]:
        for word in range(at.HOME, deal[at.FIRST_COLUMN]):
            phase -= count_bits(state[word])
    return phase


@compiled
def _dominates_phase(deal: Words, state: Words, move: int) -> bool:
    """Whether the move turns up a card that takes the moved one back.

    Moving back then gives this state with one more card face up, which is no worse: that card lies
    under the same run, and whatever would have turned it up uncovers it as well. Every other state
    of the phase that lay ahead can be reached from there, so the rest of the phase is dropped.
    """
    source = move >> at.SOURCE_SHIFT & 31
    if not deal[at.EAGER] or source >= at.TALON:
        return False
    column = state[deal[at.FIRST_COLUMN] + source]
    spot = column >> at.SPOT_SHIFT & 255
    whole = (move >> at.DEPTH_SHIFT & 255) + 1 == column >> at.LENGTH_SHIFT & 63
    return bool(whole and spot and builders(deal, deal[at.SPOT_CARD + spot]) >> (move & 63) & 1)


@compiled
def _record(deal: Words, records: Words, place: int, parent: int, move: int) -> Words:
    """Write the record of a move at `place`, and give its state."""
    records[place + _FROM], records[place + _MOVE] = parent, move
    state = pointer(records, place + _STATE)
    copy_state(deal, pointer(records, parent + _STATE), state)
    make_with_safe_moves(deal, state, move)
    return state


@entry
def _run(
    deal_array: Words,
    root: Words,
    control_array: Words,
    records: Words,
    table: Words,
    moves_array: Words,
    scratch_array: Words,
    budget: int,
) -> int:
    deal, control, moves = (
        pointer(deal_array, 0),
        pointer(control_array, 0),
        pointer(moves_array, 0),
    )
    records_at, table_at = pointer(records, 0), pointer(table, 0)
    phases, scratch = pointer(control, _OPEN), pointer(scratch_array, 0)
    size = _STATE + deal[at.SIZE]
    stop = control[_NODES] + budget
    if not control[_USED]:
        state = pointer(records, _STATE)
        copy_state(deal, pointer(root, 0), state)
        make_with_safe_moves(deal, state, ZERO)
        if is_won(deal, state):
            return WON
        if is_deadlocked(deal, state, scratch):
            return LOST
        records[_MOVE] = 0
        control[_USED], control[_PHASES] = size, 1

    while control[_PHASES]:
        # Only the newest phase grows, so its records run to the end of those in use.
        phase = pointer(phases, 2 * (control[_PHASES] - 1))
        if phase[0] == control[_USED]:
            control[_USED] = phase[1]
            control[_PHASES] -= 1
            continue
        state = pointer(records, phase[0] + _STATE)
        count = pruned_moves(deal, state, records[phase[0] + _MOVE], moves, ZERO == 0)
        if control[_NODES] + count > stop:
            return SEARCHING
        if control[_USED] + (count + 1) * size > len(records):
            return _NEEDS_ROOM
        if 8 * (control[_STORED] + count) > 3 * len(table):  # Three quarters of its entries.
            return _NEEDS_TABLE
        if control[_PHASES] + count > _MAX_PHASES:
            return FAILED
        control[_NODES] += count

        # First the moves that stay in this phase, and then the rest, which each open one.
        here, parent, onward = _phase(deal, state), phase[0], 0
        phase[0] += size
        for index in range(count):
            move = moves[index]
            child = _record(deal, records_at, control[_USED], parent, move)
            if is_won(deal, child):
                return WON
            if is_fetching(deal, move):
                # Few of its moves are tried, so it must not stand for this state in the table.
                control[_USED] += size
            elif _phase(deal, child) == here:
                control[_USED] += size * _store_if_new(deal, child, table_at, len(table), control)
            elif _dominates_phase(deal, state, move):
                phase[0], moves[0], onward = control[_USED], move, 1
                break
            else:
                moves[onward] = move
                onward += 1
        for index in range(onward - 1, -1, -1):
            child = _record(deal, records_at, control[_USED], parent, moves[index])
            if _store_if_new(deal, child, table_at, len(table), control) and not is_deadlocked(
                deal, child, scratch
            ):
                phase = pointer(phases, 2 * control[_PHASES])
                phase[0] = phase[1] = control[_USED]
                control[_USED] += size
                control[_PHASES] += 1
    return LOST


def compile_growth() -> None:
    """Compile now what only a long search would otherwise reach."""
    _rehash(zeros(2), zeros(4))
