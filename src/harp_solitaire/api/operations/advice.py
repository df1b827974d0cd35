"""Hints, the tutor, the analysis and hindsight. Help is counted only once it is given."""

from collections.abc import Callable
from typing import Annotated, Any, Concatenate, Literal, ParamSpec

from ... import advice
from ...coach.levels import MOST_AHEAD
from ...engine import HarpError
from ...messages import Message
from ...play import assistance
from ...play.errors import LimitError
from ...play.games import own_games
from ...play.games.saved import MAX_COUNT, SavedGame
from ...play.results.reviews import MOST_MOVES
from ...play.storage.protocol import Storage
from ..host import Host
from ..schemas import Limits

P = ParamSpec("P")

_Revision = Annotated[int | None, Limits(examples=[0])]
Ahead = Annotated[int, Limits(minimum=1, maximum=MOST_AHEAD, examples=[3])] | None


async def hint(
    host: Host,
    game_id: str,
    revision: _Revision = None,
    kind: Literal["coach", "strong", "solver"] = "coach",
    ahead: Ahead = None,
) -> dict[str, Any]:
    """The coach's move, which counts as a hint, or the solver's, which counts as a peek."""
    if ahead and kind != "coach":
        raise HarpError(Message("api.ahead_is_the_coachs"))
    if kind == "solver":
        seconds = host.search_seconds
        return await _help(host, game_id, revision, assistance.solver_hint, seconds, host.cancel)
    strong = kind == "strong"
    return await _help(host, game_id, revision, assistance.coach_hint, strong, host.cancel, ahead)


async def options(host: Host, game_id: str, revision: _Revision = None) -> dict[str, Any]:
    """Every legal move with its chance. This counts as a hint."""
    return await _help(host, game_id, revision, assistance.options, host.cancel)


async def tutor(
    host: Host,
    game_id: str,
    revision: _Revision = None,
    also: Annotated[list[int], Limits(maxItems=20, examples=[[4]])] | None = None,
) -> dict[str, Any]:
    """The chance now, and the last turn if it was a mistake. This counts as a hint.

    `also` names earlier turns to judge first, each by the number of moves before it.
    """
    return await _help(host, game_id, revision, assistance.tutor, also or [], host.cancel)


async def sketch(host: Host, game_id: str, revision: _Revision = None) -> dict[str, Any]:
    """The rough shape of the analysis's graph, which comes far sooner. This counts as a hint."""
    await host.read(_check_length, game_id, revision)
    return await _help(host, game_id, revision, assistance.sketch, host.cancel)


async def analysis(
    host: Host, game_id: str, revision: _Revision = None, moments: bool = True
) -> dict[str, Any]:
    """Lines of progress, then the analysis or an error. This counts as a hint."""
    await host.read(_check_length, game_id, revision)
    task = assistance.analysis
    found = await _help(host, game_id, revision, task, moments, host.cancel, host.progress)
    return {"analysis": found}


async def retry(
    host: Host,
    game_id: str,
    at: Annotated[int, Limits(minimum=0, maximum=MAX_COUNT)],
    moves: Annotated[list[str], Limits(minItems=1, maxItems=200, examples=[["draw"]])],
    cost: Annotated[float, Limits(minimum=0, maximum=1)],
    revision: _Revision = None,
) -> dict[str, Any]:
    """How other moves from a key moment compare with the coach's. This counts as a hint."""
    return await _help(host, game_id, revision, assistance.retry, at, moves, cost, host.cancel)


async def outlook(host: Host, game_id: str, revision: _Revision = None) -> dict[str, Any]:
    """Whether the game can still be won. This counts as a peek, if the game has none yet."""
    seconds = host.search_seconds
    return await _help(host, game_id, revision, assistance.outlook, seconds, host.cancel)


async def hindsight(host: Host, game_id: str, revision: _Revision = None) -> dict[str, Any]:
    """Lines of progress, then where the game was lost or an error. This counts as a peek."""
    task, seconds = assistance.hindsight, host.search_seconds
    found = await _help(host, game_id, revision, task, seconds, host.cancel, host.progress)
    return {"review": found}


async def dead_end(host: Host, game_id: str) -> dict[str, Any]:
    """Whether it is proven, without peeking, that no moves make progress."""
    saved = await host.read(own_games.load, game_id)
    return {"revision": saved.revision, "dead_end": await host.run(advice.dead_end, saved.position)}


async def tip(host: Host, game_id: str) -> dict[str, Any]:
    """One thing to try in the next game. It names no move, and so does not count as help."""
    await host.read(_check_length, game_id, None)
    saved = await host.read(own_games.load, game_id)
    await host.wait_for_solver()
    return await host.run(assistance.tip, saved, host.cancel)


def _check_length(storage: Storage, game_id: str, revision: int | None) -> None:
    """This comes before any queue, so that the refusal is quick."""
    moves = own_games.load(storage, game_id, revision).history.move_count
    if moves > MOST_MOVES:
        raise LimitError(Message("api.too_long_to_review", most=MOST_MOVES, moves=moves))


async def _help(
    host: Host,
    game_id: str,
    revision: int | None,
    task: Callable[Concatenate[SavedGame, P], assistance.Help],
    *args: P.args,
    **kwargs: P.kwargs,
) -> dict[str, Any]:
    saved = await host.read(own_games.load, game_id, revision)
    await host.wait_for_solver()
    host.watch(saved)
    given = await host.run(task, saved, *args, **kwargs)
    return await host.write(assistance.give, game_id, saved.revision, given)
