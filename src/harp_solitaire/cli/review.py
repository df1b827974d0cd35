"""`harp review`"""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine import Game
from ..formats import read_record, record_json
from ..formats.records import moves_text
from .exits import fail
from .options import FileArgument, FileGameOption, JsonOption, RuleOption, read_game, start_json
from .output import print_json, shares, show

if TYPE_CHECKING:
    from ..advice import Review

SecondsOption = Annotated[
    float, typer.Option("--seconds", metavar="S", help="How long to search, compiling aside.")
]


def review(
    file: FileArgument,
    seconds: SecondsOption = 5,
    json: JsonOption = False,
    game: FileGameOption = None,
    rule: RuleOption = None,
) -> None:
    """Find where a game was thrown away."""
    if not 0 < seconds < math.inf:
        fail("--seconds takes a number above 0.")
    played = read_game(file, game, rule, "harp coach {deal} {flags} --json | harp review -")
    from .. import advice

    with shares("Reviewing") as report:
        found = advice.review(played, seconds=seconds, progress=report)
    if json:
        print_json(start_json(played) | {"moves": list(map(str, played.moves))} | found.to_json())
    else:
        show(*_findings(played, found))


def _findings(game: Game, found: "Review") -> Iterator[object]:
    last = found.last_winnable
    if game.won:
        yield "The game was won."
    elif last is None and found.proven:
        yield "No moves could have won this game: it was lost from the start."
    elif last is None:
        yield "No win was found from any position, and no proof that the start is lost."
        yield "Try more --seconds."
    elif found.played is None:
        yield "The game can still be won."
    else:
        from .board import board

        yield board(read_record(record_json(game) | {"moves": game.moves[:last]}))
        yield f"Here, before move {last + 1}, the game could still be won."
        if found.proven:
            yield f"{found.played} lost it: no moves win after that."
        else:
            yield f"After {found.played} no win was found, but that move may have been harmless."
            if found.lost_from is not None:
                yield f"The game is proven lost after move {found.lost_from}."
        if found.coach_agrees:
            yield "The coach, without peeking, would have played the same."
        elif found.coach_move:
            yield f"The coach, without peeking, would have played {found.coach_move}."
    if found.better:
        yield f"These moves win from there. Start like this: {found.reason}"
        yield moves_text(found.better)
