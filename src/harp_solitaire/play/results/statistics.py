"""A player's figures for one game, read from the results that were recorded."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from typing import Any

from ...coach.calibration import is_measured
from ...deals.catalog import coach_rate
from ...engine import GAMES, HarpError, Rules
from ...engine.errors import quoted
from ...engine.house import house_rules
from ...engine.scoring import vegas_for
from ...messages import Message
from ..games.serialization import rules_from_text
from ..named_rules import named_rules
from ..storage.protocol import Storage, Summary
from . import reviews

TREND_WINDOW = 20
TREND_POINTS = 60
PROGRESS_WINDOW = 5
"""Accuracy and cards home vary less than wins do, so their average needs fewer games."""
RECENT = 20
"""Themes come from this many of the latest reviews. As many games are offered for review."""


def statistics(storage: Storage, game: str, named: str | None = None) -> dict[str, Any]:
    """Streaks go by each game's first result. Everything else counts a later win as a win.

    With `named`, the figures are for those saved house rules, whatever their game.
    """
    rules = _saved_rules(storage, named) if named else GAMES[game].rules
    found = storage.summaries(game=rules.game)
    counted = [each for each in found if each.counted and rules_from_text(each.rules) == rules]
    decided = sorted((g for g in counted if _decided_at(g) is not None), key=_order)
    wins = [game for game in decided if game.won_at is not None]
    streaks = [sum(run) for _, run in groupby(game.lost_at is None for game in decided)] or [0]
    clean = sum(bool(win.win_clean) for win in wins)
    return {
        "game": rules.game,
        "played": len(decided),
        "won": len(wins),
        "clean_wins": clean,
        "assisted_wins": len(wins) - clean,
        "streak": streaks[-1],
        "best_streak": max(streaks),
        # A client that keeps no clock sets no record.
        "best_ms": min((win.win_ms for win in wins if win.win_ms), default=None),
        "fewest_moves": min((win.win_moves or 0 for win in wins), default=None),
        "trend": _trend([game.won_at is not None for game in decided]),
        "coach_rate": None if house_rules(rules) else coach_rate(rules.game),
        **_progress(decided, rules, _reviews_by_original(found)),
    }


def balance(storage: Storage, since: int, besides: str | None) -> dict[str, int | None]:
    """The Vegas score of the games dealt since a time. Only the best copy of a game counts.

    `besides` is the game in play, which the total leaves out. The caller adds that game's score,
    or else `copies`, the best score among its copies, whichever is higher.
    """
    staked, scores = storage.summaries(vegas=True), dict[str, int]()
    for game in staked:
        pack = rules_from_text(game.rules).pack_size
        if game.created_at >= since and game.id != besides:
            score = vegas_for(pack if game.won_at is not None else game.home, pack)
            scores[game.original] = max(score, scores.get(game.original, score))
    own = next((game.original for game in staked if game.id == besides), "")
    copies, latest = scores.pop(own, None), max((game.created_at for game in staked), default=0)
    return {"balance": sum(scores.values()), "copies": copies, "latest": latest}


def _saved_rules(storage: Storage, name: str) -> Rules:
    if rules := named_rules(storage.settings()).get(name):
        return rules
    raise HarpError(Message("play.no_saved_rules", name=quoted(name)))


def _reviews_by_original(games: Sequence[Summary]) -> dict[str, str | None]:
    """The fullest review among each game's copies."""
    fullest: dict[str, str | None] = {}
    for game in games:
        if game.review:
            fullest[game.original] = reviews.fuller(fullest.get(game.original), game.review)
    return fullest


def _progress(
    decided: Sequence[Summary], rules: Rules, of_copies: Mapping[str, str | None]
) -> dict[str, Any]:
    """Until a game has a review of its own, that of a copy stands for it."""
    home = [1 if game.won_at is not None else game.home / rules.pack_size for game in decided]
    judged = decided if is_measured(rules) else ()
    texts = (game.review or of_copies.get(game.original) for game in judged)
    kept = [reviews.Kept.read(text) for text in texts if text]
    return {
        "cards_home": _trend(home, PROGRESS_WINDOW),
        "accuracy": _trend([review.accuracy / 100 for review in kept], PROGRESS_WINDOW),
        "rough": not is_measured(rules),
        "themes": reviews.themes(kept[-RECENT:]),
        "unreviewed": [g.id for g in decided[-RECENT:] if g.move_count > _moves_reviewed(g)],
    }


def _moves_reviewed(game: Summary) -> int:
    return reviews.Kept.read(game.review).moves if game.review else 0


def _decided_at(game: Summary) -> int | None:
    return game.won_at if game.lost_at is None else game.lost_at


def _order(game: Summary) -> int:
    return _decided_at(game) or 0


def _trend(values: Sequence[float], window: int = TREND_WINDOW) -> list[dict[str, float]]:
    """A moving average."""
    totals = [0, *accumulate(values)]
    step = max(-(-len(values) // TREND_POINTS), 1)
    points = []
    for end in reversed(range(len(values), 0, -step)):
        start = max(end - window, 0)
        points.append({"games": end, "rate": (totals[end] - totals[start]) / (end - start)})
    return points
