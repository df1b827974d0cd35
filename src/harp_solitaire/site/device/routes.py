"""The server's API, answered on the device. Only the page calls it, so it trusts their shapes.

A route does its slow work first, and returns what remains to be done in a write transaction.
"""

import datetime
import io
import json
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ... import advice
from ...advice.puzzles.collection import daily_puzzle
from ...engine import RulesError, rules_for
from ...engine.games import find_game
from ...formats import read_record
from ...page.links import Links
from ...play import assistance, settings
from ...play.games import actions, dealing, own_games, wire
from ...play.games.saved import SavedGame
from ...play.puzzles import choosing, progress, solving
from ...play.results import comparing, daily, listings
from ...play.results.statistics import balance, statistics
from ...play.transfer import exports, imports, merging
from .storage import DeviceStorage

SEARCH_SECONDS = 5


class Request(NamedTuple):
    storage: DeviceStorage
    id: str
    """The game that the path names."""
    query: dict[str, str]
    body: bytes
    cancel: threading.Event
    progress: Callable[[float], None]

    @property
    def json(self) -> Any:
        return json.loads(self.body or "{}")

    def date(self, name: str) -> datetime.date | None:
        return datetime.date.fromisoformat(self.query[name]) if name in self.query else None

    def game(self) -> SavedGame:
        return own_games.load(self.storage, self.id, self.json.get("revision"))


Finish: TypeAlias = Callable[[], object]
Route: TypeAlias = Callable[[Request], Finish]

ROUTES: dict[str, Route] = {}


def _route(name: str) -> Callable[[Route], Route]:
    return lambda route: ROUTES.setdefault(name, route)


def _quick(name: str) -> Callable[[Callable[[Request], object]], Route]:
    """A route with no slow work."""
    return lambda answer: _route(name)(lambda request: lambda: answer(request))


@_route("POST /games")
def new_game(request: Request) -> Finish:
    storage, asked = request.storage, request.json
    # A deal that the page has already laid out comes with its id, and may come twice.
    game_id, date = asked.pop("id", None), asked.pop("date", None)
    order = dealing.Order(**asked, date=date and datetime.date.fromisoformat(date))
    choice = dealing.choose(order, 2 * SEARCH_SECONDS, request.cancel)

    def start() -> wire.WholeGame:
        if game_id and storage.get(game_id):
            return wire.whole(storage, own_games.load(storage, game_id))
        return wire.whole(storage, dealing.start(storage, order, choice, game_id))

    return start


@_quick("GET /games/{id}")
def read_game(request: Request) -> object:
    return wire.whole(request.storage, request.game())


@_quick("POST /games/{id}/open")
def open_game(request: Request) -> object:
    return wire.whole(request.storage, own_games.open_game(request.storage, request.id))


@_quick("POST /games/{id}/actions")
def act(request: Request) -> object:
    write = request.json
    asked = write.pop("actions")
    return wire.brief(actions.act(request.storage, request.id, asked, actions.Write(**write)))


@_quick("POST /games/{id}/moves")
def play_moves(request: Request) -> object:
    storage, write = request.storage, request.json
    moves, autoplay = write.pop("moves"), write.pop("autoplay", False)
    saved = actions.play_moves(
        storage, request.id, moves, actions.Write(**write), autoplay=autoplay
    )
    return wire.whole(storage, saved)


@_quick("GET /games/{id}/record")
def record(request: Request) -> object:
    return exports.record(request.game(), request.query.get("as", "text")).text


def _recorded(request: Request) -> SavedGame:
    return SavedGame.recorded(read_record(request.body, game=request.query.get("game")))


@_route("POST /records")
def open_record(request: Request) -> Finish:
    storage, saved = request.storage, _recorded(request)
    return lambda: wire.whole(storage, own_games.add(storage, saved))


@_route("POST /records/read")
def check_record(request: Request) -> Finish:
    saved = _recorded(request)
    return lambda: wire.replay(saved)


@_route("POST /games/{id}/hint")
def hint(request: Request) -> Finish:
    saved, kind = request.game(), request.json.get("kind", "coach")
    if kind == "solver":
        return _giving(
            request, saved, assistance.solver_hint(saved, SEARCH_SECONDS, request.cancel)
        )
    return _giving(request, saved, assistance.coach_hint(saved, kind == "strong", request.cancel))


@_route("POST /games/{id}/outlook")
def outlook(request: Request) -> Finish:
    saved = request.game()
    given = assistance.solver_hint(saved, SEARCH_SECONDS, request.cancel)
    return _giving(request, saved, given._replace(answer={"verdict": given.answer["verdict"]}))


@_route("POST /games/{id}/review")
def review(request: Request) -> Finish:
    saved = request.game()
    given = assistance.review(saved, SEARCH_SECONDS, request.cancel, request.progress)
    return _giving(request, saved, given._replace(answer={"review": given.answer}))


@_route("POST /games/{id}/options")
def options(request: Request) -> Finish:
    saved = request.game()
    return _giving(request, saved, assistance.options(saved, request.cancel))


@_route("POST /games/{id}/analysis")
def analysis(request: Request) -> Finish:
    saved, moments = request.game(), request.json.get("moments", True)
    given = assistance.analysis(saved, moments, request.cancel, request.progress)
    return _giving(request, saved, given._replace(answer={"analysis": given.answer}))


@_route("POST /games/{id}/retry")
def retry(request: Request) -> Finish:
    saved, asked = request.game(), request.json
    given = assistance.retry(saved, asked["at"], asked["moves"], asked["cost"], request.cancel)
    return _giving(request, saved, given)


@_route("POST /games/{id}/tutor")
def tutor(request: Request) -> Finish:
    saved = request.game()
    return _giving(request, saved, assistance.tutor(saved, request.cancel))


def _giving(request: Request, saved: SavedGame, given: assistance.Help) -> Finish:
    return lambda: assistance.give(request.storage, saved.id, saved.revision, given)


@_route("GET /games/{id}/dead-end")
def dead_end(request: Request) -> Finish:
    saved = request.game()
    answer = {"revision": saved.revision, "dead_end": advice.dead_end(saved.position)}
    return lambda: answer


@_quick("GET /session")
def session(request: Request) -> object:
    return {"settings": request.storage.settings(), "current": request.storage.current}


@_quick("PUT /settings")
def save_settings(request: Request) -> object:
    return settings.change(request.storage, settings.checked(request.json))


@_quick("GET /statistics")
def read_statistics(request: Request) -> object:
    game = find_game(request.query.get("game", "harp")).id
    return statistics(request.storage, game, request.query.get("named"))


@_quick("GET /balance")
def read_balance(request: Request) -> object:
    since, besides = int(request.query.get("since", 0)), request.query.get("besides")
    return balance(request.storage, since, besides)


@_quick("GET /history")
def history(request: Request) -> object:
    query = request.query
    limit = int(query.get("limit", 30))
    return listings.history(request.storage, query.get("game"), query.get("before"), limit)


@_quick("GET /daily")
def calendar(request: Request) -> object:
    query = request.query
    month, offset = query["month"], int(query.get("utc_offset", 0))
    return daily.calendar(request.storage, month, request.date("today"), offset)


@_route("GET /games/{id}/result")
def result(request: Request) -> Finish:
    review = request.query.get("review") == "true"
    answer = comparing.result(request.game(), review=review, cancel=request.cancel)
    return lambda: answer


@_quick("GET /puzzles")
def overview(request: Request) -> object:
    return choosing.overview(progress.load(request.storage))


@_quick("GET /puzzles/next")
def next_puzzle(request: Request) -> object:
    asked: dict[str, Any] = {"series": "rated", "after": "", "theme": "", **request.query}
    return {"id": choosing.next_puzzle(progress.load(request.storage), **asked)}


@_quick("GET /puzzles/daily")
def todays_puzzle(request: Request) -> object:
    return {"id": daily_puzzle(datetime.date.fromisoformat(request.query["date"]))}


@_quick("GET /puzzle")
def read_puzzle(request: Request) -> object:
    return solving.whole(
        progress.load(request.storage), request.query.get("id", ""), request.date("date")
    )


@_route("POST /puzzle/try")
def judge_try(request: Request) -> Finish:
    advice.warm_up()
    answer = solving.judge(request.json["id"], request.json["moves"], request.cancel)
    return lambda: answer


@_quick("POST /progress")
def add_progress(request: Request) -> object:
    progress.add(request.storage, progress.checked(request.json))
    return {"saved": True}


@_route("GET /export")
def export(request: Request) -> Finish:
    file = exports.export(request.storage)
    return lambda: file.text


@_route("POST /import")
def import_file(request: Request) -> Finish:
    profile = imports.read(io.BytesIO(request.body), request.storage.most_games)
    return lambda: merging.import_profile(request.storage, profile)


@_quick("DELETE /player")
def delete_player(request: Request) -> object:
    request.storage.clear()
    return {"deleted": True}


@_route("GET /rules")
def rules_page(request: Request) -> Finish:
    """A site has a file for each named game. House rules are too many for that."""
    from ...page import reading

    house = dict(request.query)
    links = Links.in_site(house.pop("version"), depth=1)
    try:
        page = reading.rules_page(rules_for(house.pop("game"), house), links)
    except RulesError as error:
        page = reading.no_rules_page(str(error), links)
    return lambda: page
