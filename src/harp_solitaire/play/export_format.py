"""The file that holds all of a player's data. Every later version must read it."""

import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from threading import Event
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from ..engine import FormatError, HarpError, Rules
from ..engine.errors import quoted
from ..engine.house import HOUSE_RULE_KEYS, house_rules
from ..formats import read_record
from ..formats.records import MAX_MOVES, decode
from ..store.games import GAME_ID
from .errors import LimitError
from .progress import Progress
from .saved import SavedGame
from .validation import Count, Milliseconds, Origin, Pick, PlayerSettings, first_fault

KIND = "harp-solitaire-export"
FORMAT = 1

_Moves = Annotated[list[str], Field(max_length=MAX_MOVES)]


class _Facts(BaseModel):
    """What cannot be worked out from the moves, under the names that SavedGame gives it."""

    id: str = Field(pattern=f"^{GAME_ID}$")
    pick: Pick | None
    date: datetime.date | None
    origin: Origin
    counted: bool
    revision: Count
    elapsed_ms: Milliseconds
    hints: Annotated[Count, Field(le=10**8)]
    undos: Annotated[Count, Field(le=10**8)]
    peeks: Annotated[Count, Field(le=10**8)]
    created_at: Milliseconds
    played_at: Milliseconds | None
    won_at: Milliseconds | None
    win_ms: Milliseconds | None
    win_moves: Count | None
    win_clean: bool | None


class _Entry(_Facts):
    game: str
    rules: dict[str, Any]
    deal: str | None = None
    position: dict[str, Any] | None = None
    moves: _Moves
    turns: list[Annotated[int, Field(ge=1)]]
    undone: list[Annotated[_Moves, Field(min_length=1)]]
    line: _Moves
    lost: bool

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if sum(self.turns) != len(self.moves):
            raise ValueError("the turns do not add up to the moves")
        win = {
            value is None for value in (self.won_at, self.win_ms, self.win_moves, self.win_clean)
        }
        if len(win) > 1:
            raise ValueError("won_at, win_ms, win_moves and win_clean go together")
        if self.played_at is None and (self.moves or self.undone or self.won_at is not None):
            raise ValueError("a game with moves needs its played_at")
        return self


class _File(BaseModel):
    settings: PlayerSettings
    current: str | None
    games: list[Any]


@dataclass(frozen=True, slots=True)
class Profile:
    """An export that has been checked, with its games as rows."""

    settings: dict[str, Any]
    current: str | None
    rows: list[dict[str, Any]]


def write(settings: Mapping[str, Any], current: str | None, games: Iterable[SavedGame]) -> str:
    head = json.dumps({"kind": KIND, "format": FORMAT, "settings": settings, "current": current})
    lines = ",\n".join(json.dumps(_entry(saved), separators=(",", ":")) for saved in games)
    return f'{head[:-1]}, "games": [\n{lines}\n]}}\n'


def read(data: bytes, most_games: int, cancel: Event | None = None) -> Profile:
    """Check the whole file, replaying every game. Raises FormatError, naming the fault."""
    try:
        file = _File.model_validate(_parse(data))
    except ValidationError as error:
        raise FormatError(f"The export is damaged. {first_fault(error.errors())}") from None
    if len(file.games) > most_games:
        raise FormatError(f"The export has more than the {most_games:,} games a player can keep.")
    rows: dict[str, dict[str, Any]] = {}
    for number, game in enumerate(file.games, 1):
        if cancel and cancel.is_set():
            raise FormatError("The import was cancelled.")
        try:
            saved = _saved(_Entry.model_validate(game))
        except (ValidationError, HarpError, LimitError) as error:
            fault = first_fault(error.errors()) if isinstance(error, ValidationError) else error
            raise FormatError(f"Game {number} of the export is damaged. {fault}") from None
        row = saved.to_row()
        if rows.setdefault(saved.id, row) != row:
            raise FormatError(f"Game {number} of the export has the id of an earlier game.")
    return Profile(file.settings, file.current if file.current in rows else None, [*rows.values()])


def _parse(data: bytes) -> dict[str, Any]:
    text = decode(data).strip()
    try:
        parsed = json.loads(text) if text.startswith("{") else {}
    except json.JSONDecodeError as error:
        raise FormatError(
            f"The file is damaged or cut short: it stops being JSON at line {error.lineno}, "
            f"column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise FormatError("The file is nested too deeply, or holds a huge number.") from None
    if parsed.get("kind") != KIND:
        raise FormatError("This file is not an export from Harp Solitaire.")
    if parsed.get("format") not in (FORMAT, str(FORMAT)):
        raise FormatError(
            f"This export has format {quoted(parsed.get('format'))}, and this version reads only "
            f"format {FORMAT}. A newer Harp Solitaire may read it."
        )
    return dict(parsed)


def _entry(saved: SavedGame) -> dict[str, Any]:
    """A JSON record, with more beside it."""
    progress = saved.progress
    return {
        "game": saved.rules.game,
        "rules": _every_rule(saved.rules),
        **({"deal": saved.deal} if saved.deal else {"position": progress.start.to_json()}),
        **{name: getattr(saved, name) for name in _Facts.model_fields},
        "lost": saved.status == "lost",
        "moves": progress.moves,
        "turns": progress.turn_sizes,
        "undone": [turn.split() for turn in progress.undone],
        "line": saved.line.split(),
    }


@lru_cache(maxsize=256)
def _every_rule(rules: Rules) -> dict[str, Any]:
    return {key: getattr(rules, key) for key in HOUSE_RULE_KEYS}


def _saved(entry: _Entry) -> SavedGame:
    game = read_record(entry.model_dump(include={"game", "rules", "deal", "position"}))
    progress = Progress.starting(game.start)
    moves = iter(entry.moves)
    for size in entry.turns:
        progress.play([next(moves) for _ in range(size)])
    won = progress.position.won
    if entry.undone:  # Playing them and undoing them checks them, and leaves them to redo.
        for turn in reversed(entry.undone):
            progress.play(turn)
        progress.rewind(len(entry.moves))
    saved = SavedGame(
        progress,
        deal=str(game.number) if game.number else None,
        status="lost" if entry.lost and not won else "playing",
        **entry.model_dump(mode="json", include=set(_Facts.model_fields)),
    )
    saved.counted &= bool(game.number) and entry.origin != "record" and not house_rules(game.rules)
    if entry.line:
        line = Progress.starting(game.start)
        line.play(entry.line)
        if not line.position.won:
            raise FormatError("Its winning line does not win.")
        saved.line = line.turns[0]
    saved.judge()
    return saved
