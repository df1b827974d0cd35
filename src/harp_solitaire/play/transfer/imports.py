"""Reading an export. A bad one is refused whole."""

import threading
from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO, NamedTuple

from ...engine import FormatError, HarpError
from ...engine.errors import quoted
from ...engine.history import Turn
from ...engine.normalize import whole_number
from ...formats import fields, read_record
from ...formats.json_stream import JsonStream
from ...formats.records import MAX_MOVES
from ...messages import Message
from ..games.saved import SavedGame
from ..games.serialization import StoredHistory, moves_to_text
from ..puzzles import progress
from ..storage.protocol import Row
from . import carried_settings
from .export_format import DEFAULTS, FACTS, FORMAT, KIND, PLAY


class Profile(NamedTuple):
    """An export that has been checked."""

    settings: dict[str, Any]
    current: str | None
    rows: list[Row]
    progress: progress.Progress


def read(file: BinaryIO, most_games: int, cancel: threading.Event | None = None) -> Profile:
    """Check the whole file, replaying each game as it comes. An error names the fault."""
    stream = JsonStream(file)
    head: dict[str, Any] = {}
    rows = None
    if stream.is_object():
        for key in stream.keys():  # noqa: SIM118 (it is no dict)
            if key == "games" and stream.peek() == "[":
                # A tool may have sorted the keys, and put these two after the games.
                _check_kind({"kind": KIND, "format": FORMAT, **head})
                rows = _rows(stream.items(), most_games, cancel)
            elif key in ("kind", "format", "settings", "current", "progress"):
                head[key] = stream.value()
            else:
                stream.value()
        stream.finish()
    _check_kind(head)
    if rows is None:
        raise FormatError(Message("imports.no_games"))
    try:
        checked = carried_settings.checked(head.get("settings"))
        kept = progress.checked(head.get("progress", {}))
    except HarpError as error:
        raise FormatError(Message("imports.damaged", cause=error.message)) from None
    current = next((game_id for game_id in rows if game_id == head.get("current")), None)
    for row in rows.values():
        _infer_loss(row, current)
    return Profile(checked, current, [*rows.values()], kept)


def _check_kind(head: Mapping[str, Any]) -> None:
    if head.get("kind") != KIND:
        raise FormatError(Message("imports.not_an_export", marker=KIND))
    if whole_number(given := head.get("format")) is None:
        raise FormatError(Message("records.bad_format", known=FORMAT, given=quoted(given)))
    if head.get("format") not in (FORMAT, str(FORMAT)):
        raise FormatError(
            Message("imports.newer_format", given=quoted(head.get("format")), known=FORMAT)
        )


def _rows(entries: Iterable[Any], most: int, cancel: threading.Event | None) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for number, entry in enumerate(entries, 1):
        if cancel and cancel.is_set():
            raise FormatError(Message("imports.cancelled"))
        if number > most:
            raise FormatError(Message("imports.too_many_games", most=most))
        try:
            row = _saved(entry).to_row()
        except HarpError as error:
            raise FormatError(
                Message("imports.game_damaged", number=number, cause=error.message)
            ) from None
        if "lost_at" not in entry:
            del row["lost_at"]
        if rows.setdefault(row["id"], row) != row:
            raise FormatError(Message("imports.repeated_id", number=number))
    return rows


def _infer_loss(row: Row, current: str | None) -> None:
    """An export without `lost_at` counted each game that was ended or left as lost."""
    ended = row["status"] == "lost" or row["id"] != current
    lost = ended and row["origin"] == "deal" and row["won_at"] is None
    row.setdefault("lost_at", row["played_at"] if lost else None)


def _saved(entry: object) -> SavedGame:
    if not isinstance(entry, dict):
        raise FormatError(Message("imports.game_not_an_object", given=quoted(entry)))
    entry = DEFAULTS | entry
    facts, play = fields.read(entry, FACTS), fields.read(entry, PLAY)
    if len({facts[name] is None for name in ("won_at", "win_ms", "win_moves", "win_clean")}) > 1:
        raise FormatError(Message("imports.partial_win"))
    results = facts["won_at"] is not None or facts["lost_at"] is not None
    if facts["played_at"] is None and (play["moves"] or play["undone"] or results):
        raise FormatError(Message("imports.no_played_at"))
    start = {key: entry[key] for key in ("game", "rules", "deal", "position") if key in entry}
    game = read_record(start)
    saved = SavedGame(StoredHistory.starting(game.start), **facts)
    _replay(saved.history, play["moves"], play["turns"], play["undone"])
    saved.deal = str(game.number) if game.number else None
    if not game.start.is_known:
        saved.origin = "table"
    saved.status = "lost" if play["lost"] else "playing"
    saved.counted &= bool(game.number) and not saved.from_elsewhere
    if play["line"]:
        position = game.start
        for move in play["line"]:
            position = position.after(move)
        if not position.won:
            raise FormatError(Message("imports.line_does_not_win"))
        saved.line = moves_to_text(play["line"])
    saved.judge()
    return saved


def _replay(history: StoredHistory, moves: Turn, sizes: list[int], undone: list[Turn]) -> None:
    if sum(sizes) != len(moves) or 0 in sizes or () in undone:
        raise FormatError(Message("imports.bad_turns"))
    if len(moves) + sum(map(len, undone)) > MAX_MOVES:
        raise FormatError(Message("imports.too_many_moves", most=MAX_MOVES))
    for size in sizes:
        history.play(moves[history.move_count : history.move_count + size])
    if undone:  # Playing them and undoing them checks them, and leaves them to redo.
        for turn in reversed(undone):
            history.play(turn)
        history.rewind(len(moves))
