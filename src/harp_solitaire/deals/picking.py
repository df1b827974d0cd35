"""Choosing a deal: any, a winnable one, or a winnable one of a measured grade."""

import random
import threading
import time
from collections.abc import Iterator
from itertools import islice, takewhile
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias, get_args

from ..coach.planning.coaching import warm_up
from ..engine import HarpError, Move, Rules, rules_for
from ..engine.arguments import check_cancel
from ..engine.deals import deal
from ..engine.errors import wrong_type
from ..engine.games import NamedGame
from ..messages import Message
from ..solver import solve

Kind: TypeAlias = Literal["random", "winnable", "easy", "medium", "hard"]

SAMPLE = 9
"""This many random deals are ranked, and a grade picks the easiest, the middle or the hardest."""
_HIGHEST_NUMBER = 999_999_999
_NODES = 400_000


class Pick(NamedTuple):
    number: int
    line: tuple[Move, ...]
    """A win from the start, where one is at hand."""


class NoDealError(HarpError):
    """No winnable deal was found in the time allowed."""


def pick_deal(
    rules: Rules | NamedGame | str,
    kind: Kind = "random",
    *,
    seconds: float = 10,
    cancel: threading.Event | None = None,
    chance: random.Random | None = None,
) -> Pick:
    """A deal of the kind asked for. All but "random" come with the solver's win.

    Raises NoDealError if time runs out or `cancel` is set first. A seeded `chance` repeats a pick.
    """
    if not isinstance(rules, Rules | NamedGame | str):
        raise wrong_type("rules", "a Rules or a game's id", rules)
    if chance is not None and not isinstance(chance, random.Random):
        raise wrong_type("chance", "a random.Random", chance)
    check_cancel(cancel)
    if kind not in get_args(Kind):
        raise ValueError(f"A deal is one of {', '.join(get_args(Kind))}, not {kind!r}.")
    rules, chance = rules_for(rules), chance or random.Random()
    numbers = iter(lambda: chance.randint(1, _HIGHEST_NUMBER), None)
    if kind == "random":
        return Pick(next(numbers), ())
    warm_up()
    end = time.monotonic() + seconds

    def in_time(_: int) -> bool:
        return time.monotonic() < end and not (cancel and cancel.is_set())

    while candidates := _candidates(rules, kind, takewhile(in_time, numbers)):
        for number in candidates:
            left = max(0, end - time.monotonic())
            found = solve(deal(rules, number), seconds=left, nodes=_NODES, cancel=cancel)
            if found.verdict == "winnable":
                return Pick(number, found.moves)
    raise NoDealError(Message("errors.no_deal"))


def _candidates(rules: Rules, kind: Kind, numbers: Iterator[int]) -> list[int]:
    """Deals to try, the most fitting first. All come from the grade's own third of the sample.

    There are none if `numbers` runs out.
    """
    from ..coach.driver import easiness

    if kind == "winnable":
        return list(islice(numbers, 1))
    scores = [(easiness(deal(rules, number)), number) for number in islice(numbers, SAMPLE)]
    if len(scores) < SAMPLE:
        return []
    ranked = [number for _, number in sorted(scores, key=itemgetter(0))]
    third = SAMPLE // 3
    if kind == "medium":
        return [ranked[SAMPLE // 2]]
    return ranked[:third] if kind == "hard" else ranked[::-1][:third]
