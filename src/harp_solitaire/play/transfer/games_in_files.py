"""A player's games from a file: an export, records on lines of JSON, or one record."""

import io

from ...engine import FormatError, Game, HarpError
from ...engine.errors import NoGameError
from ...formats.encoding import decode
from ...formats.records import read_records
from ...messages import Message
from ..games import own_games
from ..results.level import as_it_ended, recent_games
from ..storage.memory import MemoryStorage
from . import imports
from .export_format import KIND

MOST_BYTES = 200_000_000
_REMARKS = "#", "//", "```"


def games_in(data: bytes, game: str | None = None) -> list[Game]:
    """Oldest first. An export gives the games that its player's levels rest on.

    `game` is for a record that names none.
    """
    if len(data) > MOST_BYTES:
        raise FormatError(Message("files.too_large", megabytes=MOST_BYTES // 1_000_000))
    text = decode(data).lstrip("\ufeff")
    if f'"{KIND}"' in text:
        return _exported(text)
    numbered = enumerate(map(str.strip, io.StringIO(text, newline=None)), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith(_REMARKS)]
    if len(lines) < 2 or lines[0][1][0] + lines[0][1][-1] != "{}" or lines[1][1][0] != "{":
        return _recorded(text, game)
    return [each for number, line in lines for each in _on_a_line(number, line, game)]


def _exported(text: str) -> list[Game]:
    storage = MemoryStorage()
    storage.insert(imports.read(io.BytesIO(text.encode()), storage.most_games).rows)
    names = {each.game for each in storage.summaries()}
    recent = [each for name in names for each in recent_games(storage, name)]
    recent.sort(key=lambda each: (each.won_at or each.played_at or 0, each.id))
    return [as_it_ended(own_games.load(storage, each.id)) for each in recent]


def _recorded(text: str, game: str | None) -> list[Game]:
    try:
        return read_records(text)
    except NoGameError:
        return read_records(text, game=game)


def _on_a_line(number: int, line: str, game: str | None) -> list[Game]:
    try:
        return _recorded(line, game)
    except HarpError as error:
        raise type(error)(Message("files.on_line", line=number, cause=error.message)) from None
