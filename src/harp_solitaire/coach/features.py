"""What the coach notices about a position, as row numbers of the network.

No feature names a suit, a colour or a column, so what is learnt of one holds for all. A card's
**gap** is how many cards its foundation needs first. A talon card's **chances** are how many more
times drawing will bring it up. A card's **parents** are the cards it may be built on.
"""

from math import prod

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import count_bits, lowest_bit, pointer
from ..kernel.movegen import draw_size
from ..kernel.state import card_at, set_builders, wanted_home
from .network import at_most, leading_zeros

SHAPES: list[tuple[int, ...]] = []
"""The rows come in families. These are their shapes, in order."""


def _rows(*shape: int) -> int:
    """Set aside a row for each combination of some small numbers, and return the first."""
    SHAPES.append(shape)
    return sum(map(prod, SHAPES[:-1]))


OUTPUT = _rows(2)  # stock unseen
RULES = _rows(3, 2)  # runs, stock unseen
_STOCK = _rows(4, 24)  # passes left, unseen stock
_HIDDEN = _rows(2, 48)  # stock unseen, face-down cards
_TURNED = _rows(4, 4)  # cards just turned, spaces
_SPACES = _rows(4, 3, 4, 4)  # spaces; kings over hidden cards, their chances, unseen
_VARIETY = _rows(2, 12, 8)  # stock unseen, kinds to build on, those that pin nothing
_RESERVE = _rows(14, 5, 4)  # its size, its top card's way out and gap
_WASTE = _rows(3, 8, 5)  # in the last pass: depth, gap, way out
_SUIT = _rows(14, 14)  # highest and lowest foundation
_REACH = _rows(2, 14, 5)  # stock unseen, how high a suit could go, how far that is
_HEAD = _rows(14, 10)  # rank, face-down cards
_LENGTH = _rows(2, 8, 8)  # moves whole, length, face-down cards
_END = _rows(5, 13, 4)  # footing, rank, gap
_WAY_OUT = _rows(4, 3, 5, 7)  # face-down cards, length, the head's way out and gap
_COVER = _rows(4, 4, 7, 3)  # face-down cards; over the head: out of reach, worst gap, no place
_IN_RUN = _rows(5, 13, 6)  # footing, rank, gap
_IN_TALON = _rows(10, 13, 5)  # chances, rank, gap
_PLACES = _rows(2, 13, 5, 4)  # stock unseen, rank, places, unseen copies
_SUPPLY = _rows(4, 5, 4, 4, 2)  # rank, places, chances, the parents' chances, needs a place
_WANT = _rows(2, 4, 3, 3, 3, 3)  # stock unseen, rank, needs a place, dead, parents, those unseen
ROWS = sum(map(prod, SHAPES))
MOST_FEATURES = 448

# The words of a **sight**: what holds for a whole search, and room to work in.
BLIND = 0  # The stock has not been seen.
PASSES = 1  # The last pass, which `deal` may understate to keep a search out of unseen cards.
HIDDEN = 2  # Set by `describe`: cards face down or in the reserve.
HOME = 3  # Set by `describe`: cards on the foundations.
_UNSEEN = 4  # For each kind, and then two words that stand for the parents of kings.
_TALLY = _UNSEEN + 32
_COVERS = _TALLY + 32  # For each column, the set of cards on its head, and their worst gap.
_KINDS = _COVERS + 32  # For each kind, the tallies that it last had and their features.
FEATURES = _KINDS + 8 * 26
SIGHT_SIZE = FEATURES + MOST_FEATURES

# The bytes of a kind's tally, above its unseen copies. The first three count column ends.
_FREE, _WORKING, _PINNING, _NEEDY, _CHANCES, _DEAD = 8, 16, 24, 32, 40, 48
_CLUBS = 0x1111111111111
# Tables with a hexadecimal digit for each number from 0, lowest first.
_RANK_BAND = 0x3222211110000
_GAP_OF_7 = 0x6666655443210
_GAP_OF_6 = 0x5555544433210
_GAP_OF_5 = 0x4444443332210
_GAP_OF_4 = 0x3333333222110
_DOWN_OF_4 = 0x3333322110


@compiled
def count_unseen(deal: Words, state: Words, sight: Words) -> None:
    """Work out the unseen cards from those that show. A search turns up blanks, so this holds."""
    unseen = pointer(sight, _UNSEEN)
    for kind in range(32):
        unseen[kind] = 2 * deal[at.DECKS] if kind < 26 else 0
        sight[_KINDS + 8 * at_most(kind, 25)] = -1
    for word in range(at.HOME, deal[at.SIZE]):
        bits = state[word]
        if deal[at.FIRST_COLUMN] <= word < deal[at.FIRST_TALON]:
            for depth in range(bits >> at.LENGTH_SHIFT & 63):
                unseen[card_at(bits, depth) >> 1] -= 1
            continue
        while bits:
            card = lowest_bit(bits)
            bits &= bits - 1
            if word >= deal[at.FIRST_TALON]:
                card = deal[at.TALON_CARD + 64 * (word - deal[at.FIRST_TALON]) + card]
            unseen[card >> 1] -= 1
    spot = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
    if spot:
        unseen[deal[at.SPOT_CARD + spot] >> 1] -= 1


@compiled
def cards_home(deal: Words, state: Words) -> int:
    home = 0
    for word in range(at.HOME, deal[at.FIRST_COLUMN]):
        home += count_bits(state[word])
    return home


@compiled
def _gap(wanted: int, card: int) -> int:
    return leading_zeros((wanted << 60 - card) & _CLUBS << 12 | 1 << 12) >> 2


@compiled
def _footing(deal: Words, column: int) -> int:
    """0: a king at the foot; 1: another card there. Over face-down cards, 2: a run that can move;
    3: one that cannot; 4: a single card, which building would pin."""
    head = column >> at.HEAD_SHIFT & 63
    if not column >> at.SPOT_SHIFT & 255:
        return 0 if head >= 48 else 1
    if deal[at.RUN_LEADS] >> head & 1:
        return 2
    return 3 if column >> at.LENGTH_SHIFT & 63 > 1 else 4


@compiled
def describe(deal: Words, state: Words, sight: Words) -> int:
    """Write the features of a state into the sight, and return how many there are."""
    out, tally, blind = pointer(sight, FEATURES), pointer(sight, _TALLY), sight[BLIND]
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    for kind in range(28):
        tally[kind] = sight[_UNSEEN + kind]
    wanted, counts = wanted_home(deal, state), state[at.COUNTS]
    leads = deal[at.RUN_LEADS]
    out[0] = OUTPUT + blind
    out[1] = RULES + ((leads != 0) + (leads & 1)) * 2 + blind
    count = 2

    spaces = turned = hidden = showing = ends = free_ends = 0
    for word in range(first, last):
        column = state[word]
        down = deal[at.SPOT_HEIGHT + (column >> at.SPOT_SHIFT & 255)]
        hidden += down
        card, length = column & 63, column >> at.LENGTH_SHIFT & 63
        if not column:
            spaces += 1
            continue
        if card == at.BLANK:
            turned += 1
            out[count] = _HEAD + 130 + at_most(down, 9)
            count += 1
            continue
        footing = _footing(deal, column)
        tally[card >> 1] += 1 << (_FREE if footing < 3 else _WORKING if footing == 3 else _PINNING)
        ends |= 1 << card
        free_ends |= (footing < 4) << card
        gap = _gap(wanted, card)
        out[count] = _END + (footing * 13 + (card >> 2)) * 4 + (_GAP_OF_4 >> 4 * gap & 15)
        count += 1
        cover = worst = 0
        for depth in range(1, length):
            cover |= 1 << card
            worst = gap if gap > worst else worst
            card = card_at(column, depth)
            gap = _gap(wanted, card)
            out[count] = _IN_RUN + (footing * 13 + (card >> 2)) * 6 + (_GAP_OF_6 >> 4 * gap & 15)
            count += 1
        sight[_COVERS + word - first] = cover | worst << 52
        showing |= cover | 1 << card
        tally[card >> 1] += (footing == 2 or footing == 4) << _NEEDY

    in_pass, waste, size = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    passes = at_most(sight[PASSES] - in_pass, 3)
    draw = draw_size(deal, in_pass + 1) if passes else 1
    place = coming = dead = 0
    chances = row = tallied = 0
    for word in range(last, deal[at.SIZE]):
        slots, cards = state[word], pointer(deal, at.TALON_CARD + 64 * (word - last))
        while slots:
            if not place or place == waste or draw > 1:
                if blind and place >= waste:
                    break
                chances = at_most(passes + (place >= waste), 3)
                row, offset = chances + 4 * blind, (place + 1) % draw
                if offset and place + 1 != size:  # Draws of several cards pass this one by.
                    row, chances = 8 + (offset == draw - 1), 1
                row = _IN_TALON + row * 13 * 5
                tallied = chances << _CHANCES if chances else 1 << _DEAD
            card = cards[lowest_bit(slots)]
            slots &= slots - 1
            tally[card >> 1] += tallied
            if chances:
                coming |= 1 << card
            else:
                dead = dead << 6 | card
            out[count + place] = row + (card >> 2) * 5 + (_GAP_OF_5 >> 4 * _gap(wanted, card) & 15)
            place += 1
    count += place

    # What could go home, and what could find a place, by way of cards that are known.
    fillers = deal[at.SPACE_FILLERS] if spaces else 0
    fits = set_builders(deal, ends) | fillers
    later = fits_freely = set_builders(deal, free_ends) | fillers
    reach, before, links = wanted, -1, coming | wanted >> 4 if deal[at.TAKE_BACK] else coming
    while before != reach + later:
        before = reach + later
        reach |= (reach & (coming | showing)) << 4
        later |= set_builders(deal, later & links)
    maybe = set_builders(deal, coming)

    for word in range(first, last):
        column = state[word]
        if not column or column & 63 == at.BLANK:
            continue
        head, length = column >> at.HEAD_SHIFT & 63, column >> at.LENGTH_SHIFT & 63
        down = at_most(deal[at.SPOT_HEIGHT + (column >> at.SPOT_SHIFT & 255)], 9)
        band, whole = _DOWN_OF_4 >> 4 * down & 15, leads >> head & 1
        out[count] = _HEAD + (head >> 2) * 10 + down
        out[count + 1] = _LENGTH + (whole * 8 + at_most(length - 1, 7)) * 8 + at_most(down, 7)
        count += 2
        if down or head < 48:
            shape = band * 3 + (0 if whole else at_most(length - 1, 2))
            way = _way_out(head, fits_freely, fits, later, maybe)
            gap = _GAP_OF_7 >> 4 * _gap(wanted, head) & 15
            out[count] = _WAY_OUT + (shape * 5 + way) * 7 + gap
            count += 1
            if length > 1 and not whole:
                cover = sight[_COVERS + word - first]
                gap = _GAP_OF_7 >> 4 * (cover >> 52) & 15
                cover &= at.ALL_CARDS & ~reach
                shape = (band * 4 + at_most(count_bits(cover), 3)) * 7 + gap
                out[count] = _COVER + shape * 3 + at_most(count_bits(cover & ~later & ~fits), 2)
                count += 1

    for depth in range(0 if passes else at_most(waste, 3)):
        card = dead >> 6 * depth & 63
        way = _way_out(card, fits_freely, fits, later, maybe)
        out[count] = _WASTE + (depth * 8 + at_most(_gap(wanted, card), 7)) * 5 + way
        count += 1
    spot = counts >> at.RESERVE_SHIFT & 255
    reserve = deal[at.SPOT_HEIGHT + spot]
    if spot:
        card, shape = deal[at.SPOT_CARD + spot], 0
        if card != at.BLANK:
            way = _way_out(card, fits_freely, fits, later, maybe)
            shape = way * 4 + (_GAP_OF_4 >> 4 * _gap(wanted, card) & 15)
        out[count] = _RESERVE + at_most(reserve, 13) * 20 + (shape if card != at.BLANK else 16)
        count += 1

    for suit in range(4):
        cards = _CLUBS << suit
        high, low = count_bits(state[at.HOME] & cards), count_bits(state[first - 1] & cards)
        top = count_bits((reach >> 4 | state[at.HOME]) & cards)
        out[count] = _SUIT + high * 14 + low
        rise = _GAP_OF_5 >> 4 * at_most(count_bits(reach & ~wanted & cards), 12) & 15
        out[count + 1] = _REACH + (blind * 14 + top) * 5 + rise
        count += 2

    kings, spaces, decks = tally[24] + tally[25], at_most(spaces, 3), deal[at.DECKS]
    shape = (spaces * 3 + at_most(kings >> _NEEDY & 255, 2)) * 4 + _band(kings >> _CHANCES & 255)
    out[count] = _SPACES + shape * 4 + at_most((kings & 255) + 1 >> 1, 3)
    out[count + 1] = _TURNED + at_most(turned, 3) * 4 + spaces
    out[count + 2] = _HIDDEN + blind * 48 + at_most(hidden * 2 // decks, 47)
    shape = blind * 12 + at_most(count_bits(fits) >> 1, 11)
    out[count + 3] = _VARIETY + shape * 8 + at_most(count_bits(fits_freely) >> 1, 7)
    out[count + 4] = _STOCK + passes * 24 + at_most((size - waste) * 2 // (3 * decks), 23)
    count += 4 + blind  # Once the stock is known, its cards' chances tell the time.
    sight[HIDDEN], sight[HOME] = hidden + reserve, cards_home(deal, state)
    tally[26] = tally[27] = spaces << _FREE
    return _describe_kinds(deal, state, sight, count)


@compiled
def _way_out(card: int, fits_freely: int, fits: int, later: int, maybe: int) -> int:
    """4: a place that pins nothing new; 3: any place; 2: one that known cards can make; 1: a
    parent is still to come; 0: none of these."""
    if fits >> card & 1:
        return 3 + (fits_freely >> card & 1)
    return 2 if later >> card & 1 else maybe >> card & 1


@compiled
def _band(chances: int) -> int:
    """0, 1, 2 for two or three, and 3 for more."""
    return 0x32210 >> 4 * at_most(chances, 4) & 15


@compiled
def _describe_kinds(deal: Words, state: Words, sight: Words, count: int) -> int:
    """For each kind of card still in play, set its need for places beside their supply."""
    out, tally, blind = pointer(sight, FEATURES), pointer(sight, _TALLY), sight[BLIND]
    if deal[at.WRAP]:
        tally[26], tally[27] = tally[0], tally[1]
    for kind in range(lowest_bit(~state[deal[at.FIRST_COLUMN] - 1]) >> 1, 26):
        own, parents, known = tally[kind], tally[kind + 2 ^ 1], pointer(sight, _KINDS + 8 * kind)
        # A move changes few kinds, so most are as they were in the state before.
        if own != known[0] or parents != known[1]:
            rank, pinning = kind >> 1, at_most(parents >> _PINNING & 255, 1)
            free, working = parents >> _FREE & 255, parents >> _WORKING & 255
            places = 3 + (free + working > 1) if free else 2 if working else pinning
            band, needy = _RANK_BAND >> 4 * rank & 15, at_most(own >> _NEEDY & 255, 2)
            supply, dead = _band(parents >> _CHANCES & 255), at_most(own >> _DEAD, 2)
            known[0], known[1] = own, parents
            known[2] = _PLACES + ((blind * 13 + rank) * 5 + places) * 4 + at_most(own & 255, 3)
            shape = ((band * 5 + places) * 4 + _band(own >> _CHANCES & 255)) * 4 + supply
            known[3] = _SUPPLY + shape * 2 + (needy > 0)
            shape = (((blind * 4 + band) * 3 + needy) * 3 + dead) * 3
            shape += 2 if places else at_most(supply, 1)
            known[4] = _WANT + shape * 3 + at_most(parents & 255, 2)
            known[5] = 2 + (needy + dead > 0)
        out[count], out[count + 1], out[count + 2] = known[2], known[3], known[4]
        count += known[5]
    return count
