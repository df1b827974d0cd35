"""Starting a game: choosing its deal, and resuming it if the player has it under way."""

import datetime
import random
import threading
from collections.abc import Mapping
from typing import NamedTuple

from ... import advice
from ...deals.daily import daily_date
from ...deals.gentle.collection import TUTORIAL, gentle_deals
from ...engine import Game, Rules, RulesError, rules_for
from ...messages import Message
from .. import clock
from ..named_rules import named_rules
from ..storage.protocol import Storage
from . import own_games
from .saved import Pick, SavedGame, new_id
from .serialization import moves_to_text, rules_from_text


class Order(NamedTuple):
    """The game that a player asks for."""

    game: str = "harp"
    rules: Mapping[str, object] | None = None
    deal: int | str | None = None
    pick: Pick | None = None
    date: datetime.date | None = None
    resume: bool = False
    practice: bool = False
    keep_others: bool = False

    @property
    def needs_solver(self) -> bool:
        return self.deal is None and self.pick not in (None, "random", "daily")


class Choice(NamedTuple):
    """A deal, and how it was come by."""

    deal: int | str
    pick: Pick | None = None
    date: datetime.date | None = None
    line: str = ""


def with_gentle_deal(storage: Storage, order: Order) -> Order:
    """The order with a gentle deal that is new to the player. Without one, it gets an easy one."""
    rules = rules_for(order.game, order.rules)
    numbers = [str(number) for number in gentle_deals(rules) if number != TUTORIAL]
    had = {game.deal for game in storage.summaries(game=rules.game, deal=numbers)}
    new = [number for number in numbers if number not in had]
    return order._replace(deal=random.choice(new)) if new else order


def choose(order: Order, seconds: float = 0, cancel: threading.Event | None = None) -> Choice:
    """This searches, for up to `seconds`, only if the order needs the solver."""
    rules, pick = rules_for(order.game, order.rules), order.pick or "random"
    if order.deal is not None:
        # `start` knows these two kinds by their numbers, so a client cannot call any deal one.
        return Choice(order.deal, None if pick in ("daily", "gentle") else order.pick)
    if pick == "daily":
        if not _is_daily_game(rules):
            raise RulesError(Message("play.daily_is_harp"))
        date = order.date or clock.moment(clock.now_ms()).date()
        return Choice(advice.daily_deal(date).number, pick, date)
    pick = "easy" if pick == "gentle" else pick
    number, line = advice.pick_deal(rules, pick, seconds=seconds, cancel=cancel)
    return Choice(number, pick, line=moves_to_text(line))


def start(storage: Storage, order: Order, choice: Choice, game_id: str | None = None) -> SavedGame:
    """A deal gives up any other game under way, unless it is practice, resumes or keeps others.

    If a game already has `game_id`, the order has been sent twice, and that game is returned.
    """
    game = Game.deal(order.game, choice.deal, order.rules)
    storage.lock()
    if game_id and storage.get(game_id):
        return own_games.load(storage, game_id)
    if order.resume:
        earlier = storage.summaries(game=game.rules.game, deal=str(game.number))
        under_way = [
            other
            for other in earlier
            if other.origin != "record"
            and other.status == "playing"
            and rules_from_text(other.rules) == game.rules
            and (choice.date is None or other.date == choice.date.isoformat())
        ]
        if under_way:
            latest = max(reversed(under_way), key=lambda game: game.played_at or game.created_at)
            return own_games.open_game(storage, latest.id)
    date = choice.date or _day_of(game)
    is_gentle = game.number in gentle_deals(game.rules)
    saved = SavedGame.dealt(
        game,
        id=game_id or new_id(),
        pick="daily" if date else "gentle" if is_gentle else choice.pick,
        date=date and date.isoformat(),
        line=choice.line,
        origin="practice" if order.practice else "deal",
    )
    saved.counted = saved.counted or game.rules in named_rules(storage.settings()).values()
    saved.second_try = own_games.seen_before(storage, saved)
    if not (order.resume or order.practice or order.keep_others):
        own_games.give_up_others(storage, saved.id)
    return own_games.add(storage, saved)


def _is_daily_game(rules: Rules) -> bool:
    return rules == rules_for("harp")


def _day_of(game: Game) -> datetime.date | None:
    """A daily deal is the daily however it is reached, once its day has come anywhere on Earth."""
    latest = clock.moment(clock.now_ms() + 14 * 3_600_000).date()
    return daily_date(game.number, latest) if game.number and _is_daily_game(game.rules) else None
