"""Making a winning line fit for a person, by taking out the moves that it wins without."""

from ..kernel import layout as at
from ..kernel.buffers import empty, words, zeros
from ..kernel.compiling import ZERO, Words, compiled, entry
from ..kernel.intrinsics import pointer
from ..kernel.movegen import safe_move
from ..kernel.packing import Packed
from ..kernel.state import builders, card_at, copy_state, is_won, make_move, wanted_home

_SOURCE = 31 << at.SOURCE_SHIFT
_TARGET = 31 << at.TARGET_SHIFT
_GO_HOME = at.FOUNDATION << at.TARGET_SHIFT
_LOOK_AHEAD = 3  # How many later moves of a card to try joining a move with.


def shorten(packed: Packed, found: list[int]) -> list[int]:
    """A search's winning moves with the safe ones put in, and with needless ones left out."""
    # Each take-back allows one more safe move, and a dig is two moves.
    line, given, trial = (zeros(4 * len(found) + 2 * 4 * 52 + 2) for _ in range(3))
    given[: len(found)] = words(found)
    states = empty(2 * len(packed.state))
    length = _shorten(*packed, line, given, trial, states)
    moves: list[int] = line[:length].tolist()
    return moves


@compiled
def _expand_macros(deal: Words, state: Words, found: Words, line: Words) -> int:
    """Write out each card that moves in playing `found`, which ends with a 0."""
    length = taken = source = 0
    while True:
        move = 0 if source == at.FOUNDATION else safe_move(deal, state)
        if not move:
            move = found[taken]
            taken += 1
        if not move:
            return length
        source, depth = move >> at.SOURCE_SHIFT & 31, move >> at.DEPTH_SHIFT & 255
        if source < at.TALON and depth and move & _TARGET == _GO_HOME:
            cover = card_at(state[deal[at.FIRST_COLUMN] + source], depth - 1)
            aside = move >> at.SLOT_SHIFT << at.TARGET_SHIFT
            line[length] = cover | move & _SOURCE | aside | depth - 1 << at.DEPTH_SHIFT
            line[length + 1] = move & (1 << at.DEPTH_SHIFT) - 1
            length += 2
        else:
            line[length] = move
            length += 1
        make_move(deal, state, move)


@compiled
def _retarget(deal: Words, state: Words, move: int, cards: int) -> int:
    """`move` with a target that takes it: its own, or else another column. 0 if none does."""
    card, source, target = move & 63, move >> at.SOURCE_SHIFT & 31, move >> at.TARGET_SHIFT & 31
    if target == at.FOUNDATION:
        return move if cards == 1 and wanted_home(deal, state) >> card & 1 else 0
    for _ in range(deal[at.COLUMNS]):
        column = state[deal[at.FIRST_COLUMN] + target]
        takes = builders(deal, column & 63) if column else deal[at.SPACE_FILLERS]
        room = at.LONGEST_RUN - (column >> at.LENGTH_SHIFT & 63)
        if takes >> card & 1 and target != source and cards <= room:
            return move & ~_TARGET | target << at.TARGET_SHIFT
        target = target + 1 if target + 1 < deal[at.COLUMNS] else 0
    return 0


@compiled
def _refit(deal: Words, state: Words, move: int) -> int:
    """The legal move most like `move`, now that cards may lie elsewhere. 0 if there is none."""
    card, source, first = move & 63, move >> at.SOURCE_SHIFT & 31, deal[at.FIRST_COLUMN]
    if source == at.RESERVE:
        spot = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
        if not spot or deal[at.SPOT_CARD + spot] != card:
            return 0
    elif source == at.FOUNDATION:
        tops = 0
        for word in range(at.HOME, first):
            tops |= state[word] & ~(state[word] >> 4)
        if not tops >> card & 1 or move & _TARGET == _GO_HOME:
            return 0
    if source >= at.TALON:  # Talon moves are never dropped or reordered, so they stay in reach.
        return _retarget(deal, state, move, ZERO + 1)
    for _ in range(deal[at.COLUMNS]):
        column = state[first + source]
        length = column >> at.LENGTH_SHIFT & 63
        for depth in range(length if deal[at.RUN_LEADS] >> card & 1 else min(length, 1)):
            if card_at(column, depth) == card:
                lifted = card | source << at.SOURCE_SHIFT | depth << at.DEPTH_SHIFT
                retargeted = _retarget(deal, state, lifted | move & _TARGET, depth + 1)
                if retargeted:
                    return retargeted
        source = source + 1 if source + 1 < deal[at.COLUMNS] else 0
    return 0


@compiled
def _replay(deal: Words, state: Words, trial: Words, start: int, end: int) -> int:
    """Refit and play `trial` from `start`, skipping zeros. Gives its new end if it wins, or 0."""
    kept = start
    for index in range(start, end):
        if trial[index]:
            trial[kept] = _refit(deal, state, trial[index])
            if not trial[kept]:
                return 0
            make_move(deal, state, trial[kept])
            kept += 1
    return kept if is_won(deal, state) else 0


@compiled
def _join(deal: Words, states: Words, line: Words, trial: Words, start: int, end: int) -> int:
    """Try to save a move by joining the one at `start` to a later move of its card.

    The card may go straight to its later place, now or then, or may never have needed to move.
    Gives the line's new length, or 0.
    """
    move, tried = line[start], 0
    for later in range(start + 1, end):
        source = line[later] >> at.SOURCE_SHIFT & 31
        if line[later] & 63 != move & 63 or source in (at.TALON, at.RESERVE):
            continue
        if (source == at.FOUNDATION) != (move & _TARGET == _GO_HOME):
            continue
        # Way 0 drops both moves, 1 makes the joined move later, and 2 makes it now.
        for way in range(2 if move >> at.SOURCE_SHIFT & 31 == at.TALON else 0, 3):
            for index in range(start, end):
                trial[index] = line[index]
            trial[start] = move & ~_TARGET | line[later] & _TARGET if way == 2 else 0
            trial[later] = move & ~_TARGET | line[later] & _TARGET if way == 1 else 0
            state = pointer(states, deal[at.SIZE])
            copy_state(deal, states, state)
            length = _replay(deal, state, trial, start, end)
            if length:
                for index in range(start, length):
                    line[index] = trial[index]
                return length
        tried += 1
        if tried == _LOOK_AHEAD:
            break
    return 0


@entry
def _shorten(
    deal_array: Words, root: Words, line: Words, found: Words, trial: Words, states: Words
) -> int:
    deal, state = pointer(deal_array, 0), pointer(states, 0)
    copy_state(deal, pointer(root, 0), state)
    length, before = _expand_macros(deal, state, pointer(found, 0), pointer(line, 0)), 0
    while length != before:
        before, index = length, 0
        copy_state(deal, pointer(root, 0), state)
        while index < length:
            shorter = _join(deal, state, pointer(line, 0), pointer(trial, 0), index, length)
            if shorter:
                length = shorter
            else:
                make_move(deal, state, line[index])
                index += 1
    return length
