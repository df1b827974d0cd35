"""Naming the cards of a game that is being played somewhere else, as they turn up."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...engine import HarpError, IllegalMoveError, Move, Position
from ...engine.errors import quoted
from ...engine.moves import parse_card
from ...formats import read_position
from ...messages import Message
from .serialization import StoredHistory

_PILES = {"stock": "stock", "w": "waste", "r": "reserve"}


def named(history: StoredHistory, cards: Iterable[Mapping[str, Any]]) -> StoredHistory:
    """The same turns from a start in which each `pile` has its `card` at its `index`.

    The turns to redo are dropped, since they may rest on a card that is being corrected.
    """
    renamed = StoredHistory.starting(_with_cards(history.start, cards))
    for turn in history.turns:
        try:
            renamed.play(turn)
        except IllegalMoveError:
            raise IllegalMoveError(
                Message("play.move_depends_on_card", number=renamed.move_count + 1)
            ) from None
    return renamed


def corrected(history: StoredHistory, correction: Mapping[str, Any]) -> StoredHistory:
    """A history from the correction's `start`, with its `turns` played and its `undone` to redo."""
    start, turns, undone = (correction[key] for key in ("start", "turns", "undone"))
    mended = StoredHistory.starting(read_position(start))
    if mended.start.rules != history.start.rules:
        raise HarpError(Message("play.other_rules"))
    for turn in (*turns, *reversed(undone)):
        mended.play(map(Move.parse, turn))
    mended.rewind(sum(map(len, turns)))
    return mended


def _with_cards(start: Position, cards: Iterable[Mapping[str, Any]]) -> Position:
    table = start.to_json()
    piles = {name: table[key] for name, key in _PILES.items()}
    piles |= {str(number): column for number, column in enumerate(table["columns"], 1)}
    for each in cards:
        pile, index = piles.get(each["pile"], ()), each["index"]
        if not 0 <= index < len(pile):
            raise HarpError(Message("play.no_such_card", pile=quoted(each["pile"]), index=index))
        pile[index] = parse_card(each["card"])
    return read_position(table)
