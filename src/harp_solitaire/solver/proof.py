"""Exhaustive search: visit every state that a win could pass through.

A move that frees a card can never be undone, and leads to a new **stage**. Stages are searched
depth first, which needs little memory. The moves within a stage only rearrange cards, and are
searched breadth first, so that a win, if one turns up, has few of them.
"""

from collections.abc import Iterator

import numpy as np

from ..kernel import layout as at
from ..kernel.compiling import ZERO, Words, compiled, entry
from ..kernel.intrinsics import add_hash, count_bits, pointer
from ..kernel.movegen import advance, read_clock
from ..kernel.packing import Packed
from ..kernel.state import builders, cards_to_free, copy_state, is_won, state_key
from .deadlock import SCRATCH_SIZE, is_deadlocked
from .outcome import FAILED, GROWING, LOST, SEARCHING, WON
from .pruning import is_fetching, needed_moves

_NEEDS_ROOM, _NEEDS_TABLE = -1, -2

# The words that carry a search from one slice to the next.
_NODES, _SEEN, _USED, _STAGES = range(4)
_OPEN = 4  # For each open stage, its next record to expand and its first record, in turn.

# A record is a state, after the place of the record it came from and the move that led here.
_FROM, _MOVE, _STATE = range(3)

_MOST_STAGES = 1 << 13
_SALTS = (0x243F6A8885A308D3, 0x13198A2E03707344)
_COPY_SLICE = 1 << 18


class Proof:
    """One exhaustive search, run in slices. Its buffers start small and grow to `memory` bytes."""

    def __init__(self, packed: Packed, memory: int) -> None:
        self.packed = packed.eager()
        self._memory = memory
        self._control = np.zeros(_OPEN + 2 * _MOST_STAGES, np.int64)
        self._records = np.empty(1 << 14, np.int64)
        self._table = np.zeros(1 << 13, np.int64)
        self._moves = np.empty(packed.most_moves, np.int64)
        self._scratch = np.empty(SCRATCH_SIZE, np.int64)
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
        self._growing = self._grow(outcome, len(full) * (4 if spare >= 4 * full.nbytes else 2))
        return GROWING

    def _grow(self, need: int, size: int) -> Iterator[None]:
        """Move to a larger buffer in slices, since all at once would hold up a cancellation."""
        old = self._records if need == _NEEDS_ROOM else self._table
        new = np.zeros(size, np.int64)
        for start in range(0, len(old), _COPY_SLICE):
            part = old[start : start + _COPY_SLICE]
            if need == _NEEDS_ROOM:
                new[start : start + len(part)] = part
            else:
                _rehash(part, new)
            yield
        if need == _NEEDS_ROOM:
            self._records = new
        else:
            self._table = new

    def line(self) -> list[int]:
        """The moves that won, without the safe ones between them."""
        place, moves = self._control[_USED], []
        while place:
            moves.append(int(self._records[place + _MOVE]))
            place = self._records[place + _FROM]
        return moves[::-1]


@compiled
def _find(table: Words, size: int, key: int, check: int) -> Words:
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
            found = _find(pointer(new, 0), len(new), old[place], old[place + 1] >> 16)
            found[0], found[1] = old[place], old[place + 1]


@compiled
def _is_new(deal: Words, state: Words, table: Words, size: int, control: Words) -> bool:
    """Note a state, and tell whether it is news.

    An entry keeps 111 bits of hash. The odds that any two states of a full table clash are below
    one in 10^18, far less than those of a fault in the machine's memory.
    """
    track, time = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, _SALTS[0]), track) | 1
    check = add_hash(0, state_key(deal, state, _SALTS[1]), track) >> 16
    found = _find(table, size, key, check)
    if not found[0]:
        control[_SEEN] += 1
    elif found[1] & at.CLOCK <= time:
        return False
    found[0], found[1] = key, check << 16 | time
    return True


@compiled
def _stage(deal: Words, state: Words) -> int:
    """A number that falls with each move that cannot be undone, if cards go home eagerly."""
    stage = 2 * cards_to_free(deal, state)
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        if column and not column >> at.SPOT_SHIFT & 255:
            stage += ~deal[at.SPACE_FILLERS] >> (column >> at.HEAD_SHIFT & 63) & 1
    if not deal[at.TAKE_BACK]:
        for word in range(at.HOME, deal[at.FIRST_COLUMN]):
            stage -= count_bits(state[word])
    return stage


@compiled
def _can_be_undone(deal: Words, state: Words, move: int) -> bool:
    """Whether the move turns up a card that takes the moved one back.

    That leads to the same state with one more card face up, which is no worse. Every other state
    of the stage can be reached from there, so none of them needs searching.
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
    advance(deal, state, move)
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
    stages, scratch = pointer(control, _OPEN), pointer(scratch_array, 0)
    size = _STATE + deal[at.SIZE]
    stop = control[_NODES] + budget
    if not control[_USED]:
        state = pointer(records, _STATE)
        copy_state(deal, pointer(root, 0), state)
        advance(deal, state, ZERO)
        if is_won(deal, state):
            return WON
        if is_deadlocked(deal, state, scratch):
            return LOST
        records[_MOVE] = 0
        control[_USED], control[_STAGES] = size, 1

    while control[_STAGES]:
        # Only the newest stage grows, so its records run to the end of those in use.
        stage = pointer(stages, 2 * (control[_STAGES] - 1))
        if stage[0] == control[_USED]:
            control[_USED] = stage[1]
            control[_STAGES] -= 1
            continue
        state = pointer(records, stage[0] + _STATE)
        count = needed_moves(deal, state, records[stage[0] + _MOVE], moves, ZERO == 0)
        if control[_NODES] + count > stop:
            return SEARCHING
        if control[_USED] + (count + 1) * size > len(records):
            return _NEEDS_ROOM
        if 8 * (control[_SEEN] + count) > 3 * len(table):
            return _NEEDS_TABLE
        if control[_STAGES] + count > _MOST_STAGES:
            return FAILED
        control[_NODES] += count

        # First the moves that stay in this stage, and then the rest, which each open one.
        here, parent, onward = _stage(deal, state), stage[0], 0
        stage[0] += size
        for index in range(count):
            move = moves[index]
            child = _record(deal, records_at, control[_USED], parent, move)
            if is_won(deal, child):
                return WON
            if is_fetching(deal, move):
                control[_USED] += size  # It is not noted as seen, since few of its moves are tried.
            elif _stage(deal, child) == here:
                control[_USED] += size * _is_new(deal, child, table_at, len(table), control)
            elif _can_be_undone(deal, state, move):
                stage[0], moves[0], onward = control[_USED], move, 1
                break
            else:
                moves[onward] = move
                onward += 1
        for index in range(onward - 1, -1, -1):
            child = _record(deal, records_at, control[_USED], parent, moves[index])
            if _is_new(deal, child, table_at, len(table), control) and not is_deadlocked(
                deal, child, scratch
            ):
                stage = pointer(stages, 2 * control[_STAGES])
                stage[0] = stage[1] = control[_USED]
                control[_USED] += size
                control[_STAGES] += 1
    return LOST


def compile_growth() -> None:
    """Compile now what only a long search would otherwise reach."""
    _rehash(np.zeros(2, np.int64), np.zeros(4, np.int64))
