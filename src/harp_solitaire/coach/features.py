"""The features that are active in a state. `families` says what each one means."""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import (
    at_most,
    count_bits,
    leading_zeros,
    look_up,
    lowest_bit,
    pointer,
)
from ..kernel.movegen import draw_size
from ..kernel.state import card_at, set_builders, wanted_home
from . import families as family
from .scratch import (
    COVERS,
    FEATURES,
    KINDS,
    ONE_UNSEEN,
    PASSES,
    STOCK_UNSEEN,
    TALLY,
    TALON,
    TWO_UNSEEN,
    UNSEEN,
)
from .sweeps import KING_PLACES, climb, place_on, sweep_twice

# A kind's tally is a word of byte counters. The lowest counts unseen copies. The others count:
# - _FREE: copies that end a column where building pins nothing.
# - _WORKING: copies that end a column where building adds to a run that pins already.
# - _PINNING: copies that end a column where building would start such a run.
# - _NEEDY: copies that head a run, and need only a place to turn a card.
# - _SHOWINGS: showings in the talon.
# - _DEAD: dead copies.
_FREE, _WORKING, _PINNING, _NEEDY, _SHOWINGS, _DEAD = 8, 16, 24, 32, 40, 48

# The bucket of each number from 0 up. `_GAP_IN_7` puts a gap in one of seven buckets, and so on.
_RANK_IN_4 = at.nibble_table(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3)
_GAP_IN_7 = at.nibble_table(0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6)
_GAP_IN_6 = at.nibble_table(0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5)
_GAP_IN_5 = at.nibble_table(0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4)
_GAP_IN_4 = at.nibble_table(0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3)
_FACE_DOWN_IN_4 = at.nibble_table(0, 1, 1, 2, 2, 3, 3, 3, 3, 3)
_SHOWINGS_IN_4 = at.nibble_table(0, 1, 2, 2, 3)


@compiled
def cards_home(deal: Words, state: Words) -> int:
    home = 0
    for word in range(at.HOME, deal[at.FIRST_COLUMN]):
        home += count_bits(state[word])
    return home


@compiled
def _gap(wanted: int, card: int) -> int:
    # Shift the card to bit 60, and count ranks down its suit to one that a foundation wants.
    return leading_zeros((wanted << 60 - card) & at.CLUBS << 12 | 1 << 12) >> 2


@compiled
def _column_type(deal: Words, column: int) -> int:
    """A column's type, from 0 to 4.

    With nothing face down, it is 0 if a king heads the column, and otherwise 1. Over face-down
    cards, it is 2 for a run that can move, 3 for a run that cannot, and 4 for a single card that
    building would pin.
    """
    head = column >> at.HEAD_SHIFT & 63
    if not column >> at.SPOT_SHIFT & 255:
        return 0 if head >= 48 else 1
    if deal[at.RUN_LEADS] >> head & 1:
        return 2
    return 3 if column >> at.LENGTH_SHIFT & 63 > 1 else 4


@compiled
def extract_features(deal: Words, state: Words, scratch: Words) -> int:
    """Write the features of a state into the scratch buffer, and return how many there are."""
    out, tally, stock_unseen = (
        pointer(scratch, FEATURES),
        pointer(scratch, TALLY),
        scratch[STOCK_UNSEEN],
    )
    first, last = deal[at.FIRST_COLUMN], deal[at.FIRST_TALON]
    for kind in range(26):
        tally[kind] = scratch[UNSEEN + kind]
    wanted, counts = wanted_home(deal, state), state[at.COUNTS]
    leads = deal[at.RUN_LEADS]
    out[0] = family.OUTPUT + stock_unseen
    out[1] = family.RULES + ((leads != 0) + (leads & 1)) * 2 + stock_unseen
    count = 2

    spaces = turned = hidden = face_up = ends = free_ends = places = founded = pinning = 0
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
            out[count] = family.HEAD + 13 * 10 + at_most(down, 9)  # A blank is a 14th rank.
            count += 1
            continue
        column_type = _column_type(deal, column)
        tally[card >> 1] += 1 << (
            _FREE if column_type < 3 else _WORKING if column_type == 3 else _PINNING
        )
        ends |= 1 << card
        free_ends |= (column_type < 4) << card
        places += place_on(card) * (column_type < 3)
        founded += column_type == 0
        pinning += column_type == 3
        gap = _gap(wanted, card)
        out[count] = family.END + (column_type * 13 + (card >> 2)) * 4 + look_up(_GAP_IN_4, gap)
        count += 1
        cover = worst = 0
        for depth in range(1, length):
            cover |= 1 << card
            worst = gap if gap > worst else worst
            card = card_at(column, depth)
            gap = _gap(wanted, card)
            out[count] = (
                family.IN_RUN + (column_type * 13 + (card >> 2)) * 6 + look_up(_GAP_IN_6, gap)
            )
            count += 1
        scratch[COVERS + word - first] = cover | worst << 52
        face_up |= cover | 1 << card
        tally[card >> 1] += (column_type == 2 or column_type == 4) << _NEEDY

    in_pass, waste, size = counts >> at.PASS_SHIFT & 255, counts & 255, counts >> at.TALON_SHIFT
    passes = at_most(scratch[PASSES] - in_pass, 3)
    draw = draw_size(deal, in_pass + 1) if passes else 1
    place = coming = dead = dead_set = 0
    talon = pointer(scratch, TALON)
    showings = row = tallied = 0
    for word in range(last, deal[at.SIZE]):
        slots, cards = state[word], pointer(deal, at.TALON_CARD + 64 * (word - last))
        while slots:
            if not place or place == waste or draw > 1:
                if stock_unseen and place >= waste:
                    break
                showings = at_most(passes + (place >= waste), 3)
                row, offset = showings + 4 * stock_unseen, (place + 1) % draw
                if offset and place + 1 != size:  # Draws of several cards pass this one by.
                    row, showings = 8 + (offset == draw - 1), 1
                row = family.IN_TALON + row * 3 * 13 * 5
                tallied = showings << _SHOWINGS if showings else 1 << _DEAD
            card = cards[lowest_bit(slots)]
            slots &= slots - 1
            tally[card >> 1] += tallied
            if showings:
                coming |= 1 << card
            else:
                dead = dead << 6 | card
                dead_set |= 1 << card
            talon[place] = card | place << 6
            out[count + place] = row + (card >> 2) * 5 + look_up(_GAP_IN_5, _gap(wanted, card))
            place += 1

    places += at_most(spaces, 3) * KING_PLACES
    rows, known_waste = pointer(out, count), at_most(waste, place)
    swept, placed, left = sweep_twice(
        talon, place, known_waste, passes, wanted, face_up, places, rows, 13 * 5
    )
    cleared = swept | placed
    count += place

    # What could go home, and what could find a place, by way of cards that are known.
    fillers = deal[at.SPACE_FILLERS] if spaces else 0
    fits = set_builders(deal, ends) | fillers
    later = fits_freely = set_builders(deal, free_ends) | fillers
    before, links = -1, coming | wanted >> 4 if deal[at.TAKE_BACK] else coming
    while before != later:
        before = later
        later |= set_builders(deal, later & links)
    reach = climb(wanted, coming | face_up)
    further = climb(reach | reach << 4, coming | face_up)  # If each suit had one more card.
    swept &= reach
    maybe = set_builders(deal, coming)

    for word in range(first, last):
        column = state[word]
        if not column or column & 63 == at.BLANK:
            continue
        head, length = column >> at.HEAD_SHIFT & 63, column >> at.LENGTH_SHIFT & 63
        down = at_most(deal[at.SPOT_HEIGHT + (column >> at.SPOT_SHIFT & 255)], 9)
        bucket, whole = look_up(_FACE_DOWN_IN_4, down), leads >> head & 1
        out[count] = family.HEAD + (head >> 2) * 10 + down
        out[count + 1] = family.LENGTH + (whole * 8 + at_most(length - 1, 7)) * 8 + at_most(down, 7)
        count += 2
        if down or head < 48:
            index = bucket * 3 + (0 if whole else at_most(length - 1, 2))
            way = _way_out(head, fits_freely, fits, later, maybe)
            gap = look_up(_GAP_IN_7, _gap(wanted, head))
            out[count] = family.WAY_OUT + (index * 5 + way) * 7 + gap
            count += 1
            cover = 0 if whole else scratch[COVERS + word - first]
            run = cover & at.ALL_CARDS | 1 << head
            index = (passes * 4 + bucket) * 4 + at_most(count_bits(run & ~cleared & ~fits), 3)
            out[count] = family.CLEARING + index * 3 + at_most(count_bits(run & ~fits), 2)
            count += 1
            while run:
                card = lowest_bit(run)
                run &= run - 1
                index = (bucket * 2 + (card == head)) * 2 + (state[at.HOME] >> card & 1)
                index = (
                    index * 4 + (swept >> card & 1) + (reach >> card & 1) + (further >> card & 1)
                )
                out[count] = (
                    family.LOOSE + index * 5 + _way_out(card, fits_freely, fits, later, maybe)
                )
                count += 1
            if cover:
                gap = look_up(_GAP_IN_7, cover >> 52)
                cover &= at.ALL_CARDS & ~reach
                index = (bucket * 4 + at_most(count_bits(cover), 3)) * 7 + gap
                out[count] = (
                    family.COVER + index * 3 + at_most(count_bits(cover & ~later & ~fits), 2)
                )
                count += 1

    for depth in range(0 if passes else at_most(waste, 3)):
        card = dead >> 6 * depth & 63
        way = _way_out(card, fits_freely, fits, later, maybe)
        out[count] = family.WASTE + (depth * 8 + at_most(_gap(wanted, card), 7)) * 5 + way
        count += 1
    if waste:
        card = talon[waste - 1] & 63
        index = (stock_unseen * 4 + passes) * 5 + look_up(_GAP_IN_5, _gap(wanted, card))
        out[count] = family.TOP + index * 5 + _way_out(card, fits_freely, fits, later, maybe)
        count += 1
    spot = counts >> at.RESERVE_SHIFT & 255
    reserve = deal[at.SPOT_HEIGHT + spot]
    if spot:
        card, index = deal[at.SPOT_CARD + spot], 0
        if card != at.BLANK:
            way = _way_out(card, fits_freely, fits, later, maybe)
            index = way * 4 + look_up(_GAP_IN_4, _gap(wanted, card))
        out[count] = (
            family.RESERVE + at_most(reserve, 13) * 20 + (index if card != at.BLANK else 16)
        )
        count += 1

    rows = pointer(out, count)
    _extract_suit_features(deal, state, scratch, rows, passes, swept, reach, further, dead_set)
    count += 4 * 5
    out[count] = family.LEFT_OVER + (stock_unseen * 4 + passes) * 16 + at_most(left + 1 >> 1, 15)
    out[count + 1] = family.OPEN + (passes * 6 + at_most(founded, 5)) * 6 + at_most(pinning, 5)
    count += 2

    kings, spaces, decks = tally[24] + tally[25], at_most(spaces, 3), deal[at.DECKS]
    index = (spaces * 3 + at_most(kings >> _NEEDY & 255, 2)) * 4 + _showings_bucket(
        kings >> _SHOWINGS & 255
    )
    out[count] = family.SPACES + index * 4 + at_most((kings & 255) + 1 >> 1, 3)
    out[count + 1] = family.TURNED + at_most(turned, 3) * 4 + spaces
    out[count + 2] = family.HIDDEN + stock_unseen * 48 + at_most(hidden * 2 // decks, 47)
    index = stock_unseen * 12 + at_most(count_bits(fits) >> 1, 11)
    out[count + 3] = family.VARIETY + index * 8 + at_most(count_bits(fits_freely) >> 1, 7)
    out[count + 4] = family.STOCK + passes * 24 + at_most((size - waste) * 2 // (3 * decks), 23)
    count += 4 + stock_unseen  # Once the stock is known, its cards' showings tell the time.
    tally[26] = tally[27] = spaces << _FREE
    return _extract_kind_features(deal, state, scratch, count)


@compiled
def _extract_suit_features(
    deal: Words,
    state: Words,
    scratch: Words,
    out: Words,
    passes: int,
    swept: int,
    reach: int,
    further: int,
    dead: int,
) -> None:
    """Five features for each suit, which say how high it could go, and what stops it."""
    stock_unseen, wanted = scratch[STOCK_UNSEEN], wanted_home(deal, state)
    any_home, all_home = state[at.HOME], state[deal[at.FIRST_COLUMN] - 1]
    all_reach = climb((all_home << 4 | 15) & ~all_home, at.ALL_CARDS & ~scratch[ONE_UNSEEN] & ~dead)
    for suit in range(4):
        cards = at.CLUBS << suit
        low, top = count_bits(all_home & cards), count_bits((reach >> 4 | any_home) & cards)
        out[5 * suit] = family.SUIT + count_bits(any_home & cards) * 14 + low
        out[5 * suit + 1] = (
            family.REACH + (stock_unseen * 14 + top) * 5 + _rise(reach & ~wanted & cards)
        )
        awaited = 4 * top + suit
        copies = (scratch[ONE_UNSEEN] >> awaited & 1) + (scratch[TWO_UNSEEN] >> awaited & 1)
        rise = look_up(_GAP_IN_4, count_bits(further & ~reach & cards))
        out[5 * suit + 2] = family.BLOCK + ((stock_unseen * 14 + top) * 3 + copies) * 4 + rise
        more = all_reach >> 4 & ~all_home & cards
        top = low + count_bits(more)
        out[5 * suit + 3] = family.ALL_COPIES + (stock_unseen * 14 + top) * 5 + _rise(more)
        top = count_bits((swept >> 4 | any_home) & cards)
        out[5 * suit + 4] = family.SWEPT + (passes * 14 + top) * 5 + _rise(swept & ~wanted & cards)


@compiled
def _rise(cards: int) -> int:
    return look_up(_GAP_IN_5, at_most(count_bits(cards), 12))


@compiled
def _way_out(card: int, fits_freely: int, fits: int, later: int, maybe: int) -> int:
    """How easily a card can find a place, from 0 to 4.

    It is 4 if the card has a place that pins nothing new, and 3 if it has any other. It is 2 if
    known cards can make a place, 1 if a host is still to be drawn, and otherwise 0.
    """
    # Each set holds the one before, so that a sum can stand for a choice, which would be slower.
    later |= fits
    maybe |= later
    return (
        (fits_freely >> card & 1) + (fits >> card & 1) + (later >> card & 1) + (maybe >> card & 1)
    )


@compiled
def _showings_bucket(showings: int) -> int:
    """0, 1, 2 for two or three, and 3 for more."""
    return look_up(_SHOWINGS_IN_4, at_most(showings, 4))


@compiled
def _extract_kind_features(deal: Words, state: Words, scratch: Words, count: int) -> int:
    """Features for each kind still in play, which compare its need for places with their supply."""
    out, tally, stock_unseen = (
        pointer(scratch, FEATURES),
        pointer(scratch, TALLY),
        scratch[STOCK_UNSEEN],
    )
    if deal[at.WRAP]:
        tally[26], tally[27] = tally[0], tally[1]
    for kind in range(lowest_bit(~state[deal[at.FIRST_COLUMN] - 1]) >> 1, 26):
        own, hosts, known = tally[kind], tally[kind + 2 ^ 1], pointer(scratch, KINDS + 8 * kind)
        # A move changes few kinds, so most are as they were in the state before.
        if own != known[0] or hosts != known[1]:
            rank, pinning = kind >> 1, at_most(hosts >> _PINNING & 255, 1)
            free, working = hosts >> _FREE & 255, hosts >> _WORKING & 255
            places = 3 + (free + working > 1) if free else 2 if working else pinning
            bucket, needy = look_up(_RANK_IN_4, rank), at_most(own >> _NEEDY & 255, 2)
            supply, dead = _showings_bucket(hosts >> _SHOWINGS & 255), at_most(own >> _DEAD, 2)
            known[0], known[1] = own, hosts
            known[2] = (
                family.PLACES
                + ((stock_unseen * 13 + rank) * 5 + places) * 4
                + at_most(own & 255, 3)
            )
            index = (
                (bucket * 5 + places) * 4 + _showings_bucket(own >> _SHOWINGS & 255)
            ) * 4 + supply
            known[3] = family.SUPPLY + index * 2 + (needy > 0)
            index = (((stock_unseen * 4 + bucket) * 3 + needy) * 3 + dead) * 3
            index += 2 if places else at_most(supply, 1)
            known[4] = family.WANT + index * 3 + at_most(hosts & 255, 2)
            known[5] = 2 + (needy + dead > 0)
        out[count], out[count + 1], out[count + 2] = known[2], known[3], known[4]
        count += known[5]
    return count
