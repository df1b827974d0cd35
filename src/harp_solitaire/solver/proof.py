"""Exhaustive search: visit every state that a win could pass through.

A move that frees a card can never be undone, and leads to a new **phase**. Phases are searched
depth first, which needs little memory. The moves within a phase only rearrange cards, and are
searched breadth first, so that a win, if one turns up, has few of them.

A state is left out only if it is deadlocked, or if the transposition table holds an equivalent one
that is no later on the clock. That one is expanded or waits to be, so a search that runs out of
states has missed no win. Phases decide only the order of the search. The two exceptions, which also
leave states out, are `_dominates_phase` and `ReusedProof.skip_phase`.
"""

from collections.abc import Iterator

from ..kernel import layout as at
from ..kernel.buffers import Array, empty, zeros
from ..kernel.compiling import ZERO, Words, compiled, entry
from ..kernel.intrinsics import count_bits, pointer
from ..kernel.movegen import make_with_safe_moves
from ..kernel.packing import Packed
from ..kernel.state import builders, cards_to_free, copy_state, is_won
from .deadlock import SCRATCH_SIZE, is_deadlocked
from .outcome import FAILED, GROWING, LOST, NEW_PHASE, SEARCHING, WON
from .proof_table import AS_EARLY, NOT_LOST, NOTHING, mark_not_lost, rehash, store
from .pruning import is_fetching, pruned_moves

_NEEDS_ROOM, _NEEDS_TABLE = -1, -2

# The words that carry a search from one slice to the next.
_NODES, _STORED, _USED, _PHASES, _REUSED, _PAUSES, _STACK = range(7)
# The words of a phase on the stack: its next record to expand, its first record, and whether the
# first is in the table.
_NEXT, _FIRST, _STORED_FIRST, _PHASE_SIZE = range(4)

# The words of a record: the place of its parent record, the move from there, and then the state.
_FROM, _MOVE, _STATE = range(3)

_MAX_PHASES = 1 << 13
_COPY_SLICE = 1 << 18  # Words copied between looks at the clock.


class Proof:
    """One exhaustive search, run in slices. Its buffers start small and grow to `memory` bytes."""

    def __init__(self, packed: Packed, memory: int) -> None:
        self.packed = packed.eager()
        self._memory = memory
        self._control = zeros(_STACK + _PHASE_SIZE * _MAX_PHASES)
        self._records = empty(1 << 14)
        self._table = zeros(1 << 13)
        self._moves = empty(packed.max_moves)
        self._scratch = empty(SCRATCH_SIZE)
        self._growing: Iterator[None] = iter(())

    @property
    def nodes(self) -> int:
        return int(self._control[_NODES])

    def run(self, nodes: int) -> int:
        """Search at most `nodes` more nodes. Gives an `outcome`: FAILED if memory ran out."""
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
        self._growing = _move(full, larger, is_table=outcome == _NEEDS_TABLE)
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


class ReusedProof(Proof):
    """A proof that is asked about one state after another, and keeps its table between them.

    It stores a phase's first state when that phase's turn comes, and no sooner. No move leads back
    to an earlier phase, so a finished phase depends only on other finished ones. Its states are
    therefore lost, even if the search is given up. WON means only that no loss will be proved.
    """

    def __init__(self, packed: Packed, memory: int, *, pauses: bool) -> None:
        """If it `pauses`, `run` gives NEW_PHASE before each phase is searched."""
        super().__init__(packed, memory)
        self._control[_REUSED], self._control[_PAUSES] = 1, int(pauses)

    def restart(self, state: Array) -> None:
        """Give up any search under way, between two of its slices, and start on this state."""
        for _ in self._growing:  # An entry not yet copied would go unmarked, and so read as lost.
            pass
        _restart(self.packed.deal, self._control, self._records, self._table)
        self.packed = Packed(self.packed.deal, state)

    def new_phase(self) -> Array:
        """After NEW_PHASE, the state that starts it. It holds until the next `run`."""
        end = self._control[_USED]
        return self._records[end - len(self.packed.state) : end]

    def skip_phase(self) -> None:
        """After NEW_PHASE, take that state as lost. If it is the root, the table then says LOST."""
        self._control[_USED] -= _STATE + len(self.packed.state)
        self._control[_PHASES] -= 1


def _move(old: Array, new: Array, *, is_table: bool) -> Iterator[None]:
    """Fill a larger buffer in slices, since all at once would hold up a cancellation.

    This is not a method, since that would make a reference cycle. A cancelled proof would then
    keep its memory until the garbage collector ran.
    """
    for start in range(0, len(old), _COPY_SLICE):
        part = old[start : start + _COPY_SLICE]
        if is_table:
            rehash(part, new)
        else:
            new[start : start + len(part)] = part
        yield


@compiled
def _phase(deal: Words, state: Words) -> int:
    """A number that falls with each move that cannot be undone, if cards go home eagerly.

    `ReusedProof` is sound only because no move then raises it.
    """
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
def _restart(deal_array: Words, control_array: Words, records: Words, table: Words) -> None:
    """Leave the table with only what is proven, and the stack empty."""
    deal, control = pointer(deal_array, 0), pointer(control_array, 0)
    while control[_PHASES]:
        control[_PHASES] -= 1
        phase = pointer(control, _STACK + _PHASE_SIZE * control[_PHASES])
        place = phase[_FIRST]
        while phase[_STORED_FIRST] and place < control[_USED]:
            if not is_fetching(deal, records[place + _MOVE]):
                mark_not_lost(deal, pointer(records, place + _STATE), pointer(table, 0), len(table))
            place += _STATE + deal[at.SIZE]
        control[_USED] = phase[_FIRST]


@compiled
def _push_phase(deal: Words, control: Words) -> None:
    """Start a phase with the record just written."""
    phase = pointer(control, _STACK + _PHASE_SIZE * control[_PHASES])
    phase[_NEXT] = phase[_FIRST] = control[_USED]
    phase[_STORED_FIRST] = not control[_REUSED]
    control[_USED] += _STATE + deal[at.SIZE]
    control[_PHASES] += 1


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
    scratch = pointer(scratch_array, 0)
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
        _push_phase(deal, control)

    while control[_PHASES]:
        # Only the newest phase grows, so its records run to the end of those in use.
        phase = pointer(control, _STACK + _PHASE_SIZE * (control[_PHASES] - 1))
        if phase[_NEXT] == control[_USED]:
            control[_USED] = phase[_FIRST]
            control[_PHASES] -= 1
            continue
        state = pointer(records, phase[_NEXT] + _STATE)
        if not phase[_STORED_FIRST]:
            if 8 * control[_STORED] > 3 * len(table):
                return _NEEDS_TABLE
            held = store(deal, state, table_at, len(table))
            if held == NOT_LOST:
                return WON
            control[_STORED] += held == NOTHING
            phase[_STORED_FIRST] = True
            if held == AS_EARLY or is_deadlocked(deal, state, scratch):
                phase[_NEXT] = control[_USED]
                continue
            if control[_PAUSES]:
                return NEW_PHASE
        count = pruned_moves(deal, state, records[phase[_NEXT] + _MOVE], moves, ZERO == 0)
        if control[_NODES] + count > stop:
            return SEARCHING
        if control[_USED] + (count + 1) * size > len(records):
            return _NEEDS_ROOM
        if 8 * (control[_STORED] + count) > 3 * len(table):  # Three quarters of its entries.
            return _NEEDS_TABLE
        if control[_PHASES] + count > _MAX_PHASES:
            return FAILED
        control[_NODES] += count

        # First the moves that stay in this phase, and then the rest, which each start one.
        here, parent, onward = _phase(deal, state), phase[_NEXT], 0
        phase[_NEXT] += size
        for index in range(count):
            move = moves[index]
            child = _record(deal, records_at, control[_USED], parent, move)
            if is_won(deal, child):
                return WON
            if is_fetching(deal, move):
                # In the middle of a fetch only some moves are tried, so the state is not stored.
                control[_USED] += size
            elif _phase(deal, child) == here:
                held = store(deal, child, table_at, len(table))
                if held == NOT_LOST:
                    return WON
                control[_STORED] += held == NOTHING
                control[_USED] += size * (held != AS_EARLY)
            elif _dominates_phase(deal, state, move):
                phase[_NEXT], moves[0], onward = control[_USED], move, 1
                break
            else:
                moves[onward] = move
                onward += 1
        for index in range(onward - 1, -1, -1):
            child = _record(deal, records_at, control[_USED], parent, moves[index])
            if not control[_REUSED]:
                held = store(deal, child, table_at, len(table))
                control[_STORED] += held == NOTHING
                if held == AS_EARLY or is_deadlocked(deal, child, scratch):
                    continue
            _push_phase(deal, control)
    return LOST


def compile_the_rest() -> None:
    """Compile now what only a long search would otherwise reach."""
    rehash(zeros(2), zeros(4))
    _restart(zeros(at.DEAL_SIZE), zeros(_STACK), zeros(1), zeros(2))
