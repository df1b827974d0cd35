"""An episode: the coach plays a packed game, for a hint, to grade a deal, or in training."""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled, entry
from ..kernel.intrinsics import at_most, pointer
from ..kernel.movegen import draw_size, safe_move
from ..kernel.state import cards_to_free, copy_state, is_won, make_move
from .features import cards_home
from .levels import AMPLE_PASSES
from .scratch import PASSES, STOCK_UNSEEN, count_unseen
from .search import (
    ADJUDICATE,
    CENTILOGIT,
    CHILD,
    DRAWS_FREELY,
    EASY,
    LENGTH,
    LINE,
    LOOKS_FIRST,
    MARGIN,
    MUST_ACT,
    PV,
    RETRY_WIDTH,
    STOP_AT_STOCK,
    STUCK,
    VALUE,
    WIDTH,
    is_irreversible,
    search,
)

_NARROW = 8


@entry
def run_episode(
    deal: Words, state: Words, view: Words, network: Words, work: Words, most_plans: int
) -> tuple[int, int, int]:
    """Plan and play until the game ends, or the limits cut it short.

    `view` starts as a copy of `deal`, and is all that the search is shown. Returns the number of
    plans, and how many cards are then home and how many are not yet free.
    """
    truth, known = pointer(deal, 0), pointer(view, 0)
    now, workspace = pointer(state, 0), pointer(work, 0)
    plans = 0
    while plans < most_plans and not is_won(truth, now):
        begin_turn(truth, now, known, workspace)
        search_widening(known, now, pointer(network, 0), workspace)
        plans += 1
        stock = (now[at.COUNTS] >> at.TALON_SHIFT) - (now[at.COUNTS] & 255)
        if stock <= workspace[STOP_AT_STOCK]:
            break
        expand_pv(known, now, workspace)
        if not play_to_irreversible(truth, now, workspace) or is_adjudicated(workspace):
            break
    return plans, cards_home(truth, now), cards_to_free(truth, now)


@compiled
def begin_turn(deal: Words, state: Words, view: Words, work: Words) -> None:
    """Look through the stock where `levels.looks_first` would, and then observe."""
    counts, draw = state[at.COUNTS], deal[at.DRAWS]
    free = deal[at.LAST_PASS] == at.NO_LIMIT and not deal[at.STEADY_PASS]
    if work[STOCK_UNSEEN] and work[LOOKS_FIRST] and free and draw > 1 and not (counts & 255) % draw:
        state[at.COUNTS] = counts & ~255 | counts >> at.TALON_SHIFT
    observe(deal, state, view, work)


@compiled
def is_adjudicated(work: Words) -> bool:
    return bool(0 < work[ADJUDICATE] * CENTILOGIT <= abs(work[VALUE]))


@compiled
def search_widening(deal: Words, state: Words, network: Words, work: Words) -> None:
    """Search narrowly where the game looks won, and more widely than usual before giving up."""
    width = at_most(_NARROW, work[WIDTH]) if work[EASY] else work[WIDTH]
    while True:
        search(deal, state, network, work, width, work[MARGIN] * CENTILOGIT)
        if width < work[WIDTH] and (work[STUCK] or work[VALUE] < work[EASY] * CENTILOGIT):
            width = work[WIDTH]
        elif width < work[RETRY_WIDTH] and work[STUCK]:
            width = work[RETRY_WIDTH]
        else:
            return


@compiled
def observe(deal: Words, state: Words, view: Words, work: Words) -> None:
    """Make `view` the deal as the player knows it, and see what drawing has to offer."""
    counts = state[at.COUNTS]
    in_pass, waste, size = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    work[STOCK_UNSEEN] &= not in_pass and waste < size
    stock_unseen, passes_left = work[STOCK_UNSEEN], deal[at.LAST_PASS] - in_pass
    reserve = counts >> at.RESERVE_SHIFT & 255
    for spot in range(1, 1 if deal[at.OPEN] else 256):
        view[at.SPOT_CARD + spot] = at.BLANK
    view[at.SPOT_CARD + reserve] = deal[at.SPOT_CARD + reserve]
    place = 0
    for slot in range(64 * (deal[at.SIZE] - deal[at.FIRST_TALON])):
        place += state[deal[at.FIRST_TALON] + (slot >> 6)] >> (slot & 63) & 1
        unseen = stock_unseen and place > waste
        view[at.TALON_CARD + slot] = at.BLANK if unseen else deal[at.TALON_CARD + slot]
    # While the stock is unseen, the next pass lies beyond what can be planned.
    work[PASSES], view[at.LAST_PASS] = deal[at.LAST_PASS], 0 if stock_unseen else deal[at.LAST_PASS]
    work[DRAWS_FREELY] = not stock_unseen and passes_left >= AMPLE_PASSES
    work[MUST_ACT] = work[DRAWS_FREELY] or not (waste < size or (waste > 0 and passes_left > 0))
    count_unseen(view, state, work)


@compiled
def expand_pv(deal: Words, root: Words, work: Words) -> None:
    """Write the PV into `LINE` with the safe moves that the search made along it."""
    state = pointer(work, CHILD)
    copy_state(deal, root, state)
    length = taken = 0
    while True:
        move = safe_move(deal, state)
        if not move:
            move = work[PV + taken]
            taken += 1
        if not move:
            break
        work[LINE + length] = move
        length += 1
        make_move(deal, state, move)
    work[LENGTH] = length


@compiled
def play_to_irreversible(deal: Words, state: Words, work: Words) -> bool:
    """Play the line through its first irreversible move. If it has none, play it all and draw.

    Returns False if there was nothing to play.
    """
    for index in range(work[LENGTH]):
        irreversible = is_irreversible(deal, state, work[LINE + index])
        make_move(deal, state, work[LINE + index])
        if irreversible:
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
