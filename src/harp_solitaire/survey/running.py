"""Filling a folder: hand out the missing deals in batches, and write each whole shard."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from .errors import SurveyError
from .folder import Folder
from .playing import Row, play_deals
from .settings import Survey
from .workers import Workers

_LARGEST_BATCH = 25
_BATCHES_PER_WORKER = 3
"""Enough batches are queued that no worker waits. More would only take memory."""


def fill(folder: Folder, survey: Survey, workers: Workers, advance: Callable[[int], None]) -> None:
    """Play every deal that the folder lacks. `advance` is told of each deal, old or new.

    If the player's code has changed, the stored games are played again first. The survey goes on
    only if every one comes out the same, so that it never mixes two players' results.
    """

    def check(shard: int, rows: list[Row]) -> None:
        for old, new in zip(folder.read(shard), rows, strict=True):
            if old != new:
                raise SurveyError(
                    f"The survey in {folder.path} was begun by another version of the "
                    f"{survey.player} player, which played deal {old.deal} differently. "
                    "Finish it with that version, or choose another folder."
                )

    stored = {shard for shard in folder.shards if folder.read(shard)}
    if folder.settings.get("code") == survey.code:
        advance(sum(len(folder.span(shard)) for shard in stored))
    else:
        _play(folder, survey, workers, sorted(stored), check, advance)
        folder.adopt(survey.code)
    missing = [shard for shard in folder.shards if shard not in stored]
    _play(folder, survey, workers, missing, folder.write, advance)


def check_plays_alike(folder: Folder, survey: Survey, workers: Workers) -> None:
    """Play one stored shard again, since a user's player may depend on more than its code."""
    first = [*islice(filter(folder.read, folder.shards), 1)]

    def played() -> list[Row]:
        rows: list[Row] = []
        _play(folder, survey, workers, first, lambda _, new: rows.extend(new), lambda _: None)
        return rows

    stored, now = [row for shard in first for row in folder.read(shard)], played()
    changed = next((old for old, new in zip(stored, now, strict=True) if old != new), None)
    # A player that goes by the clock never repeats its games, so they show nothing.
    if changed and played() == now:
        raise SurveyError(
            f"{folder.path} holds a different survey: the player has since come to play deal "
            f"{changed.deal} differently. A file that it reads may have changed. "
            "Choose another folder."
        )


def _play(
    folder: Folder,
    survey: Survey,
    workers: Workers,
    shards: list[int],
    finish: Callable[[int, list[Row]], None],
    advance: Callable[[int], None],
) -> None:
    """Play these shards' deals, and hand each whole shard to `finish`."""
    running: dict[Future[list[Row]], int] = {}
    partial: defaultdict[int, list[Row]] = defaultdict(list)

    def collect(per_worker: int) -> None:
        while len(running) > per_worker * _size(workers) or any(map(Future.done, running)):
            # Waking now and then lets Ctrl-C through on Windows.
            for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
                shard, rows = running.pop(future), future.result()
                partial[shard] += rows
                if len(partial[shard]) == len(folder.span(shard)):
                    finish(shard, sorted(partial.pop(shard), key=lambda row: int(row.deal)))
                advance(len(rows))

    for shard, span in _batches(folder, workers, shards):
        numbers = survey.numbers(span.start, span.stop)
        running[workers.executor.submit(play_deals, survey, numbers)] = shard
        collect(_BATCHES_PER_WORKER)
    collect(0)


def _size(workers: Workers) -> int:
    # An empty cluster is still given work, for the first worker to join.
    return max(workers.size(), 1)


def _batches(folder: Folder, workers: Workers, shards: list[int]) -> Iterator[tuple[int, range]]:
    for shard in shards:
        span = folder.span(shard)
        while span:
            # Batches shrink towards the end, so that the workers finish together.
            share = (folder.count - span.start) // (8 * _size(workers))
            size = min(max(share, 1), _LARGEST_BATCH)
            yield shard, span[:size]
            span = span[size:]
