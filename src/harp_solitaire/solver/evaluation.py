"""The static evaluation: a weighted sum of `terms`. Integers make it the same on every machine."""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import count_bits, lowest_bit, pointer
from ..kernel.movegen import draw_size
from ..kernel.state import safe_cards, set_builders, wanted_home
from . import terms as term

# `w` is the weights, followed by tables that are computed from them once for a whole deal.
_UNDER = 128  # For each spot, the set of cards at or below it.
_PILE = _UNDER + 256  # For each spot, the value of its pile under a run of each length up to 15.
_SLOT = _PILE + 256 * 16  # For each slot of the talon, the value of its card.
TABLES_SIZE = _SLOT + 256

# The kinds of a run that ends with a black ace. It has a 14th rank, so that a shift down by one
# rank gives the run that ends with a red ace.
_CHAIN = at.card_set(range(0, 14, 2), (0, 1)) | at.card_set(range(1, 14, 2), (2, 3))
_KING = 12 * 4  # Cards from this one up are kings.


@compiled
def _lower_of_suit(card: int) -> int:
    return at.CLUBS << (card & 3) & (1 << card) - 1


@compiled
def precompute_tables(deal: Words, root: Words, w: Words) -> None:
    """Fill in the tables, once the weights are in place."""
    w[_UNDER] = w[_PILE] = w[_PILE + 1] = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        _precompute_pile(
            deal, w, root[word] >> at.SPOT_SHIFT & 255, root[word] >> at.HEAD_SHIFT & 63
        )
    _precompute_pile(deal, w, root[at.COUNTS] >> at.RESERVE_SHIFT & 255, 0)
    for slot in range(256):
        rank = deal[at.TALON_CARD + slot] >> 2
        ends = w[term.TALON_KING] * (rank == 12) + w[term.TALON_ACE] * (rank == 0)
        w[_SLOT + slot] = w[term.TALON] + w[term.TALON_LOWNESS] * (6 - rank) + ends


@compiled
def _precompute_pile(deal: Words, w: Words, top: int, top_head: int) -> None:
    # Ranks are taken less 6 and heights less 3, to centre them near 0.
    value = lowness = under = 0
    for spot in range(top - deal[at.SPOT_HEIGHT + top] + 1, top + 1):
        card, height = deal[at.SPOT_CARD + spot], deal[at.SPOT_HEIGHT + spot]
        head = deal[at.SPOT_CARD + spot + 1] if spot < top else top_head
        under |= 1 << card
        lowness += 12 - (card >> 2)
        over_suit = under & _lower_of_suit(head) != 0
        over_host = set_builders(deal, under) >> head & 1
        value += (
            w[term.HIDDEN]
            + w[term.HEIGHT] * (height - 3)
            + w[term.LOWNESS] * (6 - (card >> 2))
            + w[term.LOWNESS_COVERED] * (lowness - 6 * height)
            + w[term.OVER_OWN_SUIT] * over_suit
            + w[term.OVER_HOST] * over_host
            + w[term.OVER_BOTH] * over_suit * over_host
            + w[term.OVER_LOWER] * (under & (1 << (head & 60)) - 1 != 0)
            + w[term.KING_OVER] * height * (head >= _KING)
        )
        w[_UNDER + spot] = under
        by_length = pointer(w, _PILE + 16 * spot)
        by_length[0] = value + w[term.RESERVE] * height
        by_length[1] = total = value + w[term.ON_HIDDEN]
        leads = deal[at.RUN_LEADS] >> head & 1
        total += w[term.LEAD] if leads else w[term.PINNED] + w[term.PINNED_HEIGHT] * (height - 3)
        for load in range(1, 15):
            if leads:
                total += w[term.LEAD_LOAD]
            else:
                rank = max((head >> 2) - load, 0)
                total += (
                    w[term.PINNED_LOAD]
                    + w[term.PINNED_LOAD_SQUARED] * (load - 2)
                    + w[term.PINNED_LOAD_HEIGHT] * (height - 3)
                    + w[term.PINNED_LOAD_LOWNESS] * (lowness - 6 * height)
                    + w[term.PINNED_LOAD_RANK] * (rank - 6)
                    + w[term.PINNED_OVER_LOWER] * count_bits(under & (1 << 4 * rank) - 1)
                )
            by_length[load + 1] = total


@compiled
def summarise_talon(deal: Words, state: Words, w: Words) -> tuple[int, int, int]:
    """The talon's value, its set of cards, and the set of those that it holds more than once."""
    value = once = twice = 0
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        slots = state[word]
        while slots:
            slot = 64 * (word - deal[at.FIRST_TALON]) + lowest_bit(slots)
            slots &= slots - 1
            value += w[_SLOT + slot]
            twice |= once & 1 << deal[at.TALON_CARD + slot]
            once |= 1 << deal[at.TALON_CARD + slot]
    return value, once, twice


@compiled
def evaluate(deal: Words, state: Words, w: Words, talon: tuple[int, int, int], move: int) -> int:
    """The value of the state that `move` led to. `talon` is its summary from before the move."""
    value, in_talon, twice = talon
    if move >> at.SOURCE_SHIFT & 31 == at.TALON:
        value -= w[_SLOT + (move >> at.SLOT_SHIFT & 255)]
        in_talon &= twice | ~(1 << (move & 63))

    # The sets are of cards: at the ends of columns, at the heads of runs on face-down cards,
    # next to turn up, and so on.
    ends = covers = heads = lone = nexts = hidden = pinned = spaces = 0
    shortest = at.LONGEST_RUN
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]):
        column = state[word]
        if not column:
            spaces += 1
            continue
        end, head = 1 << (column & 63), column >> at.HEAD_SHIFT & 63
        length, spot = column >> at.LENGTH_SHIFT & 63, column >> at.SPOT_SHIFT & 255
        ends |= end
        if spot:
            value += w[_PILE + 16 * spot + min(length, 15)]
            covers |= end
            shortest = min(shortest, length)
            if not deal[at.RUN_LEADS] >> head & 1:
                chain = _CHAIN >> 4 * ((head >> 1 ^ head >> 2) & 1)
                pinned |= chain & (1 << (head & 60)) - 1 & -end
            heads |= 1 << head
            lone |= end if length == 1 else 0
            nexts |= 1 << deal[at.SPOT_CARD + spot]
            hidden |= w[_UNDER + spot]
        elif head >= _KING:
            value += w[term.KING_FOOT] + w[term.KING_FOOT_LOAD] * (length - 1)
        else:
            value += w[term.OTHER_FOOT_RANK] * ((head >> 2) - 6) + w[term.OTHER_FOOT_LOAD] * (
                length - 1
            )
            value += w[term.OTHER_FOOT_LOADED] * (length > 1)
    spot = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
    if spot:
        value += w[_PILE + 16 * spot]
        heads = lone = 1 << deal[at.SPOT_CARD + spot]
        below = deal[at.SPOT_BELOW + spot]
        nexts = 1 << deal[at.SPOT_CARD + below] if below else 0
        hidden |= w[_UNDER + below]

    fits, wanted = set_builders(deal, ends), wanted_home(deal, state)
    value += w[term.KINDS_THAT_FIT] * (count_bits(fits) >> 1)
    if spaces:
        value += w[term.SPACE] * spaces + w[term.FIRST_SPACE]
        value += w[term.KING_AND_SPACE] * ((heads | in_talon) >> _KING != 0)
        fits |= deal[at.SPACE_FILLERS]
    later = fits | wanted | set_builders(deal, in_talon & fits)
    value += (
        w[term.TALON_FITS] * count_bits(in_talon & fits)
        + w[term.TALON_WANTED] * count_bits(in_talon & wanted)
        + w[term.NEXT_FITS] * count_bits(nexts & fits)
        + w[term.NEXT_WANTED] * count_bits(nexts & wanted)
        + w[term.HIDDEN_FITS] * count_bits(hidden & fits)
        + w[term.HIDDEN_WANTED] * count_bits(hidden & wanted)
        + w[term.HEAD_FITS] * count_bits(heads & fits)
        + w[term.HEAD_WANTED] * count_bits(heads & wanted)
        + w[term.END_MOVES] * count_bits(covers & (fits | wanted))
        + w[term.TURNS_A_CARD]
        * count_bits(lone & (fits | wanted) | heads & fits & deal[at.RUN_LEADS])
        + w[term.WANTED_IN_SIGHT] * count_bits(wanted & ~hidden)
        + w[term.PINNED_KINDS_FIT] * (count_bits(pinned & later) + 1 >> 1)
        + w[term.LEAST_LOAD] * (shortest - 1 if covers else 0)
        + w[term.HEADS_STRANDED] * count_bits(heads & ~later)
    )

    safe = safe_cards(deal, state)
    for word in range(at.HOME, deal[at.FIRST_COLUMN]):
        value += w[term.HOME] * count_bits(state[word])
        value += w[term.HOME_EARLY] * count_bits(state[word] & ~safe)
    value += w[term.HOME_ANY_COPY] * count_bits(state[at.HOME])
    value += w[term.HOME_EVERY_COPY] * count_bits(state[deal[at.FIRST_COLUMN] - 1])
    return int(value + _evaluate_clock(deal, state, w, fits | wanted))


@compiled
def _evaluate_clock(deal: Words, state: Words, w: Words, movable: int) -> int:
    counts = state[at.COUNTS]
    in_pass, waste, talon = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    value = in_pass * (w[term.PASS_USED] + w[term.PASS_USED_TALON] * talon)
    value += waste * (w[term.WASTE] + w[term.WASTE_FIRST_PASS] * (in_pass == 0))
    value += w[term.WASTE_SHARE] * (waste * 32 // (talon + 1))
    size = draw_size(deal, in_pass)
    if size > 1 and waste % size:
        value += w[term.OFF_STRIDE]
    if in_pass < deal[at.LAST_PASS]:
        return int(value)
    # The waste will not come round again, so it is one more pile to dig through.
    value += w[term.LAST_PASS] + w[term.LAST_PASS_TALON] * talon + w[term.LAST_PASS_WASTE] * waste
    under, top_moves = 0, 1
    for word in range(deal[at.FIRST_TALON], deal[at.SIZE]):
        slots = state[word]
        while slots and waste:
            card = deal[at.TALON_CARD + 64 * (word - deal[at.FIRST_TALON]) + lowest_bit(slots)]
            slots &= slots - 1
            waste -= 1
            value += (
                w[term.LAST_PASS_LOWNESS] * (6 - (card >> 2))
                + w[term.LAST_PASS_OVER_LOWER] * (under & (1 << (card & 60)) - 1 != 0)
                + w[term.LAST_PASS_OVER_OWN_SUIT] * (under & _lower_of_suit(card) != 0)
            )
            under |= 1 << card
            top_moves = movable >> card & 1
    value += w[term.LAST_PASS_MOVABLE] * count_bits(under & movable)
    return int(value + w[term.LAST_PASS_TOP_MOVES] * top_moves)
