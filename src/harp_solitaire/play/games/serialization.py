"""Rules, positions and histories as short text, for storage."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, MutableSequence
from dataclasses import asdict
from functools import lru_cache, partial
from typing import Any, TypeVar

from ...engine import Move, Position, Rules
from ...engine.history import History, State, Turn

T = TypeVar("T")

CHECKPOINT_INTERVAL = 50
"""Stored games depend on this figure: changing it needs a migration."""

_LEFT_OUT = {"shape": "rising", "face_up": "top"}
"""Games are found by their rules' text, and those stored without these must still match."""
_BARE_FOUNDATION = re.compile("f(?![0-9])")


@lru_cache(maxsize=256)
def rules_to_text(rules: Rules) -> str:
    """Every setting is kept, so that a later change to a named game cannot alter a saved one."""
    kept = {key: value for key, value in asdict(rules).items() if _LEFT_OUT.get(key, ...) != value}
    return json.dumps(kept, separators=(",", ":"))


@lru_cache(maxsize=256)
def rules_from_text(text: str) -> Rules:
    values = json.loads(text)
    return Rules(**{**_LEFT_OUT, **values, "draw": tuple(values["draw"])})


def position_to_text(position: Position) -> str:
    piles = (position.stock, position.waste, position.reserve)
    cards = "/".join(map(" ".join, (*piles, *position.columns, *position.foundations)))
    face_down = " ".join(map(str, position.face_down))
    return f"{position.pass_number};{position.base_rank};{face_down};{cards}"


def position_from_text(rules: Rules, text: str) -> Position:
    pass_number, base_rank, face_down, cards = text.split(";")
    stock, waste, reserve, *piles = [tuple(pile.split()) for pile in cards.split("/")]
    return Position(
        rules,
        tuple(piles[: rules.columns]),
        tuple(map(int, face_down.split())),
        stock,
        waste,
        reserve,
        tuple(piles[rules.columns :]),
        int(pass_number),
        base_rank,
    )


class TextList(MutableSequence[T]):
    """A list that holds its items as text, and reads only those that are asked for.

    That lets a move in a long game cost what one in a short game does.
    """

    def __init__(
        self, texts: list[str], read: Callable[[str], T], write: Callable[[T], str]
    ) -> None:
        self.texts, self._read, self._write = texts, read, write

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, index: Any) -> Any:
        found = self.texts[index]
        return [*map(self._read, found)] if isinstance(index, slice) else self._read(found)

    def __setitem__(self, index: Any, item: Any) -> None:
        self.texts[index] = self._write(item)

    def __delitem__(self, index: int | slice) -> None:
        del self.texts[index]

    def insert(self, index: int, item: T) -> None:
        self.texts.insert(index, self._write(item))

    def clear(self) -> None:
        self.texts.clear()


class StoredHistory(History):
    """A history that is kept as the text that it is stored as."""

    checkpoints: TextList[State]
    turns: TextList[Turn]
    undone: TextList[Turn]

    @classmethod
    def starting(cls, start: Position) -> "StoredHistory":
        state = State(start)
        return cls._of(state, [_state_to_text(state)], [], [], 0)

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "StoredHistory":
        position = position_from_text(rules_from_text(row["rules"]), row["position"])
        turns, undone = turns_of(row)
        state = State(position, row["points"])
        return cls._of(state, row["checkpoints"].split("\n"), turns, undone, row["move_count"])

    @classmethod
    def _of(
        cls, state: State, checkpoints: list[str], turns: list[str], undone: list[str], moves: int
    ) -> "StoredHistory":
        return cls(
            state,
            TextList(checkpoints, partial(_state_from_text, state.position.rules), _state_to_text),
            TextList(turns, moves_from_text, moves_to_text),
            TextList(undone, moves_from_text, moves_to_text),
            moves,
            CHECKPOINT_INTERVAL,
        )

    def to_row(self) -> dict[str, Any]:
        position = self.state.position
        return {
            "game": position.rules.game,
            "rules": rules_to_text(position.rules),
            "position": position_to_text(position),
            "checkpoints": "\n".join(self.checkpoints.texts),
            "points": self.state.points,
            "move_count": self.move_count,
            "home": position.cards_home,
            "turns": ",".join(self.turns.texts),
            "undone": ",".join(self.undone.texts),
        }

    def to_json(self) -> dict[str, Any]:
        """The moves, how many each turn has, and the turns to redo."""
        return {
            "moves": " ".join(self.turns.texts).split(),
            "turns": [turn.count(" ") + 1 for turn in self.turns.texts],
            "undone": [turn.split() for turn in self.undone.texts],
        }


def turns_of(row: Mapping[str, Any]) -> tuple[list[str], list[str]]:
    """A row's turns, and those to redo. A release could store a bare "f", which gets its number."""
    turns = row["turns"].split(",") if row["turns"] else []
    undone = row["undone"].split(",") if row["undone"] else []
    if not any(_BARE_FOUNDATION.search(row[name]) for name in ("turns", "undone")):
        return turns, undone
    start = _state_from_text(rules_from_text(row["rules"]), row["checkpoints"].partition("\n")[0])
    replayed = History.starting(start.position)
    for turn in [*turns, *reversed(undone)]:
        replayed.play(moves_from_text(turn))
    spelled = [*map(moves_to_text, replayed.turns)]
    return spelled[: len(turns)], spelled[len(turns) :][::-1]


def moves_to_text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def moves_from_text(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


def _state_to_text(state: State) -> str:
    return f"{state.points};{position_to_text(state.position)}"


def _state_from_text(rules: Rules, text: str) -> State:
    points, _, position = text.partition(";")
    return State(position_from_text(rules, position), int(points))
