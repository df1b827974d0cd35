"""A player's progress: the puzzles and drills that they have met, and their days on the calendar.

Progress is only ever added to. So merging two copies gives the same result in either order,
and merging the same copy again changes nothing.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from ...advice.puzzles import collection
from ...advice.puzzles.puzzle import question_of
from ...engine import FormatError, HarpError
from ...engine.errors import quoted
from ...formats import fields
from ...messages import Message
from .. import clock
from ..errors import LimitError
from ..games.saved import MAX_MS
from ..storage.protocol import Storage

MOST_MISTAKES = 4000
"""Reviews stop adding here, to leave room for the numbered puzzles and a second device's."""
_MOST_PUZZLES = 10_000
_MOST_DAYS = 20_000

HelpTaken: TypeAlias = Literal["none", "some", "shown"]
"""With "some", the player took back a try or was told the goal. With "shown", they were
told a move, or gave a rated puzzle up."""


class Record(NamedTuple):
    """How a player has done at one puzzle."""

    first_at: int
    last_at: int
    """0 for a mistake that has not been tried yet."""
    help: HelpTaken = "none"
    solved: bool = False

    def merged(self, other: "Record") -> "Record":
        return Record(
            min(self.first_at, other.first_at),
            max(self.last_at, other.last_at),
            max(self.help, other.help, key=get_args(HelpTaken).index),
            self.solved or other.solved,
        )


_RECORD = {
    "first_at": fields.number(MAX_MS),
    "last_at": fields.number(MAX_MS),
    "help": fields.one_of(HelpTaken),
    "solved": fields.boolean,
}
_puzzle_number = fields.matching(
    "[1-9][0-9]{0,5}", lambda given: Message("progress.not_a_puzzle_number", given=given)
)
_SETS = {
    "daily_puzzles": fields.date,
    "streak_days": fields.date,
    "drills": fields.matching(
        "[a-z-]{1,20} [0-9]{1,13}",
        lambda given: Message("progress.not_a_set_of_drills", given=given),
    ),
}


@dataclass(frozen=True, slots=True)
class Progress:
    puzzles: Mapping[str, Record] = field(default_factory=dict)
    daily_puzzles: frozenset[str] = frozenset()
    """The dates whose puzzle has been solved."""
    streak_days: frozenset[str] = frozenset()
    """The dates whose deal or puzzle was done on that day, by the player's own clock."""
    drills: frozenset[str] = frozenset()
    """For each set that was finished, its habit and the time: "wait 1798761600000"."""

    def drilled_at(self, habit: str) -> list[int]:
        return [int(time) for name, time in map(str.split, self.drills) if name == habit]

    @property
    def mistakes(self) -> dict[str, Record]:
        return {key: record for key, record in self.puzzles.items() if not key.isdigit()}

    @property
    def solved(self) -> set[str]:
        return {key for key, record in self.puzzles.items() if record.solved}

    def record_of(self, puzzle_id: str) -> Record | None:
        name = question_of(puzzle_id)
        return next((r for key, r in self.puzzles.items() if question_of(key) == name), None)

    def to_json(self) -> dict[str, Any]:
        puzzles = {key: self.puzzles[key]._asdict() for key in sorted(self.puzzles)}
        return {"puzzles": puzzles, **{name: sorted(getattr(self, name)) for name in _SETS}}


def checked(given: object) -> Progress:
    """Progress from a request or a file. A later version's puzzles are kept, and ignored."""
    if not isinstance(given, Mapping):
        raise FormatError(Message("progress.not_an_object", given=quoted(given)))
    sets = {name: fields.list_of(reader, _MOST_DAYS) for name, reader in _SETS.items()}
    read = fields.read({**Progress().to_json(), **given}, {"puzzles": _records, **sets})
    return Progress(read["puzzles"], *(frozenset(read[name]) for name in _SETS))


def _records(given: object) -> dict[str, Record]:
    if not isinstance(given, Mapping) or len(given) > _MOST_PUZZLES:
        raise FormatError(Message("progress.bad_puzzles", most=_MOST_PUZZLES))
    return {key: _record(key, record) for key, record in given.items()}


def _record(key: str, record: object) -> Record:
    try:
        if key.isdigit():
            _puzzle_number(key)
        else:
            collection.find(key)
        if not isinstance(record, Mapping):
            raise FormatError(Message("progress.bad_record", given=quoted(record)))
        return Record(**fields.read(record, _RECORD))
    except HarpError as error:
        raise FormatError(
            Message("fields.in_field", name=quoted(key), cause=error.message)
        ) from None


def load(storage: Storage) -> Progress:
    stored = json.loads(storage.progress() or "{}")
    puzzles = {key: Record(**record) for key, record in stored.get("puzzles", {}).items()}
    return Progress(puzzles, *(frozenset(stored.get(name, ())) for name in _SETS))


def add(storage: Storage, more: Progress) -> None:
    """This locks the player, so it comes before any change to a game."""
    storage.lock()
    old = load(storage)
    puzzles = dict(old.puzzles)
    names = {question_of(key): key for key in puzzles}
    for key, record in more.puzzles.items():
        known = names.get(question_of(key), key)
        names[question_of(key)] = name = min(key, known)
        puzzles[name] = record.merged(puzzles.pop(known, record))
    new = Progress(puzzles, *(getattr(old, name) | getattr(more, name) for name in _SETS))
    if len(puzzles) > _MOST_PUZZLES or any(len(getattr(new, name)) > _MOST_DAYS for name in _SETS):
        raise LimitError(Message("progress.too_much", puzzles=_MOST_PUZZLES, days=_MOST_DAYS))
    if new != old:
        storage.set_progress(json.dumps(new.to_json(), separators=(",", ":")))


def add_mistakes(storage: Storage, mistakes: Iterable[str]) -> None:
    storage.lock()
    if len(load(storage).mistakes) < MOST_MISTAKES:
        add(storage, Progress({key: Record(clock.now_ms(), 0) for key in mistakes}))
