"""What an export holds. Every later version must read what any earlier one wrote."""

from ...engine import Move
from ...formats import fields
from ...formats.records import MAX_MOVES
from ...messages import Message
from ..games import corrections
from ..games.saved import GAME_ID, MAX_COUNT, MAX_MS, Origin, Pick
from ..results import reviews

KIND = "harp-solitaire-export"
FORMAT = 1

# An imported count of help must leave room in its column for the player to take more.
_help = fields.number(MAX_COUNT // 10)
_id = fields.matching(GAME_ID, lambda given: Message("imports.not_a_game_id", given=given))
_time = fields.number(MAX_MS)
_moves = fields.list_of(Move.parse, MAX_MOVES)

FACTS: dict[str, fields.Reader] = {
    "id": _id,
    "copy_of": fields.optional(_id),
    "pick": fields.optional(fields.one_of(Pick)),
    "date": fields.optional(fields.date),
    "origin": fields.one_of(Origin),
    "counted": fields.boolean,
    "second_try": fields.boolean,
    "revision": fields.number(MAX_COUNT),
    "elapsed_ms": _time,
    "hints": _help,
    "undos": _help,
    "peeks": _help,
    "created_at": _time,
    "played_at": fields.optional(_time),
    "lost_at": fields.optional(_time),
    "won_at": fields.optional(_time),
    "win_ms": fields.optional(_time),
    "win_moves": fields.optional(fields.number(MAX_COUNT)),
    "win_clean": fields.optional(fields.boolean),
    "vegas": fields.boolean,
    "review": fields.optional(
        fields.matching(reviews.PATTERN, lambda given: Message("imports.not_a_review", given=given))
    ),
    "corrections": fields.optional(
        fields.matching(
            corrections.PATTERN, lambda given: Message("imports.not_corrections", given=given)
        )
    ),
}
"""What cannot be worked out from the moves, under the names that SavedGame gives it."""

PLAY: dict[str, fields.Reader] = {
    "moves": _moves,
    "turns": fields.list_of(fields.number(MAX_MOVES), MAX_MOVES),
    "undone": fields.list_of(_moves, MAX_MOVES),
    "line": _moves,
    "lost": fields.boolean,
}

DEFAULTS = {
    "copy_of": None,
    "lost_at": None,
    "second_try": False,
    "vegas": False,
    "review": None,
    "corrections": None,
}
"""For the facts that an export may lack."""
