"""The shipped puzzles. A puzzle's number is its line in the file."""

import datetime
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...deals.daily import FIRST_DAY
from .course import LESSONS
from .puzzle import NoPuzzleError, Puzzle

_DAILY_FROM = 1000
"""Daily puzzles come from the first this many, so that adding puzzles changes no date's."""
_DAILY_RATINGS = range(1000, 1600)
_DAILY_STRIDE = 1009
"""A large prime step visits every puzzle, and keeps puzzles from one game days apart."""


class Entry(NamedTuple):
    deal: int
    rating: int
    themes: tuple[str, ...]
    text: str

    @property
    def kind(self) -> str:
        return self.text.partition(".")[0]

    def __str__(self) -> str:
        return f"{self.deal} {self.rating} {','.join(self.themes)} {self.text}"


@cache
def entries() -> dict[str, Entry]:
    # Add only at the end: links and players' progress go by the numbers.
    lines = files(__package__).joinpath("puzzles.txt").read_text("ascii").splitlines()
    return {
        str(number): Entry(int(deal), int(rating), tuple(themes.split(",")), text)
        for number, (deal, rating, themes, text) in enumerate(map(str.split, lines), 1)
    }


def find(puzzle_id: str) -> Puzzle:
    """A shipped puzzle's id is its number. A player's own mistake has its whole text as its id."""
    if puzzle_id in entries():
        return Puzzle.parse(entries()[puzzle_id].text)
    puzzle = Puzzle.parse(puzzle_id)
    if puzzle.kind != "mistake" or not puzzle.other or len(puzzle.figures) != 1:
        raise NoPuzzleError
    return puzzle


@cache
def close_choices() -> frozenset[str]:
    """The numbers of the choices that test nothing, and so are not offered."""
    choices = (number for number, entry in entries().items() if entry.kind == "choice")
    return frozenset(number for number in choices if find(number).is_close)


def daily_puzzle(date: datetime.date) -> str:
    first = [*entries().items()][:_DAILY_FROM]
    numbers = [n for n, entry in first if entry.rating in _DAILY_RATINGS and n not in LESSONS]
    return numbers[(date - FIRST_DAY).days * _DAILY_STRIDE % len(numbers)]
