"""Dominance pruning beyond the kernel's, for the exhaustive search and for some beams.

**Cards go home eagerly.** Where cards may come back and ranks do not wrap, a card that lies on a
face-up card can go home and return at will. So it goes home at once, by a dig if need be, and
take-backs are made only just before they are used.

Say that the search's state *stands for* any that differs from it only by cards taken back. Such
cards can always be fetched in falling order of rank, since a card waits only for higher ones: those
above it on its foundation, and the one it goes on. Now follow any win:

- A take-back, or a move of a card that was taken back, leaves our state standing for the win's.
- If the win builds on a card that was taken back, we fetch that card and those it waits for, in
  falling order, and build on it at once. That macro move is a **fetch**.
- If the win sends a card home to the place of a twin that was taken back, we move the card to
  where the twin lies, which is the same thing.
- Any other move we make as it is.

So our state stands for the win's at every move, and a won state stands only for itself.

**A fetch holds no unused card.** Each of its take-backs serves a later move of the fetch: it
uncovers the next card down on its foundation, or it is the host of a card. Either way the card
served is one rank lower. Call a card *unused* until it has served. Then:

- Ranks never rise in a fetch. So once a card of rank r is taken back, an unused card of rank r+2 or
  more can serve no later take-back, and the line is pruned. The unused cards that remain are of
  ranks r and r+1: eight bits, which the take-back carries to the next state in its slot field.
- The move that ends a fetch has one host, which is the last and lowest card taken back. It is
  pruned unless it builds there and no other card is unused.
- In the relaxed game a card may also be fetched to end a column, so that a card of its kind can
  move with its run (see `relaxation`). That move uses its host and the cards of its own kind.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import lowest_bit
from ..kernel.movegen import draws_singly, generate_moves
from ..kernel.state import card_at, safe_cards, set_builders, set_hosts, wanted_home

_TARGET = 31 << at.TARGET_SHIFT


@compiled
def pruned_moves(deal: Words, state: Words, last: int, moves: Words, one_target: bool) -> int:
    """As `generate_moves`, but with more moves pruned. `last` is the move that led to this state.

    With `one_target`, where cards go home eagerly, a card that leaves the talon is sent to the
    first of its places only. From there it can reach any other in one move, which leaves the clock
    alone: it ends its column, or is on top of its foundation and can be taken back.
    """
    count = generate_moves(deal, state, moves)
    fetching = is_fetching(deal, last)
    if not fetching:
        forced = _safe_talon_move(deal, state, moves, count)
        if forced:
            moves[0] = forced
            return 1
    if not deal[at.EAGER]:
        return count

    unused = (last >> at.SLOT_SHIFT & 255) << (last & 60) if fetching else 0
    ends, useful, kept = _ends(deal, state), -1, 0
    for index in range(count):
        move, card = moves[index], moves[index] & 63
        source, column = move >> at.SOURCE_SHIFT & 31, _column_built_on(move)
        host = 1 << (state[deal[at.FIRST_COLUMN] + column] & 63) if column < at.TALON else 0
        if source == at.FOUNDATION:
            still_unused = (unused & ~(1 << card + 4 | host) | 1 << card) >> (card & 60)
            if still_unused > 255:  # An unused card is two or more ranks above this one.
                continue
            if useful < 0:
                useful = _useful_take_backs(deal, state, last & 63 if fetching else 51, one_target)
            if not useful >> card & 1:
                continue
            move |= still_unused << at.SLOT_SHIFT
        elif (
            source < at.TALON
            and deal[at.RELAXED_LEADS] >> card & 1
            and move >> at.DEPTH_SHIFT & 255
        ):
            alike = 3 << (card & 62)
            if not ends & alike or unused & ~(alike | host):
                continue
        elif fetching and (unused != host or column != last >> at.TARGET_SHIFT & 31):
            continue
        if one_target and source == at.TALON and kept and not (moves[kept - 1] ^ move) & ~_TARGET:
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
def _useful_take_backs(deal: Words, state: Words, highest: int, one_target: bool) -> int:
    """A superset of the cards, up to `highest`, whose take-back could be part of a fetch.

    A fetch takes cards back in falling order, so none is above the one before. Each must be
    `within` reach: on top of its foundation or under a card within reach, and with a place on the
    table or on a card within reach. Each must be `useful`: the host of a card that could end the
    fetch (a `mover`), or the host or the foundation cover of a useful card. Both sets are least
    fixed points that ignore competition for places, so they can only be too large.
    """
    ends, wanted = _ends(deal, state), wanted_home(deal, state)
    hosted = fits = set_builders(deal, ends)
    heads = covers = 0
    free = deal[at.FREE_RUNS]
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        if not column:
            fits |= deal[at.SPACE_FILLERS]
        elif free >> (column & 63) & 1:
            heads |= 1 << (column >> at.HEAD_SHIFT & 63)
            for depth in range(1, column >> at.LENGTH_SHIFT & 63):
                covers |= set_builders(deal, wanted & 1 << card_at(column, depth))
    movers = _talon_in_reach(deal, state)
    if state[at.COUNTS] >> at.RESERVE_SHIFT & 255:
        movers |= 1 << deal[at.SPOT_CARD + (state[at.COUNTS] >> at.RESERVE_SHIFT & 255)]
    # With free runs all hosts are alike, so a card that has one needs no fetch. The exception is a
    # relaxed lead with no place for its run. What is fetched for it may take the lead's own host.
    twins = set_hosts(set_builders(deal, heads & deal[at.RELAXED_LEADS]) & ~hosted)
    others = ends | (movers & ~hosted if one_target else movers)
    movers = (movers | heads | covers) & ~hosted & free | others & ~free

    # First go down the ranks for the cards that could come back. Then go up for those that help.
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
    """A forced move home of a safe talon card that costs no time, or 0.

    Drawing singly, taking a card out of the talon leaves every other to come up in the same order,
    so only the draws that reach it could spoil a win. A card on top of the waste needs none, and
    with unlimited passes any draws can be made up by going round again. With larger draws no card
    is forced, even from the top of the waste: taking it out changes which cards later draws show.
    """
    counts = state[at.COUNTS]
    if draws_singly(deal, counts >> at.PASS_SHIFT & 255):
        safe = safe_cards(deal, state)
        for index in range(count):
            move: int = moves[index]
            on_top = (move >> at.DEPTH_SHIFT & 255) + 1 == counts & 255
            if (
                move >> at.SOURCE_SHIFT & 31 == at.TALON
                and move >> at.TARGET_SHIFT & 31 == at.FOUNDATION
                and safe >> (move & 63) & 1
                and (on_top or deal[at.LAST_PASS] == at.NO_LIMIT)
            ):
                return move
    return 0
