"""Why the next move is a draw or a redeal."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import DRAW, HIDDEN, Move, Position
from ...engine.cards import Card
from ...engine.move_queries import buries, footing, turns_a_card
from ...messages import Message, paragraph


class Burial(NamedTuple):
    """The harm of building on a column whose face-up cards then cannot move."""

    pinned: Card | None
    """The column's only face-up card. None if it has a run already."""
    face_down: int


def burial(table: Position, move: Move) -> Burial:
    head, down = footing(table, move.target)
    return Burial(head if len(table.pile(move.target)) == down + 1 else None, down)


def burial_named_in(reason: Message) -> Burial | None:
    """The burial that a reason warns of, if any."""
    match reason.sentences[-1]:
        case Message(kind="draws.would_pin", values={"pinned": str(card), "count": int(down)}):
            return Burial(card, down)
        case Message(kind="draws.would_lengthen", values={"count": int(down)}):
            return Burial(None, down)
    return None


def why_draw(table: Position, line: Sequence[Move]) -> Message:
    """`line` starts with a draw or a redeal, and all of it is sure to be played."""

    def because(why: Message, first: bool = False) -> Message:
        return paragraph([_deed(table, line[0], first), why])

    waits = next((index for index, move in enumerate(line) if move.card), 0)
    if line[waits].source == "w" and line[waits].card:
        return because(_coming(line[waits], line[:waits]))
    moves = [move for move in table.legal_moves() if move.card]
    if not moves:
        return because(Message("draws.no_move"))
    if turning := [move for move in moves if turns_a_card(table, move)]:
        return because(_why_wait(table, turning), first=True)
    if table.rules.is_open and any(table.under_runs):
        return because(Message("draws.table_can_wait"), first=True)
    if any(table.face_down):
        return because(Message("draws.no_turn"))
    if table.reserve and any(move.source == "r" for move in moves):
        return because(Message("draws.reserve_can_wait", card=table.reserve[-1]), first=True)
    if table.reserve:
        return because(Message("draws.reserve_stuck", card=table.reserve[-1]))
    return because(Message("draws.all_uncovered"))


def _deed(table: Position, move: Move, first: bool) -> Message:
    """With `first`, the words say that another move is only put off."""
    if move == DRAW:
        return Message("draws.draw_first" if first else "draws.draw")
    if table.pass_number + 1 == table.rules.passes:
        return Message("draws.last_redeal_first" if first else "draws.last_redeal")
    return Message("draws.redeal_first" if first else "draws.redeal")


def _coming(wanted: Move, before: Sequence[Move]) -> Message:
    """When a card will come from the stock, and where it will go."""
    card, draws = wanted.card, before.count(DRAW)
    if wanted.target[0] == "f":
        if len(before) == 1:
            return Message("draws.next_goes_up", card=card)
        return Message("draws.later_goes_up", card=card, count=draws)
    if len(before) == 1:
        return Message("draws.next_builds", card=card, column=int(wanted.target))
    return Message("draws.later_builds", card=card, count=draws, column=int(wanted.target))


def _why_wait(table: Position, turning: Sequence[Move]) -> Message:
    """Why the moves that would turn a card are left for later."""
    move = min(turning, key=lambda move: buries(table, move))
    card, column = move.card, int(move.source)
    if not buries(table, move):
        unseen = HIDDEN in table.stock
        return Message("draws.see_first" if unseen else "draws.can_wait", card=card, column=column)
    pinned, down = burial(table, move)
    if pinned:
        return Message("draws.would_pin", card=card, column=column, pinned=pinned, count=down)
    return Message("draws.would_lengthen", card=card, column=column, count=down)
