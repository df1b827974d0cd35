"""A player's level: the share of deals that play like theirs would win in the long run."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ...coach.chances.statistics import wilson
from ...deals.win_rates import measured
from ...engine import GAMES, Game, Rules
from ...engine.arguments import as_game, check_cancel
from ...engine.deals import deal
from ...engine.errors import wrong_type
from ...engine.game_names import find_game
from ...engine.position_queries import cards_to_free
from ...engine.table import Table
from ...habits.lessons import has_habits
from ...habits.ways import HABITS
from .regression import features_of, predicted
from .regret import stretches
from .report_card import habit_to_work_on, report_card

MOST_GAMES = 20
LEAST_MOVES = 20
"""A game that is given up sooner says nothing of its player."""
ENOUGH_GAMES = 5
"""With fewer, one figure would mislead, so people are told only the range."""
_Z_90 = 1.645
_NEAR_A_RUNG = 0.04
"""About the noise in a rung's measured rate."""


class Performance(NamedTuple):
    """All that a level needs of one game. Outside the two Harps, that is only its result."""

    won: bool
    features: Sequence[float] = ()
    habits: Mapping[str, Sequence[int]] = {}
    """How often each was kept, and how often missed."""


@dataclass(frozen=True, slots=True)
class HabitTotal:
    habit: str
    kept: int
    missed: int


@dataclass(frozen=True, slots=True)
class PlayersLevel:
    game: str
    level: float | None
    """From 0 to 1. None if no game counts."""
    interval: tuple[float, float] | None
    """The true share lies inside it nine times in ten."""
    games: int
    """How many it rests on."""
    won: int
    rung: int | None
    """The highest rung of the ladder that it matches. With few games, its range's low end must."""
    habits: tuple[HabitTotal, ...]
    work_on: str | None

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values."""
        lists = {
            "interval": self.interval and [*self.interval],
            "habits": [*map(asdict, self.habits)],
        }
        return asdict(self) | lists


def level(
    games: Iterable[Game | Table], *, game: str | None = None, cancel: threading.Event | None = None
) -> PlayersLevel:
    """From the last twenty of a player's games, which are given oldest first.

    Only games of one kind count: those of `game`, or else Harp if there are any, or else those like
    the last. A game that is not won counts as lost. Setting `cancel` raises `CancelledError`.
    """
    if isinstance(games, Game | Table | str | bytes) or not isinstance(games, Iterable):
        raise wrong_type("games", "a list of games", games)
    check_cancel(cancel)
    played = [*map(as_game, games)]
    rules = find_game(game).rules if game else _likeliest([each.rules for each in played])
    telling = [each for each in played if len(each.moves) >= LEAST_MOVES and _is_whole(each)]
    latest = [each for each in telling if each.rules == rules][-MOST_GAMES:]
    return level_from([performance_in(each, cancel) for each in latest], rules)


def _is_whole(game: Game) -> bool:
    """Whether it is played from the deal, and not from a position along the way."""
    start, dealt = game.start, deal(game.rules, 1)
    return start.pass_number == 1 and cards_to_free(start) == cards_to_free(dealt)


def _likeliest(played: Sequence[Rules]) -> Rules:
    """The rules that a level is wanted for, if nobody has said."""
    harp = GAMES["harp"].rules
    return harp if harp in played or not played else played[-1]


def performance_in(game: Game, cancel: threading.Event | None = None) -> Performance:
    if not has_habits(game.rules):
        return Performance(game.won)
    card = {each.habit: (each.kept, each.missed) for each in report_card(game, cancel)}
    return Performance(game.won, features_of(game.won, [*stretches(game, cancel)]), card)


def level_from(performances: Sequence[Performance], rules: Rules) -> PlayersLevel:
    count, won = len(performances), sum(each.won for each in performances)
    if not count:
        return PlayersLevel(rules.game, None, None, 0, 0, None, (), None)
    if not has_habits(rules):
        low, high = wilson(won / count, count, _Z_90)
        return PlayersLevel(
            rules.game, won / count, (round(low, 2), round(high, 2)), count, won, None, (), None
        )
    share, interval = predicted([each.features for each in performances], rules.game)
    totals = (map(sum, zip(*(p.habits[h] for p in performances), strict=True)) for h in HABITS)
    habits = tuple(HabitTotal(habit, *total) for habit, total in zip(HABITS, totals, strict=True))
    work_on = habit_to_work_on([{h: p.habits[h][1] for h in HABITS} for p in performances])
    rung = _rung(share if count >= ENOUGH_GAMES else interval[0], rules.game)
    return PlayersLevel(rules.game, share, interval, count, won, rung, habits, work_on)


def _rung(share: float, game: str) -> int | None:
    rates = known.ladder if (known := measured(game)) else {}
    return max((int(n) for n, rate in rates.items() if share >= rate - _NEAR_A_RUNG), default=None)
