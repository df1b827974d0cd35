"""The moves worth trying in a packed state. Each pruning rule comes with why it loses no win.

There is no move for a draw. Draws and moves on the table do not affect each other, so any game can
be reordered to draw only just before a waste card is played. One packed move does both.
"""

from . import layout as at
from .compiling import Words, compiled
from .intrinsics import lowest_bit
from .state import builders, card_at, make_move, safe_cards, wanted_home

_GO_HOME = at.FOUNDATION << at.TARGET_SHIFT


@compiled
def generate_moves(deal: Words, state: Words, moves: Words) -> int:
    """Write the moves into `moves` (see `Packed.max_moves`), and return how many there are.

    With **free runs** (any run may move), cards of one kind are alike as hosts. Call two states
    alike if they have the same cards face up, and the same head in every run. Each face-up card but
    a head covers one host, so the same kinds end the columns of both.

    Either state can copy the other's moves. Whole runs move in the same way. If one state sends a
    card home, the other has a card of that kind at the end of a column. It moves whatever covers
    the wanted card onto that one, and sends the wanted card home. That macro move is a **dig**.

    Moving part of a run onto a card leads to a state that is alike, so it is not listed. Nor is a
    second column that takes the same card. If only the runs of one colouring are free (see
    `solver.relaxation`), all this holds for those runs.
    """
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    home = wanted_home(deal, state)
    safe = safe_cards(deal, state) if deal[at.PRUNE] else 0
    fits = 0
    for word in range(first, last):
        fits |= builders(deal, state[word] & 63) if state[word] else deal[at.SPACE_FILLERS]

    count = 0
    for word in range(first, last):
        column = state[word]
        length = column >> at.LENGTH_SHIFT & 63
        for depth in range(length if deal[at.RUN_LEADS] else min(length, 1)):
            card = card_at(column, depth) if depth else column & 63
            if (fits | home) >> card & 1:
                move = card | word - first << at.SOURCE_SHIFT | depth << at.DEPTH_SHIFT
                if home >> card & 1:
                    count = _add_home(deal, state, move, moves, count)
                if fits >> card & 1 and (depth == 0 or deal[at.RUN_LEADS] >> card & 1):
                    count = _add_builds(deal, state, move, moves, count)

    spot = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
    if spot:
        move = deal[at.SPOT_CARD + spot] | at.RESERVE << at.SOURCE_SHIFT
        if home >> (move & 63) & 1:
            moves[count] = move | _GO_HOME
            count += 1
        count = _add_builds(deal, state, move, moves, count)

    count = _add_talon(deal, state, fits, home, home & safe, moves, count)

    if deal[at.TAKE_BACK]:
        tops = 0
        for word in range(at.HOME, first):
            tops |= state[word] & ~(state[word] >> 4)
        tops &= fits & ~safe  # A win that takes a safe card back can be copied with it home.
        while tops:
            move = lowest_bit(tops) | at.FOUNDATION << at.SOURCE_SHIFT
            count = _add_builds(deal, state, move, moves, count)
            tops &= tops - 1
    return count


@compiled
def _add_home(deal: Words, state: Words, move: int, moves: Words, count: int) -> int:
    """Add the move home of a card in a column, as a dig if it is covered."""
    depth, first = move >> at.DEPTH_SHIFT & 255, deal[at.FIRST_COLUMN]
    if depth == 0:
        moves[count] = move | _GO_HOME
        return count + 1
    if deal[at.FREE_RUNS] >> (move & 63) & 1:
        for aside in range(deal[at.COLUMNS]):
            column = state[first + aside]
            if column and column & 62 == move & 62 and _has_room(deal, column, depth):
                moves[count] = move | _GO_HOME | aside << at.SLOT_SHIFT
                return count + 1
    return count


@compiled
def _has_room(deal: Words, column: int, cards: int) -> bool:
    """Whether a run stays short enough to pack. If not, the move is left out and proofs are off."""
    if (column >> at.LENGTH_SHIFT & 63) + cards > at.LONGEST_RUN:
        deal[at.INEXACT] = 1
        return False
    return True


@compiled
def _add_builds(deal: Words, state: Words, move: int, moves: Words, count: int) -> int:
    """Add `move` once for each column that it may usefully go to."""
    card, source, first = move & 63, move >> at.SOURCE_SHIFT & 31, deal[at.FIRST_COLUMN]
    cards, to_card, to_space = 1, True, deal[at.SPACE_FILLERS] >> card & 1 == 1
    fixed = not deal[at.FREE_RUNS] >> card & 1
    if source < at.TALON:
        cards += move >> at.DEPTH_SHIFT & 255
        if cards < state[first + source] >> at.LENGTH_SHIFT & 63:
            to_card = fixed
        elif deal[at.PRUNE] and not state[first + source] >> at.SPOT_SHIFT & 255:
            to_space = False  # Moving a whole column to a space only swaps two columns.
    for target in range(deal[at.COLUMNS]):
        column = state[first + target]
        if not column:
            if not to_space:
                continue
            to_space = not deal[at.PRUNE]  # Two spaces differ only in the columns' order.
        elif to_card and builders(deal, column & 63) >> card & 1 and target != source:
            if not _has_room(deal, column, cards):
                continue
            to_card = fixed
        else:
            continue
        moves[count] = move | target << at.TARGET_SHIFT
        count += 1
    return count


@compiled
def draw_size(deal: Words, in_pass: int) -> int:
    steady: int = deal[at.STEADY_PASS]
    size: int = deal[at.DRAWS + (in_pass if in_pass < steady else steady)]
    return size


@compiled
def draws_singly(deal: Words, in_pass: int) -> bool:
    """Whether every draw from this pass on turns one card."""
    return bool(in_pass >= deal[at.STEADY_PASS] and draw_size(deal, in_pass) == 1)


@compiled
def read_clock(deal: Words, state: Words) -> tuple[int, int]:
    """A track and a 16-bit time, for the dominance test between states with the same key.

    A track is a set of clocks in which drawing alone leads from each to every later one. Of two
    such states on one track, the earlier can make any win of the later. So the later is skipped.

    - Drawing singly, every later clock can be reached, so there is one track. With unlimited passes
      every earlier one can be too, so all times are 0.
    - With larger draws and limited passes, a track is one pass and one remainder of the waste's
      size by the draw's. Drawing keeps both.
    - With larger draws and unlimited passes, the pass is of no account once the draw is steady. A
      remainder of 0 and an empty stock each lead to the other by drawing and redealing, so they are
      one time. Any other remainder is lost at the redeal, so it is a track of its own.
    """
    counts = state[at.COUNTS]
    in_pass, waste = counts >> at.PASS_SHIFT & 255, counts & 255
    endless = deal[at.LAST_PASS] == at.NO_LIMIT and in_pass >= deal[at.STEADY_PASS]
    if draws_singly(deal, in_pass):
        return 0, 0 if endless else counts & at.CLOCK
    offset = waste % draw_size(deal, in_pass)
    if not endless:
        return 16 * (in_pass + 1) + offset, waste
    return (0, 0) if offset == 0 or waste == counts >> at.TALON_SHIFT else (offset, waste)


@compiled
def _add_talon(
    deal: Words, state: Words, fits: int, home: int, safe: int, moves: Words, count: int
) -> int:
    """Add the plays of each talon card that drawing can bring to the top of the waste.

    Playing a card leaves the same talon and the same waste in whichever pass it is played. Once the
    size of a draw is steady, an earlier pass is never worse, since more like it remain. So a card
    is then played only at its first chance. Every whole steady pass shows the same cards, so the
    list ends with the first of them. Passes before the steady ones are listed in full.

    Drawing singly, the list ends at a safe card. A win that draws past it can send it home on the
    way (see `state.safe_cards`), and every other card still comes up, in the same order and pass.
    With larger draws that is false, since taking a card out changes which cards later draws show.
    """
    counts, steady = state[at.COUNTS], deal[at.STEADY_PASS]
    now, waste, end = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    final = min(max(now + 1, steady), deal[at.LAST_PASS])
    for in_pass in range(now, final + 1):
        size, singly = draw_size(deal, in_pass), draws_singly(deal, in_pass)
        start = waste if in_pass == now else 0
        repeat = in_pass > now >= steady
        before = -1
        for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
            slots = state[word]
            while slots:
                slot = 64 * (word - deal[at.FIRST_TALON]) + lowest_bit(slots)
                slots &= slots - 1
                before += 1
                card = deal[at.TALON_CARD + slot]
                if not (fits | home) >> card & 1 or not turns_up(before + 1, start, end, size):
                    continue
                if repeat and turns_up(before + 1, waste, end, size):
                    continue
                move = card | at.TALON << at.SOURCE_SHIFT | before << at.DEPTH_SHIFT
                move |= slot << at.SLOT_SHIFT | in_pass - now << at.REDEALS_SHIFT
                if home >> card & 1:
                    moves[count] = move | _GO_HOME
                    count += 1
                    if singly and safe >> card & 1:
                        return count
                if fits >> card & 1:
                    count = _add_builds(deal, state, move, moves, count)
    return count


@compiled
def turns_up(place: int, waste: int, end: int, size: int) -> bool:
    """Whether drawing on from a waste of `waste` cards ever leaves one of `place` cards."""
    return place >= waste and (size == 1 or place == end or (place - waste) % size == 0)


@compiled
def _eager_move(deal: Words, state: Words) -> int:
    """A move home, or a dig, of a card that could come straight back: see `solver.pruning`."""
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    wanted = wanted_home(deal, state)
    for word in range(first, last):
        card: int = state[word] & 63
        if wanted >> card & 1 and state[word] >> at.LENGTH_SHIFT & 63 > 1:
            return int(card | word - first << at.SOURCE_SHIFT | _GO_HOME)
    for aside in range(first, last if deal[at.FREE_RUNS] else first):
        if state[aside] and (wanted & deal[at.FREE_RUNS]) >> (state[aside] & 62) & 3:
            for word in range(first, last):
                column = state[word]
                depth = (state[aside] >> 2 & 15) - (column >> 2 & 15)
                if 0 < depth < (column >> at.LENGTH_SHIFT & 63) - 1:
                    card = card_at(column, depth)
                    if wanted >> card & 1 and card & 62 == state[aside] & 62:
                        dig = depth << at.DEPTH_SHIFT | aside - first << at.SLOT_SHIFT
                        return int(card | word - first << at.SOURCE_SHIFT | _GO_HOME | dig)
    return 0


@compiled
def safe_move(deal: Words, state: Words) -> int:
    """A forced move home that cannot spoil a win (see `state.safe_cards`), or 0 if there is none.

    Taking a card off a column or the reserve leaves the clock alone and can only uncover others.
    Talon cards are left to `generate_moves`, since reaching one costs time or shifts later draws.
    """
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    safe = safe_cards(deal, state) & ~state[first - 1] & at.ALL_CARDS
    for word in range(first, last):
        card: int = state[word] & 63
        if safe >> card & 1 and state[word]:
            return int(card | word - first << at.SOURCE_SHIFT | _GO_HOME)
    if deal[at.EAGER]:
        move = _eager_move(deal, state)
        if move:
            return move
    counts = state[at.COUNTS]
    if counts >> at.RESERVE_SHIFT & 255:
        # If the card would have refilled a space, the next one does, and is as free there.
        card = deal[at.SPOT_CARD + (counts >> at.RESERVE_SHIFT & 255)]
        if safe >> card & 1:
            return int(card | at.RESERVE << at.SOURCE_SHIFT | _GO_HOME)
    return 0


@compiled
def make_with_safe_moves(deal: Words, state: Words, move: int) -> None:
    """Make a move, if it is not 0, and then every safe one.

    Nothing follows a take-back, since an eager move would undo it before it could be used.
    """
    if not move:
        move = safe_move(deal, state)
    while move:
        make_move(deal, state, move)
        if move >> at.SOURCE_SHIFT & 31 == at.FOUNDATION:
            return
        move = safe_move(deal, state)
