"""`harp deal`"""

from collections.abc import Callable
from enum import StrEnum
from json import dumps
from typing import Annotated

import typer

from ..engine import Position
from ..formats.peers import deck_string, solvitaire, talon
from .exits import fail
from .options import GameOption, JsonOption, RuleOption, dealt_games
from .output import print_json, show


class Format(StrEnum):
    BOARD = "board"
    DECK = "deck"
    TALON = "talon"
    SOLVITAIRE = "solvitaire"
    LONELYBOT = "lonelybot"


_WRITERS: dict[Format, Callable[[Position], str]] = {
    Format.BOARD: str,
    Format.DECK: deck_string.write_deck_string,
    Format.TALON: talon.write_talon,
    Format.SOLVITAIRE: lambda start: dumps(solvitaire.solvitaire_json(start)),
    Format.LONELYBOT: lambda start: dumps(solvitaire.lonelybot_json(start)),
}


def deal(
    number: Annotated[str, typer.Argument(metavar="N", help="A deal number, or DEALS like 1..5.")],
    game: GameOption = None,
    rule: RuleOption = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show the hidden cards too.")] = False,
    json: JsonOption = False,
    form: Annotated[
        Format | None,
        typer.Option("--format", help="Write every card, as a text board or for another program."),
    ] = None,
) -> None:
    """Show a deal."""
    if json and form not in (None, Format.SOLVITAIRE, Format.LONELYBOT):
        fail(f"--format {form} is text. Give either that or --json.")
    dealt, count = dealt_games(number, game, rule)
    for one in dealt:
        if form:
            text = _WRITERS[form](one.start)
            print(text + "\n" * (count > 1 and "\n" in text), flush=True)
        elif json:
            numbered = {"deal": str(one.number)} if one.number else {}
            print_json({"game": one.rules.game, **numbered} | one.start.to_json())
        else:
            from .board import board

            show(board(one, reveal=reveal))
