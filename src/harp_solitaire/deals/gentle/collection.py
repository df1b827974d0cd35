"""The gentle deals of the named games. They come from a list, so a first game needs no search."""

from functools import cache
from importlib.resources import files

from ...engine import GAMES, Rules

TUTORIAL = 168_700_933
"""Of the deals of Harp that open as the tutorial needs, the one that `mining.ranked` put first."""


def gentle_deals(rules: Rules) -> tuple[int, ...]:
    """There are none under house rules."""
    return _table()[rules.game] if rules == GAMES[rules.game].rules else ()


@cache
def _table() -> dict[str, tuple[int, ...]]:
    lines = files(__package__).joinpath("gentle.txt").read_text("ascii").splitlines()
    table = {game: tuple(map(int, numbers)) for game, *numbers in map(str.split, lines)}
    return table | {"harp": (*table["harp"], TUTORIAL)}
