"""Further pruning, for the exhaustive search and for some beams.

**Cards go home eagerly.** Where cards may come back and ranks do not wrap, a card that lies on a
face-up card can go home and return at will. So it goes home at once, by a dig if need be, and
take-backs are made only just before they are used.

Say that the search's state *stands for* any that differs from it only by cards taken back. Such
cards can always be fetched in falling order of rank, since a card waits only for higher ones: those
above it on its foundation, and the one it goes on. Now follow any win:

- A take-back, or a move of a card that was taken back, leaves our state standing for the win's.
- If the win builds on a card that was taken back, we fetch that card and those it waits for, in
  falling order, and build on it at once. That is a **fetch**.
- If the win sends a card home to the place of a twin that was taken back, we move the card to
  where the twin lies, which is the same thing.
- Any other move we make as it is.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import lowest_bit
from ..kernel.movegen import draws_singly, list_moves
from ..kernel.state import card_at, set_builders, set_hosts, spent_cards, wanted_home

_TARGET = 31 << at.TARGET_SHIFT


@compiled
def needed_moves(deal: Words, state: Words, last: int, moves: Words, sparing: bool) -> int:
    """As `list_moves`, with fewer. `last` is the move that led to this state.

    A single card that has been laid on a column can hop to any other place that would have taken
    it. So with `sparing`, a card that leaves the talon is sent to one place only.
    """
    count = list_moves(deal, state, moves)
    fetching = is_fetching(deal, last)
    if not fetching:
        forced = _safe_talon_move(deal, state, moves, count)
        if forced:
            moves[0] = forced
            return 1
    if not deal[at.EAGER]:
        return count

    # Each card of a fetch is needed by one of the next rank down. Those that nothing has needed
    # yet are idle. They span two ranks, so eight bits of the take-back hold them.
    idle = (last >> at.SLOT_SHIFT & 255) << (last & 60) if fetching else 0
    ends, useful, kept = _ends(deal, state), -1, 0
    for index in range(count):
        move, card = moves[index], moves[index] & 63
        source, column = move >> at.SOURCE_SHIFT & 31, _column_built_on(move)
        host = 1 << (state[deal[at.FIRST_COLUMN] + column] & 63) if column < at.TALON else 0
        if source == at.FOUNDATION:
            still_idle = (idle & ~(1 << card + 4 | host) | 1 << card) >> (card & 60)
            if still_idle > 255:
                continue
            if useful < 0:
                useful = _worth_fetching(deal, state, last & 63 if fetching else 51, sparing)
            if not useful >> card & 1:
                continue
            move |= still_idle << at.SLOT_SHIFT
        elif source < at.TALON and deal[at.LONERS] >> card & 1 and move >> at.DEPTH_SHIFT & 255:
            alike = 3 << (card & 62)
            if not ends & alike or idle & ~(alike | host):
                continue
        elif fetching and (idle != host or column != last >> at.TARGET_SHIFT & 31):
            continue
        if sparing and source == at.TALON and kept and not (moves[kept - 1] ^ move) & ~_TARGET:
            continue
        moves[kept] = move
        kept += 1
    return kept


@compiled
def _ends(deal: Words, state: Words) -> int:
    ends = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        ends |= 1 << (state[word] & 63) if state[word] else 0
    return ends


@compiled
def is_fetching(deal: Words, last: int) -> bool:
    """Whether the state after this move is in the middle of a fetch."""
    return bool(deal[at.EAGER] and last >> at.SOURCE_SHIFT & 31 == at.FOUNDATION)


@compiled
def _column_built_on(move: int) -> int:
    target = move >> at.TARGET_SHIFT & 31
    from_column = move >> at.SOURCE_SHIFT & 31 < at.TALON
    if target == at.FOUNDATION and from_column and move >> at.DEPTH_SHIFT & 255:
        return move >> at.SLOT_SHIFT & 255
    return target


@compiled
def _talon_in_reach(deal: Words, state: Words) -> int:
    counts, cards = state[at.COUNTS], 0
    buried = (counts & 255) - 1 if counts >> at.PASS_SHIFT & 255 == deal[at.LAST_PASS] else 0
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        slots = state[word]
        while slots:
            slot = 64 * (word - deal[at.FIRST_TALON]) + lowest_bit(slots)
            cards |= (buried <= 0) << deal[at.TALON_CARD + slot]
            slots &= slots - 1
            buried -= 1
    return cards


@compiled
def _worth_fetching(deal: Words, state: Words, highest: int, sparing: bool) -> int:
    """A set that holds each card, up to `highest`, whose take-back could be part of a fetch."""
    ends, wanted = _ends(deal, state), wanted_home(deal, state)
    hosted = fits = set_builders(deal, ends)
    heads = covers = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        if not column:
            fits |= deal[at.SPACE_FILLERS]
        elif deal[at.FREE_RUNS]:
            heads |= 1 << (column >> at.HEAD_SHIFT & 63)
            for depth in range(1, column >> at.LENGTH_SHIFT & 63):
                covers |= set_builders(deal, wanted & 1 << card_at(column, depth))
    movers = _talon_in_reach(deal, state)
    if state[at.COUNTS] >> at.RESERVE_SHIFT & 255:
        movers |= 1 << deal[at.SPOT_CARD + (state[at.COUNTS] >> at.RESERVE_SHIFT & 255)]
    twins = 0
    if deal[at.FREE_RUNS]:
        # Any host is as good as another, so a card that has one needs no fetch. A loner without a
        # place for its run does, and what is fetched for that may take the loner's own host.
        twins = set_hosts(set_builders(deal, heads & deal[at.LONERS]) & ~hosted)
        movers = (movers | heads | covers) & ~hosted
    else:
        movers = ends | (movers & ~hosted if sparing else movers)

    # Downwards, the cards that could come back at all; upwards, those of them that would help.
    tops = 0
    for word in range(at.HOME, deal[at.FIRST_COLUMN]):
        tops |= state[word] & ~(state[word] >> 4)
    allowed = state[at.HOME] & (2 << highest) - 1
    within, before = 0, -1
    while within != before:
        before = within
        within = allowed & (tops | within >> 4) & (fits | set_builders(deal, within))
    useful, before = 0, -1
    while useful != before:
        before = useful
        useful = within & (set_hosts(movers | useful) | useful << 4 | twins)
    return int(useful)


@compiled
def _safe_talon_move(deal: Words, state: Words, moves: Words, count: int) -> int:
    """A move home of a spent talon card that costs no time, or 0.

    When drawing singly, that is one on top of the waste, or any one if passes are unlimited. With
    larger draws there is none, since taking a card out changes which cards later draws show.
    """
    counts = state[at.COUNTS]
    if draws_singly(deal, counts >> at.PASS_SHIFT & 255):
        spent = spent_cards(deal, state)
        for index in range(count):
            move: int = moves[index]
            on_top = (move >> at.DEPTH_SHIFT & 255) + 1 == counts & 255
            if (
                move >> at.SOURCE_SHIFT & 31 == at.TALON
                and move >> at.TARGET_SHIFT & 31 == at.FOUNDATION
                and spent >> (move & 63) & 1
                and (on_top or deal[at.LAST_PASS] == at.NO_LIMIT)
            ):
                return move
    return 0
