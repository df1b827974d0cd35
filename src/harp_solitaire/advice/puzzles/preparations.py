"""Why a puzzle's line works: what each of its moves prepares."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import Move, Position
from ...engine.position_queries import positions_along
from ...messages import Message, paragraph


class _Purpose(NamedTuple):
    serves: int
    """The index of the later move that this one makes possible."""
    text: Message


def preparations(
    table: Position, moves: Sequence[Move], line: Sequence[Move] = ()
) -> Iterator[Message]:
    """Each move that serves a later one, and how. Moves that are alike are told together.

    If `moves` are only the start of a line, `line` is the whole of it.
    """
    line = line or moves
    tables, together = positions_along(table, line), list[Move]()
    for at, move in enumerate(moves):
        if not (purpose := _purpose(tables, line, at)):
            together.clear()
            continue
        together.append(move)
        following = moves[at + 1] if purpose.serves == at + 1 < len(moves) else None
        alike = following and _alike([*together, following])
        if not (alike and _purpose(tables, line, at + 1)):
            yield paragraph([_deed(together, tables[at]), purpose.text])
            together.clear()


def _alike(moves: Sequence[Move]) -> bool:
    return all(move.target == "f" for move in moves) or len({move.source for move in moves}) == 1


def _deed(moves: Sequence[Move], before: Position) -> Message:
    """What some moves do. `before` is the table before the last of them."""
    cards, (card, source, target) = [move.card for move in moves], moves[-1]
    if source == "f":
        return Message("preparations.come_down", cards=cards, count=len(cards))
    if all(move.target == "f" for move in moves):
        return Message("preparations.go_up", cards=cards, count=len(cards))
    if len(moves) > 1 and source == "w":
        return Message("preparations.leave_waste", cards=cards)
    if len(moves) > 1:
        return Message("preparations.leave_column", cards=cards, column=int(source))
    if host := before.pile(target):
        return Message("preparations.builds", card=card, onto=host[-1])
    return Message("preparations.fills", card=card)


def _purpose(tables: Sequence[Position], line: Sequence[Move], at: int) -> _Purpose | None:
    """The first later move that uses what `line[at]` builds or uncovers."""
    if not line[at].card:
        return None
    card, source, target = tables[at].check(line[at])
    left, built = tables[at + 1].pile(source), tables[at + 1].pile(target)
    for later in range(at + 1, len(line)):
        if not line[later].card:
            continue
        table = tables[later]
        move = table.check(line[later])
        other, twin = move.card, move.card in built[-2:]
        if move.target == target and table.pile(target) == built:
            return _Purpose(later, _for_taking(other, twin, up=target[0] == "f"))
        if table.pile(source) == left:
            if move.source == source and (source[0] == "f" or left[-1:] == (other,)):
                frees = Message(
                    "preparations.to_free_twin" if twin else "preparations.to_free", other=other
                )
                return _Purpose(later, frees)
            if move.target == source and source[0] != "f":
                return _Purpose(later, _for_opening(other, twin, left))
        if move.card == card and move.source == target:
            return None
    return None


def _for_taking(other: str, twin: bool, up: bool) -> Message:
    """With `twin`, a card like `other` has just been named."""
    if up:
        return Message(
            "preparations.to_follow_twin" if twin else "preparations.to_follow", other=other
        )
    return Message("preparations.to_hold_twin" if twin else "preparations.to_hold", other=other)


def _for_opening(other: str, twin: bool, left: Sequence[str]) -> Message:
    if left:
        return Message(
            "preparations.to_open_twin" if twin else "preparations.to_open",
            card=left[-1],
            other=other,
        )
    return Message(
        "preparations.to_make_space_twin" if twin else "preparations.to_make_space", other=other
    )
