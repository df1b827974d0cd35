"""A position: every card in its place. Playing a move gives a new one."""

from dataclasses import dataclass
from typing import TypeVar

from .cards import HIDDEN
from .moves import DRAW, REDEAL, Move
from .table import Table
from .view import View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Position(Table):
    """An immutable, hashable position. A card that nobody has seen yet may be "??"."""

    def after(self, move: Move | str) -> "Position":
        """The position that `move` leads to. Raises IllegalMoveError."""
        move = self.check(move)
        columns, face_down, foundations = self.columns, self.face_down, self.foundations
        stock, waste, reserve, pass_number = self.stock, self.waste, self.reserve, self.pass_number
        if move == DRAW:
            count = self.rules.draw_in(pass_number)
            stock, waste = stock[count:], waste + stock[:count]
        elif move == REDEAL:
            stock, waste, pass_number = waste, (), pass_number + 1
        else:
            card, source, target = move
            pile = self.pile(source)
            cut = len(pile) - 1 - pile[::-1].index(card)
            left, moved = pile[:cut], pile[cut:]
            if source == "w":
                waste = left
            elif source == "r":
                reserve = left
            elif source[0] == "f":
                foundations = _with(foundations, source[1:], left)
            else:
                if not left and reserve:
                    left, reserve = reserve[-1:], reserve[:-1]
                columns = _with(columns, source, left)
                if cut and cut == face_down[int(source) - 1]:
                    face_down = _with(face_down, source, cut - 1)
            if target[0] == "f":
                foundations = _with(foundations, target[1:], self.pile(target) + moved)
            else:
                columns = _with(columns, target, self.pile(target) + moved)
        return Position(
            self.rules,
            columns,
            face_down,
            stock,
            waste,
            reserve,
            foundations,
            pass_number,
            self.base_rank,
        )

    @property
    def view(self) -> View:
        """This position as the player knows it."""
        columns = zip(self.columns, self.face_down, strict=True)
        return View(
            self.rules,
            tuple((HIDDEN,) * down + column[down:] for column, down in columns),
            self.face_down,
            self.stock if self.pass_number > 1 else (HIDDEN,) * len(self.stock),
            self.waste,
            (HIDDEN,) * (len(self.reserve) - 1) + self.reserve[-1:],
            self.foundations,
            self.pass_number,
            self.base_rank,
        )

    @property
    def is_known(self) -> bool:
        """Whether it has no "??"."""
        return not any(HIDDEN in pile for pile in (self.stock, self.reserve, *self.columns))


def _with(piles: tuple[T, ...], number: str, value: T) -> tuple[T, ...]:
    changed = [*piles]
    changed[int(number) - 1] = value
    return tuple(changed)
