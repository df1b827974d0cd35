"""Reading and changing a packed state (see `layout`)."""

from . import layout as at
from .compiling import Words, compiled
from .intrinsics import add_hash

_FIRST_TWO_RANKS = at.card_set(range(2), (0, 1, 2, 3))
_FIRST_THREE_RANKS = at.card_set(range(3), (0, 1, 2, 3))


@compiled
def copy_state(deal: Words, state: Words, to: Words) -> None:
    word = deal[at.SIZE]
    while word:
        word -= 1
        to[word] = state[word]


@compiled
def is_won(deal: Words, state: Words) -> bool:
    if deal[at.GOAL]:
        return bool(cards_to_free(deal, state) < deal[at.GOAL])
    return bool(state[deal[at.FIRST_COLUMN] - 1] == at.ALL_CARDS)


@compiled
def builders(deal: Words, card: int) -> int:
    """The set of cards that may be put on `card`."""
    # Less 4 is a rank down, `^ 2` is the other colour, and `3 << (card & 62)` is a whole kind.
    if card >= 4:
        return 0 if card == at.BLANK else 3 << ((card - 4 ^ 2) & 62)
    return 3 << ((card + 48 ^ 2) & 62) if deal[at.WRAP] else 0


@compiled
def set_builders(deal: Words, cards: int) -> int:
    """The set of cards that may be put on any of a set of cards."""
    kinds = (cards | cards >> 1) & at.FIRST_OF_KIND
    kinds |= kinds << 1
    other = (kinds & at.BLACK_CARDS) << 2 | kinds >> 2 & at.BLACK_CARDS
    return other >> 4 | ((other & 15) << 48 if deal[at.WRAP] else 0)


@compiled
def set_hosts(cards: int) -> int:
    """The set of cards that any of a set of cards may be put on, if ranks do not wrap."""
    kinds = (cards | cards >> 1) & at.FIRST_OF_KIND
    kinds |= kinds << 1
    return ((kinds & at.BLACK_CARDS) << 2 | kinds >> 2 & at.BLACK_CARDS) << 4 & at.ALL_CARDS


@compiled
def card_at(column: int, depth: int) -> int:
    """The face-up card that has `depth` cards on it."""
    # Each card further in is a rank higher and of the other colour, so only its suit is stored.
    card = (column & 62 ^ (depth & 1) << 1) + 4 * depth
    return (card if card < 52 else card % 52) | column >> at.SUITS_SHIFT + depth & 1


@compiled
def wanted_home(deal: Words, state: Words) -> int:
    """The set of cards that a foundation would take."""
    wanted = 0
    for word in range(at.HOME, deal[at.FIRST_COLUMN]):
        wanted |= (state[word] << 4 | 15) & ~state[word]
    return wanted & at.ALL_CARDS


@compiled
def safe_cards(deal: Words, state: Words) -> int:
    """The set of cards that are of no more use in the columns, and so are safe to send home.

    Take a card of rank r. Suppose that every foundation of its suit has reached r-1, every one of
    the other colour r-2, and every one of its own colour r-3. Then no twin is kept waiting for
    its pile. Only an r-1 of the other colour can be built on it, on that only an r-2, and so on:
    call these low. Each low card is home or can go there at once. So any win can be copied with
    the card home: where the win moves a low card, send it home instead and leave it there. No
    other card ever needs a low one to lie on.

    Where cards never come back it is also enough that every r-1 of the other colour is home: they
    stay there, so nothing is ever built on this card.

    Where ranks wrap, the last rank is built on the first, so a card of the first rank is never
    low unless it is home for good. So no card is safe there if cards can come back. If they cannot,
    the lower ranks that the rule names must exist and be home.
    """
    home: int = state[deal[at.FIRST_COLUMN] - 1]
    colour = home & (home >> 1) & at.FIRST_OF_KIND
    colour |= colour << 1
    other = (colour & at.BLACK_CARDS) << 2 | colour >> 2 & at.BLACK_CARDS
    if deal[at.WRAP]:
        return 0 if deal[at.TAKE_BACK] else home << 4 & (other << 4 | other << 8 & colour << 12)
    # Shifting by 4 is a rank up. The first two ranks have no r-2 to wait for, and three no r-3.
    safe = (other << 8 | _FIRST_TWO_RANKS) & (colour << 12 | _FIRST_THREE_RANKS)
    if not deal[at.TAKE_BACK]:
        safe |= other << 4
    return safe & (home << 4 | 15)


@compiled
def _new_column(deal: Words, spot: int) -> int:
    """The column in which the card at `spot` has just turned up."""
    card: int = deal[at.SPOT_CARD + spot]
    more: int = deal[at.SPOT_RUN + spot]
    suits = card & 1
    for depth in range(1, more + 1):
        suits |= (deal[at.SPOT_CARD + spot - depth] & 1) << depth
    head: int = deal[at.SPOT_CARD + spot - more]
    below: int = deal[at.SPOT_BELOW + spot - more]
    shown = card | head << at.HEAD_SHIFT | suits << at.SUITS_SHIFT
    return shown | more + 1 << at.LENGTH_SHIFT | below << at.SPOT_SHIFT


@compiled
def _take_reserve(deal: Words, state: Words) -> int:
    spot: int = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
    state[at.COUNTS] += deal[at.SPOT_BELOW + spot] - spot << at.RESERVE_SHIFT
    return spot


@compiled
def _lift(deal: Words, state: Words, word: int, count: int) -> None:
    """Take `count` cards off a column. If none is left face up, turn one up or refill it."""
    column = state[word]
    left = (column >> at.LENGTH_SHIFT & 63) - count
    if left:
        suits = column >> at.SUITS_SHIFT + count << at.SUITS_SHIFT
        state[word] = (
            card_at(column, count) | left << at.LENGTH_SHIFT | column & at.SPOT_AND_HEAD | suits
        )
    elif column >> at.SPOT_SHIFT & 255:
        state[word] = _new_column(deal, column >> at.SPOT_SHIFT & 255)
    elif state[at.COUNTS] >> at.RESERVE_SHIFT & 255:
        state[word] = _new_column(deal, _take_reserve(deal, state)) & ~(255 << at.SPOT_SHIFT)
    else:
        state[word] = 0


@compiled
def _laid_on(column: int, head: int, run: int, count: int) -> int:
    """`column` after it has taken the last `count` cards of the column `run`."""
    base = column & at.SPOT_AND_HEAD if column else head << at.HEAD_SHIFT
    suits = column >> at.SUITS_SHIFT << count | run >> at.SUITS_SHIFT & (1 << count) - 1
    length = (column >> at.LENGTH_SHIFT & 63) + count
    return run & 63 | length << at.LENGTH_SHIFT | base | suits << at.SUITS_SHIFT


@compiled
def make_move(deal: Words, state: Words, move: int) -> None:
    """Make a move that is legal in this state."""
    card, depth = move & 63, move >> at.DEPTH_SHIFT & 255
    source, target = move >> at.SOURCE_SHIFT & 31, move >> at.TARGET_SHIFT & 31
    slot, first = move >> at.SLOT_SHIFT & 255, deal[at.FIRST_COLUMN]
    run, count = card | (card & 1) << at.SUITS_SHIFT, 1
    if source < at.TALON:
        run, count = state[first + source], depth + 1
        if depth and target == at.FOUNDATION:
            state[first + slot] = _laid_on(state[first + slot], card, run, depth)
        _lift(deal, state, first + source, count)
    elif source == at.TALON:
        state[deal[at.FIRST_TALON] + (slot >> 6)] ^= 1 << (slot & 63)
        counts = state[at.COUNTS] - (1 << at.TALON_SHIFT)
        in_pass = min((counts >> at.PASS_SHIFT & 255) + (move >> at.REDEALS_SHIFT), at.NO_LIMIT - 1)
        state[at.COUNTS] = counts & ~at.CLOCK | in_pass << at.PASS_SHIFT | depth
    elif source == at.RESERVE:
        _take_reserve(deal, state)
    else:
        word = first - 1
        while not state[word] >> card & 1:
            word -= 1
        state[word] ^= 1 << card

    if target == at.FOUNDATION:
        word = at.HOME
        while state[word] >> card & 1:
            word += 1
        state[word] |= 1 << card
    else:
        state[first + target] = _laid_on(state[first + target], card, run, count)


@compiled
def state_key(deal: Words, state: Words, salt: int) -> int:
    """The transposition key: a hash of all but the clock, which `movegen.read_clock` compares.

    Two states share a key on purpose in two cases, and in both either can be won if the other can:
    - Their columns are in another order. No rule looks at a column's place, and a spot says which
      face-down cards are meant, so the columns' hashes are summed.
    - With free runs, they differ only in what lies on the heads (see `movegen.generate_moves`). The
      other face-up cards need no hashing: they are those that are nowhere else.

    Spots and talon slots stand for cards of this deal, so a face-down card never matches a face-up
    one. Each `salt` gives another hash, for a caller that needs more than 64 bits.
    """
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    key = add_hash(0, state[at.COUNTS] & ~at.CLOCK, salt + 1)
    for word in range(first, last):
        if state[word]:
            kept = at.SPOT_AND_HEAD if deal[at.FREE_RUNS] >> (state[word] & 63) & 1 else -1
            key = add_hash(key, state[word] & kept, salt)
    for word in range(at.HOME, first):
        key = add_hash(0, key, state[word])
    for word in range(last, deal[at.SIZE]):
        key = add_hash(0, key, state[word])
    return key


@compiled
def cards_to_free(deal: Words, state: Words) -> int:
    """How many cards are face down, in the reserve or in the talon. No move raises this."""
    counts = state[at.COUNTS]
    left = (counts >> at.TALON_SHIFT) + deal[at.SPOT_HEIGHT + (counts >> at.RESERVE_SHIFT & 255)]
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        left += deal[at.SPOT_HEIGHT + (state[word] >> at.SPOT_SHIFT & 255)]
    return int(left)
