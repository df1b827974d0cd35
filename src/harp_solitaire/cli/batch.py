"""Work on many games at once, with the results in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import TypeVar

from ..engine import Game

Result = TypeVar("Result")

# Results come out in order. While one core has a hard deal, the others may run this far ahead.
_DEALS_AHEAD = 2000


def in_order(
    games: Iterator[Game], work: Callable[[Game], Result], jobs: int
) -> Generator[tuple[Game, Result], None, None]:
    """Each game with what `work` makes of it, in `jobs` processes."""
    # Threads would not do: most deals take longer to replay, under the GIL, than to solve.
    from ..survey.workers import local_workers

    waiting: deque[tuple[Game, Future[Result]]] = deque()
    with local_workers(jobs) as workers:
        for game in games:
            waiting.append((game, workers.executor.submit(work, game)))
            while waiting and (waiting[0][1].done() or len(waiting) > _DEALS_AHEAD):
                first, result = waiting.popleft()
                yield first, result.result()
        for game, result in waiting:
            yield game, result.result()
