"""Puzzles to test with, and a plain search to check them by."""

from functools import cache

from harp_solitaire import advice
from harp_solitaire.advice.puzzles.collection import entries
from harp_solitaire.advice.puzzles.course import LESSONS
from harp_solitaire.advice.puzzles.mistakes import mistakes_in
from support.blunders import pinned


def lesson(title):
    return next(number for number, each in LESSONS.items() if each.title == title)


def of_kind(kind):
    return [number for number, entry in entries().items() if entry.kind == kind]


def solved(*numbers, at=1, help="none", solved=True):
    """Progress in which these puzzles were met, one after another."""
    record = {"help": help, "solved": solved}
    times = enumerate(numbers, at)
    return {"puzzles": {n: {"first_at": time, "last_at": time, **record} for time, n in times}}


@cache
def mistake():
    game = pinned("draw")
    (text,) = mistakes_in(game, advice.analyse(game).moments)
    return text


def turns_within(position, most):
    """Whether so many moves can turn a card, with no draw. It shares nothing with the miner."""
    level, seen = [position], set()
    for _ in range(most):
        following = []
        for before in level:
            for after in (before.after(move) for move in before.legal_moves() if move.card):
                if after.face_down != position.face_down:
                    return True
                columns = sorted(zip(after.columns, after.face_down, strict=True))
                if (key := (*columns, after.waste)) not in seen:
                    seen.add(key)
                    following.append(after)
        level = following
    return False
