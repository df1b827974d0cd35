"""Puzzles and drills, and the player's progress with them."""

import datetime
from typing import Annotated, Any, Literal

from ...advice.drills.collection import Drilled
from ...advice.puzzles.collection import daily_puzzle
from ...play.puzzles import choosing, drills, progress, solving
from ..host import Host
from ..schemas import Limits


async def overview(host: Host) -> dict[str, Any]:
    """The player's rating, how many puzzles they have solved, and the course."""
    return await host.read(lambda storage: choosing.overview(progress.load(storage)))


async def next_puzzle(
    host: Host, series: choosing.Series = "rated", after: str = "", theme: str = ""
) -> dict[str, str | None]:
    """The id of the puzzle to offer next, if the series has one."""
    return {"id": choosing.next_puzzle(await host.read(progress.load), series, after, theme)}


async def puzzle_of_the_day(host: Host, date: datetime.date) -> dict[str, str]:
    """The id of a day's puzzle."""
    return {"id": daily_puzzle(date)}


async def read_puzzle(
    host: Host, id: str = "1", date: datetime.date | None = None
) -> dict[str, Any]:
    """A puzzle, with the player's record of it."""
    return await host.read(lambda storage: solving.whole(progress.load(storage), id, date))


async def judge_try(
    host: Host,
    id: Annotated[str, Limits(examples=["3"])],
    moves: Annotated[list[str], Limits(minItems=1, maxItems=500, examples=[["draw"]])],
) -> dict[str, Any]:
    """Judge a try at a mistake, or at a puzzle to be won. Nothing is stored."""
    if not id.isdigit():  # A numbered puzzle can be judged while the solver is still compiling.
        await host.wait_for_solver()
    return await host.run(solving.judge, id, moves, host.cancel, search=host.solver_is_ready)


async def read_drills(
    host: Host, habit: Drilled = "wait", game: Literal["harp", "harp-strict"] = "harp"
) -> dict[str, Any]:
    """The player's next ten drills of a habit."""
    return await host.read(lambda storage: drills.next_set(progress.load(storage), habit, game))


async def add_progress(host: Host, body: dict[str, Any]) -> dict[str, bool]:
    """Merge some progress into the player's. Sending it again changes nothing."""
    # Checking replays each mistake, which is too slow for the event loop or a write transaction.
    await host.write(progress.add, await host.read(lambda _: progress.checked(body)))
    return {"saved": True}
