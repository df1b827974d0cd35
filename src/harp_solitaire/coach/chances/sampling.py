"""Samples of the unseen cards, laid straight into a packed table, since packing is slow."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ...engine import HIDDEN, Position
from ...engine.cards import Card, Pile
from ...engine.position import as_view
from ...engine.table import Table
from ...kernel import layout as at
from ...kernel.buffers import words
from ...kernel.packing import Packed, card_codes, pack


class Blanks:
    """The "??" of a table, some of which lie face up because a move has just shown them."""

    def __init__(self, table: Position) -> None:
        self.unseen = as_view(table).unseen
        self._packed, self._codes = pack(table), card_codes(table.base_rank)
        places = [*_places(table, self._packed)]
        self._places = [place for place, _ in places]
        self._face_up = [place for place, face_up in places if face_up]

    def filled(self, cards: Sequence[Card]) -> Packed:
        """With a card for every "??"."""
        return self._with(self._places, cards)

    def showing(self, cards: Sequence[Card]) -> Packed:
        """With cards for those that lie face up, in the order that `cards_shown` gives."""
        return self._with(self._face_up, cards)

    def _with(self, places: Iterable[int], cards: Iterable[Card]) -> Packed:
        deal, state = map(words, self._packed)
        for place, card in zip(places, cards, strict=True):
            code = self._codes[card]
            if place >= at.TALON_CARD:
                deal[place] = code
            else:
                swap = at.BLANK ^ code
                state[place] ^= swap | swap << at.HEAD_SHIFT | (code & 1) << at.SUITS_SHIFT
        return Packed(deal, state)


def _places(table: Position, packed: Packed) -> Iterator[tuple[int, bool]]:
    """Each blank's word, and whether it is face up. A column's last card is in a word of the state.

    Turning a card or drawing one keeps this order, so each move meets the same samples.
    """
    deal, state = packed

    def downwards(spot: int) -> Iterator[int]:
        while spot:
            if deal[at.SPOT_CARD + spot] == at.BLANK:
                yield at.SPOT_CARD + spot
            spot = int(deal[at.SPOT_BELOW + spot])

    for word, column in enumerate(table.columns, int(deal[at.FIRST_COLUMN])):
        if column[-1:] == (HIDDEN,):
            yield word, True
        yield from ((place, False) for place in downwards(int(state[word]) >> at.SPOT_SHIFT & 255))
    top = int(state[at.COUNTS]) >> at.RESERVE_SHIFT & 255
    yield from ((place, place == at.SPOT_CARD + top) for place in downwards(top))
    for index, card in enumerate(table.waste + table.stock):
        if card == HIDDEN:
            word, slot = divmod(index, at.SLOTS_PER_WORD)
            yield at.TALON_CARD + 64 * word + slot, index < len(table.waste)


def cards_shown(blank: Table, shown: Table) -> Pile:
    """The cards that `shown` has where `blank`, which is otherwise the same, has a face-up "??"."""

    def face_up(table: Table) -> Pile:
        return (*(pile[-1] for pile in (*table.columns, table.reserve) if pile), *table.waste)

    pairs = zip(face_up(blank), face_up(shown), strict=True)
    return tuple(card for was, card in pairs if was == HIDDEN)


def latin_samples(unseen: Pile) -> Iterator[list[Card]]:
    """Endless orders of the cards: the rows of Latin squares, with each card once in each place.

    Only the cards seed them. So they leak nothing, and two moves are compared on the same ones.
    """
    rng, count = Random(" ".join(unseen)), len(unseen)
    while True:
        # Python promises the same numbers from `random()` in every version, but not from `shuffle`.
        cards = sorted(unseen, key=lambda _: rng.random())
        offsets = sorted(range(count), key=lambda _: rng.random())
        for shift in range(count):
            yield [cards[offset - shift] for offset in offsets]
