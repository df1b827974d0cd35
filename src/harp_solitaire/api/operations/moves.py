"""Playing: moves, undo, redo and the clock."""

from typing import Annotated, Any, Literal, TypedDict

from ...formats.positions import MOST_CARDS
from ...formats.records import MAX_MOVES
from ...play.games import actions as playing
from ...play.games import copies, wire
from ...play.games.saved import MAX_COUNT, MAX_MS, SavedGame
from ...play.storage.protocol import Storage
from ...play.transfer import overtaken
from ..host import Host
from ..schemas import Limits
from .games import whole_game

MAX_ACTIONS_AT_ONCE = 2000

_Moves = Annotated[list[str], Limits(maxItems=MAX_MOVES, examples=[["draw"]])]
_Revision = Annotated[int, Limits(examples=[0])]
_RequestId = Annotated[str, Limits(maxLength=200)]
_Milliseconds = Annotated[float, Limits(minimum=0, maximum=MAX_MS)]
_Count = Annotated[int, Limits(minimum=0, maximum=MAX_COUNT)]


class _Instead(TypedDict, total=False):
    instead: bool


class _Play(_Instead):
    type: Literal["play"]
    moves: Annotated[_Moves, Limits(minItems=1)]


class _Rewind(TypedDict):
    type: Literal["rewind"]
    to: _Count


class _NamedCard(TypedDict):
    pile: Annotated[str, Limits(maxLength=5, examples=["2"])]
    index: _Count
    card: Annotated[str, Limits(maxLength=8, examples=["7H"])]


class _Name(TypedDict):
    type: Literal["name"]
    cards: Annotated[list[_NamedCard], Limits(minItems=1, maxItems=MOST_CARDS)]


_Turns = Annotated[list[Annotated[_Moves, Limits(minItems=1)]], Limits(maxItems=MAX_MOVES)]


class _Correct(TypedDict):
    type: Literal["correct"]
    start: dict[str, Any]
    turns: _Turns
    undone: _Turns


class _Plain(TypedDict):
    type: Literal["undo", "redo", "resign", "end_practice"]


_Actions = Annotated[
    list[_Play | _Rewind | _Name | _Correct | _Plain], Limits(maxItems=MAX_ACTIONS_AT_ONCE)
]


async def act(
    host: Host,
    game_id: str,
    revision: _Revision,
    actions: _Actions,
    request_id: _RequestId | None = None,
    after: _RequestId | None = None,
    elapsed_ms: _Milliseconds = 0,
) -> wire.Brief:
    """Apply actions: all of them, or none. With no actions, only save the clock."""
    write = playing.Write(revision, request_id, after, elapsed_ms)
    saved = await host.write(playing.act, game_id, actions, write)
    host.moved_on(saved)
    return wire.brief(saved)


async def play_moves(
    host: Host,
    game_id: str,
    revision: _Revision,
    moves: _Moves,
    autoplay: bool = False,
    request_id: _RequestId | None = None,
    after: _RequestId | None = None,
    elapsed_ms: _Milliseconds = 0,
) -> wire.WholeGame:
    """Play moves, each as a turn: all of them, or none."""
    write = playing.Write(revision, request_id, after, elapsed_ms)

    def play(storage: Storage) -> tuple[SavedGame, wire.WholeGame]:
        saved = playing.play_moves(storage, game_id, moves, write, autoplay=autoplay)
        return saved, wire.whole(storage, saved)

    saved, answer = await host.write(play)
    host.moved_on(saved)
    return answer


async def play_on(host: Host, game_id: str, moves: _Moves) -> wire.WholeGame:
    """Start a copy of a game, with these moves from its start. The game itself stays whole."""
    return await host.write(
        lambda storage: wire.whole(storage, copies.play_on(storage, game_id, moves))
    )


async def keep_moves(
    host: Host,
    game_id: str,
    moves: Annotated[_Moves, Limits(minItems=1)],
    elapsed_ms: _Milliseconds = 0,
    undos: Annotated[int, Limits(minimum=0, maximum=playing.MAX_ACTIONS)] | None = None,
) -> wire.WholeGame:
    """Keep moves that another window overtook, as an import keeps a copy that has parted ways."""
    return await host.write(
        whole_game, lambda storage: overtaken.keep(storage, game_id, moves, int(elapsed_ms), undos)
    )
