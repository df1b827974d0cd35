"""Statistics, the level, the history, the calendar, and a game's result."""

import datetime
from typing import Annotated, Any

from ...engine.game_names import find_game
from ...play.games import own_games
from ...play.games.saved import GAME_ID, MAX_MS
from ...play.results import comparing, daily, level, listings, statistics
from ..host import Host
from ..schemas import Limits
from .advice import Ahead

_NEXT_PAGE = Limits(
    pattern=f"^[0-9]{{1,14}}-{GAME_ID}$", examples=["1798761600000-0123456789abcdef"]
)
_MONTH = Limits(pattern="^[0-9]{4}-(0[1-9]|1[0-2])$", examples=["2027-01"])


async def read_statistics(host: Host, game: str = "harp", named: str = "") -> dict[str, Any]:
    """The player's figures for a game, or for house rules that they have saved under a name."""
    return await host.read(statistics.statistics, find_game(game).id, named)


async def read_level(host: Host, game: str = "harp") -> dict[str, Any]:
    """The player's level. Each request measures one more game, until none is `pending`."""
    game = find_game(game).id
    if saved := await host.read(level.next_to_measure, game):
        await host.wait_for_solver()
        performance = await host.run(level.measure, saved, host.cancel)
        await host.write(level.keep, saved, performance)
    return await host.read(level.summary, game)


async def read_balance(
    host: Host, since: Annotated[int, Limits(minimum=0, maximum=MAX_MS)] = 0, besides: str = ""
) -> dict[str, int | None]:
    """The running Vegas score."""
    return await host.read(statistics.balance, since, besides)


async def history(
    host: Host,
    game: str | None = None,
    before: Annotated[str, _NEXT_PAGE] | None = None,
    limit: Annotated[int, Limits(minimum=1, maximum=200)] = 30,
) -> dict[str, Any]:
    """A page of the player's games, the last played first."""
    return await host.read(listings.history, game and find_game(game).id, before, limit)


async def calendar(
    host: Host,
    month: Annotated[str, _MONTH],
    today: datetime.date | None = None,
    utc_offset: Annotated[int, Limits(minimum=-1440, maximum=1440)] = 0,
) -> dict[str, Any]:
    """A month of daily deals and puzzles, and the player's streak."""
    return await host.read(daily.calendar, month, today, utc_offset)


async def result(
    host: Host, game_id: str, review: bool = False, ahead: Ahead = None
) -> dict[str, Any]:
    """A game that is over, beside the coach's on the same deal."""
    saved = await host.read(own_games.load, game_id)
    await host.wait_for_solver()
    return await host.run(comparing.result, saved, review=review, ahead=ahead, cancel=host.cancel)
