"""What a host must provide to keep a player's games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

Row: TypeAlias = dict[str, Any]
"""A game as `SavedGame.to_row` gives it."""


class Summary(NamedTuple):
    """The short fields of a row: all that lists and statistics need."""

    id: str
    copy_of: str | None
    game: str
    rules: str
    deal: str | None
    pick: str | None
    date: str | None
    origin: str
    counted: bool
    second_try: bool
    status: str
    move_count: int
    home: int
    elapsed_ms: int
    hints: int
    peeks: int
    created_at: int
    played_at: int | None
    lost_at: int | None
    won_at: int | None
    win_ms: int | None
    win_moves: int | None
    win_clean: bool | None
    vegas: bool
    review: str | None
    performance: str | None

    @property
    def original(self) -> str:
        """The id that all copies of this game go by."""
        return self.copy_of or self.id


def original_of(row: Row) -> str:
    return str(row["copy_of"] or row["id"])


class Storage(Protocol):
    """One player's data within one transaction, which an error rolls back.

    It holds no rule of the game's life: those are all in this package.
    """

    current: str | None
    """The id of the game that the player comes back to."""
    most_games: int

    def set_current(self, game_id: str) -> None: ...

    def lock(self) -> None:
        """Wait for other writers to this player. Do it before locking any of their games."""

    def settings(self) -> dict[str, Any]: ...

    def set_settings(self, settings: Mapping[str, Any]) -> None: ...

    def progress(self) -> str:
        """As `play.progress` wrote it, or empty."""

    def set_progress(self, text: str) -> None: ...

    def get(self, game_id: str, *, lock: bool = False) -> Row | None: ...

    def insert(self, rows: Sequence[Row]) -> None:
        """Their ids must be new."""

    def update(self, game_id: str, changes: Row) -> None: ...

    def count(self) -> int: ...

    def delete_unplayed(self) -> int:
        """Delete the games that have no `played_at`, and say how many there were."""

    def rows(self) -> Iterator[Row]:
        """Every game, in the order in which they were inserted."""

    def summaries(self, **fields: object) -> Sequence[Summary]:
        """The games whose fields have these values, in that order too. A list is "any of"."""

    def last_played(
        self, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> Sequence[Summary]:
        """Games that have a `played_at`, in falling order of that and their id."""

    def add_request(self, game_id: str, request_id: str) -> bool:
        """Note that a game, which is locked, has applied a request. False if it already had."""

    def has_request(self, game_id: str, request_id: str) -> bool: ...
