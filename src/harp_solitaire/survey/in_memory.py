"""`run` and `survey`: results in memory, for scripts and notebooks."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pickle import PickleError, loads
from typing import Any

from ..engine import rules_for
from ..engine.deals import deal_number
from .errors import SurveyError
from .extra import require
from .players.roster import survey_of
from .playing import Row, play_deal
from .result import Result
from .settings import Survey
from .workers import local_workers

_BATCHES_PER_WORKER = 8


def run(
    player: str | Callable[..., Any],
    deals: Iterable[int | str],
    *,
    game: str = "harp",
    rules: Mapping[str, object] | None = None,
    without: Iterable[str] = (),
    ahead: int | None = None,
    nodes: int | None = None,
    max_moves: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
) -> Result:
    """Have a player play some deals. The result prints its win rate, and compares with another.

    `player` is a built-in player's name, or a function or class of your own. With more `jobs` it
    is sent to other processes by value, so one from a notebook's cell works too.
    """
    if isinstance(deals, int | str):
        raise TypeError("deals is a range or a list of deal numbers, like range(1, 101).")
    if jobs < 1:
        raise ValueError(f"jobs must be 1 or more, not {jobs}.")
    without = [without] if isinstance(without, str) else without
    numbers = sorted(set(map(deal_number, deals)))
    asked = survey_of(
        rules_for(game, rules),
        [range(number, number + 1) for number in numbers],
        player,
        without=without,
        ahead=ahead,
        nodes=nodes,
        max_moves=max_moves,
        seed=seed,
    )
    own = player if callable(player) else None
    if jobs == 1 or len(numbers) < 2:
        return Result(asked, [play_deal(asked, number, own) for number in numbers], own)
    size = -(-len(numbers) // (jobs * _BATCHES_PER_WORKER))
    batches = [numbers[first : first + size] for first in range(0, len(numbers), size)]
    with local_workers(jobs) as workers:
        played = workers.executor.map(partial(_play, asked, _by_value(own)), batches)
        return Result(asked, [row for rows in played for row in rows], own)


def survey(
    player: str | Callable[..., Any],
    deals: Iterable[int | str],
    *,
    game: str = "harp",
    rules: Mapping[str, object] | None = None,
    without: Iterable[str] = (),
    ahead: int | None = None,
    nodes: int | None = None,
    max_moves: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
) -> Any:
    """As `run`, but only the rows: a `pyarrow.Table`, as `harp survey` writes it."""
    require("pyarrow")  # Before the games, which may take hours.
    return run(
        player,
        deals,
        game=game,
        rules=rules,
        without=without,
        ahead=ahead,
        nodes=nodes,
        max_moves=max_moves,
        seed=seed,
        jobs=jobs,
    ).to_arrow()


def _by_value(player: object) -> bytes:
    require("cloudpickle")
    import cloudpickle  # type: ignore[import-untyped]

    try:
        return bytes(cloudpickle.dumps(player))
    except (TypeError, PickleError) as error:
        raise SurveyError(
            f"The player cannot go to another process ({error}): use jobs=1."
        ) from None


def _play(asked: Survey, player: bytes, numbers: list[int]) -> list[Row]:
    own = loads(player)
    return [play_deal(asked, number, own) for number in numbers]
