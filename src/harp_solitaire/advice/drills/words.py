"""What a drill asks, and why its answer is right."""

from ...engine import Move, Position
from ...engine.cards import Card, shifted
from ...engine.move_queries import footing, turns_a_card
from ...messages import Message, paragraph
from .collection import Drill


def question(drill: Drill) -> Message:
    match drill.habit:
        case "wait":
            card, _, column = drill.decoy or drill.answer[0]
            return Message("drills.wait", card=card, onto=drill.table.pile(column)[-1])
        case "send-up":
            return Message("drills.send_up")
        case "kings":
            return Message("drills.kings")
    return Message("drills.fetch")


def explanation(drill: Drill) -> Message:
    return _for_moving(drill) if drill.answer[0].card else _for_drawing(drill)


def nearly_up(table: Position) -> Card | None:
    """A card in play that could go up after just one other."""
    tops = [*table.waste[-1:], *(column[-1] for column in table.columns if column)]
    return next((card for card in tops if card[0] != "A" and table.homes_for(_below(card))), None)


def _below(card: Card) -> Card:
    return shifted(card[0], -1) + card[1]


def _for_moving(drill: Drill) -> Message:
    table, (first, *then) = drill.table, drill.answer
    card, _, target = first
    if drill.habit == "send-up":
        return Message("drills.goes_up", card=card)
    if drill.habit == "fetch":
        last = then[-1]
        fetched = [move.card for move in (first, *then[:-1])]
        return Message(
            "drills.fetched",
            cards=fetched,
            column=int(target),
            guest=last.card,
            source_column=int(last.source),
        )
    if drill.habit == "wait":
        return Message("drills.free_place", card=card, column=int(target))
    joins = Message("drills.joins", card=card, column=int(target))
    return paragraph(
        [joins, Message("drills.turns" if turns_a_card(table, first) else "drills.frees")]
    )


def _for_drawing(drill: Drill) -> Message:
    table, decoy = drill.table, drill.decoy
    if not decoy:
        card = nearly_up(table) or ""
        return Message("drills.none_goes_up", card=card, first=_below(card))
    if drill.habit == "fetch":
        return Message("drills.nothing_follows", card=decoy.card, column=int(decoy.target))
    if drill.habit == "wait":
        return paragraph([_harm(table, decoy), Message("drills.comes_round")])
    return paragraph([Message("drills.none_joins"), _harm(table, decoy)])


def _harm(table: Position, move: Move) -> Message:
    (head, down), column = footing(table, move.target), int(move.target)
    return Message("drills.would_pin", card=move.card, pinned=head, count=down, column=column)
