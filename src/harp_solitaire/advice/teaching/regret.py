"""What a game's moves gave away, by the network alone. It is quick, and too rough to be shown.

Between two new cards there is no luck. So a fall in value between them is the player's doing.
"""

import threading
from collections.abc import Iterator
from typing import NamedTuple

from ...coach.calibration import clip_logit
from ...coach.levels import Limits
from ...coach.planning.cancelling import stop_if
from ...engine import Game
from ...engine.game import positions_of
from ...engine.position import as_view
from ...engine.position_queries import shows_a_card
from ...engine.table import Table

_SEARCH = Limits(width=10, leaders=6, window=6, margin=45, retry_width=10)


class Stretch(NamedTuple):
    """Moves up to a new card, a redeal or the end of the game."""

    pass_number: int
    before: float
    after: float
    """Both are logits of winning. Neither knows the card that the stretch ends by showing."""
    home: int
    """The cards on the foundations after it."""


def stretches(game: Game, cancel: threading.Event | None = None) -> Iterator[Stretch]:
    positions = positions_of(game)
    before = _value(positions[0].view)
    for table, move, following in zip(positions, game.moves, positions[1:], strict=False):
        shows = shows_a_card(table, following)
        if shows or following.pass_number != table.pass_number or following is positions[-1]:
            stop_if(cancel)
            after = _value(table.view.after(move))
            yield Stretch(table.pass_number, before, after, following.cards_home)
            before = _value(following.view) if shows else after


def _value(table: Table) -> float:
    from ...coach.driver import best_line

    if table.won:
        return clip_logit(float("inf"))
    line = best_line(as_view(table), _SEARCH)
    return clip_logit(-float("inf") if line.stuck else line.value)
