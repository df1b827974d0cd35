"""Rules and positions as short text, for the database."""

import json
from functools import lru_cache

from ..engine import Position, Rules

# Stored games have exactly these. A rule added later needs a default that means what they meant.
_RULES = "game decks columns draw passes runs spaces take_back reserve wrap"


@lru_cache(maxsize=256)
def pack_rules(rules: Rules) -> str:
    """Every setting is kept, so that a later change to a named game cannot alter a saved one."""
    return json.dumps({key: getattr(rules, key) for key in _RULES.split()}, separators=(",", ":"))


@lru_cache(maxsize=256)
def unpack_rules(text: str) -> Rules:
    values = json.loads(text)
    return Rules(**{**values, "draw": tuple(values["draw"])})


def pack_position(position: Position) -> str:
    piles = (position.stock, position.waste, position.reserve)
    cards = "/".join(map(" ".join, (*piles, *position.columns, *position.foundations)))
    face_down = " ".join(map(str, position.face_down))
    return f"{position.pass_number};{position.base_rank};{face_down};{cards}"


def unpack_position(rules: Rules, text: str) -> Position:
    pass_number, base_rank, face_down, cards = text.split(";")
    stock, waste, reserve, *piles = [tuple(pile.split()) for pile in cards.split("/")]
    return Position(
        rules,
        tuple(piles[: rules.columns]),
        tuple(map(int, face_down.split())),
        stock,
        waste,
        reserve,
        tuple(piles[rules.columns :]),
        int(pass_number),
        base_rank,
    )
