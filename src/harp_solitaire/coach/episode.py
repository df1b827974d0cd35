"""Playing a packed game with the coach: for a hint, to grade a deal, and in training."""

from typing import Any

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled, entry
from ..kernel.intrinsics import pointer
from ..kernel.movegen import draw_size, safe_move
from ..kernel.state import cards_to_free, copy_state, is_won, play
from .features import BLIND, PASSES, cards_home, count_unseen
from .levels import PLENTY
from .network import at_most
from .search import (
    DRAWS_FREELY,
    GOAL,
    LENGTH,
    LINE,
    MARGIN,
    MUST_ACT,
    PATH,
    POINT,
    RESCUE,
    SCRATCH,
    STUCK,
    WIDTH,
    is_step,
    search,
)


@entry
def play_on(
    deal: Words, state: Words, view: Words, network: Words, work: Words, notes: Any
) -> tuple[int, int, int]:
    """Plan and play until the game ends or `notes` is full, noting the goal of each plan.

    `view` starts as a copy of `deal`, and is all that the search is shown. Returns the number of
    plans, and how many cards are then home and how many are not yet free.
    """
    truth, known = pointer(deal, 0), pointer(view, 0)
    now, space = pointer(state, 0), pointer(work, 0)
    plans = 0
    while plans < len(notes) and not is_won(truth, now):
        _look(truth, now, known, space)
        width, margin = space[WIDTH], space[MARGIN] * POINT
        while True:
            search(known, now, pointer(network, 0), space, width, margin)
            if not space[STUCK] or width >= space[RESCUE]:
                break
            width = space[RESCUE]
        for index in range(space[GOAL] + 1):
            notes[plans, index] = space[GOAL + index]
        plans += 1
        _spell_out(known, now, space)
        if not _play_to_a_step(truth, now, space):
            break
    return plans, cards_home(truth, now), cards_to_free(truth, now)


@compiled
def _look(deal: Words, state: Words, view: Words, work: Words) -> None:
    """Make `view` the deal as the player knows it, and see what drawing has to offer."""
    counts = state[at.COUNTS]
    in_pass, waste, size = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    work[BLIND] &= not in_pass and waste < size
    blind, passes_left = work[BLIND], deal[at.LAST_PASS] - in_pass
    reserve = counts >> at.RESERVE_SHIFT & 255
    for spot in range(1, 256):
        view[at.SPOT_CARD + spot] = at.BLANK
    view[at.SPOT_CARD + reserve] = deal[at.SPOT_CARD + reserve]
    place = 0
    for slot in range(64 * (deal[at.SIZE] - deal[at.FIRST_TALON])):
        place += state[deal[at.FIRST_TALON] + (slot >> 6)] >> (slot & 63) & 1
        unseen = blind and place > waste
        view[at.TALON_CARD + slot] = at.BLANK if unseen else deal[at.TALON_CARD + slot]
    # While the stock is unseen, the next pass lies beyond what can be planned.
    work[PASSES], view[at.LAST_PASS] = deal[at.LAST_PASS], 0 if blind else deal[at.LAST_PASS]
    work[DRAWS_FREELY] = not blind and passes_left >= PLENTY
    work[MUST_ACT] = work[DRAWS_FREELY] or not (waste < size or (waste > 0 and passes_left > 0))
    count_unseen(view, state, work)


@compiled
def _spell_out(deal: Words, root: Words, work: Words) -> None:
    """Write the path into `LINE` with the safe moves that the search made along it."""
    state = pointer(work, SCRATCH)
    copy_state(deal, root, state)
    length = taken = 0
    while True:
        move = safe_move(deal, state)
        if not move:
            move = work[PATH + taken]
            taken += 1
        if not move:
            break
        work[LINE + length] = move
        length += 1
        play(deal, state, move)
    work[LENGTH] = length


@compiled
def _play_to_a_step(deal: Words, state: Words, work: Words) -> bool:
    """Play the line up to its first step, or else all of it and a draw, if there is any."""
    for index in range(work[LENGTH]):
        stepped = is_step(deal, state, work[LINE + index])
        play(deal, state, work[LINE + index])
        if stepped:
            return True
    if work[MUST_ACT]:
        return bool(work[LENGTH])
    counts = state[at.COUNTS]
    waste, size = counts & 255, counts >> at.TALON_SHIFT
    if waste == size:
        state[at.COUNTS] += (1 << at.PASS_SHIFT) - waste
    else:
        state[at.COUNTS] += at_most(draw_size(deal, counts >> at.PASS_SHIFT & 255), size - waste)
    return True
