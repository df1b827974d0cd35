"""The shipped drills. Each asks for one move of a card, or else for a draw."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, TypeAlias, get_args

from ...engine import GAMES, Move, Position
from ...engine.position_queries import on_any_foundation
from ...habits.ways import Ways
from ..puzzles.puzzle import Puzzle

Drilled: TypeAlias = Literal["wait", "send-up", "kings", "fetch"]
DRILLED: tuple[Drilled, ...] = get_args(Drilled)
"""Every drill has the same answer in both."""
IN_A_SET = 10


class Drill(NamedTuple):
    habit: str
    table: Position
    """Its unseen cards are "??"."""
    answer: tuple[Move, ...]
    """A draw, or a move and those that it makes way for."""
    decoy: Move | None = None
    """Where the answer is to draw, a move that only looks right."""

    def accepted(self) -> Iterator[Move]:
        """The answer's first move, and any other of that card to as good a place."""
        first, ways = self.answer[0], Ways(self.table.view)
        yield first
        if first.target.isdigit():
            cost = ways.cost(first.card, int(first.target) - 1)
            for move in map(on_any_foundation, self.table.legal_moves()):
                other = move[:2] == first[:2] and move != first and move.target != "f"
                if other and ways.cost(move.card, int(move.target) - 1) <= cost:
                    yield move

    def in_game(self, game: str) -> "Drill":
        return self._replace(table=replace(self.table, rules=GAMES[game].rules))

    def __str__(self) -> str:
        """A line of the file: the habit, and the rest as a puzzle's text."""
        other = (self.decoy,) if self.decoy else ()
        return f"{self.habit} {Puzzle('choice', self.table, self.answer, other)}"

    @classmethod
    def parse(cls, line: str) -> "Drill":
        habit, text = line.split()
        puzzle = Puzzle.parse(text)
        return cls(habit, puzzle.position, puzzle.line, next(iter(puzzle.other), None))


@cache
def lines_for(habit: str) -> list[str]:
    """They are shuffled already."""
    lines = files(__package__).joinpath("drills.txt").read_text("ascii").splitlines()
    return [line for line in lines if line.startswith(f"{habit} ")]


def drill_set(habit: str, game: str, number: int) -> list[Drill]:
    """Sets are numbered from 0, and go round again after the last."""
    lines = lines_for(habit)
    first = number % (len(lines) // IN_A_SET) * IN_A_SET
    return [Drill.parse(line).in_game(game) for line in lines[first : first + IN_A_SET]]
