"""Writing a player's data out: all of it as an export, or one game as a record."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine import Rules
from ...engine.house import HOUSE_RULE_KEYS
from ...formats import record_json, record_text
from .. import clock
from ..games.saved import SavedGame
from ..puzzles import progress
from ..storage.protocol import Storage
from . import carried_settings
from .export_format import FACTS, FORMAT, KIND


class File(NamedTuple):
    name: str
    text: str
    unreadable: int = 0
    """How many games an export lacks, because the database is damaged."""


def export(storage: Storage, *, unreadable: int = 0) -> File:
    """`unreadable` is how many games a damaged store could not give."""
    settings = carried_settings.usable(storage.settings())
    head = {"kind": KIND, "format": FORMAT, "settings": settings}
    if storage.progress():
        head["progress"] = progress.load(storage).to_json()
    if unreadable:
        head["unreadable"] = unreadable
    opening = json.dumps({**head, "current": storage.current})[:-1]
    entries = (_entry(SavedGame.from_row(row)) for row in storage.rows())
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    today = clock.moment(clock.now_ms()).astimezone().date()
    name = f"harp-solitaire-{today}{'-incomplete' if unreadable else ''}.json"
    return File(name, f'{opening}, "games": [\n{lines}\n]}}\n', unreadable)


def record(saved: SavedGame, form: str) -> File:
    """As `text` or `json`. A game that began from a position has only a JSON record."""
    game = saved.replayed()
    text = record_text(game) if form == "text" else json.dumps(record_json(game)) + "\n"
    suffix = "json" if text.startswith("{") else "txt"
    return File(f"{saved.rules.game}-{saved.deal or 'position'}.{suffix}", text)


def _entry(saved: SavedGame) -> dict[str, Any]:
    """A JSON record, with more beside it."""
    return {
        "game": saved.rules.game,
        "rules": _every_rule(saved.rules),
        **({"deal": saved.deal} if saved.deal else {"position": saved.history.start.to_json()}),
        **{name: getattr(saved, name) for name in FACTS},
        "lost": saved.status == "lost",
        **saved.history.to_json(),
        "line": saved.line.split(),
    }


@lru_cache(maxsize=256)
def _every_rule(rules: Rules) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in HOUSE_RULE_KEYS}
