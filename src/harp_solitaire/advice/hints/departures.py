"""Where a hint goes against a lesson, why. The strategy page lists the same exceptions."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import takewhile

from ...engine import HIDDEN, Move, Position
from ...engine.cards import Card, rank_of
from ...engine.move_queries import footing, turns_a_card
from ...engine.position_queries import unseen_showing
from ...habits.lessons import NAMES, Breach
from ...messages import Message, paragraph

_NEARLY_HOME = 2
"""A card can soon go up if no more than this many of its suit must go first."""


def departure(
    table: Position, line: Sequence[Move], breach: Breach, by_chances: Callable[[], Message]
) -> Message:
    """`by_chances` compares the hint with the habit in figures, for when no plain reason fits."""
    why = (_for_passing_over if breach.instead else _for_building)(table, line, breach)
    exception = Message("departures.exception", habit=NAMES[breach.habit])
    return paragraph([exception, why or by_chances()])


def _for_building(table: Position, line: Sequence[Move], breach: Breach) -> Message | None:
    card, source, column = move = line[0]
    use = next((later for later in line[1:] if column in later[1:]), None)
    if use and use.target == column:
        return Message("departures.takes_another", card=card, guest=use.card)
    if use and use.card == card:
        return Message("departures.moves_on", card=card)
    at_once = takewhile(lambda later: later.card, line[1:])
    if source == "w" and (under := next((m for m in at_once if m.source == "w"), None)):
        return Message("departures.uncovers", card=under.card)
    if source == "w" and table.last_pass:
        return Message("departures.last_pass", card=card)
    if _cards_before(table, card) <= _NEARLY_HOME:
        return Message("departures.nearly_home", card=card)
    if breach.habit != "look-ahead" and table.pile(column) and (why := _covers_little(table, move)):
        return why
    if turns_a_card(table, move):
        return Message("departures.turns", column=int(source))
    return None


def _covers_little(table: Position, move: Move) -> Message | None:
    (head, down), column = footing(table, move.target), int(move.target)
    if not down:
        return Message("departures.nothing_down", column=column)
    if len(table.pile(move.target)) > down + 1:
        return Message("departures.stuck_already", column=column)
    if not any(other.source == move.target for other in table.legal_moves()):
        return Message("departures.no_place_anyway", card=head)
    return None


def _cards_before(table: Position, card: Card) -> int:
    """How many cards of its suit must go up before it can."""
    rank = rank_of(card)
    heights = [len(pile) for pile in table.foundations if pile and pile[0][1] == card[1]]
    return rank - 1 - max((height for height in heights if height < rank), default=0)


def _for_passing_over(table: Position, line: Sequence[Move], breach: Breach) -> Message | None:
    """The hint is to draw."""
    card = breach.instead[0].card
    from_waste = next((move.card for move in breach.instead if move.source == "w"), None)
    if wanted := _spoiled(table, line, breach.instead):
        return Message("departures.would_block", card=breach.move.card, coming=wanted)
    if not from_waste:
        unseen = HIDDEN in table.stock
        return Message("departures.see_first" if unseen else "departures.can_wait", card=card)
    if not table.last_pass:
        return Message("departures.comes_round", card=from_waste)
    if any(later[:2] == (from_waste, "w") for later in line):
        return Message("departures.reached_again", card=from_waste)
    return None


def _spoiled(table: Position, line: Sequence[Move], instead: Sequence[Move]) -> Card | None:
    """A card that the line plays from the waste, whose place the habit's moves would take away."""
    after = reduce(Position.after, instead, table)
    index = next((index for index, move in enumerate(line) if move.card), 0)
    play = line[index]
    if play.source != "w" or not play.card or play.card == instead[-1].card:
        return None
    if unseen_showing(after):
        return None
    places = (pile[-1] in table.rules.builds_on(play.card) for pile in after.columns if pile)
    space = not all(after.columns) and table.rules.fills_space(play.card)
    return None if any(places) or space or after.homes_for(play.card) else play.card
