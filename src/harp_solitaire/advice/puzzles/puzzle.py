"""A puzzle, and the text that holds a whole one in a file or a link.

The text is `kind.game.pass.base.face_down.piles.line.other.figures`. A card is one letter, or 0 if
it is unseen. A move is its card and a letter for each pile, or 0 to draw and 1 to redeal.
"""

import re
import string
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ...engine import DRAW, HIDDEN, REDEAL, HarpError, Move, Position
from ...engine.cards import DECK
from ...engine.position import as_position
from ...engine.position_queries import after_seen_moves, on_any_foundation
from ...engine.table import COLUMN_NAMES
from ...formats import read_position
from ...messages import Message

Kind: TypeAlias = Literal["turn", "win", "choice", "mistake"]

LONGEST = 1500
_CLOSE = 10
"""In points, about the noise in the gap between two chances once the stock is known."""

_CARDS = dict(zip(string.ascii_letters + "0", (*DECK, HIDDEN), strict=True))
_PILES = dict(zip("abcdefghijklmnopwrx", (*COLUMN_NAMES, "w", "r", "f"), strict=True))
_DRAWS = {"0": DRAW, "1": REDEAL}
_LETTERS = {name: letter for names in (_CARDS, _PILES, _DRAWS) for letter, name in names.items()}
_MOVE = "[01]|[a-zA-Z][a-pwrx]{2}"
_TEXT = re.compile(
    rf"({'|'.join(get_args(Kind))})\.([a-z0-9-]+)\.([0-9]{{1,5}})\.(.)\.([0-9a-f]+)\.([a-zA-Z0-]+)"
    rf"\.((?:{_MOVE})+)\.((?:{_MOVE})*)\.((?:[0-9]{{2}})*)"
)


class NoPuzzleError(HarpError):
    def __init__(self) -> None:
        super().__init__(Message("errors.no_puzzle"))


@dataclass(frozen=True, slots=True)
class Puzzle:
    kind: Kind
    position: Position
    """It may include the face-down cards, only so that the page can show them when they turn."""
    line: tuple[Move, ...]
    """One way to the goal."""
    other: tuple[Move, ...] = ()
    """A wrong way: the obvious move, or the worse choice and the coach's best line after it."""
    figures: tuple[int, ...] = ()
    """In points: the chance after the better choice and after the worse, or a mistake's cost."""

    @property
    def table(self) -> Position:
        """All that the player can know."""
        return as_position(self.position.view)

    @property
    def is_close(self) -> bool:
        """Either answer to this choice will do. It keeps its place, since links go by numbers."""
        return self.kind == "choice" and self.figures[0] - self.figures[1] <= _CLOSE

    def __str__(self) -> str:
        start = self.position
        piles = (start.stock, start.waste, start.reserve, *start.columns, *start.foundations)
        fields = [
            self.kind,
            start.rules.game,
            str(start.pass_number),
            start.base_rank,
            "".join(f"{down:x}" for down in start.face_down),
            "-".join(map(_letters, piles)),
            *("".join(map(_move_letters, line)) for line in (self.line, self.other)),
            "".join(f"{figure:02}" for figure in self.figures),
        ]
        return ".".join(fields)

    @classmethod
    def parse(cls, text: str) -> "Puzzle":
        """The position is checked, and so are both lines."""
        found = _TEXT.fullmatch(text) if len(text) <= LONGEST else None
        if not found or found[6].count("-") < 3:
            raise NoPuzzleError
        kind, game, pass_number, base_rank, face_down, cards, *lines, figures = found.groups()
        stock, waste, reserve, *piles = ([_CARDS[c] for c in pile] for pile in cards.split("-"))
        table = {"game": game, "pass": pass_number, "base_rank": base_rank, "stock": stock}
        table |= {"waste": waste, "reserve": reserve, "face_down": [int(n, 16) for n in face_down]}
        table |= {"columns": piles[: len(face_down)], "foundations": piles[len(face_down) :]}
        line, other = (tuple(map(_move, re.findall(_MOVE, letters))) for letters in lines)
        try:
            position = read_position(table)
            for moves in (line, other):
                after_seen_moves(position.view, moves)
        except HarpError:
            raise NoPuzzleError from None
        points = tuple(map(int, re.findall("..", figures)))
        return cls(kind, position, line, other, points)  # type: ignore[arg-type]


def question_of(key: str) -> str:
    """A mistake's text, cut down to its position and the move played. A number stays as it is.

    Another review may give the same move other lines or another cost. That is no new mistake.
    """
    found = _TEXT.fullmatch(key)
    played = found and re.match(_MOVE, found[8])
    return key[: found.start(7)] + played[0] if found and played else key


def _letters(names: Iterable[str]) -> str:
    return "".join(_LETTERS[name] for name in names)


def _move_letters(move: Move) -> str:
    return _letters(on_any_foundation(move)) if move.card else _LETTERS[move]


def _move(letters: str) -> Move:
    if letters in _DRAWS:
        return _DRAWS[letters]
    return Move(_CARDS[letters[0]], _PILES[letters[1]], _PILES[letters[2]])
