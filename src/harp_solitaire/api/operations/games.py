"""Starting, opening and reading games."""

import datetime
from collections.abc import Callable
from typing import Annotated, Any

from ...advice import NoDealError
from ...deals.catalog import catalog
from ...engine import HarpError
from ...messages import Message
from ...play.games import dealing, own_games, wire
from ...play.games.saved import GAME_ID, Pick, SavedGame
from ...play.storage.protocol import Storage
from ..host import Host
from ..schemas import Limits

_Id = Annotated[str, Limits(pattern=f"^{GAME_ID}$", examples=["0123456789abcdef"])]


async def new_game(
    host: Host,
    game: Annotated[str, Limits(maxLength=100, examples=["harp"])] = "harp",
    deal: Annotated[Any, Limits(examples=["617"])] = None,
    rules: Annotated[dict[str, Any] | None, Limits(examples=[{"passes": 4}])] = None,
    resume: bool = False,
    practice: bool = False,
    pick: Pick | None = None,
    date: datetime.date | None = None,
    id: _Id | None = None,
    keep_others: bool = False,
) -> wire.WholeGame:
    """Start a deal, given by its number or picked by the host.

    A client that has already laid out the cards gives the game an `id`, and may send it twice.
    """
    if deal is not None and pick and not id:  # With an id, the pick says how the deal was come by.
        raise HarpError(Message("api.deal_and_pick"))
    order = dealing.Order(game, rules, deal, pick, date, resume, practice, keep_others)
    if pick == "gentle" and deal is None:
        order = await host.read(dealing.with_gentle_deal, order)
    if order.needs_solver:
        await host.wait_for_solver()
        choice = await _search_for(host, order)
    else:
        choice = dealing.choose(order)
    return await host.write(whole_game, lambda storage: dealing.start(storage, order, choice, id))


async def _search_for(host: Host, order: dealing.Order) -> dealing.Choice:
    """Most deals are found at once. Under hard house rules, the search goes on among long ones."""
    seconds = 2 * host.search_seconds
    if (brief := host.brief_seconds) >= seconds:
        return await host.run(dealing.choose, order, seconds, host.cancel)
    try:
        return await host.run(dealing.choose, order, brief, host.cancel)
    except NoDealError:
        return await host.run_long(dealing.choose, order, seconds - brief, host.cancel)


async def read_game(host: Host, game_id: str) -> wire.WholeGame:
    """A game, with all its moves."""
    return await host.read(whole_game, lambda storage: own_games.load(storage, game_id))


async def open_game(host: Host, game_id: str) -> wire.WholeGame:
    """Make this the game that the player comes back to."""
    return await host.write(whole_game, lambda storage: own_games.open_game(storage, game_id))


async def read_catalog(host: Host) -> dict[str, Any]:
    """The named games, with their rules and how hard they are."""
    return {"games": catalog()}


def whole_game(storage: Storage, get: Callable[[Storage], SavedGame]) -> wire.WholeGame:
    """The answer depends on the player's other games, so it is made in the same transaction."""
    return wire.whole(storage, get(storage))
