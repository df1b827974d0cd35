"""An aside: why a tempting move, which the plan passes over, is better left."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise

from ...engine import Move, Position
from ...engine.cards import is_red, shifted
from ...engine.move_queries import buries, is_spent, turns_a_card
from ...messages import Message
from .draws import burial, burial_named_in


def aside(
    table: Position,
    line: Sequence[Move],
    is_excused: Callable[[Move], bool] = lambda move: False,
    reason: Message | None = None,
) -> Message | None:
    """A word on the most tempting move that is not in `line`, if there is something to say.

    A move that `is_excused` gets no aside. Nor does one whose fault the line shares, or whose fault
    the hint's `reason` has already named.
    """
    planned, legal = {move.card for move in line}, table.legal_moves()
    tempting = [
        move
        for move in legal
        if (move.source == "w" or move.target[0] == "f" or turns_a_card(table, move))
        and move.card not in ("", *planned)
    ]
    tempting.sort(key=lambda move: (not turns_a_card(table, move), move.source != "w"))
    for move in tempting:
        if move.target[0] == "f":
            said = _against_sending_up(table, move, line)
        else:
            choices = [other for other in legal if other[:2] == move[:2] and other.target.isdigit()]
            harmful = all(buries(table, other) for other in choices)
            shared = buries(table, line[0]) or any(later.target == move.target for later in line)
            if shared or not harmful:
                continue
            repeats = reason and burial_named_in(reason) == burial(table, move)
            said = None if repeats else _against_building(table, move)
        if said and not is_excused(move):
            return said
    return None


def _against_building(table: Position, move: Move) -> Message:
    card, column, (pinned, down) = move.card, int(move.target), burial(table, move)
    if pinned:
        return Message("asides.would_pin", card=card, column=column, pinned=pinned, count=down)
    return Message("asides.would_lengthen", card=card, column=column, count=down)


def _against_sending_up(table: Position, move: Move, line: Sequence[Move]) -> Message | None:
    guest = next((later for later in line if move.source in later[1:]), None)
    if guest and move.source.isdigit() and guest.target == move.source:
        return Message("asides.is_needed", card=move.card, guest=guest.card)
    if line[0].target[0] == "f" and not is_spent(table, line[0].card):
        return None
    rank, red = shifted(move.card[0], -1), not is_red(move.card)
    columns = zip(table.columns, table.face_down, strict=True)
    built = (card for column, down in columns for _, card in pairwise(column[down:]))
    placed = sum(c[0] == rank and is_red(c) == red for c in chain(built, *table.foundations))
    if move.card[0] != table.base_rank != rank and placed < 2 * table.rules.decks:
        return Message(
            "asides.red_may_need" if red else "asides.black_may_need", card=move.card, rank=rank
        )
    return None
