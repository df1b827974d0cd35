"""`harp level`"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine import GAMES, Game, HarpError
from .options import JsonOption
from .output import print_json, progress, show

if TYPE_CHECKING:
    from ..advice import PlayersLevel

FilesArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="Records, JSON lines of records, or an export, oldest first; - is standard input.",
    ),
]
WhichGameOption = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="ID", help="Whose games count, if the files hold several kinds."
    ),
]


def level(files: FilesArgument, json: JsonOption = False, game: WhichGameOption = None) -> None:
    """Say what share of deals such play would win, and which habit to work on."""
    from .. import advice

    games = [each for file in files for each in _read(file, game, len(files) > 1)]
    with progress("Going through the games", None):
        found = advice.level(games, game=game)
    if json:
        print_json(found.to_json())
    else:
        show(*_words(found, len(games)))


def _read(file: str, game: str | None, one_of_many: bool) -> list[Game]:
    from ..play.transfer.games_in_files import MOST_BYTES, games_in

    if file == "-":
        data = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    else:
        with Path(file).open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    try:
        return games_in(data, game)
    except HarpError as error:
        if one_of_many:
            raise type(error)(f"{file}: {error}") from None
        raise


def _words(found: "PlayersLevel", given: int) -> Iterator[str]:
    from ..advice.teaching.level import ENOUGH_GAMES, LEAST_MOVES, MOST_GAMES
    from ..habits.lessons import NAMES

    name = GAMES[found.game].name
    counts = f"Only the last {MOST_GAMES} games of {name} count."
    counts += f" Each must have {LEAST_MOVES} moves, from the deal."
    if found.level is None or not found.interval:
        yield f"There is no game to go by. {counts}"
        return
    (low, high), games = found.interval, f"{found.games} game{'s' * (found.games != 1)}"
    likely, going_by = f"{low:.0%} to {high:.0%}", f"going by {games}, with {found.won} won"
    if enough := found.games >= ENOUGH_GAMES:
        yield f"Play like this wins about {found.level:.0%} of deals of {name}."
        yield f"It is likely to be {likely}, {going_by}."
    else:
        yield f"Play like this is likely to win {likely} of deals of {name}, {going_by}."
    if found.games < given:
        yield counts
    if found.rung and enough:
        yield f"That matches the coach looking {found.rung} moves ahead."
    if found.habits:
        yield f"\n{'Habit':<22}Kept  Missed"
    for each in found.habits:
        yield f"{NAMES[each.habit]:<22}{each.kept:>4}{each.missed:>8}"
    if found.work_on:
        yield f"\nWork on: {NAMES[found.work_on]}. The game's Strategy page teaches it."
