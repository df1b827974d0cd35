"""Moves made on the player's behalf: safe cards going up, and finishing a game already won."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache
from itertools import chain, pairwise

from .cards import HIDDEN, SUITS, Card, is_red, rank_of, shifted
from .moves import DRAW, REDEAL, Move
from .position import Position
from .rules import Rules
from .table import COLUMN_NAMES, Table

Held = Set[tuple[Card, str]]
"""Cards that autoplay leaves alone. Each comes with its column, to tell it from its twin."""


@cache
def waits_for(card: Card, base_rank: str, wrap: bool) -> tuple[Card, ...]:
    """The cards that must be home, in every copy, before `card` is safe to send up.

    - The two cards that could be built on it.
    - The card below it in its suit. Otherwise it might take a foundation that its twin needs first.
    - The card two ranks below in the other suit of its colour. To hold that card, one of the first
      two might have to be fetched back.

    Where ranks wrap, the last rank can be built on the first, so the first is left to the player.
    """
    height = next(steps for steps in range(13) if shifted(base_rank, steps) == card[0])
    needed = []
    for suit in SUITS:
        opposite = is_red(card[0] + suit) != is_red(card)
        below = 1 if opposite or suit == card[1] else 2
        if height >= below or (wrap and opposite):
            needed.append(shifted(card[0], -below) + suit)
    return tuple(needed)


def waste_is_safe(rules: Rules, pass_number: int) -> bool:
    """Whether taking a card from the waste leaves later passes showing all the same cards."""
    return pass_number == rules.passes or set(rules.draw[pass_number:] or rules.draw[-1:]) == {1}


def taken_down(moves: Iterable[Move], before: Held = frozenset()) -> Held:
    """Cards that the player fetched from a foundation and has not sent up since."""
    held = set(before)
    for card, source, target in moves:
        if source[0] == "f" or (card, source) in held:
            held.discard((card, source))
            if target[0] != "f":
                held.add((card, target))
    return held


def safe_moves(position: Position, held: Held = frozenset()) -> list[Move]:
    """The moves that autoplay makes from here, one after another, leaving `held` cards alone."""
    rules = position.rules
    moves = []
    while True:
        home = Counter(chain(*position.foundations))
        for move in _moves_home(position):
            needed = waits_for(move.card, position.base_rank, rules.wrap)
            if (
                (move.card, move.source) not in held
                and all(home[card] == rules.decks for card in needed)
                and (move.source != "w" or waste_is_safe(rules, position.pass_number))
            ):
                moves.append(move)
                position = position.after(move)
                break
        else:
            return moves


def finishing_moves(position: Position) -> list[Move] | None:
    """Moves that win by only drawing and sending cards up, once no card is left face down.

    None if playing it out that way does not win, or if the game is already won. Only seen cards
    decide whether there are such moves, so offering them gives nothing away.
    """
    unseen = position.stock if position.hides_stock else ()
    if HIDDEN in unseen:
        return None
    if len(set(unseen)) > 1 and not _wins_in_any_order(position):
        return None
    return playing_out(position)


def _wins_in_any_order(position: Position) -> bool:
    """Whether playing out is sure to win, however the unseen stock lies.

    Ranks never rise in a column. So the lowest card left ends a column, or is in the stock or the
    waste. If cards are drawn singly, a whole pass shows all of those, and sends up at least a rank.
    """
    rules = position.rules
    if set(rules.draw) != {1} or rules.wrap:
        return False  # Where ranks wrap, a column's lowest card may be covered.
    ranks = {card[0] for card in position.stock + position.waste}
    # The first pass is whole only if the waste is empty.
    return rules.passes is None or len(ranks) <= rules.passes - bool(position.waste)


def needs_digging(table: Table) -> bool:
    """Whether a card is still face down or, in an open game, lies under one of higher rank."""
    if not table.rules.is_open:
        return any(table.face_down) or len(table.reserve) > 1
    pairs = chain.from_iterable(map(pairwise, table.columns))
    return any(rank_of(under) < rank_of(card) for under, card in pairs)


def playing_out(position: Position) -> list[Move] | None:
    """As `finishing_moves`, but it looks at the unseen stock. Offering it would be a spoiler."""
    if position.won or needs_digging(position):
        return None
    moves = sending_up(position)
    sent = sum(1 for move in moves if move.card)
    return moves if position.cards_home + sent == position.rules.pack_size else None


def sending_up(position: Position) -> list[Move]:
    """Sending up any card that can go, and otherwise drawing, for as long as that can go on."""
    moves = []
    idle_redeals = 0
    while not position.won:
        # Lowest first, so that the foundations rise together.
        move = min(_moves_home(position), key=_height_in(position), default=None)
        if move:
            idle_redeals = 0
        elif position.stock:
            move = DRAW
        elif position.waste and not position.last_pass and idle_redeals < len(position.rules.draw):
            move = REDEAL
            idle_redeals += 1
        else:
            break
        moves.append(move)
        position = position.after(move)
    return moves


def _height_in(position: Position) -> Callable[[Move], int]:
    return lambda move: len(position.pile(move.target))


def _moves_home(position: Position) -> Iterator[Move]:
    piles = [*zip(COLUMN_NAMES, position.columns, strict=False)]
    for name, pile in [*piles, ("r", position.reserve), ("w", position.waste)]:
        if pile and pile[-1] != HIDDEN and (homes := position.homes_for(pile[-1])):
            yield Move(pile[-1], name, homes[0])
