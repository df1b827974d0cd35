"""Deadlock detection: a quick proof of a loss, by reachability in a delete relaxation.

In the relaxed game nothing is ever used up. A card that has once ended a column can be built on for
ever, by any number of cards; a space stays open; and every card of the stock is in reach, as is the
whole waste until the last pass. No move can spoil another, so no search is needed: these sets are
grown to their least fixed point.

- `freed`: the copies of each card that are home, or have been uncovered.
- `hosts`: the cards that have ended a column. `loose`: those that have been on top of the waste,
  the reserve or a foundation, which are hosts too once they fit somewhere.
- `fits`: the cards that some host or space takes. `movable`: those, and the cards whose lower ranks
  are freed in enough copies to build a foundation up to them.

Soundness is by induction over any real line: every card that it uncovers is freed, and every card
that it moves is movable. A real move onto a column needs a host or a space, which earlier moves
made, so its card fits. A move home needs the lower ranks home, so they were freed. A card is first
uncovered only when the one that lay on it moves, alone or as the lead of a run, and each loop below
frees it on just that condition. Cards carried along in a run uncover nothing. In an open game a
card under the run may have been dealt in a run of its own, and is taken to leave if its lead can.

So if the fixed point leaves a card that is not movable and has a copy not yet home, that copy never
gets there, and the state is lost. Giving up early with False claims nothing.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import lowest_bit, pointer
from ..kernel.state import card_at, set_builders

SCRATCH_SIZE = 320  # `_WASTE`, and room for a talon of four decks.
# The parts of the scratch space.
_FREED = 0  # A word for each deck: cards of which 1, 2, ... copies have been free or home.
_FETCHED = 4  # A word for each deck: cards that have been on top of a foundation.
_GONE = 8  # For each column, a bit for each face-up card that has moved, from its end.
_SPOT = 24  # For each column, its top face-down card that has not moved.
_WASTE = 40  # The cards of the waste.


@compiled
def _free(freed: Words, card: int) -> None:
    """Count one more copy of `card` as free to move."""
    bit = 1 << card
    freed[3] |= freed[2] & bit
    freed[2] |= freed[1] & bit
    freed[1] |= freed[0] & bit
    freed[0] |= bit


@compiled
def _reach_home(deal: Words, state: Words, freed: Words) -> int:
    """The cards for which a foundation can be built up, and that are not on it already."""
    wanted = 0
    for deck in range(deal[at.DECKS]):
        gaps = ~freed[deck] << 4  # Each missing card, spread to all higher ranks of its suit.
        gaps |= gaps << 4
        gaps |= gaps << 8
        gaps |= gaps << 16
        gaps |= gaps << 32
        wanted |= ~gaps & ~state[at.HOME + deck]
    return wanted & at.ALL_CARDS


@compiled
def _may_leave(deal: Words, spot: int, movable: int, leads: int) -> bool:
    """Whether the uncovered card at a spot can move, or can be carried off in a run."""
    for depth in range(1, deal[at.SPOT_RUN + spot] + 1):
        if leads >> deal[at.SPOT_CARD + spot - depth] & 1:
            return True
    return bool(movable >> deal[at.SPOT_CARD + spot] & 1)


@compiled
def is_deadlocked(deal: Words, state: Words, scratch: Words) -> bool:
    """True only if the state cannot be won. False says nothing."""
    if deal[at.GOAL]:  # A lesser goal may be reached though some card never gets home.
        return False
    first, columns, counts = deal[at.FIRST_COLUMN], deal[at.COLUMNS], state[at.COUNTS]
    freed, fetched = pointer(scratch, _FREED), pointer(scratch, _FETCHED)
    gone, spots, waste = pointer(scratch, _GONE), pointer(scratch, _SPOT), pointer(scratch, _WASTE)
    for deck in range(4):
        freed[deck] = state[at.HOME + deck] if deck < deal[at.DECKS] else 0
        fetched[deck] = freed[deck] & ~(freed[deck] >> 4) if deal[at.TAKE_BACK] else 0

    # `loose` cards can be built on if they fit somewhere themselves; `hosts` can be already.
    loose = hosts = fits = 0
    buried = (counts & 255) - 1 if counts >> at.PASS_SHIFT & 255 == deal[at.LAST_PASS] else -1
    place = 0
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        slots = state[word]
        while slots:
            card = deal[at.TALON_CARD + 64 * (word - deal[at.FIRST_TALON]) + lowest_bit(slots)]
            slots &= slots - 1
            waste[place] = card
            if place >= buried:
                loose |= 1 << card
                _free(freed, card)
            place += 1
    reserve = counts >> at.RESERVE_SHIFT & 255
    refills = reserve != 0
    if refills:
        loose |= 1 << deal[at.SPOT_CARD + reserve]
        _free(freed, deal[at.SPOT_CARD + reserve])

    blocked = 0  # A bit for each column in which some card has yet to move.
    for index in range(columns):
        column = state[first + index]
        gone[index], spots[index] = 0, column >> at.SPOT_SHIFT & 255
        if column:
            blocked |= 1 << index
            hosts |= 1 << (column & 63)
            _free(freed, column & 63)
        else:
            fits = deal[at.SPACE_FILLERS]

    moved = True
    while moved:
        moved = False
        while True:
            before = fits
            for deck in range(deal[at.DECKS]):
                more = (fetched[deck] & fits) >> 4
                moved |= more & ~fetched[deck] != 0
                fetched[deck] |= more
                loose |= fetched[deck]
            fits |= set_builders(deal, hosts | loose & fits)
            if fits == before:
                break
        movable = fits | _reach_home(deal, state, freed)
        if movable | state[first - 1] == at.ALL_CARDS:
            return False
        leads = fits & deal[at.RUN_LEADS]

        while buried > 0 and movable >> waste[buried] & 1:
            buried -= 1
            loose |= 1 << waste[buried]
            _free(freed, waste[buried])
            moved = True
        while reserve and movable >> deal[at.SPOT_CARD + reserve] & 1:
            reserve = deal[at.SPOT_BELOW + reserve]
            if reserve:
                loose |= 1 << deal[at.SPOT_CARD + reserve]
                _free(freed, deal[at.SPOT_CARD + reserve])
                moved = True

        todo = blocked
        while todo:
            index = lowest_bit(todo)
            todo &= todo - 1
            column, away, spot = state[first + index], gone[index], spots[index]
            length = column >> at.LENGTH_SHIFT & 63
            for depth in range(lowest_bit(~away), length):
                uncovered = (away << 1 | 1) >> depth & 1
                if not uncovered and not leads:
                    break
                if away >> depth & 1:
                    continue
                if (movable if uncovered else leads) >> card_at(column, depth) & 1:
                    away |= 1 << depth
                    moved = True
                    if depth + 1 < length or spot:
                        below = deal[at.SPOT_CARD + spot]
                        card = card_at(column, depth + 1) if depth + 1 < length else below
                        hosts |= 1 << card
                        _free(freed, card)
            if away >> length - 1:
                while spot and _may_leave(deal, spot, movable, leads):
                    spot = deal[at.SPOT_BELOW + spot]
                    moved = True
                    if spot:
                        hosts |= 1 << deal[at.SPOT_CARD + spot]
                        _free(freed, deal[at.SPOT_CARD + spot])
                if not spot:
                    if refills:
                        return False  # The whole reserve could pour through the space.
                    fits |= deal[at.SPACE_FILLERS]
                    if away + 1 == 1 << length:
                        blocked ^= 1 << index
            gone[index], spots[index] = away, spot
    return True
