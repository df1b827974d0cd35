"""`harp games`"""

from dataclasses import asdict

from ..engine import GAMES, Rules
from .options import JsonOption
from .output import print_json, show


def games(json: JsonOption = False) -> None:
    """List the games and their rules."""
    if json:
        for game in GAMES.values():
            print_json({"game": game.id, "name": game.name} | asdict(game.rules))
        return
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Game", style="bold", no_wrap=True)
    for heading in ("Name", "Decks", "Cols", "Draw", "Passes", "Runs"):
        table.add_column(heading, overflow="fold")
    for game in GAMES.values():
        rules = game.rules
        draw = ",".join(map(str, rules.draw))
        cells = (rules.decks, rules.columns, draw, rules.passes or "unlimited", rules.runs)
        table.add_row(game.id, game.name, *map(str, cells))
    others = ((game.id, _other_rules(game.rules)) for game in GAMES.values())
    notes = (f"{name} also has {more}" for name, more in others if more)
    show(table, "", *notes, "", GAMES["harp"].note)


def _other_rules(rules: Rules) -> str:
    """Those that have no column, where they differ from Harp's."""
    keys = ("spaces", "reserve", "shape", "face_up")
    own, usual = asdict(rules), asdict(GAMES["harp"].rules)
    return " ".join(f"{key}={own[key]}" for key in keys if own[key] != usual[key])
